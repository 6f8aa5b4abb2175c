//! Previewing, making, changing and taking back draws.

use super::prelude::*;
use crate::app::{Preview, draw_lots};
use crate::tournament::draw::Plan;
use crate::tournament::{self, Bye, Source};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewDraw {
    /// Order the entrants who have no seed by lots, not by registration.
    by_lots: Option<bool>,
    /// The same, with this random seed, as a preview or an earlier draw gave it.
    lots: Option<u32>,
    /// Keep each delegation's entrants apart. Left out, it is as in the draw before.
    keep_apart: Option<bool>,
    /// In the first draw: withdraw those who have not checked in.
    present_only: Option<bool>,
    /// Pairs of entrants who then change places.
    swaps: Option<Vec<[i64; 2]>>,
    /// Swiss by hand: every pairing, South first. With the byes it must name everyone once.
    pairings: Option<Vec<[i64; 2]>>,
    /// Swiss: who sits the round out. Without `pairings` the program pairs the rest.
    byes: Option<Vec<NewBye>>,
    /// Swiss: pair as if held games counted as they were entered.
    provisional: Option<bool>,
    /// Answer 200 with what would be drawn, and store nothing.
    preview: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBye {
    entrant: i64,
    kind: Bye,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    entrants: [i64; 2],
    void_later: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Draw {
    /// 0 in a preview.
    id: i64,
    stage: u32,
    /// In a stage's first draw: its entrants, first seed first.
    seeds: Vec<i64>,
    /// The random seed, if lots were drawn.
    lots: Option<u32>,
    /// The matches whose entrants the draw itself names, South first, with null for a bye.
    pairings: Vec<[Option<i64>; 2]>,
}

impl From<&tournament::Draw> for Draw {
    fn from(draw: &tournament::Draw) -> Draw {
        let sources = draw.matches.iter().map(|drawn| drawn.sources.map(Source::entrant));
        let named = sources.filter(|pair| pair != &[None; 2]);
        Draw {
            id: draw.id.0,
            stage: draw.stage,
            seeds: draw.seeds.iter().map(|id| id.0).collect(),
            lots: draw.lots,
            pairings: named.map(|pair| pair.map(|id| Some(id?.0))).collect(),
        }
    }
}

impl From<NewDraw> for Plan {
    fn from(new: NewDraw) -> Plan {
        let pairs =
            |pairs: Vec<[i64; 2]>| pairs.into_iter().map(|pair| pair.map(EntrantId)).collect();
        let byes = new.byes.unwrap_or_default();
        Plan {
            lots: new.lots.or((new.by_lots == Some(true)).then(draw_lots)),
            apart: new.keep_apart,
            present_only: new.present_only.unwrap_or(false),
            swaps: pairs(new.swaps.unwrap_or_default()),
            byes: byes.into_iter().map(|bye| (EntrantId(bye.entrant), bye.kind)).collect(),
            wholly_by_hand: new.pairings.is_some(),
            pairings: pairs(new.pairings.unwrap_or_default()),
            provisional: new.provisional.unwrap_or(false),
        }
    }
}

/// Draw what comes next: the first stage, the next Swiss round or the next stage
#[utoipa::path(post, path = "/divisions/{id}/draw", request_body = NewDraw,
    responses(
        (status = CREATED, description = "The draw", body = Draw),
        (status = OK, description = "The preview", body = Draw)))]
pub async fn draw(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewDraw>,
) -> Reply<Created<Draw>> {
    if new.preview == Some(true) {
        let Preview { view, .. } = draws::preview_draw(caller.actor()?, id, new.into()).await?;
        let draw = view.facts.draws.last().ok_or(Error::NotFound)?;
        return Ok((StatusCode::OK, Json(draw.as_ref().into())));
    }
    let draw = draws::draw(caller.actor()?, id, new.into(), None).await?;
    Ok((StatusCode::CREATED, Json(Draw::from(&draw))))
}

/// Have two entrants change places in the latest draw
#[utoipa::path(post, path = "/divisions/{id}/draw/swap", request_body = Swap,
    responses((status = NO_CONTENT, description = "Swapped")))]
pub async fn swap(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(swap): Body<Swap>,
) -> Reply<StatusCode> {
    let pair = swap.entrants.map(EntrantId);
    draws::swap(caller.actor()?, id, None, pair, &consent(swap.void_later)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take the latest draw back
#[utoipa::path(delete, path = "/divisions/{id}/draw", params(Undoing),
    responses((status = NO_CONTENT, description = "Taken back")))]
pub async fn take_back(
    caller: Caller,
    Id(id): Id<DivisionId>,
    undoing: Undoing,
) -> Reply<StatusCode> {
    draws::take_back_draw(caller.actor()?, id, None, undoing.reason(), &undoing.consent()).await?;
    Ok(StatusCode::NO_CONTENT)
}
