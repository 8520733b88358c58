//! Share codes: what they hold, what they forgive, and where they open.

use crate::support::*;
use pairfall::app::open_file;
use pairfall::engine::{Input, Route};
use pairfall::formats::{Import, SentScore, ShareCode, Source, board_rows};
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, Origin, PuzzleRoute, Rival, SavedPuzzle};
use pairfall::harness::Harness;
use pairfall::profile::Slot;
use pairfall::rules::Daily;
use pairfall::{Board, Scoring};
use proptest::prelude::*;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SCORE: SentScore = SentScore { points: 340, was_helped: true };
const RIVAL: Rival = Rival { score: 340, was_helped: true };

fn code_of(source: Source) -> ShareCode {
    ShareCode { source, scoring: Scoring::Standard, score: Some(SCORE) }
}

fn todays_mini() -> ShareCode {
    code_of(Source::Daily(Harness::TODAY, Daily::Mini))
}

fn fault(text: &str) -> String {
    Import::parse(text).unwrap_err().to_string()
}

fn fixture() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("../fixtures/share-codes.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| line.split(" | ").collect())
}

#[test]
fn codes_that_were_sent_keep_their_meaning() {
    assert_eq!(fixture().count(), 15);
    for line in fixture() {
        let [code, scoring, score, rows] = line[..] else {
            assert!(fault(line[0]).contains(line[1]), "{}: {}", line[0], fault(line[0]));
            continue;
        };
        let import = Import::parse(code).unwrap();
        let read = import.code.unwrap();
        let sent = read.score.map_or("no score".into(), |score| {
            format!("{}{}", score.points, if score.was_helped { " helped" } else { "" })
        });
        let found = [
            read.to_string(),
            import.scoring.unwrap().to_string(),
            sent,
            board_rows(&import.board).join("/"),
        ];
        assert_eq!(found, [code, scoring, score, rows]);
    }
}

fn any_code() -> impl Strategy<Value = ShareCode> {
    let sizes =
        (1..=50_usize, 1..=80_usize, 1..=12_usize).prop_map(|(rows, cols, colors)| size(rows, cols, colors));
    let seeds = (any::<u64>(), 0..64).prop_map(|(seed, shift)| seed >> shift);
    let days = (0..=9999_i16, 1..=12_i8, 1..=31_i8)
        .prop_filter_map("no day", |(y, m, d)| jiff::civil::Date::new(y, m, d).ok());
    let source = (0..5, sizes, seeds, days).prop_map(|(kind, size, seed, day)| match kind {
        0 => Source::Daily(day, Daily::Board),
        1 => Source::Daily(day, Daily::Mini),
        2 => Source::Clearable(size, seed),
        3 => Source::Random(size, seed),
        _ => {
            let mut board = Board::deal(size, seed);
            for _ in 0..seed % 4 {
                if let Some(group) = board.groups().iter().max_by_key(|group| group.len()) {
                    board.play(group[0]).unwrap();
                }
            }
            Source::Tiles(board)
        }
    });
    let scoring = proptest::sample::select(Scoring::ALL.to_vec());
    let score =
        (-1000..=1000, any::<bool>()).prop_map(|(points, was_helped)| SentScore { points, was_helped });
    (source, scoring, proptest::option::of(score)).prop_map(|(source, scoring, score)| ShareCode {
        source,
        scoring,
        score,
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_code_reads_back_among_any_words(code in any_code(), before in "[a-z0-9 :!]{0,30}", after in "[a-z0-9 !\n]{0,30}") {
        prop_assert_eq!(ShareCode::find(&format!("{before} {code} {after}")), Some(Ok(code)));
    }

    #[test]
    fn a_wrong_character_or_a_cut_is_refused(code in any_code(), place: proptest::sample::Index, step in 1..32_usize) {
        let mut text = code.to_string();
        let places: Vec<usize> = (3..text.len()).filter(|&at| &text[at..=at] != "-").collect();
        let at = *place.get(&places);
        prop_assert!(fault(&text[..at.max(8)]).contains("mistyped or cut short"));
        let wrong = (ALPHABET.find(&text[at..=at]).unwrap() + step) % 32;
        text.replace_range(at..=at, &ALPHABET[wrong..=wrong]);
        prop_assert!(fault(&text).contains("mistyped or cut short"));
    }
}

#[test]
fn every_single_wrong_character_of_a_daily_code_is_refused() {
    let code = todays_mini().to_string();
    for (at, right) in code.char_indices() {
        for wrong in ALPHABET.chars().chain(['U', '?', 'é']).filter(|&wrong| wrong != right) {
            let text = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
            assert!(Import::pasted(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn a_code_survives_what_people_and_chats_do_to_it() {
    let code = todays_mini().to_string();
    assert!(code.contains('0') && code.contains('1'));
    for text in [
        code.to_lowercase(),
        code.replace('0', "O").replace('1', "l"),
        code.replace('0', "o").replace('1', "I"),
        code.replace('-', ""),
        code.replace('-', " "),
        code.replace('-', " – "),
        code.replace('-', "‑"),
        code.replace('-', "-\r\n"),
        format!("pfff, “{code}”. Beat that"),
        format!("PF-AAAAA-AAAAA was wrong, try `{code}`"),
        format!("https://pf-games.example/#{code}"),
        format!("Look: 340\nhttps://example.org/play/#{code}\nsent from my phone"),
    ] {
        assert_eq!(Import::pasted(&text).map(|import| import.code), Ok(Some(todays_mini())), "{text}");
    }
}

#[test]
fn a_board_file_that_looks_a_little_like_a_code_stays_a_board() {
    let commented = format!("# from {}\n12\n21", todays_mini());
    for text in ["PFPFP\nFFPPF", "P F\nF P", "PF\nFP\nPF\nPP", &commented] {
        assert_eq!(Import::parse(text).map(|import| import.code), Ok(None), "{text}");
    }
}

#[test]
fn the_largest_board_fits_a_link_and_endless_codes_are_refused() {
    let largest = Board::deal(size(50, 80, 12), 1);
    let link = format!("https://example.org/#{}", code_of(Source::Tiles(largest.clone())));
    assert_eq!(Import::parse(&link).unwrap().board, largest);
    for piece in ["ZZZZZ-", "00000 ", "PF-ABCDE ", "PF-12345-\n"] {
        assert!(fault(&format!("PF-{}", piece.repeat(100_000))).contains("mistyped or cut short"));
    }
    assert!(fault(&format!("PF-{}", "Z".repeat(2 << 20))).contains("over the limit"));
}

#[test]
fn a_code_opens_its_board_and_scoring_with_the_score_to_beat() {
    let opened = |code: ShareCode| match PuzzleRoute::from(Import::parse(&code.to_string()).unwrap()) {
        PuzzleRoute::Sent(Deal { game, origin, rival, .. }) => {
            (game.start().clone(), game.scoring(), origin, rival)
        }
        other => panic!("{other:?}"),
    };
    let (small, standard) = (size(5, 6, 3), Scoring::Standard);
    let clearable = Board::deal_clearable(small, 7).unwrap().0;
    assert_eq!(
        opened(code_of(Source::Clearable(small, 7))),
        (clearable, standard, Origin::Clearable { seed: 7 }, Some(RIVAL))
    );
    assert_eq!(
        opened(ShareCode { score: None, ..code_of(Source::Random(small, 7)) }),
        (Board::deal(small, 7), standard, Origin::Random { seed: 7 }, None)
    );
    assert_eq!(
        opened(ShareCode { scoring: Scoring::Classic, ..code_of(Source::Tiles(board("1./12"))) }),
        (board("1./12"), Scoring::Classic, Origin::Imported, Some(RIVAL))
    );
}

#[test]
fn a_board_without_tiles_opens_as_a_game_that_is_over() {
    let mut empty = board("11");
    empty.play(pairfall::Cell::new(0, 0)).unwrap();
    let mut harness = Harness::new(Route::Home);
    harness.send(Input::Link(code_of(Source::Tiles(empty)).to_string()));
    harness.settle();
    harness.frame();
    assert!(harness.puzzle().is_over());
}

#[test]
fn a_dailys_code_is_that_daily_however_it_arrives_and_resumes_it() {
    let code = todays_mini().to_string();
    for arrival in [Input::Link(code.clone()), Input::pasted(&code), open_file("code.txt", code.as_bytes())] {
        let mut harness = Harness::new(PuzzleRoute::Daily(Harness::TODAY, Daily::Mini, None));
        play_first_group(&mut harness);
        harness.send(Input::Link("seed=1".into()));
        harness.send(arrival);
        let origin = Origin::Daily { date: Harness::TODAY, on_time: true, kind: Daily::Mini };
        assert_eq!((harness.puzzle().origin, harness.puzzle().history.moves_made()), (origin, 1));
        let saved =
            harness.app.profile().shelf(puzzle::MODE).in_slot(Slot::Daily(Harness::TODAY, Daily::Mini));
        assert_eq!(saved.unwrap().state::<SavedPuzzle>().unwrap().rival, Some(RIVAL));
    }
}

#[test]
fn commands_take_a_code_or_a_dated_link_as_their_board() {
    let code = ShareCode { scoring: Scoring::Classic, ..code_of(Source::Tiles(board("1111"))) }.to_string();
    assert_eq!(run(&["solve", &code, "--json"], "").json()["score"], 9);
    assert_eq!(run(&["solve", "-", "--json"], format!("Beat me!\n{code}\n")).json()["score"], 9);
    let tiles_of = |link| run(&["score", link, "--json"], "").json()["tiles_left"].clone();
    assert_eq!(tiles_of("https://example.org/#daily=2026-03-14"), 180);
    assert_eq!(tiles_of("https://example.org/#mini=2026-03-14"), 64);
    for (board, cause) in [
        (&code[..code.len() - 1], "the share code is mistyped or cut short"),
        ("https://example.org/#mini", "names no day"),
        ("https://example.org/#daily=2026-02-30", "is not a date"),
    ] {
        let refused = run(&["score", board], "");
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
}
