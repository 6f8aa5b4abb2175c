//! The release binary on a database of its own, and a client of it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use sungkahan::internal::app::{App, accounts};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Game, Opening, Outcome, Position, Rules};
use tempfile::TempDir;

pub struct Running {
    pub child: Child,
    pub address: String,
    client: Client,
    token: String,
    session: String,
    /// A whole game that South wins.
    record: String,
    folder: TempDir,
}

fn spawn(command: &str, folder: &TempDir) -> (Child, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sungkahan"))
        .args([command, "--listen", "127.0.0.1:0"])
        .env("SUNGKAHAN_DB", folder.path().join("bench.db"))
        .env("TMPDIR", folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address =
        lines.find_map(|line| Some(line.split("http://").nth(1)?.split('/').next()?.to_owned()));
    (child, address.unwrap())
}

impl Running {
    pub async fn start(command: &str) -> Running {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(&folder.path().join("bench.db")).await.unwrap();
        let token = accounts::console_create_token(&app, "Bench").await.unwrap();
        let session = accounts::start_session(&app, 1.into()).await.unwrap();
        app.close().await;
        let games = (1..).map(|step| {
            play_out(Rules::default(), Position::set_up(Game::Sungka), Opening::Simultaneous, |n| {
                step % n
            })
        });
        let record = games
            .into_iter()
            .find(|game| Outcome::of(game.replay().score) == Outcome::South)
            .unwrap()
            .to_string();
        let ((child, address), client) =
            (spawn(command, &folder), Client::builder().no_proxy().build().unwrap());
        Running { child, address, client, token, session, record, folder }
    }

    /// How long from starting the program again to having this page.
    pub async fn restart(&mut self, path: &str) -> Duration {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        let started = Instant::now();
        (self.child, self.address) = spawn("serve", &self.folder);
        self.get(path).await;
        started.elapsed()
    }

    pub async fn get(&self, path: &str) -> (Duration, Vec<u8>) {
        self.send(self.client.get(format!("http://{}{path}", self.address))).await
    }

    pub async fn post(&self, path: &str, body: impl Into<reqwest::Body>) -> (Duration, Vec<u8>) {
        self.send(self.client.post(format!("http://{}{path}", self.address)).body(body)).await
    }

    pub async fn api(&self, path: &str, body: Value) -> (Duration, Value) {
        let (time, reply) = self.post(&format!("/api/v1{path}"), body.to_string()).await;
        (time, serde_json::from_slice(&reply).unwrap())
    }

    async fn send(&self, request: RequestBuilder) -> (Duration, Vec<u8>) {
        let started = Instant::now();
        let reply = request
            .bearer_auth(&self.token)
            .header("cookie", format!("sungkahan_session={}", self.session))
            .send()
            .await
            .unwrap();
        let (status, body) = (reply.status(), reply.bytes().await.unwrap());
        assert!(status.is_success(), "{status}: {}", String::from_utf8_lossy(&body));
        (started.elapsed(), body.into())
    }

    /// A drawn division in an event of its own. Returns its id, and how long its import and its draw took.
    pub async fn division(&self, entrants: usize, stage: Value) -> (i64, [Duration; 2]) {
        let event = self.api("/events", json!({"name": "Bench Cup", "published": true})).await.1;
        let made = self
            .api(
                &format!("/events/{}/divisions", event["id"]),
                json!({"name": "Open", "stages": [stage]}),
            )
            .await
            .1;
        let rows: String = (0..entrants)
            .map(|number| format!("Amihan Halimbawa {number},School {}\n", number % 40))
            .collect();
        let path = format!("/divisions/{}", made["id"]);
        let imported = self
            .post(&format!("/api/v1{path}/entrants/import"), format!("Name,School\n{rows}"))
            .await
            .0;
        (
            made["id"].as_i64().unwrap(),
            [imported, self.api(&format!("{path}/draw"), json!({})).await.0],
        )
    }

    pub async fn ready(&self, division: i64) -> Vec<Value> {
        let all: Vec<Value> = serde_json::from_slice(
            &self.get(&format!("/api/v1/divisions/{division}/matches")).await.1,
        )
        .unwrap();
        all.into_iter().filter(|one| one["status"] == "ready").collect()
    }

    pub async fn enter(&self, one: &Value) -> Duration {
        let game = json!({"south": one["south"], "north": one["north"], "record": self.record});
        self.api(&format!("/matches/{}/games", one["id"]), game).await.0
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
