//! A type for each kind of id, so that one cannot be passed for another.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl From<i64> for $name {
            fn from(id: i64) -> $name {
                $name(id)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    AppearanceId,
    BatchId,
    PlayerId,
    SignUpId,
    CardId,
    CoachId,
    RequestId,
    SeasonId,
    SeasonEventId,
    DivisionId,
    DrawId,
    EntrantId,
    EntryId,
    EventId,
    FoulId,
    MatchId,
    MemberId,
    ProtestId,
    TextId,
    UserId
);
