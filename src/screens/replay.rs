//! Watching SameGame: a record, a file of moves, or the solver's line. A record may have several boards.

use crate::engine::board::{self, BoardView, Highlights, removable, speech};
use crate::engine::help::Help;
use crate::engine::look::Symbol;
use crate::engine::playback::{Control, Playback, Tape};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Hud, Places, Stat, Ui};
use crate::engine::{Context, Key, Recording, Route, words};
use crate::games::puzzle::Deal;
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::{Cell, Game};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Control(Control),
    Study,
    PlayOn,
    SaveFilm,
    Close,
}

/// Each move is a step, and so is the way to the next board.
struct Boards {
    all: Vec<Recording>,
    number: usize,
    shown: Game,
    view: BoardView,
}

fn steps_of(recordings: &[Recording]) -> usize {
    recordings.iter().map(|recording| recording.game.moves().len() + 1).sum()
}

impl Boards {
    /// That of the board on show.
    fn whole(&self) -> &Recording {
        &self.all[self.number]
    }

    fn next_move(&self) -> Option<Cell> {
        self.whole().game.moves().get(self.shown.moves().len()).copied()
    }

    /// When the time ran out is not stored, so the penalty comes off after the last move.
    fn points(&self) -> i32 {
        self.shown.score() - self.whole().penalty.filter(|_| self.next_move().is_none()).unwrap_or(0)
    }

    fn remark(&self) -> Message {
        let Recording { game, penalty, used_hints, caption, .. } = self.whole();
        let total = words::with_penalty(message!("replay-ends-with", points = game.score()), *penalty);
        caption.clone().unwrap_or(if *used_hints { message!("with-hints", text = total) } else { total })
    }
}

impl Tape for Boards {
    fn position(&self) -> usize {
        steps_of(&self.all[..self.number]) + self.shown.moves().len()
    }

    fn length(&self) -> usize {
        steps_of(&self.all) - 1
    }

    fn beginning(&self) -> usize {
        self.all[0].solver_from.unwrap_or(0)
    }

    fn step(&mut self, context: &mut Context) {
        let before = self.shown.clone();
        match self.next_move().and_then(|cell| self.shown.play(cell).ok()) {
            Some(outcome) => self.view.celebrate_move(&before, &outcome, context),
            None => self.go_to(self.length().min(self.position() + 1), context),
        }
    }

    fn go_to(&mut self, position: usize, _: &Context) {
        self.number =
            (1..self.all.len()).take_while(|&count| steps_of(&self.all[..count]) <= position).count();
        self.shown = self.whole().game.after(position - steps_of(&self.all[..self.number]));
        self.view = BoardView::default();
    }
}

pub struct ReplayScreen(Playback<Boards>);

impl ReplayScreen {
    pub fn new(all: Vec<Recording>, paused_at: Option<usize>, context: &Context) -> Option<Self> {
        let boards = Boards { shown: all.first()?.game.after(0), all, number: 0, view: BoardView::default() };
        let mut playback = Playback::new(boards, paused_at, context);
        playback.tape.view = BoardView::gleaming(context);
        Some(Self(playback))
    }

    /// The game as far as it has been shown.
    pub fn shown(&self) -> &Game {
        &self.0.tape.shown
    }

    fn actions(&self, has_room_for_steps: bool) -> Vec<Button<Command>> {
        let (whole, has_coach) = (self.0.tape.whole(), self.shown().rules().are_usual());
        let has_review = has_coach && whole.solver_from.unwrap_or(0) == 0 && !whole.game.moves().is_empty();
        let mut buttons = Vec::from(self.0.buttons(Command::Control));
        buttons.extend([
            Button::new("study", Command::Study).key('v').symbol(Symbol::GRAPH).enabled(has_review),
            Button::new("play-on", Command::PlayOn)
                .key('p')
                .symbol(Symbol::FLAG)
                .enabled(has_coach && !self.shown().board().is_over()),
            Button::new("film", Command::SaveFilm).key('g').symbol(Symbol::FILM),
            Button::new("close", Command::Close).key(Key::Escape).symbol(Symbol::CLOSE),
        ]);
        if has_room_for_steps {
            buttons.extend(self.0.steps(Command::Control));
        }
        buttons
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (theme, boards, shown) = (ui.theme, &self.0.tape, self.shown());
        let (whole, board) = (boards.whole(), shown.board());
        let has_room_for_steps =
            ui.style.is_portrait() || area.h >= if ui.style.is_touch { 420 } else { 300 };
        let has_points = shown.rules().group_points(3) > 0;
        let points = has_points.then(|| Stat::new("points", words::number(boards.points()), theme.paper));
        let made = message!("move-of", number = shown.moves().len(), moves = whole.game.moves().len());
        let hud = Hud {
            title: if whole.solver_from.is_some() { "solver-title" } else { "replay-title" }.into(),
            subtitle: match boards.all.len() {
                1 => words::size(board.size()),
                count => message!("replay-board", number = boards.number + 1, boards = count),
            },
            stats: points.into_iter().chain([Stat::new("move", made, theme.paper).live()]).collect(),
            gauge_height: ui.style.target(),
            remark: (boards.remark(), theme.dim),
            actions: self.actions(has_room_for_steps),
            // The panel must not move from one board to the next.
            proportions: [boards.all[0].game.start().size().cols(), boards.all[0].game.start().size().rows()],
        };
        let Places { stage, gauge, extra, grid } =
            hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
        self.0.lay_out_bar(ui, gauge, Command::Control);
        ui.tiles_left(extra, shown);
        let added = ui.board("board", grid, Command::Control(Control::PlayOrPause), move |painter| {
            let next = removable(board, boards.next_move().filter(|_| painter.now >= boards.view.rests_at()));
            boards.view.draw(painter, &grid, board, &Highlights { lit: &next, ..Highlights::default() });
        });
        speech::name_cells(added, shown, None, |_| None);
        boards.view.flourishes.lay_out(ui, grid, stage);
        for step in self.0.steps(Command::Control).into_iter().filter(|_| !has_room_for_steps) {
            ui.shortcut(step);
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Control(control) => return self.0.run(control, context),
            Command::Study => context.push(self.0.tape.whole().clone().review()),
            Command::PlayOn => context.start(Deal::watched(self.shown().clone())),
            Command::SaveFilm => context.save_film(&self.0.tape.whole().game),
            Command::Close => context.back(),
        }
        self.0.pause();
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Due = event {
            self.0.advance(context);
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let whole = self.0.tape.whole();
        let help = if whole.penalty.is_some() { Help::timed } else { Help::untimed };
        Info {
            next_event: self.0.next_step_at,
            next_frame: self.0.tape.view.next_frame(context),
            help: Some(help(whole.game.rules(), &["help-replay"])),
            board: Some(&whole.game).filter(|game| game.rules().are_usual()),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Replay(self.0.tape.all.clone(), Some(self.0.tape.position())))
    }
}
