//! What the public calls a child.

use serde::{Deserialize, Serialize};

use super::name_parts::{Bare, is_initial, is_ma, is_particle};
use super::words::words;
use super::{NameParts, is_respelling, unnumbered};

/// What is known of a name beside its spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    /// As a list gave them. With none, the name is read by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parts: Option<NameParts>,
    /// As someone typed it. With none, one is proposed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicName {
    pub text: String,
    /// The order of the name is not known, so only initials are shown.
    pub is_in_doubt: bool,
}

impl Naming {
    /// The one that was chosen, or else one given name and an initial.
    pub fn public(&self, name: &str) -> PublicName {
        match &self.public_name {
            Some(chosen) => PublicName { text: chosen.clone(), is_in_doubt: false },
            None => self.proposed(name),
        }
    }

    pub fn proposed(&self, name: &str) -> PublicName {
        let bare = Bare::new(name);
        let text = match self.parts.clone().unwrap_or_else(|| bare.parts()) {
            NameParts::Known { given, surname } if !given.is_empty() => {
                let given: Vec<_> = Bare::new(&given).words().collect();
                let first = first_name(&given);
                match initial(&surname).or_else(|| figure(name)) {
                    _ if first.is_empty() => None,
                    Some(last) => Some(format!("{first} {last}")),
                    None => Some(first),
                }
            }
            NameParts::Known { .. } | NameParts::InDoubt => None,
        };
        if let Some(text) = text {
            return PublicName { text, is_in_doubt: false };
        }
        let words = bare.words().filter(|word| !is_particle(word));
        let initials: Vec<_> = words.filter_map(initial).take(2).collect();
        let text = if initials.is_empty() { "?".to_owned() } else { initials.join(" ") };
        PublicName { text, is_in_doubt: true }
    }

    /// With its blanks filled from the other.
    pub(super) fn or(&self, other: &Naming) -> Naming {
        Naming {
            parts: self.parts.clone().or_else(|| other.parts.clone()),
            public_name: self.public_name.clone().or_else(|| other.public_name.clone()),
        }
    }

    /// What still holds once the name is changed.
    pub fn after_change(&self, old: &str, new: &str) -> Naming {
        if unnumbered(old) == unnumbered(new) {
            return self.clone();
        }
        let is_respelt = is_respelling(old, new);
        if !is_respelt && !words(new).iter().any(|word| words(old).contains(word)) {
            return Naming::default();
        }
        Naming {
            parts: self.parts.as_ref().and_then(|parts| parts.followed_into(new)),
            public_name: self.public_name.clone().filter(|_| is_respelt),
        }
    }

    /// Whether the name that was chosen keeps nothing back.
    pub fn shows_all_of(&self, name: &str) -> bool {
        let shown = words(self.public_name.as_deref().unwrap_or_default());
        let mut all = words(name);
        all.retain(|word| !is_initial(word));
        all.len() > 1 && all.iter().all(|word| shown.contains(word))
    }
}

/// "Ma." and "Maria" are half of a first name.
fn first_name(given: &[&str]) -> String {
    let is_maria = |word: &str| is_ma(word) || words(word) == ["maria"];
    let shown = |word: &str| if is_ma(word) { "Ma.".to_owned() } else { capitalised(word) };
    match given {
        [first, second, ..] if is_maria(first) && !is_initial(second) && !is_particle(second) => {
            format!("{} {}", shown(first), capitalised(second))
        }
        [first, ..] => shown(first),
        [] => String::new(),
    }
}

/// "MARY-ANN" is "Mary-Ann". A word in mixed case is left as it is, and so are "JM" and "P1".
fn capitalised(word: &str) -> String {
    let word = if is_initial(word) { word } else { word.trim_end_matches('.') };
    let is_mixed = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
    let is_letters = word.len() == 2
        && !word.contains(['A', 'E', 'I', 'O', 'U'])
        && !word.contains(char::is_lowercase);
    if is_mixed || is_letters || word.contains(char::is_numeric) {
        return word.to_owned();
    }
    let (mut shown, mut starts) = (String::new(), true);
    for c in word.chars() {
        match starts {
            true => shown.extend(c.to_uppercase()),
            false => shown.extend(c.to_lowercase()),
        }
        starts = !c.is_alphabetic();
    }
    shown
}

fn initial(word: &str) -> Option<String> {
    Some(format!("{}.", word.chars().find(|c| c.is_alphanumeric())?.to_uppercase()))
}

/// The 12 of "Player 12", which is all that tells it from the next.
fn figure(name: &str) -> Option<String> {
    let (_, last) = unnumbered(name).split_once(' ')?;
    (last.len() <= 5 && last.parse::<u32>().is_ok()).then(|| last.to_owned())
}
