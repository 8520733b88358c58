//! What is asked of each level, before a board is found for it.

use crate::aim::Aim::{self, Clear, Group, Moves, Score};
use pairfall::Board;
use pairfall::journey::Chapter;

/// A level that teaches by doing. It is drawn rather than found, and cannot be lost.
pub struct Lesson {
    pub shows: &'static str,
    pub rows: &'static str,
    pub aim: Aim,
    pub values: [i32; 3],
}

pub const LESSONS: [Lesson; 3] = [
    Lesson {
        shows: "Tap a group. There are three, and any order clears the board and earns three stars.",
        rows: "..33../113322/113322/113322",
        aim: Clear,
        values: [0, 40, 68],
    },
    Lesson {
        shows: "Tiles fall and meet. The only move is the blue row, and then every lone tile has a partner.",
        rows: "13431/22222/13431",
        aim: Clear,
        values: [0, 13, 17],
    },
    Lesson {
        shows: "Big groups matter. The blue groups are worth 40 apart, and 100 if the yellow pair goes first.",
        rows: ".22./.22./.33./2222/2222",
        aim: Score,
        values: [40, 70, 100],
    },
];

/// The kind of level, the height of each column, and the colors in the shares that they are dealt.
/// A skyline that ends in `|` is the left half, with the middle column, of a symmetric board.
#[derive(Clone, Copy)]
pub struct Slot(pub Aim, &'static str, &'static str);

/// Up to three colors of a level also differ in shade in the Handheld palette.
pub fn slots(chapter: Chapter) -> &'static [Slot] {
    match chapter {
        Chapter::Pop => &[
            Slot(Clear, "4444", "11223"),
            Slot(Group, "4554", "4425"),
            Slot(Score, "344|", "1123"),
            Slot(Moves, "5555", "44663"),
            Slot(Clear, "34543", "125"),
            Slot(Group, "5445", "3342"),
            Slot(Score, "44444", "22133"),
        ],
        Chapter::Fall => &[
            Slot(Group, "555", "3312"),
            Slot(Score, "4554", "4456"),
            Slot(Clear, "356|", "123"),
            Slot(Group, "2466", "2254"),
            Slot(Moves, "5555", "132"),
            Slot(Score, "6446", "5524"),
            Slot(Clear, "777", "463"),
            Slot(Group, "535|", "1123"),
            Slot(Moves, "65432", "245"),
            Slot(Score, "46664", "2231344"),
        ],
        Chapter::Close => &[
            Slot(Group, "33333", "2243"),
            Slot(Clear, "232232", "125"),
            Slot(Score, "4223|", "7736"),
            Slot(Moves, "333333", "423"),
            Slot(Group, "4224224", "5524"),
            Slot(Clear, "2345|", "1234"),
            Slot(Score, "432234", "1123"),
            Slot(Moves, "3434343", "725"),
            Slot(Group, "5433345", "443322154"),
            Slot(Clear, "444444", "1235"),
        ],
        Chapter::NeverOne => &[
            Slot(Clear, "4434", "4423"),
            Slot(Clear, "23432", "12233"),
            Slot(Moves, "4444", "11223"),
            Slot(Clear, "24542", "4465"),
            Slot(Moves, "43434", "33442"),
            Slot(Clear, "23455", "22551"),
            Slot(Moves, "345543", "11223"),
            Slot(Clear, "55355", "442235"),
            Slot(Moves, "2444442", "33112"),
            Slot(Clear, "55555", "2244132"),
        ],
        Chapter::SaveOne => &[
            Slot(Score, "34443", "1123"),
            Slot(Group, "445|", "3342"),
            Slot(Score, "53335", "4456"),
            Slot(Moves, "45554", "2213"),
            Slot(Group, "356653", "5524"),
            Slot(Score, "2455|", "66643342"),
            Slot(Score, "64346", "1125"),
            Slot(Group, "555555", "22213142"),
            Slot(Moves, "234566", "4463"),
            Slot(Score, "4565654", "33312243"),
        ],
        // Boards of the other kinds that need two saved colors are too rare to find.
        _ => &[
            Slot(Score, "456|", "11223"),
            Slot(Score, "554|", "33442"),
            Slot(Score, "55555", "22554"),
            Slot(Score, "544445", "44665"),
            Slot(Score, "645|", "11332"),
            Slot(Score, "5354|", "22255513"),
            Slot(Score, "455554", "66773"),
            Slot(Score, "664466", "11122234"),
            Slot(Score, "2456542", "44552"),
            Slot(Score, "3456|", "11332"),
        ],
    }
}

/// The casual player's chance of a star that is wanted in a chapter's slot. It shrinks in even
/// steps, and each chapter starts more gently than the last one ended.
pub fn ease(chapter: Chapter, slot: usize) -> f64 {
    let (easiest, step) = match chapter {
        Chapter::Pop => (0.58, 0.90),
        Chapter::Fall => (0.55, 0.89),
        Chapter::Close => (0.50, 0.88),
        Chapter::NeverOne => (0.45, 0.86),
        Chapter::SaveOne => (0.32, 0.84),
        _ => (0.16, 0.84),
    };
    (0..slot).fold(easiest, |ease, _| ease * step)
}

impl Slot {
    fn heights(self) -> impl Iterator<Item = usize> {
        self.1.chars().filter_map(|height| Some(height.to_digit(10)? as usize))
    }

    pub fn tiles(self) -> Vec<char> {
        self.2.chars().cycle().take(self.heights().sum()).collect()
    }

    /// Stacks `tiles` into the skyline.
    pub fn board(self, tiles: &[char]) -> Board {
        let mut tiles = tiles.iter().copied();
        let mut columns: Vec<Vec<char>> =
            self.heights().map(|height| tiles.by_ref().take(height).collect()).collect();
        if self.1.ends_with('|') {
            columns.extend(columns.clone().into_iter().rev().skip(1));
        }
        let row = |row: usize| columns.iter().map(|column| column.get(row).unwrap_or(&'.')).collect();
        let rows: Vec<String> = (0..self.heights().max().unwrap_or(0)).rev().map(row).collect();
        rows.join("\n").parse().expect("the rows are a board")
    }
}
