//! What a coach has asked for, in words.

use crate::app::RosterChange;
use crate::text::{Message, t};
use crate::tournament::EntrantId;

pub fn words<'a>(change: &RosterChange, name_of: impl Fn(EntrantId) -> &'a str) -> Message {
    let joins = change.joins.as_ref().map(|new| &new.details.name);
    match (change.leaves.map(name_of), joins) {
        (Some(old), Some(new)) => t("request-replace").with("old", old).with("new", new),
        (Some(old), None) => t("request-take-out").with("old", old),
        (None, Some(new)) => t("request-enter").with("new", new),
        (None, None) => t("request-earlier"),
    }
}
