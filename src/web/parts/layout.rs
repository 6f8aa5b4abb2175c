//! One draw's cards, laid out as brackets or as rounds, and the way to the other draws.

use super::blocks::{Block, Part};
use super::card::{Card, Cards};
use crate::app::{DivisionView, awards};
use crate::text::time::moment;
use crate::text::tournament::{draw_name, round_name};
use crate::text::{Message, t};
use crate::tournament::draw::Next;
use crate::tournament::progress::MatchState;
use crate::tournament::{DrawId, EntrantId};

pub struct Layout<'a> {
    pub draw: DrawId,
    pub is_knockout: bool,
    /// Each part of the draw, from 1, with whether it is this one. Empty if it is shown whole.
    pub parts: Vec<(usize, Message, bool)>,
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

#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// One part, from 1. With none given: the first, or the closing rounds once they are over.
    Part(Option<usize>),
}

impl<'a> Section<'a> {
    pub fn new(block: &Block, view: &DivisionView, cards: &Cards<'a>) -> Section<'a> {
        let rounds = block.rounds.iter().enumerate().map(|(at, round)| Round {
            name: round_name(&round[0].drawn),
            time: round_time(view, round[0]),
            feeds_level: block.rounds.get(at + 1).is_some_and(|next| next.len() == round.len()),
            cards: round.iter().map(|state| cards.card(state)).collect(),
        });
        Section { title: block.title.clone(), rounds: rounds.collect() }
    }
}

impl<'a> Layout<'a> {
    pub fn rounds(&self) -> usize {
        self.sections.iter().map(|section| section.rounds.len()).sum()
    }

    /// Everyone who is on the page, by name.
    pub fn entrants(&self) -> Vec<(EntrantId, String)> {
        let rounds = self.sections.iter().flat_map(|section| &section.rounds);
        let lines = rounds.flat_map(|round| &round.cards).flat_map(|card| &card.lines);
        let label = |name: &str, delegation: Option<&str>| {
            delegation.map_or(String::from(name), |delegation| format!("{name} ({delegation})"))
        };
        let mut all: Vec<_> = lines
            .filter_map(|line| Some((line.entrant?, label(line.name, line.delegation))))
            .collect();
        all.sort_by_cached_key(|(id, label)| (label.to_lowercase(), *id));
        all.dedup();
        all
    }

    /// The draw `shown`, or the latest. `None` if there is no such draw or part.
    pub fn new(
        view: &'a DivisionView,
        shown: Option<DrawId>,
        extent: Extent,
        cards: &Cards<'a>,
    ) -> Option<Layout<'a>> {
        let facts = &view.facts;
        let draw = facts.draws.iter().rfind(|draw| shown.is_none_or(|id| id == draw.id))?;
        let stage = facts.stage(draw.stage);
        let mut parts = Vec::new();
        let blocks = match extent {
            Extent::Whole => Block::all(view, draw),
            Extent::Part(asked) => {
                let mut all = Part::all(view, draw);
                let is_won = stage.format.is_knockout() && awards::champion(view).is_some();
                let number = asked.unwrap_or(if is_won { all.len() } else { 1 });
                if !(1..=all.len()).contains(&number) {
                    return None;
                }
                if all.len() > 1 {
                    let numbered = (1..).zip(&all);
                    parts.extend(numbered.map(|(at, part)| (at, part.name.clone(), at == number)));
                }
                all.swap_remove(number - 1).blocks
            }
        };

        let stages = facts.draws.chunk_by(|one, next| one.stage == next.stage);
        let rounds = stages.flat_map(|stage| (1..).zip(stage));
        let draws = rounds.map(|(round, other)| {
            (other.id, draw_name(facts, Next { stage: other.stage, round }), other.id == draw.id)
        });
        let notes =
            [draw.lots.map(|_| t("drawn-by-lots")), draw.adjusted.then(|| t("draw-adjusted"))];
        Some(Layout {
            is_knockout: stage.format.is_knockout(),
            draw: draw.id,
            parts,
            sections: blocks.iter().map(|block| Section::new(block, view, cards)).collect(),
            notes: notes.into_iter().flatten().collect(),
            draws: draws.filter(|_| facts.draws.len() > 1).collect(),
        })
    }
}

pub fn round_time(view: &DivisionView, state: &MatchState) -> Option<Message> {
    let time = view.tables.time_of(state);
    let starts = time.starts_at.map(|start| moment(start, view.event.details.time_zone));
    match (starts, time.minutes) {
        (Some(starts), Some(minutes)) => {
            Some(t("round-starts-for").nest("time", starts).with("minutes", minutes))
        }
        (None, Some(minutes)) => Some(t("round-for").with("minutes", minutes)),
        (starts, None) => starts,
    }
}
