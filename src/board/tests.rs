//! The rules as pictures, and their properties over random games.
