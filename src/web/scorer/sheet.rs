//! The form for one game's result, shared by entering and correcting.
//!
//! It speaks of the two entrants by name, as `one` and `other`. Only the moves need to know who sat South.

use axum::response::Response;

use super::voiding::consent;
use crate::app::{Correction, Receipt, Submission, Submitted, Version};
use crate::game::{Game, Outcome, Score};
use crate::text::Message;
use crate::text::entry::doubt;
use crate::tournament::judge::{Judged, Played};
use crate::tournament::{Ending, EntrantId, EntryId, Status};
use crate::web::desk::prelude::*;
use crate::web::parts::reel::Reel;

/// What the form's template needs beyond what was typed.
pub struct Sheet {
    pub players: [(EntrantId, String); 2],
    pub total: u16,
    pub is_katra: bool,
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
    pub fn new(view: &DivisionView, form: &Form, doubtful: Option<&Judged>) -> Option<Sheet> {
        let settings = &view.facts.settings;
        let (pair, seats) = (pair(form).ok()?, seats(form).ok()?);
        let total = settings.rules.game.counters();
        let warning = doubtful.map(|judged| Warning {
            reel: judged
                .record
                .as_ref()
                .map(|record| Reel::new(record, view.names(seats), settings.direction)),
            consequence: doubt(judged.status, &judged.report, total),
            held: judged.status == Status::Held,
        });
        let is_katra = settings.rules.game == Game::KatraBoaoaka;
        Some(Sheet { players: pair.map(|id| (id, view.call(id))), total, is_katra, warning })
    }
}

pub fn blank([one, other]: [EntrantId; 2], game: u32) -> Form {
    Form::default().with("one", one).with("other", other).with("south", one).with("game", game)
}

/// The form filled in with a standing entry.
pub fn filled(version: &Version, pair: [EntrantId; 2]) -> Form {
    let entry = &version.entry;
    let played = entry.report.ending == Ending::Played;
    // A count already says who won, and would contradict a winner left ticked when it is changed.
    let outcome = entry.report.outcome.filter(|_| played && entry.report.score.is_none());
    let total = version.evidence.rules.game.counters();
    blank(pair, entry.game)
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
        ..Submission::new(Some(seats), form.number("game")?, submitted)
    })
}

/// Where to go once a result is saved: on to what needs doing next.
pub fn saved(view: &DivisionView, form: &Form, Receipt { entry, .. }: Receipt) -> Response {
    let more_games =
        view.progress.get(entry.match_id).is_some_and(|state| state.next_game.is_some());
    if entry.status != Status::Counted || form.has("reason") || (more_games && !form.has("tapped"))
    {
        return done(
            paths::DESK_MATCH.at(entry.match_id),
            t("entry-saved").nest("result", view.result(&entry)),
        );
    }
    redirect(format!(
        "{}?entered={}#match-{}",
        paths::DESK_DIVISION.at(view.id),
        entry.id,
        entry.match_id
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
