//! The calendar of daily boards.

use crate::support::*;
use crate::tour::Tour;
use jiff::civil::Date;
use pairfall::engine::{Effect, Input, Key, Route};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, Origin, PuzzleRoute};
use pairfall::harness::Harness;
use pairfall::medals::Medal;
use pairfall::profile::{Feat, Finish, Palette, Profile, Summary};
use pairfall::rules::Daily;
use pairfall::{Game, Scoring};

const TODAY: Date = Harness::TODAY;

pub fn march(day: i8) -> Date {
    Date::constant(2026, 3, day)
}

/// A game that counts for the streak, as releases without a calendar stored it.
fn finished_on(day: Date) -> Finish {
    let game = Game::new(board("12"), Scoring::Standard);
    let mut finish = Finish::samegame(1, puzzle::category(size(1, 2, 2), Scoring::Standard), &game, 0, day);
    finish.daily = Some(day);
    finish
}

pub fn add_result(
    profile: &mut Profile,
    day: Date,
    kind: Daily,
    score: i32,
    medal: Option<Medal>,
    was_helped: bool,
) {
    let summary = Summary {
        score,
        medal,
        cleared: score > 1200,
        groups: vec![3, 23, 2],
        is_rated: true,
        ..Summary::default()
    };
    let mut finish = finished_on(day);
    finish.feat = Some(Feat::Daily { date: day, kind, summary });
    finish.record.used_hints = was_helped;
    profile.extend(finish.changes());
}

fn regular_player() -> Profile {
    let mut profile = Profile::default();
    profile.extend(finished_on(march(2)).changes());
    let medals = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
    for day in [3, 4, 5, 8, 9, 10, 11, 12, 13, 14] {
        let medal = |turn: i8| medals[(day + turn) as usize % 4];
        add_result(
            &mut profile,
            march(day),
            Daily::Board,
            [140, 260, 520, 1540][day as usize % 4],
            medal(0),
            day % 5 == 0,
        );
        if day % 3 != 2 {
            add_result(&mut profile, march(day), Daily::Mini, 1096, medal(1), day == 9);
        }
    }
    profile
}

fn calendar(profile: Profile) -> Harness {
    Harness::on(PuzzleRoute::Calendar(None), profile, TODAY)
}

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(PuzzleRoute::Calendar(None), Profile::default());
    tour.see("calendar-empty", harness);
    tour.see_with_notice("calendar", harness);

    let mut twice = regular_player();
    for kind in [Daily::Board, Daily::Mini] {
        add_result(&mut twice, march(7), kind, 241, Some(Medal::Bronze), false);
        add_result(&mut twice, march(7), kind, 2504, Some(Medal::Gold), true);
    }
    let harness = &mut tour.open(PuzzleRoute::Calendar(None), twice);
    harness.press(("day", 7));
    tour.see("calendar-two-results", harness);
    harness.press("share-mini");
    tour.see("share-two-results", harness);

    let mut begun = launch(PuzzleRoute::Daily(TODAY, Daily::Mini, None), regular_player(), tour.shape, "en");
    for _ in 0..4 {
        play_first_group(&mut begun);
    }
    let harness = &mut tour.open(PuzzleRoute::Calendar(None), begun.app.profile().clone());
    tour.see("calendar", harness);
    harness.press("share-board");
    tour.see("share", harness);
    tour.see_with_notice("share", harness);
    harness.press("back");
    harness.press(("day", 9));
    tour.see("calendar-past-day", harness);
    for _ in 0..6 {
        harness.press("earlier-month");
    }
    tour.see("calendar-earlier", harness);

    harness.press("statistics");
    tour.see("statistics", harness);
    crate::daily_results::tour(tour);

    for (scene, palette) in [("handheld", Palette::Handheld), ("high-contrast", Palette::HighContrast)] {
        let mut profile = regular_player();
        profile.settings.palette = palette;
        let harness = &mut tour.open(PuzzleRoute::Calendar(None), profile);
        tour.see(&format!("calendar-{scene}"), harness);
        harness.press("share-board");
        tour.see(&format!("share-{scene}"), harness);
    }
}

fn playing(harness: &Harness) -> (Date, Daily) {
    let Origin::Daily { date, kind, .. } = harness.puzzle().origin else { panic!("this is no daily") };
    assert_eq!(harness.puzzle().history.line().start(), Deal::daily(date, kind, date).game.start());
    (date, kind)
}

#[test]
fn enter_plays_todays_board_and_the_mini_is_beside_it() {
    let mut harness = calendar(Profile::default());
    harness.key(Key::Enter);
    assert_eq!(playing(&harness), (TODAY, Daily::Board));
    let mut harness = calendar(Profile::default());
    harness.press("daily-mini");
    assert_eq!(playing(&harness), (TODAY, Daily::Mini));
    let mut harness = calendar(Profile::default());
    harness.key(Key::Escape);
    assert_eq!(harness.app.depth(), 0);
}

#[test]
fn past_days_can_be_played_and_future_days_cannot() {
    let mut harness = calendar(Profile::default());
    assert!(harness.node(("day", 14)).is_live() && harness.find(("day", 15)).is_none());
    assert!(!harness.node("later-month").is_live());
    harness.press("earlier-month");
    assert_eq!(text(&harness, "calendar-month").unwrap(), "February 2026");
    assert!(harness.find(("day", 29)).is_none());
    harness.press(("day", 28));
    assert_eq!(text(&harness, "calendar-date").unwrap(), "February 28, 2026");
    harness.press("daily-mini");
    assert_eq!(playing(&harness), (Date::constant(2026, 2, 28), Daily::Mini));
}

#[test]
fn each_day_stands_under_its_weekday_and_clear_of_the_buttons() {
    let mut harness = calendar(Profile::default());
    let mut month = TODAY.first_of_month();
    for _ in 0..14 {
        harness.press("earlier-month");
        month = month.yesterday().unwrap().first_of_month();
        for day in [month, month.last_of_month()] {
            let cell = harness.node(("day", day.day() as usize)).rect;
            let weekday = harness.node(("calendar-weekday", day.weekday().to_monday_zero_offset() as usize));
            assert!(cell.x == weekday.rect.x && !cell.overlaps(harness.node("calendar-today").rect), "{day}");
        }
    }
    harness.press("calendar-today");
    assert_eq!(text(&harness, "calendar-month").unwrap(), "March 2026");
}

#[test]
fn the_arrow_keys_walk_the_days() {
    let mut harness = calendar(Profile::default());
    while harness.app.focused().is_none_or(|node| node.id != ("day", 12).into()) {
        harness.key(Key::Tab);
    }
    for key in [Key::Up, Key::Left, Key::Enter, Key::Char('1')] {
        harness.key(key);
    }
    assert_eq!(playing(&harness), (march(4), Daily::Board));
}

#[test]
fn leaving_a_daily_shows_its_day_and_its_progress() {
    let mut harness = Harness::new(PuzzleRoute::Daily(Date::constant(2025, 12, 31), Daily::Mini, None));
    play_first_group(&mut harness);
    harness.send(Input::Back);
    assert_eq!(text(&harness, "calendar-month").unwrap(), "December 2025");
    assert_eq!(harness.node(("calendar-mini", 1)).text, "In progress: 1 move");
    harness.press("daily-mini");
    assert_eq!(harness.puzzle().history.moves_made(), 1);
}

#[test]
fn a_helped_result_is_marked_and_never_hides_an_unaided_one() {
    let mut profile = Profile::default();
    add_result(&mut profile, TODAY, Daily::Board, 2000, Some(Medal::Gold), true);
    let status = |harness: &Harness| harness.node(("calendar-board", 1)).text;
    let helped = calendar(profile.clone());
    assert_eq!(status(&helped), "Gold, 2000 points, with help");
    assert!(helped.find("calendar-helped").is_some());

    add_result(&mut profile, TODAY, Daily::Board, 210, Some(Medal::Bronze), false);
    let unaided = calendar(profile);
    assert_eq!(status(&unaided), "Bronze, 210 points. Gold, 2000 points, with help");
}

#[test]
fn days_from_earlier_releases_keep_their_check_and_their_streak() {
    let mut profile = Profile::default();
    profile.extend(finished_on(march(12)).changes());
    add_result(&mut profile, march(13), Daily::Mini, 40, None, false);
    let harness = calendar(profile);
    assert_eq!(text(&harness, "streak").unwrap(), "2-day streak");
    assert_eq!(harness.node(("day", 12)).text, "March 12, 2026. Big board: Finished. Mini: Not finished.");
    assert_eq!(harness.node(("day", 13)).text, "March 13, 2026. Big board: Not finished. Mini: 40 points.");
}

#[test]
fn midnight_moves_today_on_and_leaves_a_chosen_day_alone() {
    let mut harness = Harness::on(PuzzleRoute::Calendar(None), Profile::default(), march(31));
    harness.send(Input::Today(Date::constant(2026, 4, 1)));
    assert_eq!(text(&harness, "calendar-date").unwrap(), "Today, April 1");
    harness.press("earlier-month");
    harness.press(("day", 5));
    harness.send(Input::Today(Date::constant(2026, 4, 2)));
    assert_eq!(text(&harness, "calendar-date").unwrap(), "March 5, 2026");
    // A clock can also be put back.
    harness.send(Input::Today(march(3)));
    harness.key(Key::Enter);
    assert_eq!(playing(&harness), (march(3), Daily::Board));
}

#[test]
fn a_finished_day_is_shared_as_a_few_lines_and_a_code() {
    assert!(calendar(Profile::default()).find("share-board").is_none());
    let mut harness = calendar(regular_player());
    harness.press(("day", 9));
    harness.press("share-mini");
    harness.effects.clear();
    harness.key(Key::Enter);
    let Effect::Share(sent) = harness.effects[0].clone() else { panic!("{:?}", harness.effects) };
    let (message, code) = sent.rsplit_once('\n').unwrap();
    let lines = [
        "Pairfall Mini #9565, 2026-03-09",
        "🥈 Silver, 1096 points",
        "Biggest group 23, with help",
        "🟩🟩🟩🥉🟩🟩🟩🥈🟩🟩🟩🥇",
    ];
    assert_eq!((message, code.len()), (&*lines.join("\n"), "PF-XXXXX-XXXXX-XXXXX".len()));

    let mut friend = Harness::new(Route::Home);
    friend.send(Input::pasted(&format!("{message}\n{code}")));
    assert_eq!(playing(&friend), (march(9), Daily::Mini));
}
