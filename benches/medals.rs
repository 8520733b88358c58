//! Medals.
fn main() {}
