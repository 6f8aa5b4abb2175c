use serde_json::{Value, json};

use super::{Api, Browser, Reply, id};

/// A division as the API shows it. Entrants go by their seed, from 1.
#[derive(Clone)]
pub struct Division {
    pub api: Api,
    pub event: i64,
    pub id: i64,
    pub entrants: Vec<i64>,
}

fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

impl Division {
    pub async fn create(api: &Api, count: usize, settings: Value) -> Division {
        let event = id(&api
            .post("/events", json!({"name": "Sample Cup", "published": true}))
            .await
            .is(201)
            .json());
        let body =
            merged(json!({"name": "Open", "stages": [{"format": "single-elimination"}]}), settings);
        let division =
            id(&api.post(&format!("/events/{event}/divisions"), body).await.is(201).json());
        let mut made = Division { api: api.clone(), event, id: division, entrants: Vec::new() };
        for _ in 0..count {
            made.register(json!({})).await.is(201);
        }
        made
    }

    pub async fn register(&mut self, more: Value) -> Reply {
        let body = merged(json!({"name": format!("Player {}", self.entrants.len() + 1)}), more);
        let reply = self.api.post(&self.path("entrants"), body).await;
        self.entrants.extend((reply.status == 201).then(|| id(&reply.json())));
        reply
    }

    /// Registers each "name" or "name/delegation".
    pub async fn with(mut self, people: &[&str]) -> Division {
        for person in people {
            let (name, delegation) = person.split_once('/').unwrap_or((person, ""));
            self.register(json!({"name": name, "delegation": delegation})).await.is(201);
        }
        self
    }

    pub fn at_desk(&self, rest: &str) -> String {
        format!("/desk{}", self.path(rest))
    }

    pub async fn import(&self, file: impl AsRef<[u8]>, query: &str) -> Reply {
        let path = self.path(&format!("entrants/import{query}"));
        Reply::to(self.api.request(reqwest::Method::POST, &path).body(file.as_ref().to_vec())).await
    }

    /// Each entrant as "name/delegation/seed/member/member", less the blanks at the end.
    pub async fn roll(&self) -> Vec<String> {
        let line = |entrant: &Value| {
            let members =
                entrant["members"].as_array().unwrap().iter().map(|member| &member["name"]);
            let parts = [&entrant["name"], &entrant["delegation"], &entrant["seed"]]
                .into_iter()
                .chain(members);
            let parts = parts.map(|part| {
                part.as_str().map(String::from).or(part.as_u64().map(|seed| seed.to_string()))
            });
            parts
                .map(Option::unwrap_or_default)
                .collect::<Vec<_>>()
                .join("/")
                .trim_end_matches('/')
                .to_owned()
        };
        self.api.list(&self.path("entrants")).await.iter().map(line).collect()
    }

    /// The organiser's own list, with what is private.
    pub async fn exported(&self, by: &Browser) -> String {
        let path =
            format!("/desk/events/{}/export/file?what=entrants&division={}", self.event, self.id);
        by.get(&path).await.is(200).body
    }

    /// Another division of the same event.
    pub async fn sibling(&self, settings: Value) -> Division {
        let body = merged(json!({"stages": [{"format": "single-elimination"}]}), settings);
        let made = self.api.post(&format!("/events/{}/divisions", self.event), body).await.is(201);
        Division {
            api: self.api.clone(),
            event: self.event,
            id: id(&made.json()),
            entrants: Vec::new(),
        }
    }

    pub async fn drawn(self) -> Division {
        self.api.post(&self.path("draw"), json!({})).await.is(201);
        self
    }

    pub fn by(&self, api: &Api) -> Division {
        Division { api: api.clone(), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/divisions/{}/{rest}", self.id)
    }

    pub fn seed(&self, seed: usize) -> i64 {
        self.entrants[seed - 1]
    }

    pub fn seed_of(&self, entrant: &Value) -> usize {
        self.entrants.iter().position(|id| entrant == id).map_or(0, |index| index + 1)
    }

    pub async fn matches(&self) -> Vec<Value> {
        self.api.list(&self.path("matches")).await
    }

    /// The table of each match that has two entrants, or 0.
    pub async fn tables(&self) -> Vec<u64> {
        let matches = self
            .matches()
            .await
            .into_iter()
            .filter(|found| found["north"].is_i64() && found["south"].is_i64());
        matches.map(|found| found["table"].as_u64().unwrap_or(0)).collect()
    }

    /// The latest match between two seeds.
    pub async fn between(&self, one: usize, other: usize) -> Value {
        let meets = |found: &Value| {
            let seats = [self.seed_of(&found["south"]), self.seed_of(&found["north"])];
            seats == [one, other] || seats == [other, one]
        };
        let found = self.matches().await.into_iter().rfind(meets);
        found.unwrap_or_else(|| panic!("seeds {one} and {other} do not meet"))
    }

    /// Enters a game in which the first seed sat South.
    pub async fn enter(&self, south: usize, north: usize, result: Value) -> Reply {
        let path = format!("/matches/{}/games", id(&self.between(south, north).await));
        self.api
            .post(
                &path,
                merged(json!({"south": self.seed(south), "north": self.seed(north)}), result),
            )
            .await
    }

    /// Has the first seed win the game that is due, and returns the entry's id.
    pub async fn beat(&self, winner: usize, loser: usize) -> i64 {
        self.score(winner, loser, [58, 40]).await
    }

    /// Enters a count for the game that is due, and returns the entry's id.
    pub async fn score(&self, south: usize, north: usize, score: [u16; 2]) -> i64 {
        let due = self.between(south, north).await;
        let game = json!({"score": score, "number": due["next_game"], "board": due["next_board"]});
        id(&self.enter(south, north, game).await.is(201).json())
    }

    /// Has the better seed win every game that is or becomes due, and returns how many that was.
    pub async fn play_out(&self) -> usize {
        let mut games = 0;
        while let Some(due) =
            self.matches().await.into_iter().find(|found| !found["next_game"].is_null())
        {
            let [one, other] = ["south", "north"].map(|seat| self.seed_of(&due[seat]));
            self.beat(one.min(other), one.max(other)).await;
            games += 1;
        }
        games
    }

    /// The seeds who meet in a round of a stage's main bracket, with 0 for nobody.
    pub async fn pairs(&self, stage: u32, round: u32) -> Vec<(usize, usize)> {
        let all = self.matches().await.into_iter();
        let found =
            all.filter(|m| m["stage"] == stage && m["round"] == round && m["bracket"] == "main");
        found.map(|m| (self.seed_of(&m["south"]), self.seed_of(&m["north"]))).collect()
    }

    pub async fn draw(&self, plan: Value) -> Reply {
        self.api.post(&self.path("draw"), plan).await
    }

    pub async fn withdraw(&self, seed: usize) {
        self.api
            .post(&format!("/entrants/{}/withdrawal", self.seed(seed)), json!({}))
            .await
            .is(201);
    }

    pub async fn reinstate(&self, seed: usize, query: &str) -> Reply {
        self.api.delete(&format!("/entrants/{}/withdrawal{query}", self.seed(seed))).await
    }

    pub async fn forfeit(&self, one: usize, other: usize, body: Value) -> Reply {
        self.api
            .post(&format!("/matches/{}/forfeit", id(&self.between(one, other).await)), body)
            .await
    }

    /// Each as "seed place medal", with a question mark if it is provisional.
    pub async fn awards(&self) -> Vec<String> {
        let line = |award: &Value| {
            let doubt = if award["provisional"] == true { "?" } else { "" };
            format!(
                "{} {} {}{doubt}",
                self.seed_of(&award["entrant"]),
                award["place"],
                award["medal"].as_str().unwrap_or("-")
            )
        };
        self.api.list(&self.path("awards")).await.iter().map(line).collect()
    }

    /// Each seed with its rank, best first; 0 is no rank.
    pub async fn ranks(&self) -> Vec<(usize, u64)> {
        let standings = self.api.list(&self.path("standings")).await;
        standings
            .iter()
            .map(|row| (self.seed_of(&row["entrant"]), row["rank"].as_u64().unwrap_or(0)))
            .collect()
    }
}
