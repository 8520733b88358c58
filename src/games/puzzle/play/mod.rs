//! The screen of Puzzle mode: SameGame without a clock, and with a coach.

mod goals;
mod layout;
mod level_result;
mod medal_bar;
mod menus;
mod remark;
mod result;

pub use menus::MenuScreen;

use super::help;
use super::model::{Deal, MODE, Objective, Origin, Puzzle, Stars};
use super::route::{PuzzleRoute, Sharing};
use crate::coach::{Answer, Purpose, Question};
use crate::engine::board::{self, BoardView, speech};
use crate::engine::controls::Common;
use crate::engine::flourish::Award;
use crate::engine::motion::{Moment, Roller, earliest, ms};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Grid, Ui};
use crate::engine::{Context, Effect, Input, Recording, Route, words};
use crate::formats::write_exact_id;
use crate::gfx::Rect;
use crate::journey::Chapter;
use crate::profile::SavedGame;
use crate::rules::{Cell, Daily};
use crate::sound::{Sound, Track};
use crate::tier::Tier;
use std::time::Duration;

/// The lines of the ending appear one by one over this time.
const TALLY: Duration = ms(900);
/// A longer wait for the player's next input is a break, and not time spent solving.
const LONGEST_THOUGHT: Duration = ms(300_000);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    Undo,
    Redo,
    GoBackTo(usize),
    /// Brings out the coach's buttons, or puts them away.
    ShowCoach(bool),
    Hint,
    Verdict,
    Rewind,
    NewBoard,
    Menu,
    Share,
    Files,
    Copy,
    Paste,
    OpenFile,
    Export,
    SaveFilm,
    Review,
    Watch,
    OpenLevel(usize),
    /// Goes back to the map, the calendar, the review or home.
    Leave,
    LastGame,
    /// Closes a menu, as any other command does too.
    CloseMenu,
    Common(Common),
}

pub struct PuzzleScreen {
    puzzle: Puzzle,
    view: BoardView,
    /// The score is these two together, so that the ending is counted after the last group.
    group_points: Roller,
    ending: Roller,
    /// The game has ended, and its celebration has not.
    is_result_due: bool,
    tally: Moment,
    shows_coach: bool,
    music: Tier,
    /// This game has won the last level that its chapter lacked.
    finishes_chapter: bool,
}

impl PuzzleScreen {
    pub fn deal(deal: Deal, context: &mut Context) -> Self {
        Self::new(Puzzle::new(context.new_id(), deal), context)
    }

    pub fn new(puzzle: Puzzle, context: &mut Context) -> Self {
        let game = puzzle.history.present();
        let mut screen = Self {
            view: BoardView::gleaming(context),
            group_points: Roller::new(game.group_points()),
            ending: Roller::new(game.score() - game.group_points()),
            is_result_due: false,
            tally: Moment::default(),
            shows_coach: false,
            music: board::music_tier(game.board()),
            finishes_chapter: false,
            puzzle,
        };
        screen.view.has_ended = screen.puzzle.is_over();
        // A level that was saved with its third star already certain.
        if screen.view.has_ended
            && context.profile().shelf(MODE).games().any(|game| game.id() == screen.puzzle.id)
        {
            screen.record(context);
        }
        screen.save(context);
        screen
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn save(&mut self, context: &mut Context) {
        if self.puzzle.has_helped {
            context.note_help(self.puzzle.history.line().start());
        }
        self.puzzle.inherit_help(&context.profile().records.progress);
        if !self.puzzle.is_over() {
            context.keep(SavedGame::new(self.puzzle.to_saved()));
        }
    }

    /// Lets `consult` ask or tell the coach something, and shows what comes of it.
    fn consult(&mut self, context: &mut Context, consult: impl FnOnce(&mut Puzzle)) {
        let (moves, hint) = (self.puzzle.history.moves_made(), self.puzzle.hint());
        consult(&mut self.puzzle);
        if self.puzzle.hint() != hint {
            self.view.cursor = self.puzzle.hint();
            if let Some(cell) = self.view.cursor {
                let game = self.puzzle.history.present();
                context.announce(|| words::named("spoken-suggested", speech::describe(game, cell)));
            }
        }
        if self.puzzle.history.moves_made() < moves { self.jump(context) } else { self.save(context) }
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        // Another running copy may have given some since the last move.
        self.puzzle.inherit_help(&context.profile().records.progress);
        let (before, earlier_award) = (self.puzzle.history.present().clone(), self.award());
        if !self.view.show_attempt(&before, cell, self.puzzle.play(cell, context.today()), context) {
            return;
        }
        let delay = self.view.pays_at - context.now();
        self.group_points.set_after(delay, self.puzzle.history.present().group_points(), context);
        self.music = board::music_tier(self.puzzle.history.board());
        if self.puzzle.is_over() {
            return self.finish(context);
        }
        if let Some(award) = self.award().filter(|&award| Some(award) != earlier_award) {
            self.view.flourishes.stamp(context, delay + ms(150), award);
        }
        self.save(context);
    }

    /// The highest that the game has reached so far.
    fn award(&self) -> Option<Award> {
        let star = |index| Award::Star(index, goals::star(&self.puzzle, index.into(), index + 1));
        self.puzzle.medal().map(Award::Medal).or(self.puzzle.stars().checked_sub(1).map(star))
    }

    fn go_back_to(&mut self, moves: usize, context: &mut Context) {
        self.puzzle.go_back_to(moves);
        self.jump(context);
    }

    /// Shows a position that no move led to.
    fn jump(&mut self, context: &mut Context) {
        self.view.reset();
        self.view.has_ended = self.puzzle.is_over();
        (self.is_result_due, self.music) = (false, board::music_tier(self.puzzle.history.board()));
        self.group_points.set(self.puzzle.history.present().group_points(), context);
        self.ending.set(0, context);
        context.play(Sound::Undo);
        let tiles = self.puzzle.history.board().tiles_left();
        context.announce(|| words::named("undo", crate::message!("tiles-remaining", tiles = tiles)));
        self.save(context);
    }

    fn record(&mut self, context: &mut Context) {
        let chapter = self.puzzle.level().map(|level| Chapter::of_level(level.number));
        let is_finished = |context: &Context| {
            chapter.is_some_and(|chapter| context.profile().records.progress.has_finished_chapter(chapter))
        };
        let was_finished = is_finished(context);
        context.finish(self.puzzle.finish(&context.profile().records.progress, context.today()));
        self.finishes_chapter |= is_finished(context) && !was_finished;
    }

    fn finish(&mut self, context: &mut Context) {
        self.record(context);
        self.view.has_ended = true;
        let game = self.puzzle.history.present();
        let delay = self.view.result_at().max(self.view.pays_at).saturating_sub(context.now());
        self.ending.set_after(delay + ms(200), game.score() - game.group_points(), context);
        self.view.end_game(game, self.puzzle.is_won(), context);
        (self.is_result_due, self.shows_coach) = (true, false);
        if self.view.result_at() <= context.now() {
            self.begin_tally(context);
        }
    }

    /// Each star or medal is heard as it lands in the result.
    fn begin_tally(&mut self, context: &mut Context) {
        (self.is_result_due, self.tally) = (false, Moment::animation(context, TALLY));
        self.view.flourishes.make_way();
        for star in 0..self.puzzle.stars() {
            context.play_after(TALLY * u32::from(star) / 3 + ms(100), Sound::Star(star));
        }
        if let Some(medal) = self.puzzle.medal() {
            context.play_after(TALLY * 3 / 4, Sound::Medal(medal));
        }
    }

    fn skip_to_result(&mut self, context: &mut Context) {
        if self.view.skip_to_result(self.puzzle.history.present(), context) {
            self.begin_tally(context);
        }
    }

    fn learn(&mut self, answer: &Answer, context: &mut Context) {
        self.consult(context, |puzzle| puzzle.learn(answer));
        // A quick player can be done before the target is there, and the record ranks by it.
        if answer.topic.purpose == Purpose::Target
            && self.puzzle.is_over()
            && self.puzzle.history.moves_made() > 0
        {
            self.record(context);
        }
    }

    /// A daily sends the day's result, whatever try this is.
    fn sharing(&self, context: &Context) -> Sharing {
        let (puzzle, progress) = (&self.puzzle, &context.profile().records.progress);
        let of_day = match puzzle.origin {
            Origin::Daily { date, kind, .. } => Sharing::of_day(date, kind, progress),
            _ => None,
        };
        of_day.unwrap_or_else(|| Sharing {
            origin: puzzle.origin,
            game: puzzle.history.present().clone(),
            marks: puzzle.for_medals().and_then(|medals| medals.marks).unwrap_or_default(),
            results: Vec::from_iter(puzzle.is_over().then(|| (puzzle.summary(), puzzle.used_hints))),
            chosen: 0,
        })
    }

    fn recording(&self) -> Recording {
        Recording {
            used_hints: self.puzzle.used_hints,
            advised: self.puzzle.advised_moves(),
            target: self.puzzle.target().map(|target| target.score),
            ..self.puzzle.history.present().clone().into()
        }
    }

    /// The same kind of board with another number. An imported one gives way to a usual one.
    fn next_deal(&self, seed: u64) -> Deal {
        let (size, scoring) = (self.puzzle.history.board().size(), self.puzzle.history.line().scoring());
        match self.puzzle.origin {
            Origin::Random { .. } => Deal::random(size, seed).scored(scoring),
            Origin::Clearable { .. } => Deal::clearable(size, seed).scored(scoring),
            _ => Deal::clearable(size, seed),
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        layout::lay_out(self, ui, area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let (history, start) = (&self.puzzle.history, self.puzzle.history.line().start());
        match command {
            Command::Point(_) if self.puzzle.is_over() => self.skip_to_result(context),
            Command::Point(grid) => {
                if let Some(cell) = self.view.pointed(&grid, history.board(), context) {
                    self.play(cell, context);
                }
            }
            Command::Undo => self.go_back_to(history.moves_made().saturating_sub(1), context),
            Command::Redo => {
                if let Some(cell) = history.redo_move().filter(|_| !self.puzzle.is_over()) {
                    self.play(cell, context);
                }
            }
            Command::GoBackTo(moves) => self.go_back_to(moves, context),
            Command::ShowCoach(shows) => self.shows_coach = shows,
            Command::Hint => {
                self.consult(context, Puzzle::ask_for_hint);
                self.view.cursor = self.puzzle.hint().or(self.view.cursor);
            }
            Command::Verdict => self.consult(context, Puzzle::ask_for_verdict),
            Command::Rewind => self.consult(context, Puzzle::ask_for_rewind),
            Command::NewBoard => {
                let deal = self.next_deal(context.new_seed());
                context.start(deal);
            }
            Command::Menu => context.push(PuzzleRoute::Menu(menus::abilities(&self.puzzle, context))),
            Command::Files => context.push(PuzzleRoute::Files(menus::abilities(&self.puzzle, context))),
            Command::Share => context.push(PuzzleRoute::Share(self.sharing(context))),
            Command::OpenLevel(number) => context.start(PuzzleRoute::Level(number)),
            Command::Leave => context.back(),
            Command::LastGame => Common::LastGame(MODE, self.puzzle.id).run(context),
            Command::Copy => context.emit(Effect::Copy(write_exact_id(start, history.line().scoring()))),
            Command::Paste => context.emit(Effect::Paste),
            Command::OpenFile => context.emit(Effect::Open),
            Command::Export => context.emit(Effect::Export(history.present().clone().into())),
            Command::SaveFilm => context.save_film(history.present()),
            Command::Review => context.push(self.recording().review()),
            Command::Watch => context.push(self.recording().replay()),
            Command::CloseMenu => {}
            Command::Common(common) => common.run(context),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let has_begun = !self.puzzle.history.line().moves().is_empty();
        match event {
            Event::Entered => {
                self.save(context);
                context.announce(|| "spoken-keys".into());
            }
            Event::Due => self.begin_tally(context),
            Event::Input(Input::Key(key)) if key.confirms() && self.is_result_due => {
                self.skip_to_result(context)
            }
            Event::Input(input) => {
                if let Some(cell) = self.view.steer(input, self.puzzle.history.board(), self.puzzle.hint()) {
                    self.play(cell, context);
                }
            }
            Event::Elapsed(time) if has_begun && context.is_focused() && !self.puzzle.is_over() => {
                self.puzzle.time = self.puzzle.time.saturating_add(time.min(LONGEST_THOUGHT));
            }
            Event::Answer(answer) => self.learn(answer, context),
            Event::Reply(reply) => {
                if let Some(&command) = reply.downcast_ref() {
                    self.run(command, context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let (puzzle, game) = (&self.puzzle, self.puzzle.history.present());
        let parent = match puzzle.origin {
            Origin::Level { number } => Some(PuzzleRoute::Map(Some(number))),
            Origin::Daily { date, .. } if Daily::has_boards(date, context.today()) => {
                Some(PuzzleRoute::Calendar(Some([date; 2])))
            }
            _ => None,
        };
        Info {
            next_event: self.is_result_due.then(|| self.view.result_at()),
            music: Some((Track::Puzzle, self.music)),
            next_frame: earliest([
                self.view.next_frame(context),
                self.group_points.roll.next_frame(context),
                self.ending.roll.next_frame(context),
                self.tally.next_frame(context),
            ]),
            topic: puzzle.topic(),
            help: Some(match puzzle.objective {
                Objective::Medals(_) => help::for_medals(game.scoring()),
                Objective::Stars(Stars { level: Some(_), .. }) => help::for_level(),
                Objective::Stars(_) => help::for_retry(game.scoring()),
            }),
            scenery: puzzle.level().map(|level| Chapter::of_level(level.number)),
            game: Some((MODE, puzzle.id)),
            board: Some(game),
            parent: parent.map(Route::from),
            ..Info::default()
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.puzzle.question()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::from(&SavedGame::new(self.puzzle.to_saved())))
    }
}
