//! Protests. No reply holds a statement, whoever asks.

use chrono::{DateTime, Utc};

use super::prelude::*;
use crate::app::{Complaint, Filed, ProtestStatus};
use crate::tournament::{self, ProtestId};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewProtest {
    /// For whom it is filed.
    entrant: i64,
    at_move: Option<usize>,
    /// Only officials can read it, at the desk.
    statement: String,
    /// The protester's own record of the game.
    record: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Suspension {
    suspends: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Protest {
    id: i64,
    status: ProtestStatus,
    entrant: i64,
    board: u32,
    /// Which game of the match.
    number: u32,
    at_move: Option<usize>,
    /// In the clean form.
    record: Option<String>,
    filed_by: String,
    filed_at: DateTime<Utc>,
}

impl From<Filed> for Protest {
    fn from(Filed { protest, status, moves, user_name, filed_at, .. }: Filed) -> Protest {
        Protest {
            id: protest.id.0,
            status,
            entrant: protest.entrant.0,
            board: protest.board,
            number: protest.game,
            at_move: protest.at_move,
            record: moves,
            filed_by: user_name,
            filed_at,
        }
    }
}

/// List a match's protests, oldest first
#[utoipa::path(get, path = "/matches/{id}/protests",
    responses((status = OK, description = "The protests", body = [Protest])))]
pub async fn list(caller: Caller, Id(id): Id<MatchId>) -> Reply<Json<Vec<Protest>>> {
    let view = caller.match_view(id).await?;
    Ok(Json(view.protests.into_iter().map(Protest::from).collect()))
}

/// File a protest against the game that a standing entry is for
#[utoipa::path(post, path = "/entries/{id}/protests", request_body = NewProtest,
    responses((status = CREATED, description = "The protest", body = Protest)))]
pub async fn file(
    caller: Caller,
    Id(id): Id<EntryId>,
    Body(new): Body<NewProtest>,
) -> Reply<Created<Protest>> {
    let NewProtest { entrant, at_move, statement, record } = new;
    let record = record.filter(|text| !text.trim().is_empty());
    let complaint = Complaint { entrant: EntrantId(entrant), at_move, statement, record };
    let protest = disputes::file_protest(caller.actor()?, id, &complaint).await?;
    Ok((StatusCode::CREATED, read(&caller, protest).await?))
}

/// Withdraw a protest
#[utoipa::path(delete, path = "/protests/{id}",
    responses((status = NO_CONTENT, description = "Withdrawn")))]
pub async fn withdraw(caller: Caller, Id(id): Id<ProtestId>) -> Reply<StatusCode> {
    disputes::withdraw_protest(caller.actor()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Suspend the play that depends on a protested game, or let it go on
#[utoipa::path(put, path = "/protests/{id}/suspension", request_body = Suspension,
    responses((status = OK, description = "The protest", body = Protest)))]
pub async fn suspend(
    caller: Caller,
    Id(id): Id<ProtestId>,
    Body(body): Body<Suspension>,
) -> Reply<Json<Protest>> {
    read(&caller, disputes::suspend(caller.actor()?, id, body.suspends).await?).await
}

async fn read(caller: &Caller, protest: tournament::Protest) -> Reply<Json<Protest>> {
    let view = caller.match_view(protest.match_id).await?;
    let filed = view.protests.into_iter().find(|filed| filed.protest.id == protest.id);
    Ok(Json(filed.ok_or(Error::NotFound)?.into()))
}
