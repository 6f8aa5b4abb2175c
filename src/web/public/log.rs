//! The log of an event, a match or an official, in words.

use super::prelude::*;
use crate::app::{App, LogLine, LogScope, LogView, Reader};
use crate::archive::Fact;
use crate::text::time::moment;
use crate::text::tournament::{draw_name, match_name, role_name};
use crate::tournament::draw::Next;
use crate::tournament::{Action, Draw, Entry, UserId};
use crate::web::http::cache::Content;
use crate::web::http::packed::{Packed, Packer};

#[derive(Template)]
#[template(path = "public/log.html")]
struct LogPage<'a> {
    links: Links<'a>,
    view: &'a LogView,
    title: Message,
    lines: Vec<Line<'a>>,
    /// Each with its name, its link and whether it is this one.
    scopes: Vec<(Message, String, bool)>,
    newer: Option<String>,
    older: Option<String>,
}

shows!(LogPage: view.event);

struct Line<'a> {
    number: i64,
    time: Message,
    actor: &'a str,
    division: Option<&'a str>,
    words: Message,
    reason: Option<String>,
    link: Option<String>,
}

pub async fn archive(visit: Visit, id: EventId) -> Result<Rendered> {
    let archive = packed_archive(&visit.app, visit.reader(), id).await?;
    let file = Rendered::new(id.into(), Content::Packed(archive));
    Ok(file.saved_as(format!("event-{id}-archive.json")))
}

pub async fn packed_archive(app: &App, reader: Reader<'_>, id: EventId) -> Result<Packed> {
    Ok(Packed::of(events::archive(app, reader, id, Packer::buffered()).await?, "application/json"))
}

pub async fn of_event(visit: Visit, (id, page): (EventId, usize)) -> Result<Rendered> {
    show(visit, LogScope::Event(id), page).await
}

pub async fn of_official(
    visit: Visit,
    (id, user, page): (EventId, UserId, usize),
) -> Result<Rendered> {
    show(visit, LogScope::Official(id, user), page).await
}

pub async fn of_match(visit: Visit, id: MatchId) -> Result<Rendered> {
    show(visit, LogScope::Match(id), 1).await
}

async fn show(visit: Visit, scope: LogScope, page: usize) -> Result<Rendered> {
    let event = match scope {
        LogScope::Event(id) | LogScope::Official(id, _) => visit.event(id).await?,
        LogScope::Match(id) => visit.event_of(Subject::Match(id)).await?,
    };
    let (view, links) = (&events::log_view(&visit.app, event, scope, page).await?, visit.links());
    let event = view.event.event.id;
    let title = match scope {
        LogScope::Event(_) => t("log-title"),
        LogScope::Official(_, user) => t("log-of").with("name", view.account(user)),
        LogScope::Match(id) => {
            let name = view.event.find_match(id).map(|(_, state)| match_name(&state.drawn));
            t("log-of").nest("name", name.unwrap_or(t("match-earlier")))
        }
    };
    let officials = view
        .actors
        .iter()
        .map(|&user| (t("name").with("name", view.account(user)), LogScope::Official(event, user)));
    let scopes = [(t("log-whole"), LogScope::Event(event))].into_iter().chain(officials);
    let page = LogPage {
        links,
        view,
        title,
        lines: view.lines.iter().map(|logged| line(view, logged, links)).collect(),
        scopes: scopes.map(|(name, other)| (name, links.log(&other, 1), other == scope)).collect(),
        newer: (page > 1).then(|| links.log(&scope, page - 1)),
        older: (page < view.pages).then(|| links.log(&scope, page + 1)),
    };
    html(event, &page)
}

fn line<'a>(view: &'a LogView, logged: &LogLine, links: Links) -> Line<'a> {
    let row = &logged.row;
    let division = row.fact.division().and_then(|id| view.event.division(id));
    let words = match (&row.fact, division) {
        (Fact::Event { .. }, _) if logged.creates => t("log-event-created"),
        (Fact::Event { .. }, _) => t("log-event-edited"),
        (Fact::Published(true), _) => t("log-published"),
        (Fact::Published(false), _) => t("log-unpublished"),
        (Fact::Official { user, table: Some(table), .. }, _) => {
            t("log-seated").with("name", view.account(*user)).with("table", table)
        }
        (Fact::Official { user, role: Some(role), .. }, _) => {
            t("log-appointed").with("name", view.account(*user)).nest("role", role_name(*role))
        }
        (Fact::Official { user, role: None, .. }, _) => {
            t("log-dismissed").with("name", view.account(*user))
        }
        (Fact::DivisionRemoved { .. }, _) => t("log-division-removed"),
        (_, Some(division)) => in_division(division, logged),
        (_, None) => t("log-in-removed-division"),
    };
    let (reason, link) = if let Fact::Entry { division, entry, reason, .. } = &row.fact {
        let reason = reason.as_ref().and_then(|sealed| view.reason(*division, sealed));
        (reason.map(String::from), entry.ruling.map(|_| links.to(paths::RULING_PAGE.at(entry.id))))
    } else {
        (None, None)
    };
    let link = link.or_else(|| logged.match_id.map(|id| links.to(paths::MATCH.at(id))));
    Line {
        number: row.number,
        time: moment(row.time, view.event.event.details.time_zone),
        actor: view.account(row.actor),
        division: division
            .filter(|division| !division.is_whole_event())
            .map(|division| &*division.name),
        words,
        reason,
        link: link.filter(|_| division.is_some()),
    }
}

fn in_division(division: &DivisionView, logged: &LogLine) -> Message {
    let called = |id: EntrantId| match division.entrants.is_registered(id) {
        true => t("name").with("name", division.entrants.display_name(id)),
        false => t("log-someone-removed"),
    };
    let of = |message: Message, id: EntrantId| message.nest("name", called(id));
    let in_match = |message: Message, id| message.nest("match", division.words().match_name(id));
    let about = |message: Message| match logged.protest {
        Some(protest) => of(in_match(message, protest.match_id), protest.entrant)
            .nest("game", division.words().game_name(protest.board, protest.game)),
        None => t("log-other"),
    };
    match &logged.row.fact {
        Fact::Division { .. } if logged.creates => t("log-division-created"),
        Fact::Division { .. } => t("log-division-edited"),
        Fact::Entrant { entrant, .. } if logged.creates => of(t("log-registered"), *entrant),
        Fact::Entrant { entrant, .. } => of(t("log-entrant-edited"), *entrant),
        Fact::EntrantRemoved { .. } => t("log-entrant-removed"),
        Fact::Seeds { .. } => t("log-seeds"),
        Fact::Exception { entrant, .. } => of(t("log-exception"), *entrant),
        Fact::Qualified { entrant, place, fingerprint, .. } => {
            of(t("log-qualified"), *entrant).with("place", place).with("fingerprint", fingerprint)
        }
        Fact::ShortNames { .. } => t("log-short-names"),
        Fact::Anonymised { .. } => t("log-anonymised"),
        Fact::Draw { draw, .. } => drawn(division, draw),
        Fact::DrawTakenBack { .. } => t("log-taken-back"),
        Fact::Amendment { amendment, .. } => match amendment.joins {
            Some(entrant) if amendment.replaces.is_some() => of(t("log-substituted"), entrant),
            Some(entrant) => of(t("log-joined"), entrant),
            None if amendment.is_swap => t("log-swapped"),
            None => t("log-amended"),
        },
        Fact::Settlement { settlement, .. } => {
            let order: Vec<_> = settlement.order.iter().map(|&id| called(id).to_string()).collect();
            let how =
                settlement.lots.map_or(t("log-play-off"), |lots| t("log-lots").with("lots", lots));
            how.with("names", order.join(", "))
        }
        Fact::Withdrawal { withdrawal, .. } if withdrawal.disqualified => {
            of(t("log-disqualified"), withdrawal.entrant)
        }
        Fact::Withdrawal { withdrawal, .. } => of(t("log-withdrawn"), withdrawal.entrant),
        Fact::Reinstated { entrant, .. } => of(t("log-reinstated"), *entrant),
        Fact::Roster { entrant, .. } => of(t("log-roster"), *entrant),
        Fact::LineUp { line_up, .. } => {
            of(in_match(t("log-line-up"), line_up.match_id), line_up.entrant)
        }
        Fact::Entry { entry, .. } => entered(division, entry),
        Fact::Protest { .. } => about(t("log-protest")),
        Fact::Suspension { suspends: true, .. } => about(t("log-suspended")),
        Fact::Suspension { .. } => about(t("log-resumed")),
        Fact::ProtestWithdrawn { .. } => about(t("log-protest-withdrawn")),
        Fact::Penalty { penalty, .. } => of(t("log-penalty"), penalty.entrant)
            .with("points", text::tournament::points(penalty.halves)),
        Fact::Foul { foul, .. } => of(in_match(t("log-foul"), foul.match_id), foul.entrant),
        Fact::FoulStruck { foul, .. } => {
            of(in_match(t("log-foul-struck"), foul.match_id), foul.entrant)
        }
        Fact::PenaltiesLifted { entrant, .. } => of(t("log-penalties-lifted"), *entrant),
        Fact::BookedBye { booking, .. } => {
            let words =
                if booking.bye.is_some() { t("log-bye-booked") } else { t("log-bye-cancelled") };
            of(words, booking.entrant).with("round", booking.round)
        }
        Fact::AwardGranted { entrant, granted: true, .. } => of(t("log-award-granted"), *entrant),
        Fact::AwardGranted { entrant, .. } => of(t("log-award-taken-back"), *entrant),
        Fact::Closed { closed: true, .. } => t("log-closed"),
        Fact::Closed { .. } => t("log-reopened"),
        Fact::Event { .. }
        | Fact::Published(_)
        | Fact::EventRemoved
        | Fact::Official { .. }
        | Fact::DivisionRemoved { .. } => t("log-other"),
    }
}

fn drawn(division: &DivisionView, draw: &Draw) -> Message {
    // One that was taken back may be of a stage that has since been changed or removed.
    if division.facts.draws.iter().all(|standing| standing.id != draw.id) {
        return t("log-drawn-undone");
    }
    let next =
        Next { stage: draw.stage, round: draw.matches.first().map_or(1, |first| first.round) };
    let words = draw.lots.map_or(t("log-drawn"), |lots| t("log-drawn-by-lots").with("lots", lots));
    words.nest("draw", draw_name(&division.facts, next))
}

fn entered(division: &DivisionView, entry: &Entry) -> Message {
    let words = match (entry.ruling, entry.action) {
        (Some(ruling), _) => t("log-ruled").nest("ruling", text::entry::ruling(ruling)),
        (None, Action::Void) => t("log-voided"),
        (None, Action::Confirm) => t("log-confirmed"),
        (None, Action::Enter) => t("log-entered"),
        (None, _) => t("log-corrected"),
    };
    let words = words.nest("summary", division.words().summary(entry));
    match text::entry::Mark::shown(entry).filter(|_| entry.action != Action::Void) {
        Some(mark) => t("log-marked").nest("words", words).nest("mark", mark.words()),
        None => words,
    }
}
