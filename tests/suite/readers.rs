//! Boards and moves as other people's programs write them. Nothing may be dropped or reinterpreted
//! in silence, so each case says what the reader must remark.

use crate::support::*;
use pairfall::formats::{Boards, Convention, Hints, Moves};
use pairfall::{Board, Game, Scoring};

const USUAL: &str = "1223/1332/2211";

/// The rows with the colors numbered as they appear, so that only the pattern counts.
pub fn pattern(board: &Board) -> String {
    let (rows, mut seen) = (board.to_string().trim().replace('\n', "/"), Vec::new());
    let number = |symbol: char| {
        seen.extend(Some(symbol).filter(|symbol| symbol.is_alphanumeric() && !seen.contains(symbol)));
        seen.iter()
            .position(|&other| other == symbol)
            .and_then(|place| char::from_digit(place as u32 + 1, 13))
            .unwrap_or(symbol)
    };
    rows.chars().map(number).collect()
}

/// Each board's pattern or error, and all that was remarked.
fn read(text: &str, hints: &Hints) -> (Vec<String>, String) {
    let boards = Boards::read(text.as_bytes(), hints).unwrap_or_else(|error| Err(error).into());
    let remarks =
        boards.remarks.iter().chain(boards.each.iter().flatten().flat_map(|import| &import.remarks));
    let said = remarks.map(|remark| format!("{remark}\n")).collect();
    (
        boards
            .each
            .iter()
            .map(|each| each.as_ref().map_or_else(ToString::to_string, |import| pattern(&import.board)))
            .collect(),
        said,
    )
}

/// An empty `remark` asks for silence.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let fault = |&(text, expected, remark): &(&str, &str, &str)| {
        let (boards, said) = read(text, &Hints::default());
        let is_right =
            boards.join(" ") == expected && said.contains(remark) && said.is_empty() == remark.is_empty();
        (!is_right).then(|| format!("{text:?} gave {boards:?} and {said:?}"))
    };
    let faults: Vec<String> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_lists_of_programs() {
    check(&[
        (r#"{"board":["1223","1332","2211"],"seed":1}"#, USUAL, ""),
        (r#"{"grid": [[1,2,2,3],[1,3,3,2],[2,2,1,1]], "author": "me"}"#, USUAL, "\"author\" skipped"),
        (
            "{\n\t\"title\": {\"2\": \"Tiny\"},\n\t\"testIn\": \"0 1 1 2\\n0 2 2 1 \\n1 1 0 0\",\n\t\"isTest\": \"true\"\n}",
            USUAL,
            "--scoring bonus",
        ),
        ("board = [[1,2,2,3],[1,3,3,2],[2,2,1,1]]", USUAL, "\"board\""),
        ("[[0 1 1 2]\n [0 2 2 1]\n [1 1 0 0]]", USUAL, ""),
        (
            "array([[0., 1., 1., 2.],\n  [0., 2., 2., 1.],\n  [1., 1., 0., 0.]], dtype=float32)",
            USUAL,
            "\"array\"",
        ),
        ("{1, 2, 2, 3},\n{1, 3, 3, 2},\n{2, 2, 1, 1}", USUAL, ""),
        ("int b[3][4] = {\n {1,2,2,3}, // top\n {1,3,3,2},\n {2,2,1,1},\n};", USUAL, "int b[3][4]"),
        ("int[][] b = new int[][]{{1,2,2,3},{1,3,3,2},{2,2,1,1}};", USUAL, "skipped"),
        ("vec![vec![1,2,2,3], vec![1,3,3,2], vec![2,2,1,1]]", USUAL, "vec!"),
        ("'((1 2) (2 1))", "12/21", "was read as a board two columns wide"),
        ("'((1 2 2 3)\n  (1 3 3 2)\n  (2 2 1 1))\n", USUAL, ""),
        ("’((a b b c) (a c c b) (b b a a))", USUAL, ""),
        ("'(\"1223\" \"1332\" \"2211\")", USUAL, ""),
        ("(list '(1 2 2 3) '(1 3 3 2))", "line 1: \"list\" stands between the rows", ""),
        ("('(1 2 2 3) '(1 3 3 2) '(2 2 1 1))", USUAL, ""),
        ("[1 2 2 3; 1 3 3 2; 2 2 1 1]", USUAL, ""),
        ("['RGGB', 'RBBG', 'GGRR']", USUAL, ""),
        ("[\n\"1223\",\n\"1332\",\n\"2211\"\n]", USUAL, ""),
        ("[['r','g','g','b'],['r','b','b','g'],['g','g','r','r']]", USUAL, ""),
        ("[[\"red\",\"blue\"],[\"red\",\"red\"]]", "12/11", ""),
        ("[[1, None, null], [1, 2, 2]]", "1../122", "\"None\" was read as an empty cell"),
        ("[[1,-1,-1],[1,2,2]]", "1../122", ""),
        ("\"1223\", \"1332\", \"2211\"", USUAL, "3 rows"),
        ("b = {'board': ['1223', '1332', '2211'], seed: 4}\nprint(board)", USUAL, "skipped"),
        (r#"{"data": {"width": 4, "cells": [1,2,2,3,1,3,3,2,2,2,1,1]}}"#, USUAL, ""),
        ("     [,1] [,2] [,3] [,4]\n[1,] 1 2 2 3\n[2,] 1 3 3 2\n[3,] 2 2 1 1", USUAL, "labels"),
        ("board:\n  - \"1223\"\n  - \"1332\"\n  - \"2211\"", USUAL, "marks before the rows"),
        ("> 1223 // top\n> 1332\n> 2211", USUAL, "marks before the rows"),
        ("1223/1332/2211", USUAL, "3 rows"),
        ("1,2,2,3;1,3,3,2;2,2,1,1", USUAL, "3 rows"),
    ]);
}

#[test]
fn tables_and_their_labels() {
    check(&[
        ("| 1 | 2 | 2 | 3 |\n|---|---|---|---|\n| 1 | 3 | 3 | 2 |\n| 2 | 2 | 1 | 1 |", USUAL, ""),
        ("|0|1|2|3|\n|-|-|-|-|\n|1|2|2|3|\n|1|3|3|2|\n|2|2|1|1|", USUAL, "--header no"),
        ("+----+\n|1223|\n|1332|\n|2211|\n+----+", USUAL, ""),
        (
            "|   | A | B | C | D |\n|:-:|:-:|:-:|:-:|:-:|\n| 1 | 1 | 2 | 2 | 3 |\n| 2 | 1 | 3 | 3 | 2 |\n| 3 | 2 | 2 | 1 | 1 |",
            USUAL,
            "--labels no",
        ),
        (",0,1,2,3\n0,1,2,2,3\n1,1,3,3,2\n2,2,2,1,1", USUAL, "labels the columns"),
        (
            "   0  1  2  3\n0  1  2  2  3\n1  1  3  3  2\n2  2  2  1  1\n\n[3 rows x 4 columns]",
            USUAL,
            "3 rows x 4",
        ),
        (
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,2,2,3\n\"2\",1,3,3,2\n\"3\",2,2,1,1",
            USUAL,
            "labels the columns",
        ),
        ("V1,V2,V3,V4\n1,2,2,3\n1,3,3,2\n2,2,1,1", USUAL, "--header no"),
        ("  A B C D\n1 1 2 2 3\n2 1 3 3 2\n3 2 2 1 1", USUAL, "first column was taken for labels"),
        ("2 1 2 2 3\n1 1 3 3 2\n0 2 2 1 1\n  0 1 2 3", USUAL, "first column was taken for labels"),
        ("1 1223\n2 1332\n3 2211", USUAL, "labels before the rows"),
        ("  0123\n0 1223\n1 1332\n2 2211", USUAL, "\"0123\""),
        ("1: 1223\n2: 1332\n3: 2211", USUAL, "labels before the rows"),
        ("0: 1,2,2,3\n1: 1,3,3,2\n2: 2,2,1,1", USUAL, "labels before the rows"),
        ("3 | R G G B\n2 | R B B G\n1 | G G R R\n  +--------\n    a b c d", USUAL, "\"a b c d\""),
        ("Row 1: 1223\nRow 2: 1332\nRow 3: 2211", USUAL, "labels before the rows"),
        ("0,1,2,3,4\n1,2,2,1,1\n1,1,2,2,1\n2,2,1,1,1", "12211/11221/22111", "--header no"),
        ("1,0;2,0;2,0;3,0\n1,0;3,0;3,0;2,0\n2,0;2,0;1,0;1,0", USUAL, "decimal commas"),
        ("1,0 2,0\n1,0 1,0", "12/11", "decimal commas"),
        ("\"1,0\",\"2,0\"\n\"1,0\",\"1,0\"", "12/11", "decimal commas"),
        ("1,00\t-1,00\n1,00\t2,00", "1./12", "decimal commas"),
    ]);
}

#[test]
fn tiles_and_empty_cells() {
    check(&[
        ("red blue blue green\nred green green blue\nblue blue red red", USUAL, ""),
        ("Cat,Dog,Dog,Owl\nCat,Owl,Owl,Dog\nDog,Dog,Cat,Cat", USUAL, ""),
        ("🟥🟦🟦🟩\n🟥🟩🟩🟦\n🟦🟦🟥🟥", USUAL, ""),
        ("❤️ 🔴 🔴 🍀\n❤️ 🍀 🍀 🔴\n🔴 🔴 ❤️ ❤️", USUAL, ""),
        ("●◆◆★\n●★★◆\n◆◆●●", USUAL, ""),
        ("OOX#O\nXOO#X", "11231/21132", "\"#\" was read as a color"),
        ("#OX\nO#X\nXOO", "123/213/322", "\"#\" was read as a color"),
        ("3 4 4\nOV--\nRRBB\nRRBB", "12../3344/3344", "\"-\" was read as an empty cell"),
        ("----\nR_--\nRRBB", "..../1.../1122", "read as an empty cell"),
        ("1,NA,NA\n2,2,1\n2,2,1", "1../221/221", "\"NA\" was read as an empty cell"),
        ("1 nan nan\n2 2 1", "1../221", "\"nan\""),
        ("1   \n123 \n2213", "1.../123./2213", "spaces were read as empty"),
        ("R   \nRGB \nGGRB", "1.../123./2213", "spaces were read as empty"),
        ("1,None,None,None\n1,2,3,None\n2,2,1,3", "1.../123./2213", "\"None\""),
        (" 1 2\n1122", ".1.2/1122", "spaces were read as empty"),
        ("1.2\n1.2", "12./12.", "empty column"),
        ("BGF2\x04\x03\x02\x02\x03\x03\x04\x02\x04\x04\x03\x03\x03\x02\x02", USUAL, ""),
    ]);
    assert_eq!(board("red blue/green green"), board("12/44"), "names keep their colors");
}

#[test]
fn titles_and_ids_among_other_text() {
    check(&[
        ("Board1\n112233\n122133", "112233/122133", "--header no"),
        ("RGYP\nBBBCC\nBBCCC", "11122/11222", "\"RGYP\" is no row"),
        ("Level 7 (hard)\n=====\n1223\n1332\n2211\nBest score: 1004", USUAL, "Best score"),
        ("My report,,,\n,,,\n1,2,2,3\n1,3,3,2\n2,2,1,1", USUAL, "My report"),
        ("[Level 1]\nabbc\naccb\nbbaa", USUAL, "[Level 1]"),
        ("```json\n{\"board\": [\"１２２３\", \"1332\", \"2211\"]}\n```", USUAL, ""),
        ("2026-03-14\n1223\n1332\n2211", USUAL, "2026-03-14"),
        ("https://example.org/js/samegame.html#4x3c3s2:1,2,2,3,1,3,3,2,2,2,1,1", USUAL, ""),
        ("try this one: 4x3c3s2:1,2,2,3,1,3,3,2,2,2,1,1 good luck", USUAL, "try this one"),
        ("4x3c3s2:1,2,2,3,1,3,3,2,2,2,1,1\nGood luck!", USUAL, "around the game ID"),
        ("example.org/#4x3c3s2:1,2,2,3,1,3,3,2,2,2,1,1", USUAL, ""),
        ("See <https://example.org/#4x3c3s2%3A1,2,2,3,1,3,3,2,2,2,1,1>.", USUAL, "around the game ID"),
    ]);
}

#[test]
fn several_boards() {
    const TWO: &str = "1223/1332 1122/1211";
    check(&[
        ("0 1 1 2\n0 2 2 1\n\n2 2 0 0\n2 0 2 2", TWO, ""),
        ("2\n\nRGGB\nRBBG\n\nBBRR\nBRBB", TWO, "number of boards"),
        ("Board 1\n1223\n1332\nBoard 2\n1122\n1211", TWO, "Board 2"),
        ("# one\n1223\n1332\n# two\n1122\n1211", TWO, ""),
        ("2 4\n1223\n1332\n2 4\n1122\n1211", TWO, "the size"),
        ("1223\n1332\n---\n1122\n1211", TWO, "---"),
        ("[[[1,2,2,3],[1,3,3,2]],[[1,1,2,2],[1,2,1,1]]]", TWO, ""),
        ("{\"board\":[\"1223\",\"1332\"]}\n{\"board\":[\"1122\",\"1211\"]}", TWO, ""),
        ("4x2:1,2,2,3,1,3,3,2\n4x2:1,1,2,2,1,2,1,1", TWO, ""),
        (
            "1223\n1332\n\n11?2\n1211",
            "1223/1332 line 4: \"?\" is not a tile: use a digit, a letter, or . for empty",
            "",
        ),
        ("1223\n\n1332\n\n2211", USUAL, ""),
        ("12\n12\n\n12\n12\n21", "12/12/12/12/21", "same board"),
    ]);
    let refusal = "12\n12\n\n21\n21".parse::<Board>().unwrap_err().to_string();
    assert!(refusal.contains("2 boards") && refusal.contains("--pick"), "{refusal}");
}

#[test]
fn a_doubt_names_the_option_that_gets_the_other_reading() {
    let (none, yes) = (Hints::default, Some(true));
    for (text, option, hints, expected) in [
        ("0,1,2,3\n1,2,2,3\n1,3,3,2\n2,2,1,1", "--header yes", Hints { header: yes, ..none() }, USUAL),
        ("0,1,2,2,3\n1,1,3,3,2\n2,2,2,1,1", "--labels yes", Hints { labels: yes, ..none() }, USUAL),
        (
            "200000\n213000\n113320",
            "--empty '0'",
            Hints { empty: Some("0".into()), ..none() },
            "1...../123.../22331.",
        ),
        ("TEST\nRGGB\nRBBG\nGGRR", "--header yes", Hints { header: yes, ..none() }, USUAL),
        ("2 2\n1 2\n2 1", "--header yes", Hints { header: yes, ..none() }, "12/21"),
        ("Dex1\n1122\n1221", "--header no", Hints { header: Some(false), ..none() }, "1234/4455/4554"),
    ] {
        let (boards, said) = read(text, &none());
        assert!(boards[0] != expected && (said + &boards[0]).contains(option), "{text:?}: {boards:?}");
        assert_eq!(read(text, &hints).0, [expected], "{text:?}");
    }
}

#[test]
fn errors_point_at_the_first_bad_place() {
    for (text, cause) in [
        ("RG?Y\nBBYY\nBBYY", "line 1: \"?\" is not a tile"),
        ("about 2,1,1\n3,2,2\n3,2,2", "line 1: \"about 2\" is not a tile"),
        ("1,#N/A,#N/A\n1,2,3\n2,2,1", "line 1: \"#N/A\" is not a tile"),
        ("ÿǾ", "line 1: \"ÿ\" is not a tile"),
        ("red bleu red\nred blue blue", "line 1: \"bleu\" is not a tile"),
        ("1*2\n122\n1?2", "line 1: \"*\" is not a tile"),
        (".11\n11.\n.11", "line 1: the tile in position 3 floats"),
        ("[[1,2,2],\n[1,2],\n[1,2,2]]", "line 2: this row is 2 wide"),
        ("[[1,2,2],\n[1,2,2]", "line 1: this list is never closed"),
        ("{\"board\": [\"12\",\n\"12\"", "line 2: this is broken JSON"),
        ("PK\x03\x04", "not text, but a workbook"),
        ("# score 9 (standard)\n3 0\n0 1\n", "this is a move file"),
        ("3 0 thinking\n0 1 done", "this is a move file"),
        ("{\"moves\":[[3,0],[0,1]]}", "this is a move file"),
        (&"3 0\n".repeat(60), "this is a move file"),
    ] {
        let (boards, _) = read(text, &Hints::default());
        assert!(boards[0].contains(cause), "{text:?}: {boards:?}");
    }
    assert!(read("3 0\n0 1\n0 2", &Hints::default()).1.contains("looks like a move file"));
}

fn play(text: &str, convention: Convention) -> Result<(i32, String), String> {
    let moves = Moves::parse(text).map_err(|error| error.to_string())?;
    let game = moves.play_on(&Game::new(board("11233/11233/11233"), Scoring::Standard), convention);
    let said = moves.remarks.iter().map(ToString::to_string).collect();
    game.map(|game| (game.score(), said)).map_err(|error| error.to_string())
}

#[test]
fn moves_as_programs_write_them() {
    let cases = [
        (r#"{"cleared":true,"moves":[[3,0],[0,1],[0,2]],"score":1033}"#, ""),
        (r#"{"moves":[{"move":[3,0],"cost":0},{"move":[0,1],"cost":0},{"move":[0,2],"cost":0}]}"#, ""),
        (r#"[{"y":0,"x":3},{"y":1,"x":0},{"y":2,"x":0}]"#, ""),
        (r#"[{"row":0,"col":3},{"row":1,"col":0},{"row":2,"col":0}]"#, ""),
        ("3 0 thinking\n0 1\n0 2", "what follows a move"),
        ("3 0 thinking\n0 1 best 12\n0 2 done", "what follows a move"),
        ("3 0 1200 nodes;0 1 hi;0 2", "what follows a move"),
        ("3 0 16\n0 1 16\n0 2 1", "what follows a move"),
        ("3 0;0 1;0 2;", ""),
        ("3,0 0,1 0,2", ""),
        ("3 0 0 1 0 2", ""),
        ("(3,0) -> (0,1) -> (0,2)", ""),
        ("moves = [(3, 0),\n(0, 1), (0, 2)]", ""),
        ("[\n [3, 0],\n [0, 1],\n [0, 2]\n]", ""),
        ("[[3. 0.]\n [0. 1.]\n [0. 2.]]", ""),
        ("1. 3 0\n2. 0 1\n3. 0 2", "count the moves"),
        ("Move 1: (3, 0)\nMove 2: (0, 1)\nMove 3: (0, 2)\nScore: 1033", "Score: 1033"),
        ("1. (3,0) 2. (0,1) 3. (0,2)", "count the moves"),
        ("solution: 3 0; 0 1; 0 2\nscore 1033", "score 1033"),
        ("# row col\n0 3\n1 0\n2 0", ""),
        ("row_idx,col_idx\n0,3\n1,0\n2,0", ""),
        ("1 3 0\n2 0 1\n3 0 2", "count the moves"),
        ("row=0, col=3\nrow=1, col=0\nrow=2, col=0", ""),
        ("r,c\n0,3\n1,0\n2,0", ""),
        ("| row | col |\n|---|---|\n| 0 | 3 |\n| 1 | 0 |\n| 2 | 0 |", ""),
        (",y,x,points\n0,0,3,16\n1,1,0,16\n2,2,0,1", "only the column and the row"),
        ("   row  col\n0    0    3\n1    1    0\n2    2    0", "count the moves"),
        ("3,0;0,0\n0,0;1,0\n0,0;2,0", "decimal commas"),
        ("My best game\n3\n3 0\n0 1\n0 2", "number of moves"),
    ];
    let fault = |(text, remark): (&str, &str)| {
        let played = play(text, Convention::default());
        let is_right = played.as_ref().is_ok_and(|(score, said)| {
            *score == 1033 && said.contains(remark) && said.is_empty() == remark.is_empty()
        });
        (!is_right).then(|| format!("{text:?} gave {played:?}"))
    };
    assert_eq!(cases.into_iter().filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn moves_that_are_legal_another_way_say_which() {
    let ours = Convention::default();
    for (text, advice, convention) in [
        ("4,1 1,2 1,3", "counted from 1", Convention { from_one: true, ..ours }),
        ("0 3\n1 0\n2 0", "--row-first", Convention { row_first: true, ..ours }),
        ("1 4\n2 1\n3 1", "--row-first --from-one", Convention { row_first: true, from_one: true, ..ours }),
    ] {
        let refusal = play(text, ours).unwrap_err();
        assert!(refusal.starts_with("line ") && refusal.contains(advice), "{refusal}");
        assert_eq!(play(text, convention).unwrap().0, 1033);
    }
    let (deal, moves) = (Game::new(board("11/22/13"), Scoring::Plain), Moves::parse("0 0").unwrap());
    assert!(moves.play_on(&deal, ours).unwrap_err().to_string().contains("--from-top"));
    assert_eq!(
        moves.play_on(&deal, Convention { from_top: true, ..ours }).unwrap().board(),
        &board("../22/13")
    );
    assert!(!play("9 9", ours).unwrap_err().contains("legal"));
}

#[test]
fn bytes_that_are_not_unicode_are_harmless_in_a_title_and_ambiguous_as_tiles() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |bytes: &[u8], options: &[&str]| {
        let path = folder.path().join("board.txt");
        std::fs::write(&path, bytes).unwrap();
        run(&[&["solve", path.to_str().unwrap(), "--json"], options].concat(), "")
    };
    let score = solve(b"1122\n1122\n", &[]).json()["score"].clone();
    for top in [&b"Gr\xf6\xdfe"[..], b"\x94\xd5\x96\xca", b"# caf\xe9", b"2 \xd7 4"] {
        assert_eq!(solve(&[top, b"\n1122\n1122\n"].concat(), &[]).json()["score"], score, "{top:?}");
    }
    let unmarked: Vec<u8> = "1122\n1122\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, encoding) in
        [(&b"\xe4\xe4\xf6\xf6\n\xe4\xe4\xf6\xf6\n"[..], "latin1"), (&unmarked, "UTF-16LE")]
    {
        let refused = solve(bytes, &[]);
        assert!(refused.status == 1 && refused.err.contains("--encoding"), "{}", refused.err);
        assert_eq!(solve(bytes, &["--encoding", encoding]).json()["score"], score);
    }
    assert_eq!(solve(b"11", &["--encoding", "klingon"]).status, 2);
}
