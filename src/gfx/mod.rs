//! Software drawing into an RGBA framebuffer. Nothing here knows a game.

mod canvas;
mod color;
mod geometry;
mod scaler;
mod shape;
mod text;
mod viewport;

pub use canvas::Canvas;
pub use color::Rgba;
pub use geometry::{Point, Rect};
pub use scaler::Scaler;
pub use shape::Shape;
pub use text::{Font, Pen};
pub use viewport::{Scaling, Viewport};

/// The framebuffer. It scales by whole numbers to 720p, 1080p, 1440p and 4K.
pub const SCREEN: Rect = Rect::new(0, 0, 640, 360);
