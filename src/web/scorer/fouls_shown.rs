//! What a match's page shows of its fouls.

use crate::app::{DueGame, may_strike, secrets};
use crate::tournament::FoulId;
use crate::web::desk::prelude::*;

/// What the result form needs to note a foul in its game.
pub struct Fouls {
    pub players: [Player; 2],
    pub costs: Vec<Message>,
    /// Tells one showing of the form from the next, so that a foul which is sent twice is noted once.
    pub mark: String,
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

impl Fouls {
    /// `None` unless the division notes fouls.
    pub fn of(view: &MatchView, due: DueGame) -> Option<Fouls> {
        let division = &view.division;
        let fouls = division.facts.fouls_in(due.playing(false));
        let players = division.players(view.id, due.board, due.pair);
        (division.facts.settings.fouls.is_some() || fouls != [0; 2]).then(|| Fouls {
            players: [0, 1].map(|side| Player {
                entrant: due.pair[side],
                name: players[side].clone(),
                fouls: fouls[side] as usize,
            }),
            costs: crate::text::fouls::costs(division.facts.foul_costs()),
            mark: secrets::random(),
            key: due.key,
        })
    }
}

/// In a team match, the member who plays that board.
pub fn player(view: &MatchView, board: u32, entrant: EntrantId) -> String {
    let [member, _] = view.division.on_board(view.id, board, [entrant; 2]);
    view.division.entrants.display_player(entrant, member)
}

pub fn listed(desk: &Desk, view: &MatchView) -> Vec<Listed> {
    let (division, pair) = (&view.division, view.pair());
    let is_theirs = |entrant| pair.is_some_and(|pair| pair.contains(&entrant));
    let standing = view.fouls.iter().filter(|one| {
        !one.is_struck && is_theirs(one.foul.entrant) && is_theirs(one.foul.opponent)
    });
    let listed = standing.map(|noted| Listed {
        id: noted.foul.id,
        words: t("foul-listed")
            .with("name", player(view, noted.foul.board, noted.foul.entrant))
            .nest("game", division.words().game_name(noted.foul.board, noted.foul.game)),
        reason: noted.reason.clone().unwrap_or_default(),
        may_strike: may_strike(&desk.actor, division, noted, desk.actor.app.now()),
    });
    listed.collect()
}
