//! The records screen.

use super::help::Rules;
use super::look::Symbol;
use super::replay::{Recording, ReplayScreen};
use super::review::ReviewScreen;
use super::screen::{Lifecycle, Screen};
use super::ui::{Align, Button, Dialog, GAP, Label, Look, Type, Ui};
use super::{Context, Key, Navigation, Route, setup, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Mode, Record};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Show(Mode, Option<Category>),
    Watch(usize),
    Study(usize),
    Back,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RecordsScreen {
    mode: Mode,
    /// `None` stands for the size that new games have.
    category: Option<Category>,
}

impl RecordsScreen {
    pub fn new(context: &Context) -> Self {
        Self { mode: context.settings().choices.mode, category: None }
    }

    /// The category on show: one with records, if there is any.
    fn shown(&self, context: &Context) -> Category {
        let wanted = self.category.unwrap_or(setup::choices(context).category(self.mode));
        let all = context.profile().records.categories(self.mode);
        if all.contains(&wanted) { wanted } else { all.first().copied().unwrap_or(wanted) }
    }

    fn game_at(&self, rank: usize, context: &Context) -> Option<Recording> {
        let record = context.profile().records.table(self.shown(context)).get(rank)?;
        Some(Recording {
            used_hints: record.used_hints,
            target: record.target,
            penalty: record.penalty(),
            ..record.replay.clone()?.into()
        })
    }

    fn pager(&self, ui: &mut Ui<Command>, mut rect: Rect) {
        let (shown, all) = (self.shown(ui.context), ui.context.profile().records.categories(self.mode));
        let place = all.iter().position(|&category| category == shown).unwrap_or(0);
        if all.len() > 1 {
            let turn = |name, to: Option<&Category>| {
                Button::new(name, Command::Show(self.mode, to.copied())).enabled(to.is_some())
            };
            ui.button(rect.cut_left(rect.h, GAP), turn("smaller", all[..place].last()).only(Symbol::LEFT));
            ui.button(rect.cut_right(rect.h, GAP), turn("larger", all.get(place + 1)).only(Symbol::RIGHT));
        }
        ui.label(
            rect,
            Label::new("category", words::category(shown), Type::Strong, ui.theme.paper).centered(),
        );
    }

    fn summary(&self, context: &Context) -> Message {
        let progress = &context.profile().records.progress;
        let (totals, streak) = (progress.totals(self.mode), progress.streak(context.today()));
        match self.mode {
            Mode::Classic => message!("classic-totals", played = totals.played, cleared = totals.cleared),
            Mode::Puzzle => {
                message!("puzzle-totals", played = totals.played, cleared = totals.cleared, days = streak)
            }
            Mode::Memory => message!("memory-totals", played = totals.played),
        }
    }
}

/// How a game ended, how long it took, and what help it had.
fn details(record: &Record) -> Message {
    let ending = match (&record.replay, record.turns) {
        (Some(game), _) => Some(message!("record-tiles", tiles = game.board().tiles_left())),
        (None, turns) => turns.map(|turns| message!("record-turns", turns = turns)),
    };
    let help = [record.used_hints.then_some("record-hints"), record.used_undo.then_some("record-undo")];
    let parts =
        [ending, record.time.map(words::time)].into_iter().chain(help.map(|name| name.map(Message::from)));
    words::list(parts.flatten())
}

fn row(ui: &mut Ui<Command>, mut rect: Rect, rank: usize, record: &Record) {
    let (theme, is_two_lines) = (ui.theme, is_two_lines(ui, rect.w));
    if let Some(game) = &record.replay {
        let study = Button::new(("study", rank), Command::Study(rank)).enabled(!game.moves().is_empty());
        ui.button(rect.cut_right(ui.style.target().max(44), GAP), study);
    }
    let watch = Button::new(("watch", rank), Command::Watch(rank)).look(Look::Card);
    if record.replay.is_some() {
        ui.button(rect, watch)
    } else {
        ui.panel(("record", rank), rect)
    }
    let mut inside = rect.padded(5, 2);
    let play = inside.cut_right(Symbol::SIDE, 3).limited(Symbol::SIDE, Symbol::SIDE);
    if record.replay.is_some() {
        ui.decoration(("watch-symbol", rank), play, |painter, square| {
            painter.symbol(Symbol::PLAY, square, painter.theme.gold)
        });
    }
    let number = Label::new(("rank", rank), words::number(rank + 1), Type::Body, theme.dim);
    ui.label(inside.cut_left(15, 5), number.align(Align::Right));

    // Boards differ, so a puzzle is ranked by how near it came to its own target.
    let score = match record.share() {
        Some(share) => message!("share-and-score", percent = share as i32 / 10, points = record.score),
        None => words::number(record.score),
    };
    let score = Label::new(
        ("record-score", rank),
        score,
        Type::Strong,
        if rank == 0 { theme.gold } else { theme.paper },
    );
    let date = Label::new(("record-date", rank), words::date(record.date), Type::Body, theme.dim);
    let details = Label::new(("record-details", rank), details(record), Type::Body, theme.paper);
    if is_two_lines {
        ui.entry(inside.cut_top((inside.h / 2).min(17), 0), score, date);
        ui.label(inside, details);
    } else {
        ui.label(inside.cut_left(ui.style.for_type(110), 4), score);
        ui.entry(inside, details, date);
    }
}

fn is_two_lines(ui: &Ui<Command>, width: i32) -> bool {
    width < ui.style.for_type(490)
}

impl Screen for RecordsScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, style, dim) = (ui.context, ui.style, ui.theme.dim);
        let tab = |mode: Mode| {
            Button::new(mode.id(), Command::Show(mode, None))
                .chosen(mode == self.mode)
                .by_default(mode == self.mode)
        };
        let table = context.profile().records.table(self.shown(context));
        let mut dialog = Dialog::new(ui, area, 520, "records-title").full_height();
        dialog.buttons(Mode::ALL.map(tab).into(), 3);
        dialog.row(style.target(), |ui, rect| self.pager(ui, rect));
        if table.is_empty() {
            let has_played = context.profile().records.progress.totals(self.mode).played > 0;
            let note = if has_played { "no-ranked-games" } else { "no-records" };
            dialog.row(40, move |ui, rect| {
                ui.label(rect, Label::new("no-records", note, Type::Body, dim).centered())
            });
        }
        let height = style.target().max(match dialog.width {
            // On the narrowest screens the details may need two lines of their own.
            ..240 => 48,
            width if is_two_lines(dialog.ui, width) => 33,
            _ => 0,
        });
        for (rank, record) in table.iter().enumerate() {
            dialog.row(height, move |ui, rect| row(ui, rect, rank, record));
        }
        dialog.text(Label::new("totals", self.summary(context), Type::Body, dim).centered());
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).look(Look::Primary)]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(mode, category) => (self.mode, self.category) = (mode, category),
            Command::Watch(rank) => {
                if let Some(recording) = self.game_at(rank, context) {
                    context.push(ReplayScreen::new(recording, context));
                }
            }
            Command::Study(rank) => {
                if let Some(recording) = self.game_at(rank, context) {
                    context.push(ReviewScreen::new(recording));
                }
            }
            Command::Back => context.go(Navigation::Back),
        }
    }
}

impl Lifecycle for RecordsScreen {
    fn table(&self, context: &Context) -> Option<Category> {
        Some(self.shown(context))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Records(self.clone()))
    }

    fn rules(&self, context: &Context) -> Option<Rules> {
        Some(match self.shown(context) {
            Category::Puzzle(_, scoring) => Rules::Puzzle(scoring),
            other => other.mode().into(),
        })
    }

    fn mode(&self) -> Option<Mode> {
        Some(self.mode)
    }
}
