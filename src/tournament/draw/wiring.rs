//! Adds matches to a draw, giving each its id and number.

use super::{Bracket, Match, Source};
use crate::tournament::MatchId;

pub struct Wiring {
    first_id: MatchId,
    numbered: u32,
    matches: Vec<Match>,
}

impl Wiring {
    pub fn new(first_id: MatchId) -> Wiring {
        Wiring { first_id, numbered: 0, matches: Vec::new() }
    }

    pub fn add(&mut self, bracket: Bracket, round: u32, sources: [Source; 2]) -> &mut Match {
        let played = sources.iter().all(|&source| self.can_fill(source));
        self.numbered += u32::from(played);
        self.matches.push_mut(Match {
            id: MatchId(self.first_id.0 + self.matches.len() as i64),
            number: played.then_some(self.numbered),
            bracket,
            round,
            sources,
            winner_place: None,
            loser_place: None,
        })
    }

    pub fn finish(self) -> Vec<Match> {
        self.matches
    }

    /// Whether a source yields an entrant when every match is played.
    fn can_fill(&self, source: Source) -> bool {
        let earlier = |id: MatchId| &self.matches[(id.0 - self.first_id.0) as usize];
        match source {
            Source::Entrant(_) => true,
            Source::Nobody => false,
            Source::Loser(id) => earlier(id).number.is_some(),
            Source::Winner(id) => {
                let feeder = earlier(id);
                feeder.number.is_some() || feeder.sources.iter().any(|&from| self.can_fill(from))
            }
        }
    }
}
