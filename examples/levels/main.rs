//! Finds the Journey's small levels and writes them to `assets/`. The same source gives the same levels.
//!
//! `cargo run --release --example levels`

mod aim;
mod graph;
mod grid;
mod judge;
mod plan;

use grid::Grid;
use judge::{Flaw, Found, judge};
use pairfall::formats::board_rows;
use pairfall::journey::{Chapter, LEVELS_A_CHAPTER, SMALL_LEVELS};
use pairfall::rules::{Dice, Goal};
use pairfall::{Board, Cell};
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

const MOST_TRIES: usize = 400_000;
/// How many boards are tried after the last one that was an improvement.
const PATIENCE: usize = 1500;
/// The share by which a level may miss the ease that is wanted, with no further search.
const NEAR_ENOUGH: f64 = 0.06;
const REJECTED: &str = include_str!("rejected.txt");
const ORIGIN: &str = "# Written by `cargo run --release --example levels`. See docs/journey.md.\n";

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = format!("{ORIGIN}# Number, rows from the top, and a goal for each star.\n");
    let mut lines =
        format!("{ORIGIN}# Number, the casual player's chance of a star, and a game for each star.\n");
    for chapter in Chapter::ALL.into_iter().take(SMALL_LEVELS / LEVELS_A_CHAPTER) {
        writeln!(levels, "\n# {chapter:?}")?;
        for (number, level) in chapter.levels().zip(find_chapter(chapter)?) {
            if let Some(lesson) = plan::LESSONS.get(number - 1) {
                writeln!(levels, "# {}", lesson.shows)?;
            }
            writeln!(levels, "{number} {} {}", rows(&level.board), level.goals.map(goal).join(" "))?;
            writeln!(lines, "{number} {:.4} {}", level.ease, level.lines.map(moves).join(" "))?;
        }
    }
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    std::fs::write(assets.join("journey.txt"), levels)?;
    std::fs::write(assets.join("journey-lines.txt"), lines)?;
    Ok(())
}

/// The chapter's levels, easiest first.
fn find_chapter(chapter: Chapter) -> Result<Vec<Found>, Box<dyn Error>> {
    let mut found = Vec::new();
    if chapter == Chapter::Pop {
        for lesson in plan::LESSONS {
            found.push(Found::new(board(lesson.rows), lesson.aim, lesson.values));
        }
    }
    let lessons = found.len();
    for slot in 0..plan::slots(chapter).len() {
        found.push(find_level(chapter, slot, &found)?);
    }
    found[lessons..].sort_by(|a, b| b.ease.total_cmp(&a.ease));
    Ok(found)
}

/// Shuffles until a board passes, then also swaps that board's tiles, to come nearer to the ease
/// that is wanted. Each slot has its own dice, so that rejecting a board does not deal the rest anew.
fn find_level(chapter: Chapter, index: usize, earlier: &[Found]) -> Result<Found, String> {
    let (slot, ease) = (plan::slots(chapter)[index], plan::ease(chapter, index));
    let miss = |level: &Found| (level.ease / ease - 1.0).abs();
    let mut dice = Dice::new((chapter as usize * 100 + index) as u64);
    let mut flaws = BTreeMap::<Flaw, usize>::new();
    let (mut best, mut best_tiles, mut tries_left) = (None, slot.tiles(), MOST_TRIES);
    while tries_left > 0 && best.as_ref().is_none_or(|best| miss(best) > NEAR_ENOUGH) {
        tries_left -= 1;
        let mut tiles = best_tiles.clone();
        if best.is_none() || dice.below(3) == 0 {
            dice.shuffle(&mut tiles);
        } else {
            for _ in 0..dice.between(1, 2) {
                tiles.swap(dice.below(best_tiles.len()), dice.below(best_tiles.len()));
            }
        }
        match judge(slot.board(&tiles), chapter, slot.0, ease).and_then(|level| if_fresh(level, earlier)) {
            Ok(level) if best.as_ref().is_none_or(|best| miss(&level) < miss(best)) => {
                (best, best_tiles, tries_left) = (Some(level), tiles, PATIENCE);
            }
            Ok(_) => {}
            Err(flaw) => *flaws.entry(flaw).or_default() += 1,
        }
    }
    best.ok_or_else(|| format!("no board suits slot {index} of {chapter:?}: {flaws:?}"))
}

fn if_fresh(level: Found, earlier: &[Found]) -> Result<Found, Flaw> {
    let is_like = |other: &Board| Grid::of(other).likeness(Grid::of(&level.board)) > 0.75;
    let rejected = REJECTED.lines().filter(|line| !line.starts_with('#'));
    let mut rejected = rejected.filter_map(|line| line.split(' ').next()).map(board);
    if rejected.any(|other| is_like(&other)) {
        Err("too like a rejected board")
    } else if earlier.iter().any(|other| is_like(&other.board)) {
        Err("too like an earlier level")
    } else {
        Ok(level)
    }
}

fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap_or_else(|error| panic!("{rows} is no board: {error}"))
}

fn rows(board: &Board) -> String {
    board_rows(board).join("/")
}

fn goal(goal: Goal) -> String {
    match goal {
        Goal::Clear => "clear".into(),
        Goal::ClearIn(moves) => format!("moves={moves}"),
        Goal::Group(tiles) => format!("group={tiles}"),
        Goal::Score(points) => format!("score={points}"),
    }
}

fn moves(line: Vec<Cell>) -> String {
    line.iter().map(|cell| format!("{}{}", cell.col, cell.row)).collect::<Vec<_>>().join(",")
}
