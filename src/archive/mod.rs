//! The facts of an event, their chain, and what can be rebuilt from them. Pure.

mod chain;
mod fact;
mod rebuild;

pub use chain::{BrokenChain, Fingerprint, Row, read_chain, salted_hash};
pub use fact::{Fact, Role, Sealed};
pub use rebuild::rebuild;
