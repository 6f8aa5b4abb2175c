//! The words for every message, from the catalogues in `locales/`.

pub mod audit;
pub mod comparison;
pub mod diagnosis;
pub mod draw;
pub mod entry;
pub mod frame;
pub mod game;
mod language;
pub mod settings;
pub mod sheets;
pub mod standings;
pub mod time;
pub mod tournament;

use std::borrow::{Borrow, Cow};
use std::collections::HashMap;
use std::fmt;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::static_loader;

pub use language::Language;

static_loader! {
    static CATALOGUES = {
        locales: "./locales",
        fallback_language: "en",
        // Isolation marks would end up in terminals, JSON and page titles.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// A catalogue entry and its arguments. It is put into words only when displayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Argument {
    Text(String),
    Count(usize),
    Message(Message),
}

/// The message with this key. Keys are always literals, so that a test can check them all.
pub fn t(key: &'static str) -> Message {
    Message { key, arguments: Vec::new() }
}

impl Message {
    pub fn with(self, name: &'static str, value: impl fmt::Display) -> Message {
        self.and(name, Argument::Text(value.to_string()))
    }

    /// Sets `$count`, which chooses between singular and plural.
    pub fn count(self, count: impl Borrow<usize>) -> Message {
        self.and("count", Argument::Count(*count.borrow()))
    }

    /// Sets an argument to another message.
    pub fn nest(self, name: &'static str, inner: Message) -> Message {
        self.and(name, Argument::Message(inner))
    }

    /// For words that are stored, and so must not depend on who wrote them.
    pub fn in_english(&self) -> String {
        self.in_language(Language::English)
    }

    pub fn in_language(&self, language: Language) -> String {
        language.speak(|| self.to_string())
    }

    fn and(mut self, name: &'static str, argument: Argument) -> Message {
        self.arguments.push((name, argument));
        self
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = self.arguments.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Text(text) => FluentValue::from(text.as_str()),
                Argument::Count(count) => FluentValue::from(count),
                Argument::Message(inner) => FluentValue::from(inner.to_string()),
            };
            (Cow::Borrowed(*name), value)
        });
        let arguments: HashMap<_, _> = arguments.collect();
        // The catalogues are complete, and negotiating a language for each message is slow.
        let words = [Language::current(), Language::English].into_iter().find_map(|language| {
            CATALOGUES
                .lookup_single_language(language.identifier(), self.key, Some(&arguments))
                .ok()
        });
        debug_assert!(words.is_some(), "no words for {self:?}");
        f.write_str(words.as_deref().unwrap_or(self.key))
    }
}
