//! Who is busy at a table, and so which matches can be called.

use std::collections::HashMap;

use super::Bracket;
use super::progress::{MatchState, MatchStatus};

/// Someone who plays. Divisions have their own entrants, so one person is known by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Both are in the form in which names are compared.
    pub name: String,
    pub delegation: Option<String>,
}

/// Those who are playing, each with where.
pub struct Busy<T>(HashMap<String, Vec<(Option<String>, T)>>);

impl<T> Default for Busy<T> {
    fn default() -> Busy<T> {
        Busy(HashMap::new())
    }
}

impl<T: Copy> Busy<T> {
    pub fn add(&mut self, people: impl IntoIterator<Item = Person>, at: T) {
        for Person { name, delegation } in people {
            self.0.entry(name).or_default().push((delegation, at));
        }
    }

    /// Namesakes are one person unless their delegations differ: a needless wait does less harm
    /// than a forfeit for being at another table.
    pub fn whereabouts(&self, person: &Person) -> impl Iterator<Item = T> {
        let could_be = |theirs: &Option<String>| {
            theirs.is_none() || person.delegation.is_none() || *theirs == person.delegation
        };
        self.0
            .get(&person.name)
            .into_iter()
            .flatten()
            .filter(move |(theirs, _)| could_be(theirs))
            .map(|&(_, at)| at)
    }
}

/// A round of a division, which can have a start time and a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoundKey {
    pub stage: u32,
    pub bracket: Bracket,
    pub round: u32,
}

impl MatchState {
    /// While a game is due, or may be again as soon as a hold is lifted.
    pub fn keeps_its_table(&self) -> bool {
        let may_go_on = self.suspended || self.length.games > 1;
        self.due().is_some() || (self.status == MatchStatus::Held && may_go_on)
    }

    pub fn round_key(&self) -> RoundKey {
        RoundKey { stage: self.stage, bracket: self.drawn.bracket, round: self.drawn.round }
    }
}
