//! The form for one game's result, shared by entering and correcting.
//!
//! It speaks of the two entrants by name, as `one` and `other`. Only the moves need to know who sat South.

use axum::response::Response;

use super::voiding::consent;
use crate::app::views::MatchView;
use crate::app::{Correction, Receipt, Submission, Submitted, Version};
use crate::game::{Game, Outcome, Score};
use crate::text::Message;
use crate::text::entry::doubt;
use crate::tournament::judge::{Judged, Played};
use crate::tournament::progress::set_up;
use crate::tournament::{Ending, EntrantId, EntryId, Status, WHOLE_MATCH};
use crate::web::desk::prelude::*;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::reel::Reel;

/// What the form's template needs beyond what was typed.
pub struct Sheet {
    pub title: Message,
    pub players: [(EntrantId, String); 2],
    pub total: u16,
    pub is_katra: bool,
    pub needs_count: bool,
    /// The board to start from, where it follows from the game before.
    pub set_up: Option<Reel>,
    pub warning: Option<Warning>,
}

/// Shown before a game is saved as flagged or held.
pub struct Warning {
    pub reel: Option<Reel>,
    pub consequence: Option<Message>,
    pub held: bool,
}

impl Sheet {
    /// `None` if the form is for no game.
    pub fn new(found: &MatchView, form: &Form, doubtful: Option<&Judged>) -> Option<Sheet> {
        let (view, settings) = (&found.division, &found.division.facts.settings);
        let (pair, seats) = (pair(form).ok()?, seats(form).ok()?);
        let at @ (board, game) = (
            form.number("board").ok()?.unwrap_or(WHOLE_MATCH),
            form.number("game").ok()?.unwrap_or(1),
        );
        let names = || view.names(seats, view.on_board(found.id, board, seats));
        let total = settings.rules.game.counters();
        let warning = doubtful.map(|judged| Warning {
            reel: judged
                .record
                .as_ref()
                .map(|record| Reel::new(record, names(), settings.direction)),
            consequence: doubt(judged.status, &judged.report, total),
            held: judged.status == Status::Held,
        });
        let burnt = found.state().filter(|state| state.length.burnt_houses);
        let set_up =
            burnt.filter(|_| game > 1).map(|state| set_up(state, settings.rules.game, at, seats));
        let members = view.on_board(found.id, board, pair);
        Some(Sheet {
            title: view.game_name(board, game),
            players: [0, 1].map(|side| (pair[side], view.call_player(pair[side], members[side]))),
            total,
            is_katra: settings.rules.game == Game::KatraBoaoaka,
            needs_count: burnt.is_some(),
            set_up: set_up
                .map(|set_up| Reel::of_set_up(settings.rules, set_up, names(), settings.direction)),
            warning,
        })
    }
}

pub fn blank([one, other]: [EntrantId; 2], (board, game): (u32, u32)) -> Form {
    let form =
        Form::default().with("one", one).with("other", other).with("south", one).with("game", game);
    form.with_some("board", Some(board).filter(|&board| board != WHOLE_MATCH))
}

/// The form filled in with a standing entry.
pub fn filled(version: &Version, pair: [EntrantId; 2]) -> Form {
    let entry = &version.entry;
    let played = entry.report.ending == Ending::Played;
    // A count already says who won, and would contradict a winner left ticked when it is changed.
    let outcome = entry.report.outcome.filter(|_| played && entry.report.score.is_none());
    let total = version.evidence.rules.game.counters();
    blank(pair, (entry.board, entry.game))
        .with("south", entry.seats[0])
        .with_some(
            "winner",
            outcome.map(|_| entry.winner().map_or("draw".into(), |id| id.to_string())),
        )
        .with_some("score", entry.score_of(pair[0]))
        .with_some("other_score", entry.score_of(pair[1]))
        .with_tick(
            "partial",
            entry.report.score.is_some_and(|[south, north]| south + north < total),
        )
        .with_some("record", version.evidence.record.as_ref().or(version.evidence.moves.as_ref()))
}

pub fn read(form: &Form, replaces: Option<EntryId>) -> Result<Submission> {
    let seats = seats(form)?;
    let submitted = match form.get("conceded").split_once(':') {
        Some((ending, who)) => {
            let ending = match ending {
                "resignation" => Ending::Resignation,
                "disqualification" => Ending::Disqualification,
                _ => Ending::Forfeit,
            };
            let losers = seats.into_iter().filter(|id| who == "both" || who == id.to_string());
            Submitted::Conceded(ending, losers.collect())
        }
        None => Submitted::Played(Played {
            winner: outcome(form, "winner", seats)?,
            count: count(form, seats)?,
            partial: form.has("partial"),
            record: form.optional("record"),
        }),
    };
    Ok(Submission {
        correction: replaces
            .map(|replaces| Correction { replaces, reason: form.get("reason").to_owned() }),
        void_later: consent(form),
        warn: !form.has("anyway"),
        board: form.number("board")?,
        ..Submission::new(Some(seats), form.number("game")?, submitted)
    })
}

/// Where to go once a result is saved: on to what needs doing next.
pub fn saved(found: &MatchView, form: &Form, Receipt { entry, .. }: Receipt) -> Response {
    let view = &found.division;
    let more_games = found.state().is_some_and(|state| state.due().is_some());
    if entry.status != Status::Counted || form.has("reason") || (more_games && !form.has("tapped"))
    {
        return done(
            paths::DESK_MATCH.at(found.id),
            t("entry-saved").nest("result", view.result(&entry)),
        );
    }
    redirect(format!(
        "{}?entered={}#match-{}",
        MatchHeading::of(found).at_desk(view),
        entry.id,
        found.id
    ))
}

/// Splits off the judgement of a doubtful game, which the page shows in full.
pub fn refused(form: Form, error: Error) -> Reply<(Form, Option<Box<Judged>>)> {
    let judged = if let Error::Doubtful(judged) = &error { Some(judged.clone()) } else { None };
    Ok((form.refused(error)?, judged))
}

pub fn outcome(
    form: &Form,
    field: &str,
    [south, north]: [EntrantId; 2],
) -> Result<Option<Outcome>> {
    Ok(match form.get(field) {
        "" => None,
        "draw" => Some(Outcome::Draw),
        _ if form.holds(field, south) => Some(Outcome::South),
        _ if form.holds(field, north) => Some(Outcome::North),
        _ => return Err(Error::invalid(field, t("form-choose"))),
    })
}

fn pair(form: &Form) -> Result<[EntrantId; 2]> {
    Ok([form.id("one")?, form.id("other")?])
}

fn seats(form: &Form) -> Result<[EntrantId; 2]> {
    let [one, other] = pair(form)?;
    Ok(if form.holds("south", other) { [other, one] } else { [one, other] })
}

fn count(form: &Form, seats: [EntrantId; 2]) -> Result<Option<Score>> {
    match (form.number("score")?, form.number("other_score")?) {
        (None, None) => Ok(None),
        (Some(one), Some(other)) if form.holds("one", seats[0]) => Ok(Some([one, other])),
        (Some(one), Some(other)) => Ok(Some([other, one])),
        (Some(_), None) => Err(Error::invalid("other_score", t("form-both-counts"))),
        (None, Some(_)) => Err(Error::invalid("score", t("form-both-counts"))),
    }
}
