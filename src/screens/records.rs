//! The records screen.

use crate::coach::Question;
use crate::engine::look::{Metal, Symbol};
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Align, Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::{Context, GameKind, Key, Recording, Route, words};
use crate::gfx::Rect;
use crate::medals::Marks;
use crate::message::Message;
use crate::profile::{Category, Field, Record};
use crate::rules::PositionKey;
use crate::{games, message};
use serde_json::value::to_raw_value;
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub enum Command {
    Show(&'static dyn GameKind, Option<Category>),
    Watch(usize),
    Study(usize),
    Back,
}

pub struct RecordsScreen {
    kind: &'static dyn GameKind,
    /// `None` stands for that of the game just played, or else for the size that new games have.
    category: Option<Category>,
    /// The marks of the boards whose records are from before marks were kept.
    rated: HashMap<PositionKey, Marks>,
}

impl RecordsScreen {
    pub fn new(kind: &'static dyn GameKind, category: Option<Category>) -> Self {
        Self { kind, category, rated: HashMap::new() }
    }

    /// The category on show: one with records, if there is any.
    fn shown(&self, context: &Context) -> Category {
        let played = context.last_finished.filter(|category| category.mode == self.kind.mode());
        let wanted = self.category.or(played).unwrap_or(self.kind.category(self.kind.chosen_size(context)));
        let all = context.profile().records.categories(self.kind.mode());
        if all.contains(&wanted) { wanted } else { all.first().copied().unwrap_or(wanted) }
    }

    /// The best games with their ranks, and then the other latest. The last one played is always at hand.
    fn listed<'a>(&self, context: &'a Context) -> Vec<(Option<usize>, &'a Record)> {
        let (records, category) = (&context.profile().records, self.shown(context));
        let (best, latest) = (records.table(category), records.latest(category));
        let unranked = |games: &'a [Record]| {
            games
                .iter()
                .filter(|game| !best.iter().any(|other| other.is_same_game(game)))
                .map(|game| (None, game))
        };
        let (last, earlier) = latest.split_at(latest.len().min(1));
        unranked(last).chain((0..).map(Some).zip(best)).chain(unranked(earlier)).collect()
    }

    fn game_at(&self, place: usize, context: &Context) -> Option<Recording> {
        let (_, record) = *self.listed(context).get(place)?;
        Some(Recording {
            used_hints: record.used_hints,
            advised: record.advised.clone(),
            target: record.target,
            penalty: self.kind.penalty(record),
            ..record.replay.clone()?.into()
        })
    }

    fn replay_at(&self, place: usize, context: &Context) -> Option<Route> {
        self.game_at(place, context).map(Recording::replay).or_else(|| {
            let ending = to_raw_value(self.listed(context).get(place)?.1.ending.as_ref()?).ok()?;
            self.kind.replay(&self.kind.read_save(&ending).ok().filter(|game| game.is_sound())?)
        })
    }

    fn marks(&self, record: &Record) -> Option<Marks> {
        record.marks.or_else(|| self.rated.get(&record.replay.as_ref()?.start().key()).copied())
    }

    fn unrated(&self, context: &Context) -> Option<Question> {
        let records = context.profile().records.table(self.shown(context)).iter();
        let is_due = |record: &&Record| {
            matches!(record.category.field, Field::ScoredBoard(..)) && self.marks(record).is_none()
        };
        let game = records.filter(is_due).find_map(|record| record.replay.as_ref())?;
        Some(Question::for_marks(game.start(), game.scoring()))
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

fn row(
    ui: &mut Ui<Command>,
    mut rect: Rect,
    screen: &RecordsScreen,
    place: usize,
    listed: (Option<usize>, &Record),
) {
    let (rank, record) = listed;
    let latest = ui.context.profile().records.latest(record.category).first();
    let is_last = latest.is_some_and(|latest| latest.is_same_game(record));
    let (theme, is_two_lines) = (ui.theme, is_two_lines(ui, rect.w));
    if let Some(game) = &record.replay {
        let study = Button::new(("study", place), Command::Study(place))
            .enabled(game.rules().are_usual() && !game.moves().is_empty());
        ui.button(rect.cut_right(ui.style.target().max(44), GAP), study);
    }
    let has_replay = record.replay.is_some() || record.ending.is_some();
    let watch = Button::new(("watch", place), Command::Watch(place)).look(Look::Card);
    if has_replay {
        ui.button(rect, watch);
    } else {
        ui.panel(("record", place), rect);
    }
    let mut inside = rect.padded(5, 2);
    let play = inside.cut_right(Symbol::SIDE, 3).centered_within(Symbol::SIDE, Symbol::SIDE);
    if has_replay {
        ui.decoration(("watch-symbol", place), play, |painter, square| {
            painter.symbol(Symbol::PLAY, square, painter.theme.gold)
        });
    }
    if is_last {
        ui.decoration("last-played-frame", rect, |painter, rect| {
            painter.canvas.outline(rect, painter.theme.gold)
        });
    }
    let number = inside.cut_left(15, 5);
    if let Some(rank) = rank {
        ui.label(
            number,
            Label::new(("rank", place), words::number(rank + 1), Type::Body, theme.dim).align(Align::Right),
        );
    }
    let medal = screen.marks(record).and_then(|marks| marks.earned(record.score));
    if let Field::ScoredBoard(..) = record.category.field {
        ui.decoration(("medal", place), inside.cut_left(16, 3), move |painter, rect| {
            painter.medal(rect.center().offset(0, 1), 8, medal.map(Metal::of))
        });
    }
    let color = if rank == Some(0) { theme.gold } else { theme.paper };
    let score = Label::new(("record-score", place), words::number(record.score), Type::Strong, color);
    let (date, color) =
        if is_last { ("last-played".into(), theme.gold) } else { (words::date(record.date), theme.dim) };
    let date_width = ui.style.font(Type::Body).width(&ui.say(date.clone()));
    let date = Label::new(("record-date", place), date, Type::Body, color);
    let details = details(screen.kind, record);
    let label = Label::new(("record-details", place), details.clone(), Type::Body, theme.paper);
    if is_two_lines {
        ui.entry(inside.cut_top((inside.h / 2).min(17), 0), score, date);
    } else {
        ui.label(inside.cut_left(ui.style.for_type(70), 4), score);
        ui.label(inside.cut_right(date_width, 4), date);
    }
    ui.label(inside, label)
        .spoken(|| words::list(medal.map(|medal| words::medal(medal).into()).into_iter().chain([details])));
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
        let table = self.listed(context);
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
        for (place, &listed) in table.iter().enumerate() {
            if place > 0 && listed.0.is_none() && table[place - 1].0.is_some() {
                dialog.caption("latest-games");
            }
            dialog.row(height, move |ui, rect| row(ui, rect, self, place, listed));
        }
        dialog.text(Label::new("totals", self.kind.totals(context), Type::Body, dim).centered());
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).look(Look::Primary)]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(kind, category) => *self = Self::new(kind, category),
            Command::Watch(place) => match self.replay_at(place, context) {
                Some(replay) => context.push(replay),
                None => context.tell("replay-is-damaged"),
            },
            Command::Study(place) => {
                if let Some(recording) = self.game_at(place, context) {
                    context.push(recording.review());
                }
            }
            Command::Back => context.back(),
        }
    }

    fn handle(&mut self, event: Event, _: &mut Context) {
        if let Event::Answer(answer) = event {
            self.rated.insert(answer.topic.position, answer.marks.unwrap_or_default());
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let (table, topic) =
            (Some(self.shown(context)), self.unrated(context).map(|question| question.topic));
        Info { table, topic, help: Some(self.kind.help(table)), ..Info::default() }
    }

    fn question(&self, context: &Context) -> Option<Question> {
        self.unrated(context)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Records(self.kind.mode(), self.category))
    }
}
