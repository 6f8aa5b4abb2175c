//! From the games on one board to its result.

use super::MatchStatus;
use crate::game::{Position, Rules, burnt};
use crate::tournament::{EntrantId, Entry, Length, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub status: MatchStatus,
    pub winner: Option<EntrantId>,
    pub forfeited: bool,
    /// Games won by each of the pair, doubled, with one for a draw.
    pub halves: [u32; 2],
    pub next_game: Option<u32>,
    /// How many of the entries were needed.
    pub(super) needed: usize,
}

impl Series {
    /// Plays through `entries`, which are in order of game. If it `must_decide`, a level series goes on.
    pub(super) fn of(
        pair: [EntrantId; 2],
        entries: &[Entry],
        (length, rules): (Length, Rules),
        must_decide: bool,
    ) -> Series {
        let mut series = Series::in_order(pair, entries, (length, rules), must_decide);
        // Games after one that is held or missing decide nothing yet, but they show.
        if series.status != MatchStatus::Done {
            let unheld = entries.iter().filter(|entry| entry.status != Status::Held);
            let counted = unheld.filter(|entry| !entry.report.ending.ends_match());
            series.halves =
                pair.map(|entrant| counted.clone().map(|entry| halves(entry, entrant)).sum());
        }
        series
    }

    /// A board that one side left empty, or both. Entries that say the same may stay.
    pub(super) fn unplayed(winner: Option<EntrantId>, entries: &[Entry]) -> Series {
        let agrees = |entry: &&Entry| {
            entry.winner() == winner && (winner.is_some() || entry.report.ending.ends_match())
        };
        Series {
            status: MatchStatus::Done,
            winner,
            forfeited: true,
            halves: [0; 2],
            next_game: None,
            needed: entries.iter().take_while(agrees).count(),
        }
    }

    fn in_order(
        pair: [EntrantId; 2],
        entries: &[Entry],
        (length, rules): (Length, Rules),
        must_decide: bool,
    ) -> Series {
        let mut series = Series {
            status: if entries.is_empty() { MatchStatus::Ready } else { MatchStatus::Playing },
            winner: None,
            forfeited: false,
            halves: [0; 2],
            next_game: Some(1),
            needed: entries.len(),
        };
        for (game, entry) in (1..).zip(entries).take_while(|(game, entry)| entry.game == *game) {
            if entry.status == Status::Held {
                return Series { status: MatchStatus::Held, next_game: None, ..series };
            }
            let end = |series, winner| Series {
                status: MatchStatus::Done,
                winner,
                next_game: None,
                needed: game as usize,
                ..series
            };
            if entry.report.ending.ends_match() {
                return Series { forfeited: true, ..end(series, entry.winner()) };
            }
            for (sum, entrant) in series.halves.iter_mut().zip(pair) {
                *sum += halves(entry, entrant);
            }
            let [south, north] = series.halves;
            let left = length.games.saturating_sub(game);
            let (leader, is_over) = if length.burnt_houses {
                // With no set-up to follow, as after a resignation, this game is the last.
                (entry.winner(), left == 0 || next_set_up(entry, pair, rules).is_none())
            } else {
                let leader = (south != north).then_some(pair[usize::from(north > south)]);
                (leader, left == 0 || south.abs_diff(north) > 2 * left)
            };
            if is_over && (leader.is_some() || !must_decide) {
                return end(series, leader);
            }
            series.next_game = Some(game + 1);
        }
        series
    }

    pub(super) fn cut_short(&mut self) {
        if self.next_game.take().is_some() {
            self.status = MatchStatus::Unneeded;
        }
    }

    /// What it adds to an entrant's board points, in halves.
    pub fn points(&self, entrant: EntrantId) -> u32 {
        let drawn = self.status == MatchStatus::Done && !self.forfeited;
        self.winner.map_or(drawn.into(), |winner| 2 * u32::from(winner == entrant))
    }
}

fn halves(entry: &Entry, entrant: EntrantId) -> u32 {
    entry.winner().map_or(1, |winner| 2 * u32::from(winner == entrant))
}

pub(super) fn next_set_up(entry: &Entry, seats: [EntrantId; 2], rules: Rules) -> Option<Position> {
    burnt::next_set_up(entry.count(seats)?, rules)
}
