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
mod season_cases;
mod state;
mod use_cases;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::thread;
use std::time::{Duration, Instant};

use day::{Day, Outcome};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use use_cases::{USE_CASES, UseCase};

/// Past the least, a day is played only if a use case has yet to succeed.
const LEAST_DAYS: u64 = 8;
const MOST_DAYS: u64 = 10;
const STACK: usize = 8 << 20;
const STEPS_A_DAY: usize = 110;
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

/// For each use case that has yet to succeed today. It grows while there is nothing to do it to, so that a rare chance is taken.
type ExtraWeights = HashMap<&'static str, u32>;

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
    /// The next step, and whether every check follows it.
    fn next(&mut self, taken: usize, extra: &ExtraWeights) -> Option<(Step, bool)> {
        match self {
            Script::Random(dice) => {
                let weight =
                    |use_case: &UseCase| use_case.weight + extra.get(use_case.name).unwrap_or(&0);
                let use_case = USE_CASES.choose_weighted(dice, weight).unwrap();
                (taken < STEPS_A_DAY).then(|| (Step { use_case, seed: dice.random() }, true))
            }
            Script::Replay { steps, .. } => Some((*steps.split_off_first()?, steps.is_empty())),
        }
    }
}

async fn play(seed: u64, mut script: Script<'_>, counts: &mut Counts) -> Result<(), Failure> {
    let (mut day, mut story) = (Day::begin(seed).await, Vec::new());
    let mut extra: ExtraWeights = USE_CASES.iter().map(|use_case| (use_case.name, 4)).collect();
    let divisions = day.describe();
    while let Some((step, is_thorough)) = script.next(story.len(), &extra) {
        let outcome;
        (day, outcome) = day.take(step.use_case, step.seed, is_thorough).await;
        story.extend(day.words.take().map(|words| (step, words)));
        match outcome {
            Ok(Outcome::Skipped) => {
                extra
                    .entry(step.use_case.name)
                    .and_modify(|weight| *weight = (*weight + 2).min(20));
            }
            Ok(outcome) => {
                let [tried, succeeded] = counts.entry(step.use_case.name).or_default();
                (*tried, *succeeded) =
                    (*tried + 1, *succeeded + usize::from(outcome == Outcome::Done));
                if outcome == Outcome::Done {
                    extra.remove(step.use_case.name);
                }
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

/// What the days so far have come to.
#[derive(Default)]
struct Run {
    counts: Counts,
    days: usize,
    /// The seeds that broke each check.
    failed: BTreeMap<&'static str, Vec<u64>>,
}

impl Run {
    /// Plays these days side by side, each with a server of its own.
    fn play(&mut self, seeds: Range<u64>) {
        let day = |seed| {
            let (script, mut counts) =
                (Script::Random(Box::new(StdRng::seed_from_u64(seed))), Counts::new());
            (seed, block_on(play(seed, script, &mut counts)), counts)
        };
        let played: Vec<_> = thread::scope(|scope| {
            // Named, so that a panic says which day it was.
            let start = |seed| {
                thread::Builder::new()
                    .name(format!("day {seed}"))
                    .stack_size(STACK)
                    .spawn_scoped(scope, move || day(seed))
            };
            let days: Vec<_> = seeds.map(start).collect();
            days.into_iter().map(|day| day.unwrap().join().unwrap()).collect()
        });
        for (seed, outcome, counts) in played {
            self.days += 1;
            for (name, [tried, succeeded]) in counts {
                let sums = self.counts.entry(name).or_default();
                *sums = [sums[0] + tried, sums[1] + succeeded];
            }
            outcome.unwrap_or_else(|failure| self.report(seed, failure));
        }
    }

    /// A long run goes on, and shrinks only the first failure of each check.
    fn report(&mut self, seed: u64, failure: Failure) {
        println!("\nSeed {seed} breaks \"{}\": {}", failure.fault.check, failure.fault.detail);
        let seeds = self.failed.entry(failure.fault.check).or_default();
        seeds.push(seed);
        if seeds.len() == 1 {
            let Failure { divisions, story, .. } = block_on(shrink(seed, failure));
            println!("{divisions}");
            (1..).zip(story).for_each(|(number, (_, words))| println!("{number:4}. {words}"));
        }
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(Box::pin(work))
}

#[test]
fn every_use_case_in_random_order_keeps_every_promise() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect(name));
    let (mut run, started) = (Run::default(), Instant::now());
    match (setting("SIMULATE_MINUTES"), setting("SIMULATE_FROM")) {
        (None, Some(only)) => run.play(only..only + 1),
        (Some(minutes), from) => {
            let at_once = thread::available_parallelism().unwrap().get() as u64;
            let firsts = (from.unwrap_or(0)..).step_by(at_once as usize);
            for first in firsts.take_while(|_| started.elapsed().as_secs() < 60 * minutes) {
                run.play(first..first + at_once);
            }
        }
        (None, None) => {
            run.play(0..LEAST_DAYS);
            for first in (LEAST_DAYS..MOST_DAYS).step_by(2) {
                if run.failed.is_empty() && !never_done(&run.counts).is_empty() {
                    run.play(first..first + 2);
                }
            }
        }
    }
    let Run { mut counts, days, failed } = run;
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
