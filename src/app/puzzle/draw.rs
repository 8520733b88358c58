//! How a puzzle's board and result look.

use super::{Award, PuzzleScreen, share};
use crate::app::board::{Highlights, removable};
use crate::app::look::{Emblem, Painter, Ramp, Theme, hud};
use crate::app::motion::signed;
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::profile::Origin;
use crate::rules::Scoring;

const RESULT: Rect = Rect::around(hud::STAGE.center(), 320, 184);
pub const RESULT_BUTTONS: Rect = RESULT.part(14, RESULT.h - 36, RESULT.w - 28, 25);

pub fn metal(theme: &Theme, award: Award) -> Ramp {
    match award {
        Award::Bronze => Ramp::new(0x7c4024, 0xc87c48, 0xf0b888),
        Award::Silver => Ramp::new(0x747c9c, 0xc4cce0, 0xffffff),
        Award::Gold => Ramp::new(0xc0802a, 0xffd24a, 0xfff3a8),
        Award::BeatTheSolver => theme.tiles[6],
    }
}

fn draw_disc(painter: &mut Painter, center: Point, radius: i32, color: Rgba) {
    for down in -radius..=radius {
        let reach = (radius * radius + radius - down * down).isqrt();
        painter.canvas.fill(Rect::around(center.offset(0, down), 2 * reach + 1, 1), color);
    }
}

/// A medal on its ribbon, or the empty place for one.
fn draw_medal(painter: &mut Painter, center: Point, award: Option<Award>) {
    let theme = painter.theme;
    let ramp = award.map_or(Ramp { shadow: theme.panel, base: theme.well, light: theme.edge }, |award| {
        metal(theme, award)
    });
    for (side, ribbon) in [(1, theme.tiles[1]), (-1, theme.tiles[0])].into_iter().filter(|_| award.is_some())
    {
        for up in 0..20 {
            let strip = Rect::around(center.offset(side * (3 + up / 2), -18 - up), 12, 1);
            painter.canvas.fill(strip, ribbon.shadow);
            painter.canvas.fill(strip.part(2, 0, 8, 1), ribbon.base);
        }
    }
    for (down, radius, color) in [
        (1, 24, theme.ink),
        (2, 22, ramp.shadow),
        (0, 22, ramp.light),
        (1, 21, ramp.base),
        (0, 17, ramp.shadow),
        (1, 16, ramp.base),
    ] {
        draw_disc(painter, center.offset(0, down), radius, color);
    }
    for (down, color) in [(2, ramp.shadow), (0, ramp.light)] {
        Emblem::fitting(Emblem::STAR, 26)
            .pixels(center.offset(0, down - 1))
            .for_each(|point| painter.canvas.put(point, color));
    }
}

impl PuzzleScreen {
    pub(super) fn draw_stage(&self, painter: &mut Painter) {
        let (theme, board) = (painter.theme, self.puzzle.history.board());
        let is_covered = self.is_sharing || self.shows_result(painter.now);
        let pointed = match self.cursor {
            _ if is_covered => Vec::new(),
            Some(cell) => removable(board, Some(cell)),
            None => self.view.group_at(board, painter.context.pointer, painter.now),
        };
        let hinted = removable(board, self.puzzle.hint().filter(|_| !is_covered));
        self.view.draw(
            painter,
            board,
            &Highlights { lit: &pointed, marked: &hinted, spotlight: is_covered },
            theme.edge,
        );
        if let Some(bounds) = hinted.iter().map(|&cell| self.view.layout.rect(cell)).reduce(Rect::union) {
            let clip = painter.canvas.set_clip(hud::STAGE);
            painter.canvas.outline(bounds.inset(-3), theme.ink);
            painter.canvas.outline(bounds.inset(-2), theme.gold);
            painter.canvas.set_clip(clip);
        }
        if let Some(cell) = self.cursor.filter(|_| !is_covered && !self.puzzle.is_over()) {
            painter.brackets(self.view.layout.rect(cell));
        }
        self.view.draw_worth(
            painter,
            &pointed,
            self.puzzle.history.line().scoring().group_points(pointed.len()),
        );
        self.view.flourishes.draw(painter, hud::STAGE);
        if self.is_sharing {
            share::draw(painter);
        } else if is_covered {
            self.draw_result(painter);
        }
    }

    fn draw_result(&self, painter: &mut Painter) {
        let (theme, game) = (painter.theme, self.puzzle.history.present());
        let award = self.puzzle.award();
        match game.board().tiles_left() {
            _ if award == Some(Award::BeatTheSolver) => {
                painter.dialog(RESULT, "YOU BEAT THE SOLVER!", theme.gold)
            }
            0 => painter.dialog(RESULT, "BOARD CLEARED!", theme.gold),
            _ => painter.dialog(RESULT, "NO MOVES LEFT", theme.paper),
        }
        let shown = self.tally.progress(painter.now).map_or(4, |progress| (progress * 4.0) as i32);
        let line = |index: i32| RESULT.part(116, 38 + 16 * index, RESULT.w - 134, 10);
        painter.entry(line(0), "Groups", &game.group_points().to_string(), theme.paper);
        if shown >= 1 {
            let ending = game.score() - game.group_points();
            let name = match game.board().tiles_left() {
                0 if game.scoring() == Scoring::Standard => "Bonus for clearing".into(),
                1 => "1 tile left".into(),
                tiles => format!("{tiles} tiles left"),
            };
            painter.entry(line(1), &name, &signed(ending), if ending < 0 { theme.bad } else { theme.good });
        }
        painter.canvas.fill(line(2).part(0, 0, line(2).w, 1), theme.edge);
        if shown >= 2 {
            Font::Body.pen(theme.paper).draw(painter.canvas, line(3).corner().offset(0, 4), "Total");
            Font::Big.pen(theme.gold).shadow(theme.ink).right().draw(
                painter.canvas,
                line(3).top_right(0, -9),
                &game.score().to_string(),
            );
        }
        let center = RESULT.corner().offset(58, 76);
        draw_medal(painter, center, award.filter(|_| shown >= 3));
        if shown < 3 {
            return;
        }
        let (name, color) = match award {
            None if self.puzzle.target.is_none() => ("…", theme.dim),
            None => ("No medal", theme.dim),
            Some(award) => {
                (["BRONZE", "SILVER", "GOLD", "CHAMPION"][award as usize], metal(theme, award).base)
            }
        };
        Font::Bold.pen(color).shadow(theme.ink).centered().draw(painter.canvas, center.offset(0, 33), name);
        if let Some(target) = self.puzzle.yardstick() {
            let next = Award::MEDALS.into_iter().find(|&medal| Some(medal) > award);
            let (name, score) = match next {
                Some(medal) => (["Bronze at", "Silver at", "Gold at"][medal as usize], medal.mark(target)),
                None => (if target.proven { "Best possible" } else { "Target" }, target.score),
            };
            painter.entry(line(4).offset(0, 7), name, &score.to_string(), theme.paper);
        }
        if let Origin::Daily { on_time: true, .. } = self.puzzle.origin {
            let streak = painter.context.profile.records.progress.streak(painter.context.today);
            painter.entry(line(5).offset(0, 7), "Daily streak", &streak.to_string(), theme.gold);
        }
    }
}
