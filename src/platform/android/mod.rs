//! The game as an Android activity.
