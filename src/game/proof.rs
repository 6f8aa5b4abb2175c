//! What a replay proves about the outcome.

use super::{Outcome, Replay};

impl Replay {
    /// The outcome that the moves prove, whatever the record claims.
    pub fn proven_outcome(&self) -> Option<Outcome> {
        if self.complete {
            Some(Outcome::of(self.score))
        } else if self.bounds_the_result() {
            Outcome::certain(self.score, self.position.counters())
        } else {
            None
        }
    }

    /// Whether the moves prove that the game did not have this outcome.
    pub(crate) fn rules_out(&self, outcome: Outcome) -> bool {
        match self.proven_outcome() {
            Some(proven) => proven != outcome,
            None => {
                self.bounds_the_result()
                    && !outcome.is_reachable(self.score, self.position.counters())
            }
        }
    }

    fn bounds_the_result(&self) -> bool {
        self.fault.is_none() && self.moves > 0 && self.position.game().has_stores()
    }
}
