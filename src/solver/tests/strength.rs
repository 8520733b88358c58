//! How well the search plays at a fixed effort, which is the same on every machine.

use crate::rules::{Board, Game, Scoring, Size};
use crate::solver::{Budget, Solver};

/// Any change to the search or the weights moves this number, and with it the targets that players
/// see. A change that is meant to do so sets it anew; a refactoring must not.
#[test]
fn the_search_has_its_signature() {
    let mut signature: u32 = 0;
    for size in
        [Size::preset(10, 15, 4), Size::preset(15, 15, 5), Size::preset(20, 30, 8), Size::preset(30, 40, 4)]
    {
        for scoring in [Scoring::Classic, Scoring::Standard, Scoring::Plain] {
            let solver = Solver::new().scoring(scoring).budget(Budget::Effort(50_000));
            for cell in solver.solve(&Board::deal(size, 1)).moves {
                signature = signature.wrapping_mul(31).wrapping_add((cell.col * 64 + cell.row) as u32);
            }
        }
    }
    assert_eq!(signature, 631_650_376);
}

/// This has to hold when the signature is set anew. The mean is 2,969, and other luck moves it by
/// about 40.
#[test]
fn the_search_plays_at_full_strength() {
    const BOARDS: u64 = 80;
    let solver = Solver::new().budget(Budget::Effort(100_000));
    let scores = (0..BOARDS).map(|seed| solver.solve(&Board::deal(Size::preset(15, 15, 5), seed)).score);
    let mean = scores.sum::<i32>() / BOARDS as i32;
    assert!(mean >= 2870, "{mean}");
}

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
        assert!(own * 100 >= standard.max(plain) * 95, "{colors} colors: {own}, {standard}, {plain}");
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
