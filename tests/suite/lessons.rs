//! The lessons that a review opens with, and the records from which games are replayed.

use crate::narration::flattened;
use crate::support::*;
use crate::tour::Tour;
use crate::yardstick::Player;
use pairfall::coach::lesson::{self, Gist, Lesson};
use pairfall::engine::{Input, Recording, Route};
use pairfall::games::puzzle::{self, Deal};
use pairfall::harness::Harness;
use pairfall::medals::Marks;
use pairfall::profile::{Finish, Profile};
use pairfall::rules::{Daily, Dice};
use pairfall::screens::LessonsScreen;
use pairfall::{Board, Game, Scoring};

fn daily_game(player: Player, seed: u64) -> Game {
    let (board, _) = Board::deal_clearable(Daily::Board.size(), seed).unwrap();
    player.play(&board, Scoring::Standard, &mut Dice::new(seed))
}

fn review_of(recording: impl Into<Recording>) -> Harness {
    let mut harness = Harness::new(recording.into().review());
    harness.solve();
    harness
}

fn lessons(harness: &Harness) -> &[Lesson] {
    harness.app.screen::<LessonsScreen>().unwrap().lessons()
}

pub fn tour(tour: &mut Tour) {
    static GAME: std::sync::LazyLock<Game> = std::sync::LazyLock::new(|| {
        let (board, _) = Board::deal_clearable(Daily::Mini.size(), 3).unwrap();
        Player::Hasty.play(&board, Scoring::Standard, &mut Dice::new(3))
    });
    let harness = &mut tour.open(Recording::from(GAME.clone()).review(), Profile::default());
    harness.wait(8000);
    harness.press("watch-again");
    harness.wait(500);
    harness.send(Input::Pointer(None));
    tour.see("best-move", harness);
    press_all(harness, "next-lesson review-better");
    harness.wait(500);
    harness.send(Input::Pointer(None));
    tour.see("lesson", harness);
}

/// Every figure of a lesson must replay by the plain rules.
fn check(game: &Game, lesson: &Lesson) {
    let from = lesson.own.start;
    let better =
        Game::replay(game.start().clone(), game.scoring(), &[&game.moves()[..from], &lesson.line].concat())
            .unwrap();
    assert!(lesson.own.len() <= 5 && lesson.shown <= 5 && better.board().is_over());
    assert!(better.score() == lesson.score && (1..=lesson.score - game.score()).contains(&lesson.gain));
    match lesson.gist {
        Gist::BiggerGroup { own, better: tiles, .. } => {
            let popped =
                [game.group_sizes()[lesson.own.end - 1], better.group_sizes()[from + lesson.shown - 1]];
            assert!(popped == [own, tiles] && tiles > own);
        }
        Gist::Clear => assert!(better.board().is_cleared() && !game.board().is_cleared()),
        Gist::BetterEnding => assert_eq!(lesson.gain, better.score() - game.score()),
    }
}

#[test]
fn every_lesson_is_a_few_moves_that_replay_to_what_it_says_and_matter_for_the_next_medal() {
    let mut taught = 0;
    for (seed, player) in (0..12).zip(Player::ALL.into_iter().cycle()) {
        let game = daily_game(player, seed);
        let (found, (marks, _)) = (lesson::find(&game), Marks::with_line(game.start(), game.scoring()));
        found.iter().for_each(|lesson| check(&game, lesson));
        let gap = marks.all().map(|(_, mark)| mark - game.score()).find(|&gap| gap > 0).unwrap_or(0);
        let chosen = lesson::choose(&found, gap, &[]);
        assert!(chosen.len() <= 3 && chosen.iter().all(|lesson| lesson.gain >= gap / 3));
        taught += usize::from(!chosen.is_empty());
    }
    assert!(taught >= 4, "{taught}");
}

#[test]
fn it_opens_on_the_best_move_which_is_no_help_and_a_lesson_plays_both_futures() {
    let mut game = Game::new(board("111112211111134"), Scoring::Standard);
    [0, 0, 0].into_iter().for_each(|col| _ = game.play(pairfall::Cell::new(col, 0)));
    let had_help = |harness: &Harness| harness.app.profile().records.progress.had_help(game.start());
    let mut harness = review_of(game.clone());
    assert_eq!(text(&harness, "remark").unwrap(), "Move 3: you popped 6 red! One lesson follows.");
    assert!(!had_help(&harness));

    harness.press("next-lesson");
    assert_eq!(
        text(&harness, "remark").unwrap(),
        "You popped 6 red. From move 1, that can grow to 11. That wins GOLD!"
    );
    let is_better = |harness: &Harness| harness.node("review-better").is_chosen == Some(true);
    assert!(had_help(&harness) && !is_better(&harness));
    harness.wait(20_000);
    assert!(is_better(&harness) && harness.app.next_wake().is_none());

    harness.press("try-lesson");
    finish_by_hints(&mut harness);
    assert_eq!(harness.puzzle().history.present().biggest_group(), 11);
}

#[test]
fn no_move_that_a_hint_advised_is_blamed() {
    let blames = |harness: &Harness, advised: &[usize]| {
        lessons(harness).iter().any(|lesson| advised.iter().any(|index| lesson.own.contains(index)))
    };
    let game_with_blame = |seed| {
        let mut harness = Harness::new(Deal::clearable(size(8, 8, 4), seed));
        harness.settle();
        while !harness.puzzle().is_over() {
            let is_hinted = harness.puzzle().history.moves_made() % 3 == 1;
            if is_hinted { play_hint(&mut harness) } else { play_first_group(&mut harness) }
        }
        let game = harness.puzzle().history.present().clone();
        let advised = Vec::from_iter(harness.puzzle().advised_moves());
        (advised.contains(&4) && blames(&review_of(game), &advised)).then_some((harness, advised))
    };
    // Which deal has one depends on the solver's luck.
    let (mut harness, advised) = (2..20).find_map(game_with_blame).expect("a game in which one would be");
    go_home(&mut harness);
    press_all(&mut harness, "records study");
    harness.solve();
    assert!(!blames(&harness, &advised));
}

#[test]
fn records_mark_the_last_game_and_replay_it_even_if_it_is_not_among_the_best() {
    let mut profile = Profile::default();
    let games = [Player::Planner; 11]
        .into_iter()
        .chain([Player::Hasty])
        .zip(0..)
        .map(|(player, seed)| daily_game(player, seed));
    let mut last = 0;
    for (id, game) in (0..).zip(games) {
        let category = puzzle::category(Daily::Board.size(), Scoring::Standard);
        profile.extend(Finish::samegame(id, category, &game, game.score(), Harness::TODAY).changes());
        last = game.score();
    }
    let mut harness = Harness::on(Route::Records(puzzle::MODE, None), profile, Harness::TODAY);
    assert!(harness.find(("rank", 0)).is_none() && harness.node(("rank", 1)).text == "1");
    assert_eq!(harness.node(("record-date", 0)).text, "Last played");
    assert!(harness.question.is_some(), "these records have no marks, so those are asked for");
    harness.solve();
    harness.send(Input::Listening(true));
    assert!(flattened(&harness.app.narrate().items).iter().any(|item| item.description.contains("SILVER")));
    harness.press(("watch", 0));
    harness.wait(120_000);
    assert_eq!(text(&harness, "points").unwrap(), last.to_string());
}
