//! People's names: comparing them, searching them and shortening them.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
const PARTICLES: [&str; 12] =
    ["de", "del", "dela", "delas", "delos", "la", "las", "los", "san", "sta", "sto", "van"];
/// In a shorter name, one letter makes another name and not a slip. A longer one is no name.
const SLIP_LENGTHS: std::ops::Range<usize> = 9..60;

/// In lower case, without accents or punctuation.
pub fn words(text: &str) -> Vec<String> {
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c) && !matches!(c, '\'' | '’' | '‘'));
    let plain: String = letters.flat_map(char::to_lowercase).collect();
    plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The words of a search. There are only so many, since each is tried on every name.
pub fn sought(search: &str) -> Vec<String> {
    words(search).into_iter().take(8).collect()
}

/// Whether each word that is sought starts some word of the text. "delacruz" finds "dela Cruz".
pub fn is_found(sought: &[String], text: &str) -> bool {
    let words = words(text);
    sought.iter().all(|sought| {
        (0..words.len()).any(|at| words[at..words.len().min(at + 3)].concat().starts_with(sought))
    })
}

/// "Maria Santos (2)" is the second of that name and delegation in a division.
pub fn numbered(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} ({number})") } else { name.to_owned() }
}

pub fn unnumbered(name: &str) -> &str {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    split.filter(|(_, number)| number.parse::<u16>().is_ok()).map_or(name, |(name, _)| name)
}

/// The same for "Peñaflor, José" and "JOSE PENAFLOR".
pub fn key(name: &str) -> String {
    let (given, surname) = halves(name);
    let suffixes = name.split([' ', ',']).filter(|word| is_among(&SUFFIXES, word));
    let key =
        words(&given.into_iter().chain(surname).chain(suffixes).collect::<Vec<_>>().join(" "));
    if key.is_empty() { name.to_owned() } else { key.join(" ") }
}

/// "Maria S.", for "Maria Clara Santos" or "Santos, Maria".
pub fn short(name: &str) -> String {
    // What is added after a name, as in "Dina Uy (Grade 5)", is no part of it.
    let bare = name.split(['(', '[']).next().unwrap_or(name).split(" - ").next().unwrap_or(name);
    let bare = bare
        .rsplit_once(',')
        .filter(|(_, last)| last.contains(char::is_numeric))
        .map_or(bare, |(rest, _)| rest);
    let (mut given, mut surname) = halves(if bare.trim().is_empty() { name } else { bare });
    // A class list in capitals has "DELA CRUZ JUAN P.", with the middle initial last.
    let ends_in_initial =
        matches!(surname[..], [last] if last.trim_end_matches('.').chars().count() == 1);
    if ends_in_initial
        && given.len() > 1
        && !bare.contains(char::is_lowercase)
        && !bare.contains(',')
    {
        let particles = given.iter().take_while(|word| is_among(&PARTICLES, word)).count();
        surname = given.drain(..(particles + 1).min(given.len() - 1)).collect();
    }
    // "Ma." is half of a first name.
    let count = if given.first().is_some_and(|word| word.ends_with('.')) { 2 } else { 1 };
    let first = given[..count.min(given.len())].join(" ");
    match surname.first().and_then(|word| initial(word)) {
        _ if first.is_empty() => name.to_owned(),
        Some(initial) => format!("{first} {initial}"),
        None => first,
    }
}

/// The words that a short name keeps back.
pub fn withheld(name: &str) -> impl Iterator<Item = String> {
    let shown = words(&short(name));
    words(unnumbered(name)).into_iter().filter(move |word| {
        !shown.contains(word) && word.chars().count() > 1 && word.contains(char::is_alphabetic)
    })
}

/// The text with each of these words cut to its initial. A short word must have a capital, since
/// "Go" and "Sy" are surnames but "go" is not.
pub fn veil(text: &str, hidden: &HashSet<String>) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '\'' | '’');
    let mut veiled = String::new();
    for piece in text.split_inclusive(|c| !is_letter(c)) {
        let whole = piece.trim_end_matches(|c| !is_letter(c));
        let word =
            ["'s", "’s", "'", "’"].iter().find_map(|end| whole.strip_suffix(end)).unwrap_or(whole);
        let could_be = word.starts_with(char::is_uppercase) || word.chars().count() > 3;
        match initial(word).filter(|_| could_be && hidden.contains(&words(word).concat())) {
            Some(initial) => veiled += &(initial + piece[word.len()..].trim_start_matches('.')),
            None => veiled += piece,
        }
    }
    veiled
}

/// Pairs of [`key`]s, by index, that could be one person's: they differ in the order of their
/// words, in middle names, or by one letter. It stops at `most`, counting only those that `fits`.
pub fn alike(
    keys: &[&str],
    most: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> BTreeSet<[usize; 2]> {
    // Each is compared with only so many others, or a list of namesakes would take for ever.
    const NEIGHBOURS: usize = 20;
    let (mut seen, mut pairs) = (HashMap::<String, Vec<usize>>::new(), BTreeSet::new());
    for (index, key) in keys.iter().enumerate() {
        for form in forms(key) {
            let others = seen.entry(form).or_default();
            let near = others.iter().rev().take(NEIGHBOURS).filter(|&&other| fits(other, index));
            pairs.extend(near.map(|&other| [other, index]));
            others.push(index);
        }
        if pairs.len() >= most {
            break;
        }
    }
    pairs
}

pub fn are_alike(one: &str, other: &str) -> bool {
    !forms(one).is_disjoint(&forms(other))
}

/// Alike keys have one of these in common.
fn forms(key: &str) -> BTreeSet<String> {
    let mut words: Vec<_> = key.split(' ').collect();
    let (ends, joined) = ([words[0], words[words.len() - 1]].concat(), words.concat());
    words.sort_unstable();
    let mut forms = BTreeSet::from([words.concat(), joined.clone()]);
    // "Player 1" and "Player 2" are no slip.
    if !key.contains(char::is_numeric) {
        forms.insert(ends);
        if SLIP_LENGTHS.contains(&joined.len()) {
            let less_one =
                |(at, c): (usize, char)| [&joined[..at], &joined[at + c.len_utf8()..]].concat();
            forms.extend(joined.char_indices().map(less_one));
        }
    }
    forms
}

/// The given names and the surname, without "Jr." and the like.
fn halves(name: &str) -> (Vec<&str>, Vec<&str>) {
    fn parts(text: &str) -> Vec<&str> {
        text.split([' ', ','])
            .filter(|word| !word.is_empty() && !is_among(&SUFFIXES, word))
            .collect()
    }
    let name = unnumbered(name);
    if let Some((surname, given)) =
        name.split_once(',').filter(|(_, given)| !parts(given).is_empty())
    {
        return (parts(given), parts(surname));
    }
    let mut given = parts(name);
    let mut start = given.len().saturating_sub(1).max(1).min(given.len());
    while start > 1 && is_among(&PARTICLES, given[start - 1]) {
        start -= 1;
    }
    let surname = given.split_off(start);
    (given, surname)
}

fn is_among(list: &[&str], word: &str) -> bool {
    list.iter().any(|known| word.trim_end_matches('.').eq_ignore_ascii_case(known))
}

fn initial(word: &str) -> Option<String> {
    Some(format!("{}.", word.chars().find(|c| c.is_alphanumeric())?.to_uppercase()))
}
