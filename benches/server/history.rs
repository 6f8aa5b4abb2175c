//! Ten years of events: rankings, backing up and restoring.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::{Client, header};

use crate::running::{Running, knockout, program, spawn};
use crate::verdicts::{Misses, beside_a_probe, milliseconds};

const EVENTS: usize = 200;
const ENTRANTS: usize = 128;
/// So each plays in eight events.
const NEWCOMERS: usize = 16;

pub async fn run(misses: &mut Misses) {
    let server = Running::start("serve").await;
    for at in 0..EVENTS {
        let people = at * NEWCOMERS..at * NEWCOMERS + ENTRANTS;
        let id = server.division_in(server.event().await, people, knockout()).await.0;
        server.play_out(&[id]).await;
    }
    let first = EVENTS * NEWCOMERS;
    let today = server.division_in(server.event().await, first..first + 1_024, knockout()).await.0;
    rankings(misses, &server, today).await;
    backing_up(misses, &server, today).await;
    restoring(misses, &server).await;
}

async fn rankings(misses: &mut Misses, server: &Running, today: i64) {
    let player = format!("/players/{}", EVENTS * NEWCOMERS + 1);
    println!("The first ranking after a start: {:.0?}", server.get("/rankings/sungka/1").await.0);
    let mut due = server.ready(today).await.into_iter();
    for (name, path) in [("The ranking", "/rankings/sungka/1"), ("A player's page", &player)] {
        let mut times = Vec::new();
        for one in due.by_ref().take(41) {
            server.enter(&one).await;
            times.push(server.get(path).await.0);
        }
        misses.within(
            &format!("{name} after a result, with {EVENTS} past events"),
            &mut times,
            50,
            20.0,
        );
    }

    let is_over = &Cell::new(false);
    let visitor = async |_| {
        let client = Client::builder().no_proxy().no_gzip().build().unwrap();
        while !is_over.get() {
            let reply = client.get(server.url("/api/v1/rankings/sungka")).send().await.unwrap();
            let mut reply = reply.error_for_status().unwrap();
            while reply.chunk().await.unwrap().is_some() {}
        }
    };
    let games = async {
        (server.play(&[today], 200, Duration::from_millis(25)).await, is_over.set(true)).0
    };
    let (mut games, _) = tokio::join!(games, join_all((0..8).map(visitor)));
    misses.within(
        "Entering a game while eight visitors loop on the API's ranking",
        &mut games,
        50,
        15.0,
    );
}

async fn backing_up(misses: &mut Misses, server: &Running, today: i64) {
    let (is_over, mut made) = (&Cell::new(false), Vec::new());
    let backups = async {
        while !is_over.get() {
            let started = Instant::now();
            server.submit("/desk/backups", &[]).await;
            made.push(started.elapsed());
        }
    };
    let games = async {
        (server.play(&[today], 600, Duration::from_millis(25)).await, is_over.set(true)).0
    };
    let (mut games, ()) = beside_a_probe(async { tokio::join!(games, backups) }).await;
    println!(
        "{} backups took a median {:.0} ms. The slowest game took {:.0} ms",
        made.len(),
        milliseconds(&mut made, 50),
        milliseconds(&mut games, 100)
    );
    misses.within("Entering a game during backups", &mut games, 99, 50.0);
}

async fn restoring(misses: &mut Misses, server: &Running) {
    let file = server.folder().join("copy.db");
    assert!(program(server.folder()).arg("backup").arg(&file).output().unwrap().status.success());
    let backup = std::fs::read(&file).unwrap();
    let head =
        "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"copy.db\"\r\n\r\n";
    let upload = [head.as_bytes(), &backup, b"\r\n--part--\r\n"].concat();
    let (mut by_command, mut by_page) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let (folder, started) = (tempfile::tempdir().unwrap(), Instant::now());
        assert!(
            program(folder.path()).arg("restore").arg(&file).output().unwrap().status.success()
        );
        by_command.push(started.elapsed());

        let folder = tempfile::tempdir().unwrap();
        let (mut child, _, mut lines) = spawn("serve", folder.path());
        let link = lines.find(|line| line.contains("/desk/set-up/")).unwrap();
        let request =
            Client::builder().no_proxy().build().unwrap().post(format!("{}/restore", link.trim()));
        let request = request
            .header(header::CONTENT_TYPE, "multipart/form-data; boundary=part")
            .body(upload.clone());
        let started = Instant::now();
        let reply = request.send().await.unwrap();
        by_page.push(started.elapsed());
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(reply.url().path().ends_with("/sign-in"), "{reply:?}");
    }
    let [by_command, by_page] = [by_command, by_page].map(|mut times| milliseconds(&mut times, 50));
    let work = format!(
        "Restoring {} MB takes {by_command:.0} ms by command and {by_page:.0} ms on the page, times",
        backup.len() / 1_000_000
    );
    misses.at_most(&work, by_page / by_command, 2.0);
}
