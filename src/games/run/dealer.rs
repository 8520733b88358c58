//! Deals a stage together with a line that reaches its target.
//!
//! A seed and the same charms give the same stage everywhere. `tests/fixtures/run.txt` pins that.

use crate::rules::{Board, Cell, Charms, Color, Dice, Game, Rules, Scoring, Size};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const SIZE: Size = Size::preset(10, 10, 4);
/// So many boards are tried, each with so many games, before the target comes down.
const BOARDS: usize = 4;
const GAMES: usize = 4;
/// The moves that are weighed at each turn. More would take longer, and vary the games less.
const LOOKS: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub game: Game,
    pub target: i32,
    /// From the deal to the end.
    proof: Vec<Cell>,
}

pub fn rules(charms: Charms) -> Rules {
    Rules { charms, ..Scoring::Plain.into() }
}

/// A game that saves `main`, and otherwise leaves the largest groups that it can.
fn play_out(mut game: Game, main: Color, dice: &mut Dice) -> Game {
    loop {
        let mut groups = game.board().groups();
        if groups.iter().any(|group| game.board().get(group[0]) != Some(main)) {
            groups.retain(|group| game.board().get(group[0]) != Some(main));
        }
        dice.shuffle(&mut groups);
        let promise = |group: &&Vec<Cell>| {
            let mut after = game.board().clone();
            after.play(group[0]).expect("it is a group");
            after.groups().iter().chain([*group]).map(|group| group.len().pow(2)).sum::<usize>()
        };
        let Some(group) = groups.iter().take(LOOKS).max_by_key(promise) else { return game };
        game.play(group[0]).expect("it is a group");
    }
}

impl Stage {
    pub fn deal(dice: &mut Dice, charms: Charms, target: i32) -> Self {
        let mut best: Option<Game> = None;
        'boards: for _ in 0..BOARDS {
            let deal = Game::with_rules(Board::deal(SIZE, dice.bits()), rules(charms));
            let mut colors: Vec<Color> = (0..SIZE.colors() as Color).collect();
            colors.sort_by_key(|&color| Reverse(deal.board().color_counts()[usize::from(color)]));
            for &main in colors[..2].iter().cycle().take(GAMES) {
                let game = play_out(deal.clone(), main, dice);
                best = best.into_iter().chain([game]).max_by_key(Game::score);
                if best.as_ref().is_some_and(|best| best.score() >= target) {
                    break 'boards;
                }
            }
        }
        let best = best.expect("at least one game was played");
        Self { game: best.after(0), target: target.min(best.score() / 10 * 10), proof: best.moves().into() }
    }

    /// The game that reaches the target. Only a save that was tampered with has none.
    pub fn proof(&self) -> Option<Game> {
        let mut game = self.game.after(0);
        self.proof.iter().try_for_each(|&cell| game.play(cell).map(drop)).ok()?;
        (game.score() >= self.target).then_some(game)
    }

    pub fn is_over(&self) -> bool {
        self.game.board().is_over()
    }

    pub fn is_won(&self) -> bool {
        self.is_over() && self.game.score() >= self.target
    }
}
