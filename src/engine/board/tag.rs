//! The tag that says how large a group is and what it would earn. It rides on top of the stacks,
//! where it hides no tile, and keeps clear of a finger.

use crate::engine::motion::signed;
use crate::engine::ui::{Grid, Label, Type, Ui};
use crate::gfx::Rect;
use crate::message;
use crate::rules::{Cell, Game};

pub const HEIGHT: i32 = 17;
/// How far from a finger the tag stays, in logical pixels.
const CLEARANCE: f32 = 48.0;

/// `group` starts with the cell that is pointed at. Popping it `builds` a group of that size.
pub fn add_tag<C: 'static>(
    ui: &mut Ui<C>,
    stage: Rect,
    grid: &Grid,
    game: &Game,
    group: &[Cell],
    builds: Option<usize>,
) {
    let Some(&pointed) = group.first() else { return };
    let (board, tiles) = (game.board(), group.len());
    let worth = match (game.worth(group), builds) {
        (0, Some(size)) => message!("group-builds", tiles = tiles, size = size),
        (0, None) => message!("group-size", tiles = tiles),
        (points, _) => message!("group-worth", tiles = tiles, points = signed(points)),
    };
    let width = (ui.style.font(Type::Strong).width(&ui.say(worth.clone())) + 12).min(stage.w);
    let resting = |x: i32| {
        let tag = Rect::new(x - width / 2, stage.y, width, HEIGHT).kept_inside(stage);
        let tops =
            board.columns().iter().enumerate().map(|(col, stack)| grid.tile(Cell::new(col, stack.len() - 1)));
        let skyline = tops.filter(|top| top.x < tag.right() && tag.x < top.right()).map(|top| top.y).min();
        Rect {
            y: skyline.unwrap_or(grid.window.bottom()).clamp(grid.window.y, grid.window.bottom()) - HEIGHT,
            ..tag
        }
    };
    let mut tag = resting(grid.tile(pointed).center().x);
    if let Some(finger) = ui.context.pointer().filter(|_| ui.context.is_finger()) {
        let clearance = ui.style.pixels(CLEARANCE);
        let highest = finger.y - clearance - HEIGHT;
        tag.y = tag.y.min(highest);
        if highest < stage.y {
            let side = if finger.x < stage.center().x { 1 } else { -1 };
            tag = Rect { y: stage.y, ..resting(finger.x + side * (clearance + width / 2)) };
        }
    }
    ui.floating(tag, Label::new("tag", worth, Type::Strong, ui.theme.gold).centered()).silent();
}
