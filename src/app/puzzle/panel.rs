//! Puzzle mode's panel.

use super::draw::metal;
use super::{Award, Clearability, PuzzleScreen, Request, Rewound};
use crate::app::look::{Painter, hud};
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::profile::Origin;
use crate::rules::Scoring;

impl PuzzleScreen {
    pub(super) fn draw_panel(&self, painter: &mut Painter) {
        let theme = painter.theme;
        let (title, source) = match self.puzzle.origin {
            Origin::Clearable { seed } => ("PUZZLE", format!("Seed {seed}")),
            Origin::Random { seed } => ("PUZZLE", format!("Random {seed}")),
            Origin::Daily { date, .. } => ("DAILY PUZZLE", date.to_string()),
            Origin::Imported => ("PUZZLE", "Imported board".into()),
        };
        // Only a seed of nearly twenty digits needs the whole line.
        let is_long = Font::Small.width(&source) > hud::band(0, 0).w;
        painter.heading(title, source.rsplit(' ').next().filter(|_| is_long).unwrap_or(&source));
        let caption = match self.puzzle.history.line().scoring() {
            Scoring::Standard => "SCORE".into(),
            other => format!("SCORE ({other})"),
        };
        painter.stat(hud::band(37, 44), &caption, &self.score.value(painter.now).to_string(), theme.paper);
        self.draw_target(painter, hud::band(82, 51));

        let band = hud::band(134, 54);
        painter.captioned(band, "COACH");
        let (remark, color) = self.remark(painter);
        Font::Small.pen(color).draw_wrapped(
            painter.canvas,
            band.corner().offset(7, 18),
            band.w - 12,
            &remark,
        );
        painter.tiles_left(hud::band(189, 64), self.puzzle.history.present());
    }

    fn draw_target(&self, painter: &mut Painter, band: Rect) {
        let theme = painter.theme;
        painter.captioned(
            band,
            if self.puzzle.target.is_some_and(|target| target.proven) { "OPTIMAL" } else { "TARGET" },
        );
        let value = self.puzzle.target.map_or("…".into(), |target| target.score.to_string());
        Font::Bold.pen(theme.gold).shadow(theme.ink).right().draw(
            painter.canvas,
            band.top_right(7, 6),
            &value,
        );
        let track = band.part(7, 23, band.w - 14, 8);
        painter.slot(track);
        let Some(target) = self.puzzle.yardstick() else { return };

        let inner = track.inset(1);
        let full = i64::from(target.score).abs().max(1);
        let along = |score: i32| {
            let short = (i64::from(target.score) - i64::from(score)).clamp(0, full);
            inner.w - (short * i64::from(inner.w) / full) as i32
        };
        let score = self.score.value(painter.now);
        let ramp = Award::earned(score, target, self.puzzle.used_hints)
            .map_or(theme.tiles[1], |award| metal(theme, award));
        painter.canvas.fill(inner.part(0, 0, along(score), inner.h), ramp.base);
        painter.canvas.fill(inner.part(0, 0, along(score), 1), ramp.light);
        let mut label_start = band.right() - 3;
        for medal in Award::MEDALS.into_iter().rev() {
            let (mark, ramp) = (medal.mark(target), metal(theme, medal));
            let pin = Rect::new(inner.x + along(mark) - 2, track.y - 2, 3, track.h + 4);
            painter.canvas.fill_rounded(pin.inset(-1), theme.ink);
            painter.canvas.fill(pin, ramp.base);
            painter.canvas.fill(pin.part(0, 0, 1, pin.h), ramp.light);
            let text = if mark.abs() >= 100_000 { format!("{}k", mark / 1000) } else { mark.to_string() };
            let width = Font::Small.width(&text);
            label_start = (pin.center().x - width / 2).min(label_start - width - 3);
            Font::Small.pen(ramp.base).draw(
                painter.canvas,
                Point::new(label_start, track.bottom() + 6),
                &text,
            );
        }
    }

    fn remark(&self, painter: &Painter) -> (String, Rgba) {
        let theme = painter.theme;
        let rewind = if self.puzzle.history.moves_made() > 0 { " B looks for where it could." } else { "" };
        match (self.puzzle.request, self.puzzle.hint(), self.puzzle.verdict()) {
            _ if self.puzzle.is_over() && self.puzzle.history.moves_made() == 0 => {
                ("This board has no move at all.".into(), theme.dim)
            }
            (Some(Request::Rewind), ..) => {
                ("Looking for the last position that can be cleared…".into(), theme.paper)
            }
            (Some(Request::Rewound(rewound)), ..) => (describe(rewound), theme.paper),
            _ if self.puzzle.is_over() => ("Review shows where the points went.".into(), theme.dim),
            (_, Some(_), _) => {
                let to_come =
                    self.puzzle.coach.advice(self.puzzle.history.key()).map_or(0, |advice| advice.to_come);
                let total = self.puzzle.history.present().group_points() + to_come;
                (format!("Take the framed group. That way leads to {total}."), theme.gold)
            }
            (_, _, Some(Clearability::Yes)) => ("Yes, this can still be cleared.".into(), theme.good),
            (_, _, Some(Clearability::No)) => (format!("No, this cannot be cleared.{rewind}"), theme.bad),
            (_, _, Some(Clearability::Unknown)) => {
                ("Unknown so far. C again searches longer.".into(), theme.paper)
            }
            (Some(Request::Hint | Request::Verdict(_)), ..) => ("Thinking…".into(), theme.paper),
            _ if self.puzzle.target.is_none() => ("Working out a target…".into(), theme.dim),
            _ if self.puzzle.history.moves_made() == 0 => {
                ("Save one color for one huge group, and clear the board.".into(), theme.dim)
            }
            _ => ("H asks for a hint, C if this can still be cleared.".into(), theme.dim),
        }
    }
}

fn describe(rewound: Rewound) -> String {
    match rewound {
        Rewound::NotNeeded => "This can still be cleared, so you stay here.".into(),
        Rewound::Back { moves, is_proven: true } => {
            format!("Back {moves}: the last position that can be cleared.")
        }
        Rewound::Back { moves, is_proven: false } => format!("Back {moves}: the last one I could clear."),
        Rewound::Nowhere { is_proven: true } => "Not even the deal can be cleared.".into(),
        Rewound::Nowhere { is_proven: false } => "I found no position that can be cleared.".into(),
    }
}
