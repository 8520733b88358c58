//! The map of the Journey.

use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::{Key, Route};
use pairfall::games::puzzle::PuzzleRoute;
use pairfall::harness::Harness;
use pairfall::journey::Chapter;
use pairfall::profile::{Palette, Profile};
use serde_json::json;

/// A player with these stars: each entry is a level, its stars without help and its stars with help.
fn player(levels: impl IntoIterator<Item = (usize, u8, u8)>) -> Profile {
    let bests = |(number, unaided, helped): (usize, u8, u8)| {
        let [unaided, helped] = [unaided, helped].map(|stars| (stars > 0).then_some(stars));
        (number.to_string(), json!({ "unaided": unaided, "helped": helped }))
    };
    let levels: serde_json::Map<_, _> = levels.into_iter().map(bests).collect();
    let mut profile = Profile::default();
    profile.records.progress = serde_json::from_value(json!({ "levels": levels })).unwrap();
    profile
}

fn won(count: usize) -> Profile {
    player((1..=count).map(|number| (number, 3, 0)))
}

fn midway() -> Profile {
    let second = [(11, 3, 0), (12, 1, 3), (13, 2, 0), (14, 0, 2), (16, 1, 0)];
    player((1..=10).map(|number| (number, 3, 0)).chain(second))
}

fn map(profile: Profile) -> Harness {
    Harness::on(PuzzleRoute::Map(None), profile, Harness::TODAY)
}

fn open_levels(harness: &Harness) -> Vec<usize> {
    let nodes = harness.app.nodes();
    let levels = nodes.iter().filter(|node| node.id.name == "level").map(|node| node.id.number);
    let opens = |&number: &usize| {
        let start = pairfall::app::Start { changes: Vec::new(), routes: harness.app.routes() };
        let mut twin = Harness::on(start, harness.app.profile().clone(), Harness::TODAY);
        twin.press(("level", number));
        twin.find("notice").is_none()
    };
    levels.filter(opens).collect()
}

#[test]
fn three_levels_without_a_star_are_open_and_all_up_to_the_one_after_the_furthest_win() {
    assert_eq!(open_levels(&map(won(0))), [1, 2, 3]);
    assert_eq!(open_levels(&map(player([(2, 0, 1), (3, 1, 0)]))), [1, 2, 3, 4, 5]);
    assert_eq!(open_levels(&map(player([(8, 1, 0)]))), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    let harness = &mut map(won(9));
    harness.press("next-page");
    assert_eq!(open_levels(harness), [11, 12]);
    harness.press("next-page");
    assert_eq!((open_levels(harness), harness.node("chapter").text), (vec![], "Column Canyon".into()));
}

#[test]
fn a_level_in_progress_is_open_and_the_map_comes_back_to_it() {
    let harness = &mut Harness::new(PuzzleRoute::Level(25));
    play_first_group(harness);
    harness.key(Key::Escape);
    assert_eq!((open_levels(harness), harness.node("play").text), (vec![25], "Play level 25".into()));
}

#[test]
fn the_arrows_walk_the_open_levels_and_enter_plays() {
    let harness = &mut map(won(9));
    let mut after = |key| {
        harness.key(key);
        format!("{}: {}", harness.node("chapter").text, harness.node("play").text)
    };
    assert_eq!(after(Key::Left), "Balloon Meadow: Play level 9");
    assert_eq!(after(Key::Up), "Balloon Meadow: Play level 10");
    assert_eq!(after(Key::Right), "Amber Falls: Play level 11");
    assert_eq!(after(Key::Right), "Amber Falls: Play level 12");
    assert_eq!(after(Key::Right), "Column Canyon: Play level 12");
    assert_eq!(after(Key::Left), "Amber Falls: Play level 11");
    harness.key(Key::Enter);
    assert_eq!(harness.puzzle().history.board(), &pairfall::journey::Level::get(11).unwrap().board);
}

#[test]
fn stars_are_counted_and_only_a_finished_journey_is_celebrated() {
    let harness = &mut map(midway());
    assert_eq!(harness.node("stars").text, "41/300");
    assert_eq!(
        [99, 100].map(|levels| text(&map(won(levels)), "map-status")),
        [None, Some("You finished the Journey!".into())]
    );
    harness.key(Key::Escape);
    assert_eq!(harness.app.depth(), 0);
}

#[test]
fn a_lock_says_exactly_what_opens_it() {
    for (locked, wins) in [(4, 1), (9, 6)] {
        let harness = &mut map(won(0));
        harness.press(("level", locked));
        let told = text(harness, "notice").unwrap();
        assert!(
            told.ends_with(&format!("to open level {locked}."))
                && told.contains(&wins.to_string()) == (wins > 1)
        );
        assert_eq!(
            [wins - 1, wins].map(|wins| open_levels(&map(won(wins))).contains(&locked)),
            [false, true]
        );
    }
    let harness = &mut map(won(3));
    harness.press("next-page");
    assert_eq!(text(harness, "map-status").unwrap(), "Win 5 more levels to open level 11.");
}

fn win(number: usize, profile: Profile) -> Harness {
    let mut harness = Harness::on(PuzzleRoute::Level(number), profile, Harness::TODAY);
    harness.effort = 100;
    finish_by_hints(&mut harness);
    harness
}

#[test]
fn next_is_the_next_number_whatever_was_skipped_or_won() {
    let skipped = || player((1..=59).filter(|&number| number != 3).map(|number| (number, 1, 0)));
    for (number, profile) in [(60, skipped()), (7, won(30))] {
        let harness = &mut win(number, profile);
        harness.key(Key::Enter);
        harness.wait(3000);
        // Level 60 finishes a chapter, which leads to the map.
        while harness.app.screen::<pairfall::games::puzzle::PuzzleScreen>().is_none() {
            harness.key(Key::Enter);
        }
        assert_eq!(harness.puzzle().level().unwrap().number, number + 1);
    }
}

#[test]
fn a_finished_chapter_is_celebrated_once_and_opens_a_look() {
    let mut locked = Harness::on(Route::TileLooks, won(9), Harness::TODAY);
    locked.press(("tile-look", 1));
    assert!(
        text(&locked, "notice").unwrap().contains("Balloon Meadow")
            && locked.app.profile().settings.tile_look.is_none()
    );

    let harness = &mut win(10, won(9));
    harness.key(Key::Enter);
    assert_eq!(text(harness, "stars").unwrap(), "Balloon Meadow: 30 of 30 stars");
    harness.press("use-look");
    harness.press("to-map");
    assert_eq!(text(harness, "play").unwrap(), "Play level 11");
    harness.flush();
    assert_eq!(harness.store.load().settings.tile_look, Some(Chapter::Pop));
    assert!(win(10, harness.app.profile().clone()).find("next-level").is_some());
}

#[test]
fn every_look_draws_the_board_differently() {
    let frame = |look| {
        let mut profile = won(100);
        profile.settings.tile_look = look;
        let mut harness = Harness::on(PuzzleRoute::Level(70), profile, Harness::TODAY);
        harness.wait(1000);
        harness.frame().pixels().to_vec()
    };
    let frames =
        std::collections::BTreeSet::from_iter([None].into_iter().chain(Chapter::ALL.map(Some)).map(frame));
    assert_eq!(frames.len(), 11);
}

#[test]
fn the_last_level_that_was_missing_leads_to_the_finale_and_that_to_the_daily() {
    let harness = &mut win(33, player((1..=100).filter(|&number| number != 33).map(|number| (number, 1, 0))));
    harness.key(Key::Enter);
    assert_eq!(text(harness, "stars").unwrap(), "Journey: 102 of 300 stars");
    harness.key(Key::Enter);
    assert_eq!(text(harness, "title").unwrap(), "DAILY");
}

#[test]
fn the_map_comes_to_rest_and_with_reduced_motion_never_moves() {
    let harness = &mut map(won(0));
    assert!(harness.app.next_wake().is_some());
    harness.wait(500);
    assert_eq!(harness.app.next_wake(), None);
    let mut calm = won(0);
    calm.settings.reduced_motion = true;
    assert_eq!(map(calm).app.next_wake(), None);
}

/// The scenes of this area, for the layout test and the golden images. The layout test turns the
/// chapters as it does pages.
pub fn tour(tour: &mut Tour) {
    let in_palette = |palette| {
        let mut profile = midway();
        profile.settings.palette = palette;
        profile
    };
    for (name, profile) in [
        ("map-new", won(0)),
        ("map-midway", midway()),
        ("map-orchard", won(63)),
        ("map-finished", won(100)),
        ("map-handheld", in_palette(Palette::Handheld)),
        ("map-high-contrast", in_palette(Palette::HighContrast)),
    ] {
        let harness = &mut tour.open(PuzzleRoute::Map(None), profile);
        tour.see(name, harness);
        if name == "map-new" {
            tour.see_with_notice(name, harness);
        }
    }
    for (name, chapter, levels) in [("chapter-end", Chapter::Close, 30), ("finale", Chapter::PlanEnding, 100)]
    {
        let harness = &mut tour.open(PuzzleRoute::ChapterEnd(chapter), won(levels));
        harness.wait(8000);
        tour.see(name, harness);
    }
    tour.see("tile-looks", &mut tour.open(Route::TileLooks, won(70)));
}
