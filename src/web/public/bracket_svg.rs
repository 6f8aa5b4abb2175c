//! A whole knockout as one SVG picture, for a poster.

use super::prelude::*;
use super::theme::USUAL_ACCENT;
use super::visit::file;
use crate::web::parts::card::{Audience, Card, Cards};
use crate::web::parts::layout::{Extent, Layout};
use crate::web::pictures::colour;
use crate::web::render;

pub(super) const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const MARGIN: usize = 40;
const CARD: (usize, usize) = (280, 88);
const PITCH: (usize, usize) = (330, 104);
const HEADING: usize = 70;

#[derive(Template)]
#[template(path = "public/bracket.svg")]
struct Picture<'a> {
    view: &'a DivisionView,
    accent: String,
    size: (usize, usize),
    /// Each with its x and y.
    titles: Vec<(usize, usize, &'a Message)>,
    rounds: Vec<(usize, usize, &'a Message)>,
    cards: Vec<(usize, usize, &'a Card<'a>)>,
    wires: String,
}

pub async fn bracket(visit: Visit, draw: DrawId) -> Result<Rendered> {
    let view = &visit.division(Subject::Draw(draw)).await?;
    let cards = Cards::new(view, Links::PUBLIC, Audience::Public);
    let layout = Layout::new(view, Some(draw), Extent::Whole, &cards);
    let layout = layout.filter(|layout| layout.is_knockout).ok_or(Error::NotFound)?;
    let columns =
        layout.sections.iter().map(|section| section.rounds.len()).max().unwrap_or(0).max(3);
    let accent = colour(view.event.branding.accent.unwrap_or(USUAL_ACCENT));
    let (mut titles, mut rounds, mut cards) = (Vec::new(), Vec::new(), Vec::new());
    let mut wires = String::new();
    let mut top = 130;
    for section in &layout.sections {
        titles.extend(section.title.as_ref().map(|title| (MARGIN, top + 25, title)));
        top += HEADING;
        let height = section.rounds[0].cards.len() * PITCH.1;
        let middle = |index: usize, count: usize| top + height * (2 * index + 1) / (2 * count);
        for (column, round) in section.rounds.iter().enumerate() {
            let (x, count) = (MARGIN + column * PITCH.0, round.cards.len());
            rounds.push((x, top - 8, &round.name));
            for (index, card) in round.cards.iter().enumerate() {
                cards.push((x, middle(index, count) - CARD.1 / 2, card));
                let Some(next) = section.rounds.get(column + 1).map(|next| next.cards.len()) else {
                    continue;
                };
                let from = middle(index, count);
                let to = middle(index * next / count, next);
                let half = (PITCH.0 - CARD.0) / 2;
                wires += &format!("M{} {from}h{half}V{to}h{half}", x + CARD.0);
            }
        }
        top += height;
    }
    let size = (2 * MARGIN + (columns - 1) * PITCH.0 + CARD.0, top + HEADING);
    let picture = render(&Picture { view, accent, size, titles, rounds, cards, wires })?;
    Ok(file(view.event.id, "image/svg+xml", picture).saved_as(format!("bracket-{draw}.svg")))
}

/// The size of type, at most `usual`, at which the text fits the width. Nothing is ever cut off.
fn fitted(text: &str, usual: usize, width: usize) -> String {
    let width_of = |letter: char| match letter {
        _ if letter.is_lowercase() || letter == ' ' => 0.6,
        _ if letter.is_ascii() => 0.8,
        _ => 1.0,
    };
    let ems: f64 = text.chars().map(width_of).sum();
    format!("{:.1}", (width as f64 / ems).min(usual as f64))
}
