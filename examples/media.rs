//! Redraws the README's picture, the icon and the preview of a link by playing the game: `cargo run --example media`.

use pairfall::engine::board::{self, BoardView, Highlights};
use pairfall::engine::look::{Art, Painter};
use pairfall::engine::{Context, Input};
use pairfall::formats::board_of_rows;
use pairfall::games::puzzle::Deal;
use pairfall::gfx::{Canvas, Point, Rect, Shape};
use pairfall::harness::Harness;
use pairfall::profile::{Palette, Profile};
use pairfall::tier::Tier;
use pairfall::{Budget, Size, Solver};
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

/// What a chat shows of a link: the logo above a board, in 1200 × 630.
fn preview() -> Canvas {
    let context = Context::new(Profile::default(), Harness::surroundings(Harness::TODAY));
    let (art, mut small) = (Art::default(), Canvas::new(400, 210));
    let mut rest = small.bounds();
    small.blit(&art.backdrop(Palette::Default, rest), Point::default());
    let top = rest.cut_top(100, 0);
    let logo = art.logo(Palette::Default, top.inset(6));
    small.stamp(&logo, Rect::around(top.center(), logo.bounds().w, logo.bounds().h));
    let board =
        board_of_rows("3.............../32.........4..../221..33...44.1../4111133322441122/4411113222211132")
            .expect("it is a board");
    let grid = board::fitted(board.size(), rest.padded(8, 0), context.style());
    BoardView::default().draw(
        &mut Painter::new(&mut small, &context, &art),
        &grid,
        &board,
        &Highlights::default(),
    );
    let mut picture = Canvas::new(1200, 630);
    picture.stamp(&small, picture.bounds());
    picture
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    fs::write(root.join("assets/pairfall.png"), pairfall::engine::look::icon().to_png()?)?;
    fs::write(root.join("assets/preview.png"), preview().to_png()?)?;

    let mut harness = Harness::new(Deal::clearable(Size::new(8, 12, 3)?, 2));
    harness.settle();
    let mut film = Film::default();
    let line = Solver::new().budget(Budget::Effort(200_000)).solve(harness.puzzle().history.board());
    for cell in line.moves {
        let tier = Tier::of_group(harness.puzzle().history.board().group(cell).len());
        harness.point_at(harness.cell(cell));
        film.record(&mut harness, tier.pick([6, 8, 10, 16, 20]));
        harness.click_cell(cell);
        harness.send(Input::Pointer(None));
        film.record(&mut harness, tier.pick([12, 14, 22, 36, 46]));
    }
    film.record(&mut harness, 100);
    film.save(&root.join("docs/play.png"))
}
