//! How large things are drawn, which depends on the screen and on what points at it.

use crate::gfx::{Font, Shape};

/// The least size of what a finger has to hit, and of text that has to be read, in logical pixels.
const FINGER: f32 = 44.0;
const READABLE: f32 = 12.0;
/// A window narrower than this many logical pixels is taken for a phone's.
const PHONE: f32 = 480.0;
/// The short and the long side of the smallest phone. Below it, buttons shrink with the window.
const SMALLEST_PHONE: [f32; 2] = [320.0, 560.0];

/// The job of a piece of text. Each has fonts to try, largest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Caption,
    Body,
    Strong,
    Figure,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub shape: Shape,
    /// Buttons are sized for fingers, and do not show their keys.
    pub is_touch: bool,
    zoom: f32,
}

impl Style {
    pub fn new(shape: Shape, was_touched: bool) -> Self {
        let (short, long) = (shape.width.min(shape.height) as f32, shape.width.max(shape.height) as f32);
        let is_phone = short * shape.zoom < PHONE && shape.bounds() != Shape::DESKTOP.bounds();
        let zoom = shape.zoom.max(SMALLEST_PHONE[0] / short).max(SMALLEST_PHONE[1] / long);
        Self { shape, is_touch: was_touched || is_phone || shape.width < shape.height, zoom }
    }

    pub fn is_portrait(self) -> bool {
        self.shape.width * 100 < self.shape.height * 115
    }

    /// Framebuffer pixels that make up at least `logical` ones.
    pub fn pixels(self, logical: f32) -> i32 {
        (logical / self.zoom - 0.01).ceil() as i32
    }

    /// The least width and height of a button.
    pub fn target(self) -> i32 {
        if self.is_touch { self.pixels(FINGER).max(22) } else { 21 }
    }

    /// The height of a button with a symbol above its label.
    pub fn tool_height(self) -> i32 {
        self.target().max(38)
    }

    fn has_large_type(self) -> bool {
        self.is_touch && self.pixels(READABLE) > Font::Body.size()
    }

    pub fn fonts(self, kind: Type) -> &'static [Font] {
        use Font::{Big, Body, Bold, Large, Small};
        match (kind, self.has_large_type()) {
            (Type::Caption, false) => &[Small],
            (Type::Caption, true) | (Type::Body, false) => &[Body, Small],
            (Type::Body, true) => &[Large, Body, Small],
            (Type::Strong, false) => &[Bold, Body, Small],
            (Type::Strong, true) => &[Bold, Large, Body, Small],
            (Type::Figure, _) => &[Big, Bold, Body, Small],
        }
    }

    /// The font that text of this kind has when there is room.
    pub fn font(self, kind: Type) -> Font {
        self.fonts(kind)[0]
    }

    /// A width that was chosen for ordinary type, grown with the type.
    pub fn for_type(self, width: i32) -> i32 {
        if self.has_large_type() { width * 5 / 4 } else { width }
    }
}
