//! A coach's own page, reached by a private link and no account: their roster, tables and results.

use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::HeaderMap;

use super::page::with_form_status;
use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::app::{
    App, ChecklistItem, CoachAction, CoachRequest, CoachView, OwnEntrant, Pace, RequestStatus,
    coaches, tables,
};
use crate::tournament::Status;
use crate::web::Site;
use crate::web::http::extract::{Id, strangers_body};
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;
use crate::web::http::packed::NO_STORE;
use crate::web::http::replies::redirect;
use crate::web::http::request_log::in_this_request;
use crate::web::parts::upcoming::{NextMatches, Upcoming};
use crate::web::parts::{entrant_input, requests};

#[derive(Template)]
#[template(path = "public/coach.html")]
struct CoachPage<'a> {
    links: Links<'a>,
    view: &'a CoachView,
    pace: Option<&'a Pace>,
    notice: Option<Message>,
}

shows!(CoachPage: view);

#[derive(Template)]
#[template(path = "public/coach_form.html")]
struct FormPage<'a> {
    links: Links<'a>,
    form: &'a Form,
    view: &'a CoachView,
    division: &'a DivisionView,
    /// The one to replace or take out.
    leaving: Option<&'a OwnEntrant>,
}

shows!(FormPage: view);

impl CoachPage<'_> {
    /// Each with what comes next and their results so far. The public cannot see a draft's pairings, so nor can a coach.
    fn roster<'a>(
        &self,
        division: &'a DivisionView,
        own: &'a [OwnEntrant],
    ) -> Vec<(&'a OwnEntrant, Option<Upcoming>, Vec<Message>)> {
        let is_shown = self.view.event.published && division.is_drawn();
        let next = NextMatches::among(division, |id| own.iter().any(|one| one.id == id))
            .at_pace(self.pace);
        let results = |id: EntrantId| {
            let entries = division.facts.entries.iter().filter(|entry| {
                is_shown && entry.seats.contains(&id) && entry.status != Status::Held
            });
            entries.map(|entry| division.words().summary(entry)).collect()
        };
        own.iter().map(|one| (one, is_shown.then(|| next.of(one.id)), results(one.id))).collect()
    }

    fn playing(&self, division: &DivisionView, own: &[OwnEntrant]) -> usize {
        own.iter().filter(|one| division.facts.withdrawal(one.id).is_none()).count()
    }

    fn has_room(&self, division: &DivisionView, own: &[OwnEntrant]) -> bool {
        let quota = division.facts.settings.limits.per_delegation;
        quota.is_none_or(|most| self.playing(division, own) < most as usize)
            && division.facts.current_stage() <= 1
            && !division.is_finished()
    }

    /// A refused one no longer says who was to come.
    fn asked(&self, (request, leaving): &(CoachRequest, String)) -> Message {
        match request.status {
            RequestStatus::Refused if !leaving.is_empty() => {
                t("request-about").with("old", leaving)
            }
            RequestStatus::Pending | RequestStatus::Approved | RequestStatus::Refused => {
                requests::words(&request.change, |_| leaving)
            }
        }
    }

    fn has(&self, id: &EntrantId, item: ChecklistItem) -> Option<bool> {
        self.view.checklist.as_ref().map(|all| all.contains(&(*id, item)))
    }
}

#[derive(serde::Deserialize)]
struct Fields {
    division: Lazy<DivisionId>,
    entrant: Lazy<EntrantId>,
    take_out: bool,
    paste: bool,
    names: String,
    /// After a change: whether it was made at once.
    made: String,
}

/// The roster is polled, so it goes through the cache, under its secret address.
pub async fn page(
    State(site): State<Site>,
    Id(key): Id<String>,
    query: Form,
    headers: HeaderMap,
) -> Reply {
    let app = site.app.clone();
    let Fields { division, made, .. } = query.read()?;
    if !division.is_blank() {
        let showing = async move { show_form(&app, &key, &query).await };
        return in_turn(&site.app, Lane::Forms, showing).await?;
    }
    let is_made = made.parse().ok();
    let place = (format!("{}?{is_made:?}", paths::COACH.at(&key)), Lane::Forms);
    let packed = site.cache.get(&site.app, place, || roster(app, key, is_made)).await?;
    Ok(packed.respond(&headers, NO_STORE))
}

pub async fn send(State(site): State<Site>, Id(key): Id<String>, request: Request) -> Reply {
    let body = strangers_body(request).await?;
    in_turn(&site.app, Lane::Forms, in_this_request(take(site.app.clone(), key, body))).await?
}

async fn take(app: App, key: String, body: Bytes) -> Reply {
    let form = Form::parse(&body);
    let sent = async {
        let Fields { division, entrant, take_out, paste, names, .. } = form.read()?;
        let division = division.get()?;
        let action = match entrant.optional()? {
            Some(old) if take_out => CoachAction::TakeOut(old),
            Some(old) => CoachAction::Replace(old, entrant_input::read(&form, app.today())?),
            None if paste => CoachAction::Paste(names),
            None => CoachAction::Enter(entrant_input::read(&form, app.today())?),
        };
        coaches::change_roster(&app, &key, division, action).await
    };
    match sent.await {
        Ok(is_made) => {
            let path = Links::PUBLIC.to(paths::COACH.at(&key));
            Ok(redirect(format!("{path}?made={is_made}")))
        }
        Err(error) => show_form(&app, &key, &form.refused(error)?).await,
    }
}

async fn roster(app: App, key: String, is_made: Option<bool>) -> Result<Rendered> {
    let view = &coaches::coach_view(&app, &key).await?;
    let (pace, next_minute) = tables::pace(&app, view.event.id).await?;
    let notice = is_made.map(|is_made| if is_made { t("saved") } else { t("coach-asked") });
    let until =
        [next_minute, view.deadline.filter(|_| !view.is_past_deadline)].into_iter().flatten().min();
    let page = CoachPage { links: Links::PUBLIC, view, pace: pace.as_deref(), notice };
    Ok(html(view.event.id, &page)?.until(until))
}

async fn show_form(app: &App, key: &str, form: &Form) -> Reply {
    let view = &coaches::coach_view(app, key).await?;
    let Fields { division, entrant, .. } = form.read()?;
    let gone = |words| form.failure.clone().unwrap_or(Error::Conflict(words).into());
    let (division_id, entrant_id) = (division.ok(), entrant.ok());
    let found = view.divisions.iter().find(|(one, _)| division_id == Some(one.id));
    let (division, own) = found.ok_or_else(|| gone(t("coach-division-gone")))?;
    let leaving = own.iter().find(|one| entrant_id == Some(one.id));
    if !entrant.is_blank() && leaving.is_none() {
        return Err(gone(t("coach-entrant-gone")));
    }
    // Most of a team stays.
    let mut stored = Form::default();
    if let Some(team) = leaving.filter(|one| !one.members.is_empty()) {
        stored = stored.with("name", &team.name).with("members", team.members.join("\n"));
    }
    let form = &stored.overlaid(form);
    with_form_status(form, &FormPage { links: Links::PUBLIC, form, view, division, leaving })
}
