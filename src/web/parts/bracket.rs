//! Matches as cards, and cards as the rounds of a bracket.

use std::collections::HashMap;

use crate::app::views::DivisionView;
use crate::game::Side;
use crate::text::entry::Mark;
use crate::text::tournament::{match_name, match_status, round_name};
use crate::text::{Message, t};
use crate::tournament::progress::{MatchState, MatchStatus, Seat};
use crate::tournament::{Bracket, Ending, EntrantId, MatchId, Source, Status};
use crate::web::links::Links;
use crate::web::paths;

pub struct Tree<'a> {
    pub rounds: Vec<Round<'a>>,
}

pub struct Round<'a> {
    pub name: Message,
    pub cards: Vec<Card<'a>>,
}

pub struct Card<'a> {
    pub id: MatchId,
    pub name: Message,
    pub link: String,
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
    pub seed: Option<usize>,
    pub name: &'a str,
    pub delegation: Option<&'a str>,
    /// What stands in an open place.
    pub open: Option<Message>,
    pub score: String,
    pub won: bool,
    pub lost: bool,
}

/// Makes the cards of one division: for the public, or with a form token for its officials.
pub struct Cards<'a> {
    view: &'a DivisionView,
    links: Links,
    token: Option<&'a str>,
    seeds: HashMap<EntrantId, usize>,
}

impl<'a> Cards<'a> {
    pub fn new(view: &'a DivisionView, links: Links, token: Option<&'a str>) -> Cards<'a> {
        let seeds = view.facts.draws.iter().flat_map(|draw| draw.seeds.iter().copied().zip(1..));
        Cards { view, links, token, seeds: seeds.collect() }
    }

    pub fn trees(&self) -> Vec<Tree<'a>> {
        let tree = |bracket| {
            let matches = self.view.progress.matches.iter();
            let matches: Vec<_> = matches.filter(|state| state.drawn.bracket == bracket).collect();
            let rounds =
                matches.chunk_by(|one, next| one.drawn.round == next.drawn.round).map(|round| {
                    Round {
                        name: round_name(&round[0].drawn),
                        cards: round.iter().map(|state| self.card(state)).collect(),
                    }
                });
            let played = matches.iter().any(|state| state.drawn.number.is_some());
            played.then(|| Tree { rounds: rounds.collect() })
        };
        [Bracket::Main, Bracket::Placement].into_iter().filter_map(tree).collect()
    }

    pub fn card(&self, state: &MatchState) -> Card<'a> {
        let id = state.drawn.id;
        let marks = state.entries.iter().rev().filter_map(|entry| Some((Mark::of(entry)?, entry)));
        let mark = marks.min_by_key(|&(mark, _)| mark);
        let status = match (state.status, state.next_game) {
            (MatchStatus::Playing, Some(game)) => Some(t("game-next").with("game", game)),
            (MatchStatus::Waiting | MatchStatus::Done | MatchStatus::Held, _) => None,
            _ if state.drawn.number.is_none() => None,
            (status, _) => Some(match_status(status)),
        };
        let tap = self.token.zip(state.next_game).zip(state.pair());
        Card {
            id,
            name: match_name(&state.drawn),
            link: if self.token.is_some() {
                paths::DESK_MATCH.at(id)
            } else {
                self.links.match_page(&id)
            },
            class: match state.status {
                _ if state.drawn.number.is_none() => "bye",
                MatchStatus::Ready | MatchStatus::Playing => "ready",
                MatchStatus::Waiting => "waiting",
                _ => "entered",
            },
            mark: mark.filter(|&(mark, _)| status.is_none() || mark == Mark::Flagged).map(
                |(mark, entry)| (mark, entry.report.verdict.map(|_| self.links.replay(&entry.id))),
            ),
            status,
            lines: Side::BOTH.map(|side| self.line(state, side)),
            tap: tap.map(|((token, game), pair)| Tap { token, game, pair }),
        }
    }

    fn line(&self, state: &MatchState, side: Side) -> Line<'a> {
        let number =
            |id| self.view.progress.get(id).and_then(|feeder| feeder.drawn.number).unwrap_or(0);
        let open = match state.seats[side] {
            Seat::Entrant(id) => return self.entrant_line(state, side, id),
            Seat::Waiting(Source::Loser(id)) => t("seat-loser").with("number", number(id)),
            Seat::Waiting(Source::Winner(id)) => t("seat-winner").with("number", number(id)),
            Seat::Bye => t("bye"),
            Seat::Nobody | Seat::Waiting(_) => t("seat-nobody"),
        };
        Line { open: Some(open), ..Line::default() }
    }

    fn entrant_line(&self, state: &MatchState, side: Side, id: EntrantId) -> Line<'a> {
        let entrant = self.view.entrant(id);
        let won = state.winner == Some(id);
        let lost = state.status == MatchStatus::Done && !won;
        let score = match state.entries.last() {
            None => String::new(),
            Some(last) if last.report.ending.ends_match() && !lost => String::new(),
            Some(last) if last.report.ending == Ending::Forfeit => t("score-absent").to_string(),
            Some(last) if last.report.ending.ends_match() => t("score-disqualified").to_string(),
            Some(_) if self.view.facts.settings.best_of > 1 => points(state.halves[side]),
            Some(last) if last.status == Status::Held => String::new(),
            Some(last) if last.report.ending == Ending::Resignation && lost => {
                t("score-resigned").to_string()
            }
            Some(last) => last.score_of(id).map(|count| count.to_string()).unwrap_or_default(),
        };
        Line {
            seed: self.seeds.get(&id).copied(),
            name: &entrant.name,
            delegation: entrant.delegation.as_deref(),
            open: None,
            score,
            won: won && state.drawn.number.is_some(),
            lost,
        }
    }
}

/// Half points as people write them: 0, ½, 1, 1½.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}
