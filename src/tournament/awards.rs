//! The one list of who gets what. The podium, the tally, certificates and the report all read it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::draw::is_finished;
use super::progress::Progress;
use super::standings::{Decider, Standing, medal_ties, overall};
use super::{Ending, EntrantId, Entry, Facts, Ruling, Status, TieBreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub entrant: EntrantId,
    pub place: u32,
    pub medal: Option<Medal>,
    /// An open protest, a held or flagged game, or an unsettled tie could still change it.
    pub provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// Why the rules give an entrant nothing, not even a certificate of participation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    Disqualified,
    NeverPlayed,
}

/// Best first. There are none until only held games are left, or while a protest suspends play.
pub fn awards(facts: &Facts, progress: &Progress) -> Vec<Award> {
    let has_held = facts.entries.iter().any(|entry| entry.status == Status::Held);
    let counted = has_held.then(|| facts.counting_held_games());
    let counted = counted.map(|facts| (Progress::of(&facts), facts));
    let (progress, supposed) =
        counted.as_ref().map_or((progress, facts), |(progress, facts)| (progress, facts));
    if !is_finished(supposed, progress) || facts.is_suspended() || facts.draws.is_empty() {
        return Vec::new();
    }
    let table = overall(supposed, progress);
    let attendance = Attendance::of(facts, progress, &table);
    let doubts = Doubts::of(facts, progress);
    // Closing a division accepts its table as it is.
    let ties = if facts.closed { Vec::new() } else { medal_ties(supposed, progress) };
    let last_stage = facts.stage(facts.current_stage());
    // Equal places in different groups are shared, so settling a tie in one moves those below in the others.
    let lowest_safe =
        ties.first().filter(|_| last_stage.groups > 1).map_or(u32::MAX, |&(place, _)| place);
    let tied: HashSet<_> = ties.into_iter().flat_map(|(_, tie)| tie).collect();
    let firsts = table.iter().filter(|row| row.rank == Some(1)).count();
    let is_undecided = facts.closed && last_stage.format.is_knockout() && firsts > 2;
    // Shells compare two who never met, so doubt about either is doubt about both.
    let is_third = |row: &Standing| {
        last_stage.third_by_shells
            && (row.rank == Some(3) || row.decider == Some(Decider::TieBreak(TieBreak::Shells)))
    };
    let is_third_in_doubt = table.iter().any(|row| is_third(row) && doubts.reach(row.entrant));
    let award = |row: &Standing| {
        let (entrant, place) = (row.entrant, row.rank?);
        let medal = [Medal::Gold, Medal::Silver, Medal::Bronze].get(place as usize - 1).copied();
        let provisional = doubts.reach(entrant)
            || tied.contains(&entrant)
            || place > lowest_safe
            || is_third_in_doubt && is_third(row);
        let award = Award { entrant, place, medal: medal.filter(|_| !is_undecided), provisional };
        attendance.earns_award(entrant).then_some(award)
    };
    table.iter().filter_map(award).collect()
}

/// Who has taken part.
pub struct Attendance<'a> {
    facts: &'a Facts,
    /// Those who have sat down to a game or still can, and a champion by walkover.
    present: HashSet<EntrantId>,
    /// Each who has left, and whether by disqualification.
    left: HashMap<EntrantId, bool>,
}

impl<'a> Attendance<'a> {
    /// `table` is the division's overall places.
    pub fn of(facts: &'a Facts, progress: &Progress, table: &[Standing]) -> Attendance<'a> {
        let was_played = |entry: &&Entry| {
            entry.report.ending != Ending::Forfeit || entry.ruling == Some(Ruling::Forfeited)
        };
        let mut present: HashSet<_> =
            facts.entries.iter().filter(was_played).flat_map(|entry| entry.seats).collect();
        let left: HashMap<_, _> =
            facts.withdrawals.iter().map(|out| (out.entrant, out.disqualified)).collect();
        let is_over = is_finished(facts, progress);
        let is_still_in =
            |row: &&Standing| !is_over && !row.settled && !left.contains_key(&row.entrant);
        present.extend(table.iter().filter(is_still_in).map(|row| row.entrant));
        if let [first] = table.iter().filter(|row| row.rank == Some(1)).collect::<Vec<_>>()[..] {
            let has_won = progress.matches.iter().any(|state| {
                state.winner == Some(first.entrant) && (state.pair().is_some() || !facts.closed)
            });
            present.extend(has_won.then_some(first.entrant));
        }
        Attendance { facts, present, left }
    }

    pub fn exclusion(&self, entrant: EntrantId) -> Option<Exclusion> {
        match self.left.get(&entrant) {
            Some(true) => Some(Exclusion::Disqualified),
            None if self.facts.draws.is_empty() => None,
            _ => (!self.present.contains(&entrant)).then_some(Exclusion::NeverPlayed),
        }
    }

    /// By the rules, or because an organiser says so.
    pub fn earns_award(&self, entrant: EntrantId) -> bool {
        self.exclusion(entrant).is_none() || self.facts.granted_awards.contains(&entrant)
    }
}

/// Whose places an open protest, or a held or flagged game, could change.
pub enum Doubts {
    /// In a league any result can move anyone, through the tie-breaks or through who goes on.
    Everyone,
    /// In a knockout: those in its match, and in every match that follows from it.
    These(HashSet<EntrantId>),
}

impl Doubts {
    pub fn of(facts: &Facts, progress: &Progress) -> Doubts {
        let unsure = facts.entries.iter().filter(|entry| entry.status != Status::Counted);
        let mut matches: HashSet<_> = unsure.map(|entry| entry.match_id).collect();
        let mut entrants = HashSet::new();
        for state in &progress.matches {
            let is_fed = state.drawn.feeders().any(|id| matches.contains(&id));
            let is_doubted = state.protested || matches.contains(&state.drawn.id);
            if is_doubted && !facts.stage(state.stage).format.is_knockout() {
                return Doubts::Everyone;
            }
            if is_fed || is_doubted {
                matches.insert(state.drawn.id);
                entrants.extend(state.seats.iter().filter_map(|seat| seat.entrant()));
            }
        }
        Doubts::These(entrants)
    }

    pub fn reach(&self, entrant: EntrantId) -> bool {
        match self {
            Doubts::Everyone => true,
            Doubts::These(entrants) => entrants.contains(&entrant),
        }
    }
}
