//! The public archive of an event: its results, and the log that they follow from.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fact::Text;
use super::results::Results;
use super::{BrokenChain, Divisions, Fingerprint, Register, read_chain};
use crate::tournament::{DivisionId, EntryId, UserId};

pub const FORMAT: &str = "sungkahan-archive";
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Archive {
    pub format: String,
    pub version: u32,
    /// Of the log's last row, with the whole hash.
    pub fingerprint: String,
    pub event: Value,
    pub divisions: Value,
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

impl Archive {
    /// Of the `texts` and `accounts`, it keeps only those that are public in this event. A reason
    /// that `is_private` in its division is left out too.
    pub fn new(
        log: Vec<String>,
        divisions: &Divisions,
        moves: &HashMap<EntryId, String>,
        mut texts: Vec<Text>,
        accounts: BTreeMap<UserId, String>,
        is_private: impl Fn(DivisionId, &str) -> bool,
    ) -> Result<Archive, BrokenChain> {
        let rows = read_chain(&log)?;
        let (last, stored) =
            rows.last().zip(log.last()).ok_or(BrokenChain::OutOfOrder { number: 1 })?;
        let register = Register::of(&rows);
        let public: HashSet<_> = register.public_texts().map(|sealed| sealed.text).collect();
        let reasons: HashMap<_, _> =
            register.reasons.iter().map(|(division, reason)| (reason.text, *division)).collect();
        texts.retain(|text| {
            public.contains(&text.id)
                && !reasons.get(&text.id).is_some_and(|&division| is_private(division, &text.text))
        });
        let results = Results::new(&register, &texts, moves);
        let officials = accounts.into_iter().filter(|(id, _)| register.officials.contains(id));
        Ok(Archive {
            format: FORMAT.into(),
            version: VERSION,
            fingerprint: format!("{}-{}", last.number, Fingerprint::of(last.number, stored).hash),
            event: results.event(last.event),
            divisions: results.divisions(divisions),
            officials: officials.map(|(id, name)| Official { id, name }).collect(),
            texts,
            log,
        })
    }
}
