//! Run: its charms, its fair deals, and what is kept of it.

use crate::support::{board, go_home, press_all, text};
use crate::tour::Tour;
use pairfall::app::Start;
use pairfall::engine::{Effect, Input, Key, Route};
use pairfall::games::run::{MODE, Run, RunScreen, TARGETS};
use pairfall::harness::Harness;
use pairfall::profile::{Change, GameState, Profile, Revision, Save, SavedGame};
use pairfall::rules::{Charm, Charms, Rules};
use pairfall::screens::ReplayScreen;
use pairfall::sound::Sound;
use pairfall::{Cell, Game, Scoring};
use std::sync::LazyLock;

fn state(harness: &Harness) -> &Run {
    harness.app.screen::<RunScreen>().unwrap().state()
}

fn win_stage(run: &mut Run) {
    run.stage_mut().game = run.stage().proof().unwrap();
}

/// At the start of each stage, of a run that follows the proofs and takes the first charm.
fn stages_of(seed: u64) -> Vec<Run> {
    let next = |run: &Run| {
        let mut run = run.clone();
        win_stage(&mut run);
        run.pick(*run.offers().first()?);
        Some(run)
    };
    std::iter::successors(Some(Run::new(1, seed)), next).collect()
}

static FIRST: LazyLock<Vec<Run>> = LazyLock::new(|| stages_of(1));

fn saved_at(stage: usize) -> Profile {
    let mut profile = Profile::default();
    let game = SavedGame::new(FIRST[stage - 1].clone());
    profile.apply(&Change::Keep(Save { revision: Revision::first(1), earlier: None, game }));
    profile
}

fn play(harness: &mut Harness, moves: &[Cell]) {
    for &cell in moves {
        harness.wait(1100);
        harness.click_cell(cell);
    }
}

fn follow_proof(harness: &mut Harness) {
    let (stage, proof) = (state(harness).stage(), state(harness).stage().proof().unwrap());
    play(harness, &proof.moves()[stage.game.moves().len()..]);
    harness.wait(6000);
}

/// Always the highest group, which builds nothing.
fn lose(harness: &mut Harness) {
    while let Some(group) =
        state(harness).stage().game.board().groups().into_iter().max_by_key(|group| group[0].row)
    {
        play(harness, &group[..1]);
    }
    harness.wait(4000);
    assert!(state(harness).is_over() && !state(harness).is_won());
}

pub fn tour(tour: &mut Tour) {
    let harness = &mut tour.open(Route::Resume(MODE), saved_at(1));
    tour.see("run", harness);
    follow_proof(harness);
    harness.send(Input::Pointer(None));
    tour.see("run-pick", harness);

    let harness = &mut tour.open(Route::Resume(MODE), saved_at(12));
    play(harness, &FIRST[11].stage().proof().unwrap().moves()[..3]);
    harness.wait(800);
    harness.send(Input::Pointer(None));
    tour.see("run-parts", harness);
    harness.wait(2000);
    tour.see("run-late", harness);
    harness.press("charms");
    tour.see("run-charms", harness);
    harness.press("close");
    follow_proof(harness);
    tour.see("run-won", harness);

    let harness = &mut tour.open(Route::Resume(MODE), saved_at(11));
    lose(harness);
    harness.send(Input::Pointer(None));
    tour.see("run-lost", harness);
    go_home(harness);
    harness.press("records");
    tour.see("records-run", harness);
    harness.press(("watch", 0));
    harness.wait(60_000);
    tour.see("replay-run", harness);
}

#[test]
fn a_finished_run_is_replayed_stage_by_stage_after_a_restart() {
    let mut harness = Harness::on(Route::Resume(MODE), saved_at(11), Harness::TODAY);
    lose(&mut harness);
    let stages = state(&harness).stages().to_vec();
    harness.flush();
    let mut harness = Harness::on(Route::Records(MODE, None), harness.store.load_all(), Harness::TODAY);
    harness.press(("watch", 0));
    let shown = |harness: &Harness| harness.app.screen::<ReplayScreen>().unwrap().shown().clone();
    for (number, stage) in stages.iter().enumerate() {
        for moves in 0..=stage.game.moves().len() {
            assert_eq!(
                (shown(&harness).start(), shown(&harness).moves()),
                (stage.game.start(), &stage.game.moves()[..moves])
            );
            assert_eq!(harness.node("subtitle").text, format!("Board {}/11", number + 1));
            harness.wait(750);
        }
    }
    assert!(harness.node("remark").text.ends_with(&format!("Lost with {}.", stages[10].game.score())));
    (0..=stages[10].game.moves().len()).for_each(|_| harness.key(Key::Left));
    assert_eq!(shown(&harness), stages[9].game);
    let reloaded = Harness::new(Start { routes: harness.app.routes(), ..Start::default() });
    assert_eq!(shown(&reloaded), stages[9].game);
}

#[test]
fn each_charm_does_what_its_line_says() {
    use Charm::*;
    // A column of 6 at the left, a pair above the floor, another of that color, and then 15 that are 6 wide.
    let deal = board("1....../1....../1221122/1333333/1333333/1443334");
    let moves = [(0, 0), (0, 3), (4, 3), (0, 1)].map(|(col, row)| Cell::new(col, row));
    let points = |charms: &[Charm]| {
        let mut game = Game::with_rules(
            deal.clone(),
            Rules { charms: Charms::from(charms.to_vec()), ..Scoring::Plain.into() },
        );
        moves.map(|cell| {
            let before = game.score();
            game.play(cell).unwrap();
            game.score() - before
        })
    };
    let plain = points(&[]);
    assert_eq!(plain, [16, 0, 0, 169]);
    for (charm, parts) in [
        (Cherries, [0, 10, 10, 0]),
        (Grapes, [0; 4]),
        (Rainbow, [0, 7, 0, 7]),
        (Train, [0, 0, 20, 0]),
        (Scissors, [20, 0, 0, 20]),
        (Tree, [0, 0, 0, 15]),
        (Snail, [0, 0, 0, 15]),
        (Crown, [25, 0, 0, 25]),
        (Strawberry, [16, 0, 0, 0]),
        (Banana, [0, 0, 0, 169]),
        (Rocket, [32, 0, 0, 0]),
        (Moon, [8, 0, 0, 84]),
        (Elephant, [0; 4]),
        (Giraffe, [8, 0, 0, 0]),
        (Snake, [0, 0, 0, 84]),
        (Ladybug, [0, 0, 0, 84]),
        (Clock, [0, 0, 0, 169]),
    ] {
        assert_eq!(points(&[charm]), [0, 1, 2, 3].map(|index| plain[index] + parts[index]), "{charm:?}");
    }
    assert_eq!(points(&[Balloon, Cherries, Whale]), [16, 40, 40, 169], "they add first, and then multiply");
    for (tiles, worth) in [(17, 15 * 15), (18, 2 * 16 * 16)] {
        let rules = Rules { charms: Charms::NONE.with(Elephant), ..Scoring::Plain.into() };
        let mut game = Game::with_rules(board(&"1".repeat(tiles)), rules);
        game.play(Cell::new(0, 0)).unwrap();
        assert_eq!(game.score(), worth);
    }
    assert_eq!([0, 14, 15].map(|left| Charms::from(vec![Present]).ending(left)), [450, 30, 0]);
}

#[test]
fn every_stage_has_a_line_that_reaches_a_target_no_higher_than_the_curve() {
    for (seed, fifths) in [(2, 5), (5_000_000_003, 10)] {
        let stages = stages_of(seed);
        assert_eq!(stages.len(), 12);
        for (run, curve) in stages.iter().zip(TARGETS) {
            let (target, proof) = (run.stage().target, run.stage().proof().unwrap());
            assert!(proof.board().is_over() && proof.score() >= target && run.is_sound());
            assert!(
                target == curve * fifths / 5 || (target < curve * fifths / 5 && proof.score() < target + 10)
            );
        }
    }
}

#[test]
fn a_seed_and_its_choices_give_the_same_run_in_every_release() {
    let line = |run: &Run| {
        let rows = pairfall::formats::board_rows(run.stage().game.start()).join("/");
        format!("{} {:?} {rows}\n", run.stage().target, Vec::from(run.charms()))
    };
    assert_eq!(FIRST.iter().map(line).collect::<String>(), include_str!("../fixtures/run.txt"));
}

#[test]
fn a_choice_of_charm_waits_through_a_restart_and_its_part_is_heard() {
    let mut harness = Harness::on(Route::Resume(MODE), saved_at(11), Harness::TODAY);
    follow_proof(&mut harness);
    assert!(
        harness.effects.iter().any(|effect| matches!(effect, Effect::Play { sound: Sound::Charm(2), .. }))
    );
    harness.flush();
    let mut again = Harness::on(Route::Home, harness.store.load(), Harness::TODAY);
    again.press("continue");
    let offers = state(&harness).offers();
    again.type_text("2");
    assert!(state(&again).stage_number() == 12 && state(&again).charms().has(offers[1]));
    assert!(
        again.app.profile().saved(MODE).unwrap().goes_on_from(harness.app.profile().saved(MODE).unwrap())
    );
}

#[test]
fn a_loss_can_be_watched_being_avoided_and_shared() {
    let mut harness = Harness::on(Route::Resume(MODE), saved_at(11), Harness::TODAY);
    lose(&mut harness);
    let target = state(&harness).stage().target;
    assert!(harness.app.profile().saved(MODE).is_none());
    harness.press("run-proof");
    harness.wait(120_000);
    assert!(text(&harness, "points").unwrap().parse::<i32>().unwrap() >= target);

    harness.send(Input::Back);
    harness.press("share-result");
    let Some(Effect::Share(sent)) = harness.effects.iter().rfind(|effect| effect.leads_out_of_the_app())
    else {
        panic!()
    };
    assert!(
        sent.contains("10 of 12 stages won") && sent.contains(&format!("{}🟥⬛\n", "🟩".repeat(10))),
        "{sent}"
    );
    let mut friend = Harness::new(Route::Home);
    friend.send(Input::pasted(sent));
    assert_eq!(state(&friend).stage(), FIRST[0].stage());
}

#[test]
fn winning_opens_a_harder_run_also_on_another_machine() {
    let mut harness = Harness::on(Route::Resume(MODE), saved_at(12), Harness::TODAY);
    follow_proof(&mut harness);
    harness.press("harder-run");
    assert_eq!(state(&harness).stage().target, 140);

    let mut other = Harness::new(Route::Setup(MODE));
    let open =
        |harness: &Harness| (0..6).filter(|&level| harness.node(("run-level", level)).is_live()).count();
    assert_eq!(open(&other), 1);
    other.send(Input::pasted(&harness.store.progress_code()));
    assert_eq!(open(&other), 2);
}

#[test]
fn the_run_of_the_day_is_dealt_by_the_date_and_goes_on_where_it_was_left() {
    let mut harness = Harness::new(Route::Arcade);
    harness.press("run-of-the-day");
    let first = state(&harness).stage().game.board().groups()[0][0];
    play(&mut harness, &[first]);
    press_all(&mut harness, "arcade run-of-the-day");
    assert_eq!((state(&harness).seed, state(&harness).stage().game.moves().len()), (20_260_314, 1));
}

#[test]
fn a_save_whose_target_has_no_line_is_refused() {
    let mut json = serde_json::to_value(&FIRST[2]).unwrap();
    json["stages"][2]["target"] = 99_999.into();
    assert!(FIRST[2].is_sound() && !serde_json::from_value::<Run>(json).unwrap().is_sound());
}
