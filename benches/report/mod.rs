//! One line of a benchmark's output.

use std::time::Duration;

/// Prints the median and the slowest time, and returns whether the one at this percentile met the target. That is 100
/// where the runs do different work, and 50 where they repeat the same and so differ only by the machine's noise.
pub fn report(work: &str, mut times: Vec<Duration>, percentile: usize, target_ms: u64) -> bool {
    times.sort();
    let [median, slowest, judged] =
        [50, 100, percentile].map(|at| times[(times.len() - 1) * at / 100]);
    let is_met = judged <= Duration::from_millis(target_ms);
    let verdict = if is_met { "" } else { "  MISSED" };
    println!("{work}: median {median:.1?}, slowest {slowest:.1?}, target {target_ms} ms{verdict}");
    is_met
}
