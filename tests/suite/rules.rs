//! SameGame's rules and dealing.

use crate::support::*;
use pairfall::rules::Dice;
use pairfall::{Board, Cell, Game, IllegalMove, Scoring, Size};
use proptest::prelude::*;

#[test]
fn tiles_fall_and_only_empty_columns_close() {
    let mut board = board("213/113/312");
    board.play(Cell::new(1, 0)).unwrap();
    assert_eq!(board.to_string(), ".3.\n23.\n32.\n");
}

#[test]
fn illegal_moves_name_their_cause() {
    let mut board = board("1./12");
    let causes = [(2, 0), (1, 1), (1, 0)].map(|(col, row)| board.play(Cell::new(col, row)).unwrap_err());
    assert!(matches!(causes, [IllegalMove::OffBoard(_), IllegalMove::Empty(_), IllegalMove::LoneTile(_)]));
}

#[test]
fn the_four_scorings() {
    let score = |rows, scoring| Game::replay(board(rows), scoring, &[Cell::new(0, 0)]).unwrap().score();
    let all = Scoring::ALL;
    assert_eq!(all.map(|scoring| score("11111", scoring)), [16, 1009, 9, 1009]);
    // Four 2s and three 3s are left.
    assert_eq!(all.map(|scoring| score("111112323232", scoring)), [16, 9 - 4 - 1, 9, 9]);
}

#[test]
fn sizes_are_checked() {
    assert_eq!(Size::new(51, 1, 1).unwrap_err().to_string(), "rows must be from 1 to 50, not 51");
    assert!(
        [(0, 1, 1), (1, 81, 1), (1, 1, 13)]
            .iter()
            .all(|&(rows, cols, colors)| Size::new(rows, cols, colors).is_err())
    );
    assert!(pairfall::play_same_game(0, 1, 1).is_err() && pairfall::play_memory_game(27, 1).is_err());
}

/// Users rely on these: a seed keeps its board in every release.
#[test]
fn seeds_are_pinned() {
    let clearable = |size| Board::deal_clearable(size, 7).unwrap().0;
    let daily = pairfall::games::puzzle::Deal::daily(
        pairfall::harness::Harness::TODAY,
        pairfall::rules::Daily::Board,
        pairfall::harness::Harness::TODAY,
    );
    let cards = memory(3, 3, Default::default());
    let faces: Vec<String> = cards.size().places().map(|place| cards.face(place).to_string()).collect();
    let deals = [
        Board::deal(size(4, 12, 12), 7),
        clearable(size(6, 9, 3)),
        clearable(size(3, 9, 2)),
        daily.game.start().clone(),
    ];
    let text = format!("{}\n{}\n", deals.map(|board| board.to_string()).join("\n"), faces.join(" "));
    assert_eq!(text, include_str!("../fixtures/seeds.txt").replace('\r', ""), "\n{text}");
}

fn like_share(board: &Board) -> f64 {
    let pairs = board.tiles().flat_map(|(cell, color)| {
        [Cell::new(cell.col + 1, cell.row), Cell::new(cell.col, cell.row + 1)]
            .map(|next| board.get(next).map(|other| other == color))
    });
    let pairs: Vec<bool> = pairs.flatten().collect();
    pairs.iter().filter(|&&alike| alike).count() as f64 / pairs.len() as f64
}

#[test]
fn clearable_boards_look_random() {
    for (rows, cols) in [(10, 15), (15, 15), (26, 26), (4, 40), (40, 4), (8, 8)] {
        for colors in 3..=6 {
            for seed in 0..3 {
                let share = like_share(&Board::deal_clearable(size(rows, cols, colors), seed).unwrap().0);
                assert!((share - 1.0 / colors as f64).abs() < 0.03, "{rows}x{cols}x{colors}: {share}");
            }
        }
    }
}

#[test]
fn every_size_but_one_has_a_clearable_board() {
    assert!(Board::deal_clearable(size(1, 1, 3), 0).is_err());
    let small = (1..=5).flat_map(|rows| (1..=5).map(move |cols| (rows, cols))).skip(1);
    for (rows, cols) in small.chain([(1, 80), (50, 1), (2, 80), (50, 2), (50, 80)]) {
        for colors in [1, 2, 3, 12] {
            let (board, moves) = Board::deal_clearable(size(rows, cols, colors), 3).unwrap();
            let used = board.color_counts().iter().filter(|&&count| count > 0).count();
            assert!(
                board.tiles_left() == rows * cols && (rows * cols < 20 || used >= colors.min(3)),
                "{board}"
            );
            assert!(Game::replay(board, Scoring::Standard, &moves).unwrap().board().is_cleared());
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn moves_conserve_tiles_and_leave_no_gaps(rows in 1..=20usize, cols in 1..=25usize, colors in 1..=6usize, seed: u64) {
        let (mut board, mut dice) = (Board::deal(size(rows, cols, colors), seed), Dice::new(seed));
        while let Some(cell) = dice.pick(&board.groups().concat()) {
            let before = board.clone();
            let outcome = board.play(cell).unwrap();
            let mut counts = before.color_counts();
            counts[usize::from(before.get(cell).unwrap())] -= outcome.removed.len();
            prop_assert_eq!(board.color_counts(), counts);
            prop_assert!(outcome.moved.iter().all(|&(from, to)| before.get(from) == board.get(to)));
            // The reader refuses a floating tile and closes a gap.
            prop_assert_eq!(board.to_string().parse::<Board>().unwrap().to_string(), board.to_string());
        }
        prop_assert!(board.is_over());
    }
}
