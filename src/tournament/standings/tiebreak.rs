//! The tie-breaks that add something up, each with its arithmetic.

use std::collections::HashMap;

use super::{Card, Kind, Outing};
use crate::tournament::{Bye, EntrantId, TieBreak};

/// Values are kept in these parts of a point, so that they compare exactly. It allows for
/// products of half points, and for averages of up to eight meetings.
pub const UNIT: i64 = 1680;
pub(super) const HALF: i64 = UNIT / 2;

/// One entrant's value for one tie-break, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub tiebreak: TieBreak,
    pub terms: Vec<Term>,
    /// It was passed over, because one of those level has a game without a full count.
    pub skipped: bool,
    /// It separated them from someone who was level until then.
    pub separated: bool,
}

/// What one round, or one opponent, adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub round: Option<u32>,
    pub opponent: Option<EntrantId>,
    pub(super) units: i64,
    /// For Sonneborn-Berger: the contribution and the points that are multiplied, both doubled.
    pub product: Option<[u32; 2]>,
    /// The round was not played, so the entrant's own points stand in for an opponent's.
    pub stand_in: bool,
    /// It is left out of the sum.
    pub cut: bool,
}

impl Term {
    pub(super) fn new(opponent: Option<EntrantId>, units: i64) -> Term {
        Term { round: None, opponent, units, product: None, stand_in: false, cut: false }
    }

    pub fn value(&self) -> f64 {
        self.units as f64 / UNIT as f64
    }
}

impl Working {
    pub(super) fn units(&self) -> i64 {
        self.terms.iter().filter(|term| !term.cut).map(|term| term.units).sum()
    }

    pub fn value(&self) -> f64 {
        self.units() as f64 / UNIT as f64
    }
}

/// What the tie-breaks of one stage need to know of all its entrants.
pub(super) struct Worth {
    /// What each is worth to opponents, doubled.
    adjusted: HashMap<EntrantId, u32>,
    is_swiss: bool,
}

impl Worth {
    pub fn new<'a>(cards: impl Iterator<Item = (EntrantId, &'a Card)>, is_swiss: bool) -> Worth {
        // A requested bye counts ½ if nothing but voluntarily unplayed rounds follow it.
        let adjusted = |card: &Card| {
            let ending = card.0.iter().rev().take_while(|outing| outing.is_voluntarily_unplayed());
            card.halves()
                + ending.filter(|outing| outing.kind == Kind::Bye(Bye::Zero)).count() as u32
        };
        Worth {
            adjusted: cards.map(|(entrant, card)| (entrant, adjusted(card))).collect(),
            is_swiss,
        }
    }

    /// In a round robin a forfeit counts as played.
    pub fn is_played(&self, outing: &Outing) -> bool {
        outing.kind == Kind::Played || (outing.kind == Kind::Forfeit && !self.is_swiss)
    }

    /// Direct encounter and lots have no terms until they are applied to a level group.
    pub fn working(&self, tiebreak: TieBreak, card: &Card) -> Working {
        let outings: Vec<_> = card.0.iter().filter(|outing| outing.counts()).collect();
        let terms = outings.iter().filter_map(|outing| {
            let term =
                |units| Term { round: Some(outing.round), ..Term::new(outing.opponent, units) };
            let contribution = self.contribution(outing, card);
            let stand_in = !self.is_played(outing);
            let [won, conceded] = outing.shells.map(i64::from);
            Some(match tiebreak {
                TieBreak::Buchholz | TieBreak::BuchholzCut1 => {
                    Term { stand_in, ..term(i64::from(contribution) * HALF) }
                }
                TieBreak::SonnebornBerger => Term {
                    stand_in,
                    product: Some([contribution, outing.halves]),
                    ..term(i64::from(contribution * outing.halves) * HALF / 2)
                },
                TieBreak::Wins if outing.halves == 2 => term(UNIT),
                TieBreak::ShellDifference if won + conceded > 0 => term((won - conceded) * UNIT),
                TieBreak::Shells if won + conceded > 0 => term(won * UNIT),
                TieBreak::BoardPoints => term(i64::from(outing.board_halves) * HALF),
                _ => return None,
            })
        });
        let mut terms: Vec<_> = terms.collect();
        if tiebreak == TieBreak::BuchholzCut1 {
            let lowest = terms
                .iter_mut()
                .zip(&outings)
                .min_by_key(|(term, outing)| (!outing.is_voluntarily_unplayed(), term.units));
            lowest.into_iter().for_each(|(term, _)| term.cut = true);
        }
        Working { tiebreak, terms, skipped: false, separated: false }
    }

    fn contribution(&self, outing: &Outing, card: &Card) -> u32 {
        match outing.opponent.and_then(|opponent| self.adjusted.get(&opponent)) {
            Some(&worth) if self.is_played(outing) => worth,
            Some(&worth) => card.halves().min(worth),
            // Doubled, half the number of rounds.
            None => card.halves().min(card.0.len() as u32),
        }
    }
}
