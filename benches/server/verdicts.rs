//! Judging figures against their targets, and telling the product's stalls from the machine's.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The targets that were missed.
#[derive(Default)]
pub struct Misses(pub usize);

impl Misses {
    pub fn at_most(&mut self, work: &str, found: f64, most: f64) {
        println!("{work}: {found:.1}, target {most}{}", if found > most { "  MISSED" } else { "" });
        self.0 += usize::from(found > most);
    }

    /// At least four times must lie beyond the percentile, so that no single stall decides. The range is the one in
    /// which the true figure lies 95 times in 100, by the binomial spread of its rank.
    pub fn within(&mut self, work: &str, times: &mut [Duration], percentile: usize, most_ms: f64) {
        let (count, share) = (times.len() as f64, percentile as f64 / 100.0);
        assert!(count * (1.0 - share) >= 4.0, "{work}: {count} times are too few");
        let (found, spread) =
            (milliseconds(times, percentile), 1.96 * (count * share * (1.0 - share)).sqrt());
        let at =
            |rank: f64| times[(rank.max(0.0) as usize).min(times.len() - 1)].as_secs_f64() * 1e3;
        let [low, high] = [-spread, spread].map(|off| at((count * share + off).round()));
        self.at_most(
            &format!("{work}, p{percentile} of {count} ({low:.1} to {high:.1}), ms"),
            found,
            most_ms,
        );
    }
}

pub fn milliseconds(times: &mut [Duration], percentile: usize) -> f64 {
    times.sort();
    times[(times.len() * percentile / 100).min(times.len() - 1)].as_secs_f64() * 1e3
}

/// Runs the work beside a thread that only sleeps and flushes a small file, and prints that thread's longest waits.
/// A stall that it has too is the machine's.
pub async fn beside_a_probe<T>(work: impl Future<Output = T>) -> T {
    const NAP: Duration = Duration::from_millis(50);
    let is_done = Arc::new(AtomicBool::new(false));
    let told = is_done.clone();
    let probe = std::thread::spawn(move || {
        let (mut file, mut late, mut flushed) =
            (tempfile::tempfile().unwrap(), Duration::ZERO, Duration::ZERO);
        while !told.load(Ordering::Relaxed) {
            let started = Instant::now();
            std::thread::sleep(NAP);
            let woken = Instant::now();
            file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap();
            (late, flushed) = (late.max(woken - started - NAP), flushed.max(woken.elapsed()));
        }
        println!(
            "  Meanwhile the machine woke a thread up to {late:.0?} late, and took up to {flushed:.0?} to flush 4 KB"
        );
    });
    let done = work.await;
    is_done.store(true, Ordering::Relaxed);
    probe.join().unwrap();
    done
}
