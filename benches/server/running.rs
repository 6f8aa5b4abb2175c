//! The release binary on a database of its own, and a client of it.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use sungkahan::internal::app::{Actor, App, Credential, accounts};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Game, Opening, Outcome, Position, Rules};
use sungkahan::internal::web::Site;
use tempfile::TempDir;
use tokio::net::TcpListener;

pub struct Running {
    /// `None` if it runs within the benchmark.
    child: Option<Child>,
    pub address: String,
    client: Client,
    token: String,
    session: String,
    /// A whole game that South wins.
    record: String,
    folder: TempDir,
}

/// The program, set to use the database in this folder.
pub fn program(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sungkahan"));
    command
        .env("SUNGKAHAN_DB", folder.join("bench.db"))
        .env("TMPDIR", folder)
        .stdout(Stdio::piped());
    command
}

/// Also returns its address, and the rest of what it prints.
pub fn spawn(
    command: &str,
    folder: &Path,
) -> (Child, String, impl Iterator<Item = String> + use<>) {
    let mut child = program(folder).args([command, "--listen", "127.0.0.1:0"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address =
        lines.find_map(|line| Some(line.split("http://").nth(1)?.split('/').next()?.to_owned()));
    (child, address.unwrap(), lines)
}

impl Running {
    pub async fn start(command: &str) -> Running {
        let mut running = Running::unstarted().await;
        let (child, address, _) = spawn(command, running.folder());
        (running.child, running.address) = (Some(child), address);
        running
    }

    /// The same server within this process, where its queries can be counted.
    pub async fn inside() -> (Running, App) {
        let (mut running, listener) =
            (Running::unstarted().await, TcpListener::bind("127.0.0.1:0").await.unwrap());
        running.address = listener.local_addr().unwrap().to_string();
        let app = running.open().await;
        tokio::spawn(Site::new(app.clone()).serve(listener, std::future::pending()));
        (running, app)
    }

    async fn unstarted() -> Running {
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
        let client = Client::builder().no_proxy().build().unwrap();
        Running { child: None, address: String::new(), client, token, session, record, folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The database, as a command opens it.
    pub async fn open(&self) -> App {
        App::open(&self.folder().join("bench.db")).await.unwrap()
    }

    pub async fn administrator(&self, app: &App) -> Actor {
        accounts::authenticate(app, Credential::Session, &self.session).await.unwrap()
    }

    pub fn peak_megabytes(&self) -> f64 {
        crate::memory::peak_megabytes(self.child.as_ref().unwrap())
    }

    fn stop(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    /// How long from starting the program again to having this page.
    pub async fn restart(&mut self, path: &str) -> Duration {
        self.stop();
        let started = Instant::now();
        let (child, address, _) = spawn("serve", self.folder());
        (self.child, self.address) = (Some(child), address);
        self.get(path).await;
        started.elapsed()
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// Sends one of the desk's forms, and follows its redirect.
    pub async fn submit(&self, page: &str, fields: &[(&str, &str)]) {
        let html = String::from_utf8(self.get(page).await.1).unwrap();
        let token =
            html.split_once("name=\"token\" value=\"").unwrap().1.split('"').next().unwrap();
        self.send(self.client.post(self.url(page)).form(&[fields, &[("token", token)]].concat()))
            .await;
    }

    pub async fn get(&self, path: &str) -> (Duration, Vec<u8>) {
        self.send(self.client.get(self.url(path))).await
    }

    pub async fn post(&self, path: &str, body: impl Into<reqwest::Body>) -> (Duration, Vec<u8>) {
        self.send(self.client.post(self.url(path)).body(body)).await
    }

    pub async fn api(&self, path: &str, body: Value) -> (Duration, Value) {
        let (time, reply) = self.post(&format!("/api/v1{path}"), body.to_string()).await;
        (time, serde_json::from_slice(&reply).unwrap())
    }

    pub async fn put(&self, path: &str, body: Value) {
        self.send(self.client.put(self.url(&format!("/api/v1{path}"))).json(&body)).await;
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
        self.division_in(self.event().await, 0..entrants, stage).await
    }

    pub async fn event(&self) -> i64 {
        self.api("/events", json!({"name": "Bench Cup", "published": true})).await.1["id"]
            .as_i64()
            .unwrap()
    }

    /// Each number is one person, in whichever event they play.
    pub async fn division_in(
        &self,
        event: i64,
        people: Range<usize>,
        stage: Value,
    ) -> (i64, [Duration; 2]) {
        let made = self
            .api(
                &format!("/events/{event}/divisions"),
                json!({"name": format!("Open {}", people.start), "stages": [stage]}),
            )
            .await
            .1;
        let rows: String = people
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

    /// Up to `most` games, from each of these divisions in turn, as they would be called to tables. Returns their times.
    pub async fn play(&self, divisions: &[i64], most: usize, pause: Duration) -> Vec<Duration> {
        let mut times = Vec::new();
        while times.len() < most {
            let mut due = Vec::new();
            for &id in divisions {
                due.extend(self.ready(id).await.into_iter().enumerate());
            }
            if due.is_empty() {
                break;
            }
            due.sort_by_key(|&(turn, _)| turn);
            for (_, one) in due.iter().take(most - times.len()) {
                times.push(self.enter(one).await);
                if !pause.is_zero() {
                    tokio::time::sleep(pause).await;
                }
            }
        }
        times
    }

    pub async fn play_out(&self, divisions: &[i64]) -> Vec<Duration> {
        self.play(divisions, usize::MAX, Duration::ZERO).await
    }

    pub async fn enter(&self, one: &Value) -> Duration {
        let game = json!({"south": one["south"], "north": one["north"], "record": self.record});
        self.api(&format!("/matches/{}/games", one["id"]), game).await.0
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn knockout() -> Value {
    json!({"format": "single-elimination"})
}
