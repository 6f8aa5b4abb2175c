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

impl PrivateDetails {
    /// With its blanks filled from the other.
    pub fn or(&self, other: &PrivateDetails) -> PrivateDetails {
        PrivateDetails {
            born_on: self.born_on.or(other.born_on),
            gender: self.gender.or(other.gender),
            contact: self.contact.clone().or_else(|| other.contact.clone()),
        }
    }
}
