//! The bar that shows the way past the medals to the target: solid for the points banked, and
//! striped for those that stand on the board.

use super::Command;
use crate::engine::look::{Metal, Painter};
use crate::engine::ui::Ui;
use crate::engine::words;
use crate::games::puzzle::model::{Medals, Puzzle};
use crate::gfx::{Point, Rect};
use crate::medals::Medal;
use crate::message::Message;
use crate::rules::Board;

pub const HEIGHT: i32 = 16;

/// The scores at which the bar starts, passes each mark, and ends. They are drawn evenly spaced,
/// or bronze and silver would crowd into the first eighth.
struct Scale {
    stops: Vec<i32>,
    width: i32,
}

impl Scale {
    fn new(start: i32, marks: &[i32], target: Option<i32>, width: i32) -> Option<Self> {
        let highest = *marks.last()?;
        let end = target.unwrap_or(highest.saturating_add(highest.abs())).max(highest.saturating_add(1));
        Some(Self { stops: [&[start], marks, &[end]].concat(), width })
    }

    fn along(&self, score: i32) -> i32 {
        let steps = self.stops.len() as i64 - 1;
        let thousandths = |pair: &[i32]| {
            let (from, to) = (i64::from(pair[0]), i64::from(pair[1]));
            (1000 * (i64::from(score) - from) / (to - from).max(1)).clamp(0, 1000)
        };
        (self.stops.windows(2).map(thousandths).sum::<i64>() * i64::from(self.width) / (1000 * steps)) as i32
    }
}

/// The message that stands before a medal's mark.
pub fn mark_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze-at",
        Medal::Silver => "silver-at",
        Medal::Gold => "gold-at",
    }
}

pub fn add<'a>(ui: &mut Ui<'a, Command>, rect: Rect, puzzle: &'a Puzzle, medals: &'a Medals, score: i32) {
    ui.picture("medal-bar", rect, move |painter, rect| draw(painter, rect, puzzle, medals, score))
        .spoken(|| in_words(medals));
}

fn in_words(medals: &Medals) -> Message {
    let entry = |(medal, mark): (Medal, i32)| words::named(mark_name(medal), words::number(mark));
    Message::joined("list", medals.marks.unwrap_or_default().all().map(entry)).unwrap_or("medal-bar".into())
}

fn draw(painter: &mut Painter, rect: Rect, puzzle: &Puzzle, medals: &Medals, score: i32) {
    let (theme, track) = (painter.theme, rect.part(0, 3, rect.w, 9));
    painter.slot(track);
    let (inner, marks) = (track.inset(1), medals.marks.unwrap_or_default());
    let scores: Vec<i32> = marks.all().map(|(_, mark)| mark).collect();
    let (game, lowest) = (puzzle.history.present(), scores.first().copied().unwrap_or(1));
    // Marks at or below zero are about leftovers, so there the bar counts what the tiles left would cost.
    let cost = |board: &Board| {
        if lowest > 0 { 0 } else { game.scoring().ending_points(&board.color_counts()).min(0) }
    };
    let start = cost(game.start()).min(lowest - 1).min(0);
    // Points that are still flying to the score stay striped until they are there.
    let standing = puzzle.standing + if puzzle.is_over() { 0 } else { game.score() - score };
    let score = match game.moves() {
        [] => start,
        _ if puzzle.is_over() => score,
        _ => score + cost(game.board()),
    };
    let Some(scale) = Scale::new(start, &scores, medals.target.map(|target| target.score), inner.w) else {
        return;
    };

    let banked = scale.along(score);
    for x in banked..scale.along(score.saturating_add(standing)) {
        for y in 0..inner.h {
            let is_stripe = (x + y) % 4 < 2;
            let color = if is_stripe { theme.good } else { theme.good.mix(theme.ink, 170) };
            painter.canvas.put(inner.corner().offset(x, y), color);
        }
    }
    let ramp = marks.earned(score).map_or(theme.tiles[1], Metal::of);
    painter.canvas.fill(inner.part(0, 0, banked, inner.h), ramp.base);
    painter.canvas.fill(inner.part(0, 0, banked, 1), ramp.light);
    if let Some(rival) = medals.rival {
        let pin = track.part(scale.along(rival.score), -2, 2, track.h + 4);
        painter.canvas.fill(pin.inset(-1), theme.ink);
        painter.canvas.fill(pin, theme.bad);
    }
    for (medal, mark) in marks.all() {
        let (ramp, middle) = (Metal::of(medal), Point::new(inner.x + scale.along(mark), track.center().y));
        painter.disc(middle, 6, theme.ink);
        painter.disc(middle, 5, ramp.base);
        painter.disc(middle, 3, if score >= mark { ramp.light } else { theme.ink });
    }
}
