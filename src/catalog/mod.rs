//! The catalog module.
