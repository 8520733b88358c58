//! What a screen reader is told. With `TOUR_OUTLINES=1` and `--nocapture`, every screen's outline is printed.

use crate::support::*;
use crate::tour::tour;
use pairfall::app::{Item, Kind, Narration, find_item};
use pairfall::engine::ui::Role;
use pairfall::engine::{Input, Key};
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::rules::memory::Players;
use pairfall::{Board, Cell};
use std::collections::BTreeSet;

fn heard(mut harness: Harness) -> Harness {
    harness.send(Input::Listening(true));
    harness.app.narrate();
    harness
}

pub fn flattened(items: &[Item]) -> Vec<&Item> {
    items.iter().flat_map(|item| [item].into_iter().chain(flattened(&item.children))).collect()
}

fn focused(narration: &Narration) -> &str {
    &find_item(&narration.items, &|item| Some(&item.key) == narration.focus.as_ref()).unwrap().name
}

fn assist(harness: &mut Harness, key: &str, is_pressed: bool) -> Narration {
    harness.send(Input::Assist { key: key.into(), is_pressed });
    harness.app.narrate()
}

#[test]
fn every_button_and_every_word_of_every_screen_is_in_its_outline() {
    for (shape, is_touch) in [(Shape::DESKTOP, false), (window(390, 844, 3.0), true)] {
        tour(shape, is_touch, "en", &mut |scene, harness| {
            harness.send(Input::Listening(true));
            let narration = harness.app.narrate();
            let items = flattened(&narration.items);
            assert_eq!(
                items.iter().map(|item| &item.key).collect::<BTreeSet<_>>().len(),
                items.len(),
                "{scene}"
            );
            assert!(items.iter().all(|item| item.kind == Kind::Row || !item.name.is_empty()), "{scene}");
            let lines =
                narration.items.iter().map(|it| format!("{:?} {} | {}\n", it.kind, it.name, it.description));
            let all: String = lines.collect();
            if std::env::var_os("TOUR_OUTLINES").is_some() && !is_touch {
                println!("== {scene}\n{all}");
            }
            for node in harness.app.nodes().iter().filter(|node| !node.is_covered) {
                let is_button = |item: &&Item| item.kind == Kind::Button && item.rect == node.rect;
                match node.role {
                    Role::Button | Role::Stepper => {
                        let button = items.iter().copied().find(is_button);
                        assert_eq!(
                            button.map(|it| it.is_enabled),
                            Some(node.is_live()),
                            "{scene}: {:?}",
                            node.id
                        );
                    }
                    // These are said in other words, or belong to a picture.
                    Role::Label
                        if ["calendar-weekday", "day-number", "goal", "stars"].contains(&node.id.name) => {}
                    Role::Label => {
                        assert!(all.contains(&node.text.replace('\n', " ")), "{scene}: {:?}", node.id)
                    }
                    _ => {}
                }
            }
        });
    }
}

#[test]
fn the_cursor_speaks_color_size_and_points_and_a_move_is_announced() {
    let mut harness = heard(puzzle("1.3/112/112"));
    assert_eq!(focused(&harness.app.narrate()), "Board of tiles");
    harness.key(Key::Left);
    assert_eq!(focused(&harness.app.narrate()), "red, group of 5, 9 points, column 1, row 3");
    assert_eq!(focused(&assist(&mut harness, "cell-1-0", false)), "empty, column 2, row 1");
    let refused = assist(&mut harness, "cell-2-0", true);
    assert_eq!(focused(&refused), "yellow, alone, column 3, row 1");
    assert_eq!(refused.announcements, ["A tile that is alone cannot be popped."]);
    assert_eq!(
        assist(&mut harness, "cell-0-0", true).announcements[0],
        "Popped 5 red for 9 points. 3 tiles left."
    );
    assert_eq!(harness.app.narrate().announcements, [""; 0]);
    assert_eq!(assist(&mut harness, "undo-0", true).announcements[0], "Undo: 8 tiles left");
}

#[test]
fn the_coach_is_announced_with_the_place_of_its_move() {
    let mut harness = heard(puzzle("1123/2133/2214"));
    harness.type_text("hh");
    harness.solve();
    let (narration, hint) = (harness.app.narrate(), harness.puzzle().hint().unwrap());
    let place = format!("column {}, row {}", hint.col + 1, 3 - hint.row);
    assert!(
        narration.announcements[0].starts_with("suggested: ") && narration.announcements[0].ends_with(&place)
    );
    assert!(narration.announcements[1].starts_with("Take the outlined group"));
    assert!(focused(&narration).ends_with(&format!("suggested, {place}")));
}

#[test]
fn a_card_is_named_only_while_it_can_be_seen() {
    let mut harness = heard(Harness::new(memory(2, 3, Players::SOLO)));
    let ([first, _], [other, _]) = (pair(harness.memory().memory(), 1), pair(harness.memory().memory(), 2));
    let [face, other_face] = [first, other].map(|place| harness.memory().pack().name(place).to_string());
    let [key, other_key] = [first, other].map(|place| format!("cell-{}-{}", place.col, place.row));
    assert_eq!(focused(&assist(&mut harness, &key, false)), format!("{first}: face down"));
    assert_eq!(
        assist(&mut harness, &key, true).announcements,
        [format!("{first}: {face}. Where is its partner?")]
    );
    let missed = [format!("{other}: {other_face}"), format!("Not a pair: {face} and {other_face}")];
    assert_eq!(assist(&mut harness, &other_key, true).announcements, missed);
    harness.wait(5000);
    let narration = harness.app.narrate();
    let cards = flattened(&narration.items).into_iter().filter(|item| item.kind == Kind::Cell);
    assert_eq!(cards.filter(|card| card.name.ends_with("face down")).count(), 6);
}

#[test]
fn classic_can_be_played_but_hides_its_tiles_while_it_is_paused() {
    let mut harness = heard(classic("112/112"));
    harness.type_text("p");
    assert!(
        find_item(&assist(&mut harness, "cell-0-0", true).items, &|item| item.kind == Kind::Cell).is_none()
    );
    harness.type_text("p");
    assert_eq!(
        assist(&mut harness, "cell-0-0", true).announcements[0],
        "Popped 4 red for 9 points. 2 tiles left."
    );
}

#[test]
fn the_largest_board_names_the_cells_around_its_cursor() {
    let board = Board::deal(size(50, 80, 4), 1);
    let mut harness = heard(puzzle(&board.to_string()));
    [Key::Left, Key::Left, Key::Down].into_iter().for_each(|key| harness.key(key));
    let narration = harness.app.narrate();
    let tiles = board.group(Cell::new(79, 49)).len();
    assert!(
        focused(&narration).ends_with("column 80, row 1")
            && focused(&narration).contains("alone") == (tiles == 1)
    );
    assert_eq!(flattened(&narration.items).iter().filter(|item| item.kind == Kind::Cell).count(), 26 * 26);
}
