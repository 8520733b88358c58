//! The size of the framebuffer, which follows the window's shape.

use super::Rect;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    pub width: i32,
    pub height: i32,
    /// Logical pixels for each pixel of the framebuffer.
    pub zoom: f32,
}

impl Shape {
    /// What a 16:9 desktop window shows. It scales by whole numbers to 720p, 1080p, 1440p and 4K.
    pub const DESKTOP: Self = Self { width: 640, height: 360, zoom: 2.0 };

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}
