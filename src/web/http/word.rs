//! How forms and paths spell a choice.

use serde::Serialize;

/// The word that stands for an enum's variant.
pub fn word(choice: impl Serialize) -> String {
    serde_json::to_value(choice)
        .ok()
        .and_then(|word| word.as_str().map(String::from))
        .unwrap_or_default()
}
