//! A field that is read only when it is asked for, so that a fault in it need not refuse the whole form.

use std::marker::PhantomData;
use std::str::FromStr;

use chrono::{DateTime, Datelike, NaiveDateTime, Utc};
use chrono_tz::Tz;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::fields;
use crate::app::{Error, Result};
use crate::text::{Message, t};

/// As a browser's own date and time field sends it.
pub(super) const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";

/// Its name, and its text.
#[derive(Deserialize)]
pub struct Lazy<T = String>(String, String, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Default for Lazy<T> {
    fn default() -> Lazy<T> {
        Lazy(String::new(), String::new(), PhantomData)
    }
}

impl<T: DeserializeOwned> Lazy<T> {
    pub fn get(&self) -> Result<T> {
        fields::read_text(&self.0, &self.1)
    }

    /// `None` if it is blank.
    pub fn optional(&self) -> Result<Option<T>> {
        fields::read_text(&self.0, &self.1)
    }

    /// `None` if it is blank, or cannot be read.
    pub fn ok(&self) -> Option<T> {
        self.optional().ok()?
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn text(&self) -> &str {
        &self.1
    }

    pub fn is_blank(&self) -> bool {
        self.1.trim().is_empty()
    }

    /// The message can quote what was typed, as `$found`.
    pub fn refuse(&self, why: Message) -> Error {
        Error::invalid(self.name(), why.with("found", self.1.trim()))
    }
}

impl Lazy {
    /// For a type that needs words of its own for a refusal. `None` if it is blank.
    pub fn parse<T: FromStr>(&self, why: Message) -> Result<Option<T>> {
        (!self.is_blank()).then(|| self.1.trim().parse().map_err(|_| self.refuse(why))).transpose()
    }

    pub fn moment(&self, zone: Tz) -> Result<Option<DateTime<Utc>>> {
        if self.is_blank() {
            return Ok(None);
        }
        let local =
            NaiveDateTime::parse_from_str(&self.1.trim().replace(' ', "T"), LOCAL_TIME).ok();
        let time = local
            .filter(|local| (2000..3000).contains(&local.year()))
            .and_then(|local| local.and_local_timezone(zone).earliest());
        time.map(|time| Some(time.to_utc())).ok_or_else(|| self.refuse(t("form-moment")))
    }
}
