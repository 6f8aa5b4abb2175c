//! A division's standings, awards and due matches. The first reader to need each works it out for all.

use std::sync::{Arc, OnceLock};

use crate::tournament::Facts;
use crate::tournament::awards::{self, Award};
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::standings::{self, Standing};

#[derive(Debug)]
pub struct Derived {
    pub(super) facts: Arc<Facts>,
    pub(super) progress: Arc<Progress>,
    overall: OnceLock<Vec<Standing>>,
    stages: Vec<OnceLock<Vec<Standing>>>,
    awards: OnceLock<Vec<Award>>,
    /// Places in the list of matches.
    due: OnceLock<Vec<usize>>,
}

impl Derived {
    pub(super) fn new(facts: Arc<Facts>, progress: Arc<Progress>) -> Arc<Derived> {
        let stages = vec![OnceLock::new(); facts.settings.stages.len()];
        let (overall, awards, due) = Default::default();
        Arc::new(Derived { facts, progress, overall, stages, awards, due })
    }

    /// The division's overall places.
    pub fn standings(&self) -> &[Standing] {
        self.overall.get_or_init(|| standings::overall(&self.facts, &self.progress))
    }

    /// Of a stage that has been drawn, counted from 1.
    pub fn stage_standings(&self, stage: u32) -> &[Standing] {
        self.stages[stage as usize - 1]
            .get_or_init(|| standings::of_stage(&self.facts, &self.progress, stage))
    }

    pub(in crate::app) fn awards(&self) -> &[Award] {
        self.awards.get_or_init(|| awards::awards(&self.facts, &self.progress))
    }

    /// The matches with a game due, by number.
    pub fn due(&self) -> impl Iterator<Item = &MatchState> {
        let matches = &self.progress.matches;
        let due = self.due.get_or_init(|| {
            let due = matches.iter().enumerate().filter(|(_, state)| state.due().is_some());
            let mut due: Vec<_> = due.map(|(at, state)| (state.drawn.number, at)).collect();
            due.sort();
            due.into_iter().map(|(_, at)| at).collect()
        });
        due.iter().map(|&at| &matches[at])
    }
}
