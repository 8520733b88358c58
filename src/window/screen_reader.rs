//! Hands the app's narration to AccessKit, which speaks to the system's screen reader.

use super::Message;
use crate::app::{App, Item, Kind, find_item};
use crate::engine::Input;
use crate::gfx::{Rect, Viewport};
use accesskit::{Action, ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use accesskit_winit::Adapter;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

const ROOT: NodeId = NodeId(0);

pub struct ScreenReader {
    adapter: Adapter,
    /// What it was last given, to tell what a request is about.
    items: Vec<Item>,
    /// The latest announcement and its number. Each is a new node, so that a repeated one is heard too.
    announcement: (u64, String),
}

fn id_of(key: impl Hash) -> NodeId {
    NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
}

impl ScreenReader {
    /// `window` must not have been shown yet.
    pub fn new(event_loop: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<Message>) -> Self {
        let adapter = Adapter::with_event_loop_proxy(event_loop, window, proxy);
        Self { adapter, items: Vec::new(), announcement: Default::default() }
    }

    pub fn watch(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn translate(&self, event: accesskit_winit::WindowEvent) -> Option<Input> {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => Some(Input::Listening(true)),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => Some(Input::Listening(false)),
            accesskit_winit::WindowEvent::ActionRequested(ActionRequest { action, target_node, .. }) => {
                let key = find_item(&self.items, &|item| id_of(&item.key) == target_node)?.key.clone();
                matches!(action, Action::Click | Action::Focus)
                    .then_some(Input::Assist { key, is_pressed: action == Action::Click })
            }
        }
    }

    /// Does nothing unless a screen reader is running.
    pub fn update(&mut self, app: &mut App, viewport: Viewport) {
        self.adapter.update_if_active(|| {
            let narration = app.narrate();
            if !narration.announcements.is_empty() {
                self.announcement = (self.announcement.0 + 1, narration.announcements.join("\n"));
            }
            let (mut nodes, mut root) = (Vec::new(), Node::new(Role::Window));
            root.set_label("Pairfall");
            root.set_language(app.language().tag());
            root.set_children(add_all(&narration.items, viewport, &mut nodes));
            if let (number @ 1.., words) = &self.announcement {
                let mut live = Node::new(Role::Label);
                live.set_value(words.as_str());
                live.set_live(Live::Polite);
                root.push_child(id_of(number));
                nodes.push((id_of(number), live));
            }
            nodes.push((ROOT, root));
            self.items = narration.items;
            let focus = narration.focus.as_ref().map_or(ROOT, id_of);
            TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
        });
    }
}

fn add_all(items: &[Item], viewport: Viewport, nodes: &mut Vec<(NodeId, Node)>) -> Vec<NodeId> {
    for item in items {
        let mut node = node_of(item);
        let Rect { x, y, w, h } = viewport.to_window(item.rect);
        node.set_bounds(accesskit::Rect::new(x.into(), y.into(), (x + w).into(), (y + h).into()));
        node.set_children(add_all(&item.children, viewport, nodes));
        nodes.push((id_of(&item.key), node));
    }
    items.iter().map(|item| id_of(&item.key)).collect()
}

fn node_of(item: &Item) -> Node {
    let mut node = Node::new(match item.kind {
        Kind::Heading => Role::Heading,
        Kind::Text => Role::Label,
        Kind::Image => Role::Image,
        Kind::Button => Role::Button,
        Kind::Board => Role::Grid,
        Kind::Row => Role::Row,
        Kind::Cell => Role::GridCell,
    });
    match item.kind {
        Kind::Text => node.set_value(item.name.as_str()),
        _ => node.set_label(item.name.as_str()),
    }
    if !item.description.is_empty() {
        node.set_description(item.description.as_str());
    }
    if let Some(shortcut) = &item.shortcut {
        node.set_keyboard_shortcut(shortcut.as_str());
    }
    if let Some(is_chosen) = item.is_chosen {
        node.set_toggled(is_chosen.into());
    }
    match item.kind {
        _ if !item.is_enabled => node.set_disabled(),
        Kind::Button | Kind::Cell => {
            [Action::Focus, Action::Click].into_iter().for_each(|it| node.add_action(it))
        }
        Kind::Board => node.add_action(Action::Focus),
        _ => {}
    }
    node
}
