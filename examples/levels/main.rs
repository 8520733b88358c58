//! Levels.
fn main() {}
