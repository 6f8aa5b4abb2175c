//! A simulated day: every use case in random order, as every role, with all checks after each step.
//!
//! `SIMULATE_MINUTES=60 cargo test simulator -- --nocapture` plays new seeds for that long, from
//! `SIMULATE_FROM`. With only that variable, it plays the one seed.

mod actions;
mod cache_checks;
mod checks;
mod day;
mod people;
mod result_checks;
mod state;
mod use_cases;

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use day::{Day, Outcome};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use use_cases::{USE_CASES, UseCase};

/// Past the least, a day is played only if a use case has yet to succeed.
const LEAST_DAYS: usize = 3;
const MOST_DAYS: usize = 8;
const STEPS_A_DAY: usize = 150;
const SHRINKING_TIME: Duration = Duration::from_secs(90);

/// Its own seed makes a step's choices, so that others can be left out.
#[derive(Clone, Copy)]
struct Step {
    use_case: &'static UseCase,
    seed: u64,
}

/// What is wrong, and the check that found it.
pub struct Fault {
    check: &'static str,
    detail: String,
}

pub type Checked = Result<(), Fault>;

/// Fails the check unless the condition holds.
macro_rules! require {
    ($check:expr, $holds:expr, $($detail:tt)+) => {
        if !$holds {
            return Err(crate::simulator::Fault { check: $check, detail: format!($($detail)+) });
        }
    };
}
use require;

struct Failure {
    fault: Fault,
    /// The steps that sent something, each with its words.
    story: Vec<(Step, String)>,
    divisions: String,
}

/// For each use case, how often it was tried and how often it succeeded.
type Counts = BTreeMap<&'static str, [usize; 2]>;

/// Where a day's steps come from.
enum Script<'a> {
    Random(Box<StdRng>),
    /// The slow checks wait for the last of these.
    Replay {
        steps: &'a [Step],
        reads_every_page: bool,
    },
}

impl Script<'_> {
    /// The next step, and whether every check follows it. `done` are the use cases that have succeeded today.
    fn next(&mut self, taken: usize, done: &HashSet<&str>) -> Option<(Step, bool)> {
        match self {
            Script::Random(dice) => {
                let weight = |use_case: &UseCase| {
                    use_case.weight + if done.contains(use_case.name) { 0 } else { 2 }
                };
                let use_case = USE_CASES.choose_weighted(dice, weight).unwrap();
                (taken < STEPS_A_DAY).then(|| (Step { use_case, seed: dice.random() }, true))
            }
            Script::Replay { steps, .. } => Some((*steps.split_off_first()?, steps.is_empty())),
        }
    }
}

async fn play(seed: u64, mut script: Script<'_>, counts: &mut Counts) -> Result<(), Failure> {
    let (mut day, mut story, mut done) = (Day::begin(seed).await, Vec::new(), HashSet::new());
    let divisions = day.describe();
    while let Some((step, is_thorough)) = script.next(story.len(), &done) {
        let outcome;
        (day, outcome) = day.take(step.use_case, step.seed, is_thorough).await;
        story.extend(day.words.take().map(|words| (step, words)));
        match outcome {
            Ok(Outcome::Skipped) => {}
            Ok(outcome) => {
                let [tried, succeeded] = counts.entry(step.use_case.name).or_default();
                (*tried, *succeeded) =
                    (*tried + 1, *succeeded + usize::from(outcome == Outcome::Done));
                done.extend((outcome == Outcome::Done).then_some(step.use_case.name));
            }
            Err(fault) => {
                day.world.stop().await;
                return Err(Failure { fault, story, divisions });
            }
        }
    }
    let ended = match script {
        Script::Replay { reads_every_page: false, .. } => Ok(()),
        _ => checks::every_page(&day).await,
    };
    day.world.stop().await;
    ended.map_err(|fault| Failure { fault, story, divisions })
}

/// Leaves out ever shorter runs of steps for as long as the same check still fails.
async fn shrink(seed: u64, mut failure: Failure) -> Failure {
    let (started, mut run) = (Instant::now(), failure.story.len().div_ceil(2));
    while run > 0 {
        let mut end = failure.story.len().saturating_sub(1);
        while end > 0 && started.elapsed() < SHRINKING_TIME {
            let mut steps: Vec<_> = failure.story.iter().map(|(step, _)| *step).collect();
            steps.drain(end.saturating_sub(run)..end);
            let reads_every_page =
                [checks::NO_FAILURE, checks::PRIVACY].contains(&failure.fault.check);
            if let Err(shorter) =
                play(seed, Script::Replay { steps: &steps, reads_every_page }, &mut Counts::new())
                    .await
                && shorter.fault.check == failure.fault.check
            {
                failure = shorter;
            }
            end = end.saturating_sub(run).min(failure.story.len().saturating_sub(1));
        }
        run /= 2;
    }
    failure
}

fn never_done(counts: &Counts) -> Vec<&'static str> {
    let names = USE_CASES.iter().map(|use_case| use_case.name);
    names.filter(|name| counts.get(name).is_none_or(|&[_, succeeded]| succeeded == 0)).collect()
}

#[tokio::test]
async fn every_use_case_in_random_order_keeps_every_promise() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect(name));
    let (from, minutes, started) =
        (setting("SIMULATE_FROM"), setting("SIMULATE_MINUTES"), Instant::now());
    let first = from.unwrap_or(0);
    let (mut counts, mut days, mut failed) = (Counts::new(), 0, BTreeMap::<_, Vec<_>>::new());
    for seed in first.. {
        let goes_on = match (minutes, from) {
            (Some(minutes), _) => started.elapsed().as_secs() < 60 * minutes,
            (None, Some(only)) => seed == only,
            (None, None) => {
                days < LEAST_DAYS || days < MOST_DAYS && !never_done(&counts).is_empty()
            }
        };
        if !goes_on {
            break;
        }
        days += 1;
        // A panic would not name it.
        print!("Day {seed}. ");
        let script = Script::Random(Box::new(StdRng::seed_from_u64(seed)));
        let Err(failure) = play(seed, script, &mut counts).await else { continue };
        let seeds = failed.entry(failure.fault.check).or_default();
        seeds.push(seed);
        // A long run goes on, and shrinks only the first failure of each check.
        let failure = if seeds.len() == 1 { shrink(seed, failure).await } else { failure };
        println!("\nSeed {seed} breaks \"{}\": {}", failure.fault.check, failure.fault.detail);
        if seeds.len() == 1 {
            println!("{}", failure.divisions);
            (1..)
                .zip(&failure.story)
                .for_each(|(number, (_, words))| println!("{number:4}. {words}"));
        }
        if minutes.is_none() {
            break;
        }
    }
    println!(
        "\n{days} days of {STEPS_A_DAY} steps in {:.0?}. Succeeded, of those tried:",
        started.elapsed()
    );
    for use_case in USE_CASES {
        let [tried, succeeded] = *counts.entry(use_case.name).or_default();
        println!("{succeeded:6} of {tried:6}  {}", use_case.name);
    }
    assert!(failed.is_empty(), "checks that failed, with their seeds: {failed:?}");
    if days > 1 {
        assert_eq!(never_done(&counts), [""; 0], "use cases that never succeeded");
    }
}
