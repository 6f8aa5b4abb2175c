//! What is known of a person, and never public.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Gender;

/// Never public, and never in the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateDetails {
    pub born_on: Option<NaiveDate>,
    pub gender: Option<Gender>,
    pub contact: Option<String>,
}

/// The private details that are only text. Forms, files and exports take each of these alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrivateText {
    Contact,
}

impl PrivateText {
    pub const ALL: &[PrivateText] = &[PrivateText::Contact];

    /// Its name in a form.
    pub fn field(self) -> &'static str {
        match self {
            PrivateText::Contact => "contact",
        }
    }

    /// Words of which a spreadsheet's heading for it has one.
    pub fn headings(self) -> &'static str {
        match self {
            PrivateText::Contact => {
                "contact phone cp mobile cellphone telephone telepono email mail"
            }
        }
    }
}

impl PrivateDetails {
    pub fn text(&self, which: PrivateText) -> Option<&str> {
        match which {
            PrivateText::Contact => self.contact.as_deref(),
        }
    }

    pub fn new(
        born_on: Option<NaiveDate>,
        gender: Option<Gender>,
        mut text: impl FnMut(PrivateText) -> Option<String>,
    ) -> PrivateDetails {
        PrivateDetails { born_on, gender, contact: text(PrivateText::Contact) }
    }

    /// With its blanks filled from the other.
    pub fn or(&self, other: &PrivateDetails) -> PrivateDetails {
        PrivateDetails::new(self.born_on.or(other.born_on), self.gender.or(other.gender), |which| {
            self.text(which).or(other.text(which)).map(String::from)
        })
    }
}
