//! Every use case, with who may do it and how often it is tried. A new one joins this list.

use rand::RngExt;
use reqwest::Method;
use serde_json::{Value, json};
use sungkahan::internal::app::{BulkAction, DivisionView, SignUpStatus, draws, results};
use sungkahan::internal::tournament::{EntrantId, Entry, Format, Protest, Status};

use sungkahan::internal::tournament::draw::swiss::Cause;
use sungkahan::internal::tournament::progress::MatchState;

use super::actions::{Action, Due, Fields, Turn, all_due, fields};
use super::day::Who::{self, *};
use super::people::{self, BORN_ON, CONTACT, SCHOOLS, entrant_input};
use super::season_cases;

pub struct UseCase {
    pub name: &'static str,
    pub weight: u32,
    /// The least that may.
    pub who: Who,
    /// `None` if there is nothing to do it to.
    pub choose: fn(&mut Turn) -> Option<Action>,
}

const fn case(
    name: &'static str,
    weight: u32,
    who: Who,
    choose: fn(&mut Turn) -> Option<Action>,
) -> UseCase {
    UseCase { name, weight, who, choose }
}

pub static USE_CASES: &[UseCase] = &[
    case("add a division", 2, Organiser, add_division),
    case("remove a division", 1, Organiser, |turn| {
        let is_spare = |view: &DivisionView| view.id.0 > 3;
        form(at(turn.division(is_spare)?, "remove"), fields![])
    }),
    case("change settings", 4, Organiser, change_settings),
    case("set sign-up terms", 2, Organiser, |turn| {
        let view = turn.division(|view| !view.is_drawn())?;
        form(
            at(view, "sign-ups"),
            fields!["on" => turn.tick(0.9), "cap" => turn.one_of(&[4, 6, 9]), "approval" => turn.tick(0.4)],
        )
    }),
    case("sign up", 8, Visitor, sign_up),
    case("withdraw a sign-up", 3, Visitor, |turn| form(turn.pick(turn.links)?.clone(), fields![])),
    case("answer sign-ups", 5, Organiser, answer_sign_ups),
    case("register", 4, Organiser, |turn| register(turn, false)),
    case("register late", 5, Organiser, |turn| register(turn, true)),
    case("import a list", 5, Organiser, import),
    case("edit an entrant", 2, Organiser, |turn| {
        let (view, id) = turn.entrant(any)?;
        let mut body =
            entrant_input(turn.dice, &turn.settings[&view.id]).as_json(&turn.settings[&view.id]);
        let old = view.entrants.get(id);
        (body["name"], body["seed"]) = (json!(old.name), json!(old.seed));
        api(Method::PUT, format!("/entrants/{id}"), body)
    }),
    case("rename a member", 2, Organiser, |turn| {
        let (view, id) = turn.entrant(|view| view.facts.settings.has_teams())?;
        let member = turn.pick(view.entrants.roster(id))?;
        form(
            format!("/desk/entrants/{id}/member"),
            fields!["member" => member.id, "member_name" => format!("Bibo {}", member.name)],
        )
    }),
    case("remove an entrant", 2, Organiser, |turn| {
        form(
            format!("/desk/entrants/{}/remove", turn.entrant(|view| !view.is_drawn())?.1),
            fields![],
        )
    }),
    case("move an entrant", 6, Organiser, |turn| {
        let kind = |view: &DivisionView| (view.facts.settings.youth, view.facts.settings.boards);
        let all = turn.state.divisions();
        let pairs = all.iter().flat_map(|from| all.iter().map(move |to| (from, to)));
        let (from, to) =
            turn.pick(pairs.filter(|(from, to)| from.id != to.id && kind(from) == kind(to)))?;
        form(
            format!("/desk/entrants/{}/move", turn.pick(from.entrants.iter())?.id),
            fields!["division" => to.id],
        )
    }),
    case("change a late entrant's terms", 30, Organiser, |turn| {
        let is_by_hand =
            |state: &MatchState| state.drawn.why.is_none_or(|why| why.cause == Cause::ByHand);
        let view = turn.division(|view| {
            view.facts.stage(1).format == Format::Swiss && view.progress.of_stage(1).any(is_by_hand)
        })?;
        let path = format!("/desk/entrants/{}/late", view.facts.field(1).last()?);
        form(path, fields!["half_byes" => turn.tick(0.5), "play_bye" => turn.tick(0.5)])
    }),
    case("rename a delegation", 1, Organiser, |turn| {
        let (view, id) = turn.entrant(any)?;
        at_event(
            "delegations",
            fields!["from" => view.entrants.get(id).delegation.as_ref()?, "to" => turn.one_of(&[SCHOOLS[0], "Bago ES", "Luma ES"])],
        )
    }),
    case("seed", 2, Organiser, |turn| {
        let (view, id) = turn.entrant(|view| !view.is_drawn())?;
        form(
            at(view, "seeds"),
            fields!["by_rating" => turn.tick(0.3), format!("seed-{id}") => turn.dice.random_range(1..9)],
        )
    }),
    case("check in", 3, Scorer, |turn| match turn.chance(0.5) {
        true => at_event("check-in", fields!["delegation" => turn.one_of(&SCHOOLS)]),
        false => at_event("check-in", fields![turn.one_of(&["in", "out"]) => turn.entrant(any)?.1]),
    }),
    case("merge players", 2, Administrator, |turn| {
        let ((one, first), (other, second)) = (turn.entrant(any)?, turn.entrant(any)?);
        form(
            format!("/desk/players/{}", one.entrants.listed(first)?.player),
            fields!["merge" => other.entrants.listed(second)?.player],
        )
    }),
    case("anonymise a player", 1, Administrator, |turn| {
        let (view, id) = turn.entrant(any)?;
        let player = turn
            .pick(view.entrants.roster(id))
            .map_or(view.entrants.listed(id)?.player, |member| member.player);
        form(format!("/desk/players/{player}"), fields!["anonymise" => "yes"])
    }),
    case("erase private details", 1, Organiser, |_| at_event("erase", fields![])),
    case("undo a bulk action", 4, Scorer, |turn| {
        let withdrawals = turn
            .state
            .batches
            .iter()
            .filter(|batch| matches!(batch.bulk_action, BulkAction::Withdrawn(..)));
        let (any, withdrawal) = (turn.pick(&turn.state.batches)?, turn.pick(withdrawals));
        at_event(
            "undo",
            fields!["batch" => withdrawal.filter(|_| turn.chance(0.6)).unwrap_or(any).id],
        )
    }),
    case("draw", 20, Arbiter, |turn| {
        let view =
            turn.division(|view| view.next_draw().is_some() && all_due(view).next().is_none())?;
        let mut plan = json!({"lots": turn.dice.random_range(1..100), "present_only": turn.chance(0.5) && view.entrants.iter().filter(|one| one.present).count() > 1, "provisional": true});
        plan["keep_apart"] = json!((!view.is_drawn()).then(|| turn.chance(0.5)));
        api(Method::POST, format!("/divisions/{}/draw", view.id), plan)
    }),
    case("swap", 2, Organiser, |turn| {
        let (view, one) = turn.entrant(DivisionView::is_drawn)?;
        let other = turn
            .pick(view.facts.field(view.facts.current_stage()).iter().filter(|&&id| id != one))?;
        form(
            at(view, "draw/swap"),
            fields!["draw" => view.facts.draws.last()?.id, "change" => one, "change_with" => other],
        )
    }),
    case("take a draw back", 2, Organiser, |turn| {
        let view = turn.division(DivisionView::is_drawn)?;
        form(
            at(view, "draw/take-back"),
            fields!["draw" => view.facts.draws.last()?.id, "reason" => turn.reason(view)],
        )
    }),
    case("book a bye", 6, Organiser, |turn| {
        let (view, id) = turn.entrant(|view| draws::bookable_rounds(view).is_some())?;
        form(
            at(view, "byes"),
            fields!["away" => id, "round" => turn.pick(draws::bookable_rounds(view)?.1)?, "kind" => turn.one_of(&["half", "half", "zero", "zero", ""])],
        )
    }),
    case("settle a tie", 24, Organiser, |turn| {
        let view = turn.division(|view| !draws::open_ties(view).is_empty())?;
        let places = (1..)
            .zip(turn.pick(draws::open_ties(view))?)
            .flat_map(|(place, id)| fields![format!("place-{id}") => place]);
        // The server's lots are not seeded, so they may not decide who plays on.
        let by_lots = if view.is_finished() { turn.tick(0.3) } else { "" };
        form(at(view, "tie"), places.chain(fields!["by_lots" => by_lots]).collect())
    }),
    case("set the tables", 1, Organiser, |turn| {
        at_event(
            "tables",
            fields!["tables" => turn.one_of(&[2, 3, 5]), "automatic" => turn.tick(0.8), "no_show_minutes" => 5],
        )
    }),
    case("pause or resume calling", 3, Organiser, |turn| {
        at_event("pause", fields!["paused" => turn.tick(0.4)])
    }),
    case("set a table rule", 3, Organiser, |turn| {
        let table = turn.dice.random_range(1..=3);
        at_event(
            "table-rules",
            match turn.dice.random_range(0..4) {
                0 => fields!["entrant" => turn.entrant(any)?.1, "table" => table],
                1 => fields!["match" => turn.due(|_| true)?.id(), "table" => table],
                _ => fields![turn.one_of(&["close", "open", "open"]) => table],
            },
        )
    }),
    case("set a round's time", 1, Organiser, |turn| {
        let start =
            turn.state.hall.now + chrono::TimeDelta::hours(8) + chrono::TimeDelta::minutes(20);
        form(
            at(turn.division(any)?, "times"),
            fields!["start-1-main-2" => start.format("%Y-%m-%dT%H:%M"), "minutes-1-main-1" => 20],
        )
    }),
    case("call a match", 4, Scorer, |turn| {
        form(turn.due(|_| true)?.path("/call"), fields!["table" => turn.one_of(&["", "", "2"])])
    }),
    case("free a table", 4, Scorer, |turn| {
        form(turn.due(is_called)?.path("/call"), fields!["send_back" => "yes"])
    }),
    case("start a match", 5, Volunteer, |turn| {
        form(turn.due(is_called)?.path("/start"), fields![])
    }),
    case("call the arbiter", 2, Volunteer, |turn| {
        form(turn.due(|_| true)?.path("/summon"), fields!["wanted" => turn.tick(0.8)])
    }),
    case("take a table card", 1, Visitor, |turn| {
        Some(Action::TakeCard(turn.dice.random_range(1..=3)))
    }),
    case("go on at a new address", 1, Visitor, |turn| Some(Action::ResumeCard(turn.dice.random()))),
    case("set a line-up", 12, Volunteer, set_line_up),
    case("record taps", 10, Volunteer, |turn| {
        turn.due(is_called).or(turn.due(|_| true)).map(|due| Action::Record(due.id(), due.board))
    }),
    case("save a recording", 40, Volunteer, |turn| {
        let marks = &turn.state.marks;
        let due = turn.due(|due| marks.contains_key(&(due.id(), due.board)))?;
        let mark = &marks[&(due.id(), due.board)];
        form(due.path(""), [turn.result(&due), fields!["recorded" => mark]].concat())
    }),
    case("enter a result", 16, Volunteer, |turn| {
        turn.due(|_| true).and_then(|due| form(due.path(""), turn.result(&due)))
    }),
    case("tap a winner at its table", 5, Volunteer, |turn| {
        let due = turn.due(|due| !due.state.length.burnt_houses)?;
        let winner = fields!["winner" => turn.one_of(&due.state.pair()?), "at_desk" => "yes", "tapped" => "yes"];
        form(due.path(""), [due.fields(), winner].concat())
    }),
    case("set up another event", 1, Administrator, |turn| {
        let names = "Oso Iba\tBago ES\nPato Iba\tBago ES\nUsa Iba\tLuma ES";
        form(
            "/desk/events/new".into(),
            fields!["name" => "Other Cup", "tables" => 1, "division-1.names" => names, "start" => turn.tick(0.7)],
        )
    }),
    case("make an API token", 1, Organiser, |_| form("/desk/tokens".into(), fields![])),
    case("enter a paper result", 3, Scorer, |turn| {
        let due = turn.due(|_| true)?;
        at_event(
            "paper-results",
            [turn.result(&due), fields!["match" => due.id(), "division" => due.view.id]].concat(),
        )
    }),
    case("play a round", 14, Volunteer, |turn| {
        let view = turn.division(|view| all_due(view).next().is_some())?;
        Some(Action::Forms(
            all_due(view).take(9).filter_map(|due| form(due.path(""), turn.result(&due))).collect(),
        ))
    }),
    case("tie every game of a league", 2, Volunteer, |turn| {
        let is_league = |view: &DivisionView| results::league_draw(view).is_some();
        let view = turn.division(|view| is_league(view) && all_due(view).next().is_some())?;
        let half = view.facts.settings.rules.counters() / 2;
        let tie = |due: Due| {
            form(
                due.path(""),
                [due.fields(), fields!["score" => half, "other_score" => half]].concat(),
            )
        };
        Some(Action::Forms(all_due(view).take(15).filter_map(tie).collect()))
    }),
    case("enter a forfeit or a resignation", 7, Volunteer, |turn| {
        let due = turn.due(|_| true)?;
        let loser = if turn.chance(0.1) {
            "both".into()
        } else {
            turn.one_of(&due.state.pair()?).to_string()
        };
        let ending =
            turn.one_of(&["forfeit", "forfeit", "forfeit", "resignation", "disqualification"]);
        let board = if turn.chance(0.5) && due.view.facts.settings.has_teams() {
            fields!["board" => ""]
        } else {
            fields![]
        };
        form(
            due.path(""),
            [due.fields(), board, fields!["conceded" => format!("{ending}:{loser}")]].concat(),
        )
    }),
    case("disqualify on the result form", 1, Arbiter, |turn| {
        let due = turn.due(|_| true)?;
        form(
            due.path(""),
            [
                due.fields(),
                fields!["conceded" => format!("expulsion:{}", turn.one_of(&due.state.pair()?))],
            ]
            .concat(),
        )
    }),
    case("confirm an entry", 30, Volunteer, |turn| {
        form(of(turn.entry(|_, entry| entry.pending.is_some())?.1, "/confirm"), fields![])
    }),
    case("correct an entry", 6, Volunteer, |turn| {
        let (view, entry) = turn.entry(|_, entry| entry.board > 0)?;
        let due = Due {
            view,
            state: view.progress.get(entry.match_id)?,
            board: entry.board,
            game: entry.game,
        };
        form(of(entry, ""), [turn.result(&due), fields!["reason" => turn.reason(view)]].concat())
    }),
    case("remove an entry", 5, Volunteer, |turn| {
        turn.entry(|_, _| true).and_then(|(view, entry)| {
            form(of(entry, "/remove"), fields!["removal" => turn.reason(view)])
        })
    }),
    case("withdraw", 5, Arbiter, |turn| {
        let (view, one) = turn.entrant(any)?;
        let other = if turn.chance(0.5) { turn.pick(view.entrants.iter())?.id } else { one };
        change_standing(view, "withdraw", &[one, other])
    }),
    case("withdraw in mid-match", 3, Arbiter, |turn| {
        let due = turn.due(|due| !due.state.entries.is_empty())?;
        change_standing(due.view, "withdraw", &[turn.one_of(&due.state.pair()?)])
    }),
    case("disqualify", 3, Arbiter, |turn| {
        let (view, any) =
            turn.entrant(|view| !view.facts.withdrawals.is_empty()).or(turn.entrant(any))?;
        change_standing(
            view,
            "disqualify",
            &[turn.pick(&view.facts.withdrawals).map_or(any, |out| out.entrant)],
        )
    }),
    case("reinstate", 6, Arbiter, |turn| {
        let view = turn.division(|view| !view.facts.withdrawals.is_empty())?;
        change_standing(view, "reinstate", &[turn.pick(&view.facts.withdrawals)?.entrant])
    }),
    case("give a penalty", 2, Arbiter, |turn| {
        let (view, id) = turn.entrant(|view| results::league_draw(view).is_some())?;
        api(
            Method::POST,
            format!("/entrants/{id}/penalty"),
            json!({"points": turn.one_of(&[0.5, 1.0, 2.0]), "reason": turn.reason(view)}),
        )
    }),
    case("lift a penalty", 8, Arbiter, |turn| {
        let view = turn.division(|view| !view.facts.penalties.is_empty())?;
        form(at(view, "penalties"), fields!["lift" => turn.pick(&view.facts.penalties)?.entrant])
    }),
    case("note a foul", 6, Volunteer, |turn| {
        let due = turn.due(|_| true)?;
        let foul = format!("{}:{}", turn.one_of(&due.state.pair()?), turn.reason(due.view));
        let mark: u32 = turn.dice.random();
        form(
            due.path("/fouls"),
            [due.fields(), fields!["foul" => foul, "foul_mark" => mark, "may_lose" => "yes"]]
                .concat(),
        )
    }),
    case("strike out a foul", 8, Scorer, |turn| {
        let view = turn.division(|view| !view.facts.fouls.is_empty())?;
        let foul = turn.pick(&view.facts.fouls)?;
        form(format!("/desk/matches/{}/strike-foul", foul.match_id), fields!["strike" => foul.id])
    }),
    case("write one's own rules", 1, Organiser, |turn| {
        form(at(turn.division(any)?, "own-rules"), fields!["own_rules" => "Shake hands <first>."])
    }),
    case("protest", 6, Volunteer, |turn| {
        turn.entry(|_, _| true).and_then(|(view, entry)| protest(turn, view, entry))
    }),
    case("withdraw a protest", 5, Volunteer, |turn| {
        form(format!("/desk/protests/{}/withdraw", open_protest(turn)?.id), fields![])
    }),
    case("suspend or resume", 10, Arbiter, |turn| {
        let open = open_protest(turn)?;
        form(
            format!("/desk/protests/{}/suspend", open.id),
            fields!["suspends" => if open.suspends { "" } else { "yes" }],
        )
    }),
    case("rule", 10, Arbiter, rule),
    case("close a division", 2, Organiser, |turn| {
        form(at(turn.division(DivisionView::is_drawn)?, "close"), fields!["closed" => "yes"])
    }),
    case("reopen a division", 8, Organiser, |turn| {
        form(at(turn.division(|view| view.facts.closed)?, "close"), fields![])
    }),
    case("grant an award", 1, Organiser, |turn| {
        let (view, id) = turn.entrant(DivisionView::is_drawn)?;
        form(at(view, "awards"), fields!["entrant" => id, "granted" => turn.tick(0.8)])
    }),
    case("receive a file", 2, Administrator, season_cases::receive),
    case("correct a season", 2, Administrator, season_cases::correct),
    case("register qualifiers", 5, Administrator, season_cases::qualify),
    case("copy an event", 1, Administrator, |turn| {
        form(
            "/desk/copy".into(),
            fields!["event" => 1, "name" => "Next Cup", "entrants" => turn.tick(0.7)],
        )
    }),
    case("copy a division", 1, Organiser, season_cases::copy_division),
    case("put in a substitute", 3, Organiser, season_cases::substitute),
    case("set the coaches' terms", 2, Organiser, season_cases::set_coaches_terms),
    case("change a coach's roster", 6, Visitor, season_cases::change_roster),
    case("answer a coach", 5, Organiser, |turn| {
        at_event(
            "coaches",
            fields!["request" => turn.pick(&turn.state.requests)?.id, "approve" => turn.tick(0.8)],
        )
    }),
    case("tick off papers", 1, Organiser, |turn| {
        at_event("checklist", fields![turn.one_of(&["papers", "fee"]) => turn.entrant(any)?.1])
    }),
    case("scan a badge", 1, Scorer, |turn| {
        form(
            format!("/desk/entrants/{}/check-in", turn.entrant(any)?.1),
            fields!["present" => "yes"],
        )
    }),
    case("plan the day", 2, Organiser, season_cases::plan_the_day),
    case("send a stale form", 8, Visitor, |_| Some(Action::SendStale)),
    case("let time pass", 3, Visitor, |turn| {
        Some(Action::Wait { minutes: turn.one_of(&[1, 6, 30]) })
    }),
    case("restart the server", 1, Visitor, |_| Some(Action::Restart)),
];

fn any(_: &DivisionView) -> bool {
    true
}

fn is_called(due: &Due) -> bool {
    due.view.tables.call_of(due.id()).is_some()
}

fn form(path: String, fields: Fields) -> Option<Action> {
    Some(Action::Form(path, fields))
}

fn api(method: Method, path: String, body: Value) -> Option<Action> {
    Some(Action::Api(method, path, body))
}

fn at(view: &DivisionView, rest: &str) -> String {
    format!("/desk/divisions/{}/{rest}", view.id)
}

fn at_event(rest: &str, fields: Fields) -> Option<Action> {
    form(format!("/desk/events/1/{rest}"), fields)
}

fn of(entry: &Entry, rest: &str) -> String {
    format!("/desk/entries/{}{rest}", entry.id)
}

fn add_division(turn: &mut Turn) -> Option<Action> {
    if turn.state.divisions().len() >= 4 {
        return None;
    }
    let number = turn.dice.random_range(100..1_000);
    api(Method::POST, "/events/1/divisions".into(), people::settings(turn.dice, number))
}

fn change_settings(turn: &mut Turn) -> Option<Action> {
    let view = turn.division(any)?;
    let mut settings = turn.settings[&view.id].clone();
    let last = settings["stages"].as_array()?.len() - 1;
    let stage = turn.one_of(&[0, last]);
    match turn.dice.random_range(0..11) {
        0 => {
            settings["stages"][stage]["tiebreaks"] =
                json!([turn.one_of(&["wins", "shells", "sonneborn-berger"])])
        }
        1 => settings["stages"][stage]["leavers"] = json!(turn.one_of(&["kept", "annulled"])),
        2 => settings["stages"][stage]["rounds"] = json!(turn.dice.random_range(1..=4)),
        3 => settings["stages"][stage]["advance"] = json!(turn.dice.random_range(1..=3)),
        4 => settings["stages"][last]["finals"] = json!({"rounds": 1, "best_of": 3}),
        5 => {
            settings["stages"] =
                people::settings(turn.dice, view.entrants.iter().count() as u64)["stages"].take()
        }
        7 => settings["boards"] = json!(turn.one_of(&[1, 2, 3])),
        8 => settings["best_of"] = json!(turn.one_of(&[1, 2, 3])),
        9 => settings["youth"] = json!(true),
        6 => settings["confirmed"] = json!(turn.chance(0.4)),
        _ => settings["strict"] = json!(turn.chance(0.2)),
    }
    api(Method::PUT, format!("/divisions/{}", view.id), settings)
}

fn register(turn: &mut Turn, is_late: bool) -> Option<Action> {
    let has_room =
        |view: &DivisionView| view.entrants.iter().count() < 9 && view.is_drawn() == is_late;
    // Only a Swiss has terms for the late.
    let swiss = turn
        .division(|view| is_late && has_room(view) && view.facts.stage(1).format == Format::Swiss);
    let view = swiss.filter(|_| turn.chance(0.6)).or(turn.division(has_room))?;
    let settings = &turn.settings[&view.id];
    let mut body = entrant_input(turn.dice, settings).as_json(settings);
    for option in ["half_byes", "play_bye", "void_later"] {
        body[option] = json!(turn.chance(0.5));
    }
    api(Method::POST, format!("/divisions/{}/entrants", view.id), body)
}

fn sign_up(turn: &mut Turn) -> Option<Action> {
    let view = turn.division(|view| !view.is_drawn())?;
    let one = entrant_input(turn.dice, &turn.settings[&view.id]);
    let nonce = format!("{:032x}", turn.dice.random::<u128>());
    let mut fields = fields!["nonce" => nonce, "name" => one.name, "delegation" => one.school, "members" => one.members.join("\n")];
    if view.facts.settings.youth && one.members.is_empty() {
        fields.extend(fields!["born_on" => BORN_ON, "contact" => CONTACT]);
    }
    form(format!("/divisions/{}/sign-up", view.id), fields)
}

fn answer_sign_ups(turn: &mut Turn) -> Option<Action> {
    let all = turn.state.sign_ups.values().flatten();
    let one = turn.pick(all.filter(|one| one.status != SignUpStatus::Registered))?;
    let others = turn.state.sign_ups[&one.division].iter().map(|other| other.id.to_string());
    let ids =
        if turn.chance(0.3) { others.collect::<Vec<_>>().join(",") } else { one.id.to_string() };
    let answer = turn.one_of(&["approve", "approve", "admit", "refuse", "erase", "reinstate"]);
    form(
        format!("/desk/divisions/{}/sign-ups/answer", one.division),
        fields!["sign_ups" => ids, "answer" => answer],
    )
}

fn import(turn: &mut Turn) -> Option<Action> {
    let view = turn.division(|view| view.entrants.iter().count() < 7 && !view.is_drawn())?;
    let mut lines = vec![
        if view.facts.settings.has_teams() { "Team,School,Name" } else { "Name,School" }.to_owned(),
    ];
    for _ in 0..3 {
        let one = entrant_input(turn.dice, &turn.settings[&view.id]);
        let line = format!("{},{}", one.name, one.school);
        lines.extend(one.members.iter().map(|member| format!("{line},{member}")));
        lines.extend(one.members.is_empty().then_some(line));
    }
    Some(Action::Import(view.id, lines.join("\n")))
}

fn set_line_up(turn: &mut Turn) -> Option<Action> {
    let view = turn.division(|view| view.facts.settings.has_teams())?;
    let (id, pair) = turn.pick(
        view.progress.matches.iter().filter_map(|state| Some((state.drawn.id, state.pair()?))),
    )?;
    let team = turn.one_of(&pair);
    let members =
        view.entrants.roster(team).skip(turn.one_of(&[0, 1])).take(turn.one_of(&[2, 3, 3]));
    let boards = (1..)
        .zip(members)
        .flat_map(|(board, member)| fields![format!("team-{team}-board-{board}") => member.id]);
    form(format!("/desk/matches/{id}/line-up"), boards.chain(fields!["team" => team]).collect())
}

fn change_standing(view: &DivisionView, action: &str, entrants: &[EntrantId]) -> Option<Action> {
    let ticks = entrants.iter().flat_map(|id| fields![format!("entrant-{id}") => "yes"]);
    form(at(view, "withdrawals"), ticks.chain(fields!["action" => action]).collect())
}

fn open_protest(turn: &mut Turn) -> Option<Protest> {
    turn.pick(turn.state.divisions().iter().flat_map(|view| &view.facts.protests)).copied()
}

fn protest(turn: &mut Turn, view: &DivisionView, entry: &Entry) -> Option<Action> {
    form(
        of(entry, "/protest"),
        fields!["entrant" => turn.one_of(&entry.seats), "statement" => format!("{} {CONTACT}", turn.reason(view))],
    )
}

fn rule(turn: &mut Turn) -> Option<Action> {
    let (view, entry) = turn
        .entry(|view, entry| entry.status != Status::Counted || view.facts.is_protested(entry))?;
    let total = view.facts.settings.rules.game.counters();
    let count = turn.one_of(&[total / 2 - 5, total / 2 + 5]);
    let decision = match turn.dice.random_range(0..6) {
        0 => fields!["decision" => "replayed", "from_move" => turn.one_of(&[1, 1, 9])],
        1 => fields!["decision" => "forfeited", "absent" => turn.one_of(&entry.seats)],
        2 => {
            fields!["decision" => "corrected", "one" => entry.seats[0], "score" => count, "other_score" => total - count]
        }
        _ => fields!["decision" => "stands"],
    };
    let meanwhile = if turn.chance(0.3) { protest(turn, view, entry).map(Box::new) } else { None };
    Some(Action::Ruling {
        path: of(entry, "/ruling"),
        fields: [decision, fields!["reason" => turn.reason(view)]].concat(),
        meanwhile,
    })
}
