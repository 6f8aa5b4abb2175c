//! How long diagnosis and the solver take, on one core.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use sungkahan::internal::game::diagnosis::diagnose;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::solver::solve;
use sungkahan::internal::game::{Opening, Play, Rules};
use sungkahan::{Frame, Game, Position, Record};

mod report;

use report::report;

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn fixtures(lines: &str) -> impl Iterator<Item = Record> {
    lines.lines().map(|line| {
        serde_json::from_str::<Value>(line).unwrap()["record"].as_str().unwrap().parse().unwrap()
    })
}

fn games(game: Game, opening: Opening) -> impl Iterator<Item = Record> {
    let (rules, mut dice) = (Rules { game, ..Rules::default() }, StdRng::seed_from_u64(1));
    std::iter::repeat_with(move || {
        play_out(rules, Position::set_up(game), opening, |n| dice.random_range(0..n))
    })
}

/// With a wrong count nothing stops the search early, so it tries every mistake at every move.
fn miscounted(record: Record) -> Record {
    let [south, north] = record.replay().score;
    let wrong = if south > north {
        format!("{}-{}", south - 1, north + 1)
    } else {
        format!("{}-{}", south + 1, north - 1)
    };
    record
        .to_string()
        .replace(&format!("\"{south}-{north}\""), &format!("\"{wrong}\""))
        .parse()
        .unwrap()
}

fn diagnosing(records: impl Iterator<Item = Record>) -> Vec<Duration> {
    records.map(|record| time(|| diagnose(&record).unwrap())).collect()
}

fn solving(frames: impl Iterator<Item = Frame>) -> Vec<Duration> {
    let plays = frames
        .map(|at| Play::new(Rules::default(), at.position).resumed(at.position, at.next.unwrap()));
    plays.map(|play| time(|| solve(&play, || false).unwrap().unwrap())).collect()
}

fn with_shells_in_play(shells: u16) -> impl Iterator<Item = Frame> {
    let fits = move |at: &Frame| {
        at.next.is_some() && at.position.score().iter().sum::<u16>() + shells == 98
    };
    games(Game::Sungka, Opening::Simultaneous).filter_map(move |game| game.frames().find(fits))
}

fn main() -> ExitCode {
    let block = "[Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"] S1-2-7 ";
    let worst: Record = format!("{} N7", block.repeat(1150)).parse().unwrap();
    let miscounts = |game, opening| games(game, opening).take(100).map(miscounted);
    let endings = fixtures(include_str!("../tests/fixtures/endings.jsonl"))
        .map(|game| game.frames().last().unwrap());
    let met = [
        report(
            "Diagnosing the 120 planted slips",
            diagnosing(fixtures(include_str!("../tests/fixtures/slips.jsonl"))),
            100,
            50,
        ),
        report(
            "Diagnosing 100 miscounted Sungka games",
            diagnosing(miscounts(Game::Sungka, Opening::Simultaneous)),
            100,
            50,
        ),
        report(
            "Diagnosing 100 miscounted Katra games",
            diagnosing(miscounts(Game::KatraBoaoaka, Opening::Alternating)),
            100,
            50,
        ),
        report(
            "Diagnosing a record made to use the whole budget",
            diagnosing(vec![worst; 5].into_iter()),
            100,
            1000,
        ),
        report("Solving the 28 reference endings", solving(endings), 100, 1000),
        report(
            "Solving 50 endings with 44 shells in play",
            solving(with_shells_in_play(44).take(50)),
            100,
            1000,
        ),
        report(
            "Solving 20 endings with 60 shells in play",
            solving(with_shells_in_play(60).take(20)),
            100,
            10_000,
        ),
    ];
    ExitCode::from(u8::from(met.contains(&false)))
}
