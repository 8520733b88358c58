//! The ladder for one player. It is climbed by pictures alone, since its players may not read.

use super::help;
use super::play::draw_avatar;
use super::route::MemoryRoute;
use super::saved::rung_name;
use crate::engine::look::{Painter, Star, Symbol};
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, GAP, Look, Ui};
use crate::engine::{Context, Key, Route, words};
use crate::gfx::{Point, Rect, Rgba};
use crate::journey::Chapter;
use crate::profile::Progress;
use crate::rules::memory::{RUNGS, Seat};

/// Dark, plain and light.
const WOOD: [Rgba; 3] = [Rgba::hex(0x603820), Rgba::hex(0xa06838), Rgba::hex(0xdca060)];
const PLANK: i32 = 5;

/// The lowest rung without a star, or at the top, the lowest that has fewest.
fn next_rung(progress: &Progress) -> usize {
    (0..RUNGS.len()).min_by_key(|&rung| progress.rung(rung)).unwrap_or(0)
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Play(usize),
    Home,
}

pub struct LadderScreen;

impl Screen for LadderScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (style, progress) = (ui.style, &ui.context.profile().records.progress);
        let next = next_rung(progress);
        let mut rest = ui.below_notice(area).inset(2 * GAP).centered_within(style.for_type(480), 640);
        let mut foot =
            rest.cut_bottom(style.target().max(32), GAP).centered_within(style.for_type(220), rest.h);
        let home = Button::new("to-home", Command::Home).key(Key::Escape).only(Symbol::HOME);
        ui.button(foot.cut_left(foot.w / 3, GAP), home);
        ui.button(foot, Button::new("next-rung", Command::Play(next)).key('n').only(Symbol::PLAY).primary());

        // The way leads along each floor, and up a ladder at its end.
        let floors = match (style.is_portrait(), rest.h < 200) {
            (true, _) => 4,
            (false, false) => 3,
            (false, true) => 2,
        };
        let each = RUNGS.len() / floors;
        for floor in 0..floors {
            let storey = rest.row(floors - 1 - floor, floors, 0);
            let leads_right = floor % 2 == 0;
            let has_ladder = floor + 1 < floors;
            ui.decoration(("floor", floor), storey, move |painter, storey| {
                draw_floor(painter, storey, has_ladder.then_some(leads_right));
            });
            let side = if storey.w > 300 { 22 } else { 14 };
            let row = storey.part(side, 0, storey.w - 2 * side, storey.h - PLANK);
            for step in 0..each {
                let rung = floor * each + step;
                let mut place = row.column(if leads_right { step } else { each - 1 - step }, each, GAP);
                let height = (place.h * 2 / 3).max(style.target()).min(place.w * 5 / 4).min(place.h);
                let button = place.cut_bottom(height, 0).centered_within(height * 3 / 2, height);
                let (stars, is_open) = (progress.rung(rung), rung <= next || progress.rung(rung) > 0);
                let press = Button::new(("rung", rung), Command::Play(rung)).label(rung_name(rung));
                ui.button(button, press.look(Look::Card).enabled(is_open))
                    .spoken(|| words::named(rung_name(rung), words::stars(u32::from(stars), 3)));
                ui.decoration(("rung-picture", rung), button, move |painter, rect| {
                    draw_rung(painter, rect, rung, is_open.then_some(stars));
                    if rung == next {
                        painter.canvas.outline(rect.inset(1), painter.theme.gold);
                        let side = if place.h >= 28 { 32 } else { 16 };
                        draw_avatar(
                            painter,
                            Rect::around(rect.top_center(3 - side / 2), side, side),
                            Seat::Person,
                            0,
                        );
                    }
                });
            }
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Play(rung) => context.start(MemoryRoute::Rung(rung)),
            Command::Home => context.start(Route::Home),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { help: Some(help::for_ladder()), scenery: Some(Chapter::of_level(1)), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Ladder.into())
    }
}

fn draw_beam(painter: &mut Painter, rect: Rect) {
    painter.canvas.fill(rect, WOOD[0]);
    painter.canvas.fill(rect.part(0, 0, rect.w - 1, rect.h - 1), WOOD[1]);
    painter.canvas.fill(rect.part(0, 0, rect.w - 1, 1), WOOD[2]);
}

/// A plank along the bottom, and a ladder up from its right or its left end.
fn draw_floor(painter: &mut Painter, storey: Rect, ladder_is_right: Option<bool>) {
    let plank = storey.part(0, storey.h - PLANK, storey.w, PLANK);
    painter.canvas.fill_rounded(plank.inset(-1), painter.theme.ink);
    let boards = (plank.w / 40) as usize + 1;
    (0..boards).for_each(|board| draw_beam(painter, plank.column(board, boards, 0)));
    let Some(is_right) = ladder_is_right else { return };
    let width = if storey.w > 300 { 18 } else { 12 };
    let ladder = storey.part(if is_right { storey.w - width } else { 0 }, 0, width, storey.h - PLANK);
    for down in (4..ladder.h - 2).step_by(8) {
        draw_beam(painter, ladder.part(0, down, width, 3));
    }
    for across in [0, width - 3] {
        draw_beam(painter, ladder.part(across, 0, 3, ladder.h));
    }
}

/// The rung's table in small, above its stars, or with no stars a lock.
fn draw_rung(painter: &mut Painter, rect: Rect, rung: usize, stars: Option<u8>) {
    let (theme, size, mut inside) = (painter.theme, RUNGS[rung], rect.inset(4));
    let below = inside.cut_bottom((inside.h / 3).clamp(9, 17), 1);
    let (cols, rows) = (size.cols() as i32, size.rows() as i32);
    let pitch = (inside.w / cols).min(inside.h / rows).clamp(2, 13);
    let table = inside.centered_within(pitch * cols, pitch * rows);
    let ramp = theme.tiles[[0, 5, 2, 3, 1, 4][rung % 6]];
    for Point { x, y } in Rect::new(0, 0, cols, rows).points() {
        let card = table.part(x * pitch, y * pitch, pitch - 1, pitch - 1);
        painter.canvas.fill(card, if stars.is_some() { ramp.base } else { theme.edge });
        if pitch > 5 && stars.is_some() {
            painter.canvas.outline(card, theme.paper);
        }
    }
    let Some(stars) = stars else {
        return painter.symbol(Symbol::LOCK, below.centered_within(Symbol::SIDE, Symbol::SIDE), theme.dim);
    };
    let line = below.centered_within(3 * below.h, below.h);
    for index in 0..3 {
        let place = line.column(usize::from(index), 3, 0);
        painter.star(place.center(), place.w + 1, if index < stars { Star::Earned } else { Star::Missing });
    }
}
