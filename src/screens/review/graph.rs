//! The graph of the best score in reach, which drops at each mistake.

use super::{Command, ReviewScreen};
use crate::engine::look::Painter;
use crate::engine::motion::signed;
use crate::engine::ui::Ui;
use crate::gfx::{Font, Point, Rect};

pub fn add<'a>(screen: &'a ReviewScreen, ui: &mut Ui<'a, Command>, rect: Rect) {
    let Scale { top, bottom } = Scale::of(screen);
    let margin = 10 + Font::Small.width(&top.to_string()).max(Font::Small.width(&bottom.to_string()));
    let plot = rect.part(margin, 5, rect.w - margin - 6, rect.h - 10);
    ui.slider("review-graph", rect, Command::Seek(plot), move |painter, rect| {
        painter.panel(rect);
        draw(painter, plot, screen);
    });
}

struct Scale {
    top: i32,
    bottom: i32,
}

impl Scale {
    fn of(ReviewScreen { analysis, .. }: &ReviewScreen) -> Self {
        Self { top: analysis.reach(analysis.judged().start), bottom: analysis.reach(analysis.judged().end) }
    }

    /// There is room above the top for a mistake's cost.
    fn y(&self, score: i32, plot: Rect) -> i32 {
        let (below_top, range) = (i64::from(self.top - score), i64::from(self.top - self.bottom).max(1));
        plot.y + 11 + (below_top * i64::from(plot.h - 15) / range) as i32
    }
}

fn draw(painter: &mut Painter, plot: Rect, screen: &ReviewScreen) {
    let (theme, analysis, scale) = (painter.theme, &screen.analysis, Scale::of(screen));
    let judged = analysis.judged();
    let x_of = |index: usize| plot.x + (index - judged.start) as i32 * (plot.w - 1) / judged.len() as i32;
    let drop_of = |index: usize| {
        let [high, low] = [index, index + 1].map(|moves| scale.y(analysis.reach(moves), plot));
        Rect::new(x_of(index), high, 1, low - high)
    };
    painter.slot(plot.inset(-2));
    for score in [scale.top, scale.bottom] {
        let at = Point::new(plot.x - 5, scale.y(score, plot) - 3);
        Font::Small.pen(theme.dim).right().draw(painter.canvas, at, &score.to_string());
    }
    for index in judged.clone() {
        let drop = drop_of(index);
        let step =
            Rect::new(drop.x, drop.bottom(), x_of(index + 1) - drop.x + 1, plot.bottom() - drop.bottom());
        painter.canvas.fill(step, theme.good.mix(theme.ink, 190));
        painter.canvas.fill(Rect { h: 1, ..step }, theme.good);
        painter.canvas.fill(drop, theme.good);
    }
    painter.canvas.fill(Rect::new(x_of(screen.index), plot.y, 1, plot.h), theme.gold);
    let marks: Vec<_> =
        screen.mistakes().into_iter().map(|index| (drop_of(index), analysis.cost(index))).collect();
    draw_mistakes(painter, plot, &marks);
}

/// Marks drops in the graph with their costs, from left to right.
fn draw_mistakes(painter: &mut Painter, plot: Rect, marks: &[(Rect, i32)]) {
    let theme = painter.theme;
    for (drop, _) in marks {
        painter.canvas.fill(drop.part(-1, 0, 3, drop.h), theme.bad);
        painter.canvas.fill_rounded(Rect::around(drop.corner(), 5, 5), theme.bad);
    }
    let mut label_end = i32::MIN;
    for (rank, (drop, cost)) in marks.iter().enumerate() {
        let loss = signed(-cost);
        let width = Font::Small.width(&loss);
        let is_crowded = marks.get(rank + 1).is_some_and(|(next, _)| next.x <= drop.x + 4 + width);
        let x = if is_crowded { drop.x - 3 - width } else { drop.x + 4 };
        let label = Rect::new(x.max(label_end), drop.y - 10, width, 7).kept_inside(plot);
        Font::Small.pen(theme.bad).outline(theme.ink).draw(painter.canvas, label.corner(), &loss);
        label_end = label.right() + 4;
    }
}
