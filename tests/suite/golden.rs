//! Exact screenshots. After a deliberate change: `UPDATE_GOLDEN=1 cargo test golden`.

use crate::support::*;
use pairfall::Board;
use pairfall::app::{Deal, Key, Start};
use pairfall::gfx::{Canvas, Rgba, SCREEN};
use pairfall::harness::Harness;
use pairfall::profile::{Palette, Profile};
use pairfall::rules::memory::{Face, Players, Strength};
use std::fs;
use std::path::Path;

pub fn read_png(path: &Path) -> Option<Canvas> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut bytes).ok()?;
    let mut pixels = bytes.as_chunks().0.iter().map(|&pixel| Rgba::from_bytes(pixel));
    Some(Canvas::from_fn(info.width as i32, info.height as i32, |_| pixels.next().unwrap_or(Rgba::CLEAR)))
}

#[track_caller]
fn check(harness: &Harness, name: &str) {
    let (actual, path) =
        (harness.frame(), Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png")));
    let golden = read_png(&path);
    if golden.as_ref() == Some(&actual) {
        return;
    }
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        return fs::write(path, actual.to_png().unwrap()).unwrap();
    }
    let problem = if golden.is_some() { "differs" } else { "is missing" };
    let golden = golden.unwrap_or_else(|| Canvas::new(0, 0));
    let mark = |at| {
        if golden.get(at) == actual.get(at) {
            actual.get(at).mix(Rgba::hex(0), 200)
        } else {
            Rgba::hex(0xff00ff)
        }
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (kind, image) in [("actual", &actual), ("diff", &Canvas::from_fn(SCREEN.w, SCREEN.h, mark))] {
        fs::write(folder.join(format!("{name}.{kind}.png")), image.to_png().unwrap()).unwrap();
    }
    panic!("{name}.png {problem}: see {}. To accept: UPDATE_GOLDEN=1 cargo test golden", folder.display());
}

fn classic_game(rows: usize, cols: usize, colors: usize, profile: Profile) -> Harness {
    let mut harness =
        Harness::on(Start::Classic(Board::deal(size(rows, cols, colors), 1)), profile, Harness::TODAY);
    harness.settle();
    harness
}

fn largest_group(harness: &Harness) -> Option<pairfall::gfx::Point> {
    let group = harness.classic().classic.board().groups().into_iter().max_by_key(Vec::len)?;
    Some(harness.cell(group[group.len() / 2]))
}

#[test]
fn classic_from_deal_to_game_over() {
    let mut harness = classic_game(10, 15, 4, Profile { high_score: Some(105), ..Profile::default() });
    check(&harness, "classic-deal");
    let target = largest_group(&harness).unwrap();
    harness.point_at(target);
    harness.wait(3400);
    check(&harness, "classic-hover");
    harness.click(target);
    harness.wait(190);
    check(&harness, "classic-mid-fall");
    harness.wait(5000);
    check(&harness, "classic-penalty");
    harness.type_text("p");
    harness.wait(500);
    check(&harness, "classic-pause");
    harness.key(Key::Function(1));
    check(&harness, "classic-help");
    [Key::Escape, Key::Char('p')].into_iter().for_each(|key| harness.key(key));
    while harness.classic().classic.score() <= 105 {
        harness.wait(1000);
        harness.click(largest_group(&harness).unwrap());
    }
    harness.wait(450);
    check(&harness, "classic-high-score");
    while let Some(target) = largest_group(&harness) {
        harness.click(target);
        harness.wait(2000);
    }
    check(&harness, "classic-game-over");
    ["Menu", "Records"].into_iter().for_each(|label| harness.press(label));
    check(&harness, "records");
}

#[test]
fn classic_at_the_extremes() {
    check(&classic_game(1, 1, 1, Profile::default()), "classic-smallest");
    let mut harness = classic_game(50, 80, 12, Profile::default());
    harness.point_at(largest_group(&harness).unwrap());
    check(&harness, "classic-largest");
}

#[test]
fn palettes() {
    for (palette, name) in
        [(Palette::HighContrast, "palette-high-contrast"), (Palette::Handheld, "palette-handheld")]
    {
        let mut profile = Profile::default();
        profile.settings.palette = palette;
        let mut harness = classic_game(15, 20, 7, profile);
        harness.point_at(largest_group(&harness).unwrap());
        check(&harness, name);
    }
}

#[test]
fn title_and_settings() {
    let mut harness = Harness::new(Start::Title);
    harness.effort = 2000;
    harness.settle();
    check(&harness, "title");
    harness.wait(40_000);
    ["Memory", "New game", "Menu"].into_iter().for_each(|label| harness.press(label));
    harness.key(Key::Up);
    check(&harness, "title-memory");
    harness.press("Settings");
    check(&harness, "settings");
}

#[test]
fn memory_tables() {
    let tables = [
        ("memory-small", memory(4, 6, Players::Solo), 4),
        ("memory-odd", memory(3, 5, Players::Computer(Strength::Normal)), 2),
        ("memory-pictures", memory(6, 8, Players::Two), 22),
        ("memory-largest", memory(26, 26, Players::Solo), 110),
    ];
    for (name, game, found) in tables {
        let mut harness = Harness::new(Start::Memory(game.clone()));
        find_pairs(&mut harness, 1..=found);
        let blank = game.size().places().find(|&place| game.face(place) == Face::Blank);
        for place in [pair(&game, found + 1)[0], blank.unwrap_or(pair(&game, found + 2)[0])] {
            harness.wait(1000);
            harness.click_card(place);
        }
        harness.wait(300);
        check(&harness, name);
        if name == "memory-small" {
            find_pairs(&mut harness, found + 1..=12);
            harness.wait(1100);
            check(&harness, "memory-result");
        }
    }
}

#[test]
fn puzzle_hint_result_and_review() {
    let mut harness = Harness::new(Start::Puzzle(Deal::clearable(size(10, 15, 4), 5)));
    harness.settle();
    (0..8).for_each(|_| play_hint(&mut harness));
    harness.wait(2000);
    harness.type_text("h");
    check(&harness, "puzzle-hint");
    harness.type_text("s");
    check(&harness, "puzzle-share");
    harness.key(Key::Escape);
    for _ in 0..2 {
        harness.wait(600);
        harness.click_cell(harness.puzzle().history.board().groups()[0][0]);
        (0..6).for_each(|_| play_hint(&mut harness));
    }
    finish_by_hints(&mut harness);
    check(&harness, "puzzle-result");
    harness.effort = 5000;
    harness.type_text("v");
    harness.solve();
    check(&harness, "puzzle-review");
}
