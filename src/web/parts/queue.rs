//! The games that wait for an arbiter.

use std::cmp::Reverse;

use crate::app::{DivisionView, events};
use crate::text::Message;
use crate::text::entry::Mark;
use crate::tournament::{EntryId, Status};

pub struct Waiting<'a> {
    pub id: EntryId,
    pub division: &'a str,
    pub summary: Message,
    pub mark: Option<Mark>,
    pub protested: bool,
    pub suspends: bool,
}

/// Those that stop play come first, then protests; and of those alike, the oldest.
pub fn queue(divisions: &[DivisionView]) -> Vec<Waiting<'_>> {
    let mut queue = Vec::new();
    for division in divisions {
        let protests = &division.facts.protests;
        queue.extend(events::queue(division).map(|entry| Waiting {
            id: entry.id,
            division: &division.name,
            summary: division.words().summary(entry),
            mark: Mark::shown(entry).filter(|_| entry.status != Status::Counted),
            protested: division.facts.is_protested(entry),
            suspends: protests.iter().any(|protest| protest.suspends && protest.is_against(entry)),
        }));
    }
    queue.sort_by_key(|game| {
        let stops_play = game.suspends || matches!(game.mark, Some(Mark::Held | Mark::Unconfirmed));
        (Reverse(stops_play), Reverse(game.protested), game.id)
    });
    queue
}
