//! Text from outside, read safely and written back: JSON, level files and their codes, links, and the envelope of codes and exports.

pub mod envelope;
pub mod json;
pub mod level_code;
pub mod level_file;
pub mod link;
#[cfg(test)]
pub mod mutation;
pub mod spelling;
