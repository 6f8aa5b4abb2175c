//! What a match's pages say of it before its entries.

use super::blocks::Part;
use super::layout::round_time;
use crate::app::{DivisionView, MatchView};
use crate::text::settings::length_name;
use crate::text::tournament::{group_name, match_name, match_status, points, round_name};
use crate::text::{self, Message, t};
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{DrawId, MatchId};
use crate::web::links::Links;
use crate::web::paths;

pub struct MatchHeading {
    pub id: MatchId,
    pub name: Message,
    /// Its group, round and length.
    pub facts: Vec<Message>,
    /// The reason for a Swiss pairing.
    pub why: Vec<Message>,
    /// Empty unless it is between teams.
    pub boards: Vec<Board>,
    /// What keeps it from going on as usual: a suspension, a game to be replayed, or a disqualification.
    pub notices: Vec<Message>,
}

pub struct Board {
    pub number: u32,
    pub players: [String; 2],
    /// Its board points once it is over, and until then its status.
    pub result: String,
    pub is_due: bool,
}

impl MatchHeading {
    pub fn of(view: &MatchView) -> MatchHeading {
        let Some(state) = view.state() else {
            return MatchHeading {
                id: view.id,
                name: t("match-earlier"),
                facts: vec![t("match-taken-back")],
                why: Vec::new(),
                boards: Vec::new(),
                notices: Vec::new(),
            };
        };
        let in_groups = view.division.facts.stage(state.stage).groups > 1;
        let facts = [
            state.drawn.group.filter(|_| in_groups).map(group_name),
            Some(round_name(&state.drawn)),
            length_name(state.length),
            state.length.burnt_houses.then(|| t("burnt-decides")),
            round_time(&view.division, state),
        ];
        MatchHeading {
            id: view.id,
            name: match_name(&state.drawn),
            facts: facts.into_iter().flatten().collect(),
            why: text::draw::why(&state.drawn),
            boards: boards(&view.division, state),
            notices: notices(view, state),
        }
    }

    /// Its card among the public matches.
    pub fn among_matches(&self, view: &DivisionView, links: &Links) -> String {
        format!("{}#match-{}", page_of(view, self.id, *links), self.id)
    }

    /// The page of the desk on which it has its card.
    pub fn at_desk(&self, view: &DivisionView) -> String {
        match Part::holding(view, self.id) {
            Some((draw, Some(part))) => paths::DESK_DRAW_PART.at_two(draw, part),
            Some((draw, None)) if is_earlier(view, draw) => paths::DESK_DRAW.at(draw),
            _ => paths::DESK_DIVISION.at(view.id),
        }
    }
}

/// The public page on which a match has its card.
pub fn page_of(view: &DivisionView, id: MatchId, links: Links) -> String {
    match Part::holding(view, id) {
        Some((draw, Some(part))) => links.to(paths::DRAW_PART.at_two(draw, part)),
        Some((draw, None)) if is_earlier(view, draw) => links.to(paths::DRAW_PAGE.at(draw)),
        _ => links.to(paths::DIVISION.at(view.id)),
    }
}

fn is_earlier(view: &DivisionView, draw: DrawId) -> bool {
    view.facts.draws.last().is_some_and(|latest| latest.id != draw)
}

fn notices(view: &MatchView, state: &MatchState) -> Vec<Message> {
    let replays = (1..).zip(&state.boards).filter_map(|(board, series)| {
        let ruled = view.to_replay(board, series.next_game?)?;
        let game = view.division.words().game_name(board, ruled.entry.game);
        let ruling = text::entry::ruling(ruled.entry.ruling?);
        Some(t("notice-replay").nest("game", game).nest("ruling", ruling))
    });
    let seated =
        state.seats.iter().filter_map(|seat| view.division.facts.withdrawal(seat.entrant()?));
    let expelled = seated.filter(|out| out.disqualified).map(|out| {
        t("notice-disqualified").with("name", view.division.entrants.display_name(out.entrant))
    });
    let suspended = state.suspended.then(|| t("match-is-suspended"));
    suspended.into_iter().chain(replays).chain(expelled).collect()
}

fn boards(view: &DivisionView, state: &MatchState) -> Vec<Board> {
    let Some(pair) = state.pair().filter(|_| view.facts.settings.has_teams()) else {
        return Vec::new();
    };
    let boards = (1..).zip(&state.boards).map(|(number, series)| {
        let [south, north] = pair.map(|team| points(series.points(team)));
        Board {
            number,
            players: view.players(state.drawn.id, number, pair),
            result: match series.status {
                MatchStatus::Done => format!("{south}–{north}"),
                status @ (MatchStatus::Waiting
                | MatchStatus::Ready
                | MatchStatus::Playing
                | MatchStatus::Held
                | MatchStatus::Bye
                | MatchStatus::Unneeded) => match_status(status).to_string(),
            },
            is_due: series.next_game.is_some(),
        }
    });
    boards.collect()
}
