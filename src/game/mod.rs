//! The rules of Sungka and Katra Boaoaka, game records, their replay and its diagnosis. Pure.

pub mod burnt;
pub mod comparison;
pub mod diagnosis;
mod fault;
mod frames;
mod hole;
mod katra;
mod opening;
mod penalty;
mod play;
pub mod playout;
mod position;
mod proof;
pub mod record;
mod replay;
mod rule_set;
mod rules;
mod side;
pub mod solver;
mod step;
mod sungka;
pub mod tap_log;
mod verdict;

pub use fault::{Fault, Illegal};
pub use frames::{Frame, Frames};
pub use hole::{Direction, Hole, Spot};
pub use penalty::Owed;
pub use play::Play;
pub use position::{BadPosition, Position};
pub use record::{Claim, ReadError, Record, Records, Unreadable};
pub use replay::Replay;
pub use rule_set::RuleSet;
pub use rules::{Capture, CaptureAfter, Finish, Game, Opening, Rules, Singles, is_default};
pub use side::{Outcome, Score, Side};
pub use step::{Action, Step};
pub use verdict::Verdict;
