//! The packed board and the instruction sets, against the plain rules.

mod proofs;
mod strength;

use super::evaluator::{Evaluator, USEFUL_SLOTS};
use super::group::Group;
use super::moves::Moves;
use super::*;
use crate::rules::Size;
use fearless_simd::dispatch;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;

const SCORINGS: [Scoring; 4] = Scoring::ALL;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn boards(rows: usize, cols: usize, colors: usize) -> impl Strategy<Value = Board> {
    (1..=rows, 1..=cols, 1..=colors, any::<u64>())
        .prop_map(|(rows, cols, colors, seed)| Board::deal(Size::preset(rows, cols, colors), seed))
}

/// Every list of one to `longest` of `items`.
fn lists<T: Clone>(items: &[T], longest: usize) -> Vec<Vec<T>> {
    let (mut all, mut lists) = (Vec::new(), vec![Vec::new()]);
    for _ in 0..longest {
        let longer = |list: &Vec<T>, item: &T| [list, std::slice::from_ref(item)].concat();
        lists = lists.iter().flat_map(|list| items.iter().map(move |item| longer(list, item))).collect();
        all.extend_from_slice(&lists);
    }
    all
}

/// Every instruction set that this processor has, the portable one first.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_avx2().map(Level::Avx2));
    levels
}

/// Plays random moves on both boards. The list of moves is only ever updated, as in a search.
fn plays_like_the_plain_board<C: Column>(mut board: Board, seed: u64) -> Result<(), TestCaseError> {
    let (mut dice, mut moves, mut group) = (Dice::new(seed), Moves::default(), Group::default());
    let mut position = Position::<C>::new(&board);
    let mut names = HashMap::new();
    moves.find_all(&position);
    for _ in 0..60 {
        prop_assert_eq!((position.width(), position.tiles()), (board.columns().len(), board.tiles_left()));
        prop_assert_eq!(position.hash, position.hash_of(0, position.width()));
        for ([_, column, _], stack) in position.neighborhoods().zip(board.columns()) {
            prop_assert_eq!(column.filled(), (1 << stack.len()) - 1);
            for (row, &color) in (0..).zip(stack) {
                prop_assert_eq!(*names.entry(column.color_at(row)).or_insert(color), color);
            }
        }
        let mut fresh = Moves::default();
        fresh.find_all(&position);
        let found: Vec<_> =
            fresh.list.iter().map(|choice| (choice.cell.into(), choice.tiles.into())).collect();
        let expected: Vec<(Cell, usize)> =
            board.groups().iter().map(|group| (group[0], group.len())).collect();
        prop_assert_eq!(found, expected);
        moves.list.sort_by_key(|choice| choice.cell);
        prop_assert_eq!(&moves.list, &fresh.list);

        let Some(choice) = dice.pick(&moves.list) else { break };
        let width = position.width();
        position.play(choice.cell, &mut group);
        moves.follow(&position, &group, position.width() < width);
        board.play(choice.cell.into()).unwrap();
    }
    Ok(())
}

fn value<C: Column>(board: &Board, level: Level) -> evaluator::Value {
    let (position, mut evaluator) = (Position::<C>::new(board), Evaluator::new(None, USEFUL_SLOTS));
    evaluator.start_game(&position, Scoring::Standard);
    dispatch!(level, simd => evaluator.value(simd, &position))
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn tall_columns_play_like_the_plain_board(board in boards(50, 80, 12), seed: u64) {
        plays_like_the_plain_board::<Tall>(board, seed)?;
    }

    #[test]
    fn short_columns_play_like_the_plain_board(board in boards(Short::ROWS, 20, 12), seed: u64) {
        plays_like_the_plain_board::<Short>(board, seed)?;
    }

    #[test]
    fn short_and_tall_columns_are_judged_alike(board in boards(Short::ROWS, 20, 12)) {
        prop_assert_eq!(value::<Short>(&board, Level::new()), value::<Tall>(&board, Level::new()));
    }

    #[test]
    fn every_instruction_set_gives_the_same_bits(board in boards(40, 25, 12)) {
        let values: Vec<_> = levels().into_iter().map(|level| value::<Tall>(&board, level)).collect();
        prop_assert!(values.iter().all(|value| *value == values[0]), "{:?}", values);
    }

    #[test]
    fn answers_are_legal_and_the_same_on_any_machine(board in boards(24, 30, 12), scoring in 0..SCORINGS.len()) {
        let solver = Solver::new().scoring(SCORINGS[scoring]).budget(Budget::Effort(2000));
        let solution = solver.solve(&board);
        let game = Game::replay(board.clone(), SCORINGS[scoring], &solution.moves).unwrap();
        prop_assert!(game.board().is_over());
        prop_assert_eq!((game.score(), game.board().is_cleared()), (solution.score, solution.cleared));
        for (threads, level) in (1..).zip(levels()) {
            prop_assert_eq!(&Solver { level, threads, ..solver.clone() }.solve(&board), &solution);
        }
    }
}

#[test]
fn an_effort_that_keeps_several_threads_busy_has_one_answer() {
    let budget = Budget::Effort(1_000_000);
    assert!(workers::at_once(budget, 1) >= 3);
    let board = Board::deal(Size::preset(15, 15, 5), 1);
    let [one, two, many] =
        [1, 2, 7].map(|threads| Solver::new().budget(budget).threads(threads).solve(&board));
    assert_eq!([&one, &one], [&two, &many]);
}

/// These are the stacks and places whose keys and factors could come from the same seeds.
#[test]
fn stacks_that_trade_places_change_the_hash() {
    const PLACES: [usize; 5] = [1, 5, 13, 29, 61];
    let mut seen = HashMap::new();
    for heights in lists(&[2, 3, 4, 5, 6], PLACES.len()) {
        let mut columns = vec![vec![0, 1]; 62];
        for (col, &height) in PLACES.into_iter().zip(&heights) {
            columns[col] = vec![0; height];
        }
        let position = Position::<Short>::new(&Board::from_columns(Size::preset(6, 62, 2), columns));
        assert_eq!(seen.insert(position.hash, heights.clone()), None, "{heights:?}");
    }
}

#[test]
fn improvements_are_reported_and_cancelling_returns_the_last() {
    let board = Board::deal(Size::preset(15, 15, 5), 1);
    let (cancel, mut scores) = (Cancel::default(), Vec::new());
    let solver = Solver::new().budget(Budget::Time(Duration::from_secs(3600))).cancel_with(cancel.clone());
    let solution = solver.solve_reporting(&board, |better| {
        scores.push(better.score);
        if scores.len() == 2 {
            cancel.cancel();
        }
    });
    assert!(scores.is_sorted_by(|worse, better| worse < better));
    assert_eq!(scores.last(), Some(&solution.score));
    assert_eq!(Game::replay(board, Scoring::Standard, &solution.moves).unwrap().score(), solution.score);
}
