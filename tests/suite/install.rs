//! Keeping progress safe in a browser: the offer to install, and moving by copy and paste.

use crate::support::*;
use crate::tour::Tour;
use pairfall::engine::{Browser, Effect, Input, Install, Platform, Route, Surroundings};
use pairfall::games::puzzle::PuzzleRoute;
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::Daily;
use pairfall::storage::{InMemory, Store};

pub fn browser(install: Option<Install>) -> Platform {
    Platform::Browser(Browser { has_fullscreen: false, can_vibrate: true, install })
}

fn open(install: Option<Install>, medium: &InMemory) -> Harness {
    let address = Some("https://example.org/play/".into());
    let surroundings =
        Surroundings { platform: browser(install), address, ..Harness::surroundings(Harness::TODAY) };
    let mut store = Store::on(medium.clone());
    Harness::launch(Route::Home, store.load(), store, surroundings)
}

fn finish_mini(harness: &mut Harness) {
    harness.send(Input::Link("mini".into()));
    while !harness.puzzle().history.board().is_over() {
        play_first_group(harness);
    }
    harness.solve();
    harness.wait(5000);
}

fn leave_game(harness: &mut Harness) {
    (0..2).for_each(|_| harness.send(Input::Back));
}

fn is_offering(harness: &Harness) -> bool {
    harness.app.screen_name().ends_with("InstallScreen")
}

pub fn tour(tour: &mut Tour) {
    for (install, scene) in [
        (Install::Prompt, "install-prompt"),
        (Install::Menu, "install-menu"),
        (Install::Iphone, "install-iphone"),
        (Install::MacSafari, "install-mac"),
        (Install::ChatApp, "install-chat-app"),
    ] {
        let harness = &mut tour.open(Route::Settings, Profile::default());
        harness.send(Input::Platform(browser(Some(install))));
        harness.press("install");
        tour.see(scene, harness);
    }
    let harness = &mut tour.open(Route::Settings, Profile::default());
    harness.send(Input::Platform(browser(Some(Install::Arrived))));
    harness.press("back");
    tour.see("install-arrived", harness);
}

#[test]
fn installing_is_offered_once_at_home_when_there_is_something_to_lose() {
    let medium = InMemory::default();
    let mut harness = open(Some(Install::Prompt), &medium);
    assert!(!is_offering(&harness));
    finish_mini(&mut harness);
    assert!(!is_offering(&harness));
    leave_game(&mut harness);
    harness.press("install");
    assert!(matches!(harness.effects.iter().rfind(|it| it.leads_out_of_the_app()), Some(Effect::Install)));
    harness.flush();
    assert_eq!([&harness, &open(Some(Install::Prompt), &medium)].map(|harness| harness.app.depth()), [0, 0]);
}

#[test]
fn a_link_goes_before_the_offer_and_does_not_use_it_up() {
    let medium = InMemory::default();
    let mut harness = open(None, &medium);
    finish_mini(&mut harness);
    harness.flush();
    let mut harness = open(Some(Install::Iphone), &medium);
    harness.send(Input::Link("daily".into()));
    assert!(!is_offering(&harness));
    leave_game(&mut harness);
    assert!(is_offering(&harness));
}

#[test]
fn one_copy_and_one_paste_merge_all_but_photos() {
    let mut safari = open(None, &InMemory::default());
    finish_mini(&mut safari);
    open_words(&mut safari, "a.txt", "oak,Eiche\nrain,Regen");
    let words = keep_deck(&mut safari);
    safari.send(Input::Deck(Ok(crate::deck_photos::album_with_a_look_alike())));
    keep_deck(&mut safari);
    let code = safari.store.progress_code();

    let wrapped: Vec<_> = code.as_bytes()[40..].chunks(70).map(String::from_utf8_lossy).collect();
    let mail = format!("Here it is.\r\n> {}{}\r\nSent from my phone", &code[..40], wrapped.join("\r\n> "));
    for arrival in
        [Input::pasted(&code), Input::pasted(&mail), pairfall::app::open_file("a.txt", mail.as_bytes())]
    {
        let mut app = open(Some(Install::Arrived), &InMemory::default());
        app.press("paste-progress");
        open_words(&mut app, "b.txt", "key,clé\nmoss,mousse");
        let own = keep_deck(&mut app);
        app.send(arrival);
        let profile = app.app.profile();
        assert_eq!(profile.records.progress, safari.app.profile().records.progress);
        assert_eq!(profile.records.progress.streak(Harness::TODAY), 1);
        assert_eq!(profile.decks.iter().map(|deck| deck.id).collect::<Vec<_>>(), [words, own]);
    }
}

#[test]
fn progress_that_was_cut_short_changes_nothing_and_says_so() {
    let mut sender = open(None, &InMemory::default());
    finish_mini(&mut sender);
    let code = sender.store.progress_code();
    for length in [18, 19, code.len() / 2, code.len() - 4] {
        let mut harness = Harness::new(Route::Home);
        harness.send(Input::pasted(&code[..length]));
        assert!(text(&harness, "notice").unwrap().contains("cut short"));
        assert_eq!(harness.app.profile(), &Profile::default());
    }
}

#[test]
fn a_backup_can_be_pasted_where_it_could_not_be_saved() {
    let (mut sender, mut receiver) = (open(None, &InMemory::default()), Harness::new(Route::Home));
    finish_mini(&mut sender);
    receiver.send(Input::pasted(&sender.store.backup()));
    assert_eq!(receiver.app.profile().records.progress.streak(Harness::TODAY), 1);
}

#[test]
fn a_message_ends_in_a_link_where_there_is_an_address() {
    let address = Some("https://example.org/play/".into());
    let surroundings = Surroundings { address, ..Harness::surroundings(Harness::TODAY) };
    let mini = PuzzleRoute::Daily(Harness::TODAY, Daily::Mini, None);
    let mut harness = Harness::launch(mini, Profile::default(), Store::on(InMemory::default()), surroundings);
    let board = harness.puzzle().history.board().clone();
    press_all(&mut harness, "more-actions share send");
    let Some(Effect::Share(sent)) = harness.effects.iter().rfind(|it| it.leads_out_of_the_app()) else {
        panic!()
    };
    assert!(sent.lines().last().unwrap().starts_with("https://example.org/play/#PF-"), "{sent}");
    let mut friend = Harness::new(Route::Home);
    friend.send(Input::pasted(sent));
    assert_eq!(friend.puzzle().history.board(), &board);
}

#[test]
fn a_browser_without_fullscreen_has_no_button_for_it() {
    for has_fullscreen in [false, true] {
        let mut harness = Harness::new(Route::Home);
        harness.send(Input::Platform(Platform::Browser(Browser { has_fullscreen, ..Browser::default() })));
        harness.press("help");
        assert_eq!(harness.find("fullscreen").is_some(), has_fullscreen);
        press_all(&mut harness, "close settings");
        assert_eq!(harness.find(("display", 2)).is_some(), has_fullscreen);
    }
}
