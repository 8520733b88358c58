//! Scripted players who have each learned one more of the habits that the Journey's last chapters teach.

use super::yardstick::{Player, commonest_color, pick_best};
use pairfall::journey::{Chapter, SCORING};
use pairfall::rules::{Board, Cell, Color, Dice, Game};

/// An ending has at most this many groups, and this many tiles that are not being saved.
const ENDING: [usize; 2] = [6, 60];

/// A whole game by one who has learned all up to `chapter`.
pub fn play(chapter: Chapter, deal: &Board, dice: &mut Dice) -> Game {
    let main = match chapter {
        Chapter::Choose | Chapter::Rescue | Chapter::LookAhead | Chapter::PlanEnding => {
            commonest_color(deal, dice)
        }
        _ => Some(dice.below(deal.size().colors()) as Color),
    };
    play_on(Game::new(deal.clone(), SCORING), chapter, main, dice)
}

fn play_on(mut game: Game, chapter: Chapter, main: Option<Color>, dice: &mut Dice) -> Game {
    while let Some(cell) = choose(&game, chapter, main, dice) {
        game = after(&game, cell);
    }
    game
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    game.play(cell).expect("a group can be removed");
    game
}

fn choose(game: &Game, chapter: Chapter, main: Option<Color>, dice: &mut Dice) -> Option<Cell> {
    let board = game.board();
    let moves: Vec<Cell> = board.groups().iter().map(|group| group[0]).collect();
    let others = board.tiles().filter(|&(_, color)| Some(color) != main).count();
    match chapter {
        // It plays each move out in its head.
        Chapter::PlanEnding if moves.len() <= ENDING[0] && others <= ENDING[1] => {
            let end = |&cell: &Cell| play_on(after(game, cell), Chapter::LookAhead, main, &mut Dice::new(0));
            pick_best(moves.into_iter(), |cell| end(cell).score() as usize, dice)
        }
        Chapter::PlanEnding | Chapter::LookAhead => Player::Planner.choose(board, main, dice),
        Chapter::Rescue => {
            let togetherness = |&cell: &Cell| {
                let board = after(game, cell).board().clone();
                let saved = board.groups().into_iter().filter(|group| board.get(group[0]) == main);
                saved.map(|group| group.len().pow(2)).sum()
            };
            let spared =
                pick_best(moves.into_iter().filter(|&cell| board.get(cell) != main), togetherness, dice);
            spared.or_else(|| Player::Hasty.choose(board, main, dice))
        }
        _ => Player::Saver.choose(board, main, dice),
    }
}
