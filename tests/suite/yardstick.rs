//! Three players who stand in for people when the marks are measured. They use the plain rules, and
//! share no code with what sets the marks.

use pairfall::rules::{Board, Cell, Color, Dice, Game, Scoring};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Takes the biggest group.
    Hasty,
    /// Takes any group that is not of the deal's commonest color, or else the biggest.
    Saver,
    /// As the saver, but takes the group for which its size² and the size² of every group after it
    /// add up to the most.
    Planner,
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Hasty, Self::Saver, Self::Planner];

    /// A whole game. `dice` breaks every tie.
    pub fn play(self, deal: &Board, scoring: Scoring, dice: &mut Dice) -> Game {
        let main = commonest_color(deal, dice);
        let mut game = Game::new(deal.clone(), scoring);
        while let Some(cell) = self.choose(game.board(), main, dice) {
            game.play(cell).expect("a group can be removed");
        }
        game
    }

    pub fn choose(self, board: &Board, main: Option<Color>, dice: &mut Dice) -> Option<Cell> {
        let groups = board.groups();
        let others = groups.iter().filter(|group| board.get(group[0]) != main);
        let spared = match self {
            Self::Hasty => None,
            Self::Saver => pick_best(others, |_| 0, dice),
            Self::Planner => pick_best(others, |group| outlook(board, group), dice),
        };
        spared.or_else(|| pick_best(groups.iter(), |group| group.len(), dice)).map(|group| group[0])
    }
}

pub fn commonest_color(deal: &Board, dice: &mut Dice) -> Option<Color> {
    let counts = deal.color_counts();
    pick_best(0..counts.len(), |&color| counts[color], dice).map(|color| color as Color)
}

fn outlook(board: &Board, group: &[Cell]) -> usize {
    let mut after = board.clone();
    after.play(group[0]).expect("a group can be removed");
    group.len().pow(2) + after.groups().iter().map(|group| group.len().pow(2)).sum::<usize>()
}

pub fn pick_best<T: Copy>(
    items: impl Iterator<Item = T>,
    merit: impl Fn(&T) -> usize,
    dice: &mut Dice,
) -> Option<T> {
    let rated: Vec<_> = items.map(|item| (merit(&item), item)).collect();
    let most = rated.iter().map(|&(merit, _)| merit).max()?;
    let best: Vec<_> = rated.iter().filter(|&&(merit, _)| merit == most).map(|&(_, item)| item).collect();
    dice.pick(&best)
}
