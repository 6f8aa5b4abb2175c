//! One event on a real server, and the people who act in it.

use std::collections::{BTreeMap, HashMap};

use chrono::TimeDelta;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use sungkahan::internal::app::{Reader, results, tables};
use sungkahan::internal::archive::Role;
use sungkahan::internal::game::tap_log::TapLog;
use sungkahan::internal::tournament::{DivisionId, MatchId};

use super::actions::{Action, Fields, Turn, all_due, fields};
use super::checks::{self, Change};
use super::state::State;
use super::use_cases::UseCase;
use super::{Checked, Fault, cache_checks, people, require};
use crate::support::{Api, Browser, Person, Reply, World, id};

/// In order of what they may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Visitor,
    /// With the card of table 1.
    Volunteer,
    Scorer,
    Arbiter,
    Organiser,
    Administrator,
}

const EVERYONE: [Who; 6] =
    [Who::Visitor, Who::Volunteer, Who::Scorer, Who::Arbiter, Who::Organiser, Who::Administrator];

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Skipped,
    Refused,
    Done,
}

pub struct Day {
    pub world: World,
    pub admin: Person,
    pub state: State,
    pub halls: tables::SharedHalls,
    pub settings: BTreeMap<DivisionId, Value>,
    /// How many taps the server has accepted of each game, by the recorder's key.
    pub recordings: HashMap<String, usize>,
    /// What the last step did, for the story.
    pub words: Option<String>,
    pub dice: StdRng,
    clients: BTreeMap<Who, (Browser, Api)>,
    cards: Vec<String>,
    links: Vec<String>,
    /// Forms that are filled in and not yet sent.
    unsent: Vec<(&'static UseCase, Who, Action)>,
}

impl Day {
    pub async fn begin(seed: u64) -> Day {
        let ((world, admin), mut dice) = (World::start().await, StdRng::seed_from_u64(seed));
        admin
            .api
            .post("/events", json!({"name": "Simulated Cup", "published": true}))
            .await
            .is(201);
        let mut settings = BTreeMap::new();
        for number in 3 * seed..3 * seed + 3 {
            let own = people::settings(&mut dice, number);
            let division =
                id(&admin.api.post("/events/1/divisions", own.clone()).await.is(201).json());
            for _ in 0..dice.random_range(4..=7) {
                let body = people::entrant_input(&mut dice, &own).as_json(&own);
                admin.api.post(&format!("/divisions/{division}/entrants"), body).await;
            }
            let terms =
                [("on", "yes"), ("cap", "6"), ("approval", ["", "yes"][number as usize % 2])];
            admin
                .browser
                .post(&format!("/desk/divisions/{division}/sign-ups"), &terms)
                .await
                .is(303);
            settings.insert(division.into(), own);
        }
        admin.set_tables(1, 3, true).await;
        admin
            .api
            .post(&format!("/seasons/{}/events", admin.season().await), json!({"event": 1}))
            .await
            .is(201);
        admin
            .browser
            .post("/desk/events/1/coaches", &[("delegations", &people::SCHOOLS.join("\n"))])
            .await
            .is(303);
        let cards = admin.print_cards(1).await;
        let mut clients = BTreeMap::from(
            [Who::Visitor, Who::Volunteer].map(|who| (who, (world.visitor(), world.public()))),
        );
        clients[&Who::Volunteer].0.post(&cards[0], &[("name", "Vol")]).await.is(303);
        for (who, role) in [
            (Who::Scorer, Role::Scorer),
            (Who::Arbiter, Role::Arbiter),
            (Who::Organiser, Role::Organiser),
        ] {
            let person = world.official(&admin, 1, &format!("{who:?}"), role).await;
            clients.insert(who, (person.browser, person.api));
        }
        let boss = world.person("Administrator", true).await;
        clients.insert(Who::Administrator, (boss.browser, boss.api));
        let state = State::read(&admin.actor).await;
        let (halls, recordings, words, links, unsent) = Default::default();
        Day {
            world,
            admin,
            state,
            halls,
            settings,
            recordings,
            words,
            dice,
            clients,
            cards,
            links,
            unsent,
        }
    }

    pub fn visitor(&self) -> &Browser {
        &self.clients[&Who::Visitor].0
    }

    pub fn describe(&self) -> String {
        let line = |view: &sungkahan::internal::app::DivisionView| {
            let entrants: Vec<_> = view.entrants.iter().map(|entrant| entrant.id.0).collect();
            format!("Division {} has entrants {entrants:?}: {}\n", view.id, self.settings[&view.id])
        };
        self.state.divisions().iter().map(line).collect()
    }

    pub async fn take(
        mut self,
        use_case: &'static UseCase,
        seed: u64,
        is_thorough: bool,
    ) -> (Day, Result<Outcome, Fault>) {
        self.dice = StdRng::seed_from_u64(seed);
        let mut turn = Turn {
            dice: &mut self.dice,
            state: &self.state,
            settings: &self.settings,
            links: &self.links,
        };
        let allowed: Vec<_> = EVERYONE.into_iter().filter(|&who| who >= use_case.who).collect();
        let action = (use_case.choose)(&mut turn);
        let who = if turn.chance(0.05) { turn.one_of(&EVERYONE) } else { turn.one_of(&allowed) };
        let is_put_off = turn.chance(0.06);
        let (use_case, who, action) = match action {
            None => return (self, Ok(Outcome::Skipped)),
            Some(action @ Action::Form(..)) if is_put_off => {
                self.words =
                    Some(format!("{who:?} fills in a form and leaves it: {}", use_case.name));
                self.unsent.push((use_case, who, action));
                return (self, Ok(Outcome::Skipped));
            }
            Some(Action::SendStale) if self.unsent.is_empty() => {
                return (self, Ok(Outcome::Skipped));
            }
            Some(Action::SendStale) => self.unsent.remove(0),
            Some(action) => (use_case, who, action),
        };
        self.words = Some(format!("{who:?}: {}", use_case.name));
        if let Action::Restart = action {
            (self.world, self.halls) = (self.world.restart().await, Default::default());
            self.admin.actor.app = self.world.app.clone();
        }
        // By the step's seed, so that a shortened story checks the same steps.
        let watches = is_thorough && seed.is_multiple_of(6);
        let paths = if watches { cache_checks::warm_pages(&self).await } else { Vec::new() };
        let mut outcome = self.act(use_case, who, action, is_thorough).await;
        if watches && outcome.is_ok() {
            outcome = cache_checks::pages(&self, &paths).await.and(outcome);
        }
        (self, outcome)
    }

    async fn act(
        &mut self,
        use_case: &'static UseCase,
        who: Who,
        action: Action,
        is_thorough: bool,
    ) -> Result<Outcome, Fault> {
        let mut outcome = Outcome::Refused;
        let all = if let Action::Forms(all) = action { all } else { vec![action] };
        for (left, action) in (0..all.len()).rev().zip(all) {
            let sent = self.send(who, &action).await?;
            let state = State::read(&self.admin.actor).await;
            let before = std::mem::replace(&mut self.state, state);
            let is_changed = before.summary() != self.state.summary();
            require!(
                "nobody acts above their role",
                who >= use_case.who || !is_changed,
                "{who:?} may not"
            );
            let is_request =
                matches!(action, Action::Form(..) | Action::Api(..) | Action::Import(..));
            require!(
                "a refusal changes nothing",
                sent.is_accepted || !is_changed || !is_request,
                "but this did"
            );
            if sent.is_accepted && (is_changed || !is_request) {
                outcome = Outcome::Done;
            }
            require!(
                "a closed division can be reopened",
                use_case.name != "reopen a division" || who < use_case.who || sent.is_accepted,
                "it is refused"
            );
            // That field is the answer to the page which asks about a losing foul.
            let is_unasked = matches!(&action, Action::Form(_, fields) if fields.iter().all(|(name, _)| name != "may_lose"));
            let was_warned = sent.was_warned || !is_unasked;
            let change = Change { before: &before, use_case: use_case.name, was_warned };
            checks::facts(self, &change).await?;
            if is_thorough && left == 0 && (is_changed || !is_request) {
                cache_checks::views(self).await?;
                checks::served(self, &change).await?;
            }
            if let Some(again) =
                sent.again.filter(|_| sent.is_accepted && self.dice.random_bool(0.25))
            {
                self.tell("(again)".into(), &Reply::to(again).await)?;
                let after = State::read(&self.admin.actor).await;
                require!(
                    "a repeated request changes nothing",
                    after.summary() == self.state.summary(),
                    "but this did"
                );
            }
        }
        Ok(outcome)
    }

    async fn send(&mut self, who: Who, action: &Action) -> Result<Sent, Fault> {
        let accepted = Sent { is_accepted: true, was_warned: false, again: None };
        match action {
            Action::Form(path, fields) => self.post(who, path, fields).await,
            Action::Api(method, path, body) => {
                let request = self.clients[&who].1.request(method.clone(), path).json(body);
                // The API cannot tell a second division, or the next round, from a repeat.
                let again = request
                    .try_clone()
                    .filter(|_| !path.ends_with("/divisions") && !path.ends_with("/draw"));
                let reply = Reply::to(request).await;
                self.tell(format!("{method} {path} {:.600}", body.to_string()), &reply)?;
                if reply.status < 300 && body.get("stages").is_some() {
                    self.settings.insert(id(&reply.json()).into(), body.clone());
                }
                Ok(Sent { is_accepted: reply.status < 300, again, ..accepted })
            }
            Action::Import(division, file) => {
                let path = format!("/divisions/{division}/entrants/import");
                let request = self.clients[&who].1.request(Method::POST, &path).body(file.clone());
                let (again, reply) = (request.try_clone(), Reply::to(request).await);
                self.tell(format!("{path} {file:?}"), &reply)?;
                Ok(Sent { is_accepted: reply.status < 300, again, ..accepted })
            }
            Action::Ruling { path, fields, meanwhile } => {
                self.rule(who, path, fields, meanwhile.as_deref()).await
            }
            &Action::Record(id, board) => self.record(who, id, board).await,
            &Action::TakeCard(table) => {
                let reply = self
                    .world
                    .visitor()
                    .post(&self.cards[table as usize - 1], &[("name", "Tita")])
                    .await;
                self.tell(format!("table {table}"), &reply)?;
                Ok(Sent { is_accepted: reply.status == 303, ..accepted })
            }
            &Action::ResumeCard(last) => {
                let (phone, card) = (self.world.visitor(), self.cards[0].clone());
                let holders = tables::holders(&self.admin.actor, 1.into()).await.unwrap();
                let user = holders.first().map(|holder| holder.user);
                // The test's server cannot move, so the volunteer is first put at another address.
                if let Some(user) = user.filter(|_| last % 4 != 0) {
                    let (old, code) =
                        (format!("http://192.0.2.{last}"), card.rsplit('/').next().unwrap());
                    let way = ([127, 0, 0, 1].into(), old.as_str());
                    tables::resume_card(&self.world.app, way, code, user, |_| true).await.ok();
                }
                let user = user.map(|user| user.to_string()).unwrap_or_default();
                let reply = phone.post(&card, &[("resume", &user)]).await;
                self.tell(format!("user {user}"), &reply)?;
                Ok(Sent { is_accepted: reply.header("set-cookie").contains("session"), ..accepted })
            }
            &Action::Wait { minutes } => {
                let (app, since) = (&self.world.app, self.world.app.now());
                app.shift_clock(TimeDelta::minutes(minutes));
                tables::call_started_rounds(app, since).await.unwrap();
                Ok(accepted)
            }
            Action::Restart => Ok(accepted),
            Action::Forms(_) | Action::SendStale => unreachable!("these are taken apart earlier"),
        }
    }

    /// Sends a form, and mostly agrees if it is asked about what would be lost.
    async fn post(&mut self, who: Who, path: &str, fields: &Fields) -> Result<Sent, Fault> {
        let (mut again, mut reply) = self.post_once(who, path, fields).await?;
        let was_warned = reply.body.contains("name=\"void\"") && self.dice.random_bool(0.8);
        if was_warned {
            let action = reply
                .body
                .split("alarm\" method=\"post\" action=\"")
                .nth(1)
                .and_then(|rest| rest.split('"').next());
            let action = action.unwrap_or(path).to_owned();
            (again, reply) = self.post_once(who, &action, &unescaped(reply.form(&action))).await?;
        }
        let to = reply.header("location");
        if to.starts_with("/sign-ups/") && path.ends_with("/sign-up") {
            self.links.push(to.to_owned());
        }
        if let Some(copy) = to
            .split('/')
            .nth(3)
            .filter(|_| path.ends_with("/divisions/copy") && to.ends_with("/entrants"))
        {
            let mut settings = self.settings[&DivisionId(fields[0].1.parse().unwrap())].clone();
            settings["name"] = json!(fields[1].1);
            self.settings.insert(DivisionId(copy.parse().unwrap()), settings);
        }
        Ok(Sent { is_accepted: reply.status == 303 && !to.contains("sign-in"), was_warned, again })
    }

    async fn post_once(
        &mut self,
        who: Who,
        path: &str,
        fields: &Fields,
    ) -> Result<(Option<reqwest::RequestBuilder>, Reply), Fault> {
        let browser = &self.clients[&who].0;
        let request = browser
            .request(Method::POST, path)
            .form(&[fields.clone(), fields!["token" => browser.token().await]].concat());
        let (again, reply) = (request.try_clone(), Reply::to(request).await);
        let shown = fields.iter().filter(|(name, value)| !value.is_empty() && name != "token");
        let shown: Vec<_> =
            shown.map(|(name, value)| format!("{name}={:.24}", value.replace('\n', " "))).collect();
        self.tell(format!("{path} {}", shown.join(" ")), &reply)?;
        Ok((again, reply))
    }

    async fn rule(
        &mut self,
        who: Who,
        path: &str,
        fields: &Fields,
        meanwhile: Option<&Action>,
    ) -> Result<Sent, Fault> {
        let (_, preview) = self.post_once(who, path, fields).await?;
        if !preview.body.contains("value=\"confirm\"") {
            return Ok(Sent { is_accepted: false, was_warned: false, again: None });
        }
        let mut unseen = Vec::new();
        let open = |state: &State| {
            state
                .divisions()
                .iter()
                .flat_map(|view| view.facts.protests.clone())
                .collect::<Vec<_>>()
        };
        if let Some(Action::Form(path, fields)) = meanwhile {
            self.post(who, path, fields).await?;
            unseen = open(&State::read(&self.admin.actor).await);
            unseen.retain(|protest| !open(&self.state).contains(protest));
        }
        let confirmed = [unescaped(preview.form(path)), fields!["step" => "confirm"]].concat();
        let (again, reply) = self.post_once(who, path, &confirmed).await?;
        let left = open(&State::read(&self.admin.actor).await);
        require!(
            "no protest is closed unseen",
            unseen.iter().all(|protest| left.contains(protest)),
            "{unseen:?}"
        );
        Ok(Sent { is_accepted: reply.status == 303, was_warned: true, again })
    }

    async fn record(&mut self, who: Who, id: MatchId, board: u32) -> Result<Sent, Fault> {
        let due_game = results::match_view(&self.world.app, Reader::Console, id)
            .await
            .unwrap()
            .due_game(board)
            .unwrap();
        let due = self
            .state
            .divisions()
            .iter()
            .flat_map(all_due)
            .find(|due| (due.id(), due.board) == (id, board));
        let mut tap_log = TapLog::of(&due.unwrap().play(&mut StdRng::seed_from_u64(id.0 as u64)));
        let counter = due_game.recording.map_or(0, |recording| recording.counter)
            + [2, 5].choose(&mut self.dice).unwrap();
        tap_log.taps.truncate(counter as usize);
        let fields = fields!["key" => due_game.key, "phone" => format!("{who:?}"), "counter" => counter, "tape" => json!(tap_log), "take_over" => "own"];
        let (again, reply) =
            self.post_once(who, &format!("/desk/matches/{id}/record/{board}"), &fields).await?;
        if reply.status == 200 {
            self.recordings.insert(due_game.key, tap_log.taps.len());
        }
        Ok(Sent { is_accepted: reply.status == 200, was_warned: false, again })
    }

    fn tell(&mut self, request: String, reply: &Reply) -> Checked {
        let text = if reply.status >= 400 { reply.text() } else { String::new() };
        let why = text
            .split_once("Nothing was changed.")
            .map(|(_, why)| why)
            .or(reply.body.starts_with('{').then_some(&text));
        *self.words.get_or_insert_default() +=
            &format!("\n        {request} → {} {:.90}", reply.status, why.unwrap_or_default());
        require!(checks::NO_FAILURE, reply.status < 500, "{}", reply.text());
        Ok(())
    }
}

struct Sent {
    is_accepted: bool,
    /// Whether the sender was shown what would be lost, and agreed.
    was_warned: bool,
    /// The very same request, where sending it twice must change nothing.
    again: Option<reqwest::RequestBuilder>,
}

fn unescaped(fields: Fields) -> Fields {
    let text =
        |value: String| value.replace("&#34;", "\"").replace("&#39;", "'").replace("&#38;", "&");
    fields.into_iter().map(|(name, value)| (name, text(value))).collect()
}
