//! How the review looks: the player's move beside the solver's, over a graph of the reachable score.

use super::review::Review;
use super::{Command, Puzzle};
use crate::app::board::{self, BoardView, Highlights, removable};
use crate::app::look::{Painter, Symbol};
use crate::app::motion::signed;
use crate::app::ui::{Button, Dialog, GAP, Hud, Label, Stat, Type, Ui};
use crate::app::{Key, words};
use crate::gfx::{Font, Point, Rect};
use crate::language::Message;
use crate::message;
use crate::rules::{Board, Cell, Size};

pub fn lay_out<'a>(review: &'a Review, puzzle: &'a Puzzle, ui: &mut Ui<'a, Command>, area: Rect) {
    if !review.is_settled {
        return waiting(review, ui, area);
    }
    let (theme, analysis, history) = (ui.theme, &review.analysis, &puzzle.history);
    let (index, last, board) = (review.index(), review.last_index(), review.game.board());
    let (played, cost) = (history.line().moves().get(index).copied(), analysis.cost(index));
    let number = played.map_or("the-end".into(), |_| message!("move-of", number = index + 1, moves = last));
    let hud = Hud {
        title: "review-title".into(),
        subtitle: words::size(board.size()),
        stats: vec![
            Stat::new("move", number, theme.paper),
            Stat::new("move-cost", words::number(-cost), if cost > 0 { theme.bad } else { theme.good }),
        ],
        gauge_height: 0,
        remark: (
            message!("review-summary", score = history.line().score(), best = analysis.reachable[0]),
            theme.paper,
        ),
        actions: actions(review),
        proportions: [2 * board.size().cols(), board.size().rows()],
    };
    ui.shortcut(Button::new("first-move", Command::ShowMove(0)).key(Key::Home));
    ui.shortcut(Button::new("last-move", Command::ShowMove(last)).key(Key::End));
    let mut stage = hud.lay_out_around(ui, area).inset(GAP);

    let graph = stage.cut_bottom((stage.h / 4).clamp(ui.style.target().max(50), 94), 0);
    let caption = Label::new("graph-caption", "review-graph", Type::Caption, theme.dim);
    ui.label(stage.cut_bottom(ui.style.font(Type::Caption).line_height(), 0), caption.centered().outlined());
    let plot = graph.part(40, 6, graph.w - 48, graph.h - 12);
    ui.slider("review-graph", graph, Command::Seek(plot), move |painter, graph| {
        draw_graph(painter, graph, plot, review)
    });

    let better =
        puzzle.coach.advice(history.stops()[index].key).filter(|_| cost > 0).map(|advice| advice.cell);
    let within_reach = |name, index: usize| message!(name, points = analysis.reachable[index.min(last)]);
    let [own, solvers] = match (played, better) {
        (None, _) => ["the-end".into(), within_reach("review-final-score", last)],
        (_, Some(_)) => {
            [within_reach("review-own-move", index + 1), within_reach("review-better-move", index)]
        }
        (_, None) => [within_reach("review-own-move", index + 1), "review-nothing-better".into()],
    };
    let [first, second] = halves(stage, board.size());
    side(ui, 0, first, board, played, own);
    side(ui, 1, second, board, better, solvers);
}

fn waiting<'a>(review: &'a Review, ui: &mut Ui<'a, Command>, area: Rect) {
    let area = ui.below_notice(area);
    let mut dialog = Dialog::new(ui, area, 280, "review-waiting").plain();
    dialog.row(14, move |ui, rect| {
        ui.picture("review-progress", rect, |painter, track| {
            painter.slot(track);
            // The second looks at the worst moves come after the last position.
            let done = (track.w - 4) * review.analysis.searched as i32 / (review.last_index() as i32 + 3);
            painter.canvas.fill(track.part(2, 2, done, track.h - 4), painter.theme.gold);
        });
    });
    dialog.show(vec![Button::new("close", Command::CloseOverlay).key(Key::Escape)]);
}

fn actions(review: &Review) -> Vec<Button<Command>> {
    let (index, costly) = (review.index(), review.next_costly());
    let goes_on = index < review.last_index();
    vec![
        Button::new("next-mistake", Command::ShowMove(costly.unwrap_or(0)))
            .key('n')
            .symbol(Symbol::FLAG)
            .enabled(costly.is_some()),
        Button::new("watch-solver", Command::Watch).key('w').symbol(Symbol::EYE).enabled(goes_on),
        Button::new("play-from-here", Command::GoBackTo(index))
            .key('p')
            .symbol(Symbol::PLAY)
            .enabled(goes_on),
        Button::new("close", Command::CloseOverlay).key(Key::Escape).symbol(Symbol::CLOSE),
        Button::new("step-back", Command::ShowMove(index.saturating_sub(1)))
            .key(Key::Left)
            .symbol(Symbol::LEFT)
            .enabled(index > 0),
        Button::new("step-on", Command::ShowMove(index + 1))
            .key(Key::Right)
            .symbol(Symbol::RIGHT)
            .enabled(goes_on),
    ]
}

/// Side by side or one above the other, whichever gives the larger tiles.
fn halves(stage: Rect, size: Size) -> [Rect; 2] {
    let pitch = |half: Rect| ((half.w - 12) / size.cols() as i32).min((half.h - 40) / size.rows() as i32);
    let (beside, above) =
        ([0, 1].map(|side| stage.column(side, 2, GAP)), [0, 1].map(|side| stage.row(side, 2, GAP)));
    if pitch(above[0]) > pitch(beside[0]) { above } else { beside }
}

fn side<'a>(
    ui: &mut Ui<'a, Command>,
    number: usize,
    mut half: Rect,
    board: &'a Board,
    cell: Option<Cell>,
    caption: Message,
) {
    let font = ui.style.font(Type::Body);
    let lines = if half.w >= ui.style.for_type(230) { 1 } else { 2 };
    let height = half.cut_top(font.block_height(lines) + 6, 0).h;
    let grid = board::fitted(board.size(), half.inset(5), ui.style);
    let frame = grid.window.inset(-5);
    let color = if number == 1 && cell.is_some() { ui.theme.gold } else { ui.theme.paper };
    let label = Label::new(("review-caption", number), caption, Type::Body, color).centered().outlined();
    ui.label(Rect::new(half.x, frame.y - height, half.w, height), label);
    ui.picture(("review-board", number), frame, move |painter, _| {
        let suggested = removable(board, cell);
        let highlights = Highlights {
            suggested: &suggested,
            is_faded: number == 1 && cell.is_none(),
            ..Highlights::default()
        };
        BoardView::default().draw(painter, &grid, board, &highlights);
    });
}

fn draw_graph(painter: &mut Painter, graph: Rect, plot: Rect, review: &Review) {
    let (theme, reachable) = (painter.theme, &review.analysis.reachable);
    painter.panel(graph);
    painter.slot(plot.inset(-2));

    let (top, bottom, moves) =
        (reachable[0], reachable[review.last_index()], review.last_index().max(1) as i32);
    let x_of = |index: usize| plot.x + index as i32 * (plot.w - 1) / moves;
    let y_of = |score: i32| {
        plot.y
            + 12
            + (i64::from(top - score) * i64::from(plot.h - 20) / i64::from(top - bottom).max(1)) as i32
    };
    for score in [top, bottom] {
        Font::Small.pen(theme.dim).right().draw(
            painter.canvas,
            Point::new(plot.x - 5, y_of(score) - 3),
            &score.to_string(),
        );
    }
    for (index, pair) in reachable.windows(2).enumerate() {
        let (left, right, high, low) = (x_of(index), x_of(index + 1), y_of(pair[0]), y_of(pair[1]));
        painter.canvas.fill(
            Rect::new(left, low, right - left + 1, plot.bottom() - low),
            theme.good.mix(theme.ink, 190),
        );
        painter.canvas.fill(Rect::new(left, low, right - left + 1, 1), theme.good);
        painter.canvas.fill(Rect::new(left, high, 1, low - high), theme.good);
    }
    painter.canvas.fill(Rect::new(x_of(review.index()), plot.y, 1, plot.h), theme.gold);
    let marks = review.analysis.costliest.iter().map(|&index| {
        let (high, low) = (y_of(reachable[index]), y_of(reachable[index + 1]));
        (Rect::new(x_of(index), high, 1, low - high), review.analysis.cost(index))
    });
    draw_mistakes(painter, plot, &marks.collect::<Vec<_>>());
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
