//! A draw's matches by bracket or group and by round, and cut into parts small enough to read.

use std::ops::Range;

use crate::app::DivisionView;
use crate::text::tournament::group_name;
use crate::text::{Message, t};
use crate::tournament::progress::MatchState;
use crate::tournament::{Bracket, Draw, DrawId, Format, MatchId};

/// A knockout whose first round has more matches than this is cut into sections.
const WHOLE_ROUND: usize = 32;
const SECTION_ROUND: usize = 16;
const LEAGUE_MATCHES: usize = 128;

/// A bracket or a group, or a piece of one. No round is empty.
#[derive(Clone)]
pub struct Block<'a> {
    pub title: Option<Message>,
    pub rounds: Vec<Vec<&'a MatchState>>,
}

/// What one page shows.
pub struct Part<'a> {
    pub name: Message,
    pub blocks: Vec<Block<'a>>,
}

impl<'a> Block<'a> {
    pub fn all(view: &'a DivisionView, draw: &Draw) -> Vec<Block<'a>> {
        let stage = view.facts.stage(draw.stage);
        let mut matches: Vec<_> =
            view.progress.matches.iter().filter(|state| state.draw == draw.id).collect();
        // A league's rests and byes come after the matches of their round.
        let sits_out =
            |state: &MatchState| !stage.format.is_knockout() && state.drawn.number.is_none();
        matches.sort_by_key(|state| (block_of(state), state.drawn.round, sits_out(state)));
        let played = |block: &&[&MatchState]| {
            !stage.format.is_knockout() || block.iter().any(|state| state.drawn.number.is_some())
        };
        let title = |first: &MatchState| match (stage.format, first.drawn.bracket) {
            (Format::RoundRobin, _) => {
                first.drawn.group.filter(|_| stage.groups > 1).map(group_name)
            }
            (Format::DoubleElimination, Bracket::Main) => Some(t("bracket-winners")),
            (_, Bracket::Losers) => Some(t("bracket-losers")),
            _ => None,
        };
        let blocks = matches.chunk_by(|one, next| block_of(one) == block_of(next));
        let blocks = blocks.filter(played).map(|block| {
            let rounds = block.chunk_by(|one, next| one.drawn.round == next.drawn.round);
            Block { title: title(block[0]), rounds: rounds.map(<[_]>::to_vec).collect() }
        });
        blocks.collect()
    }

    /// One of so many equal branches of a knockout, over those of the rounds that are wide enough.
    pub fn branch(&self, rounds: Range<usize>, index: usize, of: usize) -> Block<'a> {
        let asked = self.rounds.iter().take(rounds.end).skip(rounds.start);
        let rounds = asked
            .take_while(|round| round.len() >= of)
            .map(|round| round[index * round.len() / of..(index + 1) * round.len() / of].to_vec());
        Block { title: self.title.clone(), rounds: rounds.collect() }
    }

    pub fn matches(&self) -> impl Iterator<Item = &'a MatchState> {
        self.rounds.iter().flatten().copied()
    }
}

impl<'a> Part<'a> {
    /// There is always at least one.
    pub fn all(view: &'a DivisionView, draw: &Draw) -> Vec<Part<'a>> {
        let blocks = Block::all(view, draw);
        if view.facts.stage(draw.stage).format.is_knockout() {
            sections(blocks)
        } else {
            runs(blocks)
        }
    }

    /// The draw of a match, and its part from 1 if the draw has several.
    pub fn holding(view: &DivisionView, id: MatchId) -> Option<(DrawId, Option<usize>)> {
        let draw = view.progress.get(id)?.draw;
        let parts = Part::all(view, view.facts.draws.iter().find(|standing| standing.id == draw)?);
        let holds = |part: &Part| {
            part.blocks.iter().flat_map(Block::matches).any(|state| state.drawn.id == id)
        };
        let part = parts.iter().position(holds).filter(|_| parts.len() > 1);
        Some((draw, part.map(|index| index + 1)))
    }
}

/// Each section runs to its own winner, and the last part has all the closing rounds together.
fn sections(blocks: Vec<Block>) -> Vec<Part> {
    let is_large = blocks.iter().any(|block| block.rounds[0].len() > WHOLE_ROUND);
    let (mut parts, mut closing) = (Vec::new(), Vec::new());
    for mut block in blocks {
        let count = block.rounds[0].len() / SECTION_ROUND;
        if is_large && count > 1 {
            let is_losers = block.rounds[0][0].drawn.bracket == Bracket::Losers;
            let name = if is_losers { t("part-losers") } else { t("part-section") };
            parts.extend((0..count).map(|index| Part {
                name: name.clone().with("number", index + 1),
                blocks: vec![block.branch(0..usize::MAX, index, count)],
            }));
            block.rounds.retain(|round| round.len() < count || round.len() <= SECTION_ROUND / 2);
        }
        closing.push(block);
    }
    parts.push(Part { name: t("part-closing"), blocks: closing });
    parts
}

/// Whole rounds, as many as fit.
fn runs(blocks: Vec<Block>) -> Vec<Part> {
    let (mut runs, mut size) = (vec![Vec::<Block>::new()], 0);
    for block in blocks {
        let mut is_begun = false;
        for round in block.rounds.iter().flat_map(|round| round.chunks(LEAGUE_MATCHES)) {
            if size + round.len() > LEAGUE_MATCHES {
                (size, is_begun) = (0, false);
                runs.push(Vec::new());
            }
            size += round.len();
            let at = runs.len() - 1;
            match runs[at].last_mut().filter(|_| is_begun) {
                Some(open) => open.rounds.push(round.to_vec()),
                None => runs[at]
                    .push(Block { title: block.title.clone(), rounds: vec![round.to_vec()] }),
            }
            is_begun = true;
        }
    }
    let parts = (1..).zip(runs).map(|(number, blocks)| {
        let page = t("part-page").with("number", number);
        let name = match blocks.first().and_then(|block| block.title.clone()) {
            Some(group) => t("part-of-group").nest("page", page).nest("group", group),
            None => page,
        };
        Part { name, blocks }
    });
    parts.collect()
}

/// The matches for fifth place form one block with those that lead to them.
fn block_of(state: &MatchState) -> (Bracket, u32) {
    let drawn = &state.drawn;
    let place = (drawn.bracket == Bracket::Placement).then(|| drawn.winner_place.unwrap_or(5));
    (drawn.bracket, drawn.group.or(place).unwrap_or(0))
}
