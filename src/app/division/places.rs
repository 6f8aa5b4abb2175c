//! A division's standings, awards and due matches, each worked out once for all who read the same facts.

use crate::app::DivisionView;
use crate::tournament::awards::{self, Award};
use crate::tournament::progress::MatchState;
use crate::tournament::standings::{self, Standing};

impl DivisionView {
    /// The division's overall places.
    pub fn standings(&self) -> &[Standing] {
        self.derived.overall.get_or_init(|| standings::overall(&self.facts, &self.progress))
    }

    /// Of a stage that has been drawn, counted from 1.
    pub fn stage_standings(&self, stage: u32) -> &[Standing] {
        self.derived.stages[stage as usize - 1]
            .get_or_init(|| standings::of_stage(&self.facts, &self.progress, stage))
    }

    pub(in crate::app) fn awards(&self) -> &[Award] {
        self.derived.awards.get_or_init(|| awards::awards(&self.facts, &self.progress))
    }

    /// The matches with a game due, by number.
    pub fn due(&self) -> impl Iterator<Item = &MatchState> {
        let matches = &self.progress.matches;
        let due = self.derived.due.get_or_init(|| {
            let due = matches.iter().enumerate().filter(|(_, state)| state.due().is_some());
            let mut due: Vec<_> = due.map(|(at, state)| (state.drawn.number, at)).collect();
            due.sort();
            due.into_iter().map(|(_, at)| at).collect()
        });
        due.iter().map(|&at| &matches[at])
    }
}
