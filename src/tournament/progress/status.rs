//! How far a match, or one of its boards, has come.

use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MatchStatus {
    Waiting,
    Ready,
    Playing,
    Held,
    Done,
    /// A bye, a rest, or a walkover.
    Bye,
    Unneeded,
}

impl MatchStatus {
    pub fn is_over(self) -> bool {
        matches!(self, MatchStatus::Done | MatchStatus::Bye | MatchStatus::Unneeded)
    }
}
