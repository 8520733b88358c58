//! What the code has to say: the name of a message in `locales/`, and its arguments.

use crate::formats::text::printable;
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

    /// For the errors of the library, which may be built without Fluent. It knows no variants.
    pub fn in_plain_english(&self) -> String {
        let pattern = ENGLISH.lines().find_map(|line| line.strip_prefix(self.id)?.strip_prefix(" = "));
        debug_assert!(pattern.is_some(), "the catalog lacks {}", self.id);
        let mut pieces = pattern.unwrap_or(self.id).split("{ $");
        let mut text = String::from(pieces.next().unwrap_or_default());
        for (name, after) in pieces.filter_map(|piece| piece.split_once(" }")) {
            text += &match self.arguments.iter().find(|argument| argument.0 == name) {
                Some((_, Argument::Number(number))) => number.to_string(),
                Some((_, Argument::Text(text))) => text.clone(),
                Some((_, Argument::Message(inner))) => inner.in_plain_english(),
                None => name.into(),
            };
            text += after;
        }
        text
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
        // Every name occurs in the catalog, which lives for ever.
        let lasting = |name: String| {
            ENGLISH.matches(&name).next().ok_or_else(|| de::Error::custom("the catalog lacks a name"))
        };
        let arguments = arguments.into_iter().map(|(name, value)| Ok((lasting(name)?, value)));
        Ok(Self { id: lasting(id)?, arguments: arguments.collect::<Result<_, D::Error>>()? })
    }
}
