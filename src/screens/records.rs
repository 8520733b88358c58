//! The records screen.

use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Align, Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::{Context, GameKind, Key, Recording, Route, words};
use crate::gfx::Rect;
use crate::message::Message;
use crate::profile::{Category, Record};
use crate::{games, message};

#[derive(Clone, Copy)]
pub enum Command {
    Show(&'static dyn GameKind, Option<Category>),
    Watch(usize),
    Study(usize),
    Back,
}

pub struct RecordsScreen {
    pub kind: &'static dyn GameKind,
    /// `None` stands for the size that new games have.
    pub category: Option<Category>,
}

impl RecordsScreen {
    /// The category on show: one with records, if there is any.
    fn shown(&self, context: &Context) -> Category {
        let wanted = self.category.unwrap_or(self.kind.category(self.kind.chosen_size(context)));
        let all = context.profile().records.categories(self.kind.mode());
        if all.contains(&wanted) { wanted } else { all.first().copied().unwrap_or(wanted) }
    }

    fn game_at(&self, rank: usize, context: &Context) -> Option<Recording> {
        let record = context.profile().records.table(self.shown(context)).get(rank)?;
        Some(Recording {
            used_hints: record.used_hints,
            target: record.target,
            penalty: self.kind.penalty(record),
            ..record.replay.clone()?.into()
        })
    }

    fn pager(&self, ui: &mut Ui<Command>, mut rect: Rect) {
        let (shown, all) =
            (self.shown(ui.context), ui.context.profile().records.categories(self.kind.mode()));
        let place = all.iter().position(|&category| category == shown).unwrap_or(0);
        if all.len() > 1 {
            let turn = |name, to: Option<&Category>| {
                Button::new(name, Command::Show(self.kind, to.copied())).enabled(to.is_some())
            };
            ui.button(rect.cut_left(rect.h, GAP), turn("smaller", all[..place].last()).only(Symbol::LEFT));
            ui.button(rect.cut_right(rect.h, GAP), turn("larger", all.get(place + 1)).only(Symbol::RIGHT));
        }
        ui.label(
            rect,
            Label::new("category", words::category(shown), Type::Strong, ui.theme.paper).centered(),
        );
    }
}

/// How a game ended, how long it took, and what help it had.
fn details(kind: &dyn GameKind, record: &Record) -> Message {
    let ending = match (&record.replay, record.turns) {
        (Some(game), _) => Some(message!("record-tiles", tiles = game.board().tiles_left())),
        (None, turns) => turns.map(|turns| message!("record-turns", turns = turns)),
    };
    let help = [record.used_hints.then_some("record-hints"), record.used_undo.then_some("record-undo")];
    let parts = [kind.describe_record(record).or(ending), record.time.map(words::time)]
        .into_iter()
        .chain(help.map(|name| name.map(Message::from)));
    words::list(parts.flatten())
}

fn row(ui: &mut Ui<Command>, mut rect: Rect, kind: &dyn GameKind, rank: usize, record: &Record) {
    let (theme, is_two_lines) = (ui.theme, is_two_lines(ui, rect.w));
    if let Some(game) = &record.replay {
        let study = Button::new(("study", rank), Command::Study(rank))
            .enabled(game.rules().are_usual() && !game.moves().is_empty());
        ui.button(rect.cut_right(ui.style.target().max(44), GAP), study);
    }
    let watch = Button::new(("watch", rank), Command::Watch(rank)).look(Look::Card);
    if record.replay.is_some() {
        ui.button(rect, watch);
    } else {
        ui.panel(("record", rank), rect);
    }
    let mut inside = rect.padded(5, 2);
    let play = inside.cut_right(Symbol::SIDE, 3).centered_within(Symbol::SIDE, Symbol::SIDE);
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
    let details = Label::new(("record-details", rank), details(kind, record), Type::Body, theme.paper);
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
        let tab = |&kind: &&'static dyn GameKind| {
            let is_chosen = kind.mode() == self.kind.mode();
            Button::new(kind.words().name, Command::Show(kind, None)).chosen(is_chosen).by_default(is_chosen)
        };
        let table = context.profile().records.table(self.shown(context));
        let mut dialog = Dialog::new(ui, area, 520, "records-title");
        dialog.take_full_height();
        dialog.buttons(games::ALL.iter().map(tab).collect(), 3);
        if !self.kind.sizes().is_fixed() {
            dialog.row(style.target(), |ui, rect| self.pager(ui, rect));
        }
        if table.is_empty() {
            let has_played = context.profile().records.progress.totals(self.kind.mode()).played > 0;
            let note = if has_played { "no-ranked-games" } else { "no-records" };
            dialog.row(40, move |ui, rect| {
                ui.label(rect, Label::new("no-records", note, Type::Body, dim).centered());
            });
        }
        let height = style.target().max(match dialog.width {
            // On the narrowest screens the details may need two lines of their own.
            ..240 => 48,
            width if is_two_lines(dialog.ui, width) => 33,
            _ => 0,
        });
        for (rank, record) in table.iter().enumerate() {
            dialog.row(height, move |ui, rect| row(ui, rect, self.kind, rank, record));
        }
        dialog.text(Label::new("totals", self.kind.totals(context), Type::Body, dim).centered());
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).look(Look::Primary)]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(kind, category) => *self = Self { kind, category },
            Command::Watch(rank) => {
                if let Some(recording) = self.game_at(rank, context) {
                    context.push(recording.replay());
                }
            }
            Command::Study(rank) => {
                if let Some(recording) = self.game_at(rank, context) {
                    context.push(recording.review());
                }
            }
            Command::Back => context.back(),
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let table = Some(self.shown(context));
        Info { table, help: Some(self.kind.help(table)), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Records(self.kind.mode(), self.category))
    }
}
