//! The results and recordings that a change needs consent to undo.

use crate::text::Message;
use crate::tournament::{Entry, MatchId};

/// What a change would undo of other people's work.
#[derive(Clone, Debug, Default)]
pub struct Losses {
    pub results: Vec<Voiding>,
    /// Each match that a phone is recording and could not go on with. Its taps are kept.
    pub recordings: Vec<(MatchId, Message)>,
    /// Whether one of those matches goes altogether, so that its recording cannot come back.
    pub ends_recording: bool,
}

/// A result that a change would void.
#[derive(Clone, Debug)]
pub struct Voiding {
    pub entry: Entry,
    pub summary: Message,
}
