//! Telling when two spellings are one school, barangay or club.

use std::collections::{HashMap, HashSet};

use super::words::{has, plain, words};

/// What people write where there is none, as [`key`] leaves it.
const NOTHING: &str = "na #na none nil null wala walang walapo walapa waley notapplicable noschool \
    noclub noteam nodelegation unattached aucun aucune ? ??";

/// Each word with what it is shortened to in any name.
const SHORT: [(&str, &str); 10] = [
    ("santo", "sto"),
    ("santa", "sta"),
    ("saint", "st"),
    ("&", "and"),
    ("university", "univ"),
    ("academy", "acad"),
    ("general", "gen"),
    ("president", "pres"),
    ("doctor", "dr"),
    ("mount", "mt"),
];

/// The same for the kind of a school, which ends its name: "National High School" is "NHS".
const KINDS: [(&str, &str); 11] = [
    ("elementary elem elemschool elementaryschool", "es"),
    ("high highschool", "hs"),
    ("primary", "ps"),
    ("integrated", "is"),
    ("national natl nat", "n"),
    ("central cent", "c"),
    ("senior", "s"),
    ("junior", "j"),
    ("memorial mem", "m"),
    ("school sch", "s"),
    ("es hs ces nhs shs jhs", ""),
];

const SCHOOLS: &str = "school schools highschool academy college colleges institute university \
    elementary elem es ces hs nhs shs jhs montessori paaralan paaralang ecole lycee epp ceg";

/// The same for "Sto. Niño E.S." and "Santo Nino Elementary School", and `None` for "N/A" or a
/// dash. It is stored, so a change to it needs an upgrade step.
pub fn key(name: &str) -> Option<String> {
    let plain = plain(name);
    let pieces = plain.split([' ', '.', ',', '-', '–', '—', '_', '/', '(', ')']);
    let mut words: Vec<_> = pieces.filter(|word| !word.is_empty()).collect();
    if words.len() > 1 && has("barangay baranggay brgy bgy", words[0]) {
        words.remove(0);
    }
    let kind = |word: &str| KINDS.iter().find(|(long, _)| has(long, word)).map(|kind| kind.1);
    let kinds_from = words.len()
        - words.iter().rev().take_while(|word| kind(word).is_some() || word.len() == 1).count();
    let mut key = String::new();
    for (at, &word) in words.iter().enumerate() {
        let as_kind = if at >= kinds_from { kind(word) } else { None };
        let short = match as_kind.filter(|short| !short.is_empty()) {
            // "Elementary" stands for "Elementary School" already.
            Some(_) if has("school sch", word) && key.ends_with('s') && at > kinds_from => "",
            Some(short) => short,
            None => SHORT.iter().find(|(long, _)| *long == word).map_or(word, |pair| pair.1),
        };
        // "Purok 1-1" is not "Purok 11".
        if key.ends_with(char::is_numeric) && short.starts_with(char::is_numeric) {
            key.push(' ');
        }
        key += short;
    }
    // "-1" is not "1".
    if plain.starts_with('-') && !key.is_empty() {
        key.insert(0, '-');
    }
    Some(key).filter(|key| !key.is_empty() && !has(NOTHING, key))
}

/// Whether the text names a school or a barangay, and so not a person.
pub fn is_place(text: &str) -> bool {
    let words = words(text);
    let letters = words.iter().rev().take_while(|word| word.len() == 1).count();
    words.len() > 1
        && (words.iter().any(|word| has(SCHOOLS, word))
            || has("barangay brgy bgy", &words[0])
            || words[words.len() - 1] == "central"
            || has(SCHOOLS, &words[words.len() - letters..].concat()))
}

/// The spelling that an event shows for each of its delegations, by [`key`].
#[derive(Clone, Debug, Default)]
pub struct Spellings {
    by_key: HashMap<String, String>,
    /// Most names come as they are shown, and then need no key.
    shown: HashSet<String>,
}

impl FromIterator<(String, String)> for Spellings {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(all: I) -> Spellings {
        let by_key: HashMap<_, _> = all.into_iter().collect();
        Spellings { shown: by_key.values().cloned().collect(), by_key }
    }
}

impl Spellings {
    /// As it would be shown: `None` if the text means that there is none.
    pub fn shown(&self, typed: &str) -> Option<String> {
        if self.shown.contains(typed) {
            return Some(typed.to_owned());
        }
        Some(self.by_key.get(&key(typed)?).map_or(typed, String::as_str).to_owned())
    }

    /// The same, and a delegation that is new keeps this spelling.
    pub fn add(&mut self, typed: &str) -> Option<String> {
        if self.shown.contains(typed) {
            return Some(typed.to_owned());
        }
        let shown = self.by_key.entry(key(typed)?).or_insert_with(|| typed.to_owned());
        self.shown.insert(shown.clone());
        Some(shown.clone())
    }
}
