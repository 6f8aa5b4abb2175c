//! Matches as cards.

use std::collections::HashMap;

use crate::app::DivisionView;
use crate::game::Side;
use crate::text::entry::Mark;
use crate::text::tournament::{bye_name, match_name, match_status, points};
use crate::text::{Message, t};
use crate::tournament::progress::{MatchState, MatchStatus, Seat};
use crate::tournament::{Bracket, Ending, EntrantId, MatchId, Ruling, Source, Status};
use crate::web::links::Links;
use crate::web::paths;

pub struct Card<'a> {
    pub id: MatchId,
    pub name: Message,
    /// Byes and previews have no page to go to.
    pub link: Option<String>,
    pub is_rematch: bool,
    pub is_protested: bool,
    pub class: &'static str,
    /// Shown where there is no mark.
    pub status: Option<Message>,
    /// The weakest mark among its games, with a link to that game's replay if it has one.
    pub mark: Option<(Mark, Option<String>)>,
    pub lines: [Line<'a>; 2],
    /// The game that tapping a name would enter.
    pub tap: Option<Tap<'a>>,
}

pub struct Tap<'a> {
    pub token: &'a str,
    pub game: u32,
    pub pair: [EntrantId; 2],
}

/// One of a card's two places.
#[derive(Default)]
pub struct Line<'a> {
    pub entrant: Option<EntrantId>,
    pub seed: Option<usize>,
    pub name: &'a str,
    pub delegation: Option<&'a str>,
    /// What stands in an open place.
    pub open: Option<Message>,
    pub score: String,
    pub won: bool,
    pub lost: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience<'a> {
    Public,
    /// With their form token.
    Officials(&'a str),
    /// The draw is not made yet.
    Preview,
}

/// Who is still to take a seat, such as "Winner of 3".
pub fn awaited(view: &DivisionView, source: Source) -> Message {
    let number = |id| view.progress.get(id).and_then(|feeder| feeder.drawn.number).unwrap_or(0);
    match source {
        Source::Loser(id) => t("seat-loser").with("number", number(id)),
        Source::Winner(id) => t("seat-winner").with("number", number(id)),
        Source::Entrant(_) | Source::Nobody => t("seat-nobody"),
    }
}

/// Makes the cards of one division.
pub struct Cards<'a> {
    view: &'a DivisionView,
    links: Links<'a>,
    audience: Audience<'a>,
    /// By stage and entrant.
    seeds: HashMap<(u32, EntrantId), usize>,
}

impl<'a> Cards<'a> {
    pub fn new(view: &'a DivisionView, links: Links<'a>, audience: Audience<'a>) -> Cards<'a> {
        let draws = view.facts.draws.iter();
        let seeds = draws.flat_map(|draw| draw.seeds.iter().map(|&id| (draw.stage, id)).zip(1..));
        Cards { view, links, audience, seeds: seeds.collect() }
    }

    pub fn card(&self, state: &MatchState) -> Card<'a> {
        let id = state.drawn.id;
        let marks =
            state.entries.iter().rev().filter_map(|entry| Some((Mark::shown(entry)?, entry)));
        let mark = marks.min_by_key(|&(mark, _)| mark);
        let has_teams = self.view.facts.settings.has_teams();
        let status = match (state.status, state.next_game(1)) {
            _ if state.drawn.number.is_none() || self.audience == Audience::Preview => None,
            _ if state.suspended => Some(t("status-suspended")),
            _ if let Some(call) = self.view.tables.call_of(id) => {
                Some(t("table").with("table", call.table))
            }
            _ if self.view.tables.is_recorded(id) => Some(t("status-playing")),
            (MatchStatus::Playing, Some(game)) if !has_teams => {
                Some(t("game-next").with("game", game))
            }
            (MatchStatus::Waiting | MatchStatus::Done | MatchStatus::Held, _) => None,
            (status, _) => Some(match_status(status)),
        };
        let (link, token) = match self.audience {
            Audience::Public => (Some(self.links.to(paths::MATCH.at(id))), None),
            Audience::Officials(token) => (Some(paths::DESK_MATCH.at(id)), Some(token)),
            Audience::Preview => (None, None),
        };
        let rests_north = state.drawn.group.is_some() && state.seats[0] == Seat::Bye;
        let order = if rests_north { [Side::North, Side::South] } else { Side::BOTH };
        // A tap cannot say which board, or give the count that burnt houses need.
        let tap = token
            .filter(|_| !has_teams && !state.length.burnt_houses)
            .zip(state.next_game(1))
            .zip(state.pair());
        let mark = mark.filter(|&(mark, _)| status.is_none() || mark == Mark::Flagged);
        Card {
            id,
            name: match_name(&state.drawn),
            link: link.filter(|_| state.drawn.number.is_some()),
            is_rematch: state.drawn.is_rematch(),
            is_protested: state.protested,
            class: match state.status {
                _ if state.drawn.number.is_none() => "bye",
                MatchStatus::Ready | MatchStatus::Playing => "ready",
                MatchStatus::Waiting => "waiting",
                MatchStatus::Held
                | MatchStatus::Done
                | MatchStatus::Bye
                | MatchStatus::Unneeded => "entered",
            },
            mark: mark.map(|(mark, entry)| {
                (mark, entry.report.verdict.map(|_| self.links.to(paths::REPLAY.at(entry.id))))
            }),
            status,
            lines: order.map(|side| self.line(state, side)),
            tap: tap.map(|((token, game), pair)| Tap { token, game, pair }),
        }
    }

    fn line(&self, state: &MatchState, side: Side) -> Line<'a> {
        let open = match state.seats[side] {
            Seat::Entrant(id) => return self.entrant_line(state, side, id),
            Seat::Waiting(source) => awaited(self.view, source),
            Seat::Bye if state.drawn.group.is_some() => t("rest"),
            Seat::Bye => state.drawn.bye.map_or(t("bye"), bye_name),
            Seat::Nobody if state.drawn.bracket == Bracket::Final && state.drawn.round == 2 => {
                t("seat-unneeded")
            }
            Seat::Nobody => t("seat-nobody"),
        };
        Line { open: Some(open), ..Line::default() }
    }

    fn entrant_line(&self, state: &MatchState, side: Side, id: EntrantId) -> Line<'a> {
        let entrant = self.view.entrants.get(id);
        let won = state.winner == Some(id);
        let lost = !won && (state.winner.is_some() || state.forfeited);
        let tallied = self.view.facts.settings.has_teams()
            || (state.length.games > 1 && !state.length.burnt_houses);
        let score = match (state.entries.last(), state.status) {
            (_, MatchStatus::Bye) if lost => t("score-withdrawn").to_string(),
            (None, _) | (_, MatchStatus::Bye) => String::new(),
            (Some(_), _) if state.forfeited && !lost => String::new(),
            (Some(last), _) if state.forfeited && last.ruling == Some(Ruling::Forfeited) => {
                t("score-forfeited").to_string()
            }
            (Some(last), _) if state.forfeited && last.report.ending == Ending::Forfeit => {
                t("score-absent").to_string()
            }
            (Some(_), _) if state.forfeited => t("score-disqualified").to_string(),
            (Some(_), _) if tallied => points(state.halves[side]),
            (Some(last), _) if last.status == Status::Held => String::new(),
            (Some(last), _) if last.report.ending == Ending::Fouls && lost => {
                t("score-fouls").to_string()
            }
            (Some(last), _) if last.report.ending == Ending::Resignation && lost => {
                t("score-resigned").to_string()
            }
            (Some(last), MatchStatus::Done)
                if state.winner.is_none() && last.report.score.is_none() =>
            {
                points(1)
            }
            (Some(last), _) => last.score_of(id).map(|count| count.to_string()).unwrap_or_default(),
        };
        Line {
            entrant: Some(id),
            seed: self.seeds.get(&(state.stage, id)).copied(),
            name: &entrant.name,
            delegation: entrant.delegation.as_deref(),
            open: None,
            score,
            won: won && state.drawn.number.is_some(),
            lost,
        }
    }
}
