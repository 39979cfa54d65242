//! The typeface.
