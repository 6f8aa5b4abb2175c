//! Pieces that several pages show, made ready for the macros in `templates/parts/`.

pub mod blocks;
pub mod board;
pub mod card;
pub mod chart;
pub mod checked;
pub mod control;
pub mod day_chart;
pub mod entrant_input;
pub mod frame;
pub mod grid;
pub mod hall;
pub mod heading;
pub mod history;
pub mod layout;
pub mod link_preview;
pub mod motion;
pub mod navigation;
pub mod news;
pub mod picture_bodies;
pub mod picture_links;
pub mod practice_state;
pub mod qr;
pub mod qualified;
pub mod queue;
pub mod ranking;
pub mod recorder;
pub mod recording;
pub mod replay_view;
pub mod requests;
pub mod stories;
pub mod table;
pub mod upcoming;

use crate::text::entry::Mark;

/// The class and the icon that go with a mark. Its words always go with it too.
pub fn mark_style(mark: &Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Verified | Mark::FromOpening | Mark::Decided => ("good", "proven"),
        Mark::WithGap => ("warn", "proven"),
        Mark::Flagged => ("warn", "flag"),
        Mark::Held => ("bad", "hold"),
        Mark::Unconfirmed => ("warn", "hold"),
        Mark::ByRuling => ("plain", "ruling"),
        Mark::Unverified => ("plain", "unproven"),
    }
}
