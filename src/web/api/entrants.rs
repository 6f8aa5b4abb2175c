//! Entrants.

use super::prelude::*;
use crate::app::{EntrantDetails, Registered};
use crate::tournament::{DivisionId, EntrantId};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Entrant {
    id: i64,
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
}

impl From<NewEntrant> for EntrantDetails {
    fn from(NewEntrant { name, delegation, seed }: NewEntrant) -> EntrantDetails {
        EntrantDetails { name, delegation, seed }
    }
}

impl Entrant {
    fn new(id: EntrantId, details: &EntrantDetails) -> Entrant {
        let EntrantDetails { name, delegation, seed } = details.clone();
        Entrant { id: id.0, name, delegation, seed }
    }

    async fn stored(caller: &Caller, id: EntrantId) -> Reply<Json<Entrant>> {
        let view = caller.app.division(caller.reader(), Subject::Entrant(id)).await?;
        Ok(Json(Entrant::new(id, view.entrant(id))))
    }
}

/// List a division's entrants, in order of registration
#[utoipa::path(get, path = "/divisions/{id}/entrants", params(("id" = i64, Path)),
    responses((status = OK, description = "The entrants", body = [Entrant])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Entrant>>> {
    let view = caller.app.division(caller.reader(), Subject::Division(id)).await?;
    Ok(Json(view.entrants().map(|entrant| Entrant::new(entrant.id, &entrant.details)).collect()))
}

/// Register an entrant
#[utoipa::path(post, path = "/divisions/{id}/entrants", params(("id" = i64, Path)), request_body = NewEntrant,
    responses(
        (status = CREATED, description = "The entrant", body = Entrant),
        (status = OK, description = "The entrant who already has this name and delegation", body = Entrant)))]
pub async fn register(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewEntrant>,
) -> Reply<Created<Entrant>> {
    let (status, entrant) = match caller.app.register(caller.actor()?, id, &new.into()).await? {
        Registered::New(entrant) => (StatusCode::CREATED, entrant),
        Registered::Already(entrant) => (StatusCode::OK, entrant),
    };
    Ok((status, Entrant::stored(&caller, entrant).await?))
}

/// Replace an entrant's name, delegation and seed
#[utoipa::path(put, path = "/entrants/{id}", params(("id" = i64, Path)), request_body = NewEntrant,
    responses((status = OK, description = "The entrant", body = Entrant)))]
pub async fn edit(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(new): Body<NewEntrant>,
) -> Reply<Json<Entrant>> {
    caller.app.edit_entrant(caller.actor()?, id, &new.into()).await?;
    Entrant::stored(&caller, id).await
}

/// Remove an entrant who is not drawn
#[utoipa::path(delete, path = "/entrants/{id}", params(("id" = i64, Path)),
    responses((status = NO_CONTENT, description = "Removed")))]
pub async fn remove(caller: Caller, Id(id): Id<EntrantId>) -> Reply<StatusCode> {
    caller.app.remove_entrant(caller.actor()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
