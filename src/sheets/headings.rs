//! What people write at the top of a column, in English, Filipino, Cebuano or French.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Row;
use crate::people::words::has;
use crate::people::{NameOrder, PrivateText};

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
    BirthMonth,
    BirthDay,
    BirthYear,
    #[serde(untagged)]
    Text(PrivateText),
}

/// The first kind that has one of a heading's words is its meaning, so "Name of coach" is unused
/// and "School name" a delegation.
fn kinds() -> impl Iterator<Item = (Column, &'static str)> {
    PrivateText::ALL.iter().map(|&which| (Column::Text(which), which.headings())).chain(WORDS)
}

const WORDS: [(Column, &str); 13] = [
    (
        Column::Unused,
        "coach trainer tagapagsanay adviser teacher guro parent parents guardian magulang mother father \
         emergency nickname palayaw username user id lrn signature lagda age edad date petsa timestamp \
         remarks remark notes comments rating shirt captain role position principal address head code \
         type status religion tongue relationship chaperone manager section size fee year",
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
         club tribe tribo tribu affiliation organisation organization representing institution college \
         university campus ecole etablissement",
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
         athlete athletes student students learner learners pupil pupils child kid bata mag aaral \
         estudyante pangalan ngalan manlalaro kalahok magdudula nom",
    ),
];

/// Words that a heading may also have.
const FILLERS: &str = "of the s your what is full complete buong tibuok mga ng sa na at and or no number e m i de b day";

/// These may head the divisions too, if their cells name some.
const GROUPINGS: &str = "grade baitang level group bracket class event";

/// Whose details these are, when they stand over a group of headings.
const OTHER_PEOPLE: &str = "coach adviser teacher parent parents guardian mother father emergency";

const DATE_PARTS: [(Column, &str); 3] = [
    (Column::BirthMonth, "month mm mo buwan bulan mois"),
    (Column::BirthDay, "day dd araw adlaw jour"),
    (Column::BirthYear, "year yyyy yy yr taon tuig annee"),
];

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

/// The first row of headings. Only a cell made wholly of known words counts, so that "Toril High
/// School" and "Player 1" are not taken for one.
pub fn find(rows: &[Row]) -> Option<Found> {
    let searched = rows.iter().take(SEARCHED_ROWS).enumerate();
    let all: Vec<_> =
        searched.map(|(row, cells)| Found { row, strength: strength(cells) }).collect();
    let strong = all.iter().filter(|found| found.strength >= (false, 2));
    let strongest = strong.rev().max_by_key(|found| found.strength)?;
    // A second form below may have more columns than the first.
    let is_earlier_form =
        |found: &&Found| found.row + 1 < strongest.row && heads_a_form(&rows[found.row]);
    all.iter().find(is_earlier_form).or(Some(strongest)).copied()
}

/// Whether it is beyond doubt a row of headings, wherever it stands.
pub fn heads_a_form(row: &Row) -> bool {
    let (has_names, known) = strength(row);
    has_names
        && known > 1
        && known * 2 > row.filled().count()
        && !row.filled().any(|cell| cell.ends_with(':'))
}

fn strength(row: &Row) -> (bool, usize) {
    let mut known: Vec<_> = row.filled().filter(|cell| is_heading(cell)).map(meaning).collect();
    let players = row.filled().filter(|cell| is_numbered_player(cell)).count();
    if players > 1 {
        known.extend(vec![Some(Column::Members); players]);
    }
    (known.iter().any(|column| column.is_some_and(Column::names_someone)), known.len())
}

/// The two rows as one, if the lower holds the headings that those of the upper span.
pub fn stacked(upper: &Row, lower: &Row) -> Option<Row> {
    let is_note = |cell: &str| cell.starts_with('(') && cell.ends_with(')');
    let is_own = |&(at, cell): &(usize, &String)| !cell.is_empty() && cell != upper.cell(at);
    let own = || lower.cells.iter().enumerate().filter(is_own);
    let known = own().filter(|(_, cell)| is_heading(cell) || is_note(cell)).count();
    let is_numbered = lower.filled().next().is_some_and(|cell| cell.starts_with(char::is_numeric));
    let has_gaps =
        |row: &Row, other: &Row| (0..other.cells.len()).any(|at| row.cell(at).is_empty());
    let is_lower = known > 1 && known * 2 >= own().count() || own().all(|(_, cell)| is_note(cell));
    // "School", and its name beside it, is a title.
    let is_upper =
        upper.filled().filter(|cell| is_heading(cell) || is_numbered_player(cell)).count() * 2
            > upper.filled().count();
    let spans = has_gaps(upper, lower) || has_gaps(lower, upper) || known == own().count();
    let is_one_heading = upper.filled().count() < 2 && !has_gaps(upper, lower);
    if !is_lower || !is_upper || !spans || is_numbered || is_one_heading {
        return None;
    }
    let mut group = "";
    let cells = (0..upper.cells.len().max(lower.cells.len())).map(|at| {
        let (above, own) = (upper.cell(at), lower.cell(at));
        group = if above.is_empty() && !own.is_empty() { group } else { above };
        let is_theirs = says(group, OTHER_PEOPLE) && meaning(own) != Some(Column::Delegation);
        if own.is_empty() || own == above {
            above.to_owned()
        } else if is_note(own) || is_theirs || is_numbered_player(group) {
            format!("{group} {own}")
        } else {
            own.to_owned()
        }
    });
    let written = upper.written.max(lower.written);
    Some(Row { number: lower.number, cells: cells.collect(), written })
}

pub fn is_heading(cell: &str) -> bool {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let lists = kinds().chain(DATE_PARTS).map(|(_, words)| words);
        lists.chain([FILLERS, PLACES, GROUPINGS]).flat_map(str::split_whitespace).collect()
    });
    let words = words(cell);
    // "Name of girl player". By itself, Boy is a name.
    let is_gender = |word: &String| words.len() > 2 && has("boy girl male female", word);
    !words.is_empty() && words.iter().all(|word| KNOWN.contains(word.as_str()) || is_gender(word))
}

/// "Birth month", or a bare "Month". It is one only beside the other two.
pub fn date_part(heading: &str) -> Option<Column> {
    let mut words = words(heading);
    words.retain(|word| {
        !has("of ng de birth born date birthday birthdate dob kapanganakan naissance", word)
    });
    let [word] = &words[..] else { return None };
    DATE_PARTS.iter().find(|(_, list)| has(list, word)).map(|(column, _)| *column)
}

/// Whether a column of divisions says so, and is not merely one of grades or levels.
pub fn is_plainly_divisions(heading: &str) -> bool {
    !says(heading, GROUPINGS) || says(heading, "age division category")
}

/// The order that "Name (surname, first name)" states.
pub fn name_order(heading: &str) -> Option<NameOrder> {
    let words = words(&heading.replace(['(', '['], " "));
    let at = |wanted| {
        let (_, list) = WORDS.iter().find(|(column, _)| *column == wanted)?;
        words.iter().position(|word| has(list, word))
    };
    let is_reversed = at(Column::Surname)? < at(Column::FirstName)?;
    Some(if is_reversed { NameOrder::SurnameFirst } else { NameOrder::GivenFirst })
}

/// "Player 2" or "Board 1 name", but not "Player 2 grade".
pub fn is_numbered_player(heading: &str) -> bool {
    const PLAYERS: &str = "player member board manlalaro miyembro";
    let (numbers, words): (Vec<_>, Vec<_>) =
        words(heading).into_iter().partition(|word| word.parse::<u8>().is_ok());
    let is_known =
        |word: &String| [PLAYERS, FILLERS, "name team"].iter().any(|list| has(list, word));
    numbers.len() == 1 && words.iter().any(|word| has(PLAYERS, word)) && words.iter().all(is_known)
}

pub fn meaning(heading: &str) -> Option<Column> {
    let words = words(heading);
    let has_any = |list| words.iter().any(|word| has(list, word));
    let says = |column| kinds().any(|(kind, list)| kind == column && has_any(list));
    if words == ["b", "day"] {
        return Some(Column::BirthDate);
    }
    if says(Column::BirthDate) {
        // "Date of birth" has an unused word too, but "Place of birth" and "Coach's birthday" are other things.
        let is_other = has_any("place lugar certificate year month day coach parent guardian");
        return Some(if is_other { Column::Unused } else { Column::BirthDate });
    }
    let is_grouping = has_any(GROUPINGS);
    let is_age_group = has_any("age year") && (is_grouping || says(Column::Division));
    let is_head_count = matches!(&words[..], [first, second, _, ..]
        if has("no number total how bilang", first) && has("of many ng", second));
    let first = kinds().map(|(column, _)| column).find(|&column| says(column));
    match first.or(is_grouping.then_some(Column::Division))? {
        _ if is_age_group => Some(Column::Division),
        _ if is_head_count => Some(Column::Unused),
        // "Student no." and "Player number".
        Column::Name if words.last().is_some_and(|word| has("no number count", word)) => {
            Some(Column::Unused)
        }
        Column::Name | Column::Division
            if is_grouping && words[0] != "name" && !says(Column::Division) =>
        {
            Some(Column::Division)
        }
        // "Surname, first name, M.I." over one column.
        Column::MiddleName | Column::Suffix | Column::Surname
            if says(Column::Surname) && says(Column::FirstName) =>
        {
            Some(Column::Name)
        }
        column => Some(column),
    }
}

/// Whether two headings differ in no more than a number or a gender.
pub fn are_alike(one: &str, other: &str) -> bool {
    let unnumbered = |heading| {
        words(heading).into_iter().filter(|word| {
            word.parse::<u8>().is_err() && !has("boy boys girl girls male female", word)
        })
    };
    unnumbered(one).eq(unnumbered(other))
}

pub fn is_place(heading: &str) -> bool {
    says(heading, PLACES)
}

pub fn says(heading: &str, list: &str) -> bool {
    words(heading).iter().any(|word| has(list, word))
}

impl Column {
    pub fn is_part_of_name(self) -> bool {
        (Column::Name..=Column::Suffix).contains(&self)
    }

    pub(super) fn names_someone(self) -> bool {
        self.is_part_of_name() || matches!(self, Column::Team | Column::Members)
    }
}

/// In lower case without accents, and without a hint in brackets. "firstName" is two.
pub fn words(heading: &str) -> Vec<String> {
    let bare = heading.split(['(', '[']).find(|part| !part.trim().is_empty()).unwrap_or_default();
    let (mut spaced, mut before) = (String::with_capacity(bare.len()), ' ');
    let bare = &bare[..bare.floor_char_boundary(200)];
    let bare = match bare.is_ascii() {
        true => Cow::Borrowed(bare),
        false => bare.nfkd().filter(|&c| !is_combining_mark(c)).collect(),
    };
    for c in bare.chars() {
        if before.is_lowercase() && (c.is_uppercase() || c.is_numeric()) {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        before = c;
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
