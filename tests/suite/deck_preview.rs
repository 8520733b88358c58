//! Checking a deck before it is kept, and sending it as a link.

use crate::support::*;
use pairfall::decks::{Cards, Corrections, DeckId, link};
use pairfall::engine::{Effect, Input, Route};
use pairfall::harness::Harness;

fn kept(harness: &Harness, id: DeckId) -> Vec<String> {
    harness.app.profile().deck(id).unwrap().words().unwrap().iter().map(|pair| pair.join("/")).collect()
}

fn play(harness: &mut Harness) -> Vec<String> {
    let id = keep_deck(harness);
    kept(harness, id)
}

#[test]
fn a_pasted_list_is_kept_only_by_the_one_press_that_plays_it() {
    let mut harness = Harness::new(Route::Home);
    for way_out in ["back", "play"] {
        harness.send(Input::pasted("oak - Eiche\nrain - Regen"));
        assert!(harness.app.profile().decks.is_empty());
        harness.press(way_out);
    }
    assert_eq!(harness.memory().memory().size().pairs(), 2);
    assert_eq!(harness.app.profile().decks[0].name, "oak, rain");
}

#[test]
fn columns_heading_and_struck_pairs_are_the_players_choice() {
    let mut harness = Harness::new(Route::Home);
    open_words(
        &mut harness,
        "a.csv",
        "Mine,Yours,Theirs\noak,Eiche,chêne\nrain,Regen,pluie\nkey,Schlüssel,clé\nmoss",
    );
    harness.press("preview-left-out");
    assert!(harness.node("left-out").text.starts_with("Line 5 has no second column"));
    press_all(&mut harness, "preview-format preview-back preview-first-line preview-pairs");
    harness.press(("preview-pair", 1));
    assert_eq!(play(&mut harness), ["oak/chêne", "key/clé"]);
}

#[test]
fn a_file_that_cannot_be_read_opens_on_the_choices_that_mend_it() {
    let mut harness = Harness::new(Route::Home);
    open_words(&mut harness, "a.csv", b"cat;\xea\xee\xf2\nhouse;\xe4\xee\xec");
    assert!(harness.node("obstacle").text.contains("encoding"));
    harness.press("play");
    assert!(harness.app.profile().decks.is_empty());
    while !harness.node("preview-encoding").text.contains("1251") {
        harness.press("preview-encoding");
    }
    assert_eq!(play(&mut harness), ["cat/кот", "house/дом"]);

    open_words(&mut harness, "b.txt", "oak, old;Eiche, alt\nrain, wet;Regen, nass");
    press_all(&mut harness, "preview-format preview-separator");
    assert!(harness.node("obstacle").text.contains("no second column"));
    (0..7).for_each(|_| harness.press("preview-separator"));
    assert_eq!(play(&mut harness), ["oak, old/Eiche, alt", "rain, wet/Regen, nass"]);
}

#[test]
fn a_struck_photo_is_not_kept() {
    let mut harness = Harness::new(Route::Home);
    harness.send(Input::Deck(Ok(crate::deck_photos::album_with_a_look_alike())));
    assert_eq!([0, 1, 3].map(|photo| harness.find(("look-alike", photo)).is_some()), [true, false, true]);
    harness.press(("preview-pair", 3));
    let id = keep_deck(&mut harness);
    assert_eq!(harness.app.profile().deck(id).unwrap().pairs(), 3);
}

#[test]
fn thirty_pairs_travel_in_a_chat_message_and_arrive_as_the_same_deck() {
    let (mut teacher, mut pupil) = (Harness::new(Route::Home), Harness::new(Route::Home));
    open_words(&mut teacher, "Week 7.txt", crate::word_games::THIRTY);
    let id = keep_deck(&mut teacher);
    go_home(&mut teacher);
    teacher.press(("set-up", 3));
    press_all(&mut teacher, "deck send-deck");
    let Some(Effect::Share(sent)) = teacher.effects.iter().rfind(|effect| effect.leads_out_of_the_app())
    else {
        panic!("nothing was sent")
    };
    let (message, code) = sent.split_once('\n').unwrap();
    assert!(message.contains("Week 7 (30)") && code.len() < 700, "{message} {code}");
    pupil.send(Input::pasted(&format!("{message}\nhttps://example.org/play/#{code}. See you!")));
    assert_eq!(keep_deck(&mut pupil), id);
    assert_eq!(pupil.app.profile().decks, teacher.app.profile().decks);
}

#[test]
fn a_link_that_was_sent_keeps_opening() {
    let mut harness = Harness::new(Route::Home);
    harness.send(Input::Link("words=eNoLKUpNLebKT8zmdM1MzkjlSk4s4XzesxoAX4EImQA".into()));
    assert_eq!(play(&mut harness), ["oak/Eiche", "cat/猫"]);
}

#[test]
fn a_bad_link_gets_a_message_and_the_words_of_a_good_one_stay_text() {
    let pairs = [["<img src=x>", "{ $name }"], ["=1+1", "**a**"]].map(|pair| pair.map(String::from));
    let code = link::write("<b>", &pairs).unwrap();
    let draft = link::find(&code).unwrap().unwrap().read(&Corrections::default()).unwrap();
    assert_eq!((&*draft.name, draft.cards), ("<b>", Cards::Words(pairs.into())));

    let oversized = format!("words={}", "A".repeat(20_000));
    for (fragment, cause) in
        [(&code[..code.len() - 6], "damaged"), ("words=", "damaged"), (&oversized, "limit")]
    {
        let mut harness = Harness::new(Route::Home);
        harness.send(Input::Link(fragment.into()));
        assert!(text(&harness, "notice").unwrap().contains(cause) && harness.app.depth() == 0);
    }
    let many: Vec<_> = (0..2000u64).map(|n| [n.pow(5).to_string(), n.pow(4).to_string()]).collect();
    assert!(link::write("", &many).unwrap_err().to_string().contains("too large for a link"));
}
