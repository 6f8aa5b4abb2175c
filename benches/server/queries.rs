//! Counts of queries, which no noise can change.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::hall::{Poller, set_up};
use crate::running::Running;
use crate::verdicts::Misses;

static QUERIES: AtomicUsize = AtomicUsize::new(0);

/// sqlx logs a line for each query.
struct Counter;

impl Write for Counter {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let is_query = String::from_utf8_lossy(line).contains("sqlx::query");
        QUERIES.fetch_add(is_query.into(), Ordering::Relaxed);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn count<T>(work: impl Future<Output = T>) -> usize {
    // The line is logged on another thread, just after the last row is sent.
    let settled = async || {
        tokio::time::sleep(Duration::from_millis(10)).await;
        QUERIES.load(Ordering::Relaxed)
    };
    let before = settled().await;
    work.await;
    settled().await - before
}

/// For a result; a table's poll after it, and with nothing new; and a poll of another division.
async fn in_hall(count_of_divisions: usize) -> [f64; 4] {
    let (server, app) = Running::inside().await;
    let (_, sessions) = set_up(&server, &app, count_of_divisions).await;
    let mut phone = Poller::new(server.url("/desk/events/1/tables/100"), &sessions[99]);
    let mut visitor = Poller::new(server.url("/divisions/4"), "");
    let mut counts = [const { Vec::new() }; 4];
    // The median is taken, since the server's clock has queries of its own now and then.
    for _ in 0..9 {
        let due = server.ready(1).await;
        let at_table = due.iter().find(|one| !one["table"].is_null()).unwrap();
        counts[0].push(count(server.enter(at_table)).await);
        counts[1].push(count(phone.poll()).await);
        counts[2].push(count(phone.poll()).await);
        counts[3].push(count(visitor.poll()).await);
    }
    counts.map(|mut counts| *counts.select_nth_unstable(4).1 as f64)
}

pub async fn run(misses: &mut Misses) {
    tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(|| Counter).init();
    let (few, many) = (in_hall(4).await, in_hall(40).await);
    assert!(few[0] > 0.0, "no query was counted");
    misses.at_most("Queries for a result in 40 divisions, against those in 4", many[0], few[0]);
    misses.at_most("The same for the first table's poll after it", many[1], few[1]);
    misses.at_most(
        "Queries for a table's poll with nothing new, which check its session",
        many[2],
        2.0,
    );
    misses.at_most("Queries for a poll of another division", many[3], 0.0);
}
