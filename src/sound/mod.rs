//! Chiptune effects and music, synthesized as samples. Nothing here knows a device.

mod effects;
mod mixer;
mod song;
mod synth;
mod themes;

pub use effects::Sound;
pub use mixer::{Mixer, Music};
pub use song::Song;
pub use themes::Track;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 48_000;
