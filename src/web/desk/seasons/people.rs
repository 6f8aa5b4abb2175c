//! A season's rankings with full names, and saying who is the same person.

use crate::app::{Finish, Ranked, ResultId, SeasonDivision, SeasonView};
use crate::tournament::{SeasonEventId, SeasonId};
use crate::web::desk::prelude::*;
use crate::web::parts::ranking::{self, RANKS_A_PAGE, RankingTable};

#[derive(Template)]
#[template(path = "desk/seasons/ranking.html")]
struct RankingPage<'a> {
    desk: &'a Desk,
    view: &'a SeasonView,
    table: Option<RankingTable<'a>>,
    page: usize,
    doubles: Vec<[&'a Ranked<Finish>; 2]>,
}

#[derive(Template)]
#[template(path = "desk/seasons/person.html")]
struct PersonPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SeasonView,
    here: String,
    division: &'a SeasonDivision,
    row: &'a Ranked<Finish>,
}

#[derive(Deserialize)]
struct Shown {
    table: Option<usize>,
    page: Option<usize>,
}

pub async fn ranking(desk: Desk, Id(id): Id<SeasonId>, query: Form) -> Reply {
    let view = &desk.season(id).await?;
    let Shown { table, page } = query.read()?;
    let number = table.or(ranking::listed(view).first().map(|first| first.0));
    let page = page.unwrap_or(1);
    let table = number.and_then(|number| {
        RankingTable::new(view, Links::PREVIEW, number, ranking::page_rows(page))
    });
    let division = number.and_then(|number| view.divisions.get(number.checked_sub(1)?));
    let doubles =
        division.map(|division| seasons::possible_doubles(view, division)).unwrap_or_default();
    desk.show_plain(&RankingPage { desk: &desk, view, table, page, doubles })
}

pub async fn page(
    desk: Desk,
    Id((id, event, entrant)): Id<(SeasonId, SeasonEventId, EntrantId)>,
) -> Reply {
    show(&desk, id, (event, entrant), &Form::default()).await
}

#[derive(Deserialize)]
struct Saying {
    same: Lazy<ResultId>,
    different: Lazy<ResultId>,
    apart: Lazy<ResultId>,
    erase: bool,
}

pub async fn change(
    Id((id, event, entrant)): Id<(SeasonId, SeasonEventId, EntrantId)>,
    Posted(desk, form): Posted,
) -> Reply {
    let (actor, own) = (&desk.actor, (event, entrant));
    let view = desk.season(id).await?;
    let table = division_of(&view, own).map_or(1, |(at, ..)| at + 1);
    let changed = async {
        let Saying { same, different, apart, erase } = form.read()?;
        match [same.ok(), different.ok(), apart.ok()] {
            [Some(other), ..] => {
                seasons::join_people(actor, id, [own, other], true).await.map(|()| t("done-merged"))
            }
            [_, Some(other), _] => seasons::join_people(actor, id, [own, other], false)
                .await
                .map(|()| t("done-two-players")),
            [.., Some(result)] => {
                seasons::separate(actor, id, result).await.map(|()| t("done-two-players"))
            }
            _ if erase => {
                seasons::erase_person(actor, id, own).await.map(|()| t("done-season-erased"))
            }
            _ => Err(Error::invalid("same", t("form-choose"))),
        }
    };
    match changed.await {
        Ok(notice) => Ok(done(format!("{}?table={table}", paths::SEASON_PEOPLE.at(id)), notice)),
        Err(error) => show(&desk, id, own, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: SeasonId, own: ResultId, form: &Form) -> Reply {
    let view = &desk.season(id).await?;
    let (_, division, row) = division_of(view, own).ok_or(Error::NotFound)?;
    let here = paths::SEASON_PERSON.at((id, own.0, own.1));
    desk.show(form, &PersonPage { desk, form, view, here, division, row })
}

fn division_of(
    view: &SeasonView,
    id: ResultId,
) -> Option<(usize, &SeasonDivision, &Ranked<Finish>)> {
    let is_theirs =
        |row: &&Ranked<Finish>| row.finishes().any(|finish| view.result_id(finish) == id);
    let mut divisions = view.divisions.iter().enumerate();
    divisions.find_map(|(at, division)| Some((at, division, division.rows.iter().find(is_theirs)?)))
}

fn page_of(view: &SeasonView, row: &Ranked<Finish>) -> String {
    let (event, entrant) = view.result_id(row.results[0].0);
    paths::SEASON_PERSON.at((view.season.id, event, entrant))
}

fn value_of(view: &SeasonView, finish: &Finish) -> String {
    result_word(&view.result_id(*finish))
}

/// As it stands in a form.
pub(super) fn result_word((event, entrant): &ResultId) -> String {
    format!("{event}-{entrant}")
}
