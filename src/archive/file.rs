//! The public archive of an event: its results, and the log that they follow from.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fact::Text;
use super::results::Results;
use super::{BrokenChain, Divisions, Register, read_on};
use crate::tournament::{DivisionId, EntryId, UserId};

pub const FORMAT: &str = "sungkahan-archive";
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Archive<D = Value> {
    pub format: String,
    pub version: u32,
    /// Of the log's last row, with the whole hash.
    pub fingerprint: String,
    pub event: Value,
    pub divisions: D,
    /// The names of the log's actors. The chain does not cover them.
    pub officials: Vec<Official>,
    pub texts: Vec<Text>,
    /// Each row exactly as it was stored and hashed.
    pub log: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Official {
    pub id: UserId,
    pub name: String,
}

/// What an archive is made from.
pub struct Sources {
    pub log: Vec<String>,
    pub divisions: Divisions,
    pub moves: HashMap<EntryId, String>,
    pub texts: Vec<Text>,
    pub accounts: BTreeMap<UserId, String>,
}

impl Sources {
    /// Of the texts and accounts, it keeps only those that are public in this event. A reason
    /// that `is_private` in its division is left out too.
    pub fn write(
        self,
        is_private: impl Fn(DivisionId, &str) -> bool,
        out: impl io::Write,
    ) -> Result<serde_json::Result<()>, BrokenChain> {
        let Sources { log, divisions, moves, mut texts, accounts } = self;
        let (mut last, mut register, mut event) = (None, Register::default(), None);
        // One at a time, since a large event's rows would not fit in memory twice.
        for stored in log.chunks(1) {
            for row in read_on(&mut last, stored)? {
                register.add(&row);
                event = Some(row.event);
            }
        }
        let (last, event) = last.zip(event).ok_or(BrokenChain::OutOfOrder { number: 1 })?;
        let public: HashSet<_> = register.public_texts().map(|sealed| sealed.text).collect();
        let reasons: HashMap<_, _> =
            register.reasons.iter().map(|(division, reason)| (reason.text, *division)).collect();
        texts.retain(|text| {
            public.contains(&text.id)
                && !reasons.get(&text.id).is_some_and(|&division| is_private(division, &text.text))
        });
        let results = Results::new(&register, &texts, &moves);
        let officials = accounts.into_iter().filter(|(id, _)| register.officials.contains(id));
        let archive = Archive {
            format: FORMAT.into(),
            version: VERSION,
            fingerprint: format!("{}-{}", last.number, last.hash),
            event: results.event(event),
            divisions: results.divisions(&divisions),
            officials: officials.map(|(id, name)| Official { id, name }).collect(),
            texts: texts.clone(),
            log,
        };
        Ok(serde_json::to_writer_pretty(out, &archive))
    }
}
