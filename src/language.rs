//! The words that players see. Code names a [`Message`], and a [`Language`] puts it into words
//! from a Fluent catalog in `locales/`.

use crate::formats::text::printable;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::borrow::Cow;
use std::fmt;

const ENGLISH: &str = include_str!("../locales/en.ftl");
/// The usual tag for English that is accented and stretched, to show where a translation would not fit.
const STRETCHED: &str = "en-XA";

/// `message!("record-turns", turns = 3)`
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message { id: $id, arguments: vec![$((stringify!($name), $value.into())),*] }
    };
}

#[derive(Debug, Clone, PartialEq)]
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

/// Something to say, in no language yet. It can cross threads, and prints in English.
#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread_local!(static DEFAULT: Language = Language::default());
        DEFAULT.with(|english| f.write_str(&english.say(self)))
    }
}

pub struct Language(FluentBundle<FluentResource>);

impl Default for Language {
    fn default() -> Self {
        let catalog = FluentResource::try_new(ENGLISH.into()).expect("the catalog is valid Fluent");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
        bundle.add_resource(catalog).expect("no message is in the catalog twice");
        // The marks that isolate arguments are for right-to-left text, which the fonts lack.
        bundle.set_use_isolating(false);
        Self(bundle)
    }
}

impl Language {
    pub const TAGS: [&str; 2] = ["en", STRETCHED];

    /// `None` if there is no catalog for `tag`. Any region of English is English.
    pub fn named(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let mut language = Self::default();
        if tag.eq_ignore_ascii_case(STRETCHED) {
            language.0.set_transform(Some(stretch));
        }
        tag.split(['-', '.']).next()?.eq_ignore_ascii_case("en").then_some(language)
    }

    pub fn say(&self, message: &Message) -> String {
        let pattern = self.0.get_message(message.id).and_then(|entry| entry.value());
        debug_assert!(pattern.is_some(), "the catalog lacks {}", message.id);
        let Some(pattern) = pattern else { return message.id.into() };
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => FluentValue::from(text.clone()),
            Argument::Message(inner) => FluentValue::from(self.say(inner)),
        };
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text
    }
}

/// Accents every vowel, and repeats letters until the text is 40% longer.
fn stretch(text: &str) -> Cow<'_, str> {
    let accented = |letter| "aeiouyAEIOUY".find(letter).and_then(|at| "áéíöüýÁÉÍÖÜÝ".chars().nth(at));
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut stretched, mut seen) = (String::new(), 0);
    for c in text.chars() {
        let mut copies = 1;
        if c.is_alphabetic() {
            copies += (seen + 1) * extra / letters - seen * extra / letters;
            seen += 1;
        }
        stretched.extend(std::iter::repeat_n(accented(c).unwrap_or(c), copies));
    }
    stretched.into()
}
