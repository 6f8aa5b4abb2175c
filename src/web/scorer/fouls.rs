//! Fouls on a match's page: both players' in the game that is due, noting one, and striking one out.

use super::sheet::GameFields;
use super::voiding::{ask_consent, consent};
use super::{game, sheet};
use crate::app::{FoulNoted, MatchView, NewFoul, may_strike};
use crate::text::Message;
use crate::tournament::{EntrantId, FoulId, MatchId};
use crate::web::desk::prelude::*;

/// What the result form needs to note a foul in its game.
pub struct Fouls {
    pub players: [Player; 2],
    pub costs: Vec<Message>,
    /// Tells one showing of the form from the next, so that a foul which is sent twice is noted once.
    pub seen: usize,
    pub key: String,
}

pub struct Player {
    pub entrant: EntrantId,
    pub name: String,
    pub fouls: usize,
}

/// One that stands, in any game of the match.
pub struct Listed {
    pub id: FoulId,
    pub words: Message,
    pub reason: String,
    pub may_strike: bool,
}

#[derive(Template)]
#[template(path = "scorer/losing_foul.html")]
struct LosingPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    id: MatchId,
    question: Message,
}

impl Fouls {
    /// `None` unless the division notes fouls, and the form's game is due.
    pub fn of(view: &MatchView, form: &Form) -> Option<Fouls> {
        let division = &view.division;
        let due = view.due_game(form.number("board").ok()??)?;
        let fouls = division.facts.fouls_in(due.playing(false));
        let members = division.on_board(view.id, due.board, due.pair);
        (division.facts.settings.fouls.is_some() || fouls != [0; 2]).then(|| Fouls {
            players: [0, 1].map(|side| Player {
                entrant: due.pair[side],
                name: division.display_player(due.pair[side], members[side]),
                fouls: fouls[side] as usize,
            }),
            costs: crate::text::fouls::costs(division.facts.foul_costs()),
            seen: view.fouls.len(),
            key: due.key,
        })
    }
}

pub fn listed(desk: &Desk, view: &MatchView) -> Vec<Listed> {
    let (division, pair) = (&view.division, view.state().and_then(|state| state.pair()));
    let is_theirs = |entrant| pair.is_some_and(|pair| pair.contains(&entrant));
    let standing = view.fouls.iter().filter(|one| {
        !one.is_struck && is_theirs(one.foul.entrant) && is_theirs(one.foul.opponent)
    });
    let listed = standing.map(|noted| Listed {
        id: noted.foul.id,
        words: t("foul-listed")
            .with("name", division.display_name(noted.foul.entrant))
            .nest("game", division.game_name(noted.foul.board, noted.foul.game)),
        reason: noted.reason.clone().unwrap_or_default(),
        may_strike: may_strike(&desk.actor, division, noted, desk.app.now()),
    });
    listed.collect()
}

/// It is sent by the result form, which comes back with all that was typed.
pub async fn note(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let (entrant, reason) = form.get("foul").split_once(':').unwrap_or_default();
    let noted = async {
        let new = NewFoul {
            entrant: EntrantId(entrant.parse().map_err(|_| Error::Conflict(t("foul-who")))?),
            reason: reason.into(),
            board: form.read::<GameFields>()?.board,
            key: form.optional("foul_key"),
            mark: Some(format!("{}-{entrant}", form.number::<usize>("fouls_seen")?.unwrap_or(0))),
            may_lose: form.has("may_lose"),
        };
        Ok((new.entrant, results::note_foul(&desk.app, &desk.actor, id, &new).await?))
    };
    let noted = match noted.await {
        Ok(noted) => noted,
        Err(error) => return game::show(&desk, id, form.refused(error)?, None).await,
    };
    let view = &results::match_view(&desk.app, desk.as_official(Role::Scorer), id).await?;
    match noted {
        (entrant, FoulNoted::WouldLose) => {
            let question = t("foul-loses").with("name", view.division.display_name(entrant));
            desk.show(
                &form,
                &LosingPage {
                    desk: &desk,
                    form: &form.clone().with("may_lose", "yes"),
                    id,
                    question,
                },
            )
        }
        (_, FoulNoted::New(_, Some(receipt))) => Ok(sheet::saved(&desk, view, &form, *receipt)),
        _ if sheet::has_typing(&form) => {
            game::show(&desk, id, form.with("keeps", "yes"), None).await
        }
        (_, noted) => {
            let notice = if let FoulNoted::Repeated(_) = noted {
                t("foul-repeated")
            } else {
                t("foul-noted")
            };
            let paper = if form.has("paper") { "&paper=yes" } else { "" };
            let board = form.number::<u32>("board")?.unwrap_or(1);
            Ok(done(format!("{}?board={board}{paper}", paths::DESK_MATCH.at(id)), notice))
        }
    }
}

pub async fn strike(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let struck = async {
        results::strike_foul(&desk.app, &desk.actor, id, form.field("strike")?, &consent(&form))
            .await
    };
    match struck.await {
        Ok(()) => Ok(done(paths::DESK_MATCH.at(id), t("foul-struck"))),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::STRIKE_FOUL.at(id), paths::DESK_MATCH.at(id))
        }
        Err(error) => game::show(&desk, id, form.refused(error)?, None).await,
    }
}
