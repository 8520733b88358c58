//! The misses of a rush, each from just before its mistake, to try again without a clock.

use super::endgame::{MOST_TILES, Search};
use super::model::SIZE;
use super::{RushRoute, help};
use crate::engine::board::{self, BoardView, Emphasis, removable};
use crate::engine::look::Symbol;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Grid, Hud, Places, Ui};
use crate::engine::{Context, Key, Route};
use crate::gfx::Rect;
use crate::message;
use crate::rules::{Cell, Game};
use crate::sound::Sound;
use crate::tier::Tier;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Point(Grid),
    Hint,
    Show(usize),
    Back,
}

pub struct StudyScreen {
    misses: Vec<Game>,
    shown: usize,
    game: Game,
    view: BoardView,
    /// A move after which the board can still be cleared, if there is one.
    way_on: Option<Cell>,
    shows_hint: bool,
}

impl StudyScreen {
    pub fn new(misses: Vec<Game>, shown: usize) -> Option<Self> {
        let miss = misses.get(shown).filter(|miss| miss.start().tiles_left() <= MOST_TILES)?;
        let game = miss.after(miss.moves().len().checked_sub(1)?);
        let way_on = Search::default().working_moves(game.board()).next();
        Some(Self { misses, shown, game, view: BoardView::default(), way_on, shows_hint: false })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// While the board is as it was before the mistake.
    fn mistake(&self) -> Option<Cell> {
        let (mistake, before) = self.misses[self.shown].moves().split_last()?;
        (before == self.game.moves()).then_some(*mistake)
    }

    fn play(&mut self, cell: Cell, context: &mut Context) {
        let before = self.game.clone();
        if self.view.show_attempt(&before, cell, self.game.play(cell), context) {
            (self.way_on, self.shows_hint) =
                (Search::default().working_moves(self.game.board()).next(), false);
            if self.game.board().is_cleared() {
                context.play(Sound::Match(Tier::Big));
            }
        }
    }
}

impl Screen for StudyScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (theme, board, count) = (ui.theme, self.game.board(), self.misses.len());
        let (remark, color) = match self.way_on {
            _ if board.is_cleared() => ("coach-well-done", theme.good),
            None => ("coach-no", theme.bad),
            _ if self.shows_hint => ("coach-hint-goal", theme.gold),
            _ if self.mistake().is_some() => ("study-mistake", theme.paper),
            _ => ("coach-yes", theme.good),
        };
        let hud = Hud {
            title: "study-title".into(),
            subtitle: message!("move-of", number = self.shown + 1, moves = count),
            stats: Vec::new(),
            gauge_height: 0,
            remark: (remark.into(), color),
            actions: vec![
                Button::new("hint", Command::Hint)
                    .key('h')
                    .symbol(Symbol::HINT)
                    .enabled(self.way_on.is_some()),
                Button::new("restart", Command::Show(self.shown))
                    .key('t')
                    .symbol(Symbol::RETRY)
                    .enabled(self.mistake().is_none()),
                Button::new("step-on", Command::Show((self.shown + 1) % count))
                    .key('n')
                    .symbol(Symbol::RIGHT)
                    .enabled(count > 1),
                Button::new("back", Command::Back).key(Key::Escape).symbol(Symbol::LEFT),
            ],
            proportions: [SIZE.cols(), SIZE.rows()],
        };
        let Places { stage, grid, .. } = hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
        let marked = removable(board, self.mistake().filter(|_| !self.shows_hint));
        let emphasis = Emphasis { hint: self.way_on.filter(|_| self.shows_hint), marked, rim: None };
        self.view.lay_out(ui, (stage, grid), &self.game, Command::Point, emphasis);
        self.view.flourishes.lay_out(ui, grid, stage);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Point(grid) => {
                if let Some(cell) = self.view.pointed(&grid, self.game.board(), context) {
                    self.play(cell, context);
                }
            }
            Command::Hint => (self.shows_hint, self.view.cursor) = (true, self.way_on),
            Command::Show(shown) => {
                if let Some(screen) = Self::new(self.misses.clone(), shown) {
                    *self = screen;
                }
            }
            Command::Back => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Input(input) = event
            && let Some(cell) = self.view.steer(input, self.game.board(), None)
        {
            self.play(cell, context);
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        Info { next_frame: self.view.next_frame(context), help: Some(help()), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(RushRoute::Study(self.misses.clone(), self.shown).into())
    }
}
