//! What people write at the top of a column, in English, Filipino, Cebuano or French.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Row;

/// What a column holds. The parts of a name are in the order in which they are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Unused,
    Name,
    FirstName,
    MiddleName,
    Surname,
    Suffix,
    Delegation,
    Team,
    /// One member of a team, or several with commas or line breaks between them.
    Members,
    Seed,
    Division,
    /// After a column of members, these two are that member's.
    BirthDate,
    Gender,
    Contact,
}

/// The first kind that has one of a heading's words is its meaning, so "Name of coach" is unused
/// and "School name" a delegation.
const WORDS: [(Column, &str); 14] = [
    (Column::Contact, "contact phone cp mobile cellphone telephone telepono email mail"),
    (
        Column::Unused,
        "coach trainer tagapagsanay adviser teacher guro parent parents guardian magulang mother father \
         emergency nickname palayaw username user id lrn signature lagda age edad date petsa timestamp \
         remarks notes rating shirt captain role position principal",
    ),
    (
        Column::BirthDate,
        "birth birthday birthdate bday dob born kaarawan kapanganakan natawhan naissance",
    ),
    (Column::Gender, "sex gender kasarian sexe"),
    (Column::Seed, "seed seeds seeding"),
    (
        Column::Delegation,
        "delegation delegasyon barangay brgy baranggay school paaralan eskwelahan eskuwelahan tunghaan \
         club tribe tribo tribu affiliation organisation organization representing",
    ),
    (Column::Members, "member members roster miyembro kasapi"),
    (Column::Team, "team teams teamname koponan equipe"),
    (Column::Division, "division dibisyon category kategorya"),
    (Column::MiddleName, "middle middlename mi initial gitnang"),
    (Column::Suffix, "suffix extension ext"),
    (Column::Surname, "surname last lastname lname family apelyido apilyido apelido apellido"),
    (Column::FirstName, "first firstname fname given forename unang prenom"),
    (
        Column::Name,
        "name names fullname player players entrant entrants participant participants contestant competitor \
         athlete student learner pupil pangalan ngalan manlalaro kalahok magdudula nom",
    ),
];

/// Words that a heading may also have.
const FILLERS: &str = "of the s your what is full complete buong tibuok ng sa na at and or no number address e m i de b day";

/// Weaker than any delegation's word, since a form often has both.
const PLACES: &str = "city town municipality province district region bayan lungsod";

/// Titles and notes can come before the headings, but not without end.
const SEARCHED_ROWS: usize = 30;

#[derive(Clone, Copy, Debug)]
pub struct Found {
    /// An index into the rows.
    pub row: usize,
    /// Whether it heads a column of names, and how many of its cells are headings.
    pub strength: (bool, usize),
}

/// The row of headings. Only a cell made wholly of known words counts, so that "Toril High
/// School" and "Player 1" are not taken for one.
pub fn find(rows: &[Row]) -> Option<Found> {
    let found = rows.iter().take(SEARCHED_ROWS).enumerate().map(|(row, Row { cells, .. })| {
        let mut known: Vec<_> =
            cells.iter().filter(|cell| is_heading(cell)).map(|cell| meaning(cell)).collect();
        let players = cells.iter().filter(|cell| is_numbered_player(cell)).count();
        if players > 1 {
            known.extend(vec![Some(Column::Members); players]);
        }
        let has_names = known.iter().any(|column| column.is_some_and(Column::names_someone));
        Found { row, strength: (has_names, known.len()) }
    });
    found.filter(|found| found.strength >= (false, 2)).rev().max_by_key(|found| found.strength)
}

pub fn is_heading(cell: &str) -> bool {
    let is_known = |word: &String| {
        WORDS.iter().map(|(_, words)| *words).chain([FILLERS, PLACES]).any(|words| has(words, word))
    };
    let words = words(cell);
    !words.is_empty() && words.iter().all(is_known)
}

/// "Player 2" or "Board 1 name", but not "Player 2 grade".
pub fn is_numbered_player(heading: &str) -> bool {
    const PLAYERS: &str = "player member board manlalaro miyembro";
    let (numbers, words): (Vec<_>, Vec<_>) =
        words(heading).into_iter().partition(|word| word.parse::<u8>().is_ok());
    numbers.len() == 1
        && words.iter().any(|word| has(PLAYERS, word))
        && words
            .iter()
            .all(|word| [PLAYERS, FILLERS, "name team"].iter().any(|list| has(list, word)))
}

pub fn meaning(heading: &str) -> Option<Column> {
    let words = words(heading);
    let says = |column| {
        WORDS.iter().any(|(kind, list)| *kind == column && words.iter().any(|word| has(list, word)))
    };
    // "Date of birth" has an unused word too, but "Place of birth" and "Coach's birthday" are other things.
    let is_other =
        |word: &String| has("place lugar certificate year month day coach parent guardian", word);
    if words == ["b", "day"] {
        return Some(Column::BirthDate);
    }
    if says(Column::BirthDate) {
        return Some(if words.iter().any(is_other) { Column::Unused } else { Column::BirthDate });
    }
    match WORDS.iter().map(|(column, _)| *column).find(|&column| says(column))? {
        // "Surname, first name, M.I." over one column.
        Column::MiddleName | Column::Suffix | Column::Surname
            if says(Column::Surname) && says(Column::FirstName) =>
        {
            Some(Column::Name)
        }
        column => Some(column),
    }
}

/// Whether two headings differ in no more than a number.
pub fn are_alike(one: &str, other: &str) -> bool {
    let unnumbered =
        |heading| words(heading).into_iter().filter(|word| word.parse::<u8>().is_err());
    unnumbered(one).eq(unnumbered(other))
}

pub fn is_place(heading: &str) -> bool {
    words(heading).iter().any(|word| has(PLACES, word))
}

pub fn says(heading: &str, list: &str) -> bool {
    words(heading).iter().any(|word| has(list, word))
}

impl Column {
    pub fn is_part_of_name(self) -> bool {
        (Column::Name..=Column::Suffix).contains(&self)
    }

    fn names_someone(self) -> bool {
        self.is_part_of_name() || matches!(self, Column::Team | Column::Members)
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// In lower case without accents, and without a hint in brackets. "firstName" is two.
pub fn words(heading: &str) -> Vec<String> {
    let bare = heading.split(['(', '[']).find(|part| !part.trim().is_empty()).unwrap_or_default();
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in bare.chars().take(200).nfkd().filter(|&c| !is_combining_mark(c)) {
        if before.is_lowercase() && (c.is_uppercase() || c.is_numeric()) {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        before = c;
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
