//! All that passes between the app and the world: inputs come in, effects go out.

use super::Platform;
use crate::coach::{Answer, Question};
use crate::decks::{DeckError, Source};
use crate::formats::{Import, Moves, ParsedInput};
use crate::gfx::{Point, Rect, Shape};
use crate::language::Catalog;
use crate::message;
use crate::message::Message;
use crate::profile::{Category, Change, Palette, Profile};
use crate::rules::Game;
use crate::sound::{Music, Sound};
use jiff::civil::Date;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A character, with letters in lower case.
    Char(char),
    Ctrl(char),
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Tab,
    /// Shift+Tab.
    BackTab,
    Backspace,
    Home,
    End,
}

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// What is printed on the key.
    pub fn name(self) -> Message {
        match self {
            Self::SPACE => "key-space".into(),
            Self::Char(c) => Message::verbatim(c.to_ascii_uppercase()),
            Self::Ctrl(c) => message!("key-ctrl", key = c.to_ascii_uppercase().to_string()),
            Self::Function(number) => Message::verbatim(format_args!("F{number}")),
            Self::Left => Message::verbatim('←'),
            Self::Right => Message::verbatim('→'),
            Self::Up => Message::verbatim('↑'),
            Self::Down => Message::verbatim('↓'),
            Self::Escape => "key-escape".into(),
            Self::Enter => "key-enter".into(),
            Self::Tab | Self::BackTab => "key-tab".into(),
            Self::Backspace => "key-backspace".into(),
            Self::Home => "key-home".into(),
            Self::End => "key-end".into(),
        }
    }

    /// For an arrow key, the step right and down.
    pub fn direction(self) -> Option<Point> {
        match self {
            Self::Left => Some(Point::new(-1, 0)),
            Self::Right => Some(Point::new(1, 0)),
            Self::Up => Some(Point::new(0, -1)),
            Self::Down => Some(Point::new(0, 1)),
            _ => None,
        }
    }

    pub fn confirms(self) -> bool {
        matches!(self, Self::Enter | Self::SPACE)
    }

    /// Whether holding it down should repeat it. Holding `r` must not deal thirty boards a second.
    pub fn repeats(self) -> bool {
        self.direction().is_some()
            || matches!(self, Self::Backspace | Self::Char('u' | 'y' | '+' | '-') | Self::Ctrl('z' | 'y'))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken the touch for itself.
    Cancel,
}

#[derive(Debug, Clone)]
pub enum Input {
    /// In framebuffer pixels; `None` when the pointer has left.
    Pointer(Option<Point>),
    /// The mouse button goes down.
    Click(Point),
    /// It comes up again.
    Release,
    /// A finger may slide beyond the framebuffer.
    Touch {
        finger: u64,
        phase: Phase,
        at: Point,
    },
    /// The device is mainly used by finger, though none has touched it yet.
    CoarsePointer,
    /// The framebuffer has a new size.
    Resize(Shape),
    /// Notches of the wheel, positive away from the player.
    Wheel(i32),
    Key(Key),
    Focus(bool),
    Minimized,
    /// It can be seen again.
    Shown,
    Today(Date),
    Answer(Answer),
    /// A pasted or dropped board, or why it could not be read.
    Import(Result<Import, Message>),
    /// Text from the clipboard, and what it is as a board or moves.
    Pasted(String, Box<ParsedInput>),
    /// What may become one of the player's own decks, or why their files make none.
    Deck(Result<Source, Message>),
    /// A deck is on its way, and may take some seconds.
    ReadingPhotos,
    /// Pasted or dropped moves. A short list of them may just as well be a board two columns wide.
    Moves {
        moves: Moves,
        as_board: Option<Box<Import>>,
    },
    /// What was found stored: a table that was asked for, or the work of another running copy.
    Stored(Vec<Change>),
    /// What follows the `#` of a link.
    Link(String),
    /// A profile from elsewhere, to merge with this one.
    Backup(Box<Profile>),
    /// The part of the framebuffer that no notch covers. A resize makes it all of it again.
    SafeArea(Rect),
    /// A browser may tell only later that it can install the game.
    Platform(Platform),
    SystemReducesMotion(bool),
    Language(Catalog),
    /// Whether a screen reader may be listening. Only then are cells named and moves announced.
    Listening(bool),
    /// A screen reader has moved to the item with this key, or has pressed it.
    Assist {
        key: String,
        is_pressed: bool,
    },
    /// The same, as a screen hears of a cell of its board. Rows count from the top.
    Cell {
        col: usize,
        row: usize,
        is_pressed: bool,
    },
    /// The platform's own way back, which does what Esc does.
    Back,
    Notice(Message),
    /// In logical pixels.
    WindowSize([u32; 2]),
    /// The window system has put the window into fullscreen, or taken it out.
    Fullscreen(bool),
    /// The program is about to end.
    Closing,
}

impl Input {
    /// Whether it is a link, a file or a paste from the player, good or bad.
    pub(super) fn brings_something_in(&self) -> bool {
        matches!(
            self,
            Self::Link(_)
                | Self::Pasted(..)
                | Self::Import(_)
                | Self::Moves { .. }
                | Self::Deck(_)
                | Self::ReadingPhotos
                | Self::Backup(_)
        )
    }

    pub fn pasted(text: &str) -> Self {
        Self::Pasted(text.into(), ParsedInput::pasted(text).into())
    }

    /// `refusal` words the cause if it is neither a board nor moves.
    pub fn parsed(
        ParsedInput { board, moves }: ParsedInput,
        refusal: impl FnOnce(Message) -> Message,
    ) -> Self {
        match moves {
            Some(moves) => Self::Moves { moves, as_board: board.ok().map(Box::new) },
            None => Self::Import(board.map_err(|cause| refusal(cause.into()))),
        }
    }
}

impl From<Result<Source, DeckError>> for Input {
    fn from(source: Result<Source, DeckError>) -> Self {
        Self::Deck(source.map_err(|error| error.message()))
    }
}

/// A game to make a GIF of.
#[derive(Debug, Clone)]
pub struct Film {
    pub game: Game,
    pub palette: Palette,
}

#[derive(Debug, Clone)]
pub enum Effect {
    Store(Change),
    /// Asks for a table of records, which comes back in [`Input::Stored`].
    Fetch(Category),
    Play {
        sound: Sound,
        delay: Duration,
        loudness: f32,
    },
    /// Replaces the music. With `None` it stops.
    Music(Option<Music>),
    Vibrate {
        delay: Duration,
        length: Duration,
    },
    /// Replaces whatever the solver is working on. With `None` it rests.
    Ask(Option<Question>),
    /// Asks for the catalog with this tag, which comes back in [`Input::Language`].
    Language(&'static str),
    Copy(String),
    /// Hands over a message for a chat.
    Share(String),
    Paste,
    /// Lets the player choose a file, which comes back as a board, a backup or a deck.
    Open,
    /// Lets the player choose photos, which come back in [`Input::Deck`].
    ChoosePhotos,
    /// The same for a file of words.
    ChooseWords,
    /// Gives the player a game's board and moves.
    Export(Box<Game>),
    Screenshot,
    /// Gives the player a game as a GIF.
    Film(Box<Film>),
    /// Gives the player a file with all that is stored.
    Backup,
    /// Copies all of it but the photos, as a text that can be pasted.
    CopyProgress,
    /// Opens the browser's dialog.
    Install,
    Quit,
}

impl Effect {
    /// Whether it opens one of the platform's dialogs, or gives the player a file.
    pub fn leads_out_of_the_app(&self) -> bool {
        matches!(
            self,
            Self::Share(_)
                | Self::Paste
                | Self::Open
                | Self::ChoosePhotos
                | Self::ChooseWords
                | Self::Export(_)
                | Self::Screenshot
                | Self::Film(_)
                | Self::Backup
                | Self::CopyProgress
                | Self::Install
        )
    }
}
