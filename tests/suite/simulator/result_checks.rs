//! The rules of results, draws and awards, checked against the entries.

use std::collections::HashMap;

use serde_json::Value;
use sungkahan::internal::app::{DivisionView, draws, events, results};
use sungkahan::internal::tournament::progress::{MatchState, MatchStatus};
use sungkahan::internal::tournament::standings::{Kind, of_stage};
use sungkahan::internal::tournament::{Bye, Ending, EntrantId, Entry, Format, Ruling, Status};

use super::actions::all_due;
use super::{Checked, require};

pub fn entries(view: &DivisionView, before: &DivisionView) -> Checked {
    for entry in &view.facts.entries {
        let state = view.progress.get(entry.match_id).filter(|state| state.entries.contains(entry));
        let is_theirs = state.and_then(MatchState::pair).is_some_and(|pair| entry.is_between(pair));
        require!("an entry belongs to the two who played", is_theirs, "{entry:?}");
        let was = before.facts.entries.iter().find(|old| old.id == entry.id);
        require!("an entry never changes", was.is_none_or(|was| was == entry), "{entry:?}");
        if !before.facts.entries.iter().any(|old| old.is_same_game(entry)) {
            new_game(view, state.unwrap(), entry)?;
        }
    }
    for state in &view.progress.matches {
        let Some(pair) = state.pair() else { continue };
        let played: Vec<_> = state
            .entries
            .iter()
            .filter(|entry| entry.status != Status::Held && !entry.report.ending.ends_match())
            .collect();
        if !view.facts.settings.has_teams() && !state.forfeited {
            require!(
                "a match shows every game that stands",
                state.halves.iter().sum::<u32>() as usize == 2 * played.len(),
                "{state:?}"
            );
        } else if view.facts.settings.has_teams() && state.length.games == 1 {
            let won = pair.map(|team| {
                played.iter().filter(|entry| entry.winner() == Some(team)).count() as u32
            });
            require!(
                "a team keeps the boards that it has won",
                (0..2).all(|side| state.halves[side] >= 2 * won[side]),
                "{state:?}"
            );
        }
    }
    require!(
        "a closed division has no game due",
        !view.facts.closed || all_due(view).next().is_none(),
        "division {}",
        view.id
    );
    Ok(())
}

fn new_game(view: &DivisionView, state: &MatchState, entry: &Entry) -> Checked {
    for (team, member) in entry.seats.into_iter().zip(entry.members) {
        let is_empty = entry.board > 0
            && member.is_none()
            && view.entrants.roster(team).next().is_some()
            && view.facts.settings.has_teams();
        require!(
            "an empty board is not won",
            !is_empty || entry.winner() != Some(team),
            "{entry:?}"
        );
        let earlier = state
            .entries
            .iter()
            .find(|other| (other.board, other.game + 1) == (entry.board, entry.game));
        let counts = earlier.filter(|_| state.length.burnt_houses).and_then(|earlier| {
            earlier.score_of(team).zip(
                entry.report.on_board().map(|count| count[usize::from(entry.seats[0] != team)]),
            )
        });
        if let Some((held, count)) = counts {
            let rules = view.facts.settings.rules;
            let [pits, shells] = [rules.pits, rules.shells].map(u16::from);
            require!(
                "a store loses no shells",
                count >= held - (held / shells).min(pits) * shells,
                "{count} after {held}"
            );
        }
    }
    Ok(())
}

/// `chosen` are the settings as the organiser sent them.
pub fn draws(view: &DivisionView, before: &DivisionView, chosen: &Value) -> Checked {
    let facts = &view.facts;
    for (index, stage) in
        facts.settings.stages.iter().enumerate().skip(facts.current_stage() as usize)
    {
        let is_own = stage.rounds.is_none_or(|rounds| chosen["stages"][index]["rounds"] == rounds);
        require!(
            "an undrawn Swiss has no rounds but the organiser's",
            is_own,
            "{:?}",
            stage.rounds
        );
    }
    let Some(draw) = facts.draws.last().filter(|_| facts.draws.len() > before.facts.draws.len())
    else {
        return Ok(());
    };
    let was_apart = before.facts.draws.last().is_some_and(|earlier| earlier.apart);
    require!(
        "the wish to keep delegations apart is remembered",
        draw.apart || !was_apart,
        "draw {}",
        draw.id
    );
    let mut seats = HashMap::<_, Vec<usize>>::new();
    for drawn in &draw.matches {
        let holder = drawn.sources[0].entrant().filter(|_| drawn.bye == Some(Bye::Pairing));
        let had_a_free_point = before
            .progress
            .of_stage(draw.stage)
            .any(|state| holder.is_some() && state.winner == holder && !state.was_played());
        require!(
            "a second free point is a last resort",
            !had_a_free_point || drawn.why.is_some_and(|why| why.repeat),
            "{drawn:?}"
        );
        for seat in (0..2).filter(|_| {
            drawn.number.is_some() && facts.stage(draw.stage).format == Format::RoundRobin
        }) {
            seats.entry(drawn.sources[seat]).or_default().push(seat);
        }
        let booked = draws::booked_byes(before).into_iter().find(|one| {
            one.round == drawn.round
                && drawn.sources.iter().any(|source| source.entrant() == Some(one.entrant))
        });
        require!(
            "a booked bye is kept",
            booked.is_none_or(|one| one.bye == drawn.bye),
            "{drawn:?}"
        );
    }
    let is_even =
        seats.values().all(|own| own.windows(3).all(|run| run != [0; 3] && run != [1; 3]));
    require!("nobody has one seat three times running", is_even, "{seats:?}");
    Ok(())
}

/// Points are added up afresh from who won each match, and must order the table.
pub fn places(view: &DivisionView) -> Checked {
    let (facts, stage) = (&view.facts, view.facts.current_stage());
    if stage == 0 {
        return Ok(());
    }
    let table = of_stage(facts, &view.progress, stage);
    let is_out = |id: EntrantId| facts.withdrawal(id).is_some_and(|out| out.disqualified);
    if events::is_in_knockout(view) {
        let last = view
            .progress
            .of_stage(stage)
            .filter(|state| {
                state.drawn.winner_place == Some(1) && state.status != MatchStatus::Unneeded
            })
            .last();
        let winner = last
            .and_then(|state| state.winner)
            .filter(|&id| view.is_finished() && !facts.closed && !is_out(id));
        require!(
            "the final's winner is first",
            winner.is_none_or(|id| view.derived.standings()[0].entrant == id),
            "{winner:?}"
        );
        return Ok(());
    }
    let is_annulled = |id: EntrantId| {
        table.iter().any(|row| {
            row.entrant == id
                && row.card.0.iter().all(|one| !one.counts())
                && row.rank.is_none()
                && row.card.0.iter().any(|one| one.kind == Kind::Annulled)
        })
    };
    for row in &table {
        let own = view.progress.of_stage(stage).filter(|state| {
            state.seats.iter().any(|seat| seat.entrant() == Some(row.entrant)) && !state.cut_short
        });
        let counted =
            own.filter(|state| state.pair().is_none_or(|pair| !pair.into_iter().any(is_annulled)));
        let scored = counted.map(|state| match (state.drawn.bye, state.winner) {
            (Some(Bye::Half), _) => 1,
            (_, Some(winner)) => 2 * i64::from(winner == row.entrant),
            (_, None) => i64::from(state.status == MatchStatus::Done && !state.forfeited),
        });
        let first_draw = results::league_draw(view);
        let taken = facts
            .penalties
            .iter()
            .filter(|one| one.entrant == row.entrant && Some(one.draw) == first_draw);
        let halves = scored.sum::<i64>() - taken.map(|one| i64::from(one.halves)).sum::<i64>();
        require!(
            "points follow from the results",
            halves == row.halves(),
            "entrant {} has {}, not {halves} halves",
            row.entrant,
            row.halves()
        );
        require!(
            "only the disqualified and leavers lose their place",
            row.rank.is_some() != is_out(row.entrant)
                || is_annulled(row.entrant) && facts.withdrawal(row.entrant).is_some(),
            "entrant {}",
            row.entrant
        );
    }
    let placed: Vec<_> = table.iter().filter(|row| row.rank.is_some()).collect();
    let is_ordered = placed
        .windows(2)
        .all(|pair| pair[0].group != pair[1].group || pair[0].halves() >= pair[1].halves());
    require!("more points place higher", is_ordered, "division {}", view.id);
    Ok(())
}

pub fn disqualifications(view: &DivisionView, before: &DivisionView, use_case: &str) -> Checked {
    for out in before
        .facts
        .withdrawals
        .iter()
        .filter(|out| out.disqualified && view.entrants.is_registered(out.entrant))
    {
        let is_deliberate = ["reinstate", "answer sign-ups"].contains(&use_case);
        require!(
            "only a reinstatement lifts a disqualification",
            is_deliberate || view.facts.withdrawals.contains(out),
            "{out:?}"
        );
    }
    Ok(())
}

/// `listed` is what the API answers.
pub fn awards(view: &DivisionView, listed: &[Value]) -> Checked {
    let facts = &view.facts;
    let has_sat = |id: EntrantId| {
        facts.entries.iter().any(|entry| {
            entry.seats.contains(&id)
                && (entry.report.ending != Ending::Forfeit
                    || entry.ruling == Some(Ruling::Forfeited))
        })
    };
    let is_quiet = events::queue(view).next().is_none();
    for award in listed {
        let id = EntrantId(award["entrant"].as_i64().unwrap());
        require!(
            "the disqualified get no award",
            facts.withdrawal(id).is_none_or(|out| !out.disqualified),
            "{award}"
        );
        require!(
            "an award is for someone who played",
            has_sat(id) || award["place"] == 1 || facts.granted_awards.contains(&id),
            "{award}"
        );
        let is_disputed = events::queue(view).any(|entry| entry.seats.contains(&id));
        let is_below_a_tie =
            facts.stage(facts.current_stage()).groups > 1 && !draws::open_ties(view).is_empty();
        let is_tied = !facts.closed && draws::open_ties(view).concat().contains(&id);
        require!(
            "what can change is provisional",
            award["provisional"] == true || !(is_disputed || is_tied),
            "{award}"
        );
        require!(
            "what cannot change is final",
            award["provisional"] == false || !is_quiet || is_tied || is_below_a_tie,
            "{award}"
        );
    }
    if view.is_finished() && is_quiet {
        for row in
            view.derived.standings().iter().filter(|row| row.rank.is_some() && has_sat(row.entrant))
        {
            let is_listed = listed.iter().any(|award| {
                award["entrant"] == row.entrant.0 && award["place"] == row.rank.unwrap()
            });
            require!("everyone who played gets their place", is_listed, "entrant {}", row.entrant);
        }
        let is_idle = view
            .progress
            .matches
            .iter()
            .all(|state| state.status != MatchStatus::Held && state.due().is_none());
        require!("a finished division has no game due", is_idle, "division {}", view.id);
    }
    Ok(())
}
