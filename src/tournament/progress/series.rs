//! From the games of one match to its result.

use super::MatchStatus;
use crate::tournament::{EntrantId, Entry, Status};

pub struct Series {
    pub status: MatchStatus,
    pub winner: Option<EntrantId>,
    pub halves: [u32; 2],
    pub next_game: Option<u32>,
    /// How many of the entries were needed.
    pub needed: usize,
}

impl Series {
    /// Plays through `entries`, which are in order of game. A level match goes to further games.
    pub fn of(pair: [EntrantId; 2], entries: &[Entry], best_of: u32) -> Series {
        let mut series = Series {
            status: if entries.is_empty() { MatchStatus::Ready } else { MatchStatus::Playing },
            winner: None,
            halves: [0; 2],
            next_game: Some(1),
            needed: entries.len(),
        };
        for (game, entry) in (1..).zip(entries) {
            if entry.game != game {
                break;
            }
            if entry.status == Status::Held {
                return Series { status: MatchStatus::Held, next_game: None, ..series };
            }
            let done = Series {
                status: MatchStatus::Done,
                next_game: None,
                needed: game as usize,
                ..series
            };
            if entry.report.ending.ends_match() {
                return Series { winner: entry.winner(), ..done };
            }
            for (halves, entrant) in series.halves.iter_mut().zip(pair) {
                *halves += entry.winner().map_or(1, |winner| 2 * u32::from(winner == entrant));
            }
            let [south, north] = series.halves;
            if south.abs_diff(north) > 2 * best_of.saturating_sub(game) {
                let winner = Some(pair[usize::from(north > south)]);
                return Series { winner, halves: series.halves, ..done };
            }
            series.next_game = Some(game + 1);
        }
        series
    }
}
