//! Whether two people are one.

use chrono::NaiveDate;

use super::name::Likeness;
use super::words::plain;
use super::{Gender, Name, PrivateDetails, delegation};

/// What is known of someone that bears on who they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: Name,
    /// Its [`delegation::key`].
    pub(super) delegation: Option<String>,
    pub(super) born_on: Option<NaiveDate>,
    gender: Option<Gender>,
    first_word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sameness {
    Same,
    /// Someone who knows them should be asked.
    Perhaps,
    Different(Difference),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    /// One letter, so it may be a slip.
    Spelling,
    /// Two entrants, but perhaps one player who has changed school.
    Delegations,
    Names,
    /// These two are proof, so nobody may merge them.
    BirthDates,
    HavePlayed,
}

impl Identity {
    pub fn new(name: &str, delegation: Option<&str>, private_details: &PrivateDetails) -> Identity {
        Identity {
            name: Name::new(name),
            delegation: delegation.and_then(delegation::key),
            born_on: private_details.born_on,
            gender: private_details.gender,
            first_word: name.split([' ', ',']).next().map(plain).unwrap_or_default(),
        }
    }

    pub fn born(self, born_on: Option<NaiveDate>) -> Identity {
        Identity { born_on, ..self }
    }

    /// Where the number that tells namesakes apart in one division means nothing.
    pub fn unnumbered(mut self) -> Identity {
        self.name.number = 1;
        self
    }
}

impl Sameness {
    /// The same, or perhaps.
    pub fn could_be(self) -> bool {
        self <= Sameness::Perhaps
    }

    /// Whether they may be one person who was registered twice, by a slip.
    pub fn is_worth_a_look(self) -> bool {
        self <= Sameness::Different(Difference::Spelling)
    }
}

/// `have_played` is whether they have met in a game.
pub fn compare(one: &Identity, other: &Identity, have_played: bool) -> Sameness {
    let same_birth = one.born_on.zip(other.born_on).map(|(one, other)| one == other);
    if have_played {
        return Sameness::Different(Difference::HavePlayed);
    }
    if same_birth == Some(false) {
        return Sameness::Different(Difference::BirthDates);
    }
    let is_backed = same_birth.is_some() || one.delegation == other.delegation;
    let is_elsewhere = !is_backed && one.delegation.is_some() && other.delegation.is_some();
    let are_numbered = one.name.number != other.name.number && same_birth.is_none();
    let genders_differ = one.gender.zip(other.gender).is_some_and(|(one, other)| one != other);
    // Jose Maria and Maria Jose. Beside the very same name, another gender is more likely a slip.
    let are_siblings = genders_differ && one.first_word != other.first_word;
    match one.name.likeness(&other.name) {
        Likeness::Equal if is_backed && !are_numbered && !are_siblings => Sameness::Same,
        Likeness::Unlike => Sameness::Different(Difference::Names),
        _ if are_numbered || genders_differ => Sameness::Different(Difference::Names),
        Likeness::OneLetterApart if is_elsewhere => Sameness::Different(Difference::Names),
        Likeness::OneLetterApart => Sameness::Different(Difference::Spelling),
        _ if is_elsewhere => Sameness::Different(Difference::Delegations),
        Likeness::Equal | Likeness::Shortened => Sameness::Perhaps,
    }
}
