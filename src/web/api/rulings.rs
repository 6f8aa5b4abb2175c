//! Rulings.

use super::games::Winner;
use super::prelude::*;
use crate::app::Decision;
use crate::tournament::ProtestId;
use crate::tournament::judge::Played;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuling {
    decision: Kind,
    reason: String,
    /// For `corrected`, as in a game. Without a record, the entry's is kept.
    winner: Option<Winner>,
    score: Option<[u16; 2]>,
    partial: Option<bool>,
    record: Option<String>,
    /// For `replayed`. The default, 1, is from the start.
    from_move: Option<usize>,
    /// For `forfeited`: one entrant of the match, or both.
    absent: Option<Vec<i64>>,
    void_later: Option<bool>,
    /// The protests that the arbiter has read. If given, a ruling that would close any other answers 409.
    protests: Option<Vec<i64>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = Decision)]
enum Kind {
    Stands,
    Corrected,
    Replayed,
    Forfeited,
}

#[derive(Serialize, ToSchema)]
pub struct Ruling {
    /// Unless the game is to be replayed, this is also the id of the entry that now stands.
    id: i64,
    /// The path of its public page.
    url: String,
}

/// Rule on the game that a standing entry is for, which closes the protests against it
#[utoipa::path(post, path = "/entries/{id}/ruling", request_body = NewRuling,
    responses((status = CREATED, description = "The ruling", body = Ruling)))]
pub async fn rule(
    caller: Caller,
    Id(id): Id<EntryId>,
    Body(new): Body<NewRuling>,
) -> Reply<Created<Ruling>> {
    let decision = match new.decision {
        Kind::Stands => Decision::Stands,
        Kind::Corrected => {
            let (_, version) = results::entry_view(&caller.app, caller.reader(), id).await?;
            let seats = version.entry.seats.map(|seat| seat.0);
            Decision::Corrected(Played {
                winner: new.winner.map(|winner| winner.outcome(seats)).transpose()?,
                count: new.score,
                partial: new.partial.unwrap_or(false),
                record: new.record.filter(|text| !text.trim().is_empty()),
            })
        }
        Kind::Replayed => Decision::Replayed { from_move: new.from_move.unwrap_or(1) },
        Kind::Forfeited => {
            Decision::Forfeited(new.absent.into_iter().flatten().map(EntrantId).collect())
        }
    };
    let seen = new.protests.map(|ids| ids.into_iter().map(ProtestId).collect::<Vec<_>>());
    let (actor, consent) = (caller.actor()?, consent(new.void_later));
    let ruled =
        disputes::rule(actor, id, &decision, &new.reason, &consent, seen.as_deref()).await?;
    Ok((StatusCode::CREATED, Json(Ruling { id: ruled.id.0, url: paths::RULING_PAGE.at(ruled.id) })))
}
