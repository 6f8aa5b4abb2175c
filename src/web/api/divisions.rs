//! Divisions.

use super::prelude::*;
use crate::app::views::DivisionView;
use crate::game::{Capture, Direction, Game, Opening, Rules, Singles};
use crate::tournament::{self, EventId, Format, Settings};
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
    best_of: Option<u32>,
    /// Whether a result counts only if its record proves it.
    strict: Option<bool>,
    stages: Vec<Stage>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    format: Format,
    /// How many places are played out: 2 (the default), or 4 for a third-place match.
    places: Option<u32>,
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
    strict: bool,
    stages: Vec<Stage>,
}

impl From<DivisionView> for Division {
    fn from(view: DivisionView) -> Division {
        let Settings { rules, opening, direction, strict, best_of, stages } = view.facts.settings;
        let stages =
            stages.iter().map(|stage| Stage { format: stage.format, places: Some(stage.places) });
        Division {
            id: view.id.0,
            url: paths::DIVISION.at(view.id),
            event: view.event.id.0,
            name: view.name,
            game: rules.game,
            opening,
            capture: rules.capture,
            singles: rules.singles,
            direction,
            best_of,
            strict,
            stages: stages.collect(),
        }
    }
}

impl NewDivision {
    fn settings(&self) -> Settings {
        let stages = self.stages.iter().map(|stage| {
            let usual = tournament::Stage::default();
            tournament::Stage { format: stage.format, places: stage.places.unwrap_or(usual.places) }
        });
        Settings {
            rules: Rules {
                game: self.game.unwrap_or_default(),
                capture: self.capture.unwrap_or_default(),
                singles: self.singles.unwrap_or_default(),
            },
            opening: self.opening.unwrap_or_default(),
            direction: self.direction.unwrap_or_default(),
            strict: self.strict.unwrap_or(false),
            best_of: self.best_of.unwrap_or(1),
            stages: stages.collect(),
        }
    }
}

/// List an event's divisions
#[utoipa::path(get, path = "/events/{id}/divisions", params(("id" = i64, Path)),
    responses((status = OK, description = "The divisions", body = [Division])))]
pub async fn list(caller: Caller, Id(id): Id<EventId>) -> Reply<Json<Vec<Division>>> {
    let event = caller.app.event(caller.reader(), id).await?;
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
    let id = caller.app.create_division(caller.actor()?, id, &new.name, new.settings()).await?;
    let view = caller.app.division(caller.reader(), Subject::Division(id)).await?;
    Ok((StatusCode::CREATED, Json(view.into())))
}
