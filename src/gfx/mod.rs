//! Software drawing into an RGBA framebuffer. Nothing here knows a game.

mod animation;
mod breaks;
mod canvas;
mod color;
mod face;
mod geometry;
mod resample;
mod scaler;
mod shape;
mod text;
mod viewport;

pub use animation::Animation;
pub use canvas::Canvas;
pub use color::Rgba;
pub use geometry::{Point, Rect};
pub use scaler::Scaler;
pub use shape::Shape;
pub use text::{Font, Pen};
pub use viewport::{Scaling, Viewport};
