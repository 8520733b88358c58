//! Plays a deal many times at three levels of skill, and reads the marks from the scores.

use super::Marks;
use super::search::Search;
use super::stacks::Stacks;
use super::trials::{Playout, Trials};
use crate::rules::{Board, Scoring};

// A game takes time in proportion to the square of the tiles. Divided by that square, these give
// the number of saver games, the planners' looks at a move, and the width of the search.
const SAVER_WORK: usize = 3_300_000;
const PLANNER_WORK: usize = 20_000_000;
const SEARCH_WORK: usize = 2_000_000;
/// With this many looks, a planner sees nearly every move on a board of a usual size.
const FULL_LOOKS: usize = 30;

/// The percentage of saver games that fall short of bronze.
const BRONZE_PERCENTILE: usize = 38;
/// The percentage of planner games that fall short of silver, at least.
const SILVER_PERCENTILE: usize = 65;
/// Unless planners get there, gold asks for no more than this percentage of a dream game.
const GOLD_PERCENT: i64 = 65;

/// The scores are sorted, and no list is empty.
pub struct Survey {
    savers: Vec<i32>,
    planners: Vec<i32>,
    /// Every different score of any game, the search's included.
    seen: Vec<i32>,
    /// The points for the whole main color in one move, and a cleared board.
    dream: i32,
    pub best: Playout,
}

impl Survey {
    /// `board` must have a move.
    pub fn of(board: &Board, scoring: Scoring) -> Self {
        let deal = Stacks::new(board);
        let afford = |work: usize| work / deal.tiles().pow(2);
        let mut trials = Trials::new(&deal, scoring);
        let savers: Vec<_> = (0..afford(SAVER_WORK).clamp(5, 100)).map(|_| trials.play(1)).collect();
        let games = (afford(PLANNER_WORK) / FULL_LOOKS).clamp(3, 60);
        let looks = (afford(PLANNER_WORK) / games).max(2);
        let planners: Vec<_> = (0..games).map(|_| trials.play(looks)).collect();
        let main = trials.main_color();
        // A small board gets several searches, and every other one is free to spend the main color.
        let width = afford(SEARCH_WORK).clamp(1, 100);
        let search = |run: usize| {
            Search { scoring, main, width, is_saving: run.is_multiple_of(2) }.run(&deal, run as u64)
        };
        let found: Vec<_> = (0..(afford(SEARCH_WORK) / width).clamp(1, 10)).flat_map(search).collect();

        let all = || savers.iter().chain(&planners).chain(&found);
        let mut seen = sorted_scores(&mut all());
        seen.dedup();
        Self {
            savers: sorted_scores(&mut savers.iter()),
            planners: sorted_scores(&mut planners.iter()),
            seen,
            dream: scoring.group_points(deal.counts()[main]) + scoring.clear_bonus(),
            best: all().max_by_key(|line| line.score).cloned().unwrap_or_default(),
        }
    }

    pub fn marks(&self) -> Marks {
        let saver = percentile(&self.savers, BRONZE_PERCENTILE);
        let planner = round_down(percentile(&self.planners, SILVER_PERCENTILE));
        let silver = planner.max(half_again(round_down(saver)));
        let fair = round_down((i64::from(self.dream) * GOLD_PERCENT / 100) as i32);
        let beyond_planners = round_up(percentile(&self.planners, 100) + 1);
        let gold = fair.max(beyond_planners).max(half_again(silver)).min(round_down(self.best.score));

        // On a simple board the skills score alike. Then marks go between the scores that were seen.
        let Some(low) = (saver < gold).then_some(saver).or_else(|| self.seen_between(i32::MIN, gold, 0))
        else {
            return Marks { bronze: None, silver: None, gold: Some(gold) };
        };
        let bronze = round_down(low);
        let silver = self.seen_between(low, gold, 50).map(|middle| {
            let fits = |mark: &i32| (low + 1..gold).contains(mark);
            [silver, half_again(bronze), round_down(middle)].into_iter().find(fits).unwrap_or(middle)
        });
        Marks { bronze: Some(bronze), silver, gold: Some(gold) }
    }

    /// A percentile of the scores seen above `low` and below `high`, if there are any.
    fn seen_between(&self, low: i32, high: i32, percent: usize) -> Option<i32> {
        let between: Vec<_> =
            self.seen.iter().copied().filter(|&score| low < score && score < high).collect();
        (!between.is_empty()).then(|| percentile(&between, percent))
    }
}

fn sorted_scores(lines: &mut dyn Iterator<Item = &Playout>) -> Vec<i32> {
    let mut scores: Vec<_> = lines.map(|line| line.score).collect();
    scores.sort_unstable();
    scores
}

fn percentile(sorted: &[i32], percent: usize) -> i32 {
    sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
}

/// The first round number that is at least one and a half times `mark`, or above a negative one.
fn half_again(mark: i32) -> i32 {
    round_up(mark + (mark.max(1) + 1) / 2)
}

fn round_down(score: i32) -> i32 {
    let step = match score.unsigned_abs() {
        0..50 => 1,
        50..200 => 5,
        200..1_000 => 10,
        1_000..10_000 => 50,
        _ => 100,
    };
    score - score.rem_euclid(step)
}

fn round_up(score: i32) -> i32 {
    -round_down(-score)
}
