//! Every claim of the solver, against trying everything with the plain rules.

use super::{SCORINGS, lists};
use crate::rules::{Board, Cell, Color, Dice, Game, Scoring, Size};
use crate::solver::column::Short;
use crate::solver::evaluator::Evaluator;
use crate::solver::hunt::{Aim, Hunt};
use crate::solver::job::Problem;
use crate::solver::meter::Meter;
use crate::solver::position::Position;
use crate::solver::task::Tools;
use crate::solver::{Budget, Cancel, Goal, Solver, Verdict};
use rustc_hash::FxHashMap;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A search that proves its answer stops, so these cost only what they need.
const AMPLE_EFFORT: Budget = Budget::Effort(20_000_000);
const AMPLE_TIME: Budget = Budget::Time(Duration::from_secs(3600));

#[derive(Clone, Copy)]
struct Truth {
    /// In the order of [`SCORINGS`].
    best: [i32; SCORINGS.len()],
    can_clear: bool,
}

fn exhaust(board: &Board, known: &mut FxHashMap<Board, Truth>) -> Truth {
    if let Some(&truth) = known.get(board) {
        return truth;
    }
    let groups = board.groups();
    let ending = |scoring: Scoring| scoring.ending_points(&board.color_counts());
    let best = SCORINGS.map(|scoring| if groups.is_empty() { ending(scoring) } else { i32::MIN });
    let mut truth = Truth { best, can_clear: board.is_cleared() };
    for group in groups {
        let mut next = board.clone();
        next.play(group[0]).unwrap();
        let after = exhaust(&next, known);
        truth.can_clear |= after.can_clear;
        for (index, scoring) in SCORINGS.into_iter().enumerate() {
            truth.best[index] = truth.best[index].max(scoring.group_points(group.len()) + after.best[index]);
        }
    }
    known.insert(board.clone(), truth);
    truth
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Said {
    Proven,
    NotProven,
    Clearable,
    Unclearable,
    Unknown,
}

struct Examiner {
    solver: Solver,
    dice: Dice,
    heard: HashSet<Said>,
}

impl Examiner {
    fn new() -> Self {
        Self { solver: Solver::new().threads(1), dice: Dice::new(1), heard: HashSet::new() }
    }

    /// With every scoring, and all the effort that it takes.
    fn examine(&mut self, board: &Board) -> Truth {
        let truth = exhaust(board, &mut FxHashMap::default());
        for scoring in 0..SCORINGS.len() {
            self.check(self.solver.clone().budget(AMPLE_EFFORT), board, scoring, truth);
        }
        truth
    }

    /// Also on a clock, starved and cancelled, with threads and known lines by the throw of the dice.
    fn examine_closely(&mut self, board: &Board) {
        let truth = self.examine(board);
        for scoring in 0..SCORINGS.len() {
            let ample = self.dice.pick(&[AMPLE_EFFORT, AMPLE_TIME]).unwrap();
            let little_effort = Budget::Effort(self.dice.below(board.tiles_left().pow(2) + 1) as u64);
            let little_time = Budget::Time(Duration::from_micros(self.dice.below(200) as u64));
            for budget in [ample, little_effort, little_time] {
                let cancel = Cancel::default();
                if self.dice.below(16) == 0 {
                    cancel.cancel();
                }
                // Threads are slow to start, so most searches go without.
                let threads = if self.dice.below(8) == 0 { 2 } else { 1 };
                let known = self.some_line(board);
                let solver = self.solver.clone().budget(budget).threads(threads).cancel_with(cancel);
                self.check(solver.improving_on(known), board, scoring, truth);
            }
        }
    }

    /// No moves, an opening, a whole game, or a line that ends in an illegal move.
    fn some_line(&mut self, board: &Board) -> Vec<Cell> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        for _ in 0..self.dice.pick(&[0, 1, 2, usize::MAX]).unwrap() {
            let Some(cell) = self.dice.pick(&board.groups().concat()) else { break };
            board.play(cell).unwrap();
            line.push(cell);
        }
        if self.dice.below(16) == 0 {
            line.push(Cell::new(board.size().cols(), 0));
        }
        line
    }

    fn check(&mut self, solver: Solver, board: &Board, scoring: usize, truth: Truth) {
        let (best, scoring) = (truth.best[scoring], SCORINGS[scoring]);
        let solver = solver.scoring(scoring);
        let is_starved = ![AMPLE_EFFORT, AMPLE_TIME].contains(&solver.budget) || solver.cancel.is_cancelled();
        let replay = |moves: &[Cell]| Game::replay(board.clone(), scoring, moves);

        let solution = solver.solve(board);
        let game = replay(&solution.moves).unwrap();
        let known = replay(&solver.known).ok().filter(|known| known.board().is_over());
        let is_true = game.board().is_over()
            && (game.score(), game.board().is_cleared()) == (solution.score, solution.cleared)
            && known.is_none_or(|known| solution.score >= known.score())
            && if solution.proven { solution.score == best } else { is_starved };
        assert!(is_true, "{solution:?}, where the best is {best}, by {solver:?} on\n{board}");
        self.heard.insert(if solution.proven { Said::Proven } else { Said::NotProven });

        let verdict = solver.verdict(board);
        let (said, is_true) = match &verdict {
            Verdict::Clearable(moves) => (Said::Clearable, replay(moves).unwrap().board().is_cleared()),
            Verdict::Unclearable => (Said::Unclearable, !truth.can_clear),
            Verdict::Unknown => (Said::Unknown, is_starved),
        };
        assert!(is_true, "{verdict:?} by {solver:?} on\n{board}");
        self.heard.insert(said);
    }

    /// Or the boards and budgets were too easy to show anything.
    fn assert_heard_every_answer(&self) {
        assert_eq!(self.heard.len(), 5);
    }
}

/// Whether the colors first appear in the order 0, 1, 2. The solver renames them so.
fn has_colors_in_order(board: &Board) -> bool {
    let mut unseen = 0;
    board.tiles().all(|(_, color)| {
        unseen += Color::from(color == unseen);
        color < unseen
    })
}

/// Every board of three colors that fits, ragged ones too. Returns their number.
fn examine_every_board(rows: usize, cols: usize) -> usize {
    let mut examiner = Examiner::new();
    let boards = lists(&lists(&[0, 1, 2], rows), cols);
    for columns in &boards {
        let board = Board::from_columns(Size::preset(rows, cols, 3), columns.clone());
        if has_colors_in_order(&board) {
            examiner.examine_closely(&board);
        } else {
            examiner.examine(&board);
        }
    }
    examiner.assert_heard_every_answer();
    boards.len()
}

/// Grown backward, mostly from upright pairs pushed into a column, and level ones into two.
fn endgame_of_pairs(dice: &mut Dice) -> Board {
    let (cols, colors) = (dice.between(2, 7), dice.between(2, 8));
    let mut columns: Vec<Vec<Color>> = vec![Vec::new(); cols];
    for _ in 0..dice.between(3, 11) {
        let (color, col) = (dice.below(colors) as Color, dice.below(cols - 1));
        let places: &[usize] = match dice.below(12) {
            0 => &[col],
            1..=4 => &[col, col],
            _ => &[col, col + 1],
        };
        let row = dice.between(0, places.iter().map(|&col| columns[col].len()).min().unwrap());
        for &col in places {
            columns[col].insert(row, color);
        }
    }
    Board::from_columns(Size::preset(22, cols, colors), columns)
}

#[test]
fn a_clear_by_pairs_alone_is_found() {
    for rows in ["233\n112", "1311\n1223", "13323\n12113"] {
        let solution = Solver::new().budget(AMPLE_EFFORT).solve(&rows.parse().unwrap());
        assert_eq!((solution.score, solution.proven), (1000, true), "{rows}");
    }
}

#[test]
fn claims_hold_on_every_board_up_to_2_by_4() {
    assert_eq!(examine_every_board(2, 4), 22_620);
}

#[test]
fn claims_hold_on_every_board_up_to_4_by_2() {
    assert_eq!(examine_every_board(4, 2), 14_520);
}

#[test]
fn claims_hold_on_every_board_up_to_3_by_3() {
    assert_eq!(examine_every_board(3, 3), 60_879);
}

#[test]
fn claims_hold_on_endgames_rich_in_pairs() {
    let (mut examiner, mut dice) = (Examiner::new(), Dice::new(2));
    for _ in 0..3000 {
        examiner.examine_closely(&endgame_of_pairs(&mut dice));
    }
    examiner.assert_heard_every_answer();
}

#[test]
#[ignore = "exhaustive"]
fn claims_hold_on_random_boards_up_to_those_with_forecasts() {
    let mut examiner = Examiner::new();
    for (size, boards) in
        [(Size::preset(4, 5, 2), 40), (Size::preset(5, 6, 4), 40), (Size::preset(6, 7, 4), 12)]
    {
        for seed in 0..boards {
            examiner.examine_closely(&Board::deal(size, seed));
        }
    }
    examiner.assert_heard_every_answer();
}

/// Here the pools overflow although there is time for all that they hold.
#[test]
fn claims_hold_when_memory_is_short() {
    let (solver, mut settled) = (Solver::new(), HashSet::new());
    for seed in 0..200 {
        let board = Board::deal(Size::preset(4, 6, 3), seed);
        let truth = exhaust(&board, &mut FxHashMap::default());
        let (goal, level, memory_bytes) = (Goal::Score, solver.level, 2000 << (seed % 6));
        for (scoring, best) in SCORINGS.into_iter().zip(truth.best) {
            let problem = Problem { deal: Position::<Short>::new(&board), scoring, goal, level };
            let solver = solver.clone().scoring(scoring).budget(Budget::Effort(4000));
            let first = solver.first_line(&board, &problem.deal, goal);
            let mut hunt = Hunt::new(&problem, Aim::BigMoves, 1, memory_bytes, first, Dice::new(seed));
            let mut evaluator = Evaluator::new(None, 64);
            evaluator.start_game(&problem.deal, scoring);
            let mut tools =
                Tools::new(evaluator, Meter::new(solver.budget, Default::default(), Instant::now()));
            while let Some(job) = hunt.next(&tools.meter) {
                hunt.take(problem.run(job, &mut tools));
            }
            let is_settled = hunt.is_settled();
            assert!(
                hunt.best().score == best || !is_settled,
                "{scoring} in {memory_bytes} bytes on\n{board}"
            );
            settled.insert(is_settled);
        }
    }
    assert_eq!(settled.len(), 2);
}
