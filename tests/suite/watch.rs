//! Several boards in one run of `solve`, and games to watch in the window or as a GIF.

use crate::support::*;
use pairfall::engine::{Effect, Film, Input, Route};
use pairfall::formats::ParsedInput;
use pairfall::games::puzzle::Deal;
use pairfall::harness::Harness;
use pairfall::profile::Palette;
use pairfall::screens::ReplayScreen;
use pairfall::{Board, Budget, Cell, Game, Scoring, Solver};
use std::fs;

const BOARD: &str = "11233\n11233\n11233\n";

#[test]
fn solve_takes_files_folders_and_files_of_many_and_goes_on_past_a_bad_board() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    fs::create_dir(path("set")).unwrap();
    for (name, text) in
        [("set/10", BOARD), ("set/2", "111\n2?2\n\n111\n222\n"), ("set/.hidden", "?"), ("last", "1111")]
    {
        fs::write(path(name), text).unwrap();
    }
    let table =
        run(&["solve", &path("set"), &path("none"), &path("last"), "--moves-dir", &path("lines")], "");
    let rows: Vec<String> = table.out.lines().map(|row| row.replace(&path(""), "")).collect();
    let expected = [
        "   score  cleared  moves  board",
        "    1002  yes          2  set/2 #2 (optimal)",
        "    1033  yes          3  set/10 (optimal)",
        "    1004  yes          1  last (optimal)",
        "    3039  total of 3 boards",
    ];
    assert_eq!((rows, table.status), (expected.map(String::from).into(), 1));
    assert!(
        table.err.contains("2 #1: line 2: \"?\" is not a tile") && table.err.contains("none: "),
        "{}",
        table.err
    );
    assert_eq!(
        run(&["score", &path("set/10"), &path("lines/10-moves.txt"), "--json"], "").json()["score"],
        1033
    );

    let lines = run(&["solve", "-", "--json", "--scoring", "bonus"], "111\n222\n\n112\n222\n");
    let score = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["score"].as_i64();
    assert_eq!(lines.out.lines().map(score).collect::<Vec<_>>(), [Some(1002), Some(1004)]);
    assert_eq!(run(&["score", "-", "--pick", "2", "--json"], "11\n22\n\n1.\n22\n").json()["tiles_left"], 3);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_boards_that_are_done() {
    use std::io::{BufRead, BufReader};
    let (data, long) = (
        tempfile::tempdir().unwrap(),
        pairfall::formats::write_exact_id(&Board::deal(size(15, 15, 5), 1), Scoring::Standard),
    );
    let mut child =
        pairfall(&data).args(["solve", "2x1:1,1", &long, &long, "--time", "600"]).spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(rows.nth(1).unwrap().contains("(optimal)"));
    // A shell's background job ignores SIGINT, and the program treats this signal alike.
    std::process::Command::new("kill").arg(child.id().to_string()).status().unwrap();
    let rest: Vec<String> = rows.collect();
    assert!(rest.len() <= 2 && rest.last().unwrap().contains("total of"), "{rest:?}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn our_own_json_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let deal = folder.path().join("deal.json").display().to_string();
    fs::write(&deal, run(&["deal", "6", "7", "3", "--seed", "2", "--clearable", "--json"], "").out).unwrap();
    assert_eq!(run(&["score", &deal, &deal, "--json"], "").json()["tiles_left"], 0);
    let solved = run(&["solve", &deal, "--effort", "2000", "--json"], "");
    let reviewed = run(&["review", &deal, "-", "--json"], &solved.out);
    for moves in [&solved.out, &reviewed.out] {
        assert_eq!(run(&["score", &deal, "-", "--json"], moves).json()["score"], solved.json()["score"]);
    }
}

/// The size of a looping GIF, how many frames it has, and its last picture.
fn play_gif(bytes: &[u8]) -> ([u16; 2], usize, Vec<[u8; 4]>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let (size, mut frames) = ([decoder.width(), decoder.height()], 0);
    let mut picture = vec![[0; 4]; usize::from(size[0]) * usize::from(size[1])];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width, pitch] = [frame.left, frame.top, frame.width, size[0]].map(usize::from);
        for (index, pixel) in
            frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0)
        {
            picture[(top + index / width) * pitch + left + index % width] = *pixel;
        }
        frames += 1;
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    (size, frames, picture)
}

#[test]
fn a_gif_is_small_and_ends_on_the_last_position() {
    let deal = Board::deal(size(10, 15, 4), 3);
    let moves = Solver::new().scoring(Scoring::Plain).budget(Budget::Effort(2000)).solve(&deal).moves;
    let game = Game::replay(deal, Scoring::Plain, &moves[..20]).unwrap();
    let gif = |game: &Game| Film { game: game.clone(), palette: Palette::Default }.to_gif();
    let (whole, still) = (gif(&game), gif(&Game::new(game.board().clone(), Scoring::Plain)));
    let ((sides, frames, last), (_, _, expected)) = (play_gif(&whole), play_gif(&still));
    assert!(frames > 40 && whole.len() < 200_000, "{frames} frames in {} bytes", whole.len());
    // The score above the board differs.
    let board = 22 * usize::from(sides[0])..;
    assert!(last[board.clone()] == expected[board] && last.iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn watch_writes_a_gif_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.gif");
    assert_eq!(run(&["watch", "-", "--gif", path.to_str().unwrap()], BOARD).status, 0);
    assert!(play_gif(&fs::read(path).unwrap()).1 > 6);
    assert!(run(&["watch", "-", "--gif", "no/such/folder.gif"], BOARD).err.contains("no/such/folder.gif: "));
}

#[test]
fn what_is_brought_survives_the_way_between_the_browsers_modules() {
    for text in
        ["Title\n112\n122", "3 0\n0 1", "1?", "PF-201ZA-6X5P2-G5321", include_str!("../fixtures/game.sav")]
    {
        let parsed = ParsedInput::file(text.as_bytes());
        assert_eq!(
            serde_json::from_str::<ParsedInput>(&serde_json::to_string(&parsed).unwrap()).unwrap(),
            parsed
        );
    }
}

fn drop_file(harness: &mut Harness, text: &str) {
    harness.send(pairfall::app::open_file("file.txt", text.as_bytes()));
}

#[test]
fn moves_dropped_on_their_board_are_replayed_and_one_can_play_on() {
    let mut harness = Harness::new(Route::Home);
    drop_file(&mut harness, "3 0 thinking\n0 1\n");
    assert!(harness.node("notice").text.contains("Those are moves"));
    drop_file(
        &mut harness,
        "Mine\nred red blue green green\nred red blue green green\nred red blue green green",
    );
    assert!(harness.node("notice").text.contains("\"Mine\""), "{}", harness.node("notice").text);
    harness.wait(60_000);
    drop_file(&mut harness, "9 9\n0 0");
    assert!(harness.node("notice").text.starts_with("Those moves do not"));
    assert!(!harness.puzzle().used_hints);

    drop_file(&mut harness, "column row\n3 0\n0 1\n0 2");
    harness.wait(60_000);
    assert_eq!(harness.app.screen::<ReplayScreen>().unwrap().shown().score(), 1033);
    press_all(&mut harness, "film step-back play-on");
    assert!(
        harness
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Film(film) if film.game.score() == 1033))
    );
    assert!(harness.puzzle().used_hints && harness.puzzle().history.moves_made() == 2);
}

#[test]
fn pasted_moves_in_the_only_convention_that_fits_are_read_so_with_a_word() {
    let mut harness = Harness::new(Deal::watched(Game::new(board("123/454/677"), Scoring::Plain)));
    harness.send(Input::pasted("moves: (3, 1)"));
    assert!(harness.node("notice").text.contains("counted"), "{}", harness.node("notice").text);
    harness.wait(60_000);
    assert_eq!(harness.app.screen::<ReplayScreen>().unwrap().shown().moves(), [Cell::new(2, 0)]);
}

#[test]
fn remarks_that_are_too_many_to_show_are_counted() {
    let mut harness = Harness::new(Deal::watched(Game::new(board("11/22"), Scoring::Plain)));
    drop_file(&mut harness, "a\nb\nc\nd\ne\nf\n0 0\n0 0");
    for _ in 0..100 {
        if harness.node("notice").text.starts_with("2 more things") {
            return;
        }
        harness.wait(1000);
    }
    panic!("the last two remarks were dropped in silence");
}
