//! The level_file module.
