//! Which words of a name are the given name, and which the surname.

use serde::{Deserialize, Serialize};

use super::delegation::is_place;
use super::is_suffix;
use super::name::PARTICLES;
use super::words::{has, plain};

/// What follows one of these is a class or an age, and no part of the name.
const TRAILERS: &str = "gr grd grade baitang sec section age aged under";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NameParts {
    /// Either may be empty.
    Known {
        given: String,
        surname: String,
    },
    InDoubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NameOrder {
    GivenFirst,
    SurnameFirst,
}

/// What a name shows of its own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clue {
    /// "Santos, Maria"
    Comma,
    /// "Karl Bugtong, Toril" or "Villa Real, Ana"
    CommaAfterSeveral,
    /// "Santos Maria C." or "Dela Cruz Juan"
    SurnameFirst,
    /// "Maria C. Santos" or "Ma. Luisa Huwaran"
    GivenFirst,
    /// "RAKOTO Soa", or "AJ Bugtong"
    CapitalsFirst,
    /// "Jose Ma. Reyes" or "Huwaran Ma. Luisa"
    Either,
    OneWord,
    None,
}

/// A name without its suffix, its nickname or whatever was typed after it.
pub(super) struct Bare<'a> {
    /// What stands between its commas. There is at least one, and only that one can be empty.
    segments: Vec<Vec<&'a str>>,
    is_suffixed_early: bool,
    /// What was cut off may be the rest of it, as in "Kunwari; Dakila".
    is_cut: bool,
}

impl<'a> Bare<'a> {
    pub fn new(name: &'a str) -> Bare<'a> {
        let is_spaced = |at: usize, dash: &str| {
            name[..at].ends_with(' ') && name[at + dash.len()..].starts_with(' ')
        };
        let ends = name.match_indices(['-', '–', '—', '/', '|', '@', ';']);
        let mut ends =
            ends.filter(|&(at, mark)| at > 0 && ("/|@;".contains(mark) || is_spaced(at, mark)));
        let (name, rest) = name.split_at(ends.next().map_or(name.len(), |(at, _)| at));
        let is_cut = !rest.is_empty() && !is_place(rest) && !rest.contains(char::is_numeric);
        let mut bare = Bare { segments: vec![Vec::new()], is_suffixed_early: false, is_cut };
        for (at, segment) in outside_brackets(name).into_iter().enumerate() {
            let mut words = Vec::new();
            for word in segment {
                let is_first = at == 0 && words.is_empty();
                let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
                let is_figure = word.chars().take(3).any(char::is_numeric);
                match () {
                    () if !is_first && (is_figure || has(TRAILERS, letters)) => break,
                    () if is_first && word.ends_with(['.', ')']) && letters.is_empty() => {}
                    () if !is_first && is_suffix(word) => {
                        bare.is_suffixed_early |= at == 0 && words.len() == 1
                    }
                    () if word.contains(char::is_alphanumeric) => words.push(word),
                    () => {}
                }
            }
            let is_place = words.len() > 1 && is_place(&words.join(" "));
            if at == 0 {
                words.truncate(if is_place { 2 } else { usize::MAX });
                bare.segments[0] = words;
            } else if !words.is_empty() && !is_place {
                bare.segments.push(words);
            }
        }
        bare
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.segments.iter().flatten().copied()
    }

    fn is_in_capitals(&self) -> bool {
        !self.words().any(|word| word.contains(char::is_lowercase))
    }

    fn clue(&self) -> Clue {
        let words = &self.segments[0][..];
        if self.segments.len() > 1 {
            let is_surname = surname_length(words) >= words.len();
            return if is_surname { Clue::Comma } else { Clue::CommaAfterSeveral };
        }
        let is_capitals = |word: &str| {
            !is_initial(word)
                && word.contains(char::is_uppercase)
                && !word.contains(char::is_lowercase)
        };
        match words {
            [_] if self.is_cut => Clue::Either,
            [] | [_] => Clue::OneWord,
            [first, ..] if is_ma(first) || is_initial(first) => Clue::GivenFirst,
            // "Haka.Liwayway", where a comma was meant.
            [first, ..] if first.len() > 4 && first.ends_with('.') => Clue::Either,
            [_, last] if is_initial(last) => Clue::None,
            // It may be "the fifth".
            [.., "V"] => Clue::Either,
            [.., last] if is_initial(last) => Clue::SurnameFirst,
            [first, ..] if is_particle(first) && surname_length(words) < words.len() => {
                Clue::SurnameFirst
            }
            _ if self.is_suffixed_early => Clue::SurnameFirst,
            [_, inner @ .., _] if inner.iter().any(|word| is_initial(word)) => Clue::GivenFirst,
            [_, second, _, ..] if is_ma(second) => Clue::Either,
            [_, rest @ ..] if rest.len() > 1 && surname_length(rest) == rest.len() => {
                Clue::GivenFirst
            }
            [first, ..] if is_capitals(first) && !self.is_in_capitals() => Clue::CapitalsFirst,
            _ => Clue::None,
        }
    }

    /// Mixed case with no other clue has the given name first. Capitals are as likely a register's.
    pub fn parts(&self) -> NameParts {
        match self.clue() {
            Clue::Comma | Clue::SurnameFirst => self.split(NameOrder::SurnameFirst),
            Clue::CommaAfterSeveral | Clue::CapitalsFirst | Clue::Either => NameParts::InDoubt,
            Clue::None if self.is_in_capitals() => NameParts::InDoubt,
            Clue::GivenFirst | Clue::OneWord | Clue::None => self.split(NameOrder::GivenFirst),
        }
    }

    fn split(&self, order: NameOrder) -> NameParts {
        let words = &self.segments[0][..];
        let (given, surname) = match (self.segments.get(1), order) {
            (Some(given), NameOrder::SurnameFirst) => (&given[..], words),
            (None, NameOrder::SurnameFirst) => {
                let (surname, given) = words.split_at(surname_length(words).min(words.len()));
                (given, surname)
            }
            (_, NameOrder::GivenFirst) => {
                let last = words.len().saturating_sub(1).max(1).min(words.len());
                let before = words[..last].iter().skip(1).rev();
                words.split_at(last - before.take_while(|word| is_particle(word)).count())
            }
        };
        NameParts::Known { given: given.join(" "), surname: surname.join(" ") }
    }
}

impl NameParts {
    /// Those of a corrected name, if one part is as it was.
    pub(super) fn followed_into(&self, name: &str) -> Option<NameParts> {
        let bare = Bare::new(name);
        let rest_beside = |part: &str| {
            let part: Vec<_> = part.split(' ').map(plain).collect();
            let (own, rest): (Vec<_>, Vec<_>) =
                bare.words().partition(|word| part.contains(&plain(word)));
            (own.len() >= part.len() && !rest.is_empty()).then(|| (own.join(" "), rest.join(" ")))
        };
        if matches!(bare.clue(), Clue::Comma | Clue::SurnameFirst | Clue::GivenFirst) {
            return None;
        }
        let followed = match self {
            NameParts::InDoubt => None,
            NameParts::Known { given, surname } => {
                rest_beside(given).or_else(|| rest_beside(surname).map(|(own, rest)| (rest, own)))
            }
        };
        let known = followed.map(|(given, surname)| NameParts::Known { given, surname });
        Some(known.unwrap_or(NameParts::InDoubt))
    }
}

/// The parts of those names of a list whose order is told by its heading or by its other names.
pub fn parts_in_list(names: &[&str], stated: Option<NameOrder>) -> Vec<Option<NameParts>> {
    let read = names.iter().map(|name| Bare::new(name));
    let all: Vec<_> = read.map(|bare| (bare.clue(), bare.is_in_capitals(), bare)).collect();
    let count = |clue, capitals: &[bool]| {
        all.iter().filter(|one| one.0 == clue && capitals.contains(&one.1)).count()
    };
    let any_case = |clue| count(clue, &[true, false]);
    let commas = any_case(Clue::Comma);
    let reversed = any_case(Clue::SurnameFirst);
    let natural = any_case(Clue::GivenFirst);
    let capitals_first = any_case(Clue::CapitalsFirst);
    let long_commas = any_case(Clue::CommaAfterSeveral);
    let [capitals, mixed] = [true, false].map(|capitals| count(Clue::None, &[capitals]));
    let [mixed_commas, mixed_reversed] =
        [Clue::Comma, Clue::SurnameFirst].map(|clue| count(clue, &[false]));
    let is_reversed = |witnesses: usize, others: usize| natural == 0 && witnesses >= others.max(1);
    let are_capitals_natural = count(Clue::GivenFirst, &[true]) > 0 && commas + reversed == 0;
    let parts = |(clue, is_capitals, bare): &(Clue, bool, Bare)| {
        let order = match (clue, stated) {
            (Clue::Comma | Clue::SurnameFirst | Clue::GivenFirst, _) => return None,
            (_, Some(order)) => order,
            (Clue::OneWord, _) => return None,
            (Clue::CommaAfterSeveral, _) if commas >= long_commas => NameOrder::SurnameFirst,
            (Clue::CapitalsFirst, _) if capitals_first > 1 && capitals_first * 2 > all.len() => {
                NameOrder::SurnameFirst
            }
            (Clue::None | Clue::Either, _) if *is_capitals => match () {
                // Not everyone has a middle initial, so one that is there speaks for several.
                () if is_reversed(commas + 3 * reversed, capitals) => NameOrder::SurnameFirst,
                () if are_capitals_natural => NameOrder::GivenFirst,
                () => return None,
            },
            (Clue::None | Clue::Either, _) if is_reversed(mixed_reversed, mixed) => {
                NameOrder::SurnameFirst
            }
            // It may follow the rest, or have been added by another hand.
            (Clue::None, _) if is_reversed(mixed_commas + 3 * mixed_reversed, mixed.max(2)) => {
                return Some(NameParts::InDoubt);
            }
            _ => return None,
        };
        Some(bare.split(order))
    };
    all.iter().map(parts).collect()
}

/// Whether it is one word, but for a "dela" or a "San".
pub fn could_be_surname(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    surname_length(&words) >= words.len()
}

/// How many words a surname has that starts these.
fn surname_length(words: &[&str]) -> usize {
    words.iter().take_while(|word| is_particle(word)).count() + 1
}

pub fn is_particle(word: &str) -> bool {
    has(PARTICLES, word.trim_end_matches('.'))
        || has("santa van von", word) && word.starts_with(char::is_lowercase)
}

pub fn is_initial(word: &str) -> bool {
    let mut letters = word.trim_end_matches('.').chars();
    letters.next().is_some_and(|c| c.is_uppercase() || c.is_lowercase()) && letters.next().is_none()
}

pub(super) fn is_ma(word: &str) -> bool {
    word.trim_end_matches('.').eq_ignore_ascii_case("ma")
}

/// The words between each pair of commas, less those in brackets or quotation marks.
fn outside_brackets(name: &str) -> Vec<Vec<&str>> {
    let (mut segments, mut is_inside) = (vec![Vec::new()], false);
    for piece in name.split_inclusive(['(', ')', '[', ']', '"', '“', '”', ',']) {
        let text = piece.trim_end_matches(['(', ')', '[', ']', '"', '“', '”', ',']);
        if let Some(words) = segments.last_mut().filter(|_| !is_inside) {
            words.extend(text.split([' ', '_']).flat_map(|word| word.split_inclusive('.')));
        }
        match &piece[text.len()..] {
            "," if !is_inside => segments.push(Vec::new()),
            "(" | "[" | "“" => is_inside = true,
            ")" | "]" | "”" => is_inside = false,
            "\"" => is_inside = !is_inside,
            _ => {}
        }
    }
    segments
}
