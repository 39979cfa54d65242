//! The sounds are measured as samples, and the player is run on a device that only records.

mod clips;
mod desk;
mod listen;
mod mixing;
