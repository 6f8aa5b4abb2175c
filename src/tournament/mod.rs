//! Draws, results and standings. Pure.
//!
//! Only [`Facts`] are stored. Who plays where, and who is placed where, follow from them.

pub mod draw;
mod entry;
mod ids;
pub mod judge;
pub mod progress;
mod settings;
pub mod standings;

pub use draw::{Bracket, Draw, Match, Source};
pub use entry::{Action, Ending, Entry, Report, Status};
pub use ids::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, TextId, UserId};
pub use settings::{BadSettings, Format, MAX_BEST_OF, MAX_ENTRANTS, Settings, Stage};

/// Everything that decides the course of a division.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    pub settings: Settings,
    /// The draws that have not been taken back, oldest first.
    pub draws: Vec<Draw>,
    /// The standing entry of each game, oldest first.
    pub entries: Vec<Entry>,
}

impl Facts {
    /// Takes in a new version of a game's entry, in place of any that stood.
    pub fn enter(&mut self, entry: Entry) {
        self.entries.retain(|standing| !standing.is_same_game(&entry));
        if entry.action != Action::Void {
            self.entries.push(entry);
        }
    }
}
