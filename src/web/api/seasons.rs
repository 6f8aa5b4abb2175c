//! Seasons, their files, their rankings and their qualifiers.

use std::collections::{BTreeMap, BTreeSet};

use axum::extract::Request;

use super::prelude::*;
use crate::app::{self, Basis, FileArrival, Ranked, SeasonDetails, Selection, Ties, seasons};
use crate::archive::event_file::MAX_EVENT_FILE;
use crate::tournament::SeasonId;
use crate::web::http::extract;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeason {
    name: String,
    /// What each place earns, from the first.
    points: Vec<u32>,
    /// How many of each one's events count. The default is all.
    best: Option<u32>,
    /// Unless this is true only an administrator can read it.
    published: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Season {
    id: i64,
    /// The path of its public page.
    url: String,
    name: String,
    points: Vec<u32>,
    best: Option<u32>,
    published: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnEvent {
    event: i64,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonEvent {
    /// Within the season.
    id: i64,
    name: String,
    /// Of its log's last row.
    fingerprint: String,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonRank {
    name: String,
    delegation: Option<String>,
    points: u64,
    rank: u32,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Qualifiers {
    season: i64,
    /// The name of the season's division.
    division: String,
    top: usize,
    /// The best of each event, not of the ranking.
    per_event: Option<bool>,
    /// The best of each delegation in the ranking.
    per_delegation: Option<bool>,
    /// Whether to take all who are level across the cut, or none. Without it such a tie is refused.
    take_tied: Option<bool>,
    /// Why those outside the division's limits may enter.
    exception: Option<String>,
    /// Consent to children going into a division that shows full names.
    in_full: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Qualified {
    added: usize,
    /// Their ids, in the order of their seeds.
    entrants: Vec<i64>,
}

impl Season {
    fn new(id: SeasonId, SeasonDetails { name, points, best, published }: SeasonDetails) -> Season {
        Season { id: id.0, url: paths::SEASON.at(id), name, points, best, published }
    }
}

impl<T> From<&Ranked<T>> for SeasonRank {
    fn from(row: &Ranked<T>) -> SeasonRank {
        SeasonRank {
            name: row.name.clone(),
            delegation: row.delegation.clone(),
            points: row.points,
            rank: row.rank,
        }
    }
}

/// List the seasons, newest first
#[utoipa::path(get, path = "/seasons", responses((status = OK, description = "The seasons", body = [Season])))]
pub async fn list(caller: Caller) -> Reply<Json<Vec<Season>>> {
    let all = seasons::list(&caller.app, caller.reader()).await?.into_iter();
    Ok(Json(all.map(|app::Season { id, details, .. }| Season::new(id, details)).collect()))
}

/// Create a season
#[utoipa::path(post, path = "/seasons", request_body = NewSeason,
    responses((status = CREATED, description = "The season", body = Season)))]
pub async fn create(caller: Caller, Body(new): Body<NewSeason>) -> Reply<Created<Season>> {
    let NewSeason { name, points, best, published } = new;
    let details = SeasonDetails { name, points, best, published: published.unwrap_or(false) };
    let id = seasons::create(caller.actor()?, details.clone()).await?;
    Ok((StatusCode::CREATED, Json(Season::new(id, details.checked()?))))
}

/// Add one of this database's events to a season
#[utoipa::path(post, path = "/seasons/{id}/events", request_body = OwnEvent,
    responses(
        (status = CREATED, description = "It is added", body = SeasonEvent),
        (status = OK, description = "It was there already", body = SeasonEvent)))]
pub async fn add_event(
    caller: Caller,
    Id(id): Id<SeasonId>,
    Body(own): Body<OwnEvent>,
) -> Reply<Created<SeasonEvent>> {
    let (added, is_new) = seasons::add_event(caller.actor()?, id, own.event.into()).await?;
    let view = events::event(&caller.app, caller.reader(), own.event.into()).await?;
    let fingerprint = view.fingerprint.map(|last| last.to_string()).unwrap_or_default();
    let event = SeasonEvent { id: added.0, name: view.event.details.name, fingerprint };
    Ok((created_if(is_new), Json(event)))
}

/// Audit an event file or an archive, and add it to a season
#[utoipa::path(post, path = "/seasons/{id}/files",
    request_body(content = String, content_type = "application/octet-stream", description = "The file, whatever the content type"),
    responses(
        (status = CREATED, description = "It is added", body = SeasonEvent),
        (status = OK, description = "It was there already, or it replaces a shorter log of the same event", body = SeasonEvent)))]
pub async fn receive(
    caller: Caller,
    Id(id): Id<SeasonId>,
    request: Request,
) -> Reply<Created<SeasonEvent>> {
    caller.actor()?.require_administrator()?;
    let file = extract::body_within(request, MAX_EVENT_FILE).await?;
    let app::Received { id, arrival, places } = seasons::receive(caller.actor()?, id, file).await?;
    let event =
        SeasonEvent { id: id.0, name: places.name, fingerprint: places.fingerprint.to_string() };
    Ok((created_if(arrival == FileArrival::New), Json(event)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfDivision {
    /// Its name, unless the season has only one
    division: Option<String>,
}

/// Read the ranking of one of a season's divisions, best first
#[utoipa::path(get, path = "/seasons/{id}/standings", params(OfDivision),
    responses((status = OK, description = "The ranking", body = [SeasonRank])))]
pub async fn standings(
    caller: Caller,
    Id(id): Id<SeasonId>,
    query: Form,
) -> Reply<Json<Vec<SeasonRank>>> {
    let view = seasons::view(&caller.app, caller.reader(), id).await?;
    let name = &query.read::<OfDivision>()?.division.unwrap_or_default();
    let rows = match (&view.divisions[..], view.division(name)) {
        (_, Some(division)) => &division.rows[..],
        ([], None) => &[],
        ([only], None) if name.is_empty() => &only.rows,
        (_, None) => return Err(Error::invalid("division", view.no_such_division(name)).into()),
    };
    Ok(Json(rows.iter().map(SeasonRank::from).collect()))
}

/// Read a season's ranking of delegations, best first
#[utoipa::path(get, path = "/seasons/{id}/delegations",
    responses((status = OK, description = "The ranking", body = [SeasonRank])))]
pub async fn delegations(caller: Caller, Id(id): Id<SeasonId>) -> Reply<Json<Vec<SeasonRank>>> {
    let view = seasons::view(&caller.app, caller.reader(), id).await?;
    Ok(Json(view.delegations.iter().map(SeasonRank::from).collect()))
}

/// Register a season's best into a division, seeded
#[utoipa::path(post, path = "/divisions/{id}/qualifiers", request_body = Qualifiers,
    responses(
        (status = CREATED, description = "Someone was added", body = Qualified),
        (status = OK, description = "All were registered already", body = Qualified)))]
pub async fn qualify(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(wanted): Body<Qualifiers>,
) -> Reply<Created<Qualified>> {
    let selection = Selection {
        season: wanted.season.into(),
        targets: vec![(wanted.division, id)],
        basis: match (wanted.per_event, wanted.per_delegation) {
            (Some(true), Some(true)) => {
                return Err(Error::invalid("per_delegation", t("qualifiers-one-basis")).into());
            }
            (Some(true), _) => Basis::EachEvent,
            (_, Some(true)) => Basis::EachDelegation,
            _ => Basis::Season,
        },
        top: wanted.top,
        declines: BTreeMap::new(),
        ties: match wanted.take_tied {
            Some(true) => Ties::All,
            Some(false) => Ties::None,
            None => Ties::Take(BTreeSet::new()),
        },
        exception: wanted.exception,
        in_full: wanted.in_full.unwrap_or(false),
    };
    let added = seasons::qualify(caller.actor()?, &selection).await?;
    let entrants: Vec<_> = added.into_iter().flat_map(|(_, ids)| ids).map(|id| id.0).collect();
    Ok((created_if(!entrants.is_empty()), Json(Qualified { added: entrants.len(), entrants })))
}
