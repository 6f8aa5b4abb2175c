//! Random secrets, and the hashes by which they are kept.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// 160 random bits, in hexadecimal.
pub fn random() -> String {
    hex::encode(rand::random::<[u8; 20]>())
}

pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

/// Compares in constant time.
pub fn equal(one: &str, other: &str) -> bool {
    one.as_bytes().ct_eq(other.as_bytes()).into()
}
