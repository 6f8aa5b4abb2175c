//! A season: the top of each ranking with the events behind them, and each ranking in full.

use super::prelude::*;
use crate::app::{SeasonView, seasons};
use crate::tournament::SeasonId;
use crate::web::parts::ranking::{self, RANKS_A_PAGE, RankingTable};

const TOP: usize = 5;

#[derive(Template)]
#[template(path = "public/season.html")]
struct SeasonPage<'a> {
    links: Links<'a>,
    view: &'a SeasonView,
    tables: Vec<RankingTable<'a>>,
}

#[derive(Template)]
#[template(path = "public/season_ranking.html")]
struct RankingPage<'a> {
    links: Links<'a>,
    view: &'a SeasonView,
    table: RankingTable<'a>,
    page: usize,
}

impl SeasonPage<'_> {
    fn link_preview(&self) -> LinkPreview {
        LinkPreview::of_season(self.view, None)
    }
}

impl RankingPage<'_> {
    fn link_preview(&self) -> LinkPreview {
        LinkPreview::of_season(self.view, Some(self.table.number))
    }
}

pub async fn page(visit: Visit, id: SeasonId) -> Result<Rendered> {
    let (view, links) = (&seasons::view(&visit.app, visit.reader(), id).await?, visit.links());
    let tables = RankingTable::all(view, links, TOP);
    html(Scope::Everything, &SeasonPage { links, view, tables })
}

pub async fn ranking(
    visit: Visit,
    (id, number, page): (SeasonId, usize, usize),
) -> Result<Rendered> {
    let (view, links) = (&seasons::view(&visit.app, visit.reader(), id).await?, visit.links());
    let table =
        RankingTable::new(view, links, number, ranking::page_rows(page)).ok_or(Error::NotFound)?;
    html(Scope::Everything, &RankingPage { links, view, table, page })
}
