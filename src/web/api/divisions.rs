//! Divisions.

use super::prelude::*;
use super::stages::Stage;
use crate::app::{DivisionView, VoidLater};
use crate::game::{Capture, Direction, Game, Opening, Rules, Singles};
use crate::people::{Limits, Way};
use crate::text::t;
use crate::tournament::{DivisionId, EventId, Length, Settings};
use crate::web::paths;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDivision {
    name: String,
    game: Option<Game>,
    opening: Option<Opening>,
    capture: Option<Capture>,
    singles: Option<Singles>,
    direction: Option<Direction>,
    /// How many games a match is the best of, or with `burnt_houses` has at most.
    best_of: Option<u32>,
    burnt_houses: Option<bool>,
    /// More than 1 makes the entrants teams.
    boards: Option<u32>,
    /// Whether a result counts only if its record proves it.
    strict: Option<bool>,
    /// Whether each entry is held until a second official confirms it.
    confirmed: Option<bool>,
    /// Whether the public sees only short names.
    youth: Option<bool>,
    limits: Option<Limits>,
    stages: Vec<Stage>,
}

#[derive(Serialize, ToSchema)]
pub struct Division {
    id: i64,
    /// The path of its public page.
    url: String,
    event: i64,
    name: String,
    game: Game,
    opening: Opening,
    capture: Capture,
    singles: Singles,
    direction: Direction,
    best_of: u32,
    burnt_houses: bool,
    boards: u32,
    strict: bool,
    confirmed: bool,
    youth: bool,
    limits: Limits,
    stages: Vec<Stage>,
    /// Whether it has been closed as it stands.
    closed: bool,
    /// Before the draw, what does not suit the entrants registered so far. After it, that a correction
    /// has outdated the seeding, or that these very settings have changed the medals.
    warning: Option<String>,
}

impl From<DivisionView> for Division {
    fn from(view: DivisionView) -> Division {
        let outdated = awards::is_seeding_outdated(&view).then(|| t("seeding-outdated"));
        let warning = view.warning().or(outdated).map(|warning| warning.to_string());
        let Settings {
            rules,
            opening,
            direction,
            strict,
            confirmed,
            length,
            boards,
            youth,
            limits,
            stages,
        } = view.facts.settings.clone();
        Division {
            id: view.id.0,
            url: paths::DIVISION.at(view.id),
            event: view.event.id.0,
            closed: view.facts.closed,
            name: view.name,
            game: rules.game,
            opening,
            capture: rules.capture,
            singles: rules.singles,
            direction,
            best_of: length.games,
            burnt_houses: length.burnt_houses,
            boards,
            strict,
            confirmed,
            youth,
            limits,
            stages: stages.iter().map(Stage::from).collect(),
            warning,
        }
    }
}

impl NewDivision {
    fn settings(&self) -> Settings {
        Settings {
            rules: Rules {
                game: self.game.unwrap_or_default(),
                capture: self.capture.unwrap_or_default(),
                singles: self.singles.unwrap_or_default(),
            },
            opening: self.opening.unwrap_or_default(),
            direction: self.direction.unwrap_or_default(),
            strict: self.strict.unwrap_or(false),
            confirmed: self.confirmed.unwrap_or(false),
            youth: self.youth.unwrap_or(false),
            limits: self.limits.unwrap_or_default(),
            length: Length {
                games: self.best_of.unwrap_or(1),
                burnt_houses: self.burnt_houses.unwrap_or(false),
            },
            boards: self.boards.unwrap_or(1),
            stages: self.stages.iter().map(Into::into).collect(),
        }
    }
}

/// List an event's divisions
#[utoipa::path(get, path = "/events/{id}/divisions", params(("id" = i64, Path)),
    responses((status = OK, description = "The divisions", body = [Division])))]
pub async fn list(caller: Caller, Id(id): Id<EventId>) -> Reply<Json<Vec<Division>>> {
    let event = events::event(&caller.app, caller.reader(), id).await?;
    Ok(Json(event.divisions.into_iter().map(Division::from).collect()))
}

/// Create a division
#[utoipa::path(post, path = "/events/{id}/divisions", params(("id" = i64, Path)), request_body = NewDivision,
    responses((status = CREATED, description = "The division", body = Division)))]
pub async fn create(
    caller: Caller,
    Id(id): Id<EventId>,
    Body(new): Body<NewDivision>,
) -> Reply<Created<Division>> {
    let id = events::create_division(&caller.app, caller.actor()?, id, &new.name, new.settings())
        .await?;
    Ok((StatusCode::CREATED, stored(&caller, id).await?))
}

/// Replace a division's name and settings. Left out, `youth` stays as it is
#[utoipa::path(put, path = "/divisions/{id}", params(("id" = i64, Path)), request_body = NewDivision,
    responses((status = OK, description = "The division", body = Division)))]
pub async fn edit(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewDivision>,
) -> Reply<Json<Division>> {
    let old = division::view(&caller.app, caller.reader(), Subject::Division(id)).await?;
    let settings =
        Settings { youth: new.youth.unwrap_or(old.facts.settings.youth), ..new.settings() };
    let medals = events::medals_changed_by(&old, &settings).map(|warning| warning.to_string());
    events::edit_division(&caller.app, caller.actor()?, id, &new.name, settings, Way::Api).await?;
    let Json(saved) = stored(&caller, id).await?;
    Ok(Json(Division { warning: medals.or(saved.warning), ..saved }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Closing {}

/// Close a division as it stands: matches that are not decided become unneeded
#[utoipa::path(post, path = "/divisions/{id}/close", params(("id" = i64, Path)), request_body = Closing,
    responses(
        (status = CREATED, description = "The division", body = Division),
        (status = OK, description = "The division, which was closed already", body = Division)))]
pub async fn close(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(Closing {}): Body<Closing>,
) -> Reply<Created<Division>> {
    let is_new =
        results::set_closed(&caller.app, caller.actor()?, id, true, &VoidLater::No).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, stored(&caller, id).await?))
}

/// Reopen a division that was closed
#[utoipa::path(delete, path = "/divisions/{id}/close", params(("id" = i64, Path)),
    responses((status = OK, description = "The division", body = Division)))]
pub async fn reopen(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Division>> {
    results::set_closed(&caller.app, caller.actor()?, id, false, &VoidLater::No).await?;
    stored(&caller, id).await
}

async fn stored(caller: &Caller, id: DivisionId) -> Reply<Json<Division>> {
    Ok(Json(division::view(&caller.app, caller.reader(), Subject::Division(id)).await?.into()))
}
