//! The facts of an event, their chain, the public archive and its audit. Pure.

pub mod audit;
mod chain;
mod difference;
pub mod event_file;
mod fact;
mod file;
mod fingerprint;
pub mod places;
mod rebuild;
mod register;
mod results;

pub use chain::{BrokenChain, Row, read_chain, read_on, salted_hash};
pub use difference::Difference;
pub use fact::{Fact, Renaming, Role, Sealed, Text};
pub use file::{Archive, FORMAT, Sources, VERSION};
pub use fingerprint::Fingerprint;
pub use rebuild::{Divisions, rebuild};
pub use register::Register;
