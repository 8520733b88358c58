//! The real program in a real window or terminal. These need the packages that `.ci/run`
//! installs, so they run only when asked for: `cargo test --test desktop -- --ignored`.

#[cfg(target_os = "linux")]
mod at_spi;
#[cfg(target_os = "linux")]
mod decks;
#[cfg(target_os = "linux")]
mod displays;
#[cfg(target_os = "linux")]
mod file_dialog;
#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod gpu;
#[cfg(target_os = "linux")]
mod midnight;
mod rig;
#[cfg(target_os = "linux")]
mod safety;
#[cfg(target_os = "linux")]
mod screen_reader;
#[cfg(target_os = "linux")]
mod shapes;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod touch;
#[cfg(target_os = "linux")]
mod touch_screen;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_manager;
