//! A division's standing entries. Each result makes a copy of them, so they are kept in runs that the copies share.

use std::iter::FlatMap;
use std::slice;
use std::sync::Arc;

use super::{Entry, MatchId};

const RUN: usize = 256;

/// Oldest first.
#[derive(Clone, Debug, Default)]
pub struct StandingEntries(Vec<Arc<Run>>);

#[derive(Clone, Debug)]
pub struct Run {
    /// The lowest and the highest id of the matches that it has had entries of.
    matches: [MatchId; 2],
    entries: Vec<Entry>,
}

impl Run {
    fn of_match(&self, id: MatchId) -> impl Iterator<Item = &Entry> {
        let may_have = (self.matches[0]..=self.matches[1]).contains(&id);
        self.entries.iter().take_while(move |_| may_have).filter(move |entry| entry.match_id == id)
    }
}

type Iter<'a> = FlatMap<slice::Iter<'a, Arc<Run>>, &'a [Entry], fn(&'a Arc<Run>) -> &'a [Entry]>;

impl StandingEntries {
    pub fn iter(&self) -> Iter<'_> {
        self.0.iter().flat_map(|run| run.entries.as_slice())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|run| run.entries.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub fn of_match(&self, id: MatchId) -> impl Iterator<Item = &Entry> {
        self.0.iter().flat_map(move |run| run.of_match(id))
    }

    /// Removes any that is for the same game as this one.
    pub fn remove_game(&mut self, of: &Entry) {
        for run in &mut self.0 {
            if run.of_match(of.match_id).any(|entry| entry.is_same_game(of)) {
                Arc::make_mut(run).entries.retain(|entry| !entry.is_same_game(of));
            }
        }
    }
}

impl Extend<Entry> for StandingEntries {
    fn extend<I: IntoIterator<Item = Entry>>(&mut self, entries: I) {
        for entry in entries {
            let id = entry.match_id;
            match self.0.last_mut().filter(|run| run.entries.len() < RUN).map(Arc::make_mut) {
                Some(run) => {
                    run.matches = [run.matches[0].min(id), run.matches[1].max(id)];
                    run.entries.push(entry);
                }
                None => self.0.push(Arc::new(Run { matches: [id; 2], entries: vec![entry] })),
            }
        }
    }
}

impl FromIterator<Entry> for StandingEntries {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> StandingEntries {
        let mut all = StandingEntries::default();
        all.extend(entries);
        all
    }
}

impl<'a> IntoIterator for &'a StandingEntries {
    type Item = &'a Entry;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

impl PartialEq for StandingEntries {
    fn eq(&self, other: &StandingEntries) -> bool {
        self.iter().eq(other)
    }
}
