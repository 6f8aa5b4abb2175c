//! The limits that a division sets on who may enter.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::words::{has, words};

pub const MAX_AGE: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Gender {
    Female,
    Male,
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub min_age: Option<u32>,
    pub max_age: Option<u32>,
    /// The day on which ages are counted.
    pub age_on: Option<NaiveDate>,
    pub gender: Option<Gender>,
    /// How many entrants one delegation may have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub per_delegation: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Age,
    Gender,
}

impl Gender {
    /// `None` for anything that is not plain, such as "B", which is a boy in English and a girl in Filipino.
    pub fn read(text: &str) -> Option<Gender> {
        let kinds = [
            ("f female girl girls woman women babae babaye femme", Gender::Female),
            ("m l male boy boys man men lalaki lalake homme", Gender::Male),
            ("other x non nonbinary", Gender::Other),
        ];
        let words = words(text);
        let first = words.first()?;
        kinds.into_iter().find(|(spellings, _)| has(spellings, first)).map(|(_, gender)| gender)
    }
}

impl Limits {
    pub fn has_age(&self) -> bool {
        self.min_age.or(self.max_age).is_some()
    }

    /// Whether a person's details are needed to check them.
    pub fn has_any(&self) -> bool {
        self.has_age() || self.gender.is_some()
    }

    /// What is not known breaches nothing.
    pub fn breach(&self, born_on: Option<NaiveDate>, gender: Option<Gender>) -> Option<Breach> {
        let age = self.age_on.zip(born_on).map(|(day, born)| day.years_since(born).unwrap_or(0));
        let allowed = self.min_age.unwrap_or(0)..=self.max_age.unwrap_or(u32::MAX);
        if age.is_some_and(|age| !allowed.contains(&age)) {
            return Some(Breach::Age);
        }
        self.gender.zip(gender).filter(|(wanted, given)| wanted != given).map(|_| Breach::Gender)
    }

    /// The limit that cannot be checked with what is known.
    pub fn unchecked(&self, born_on: Option<NaiveDate>, gender: Option<Gender>) -> Option<Breach> {
        let age = (self.has_age() && born_on.is_none()).then_some(Breach::Age);
        age.or((self.gender.is_some() && gender.is_none()).then_some(Breach::Gender))
    }
}
