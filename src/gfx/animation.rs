//! Writes pictures as a looping GIF. Each frame holds only the pixels that have changed.

use super::{Canvas, Point, Rect, Rgba};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::time::Duration;

/// The place in a frame's palette of a pixel that stays as it is.
const UNCHANGED: u8 = 0;
const IN_MEMORY: &str = "writing to memory cannot fail";

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    last: Canvas,
}

/// The place of `color` in `palette`. A full palette gives its nearest color.
fn place_in(palette: &mut Vec<Rgba>, color: Rgba) -> u8 {
    let known = (1..palette.len()).find(|&place| palette[place] == color);
    if known.is_none() && palette.len() < 256 {
        palette.push(color);
    }
    let distance = |&place: &usize| -> u32 {
        palette[place].bytes().into_iter().zip(color.bytes()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    };
    known.or_else(|| (1..palette.len()).min_by_key(distance)).unwrap_or(0) as u8
}

impl Animation {
    pub fn new(size: Rect) -> Self {
        let mut encoder = Encoder::new(Vec::new(), size.w as u16, size.h as u16, &[]).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, last: Canvas::new(size.w, size.h) }
    }

    /// `picture` must be opaque, and of the animation's size.
    pub fn add(&mut self, picture: &Canvas, length: Duration) {
        let has_changed = |&at: &Point| picture.get(at) != self.last.get(at);
        let changes = picture.bounds().points().filter(has_changed).map(|at| Rect::new(at.x, at.y, 1, 1));
        let area = changes.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let mut palette = vec![Rgba::CLEAR];
        let place = |at| if has_changed(&at) { place_in(&mut palette, picture.get(at)) } else { UNCHANGED };
        let places: Vec<u8> = area.points().map(place).collect();
        let frame = Frame {
            delay: (length.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.x as u16,
            top: area.y as u16,
            width: area.w as u16,
            height: area.h as u16,
            palette: Some(palette.iter().flat_map(|color| color.bytes().into_iter().take(3)).collect()),
            buffer: places.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.last.clone_from(picture);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}
