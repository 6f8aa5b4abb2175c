//! The log's rows, each of which holds the hash of the one before.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Fact;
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

/// A row's number and hash, which vouch for every row up to it.
///
/// It displays short enough to copy by hand, as `57-3f9a-…`, and one that was read back may hold
/// only the start of the hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    pub number: i64,
    pub hash: String,
}

/// The first row that does not follow from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenChain {
    Unreadable { number: i64 },
    OutOfOrder { number: i64 },
    WrongHash { number: i64 },
}

impl Fingerprint {
    /// A row is hashed exactly as it is stored, and never serialised again.
    pub fn of(number: i64, stored: &str) -> Fingerprint {
        Fingerprint { number, hash: hex::encode(Sha256::digest(stored)) }
    }
}

impl Fingerprint {
    const SHOWN_DIGITS: usize = 32;
    pub const LEAST_DIGITS: usize = 16;
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number)?;
        let mut groups =
            (0..Fingerprint::SHOWN_DIGITS).step_by(4).filter_map(|at| self.hash.get(at..at + 4));
        groups.try_for_each(|group| write!(f, "-{group}"))
    }
}

impl FromStr for Fingerprint {
    type Err = ();

    /// Letter case and the marks between the groups make no difference.
    fn from_str(text: &str) -> Result<Fingerprint, ()> {
        let mut groups =
            text.split(|c: char| !c.is_alphanumeric()).filter(|group| !group.is_empty());
        let number = groups.next().and_then(|number| number.parse().ok()).ok_or(())?;
        let hash = groups.collect::<String>().to_lowercase();
        let fits = (Fingerprint::LEAST_DIGITS..=64).contains(&hash.len());
        (fits && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .then_some(Fingerprint { number, hash })
            .ok_or(())
    }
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
