//! The cards of the Journey and the daily on the home screen.

use super::daily;
use super::journey::next_level;
use super::model::MODE;
use super::route::PuzzleRoute;
use crate::engine::look::{Painter, Star, Symbol};
use crate::engine::{Card, Context, Route, words};
use crate::gfx::{Font, Rect, Rgba};
use crate::journey::{Chapter, LEVELS};
use crate::message;
use crate::message::Message;
use crate::profile::{Profile, Slot};
use crate::rules::Daily;

pub const FEATURED: &[Card] = &[
    Card {
        name: "journey",
        key: 'j',
        is_default: false,
        status: Some(journey_status),
        draw: draw_journey,
        route: journey_route,
    },
    Card {
        name: "daily",
        key: 'd',
        is_default: true,
        status: Some(daily_status),
        draw: draw_calendar,
        route: |_| PuzzleRoute::Calendar(None).into(),
    },
];

/// A newcomer needs no map.
pub fn journey_route(profile: &Profile) -> Route {
    if profile.records.progress.stars() == 0 { PuzzleRoute::Level(1) } else { PuzzleRoute::Map(None) }.into()
}

fn journey_status(context: &Context) -> (Message, Rgba) {
    match context.profile().records.progress.stars() {
        0 => ("journey-pitch".into(), context.theme().gold),
        stars => (words::stars(stars, 3 * LEVELS), context.theme().gold),
    }
}

fn daily_status(context: &Context) -> (Message, Rgba) {
    let (theme, today, profile) = (context.theme(), context.today(), context.profile());
    let saved = profile.shelf(MODE).in_slot(Slot::Daily(today, Daily::Board));
    if let Some(game) = saved.filter(|game| game.has_begun()) {
        return (message!("in-progress", progress = game.progress()), theme.good);
    }
    let days = profile.records.progress.streak(today);
    match daily::finished(today, context) {
        [true, true] => (message!("daily-done", days = days), theme.gold),
        [true, false] => ("daily-mini-left".into(), theme.good),
        [false, true] => ("daily-board-left".into(), theme.good),
        [false, false] => (message!("daily-waiting", days = days), theme.dim),
    }
}

fn draw_journey(painter: &mut Painter, rect: Rect) {
    let next = next_level(&painter.context.profile().records.progress);
    painter.scenery(rect, Chapter::of_level(next.unwrap_or(LEVELS)));
    let side = (rect.w / 4).min(rect.h / 3);
    for (across, down) in [(-1, 3), (1, 3), (0, -1)] {
        painter.star(rect.center().offset(across * (side + 2), down), side, Star::Earned);
    }
}

fn draw_calendar(painter: &mut Painter, rect: Rect) {
    let (theme, today) = (painter.theme, painter.context.today());
    let side = (rect.w.min(rect.h) - 10).min(64);
    let page = rect.centered_within(side, side).offset(0, 2);
    painter.canvas.fill_rounded(page.inset(-1), theme.ink);
    painter.canvas.fill_rounded(page, theme.dim);
    let mut sheet = page.part(0, 0, page.w, page.h - 2);
    painter.canvas.fill_rounded(sheet, theme.paper);
    let (band, red) = (sheet.cut_top(side / 4, 0), theme.tiles[0]);
    painter.canvas.fill_rounded(band, red.base);
    painter.canvas.fill(band.part(0, band.h - 1, band.w, 1), red.shadow);
    for ring in [band.w / 4, band.w * 3 / 4] {
        painter.plate(band.part(ring - 2, -4, 5, 9), theme.dim, theme.paper);
    }
    let font = if side >= 42 { Font::Big } else { Font::Bold };
    font.pen(theme.ink).draw_in(painter.canvas, sheet, &today.day().to_string());
    if daily::finished(today, painter.context) == [true, true] {
        let corner = page.corner().offset(page.w - 3, page.h - 7);
        painter.disc(corner, 8, theme.ink);
        painter.disc(corner, 7, theme.good);
        painter.symbol(Symbol::CHECK, Rect::around(corner, Symbol::SIDE, Symbol::SIDE), theme.ink);
    }
}
