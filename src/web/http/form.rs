//! What was typed into a form, kept as text so that a refusal can show all of it again.
//!
//! Handlers read it as a struct. Templates ask for a field by name, to show it again.

use std::collections::BTreeMap;
use std::fmt::Display;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::failure::{Failure, Reply};
use super::fields;
use super::lazy::LOCAL_TIME;
use crate::app::{Error, Faults, Result};
use crate::text::Message;
use crate::text::word::word;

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

    /// A blank one, for a request that could not be read.
    pub fn failed(failure: Failure) -> Form {
        Form { failure: Some(failure), ..Form::default() }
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

    /// With the fields that [`Form::read_at`] reads back as this value.
    pub fn with_all(self, name: &str, value: impl Serialize) -> Form {
        match serde_json::to_value(value).unwrap_or_default() {
            Value::Object(all) => all
                .into_iter()
                .fold(self, |form, (key, value)| form.with_all(&fields::within(name, &key), value)),
            Value::Bool(ticked) => self.with_tick(name, ticked),
            Value::String(text) => self.with(name, text),
            Value::Null => self,
            number @ (Value::Number(_) | Value::Array(_)) => self.with(name, number),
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

    /// The whole form as a struct.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_at("")
    }

    /// The default if any field is refused. Strings, ticks and `Lazy` fields never are.
    pub fn read_or_default<T: DeserializeOwned + Default>(&self) -> T {
        self.read().unwrap_or_default()
    }

    /// One field, or one group such as `stages[0]`, whose name is worked out.
    pub fn read_at<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        fields::read(&self.values, name, "")
    }

    /// One of several alike, such as `gender-2` and `born_on-2`.
    pub fn read_with_suffix<T: DeserializeOwned>(&self, suffix: &str) -> Result<T> {
        fields::read(&self.values, "", suffix)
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

    pub fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    /// The token that shows that the form came from a page of ours.
    pub fn token(&self) -> &str {
        self.get("token")
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    /// For a field that stays hidden until a refusal points at it, and then for as long as it is filled.
    pub fn asks(&self, name: &str) -> bool {
        self.has(name) || self.error(name).is_some()
    }

    pub fn holds(&self, name: &str, value: impl Display) -> bool {
        self.get(name) == value.to_string()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter()
    }

    /// The form to show again for an error. One that retyping cannot mend is passed on.
    pub fn refused(self, error: Error) -> Reply<Form> {
        if let Error::Unauthenticated | Error::NotFound = error {
            return Err(error.into());
        }
        Ok(Form { failure: Some(error.into()), ..self })
    }

    pub fn error(&self, name: &str) -> Option<&Message> {
        let failure = self.failure.as_ref()?;
        if failure.field.as_deref() == Some(name) {
            return Some(&failure.message);
        }
        failure.others.iter().find(|(field, _)| field == name).map(|(_, message)| message)
    }

    pub fn status(&self) -> StatusCode {
        self.failure.as_ref().map_or(StatusCode::OK, |failure| failure.status)
    }
}
