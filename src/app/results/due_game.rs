//! The game that is due on one board of a match, as the recorder needs it.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::{MatchView, Recording, Resumed, Version};
use crate::game::Position;
use crate::game::tap_log::{Reading, TapLog};
use crate::text::game::Names;
use crate::tournament::progress::set_up;
use crate::tournament::{EntrantId, MatchId, Playing};

#[derive(Clone, Debug)]
pub struct DueGame {
    pub match_id: MatchId,
    pub board: u32,
    pub game: u32,
    pub pair: [EntrantId; 2],
    /// Tells this playing of the game from every other, so that a phone's old taps never attach to it.
    pub key: String,
    pub recording: Option<Recording>,
    /// With the pair seated in order, and swapped.
    set_ups: [Position; 2],
}

impl MatchView {
    /// `None` unless a game is due on that board.
    pub fn due_game(&self, board: u32) -> Option<DueGame> {
        let (state, division) = (self.state()?, &self.division);
        let (game, pair @ [one, other]) = (state.next_game(board)?, state.pair()?);
        let playing = self.playings.iter().find(|one| (one.board, one.game) == (board, game));
        let number = playing.map_or(0, |playing| playing.number);
        // The draw's random seed also tells one database from another at the same address.
        let lots = division.facts.draws.iter().find(|draw| draw.id == state.draw)?.tie_lots;
        Some(DueGame {
            match_id: self.id,
            board,
            game,
            pair,
            key: format!("{lots}-{}-{board}-{game}-{number}-{one}-{other}", self.id),
            recording: self.recordings.iter().find(|recording| recording.board == board).cloned(),
            set_ups: [pair, [other, one]]
                .map(|seats| set_up(state, division.facts.settings.rules, (board, game), seats)),
        })
    }

    /// When time is to be called. With no table, the limit runs from the round's start, or else from
    /// the match's first recording.
    pub fn deadline(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let time = self.division.tables.time_of(self.state()?);
        let recorded = self.playings.iter().filter_map(|playing| playing.started_at).min();
        if self.division.tables.call_of(self.id).is_some() {
            return self.division.tables.deadline(self.state()?);
        }
        let started = time.starts_at.filter(|&start| start <= recorded.unwrap_or(now)).or(recorded);
        started?.checked_add_signed(TimeDelta::minutes(time.minutes?.into()))
    }

    /// What a recording starts from: nothing, or the moves that a ruling kept.
    pub fn first_tap_log(&self, due_game: &DueGame) -> TapLog {
        let resumed = self.to_replay(due_game.board, due_game.game).and_then(Version::resumed);
        resumed.map_or_else(TapLog::default, |Resumed { seats, kept, .. }| TapLog {
            swapped: seats != due_game.pair,
            ..TapLog::of(&kept)
        })
    }

    pub fn read_tap_log(&self, due_game: &DueGame, tap_log: &TapLog) -> (Reading, Names) {
        let (division, seats) = (&self.division, due_game.seats(tap_log.swapped));
        let reading = tap_log.read(division.facts.settings.rules, due_game.set_up(tap_log.swapped));
        (reading, division.entrants.names(seats, division.on_board(self.id, due_game.board, seats)))
    }
}

impl DueGame {
    pub fn seats(&self, swapped: bool) -> [EntrantId; 2] {
        let [one, other] = self.pair;
        if swapped { [other, one] } else { self.pair }
    }

    pub fn playing(&self, swapped: bool) -> Playing {
        Playing {
            match_id: self.match_id,
            board: self.board,
            game: self.game,
            seats: self.seats(swapped),
        }
    }

    pub fn set_up(&self, swapped: bool) -> Position {
        self.set_ups[usize::from(swapped)]
    }
}
