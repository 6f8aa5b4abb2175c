//! Draws, results and standings. Pure.
//!
//! Only [`Facts`] are stored. Who plays where, and who is placed where, follow from them.

pub mod awards;
pub mod draw;
mod entry;
mod facts;
pub mod fit;
mod fouls;
mod ids;
pub mod judge;
pub mod medals;
pub mod preset;
pub mod progress;
pub mod rating;
pub mod recommend;
mod round_result;
pub mod schedule;
pub mod season;
mod settings;
mod standing_entries;
pub mod standings;
mod tiebreak;
pub mod timetable;

pub use draw::{Bracket, Bye, Draw, Match, Source};
pub use entry::{Action, Ending, Entry, Report, Ruling, Status, WHOLE_MATCH};
pub use facts::{Amendment, BookedBye, Facts, LineUp, Penalty, Protest, Settlement, Withdrawal};
pub use fouls::{Foul, FoulCosts, Fouled, Playing};
pub use ids::{
    AppearanceId, BatchId, CardId, CoachId, DivisionId, DrawId, EntrantId, EntryId, EventId,
    FoulId, MatchId, MemberId, PlayerId, ProtestId, RequestId, SeasonEventId, SeasonId, SignUpId,
    TextId, UserId,
};
pub use settings::{BadSettings, Finals, Format, Leavers, Length, Settings, Stage};
pub use standing_entries::StandingEntries;
pub use tiebreak::TieBreak;

pub const MAX_ENTRANTS: usize = 10_000;
