//! The log's rows, each of which holds the hash of the one before.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Fact, Fingerprint};
use crate::tournament::{EventId, UserId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub event: EventId,
    /// From 1 within the event.
    pub number: i64,
    /// The hash of the row before; the first row has none.
    pub previous: Option<String>,
    pub time: DateTime<Utc>,
    pub actor: UserId,
    pub fact: Fact,
}

/// The first row that does not follow from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenChain {
    Unreadable { number: i64 },
    OutOfOrder { number: i64 },
    WrongHash { number: i64 },
}

pub fn salted_hash(salt: &str, text: &str) -> String {
    hex::encode(Sha256::new().chain_update(salt).chain_update(text).finalize())
}

/// Reads an event's rows as stored, checking that each follows the one before.
pub fn read_chain(stored: &[String]) -> Result<Vec<Row>, BrokenChain> {
    read_on(&mut None, stored)
}

/// The same for the rows after `last`, which it moves on to the last of them.
pub fn read_on(last: &mut Option<Fingerprint>, stored: &[String]) -> Result<Vec<Row>, BrokenChain> {
    let read = stored.iter().map(|text| {
        let number = last.as_ref().map_or(1, |last| last.number + 1);
        let row: Row =
            serde_json::from_str(text).map_err(|_| BrokenChain::Unreadable { number })?;
        if row.number != number {
            return Err(BrokenChain::OutOfOrder { number });
        }
        if row.previous != last.replace(Fingerprint::of(number, text)).map(|last| last.hash) {
            return Err(BrokenChain::WrongHash { number });
        }
        Ok(row)
    });
    read.collect()
}
