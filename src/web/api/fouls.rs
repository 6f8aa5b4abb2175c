//! Fouls.

use super::prelude::*;
use crate::app::{FoulNoted, MatchView, NewFoul, NotedFoul, Reader};
use crate::archive::Role;
use crate::tournament::FoulId;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewFoul)]
pub struct FoulBody {
    entrant: i64,
    /// Only officials read it.
    reason: String,
    /// For teams. The default is the first on which a game is due.
    board: Option<u32>,
    /// Any text of your choosing. A foul that is sent again with the same one is noted once.
    mark: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Foul {
    id: i64,
    entrant: i64,
    board: u32,
    /// Which game of the match it was in.
    number: u32,
    /// Null except for officials.
    reason: Option<String>,
}

impl Foul {
    fn new(view: &MatchView, foul: &crate::tournament::Foul) -> Foul {
        let noted = view.fouls.iter().find(|noted| noted.foul.id == foul.id);
        let reason = noted.and_then(|NotedFoul { reason, .. }| reason.clone());
        Foul {
            id: foul.id.0,
            entrant: foul.entrant.0,
            board: foul.board,
            number: foul.game,
            reason,
        }
    }
}

/// The match with the reasons for its fouls, which only officials read.
async fn as_scorer(caller: &Caller, id: MatchId) -> Result<MatchView, Error> {
    results::match_view(&caller.app, Reader::Official(caller.actor()?, Role::Scorer), id).await
}

/// List a match's fouls, oldest first, less those that are struck out
#[utoipa::path(get, path = "/matches/{id}/fouls",
    responses((status = OK, description = "The fouls", body = [Foul])))]
pub async fn list(caller: Caller, Id(id): Id<MatchId>) -> Reply<Json<Vec<Foul>>> {
    let view = match as_scorer(&caller, id).await {
        Ok(view) => view,
        Err(_) => caller.match_view(id).await?,
    };
    let fouls = view.division.facts.fouls.iter().filter(|foul| foul.match_id == id);
    Ok(Json(fouls.map(|foul| Foul::new(&view, foul)).collect()))
}

/// Note a foul in the game that is due. The one that loses the game also enters that result
#[utoipa::path(post, path = "/matches/{id}/fouls", request_body = FoulBody,
    responses(
        (status = CREATED, description = "The foul", body = Foul),
        (status = OK, description = "The foul that has this mark already", body = Foul)))]
pub async fn note(
    caller: Caller,
    Id(id): Id<MatchId>,
    Body(new): Body<FoulBody>,
) -> Reply<Created<Foul>> {
    let FoulBody { entrant, reason, board, mark } = new;
    let new =
        NewFoul { entrant: EntrantId(entrant), reason, board, key: None, mark, may_lose: true };
    let (status, foul) = match results::note_foul(caller.actor()?, id, &new).await? {
        FoulNoted::New(foul, _) => (StatusCode::CREATED, foul),
        FoulNoted::Repeated(foul) => (StatusCode::OK, foul),
        FoulNoted::WouldLose => return Err(Error::Conflict(t("foul-not-due")).into()),
    };
    let view = as_scorer(&caller, id).await?;
    Ok((status, Json(Foul::new(&view, &foul))))
}

/// Strike a foul out. A result that rests on it is worked out again
#[utoipa::path(delete, path = "/matches/{id}/fouls/{foul}", params(Undoing),
    responses((status = NO_CONTENT, description = "Struck out")))]
pub async fn strike(
    caller: Caller,
    Id((id, foul)): Id<(MatchId, FoulId)>,
    undoing: Undoing,
) -> Reply<StatusCode> {
    results::strike_foul(caller.actor()?, id, foul, &undoing.consent()).await?;
    Ok(StatusCode::NO_CONTENT)
}
