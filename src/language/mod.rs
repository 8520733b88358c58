//! The words that players see and hear. Code names a [`Message`], and a [`Language`] puts it into
//! words from a Fluent catalog in `assets/locales/`.

#[cfg(feature = "app")]
mod catalog;
mod stretch;

#[cfg(feature = "app")]
pub use catalog::{Catalog, LANGUAGES, choose, find};
pub use stretch::STRETCHED;

use crate::message::{Argument, ENGLISH, Message};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::fmt;

pub struct Language {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Language {
    fn default() -> Self {
        Self::new("en", ENGLISH)
    }
}

impl Language {
    /// What the catalog `text` lacks or has got wrong is said in English.
    fn new(tag: &'static str, text: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        for text in (text != ENGLISH).then_some(ENGLISH).into_iter().chain([text]) {
            let sound_part = FluentResource::try_new(text.into()).unwrap_or_else(|(part, _)| part);
            bundle.add_resource_overriding(sound_part);
        }
        // The marks that isolate arguments are for right-to-left text, which the fonts lack.
        bundle.set_use_isolating(false);
        if tag == STRETCHED {
            bundle.set_transform(Some(stretch::stretch));
        }
        Self { tag, bundle }
    }

    pub fn tag(&self) -> &'static str {
        self.tag
    }

    pub fn say(&self, message: &Message) -> String {
        let pattern = self.bundle.get_message(message.id).and_then(|entry| entry.value());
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
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        text
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread_local!(static DEFAULT: Language = Language::default());
        DEFAULT.with(|english| f.write_str(&english.say(self)))
    }
}
