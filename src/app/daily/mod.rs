//! The home of the daily boards: one day's two boards, the streak, and a month of medals.

mod cards;
mod medals;
mod month;
mod standing;
mod streak;

pub use standing::{finished, medal_and_points, metal};

use super::look::Symbol;
use super::puzzle::Deal;
use super::screen::{Lifecycle, Screen};
use super::share::ShareScreen;
use super::ui::{Button, GAP, Label, Type, Ui};
use super::{Context, Input, Key, Navigation, Route, Start};
use crate::coach::{Answer, Question, Topic};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::profile::Mode;
use crate::rules::Daily;
use jiff::civil::Date;
use medals::Unrated;

const FIRST_DAY: Date = Date::constant(2000, 1, 1);

/// The most room that the screen takes, beside each other and above each other.
const WIDE: [i32; 2] = [620, 330];
const TALL: [i32; 2] = [400, 640];

/// Tomorrow has them too, since it has already begun for a friend further east.
pub fn has_boards(day: Date, today: Date) -> bool {
    (FIRST_DAY..=today.tomorrow().unwrap_or(today)).contains(&day) || day == today
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Play(Daily),
    Share(Daily),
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
        let day = if has_boards(day, today) { day } else { today };
        let [board, mini] = [Daily::Board, Daily::Mini].map(|kind| Deal::daily(day, kind, today));
        Self { day, board, mini, month: day.first_of_month(), today, unrated: Unrated::find(context) }
    }

    pub fn turned_to(self, month: Date) -> Self {
        Self {
            month: if has_boards(month, self.today) { month.first_of_month() } else { self.month },
            ..self
        }
    }

    fn deal(&self, kind: Daily) -> &Deal {
        match kind {
            Daily::Board => &self.board,
            Daily::Mini => &self.mini,
        }
    }

    /// The way home, and the streak or a notice.
    fn lay_out_header(ui: &mut Ui<Command>, mut rect: Rect) {
        let home = Button::new("home", Command::Home).key(Key::Escape).symbol(Symbol::HOME);
        let width = if ui.style.is_touch { ui.style.for_type(46) } else { (rect.w / 4).min(62) };
        ui.button(rect.cut_left(width, GAP), home);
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
        let mut rest = area.inset(GAP).limited(width, height);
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
            Command::Play(kind) => context.go(Navigation::Start(Start::Daily(self.day, kind))),
            Command::Share(kind) => {
                let (deal, results) =
                    (self.deal(kind), context.profile().records.progress.day(self.day, kind));
                let results =
                    results.worth_showing().map(|(summary, was_helped)| (summary.clone(), was_helped));
                context.push(ShareScreen::new(deal.origin, &deal.game, results));
            }
            Command::Choose(day) => *self = Self::new(day, context),
            Command::ShowMonthOf(day) => self.month = day.first_of_month(),
            Command::Home => context.go(Navigation::Start(Start::Title)),
        }
    }
}

impl Lifecycle for CalendarScreen {
    /// At midnight it moves on from today's boards, but stays on an earlier day that was chosen.
    fn input(&mut self, input: &Input, context: &mut Context) {
        if let Input::Today(today) = *input
            && today != self.today
        {
            *self = Self::new(if self.day == self.today { today } else { self.day }, context);
        }
    }

    /// After a game that ran past midnight, it still shows the day that was played.
    fn enter(&mut self, context: &mut Context) {
        if context.today() != self.today {
            *self = Self::new(self.day, context);
        }
    }

    fn topic(&self, _: &Context) -> Option<Topic> {
        self.unrated.as_ref().map(|unrated| unrated.question.topic)
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.unrated.as_ref().map(|unrated| unrated.question.clone())
    }

    fn learn(&mut self, answer: &Answer, context: &mut Context) {
        if let Some((unrated, marks)) = self.unrated.take().zip(answer.marks) {
            unrated.award(marks, context);
            self.unrated = Unrated::find(context);
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Calendar { day: self.day, month: self.month })
    }

    fn mode(&self) -> Option<Mode> {
        Some(Mode::Puzzle)
    }
}
