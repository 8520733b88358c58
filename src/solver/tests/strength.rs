//! How well the search plays at a fixed effort, which is the same on every machine.

use crate::rules::{Board, Cell, Game, Scoring, Size};
use crate::solver::{Budget, Solver};

fn signature(moves: impl IntoIterator<Item = Cell>) -> u32 {
    moves
        .into_iter()
        .fold(0, |sum, cell| sum.wrapping_mul(31).wrapping_add((cell.col * 64 + cell.row) as u32))
}

/// Any change to the search or the weights moves this number, and with it the targets that players
/// see. A change that is meant to do so sets it anew; a refactoring must not.
#[test]
fn the_search_has_its_signature() {
    let mut moves = Vec::new();
    for size in
        [Size::preset(10, 15, 4), Size::preset(15, 15, 5), Size::preset(20, 30, 8), Size::preset(30, 40, 4)]
    {
        for scoring in [Scoring::Classic, Scoring::Standard, Scoring::Plain] {
            let solver = Solver::new().scoring(scoring).budget(Budget::Effort(50_000));
            moves.extend(solver.solve(&Board::deal(size, 1)).moves);
        }
    }
    assert_eq!(signature(moves), 2_449_829_286);
}

/// Only a search this long has any daring.
#[test]
fn a_long_search_has_its_signature_with_any_number_of_threads() {
    for threads in [1, 3] {
        let solver = Solver::new().threads(threads).budget(Budget::Effort(6_000_000));
        let solution = solver.solve(&Board::deal(Size::preset(12, 12, 5), 1));
        assert_eq!(signature(solution.moves), 1_317_383_911, "{threads} threads");
    }
}

/// This has to hold when the signature is set anew. The mean is 2,901, and other luck moves it by
/// about 40.
#[test]
fn the_search_plays_at_full_strength() {
    const BOARDS: u64 = 80;
    let solver = Solver::new().budget(Budget::Effort(100_000));
    let scores = (0..BOARDS).map(|seed| solver.solve(&Board::deal(Size::preset(15, 15, 5), seed)).score);
    let mean = scores.sum::<i32>() / BOARDS as i32;
    assert!(mean >= 2870, "{mean}");
}

/// With eight colors, some of its effort goes into a clear that `plain` has no use for.
#[test]
fn under_bonus_scoring_it_does_as_well_as_the_lines_of_either_neighbor() {
    for colors in [5, 8] {
        let total = |aim: Scoring| {
            let score = |seed| {
                let board = Board::deal(Size::preset(12, 12, colors), seed);
                let line = Solver::new().scoring(aim).budget(Budget::Effort(20_000)).solve(&board);
                Game::replay(board, Scoring::Bonus, &line.moves).unwrap().score()
            };
            (0..48).map(score).sum::<i32>()
        };
        let [own, standard, plain] = [Scoring::Bonus, Scoring::Standard, Scoring::Plain].map(total);
        assert!(own * 100 >= standard.max(plain) * 90, "{colors} colors: {own}, {standard}, {plain}");
    }
}

/// Each size is judged another way: by the network, from the top down, and by the rule of thumb.
#[test]
fn on_large_boards_more_effort_scores_more() {
    for size in [Size::preset(18, 20, 5), Size::preset(20, 30, 5), Size::preset(30, 40, 7)] {
        let total = |effort| -> i32 {
            let solver = Solver::new().budget(Budget::Effort(effort));
            (0..4).map(|seed| solver.solve(&Board::deal(size, seed)).score).sum()
        };
        let totals = [1, 20_000, 400_000].map(total);
        assert!(totals.is_sorted_by(|less, more| less < more), "{size:?}: {totals:?}");
    }
}

#[test]
fn four_times_the_effort_passes_through_the_answer_to_the_first() {
    for size in [Size::preset(15, 15, 5), Size::preset(15, 15, 10), Size::preset(20, 30, 5)] {
        let (board, solver) = (Board::deal(size, 2), |effort| Solver::new().budget(Budget::Effort(effort)));
        let (short, mut lines) = (solver(30_000).solve(&board), Vec::new());
        solver(120_000).solve_reporting(&board, |better| lines.push(better.moves.clone()));
        assert!(lines.contains(&short.moves), "{size:?}");
    }
}

#[test]
fn each_seed_is_a_search_of_its_own_that_spends_its_effort() {
    let (board, solver) =
        (Board::deal(Size::preset(15, 15, 5), 1), Solver::new().budget(Budget::Effort(40_000)));
    let [first, again, other] = [1, 1, 2].map(|seed| solver.clone().seed(seed).solve(&board));
    assert!(first == again && first.moves != other.moves);
    assert!((38_000..60_000).contains(&first.effort), "{}", first.effort);
}

/// The network that saves colors clears four by itself.
#[test]
fn half_of_the_clearable_deals_of_twelve_colors_are_cleared() {
    let solver = Solver::new().budget(Budget::Effort(200_000));
    let deal = |seed| Board::deal_clearable(Size::preset(10, 15, 12), seed).unwrap().0;
    let cleared = (0..16).filter(|&seed| solver.solve(&deal(seed)).cleared).count();
    assert!(cleared >= 8, "{cleared}");
}
