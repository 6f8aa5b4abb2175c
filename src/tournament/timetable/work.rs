//! What a division has left to play, as tasks that wait for each other.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Utc};

use crate::tournament::draw::is_finished;
use crate::tournament::progress::{MatchState, Progress};
use crate::tournament::schedule::RoundKey;
use crate::tournament::{Facts, Format, Length, Match, MatchId, Settings, Source, Stage, fit};

#[derive(Clone, Debug, Default)]
pub struct Work {
    /// Each comes after those that it waits for.
    pub(super) tasks: Vec<Task>,
    /// A match of each round, which gives it its name.
    pub(super) rounds: BTreeMap<RoundKey, Match>,
    /// The tasks that the next pairing waits for.
    open: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub after: Vec<usize>,
    /// `None` for the pairing of a round or a stage, which takes no table.
    pub play: Option<Play>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Play {
    pub round: RoundKey,
    /// `None` until it is drawn.
    pub id: Option<MatchId>,
    pub length: Length,
    /// The games that it has had.
    pub played: u32,
    pub boards: u32,
    /// Since when it has been at a table.
    pub since: Option<DateTime<Utc>>,
}

impl Work {
    /// `expected` is the field of a division that is not drawn. `None` if its settings do not suit that.
    pub fn of(
        facts: &Facts,
        progress: &Progress,
        expected: usize,
        at_table_since: impl Fn(MatchId) -> Option<DateTime<Utc>>,
    ) -> Option<Work> {
        let mut work = Work::default();
        let (settings, current) = (&facts.settings, facts.current_stage());
        if is_finished(facts, progress) {
            return Some(work);
        }
        let mut size = expected;
        if current == 0 && fit::misfit(&settings.stages, size).is_some() {
            return None;
        }
        let left = progress.matches.iter().filter(|state| state.stage == current);
        let play = |state: &MatchState| Play {
            round: state.round_key(),
            id: Some(state.drawn.id),
            length: state.length,
            played: state.entries.len() as u32 / settings.boards,
            boards: settings.boards,
            since: at_table_since(state.drawn.id),
        };
        let left = left.map(|state| (state.drawn, (!state.status.is_over()).then(|| play(state))));
        work.add(left, None);
        for (number, stage) in (1..).zip(&settings.stages) {
            if number <= current {
                size = facts.field(number).len();
            }
            let rounds = match stage.format {
                Format::Swiss => stage.swiss_rounds(size),
                Format::SingleElimination | Format::DoubleElimination | Format::RoundRobin => 1,
            };
            for round in (facts.rounds_drawn(number) + 1..=rounds).filter(|_| number >= current) {
                work.add_undrawn(settings, (number, stage), round, size);
            }
            size = stage.groups as usize * stage.advance.unwrap_or(0) as usize;
        }
        Some(work)
    }

    pub fn matches(&self) -> usize {
        self.tasks.iter().filter(|task| task.play.is_some()).count()
    }

    fn add_undrawn(
        &mut self,
        settings: &Settings,
        (number, stage): (u32, &Stage),
        round: u32,
        size: usize,
    ) {
        // The first draw is made before the day begins.
        let pairing = (number > 1 || round > 1).then(|| {
            self.tasks.push(Task { after: std::mem::take(&mut self.open), play: None });
            self.open.push(self.tasks.len() - 1);
            self.tasks.len() - 1
        });
        let play = |drawn: &Match| Play {
            round: RoundKey { stage: number, bracket: drawn.bracket, round: drawn.round },
            id: None,
            length: settings.length_of(stage, drawn),
            played: 0,
            boards: settings.boards,
            since: None,
        };
        let matches = fit::outline(stage, round, size);
        self.add(matches.iter().map(|drawn| (*drawn, Some(play(drawn)))), pairing);
    }

    /// A match waits for those that feed it, and for each entrant's match before. A bye passes its waits on.
    fn add(
        &mut self,
        matches: impl Iterator<Item = (Match, Option<Play>)>,
        pairing: Option<usize>,
    ) {
        let mut waits = HashMap::<Source, Vec<usize>>::new();
        for (drawn, play) in matches {
            let known = drawn.sources.iter().filter_map(|source| waits.get(source));
            let mut after: Vec<_> = known.flatten().copied().chain(pairing).collect();
            let play = play.filter(|_| drawn.number.is_some());
            if let Some(play) = play {
                // One that is at a table waits for nothing, whatever the order of the rounds.
                if play.since.is_some() {
                    after.clear();
                }
                self.rounds.entry(play.round).or_insert(drawn);
                self.open.push(self.tasks.len());
                self.tasks.push(Task { after, play: Some(play) });
                after = vec![self.tasks.len() - 1];
                for source in drawn.sources.into_iter().filter(|one| one.entrant().is_some()) {
                    waits.insert(source, after.clone());
                }
            }
            waits.insert(Source::Winner(drawn.id), after.clone());
            waits.insert(Source::Loser(drawn.id), after);
        }
    }
}
