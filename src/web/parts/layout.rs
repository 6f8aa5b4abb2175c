//! One draw's cards, laid out as brackets or as rounds, and the way to the other draws.

use super::card::{Card, Cards};
use crate::app::views::DivisionView;
use crate::text::time::moment;
use crate::text::tournament::{draw_name, group_name, round_name};
use crate::text::{Message, t};
use crate::tournament::draw::Next;
use crate::tournament::progress::MatchState;
use crate::tournament::{Bracket, DrawId, Format};

pub struct Layout<'a> {
    pub is_knockout: bool,
    pub sections: Vec<Section<'a>>,
    /// How the draw was made, where that is worth saying.
    pub notes: Vec<Message>,
    /// Every draw of the division, with whether it is this one. Empty if there is only this one.
    pub draws: Vec<(DrawId, Message, bool)>,
}

/// A bracket, or a group.
pub struct Section<'a> {
    pub title: Option<Message>,
    pub rounds: Vec<Round<'a>>,
}

pub struct Round<'a> {
    pub name: Message,
    /// Its start and its time limit.
    pub time: Option<Message>,
    /// Whether each match feeds one of the next round by itself, and not with its neighbour.
    pub feeds_level: bool,
    pub cards: Vec<Card<'a>>,
}

impl<'a> Layout<'a> {
    /// The draw `shown`, or the latest. `None` if there is no such draw.
    pub fn new(
        view: &'a DivisionView,
        shown: Option<DrawId>,
        cards: &Cards<'a>,
    ) -> Option<Layout<'a>> {
        let facts = &view.facts;
        let draw = facts.draws.iter().rfind(|draw| shown.is_none_or(|id| id == draw.id))?;
        let stage = facts.stage(draw.stage);
        let mut matches: Vec<_> =
            view.progress.matches.iter().filter(|state| state.draw == draw.id).collect();
        // A league's rests and byes come after the matches of their round.
        let sits_out =
            |state: &MatchState| !stage.format.is_knockout() && state.drawn.number.is_none();
        matches.sort_by_key(|state| (section_of(state), state.drawn.round, sits_out(state)));

        let played = |section: &&[&MatchState]| {
            !stage.format.is_knockout() || section.iter().any(|state| state.drawn.number.is_some())
        };
        let sections = matches
            .chunk_by(|one, next| section_of(one) == section_of(next))
            .filter(played)
            .map(|section| {
                let rounds: Vec<_> =
                    section.chunk_by(|one, next| one.drawn.round == next.drawn.round).collect();
                let round = |(at, round): (usize, &&[&MatchState])| Round {
                    name: round_name(&round[0].drawn),
                    time: round_time(view, round[0]),
                    feeds_level: rounds.get(at + 1).is_some_and(|next| next.len() == round.len()),
                    cards: round.iter().map(|state| cards.card(state)).collect(),
                };
                let title = match (stage.format, section[0].drawn.bracket) {
                    (Format::RoundRobin, _) => {
                        section[0].drawn.group.filter(|_| stage.groups > 1).map(group_name)
                    }
                    (Format::DoubleElimination, Bracket::Main) => Some(t("bracket-winners")),
                    (_, Bracket::Losers) => Some(t("bracket-losers")),
                    _ => None,
                };
                Section { title, rounds: rounds.iter().enumerate().map(round).collect() }
            });

        let rounds = facts
            .draws
            .chunk_by(|one, next| one.stage == next.stage)
            .flat_map(|stage| (1..).zip(stage));
        let draws = rounds.map(|(round, other)| {
            (other.id, draw_name(facts, Next { stage: other.stage, round }), other.id == draw.id)
        });
        let notes = [
            draw.lots.map(|lots| t("drawn-by-lots").with("lots", lots)),
            draw.adjusted.then(|| t("draw-adjusted")),
        ];
        Some(Layout {
            is_knockout: stage.format.is_knockout(),
            sections: sections.collect(),
            notes: notes.into_iter().flatten().collect(),
            draws: draws.filter(|_| facts.draws.len() > 1).collect(),
        })
    }
}

pub fn round_time(view: &DivisionView, state: &MatchState) -> Option<Message> {
    let time = view.time_of(state);
    let starts = time.starts_at.map(|start| moment(start, view.event.details.time_zone));
    match (starts, time.minutes) {
        (Some(starts), Some(minutes)) => {
            Some(t("round-starts-for").nest("time", starts).with("minutes", minutes))
        }
        (None, Some(minutes)) => Some(t("round-for").with("minutes", minutes)),
        (starts, None) => starts,
    }
}

/// The matches for fifth place form one section with those that lead to them.
fn section_of(state: &MatchState) -> (Bracket, u32) {
    let drawn = &state.drawn;
    let place = (drawn.bracket == Bracket::Placement).then(|| drawn.winner_place.unwrap_or(5));
    (drawn.bracket, drawn.group.or(place).unwrap_or(0))
}
