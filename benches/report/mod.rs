//! One line of a benchmark's output.

use std::time::Duration;

/// Prints the median and the slowest time, and returns whether every run met the target.
pub fn report(work: &str, mut times: Vec<Duration>, target_ms: u64) -> bool {
    times.sort();
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|at| times[at]);
    println!("{work}: median {median:.1?}, slowest {slowest:.1?}, target {target_ms} ms");
    slowest <= Duration::from_millis(target_ms)
}
