//! An entrant's value for a tie-break, with its arithmetic.

use std::collections::HashMap;

use super::{Card, Kind, RoundResult};
use crate::tournament::tiebreak::Method;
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
pub(super) struct AdjustedScores {
    /// What each is worth to opponents, doubled.
    adjusted: HashMap<EntrantId, u32>,
    is_swiss: bool,
}

impl AdjustedScores {
    pub fn new<'a>(
        cards: impl Iterator<Item = (EntrantId, &'a Card)>,
        is_swiss: bool,
    ) -> AdjustedScores {
        // A requested bye counts ½ if nothing but voluntarily unplayed rounds follow it.
        let adjusted = |card: &Card| {
            let ending = card.0.iter().rev().take_while(|result| result.is_voluntarily_unplayed());
            let zero_byes = ending.filter(|result| result.kind == Kind::Bye(Bye::Zero));
            card.halves() + zero_byes.count() as u32
        };
        let adjusted = cards.map(|(entrant, card)| (entrant, adjusted(card))).collect();
        AdjustedScores { adjusted, is_swiss }
    }

    /// In a round robin a forfeit counts as played.
    pub fn is_played(&self, result: &RoundResult) -> bool {
        result.kind == Kind::Played || (result.kind == Kind::Forfeit && !self.is_swiss)
    }

    /// Direct encounter and lots have no terms until they are applied to a level group.
    pub fn working(&self, tiebreak: TieBreak, card: &Card) -> Working {
        let rule = tiebreak.rule();
        let results: Vec<_> = card.0.iter().filter(|result| result.counts()).collect();
        let terms = results.iter().filter_map(|result| {
            let term =
                |units| Term { round: Some(result.round), ..Term::new(result.opponent, units) };
            let contribution = self.contribution(result, card);
            let stand_in = !self.is_played(result);
            Some(match rule.method {
                Method::Opponents => Term { stand_in, ..term(i64::from(contribution) * HALF) },
                Method::WeightedOpponents => Term {
                    stand_in,
                    product: Some([contribution, result.halves]),
                    ..term(i64::from(contribution * result.halves) * HALF / 2)
                },
                Method::Own(adds) => term(adds(result)? * HALF),
                Method::Encounter | Method::Lots => return None,
            })
        });
        let mut terms: Vec<_> = terms.collect();
        if rule.cuts_lowest {
            let lowest = terms
                .iter_mut()
                .zip(&results)
                .min_by_key(|(term, result)| (!result.is_voluntarily_unplayed(), term.units));
            lowest.into_iter().for_each(|(term, _)| term.cut = true);
        }
        Working { tiebreak, terms, skipped: false, separated: false }
    }

    fn contribution(&self, result: &RoundResult, card: &Card) -> u32 {
        match result.opponent.and_then(|opponent| self.adjusted.get(&opponent)) {
            Some(&scores) if self.is_played(result) => scores,
            Some(&scores) => card.halves().min(scores),
            // Doubled, half the number of rounds.
            None => card.halves().min(card.0.len() as u32),
        }
    }
}
