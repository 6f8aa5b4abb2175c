//! What nearly every use case needs in scope. The files that a commit itself needs import these by name.

pub(super) use super::change::Change;
pub(super) use super::follow_up::FollowUp;
pub(super) use super::input;
pub use super::{Actor, App, DivisionView, Error, EventView, Faults, Reader, Result, Subject};
pub use crate::archive::{Fact, Role};
pub use crate::store::Connection;
pub use crate::text::{Message, t};
pub use crate::tournament::{DivisionId, EntrantId, EventId, MatchId};
