//! Redraws the README's pictures and the icon by playing the game: `cargo run --example media`.

use pairfall::Size;
use pairfall::engine::Key;
use pairfall::games::puzzle::Deal;
use pairfall::gfx::{Canvas, Shape};
use pairfall::harness::Harness;
use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

const FRAME_MS: u16 = 50;

/// Each distinct frame, with how long it stays.
#[derive(Default)]
struct Film(Vec<(Canvas, u16)>);

impl Film {
    fn record(&mut self, harness: &mut Harness, frames: usize) {
        for _ in 0..frames {
            harness.wait(FRAME_MS.into());
            match (harness.frame(), self.0.last_mut()) {
                (frame, Some((last, time))) if frame == *last => *time += FRAME_MS,
                (frame, _) => self.0.push((frame, FRAME_MS)),
            }
        }
    }

    fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let mut encoder =
            png::Encoder::new(File::create(path)?, Shape::DESKTOP.width as u32, Shape::DESKTOP.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.set_animated(self.0.len() as u32, 0)?;
        let mut writer = encoder.write_header()?;
        for (frame, time) in &self.0 {
            writer.set_frame_delay(*time, 1000)?;
            writer.write_image_data(
                &frame
                    .pixels()
                    .iter()
                    .flat_map(|pixel| pixel.bytes().into_iter().take(3))
                    .collect::<Vec<u8>>(),
            )?;
        }
        Ok(writer.finish()?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::write(root.join("assets/pairfall.png"), pairfall::engine::look::icon().to_png()?)?;

    let mut harness = Harness::new(Deal::clearable(Size::new(7, 10, 4)?, 2));
    harness.settle();
    let mut film = Film::default();
    while !harness.puzzle().history.board().is_over() {
        // The idea needs saying only now and then.
        let idea_frames = if harness.puzzle().history.moves_made().is_multiple_of(8) { 30 } else { 0 };
        for frames in [idea_frames, 6] {
            harness.type_text("h");
            harness.solve();
            film.record(&mut harness, frames);
        }
        harness.key(Key::Enter);
        film.record(&mut harness, 7);
    }
    film.record(&mut harness, 70);
    film.save(&root.join("docs/play.png"))
}
