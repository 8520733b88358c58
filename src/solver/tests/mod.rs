//! The packed board and the instruction sets, against the plain rules.

mod proofs;
mod strength;

use super::evaluator::{Evaluator, USEFUL_BYTES};
use super::moves::Moves;
use super::quantized::Quantized;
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

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_packed_board_plays_like_the_plain_one(mut board in boards(50, 80, 12), seed: u64) {
        let (mut dice, mut moves) = (Dice::new(seed), Moves::default());
        let mut position = Position::new(&board);
        let mut names = HashMap::new();
        for _ in 0..60 {
            prop_assert_eq!(position.width(), board.columns().len());
            for ([_, column, _], stack) in position.neighborhoods().zip(board.columns()) {
                prop_assert_eq!(column.filled(), (1 << stack.len()) - 1);
                for (row, &color) in (0..).zip(stack) {
                    prop_assert_eq!(*names.entry(column.color_at(row)).or_insert(color), color);
                }
            }
            moves.find_all(&position);
            let found: Vec<_> = moves.groups.iter().map(|group| (Cell::from(group.cell), group.tiles)).collect();
            let expected: Vec<_> = board.groups().iter().map(|group| (group[0], group.len())).collect();
            prop_assert_eq!(found, expected);

            let Some(group) = dice.pick(&moves.groups) else { break };
            let (mut child, mut packed) = (Position::default(), Vec::new());
            child.set_child(&position, &moves, &group);
            let hash = position.hash_change(&moves, &group).map(|change| position.hash().wrapping_add(change));
            prop_assert_eq!(hash, (child.width() == position.width()).then(|| child.hash()));
            prop_assert_eq!(group.family_after(position.family()), child.family());
            child.pack(&mut packed);
            position.unpack(&packed);
            prop_assert_eq!((&position, packed.len()), (&child, child.packed_len()));
            board.play(group.cell.into()).unwrap();
        }
    }

    #[test]
    fn every_instruction_set_gives_the_same_bits(board in boards(50, 80, 12)) {
        let position = Position::new(&board);
        let value = |level| {
            let mut evaluator = Evaluator::new(Quantized::trained(), USEFUL_BYTES);
            evaluator.start_game(&position, Scoring::Standard, None);
            dispatch!(level, simd => evaluator.value(simd, &position))
        };
        let values: Vec<_> = levels().into_iter().map(value).collect();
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
        let position = Position::new(&Board::from_columns(Size::preset(6, 62, 2), columns));
        assert_eq!(seen.insert(position.hash(), heights.clone()), None, "{heights:?}");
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
