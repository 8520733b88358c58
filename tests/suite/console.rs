//! Memory through the real program's pipes.

use crate::support::*;
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};

/// Plays from the transcript alone, remembering every card, and checks each score.
fn bot_plays(rows: usize, cols: usize) {
    let data = tempfile::tempdir().unwrap();
    let mut child =
        pairfall(&data).args(["memory", &rows.to_string(), &cols.to_string(), "--console"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut unseen: Vec<String> =
        ('A'..='Z').take(cols).flat_map(|col| (1..=rows).map(move |row| format!("{col}{row}"))).collect();
    let mut seen: HashMap<String, Vec<String>> = HashMap::new();
    let (mut score, mut pairs_left) = (0, rows * cols / 2);
    while pairs_left > 0 {
        let known = seen.values().find(|places| places.len() == 2).cloned();
        let mut any = || unseen.pop().unwrap_or_else(|| seen.values().flatten().next().unwrap().clone());
        let turn = known.unwrap_or_else(|| vec![any(), any()]);
        writeln!(input, "{} {}", turn[0], turn[1]).unwrap();
        let line = lines.find(|line| line.contains(" = ")).unwrap();
        let (cards, verdict) = line.split_once(": ").unwrap();
        let cards: Vec<(&str, &str)> =
            cards.split(", ").map(|card| card.split_once(" = ").unwrap()).collect();
        assert_eq!([cards[0].0, cards[1].0], [&turn[0], &turn[1]]);
        if cards[0].1 == cards[1].1 {
            seen.remove(cards[0].1);
            (score, pairs_left) = (score + 5, pairs_left - 1);
        } else {
            for &(place, face) in &cards {
                let places = seen.entry(face.into()).or_default();
                places.extend((!places.iter().any(|known| known == place)).then(|| place.into()));
            }
            score -= 1;
        }
        assert_eq!(verdict, if cards[0].1 == cards[1].1 { "match" } else { "no match" });
        assert_eq!(lines.next().unwrap(), format!("Score: {score}"));
    }
    assert_eq!(lines.last().unwrap(), format!("Final score: {score}"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bot_plays_whole_games() {
    [(1, 1), (1, 2), (3, 5), (4, 6), (26, 26)].into_iter().for_each(|(rows, cols)| bot_plays(rows, cols));
}

#[test]
fn wrong_entries_name_their_cause_and_cost_nothing() {
    let game = memory(4, 6, Default::default());
    let ([one, other_one], [two, other_two]) = (pair(&game, 1), pair(&game, 2));
    let mut input =
        format!("{one} {other_one}\n{two} {one}\n{two} {two}\n{two} Z9\n99999999999999999999999 1\nA0\n")
            .into_bytes();
    input.extend(b"\xff\x00\x1b[2J\n".iter().chain(&[b'x'; 3_000_000]));
    input.extend(format!("\n{two}\n{two}\n{other_two}\nhelp\nquit\nA1 A2\n").bytes());
    let played = run(&["memory", "--console", "--seed", "1"], input);
    let errors: Vec<&str> = played.out.lines().filter(|line| line.starts_with("Error: ")).collect();
    let causes = [
        "face up",
        "same card",
        "off the board",
        "off the board",
        "off the board",
        "not a card",
        "too long",
        "same card",
    ];
    assert!(
        errors.len() == causes.len()
            && errors.iter().zip(causes).all(|(line, cause)| line.contains(cause) && line.len() < 100),
        "{errors:#?}"
    );
    assert!(
        played.out.contains("3B; 4C")
            && played.out.ends_with("Final score: 10\n")
            && !played.out.contains('\x1b')
    );
}

#[test]
fn the_largest_grid_fits_80_columns_and_lines_up() {
    let game = memory(26, 26, Default::default());
    let [first, second] = pair(&game, 338);
    let played =
        run(&["memory", "26", "26", "--console", "--seed", "1"], format!("{first} {second}\nboard\n"));
    assert!(played.status == 0 && played.out.lines().all(|line| line.len() <= 80));
    let (_, grid) = played.out.split_once("Score: 5").unwrap();
    let letter = first.to_string().remove(0);
    let part = grid.split("\n\n").find(|part| part.contains(letter)).unwrap();
    let lines: Vec<&str> = part.lines().collect();
    let column = lines[0].find(letter).unwrap();
    assert_eq!(&lines[first.row + 1][column - 2..=column], "338");
}

const TRANSCRIPT: &str = r#"Memory, 1 by 3. Type two cards like A1 B2, or help.

    A   B   C
 1  .   .   .

Each number is on two cards. Turn over two cards a turn: a match scores +5
and stays up, anything else scores -1 and is covered again.
Columns are letters and rows are numbers. These are all the same turn:
    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3  (row, column)
Or type one card a line, to see it before you choose the second.
Also: board, help, quit.
A1 = blank
Error: A1 is already up, so name just one more card.
Error: A1 is the same card twice.
A1 = blank, B1 = 1: no match
Score: -1
Error: that card is off the board, which runs from A1 to C1.
Error: a turn has only two cards.
Error: "what" is not a card. Type two like B3 C4, or help.
A1 = blank, C1 = 1: no match
Score: -2
B1 = 1, C1 = 1: match
Score: 3

All pairs found. Turns: 3 (a perfect memory averages 1.7)
Misses you could have avoided: 1
Final score: 3
"#;

#[test]
fn the_transcript_is_english_in_every_language() {
    let input = "help\nA1\nB1 C1\nA1\nB1\nZ9\nA1 B1 C1\nwhat\nA1 C1\nB1 C1\nA1 B1\n";
    let command = ["memory", "1", "3", "--console", "--seed", "3", "--lang"];
    for (tag, _) in pairfall::language::LANGUAGES {
        assert_eq!(run(&[&command[..], &[tag]].concat(), input).out, TRANSCRIPT, "{tag}");
    }
}
