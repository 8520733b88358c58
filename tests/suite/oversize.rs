//! Input that is far past a limit is refused in little memory, and all that is within them is read.

use crate::support::*;
use pairfall::Board;
use pairfall::formats::{Boards, Hints};

/// With so little memory for data, a reader that takes more is aborted.
#[cfg(target_os = "linux")]
fn refusal_in_32_mb(arguments: &str, (start, piece, end): (&str, &str, &str)) -> String {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let text = [start, &piece.repeat(((1 << 20) - start.len() - end.len()) / piece.len()), end].concat();
    std::io::Write::write_all(&mut file, text.as_bytes()).unwrap();
    let script = format!("ulimit -d 32000; exec \"$0\" {arguments} \"$1\"");
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pairfall")]).arg(file.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{piece:?}: {said}");
    said
}

#[test]
#[cfg(target_os = "linux")]
fn a_mebibyte_of_rows_or_columns_is_refused_in_little_memory() {
    for piece in ["1\n", "1 \n", "1\n\n", "1 2\n", "RGB\n", "1\n12\n", "1 #\n", "[1],", "[1]\n", "(1)\n\n"] {
        let said = refusal_in_32_mb("score", ("", piece, ""));
        assert!(said.contains("at most 50 rows"), "{piece:?}: {said}");
    }
    assert!(refusal_in_32_mb("score", ("{\"board\":[", "[1],", "[1]]}")).contains("at most 50 rows"));
    for text in [
        ("", "1", ""),
        ("", "1 ", ""),
        ("", "1,", ""),
        ("", "1/", ""),
        ("[[", "1,", "]]"),
        ("[\"", "1", "\"]"),
    ] {
        let said = refusal_in_32_mb("score", text);
        assert!(said.contains("columns must be from 1 to 80"), "{text:?}: {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_mebibyte_of_moves_is_refused_in_little_memory() {
    let pieces = ["1\n", "0 0\n", "a\n", "0 ", "0 0;", "[0,0],"].map(|piece| ("", piece, ""));
    for text in pieces.into_iter().chain([("{\"moves\":[", "[0,0],", "[0,0]]}")]) {
        let said = refusal_in_32_mb("score 2x1:1,1", text);
        assert!(said.contains("at most 2000 moves"), "{text:?}: {said}");
    }
}

#[test]
fn long_files_of_many_boards_are_read() {
    let spellings: [fn(&[String]) -> String; 7] = [
        |rows| rows.join("\n") + "\n\n",
        |rows| format!("Next board\n{}\n", rows.join("\n")),
        |rows| format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n")),
        |rows| format!("# next\n{}\n", rows.join("\n")),
        |rows| format!("{rows:?},\n"),
        |rows| format!("{:?}\n", rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>()),
        |rows| {
            rows.iter().map(|row| format!("{:?}\n", row.chars().collect::<Vec<_>>())).collect::<String>()
                + "\n"
        },
    ];
    for (size, count) in [(size(2, 4, 3), 2000), (size(50, 80, 5), 21)] {
        for (index, spell) in spellings.iter().enumerate() {
            let board = |seed| spell(&pairfall::formats::board_rows(&Board::deal(size, seed)));
            let text: String = (0..count).map(board).collect();
            let boards = Boards::parse(&text, &Hints::default()).unwrap_or_else(|error| Err(error).into());
            assert_eq!(boards.each.iter().flatten().count() as u64, count, "spelling {index}");
        }
    }
}

#[test]
fn the_longest_game_is_read() {
    let moves: String = (1..=2000).map(|number| format!("Move {number}: (0, 0) for 0 points\n")).collect();
    assert_eq!(read_moves(&moves).map(|moves| moves.len()), Ok(2000));
}
