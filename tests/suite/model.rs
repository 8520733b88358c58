//! Random lives of two machines, checked after every step against a plain account of what the player
//! has earned, begun and been told. For the long run: `MODEL_LIVES=500 cargo test model`.

use crate::machine::*;
use crate::support::*;
use jiff::civil::Date;
use pairfall::decks::DeckId;
use pairfall::engine::{Input, Key, Route};
use pairfall::games::classic::SavedClassic;
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Clearability, Origin, PuzzleRoute, PuzzleScreen, SavedPuzzle};
use pairfall::harness::Harness;
use pairfall::profile::{Bests, GameId, Mode, Profile, Revision, SavedGame, Slot};
use pairfall::rules::{Daily, Dice};
use pairfall::screens::ReviewScreen;
use pairfall::storage::Medium;
use pairfall::{Board, Cell};
use std::collections::{BTreeMap, BTreeSet};

const STEPS: usize = 150;
const LINKS: [&str; 5] = [
    "mini",
    "seed=1&size=5x6x3",
    "seed=2&size=6x6x4",
    "seed=1&size=4x5x3&game=classic",
    "seed=1&size=2x3&game=memory",
];

/// A game as far as it has come. The number tells equal positions of different lines of play apart.
type Line = (usize, SavedGame);

/// A score, and the moves that earned it.
type Finished = (i32, Vec<Cell>);

#[derive(Clone, Default)]
struct Account {
    begun: Vec<Line>,
    /// The lines that the player has gone on from.
    left: BTreeSet<usize>,
    finished: BTreeMap<Mode, BTreeSet<GameId>>,
    /// The first finishes.
    days: BTreeMap<(Date, Daily), Bests<Finished>>,
    later_tries: BTreeMap<(Date, Daily), Bests<i32>>,
    levels: BTreeMap<usize, Bests<u8>>,
    streak: BTreeSet<Date>,
    helped: Vec<Board>,
    decks: BTreeSet<DeckId>,
    high_score: u32,
}

impl Account {
    fn absorb(&mut self, other: &Self) {
        self.left.extend(&other.left);
        self.begun.extend(other.begun.iter().cloned());
        self.begun.retain(|(number, _)| !self.left.contains(number));
        other.finished.iter().for_each(|(&mode, ids)| self.finished.entry(mode).or_default().extend(ids));
        other.days.iter().for_each(|(&day, bests)| self.days.entry(day).or_default().absorb(bests));
        other
            .later_tries
            .iter()
            .for_each(|(&day, bests)| self.later_tries.entry(day).or_default().absorb(bests));
        other.levels.iter().for_each(|(&level, bests)| self.levels.entry(level).or_default().absorb(bests));
        self.streak.extend(&other.streak);
        self.helped.extend(other.helped.iter().cloned());
        self.decks.extend(&other.decks);
        self.high_score = self.high_score.max(other.high_score);
    }

    fn check(&self, stored: &Profile) {
        let progress = &stored.records.progress;
        for (_, game) in &self.begun {
            assert!(stored.shelf(game.mode()).games().any(|kept| kept.goes_on_from(game)), "lost: {game:?}");
        }
        for mode in MODES {
            assert_eq!(
                progress.totals(mode).played,
                self.finished.get(&mode).map_or(0, |ids| ids.len() as u64)
            );
        }
        for (&(date, kind), bests) in &self.days {
            let Bests { unaided, helped } = progress.day(date, kind);
            assert_eq!(
                [unaided, helped].map(|best| best.map(|it| it.score)),
                [&bests.unaided, &bests.helped].map(|best| best.as_ref().map(|it| it.0))
            );
        }
        for (&(date, kind), bests) in &self.later_tries {
            let Bests { unaided, helped } = progress.later_tries(date, kind);
            assert_eq!([unaided, helped].map(|best| best.map(|it| it.score)), [bests.unaided, bests.helped]);
        }
        assert!(self.levels.iter().all(|(&level, stars)| progress.level(level) == *stars));
        assert!(self.streak.iter().all(|&day| progress.has_daily(day)));
        assert!(self.decks.iter().all(|&id| stored.deck(id).is_some()));
        assert!(stored.high_score.unwrap_or(0) >= self.high_score);
    }
}

struct Home {
    machine: Machine,
    copies: Vec<Harness>,
    account: Account,
    /// The saves that are stored, and those that once were.
    revisions: [BTreeSet<Revision>; 2],
}

/// A score that a hint has named, after these moves of this game.
struct Promise(GameId, Vec<Cell>, i32);

struct Life {
    dice: Dice,
    homes: [Home; 2],
    backups: Vec<(String, Account)>,
    promises: Vec<Promise>,
    lines: usize,
    done: BTreeMap<&'static str, usize>,
}

/// The board of the top screen, if the player can see help on it.
fn help_on_screen(harness: &Harness) -> Option<Board> {
    if let Some(review) = harness.app.screen::<ReviewScreen>() {
        return review.note().map(|_| review.analysis().game().start().clone());
    }
    let puzzle = harness.app.screen::<PuzzleScreen>()?.puzzle();
    let is_helped =
        puzzle.hint().is_some() || matches!(puzzle.verdict(), Some(Clearability::Yes | Clearability::No));
    is_helped.then(|| puzzle.history.line().start().clone())
}

fn has_same_moves(one: &SavedGame, other: &SavedGame) -> bool {
    one.goes_on_from(other) && other.goes_on_from(one)
}

impl Life {
    fn new(seed: u64) -> Self {
        let home = |number| {
            let mut machine = Machine::new(2 * seed + number);
            let copies = vec![machine.launch(Route::Home)];
            Home { machine, copies, account: Account::default(), revisions: Default::default() }
        };
        let (backups, promises, done) = Default::default();
        Self { dice: Dice::new(seed), homes: [0, 1].map(home), backups, promises, lines: 0, done }
    }

    fn step(&mut self) {
        let (place, dice) = (usize::from(self.dice.below(4) == 0), &mut self.dice);
        let Home { machine, copies, account, .. } = &mut self.homes[place];
        let which = dice.below(copies.len());
        let name = match dice.below(100) {
            0..7 => {
                copies[which].send(Input::Link(dice.pick(&LINKS).unwrap().into()));
                "link"
            }
            7..13 => {
                let harness = copies.remove(which);
                copies.push(machine.reload(harness));
                "reload"
            }
            13..17 => {
                let start =
                    [PuzzleRoute::Level(4).into(), PuzzleRoute::Level(5).into(), Route::Resume(puzzle::MODE)]
                        [dice.below(3)]
                    .clone();
                copies.push(machine.launch(start));
                if copies.len() > 2 {
                    quit(copies.remove(0));
                }
                "second copy"
            }
            17..20 => {
                self.backups.push((machine.backup(), account.clone()));
                "backup"
            }
            20..24 if !self.backups.is_empty() => {
                let (backup, then) = &self.backups[dice.below(self.backups.len())];
                copies[which].send(pairfall::app::open_file("backup.json", backup.as_bytes()));
                account.absorb(then);
                "restore"
            }
            24..26 => {
                machine.today = machine.today.tomorrow().unwrap();
                copies.iter_mut().for_each(|copy| copy.send(Input::Today(machine.today)));
                "midnight"
            }
            26..31 => {
                damage(machine, dice);
                "damage"
            }
            31 => {
                open_words(&mut copies[which], "words", format!("{},x\ncat,Katze", dice.below(99)));
                account.decks.insert(keep_deck(&mut copies[which]));
                "deck"
            }
            _ => self.play(place, which),
        };
        *self.done.entry(name).or_default() += 1;
        let home = &mut self.homes[place];
        // Twice, so that each also hears of the other.
        (0..2).for_each(|_| home.copies.iter_mut().for_each(Harness::flush));
        home.check();
        if let Some(promise) = self.promises.get(self.dice.below(self.promises.len().max(1))) {
            *self.done.entry("promise").or_default() += usize::from(home.check_promise(promise));
        }
    }

    fn play(&mut self, place: usize, which: usize) -> &'static str {
        let (Home { machine, copies, account, .. }, dice) = (&mut self.homes[place], &mut self.dice);
        let harness = &mut copies[which];
        if harness.find("final-score").is_some() && game_on(harness).is_none() {
            harness.press("play-again");
        }
        let Some(before) = game_on(harness) else {
            harness.send(Input::Link(dice.pick(&LINKS).unwrap().into()));
            return "link";
        };
        // A strong hint that is followed by weak ones is what breaks a promise.
        harness.effort = dice.pick(&[1, 3000]).unwrap();
        let is_puzzle = before.mode() == puzzle::MODE;
        let mut name = match dice.below(12) {
            0 if is_puzzle && !before.is_over() => "hh",
            1 if is_puzzle && before.is_over() && dice.below(3) == 0 => "va",
            2 if is_puzzle => dice.pick(&["u", "u", "t", "y"]).unwrap(),
            _ if before.is_over() => dice.pick(&["r", "t"]).unwrap(),
            _ => "move",
        };
        match harness.app.screen::<PuzzleScreen>().map(|screen| screen.puzzle().history.board().groups()) {
            _ if name != "move" => harness.type_text(name),
            Some(groups) => {
                harness.wait(600);
                harness.click_cell(groups[dice.below(groups.len())][0]);
            }
            None => play(harness, 1),
        }
        if matches!(name, "hh" | "va") {
            harness.solve();
        }
        account.helped.extend(help_on_screen(harness));
        let Some(after) = game_on(harness).filter(|after| after.id() == before.id()) else { return name };
        if let Some((hint, _)) =
            harness.app.screen().and_then(|screen: &PuzzleScreen| screen.puzzle().shown_hint())
            && !matches!(after.slot(), Slot::Level(_))
        {
            self.promises.push(Promise(
                after.id(),
                harness.puzzle().history.present().moves().into(),
                hint.final_score,
            ));
        }
        if let Some(saved) = after.state::<SavedClassic>() {
            account.high_score = account.high_score.max(saved.classic.score());
        }
        if after == before {
            return name;
        }
        let is_left = |(_, game): &mut Line| has_same_moves(game, &before);
        account.left.extend(account.begun.extract_if(.., is_left).map(|(number, _)| number));
        self.lines += 1;
        if after.is_over() {
            note_result(account, &after, harness, machine.today);
            name = "finish";
        } else if after.moves() > 0 && after.has_begun() {
            account.begun.push((self.lines, after));
        }
        name
    }
}

fn note_result(account: &mut Account, game: &SavedGame, harness: &Harness, today: Date) {
    if !matches!(game.slot(), Slot::Level(_)) {
        account.finished.entry(game.mode()).or_default().insert(game.id());
    }
    let Some(saved) = game.state::<SavedPuzzle>() else { return };
    let was_helped = account.helped.contains(saved.line.start());
    assert_eq!(saved.used_hints, was_helped, "the result says otherwise about help");
    match (saved.origin, harness.puzzle().stars()) {
        (Origin::Daily { date, kind, .. }, _) => {
            let (day, result) = (
                account.days.entry((date, kind)).or_default(),
                (saved.line.score(), saved.line.moves().into()),
            );
            if day.highest().is_none() || day.unaided.iter().chain(&day.helped).any(|first| *first == result)
            {
                day.add(result, was_helped);
            } else {
                account.later_tries.entry((date, kind)).or_default().add(result.0, was_helped);
            }
            account.streak.extend((date == today).then_some(date));
        }
        (Origin::Level { number }, stars @ 1..) => {
            account.levels.entry(number).or_default().add(stars, was_helped)
        }
        _ => {}
    }
}

/// Harms one file, or one copy of a file, as disks and editors do.
fn damage(machine: &Machine, dice: &mut Dice) {
    let files: Vec<_> =
        machine.folder.clone().into_files().filter(|(name, _)| !name.contains("damaged")).collect();
    let Some((name, bytes)) = files.get(dice.below(files.len().max(1))) else { return };
    let (mut bytes, at) = (bytes.clone(), dice.below(bytes.len() - 1));
    match dice.below(3) {
        0 if name.contains("json") => bytes.truncate(at),
        1 if name.contains("json") => {
            bytes.remove(bytes.iter().rposition(|byte| b"\":".contains(byte)).unwrap());
        }
        _ => bytes[at] = 0xff,
    }
    machine.folder.write(name, &bytes).unwrap();
}

impl Home {
    fn check(&mut self) {
        let stored = self.machine.stored();
        self.account.check(&stored);
        let revisions = |profile: &Profile| -> BTreeSet<Revision> {
            let saves = MODES.into_iter().flat_map(|mode| profile.shelf(mode).saves());
            saves.filter(|save| save.game.has_begun()).map(|save| save.revision).collect()
        };
        let (now, [before, gone]) = (revisions(&stored), &mut self.revisions);
        assert!(now.is_disjoint(gone), "a save that was left behind has come back");
        gone.extend(before.difference(&now));
        for copy in &self.copies {
            assert_eq!(copy.app.profile().records.progress, stored.records.progress);
            assert_eq!(revisions(copy.app.profile()), now);
        }
        *before = now;
    }

    /// Whether the promise could be put to the test, by a weak solver on a copy of the folder.
    fn check_promise(&self, Promise(id, moves, score): &Promise) -> bool {
        let stored = self.machine.stored();
        let is_there = |game: &&SavedGame| game.id() == *id && game.line().starts_with(moves);
        let games: Vec<_> = stored.shelf(puzzle::MODE).games().filter(is_there).collect();
        // Another machine's line of that game was promised nothing.
        let [game] = games[..] else { return false };
        let saved: &SavedPuzzle = game.state().unwrap();
        if saved.moves_made < moves.len()
            || !self.account.helped.contains(saved.line.start())
            || saved.promises.is_empty()
        {
            return false;
        }
        let mut harness = self.machine.copy(0).launch(game);
        harness.effort = 1;
        (moves.len()..saved.moves_made).for_each(|_| harness.key(Key::Char('u')));
        finish_by_hints(&mut harness);
        assert!(harness.puzzle().history.present().score() >= *score, "{score} was promised");
        true
    }
}

#[test]
fn nothing_earned_or_begun_is_lost_and_nothing_said_is_false() {
    let mut done = BTreeMap::<_, usize>::new();
    for seed in 0..std::env::var("MODEL_LIVES").map_or(10, |lives| lives.parse().unwrap()) {
        println!("life {seed}");
        let mut life = Life::new(seed);
        (0..STEPS).for_each(|_| life.step());
        life.done.into_iter().for_each(|(name, count)| *done.entry(name).or_default() += count);
    }
    for name in ["finish", "hh", "promise", "reload", "second copy", "restore", "midnight", "damage", "deck"]
    {
        assert!(done.get(name) >= Some(&5), "too little of {name}: {done:?}");
    }
}
