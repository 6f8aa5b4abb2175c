//! A season of 200 files, each of 64 entrants whose games are all recorded.

use std::time::Instant;

use serde_json::json;

use crate::running::{Running, knockout};
use crate::verdicts::Misses;

const FILES: usize = 200;
const ENTRANTS: usize = 64;
/// So most play in two events.
const NEWCOMERS: usize = 32;

pub async fn run(misses: &mut Misses) {
    let (schools, mut files) = (Running::start("serve").await, Vec::new());
    for at in 0..FILES {
        let event = schools.event().await;
        let id = schools
            .division_in(event, at * NEWCOMERS..at * NEWCOMERS + ENTRANTS, knockout())
            .await
            .0;
        schools
            .put(&format!("/divisions/{id}"), json!({"name": "Open", "stages": [knockout()]}))
            .await;
        schools.play_out(&[id]).await;
        files.push(schools.get(&format!("/api/v1/events/{event}/file")).await.1);
    }
    drop(schools);
    println!("The files: {} MB", files.iter().map(Vec::len).sum::<usize>() >> 20);
    let mut district = Running::start("serve").await;
    district
        .api(
            "/seasons",
            json!({"name": "Bench Year", "points": [10, 7, 5, 5, 2], "published": true}),
        )
        .await;
    let started = Instant::now();
    for file in files {
        district.post("/api/v1/seasons/1/files", file).await;
    }
    misses.at_most(
        &format!("Receiving and auditing {FILES} files, s"),
        started.elapsed().as_secs_f64(),
        10.0,
    );
    let mut times = vec![district.get("/seasons/1/rankings/1/1").await.0];
    println!("The first ranking: {:.0?}", times[0]);
    // New points outdate the ranking as well as its page.
    for first in 11..21 {
        district
            .submit(
                "/desk/seasons/1/settings",
                &[
                    ("name", "Bench Year"),
                    ("points", &format!("{first} 7 5")),
                    ("published", "yes"),
                ],
            )
            .await;
        times.push(district.get("/seasons/1/rankings/1/1").await.0);
    }
    misses.within("The ranking, worked out afresh", &mut times, 50, 100.0);
    println!(
        "From a start to the ranking: {:.0?}",
        district.restart("/seasons/1/rankings/1/1").await
    );
}
