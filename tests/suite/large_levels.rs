//! The Journey's levels from 61 on. `cargo bench --bench journey` shows how hard they are.

use crate::yardstick::Player;
use pairfall::Game;
use pairfall::journey::{LEVELS, Level, SCORING, SMALL_LEVELS};
use pairfall::rules::{Daily, Dice, Goal};

fn levels() -> impl Iterator<Item = &'static Level> {
    (SMALL_LEVELS + 1..=LEVELS).map(|number| Level::get(number).unwrap())
}

#[test]
fn a_known_line_earns_every_star_and_haste_seldom_earns_one() {
    let (dice, mut hasty_stars) = (&mut Dice::new(1), 0);
    for (number, level) in (61..).zip(levels()) {
        let game = Game::replay(level.board.clone(), SCORING, &level.known_line).unwrap();
        assert!(
            level.number == number && game.board().is_over() && Goal::stars(&level.goals, &game) == 3,
            "{number}"
        );
        hasty_stars += Goal::stars(&level.goals, &Player::Hasty.play(&level.board, SCORING, dice));
    }
    assert!(hasty_stars <= 4, "{hasty_stars}");
}

#[test]
fn boards_grow_from_forty_tiles_to_the_size_of_the_daily() {
    let tiles = Vec::from_iter(
        levels().filter(|level| level.master_moves.is_none()).map(|level| level.board.tiles_left()),
    );
    assert!(tiles.is_sorted() && tiles[0] == 40, "{tiles:?}");
    assert_eq!(Level::get(LEVELS).unwrap().board.size(), Daily::Board.size());
}

#[test]
fn master_games_are_five_then_ten_then_twenty_moves_from_a_huge_group_that_earns_every_star() {
    let masters = Vec::from_iter(levels().filter_map(|level| Some((level, level.master_moves?))));
    assert_eq!(Vec::from_iter(masters.iter().map(|&(_, moves)| moves)), [5, 5, 10, 10, 20, 20, 20]);
    for (level, moves) in masters {
        let game = Game::replay(level.board.clone(), SCORING, &level.known_line[..moves]).unwrap();
        assert!(game.group_sizes()[moves - 1] >= 30 && Goal::stars(&level.goals, &game) == 3);
    }
}
