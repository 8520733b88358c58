//! What the code has to say: the name of a message in `assets/locales/`, and its arguments.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

/// The English catalog, which the build script has rid of its comments.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// `message!("record-turns", turns = 3)`
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message { id: $id, arguments: vec![$((stringify!($name), $value.into())),*] }
    };
}

/// `text` with every character that could steer a terminal spelled out.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Can choose a plural form.
    Number(i64),
    /// May come from a user, so it is shown as plain text whatever it holds.
    Text(String),
    Message(Message),
}

macro_rules! argument_from_number {
    ($($type:ty),*) => {
        $(impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(i64::try_from(number as i128).unwrap_or(i64::MAX))
            }
        })*
    };
}
argument_from_number!(i32, u32, u64, usize);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(printable(text))
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Something to say, in no language yet. It can cross threads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }
}

impl Message {
    /// A text that is the same in every language.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        message!("number", value = text.to_string())
    }

    /// One message of all `parts`, if there is any. The message `joint` joins a `$first` to a `$second`.
    pub fn joined(joint: &'static str, parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|first, second| message!(joint, first = first, second = second))
    }
}

/// In a browser, the readers of files are a module of their own, and their remarks come as JSON.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.id, &self.arguments).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, arguments) = <(String, Vec<(String, Argument)>)>::deserialize(deserializer)?;
        // Borrows a static copy from the catalog.
        let to_static = |name: String| {
            ENGLISH.matches(&name).next().ok_or_else(|| de::Error::custom("the catalog lacks a name"))
        };
        let arguments = arguments.into_iter().map(|(name, value)| Ok((to_static(name)?, value)));
        Ok(Self { id: to_static(id)?, arguments: arguments.collect::<Result<_, D::Error>>()? })
    }
}
