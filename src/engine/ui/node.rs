//! One thing on a screen. Painting, hit-testing, focus and tests all read these.

use super::{Grid, Type, Voice};
use crate::engine::Key;
use crate::gfx::{Font, Rect, Rgba};
use std::any::Any;
use std::rc::Rc;

/// Names a node whatever its place and language. Like nodes of one screen are numbered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    pub name: &'static str,
    pub number: usize,
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self { name, number: 0 }
    }
}

impl From<(&'static str, usize)> for Id {
    fn from((name, number): (&'static str, usize)) -> Self {
        Self { name, number }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Holds other nodes.
    Panel,
    Label,
    Picture,
    /// A picture that lies over others and is in nothing's way, such as confetti.
    Decoration,
    Button,
    /// A button with a number, which the wheel makes less and more.
    Stepper,
    /// Acts for as long as it is dragged.
    Slider,
    /// Tiles or cards. It acts where the pointer is, and can be zoomed and panned.
    Board(Grid),
    /// A key with nothing to see.
    Shortcut,
}

#[derive(Debug, Clone)]
pub enum Action {
    /// The command of the screen that made the node.
    Run(Rc<dyn Any>),
    TurnTo(usize),
    ToggleZoom,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// Where and how a node's text is written.
#[derive(Debug, Clone, Copy)]
pub struct Lettering {
    pub rect: Rect,
    pub kind: Type,
    pub font: Font,
    pub color: Rgba,
    pub align: Align,
    /// It stands on scenery or tiles, and not on a plate.
    pub is_outlined: bool,
}

#[derive(Debug, Clone)]
pub struct Node {
    pub id: Id,
    pub role: Role,
    pub rect: Rect,
    /// What it says or, without lettering, what it would be called aloud.
    pub text: String,
    pub lettering: Option<Lettering>,
    pub voice: Voice,
    pub is_heading: bool,
    /// A screen reader is told whenever its text changes, and not only when it appears.
    pub announces_changes: bool,
    /// `None` also for a button that is disabled.
    pub action: Option<Action>,
    /// For a stepper: what makes it less, and what more.
    pub steps: [Option<Action>; 2],
    pub key: Option<Key>,
    /// Enter presses it before the focus has been moved.
    pub is_default: bool,
    /// For one of several choices, whether it is the current one.
    pub is_chosen: Option<bool>,
    /// How many dialogs lie under it.
    pub layer: usize,
    /// The place in the stack of the screen that made it.
    pub screen: usize,
    /// A dialog lies over it.
    pub is_covered: bool,
}

impl Node {
    pub fn new(id: impl Into<Id>, role: Role, rect: Rect, text: String) -> Self {
        let (lettering, action, key) = (None, None, None);
        Self {
            id: id.into(),
            role,
            rect,
            text,
            lettering,
            action,
            key,
            steps: [None, None],
            voice: Voice::Own,
            is_heading: false,
            announces_changes: false,
            is_default: false,
            is_chosen: None,
            layer: 0,
            screen: 0,
            is_covered: false,
        }
    }

    pub fn is_live(&self) -> bool {
        self.action.is_some() && !self.is_covered
    }

    pub fn grid(&self) -> Option<Grid> {
        if let Role::Board(grid) = self.role { Some(grid) } else { None }
    }
}
