//! The readers of users' files.

use crate::support::*;
use pairfall::formats::{Import, high_score, text, write_id};
use pairfall::{Board, Cell, Scoring};
use proptest::prelude::*;

const SAVE: &str = include_str!("../fixtures/game.sav");

fn refusal(text: &str) -> String {
    Import::parse(text).unwrap_err().to_string()
}

#[test]
fn boards_read_as_people_write_them() {
    let spellings = [
        "1..\n12.\n323\n123",
        "\u{feff}1..\r\n12.\r\n323\r\n123\r\n\r\n",
        "1..\r12.\r323\r123\r",
        "  1..  \n\n  12.\n  323 # a remark\n  123\n",
        "0 -1 -1\n0 1 -1\n2 1 2\n0 1 2\n",
        "a..\nAb.\ncBC\nabc\n",
        "1,,\n1,2,\n3,2,3\n1,2,3\n,,\n",
        "sep=;\n1;.;.;\n1;2;.;\n3;2;3;\n1;2;3;\n",
        "\t1\t\t\n\t1\t2\t\n\t3\t2\t3\n\t1\t2\t3\n",
        "\"1\",\".\",\".\"\n\"1\",\"2\",\".\"\n3.0,2.0,3.0\n01,02,03\n",
        "My best board (3 colors)\n-----\n4 3 3\n1..\n12.\n323\n123",
        "```\n1.0e+00 -1 -1\n1 2 -1\n3 2 3\n1 2 3\n```",
        "Top\n1..\n12.\n323\n123",
        "3x4\n1 . .\n1 2 .\n3 2 3\n1 2 3",
        "3x4c3:1,0,0,1,2,0,\n3,2,3,1,2,3\n",
    ];
    for spelling in spellings {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{spelling}").encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [spelling.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] as [Vec<u8>; 3] {
            let read = Import::read(&bytes[..]).map(|import| import.board.to_string());
            assert_eq!(read.as_deref(), Ok("1..\n12.\n323\n123\n"), "{spelling:?}");
        }
    }
    assert_eq!(board("10 11 12/1 a B"), board("ABC/1AB"));
}

#[test]
fn bad_boards_are_refused_with_line_and_cause() {
    let cases = [
        ("", "there is no board"),
        ("123\n12\n123", "line 2: this row is 2 wide, but others are 3"),
        ("12\n123\n123", "line 1: this row is 2 wide"),
        ("RG\nRGB\nRGB", "line 1: this row is 2 wide"),
        ("# note\n12\n1.", "line 2: the tile in position 2 floats"),
        ("1?2\n122", "line 1: \"?\" is not a tile"),
        ("1\x1b2\n122", "\"\\u{1b}\" is not a tile"),
        ("2 2\n1 2\n2 1", "line 1: \"2 2\" could be the size or the top row"),
        ("15 15 5\n1212\n1212", "line 1: the size \"15 15 5\" does not match"),
        ("inf,2,2\n1,1,2", "line 1: \"inf\" is not a tile"),
        ("#N/A,2,2\n1,1,2", "line 1: \"#N/A\" is not a tile"),
        ("123456789ABCD", "more than 12 colors"),
        ("5x5c3s2#123456", "copy the full ID"),
        ("2x2:1,2,3", "needs 4 values, not 3"),
        ("2:1,2,3,4", "\"4\" is not a color from 0 to 3"),
        ("2x1s3:1,1", "s1 or s2"),
        ("99x2:1", "columns must be from 1 to 80"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text).contains(cause), "{text:?}: {}", refusal(text));
    }
    assert!(refusal(&"1\n".repeat(51)).contains("rows must be from 1 to 50"));
    assert!(Import::read(std::io::repeat(b'1')).unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn moves_read_as_people_write_them() {
    for text in [
        "3 0\n12 4\n",
        "# note\n\n3,0\n12;\t4 # big\n",
        "column,row\n3.0,0.0\n12,4",
        "row column\n0 3\n4 12",
        "2\n(3, 0)\n(12, 4)",
    ] {
        assert_eq!(read_moves(text), Ok(vec![Cell::new(3, 0), Cell::new(12, 4)]), "{text:?}");
    }
    for (text, line) in [
        ("3 x\n1 1", 1),
        ("NaN,0\n1,1", 1),
        ("1 1\n-1 2", 2),
        ("1 1\n1 2 3", 2),
        ("7\n1 1", 1),
        ("1 1\nstop", 2),
        ("hello", 1),
    ] {
        assert!(read_moves(text).unwrap_err().to_string().starts_with(&format!("line {line}:")), "{text:?}");
    }
}

#[test]
fn a_save_honors_restart_and_redo() {
    let import = Import::parse(SAVE).unwrap();
    assert_eq!(
        (import.board, import.scoring, import.moves),
        (board("1223/1133"), Some(Scoring::Classic), Some(vec![Cell::new(0, 0)]))
    );
    assert!(refusal(&SAVE.replace(":6:M0,4,5", ":4:M0,4")).contains("move 1 is not one whole group"));
    assert!(refusal(&SAVE.replace("Same Game", "Minesweep")).contains("not Same Game"));
    assert!(refusal(&SAVE.replace(":1:4", ":1:9")).contains("not among the 5 saved"));
    assert!(refusal(&SAVE[..SAVE.len() - 4]).contains("cut short"));
}

#[test]
fn high_scores_read_as_people_save_them() {
    for text in [
        "1200\n",
        " 1200 \r\n\r\n",
        "1200.0",
        "\"1200\"",
        "1,200",
        "1 200",
        "+01200",
        "1200,00",
        "# mine\n1200",
    ] {
        assert_eq!(high_score::read(text), Ok(Some(1200)), "{text:?}");
    }
    assert_eq!(["", "\n", "None", "none\n"].map(high_score::read), [const { Ok(None) }; 4]);
    assert!(
        ["-5", "12.5", "1e99", "99999999999", "12 34", "1\n2", "abc"]
            .iter()
            .all(|text| high_score::read(text).is_err())
    );
}

/// A board of every size on both sides of Tatham's limits, with its ID unless there can be none.
fn small_ids() -> Vec<(Board, String)> {
    let mut ids = Vec::new();
    for rows in 1..=19 {
        for cols in 1..=19 / rows {
            for colors in 1..=12 {
                let board = Board::deal(size(rows, cols, colors), 1);
                let id = write_id(&board, Scoring::Plain);
                assert_eq!(id.is_err(), rows * cols == 1 || colors > 9, "{rows} {cols} {colors}");
                ids.extend(id.map(|id| (board, id)));
            }
        }
    }
    ids
}

#[test]
fn an_id_has_the_r_only_where_tatham_takes_it() {
    for (board, id) in small_ids() {
        assert_eq!(Import::parse(&id).unwrap().board.to_string(), board.to_string());
    }
    for (rows, cols, colors, parameters) in [
        (3, 3, 4, "3x3c4s2r"),
        (3, 3, 5, "3x3c5s2"),
        (2, 2, 1, "2x2c2s2r"),
        (1, 3, 2, "3x1c3s2"),
        (2, 1, 1, "1x2c3s2"),
        (2, 9, 9, "9x2c9s2r"),
        (1, 17, 9, "17x1c9s2"),
    ] {
        let id = write_id(&Board::deal(size(rows, cols, colors), 1), Scoring::Plain).unwrap();
        assert_eq!(id.split_once(':').unwrap().0, parameters);
    }
}

#[test]
#[ignore = "needs sgt-puzzles"]
fn tathams_program_accepts_every_small_id() {
    for (_, id) in small_ids() {
        let mut program = std::process::Command::new("/usr/games/sgt-samegame");
        let output = program.args(["--generate", "1", &id]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), id.replace("r:", ":"));
    }
}

#[test]
fn a_format_error_converts_to_the_librarys_error() {
    let read = |text: &str| -> Result<Board, pairfall::Error> { Ok(text.parse()?) };
    assert_eq!(read("12\n1").unwrap_err().to_string(), refusal("12\n1"));
}

const PIECES: [&str; 44] = [
    "0",
    "1",
    "2",
    "3",
    "12",
    "1223",
    "-1",
    "1,0",
    "2.",
    ".",
    "-",
    "---",
    " ",
    " ",
    "\n",
    "\n",
    "\n\n",
    ",",
    ";",
    "\t",
    "|",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    ":",
    "=",
    "#",
    "/",
    "A",
    "x",
    "row",
    "col",
    "red",
    "Title",
    "🟥",
    "\u{fe0f}",
    "é",
    "2x1:1,1",
    "{\"board\":",
    "{\"moves\":",
];

/// Whatever a reader accepts must be playable, and whatever it refuses must be printable.
fn read_everything(bytes: &[u8]) -> Result<(), TestCaseError> {
    let text = text::decode(bytes, None);
    let import = Import::read(bytes).map(|import| drop(pairfall::games::puzzle::Deal::imported(import)));
    for error in [import.err(), read_moves(&text).err(), high_score::read(&text).err()].into_iter().flatten()
    {
        prop_assert!(!error.to_string().contains(char::is_control), "{:?}", error);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>, plausible in "[0-3abx×cs:#.,;\" \t\n-]{0,40}") {
        read_everything(&bytes)?;
        read_everything(plausible.as_bytes())?;
    }

    #[test]
    fn jumbles_of_what_the_grammars_know_never_panic(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..30)) {
        read_everything(pieces.concat().as_bytes())?;
    }

    #[test]
    fn truncated_and_corrupted_saves_never_panic(cut in 0..=SAVE.len(), place in 0..SAVE.len(), byte: u8) {
        let mut bytes = SAVE.as_bytes().to_vec();
        read_everything(&bytes[..cut])?;
        bytes[place] = byte;
        read_everything(&bytes)?;
    }

    #[test]
    fn written_boards_read_back(rows in 1..=5usize, cols in 1..=6usize, colors in 1..=12usize, seed: u64) {
        let board = Board::deal(size(rows, cols, colors), seed);
        let shape = |board: &Board| board.tiles().map(|(cell, color)| (cell, board.tiles().position(|tile| tile.1 == color))).collect::<Vec<_>>();
        prop_assert_eq!(board.to_string().parse().map(|read| shape(&read)), Ok(shape(&board)), "{}", board);
        match write_id(&board, Scoring::Classic) {
            Ok(id) => prop_assert_eq!(Import::parse(&id).unwrap().board.to_string(), board.to_string()),
            Err(_) => prop_assert!(colors > 9 || rows * cols == 1),
        }
    }
}
