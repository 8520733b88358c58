//! The home of the daily boards: one day's two boards, the streak, and a month of medals.

mod cards;
mod medals;
mod month;
mod result;
mod standing;
mod statistics;
mod streak;

pub use result::DayScreen;
pub use standing::{finished, medal_and_points};
pub use statistics::StatisticsScreen;

use super::help;
use super::model::Deal;
use super::route::{PuzzleRoute, Sharing};
use crate::coach::Question;
use crate::engine::look::Symbol;
use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, GAP, Label, Type, Ui};
use crate::engine::{Context, Input, Key, Route};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::{Daily, Scoring};
use jiff::civil::Date;
use medals::Unrated;

/// The most room that the screen takes, beside each other and above each other.
const WIDE: [i32; 2] = [620, 330];
const TALL: [i32; 2] = [400, 640];

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Play(Daily),
    Share(Daily),
    Statistics,
    Choose(Date),
    ShowMonthOf(Date),
    Home,
}

pub struct CalendarScreen {
    /// The day whose boards are on offer. Only a link leads to tomorrow's.
    day: Date,
    board: Deal,
    mini: Deal,
    /// The first day of the month that is showing.
    month: Date,
    /// As it was when the player last saw the screen.
    today: Date,
    unrated: Option<Unrated>,
}

impl CalendarScreen {
    pub fn new(day: Date, context: &Context) -> Self {
        let today = context.today();
        let day = if Daily::has_boards(day, today) { day } else { today };
        let [board, mini] = [Daily::Board, Daily::Mini].map(|kind| Deal::daily(day, kind, today));
        Self { day, board, mini, month: day.first_of_month(), today, unrated: Unrated::find(context) }
    }

    pub fn turned_to(self, month: Date) -> Self {
        Self {
            month: if Daily::has_boards(month, self.today) { month.first_of_month() } else { self.month },
            ..self
        }
    }

    fn deal(&self, kind: Daily) -> &Deal {
        match kind {
            Daily::Board => &self.board,
            Daily::Mini => &self.mini,
        }
    }

    /// The way home, the statistics, and between them the streak or a notice.
    fn lay_out_header(ui: &mut Ui<Command>, mut rect: Rect) {
        let home = Button::new("home", Command::Home).key(Key::Escape).symbol(Symbol::HOME);
        let width = if ui.style.is_touch { ui.style.for_type(46) } else { (rect.w / 4).min(62) };
        ui.button(rect.cut_left(width, GAP), home);
        let statistics = Button::new("statistics", Command::Statistics).key('s').only(Symbol::GRAPH);
        ui.button(rect.cut_right(ui.style.target().max(20), GAP), statistics);
        if !ui.offer_to_notice(rect) {
            streak::lay_out(ui, rect);
        }
    }

    fn lay_out_day<'a>(&'a self, ui: &mut Ui<'a, Command>, mut rect: Rect) {
        let name = dated(
            if self.day == ui.context.today() { "calendar-date-today" } else { "calendar-date" },
            self.day,
        );
        let heading = Label::new("calendar-date", name, Type::Strong, ui.theme.paper).centered().outlined();
        ui.label(rect.cut_top((rect.h / 10).clamp(16, 24), 0), heading);
        for (index, kind) in [Daily::Board, Daily::Mini].into_iter().enumerate() {
            cards::lay_out(ui, rect.column(index, 2, GAP), self.day, kind, self.deal(kind).game.start());
        }
    }
}

/// One of the messages that name a day or a month.
fn dated(id: &'static str, date: Date) -> Message {
    let (year, number, day) = (i32::from(date.year()), i32::from(date.month()), i32::from(date.day()));
    message!(
        id,
        year = year,
        month = message!("calendar-month-name", month = number),
        number = number,
        day = day
    )
}

impl Screen for CalendarScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let [width, height] = if ui.style.is_portrait() { TALL } else { WIDE };
        let mut rest = area.inset(GAP).centered_within(width, height);
        let least = month::least_size(ui.style);
        let page = if ui.style.is_portrait() {
            rest.cut_bottom(least.y.max(rest.h / 2), GAP)
        } else {
            rest.cut_right(least.x.max(rest.w * 12 / 25), 2 * GAP)
        };
        Self::lay_out_header(ui, rest.cut_top(ui.style.tool_height(), GAP));
        self.lay_out_day(ui, rest);
        month::lay_out(ui, page, self.month, self.day);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Play(kind) => context.start(PuzzleRoute::Daily(self.day, kind, None)),
            Command::Share(kind) => {
                if let Some(sharing) = Sharing::of_day(self.day, kind, &context.profile().records.progress) {
                    context.push(PuzzleRoute::Share(sharing));
                }
            }
            Command::Statistics => {
                let has_results =
                    |&kind: &Daily| context.profile().records.progress.daily_results(kind).next().is_some();
                context.push(PuzzleRoute::Statistics(
                    [Daily::Board, Daily::Mini].into_iter().find(has_results).unwrap_or_default(),
                ));
            }
            Command::Choose(day) => *self = Self::new(day, context),
            Command::ShowMonthOf(day) => self.month = day.first_of_month(),
            Command::Home => context.start(Route::Home),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let (today, is_new_day) = (context.today(), context.today() != self.today);
        match event {
            // At midnight it moves on from today's boards, but stays on an earlier day that was chosen.
            Event::Input(Input::Today(_)) if is_new_day => {
                *self = Self::new(if self.day == self.today { today } else { self.day }, context);
            }
            // After a game that ran past midnight, it still shows the day that was played.
            Event::Entered if is_new_day => *self = Self::new(self.day, context),
            Event::Answer(answer) => {
                if let Some((unrated, marks)) = self.unrated.take().zip(answer.marks) {
                    unrated.award(marks, context);
                    self.unrated = Unrated::find(context);
                }
            }
            _ => {}
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        let topic = self.unrated.as_ref().map(|unrated| unrated.question.topic);
        Info { topic, help: Some(help::for_medals(Scoring::Standard)), ..Info::default() }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.unrated.as_ref().map(|unrated| unrated.question.clone())
    }

    fn route(&self) -> Option<Route> {
        Some(PuzzleRoute::Calendar(Some([self.day, self.month])).into())
    }
}
