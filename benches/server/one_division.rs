//! One division at a time: entering games, starting, a crowd, and ten times the field.

use std::time::Duration;

use serde_json::{Value, json};

use crate::crowd;
use crate::running::{Running, knockout};
use crate::verdicts::{Misses, beside_a_probe, milliseconds};

const SPAN: Duration = Duration::from_secs(5);
const REPEATS: usize = 9;
const PAGE_REPEATS: usize = 21;
const PAGES: [&str; 15] = [
    "/divisions/1",
    "/divisions/1/standings",
    "/entrants/1",
    "/entries/1",
    "/events/1",
    "/events/1/find",
    "/events/1/screen",
    "/events/1/log/1",
    "/events/1/archive.json",
    "/rankings/sungka/1",
    "/desk/events/1",
    "/desk/divisions/1",
    "/desk/divisions/1/entrants",
    "/desk/events/1/check-in",
    "/api/v1/divisions/1/matches",
];

pub async fn entering(misses: &mut Misses) {
    let mut server = Running::start("serve").await;
    for (entrants, divisions, target) in [(32, 8, 5.0), (1024, 1, 25.0)] {
        let mut times = Vec::new();
        for _ in 0..divisions {
            times.extend(server.play_out(&[server.division(entrants, knockout()).await.0]).await);
        }
        misses.within(&format!("Entering a game at {entrants} entrants"), &mut times, 50, target);
    }
    let mut starts = Vec::new();
    for _ in 0..9 {
        starts.push(server.restart("/divisions/1").await);
    }
    misses.at_most("Start to first page, slowest ms", milliseconds(&mut starts, 99), 100.0);
    let demo = Running::start("demo").await;
    demo.get("/").await;
    misses.at_most("The idle demo's peak memory, MB", demo.peak_megabytes(), 45.0);
    for id in 1..=8 {
        for path in [
            format!("/divisions/{id}"),
            format!("/divisions/{id}/standings"),
            "/events/2/screen".into(),
            "/entries/11".into(),
        ] {
            demo.get(&path).await;
        }
    }
    misses.at_most("The demo's peak memory, MB", demo.peak_megabytes(), 40.0);
}

pub async fn crowd(misses: &mut Misses) {
    let server = Running::start("serve").await;
    let division = server.division(256, knockout()).await.0;
    let large = server.division(1024, knockout()).await.0;
    let (mut due, mut due_in_large) =
        (server.ready(division).await.into_iter(), server.ready(large).await.into_iter());
    let (mut file, mut page, mut writes, mut sizes) = (Vec::new(), Vec::new(), Vec::new(), (0, 0));
    // In turns, so that a change in the machine's speed falls on both.
    for _ in 0..3 {
        let (times, size) = crowd::press(&server.address, "/static/recorder.js", SPAN).await;
        file.extend(times);
        let results = async {
            let mut beat = tokio::time::interval(Duration::from_millis(500));
            for one in due.by_ref().take(2 * SPAN.as_secs() as usize) {
                beat.tick().await;
                writes.push(server.enter(&one).await);
            }
        };
        let ((times, page_size), ()) =
            tokio::join!(crowd::press(&server.address, "/divisions/1", SPAN), results);
        page.extend(times);
        sizes = (size, page_size);
    }
    let rate = |times: &[Duration]| times.len() as f64 / (3.0 * SPAN.as_secs_f64());
    println!(
        "A file of {} bytes: {:.0} a second. The bracket, {} bytes: {:.0} a second",
        sizes.0,
        rate(&file),
        sizes.1,
        rate(&page)
    );
    misses.at_most(
        "The bracket's shortfall from the file, %",
        100.0 - 100.0 * rate(&page) / rate(&file),
        30.0,
    );
    misses.within("The bracket", &mut page, 99, 25.0);
    let more = async {
        let mut beat = tokio::time::interval(Duration::from_millis(50));
        for one in due_in_large.by_ref() {
            beat.tick().await;
            writes.push(server.enter(&one).await);
        }
    };
    beside_a_probe(async {
        tokio::join!(crowd::press(&server.address, "/divisions/1", 6 * SPAN), more)
    })
    .await;
    misses.within("Entering a game under that load", &mut writes, 99, 100.0);
}

/// The median time of each write, and of each page just after a write, at 1,000 and at 10,000 entrants; and the peak
/// memory. The two sizes take turns, so that a slow minute of the machine weighs on both.
async fn at_both_sizes(stage: &Value) -> (Vec<(&'static str, [f64; 2])>, f64) {
    let works = ["the import", "the draw", "a game"].into_iter().chain(PAGES);
    let mut times: Vec<_> = works.map(|work| (work, [Vec::new(), Vec::new()])).collect();
    let mut servers = Vec::new();
    // Each into a database of its own. The last two go on to be played.
    for _ in 0..REPEATS {
        servers.clear();
        for (size, entrants) in [1_000, 10_000].into_iter().enumerate() {
            let server = Running::start("serve").await;
            let [imported, drawn] = server.division(entrants, stage.clone()).await.1;
            times[0].1[size].push(imported);
            times[1].1[size].push(drawn);
            servers.push(server);
        }
    }
    let mut due = [servers[0].ready(1).await.into_iter(), servers[1].ready(1).await.into_iter()];
    for (at, path) in (3..).zip(PAGES) {
        for size in [0, 1].repeat(PAGE_REPEATS) {
            let one = due[size].next().unwrap();
            times[2].1[size].push(servers[size].enter(&one).await);
            times[at].1[size].push(servers[size].get(path).await.0);
        }
    }
    let median = |mut times: Vec<_>| milliseconds(&mut times, 50);
    let medians = times.into_iter().map(|(work, both)| (work, both.map(median)));
    (medians.collect(), servers[1].peak_megabytes())
}

pub async fn tenfold(misses: &mut Misses) {
    for stage in [knockout(), json!({"format": "swiss"})] {
        let (medians, memory) = at_both_sizes(&stage).await;
        for (work, [small, large]) in medians {
            misses.at_most(
                &format!("{}, {work}: {small:.1} ms to {large:.1} ms, times", stage["format"]),
                large / small,
                15.0,
            );
        }
        misses.at_most("Peak memory at 10,000, MB", memory, 300.0);
    }
}
