//! Rush: its proofs, its clock, its rating, and the boards that come back.

use crate::support::{go_home, press_all, puzzle, text};
use crate::tour::Tour;
use pairfall::engine::{Input, Key, Route};
use pairfall::games::rush::endgame::{self, Search, TOP_LEVEL};
use pairfall::games::rush::{Origin, Practice, Rush, RushScreen, StudyScreen};
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::Dice;
use pairfall::screens::ReplayScreen;
use pairfall::{Board, Cell, Scoring, Solver};

fn state(harness: &Harness) -> &Rush {
    harness.app.screen::<RushScreen>().unwrap().state()
}

fn present(harness: &Harness) -> Board {
    state(harness).attempt().game.board().clone()
}

/// It takes no time on the clock.
fn solve(harness: &mut Harness) {
    while let Some(cell) = { Search::default().working_moves(&present(harness)).next() } {
        choose(harness, cell);
    }
    harness.wait(450);
}

fn choose(harness: &mut Harness, Cell { col, row }: Cell) {
    harness.send(Input::Cell { col, row: present(harness).size().rows() - 1 - row, is_pressed: true });
}

fn miss(harness: &mut Harness) {
    let board = present(harness);
    let working: Vec<Cell> = Search::default().working_moves(&board).collect();
    choose(
        harness,
        board.groups().iter().map(|group| group[0]).find(|cell| !working.contains(cell)).unwrap(),
    );
    harness.wait(900);
}

fn open(profile: Profile, days_later: i64) -> Harness {
    let mut harness =
        Harness::on(Route::Arcade, profile, Harness::TODAY + jiff::Span::new().days(days_later));
    harness.press("rush");
    harness
}

pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(Route::Arcade, Profile::default());
    harness.press("rush");
    tour.see("rush-first", harness);
    (0..10).for_each(|_| solve(harness));
    harness.wait(2000);
    harness.send(Input::Pointer(None));
    tour.see("rush", harness);
    (0..2).for_each(|_| miss(harness));
    harness.wait(2000);
    harness.press("pause");
    tour.see("rush-pause", harness);
    harness.press("resume");
    harness.wait(240_000);
    harness.send(Input::Pointer(None));
    harness.wait(1000);
    tour.see("rush-result", harness);
    harness.press("study");
    harness.send(Input::Pointer(None));
    tour.see("rush-study", harness);
    go_home(harness);
    harness.press("records");
    tour.see("records-rush", harness);
    harness.press(("watch", 0));
    harness.wait(30_000);
    tour.see("replay-rush", harness);
}

#[test]
fn a_finished_rush_is_replayed_with_what_became_of_each_board() {
    let mut harness = open(Profile::default(), 0);
    solve(&mut harness);
    miss(&mut harness);
    harness.wait(240_000);
    let attempts = state(&harness).attempts.clone();
    go_home(&mut harness);
    harness.press("records");
    harness.press(("watch", 0));
    for (attempt, verdict) in attempts.iter().zip(["Cleared", "cannot be cleared", "Time is up"]) {
        attempt.game.moves().iter().for_each(|_| harness.key(Key::Right));
        assert_eq!(*harness.app.screen::<ReplayScreen>().unwrap().shown(), attempt.game);
        assert!(harness.node("remark").text.contains(verdict) && harness.find("points").is_none());
        harness.key(Key::Right);
    }
    assert_eq!(attempts.len(), 3);
}

#[test]
fn the_solver_agrees_that_few_first_moves_work_at_every_level() {
    let mut dice = Dice::new(1);
    for level in (0..=TOP_LEVEL).cycle().take(30) {
        let board = endgame::deal(level, &mut dice);
        let works = |group: &&Vec<Cell>| {
            let mut after = board.clone();
            after.play(group[0]).unwrap();
            // With the bonus, no line that leaves tiles scores as much as one that clears.
            let best = Solver::new().scoring(Scoring::Bonus).threads(1).solve(&after);
            assert!(best.proven);
            best.cleared
        };
        let (groups, mut search) = (board.groups(), Search::default());
        let working: Vec<Cell> = groups.iter().filter(works).map(|group| group[0]).collect();
        assert!((1..=groups.len() / 3).contains(&working.len()), "{board}");
        assert!(search.working_moves(&board).eq(working), "{board}");
    }
}

#[test]
fn the_clock_starts_with_a_move_and_streaks_add_what_misses_take() {
    let mut harness = open(Profile::default(), 0);
    harness.wait(60_000);
    let mut left = Vec::new();
    for is_right in [true, true, true, true, true, true, false, true, true, true] {
        if is_right {
            solve(&mut harness)
        } else {
            miss(&mut harness)
        }
        left.push(state(&harness).time_left.as_secs());
    }
    assert_eq!(left, [180, 180, 185, 185, 185, 192, 182, 182, 182, 187]);
    assert_eq!(state(&harness).attempt().origin, Origin::Level(4));
    harness.wait(186_999);
    assert!(harness.find("play-again").is_none());
    harness.wait(1);
    let again = harness.node("play-again").rect.center();
    harness.click(again);
    assert_eq!(
        text(&harness, "final-score").unwrap(),
        "9 cleared",
        "a press that was under way does nothing"
    );
}

#[test]
fn leaving_stops_the_clock_and_hides_the_board_also_through_a_restart() {
    let mut harness = open(Profile::default(), 0);
    solve(&mut harness);
    harness.wait(2500);
    harness.send(Input::Minimized);
    harness.wait(60_000);
    harness.flush();
    let mut again = Harness::on(Route::Home, harness.store.load(), Harness::TODAY);
    again.press("continue");
    again.wait(60_000);
    assert!(again.find("clock-is-stopped").is_some() && state(&again) == state(&harness));
    assert_eq!(state(&again).time_left.as_millis(), 177_500);
}

fn rating_after(right: usize, wrong: usize) -> (i32, Profile) {
    let mut harness = open(Profile::default(), 0);
    (0..right).for_each(|_| solve(&mut harness));
    (0..wrong).for_each(|_| miss(&mut harness));
    harness.wait(600_000);
    assert!(text(&harness, "rating").unwrap().contains("on this device"));
    (Practice::of(&harness.app.profile().settings.choices).rating, harness.app.profile().clone())
}

#[test]
fn the_rating_follows_the_results_and_sets_where_the_next_rush_starts() {
    let [(low, weak), (high, strong)] = [rating_after(1, 4), rating_after(30, 0)];
    assert!(low < 800 && high > 1100, "{low} {high}");
    assert_eq!(state(&open(weak, 0)).attempt().origin, Origin::Level(0));
    assert!(matches!(state(&open(strong, 0)).attempt().origin, Origin::Level(1..)));
}

/// The third board of a rush, which is then solved.
fn third_board(profile: &Profile, days_later: i64) -> (Origin, Board, Profile) {
    let mut harness = open(profile.clone(), days_later);
    (0..2).for_each(|_| solve(&mut harness));
    let (origin, board) = (state(&harness).attempt().origin, present(&harness));
    solve(&mut harness);
    harness.wait(600_000);
    (origin, board, harness.app.profile().clone())
}

#[test]
fn a_miss_is_studied_and_comes_back_on_a_later_day_until_it_is_solved() {
    let mut harness = open(Profile::default(), 0);
    let missed = present(&harness);
    miss(&mut harness);
    harness.wait(600_000);
    press_all(&mut harness, "study");
    while !harness.app.screen::<StudyScreen>().unwrap().game().board().is_cleared() {
        harness.type_text("h");
        harness.key(Key::Enter);
    }
    let profile = harness.app.profile();
    assert_eq!(third_board(profile, 0).0, Origin::Level(1));
    let (origin, board, later) = third_board(profile, 1);
    assert_eq!((origin, board), (Origin::EarlierMiss, missed));
    assert_eq!(third_board(&later, 2).0, Origin::Level(1));
}

#[test]
fn a_lost_game_comes_back_from_where_it_went_wrong() {
    let mut harness = puzzle(&format!("{}33122111", "4".repeat(30)));
    for col in [0, 5, 0, 1] {
        harness.wait(2000);
        harness.click_cell(Cell::new(col, 0));
    }
    assert_eq!(harness.puzzle().history.board().tiles_left(), 1);
    let (origin, exercise, _) = third_board(harness.app.profile(), 1);
    assert_eq!((origin, exercise.to_string()), (Origin::LostGame, "33122111\n".into()));
    assert_eq!(third_board(harness.app.profile(), 0).0, Origin::Level(1));
}
