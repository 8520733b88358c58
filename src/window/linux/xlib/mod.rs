//! What winit leaves out under X11.
#![allow(unsafe_code)]

mod bindings;
mod connection;
mod managed;

pub use connection::{Probe, is_disconnected, watch};
pub use managed::ManagedWindow;
