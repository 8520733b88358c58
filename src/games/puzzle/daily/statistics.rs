//! How the dailies have gone: medals, streaks, and whether the scores are rising.

use crate::engine::look::{Metal, Painter};
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route, words};
use crate::games::puzzle::route::PuzzleRoute;
use crate::gfx::{Font, Point, Rect};
use crate::medals::Medal;
use crate::message;
use crate::message::Message;
use crate::profile::Summary;
use crate::rules::Daily;
use std::time::Duration;

/// The graph has a bar for so many results.
const BARS: usize = 30;
/// A trend is the median of so many. One clear would carry a mean away.
const WEEK: usize = 7;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Show(Daily),
    Back,
}

pub struct StatisticsScreen {
    kind: Daily,
    /// The unaided ones, oldest first.
    results: Vec<Summary>,
    best_streak: usize,
}

fn median(results: &[Summary]) -> i32 {
    let mut scores = Vec::from_iter(results.iter().map(|result| result.score));
    scores.sort_unstable();
    scores.get(scores.len() / 2).copied().unwrap_or(0)
}

impl StatisticsScreen {
    pub fn new(kind: Daily, context: &Context) -> Self {
        let progress = &context.profile().records.progress;
        let results = progress.daily_results(kind).filter_map(|day| day.unaided.clone()).collect();
        Self { kind, results, best_streak: progress.best_streak() }
    }

    /// The medals, and then the clears.
    fn honors(&self, ui: &mut Ui<Command>, rect: Rect) {
        let kinds = [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None];
        for (place, medal) in kinds.into_iter().enumerate() {
            let counts =
                |result: &&Summary| if medal.is_some() { result.medal == medal } else { result.cleared };
            let count = words::number(self.results.iter().filter(counts).count());
            let mut rect = rect.column(place, kinds.len(), 0).centered_within(60, rect.h);
            ui.decoration(("honor", place), rect.cut_left(22, 2), move |painter, rect| match medal {
                Some(medal) => painter.medal(rect.center().offset(0, 2), 10, Some(Metal::of(medal))),
                None => painter.clear_badge(rect.center().offset(0, 2), 10),
            });
            ui.label(rect, Label::new(("won", place), count.clone(), Type::Strong, ui.theme.paper))
                .spoken(|| words::named(medal.map_or("cleared-badge", words::medal), count));
        }
    }

    fn trend(&self) -> Message {
        let count = WEEK.min(self.results.len() / 2);
        if count < 3 {
            return "trend-too-soon".into();
        }
        let [now, before] = [0, 1].map(|back| self.results.rchunks(count).nth(back).map_or(0, median));
        let name = if now > before { "trend-up" } else { "trend-level" };
        message!(name, count = count, now = now, before = before)
    }

    /// A bar for each result, in its medal's color, and a line for the trend.
    fn draw_graph(&self, painter: &mut Painter, rect: Rect) {
        let (theme, first) = (painter.theme, self.results.len().saturating_sub(BARS));
        let (plot, shown) = (rect.inset(3), &self.results[first..]);
        let top = shown.iter().map(|result| result.score).max().unwrap_or(0).max(1);
        let y_of = |score: i32| {
            plot.bottom() - 1 - (i64::from(score.max(0)) * i64::from(plot.h - 10) / i64::from(top)) as i32
        };
        let pitch = plot.w / shown.len().max(2 * WEEK) as i32;
        painter.slot(rect);
        let mut trend = Vec::new();
        for (place, result) in shown.iter().enumerate() {
            let (x, y) = (plot.x + place as i32 * pitch, y_of(result.score));
            let ramp = result.medal.map_or(theme.tiles[1], Metal::of);
            painter.canvas.fill(Rect::new(x, y, pitch - 1, plot.bottom() - y), ramp.base.mix(theme.ink, 70));
            painter.canvas.fill(Rect::new(x, y, pitch - 1, 1), ramp.light);
            let week = &self.results[(first + place + 1).saturating_sub(WEEK)..=first + place];
            trend.push(Point::new(x + pitch / 2, y_of(median(week))));
        }
        for (side, color) in [(4, theme.ink), (2, theme.good)] {
            for pair in trend.windows(2) {
                let (across, down) = (pair[1].x - pair[0].x, pair[1].y - pair[0].y);
                let steps = across.max(down.abs()).max(1);
                for step in 0..=steps {
                    let at = pair[0].offset(across * step / steps, down * step / steps);
                    painter.canvas.fill(Rect::around(at, side, side), color);
                }
            }
        }
        if !shown.is_empty() {
            Font::Small.pen(theme.dim).draw(painter.canvas, plot.corner(), &top.to_string());
        }
    }
}

impl Screen for StatisticsScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, theme) = (ui.context, ui.theme);
        let tab = |(name, kind)| Button::new(name, Command::Show(kind)).chosen(kind == self.kind);
        let mut dialog = Dialog::new(ui, area.centered_within(area.w, 440), 380, "statistics");
        dialog.take_full_height();
        dialog.buttons([("calendar-board", Daily::Board), ("calendar-mini", Daily::Mini)].map(tab).into(), 2);
        dialog.row(28, |ui, rect| self.honors(ui, rect));
        dialog.row((area.h / 3).clamp(50, 120), |ui, rect| {
            ui.picture("daily-graph", rect, |painter, rect| self.draw_graph(painter, rect));
        });
        dialog.text(Label::new("trend", self.trend(), Type::Body, theme.good).centered());
        let minutes = context.time_to_midnight.as_secs().div_ceil(60);
        dialog
            .entry("daily-streak", words::number(context.profile().records.progress.streak(context.today())));
        dialog.entry("best-streak", words::number(self.best_streak));
        dialog.entry(
            "next-boards-in",
            message!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60),
        );
        dialog.text(Label::named("statistics-note", Type::Body, theme.dim).centered());
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape).primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(kind) => *self = Self::new(kind, context),
            Command::Back => context.back(),
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let next_minute = Duration::from_secs(context.time_to_midnight.as_secs() % 60 + 1);
        Info { next_frame: Some(context.now() + next_minute), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(PuzzleRoute::Statistics(self.kind).into())
    }
}
