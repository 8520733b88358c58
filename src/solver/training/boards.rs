//! The boards that the networks learn on.

use crate::rules::{Board, Dice, Scoring, Size};
use crate::solver::beam::LARGE;

/// Mostly the game's usual boards, with enough of the rest that no size is a surprise.
pub fn random_game(dice: &mut Dice) -> (Board, Scoring) {
    let (rows, cols, colors) = match dice.below(200) {
        0..120 => (15, 15, 5),
        120..156 => (dice.between(10, 15), dice.between(15, 20), dice.between(3, 6)),
        156..184 => (dice.between(2, 20), dice.between(2, 20), dice.between(2, 8)),
        184..196 => (dice.between(15, 30), dice.between(15, 30), dice.between(3, 12)),
        _ => (dice.between(5, 50), dice.between(5, 80), dice.between(2, 12)),
    };
    let scoring = match dice.below(16) {
        0 => Scoring::Classic,
        1 => Scoring::Plain,
        _ => Scoring::Standard,
    };
    (Board::deal(Size::preset(rows, cols, colors), dice.bits()), scoring)
}

/// Mostly of many colors, and mostly clearable. The narrow and the flat ones stand in for the start and
/// the end of a board that is too large for self-play to weigh every move.
pub fn hard_to_clear(dice: &mut Dice) -> Board {
    let (rows, cols) = match dice.below(6) {
        0 => (dice.between(17, 40), 25),
        1 => (dice.between(4, 12), Size::MAX_COLS),
        _ => (dice.between(6, 16), dice.between(6, 25)),
    };
    let colors = dice.between(4, 12).max(dice.between(4, 12));
    let (size, seed) = (Size::preset(rows, cols.min(LARGE / rows), colors), dice.bits());
    let clearable = (dice.below(3) > 0).then(|| Board::deal_clearable(size, seed).ok()).flatten();
    clearable.map_or_else(|| Board::deal(size, seed), |(board, _)| board)
}
