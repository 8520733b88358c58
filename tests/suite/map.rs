//! The map of the Journey.

use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::Key;
use pairfall::games::puzzle::PuzzleRoute;
use pairfall::harness::Harness;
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
    nodes.iter().filter(|node| node.id.name == "level" && node.is_live()).map(|node| node.id.number).collect()
}

#[test]
fn three_levels_without_a_star_are_open_and_all_before_the_furthest_win() {
    assert_eq!(open_levels(&map(won(0))), [1, 2, 3]);
    assert_eq!(open_levels(&map(player([(2, 0, 1), (3, 1, 0)]))), [1, 2, 3, 4, 5]);
    assert_eq!(open_levels(&map(player([(8, 1, 0)]))), [1, 2, 3, 4, 5, 6, 7, 8]);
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
    assert_eq!(harness.node("stars").text, "41/180");
    assert!(map(won(59)).find("map-finished").is_none() && map(won(60)).find("map-finished").is_some());
    harness.key(Key::Escape);
    assert_eq!(harness.app.depth(), 0);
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
        ("map-finished", won(60)),
        ("map-handheld", in_palette(Palette::Handheld)),
        ("map-high-contrast", in_palette(Palette::HighContrast)),
    ] {
        let harness = &mut tour.open(PuzzleRoute::Map(None), profile);
        tour.see(name, harness);
        if name == "map-new" {
            tour.see_with_notice(name, harness);
        }
    }
}
