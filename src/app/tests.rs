//! The whole app, played without a window.
