//! The game in a web page.
