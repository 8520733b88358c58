//! What the browser adds to the app: links, backups, Back, safe areas and the system's wishes.

use crate::storage::{copy_of, store};
use crate::support::*;
use pairfall::app::open_file;
use pairfall::engine::ui::Role;
use pairfall::engine::{Input, Key, Platform, Route, Surroundings};
use pairfall::games::puzzle::Deal;
use pairfall::games::{classic, memory, puzzle};
use pairfall::gfx::Rect;
use pairfall::harness::Harness;
use pairfall::profile::{Palette, Profile, SavedGame};
use pairfall::rules::memory::{Memory, Players, TableSize};
use pairfall::storage::{InMemory, Store};
use pairfall::{Board, Cell, Scoring};
use proptest::prelude::*;

fn linked(fragment: &str) -> Harness {
    let mut harness = Harness::new(Route::Home);
    harness.send(Input::Link(fragment.into()));
    harness
}

#[test]
fn a_link_opens_the_daily_a_seed_or_an_id() {
    let board_of = |fragment| linked(fragment).puzzle().history.board().clone();
    let daily = |date| Deal::daily(date, pairfall::rules::Daily::Board, date).game.board().clone();
    assert_eq!(board_of("daily"), daily(Harness::TODAY));
    assert_eq!(board_of("daily=2025-01-02"), daily(jiff::civil::Date::constant(2025, 1, 2)));
    let mini = |date| Deal::daily(date, pairfall::rules::Daily::Mini, date).game.board().clone();
    assert_eq!(board_of("mini"), mini(Harness::TODAY));
    assert_eq!(board_of("mini=2025-01-02"), mini(jiff::civil::Date::constant(2025, 1, 2)));
    assert_eq!(&board_of("seed=5"), Deal::clearable(size(10, 15, 4), 5).game.board());
    assert_eq!(board_of("Size=6X7X3&game=random&seed=9"), Board::deal(size(6, 7, 3), 9));
    assert_eq!(linked("seed=2&game=classic").classic().classic().board(), &Board::deal(size(10, 15, 4), 2));
    let cards = Memory::deal(TableSize::new(2, 3).unwrap(), Players::SOLO, 4);
    assert_eq!(linked("seed=4&game=memory&size=2x3").memory().memory(), &cards);
    assert_eq!(board_of("3x1c3s1%3A1%2C1%2C3"), board("113"));
    assert_eq!(linked("3x1-standard:1,1,3").puzzle().history.line().scoring(), Scoring::Standard);
}

#[test]
fn a_whole_link_can_be_pasted_or_given_to_a_command() {
    let mut harness = Harness::new(Route::Home);
    harness.send(Input::pasted(" https://example.org/play/#daily\n"));
    assert_eq!(text(&harness, "title").unwrap(), "DAILY");
    assert_eq!(run(&["solve", "https://example.org/#4x1s1:1,1,1,1", "--json"], "").json()["score"], 9);
    assert!(
        run(&["solve", "https://example.org/"], "").err.contains("is not a daily board, a seed or a game ID")
    );
}

#[test]
fn a_bad_link_names_its_fault_and_harms_nothing() {
    for (fragment, cause) in [
        ("<img src=x>%1b[31m", "\"<img src=x>\\u{1b}[31m\""),
        ("daily=tomorrow", "is not a date"),
        ("PF-ABCDE-12345", "mistyped or cut short"),
        ("seed=-1", "is not a whole number"),
        ("seed=1&size=99x9x3", "rows must be from 1 to 50"),
        ("seed=1&size=9", "not of the form 10x15x4"),
        ("seed=1&game=chess", "no game called"),
        ("2x1:1", "needs 2 values"),
        (&"1,".repeat(40_000), "over the limit"),
    ] {
        let mut harness = puzzle("112233");
        harness.click_cell(Cell::new(0, 0));
        let before = harness.app.profile().clone();
        harness.send(Input::Link(fragment.into()));
        let notice = text(&harness, "notice").unwrap().replace('\n', " ");
        assert!(notice.contains(cause) && *harness.app.profile() == before, "{notice}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_link_opens_a_game_or_says_why_not(fragment in "((seed|size|game|daily|mini)=?)?[0-9x:,%&=cs-]{0,12}(memory|é|%ff)?") {
        let harness = linked(&fragment);
        prop_assert!(harness.find("notice").is_some() != harness.find("figures").is_some());
    }
}

fn machine(seed: u64) -> Harness {
    let surroundings = Surroundings { seed, ..Harness::surroundings(Harness::TODAY) };
    Harness::launch(Route::Home, Profile::default(), Store::on(InMemory::default()), surroundings)
}

/// Finishes `games` games of Classic, and leaves one more after a move.
fn play(harness: &mut Harness, games: usize) {
    for game in 0..=games {
        harness.send(Input::Link(format!("game=classic&size=4x5x2&seed={game}")));
        while let Some(group) = harness.classic().classic().board().groups().pop() {
            harness.wait(600);
            harness.click_cell(group[0]);
            if game == games {
                break;
            }
        }
    }
}

fn carry(from: &mut Harness, to: &mut Harness) {
    to.send(open_file("backup.json", from.store.backup().as_bytes()));
    to.flush();
}

#[test]
fn backups_merge_either_way_and_again_without_loss_or_double_counting() {
    let (mut desktop, mut phone) = (machine(1), machine(2));
    play(&mut desktop, 2);
    play(&mut phone, 5);
    phone.key(Key::Char('m'));
    for _ in 0..2 {
        carry(&mut desktop, &mut phone);
        carry(&mut phone, &mut desktop);
    }
    play(&mut desktop, 1);
    carry(&mut desktop, &mut phone);
    let [desktop, phone] = [&mut desktop, &mut phone].map(|harness| {
        harness.flush();
        let stored = harness.store.load_all();
        assert_eq!(
            stored.records.progress.totals(classic::MODE),
            harness.app.profile().records.progress.totals(classic::MODE)
        );
        stored
    });
    for profile in [&desktop, &phone] {
        assert_eq!(profile.records.progress.totals(classic::MODE).played, 8);
        assert_eq!(profile.shelf(classic::MODE).games().filter(|game| game.has_begun()).count(), 3);
        assert!(profile.settings.muted && profile.high_score == phone.high_score);
    }
    let scores = |profile: &Profile| {
        profile
            .records
            .table(profile.records.categories(classic::MODE)[0])
            .iter()
            .map(|record| record.score)
            .collect::<Vec<_>>()
    };
    assert_eq!((scores(&desktop).len(), scores(&desktop)), (5, scores(&phone)));
}

#[test]
fn a_game_that_went_on_elsewhere_comes_back_as_one_game() {
    let (mut desktop, mut phone) = (machine(1), machine(2));
    desktop.press("puzzle");
    play_first_group(&mut desktop);
    desktop.press("home");
    carry(&mut desktop, &mut phone);
    phone.press("continue");
    (0..3).for_each(|_| play_first_group(&mut phone));
    carry(&mut phone, &mut desktop);
    assert_eq!(
        desktop.store.load().shelf(puzzle::MODE).games().map(SavedGame::moves).collect::<Vec<_>>(),
        [4]
    );
}

#[test]
fn two_full_shelves_merge_whole_and_stay_so() {
    let (mut desktop, mut phone) = (machine(1), machine(2));
    for (harness, seeds) in [(&mut desktop, 0..12), (&mut phone, 12..24)] {
        for seed in seeds {
            harness.send(Input::Link(format!("game=classic&size=4x5x2&seed={seed}")));
            harness.click_cell(harness.classic().classic().board().groups()[0][0]);
        }
    }
    carry(&mut desktop, &mut phone);
    phone.wait(3000);
    phone.flush();
    assert_eq!(phone.store.load().shelf(classic::MODE).games().count(), 24);
}

#[test]
fn a_backup_of_the_first_release_carries_all_of_it() {
    let (folder, mut phone) = (copy_of("v1"), machine(2));
    phone.send(open_file("backup.json", store(&folder).backup().as_bytes()));
    phone.flush();
    let (original, carried) = (store(&folder).load_all(), phone.store.load_all());
    assert_eq!((&carried.shelves, &carried.records.tables), (&original.shelves, &original.records.tables));
    assert_eq!((carried.high_score, carried.settings.palette), (Some(36), Palette::HighContrast));
    assert_eq!(
        (
            carried.records.progress.streak(Harness::TODAY),
            carried.records.progress.totals(memory::MODE).played
        ),
        (1, 1)
    );

    let fixture = std::fs::read(crate::storage::fixture("backup").join("v1.json")).unwrap();
    assert!(
        matches!(open_file("fixture", &fixture[..]), Input::Backup(profile) if profile.records.tables == original.records.tables)
    );
}

#[test]
fn a_backup_is_read_however_it_was_saved_and_a_bad_one_changes_nothing() {
    let backup = store(&copy_of("v2")).backup();
    let pretty = backup.replacen('{', "{\r\n    ", 1);
    let utf16: Vec<u8> = format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        [pretty.as_bytes(), &utf16]
            .into_iter()
            .all(|bytes| matches!(open_file("b", bytes), Input::Backup(_)))
    );
    for (harmed, cause) in [
        (backup[..backup.len() / 2].to_owned(), "b is a damaged backup"),
        (backup.replacen("[7,2]", "[70,2]", 1), "damaged backup (records/puzzle-12x15x5-standard.json)"),
        (backup.replacen("\"version\":1", "\"version\":2", 1), "newer Pairfall"),
    ] {
        assert!(
            matches!(open_file("b", harmed.as_bytes()), Input::Import(Err(message)) if message.to_string().contains(cause)),
            "{cause}"
        );
    }
}

#[test]
fn back_goes_back_one_screen_at_a_time_and_depth_counts_them() {
    let mut harness = Harness::new(Route::Home);
    for (depth, button) in (1..).zip(["puzzle", "more-actions", "help"]) {
        harness.press(button);
        assert_eq!(harness.app.depth(), depth);
    }
    for depth in [2, 1, 0, 0] {
        harness.send(Input::Back);
        assert_eq!(harness.app.depth(), depth);
    }
    harness.press("more-actions");
    harness.send(Input::Link("daily".into()));
    assert_eq!(harness.app.depth(), 2, "the calendar lies under a daily, and the dialog is gone");
}

#[test]
fn motion_follows_the_system_until_the_player_chooses() {
    let moves = |harness: &mut Harness| {
        harness.press("memory");
        harness.type_text("r");
        harness.click(harness.grid().cell(0, 0).center());
        let moves = harness.app.next_wake().is_some();
        harness.press("home");
        moves
    };
    let mut harness = Harness::new(Route::Home);
    assert!(moves(&mut harness));
    harness.send(Input::SystemReducesMotion(true));
    assert!(!moves(&mut harness));
    harness.press("settings");
    harness.press(("motion", 1));
    harness.press("back");
    assert!(moves(&mut harness));
}

#[test]
fn nothing_to_read_or_press_lies_under_a_notch() {
    let shape = window(390, 844, 3.0);
    let surroundings = Surroundings {
        shape,
        platform: Platform::Browser(Default::default()),
        ..Harness::surroundings(Harness::TODAY)
    };
    let mut harness =
        Harness::launch(Route::Home, Profile::default(), Store::on(InMemory::default()), surroundings);
    let safe = Rect::new(0, 36, shape.width, shape.height - 62);
    harness.send(Input::SafeArea(safe));
    assert!(harness.find("quit").is_none());
    for button in ["settings", "back", "classic", "help"] {
        harness.press(button);
        let nodes = harness
            .app
            .nodes()
            .into_iter()
            .filter(|node| !matches!(node.role, Role::Shortcut | Role::Decoration));
        assert_eq!(nodes.filter(|node| !safe.encloses(node.rect)).map(|node| node.id.name).next(), None);
    }
}

#[test]
fn the_home_screen_comes_to_rest() {
    let mut harness = launch(Route::Home, Profile::default(), window(390, 844, 3.0), "en");
    harness.solve();
    assert!(harness.app.next_wake().is_some());
    harness.wait(15_000);
    assert!(harness.app.next_wake().is_none() && harness.question.is_none());
}
