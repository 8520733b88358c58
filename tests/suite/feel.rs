//! How a move is answered: what is seen, heard and felt, and that none of it is in the way.

use crate::support::*;
use pairfall::engine::{Browser, Effect, Input, Key, Phase, Platform, Route};
use pairfall::formats::Import;
use pairfall::games::puzzle::{Deal, PuzzleRoute};
use pairfall::gfx::{Canvas, Point, Rgba, Shape};
use pairfall::harness::Harness;
use pairfall::medals::{Marks, Medal};
use pairfall::profile::Profile;
use pairfall::rules::memory::Players;
use pairfall::sound::Sound;
use pairfall::tier::Tier;
use pairfall::{Board, Cell, Game, Scoring};
use std::sync::OnceLock;

fn phone() -> Shape {
    window(390, 844, 3.0)
}

fn open(start: impl Into<Route>, shape: Shape) -> Harness {
    let mut harness = launch(start.into(), Profile::default(), shape, "en");
    harness.uses_finger = shape != Shape::DESKTOP;
    harness.settle();
    harness.click(Point::default());
    harness.effects.clear();
    harness
}

fn of_rows(rows: &str) -> Deal {
    Deal::imported(Import::parse(&rows.replace('/', "\n")).unwrap())
}

fn sounds(harness: &mut Harness) -> Vec<Sound> {
    let sound = |effect| if let Effect::Play { sound, .. } = effect { Some(sound) } else { None };
    harness.effects.drain(..).filter_map(sound).collect()
}

fn after(game: &Game, moves: usize) -> Game {
    Game::replay(game.start().clone(), game.scoring(), &game.moves()[..moves]).unwrap()
}

/// A well-played game, just before the first move after which it `is_wanted`.
fn just_before(shape: Shape, is_wanted: impl Fn(&Game, Marks) -> bool) -> (Harness, Cell) {
    static GAMES: [[OnceLock<(Marks, Game)>; 40]; 2] = [const { [const { OnceLock::new() }; 40] }; 2];
    let is_wide = shape == Shape::DESKTOP;
    for (seed, known) in (1..).zip(&GAMES[usize::from(is_wide)]) {
        let (marks, game) = known.get_or_init(|| {
            let board = Board::deal(if is_wide { size(10, 15, 4) } else { size(15, 10, 4) }, seed);
            let (marks, line) = Marks::with_line(&board, Scoring::Standard);
            (marks, Game::replay(board, Scoring::Standard, &line).unwrap())
        });
        let line = game.moves();
        if let Some(moves) = (0..line.len()).find(|&moves| is_wanted(&after(game, moves + 1), *marks)) {
            let import = Import::parse(&game.start().to_string()).unwrap();
            return (
                open(Deal::imported(Import { moves: Some(line[..moves].into()), ..import }), shape),
                line[moves],
            );
        }
    }
    panic!("no such move")
}

/// The frame in which `at` is looked at, and those at `times` after it is chosen, side by side.
fn strip(harness: &mut Harness, at: Point, times: [u64; 7]) -> Canvas {
    if harness.uses_finger {
        harness.touch(0, Phase::Down, at)
    } else {
        harness.point_at(at)
    }
    let (mut frames, mut now) = (vec![harness.frame()], 0);
    if harness.uses_finger {
        harness.touch(0, Phase::Up, at)
    } else {
        harness.click(at)
    }
    harness.send(Input::Pointer(None));
    for time in times {
        harness.wait(time - std::mem::replace(&mut now, time));
        frames.push(harness.frame());
    }
    let (Shape { width, height, .. }, columns) =
        (harness.app.style().shape, if harness.uses_finger { 8 } else { 4 });
    let mut strip = Canvas::new(width * columns, height * 8 / columns);
    for (number, frame) in (0..).zip(&frames) {
        strip.blit(frame, Point::new(number % columns * width, number / columns * height));
    }
    strip
}

#[test]
fn golden_strips() {
    type Wish = fn(&Game, Marks) -> bool;
    fn popped(game: &Game) -> usize {
        *game.group_sizes().last().unwrap()
    }
    fn biggest(game: &Game) -> usize {
        game.board().groups().iter().map(Vec::len).max().unwrap_or(0)
    }
    let merges: Wish =
        |game, _| popped(game) == 2 && biggest(game) >= 8 + biggest(&after(game, game.moves().len() - 1));
    let scenes: [(&str, Wish, [u64; 7]); 5] = [
        ("merge", merges, [30, 110, 190, 280, 380, 500, 800]),
        ("twelve", |game, _| popped(game) == 12, [60, 130, 220, 350, 550, 720, 1000]),
        (
            "forty",
            |game, _| popped(game) == 40 && !game.board().is_over(),
            [200, 400, 520, 660, 850, 1060, 1450],
        ),
        (
            "clear",
            |game, _| game.board().is_cleared() && popped(game) < 20,
            [200, 420, 600, 900, 1400, 1900, 2900],
        ),
        (
            "gold",
            |game, marks| marks.earned(game.score()) == Some(Medal::Gold) && !game.board().is_over(),
            [100, 500, 900, 1180, 1260, 1400, 1900],
        ),
    ];
    for (device, shape) in [("phone", phone()), ("desktop", Shape::DESKTOP)] {
        for (name, is_wanted, times) in scenes {
            let (mut harness, cell) = just_before(shape, is_wanted);
            let at = harness.cell(cell);
            crate::golden::check(strip(&mut harness, at, times), &format!("strips/{device}-{name}"));
        }
    }
    let game = memory(4, 4, Players::SOLO);
    let mut harness = open(game.clone(), phone());
    find_pairs(&mut harness, 1..4);
    let [first, second] = pair(&game, 4).map(|place| harness.grid().card(place).center());
    harness.wait(2000);
    harness.click(first);
    harness.wait(400);
    crate::golden::check(
        strip(&mut harness, second, [80, 180, 280, 400, 600, 800, 1100]),
        "strips/phone-memory",
    );
}

#[test]
fn a_fall_that_joins_groups_chimes_and_its_tag_says_what_it_builds() {
    let mut harness = open(of_rows("113/224/113/114"), Shape::DESKTOP);
    harness.point_at(harness.cell(Cell::new(0, 2)));
    assert_eq!(text(&harness, "tag").unwrap(), "2 tiles: builds 6");
    harness.point_at(harness.cell(Cell::new(0, 3)));
    assert_eq!(text(&harness, "tag").unwrap(), "2 tiles");
    harness.click_cell(Cell::new(0, 2));
    assert_eq!(sounds(&mut harness), [Sound::pop(2), Sound::Land, Sound::merge(6)]);
}

fn forty_and_pairs() -> Deal {
    of_rows(&format!("{}/{}", ["111111111122"; 4].join("/"), "334455667788"))
}

#[test]
fn a_group_that_holds_takes_no_second_press_and_keeps_no_other_waiting() {
    let mut harness = open(forty_and_pairs(), phone());
    for (cell, moves) in [(Cell::new(0, 1), 1), (Cell::new(0, 1), 1), (Cell::new(0, 0), 2)] {
        harness.click(harness.cell(cell));
        assert_eq!(harness.puzzle().history.moves_made(), moves);
        harness.wait(100);
    }
}

#[test]
fn a_clear_has_a_second_to_itself_unless_the_player_goes_on() {
    let cleared = || {
        let mut harness = open(of_rows("11/11"), Shape::DESKTOP);
        harness.click_cell(Cell::new(0, 0));
        harness.wait(1300);
        assert!(harness.find("review").is_none() && sounds(&mut harness).contains(&Sound::Clear));
        harness
    };
    let ways: [fn(&mut Harness); 3] =
        [|it| it.wait(400), |it| it.key(Key::Enter), |it| it.click_cell(Cell::new(0, 0))];
    for way in ways {
        let mut harness = cleared();
        way(&mut harness);
        assert!(harness.find("review").is_some());
    }
    let mut harness = cleared();
    harness.type_text("v");
    assert!(harness.app.screen_name().ends_with("LessonsScreen"));
}

#[test]
fn a_medal_or_a_star_is_heard_once_as_it_is_passed() {
    let (mut harness, cell) =
        just_before(phone(), |game, marks| marks.earned(game.score()).is_some() && !game.board().is_over());
    harness.click_cell(cell);
    assert!(sounds(&mut harness).contains(&Sound::Medal(harness.puzzle().medal().unwrap())));

    let mut harness = open(PuzzleRoute::Level(1), phone());
    finish_by_hints(&mut harness);
    let stars = sounds(&mut harness).into_iter().filter(|sound| matches!(sound, Sound::Star(_)));
    assert_eq!(Vec::from_iter(stars), [0, 1, 2].map(Sound::Star));
}

#[test]
fn the_panel_leads_with_the_next_medal_and_the_coach_has_the_target() {
    let mut harness = open(Deal::clearable(size(10, 15, 4), 5), Shape::DESKTOP);
    let (bronze, target) =
        (harness.puzzle().for_medals().unwrap().marks.unwrap().bronze, harness.puzzle().target());
    assert_eq!(
        (text(&harness, "next-mark"), text(&harness, "target")),
        (bronze.map(|it| it.to_string()), None)
    );
    assert!(["hint", "verdict", "rewind"].iter().all(|&name| harness.find(name).is_none()));
    harness.press("coach");
    assert_eq!(text(&harness, "target"), target.map(|target| target.score.to_string()));
    assert!(["hint", "verdict", "rewind"].iter().all(|&name| harness.find(name).is_some()));
    assert!(!harness.puzzle().used_hints);
}

#[test]
fn a_result_leads_with_what_went_well_and_offers_the_step_that_fits() {
    let mut harness = open(of_rows("11223311223311223345"), Shape::DESKTOP);
    (0..9).for_each(|_| play_first_group(&mut harness));
    harness.wait(2000);
    assert_eq!(harness.node(("dialog-heading", 1)).text, "2 tiles from a clear!");
    harness.key(Key::Enter);
    assert_eq!((harness.puzzle().history.moves_made(), harness.puzzle().used_hints), (3, false));
}

#[test]
fn a_run_of_pairs_builds_and_a_miss_begins_it_again() {
    let game = memory(4, 4, Players::SOLO);
    let mut harness = open(game.clone(), phone());
    find_pairs(&mut harness, 1..6);
    [6, 7].into_iter().for_each(|number| harness.click_card(pair(&game, number)[0]));
    find_pairs(&mut harness, [8]);
    let matches = sounds(&mut harness).into_iter().filter(|sound| matches!(sound, Sound::Match(_)));
    assert!(matches.eq(Tier::ALL.into_iter().chain([Tier::Small]).map(Sound::Match)));
}

#[test]
fn only_a_phone_that_can_and_may_vibrates() {
    for (can_vibrate, is_switched_off) in [(true, false), (true, true), (false, false)] {
        let mut harness = open(Route::Settings, phone());
        harness.send(Input::Platform(Platform::Browser(Browser { can_vibrate, ..Browser::default() })));
        if is_switched_off {
            harness.press(("vibration", 2));
        }
        harness.send(Input::Link("seed=1".into()));
        play_first_group(&mut harness);
        let vibrates = harness.effects.iter().any(|effect| matches!(effect, Effect::Vibrate { .. }));
        assert_eq!(vibrates, can_vibrate && !is_switched_off);
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_however_fast_one_plays() {
    let rows = ["111111111111", "222222222222"].repeat(8).join("/");
    let mut harness = open(of_rows(&rows), Shape::DESKTOP);
    let (tile, mut is_white) = (harness.grid().tile(Cell::new(0, 0)), Vec::new());
    harness.key(Key::Enter);
    for frame in 0..120 {
        if frame % 10 == 0 {
            harness.key(Key::Enter);
        }
        harness.wait(17);
        let frame = harness.frame();
        is_white.push(
            2 * tile.points().filter(|&at| frame.get(at) == Rgba::WHITE).count() as i32 > tile.w * tile.h,
        );
    }
    let flashes = |second: &[bool]| second.windows(2).filter(|pair| pair == &[false, true]).count();
    assert!((1..=3).contains(&is_white.windows(60).map(flashes).max().unwrap()));
}

#[test]
fn with_reduced_motion_a_giant_pop_is_told_in_pictures_that_stand_still() {
    let mut harness = open(forty_and_pairs(), phone());
    harness.send(Input::SystemReducesMotion(true));
    harness.click_cell(Cell::new(0, 1));
    assert_eq!(text(&harness, "score").unwrap(), "1444");
    let frames = [400, 300, 300, 2000].map(|time| {
        harness.wait(time);
        harness.frame()
    });
    assert!(frames[0] == frames[1] && frames[1] == frames[2] && frames[2] != frames[3]);
}
