//! Serves a screen reader: says what is on the screen and what is new, and takes its requests.

use super::outline::{Item, Kind, Source, find_item, outline};
use super::{App, keyboard};
use crate::engine::ui::{Node, Voice};
use crate::engine::{Device, Input, Key, words};
use crate::message::Message;

/// The rest of a longer screen is left for the player to browse.
const MOST_AT_ONCE: usize = 12;

pub struct Narration {
    pub items: Vec<Item>,
    /// The key of an item.
    pub focus: Option<String>,
    /// What has happened since the last narration.
    pub announcements: Vec<String>,
}

/// The texts of the last narration, by their keys.
#[derive(Default)]
pub struct Told(Vec<(String, String)>);

impl Told {
    fn news(&mut self, items: &[Item]) -> Vec<String> {
        let texts = || items.iter().filter(|item| matches!(item.kind, Kind::Heading | Kind::Text));
        let is_news = |item: &&Item| match self.0.iter().find(|(key, _)| *key == item.key) {
            Some((_, text)) => *text != item.name && item.announces_changes,
            None => true,
        };
        let news = texts().filter(is_news).take(MOST_AT_ONCE).map(|item| item.name.clone()).collect();
        self.0 = texts().map(|item| (item.key.clone(), item.name.clone())).collect();
        news
    }
}

impl App {
    fn spoken_nodes(&self) -> Vec<Node> {
        self.lay_out(true).nodes
    }

    pub fn narrate(&mut self) -> Narration {
        let nodes = self.spoken_nodes();
        let items = outline(&nodes, &self.context);
        let is_menu = !nodes.iter().any(|node| node.is_live() && node.grid().is_some());
        let focused = keyboard::focused(&nodes, self.top().focus);
        let by_default = nodes.iter().rfind(|node| node.is_live() && node.is_default);

        let focus = nodes.iter().enumerate().find_map(|(index, node)| match (focused, &node.voice) {
            (Some(focused), _) => std::ptr::eq(node, focused).then_some(Source::Node(index)),
            (None, Voice::Cells(cells)) if node.is_live() => {
                Some(cells.cursor.map_or(Source::Node(index), |(col, row)| Source::Cell { col, row }))
            }
            (None, _) => None,
        });
        let focus = find_item(&items, &|item| Some(item.source) == focus).map(|item| item.key.clone());

        let mut announcements = self.context.take_announcements();
        let (was_blank, news) = (self.told.0.is_empty(), self.told.news(&items));
        let is_new_menu = is_menu && (was_blank || news.len() > 1);
        announcements.extend(news);
        if let Some(button) = by_default.filter(|_| is_new_menu && focused.is_none()) {
            announcements
                .push(self.context.say(words::named(Key::Enter.name(), Message::verbatim(&button.text))));
        }
        Narration { items, focus, announcements }
    }

    pub(super) fn assist(&mut self, key: &str, is_pressed: bool) {
        let nodes = self.spoken_nodes();
        let items = outline(&nodes, &self.context);
        let Some(item) = find_item(&items, &|item| item.key == key) else { return };
        self.context.set_device(Device::Keyboard);
        match item.source {
            Source::Cell { col, row } => {
                self.top_mut().focus = None;
                self.tell_screen(&Input::Cell { col, row, is_pressed });
                self.follow_board();
            }
            Source::Node(_) if item.kind == Kind::Board => self.top_mut().focus = None,
            Source::Node(index) if item.kind == Kind::Button && is_pressed => self.activate(&nodes[index]),
            Source::Node(index)
                if keyboard::reachable(&nodes).iter().any(|node| node.id == nodes[index].id) =>
            {
                self.top_mut().focus = Some(nodes[index].id);
            }
            Source::Node(_) => {}
        }
    }
}
