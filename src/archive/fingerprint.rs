//! A log's fingerprint.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A row's number and hash, which vouch for every row up to it.
///
/// It displays short enough to copy by hand, as `57-3f9a-…`, and one that was read back may hold
/// only the start of the hash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    pub number: i64,
    pub hash: String,
}

impl Fingerprint {
    /// A row is hashed exactly as it is stored, and never serialised again.
    pub fn of(number: i64, stored: &str) -> Fingerprint {
        Fingerprint { number, hash: hex::encode(Sha256::digest(stored)) }
    }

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
