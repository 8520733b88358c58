//! A month as a page of a wall calendar, with two places for coins on each day.
//!
//! No month has more than two days in its sixth week. The buttons that turn the page take the rest
//! of that row, which is what lets every day be the size of a finger on the smallest phone.

use super::standing::Standing;
use super::{Command, dated};
use crate::engine::Context;
use crate::engine::look::{Painter, Symbol};
use crate::engine::ui::{Align, Button, Label, Look, Style, Type, Ui};
use crate::gfx::{Point, Rect};
use crate::message;
use crate::rules::Daily;
use jiff::civil::Date;

const DAYS: usize = 7;
const WEEKS: usize = 6;
const MARGIN: i32 = 1;
const BAND: i32 = 20;
const WEEKDAYS: i32 = 13;

pub fn least_size(style: Style) -> Point {
    let side = style.target().max(28);
    Point::new(DAYS as i32 * side + 2 * MARGIN, WEEKS as i32 * side + BAND + WEEKDAYS + 2 * MARGIN)
}

/// `month` is its first day.
pub fn lay_out(ui: &mut Ui<Command>, rect: Rect, month: Date, chosen: Date) {
    let (context, theme) = (ui.context, ui.theme);
    ui.decoration("calendar-page", rect, draw_page);
    let mut grid = rect.inset(MARGIN);
    let (mut band, weekdays) = (grid.cut_top(BAND, 0).padded(6, 1), grid.cut_top(WEEKDAYS, 0));
    for weekday in 0..DAYS {
        let name = message!("calendar-weekday", weekday = weekday + 1);
        let label = Label::new(("calendar-weekday", weekday), name, Type::Caption, theme.dim);
        ui.label(weekdays.column(weekday, DAYS, 0), label.centered()).silent();
    }

    let cell = |place: usize| grid.row(place / DAYS, WEEKS, 0).column(place % DAYS, DAYS, 0);
    let days =
        std::iter::successors(Some(month), |day| day.tomorrow().ok()).take(month.days_in_month() as usize);
    let mut shows_help = false;
    for (place, day) in (month.weekday().to_monday_zero_offset() as usize..).zip(days) {
        let standings = [Daily::Board, Daily::Mini].map(|kind| Standing::of(day, kind, context));
        shows_help |= standings.iter().any(Standing::shows_help);
        lay_out_day(ui, cell(place), day, standings, chosen);
    }

    if shows_help {
        let width = ui.style.font(Type::Caption).width(&ui.say("calendar-helped"));
        let legend = Label::named("calendar-helped", Type::Caption, theme.paper).align(Align::Right);
        ui.label(band.cut_right(width, 2), legend);
        ui.decoration("hollow-coin", band.cut_right(13, 0), |painter, rect| {
            painter.disc(rect.center(), 5, theme.paper);
            painter.disc(rect.center(), 4, theme.ink);
        });
    }
    let name = dated("calendar-month", month);
    ui.label(band, Label::new("calendar-month", name, Type::Strong, theme.paper)).live();

    let (today, end) = (context.today(), DAYS * WEEKS);
    if chosen != today || month != today.first_of_month() {
        ui.button(
            cell(end - 4).union(cell(end - 3)),
            Button::new("calendar-today", Command::Choose(today)).key('t'),
        );
    }
    let later = month.last_of_month().tomorrow().ok().filter(|&day| is_open(day, chosen, context));
    for (place, id, symbol, day) in [
        (
            end - 2,
            "earlier-month",
            Symbol::LEFT,
            month.yesterday().ok().filter(|&day| Daily::has_boards(day, today)),
        ),
        (end - 1, "later-month", Symbol::RIGHT, later),
    ] {
        let button = Button::new(id, Command::ShowMonthOf(day.unwrap_or(month)));
        ui.button(cell(place), button.only(symbol).enabled(day.is_some()));
    }
}

/// Tomorrow opens only once a link has led there.
fn is_open(day: Date, chosen: Date, context: &Context) -> bool {
    let is_begun = |kind| !matches!(Standing::of(day, kind, context), Standing::Open);
    let is_linked = || day == chosen || [Daily::Board, Daily::Mini].into_iter().any(is_begun);
    day <= context.today() || (Daily::has_boards(day, context.today()) && is_linked())
}

fn draw_page(painter: &mut Painter, rect: Rect) {
    let theme = painter.theme;
    painter.canvas.fill_rounded(rect, theme.ink);
    let mut sheet = rect.inset(MARGIN);
    let band = sheet.cut_top(BAND, 0);
    painter.canvas.fill(sheet, theme.well);
    // Light letters need a dark band in the palettes that have few tones.
    let red = theme.tiles[0];
    painter.canvas.fill_rounded(band, if theme.shades.is_some() { theme.edge } else { red.shadow });
    painter.canvas.fill(band.part(1, 0, band.w - 2, 1), red.base);
}

fn lay_out_day<'a>(
    ui: &mut Ui<'a, Command>,
    rect: Rect,
    day: Date,
    standings: [Standing<'a>; 2],
    chosen: Date,
) {
    let is_chosen = day == chosen;
    let (theme, today, number) = (ui.theme, ui.context.today(), day.day() as usize);
    let mut inside = rect.inset(3);
    let head = inside.cut_top(ui.style.font(Type::Body).block_height(1) + 3, 0).padded(1, 0);
    let label =
        |color| Label::new(("day-number", number), message!("number", value = number), Type::Body, color);
    if !is_open(day, chosen, ui.context) {
        ui.decoration(("day-to-come", number), rect.inset(1), |painter, rect| {
            painter.canvas.outline(rect, painter.theme.panel)
        });
        return ui.label(head, label(theme.edge)).silent();
    }

    let [board, mini] = standings.each_ref().map(Standing::words);
    let spoken =
        message!("calendar-day-results", date = dated("calendar-date", day), board = board, mini = mini);
    ui.button(
        rect,
        Button::new(("day", number), Command::Choose(day)).label(spoken).chosen(is_chosen).look(Look::Card),
    );
    let counts_for_streak = ui.context.profile().records.progress.has_daily(day);
    ui.decoration(("day-coins", number), rect, move |painter, rect| {
        if counts_for_streak {
            let ember = theme.tiles[5].base;
            painter
                .canvas
                .map(rect.inset(2), |face| face.mix(ember, if theme.shades.is_some() { 180 } else { 64 }));
        }
        if is_chosen {
            painter.canvas.outline(rect, theme.gold);
            painter.canvas.outline(rect.inset(1), theme.gold);
        }
        let radius = ((inside.w - 2) / 4 - 1).min(inside.h / 2 - 1).clamp(4, 8);
        for (index, standing) in standings.iter().enumerate() {
            standing.draw_coin(painter, inside.column(index, 2, 0).center(), radius);
        }
    });
    ui.label(head, label(if day == today { theme.gold } else { theme.paper }));
}
