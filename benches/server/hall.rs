//! A festival's hall: many divisions of 64, a hundred tables, their phones, and a crowd.

use std::cell::Cell;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::{Client, StatusCode, header};
use sungkahan::internal::app::{App, TableSettings, tables};

use crate::pastimes;
use crate::running::{Running, knockout};
use crate::verdicts::{Misses, beside_a_probe};

pub const TABLES: u32 = 100;
const POLL: Duration = Duration::from_secs(1);

/// Event 1. Returns its divisions, and the session of each table's volunteer.
pub async fn set_up(server: &Running, app: &App, count: usize) -> (Vec<i64>, Vec<String>) {
    let (event, mut divisions) = (server.event().await, Vec::new());
    for at in 0..count {
        divisions.push(server.division_in(event, at * 64..at * 64 + 64, knockout()).await.0);
    }
    (divisions, open_tables(server, app).await)
}

pub async fn open_tables(server: &Running, app: &App) -> Vec<String> {
    let (actor, event) = (&server.administrator(app).await, 1.into());
    let settings = TableSettings { tables: TABLES, automatic: true, no_show_minutes: 5 };
    tables::set_table_settings(actor, event, settings).await.unwrap();
    tables::issue_cards(actor, event, "venue.test").await.unwrap();
    let mut sessions = Vec::new();
    for card in tables::cards(actor, event).await.unwrap() {
        let taken = tables::take_card(
            app,
            (Ipv4Addr::LOCALHOST.into(), "http://venue.test"),
            &card.code,
            "Tala",
            None,
        );
        sessions.push(taken.await.unwrap().unwrap());
    }
    sessions
}

/// A page that is kept current as `live.js` does it.
pub struct Poller {
    client: Client,
    url: String,
    cookie: String,
    etag: String,
}

impl Poller {
    pub fn new(url: String, session: &str) -> Poller {
        let client = Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
        let cookie = format!("sungkahan_session={session}");
        Poller { client: client.build().unwrap(), url, cookie, etag: String::new() }
    }

    /// Returns whether the page had changed.
    pub async fn poll(&mut self) -> bool {
        let request = self.client.get(&self.url).header(header::COOKIE, &self.cookie);
        let reply = request.header(header::IF_NONE_MATCH, &self.etag).send().await.unwrap();
        let status = reply.status();
        assert!(
            [StatusCode::OK, StatusCode::NOT_MODIFIED].contains(&status),
            "{}: {status}",
            self.url
        );
        self.etag = reply.headers()[header::ETAG].to_str().unwrap().into();
        reply.bytes().await.unwrap();
        status == StatusCode::OK
    }
}

/// The times of the games, and of the polls that went on meanwhile.
async fn among(
    pollers: Vec<Poller>,
    games: impl Future<Output = Vec<Duration>>,
) -> [Vec<Duration>; 2] {
    let (is_over, count) = (&Cell::new(false), pollers.len() as u32);
    let polling = (0..).zip(pollers).map(async |(at, mut poller)| {
        let mut times = Vec::new();
        tokio::time::sleep(POLL * at / count).await;
        while !is_over.get() {
            let started = Instant::now();
            poller.poll().await;
            times.push(started.elapsed());
            tokio::time::sleep(POLL).await;
        }
        times
    });
    let games = async {
        tokio::time::sleep(POLL).await;
        (games.await, is_over.set(true)).0
    };
    let (games, polls) = beside_a_probe(async { tokio::join!(games, join_all(polling)) }).await;
    [games, polls.concat()]
}

async fn start(count: usize) -> (Running, Vec<i64>, Vec<String>) {
    let mut server = Running::start("serve").await;
    let app = server.open().await;
    let (divisions, sessions) = set_up(&server, &app, count).await;
    app.close().await;
    server.restart("/events/1").await;
    (server, divisions, sessions)
}

pub async fn run(misses: &mut Misses) {
    let (server, divisions, _) = start(4).await;
    misses.within(
        "Entering a game in 4 divisions",
        &mut server.play_out(&divisions).await,
        50,
        5.0,
    );

    let (server, divisions, sessions) = start(40).await;
    let play = |most, pause| server.play(&divisions, most, Duration::from_millis(pause));
    misses.within("The same in 40", &mut play(250, 0).await, 50, 5.0);

    let phones = || {
        let page = |(table, session): (u32, &String)| {
            Poller::new(server.url(&format!("/desk/events/1/tables/{table}")), session)
        };
        (1..).zip(&sessions).map(page)
    };
    let [mut games, _] = among(phones().collect(), play(200, 50)).await;
    misses.within("The same with 100 table phones", &mut games, 50, 10.0);

    let path = |at: usize| match at % 10 {
        0 => "/events/1".into(),
        1 if at < 40 => "/events/1/screen".into(),
        1 | 2 => format!("/divisions/{}/standings", divisions[at / 5]),
        _ => format!("/divisions/{}", divisions[at / 5]),
    };
    let crowd = || (0..200).map(|at| Poller::new(server.url(&path(at)), ""));
    let [mut games, mut polls] = among(phones().chain(crowd()).collect(), play(1_000, 25)).await;
    misses.within("The same with 200 public pollers too", &mut games, 50, 10.0);
    misses.within("The same", &mut games, 99, 50.0);
    misses.within("Their pages", &mut polls, 99, 100.0);

    let is_over = Cell::new(false);
    let playing = async {
        (among(phones().chain(crowd()).collect(), play(800, 25)).await, is_over.set(true)).0
    };
    let ([mut games, _], [mut answers, mut pictures]) =
        tokio::join!(playing, pastimes::run(&server, &divisions, &is_over));
    misses.within(
        "Entering a game with 20 people practising and fetching pictures too",
        &mut games,
        99,
        50.0,
    );
    misses.within("The computer's answers", &mut answers, 95, 300.0);
    misses.within("The pictures, none cached", &mut pictures, 90, 300.0);

    // With calling paused, or a result elsewhere could rightly bring this division a table.
    server.submit("/desk/events/1/tables", &[("tables", "100"), ("no_show_minutes", "5")]).await;
    let (mut poller, mut changed) = (Poller::new(server.url("/divisions/1"), ""), 0);
    poller.poll().await;
    for other in &divisions[1..] {
        assert_eq!(server.play(&[*other], 1, Duration::ZERO).await.len(), 1);
        changed += u32::from(poller.poll().await);
    }
    misses.at_most(
        "Polls of a division that do not answer 304, of 39 after results in others",
        changed.into(),
        0.0,
    );
}
