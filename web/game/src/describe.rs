//! The nodes of the screen as JSON, in the page's physical pixels.

use pairfall::app::{Node, Role};
use pairfall::gfx::{Rect, Viewport};
use serde_json::{Value, json};

pub fn describe(nodes: &[Node], viewport: Viewport) -> String {
    let scale = f64::from(viewport.picture.w) / f64::from(viewport.shape.width);
    let place = |Rect { x, y, w, h }| [x, y, w, h].map(|length| (f64::from(length) * scale).round() as i32);
    let describe = |node: &Node| {
        let role = match node.role {
            Role::Panel => "panel",
            Role::Label => "label",
            Role::Picture => "picture",
            Role::Decoration => "decoration",
            Role::Button | Role::Stepper => "button",
            Role::Slider => "slider",
            Role::Board(_) => "board",
            Role::Shortcut => return None,
        };
        let mut about = json!({
            "name": node.id.name,
            "number": node.id.number,
            "role": role,
            "text": node.text,
            "live": node.is_live(),
            "rect": place(node.rect),
        });
        if let Some(grid) = node.grid() {
            about["grid"] = json!({ "cols": grid.cells.cols, "rows": grid.cells.rows, "area": place(grid.area), "window": place(grid.window) });
        }
        Some(about)
    };
    nodes.iter().filter_map(describe).collect::<Value>().to_string()
}
