//! A hint's idea fits the move that follows it.

use crate::support::*;
use jiff::civil::Date;
use pairfall::engine::Key;
use pairfall::games::puzzle::PuzzleRoute;
use pairfall::gfx::Shape;
use pairfall::journey::LEVELS;
use pairfall::profile::Profile;
use pairfall::rules::Daily;

const COLORS: &str = "red blue yellow green lilac orange cyan white brown pink teal violet";

/// Follows the hints to the end. Returns how many said to pop a color and to keep some of it.
fn follow_hints(start: PuzzleRoute) -> usize {
    let (mut harness, mut kept) = (launch(start.clone(), Profile::default(), Shape::DESKTOP, "en"), 0);
    while !harness.puzzle().is_over() {
        harness.type_text("h");
        harness.solve();
        let (idea, marked) = (text(&harness, "remark").unwrap(), harness.puzzle().planned_tiles());
        harness.type_text("h");
        let cell = harness.puzzle().hint().unwrap();
        let color = harness.puzzle().history.board().get(cell).unwrap();
        let color = COLORS.split(' ').nth(color.into()).unwrap();
        let (pops_named, pops_marked) = (idea.contains(&format!(" {color}")), marked.contains(&cell));
        let expected = match &idea {
            idea if idea.starts_with("Save") => (false, false),
            idea if idea.contains("keep the marked") => (true, false),
            _ => (true, true),
        };
        assert_eq!((pops_named, pops_marked), expected, "{idea:?}, then {color}, in {start:?}");
        kept += usize::from(expected == (true, false));
        harness.key(Key::Enter);
    }
    kept
}

#[test]
fn no_hint_says_to_save_the_color_that_it_then_pops() {
    let levels = (1..=LEVELS).map(PuzzleRoute::Level);
    let days = (1..=3).flat_map(|day| {
        [Daily::Board, Daily::Mini].map(|kind| PuzzleRoute::Daily(Date::constant(2026, 3, day), kind, None))
    });
    assert!(levels.chain(days).map(follow_hints).sum::<usize>() > 0);
}
