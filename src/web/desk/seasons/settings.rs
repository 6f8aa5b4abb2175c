//! The list of seasons, making and editing one, and taking one away as paper, a workbook or a site.

use crate::app::{Season, SeasonDetails, SeasonView};
use crate::text::Language;
use crate::tournament::SeasonId;
use crate::web::desk::prelude::*;
use crate::web::http::downloads::{self, XLSX, Zip, file_name};
use crate::web::parts::ranking::{self, RankingTable};
use crate::web::season_site;

const USUAL_POINTS: &str = "10, 7, 5, 4, 3, 2, 1, 1";

#[derive(Template)]
#[template(path = "desk/seasons/list.html")]
struct ListPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    seasons: Vec<Season>,
}

#[derive(Template)]
#[template(path = "desk/seasons/settings.html")]
struct SettingsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SeasonView,
}

#[derive(Template)]
#[template(path = "print/season.html")]
struct PrintPage<'a> {
    desk: &'a Desk,
    view: &'a SeasonView,
    tables: Vec<RankingTable<'a>>,
}

#[derive(Deserialize)]
struct Removal {
    remove: bool,
}

pub async fn list(desk: Desk) -> Reply {
    show_list(&desk, &Form::default().with("points", USUAL_POINTS).with_tick("published", true))
        .await
}

pub async fn create(Posted(desk, form): Posted) -> Reply {
    desk.actor.require_administrator()?;
    match async { seasons::create(&desk.actor, form.read_all(read)?).await }.await {
        Ok(id) => Ok(redirect(paths::DESK_SEASON.at(id))),
        Err(error) => show_list(&desk, &form.refused(error)?).await,
    }
}

pub async fn page(desk: Desk, Id(id): Id<SeasonId>) -> Reply {
    let view = &desk.season(id).await?;
    let details = &view.season.details;
    let points: Vec<_> = details.points.iter().map(u32::to_string).collect();
    let form = &Form::default().with_all("", details).with("points", points.join(", "));
    desk.show(form, &SettingsPage { desk: &desk, form, view })
}

pub async fn save(Id(id): Id<SeasonId>, Posted(desk, form): Posted) -> Reply {
    let view = &desk.season(id).await?;
    if form.read::<Removal>()?.remove {
        seasons::remove(&desk.actor, id).await?;
        return Ok(done(paths::SEASONS, t("done-season-removed")));
    }
    match async { seasons::edit(&desk.actor, id, form.read_all(read)?).await }.await {
        Ok(()) => Ok(done(paths::SEASON_SETTINGS.at(id), t("saved"))),
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &SettingsPage { desk: &desk, form, view })
        }
    }
}

/// It is for a notice board, so it has what the public sees.
pub async fn print(desk: Desk, Id(id): Id<SeasonId>) -> Reply {
    let view = &seasons::view(&desk.actor.app, Reader::Preview(&desk.actor), id).await?;
    let tables = RankingTable::all(view, Links::of_season(&view.season), usize::MAX);
    desk.show_plain(&PrintPage { desk: &desk, view, tables })
}

pub async fn workbook(desk: Desk, Id(id): Id<SeasonId>) -> Reply {
    let view = desk.season(id).await?;
    let file = Language::English.speak(|| seasons::workbook(&view))?;
    Ok(downloads::download(&file_name(&view.season.details.name, "season.xlsx"), XLSX, file))
}

pub async fn site(desk: Desk, Id(id): Id<SeasonId>) -> Reply {
    let mut zip = Zip::new(&file_name(&desk.season(id).await?.season.details.name, "site"))?;
    season_site::write(&desk.actor.app, id, |name, bytes| zip.add(name, bytes)).await?;
    zip.download()
}

fn read(form: &Form) -> Result<SeasonDetails> {
    form.read::<SeasonDetails>()?.checked()
}

async fn show_list(desk: &Desk, form: &Form) -> Reply {
    let seasons = seasons::list(&desk.actor.app, desk.as_official(Role::Organiser)).await?;
    desk.show(form, &ListPage { desk, form, seasons })
}
