//! The big screen: slides for a script to cycle through, and the QR code beside them.

use axum::http::header;
use axum::response::IntoResponse;

use super::bracket_svg::NAMESPACE;
use super::prelude::*;
use crate::app::{Delegation, Highlight};
use crate::tournament::awards::Award;
use crate::tournament::medals::MedalCount;
use crate::web::http::extract::Id;
use crate::web::http::failure::Reply;
use crate::web::http::origin::Origin;
use crate::web::parts;
use crate::web::parts::blocks::Block;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::Section;
use crate::web::parts::qr::Qr;
use crate::web::parts::table::{Table, tables};
use crate::web::parts::upcoming::{AtTable, at_tables};
use crate::web::render;

/// A branch of this many matches, and the two rounds after it, fill a screen.
const BRANCH: usize = 4;
const BRANCH_ROUNDS: usize = 3;
/// Of a league's places or pairings. With more, one cycle of the slides would take too long.
const MOST_ROWS: usize = 256;

#[derive(Template)]
#[template(path = "public/screen.html")]
struct ScreenPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    tables: Vec<AtTable<'a>>,
    live: Option<(&'a DivisionView, MatchId, Message)>,
    divisions: Vec<Slides<'a>>,
    tally: Vec<(usize, Delegation<'a>, MedalCount)>,
    highlights: Vec<Highlight>,
}

shows!(ScreenPage: view);

impl ScreenPage<'_> {
    fn has_a_draw(&self) -> bool {
        self.view.divisions.iter().any(|division| division.is_drawn())
    }
}

struct Slides<'a> {
    view: &'a DivisionView,
    podium: Vec<Award>,
    /// Branches of a knockout, or the round in play of each group.
    sections: Vec<Section<'a>>,
    standings: Vec<Table<'a>>,
}

#[derive(Template)]
#[template(path = "public/qr.svg")]
struct Code {
    code: Qr,
    address: String,
}

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, links) = (&visit.event(id).await?, visit.links());
    let highlights = events::highlights(&visit.app, view).await?;
    let recorded = view
        .divisions
        .iter()
        .flat_map(|division| division.tables.being_recorded().map(move |id| (division, id)));
    let live = recorded.min_by_key(|&(division, id)| {
        let table = division.tables.call_of(id).map(|call| call.table);
        (table != view.event.branding.featured_table, table.unwrap_or(u32::MAX))
    });
    let tally = view.medallists();
    let drawn = view.divisions.iter().filter(|division| division.is_drawn());
    let page = ScreenPage {
        links,
        view,
        tables: at_tables(&view.divisions),
        live: live.map(|(division, id)| (division, id, division.words().match_name(id))),
        divisions: drawn.filter_map(|division| slides(division, links)).collect(),
        tally,
        highlights,
    };
    html(id, &page)
}

/// `None` if it has nothing to show.
fn slides<'a>(view: &'a DivisionView, links: Links<'a>) -> Option<Slides<'a>> {
    let podium = awards::podium(view);
    let draw = view.facts.draws.last().filter(|_| podium.is_empty());
    let (mut shown, is_knockout) = (Vec::new(), events::is_in_knockout(view));
    for block in draw.map(|draw| Block::all(view, draw)).unwrap_or_default() {
        let open =
            block.rounds.iter().position(|round| round.iter().any(|state| !state.status.is_over()));
        let Some(mut first) = open else { continue };
        if !is_knockout {
            let round = block.rounds[first].iter().copied().take(MOST_ROWS).collect();
            shown.push(Block { title: block.title, rounds: vec![round] });
            continue;
        }
        // Near the end, the rounds just played fill the screen out.
        while first > 0
            && block.rounds.len() - first < BRANCH_ROUNDS
            && block.rounds[first - 1].len() <= BRANCH
        {
            first -= 1;
        }
        let count = block.rounds[first].len().div_ceil(BRANCH);
        let branches =
            (0..count).map(|index| block.branch(first..first + BRANCH_ROUNDS, index, count));
        let in_play = |branch: &Block| {
            branch.matches().any(|state| state.pair().is_some() && !state.status.is_over())
        };
        shown.extend(branches.filter(in_play).take(MOST_ROWS / BRANCH));
    }
    let cards = Cards::new(view, links, Audience::Public);
    let mut standings = if is_knockout { Vec::new() } else { tables(view) };
    standings.retain(|table| table.is_league && !view.facts.entries.is_empty());
    standings.truncate(view.facts.stage(view.facts.current_stage()).groups as usize);
    standings.iter_mut().for_each(|table| table.rows.truncate(MOST_ROWS));
    let sections: Vec<_> = shown.iter().map(|block| Section::new(block, view, &cards)).collect();
    let is_empty = podium.is_empty() && sections.is_empty() && standings.is_empty();
    (!is_empty).then_some(Slides { view, podium, sections, standings })
}

/// It is apart from the page, which is cached, because it depends on how the server is reached.
pub async fn qr(Id(id): Id<EventId>, origin: Origin) -> Reply {
    let link = origin.address.clone() + &Links::PUBLIC.to(paths::EVENT.at(id));
    let mut code = Qr::new(&link).ok_or(Error::NotFound)?;
    let mut address = origin.address.rsplit('/').next().unwrap_or_default().to_owned();
    if origin.is_local {
        code.path.clear();
        address = t("screen-no-phones").to_string();
    }
    let svg = render(&Code { code, address })?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}
