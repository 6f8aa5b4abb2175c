//! Draws. A format is only a way to draw: it names each match's two sources.

mod seeding;
mod single;
mod wiring;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use seeding::{Candidate, seed_order};
pub use single::single_elimination;

use super::{DrawId, EntrantId, MatchId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub id: DrawId,
    /// From 1.
    pub stage: u32,
    /// The entrants, first seed first.
    pub seeds: Vec<EntrantId>,
    /// The random seed, if lots ordered the unseeded entrants.
    pub lots: Option<u32>,
    /// In order of id, each after the matches that feed it.
    pub matches: Vec<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    /// What officials call it. A bye, which is never played, has none.
    pub number: Option<u32>,
    pub bracket: Bracket,
    /// From 1 within its bracket.
    pub round: u32,
    pub sources: [Source; 2],
    /// The places that its winner and its loser take, if they go no further.
    pub winner_place: Option<u32>,
    pub loser_place: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bracket {
    Main,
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
