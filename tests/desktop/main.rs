//! The real program in a real window or terminal. These need the packages that `.ci/run`
//! installs, so they run only when asked for: `cargo test --test desktop -- --ignored`.
#![cfg(target_os = "linux")]

mod games;
mod rig;
mod safety;
mod terminal;
mod window;
