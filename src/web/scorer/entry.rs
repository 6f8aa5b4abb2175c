//! Changing an entry: correcting it or removing it.

use super::game;
use super::sheet::{self, Doubtful, Sheet, Warning};
use super::voiding::{ask_consent, consent};
use crate::app::{Version, may_change};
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

struct Opened {
    view: MatchView,
    version: Version,
}

pub async fn page(desk: Desk, Id(id): Id<EntryId>, query: Form) -> Reply {
    let opened = Opened::new(&desk, id).await?;
    if !opened.version.stands {
        return Ok(moved_on(&opened.view));
    }
    let adopted = sheet::adopting(&desk, &opened.view, &opened.version, &query).await?;
    opened.show(&desk, &adopted.unwrap_or_else(|| opened.stored()), None)
}

pub async fn correct(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let opened = Opened::new(&desk, id).await?;
    match sheet::submit(&desk, &form, opened.view.id, Some(id)).await {
        Ok(receipt) => Ok(sheet::saved(&desk, &opened.view, &form, receipt)),
        Err(error) => opened.refuse(&desk, form, error, paths::ENTRY).await,
    }
}

#[derive(Deserialize)]
struct Removal {
    removal: String,
    at_desk: bool,
    paper: bool,
}

pub async fn remove(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let opened = Opened::new(&desk, id).await?;
    let MatchView { division, id: match_id, .. } = &opened.view;
    let Removal { removal, at_desk, paper } = form.read()?;
    let event = division.event.id;
    let back = match (at_desk, paper) {
        (true, _) => desk.home(event),
        (_, true) => format!("{}?division={}", paths::PAPER_RESULTS.at(event), division.id),
        _ => format!("{}#match-{match_id}", MatchHeading::of(&opened.view).at_desk(division)),
    };
    match results::remove_entry(&desk.actor, id, &removal, &consent(&form)).await {
        Ok(()) => Ok(done(back, t("entry-removed"))),
        Err(error) => {
            let form = opened.stored().overlaid(&form);
            let error = error.in_field("reason", "removal");
            opened.refuse(&desk, form, error, paths::REMOVE_ENTRY).await
        }
    }
}

pub async fn confirm(Id(id): Id<EntryId>, Posted(desk, _): Posted) -> Reply {
    let entry = results::confirm(&desk.actor, id).await?;
    let view = desk.division(Role::Scorer, id).await?;
    let notice = t("entry-confirmed").nest("result", view.words().result(&entry));
    Ok(done(desk.home(view.event.id), notice))
}

impl Opened {
    async fn new(desk: &Desk, id: EntryId) -> Result<Opened> {
        let (view, version) = desk.entry(Role::Scorer, id).await?;
        Ok(Opened { view, version })
    }

    fn stored(&self) -> Form {
        let entry = &self.version.entry;
        let pair = self.view.pair().filter(|&pair| entry.is_between(pair));
        sheet::filled(&self.version, pair.unwrap_or(entry.seats))
    }

    async fn refuse(&self, desk: &Desk, form: Form, error: Error, action: Path<EntryId>) -> Reply {
        let id = self.version.entry.id;
        if let Error::WouldVoid(voids) = error {
            return ask_consent(desk, form, voids, action.at(id), paths::ENTRY.at(id));
        }
        let (form, doubtful) =
            sheet::refused(desk, self.view.division.event.id, form, error).await?;
        // Someone else may have changed the entry. The form then comes back over what stands now.
        let view = desk.match_view(Role::Scorer, self.view.id).await?;
        let old = &self.version.entry;
        let present = view.standing(old).filter(|now| now.entry.is_between(old.seats)).cloned();
        match present {
            Some(version) => Opened { view, version }.show(desk, &form, doubtful.as_ref()),
            None if action == paths::REMOVE_ENTRY => Ok(moved_on(&view)),
            None => game::show(desk, view.id, form, doubtful.as_ref()).await,
        }
    }

    fn show(&self, desk: &Desk, form: &Form, doubtful: Option<&Doubtful>) -> Reply {
        let Opened { view, version } = self;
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
}
