//! From a match's boards to its result. Two players are a team match on one board.

use super::{MatchState, MatchStatus, Series};
use crate::game::Rules;
use crate::tournament::{EntrantId, Entry, Status, WHOLE_MATCH};

pub(super) struct Terms {
    pub boards: u32,
    pub is_knockout: bool,
    /// How many boards each team fills, once its line-up is fixed.
    pub lined_up: [Option<u32>; 2],
    /// Who takes the undecided boards, since the other has withdrawn.
    pub stayer: Option<EntrantId>,
    pub is_closed: bool,
    pub rules: Rules,
}

/// Fills in the result of a match. `entries` are between `pair`, in order of board and game.
pub(super) fn play(state: &mut MatchState, pair: [EntrantId; 2], entries: &[Entry], terms: &Terms) {
    let Terms { boards, is_knockout, lined_up, stayer, is_closed, rules } = *terms;
    if let Some(conceded) = entries.first().filter(|entry| entry.board == WHOLE_MATCH) {
        state.entries = vec![*conceded];
        if conceded.status == Status::Held {
            state.status = MatchStatus::Held;
            return;
        }
        (state.status, state.winner, state.forfeited) =
            (MatchStatus::Done, conceded.winner(), true);
        state.halves =
            pair.map(|entrant| if state.winner == Some(entrant) { 2 * boards } else { 0 });
        return;
    }
    let on = |board: u32| {
        let start = entries.partition_point(|entry| entry.board < board);
        &entries[start..entries.partition_point(|entry| entry.board <= board)]
    };
    let length = state.length;
    let empty_sides = |board| lined_up.map(|filled| filled.is_some_and(|filled| filled < board));
    let series = |board: u32| match empty_sides(board) {
        [false, false] => Series::of(pair, on(board), (length, rules), false),
        [true, true] => Series::unplayed(None, on(board)),
        [south_is_empty, _] => Series::unplayed(Some(pair[usize::from(south_is_empty)]), on(board)),
    };
    let mut all: Vec<Series> = (1..=boards).map(series).collect();
    // If no board has a winner, a knockout plays on at the first that was drawn.
    if is_knockout
        && all.iter().all(|series| series.status == MatchStatus::Done && series.winner.is_none())
        && let Some((board, series)) = (1..).zip(&mut all).find(|(_, series)| !series.forfeited)
    {
        *series = Series::of(pair, on(board), (length, rules), true);
    }

    // With no board decided by play, a withdrawal is a plain walkover.
    let is_open = |series: &Series| series.status != MatchStatus::Done;
    if stayer.is_some() && all.iter().any(|series| !is_open(series) && series.needed > 0) {
        for series in all.iter_mut().filter(|series| is_open(series)) {
            series.status = MatchStatus::Done;
            series.winner = stayer;
            series.forfeited = true;
            series.next_game = None;
        }
    }

    let every = |status| all.iter().all(|series| series.status == status);
    state.status = if every(MatchStatus::Done) {
        MatchStatus::Done
    } else if every(MatchStatus::Ready) {
        MatchStatus::Ready
    } else if all.iter().any(|series| series.status == MatchStatus::Held) {
        MatchStatus::Held
    } else {
        MatchStatus::Playing
    };
    let points @ [south, north] =
        pair.map(|entrant| all.iter().map(|series| series.points(entrant)).sum::<u32>());
    // The other boards will never be played, and could not have changed the winner.
    let open = all.iter().filter(|series| is_open(series)).count() as u32;
    if is_closed && state.status == MatchStatus::Playing && south.abs_diff(north) > 2 * open {
        all.iter_mut().for_each(Series::cut_short);
        state.status = MatchStatus::Done;
    }
    if state.status == MatchStatus::Done {
        let highest_board = all.iter().find_map(|series| series.winner).filter(|_| is_knockout);
        state.winner =
            if south == north { highest_board } else { Some(pair[usize::from(north > south)]) };
        state.forfeited =
            all.iter().all(|series| series.forfeited) && (south != north || south == 0);
    }
    state.halves = if boards == 1 { all[0].halves } else { points };
    state.entries =
        (1..).zip(&all).flat_map(|(board, series)| &on(board)[..series.needed]).copied().collect();
    state.boards = all;
}
