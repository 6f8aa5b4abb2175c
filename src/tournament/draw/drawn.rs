//! A draw and its matches, as they are stored.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::swiss;
use crate::game::is_default;
use crate::tournament::{DrawId, EntrantId, MatchId};

/// Raised whenever results come to give other places, so that stages drawn earlier keep theirs.
///
/// From 1, a team that withdraws keeps its decided boards, and a board with nobody on it is lost.
pub const EDITION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub id: DrawId,
    /// From 1.
    pub stage: u32,
    /// The stage's entrants, first seed first. Only a stage's first draw has them.
    pub seeds: Vec<EntrantId>,
    /// The random seed, if lots ordered the unseeded entrants.
    pub lots: Option<u32>,
    /// The random seed for the `lots` tie-break, fixed before any game is played.
    pub tie_lots: u32,
    /// Whether entrants were then moved, to keep delegations apart or by hand.
    pub adjusted: bool,
    /// The [`EDITION`] under which its matches are decided.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: u32,
    /// Whether it was to keep delegations apart. The next draw then does too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub apart: bool,
    /// The number of rounds that it gave a Swiss which had none set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// In order of id, each after the matches that feed it.
    pub matches: Vec<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    /// What officials call it, unique in its division. A bye, which is never played, has none.
    pub number: Option<u32>,
    pub bracket: Bracket,
    /// From 1 within its bracket.
    pub round: u32,
    pub sources: [Source; 2],
    /// Its round-robin group, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u32>,
    /// The places that its winner and its loser take, if they go no further.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner_place: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser_place: Option<u32>,
    /// Its knockout round counted back from the final, which is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_end: Option<u32>,
    /// What a Swiss round without an opponent is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bye: Option<Bye>,
    /// Why a Swiss round paired these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<swiss::Why>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Bracket {
    Main,
    Losers,
    /// The grand finals of a double elimination.
    Final,
    Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Entrant(EntrantId),
    Winner(MatchId),
    Loser(MatchId),
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bye {
    /// Given to the odd one out, and worth a point.
    Pairing,
    Half,
    Zero,
}

impl Bye {
    pub fn halves(self) -> u32 {
        match self {
            Bye::Pairing => 2,
            Bye::Half => 1,
            Bye::Zero => 0,
        }
    }
}

impl Source {
    pub fn entrant(self) -> Option<EntrantId> {
        if let Source::Entrant(id) = self { Some(id) } else { None }
    }
}

impl From<Option<EntrantId>> for Source {
    fn from(entrant: Option<EntrantId>) -> Source {
        entrant.map_or(Source::Nobody, Source::Entrant)
    }
}

impl Match {
    /// Whether a Swiss has paired two who had met.
    pub fn is_rematch(&self) -> bool {
        self.bye.is_none() && self.why.is_some_and(|why| why.repeat)
    }

    /// Whether it is a Swiss round that its entrant sits out, and not the odd one's bye.
    pub fn is_sat_out(&self) -> bool {
        matches!(self.bye, Some(Bye::Half | Bye::Zero))
    }

    /// Whether the draw names this entrant in it.
    pub fn names(&self, entrant: EntrantId) -> bool {
        self.sources.contains(&Source::Entrant(entrant))
    }

    /// The matches whose winners or losers come to it.
    pub fn feeders(&self) -> impl Iterator<Item = MatchId> {
        self.sources.into_iter().filter_map(|source| match source {
            Source::Winner(id) | Source::Loser(id) => Some(id),
            Source::Entrant(_) | Source::Nobody => None,
        })
    }

    /// Adds a match to a draw in the making, whose ids count from 0.
    pub(in crate::tournament) fn add(
        to: &mut Vec<Match>,
        bracket: Bracket,
        round: u32,
        sources: [Source; 2],
    ) -> &mut Match {
        to.push_mut(Match {
            id: MatchId(to.len() as i64),
            number: None,
            bracket,
            round,
            sources,
            group: None,
            winner_place: None,
            loser_place: None,
            from_end: None,
            bye: None,
            why: None,
        })
    }
}

impl Draw {
    /// Gives a draw in the making the ids under which it is stored.
    pub fn with_ids(mut self, id: DrawId, first_match: MatchId) -> Draw {
        for drawn in &mut self.matches {
            drawn.id.0 += first_match.0;
            for source in &mut drawn.sources {
                if let Source::Winner(feeder) | Source::Loser(feeder) = source {
                    feeder.0 += first_match.0;
                }
            }
        }
        Draw { id, ..self }
    }
}
