//! Sungkahan is a tournament manager for Sungka and Katra Boaoaka. As a library it reads and
//! replays game records:
//!
//! ```
//! use sungkahan::{Record, Verdict};
//!
//! let record: Record = "1. S1-2-7-7-1-3-1-4-7".parse()?;
//! let replay = record.replay();
//! assert_eq!(replay.verdict, Verdict::Decided);
//! assert_eq!(replay.score, [54, 0]);
//!
//! let slip = "1. S1-1".parse::<Record>()?.replay();
//! assert_eq!(slip.to_string(), "Move 2 (turn 1): South's pit 1 is empty.");
//! # Ok::<(), sungkahan::ReadError>(())
//! ```
//!
//! [`Records`] reads a file of any length, and [`Record::frames`] gives each move's steps.
//!
//! # Inside
//!
//! Imports run one way, down this list; `docs/architecture.md` says more.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | The commands |
//! | `web` | Routes, sessions, pages and the API |
//! | `app` | Use cases and views |
//! | `store` | SQLite |
//! | `text` | The words for every message |
//! | `archive` | An event's facts and their chain (pure) |
//! | `tournament` | Draws, results and standings (pure) |
//! | `game`, `sheets` | Rules, records and replay; lists of people (pure) |
//! | `people` | Names, who is the same person, and admission (pure) |

// A new tie-break, format or verdict must be met in every `match`.
#![warn(clippy::wildcard_enum_match_arm)]

mod app;
mod archive;
mod cli;
mod game;
mod people;
// Each of its readers looks at a few kinds of column or cell, and passes over the rest.
#[expect(clippy::wildcard_enum_match_arm)]
mod sheets;
mod store;
mod text;
mod tournament;
mod web;

pub use game::{
    Action, BadPosition, Claim, Direction, Fault, Frame, Frames, Game, Hole, Illegal, Outcome,
    Position, ReadError, Record, Records, Replay, Score, Side, Spot, Step, Unreadable, Verdict,
};

/// For the binary, the tests and the benchmarks. It promises nothing.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::main;

    macro_rules! expose {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(app, archive, game, people, sheets, text, tournament, web);
}
