//! A division's matches, and a team match's line-ups.

use super::prelude::*;
use crate::app::DivisionView;
use crate::text;
use crate::tournament::progress::{MatchState, MatchStatus};
use crate::tournament::{self, Bracket, Bye, MemberId};

#[derive(Serialize, ToSchema)]
pub struct Match {
    id: i64,
    /// The path of its public page.
    url: String,
    /// What officials call it. A bye has none.
    number: Option<u32>,
    stage: u32,
    round: u32,
    bracket: Bracket,
    /// Its round-robin group, from 1.
    group: Option<u32>,
    south: Option<i64>,
    north: Option<i64>,
    status: MatchStatus,
    /// Null also for a match that is done and drawn, or that both forfeited.
    winner: Option<i64>,
    /// What a Swiss bye is worth.
    bye: Option<Bye>,
    /// The reason for a Swiss pairing, and whether the two have met before.
    reason: Option<String>,
    rematch: bool,
    /// Whether a protest against one of its games is open.
    protested: bool,
    /// Whether it is `held` until a protest is ruled on.
    suspended: bool,
    /// The table that it is called to.
    table: Option<u32>,
    /// The first board on which a game is due, that game's number, and the position that it starts from.
    next_board: Option<u32>,
    next_game: Option<u32>,
    next_set_up: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LineUp {
    entrant: i64,
    /// The ids of the team's members, from board 1 down.
    members: Vec<i64>,
    #[serde(skip_serializing)]
    void_later: Option<bool>,
}

impl Match {
    fn new(view: &DivisionView, state: &MatchState) -> Match {
        let [south, north] = state.seats.map(|seat| seat.entrant().map(|id| id.0));
        let (drawn, due, rules) = (&state.drawn, state.due(), view.facts.settings.rules);
        let why = text::draw::why(drawn);
        let set_up = due
            .zip(state.pair())
            .map(|(due, pair)| tournament::progress::set_up(state, rules, due, pair));
        Match {
            id: drawn.id.0,
            url: paths::MATCH.at(drawn.id),
            number: drawn.number,
            stage: state.stage,
            round: drawn.round,
            bracket: drawn.bracket,
            group: drawn.group,
            south,
            north,
            status: state.status,
            winner: state.winner.map(|id| id.0),
            bye: drawn.bye,
            reason: (!why.is_empty()).then(|| text::sentences(why)),
            rematch: drawn.is_rematch(),
            protested: state.protested,
            suspended: state.suspended,
            table: view.tables.call_of(drawn.id).map(|call| call.table),
            next_board: due.map(|(board, _)| board),
            next_game: due.map(|(_, game)| game),
            next_set_up: set_up.map(|position| position.to_string()),
        }
    }
}

/// List a division's matches, byes and rests included
#[utoipa::path(get, path = "/divisions/{id}/matches",
    responses((status = OK, description = "The matches", body = [Match])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Match>>> {
    let view = caller.division(id).await?;
    Ok(Json(view.progress.matches.iter().map(|state| Match::new(&view, state)).collect()))
}

/// List the line-ups of a team match
#[utoipa::path(get, path = "/matches/{id}/line-ups",
    responses((status = OK, description = "One for each team that is known", body = [LineUp])))]
pub async fn line_ups(caller: Caller, Id(id): Id<MatchId>) -> Reply<Json<Vec<LineUp>>> {
    let view = caller.division(id).await?;
    let seats = view.progress.get(id).into_iter().flat_map(|state| state.seats);
    let teams = seats.filter_map(|seat| seat.entrant());
    let line_ups = teams.map(|team| LineUp {
        entrant: team.0,
        members: view.line_up(id, team).iter().map(|member| member.0).collect(),
        void_later: None,
    });
    Ok(Json(line_ups.collect()))
}

/// Set one team's line-up for a match
#[utoipa::path(post, path = "/matches/{id}/line-ups", request_body = LineUp,
    responses((status = OK, description = "Both line-ups", body = [LineUp])))]
pub async fn set_line_up(
    caller: Caller,
    Id(id): Id<MatchId>,
    Body(new): Body<LineUp>,
) -> Reply<Json<Vec<LineUp>>> {
    let members = new.members.into_iter().map(MemberId).collect();
    let teams = vec![(EntrantId(new.entrant), members)];
    results::set_line_ups(caller.actor()?, id, teams, &consent(new.void_later)).await?;
    line_ups(caller, Id(id)).await
}
