//! A seeded monkey. For the long run: `MONKEY_STEPS=1000000 cargo test monkey`.

use crate::support::{MODES, window};
use crate::tour::{tour, twin_of};
use pairfall::engine::ui::{Id, Node};
use pairfall::engine::{Input, Key, Phase, Route};
use pairfall::formats::Import;
use pairfall::games::classic::ClassicScreen;
use pairfall::games::memory::MemoryScreen;
use pairfall::games::puzzle::PuzzleScreen;
use pairfall::gfx::{Canvas, Point, Rgba, Shape};
use pairfall::harness::Harness;
use pairfall::profile::{Mode, Revision};
use pairfall::rules::Dice;
use pairfall::rules::memory::Strength;
use pairfall::storage::{InMemory, Store};
use pairfall::{Board, Game, Size};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const KEYS: [Key; 13] = {
    use Key::*;
    [Left, Right, Up, Down, Enter, Tab, BackTab, Backspace, Home, End, Function(1), Ctrl('z'), Ctrl('c')]
};

/// The name of every type in the source that is a screen.
fn screens() -> BTreeSet<String> {
    let source = crate::catalog::text_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    source.split("impl Screen for ").skip(1).filter_map(|rest| Some(rest.split_once(' ')?.0.into())).collect()
}

/// Somewhere that makes the game go on, since purely random clicks would rarely finish one.
fn useful_point(harness: &Harness, dice: &mut Dice) -> Option<Point> {
    let grid = harness.app.nodes().iter().find_map(Node::grid)?;
    if let Some(screen) = harness.app.screen::<MemoryScreen>() {
        return Some(grid.card(screen.memory().computer_choice(Strength::Perfect, dice)?).center());
    }
    let classic = harness.app.screen::<ClassicScreen>().map(|screen| screen.classic().board());
    let board =
        classic.or(harness.app.screen::<PuzzleScreen>().map(|screen| screen.puzzle().history.board()))?;
    dice.pick(&board.groups().concat()).map(|cell| grid.tile(cell).center())
}

fn act(harness: &mut Harness, dice: &mut Dice, presses: &mut BTreeMap<Id, u32>) {
    let shape = harness.app.style().shape;
    let mut along = |length: i32| dice.below(length as usize + 20) as i32 - 10;
    let anywhere = Point::new(along(shape.width), along(shape.height));
    let is_new = |node: &Node| {
        node.is_live() && !node.rect.is_empty() && presses.get(&node.id).is_none_or(|&count| count == 0)
    };
    let is_curious = dice.below(4) == 0 && harness.app.nodes().iter().any(is_new);
    match if is_curious { 76 } else { dice.below(233) } {
        0..70 => harness.click(useful_point(harness, dice).unwrap_or(anywhere)),
        70..76 => harness.click(anywhere),
        76..92 => {
            // The button that it has pressed least leads to the screens that lie deepest.
            let mut nodes = harness.app.nodes();
            nodes.retain(|node| node.is_live() && !node.rect.is_empty());
            dice.shuffle(&mut nodes);
            let node = nodes.iter().min_by_key(|node| presses.get(&node.id)).unwrap();
            *presses.entry(node.id).or_default() += 1;
            harness.click(node.rect.center());
            // It comes back to a button behind which there is more to try.
            let is_untried =
                |node: &Node| node.is_live() && !node.rect.is_empty() && !presses.contains_key(&node.id);
            if harness.app.nodes().iter().any(is_untried) {
                presses.insert(node.id, 0);
            }
        }
        200..218 => {
            let phase =
                dice.pick(&[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel]);
            harness.touch(dice.below(2) as u64, phase.unwrap(), anywhere);
        }
        218..222 => harness.send(if dice.below(2) == 0 { Input::Click(anywhere) } else { Input::Release }),
        222..224 => harness.uses_finger = dice.below(2) == 0,
        224 => {
            let (width, height) = (dice.between(100, 1400) as u32, dice.between(100, 900) as u32);
            harness.send(Input::Resize(window(width, height, dice.pick(&[1.0, 1.25, 2.0, 3.0]).unwrap())));
        }
        225..230 => {
            // Fingers that were left down would turn every later tap into a pinch.
            (0..2).for_each(|finger| harness.touch(finger, Phase::Up, anywhere));
        }
        230..233 => {
            harness.send(Input::Listening(true));
            let mut items = harness.app.narrate().items;
            while !items.is_empty() {
                let item = items.swap_remove(dice.below(items.len()));
                harness.send(Input::Assist { key: item.key, is_pressed: dice.below(2) == 0 });
                items = item.children;
            }
        }
        92..102 => harness.send(Input::Pointer(Some(anywhere).filter(|_| dice.below(5) > 0))),
        102..114 => harness.key(dice.pick(&KEYS).unwrap()),
        114..128 => harness.key(Key::Char(dice.pick(b"hhcuyvvwnpbtsemdrloz 0123").unwrap().into())),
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
                code: None,
                remarks: Vec::new(),
            })));
        }
        135 if dice.below(8) == 0 => {
            let words =
                format!("Word,Meaning\nÉté,여름,{}\ncat,猫\nthe rain,der Regen\nmoss,", dice.below(3));
            harness.send(Input::pasted(&words));
        }
        134..137 => harness.wait(dice.below(100_000) as u64),
        137..145 => {
            harness.solve_once();
        }
        145..150 => harness.solve(),
        _ => harness.wait(dice.below(500) as u64),
    }
}

fn check_puzzle(screen: &PuzzleScreen) {
    let (puzzle, present) = (screen.puzzle(), screen.puzzle().history.present());
    assert_eq!(&Game::replay(present.start().clone(), present.scoring(), present.moves()).unwrap(), present);
    assert!(puzzle.hint().is_none_or(|cell| present.board().group(cell).len() > 1));
    if let Some(target) = puzzle.target().filter(|target| target.proven) {
        assert!(!puzzle.is_over() || present.score() <= target.score, "an optimal score was beaten");
    }
}

fn check_rules(harness: &Harness) {
    assert!(harness.app.next_wake().is_none_or(|wake| wake > harness.now), "the loop would spin");
    if let Some(screen) = harness.app.screen::<ClassicScreen>() {
        assert!(screen.classic().is_sound());
        assert!(screen.classic().score() <= harness.app.profile().high_score.unwrap_or(0));
    }
    if let Some(screen) = harness.app.screen::<PuzzleScreen>() {
        check_puzzle(screen);
    }
    if let Some(screen) = harness.app.screen() {
        crate::review::check_promises(screen);
    }
    assert!(
        harness
            .app
            .screen::<MemoryScreen>()
            .is_none_or(|screen| screen.open_cards().len() <= 2 || !screen.memory().has_begun())
    );
}

/// The games in progress, which only their end or the player's say may take away.
fn games_in_progress(harness: &Harness) -> Vec<(Mode, Revision)> {
    let saves = MODES.into_iter().flat_map(|mode| harness.app.profile().shelf(mode).saves());
    saves.filter(|save| save.game.has_begun()).map(|save| (save.game.mode(), save.revision)).collect()
}

fn check_nothing_is_lost(harness: &Harness, before: &[(Mode, Revision)]) {
    let profile = harness.app.profile();
    for &(mode, revision) in before {
        let goes_on = profile.shelf(mode).saves().iter().any(|save| save.replaces(revision));
        assert!(goes_on || profile.records.progress.has_ended(revision), "a game in progress is gone");
    }
}

fn check_what_is_stored(harness: &mut Harness, medium: &InMemory) {
    harness.flush();
    let mut store = Store::on(medium.clone());
    let (stored, own) = (store.load(), harness.app.profile());
    assert_eq!(store.take_notices(), []);
    assert_eq!((stored.high_score, &stored.settings), (own.high_score, &own.settings));
    assert_eq!(stored.records.progress, own.records.progress);
    assert!(MODES.iter().all(|&mode| stored.shelf(mode) == own.shelf(mode)));
}

/// A frame must not depend on what the framebuffer held before.
fn check_frame(harness: &Harness, dice: &mut Dice) {
    let fresh = harness.frame();
    let stain = Rgba::hex(dice.bits() as u32 >> 8);
    let mut reused = Canvas::from_fn(fresh.bounds().w, fresh.bounds().h, |_| stain);
    harness.app.draw(&mut reused);
    assert!(reused == fresh);
}

#[test]
fn a_monkey_breaks_no_rule_on_any_screen() {
    let steps = std::env::var("MONKEY_STEPS").map_or(30_000, |steps| steps.parse().unwrap());
    let (medium, mut dice) = (InMemory::default(), Dice::new(1));
    let mut harness = Harness::with_store(Route::Home, Store::on(medium.clone()), Harness::TODAY);
    harness.effort = 200;
    harness.send(Input::Platform(crate::install::browser(Some(pairfall::engine::Install::Iphone))));
    let (mut visited, mut presses) = (BTreeSet::new(), BTreeMap::new());
    let mut take_step = |harness: &mut Harness, step: usize| {
        let in_progress = games_in_progress(harness);
        visited.extend(harness.app.screen_name().rsplit("::").next().map(String::from));
        act(harness, &mut dice, &mut presses);
        check_rules(harness);
        check_nothing_is_lost(harness, &in_progress);
        harness.effects.clear();
        if step.is_multiple_of(32) {
            check_frame(harness, &mut dice);
        }
    };
    for step in 0..steps {
        take_step(&mut harness, step);
        if step % 256 == 0 {
            check_what_is_stored(&mut harness, &medium);
        }
    }
    // Some screens lie behind a win, so it is also set down at each scene of the tour.
    tour(Shape::DESKTOP, false, "en", &mut |_, harness| {
        let mut twin = twin_of(harness);
        (0..steps / 1000).for_each(|step| take_step(&mut twin, step));
    });
    assert_eq!(visited, screens(), "a screen was never seen");
}
