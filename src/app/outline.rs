//! A screen as a screen reader is given it: a list of things with names, in reading order.

use crate::engine::Context;
use crate::engine::ui::{Grid, Node, Role, SpokenCells, Voice};
use crate::gfx::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Heading,
    Text,
    Image,
    Button,
    Board,
    Row,
    Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// By its place among the screen's nodes.
    Node(usize),
    Cell {
        col: usize,
        row: usize,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    /// No other item of the screen has it, and it stays the same while the item does.
    pub key: String,
    pub kind: Kind,
    pub name: String,
    pub description: String,
    pub shortcut: Option<String>,
    pub is_enabled: bool,
    pub is_chosen: Option<bool>,
    pub rect: Rect,
    pub children: Vec<Item>,
    pub(super) source: Source,
    pub(super) announces_changes: bool,
}

impl Item {
    fn new(key: String, kind: Kind, name: &str, rect: Rect, source: Source) -> Self {
        let (description, shortcut, is_chosen, children, announces_changes) = Default::default();
        let name = name.replace('\n', " ");
        Self {
            key,
            kind,
            name,
            description,
            shortcut,
            is_enabled: true,
            is_chosen,
            rect,
            children,
            source,
            announces_changes,
        }
    }
}

/// The first of `items` and their descendants that passes `test`.
pub fn find_item<'a>(items: &'a [Item], test: &dyn Fn(&Item) -> bool) -> Option<&'a Item> {
    items.iter().find_map(|item| if test(item) { Some(item) } else { find_item(&item.children, test) })
}

pub(super) fn outline(nodes: &[Node], context: &Context) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| !node.is_covered) {
        let name = match &node.voice {
            Voice::Silent => continue,
            Voice::Instead(words) => words,
            Voice::Own | Voice::Cells(_) => &node.text,
        };
        let kind = match node.role {
            _ if name.is_empty() => continue,
            Role::Button | Role::Stepper => Kind::Button,
            Role::Board(_) => Kind::Board,
            _ if node.is_heading => Kind::Heading,
            Role::Picture | Role::Slider if matches!(node.voice, Voice::Own) => Kind::Image,
            _ => Kind::Text,
        };
        // What is written on a card describes that button.
        let is_under = |card: &&mut Item| card.kind == Kind::Button && card.rect.encloses(node.rect);
        if let Some(card) = items.last_mut().filter(is_under).filter(|_| node.action.is_none()) {
            if kind == Kind::Text && !card.name.contains(name.as_str()) {
                card.description += if card.description.is_empty() { "" } else { "\n" };
                card.description += name;
            }
            continue;
        }

        let mut key = format!("{}-{}", node.id.name, node.id.number);
        while items.iter().any(|item| item.key == key) {
            key.push('+');
        }
        let mut item = Item::new(key, kind, name, node.rect, Source::Node(index));
        item.is_enabled = kind != Kind::Button || node.action.is_some();
        (item.is_chosen, item.announces_changes) = (node.is_chosen, node.announces_changes);
        item.shortcut = node.key.map(|key| context.say(key.name()));
        if let (Voice::Cells(cells), Some(grid)) = (&node.voice, node.grid()) {
            item.children = rows(cells, &grid, index);
        }
        items.push(item);
    }
    items
}

fn rows(cells: &SpokenCells, grid: &Grid, board: usize) -> Vec<Item> {
    let line = |(row, names): (usize, &[String])| {
        let cell = |(col, name): (usize, &String)| {
            Item::new(
                format!("cell-{col}-{row}"),
                Kind::Cell,
                name,
                grid.cell(col, row),
                Source::Cell { col, row },
            )
        };
        let rect = grid.cell(cells.cols.start, row).union(grid.cell(cells.cols.end - 1, row));
        let children = cells.cols.clone().zip(names).map(cell).collect();
        Item { children, ..Item::new(format!("row-{row}"), Kind::Row, "", rect, Source::Node(board)) }
    };
    cells.rows.clone().zip(cells.names.chunks(cells.cols.len())).map(line).collect()
}
