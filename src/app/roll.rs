//! Telling someone who is in a division already from a namesake of theirs.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::views::{DivisionView, Dossier};
use super::{EntrantDetails, Newcomer};
use crate::store::{fold, fold_delegation};
use crate::tournament::EntrantId;
use crate::tournament::names::{self, numbered, unnumbered};

/// People by name and delegation, each with a mark of the caller's.
pub(super) struct Roll<T>(HashMap<(String, Option<String>), Namesakes<T>>);

/// Those who differ only in the number after their name.
struct Namesakes<T> {
    by_name: HashMap<String, (Option<NaiveDate>, T)>,
    by_birth: HashMap<NaiveDate, T>,
}

impl Newcomer {
    /// Whether this could be the same person, whatever the accents or the order of the names.
    pub(super) fn resembles(&self, other: &EntrantDetails) -> bool {
        let plain = |details: &EntrantDetails| {
            (names::key(&details.name), details.delegation.as_deref().map(names::words))
        };
        plain(&self.details) == plain(other)
    }
}

impl<T: Copy> Roll<T> {
    pub fn of(view: &DivisionView, dossier: &Dossier, mark: impl Fn(EntrantId) -> T) -> Roll<T> {
        let mut roll = Roll(HashMap::new());
        for entrant in view.entrants() {
            roll.insert(
                &entrant.details,
                dossier.particulars(entrant.id, None).born_on,
                mark(entrant.id),
            );
        }
        roll
    }

    /// The same name and delegation are the same person, unless their birth dates differ.
    pub fn find(&self, newcomer: &Newcomer) -> Option<&T> {
        let (name, born_on) = (&newcomer.details.name, newcomer.particulars.born_on);
        let namesakes = self.0.get(&key(&newcomer.details))?;
        match namesakes.by_name.get(&fold(name)) {
            Some((theirs, mark)) if theirs.zip(born_on).is_none_or(|(one, other)| one == other) => {
                Some(mark)
            }
            _ => namesakes.by_birth.get(&born_on?).filter(|_| unnumbered(name) == name),
        }
    }

    /// A namesake gets a number after their name, so that every screen tells them apart.
    pub fn add(&mut self, newcomer: &mut Newcomer, mark: T) {
        let details = &mut newcomer.details;
        let taken = self.0.get(&key(details)).map(|namesakes| &namesakes.by_name);
        if let Some(taken) = taken.filter(|taken| taken.contains_key(&fold(&details.name))) {
            let mut names =
                (taken.len() + 1..).map(|number| numbered(unnumbered(&details.name), number));
            details.name = names.find(|name| !taken.contains_key(&fold(name))).unwrap_or_default();
        }
        self.insert(details, newcomer.particulars.born_on, mark);
    }

    fn insert(&mut self, details: &EntrantDetails, born_on: Option<NaiveDate>, mark: T) {
        let empty = || Namesakes { by_name: HashMap::new(), by_birth: HashMap::new() };
        let namesakes = self.0.entry(key(details)).or_insert_with(empty);
        namesakes.by_name.insert(fold(&details.name), (born_on, mark));
        namesakes.by_birth.extend(born_on.map(|date| (date, mark)));
    }
}

fn key(details: &EntrantDetails) -> (String, Option<String>) {
    (fold(unnumbered(&details.name)), details.delegation.as_deref().map(fold_delegation))
}
