//! The json module.
