//! Divisions and events at the limits of their size.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Client;
use serde_json::json;

use crate::hall::open_tables;
use crate::running::{Running, knockout, program};
use crate::verdicts::Misses;

const SWISS_ROUNDS: usize = 9;

async fn with_tables(server: &mut Running) {
    let app = server.open().await;
    open_tables(server, &app).await;
    app.close().await;
    server.restart("/events/1").await;
}

pub async fn entering(misses: &mut Misses) {
    let mut server = Running::start("serve").await;
    server.division(10_000, json!({"format": "swiss"})).await;
    with_tables(&mut server).await;
    let mut times = server.play(&[1], 200, Duration::ZERO).await;
    misses.within("Entering a game in a Swiss of 10,000", &mut times, 50, 15.0);

    let mut server = Running::start("serve").await;
    let (event, mut divisions) = (server.event().await, Vec::new());
    for at in 0..22 {
        let stage = json!({"format": "round-robin"});
        divisions.push(server.division_in(event, at * 100..at * 100 + 100, stage).await.0);
        if [10, 11, 22].contains(&divisions.len()) {
            if divisions.len() == 10 {
                with_tables(&mut server).await;
            }
            let mut times = server.play(&divisions, 200, Duration::ZERO).await;
            misses.within(
                &format!("The same in {} round robins of 100", divisions.len()),
                &mut times,
                50,
                15.0,
            );
        }
    }
}

/// It plays 40,000 games to get there.
pub async fn late_swiss(misses: &mut Misses) {
    let mut server = Running::start("serve").await;
    server.division(10_000, json!({"format": "swiss", "rounds": SWISS_ROUNDS})).await;
    for _ in 1..SWISS_ROUNDS {
        server.play_out(&[1]).await;
        server.api("/divisions/1/draw", json!({})).await;
    }
    with_tables(&mut server).await;
    let mut times = server.play(&[1], 200, Duration::ZERO).await;
    misses.within(
        &format!("Entering a game in round {SWISS_ROUNDS} of a Swiss of 10,000"),
        &mut times,
        50,
        15.0,
    );
}

pub async fn archives(misses: &mut Misses) {
    let mut server = Running::start("serve").await;
    let drawn = server.division(2_000, json!({"format": "round-robin", "groups": 20})).await.1[1];
    let shown = server.get("/divisions/1").await.0;
    println!(
        "99,000 matches: drawn in {drawn:.1?}, shown in {shown:.1?}, peak {:.0} MB",
        server.peak_megabytes()
    );
    server.restart("/divisions/1").await;
    let (client, started) =
        (Client::builder().no_proxy().no_gzip().build().unwrap(), Instant::now());
    let fetch = async |_| {
        let reply = client.get(server.url("/api/v1/events/1/archive")).send().await.unwrap();
        reply.error_for_status().unwrap().bytes().await.unwrap()
    };
    let archives = join_all((0..3).map(fetch)).await;
    assert!(archives.iter().all(|one| *one == archives[0] && one.ends_with(b"}\n")));
    println!(
        "Three visitors had its archive, of {} MB, in {:.1?}",
        archives[0].len() / 1_000_000,
        started.elapsed()
    );
    misses.at_most("Peak memory, MB", server.peak_megabytes(), 300.0);
}

pub async fn static_site(misses: &mut Misses) {
    let (server, mut divisions) = (Running::start("serve").await, 0);
    let event = server.event().await;
    let mut each = Vec::new();
    for wanted in [2, 8, 60] {
        for at in divisions..wanted {
            let id = server.division_in(event, at * 64..at * 64 + 64, knockout()).await.0;
            server.play_out(&[id]).await;
        }
        divisions = wanted;
        let (folder, started) = (tempfile::tempdir().unwrap(), Instant::now());
        let output =
            program(server.folder()).args(["publish", "1"]).arg(folder.path()).output().unwrap();
        let (seconds, games) = (started.elapsed().as_secs_f64(), 63 * wanted);
        assert!(output.status.success());
        let sizes = std::fs::read_dir(folder.path())
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().len());
        let (files, bytes) = sizes.fold((0, 0), |(files, bytes), size| (files + 1, bytes + size));
        misses.at_most(
            &format!(
                "The static site of {games} games, {files} files of {} MB, seconds",
                bytes / 1_000_000
            ),
            seconds,
            20.0,
        );
        each.push(seconds / games as f64);
    }
    misses.at_most(
        "The last one's time for each game, as a multiple of the second's",
        each[2] / each[1],
        1.5,
    );
}
