//! Software drawing into an RGBA framebuffer. Nothing here knows a game.

mod animation;
mod breaks;
mod canvas;
mod color;
mod face;
mod geometry;
mod hyphens;
mod resample;
mod scaler;
mod scripts;
mod shape;
mod text;
mod viewport;

pub use animation::Animation;
pub use canvas::Canvas;
pub use color::Rgba;
pub use geometry::{Point, Rect};
pub use scaler::Scaler;
pub use scripts::Script;
pub use shape::Shape;
pub use text::{Font, Pen};
pub use viewport::{Scaling, Viewport};
