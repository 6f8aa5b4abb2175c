//! Everything that decides the course of a division, and the ways in which it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Action, Bye, Draw, DrawId, EntrantId, Entry, Foul, FoulCosts, Match, MatchId, MemberId,
    Playing, ProtestId, Settings, Stage, StandingEntries, Status,
};
use crate::game::{Outcome, Owed};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    pub settings: Settings,
    /// The draws that have not been taken back, oldest first.
    /// A clone shares them, since each result makes one.
    pub draws: Vec<Arc<Draw>>,
    /// The standing entry of each game, oldest first.
    pub entries: StandingEntries,
    /// Those not undone, oldest first.
    pub withdrawals: Vec<Withdrawal>,
    /// Oldest first.
    pub line_ups: Vec<LineUp>,
    /// Oldest first.
    pub settlements: Vec<Settlement>,
    /// Those still open, oldest first.
    pub protests: Vec<Protest>,
    /// Those not lifted, oldest first.
    pub penalties: Vec<Penalty>,
    /// Those not struck out, oldest first.
    pub fouls: Vec<Foul>,
    /// In order of stage, round and entrant.
    pub booked_byes: Vec<BookedBye>,
    /// Those whom an organiser gives their award although the rules would not.
    pub granted_awards: BTreeSet<EntrantId>,
    /// Whether it has been closed as it stands.
    pub closed: bool,
}

/// Points taken from an entrant in a round robin or a Swiss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalty {
    /// The stage's first draw. Taking it back drops the penalty.
    pub draw: DrawId,
    pub entrant: EntrantId,
    /// The points, doubled.
    pub halves: u32,
}

/// A Swiss round that an entrant has asked to sit out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookedBye {
    pub stage: u32,
    pub round: u32,
    pub entrant: EntrantId,
    /// `None` cancels a booking.
    pub bye: Option<Bye>,
}

/// A complaint against a game. It marks the match, and changes no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protest {
    pub id: ProtestId,
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    /// For whom it was filed.
    pub entrant: EntrantId,
    pub at_move: Option<usize>,
    /// Whether an arbiter has stopped the play that depends on the game.
    pub suspends: bool,
}

impl Protest {
    /// It stays with its game through corrections.
    pub fn is_against(&self, entry: &Entry) -> bool {
        (self.match_id, self.board, self.game) == (entry.match_id, entry.board, entry.game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawal {
    pub entrant: EntrantId,
    /// A disqualified entrant gets no place.
    pub disqualified: bool,
    /// `None` before the draw, and in what 0.1.0 stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub during: Option<During>,
}

/// The stage that was being played, and how many entrants it had then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct During {
    pub stage: u32,
    pub entrants: usize,
}

/// Who plays for a team in one match, from board 1 down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineUp {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub entrant: EntrantId,
    pub members: Vec<MemberId>,
}

/// The order given to entrants whom a stage's tie-breaks left level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// The stage's first draw. Taking it back drops the settlement.
    pub draw: DrawId,
    pub order: Vec<EntrantId>,
    /// The random seed if lots gave the order; otherwise a play-off did.
    pub lots: Option<u32>,
}

/// A change to a draw that stands: a swap, or room made for a late entrant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub draw: DrawId,
    pub is_swap: bool,
    /// Who is added to the draw's seeds.
    pub joins: Option<EntrantId>,
    /// Each replaces the match with its id, or is added.
    pub matches: Vec<Match>,
    /// A late entrant's missed round, once they play in it after all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drops: Option<MatchId>,
    /// Whose seed the one who joins takes over, as their substitute.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<EntrantId>,
}

impl Amendment {
    /// One that changes nothing yet.
    pub(super) fn empty(draw: DrawId) -> Amendment {
        let matches = Vec::new();
        Amendment { draw, is_swap: false, joins: None, matches, drops: None, replaces: None }
    }
}

impl Facts {
    /// Takes in a new version of a game's entry, in place of any that stood.
    pub fn enter(&mut self, entry: Entry) {
        self.entries.remove_game(&entry);
        self.protests.retain(|protest| !(entry.ends_protests() && protest.is_against(&entry)));
        self.entries.extend((entry.action != Action::Void).then_some(entry));
    }

    pub fn amend(&mut self, amendment: &Amendment) {
        let Some(draw) = self.draws.iter_mut().find(|draw| draw.id == amendment.draw) else {
            return;
        };
        let draw = Arc::make_mut(draw);
        match (draw.seeds.iter_mut().find(|id| Some(**id) == amendment.replaces), amendment.joins) {
            (Some(seed), Some(substitute)) => *seed = substitute,
            (_, joins) => draw.seeds.extend(joins),
        }
        draw.adjusted |= amendment.is_swap;
        draw.matches.retain(|drawn| Some(drawn.id) != amendment.drops);
        for &changed in &amendment.matches {
            match draw.matches.binary_search_by_key(&changed.id, |drawn| drawn.id) {
                Ok(index) => draw.matches[index] = changed,
                Err(index) => draw.matches.insert(index, changed),
            }
        }
    }

    /// Its entries stay, stranded, until they are voided.
    pub fn take_back(&mut self, id: DrawId) {
        let Some(index) = self.draws.iter().position(|draw| draw.id == id) else { return };
        let draw = self.draws.remove(index);
        let is_elsewhere = |id| draw.matches.iter().all(|drawn| drawn.id != id);
        self.line_ups.retain(|line_up| is_elsewhere(line_up.match_id));
        self.fouls.retain(|foul| is_elsewhere(foul.match_id));
        self.settlements.retain(|settlement| settlement.draw != id);
        self.penalties.retain(|penalty| penalty.draw != id);
    }

    pub fn lift_penalties(&mut self, draw: DrawId, entrant: EntrantId) {
        self.penalties.retain(|penalty| (penalty.draw, penalty.entrant) != (draw, entrant));
    }

    /// The points, doubled, that an entrant has lost in a stage.
    pub fn penalty(&self, stage: u32, entrant: EntrantId) -> u32 {
        let draw = self.draws_of(stage).next().map(|draw| draw.id);
        let own =
            self.penalties.iter().filter(|one| (Some(one.draw), one.entrant) == (draw, entrant));
        own.fold(0, |sum, penalty| sum.saturating_add(penalty.halves))
    }

    pub fn book_bye(&mut self, new: BookedBye) {
        let key = |one: &BookedBye| (one.stage, one.round, one.entrant);
        self.booked_byes.retain(|old| key(old) != key(&new));
        self.booked_byes.extend(new.bye.map(|_| new));
        self.booked_byes.sort_by_key(key);
    }

    pub fn grant_award(&mut self, entrant: EntrantId, granted: bool) {
        if granted {
            self.granted_awards.insert(entrant);
        } else {
            self.granted_awards.remove(&entrant);
        }
    }

    /// The facts if held games counted as they were entered. One that names no winner is taken as drawn.
    pub fn counting_held_games(&self) -> Facts {
        let counted = |mut entry: Entry| {
            if entry.status == Status::Held {
                entry.status = Status::Counted;
                entry.report.outcome.get_or_insert(Outcome::Draw);
            }
            entry
        };
        Facts { entries: self.entries.iter().copied().map(counted).collect(), ..self.clone() }
    }

    /// One who is out already keeps their place in the order of withdrawals.
    pub fn withdraw(&mut self, new: Withdrawal) {
        match self.withdrawals.iter_mut().find(|old| old.entrant == new.entrant) {
            Some(old) => *old = new,
            None => self.withdrawals.push(new),
        }
    }

    /// An entrant's withdrawal as of now, or as of when they first left.
    pub fn withdrawal_now(&self, entrant: EntrantId, disqualified: bool) -> Withdrawal {
        let stage = self.draws.last().map(|draw| draw.stage);
        let now = stage.map(|stage| During { stage, entrants: self.field(stage).len() });
        let during = self.withdrawal(entrant).map_or(now, |old| old.during);
        Withdrawal { entrant, disqualified, during }
    }

    pub fn reinstate(&mut self, entrant: EntrantId) {
        self.withdrawals.retain(|withdrawal| withdrawal.entrant != entrant);
    }

    pub fn suspend(&mut self, id: ProtestId, suspends: bool) {
        for open in self.protests.iter_mut().filter(|open| open.id == id) {
            open.suspends = suspends;
        }
    }

    /// Whether any protest suspends play. Every further draw depends on it.
    pub fn is_suspended(&self) -> bool {
        self.protests.iter().any(|protest| protest.suspends)
    }

    pub fn is_protested(&self, entry: &Entry) -> bool {
        self.protests.iter().any(|protest| protest.is_against(entry))
    }

    /// Whether it counts, and nobody disputes it.
    pub fn is_settled(&self, entry: &Entry) -> bool {
        entry.status == Status::Counted && !self.is_protested(entry)
    }

    pub fn set_line_up(&mut self, new: LineUp) {
        self.line_ups.retain(|old| (old.match_id, old.entrant) != (new.match_id, new.entrant));
        self.line_ups.push(new);
    }

    pub fn line_up(&self, match_id: MatchId, entrant: EntrantId) -> Option<&LineUp> {
        self.line_ups.iter().find(|one| (one.match_id, one.entrant) == (match_id, entrant))
    }

    pub fn withdrawal(&self, entrant: EntrantId) -> Option<&Withdrawal> {
        self.withdrawals.iter().find(|withdrawal| withdrawal.entrant == entrant)
    }

    /// The number of the latest stage that has a draw, or 0.
    pub fn current_stage(&self) -> u32 {
        self.draws.last().map_or(0, |draw| draw.stage)
    }

    /// The settings of a stage, counted from 1. Those of a drawn stage cannot be removed.
    pub fn stage(&self, number: u32) -> &Stage {
        &self.settings.stages[number as usize - 1]
    }

    pub fn draws_of(&self, stage: u32) -> impl Iterator<Item = &Draw> {
        self.draws.iter().map(Arc::as_ref).filter(move |draw| draw.stage == stage)
    }

    /// How many draws a stage has had: in a Swiss, its rounds so far.
    pub fn rounds_drawn(&self, stage: u32) -> u32 {
        self.draws_of(stage).count() as u32
    }

    /// A stage's entrants, first seed first.
    pub fn field(&self, stage: u32) -> &[EntrantId] {
        self.draws_of(stage).next().map_or(&[], |draw| &draw.seeds)
    }

    /// How many each of its players has, in the order of the seats.
    pub fn fouls_in(&self, playing: Playing) -> [u32; 2] {
        let of = |entrant| {
            self.fouls.iter().filter(|foul| foul.entrant == entrant && foul.is_in(playing)).count()
        };
        playing.seats.map(|entrant| of(entrant) as u32)
    }

    pub fn foul_costs(&self) -> FoulCosts {
        self.settings.fouls.unwrap_or_default()
    }

    pub fn owed_in(&self, playing: Playing) -> Owed {
        self.foul_costs().owed(self.fouls_in(playing))
    }
}
