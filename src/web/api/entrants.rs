//! Entrants.

use super::prelude::*;
use crate::app::views::DivisionView;
use crate::app::{EntrantDetails, Registered, Registration};
use crate::tournament::draw::amend::Lateness;
use crate::tournament::{DivisionId, EntrantId};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
    /// A team's members, in board order.
    members: Option<Vec<String>>,
    /// Joining a Swiss late: ½ and not 0 for each round missed.
    half_byes: Option<bool>,
    /// Joining a Swiss late: play whoever has the bye in the latest round.
    play_bye: Option<bool>,
    /// Joining a knockout late: consent to voiding the results of the entrant whose bye is taken.
    void_later: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Entrant {
    id: i64,
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
    members: Vec<Member>,
    /// True also of one who is disqualified.
    withdrawn: bool,
    disqualified: bool,
}

#[derive(Serialize, ToSchema)]
struct Member {
    id: i64,
    name: String,
}

impl From<NewEntrant> for Registration {
    fn from(new: NewEntrant) -> Registration {
        Registration {
            details: EntrantDetails { name: new.name, delegation: new.delegation, seed: new.seed },
            roster: new.members,
            lateness: Lateness {
                half_byes: new.half_byes == Some(true),
                play_bye: new.play_bye == Some(true),
            },
            void_later: consent(new.void_later),
        }
    }
}

impl Entrant {
    fn new(view: &DivisionView, id: EntrantId) -> Entrant {
        let EntrantDetails { name, delegation, seed } = view.entrant(id).clone();
        let members = view
            .roster(id)
            .map(|member| Member { id: member.id.0, name: member.name.clone() })
            .collect();
        let withdrawal = view.facts.withdrawal(id);
        let disqualified = withdrawal.is_some_and(|withdrawal| withdrawal.disqualified);
        Entrant {
            id: id.0,
            name,
            delegation,
            seed,
            members,
            withdrawn: withdrawal.is_some(),
            disqualified,
        }
    }

    pub(super) async fn stored(caller: &Caller, id: EntrantId) -> Reply<Json<Entrant>> {
        Ok(Json(Entrant::new(
            &caller.app.division(caller.reader(), Subject::Entrant(id)).await?,
            id,
        )))
    }
}

/// List a division's entrants, in order of registration
#[utoipa::path(get, path = "/divisions/{id}/entrants", params(("id" = i64, Path)),
    responses((status = OK, description = "The entrants", body = [Entrant])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Entrant>>> {
    let view = caller.app.division(caller.reader(), Subject::Division(id)).await?;
    Ok(Json(view.entrants().map(|entrant| Entrant::new(&view, entrant.id)).collect()))
}

/// Register an entrant; after the draw, as a late entrant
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

/// Replace an entrant's name, delegation and seed, and any members given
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
