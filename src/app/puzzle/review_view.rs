//! The review: the player's move beside the solver's, over a graph of the reachable score.

use super::coach::Coach;
use super::history::History;
use super::review::Analysis;
use crate::app::board::{BoardView, Highlights, removable};
use crate::app::look::{Painter, hud};
use crate::app::motion::signed;
use crate::gfx::{Font, Point, Rect};
use crate::rules::{Cell, Game};

const BOARDS: Rect = Rect::new(9, 26, 500, 226);
const GRAPH: Rect = Rect::new(4, 262, 512, 94);
const PLOT: Rect = GRAPH.part(42, 20, GRAPH.w - 52, GRAPH.h - 29);

pub struct ReviewView {
    /// The game at the position on show.
    pub game: Game,
    pub analysis: Analysis,
    /// Until every search is done the figures keep changing, so none is shown.
    pub is_settled: bool,
    views: [BoardView; 2],
}

impl ReviewView {
    pub fn new(history: &History, coach: &Coach) -> Self {
        let views = [0, 1].map(|side| BoardView::new(history.board().size(), BOARDS.column(side, 2, 14)));
        let analysis = Analysis::new(history, coach);
        let mut view = Self { game: history.game_at(0), analysis, is_settled: false, views };
        view.update(history, coach);
        view
    }

    pub fn update(&mut self, history: &History, coach: &Coach) {
        if self.is_settled {
            return;
        }
        self.analysis = Analysis::new(history, coach);
        self.is_settled = self.analysis.next_search(history, coach).is_none();
        if self.is_settled {
            let worst = self.analysis.costliest.iter().max_by_key(|&&index| self.analysis.cost(index));
            self.game = history.game_at(worst.copied().unwrap_or(0));
        }
    }

    pub fn index(&self) -> usize {
        self.game.moves().len()
    }

    pub fn last_index(&self) -> usize {
        self.analysis.reachable.len() - 1
    }

    pub fn show(&mut self, index: usize, history: &History) {
        self.game = history.game_at(index.min(self.last_index()));
    }

    /// The next marked move, going round to the first.
    pub fn next_costly(&self) -> Option<usize> {
        let marked = &self.analysis.costliest;
        marked.iter().find(|&&index| index > self.index()).or(marked.first()).copied()
    }

    pub fn index_at(&self, point: Point) -> Option<usize> {
        let along = (point.x - PLOT.x).clamp(0, PLOT.w - 1) as usize;
        GRAPH.contains(point).then(|| (along * self.last_index() + PLOT.w as usize / 2) / PLOT.w as usize)
    }

    pub fn draw(&self, painter: &mut Painter, history: &History, coach: &Coach) {
        let (theme, index) = (painter.theme, self.index());
        if !self.is_settled {
            let dialog = Rect::around(hud::STAGE.center(), 280, 70);
            painter.dialog(dialog, "LOOKING AT YOUR GAME", theme.paper);
            let track = dialog.part(20, 40, dialog.w - 40, 12);
            painter.slot(track);
            let done = (track.w - 4) * self.analysis.searched as i32 / (self.last_index() as i32 + 3);
            return painter.canvas.fill(track.part(2, 2, done, 8), theme.gold);
        }
        let played = history.line().moves().get(index).copied();
        let cost = self.analysis.cost(index);
        let better = coach.advice(history.stops()[index].key).filter(|_| cost > 0).map(|advice| advice.cell);
        let ends_at = |index: usize| self.analysis.reachable[index.min(self.last_index())];
        let (own, solvers) = match (played, better) {
            (None, _) => ("The end".into(), format!("Final score {}", ends_at(index))),
            (_, Some(_)) => (
                format!("Your move: {} within reach", ends_at(index + 1)),
                format!("Better: {} within reach", ends_at(index)),
            ),
            (_, None) => {
                (format!("Your move: {} within reach", ends_at(index + 1)), "Nothing better was found".into())
            }
        };
        self.draw_board(painter, 0, played, &own);
        self.draw_board(painter, 1, better, &solvers);
        self.draw_graph(painter);

        painter.heading("REVIEW", &self.game.board().size().to_string());
        let number = format!("{}/{}", (index + 1).min(self.last_index()), self.last_index());
        painter.stat(hud::band(37, 44), "MOVE", if played.is_some() { &number } else { "End" }, theme.paper);
        let (loss, color) = if cost > 0 { (signed(-cost), theme.bad) } else { ("0".into(), theme.good) };
        painter.stat(hud::band(82, 44), "THIS MOVE COST", &loss, color);
        painter.stat(hud::band(127, 44), "YOUR SCORE", &history.line().score().to_string(), theme.paper);
        painter.stat(hud::band(172, 44), "BEST FOUND", &self.analysis.reachable[0].to_string(), theme.gold);
    }

    fn draw_board(&self, painter: &mut Painter, side: usize, cell: Option<Cell>, caption: &str) {
        let (theme, view, board) = (painter.theme, &self.views[side], self.game.board());
        let group = removable(board, cell);
        let highlights = match side {
            0 => Highlights { lit: &group, ..Highlights::default() },
            _ => Highlights { marked: &group, spotlight: group.is_empty(), ..Highlights::default() },
        };
        view.draw(painter, board, &highlights, theme.edge);
        if let Some(bounds) = group.iter().map(|&cell| view.layout.rect(cell)).reduce(Rect::union) {
            painter.brackets(bounds.inset(-2));
        }
        let color = if side == 1 && cell.is_some() { theme.gold } else { theme.paper };
        Font::Body.pen(color).outline(theme.ink).centered().draw(
            painter.canvas,
            view.layout.area.top_center(-19),
            caption,
        );
    }

    fn draw_graph(&self, painter: &mut Painter) {
        let (theme, reachable) = (painter.theme, &self.analysis.reachable);
        painter.captioned(GRAPH, "BEST REACHABLE SCORE AFTER EACH MOVE");
        let status = match self.analysis.costliest.len() {
            0 => "No better move was found",
            _ => "Click the graph to jump",
        };
        Font::Small.pen(theme.dim).right().draw(painter.canvas, GRAPH.top_right(8, 5), status);
        painter.slot(PLOT.inset(-2));

        let (top, bottom, moves) =
            (reachable[0], reachable[self.last_index()], self.last_index().max(1) as i32);
        let x_of = |index: usize| PLOT.x + index as i32 * (PLOT.w - 1) / moves;
        let y_of = |score: i32| {
            PLOT.y
                + 12
                + (i64::from(top - score) * i64::from(PLOT.h - 20) / i64::from(top - bottom).max(1)) as i32
        };
        for score in [top, bottom] {
            Font::Small.pen(theme.dim).right().draw(
                painter.canvas,
                Point::new(PLOT.x - 5, y_of(score) - 3),
                &score.to_string(),
            );
        }
        for (index, pair) in reachable.windows(2).enumerate() {
            let (left, right, high, low) = (x_of(index), x_of(index + 1), y_of(pair[0]), y_of(pair[1]));
            painter.canvas.fill(
                Rect::new(left, low, right - left + 1, PLOT.bottom() - low),
                theme.good.mix(theme.ink, 190),
            );
            painter.canvas.fill(Rect::new(left, low, right - left + 1, 1), theme.good);
            painter.canvas.fill(Rect::new(left, high, 1, low - high), theme.good);
        }
        painter.canvas.fill(Rect::new(x_of(self.index()), PLOT.y, 1, PLOT.h), theme.gold);
        let marks = self.analysis.costliest.iter().map(|&index| {
            let (high, low) = (y_of(reachable[index]), y_of(reachable[index + 1]));
            (Rect::new(x_of(index), high, 1, low - high), self.analysis.cost(index))
        });
        draw_mistakes(painter, &marks.collect::<Vec<_>>());
    }
}

/// Marks drops in the graph with their costs, from left to right.
fn draw_mistakes(painter: &mut Painter, marks: &[(Rect, i32)]) {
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
        let label = Rect::new(x.max(label_end), drop.y - 10, width, 7).kept_inside(PLOT);
        Font::Small.pen(theme.bad).outline(theme.ink).draw(painter.canvas, label.corner(), &loss);
        label_end = label.right() + 4;
    }
}
