//! The frame around every game: a panel at the right or, in portrait, strips above and below the
//! board. Nothing ever rests over its figures.

use super::{Action, Align, Button, Cells, GAP, Grid, Label, Type, Ui};
use crate::engine::look::Symbol;
use crate::engine::words;
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::rules::{Color, Game};

const PANEL_WIDTH: i32 = 117;
/// Three tools side by side, with room for their labels.
const TOUCH_PANEL_WIDTH: i32 = 138;
const MOST_TOOLS_IN_A_ROW: usize = 5;
const TABLET_TOOL_WIDTH: i32 = 45;
const KEYED_BUTTON_HEIGHT: i32 = 18;
const PADDING: i32 = 6;

/// A figure with its caption.
pub struct Stat {
    pub name: &'static str,
    pub caption: Message,
    pub value: Message,
    pub color: Rgba,
    /// It stands out, on a ground of this color.
    pub glow: Option<Rgba>,
    /// A screen reader announces it whenever it changes.
    pub is_live: bool,
}

impl Stat {
    /// Its caption is the message of the same name.
    pub fn new(name: &'static str, value: impl Into<Message>, color: Rgba) -> Self {
        Self { name, caption: name.into(), value: value.into(), color, glow: None, is_live: false }
    }

    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }
}

pub struct Hud<C> {
    pub title: Message,
    pub subtitle: Message,
    pub stats: Vec<Stat>,
    /// Room below the figures for a bar.
    pub gauge_height: i32,
    /// A sentence on how the game stands.
    pub remark: (Message, Rgba),
    pub actions: Vec<Button<C>>,
    /// The board's columns and rows, which keep the panel beside it on a very wide screen.
    pub proportions: [usize; 2],
}

/// The places that a game fills itself.
pub struct Places {
    pub stage: Rect,
    pub gauge: Rect,
    /// For something of less importance, where there is room: a box in landscape, a line in portrait.
    pub extra: Option<Rect>,
    pub grid: Grid,
}

struct Frame {
    stage: Rect,
    gauge: Rect,
    extra: Option<Rect>,
}

/// Given the stage, the button that zooms the board on it, if that needs one.
type Zoom<'a, C> = &'a dyn Fn(Rect) -> Option<Button<C>>;

impl<C: 'static> Hud<C> {
    /// `fit` is given the stage, and says what the board's cells are and where they may lie.
    pub fn lay_out(self, ui: &mut Ui<C>, area: Rect, fit: impl Fn(Rect) -> (Cells, Rect)) -> Places {
        let (view, style) = (ui.view, ui.style);
        let grid_on = |stage| {
            let (cells, room) = fit(stage);
            Grid::new(cells, room, view.camera, style)
        };
        let Frame { stage, gauge, extra } = self.frame(ui, area, &|stage| zoom_button(&grid_on(stage)));
        Places { stage, gauge, extra, grid: grid_on(stage) }
    }

    /// For a screen with no board to zoom. Returns the stage.
    pub fn lay_out_around(self, ui: &mut Ui<C>, area: Rect) -> Rect {
        self.frame(ui, area, &|_| None).stage
    }

    fn frame(self, ui: &mut Ui<C>, area: Rect, zoom: Zoom<C>) -> Frame {
        let frame = if ui.style.is_portrait() {
            self.portrait(ui, area, zoom)
        } else {
            self.landscape(ui, area, zoom)
        };
        ui.set_stage(frame.stage);
        frame
    }

    fn portrait(mut self, ui: &mut Ui<C>, area: Rect, zoom: Zoom<C>) -> Frame {
        let (style, mut rest) = (ui.style, area.padded(0, GAP));
        let strip = |rect: Rect| rect.padded(GAP, 0).centered_within(480, rect.h);
        self.heading_in_line(ui, strip(rest.cut_top(16, 2)).padded(2, 0));
        let figures = if self.stats.is_empty() { 0 } else { style.font(Type::Caption).height() + 33 };
        let mut board = strip(rest.cut_top(figures + self.gauge_height + 4, 0));
        ui.panel("figures", board);
        board = board.inset(2);
        let gauge = board.cut_bottom(self.gauge_height, 0).padded(PADDING - 2, 0);
        let count = self.stats.len();
        for (index, stat) in std::mem::take(&mut self.stats).into_iter().enumerate() {
            stacked_stat(ui, board.column(index, count, 0), stat, Align::Center);
        }

        let rows = self.actions.len().div_ceil(MOST_TOOLS_IN_A_ROW);
        let (tools_height, font) = (rows as i32 * (style.tool_height() + GAP) - GAP, style.font(Type::Body));
        // A tablet has the width for the remark beside the buttons, and its board needs the height.
        let (tools, mut info) = if area.w >= style.for_type(400) && style.shape.zoom >= 1.5 {
            let mut row = strip(rest.cut_bottom(tools_height.max(font.block_height(4) + 8), 0));
            (row.cut_right(MOST_TOOLS_IN_A_ROW as i32 * style.for_type(TABLET_TOOL_WIDTH), GAP), row)
        } else {
            let tools = strip(rest.cut_bottom(tools_height, GAP));
            (tools, strip(rest.cut_bottom((font.block_height(3) + 8).max(style.target()), 0)))
        };
        let extra = (area.h * 10 >= area.w * 19).then(|| strip(rest.cut_bottom(17, 2)).offset(0, -2));
        if let Some(button) = zoom(rest) {
            ui.button(info.cut_right(info.h.min(44).max(style.target()), GAP), button.wordless());
        }
        if !ui.offer_to_notice(info) {
            remark(ui, info, self.remark);
        }
        tool_rows(ui, tools, self.actions, rows);
        Frame { stage: rest, gauge, extra }
    }

    fn landscape(mut self, ui: &mut Ui<C>, area: Rect, zoom: Zoom<C>) -> Frame {
        let style = ui.style;
        let width = if style.is_touch { style.for_type(TOUCH_PANEL_WIDTH) } else { PANEL_WIDTH };
        let [cols, rows] = self.proportions.map(|count| count as i32);
        let widest_stage = (area.h * 3 / 2).max(area.h * cols / rows);
        let mut stage = area.centered_within(widest_stage + width + GAP + 1, area.h);
        let mut panel = stage.cut_right(width + GAP, 1).part(0, GAP, width, area.h - 2 * GAP);
        self.actions.splice(..0, zoom(stage));

        let is_tall = area.h >= if style.is_touch { style.for_type(340) } else { 340 };
        let title = Label::new("title", self.title, Type::Strong, ui.theme.gold);
        ui.label(panel.cut_top(14, 1), title.centered().outlined()).heading().live();
        if area.h >= style.for_type(250) {
            let subtitle = Label::new("subtitle", self.subtitle, Type::Body, subtitle_color(ui));
            ui.label(panel.cut_top(style.font(Type::Body).line_height(), 2), subtitle.centered().outlined())
                .live();
        }
        let each = if is_tall { style.font(Type::Caption).height() + 31 } else { 19 };
        let mut board = panel.cut_top(each * self.stats.len() as i32 + self.gauge_height + 5, 2);
        ui.panel("figures", board);
        board = board.inset(2);
        for (number, stat) in self.stats.into_iter().enumerate() {
            let place = board.cut_top(each, 0);
            if number > 0 {
                ui.rule(("stat-rule", number), place.padded(2, 0).offset(0, -1));
            }
            if is_tall { stacked_stat(ui, place, stat, Align::Right) } else { stat_in_line(ui, place, stat) }
        }

        let actions = panel.cut_bottom(actions_height(ui, self.actions.len()), 2);
        let font = style.font(Type::Body);
        let lines = font.wrap(&ui.say(self.remark.0.clone()), width - 2 * PADDING).len();
        let needed = font.block_height(lines.max(4)) + 12;
        let mut extra = None;
        if !ui.offer_to_notice(panel) {
            extra = (panel.h >= needed + 50).then(|| panel.cut_bottom((panel.h - needed - 2).min(110), 2));
            remark(ui, panel, self.remark);
        }
        if style.is_touch {
            let rows = self.actions.len().div_ceil(3);
            tool_rows(ui, actions, self.actions, rows);
        } else {
            keyed_rows(ui, actions, self.actions);
        }
        Frame { stage, gauge: board.padded(PADDING - 2, 0), extra }
    }

    fn heading_in_line(&self, ui: &mut Ui<C>, mut line: Rect) {
        let width = ui.style.font(Type::Strong).width(&ui.say(self.title.clone())).min(line.w / 2);
        ui.label(
            line.cut_left(width, 6),
            Label::new("title", self.title.clone(), Type::Strong, ui.theme.gold).outlined(),
        )
        .heading()
        .live();
        let subtitle = Label::new("subtitle", self.subtitle.clone(), Type::Body, subtitle_color(ui));
        ui.label(line, subtitle.align(Align::Right).outlined()).live();
    }
}

/// Bright enough to stand on any scenery.
fn subtitle_color<C>(ui: &Ui<C>) -> Rgba {
    ui.theme.dim.mix(ui.theme.paper, 128)
}

fn zoom_button<C: 'static>(grid: &Grid) -> Option<Button<C>> {
    let (label, symbol) =
        if grid.is_zoomed() { ("zoom-out", Symbol::ZOOM_OUT) } else { ("zoom", Symbol::ZOOM_IN) };
    grid.offers_zoom()
        .then(|| Button::acting("zoom".into(), Action::ToggleZoom).label(label).symbol(symbol).key('z'))
}

fn stat_labels<C: 'static>(ui: &mut Ui<C>, place: Rect, stat: Stat, kind: Type) -> [Label; 2] {
    if let Some(glow) = stat.glow {
        ui.decoration((stat.name, 2), place, move |painter, rect| {
            painter.canvas.fill_rounded(rect, painter.theme.panel.mix(glow, 60));
            painter.canvas.outline(rect, glow);
        });
    }
    let caption = Label::new((stat.name, 1), stat.caption, Type::Caption, stat.glow.unwrap_or(ui.theme.dim));
    [caption, Label::new(stat.name, stat.value, kind, stat.color)]
}

fn stacked_stat<C: 'static>(ui: &mut Ui<C>, place: Rect, stat: Stat, align: Align) {
    let (whole, is_live) = (words::named(stat.caption.clone(), stat.value.clone()), stat.is_live);
    let [caption, value] = stat_labels(ui, place, stat, Type::Figure);
    let mut inside = place.padded(if align == Align::Center { 2 } else { PADDING - 2 }, 1);
    let caption = if align == Align::Center { caption.centered() } else { caption };
    ui.label(inside.cut_top(ui.style.font(Type::Caption).height() + 4, 0), caption)
        .spoken(|| whole)
        .node
        .announces_changes = is_live;
    ui.label(inside, value.align(align)).silent();
    ui.layout.score.get_or_insert(if align == Align::Center {
        inside.center()
    } else {
        inside.top_right(16, inside.h / 2)
    });
}

fn stat_in_line<C: 'static>(ui: &mut Ui<C>, place: Rect, stat: Stat) {
    let is_live = stat.is_live;
    let [caption, value] = stat_labels(ui, place, stat, Type::Strong);
    ui.entry(place.padded(PADDING - 2, 1), caption, value).node.announces_changes = is_live;
    ui.layout.score.get_or_insert(place.top_right(16, place.h / 2));
}

fn remark<C: 'static>(ui: &mut Ui<C>, place: Rect, (message, color): (Message, Rgba)) {
    ui.panel("remark-box", place);
    ui.label(place.padded(PADDING, 3), Label::new("remark", message, Type::Body, color).centered()).live();
}

fn actions_height<C>(ui: &Ui<C>, count: usize) -> i32 {
    if ui.style.is_touch {
        count.div_ceil(3) as i32 * (ui.style.tool_height() + GAP) - GAP
    } else {
        (count as i32 - 1) * (KEYED_BUTTON_HEIGHT + 1) - 1
    }
}

/// Buttons with a symbol above their label. Where rows differ, the upper ones are the shorter.
fn tool_rows<C: 'static>(ui: &mut Ui<C>, place: Rect, mut buttons: Vec<Button<C>>, rows: usize) {
    for row in 0..rows {
        let columns = buttons.len() / (rows - row);
        ui.button_row(place.row(row, rows, GAP), buttons.drain(..columns).collect(), columns);
    }
}

/// One button a row with its key, and the last two side by side.
fn keyed_rows<C: 'static>(ui: &mut Ui<C>, mut place: Rect, mut buttons: Vec<Button<C>>) {
    let pair = buttons.split_off(buttons.len() - 2);
    for button in buttons {
        ui.button(place.cut_top(KEYED_BUTTON_HEIGHT, 1), button);
    }
    for (side, button) in pair.into_iter().enumerate() {
        ui.button(place.column(side, 2, 1), button);
    }
}

impl<'a, C: 'static> Ui<'a, C> {
    /// The usual extra of SameGame.
    pub fn tiles_left(&mut self, place: Option<Rect>, game: &'a Game) {
        let Some(place) = place else { return };
        self.panel("tiles-left-box", place);
        let mut list = place.padded(PADDING, 3);
        if !self.style.is_portrait() {
            let total = message!("number", value = game.board().tiles_left());
            let line = list.cut_top(self.style.font(Type::Caption).height() + 4, 1);
            let total = Label::new(("tiles-left", 1), total, Type::Caption, self.theme.paper);
            self.entry(line, Label::named("tiles-left", Type::Caption, self.theme.dim), total);
        }
        self.picture("tiles-by-color", list, |painter, list| painter.tiles_left(list, game)).spoken(|| {
            let counts = (0..).zip(game.board().color_counts()).filter(|&(_, tiles)| tiles > 0);
            let entry =
                |(color, tiles): (Color, usize)| words::named(words::color(color), words::number(tiles));
            words::named("tiles-by-color", words::list(counts.map(entry)))
        });
    }
}
