//! Watching a finished game of Memory, card by card.

use super::seats::Seating;
use super::{MemoryScreen, layout, table};
use crate::engine::look::Symbol;
use crate::engine::motion::earliest;
use crate::engine::playback::{Control, Playback, Tape};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Hud, Ui};
use crate::engine::{Context, Key, Route};
use crate::games::memory::help;
use crate::games::memory::route::MemoryRoute;
use crate::games::memory::saved::SavedMemory;
use crate::gfx::Rect;
use crate::message;
use crate::rules::memory::Memory;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Control(Control),
    Close,
}

/// Each card that is turned over is a step.
struct Flips {
    whole: SavedMemory,
    /// It only shows them, and never gets a command or an event.
    table: MemoryScreen,
}

impl Tape for Flips {
    fn position(&self) -> usize {
        self.table.memory().shown().count()
    }

    fn length(&self) -> usize {
        self.whole.memory.shown().count()
    }

    fn step(&mut self, context: &mut Context) {
        if let Some((place, _)) = self.whole.memory.shown().nth(self.position()) {
            self.table.turn_over(place, context);
        }
    }

    fn go_to(&mut self, position: usize, context: &Context) {
        let MemoryScreen { game, show, flourishes, .. } = &mut self.table;
        game.memory = self.whole.memory.after(position);
        (*show, *flourishes) = (super::Show::at_rest(&game.memory, context), Default::default());
    }
}

pub struct ReplayScreen(Playback<Flips>);

impl ReplayScreen {
    pub fn new(whole: SavedMemory, paused_at: Option<usize>, context: &Context) -> Self {
        let table = MemoryScreen::resume(whole.clone(), context);
        Self(Playback::new(Flips { whole, table }, paused_at, context))
    }

    /// The game as far as it has been shown.
    pub fn shown(&self) -> &Memory {
        self.0.tape.table.memory()
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (Flips { whole, table: screen }, size) = (&self.0.tape, self.shown().size());
        let seating = Seating::new(self.shown().players().count(), true, area, ui.style);
        let (turn, turns) = (self.0.tape.position().div_ceil(2), whole.memory.turns().len());
        let close = Button::new("close", Command::Close).key(Key::Escape).symbol(Symbol::CLOSE);
        let [play, speed] = self.0.buttons(Command::Control);
        let hud = Hud {
            title: "replay-title".into(),
            subtitle: message!("replay-turn", number = turn, turns = turns),
            stats: Vec::new(),
            gauge_height: seating.height() + ui.style.target(),
            remark: match screen.memory().has_begun() {
                true => layout::remark(screen, ui.context),
                false => (message!("record-turns", turns = turns), ui.theme.dim),
            },
            actions: [play, speed, close].into_iter().chain(self.0.steps(Command::Control)).collect(),
            proportions: [size.cols(), size.rows()],
        };
        let mut places = hud.lay_out(ui, area, |stage| table::on_stage(size, &screen.pack, stage));
        self.0.lay_out_bar(ui, places.gauge.cut_bottom(ui.style.target(), 0), Command::Control);
        // On a zoomed table, the view follows the cards.
        if let Some((place, _)) = self.shown().shown().next_back() {
            places.grid = places.grid.showing(place.col, place.row);
        }
        let (grid, stage) = (places.grid, places.stage);
        layout::add_table(screen, ui, area, places, seating, None, Command::Control(Control::PlayOrPause));
        screen.flourishes.lay_out(ui, grid, stage);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Control(control) => self.0.run(control, context),
            Command::Close => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Due = event {
            self.0.advance(context);
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let MemoryScreen { show, flourishes, .. } = &self.0.tape.table;
        Info {
            next_event: self.0.next_step_at,
            next_frame: earliest([show.next_frame(context), flourishes.next_frame(context)]),
            help: Some(help::in_general()),
            ..Info::default()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Replay(self.0.tape.whole.clone(), Some(self.0.tape.position())).into())
    }
}
