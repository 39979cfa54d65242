//! The words module.
