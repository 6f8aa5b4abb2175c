//! Gathers what is wrong in several fields, so that a form can show it all at once.

use super::{Error, Result};
use crate::text::Message;

#[derive(Debug, Default)]
pub struct Faults(Vec<(String, Message)>);

impl Faults {
    /// A field keeps its first fault.
    pub fn add(&mut self, field: &str, message: Message) {
        if !self.has(field) {
            self.0.push((field.into(), message));
        }
    }

    pub fn add_if(&mut self, is_wrong: bool, field: &str, message: Message) {
        if is_wrong {
            self.add(field, message);
        }
    }

    /// A wrong value is noted, and the default stands in until [`Faults::finish`]. Other errors are passed on.
    pub fn check<T: Default>(&mut self, checked: Result<T>) -> Result<T> {
        let Err(Error::Invalid { field, message, others }) = checked else { return checked };
        self.add(&field, message);
        others.into_iter().for_each(|(field, message)| self.add(&field, message));
        Ok(T::default())
    }

    /// One error for them all, or the first that is not about a field.
    pub fn join(all: Vec<Error>) -> Error {
        let mut faults = Faults::default();
        let checked = all.into_iter().try_for_each(|error| faults.check(Err(error)));
        checked.and(faults.finish()).err().unwrap_or(Error::NotFound)
    }

    pub fn has(&self, field: &str) -> bool {
        self.0.iter().any(|(known, _)| known == field)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn finish(self) -> Result<()> {
        let mut all = self.0.into_iter();
        let Some((field, message)) = all.next() else { return Ok(()) };
        Err(Error::Invalid { field, message, others: all.collect() })
    }
}
