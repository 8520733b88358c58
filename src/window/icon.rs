//! The window's icon.

use crate::engine::look;
use winit::window::Icon;

pub fn icon() -> Option<Icon> {
    let image = look::icon();
    let bytes = image.pixels().iter().flat_map(|pixel| pixel.bytes()).collect();
    Icon::from_rgba(bytes, image.bounds().w as u32, image.bounds().h as u32).ok()
}
