//! A tag's value: its spellings, and whether it agrees with another.

use super::Unreadable;
use super::error::Misread;

/// A tag's possible values, each with its spelling in the clean form.
pub(super) struct Values<T: 'static> {
    pub tag: &'static str,
    pub spellings: &'static [(T, &'static str)],
    pub allowed: &'static str,
}

impl<T: Copy + PartialEq> Values<T> {
    pub fn spell(&self, value: T) -> &'static str {
        self.spellings.iter().find(|(known, _)| *known == value).map_or("", |(_, word)| word)
    }

    /// Letter case, spaces and the kind of dash make no difference.
    pub fn parse(&self, text: &str) -> Result<T, Unreadable> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let found = self.spellings.iter().find(|(_, word)| letters(word).eq(letters(text)));
        found.map(|(value, _)| *value).ok_or_else(|| bad_value(self.tag, text, self.allowed))
    }

    pub fn agree(&self, found: Found<T>, required: T) -> Result<(), Misread> {
        agree(found, required, self.tag, self.spell(required))
    }
}

pub(super) fn bad_value(tag: &'static str, found: &str, allowed: &'static str) -> Unreadable {
    Unreadable::BadValue { tag, found: found.chars().take(40).collect(), allowed }
}

/// A tag's value, with the byte at which the tag stands.
pub(super) type Found<T> = Option<(usize, T)>;

pub(super) fn set<T: PartialEq>(
    slot: &mut Found<T>,
    at: usize,
    tag: &'static str,
    value: T,
) -> Result<(), Unreadable> {
    if slot.as_ref().is_some_and(|(_, earlier)| *earlier != value) {
        return Err(Unreadable::Repeated(tag));
    }
    *slot = Some((at, value));
    Ok(())
}

pub(super) fn agree<T: PartialEq>(
    found: Found<T>,
    required: T,
    tag: &'static str,
    expected: impl ToString,
) -> Result<(), Misread> {
    match found {
        Some((at, value)) if value != required => {
            Err((at, Unreadable::Contradicts { tag, expected: expected.to_string() }))
        }
        _ => Ok(()),
    }
}
