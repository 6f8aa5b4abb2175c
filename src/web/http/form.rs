//! What was typed into a form, kept as text so that a refusal can show all of it again.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use chrono::{DateTime, Datelike, NaiveDateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::failure::{Failure, Reply};
use super::fields;
use super::word::word;
use crate::app::{Error, Faults, Result};
use crate::text::{Message, t};

/// As a browser's own date and time field sends it.
const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";
const MOST_FAULTS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Form {
    values: BTreeMap<String, String>,
    pub failure: Option<Failure>,
}

/// As an extractor, it reads the query string.
impl<S: Sync> FromRequestParts<S> for Form {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Form, Self::Rejection> {
        Ok(Form::parse(parts.uri.query().unwrap_or_default().as_bytes()))
    }
}

impl Form {
    pub fn parse(encoded: &[u8]) -> Form {
        Form { values: form_urlencoded::parse(encoded).into_owned().collect(), failure: None }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Form {
        self.values.insert(name.to_owned(), value.to_string());
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Form {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub fn with_tick(self, name: &str, ticked: bool) -> Form {
        self.with_some(name, ticked.then_some("yes"))
    }

    pub fn with_choice(self, name: &str, choice: impl Serialize) -> Form {
        self.with(name, word(choice))
    }

    /// With the fields that [`Form::field`] reads back as this value.
    pub fn with_all(self, name: &str, value: impl Serialize) -> Form {
        match serde_json::to_value(value).unwrap_or_default() {
            Value::Object(all) => all
                .into_iter()
                .fold(self, |form, (key, value)| form.with_all(&fields::within(name, &key), value)),
            Value::Bool(ticked) => self.with_tick(name, ticked),
            Value::String(text) => self.with(name, text),
            Value::Null => self,
            number => self.with(name, number),
        }
    }

    pub fn with_moment(self, name: &str, time: Option<DateTime<Utc>>, zone: Tz) -> Form {
        self.with_some(name, time.map(|time| time.with_timezone(&zone).format(LOCAL_TIME)))
    }

    pub fn without(mut self, is_dropped: impl Fn(&str) -> bool) -> Form {
        self.values.retain(|name, _| !is_dropped(name));
        self
    }

    /// This form with the fields and the error of `typed` over it.
    pub fn overlaid(mut self, typed: &Form) -> Form {
        self.values.extend(typed.values.clone());
        Form { failure: typed.failure.clone(), ..self }
    }

    /// The fields named `prefix-ID`, one for each of some ids.
    pub fn each<T: From<i64>>(&self, prefix: &str) -> impl Iterator<Item = (T, &str)> {
        self.values.keys().filter_map(move |name| {
            let id = name.strip_prefix(prefix)?.strip_prefix('-')?.parse::<i64>().ok()?;
            Some((id.into(), name.as_str()))
        })
    }

    /// The whole form as a struct.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.field("")
    }

    /// Reads it with `read`. A refused field is left blank and the rest is read again, to find every fault.
    pub fn read_all<T>(&self, read: impl Fn(&Form) -> Result<T>) -> Result<T> {
        let mut faults = Faults::default();
        if let Some(value) = faults.check(read(self).map(Some))? {
            return Ok(value);
        }
        let mut known = 0;
        while known < faults.count() && faults.count() < MOST_FAULTS {
            known = faults.count();
            // Only the fields' own faults matter now.
            drop(faults.check(read(&self.clone().without(|name| faults.has(name))).map(drop)));
        }
        faults.finish().and_then(|()| read(self))
    }

    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        fields::read(&self.values, name)
    }

    pub fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    pub fn holds(&self, name: &str, value: impl Display) -> bool {
        self.get(name) == value.to_string()
    }

    pub fn optional(&self, name: &str) -> Option<String> {
        self.has(name).then(|| self.get(name).to_owned())
    }

    pub fn fields(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter()
    }

    /// `None` if the field is blank.
    pub fn parsed<T: FromStr>(&self, name: &str, otherwise: Message) -> Result<Option<T>> {
        let refuse = |_| Error::invalid(name, otherwise.with("found", self.get(name).trim()));
        self.has(name).then(|| self.get(name).trim().parse().map_err(refuse)).transpose()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.parsed(name, t("form-number"))
    }

    /// With commas or spaces between them.
    pub fn numbers(&self, name: &str) -> Result<Vec<u32>> {
        let words = self.get(name).split([',', ' ']).filter(|word| !word.is_empty());
        words
            .map(|word| {
                word.parse().map_err(|_| Error::invalid(name, t("form-number").with("found", word)))
            })
            .collect()
    }

    pub fn moment(&self, name: &str, zone: Tz) -> Result<Option<DateTime<Utc>>> {
        let Some(typed) = self.optional(name) else { return Ok(None) };
        let local = NaiveDateTime::parse_from_str(&typed.trim().replace(' ', "T"), LOCAL_TIME).ok();
        let time = local
            .filter(|local| (2000..3000).contains(&local.year()))
            .and_then(|local| local.and_local_timezone(zone).earliest());
        time.map(|time| Some(time.to_utc()))
            .ok_or(Error::invalid(name, t("form-moment").with("found", typed)))
    }

    /// The ids that the page itself put in one field, with commas between them.
    pub fn ids<T: From<i64>>(&self, name: &str) -> Vec<T> {
        self.get(name).split(',').filter_map(|id| id.parse::<i64>().ok()).map(T::from).collect()
    }

    /// The form to show again for an error. One that retyping cannot mend is passed on.
    pub fn refused(self, error: Error) -> Reply<Form> {
        match error {
            Error::Unauthenticated | Error::NotFound => Err(error.into()),
            _ => Ok(Form { failure: Some(error.into()), ..self }),
        }
    }

    pub fn error(&self, name: &str) -> Option<&Message> {
        let failure = self.failure.as_ref()?;
        let other =
            || failure.others.iter().find(|(field, _)| field == name).map(|(_, message)| message);
        (failure.field.as_deref() == Some(name)).then_some(&failure.message).or_else(other)
    }

    pub fn status(&self) -> StatusCode {
        self.failure.as_ref().map_or(StatusCode::OK, |failure| failure.status)
    }
}
