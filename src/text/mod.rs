//! The words for every message, from the catalogues in `locales/`.

pub mod audit;
pub mod catalogue;
pub mod comparison;
pub mod diagnosis;
pub mod draw;
pub mod entry;
pub mod fouls;
pub mod frame;
pub mod game;
mod language;
pub mod people;
pub mod settings;
pub mod sheets;
pub mod standings;
pub mod time;
pub mod tournament;
pub mod turning_points;
pub mod word;

use std::borrow::{Borrow, Cow};
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

pub use language::Language;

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

/// One after another.
pub fn sentences(all: impl IntoIterator<Item = Message>) -> String {
    all.into_iter().map(|message| message.to_string()).collect::<Vec<_>>().join(" ")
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

    /// If this is the message `old`, its arguments in the words of `new`.
    pub fn replacing(self, old: Message, new: Message) -> Message {
        Message { key: if self.key == old.key { new.key } else { self.key }, ..self }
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

    fn words(&self) -> Cow<'static, str> {
        let catalogue = catalogue::of(Language::current());
        let pattern = catalogue.get_message(self.key).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "no words for {self:?}");
        let Some(pattern) = pattern else { return self.key.into() };
        let values = self.arguments.iter().map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, FluentValue::from(text.as_str())),
            Argument::Count(count) => (*name, FluentValue::from(count)),
            Argument::Message(inner) => (*name, FluentValue::from(inner.words())),
        });
        let (arguments, mut errors) = (FluentArgs::from_iter(values), Vec::new());
        let words = catalogue.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
        // "Maria B." ends a sentence with its own full stop.
        arguments.iter().fold(words, |words, (_, value)| {
            let FluentValue::String(text) = value else { return words };
            if text.ends_with('.') {
                words.replace(&format!("{text}."), text).into()
            } else {
                words
            }
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words())
    }
}
