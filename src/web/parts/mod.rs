//! Pieces that several pages show, made ready for the macros in `templates/parts/`.

pub mod board;
pub mod bracket;
pub mod history;
pub mod reel;

use crate::app::views::MatchView;
use crate::text::entry::Mark;
use crate::text::tournament::{match_name, round_name};
use crate::text::{Message, t};
use crate::tournament::MatchId;

/// What a match's pages call it.
pub struct MatchHeading {
    pub id: MatchId,
    pub name: Message,
    pub round: Message,
}

impl MatchHeading {
    pub fn of(view: &MatchView) -> MatchHeading {
        let (name, round) = match view.state() {
            Some(state) => (match_name(&state.drawn), round_name(&state.drawn)),
            None => (t("match-earlier"), t("match-taken-back")),
        };
        MatchHeading { id: view.id, name, round }
    }
}

/// The class and the icon that go with a mark. Its words always go with it too.
pub fn mark_style(mark: &Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Verified | Mark::FromOpening | Mark::Decided => ("good", "proven"),
        Mark::WithGap => ("warn", "proven"),
        Mark::Flagged => ("warn", "flag"),
        Mark::Held => ("bad", "hold"),
        Mark::ByRuling => ("plain", "ruling"),
        Mark::Unverified => ("plain", "unproven"),
    }
}
