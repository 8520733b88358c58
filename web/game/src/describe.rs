//! The screen as JSON: its nodes for tests, and its narration for screen readers. Places are in the
//! page's physical pixels.

use crate::Game;
use pairfall::app::{Item, Kind};
use pairfall::engine::Input;
use pairfall::engine::ui::{Node, Role};
use pairfall::gfx::{Rect, Viewport};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn place(viewport: Viewport, rect: Rect) -> Value {
    let Rect { x, y, w, h } = viewport.to_window(rect);
    json!([x, y, w, h])
}

fn of_node(node: &Node, viewport: Viewport) -> Value {
    let grid = node.grid().map(|grid| {
        let (area, window) = (place(viewport, grid.area), place(viewport, grid.window));
        json!({ "cols": grid.cells.cols, "rows": grid.cells.rows, "area": area, "window": window })
    });
    let role = match node.role {
        Role::Panel => "panel",
        Role::Label => "label",
        Role::Picture => "picture",
        Role::Decoration | Role::Shortcut => "decoration",
        Role::Button | Role::Stepper => "button",
        Role::Slider => "slider",
        Role::Board(_) => "board",
    };
    json!({
        "name": node.id.name,
        "number": node.id.number,
        "role": role,
        "text": node.text,
        "live": node.is_live(),
        "rect": place(viewport, node.rect),
        "grid": grid,
    })
}

fn of_items(items: &[Item], viewport: Viewport) -> Value {
    let of_item = |item: &Item| {
        let kind = match item.kind {
            Kind::Heading => "heading",
            Kind::Text => "text",
            Kind::Image => "image",
            Kind::Button => "button",
            // Until somebody listens it has no cells, and pressing it is how they ask for them.
            Kind::Board if item.children.is_empty() => "button",
            Kind::Board => "board",
            Kind::Row => "row",
            Kind::Cell => "cell",
        };
        json!({
            "key": item.key,
            "kind": kind,
            "name": item.name,
            "description": item.description,
            "shortcut": item.shortcut,
            "isEnabled": item.is_enabled,
            "isChosen": item.is_chosen,
            "rect": place(viewport, item.rect),
            "children": of_items(&item.children, viewport),
        })
    };
    items.iter().map(of_item).collect()
}

#[wasm_bindgen]
impl Game {
    pub fn describe(&self) -> String {
        let nodes = self.0.app.nodes();
        let seen = nodes.iter().filter(|node| node.role != Role::Shortcut);
        seen.map(|node| of_node(node, self.0.viewport)).collect::<Value>().to_string()
    }

    /// Whether a press there would now count as the second half of a double tap.
    pub fn ignores(&self, x: f64, y: f64) -> bool {
        self.0.app.ignores_until(Some(self.in_frame(x, y))).is_some()
    }

    /// `web/page/mirror.js` has the type.
    pub fn narrate(&mut self) -> String {
        let narration = self.0.app.narrate();
        let items = of_items(&narration.items, self.0.viewport);
        json!({ "items": items, "focus": narration.focus, "announcements": narration.announcements })
            .to_string()
    }

    /// From now on, cells are named and moves announced.
    pub fn listen(&mut self) {
        self.0.send(Input::Listening(true));
    }

    pub fn assist(&mut self, key: String, is_pressed: bool) {
        self.0.send(Input::Assist { key, is_pressed });
    }
}
