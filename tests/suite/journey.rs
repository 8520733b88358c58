//! Playing levels and retries, the hint's two steps, and the medal bar.

use crate::support::*;
use crate::tour::Tour;
use pairfall::coach::plan::Plan;
use pairfall::engine::{Input, Route, Surroundings};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, Depth, PuzzleRoute, Rival};
use pairfall::harness::Harness;
use pairfall::journey::{LEVELS, Level, SMALL_LEVELS};
use pairfall::medals::Medal;
use pairfall::profile::{Bests, Profile};
use pairfall::rules::{Daily, Dice, Goal};
use pairfall::{Board, Cell, Game, Scoring};
use proptest::prelude::*;

fn play(harness: &mut Harness, line: &[Cell]) {
    for &cell in line {
        if !harness.puzzle().is_over() {
            harness.click_cell(cell);
        }
        harness.wait(600);
    }
    harness.wait(2000);
}

fn best_line(number: usize) -> Vec<Cell> {
    let level = Level::get(number).unwrap();
    level.best_line(&level.board)
}

fn play_hastily(harness: &mut Harness) {
    while let Some(group) = harness.puzzle().history.board().groups().into_iter().max_by_key(Vec::len)
        && !harness.puzzle().is_over()
    {
        play(harness, &group[..1]);
    }
}

fn stars(harness: &Harness, number: usize) -> Bests<u8> {
    harness.app.profile().records.progress.level(number)
}

/// The scenes of this area, for the layout test and the golden images.
pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(PuzzleRoute::Level(1), Profile::default());
    tour.see("level-first", harness);
    for number in 1..=3 {
        play(harness, &best_line(number));
        harness.send(Input::Pointer(None));
        tour.see(&format!("level-won-{number}"), harness);
        harness.press("next-level");
        harness.solve();
    }
    play_hastily(harness);
    tour.see("level-lost", harness);
    harness.type_text("t");
    harness.press("more-actions");
    harness.press("help");
    tour.see("level-help", harness);
    for number in [11, 12, 21, 31, 41, 51] {
        let harness = &mut tour.open(PuzzleRoute::Level(number), Profile::default());
        tour.see(&format!("level-{number}"), harness);
        harness.press("hint");
        harness.solve();
        harness.send(Input::Pointer(None));
        tour.see(&format!("level-{number}-idea"), harness);
    }
    for number in [61, 71, 81, 85, 91] {
        tour.see(&format!("level-{number}"), &mut tour.open(PuzzleRoute::Level(number), Profile::default()));
    }
    let harness = &mut tour.open(PuzzleRoute::Level(SMALL_LEVELS), Profile::default());
    finish_by_hints(harness);
    tour.see("level-helped", harness);

    let harness = &mut tour.open(Route::from(retry()), Profile::default());
    tour.see("retry", harness);
    play(harness, &[Cell::new(2, 0), Cell::new(0, 0)]);
    tour.see("retry-won", harness);

    let rival = Some(Rival { score: 412, was_helped: true });
    let mini = Deal { rival, ..Deal::daily(Harness::TODAY, Daily::Mini, Harness::TODAY) };
    let harness = &mut tour.open(Route::from(mini), Profile::default());
    tour.see("mini-rival", harness);
    play_hint(harness);
    harness.wait(600);
    play_hastily(harness);
    tour.see("mini-result", harness);
}

fn retry() -> Deal {
    Deal::retry(board("11221"), Scoring::Standard, Goal::Clear, vec![Cell::new(2, 0), Cell::new(0, 0)])
}

#[test]
fn a_newcomer_pops_tiles_with_the_second_press_and_meets_big_groups_in_level_three() {
    let mut harness = Harness::new(Route::Home);
    harness.press("start-here");
    harness.solve();
    harness.click_cell(harness.puzzle().hint().expect("the first move is pointed out"));
    assert_eq!(harness.puzzle().history.moves_made(), 1);
    for number in 1..=3 {
        play_hastily(&mut harness);
        assert!(stars(&harness, number).unaided >= Some(1), "the guide is no help that counts");
        assert_eq!(harness.find("sample-group").is_some(), number == 3);
        harness.press("next-level");
        harness.solve();
    }
    assert_eq!(harness.puzzle().level().unwrap().number, 4);
}

#[test]
fn hints_win_every_level_with_three_stars_that_are_labelled() {
    for number in 1..=LEVELS {
        let mut harness = Harness::new(PuzzleRoute::Level(number));
        harness.effort = 100;
        finish_by_hints(&mut harness);
        let is_guided = number <= 3;
        assert_eq!(stars(&harness, number).worth_showing().next(), Some((&3, !is_guided)), "level {number}");
        assert_eq!(harness.find("with-help").is_none(), is_guided);
        assert!(harness.app.profile().records.tables.is_empty(), "a level is not ranked among puzzles");
    }
}

#[test]
fn a_helped_result_and_a_worse_one_leave_the_unaided_stars_alone() {
    let mut harness = Harness::new(PuzzleRoute::Level(7));
    play(&mut harness, &best_line(7));
    harness.press("try-again");
    play_hastily(&mut harness);
    assert_eq!(text(&harness, "next-level").unwrap(), "Skip it");
    harness.press("try-again");
    finish_by_hints(&mut harness);
    harness.flush();
    assert_eq!(harness.store.load().records.progress.level(7), Bests { unaided: Some(3), helped: Some(3) });
}

#[test]
fn a_level_ends_as_soon_as_its_third_star_is_certain_and_stays_ended() {
    let mut harness = Harness::new(PuzzleRoute::Level(4));
    play(&mut harness, &best_line(4));
    assert!(!harness.puzzle().history.board().is_over() && stars(&harness, 4).unaided == Some(3));
    assert!(
        harness.find("next-level").is_some()
            && harness.app.profile().shelf(puzzle::MODE).games().next().is_none()
    );
    let start = pairfall::app::Start { changes: Vec::new(), routes: harness.app.routes() };
    assert!(Harness::on(start, harness.app.profile().clone(), Harness::TODAY).find("next-level").is_some());
    harness.type_text("u");
    assert!(harness.find("next-level").is_none() && !harness.puzzle().is_over());
}

#[test]
fn a_level_waits_where_it_was_left_and_displaces_no_puzzle() {
    let mut harness = Harness::new(Deal::clearable(size(6, 6, 3), 1));
    play_first_group(&mut harness);
    let puzzle = harness.app.profile().saved(puzzle::MODE).cloned();
    for number in 41..=LEVELS {
        let surroundings = Surroundings { seed: number as u64, ..Harness::surroundings(Harness::TODAY) };
        harness = Harness::launch(
            PuzzleRoute::Level(number),
            harness.app.profile().clone(),
            harness.store,
            surroundings,
        );
        play_first_group(&mut harness);
    }
    assert_eq!(harness.app.profile().saved(puzzle::MODE), puzzle.as_ref());
    harness.flush();
    let harness = Harness::with_store(PuzzleRoute::Level(LEVELS), harness.store, Harness::TODAY);
    assert_eq!(harness.puzzle().history.moves_made(), 1);
}

/// The most stars that any way on from `game` earns.
fn most_stars(goals: &[Goal], game: &Game) -> u8 {
    let after = |group: &Vec<Cell>| {
        let mut next = game.clone();
        next.play(group[0]).unwrap();
        most_stars(goals, &next)
    };
    game.board().groups().iter().map(after).max().unwrap_or_else(|| Goal::stars(goals, game))
}

#[test]
fn a_level_is_called_lost_only_when_it_is() {
    let (mut dice, mut warnings, mut verdicts) = (Dice::new(1), 0, 0);
    for number in 4..=SMALL_LEVELS {
        let mut harness = Harness::new(PuzzleRoute::Level(number));
        while let Some(cell) = dice.pick(&harness.puzzle().history.board().groups().concat()) {
            play(&mut harness, &[cell]);
            let game = harness.puzzle().history.present().clone();
            if harness.puzzle().is_over() {
                break;
            } else if game.board().tiles_left() > 18 {
                continue;
            }
            let is_lost = most_stars(harness.puzzle().goals(), &game) == 0;
            let is_warned = text(&harness, "remark").unwrap().ends_with("Undo!");
            assert!(is_lost || !is_warned, "level {number}");
            harness.press("hint");
            harness.solve();
            assert_eq!(text(&harness, "remark").unwrap().starts_with("No star"), is_lost, "level {number}");
            (warnings, verdicts) = (warnings + usize::from(is_warned), verdicts + usize::from(is_lost));
        }
    }
    assert!(warnings >= 10 && verdicts > warnings, "{warnings} {verdicts}");
}

#[test]
fn a_retry_keeps_its_goal_and_the_better_move_through_a_restart() {
    let mut first = Harness::new(retry());
    first.flush();
    let saved = first.store.load().shelf(puzzle::MODE).games().next().unwrap().clone();
    let mut harness = Harness::with_store(&saved, first.store, Harness::TODAY);
    assert_eq!(harness.puzzle().better_move(), Some(Cell::new(2, 0)));
    assert_eq!(text(&harness, "remark").unwrap(), "Clear the board. The better move is outlined.");
    play(&mut harness, &[Cell::new(2, 0), Cell::new(0, 0)]);
    assert!(harness.puzzle().is_won() && harness.app.profile().records.tables.is_empty());
}

#[test]
fn a_hint_gives_its_idea_first_and_following_it_makes_that_group() {
    let mut harness = Harness::new(Deal::clearable(size(10, 15, 4), 5));
    harness.settle();
    harness.press("hint");
    harness.solve();
    let Some((hint, Depth::Idea)) = harness.puzzle().shown_hint() else { panic!("no idea is shown") };
    let Plan::Save { main, .. } = hint.plan.clone() else { panic!("{:?}", hint.plan) };
    assert!(harness.puzzle().hint().is_none() && harness.puzzle().planned_tiles().ends_with(&main.tiles));
    assert!(text(&harness, "remark").unwrap().contains(&main.tiles.len().to_string()));
    harness.press("hint");
    assert!(harness.puzzle().hint().is_some());
    finish_by_hints(&mut harness);
    assert_eq!(harness.puzzle().history.present().biggest_group(), main.tiles.len());
}

#[test]
fn a_medal_is_kept_even_if_the_game_ends_before_the_marks_are_known() {
    let deal = Deal::daily(Harness::TODAY, Daily::Mini, Harness::TODAY);
    let (marks, line) = pairfall::medals::Marks::with_line(deal.game.start(), Scoring::Standard);
    let mut harness = Harness::new(deal);
    play(&mut harness, &line);
    harness.solve();
    let progress = &harness.app.profile().records.progress;
    assert_eq!(progress.day(Harness::TODAY, Daily::Mini).unaided.unwrap().medal, Some(Medal::Gold));
    assert_eq!(
        (harness.puzzle().for_medals().unwrap().marks, progress.totals(puzzle::MODE).played),
        (Some(marks), 1)
    );
}

#[test]
fn joining_a_saved_color_fills_the_bar_before_any_point_is_won() {
    let mut harness = puzzle("1121134/1121143");
    let bar = |harness: &Harness| {
        let (rect, frame) = (harness.node("medal-bar").rect, harness.frame());
        rect.points().filter(|&point| frame.get(point) == pairfall::gfx::Rgba::hex(0x4fcf9a)).count()
    };
    let before = (harness.puzzle().standing, bar(&harness));
    play(&mut harness, &[Cell::new(2, 0)]);
    assert_eq!((harness.puzzle().history.present().score(), before.0, harness.puzzle().standing), (0, 8, 36));
    assert!(bar(&harness) > before.1);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The tiles of a plan are followed through the line by the moves that the rules report.
    #[test]
    fn the_tiles_of_a_plan_go_in_one_move(rows in 2..9usize, cols in 2..9usize, colors in 2..5usize, seed: u64) {
        let (start, mut dice) = (Board::deal(size(rows, cols, colors), seed), Dice::new(seed));
        let mut game = Game::new(start.clone(), Scoring::Plain);
        while let Some(cell) = dice.pick(&game.board().groups().concat()) {
            game.play(cell).unwrap();
        }
        let saved = match Plan::of(&start, game.moves()) {
            Some(Plan::Save { main, second }) => second.into_iter().chain([main]).collect(),
            Some(Plan::CashIn(group)) => {
                prop_assert!(group.tiles.len() == game.biggest_group() && group.tiles.contains(&game.moves()[0]));
                vec![group]
            }
            Some(Plan::StartWith(group)) => {
                prop_assert!(group.tiles.contains(&game.moves()[0]) && start.get(game.moves()[0]) == Some(group.color));
                Vec::new()
            }
            None => Vec::new(),
        };
        for group in saved {
            prop_assert!(group.tiles.iter().all(|&tile| start.get(tile) == Some(group.color)));
            let (mut board, mut places) = (start.clone(), group.tiles);
            let mut outcomes = game.moves().iter().map(|&cell| board.play(cell).unwrap());
            let mut removed = loop {
                let outcome = outcomes.next().unwrap();
                if places.iter().any(|place| outcome.removed.contains(place)) {
                    break outcome.removed;
                }
                for place in &mut places {
                    *place = outcome.moved.iter().find(|(from, _)| from == place).map_or(*place, |&(_, to)| to);
                }
            };
            removed.sort();
            places.sort();
            prop_assert_eq!(removed, places);
        }
    }
}
