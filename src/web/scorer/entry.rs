//! Changing an entry: correcting it or removing it.

use super::game;
use super::sheet::{self, Doubtful, Sheet, Warning};
use super::voiding::{ask_consent, consent};
use crate::app::{Version, may_change};
use crate::tournament::Entry;
use crate::web::arbiter::moved_on;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::Item;
use crate::web::paths::Path;

#[derive(Template)]
#[template(path = "scorer/entry.html")]
struct EntryPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    id: EntryId,
    item: Item,
    sheet: Option<Sheet>,
    /// Why this official cannot change it, if they cannot.
    barred: Option<Error>,
}

pub async fn page(desk: Desk, Id(id): Id<EntryId>, query: Form) -> Reply {
    let (view, version) = &desk.entry(Role::Scorer, id).await?;
    if !version.stands {
        return Ok(moved_on(view));
    }
    let adopted = sheet::adopting(&desk, view, version, &query).await?;
    show(&desk, view, version, &adopted.unwrap_or_else(|| stored(view, version)), None)
}

pub async fn correct(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let (view, version) = &desk.entry(Role::Scorer, id).await?;
    match sheet::submit(&desk, &form, view.id, Some(id)).await {
        Ok(receipt) => Ok(sheet::saved(&desk, view, &form, receipt)),
        Err(error) => refuse(&desk, view, &version.entry, form, error, paths::ENTRY).await,
    }
}

#[derive(Deserialize)]
struct Removal {
    removal: String,
    at_desk: bool,
    paper: bool,
}

pub async fn remove(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let (view, version) = &desk.entry(Role::Scorer, id).await?;
    let MatchView { division, id: match_id, .. } = view;
    let Removal { removal, at_desk, paper } = form.read()?;
    let event = division.event.id;
    let back = match (at_desk, paper) {
        (true, _) => desk.home(event),
        (_, true) => format!("{}?division={}", paths::PAPER_RESULTS.at(event), division.id),
        _ => format!("{}#match-{match_id}", MatchHeading::of(view).at_desk(division)),
    };
    match results::remove_entry(&desk.actor, id, &removal, &consent(&form)).await {
        Ok(()) => Ok(done(back, t("entry-removed"))),
        Err(error) => {
            let form = stored(view, version).overlaid(&form);
            let error = error.in_field("reason", "removal");
            refuse(&desk, view, &version.entry, form, error, paths::REMOVE_ENTRY).await
        }
    }
}

pub async fn confirm(Id(id): Id<EntryId>, Posted(desk, _): Posted) -> Reply {
    let entry = results::confirm(&desk.actor, id).await?;
    let view = desk.division(Role::Scorer, id).await?;
    let notice = t("entry-confirmed").nest("result", view.words().result(&entry));
    Ok(done(desk.home(view.event.id), notice))
}

fn stored(view: &MatchView, version: &Version) -> Form {
    let pair = view.pair().filter(|&pair| version.entry.is_between(pair));
    sheet::filled(version, pair.unwrap_or(version.entry.seats))
}

async fn refuse(
    desk: &Desk,
    view: &MatchView,
    old: &Entry,
    form: Form,
    error: Error,
    action: Path<EntryId>,
) -> Reply {
    if let Error::WouldVoid(voids) = error {
        return ask_consent(desk, form, voids, action.at(old.id), paths::ENTRY.at(old.id));
    }
    let (form, doubtful) = sheet::refused(desk, view.division.event.id, form, error).await?;
    // Someone else may have changed the entry. The form then comes back over what stands now.
    let view = &desk.match_view(Role::Scorer, view.id).await?;
    match view.standing(old).filter(|now| now.entry.is_between(old.seats)) {
        Some(version) => show(desk, view, version, &form, doubtful.as_ref()),
        None if action == paths::REMOVE_ENTRY => Ok(moved_on(view)),
        None => game::show(desk, view.id, form, doubtful.as_ref()).await,
    }
}

fn show(
    desk: &Desk,
    view: &MatchView,
    version: &Version,
    form: &Form,
    doubtful: Option<&Doubtful>,
) -> Reply {
    let division = &view.division;
    let barred = may_change(&desk.actor, division, version, desk.actor.app.now()).err();
    let page = EntryPage {
        desk,
        form,
        view: division,
        heading: MatchHeading::of(view),
        id: version.entry.id,
        item: Item::new(view, version, Links::of(&division.event)),
        sheet: Sheet::new(view, form, doubtful),
        barred: barred.filter(|_| form.failure.is_none()),
    };
    desk.show(form, &page)
}
