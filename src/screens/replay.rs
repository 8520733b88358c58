//! Watching a SameGame game: a record, a file of moves, or the solver's line.

use crate::engine::board::{self, BoardView, Highlights, removable, speech};
use crate::engine::help::Help;
use crate::engine::look::{Painter, Symbol};
use crate::engine::motion::ms;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Hud, Places, Stat, Ui};
use crate::engine::{Context, Key, Recording, Route, words};
use crate::games::puzzle::Deal;
use crate::gfx::Rect;
use crate::message;
use crate::rules::{Cell, Game};
use std::time::Duration;

const PACE: Duration = ms(750);
const SPEEDS: [u32; 4] = [1, 2, 4, 8];

#[derive(Debug, Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Forward,
    GoTo(usize),
    /// Goes to the move that the pointer is over, along this track.
    Seek(Rect),
    Faster,
    Study,
    PlayOn,
    SaveFilm,
    Close,
}

pub struct ReplayScreen {
    whole: Recording,
    shown: Game,
    view: BoardView,
    speed: u32,
    /// `None` while paused.
    next_move_at: Option<Duration>,
}

impl ReplayScreen {
    pub fn new(whole: Recording, paused_after: Option<usize>, context: &Context) -> Self {
        let shown = whole.game.after(paused_after.or(whole.solver_from).unwrap_or(0));
        let next_move_at = paused_after.is_none().then(|| context.now() + PACE);
        Self { whole, shown, view: BoardView::gleaming(context), speed: 1, next_move_at }
    }

    /// The game as far as it has been shown.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    fn next_move(&self) -> Option<Cell> {
        self.whole.game.moves().get(self.shown.moves().len()).copied()
    }

    /// When the time ran out is not stored, so the penalty comes off after the last move.
    fn points(&self) -> i32 {
        self.shown.score() - self.whole.penalty.filter(|_| self.next_move().is_none()).unwrap_or(0)
    }

    fn step(&mut self, context: &mut Context) {
        let before = self.shown.clone();
        if let Some(outcome) = self.next_move().and_then(|cell| self.shown.play(cell).ok()) {
            self.view.celebrate_move(&before, &outcome, context);
        }
    }

    fn go_to(&mut self, moves: usize) {
        (self.shown, self.view) = (self.whole.game.after(moves), BoardView::default());
    }

    fn actions(&self, has_room_for_steps: bool) -> Vec<Button<Command>> {
        let (toggle, symbol) =
            if self.next_move_at.is_some() { ("pause", Symbol::PAUSE) } else { ("play", Symbol::PLAY) };
        let study = Button::new("study", Command::Study).key('v').symbol(Symbol::GRAPH);
        let has_coach = self.shown.rules().are_usual();
        let mut buttons = vec![
            Button::new("play", Command::PlayOrPause).label(toggle).key(Key::SPACE).symbol(symbol),
            Button::new("speed", Command::Faster)
                .label(message!("speed", times = self.speed))
                .key('s')
                .symbol(Symbol::FAST),
            study.enabled(
                has_coach && self.whole.solver_from.unwrap_or(0) == 0 && !self.whole.game.moves().is_empty(),
            ),
            Button::new("play-on", Command::PlayOn)
                .key('p')
                .symbol(Symbol::FLAG)
                .enabled(has_coach && !self.shown.board().is_over()),
            Button::new("film", Command::SaveFilm).key('g').symbol(Symbol::FILM),
            Button::new("close", Command::Close).key(Key::Escape).symbol(Symbol::CLOSE),
        ];
        if has_room_for_steps {
            buttons.extend(self.steps());
        }
        buttons
    }

    fn steps(&self) -> [Button<Command>; 2] {
        let made = self.shown.moves().len();
        let back = Button::new("step-back", Command::GoTo(made.saturating_sub(1)))
            .key(Key::Left)
            .symbol(Symbol::LEFT);
        let on = Button::new("step-on", Command::Forward).key(Key::Right).symbol(Symbol::RIGHT);
        [back.enabled(made > 0), on.enabled(self.next_move().is_some())]
    }

    fn draw_scrubber(&self, painter: &mut Painter, track: Rect) {
        let theme = painter.theme;
        let done = track.w * self.shown.moves().len() as i32 / self.whole.game.moves().len().max(1) as i32;
        painter.slot(track.inset(-1));
        painter.canvas.fill(track.part(0, 0, done, track.h), theme.good);
        painter.plate(
            Rect::around(track.corner().offset(done, track.h / 2), 9, 17),
            theme.paper,
            theme.paper,
        );
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (theme, board) = (ui.theme, self.shown.board());
        let (made, all) = (self.shown.moves().len(), self.whole.game.moves().len());
        let total = message!("replay-ends-with", points = self.whole.game.score());
        let total = words::with_penalty(total, self.whole.penalty);
        let has_room_for_steps =
            ui.style.is_portrait() || area.h >= if ui.style.is_touch { 420 } else { 300 };
        let hud = Hud {
            title: if self.whole.solver_from.is_some() { "solver-title" } else { "replay-title" }.into(),
            subtitle: words::size(board.size()),
            stats: vec![
                Stat::new("points", words::number(self.points()), theme.paper),
                Stat::new("move", message!("move-of", number = made, moves = all), theme.paper).live(),
            ],
            gauge_height: ui.style.target(),
            remark: (
                if self.whole.used_hints { message!("with-hints", text = total) } else { total },
                theme.dim,
            ),
            actions: self.actions(has_room_for_steps),
            proportions: [board.size().cols(), board.size().rows()],
        };
        let Places { stage, gauge, extra, grid } =
            hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
        let track = gauge.centered_within(gauge.w - 10, 5);
        ui.slider("scrubber", gauge, Command::Seek(track), move |painter, _| {
            self.draw_scrubber(painter, track)
        });
        ui.tiles_left(extra, &self.shown);
        let added = ui.board("board", grid, Command::PlayOrPause, move |painter| {
            let next = removable(board, self.next_move().filter(|_| painter.now >= self.view.rests_at()));
            self.view.draw(painter, &grid, board, &Highlights { lit: &next, ..Highlights::default() });
        });
        speech::name_cells(added, &self.shown, None, |_| None);
        self.view.flourishes.lay_out(ui, grid, stage);
        for step in self.steps().into_iter().filter(|_| !has_room_for_steps) {
            ui.shortcut(step);
        }
        let start = Command::GoTo(self.whole.solver_from.unwrap_or(0));
        for (key, command) in [(Key::Home, start), ('r'.into(), start), (Key::End, Command::GoTo(all))] {
            ui.shortcut(Button::new("jump", command).key(key));
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let was_due = self.next_move_at.take();
        match command {
            Command::PlayOrPause if was_due.is_some() => {}
            Command::PlayOrPause => {
                if self.next_move().is_none() {
                    self.go_to(self.whole.solver_from.unwrap_or(0));
                }
                self.next_move_at = Some(context.now() + PACE / 4);
            }
            Command::Forward => self.step(context),
            Command::GoTo(moves) => self.go_to(moves),
            Command::Seek(track) => self.go_to(context.pointer_along(track, self.whole.game.moves().len())),
            Command::Faster => {
                self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(1);
                self.next_move_at = was_due;
            }
            Command::Study => context.push(self.whole.clone().review()),
            Command::PlayOn => context.start(Deal::watched(self.shown.clone())),
            Command::SaveFilm => context.save_film(&self.whole.game),
            Command::Close => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Due = event {
            self.step(context);
            self.next_move_at = self.next_move().map(|_| context.now() + PACE / self.speed);
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let help = if self.whole.penalty.is_some() { Help::timed } else { Help::untimed };
        Info {
            next_event: self.next_move_at,
            next_frame: self.view.next_frame(context),
            help: Some(help(self.shown.rules(), &["help-replay"])),
            board: Some(&self.whole.game).filter(|game| game.rules().are_usual()),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Replay(self.whole.clone().into(), Some(self.shown.moves().len())))
    }
}
