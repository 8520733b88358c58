//! A game with other points, or with columns that arrive, has undo, saves, a replay and a film.

use crate::support::*;
use pairfall::engine::{Film, Key, Recording};
use pairfall::harness::Harness;
use pairfall::rules::{History, Points, Refill, Rules};
use pairfall::screens::ReplayScreen;
use pairfall::{Board, Cell, Game, Scoring};

const RULES: Rules = Rules {
    scoring: Scoring::Plain,
    points: Some(Points { times: 1, less: [0, 1] }),
    refill: Some(Refill { seed: 7 }),
    charms: pairfall::rules::Charms::NONE,
};

/// Long enough for undo to start from a later checkpoint.
fn long_game() -> Game {
    let mut game = Game::with_rules(Board::deal(size(3, 6, 2), 1), RULES);
    for _ in 0..40 {
        game.play(game.board().groups()[0][0]).unwrap();
    }
    game
}

#[test]
fn an_emptied_column_brings_a_full_one_and_points_follow_the_rules() {
    let mut game = Game::with_rules(board("112/123"), RULES);
    let outcome = game.play(Cell::new(0, 0)).unwrap();
    assert_eq!((game.score(), outcome.arrived, game.board().tiles_left()), (3 * 2, 2..3, 3 + 2));
    let arrived = [0, 1].map(|row| game.board().get(Cell::new(2, row)).unwrap());
    assert_eq!(arrived[..], Refill { seed: 7 }.column(0, game.board().size()));
}

#[test]
fn undo_and_saves_keep_the_rules() {
    let game = long_game();
    assert!(game.group_sizes().iter().sum::<usize>() > 3 * game.start().tiles_left());
    assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    for moves in [0, 5, 35] {
        let mut history = History::new(&game, moves);
        while let Some(cell) = history.redo_move() {
            history.play(cell).unwrap();
        }
        assert_eq!(*history.present(), game);
    }
}

#[test]
fn a_replay_follows_the_rules_and_offers_no_coach() {
    let (game, mut harness) = (long_game(), Harness::new(Recording::from(long_game()).replay()));
    assert!(!harness.node("study").is_live() && !harness.node("play-on").is_live());
    for _ in 0..400 {
        harness.wait(100);
        harness.frame();
    }
    assert_eq!(*harness.app.screen::<ReplayScreen>().unwrap().shown(), game);
    harness.key(Key::Function(1));
    assert_eq!(harness.node(("sample-worth", 2)).text, "12 tiles +132");
}

#[test]
fn an_arriving_column_slides_in_from_the_right() {
    let mut game = Game::with_rules(board("11/11"), RULES);
    game.play(Cell::new(0, 0)).unwrap();
    let mut harness = Harness::new(Recording::from(game).replay());
    harness.wait(400);
    harness.key(Key::Right);
    let left = harness.cell(Cell::new(0, 0)).offset(-20, 20);
    harness.wait(165);
    let before = harness.frame().get(left);
    harness.wait(2000);
    assert_ne!(harness.frame().get(left), before);
}

#[test]
fn a_film_follows_the_rules() {
    let film = |game| Film { game, palette: Default::default() }.to_gif();
    let mut games = [RULES, RULES.scoring.into()].map(|rules| Game::with_rules(board("112/123"), rules));
    games.iter_mut().for_each(|game| _ = game.play(Cell::new(0, 0)).unwrap());
    let [other, usual] = games.map(film);
    assert!(other.starts_with(b"GIF89a") && other != usual);
}
