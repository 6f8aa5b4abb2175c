//! Divisions.

use super::prelude::*;
use super::stages::Stage;
use crate::app::{DivisionView, VoidLater};
use crate::game::{Capture, CaptureAfter, Direction, Finish, Game, Opening, Rules, Singles};
use crate::people::{Limits, Way};
use crate::tournament::{FoulCosts, Length, Settings};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDivision {
    name: String,
    game: Option<Game>,
    opening: Option<Opening>,
    capture: Option<Capture>,
    /// In each row of a Sungka board: 3 to 10.
    pits: Option<u32>,
    /// In each pit: 1 to 10. The default is as many as `pits`.
    shells: Option<u32>,
    capture_after: Option<CaptureAfter>,
    finish: Option<Finish>,
    /// With it, even if empty, the pages offer to note fouls.
    fouls: Option<FoulCosts>,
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
    pits: u8,
    shells: u8,
    capture_after: CaptureAfter,
    finish: Finish,
    fouls: Option<FoulCosts>,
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
        let warning = view.words().warning().or(outdated).map(|warning| warning.to_string());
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
            fouls,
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
            pits: rules.pits,
            shells: rules.shells,
            capture_after: rules.capture_after,
            finish: rules.finish,
            fouls,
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
    /// What a program written for 0.1.0 cannot know of stays as in `old`.
    fn settings(&self, old: &Settings) -> Settings {
        let small = |number: u32| number.try_into().unwrap_or(u8::MAX);
        let pits = self.pits.map(small);
        Settings {
            fouls: self.fouls.or(old.fouls),
            rules: Rules {
                game: self.game.unwrap_or_default(),
                capture: self.capture.unwrap_or_default(),
                singles: self.singles.unwrap_or_default(),
                pits: pits.unwrap_or(old.rules.pits),
                shells: self.shells.map(small).or(pits).unwrap_or(old.rules.shells),
                capture_after: self.capture_after.unwrap_or(old.rules.capture_after),
                finish: self.finish.unwrap_or(old.rules.finish),
            },
            opening: self.opening.unwrap_or_default(),
            direction: self.direction.unwrap_or_default(),
            strict: self.strict.unwrap_or(false),
            confirmed: self.confirmed.unwrap_or(false),
            youth: self.youth.unwrap_or(old.youth),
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
#[utoipa::path(get, path = "/events/{id}/divisions",
    responses((status = OK, description = "The divisions", body = [Division])))]
pub async fn list(caller: Caller, Id(id): Id<EventId>) -> Reply<Json<Vec<Division>>> {
    let event = events::event(&caller.app, caller.reader(), id).await?;
    Ok(Json(event.divisions.into_iter().map(Division::from).collect()))
}

/// Create a division
#[utoipa::path(post, path = "/events/{id}/divisions", request_body = NewDivision,
    responses((status = CREATED, description = "The division", body = Division)))]
pub async fn create(
    caller: Caller,
    Id(id): Id<EventId>,
    Body(new): Body<NewDivision>,
) -> Reply<Created<Division>> {
    let settings = new.settings(&Settings::default());
    let id = events::create_division(caller.actor()?, id, &new.name, settings).await?;
    Ok((StatusCode::CREATED, stored(&caller, id).await?))
}

/// Replace a division's name and settings. Left out, `youth`, `pits`, `shells`, `capture_after`, `finish` and `fouls` stay as they are
#[utoipa::path(put, path = "/divisions/{id}", request_body = NewDivision,
    responses((status = OK, description = "The division", body = Division)))]
pub async fn edit(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewDivision>,
) -> Reply<Json<Division>> {
    let old = caller.division(id).await?;
    let settings = new.settings(&old.facts.settings);
    let medals = events::medals_changed_by(&old, &settings).map(|warning| warning.to_string());
    events::edit_division(caller.actor()?, id, &new.name, settings, Way::Api).await?;
    let Json(saved) = stored(&caller, id).await?;
    Ok(Json(Division { warning: medals.or(saved.warning), ..saved }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Closing {}

/// Close a division as it stands: matches that are not decided become unneeded
#[utoipa::path(post, path = "/divisions/{id}/close", request_body = Closing,
    responses(
        (status = CREATED, description = "The division", body = Division),
        (status = OK, description = "The division, which was closed already", body = Division)))]
pub async fn close(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(Closing {}): Body<Closing>,
) -> Reply<Created<Division>> {
    let is_new = results::set_closed(caller.actor()?, id, true, &VoidLater::No).await?;
    Ok((created_if(is_new), stored(&caller, id).await?))
}

/// Reopen a division that was closed
#[utoipa::path(delete, path = "/divisions/{id}/close",
    responses((status = OK, description = "The division", body = Division)))]
pub async fn reopen(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Division>> {
    results::set_closed(caller.actor()?, id, false, &VoidLater::No).await?;
    stored(&caller, id).await
}

async fn stored(caller: &Caller, id: DivisionId) -> Reply<Json<Division>> {
    Ok(Json(caller.division(id).await?.into()))
}
