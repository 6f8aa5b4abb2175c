//! A division's matches and standings.

use super::prelude::*;
use crate::web::parts;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::{Extent, Layout};
use crate::web::parts::table::{Table, tables};
use crate::web::parts::upcoming::{AtTable, at_tables};

#[derive(Template)]
#[template(path = "public/matches.html")]
struct MatchesPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    layout: Option<Layout<'a>>,
    tables: Vec<AtTable<'a>>,
}

shows!(MatchesPage: view);

impl MatchesPage<'_> {
    fn pictures(&self) -> Vec<PictureLinks> {
        let kinds = [PictureKind::Podium, PictureKind::Bracket];
        PictureLinks::of_division(self.view, self.links, &kinds)
    }
}

#[derive(Template)]
#[template(path = "public/standings.html")]
struct StandingsPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    tables: Vec<Table<'a>>,
}

shows!(StandingsPage: view, with_standings);

impl StandingsPage<'_> {
    fn with_standings(&self, usual: LinkPreview) -> LinkPreview {
        let kinds = parts::link_preview::previewed(self.view);
        let picture =
            paths::DIVISION_PICTURE.at((self.view.id, kinds[kinds.len() - 1], Shape::Wide));
        LinkPreview { picture, ..usual }
    }

    fn pictures(&self) -> Vec<PictureLinks> {
        let kinds = [PictureKind::Podium, PictureKind::Standings];
        PictureLinks::of_division(self.view, self.links, &kinds)
    }
}

pub async fn page(visit: Visit, id: DivisionId) -> Result<Rendered> {
    matches(&visit, &visit.division(Subject::Division(id)).await?, None, None).await
}

pub async fn of_draw(visit: Visit, id: DrawId) -> Result<Rendered> {
    matches(&visit, &visit.division(Subject::Draw(id)).await?, Some(id), None).await
}

pub async fn of_part(visit: Visit, (id, part): (DrawId, usize)) -> Result<Rendered> {
    matches(&visit, &visit.division(Subject::Draw(id)).await?, Some(id), Some(part)).await
}

/// The matches of one draw; with none given, or one that has been taken back, of the latest.
pub async fn matches(
    visit: &Visit,
    view: &DivisionView,
    draw: Option<DrawId>,
    part: Option<usize>,
) -> Result<Rendered> {
    let links = visit.links();
    let cards = Cards::new(view, links, Audience::Public);
    let layout = Layout::new(view, draw, Extent::Part(part), &cards);
    let is_standing = view.facts.draws.iter().any(|standing| Some(standing.id) == draw);
    if layout.is_none() && part.is_some() && is_standing {
        return Err(Error::NotFound);
    }
    let layout = layout.or_else(|| Layout::new(view, None, Extent::Part(None), &cards));
    let tables = at_tables(std::slice::from_ref(view));
    visit.of_division(view, &MatchesPage { links, view, layout, tables })
}

pub async fn standings(visit: Visit, id: DivisionId) -> Result<Rendered> {
    let (view, links) = (&visit.division(Subject::Division(id)).await?, visit.links());
    visit.of_division(view, &StandingsPage { links, view, tables: tables(view) })
}
