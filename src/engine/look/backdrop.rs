//! The night scene behind every screen: a dithered sky, stars, and hills of stacked blocks.

use super::Theme;
use crate::gfx::{Canvas, Point, Rect};
use crate::rules::Dice;

const SKY_BANDS: i32 = 8;
const STRIP: i32 = 16;
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub fn backdrop(theme: &Theme, screen: Rect) -> Canvas {
    let [top, horizon] = theme.sky;
    // The sky repeats from left to right, so only a narrow strip of it is worked out.
    let strip = Canvas::from_fn(STRIP, screen.h, |Point { x, y }| {
        let sixteenths = y * SKY_BANDS * 16 / screen.h;
        // Only the last third of a band is dithered into the next.
        let into_next = (sixteenths % 16 - 10) * 3 > BAYER[y as usize % 4][x as usize % 4];
        top.mix(horizon, ((sixteenths / 16 + i32::from(into_next)) * 256 / SKY_BANDS) as u32)
    });
    let mut canvas = Canvas::new(screen.w, screen.h);
    for x in (0..screen.w).step_by(STRIP as usize) {
        canvas.blit(&strip, Point::new(x, 0));
    }
    if top == horizon {
        return canvas;
    }
    let mut dice = Dice::new(12);
    for star in 0..screen.w * screen.h / 1350 {
        let at =
            Point::new(dice.below(screen.w as usize) as i32, dice.below(screen.h as usize * 4 / 5) as i32);
        let glow = canvas.get(at).mix(theme.dim, dice.between(50, 170) as u32);
        canvas.put(at, glow);
        if star % 14 == 0 {
            canvas.fill(Rect::around(at, 3, 1), glow);
            canvas.fill(Rect::around(at, 1, 3), glow);
            canvas.put(at, theme.paper);
        }
    }
    for (block, tallest, darkness) in [(8, 11, 90), (12, 4, 170)] {
        let body = horizon.mix(theme.ink, darkness);
        let mut height = tallest / 2;
        for x in (0..screen.w).step_by(block as usize) {
            height = (height + dice.below(3) as i32 - 1).clamp(tallest / 3, tallest);
            let stack = Rect::new(x, screen.h - height * block, block, height * block);
            canvas.fill(stack, body);
            canvas.fill(stack.part(0, 0, block, 1), body.mix(theme.edge, 120));
            for level in (1..height).filter(|_| dice.below(7) == 0) {
                canvas.fill(stack.part(block / 2 - 1, level * block, 2, 2), body.mix(theme.edge, 150));
            }
        }
    }
    canvas
}
