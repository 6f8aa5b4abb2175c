//! How forms, paths and catalogues spell a choice.

use serde::Serialize;

/// The word that stands for an enum's variant.
pub fn word(choice: impl Serialize) -> String {
    let value = serde_json::to_value(choice).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}
