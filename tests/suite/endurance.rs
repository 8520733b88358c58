//! A seeded monkey. For the long run: `MONKEY_STEPS=1000000 cargo test monkey`.

use pairfall::app::{AnyScreen, Effect, Input, Key, Start};
use pairfall::formats::Import;
use pairfall::gfx::{Canvas, Point, Rgba, SCREEN};
use pairfall::harness::Harness;
use pairfall::profile::{Change, SavedGame};
use pairfall::rules::Dice;
use pairfall::{Board, Game, Size};
use std::collections::HashSet;
use std::mem::discriminant;

const KEYS: [Key; 12] = {
    use Key::*;
    [Left, Right, Up, Down, Enter, Tab, Backspace, Home, End, Function(1), Ctrl('z'), Ctrl('c')]
};

/// Somewhere that makes the game go on, since purely random clicks would rarely finish one.
fn useful_point(harness: &Harness, dice: &mut Dice) -> Option<Point> {
    let board = match harness.app.screen() {
        AnyScreen::Classic(screen) => screen.classic.board(),
        AnyScreen::Puzzle(screen) => screen.history.board(),
        AnyScreen::Memory(screen) => {
            let place = screen.memory.computer_choice(pairfall::rules::memory::Strength::Perfect, dice)?;
            return Some(screen.table.card(place).center());
        }
        _ => return None,
    };
    dice.pick(&board.groups().concat()).map(|cell| harness.cell(cell))
}

fn act(harness: &mut Harness, dice: &mut Dice) {
    let anywhere = Point::new(dice.below(660) as i32 - 10, dice.below(380) as i32 - 10);
    match dice.below(200) {
        0..70 => harness.click(useful_point(harness, dice).unwrap_or(anywhere)),
        70..80 => harness.click(anywhere),
        80..92 => harness.click(
            dice.pick(&harness.app.buttons().iter().map(|button| button.rect.center()).collect::<Vec<_>>())
                .unwrap(),
        ),
        92..102 => harness.send(Input::Pointer(Some(anywhere).filter(|_| dice.below(5) > 0))),
        102..114 => harness.key(dice.pick(&KEYS).unwrap()),
        114..128 => harness.key(Key::Char(dice.pick(b"hhcuyvvwnpbtsemdr 0127").unwrap().into())),
        128..130 => harness.key(Key::Escape),
        130..132 => harness.send(Input::Wheel(dice.below(9) as i32 - 4)),
        132..134 => {
            harness.send(if dice.below(4) == 0 { Input::Minimized } else { Input::Focus(dice.below(4) > 0) })
        }
        134 if dice.below(4) == 0 => {
            let limit = if dice.below(20) == 0 { 50 } else { 7 };
            let size = Size::new(dice.between(1, limit), dice.between(1, limit * 8 / 5), dice.between(1, 12))
                .unwrap();
            harness.send(Input::Import(Ok(Import {
                board: Board::deal(size, dice.bits()),
                scoring: None,
                moves: None,
            })));
        }
        134..137 => harness.wait(dice.below(100_000_000) as u64),
        137..150 => drop(harness.solve_once()),
        _ => harness.wait(dice.below(500) as u64),
    }
}

fn check_game(game: &Game) {
    assert_eq!(&Game::replay(game.start().clone(), game.scoring(), game.moves()).unwrap(), game);
}

fn check_rules(harness: &mut Harness, is_thorough: bool) {
    assert!(harness.app.next_wake().is_none_or(|wake| wake > harness.now), "the loop would spin");
    match harness.app.screen() {
        AnyScreen::Classic(screen) => {
            assert!(screen.classic.is_sound());
            assert!(screen.classic.score() <= harness.app.profile().high_score.unwrap_or(0));
        }
        AnyScreen::Puzzle(screen) => {
            assert!(screen.hint().is_none_or(|cell| screen.history.board().group(cell).len() > 1));
            assert!(
                screen
                    .review
                    .as_ref()
                    .is_none_or(|review| review.analysis.reachable.is_sorted_by(|a, b| a >= b))
            );
            is_thorough.then(|| check_game(screen.history.present()));
        }
        AnyScreen::Memory(screen) => assert!(screen.open_cards().len() <= 2),
        _ => {}
    }
    for effect in harness.effects.drain(..) {
        if let (Effect::Store(Change::Keep(saved)), true) = (effect, is_thorough) {
            let loaded: SavedGame = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
            assert!(loaded == saved && loaded.is_sound());
        }
    }
}

#[test]
fn a_monkey_breaks_no_rule_on_any_screen() {
    let steps = std::env::var("MONKEY_STEPS").map_or(40_000, |steps| steps.parse().unwrap());
    let (mut harness, mut dice) = (Harness::new(Start::Title), Dice::new(1));
    harness.effort = 200;
    let mut visited = HashSet::new();
    for step in 0..steps {
        act(&mut harness, &mut dice);
        check_rules(&mut harness, step % 16 == 0);
        let is_review = matches!(harness.app.screen(), AnyScreen::Puzzle(screen) if screen.review.is_some());
        visited.insert((discriminant(harness.app.screen()), is_review));
        if step % 16 == 0 {
            let mut frame = Canvas::new(SCREEN.w, SCREEN.h);
            harness.app.draw(&mut frame);
            assert!(!frame.pixels().contains(&Rgba::CLEAR));
        }
    }
    assert_eq!(visited.len(), 9, "every screen and the review");
}
