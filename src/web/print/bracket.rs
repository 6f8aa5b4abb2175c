//! A bracket cut into pieces that each fit a page.

use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::{Extent, Layout, Round, Section};

/// What fits upright on A4 and on Letter.
const ROUNDS_A_PIECE: usize = 4;
const MATCHES_A_PIECE: usize = 8;
/// A name and its delegation that are longer than this together take so many lines that half as many fit.
const LONG_NAME: usize = 46;

#[derive(Template)]
#[template(path = "print/bracket.html")]
struct BracketPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    layout: Option<Layout<'a>>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    let reader = Reader::Preview(&desk.actor);
    let view = &division::view(&desk.actor.app, reader, Subject::Division(id)).await?;
    let cards = Cards::new(view, Links::of(&view.event), Audience::Public);
    let mut layout = Layout::new(view, None, Extent::Whole, &cards);
    if let Some(layout) = layout.as_mut().filter(|layout| layout.is_knockout) {
        let is_long =
            view.entrants.iter().any(|entrant| entrant.details.label().chars().count() > LONG_NAME);
        let most = if is_long { MATCHES_A_PIECE / 2 } else { MATCHES_A_PIECE };
        layout.sections =
            layout.sections.drain(..).flat_map(|section| pieces(section, most)).collect();
    }
    desk.show_plain(&BracketPage { desk: &desk, view, layout })
}

/// Each piece is a whole branch over a few rounds. "Winner of match 7" leads from one to the next.
fn pieces(Section { title, mut rounds }: Section<'_>, most: usize) -> Vec<Section<'_>> {
    let mut pieces = Vec::new();
    while !rounds.is_empty() {
        let parts = rounds[0].cards.len().div_ceil(most);
        let first = rounds.iter().take(ROUNDS_A_PIECE);
        let deep = first.take_while(|round| round.cards.len() >= parts).count();
        let mut block: Vec<_> = rounds.drain(..deep.max(1)).collect();
        for left in (1..=parts).rev() {
            let slice = block.iter_mut().map(|round| Round {
                name: round.name.clone(),
                time: round.time.clone(),
                feeds_level: round.feeds_level,
                cards: round.cards.drain(..round.cards.len().div_ceil(left)).collect(),
            });
            pieces.push(slice.collect());
        }
    }
    let count = pieces.len();
    let title = |number: usize| -> Option<Message> {
        let part = t("bracket-part")
            .nest("name", title.clone().unwrap_or(t("bracket")))
            .with("number", number)
            .count(count);
        if count > 1 { Some(part) } else { title.clone() }
    };
    (1..).zip(pieces).map(|(number, rounds)| Section { title: title(number), rounds }).collect()
}
