//! What must hold after every step, whatever it was.

use std::collections::HashSet;

use sungkahan::internal::app::{
    DivisionView, Reader, SignUp, SignUpStatus, awards, draws, events, registration, results,
};
use sungkahan::internal::archive::audit::audit;
use sungkahan::internal::archive::{Archive, read_chain, rebuild};
use sungkahan::internal::people::delegation;
use sungkahan::internal::tournament::draw::Plan;

use super::actions::all_due;
use super::day::Day;
use super::people::SECRETS;
use super::state::State;
use super::{Checked, Fault, require, result_checks};
use crate::support::Reply;

pub const NO_FAILURE: &str = "no request fails";
pub const PRIVACY: &str = "a child's details stay private";

pub struct Change<'a> {
    pub before: &'a State,
    pub use_case: &'static str,
    /// Whether whoever made it was told what it would stop, or is a program, which is not asked.
    pub was_warned: bool,
}

/// The checks that need no page.
pub async fn facts(day: &Day, change: &Change<'_>) -> Checked {
    for view in day.state.divisions() {
        let before = change.before.division(view.id).unwrap_or(view);
        result_checks::entries(view, before)?;
        result_checks::draws(view, before, &day.settings[&view.id])?;
        result_checks::places(view)?;
        result_checks::disqualifications(view, before, change.use_case)?;
        sign_ups(day, view)?;
        recordings(day, view, before, change).await?;
    }
    tables(&day.state, change)
}

/// The checks of what the server shows, for the divisions that have changed.
pub async fn served(day: &Day, change: &Change<'_>) -> Checked {
    let archive: Archive =
        serde_json::from_str(&public(day, "/events/1/archive.json").await?.body).unwrap();
    let flaws = audit(&archive, &[]).flaws;
    require!("the audit passes", flaws.is_empty(), "{flaws:?}");
    let rebuilt = rebuild(read_chain(&archive.log).unwrap());
    for view in day.state.divisions() {
        require!(
            "cached facts equal a fresh load",
            rebuilt[&view.id] == *view.facts,
            "in division {}",
            view.id
        );
        if change.before.division(view.id).is_none_or(|before| before.facts != view.facts) {
            next_step(day, view).await?;
            awards(day, view).await?;
        }
    }
    // One more page each time, in turn.
    let all = pages(&day.state);
    page(day, &all[archive.log.len() * 7 % all.len()]).await.map(drop)
}

pub async fn every_page(day: &Day) -> Checked {
    let mut pictures = HashSet::new();
    for path in pages(&day.state) {
        let body = page(day, &path).await?.body;
        let picture =
            body.split_once("og:image\" content=\"").and_then(|(_, rest)| rest.split('"').next());
        pictures.extend(picture.filter(|_| path.starts_with("/divisions")).map(String::from));
    }
    for picture in pictures {
        public(day, &picture).await?;
    }
    Ok(())
}

fn pages(state: &State) -> Vec<String> {
    let of_event = ["", "/find", "/medals", "/report", "/screen", "/log/1"]
        .map(|rest| format!("/events/1{rest}"));
    let at_desk = [
        "",
        "/queue",
        "/check-in",
        "/tables",
        "/tables/1",
        "/print/report",
        "/plan",
        "/coaches",
        "/checklist",
        "/export/file?what=workbook",
    ];
    let mut all: Vec<_> =
        of_event.into_iter().chain(at_desk.map(|rest| format!("/desk/events/1{rest}"))).collect();
    all.extend([
        "/rankings/sungka/1".into(),
        "/desk/players".into(),
        "/seasons/1".into(),
        "/desk/seasons/1/rankings".into(),
        "/desk/seasons/1/qualifiers?event=1".into(),
    ]);
    for view in state.divisions() {
        let here = format!("/divisions/{}", view.id);
        all.extend(["", "/standings", "/rules"].map(|rest| format!("{here}{rest}")));
        all.extend(
            ["entrants", "matches", "standings"].map(|rest| format!("/api/v1{here}/{rest}")),
        );
        let staff = [
            "draw",
            "awards",
            "withdrawals",
            "entrants",
            "sign-ups",
            "settings",
            "print/scoresheets",
            "print/pairings",
        ];
        all.extend(staff.map(|rest| format!("/desk{here}/{rest}")));
        all.extend(view.entrants.iter().last().map(|entrant| format!("/entrants/{}", entrant.id)));
        for entry in view.facts.entries.iter().rev().take(2) {
            let id = entry.match_id;
            all.extend([
                format!("/matches/{id}"),
                format!("/matches/{id}/log"),
                format!("/api/v1/matches/{id}/games"),
                format!("/desk/matches/{id}"),
            ]);
            all.extend(entry.ruling.map(|_| format!("/rulings/{}", entry.id)));
        }
    }
    all
}

async fn page(day: &Day, path: &str) -> Result<Reply, Fault> {
    if !path.starts_with("/desk") {
        return public(day, path).await;
    }
    let reply = day.admin.browser.open(path).await;
    require!(NO_FAILURE, reply.status < 500, "{path}");
    Ok(reply)
}

async fn public(day: &Day, path: &str) -> Result<Reply, Fault> {
    let reply = day.visitor().get(path).await;
    require!(NO_FAILURE, reply.status == 200, "{path} answers {}", reply.status);
    let shown = SECRETS.iter().find(|secret| reply.body.contains(**secret));
    require!(PRIVACY, shown.is_none(), "{path} has {shown:?}");
    Ok(reply)
}

fn tables(state: &State, change: &Change) -> Checked {
    let (mut tables, mut entrants) = (HashSet::new(), HashSet::new());
    let mut people = Vec::new();
    for view in state.divisions() {
        for call in &view.tables.calls {
            require!("no table has two matches", tables.insert(call.table), "table {}", call.table);
            for entrant in call.pair {
                require!("nobody is at two tables", entrants.insert(entrant), "entrant {entrant}");
                let line_up = view.line_up(call.match_id, entrant);
                let members = view
                    .entrants
                    .members_ever(entrant)
                    .iter()
                    .filter(|member| line_up.contains(&member.id));
                let players = members
                    .map(|member| member.player)
                    .chain(view.entrants.listed(entrant).map(|one| one.player));
                let is_new = change
                    .before
                    .division(view.id)
                    .is_none_or(|before| before.tables.call_of(call.match_id).is_none());
                people.extend(players.map(|player| (player, call.table, is_new)));
            }
        }
    }
    // A merge or a new line-up can show that one person has two calls. No call may cause that.
    for &(player, table, _) in people.iter().filter(|(.., is_new)| *is_new) {
        let elsewhere = people.iter().any(|&(other, at, _)| other == player && at != table);
        require!("nobody is at two tables", !elsewhere, "player {player}");
    }
    Ok(())
}

async fn recordings(
    day: &Day,
    view: &DivisionView,
    before: &DivisionView,
    change: &Change<'_>,
) -> Checked {
    for due in all_due(view).filter(|due| {
        day.recordings.keys().any(|key| key.split('-').nth(1) == Some(&due.id().to_string()))
    }) {
        let due_game = results::match_view(&day.world.app, Reader::Console, due.id())
            .await
            .unwrap()
            .due_game(due.board)
            .unwrap();
        let (sent, kept) = (
            day.recordings.get(&due_game.key).copied(),
            due_game.recording.map(|recording| recording.tap_log.taps.len()),
        );
        require!(
            "no recording is lost",
            sent.is_none() || sent == kept,
            "match {} has {kept:?} of {sent:?} taps",
            due.id()
        );
    }
    // A suspension only holds a recording up, and someone who leaves by their own link cannot be asked.
    let may_stop = change.was_warned
        || ["save a recording", "suspend or resume", "withdraw a sign-up"]
            .contains(&change.use_case);
    let stopped =
        before.tables.being_recorded().find(|&id| view.tables.recordings_of(id).next().is_none());
    require!("no recording is stopped unasked", may_stop || stopped.is_none(), "{stopped:?}");
    Ok(())
}

fn is_quota_used(view: &DivisionView, sign_up: &SignUp) -> bool {
    let own = sign_up.entrant_input.details.delegation.as_deref().and_then(delegation::key);
    let playing = view.entrants.iter().filter(|one| view.facts.withdrawal(one.id).is_none());
    let sent = playing.filter_map(|one| delegation::key(one.details.delegation.as_deref()?));
    let sent = sent.filter(|key| Some(key) == own.as_ref()).count();
    view.facts.settings.limits.per_delegation.is_some_and(|most| sent >= most as usize)
}

fn sign_ups(day: &Day, view: &DivisionView) -> Checked {
    for one in &day.state.sign_ups[&view.id] {
        let is_entrant = one.entrant.is_some_and(|id| view.entrants.is_registered(id));
        let agrees = match one.status {
            // The organiser may since have removed the entrant, which the sign-up then shows.
            SignUpStatus::Registered => {
                one.entrant.is_some_and(|id| view.entrants.listed(id).is_some())
            }
            SignUpStatus::Waiting => {
                let has_no_room = registration::places_left(view) == 0 || is_quota_used(view, one);
                !is_entrant && (view.is_drawn() || has_no_room)
            }
            _ => !is_entrant,
        };
        require!("sign-ups and entrants agree", agrees, "{one:?}");
    }
    Ok(())
}

async fn next_step(day: &Day, view: &DivisionView) -> Checked {
    let shown = page(day, &format!("/desk/divisions/{}", view.id)).await?;
    for due in all_due(view) {
        require!(
            "every game that is due is on the page",
            shown.body.contains(&format!("{}\"", due.path(""))),
            "match {}",
            due.id()
        );
    }
    let firsts = view.derived.standings().iter().filter(|row| row.rank == Some(1)).count();
    require!(
        "a shared title is shared",
        firsts > 1 || !shown.body.contains("First place is shared"),
        "division {}",
        view.id
    );
    let has_work = all_due(view).next().is_some()
        || events::queue(view).next().is_some()
        || !draws::open_ties(view).is_empty();
    if view.is_drawn() && !view.is_finished() && !has_work {
        let drawn = draws::preview_draw(&day.admin.actor, view.id, Plan::default()).await;
        // Withdrawals can leave too few for the next stage's settings, which the refusal then names.
        let is_stuck = drawn
            .err()
            .filter(|error| !matches!(error, sungkahan::internal::app::Error::Invalid { .. }));
        require!(
            "an unfinished division has a next step",
            is_stuck.is_none(),
            "division {}: {is_stuck:?}",
            view.id
        );
    }
    Ok(())
}

async fn awards(day: &Day, view: &DivisionView) -> Checked {
    let listed = public(day, &format!("/api/v1/divisions/{}/awards", view.id)).await?.json();
    let listed = listed.as_array().unwrap();
    result_checks::awards(view, listed)?;
    if listed.is_empty() && !view.is_finished() {
        return Ok(());
    }
    let medallists: Vec<_> = listed.iter().filter(|award| !award["medal"].is_null()).collect();
    let is_provisional = medallists.iter().any(|award| award["provisional"] == true);
    let podium = public(day, "/events/1/medals").await?;
    for entrant in view.entrants.iter() {
        let is_on_podium = podium.body.contains(&format!("href=\"/entrants/{}\"", entrant.id));
        let has_medal = medallists.iter().any(|award| award["entrant"] == entrant.id.0);
        require!(
            "every list of awards agrees",
            is_on_podium == has_medal,
            "the podium, about entrant {}",
            entrant.id
        );
    }
    let certificates =
        page(day, &format!("/desk/divisions/{}/print/certificates", view.id)).await?;
    let people: usize = medallists
        .iter()
        .map(|award| view.entrants.roster(award["entrant"].as_i64().unwrap().into()).count().max(1))
        .sum();
    require!(
        "every list of awards agrees",
        certificates.body.matches("leaf certificate").count() == people,
        "the certificates"
    );
    require!(
        "every list of awards agrees",
        certificates.body.contains("(Provisional)") == is_provisional,
        "provisional certificates"
    );
    let report = public(day, "/events/1/report").await?;
    let podiums = day
        .state
        .divisions()
        .iter()
        .flat_map(|view| awards::podium(view).into_iter().map(move |award| (view, award)));
    let all: Vec<_> = podiums
        .map(|(view, award)| {
            (award.place as usize, awards::delegation_of(view, award.entrant).is_some())
        })
        .collect();
    let tally = day.state.hall.event.tally();
    for (at, medal) in ["Gold", "Silver", "Bronze"].into_iter().enumerate() {
        let given = all.iter().filter(|&&(place, _)| place == at + 1).count();
        let to_delegations = all.iter().filter(|&&one| one == (at + 1, true)).count();
        let tallied =
            tally.iter().map(|(.., medal_count)| medal_count.medals[at] as usize).sum::<usize>();
        require!(
            "every list of awards agrees",
            report.body.matches(&format!("<strong>{medal}</strong>")).count() == given,
            "the report's {medal}"
        );
        require!("every list of awards agrees", tallied == to_delegations, "the tally's {medal}");
    }
    Ok(())
}
