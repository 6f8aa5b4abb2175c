//! Playing an event's work out on its tables, in the order in which matches are really called.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};
use std::hash::BuildHasher;

use chrono::{DateTime, DurationRound, TimeDelta, Utc};
use foldhash::quality::FixedState;

use super::work::Play;
use super::{Hours, Work};
use crate::tournament::schedule::RoundKey;
use crate::tournament::{Match, MatchId};

const MOST_RUNS: usize = 15;
/// Over all the runs. A large event averages out within one.
const MOST_MATCHES: usize = 15_000;
/// A game is taken to last from this much less than the usual time to this much more.
const SPREAD: f64 = 0.5;
const PAIRING: TimeDelta = TimeDelta::minutes(3);
const ROUNDING: TimeDelta = TimeDelta::minutes(5);

type Time = DateTime<Utc>;

#[derive(Clone, Copy, Debug)]
pub struct Hall<'a> {
    pub tables: usize,
    pub hours: &'a Hours,
    /// With the change of players at the table.
    pub game: TimeDelta,
    pub now: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// For each division, its rounds that have matches left.
    pub rounds: Vec<BTreeMap<RoundKey, RoundSpan>>,
    /// When each drawn match that has no table yet should get one.
    pub starts: HashMap<MatchId, Time>,
    pub end: Time,
}

/// Times are to five minutes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundSpan {
    /// One of its matches, which gives it its name.
    pub first: Match,
    pub start: Time,
    pub end: Time,
}

/// `not_before` is the time set for a round of the division with that index.
pub fn forecast(
    all: &[Work],
    hall: Hall,
    not_before: impl Fn(usize, RoundKey) -> Option<Time>,
) -> Forecast {
    let matches: usize = all.iter().map(Work::matches).sum();
    let runs = (MOST_MATCHES / matches.max(1)).clamp(1, MOST_RUNS);
    let runs: Vec<_> = (0..runs).map(|seed| play_day(all, hall, &not_before, seed)).collect();
    let middle = |time: &dyn Fn(&Run) -> Option<Time>| {
        let mut times: Vec<_> = runs.iter().filter_map(time).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or(hall.now)
    };
    let rounded = |time: Time| time.duration_round(ROUNDING).unwrap_or(time);
    let (mut rounds, mut starts) = (Vec::new(), HashMap::new());
    for (division, work) in all.iter().enumerate() {
        let mut of_round = BTreeMap::<_, Vec<_>>::new();
        for (at, task) in work.tasks.iter().enumerate() {
            let Some(play) = task.play else { continue };
            of_round.entry(play.round).or_default().push(at);
            if let Some(id) = play.id.filter(|_| play.since.is_none()) {
                starts.insert(id, rounded(middle(&|run| Some(run[division][at][0]))));
            }
        }
        let spans = of_round.into_iter().map(|(key, own)| {
            let start = middle(&|run| own.iter().map(|&at| run[division][at][0]).min());
            let end = middle(&|run| own.iter().map(|&at| run[division][at][1]).max());
            // Down, since a round that is given this time cannot start sooner.
            let start = start.duration_trunc(ROUNDING).unwrap_or(start);
            let end = rounded(end).max(start + ROUNDING);
            (key, RoundSpan { first: work.rounds[&key], start, end })
        });
        rounds.push(spans.collect::<BTreeMap<_, _>>());
    }
    let end = rounded(middle(&|run| run.iter().flatten().map(|[_, end]| *end).max()));
    let last = rounds.iter().flat_map(BTreeMap::values).map(|span| span.end).max();
    Forecast { rounds, starts, end: end.max(last.unwrap_or(end)) }
}

/// One made-up day: when each task of each division starts and ends.
type Run = Vec<Vec<[Time; 2]>>;

/// What happens at some time to a task of a division.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Ends(usize, usize),
    IsReady(usize, usize),
    BreakEnds,
}

struct Queue {
    /// For each task, those that wait for it, and how many it still waits for.
    followers: Vec<Vec<usize>>,
    waits: Vec<usize>,
    ready: BinaryHeap<Reverse<usize>>,
    at_tables: usize,
}

impl Queue {
    fn new(work: &Work) -> Queue {
        let mut followers = vec![Vec::new(); work.tasks.len()];
        for (at, task) in work.tasks.iter().enumerate() {
            task.after.iter().for_each(|&before| followers[before].push(at));
        }
        let waits = work.tasks.iter().map(|task| task.after.len()).collect();
        Queue { followers, waits, ready: BinaryHeap::new(), at_tables: 0 }
    }
}

fn play_day(
    all: &[Work],
    hall: Hall,
    not_before: impl Fn(usize, RoundKey) -> Option<Time>,
    seed: usize,
) -> Run {
    let mut times: Vec<_> = all.iter().map(|work| vec![[hall.now; 2]; work.tasks.len()]).collect();
    let mut queues: Vec<_> = all.iter().map(Queue::new).collect();
    let mut steps = BinaryHeap::new();
    let length =
        |division: usize, at: usize, play: Play| duration(play, hall.game, [seed, division, at]);
    // A pairing needs no table, and a match that is at one has it already.
    let release = |division: usize, at: usize, now: Time| match all[division].tasks[at].play {
        None => (now + PAIRING, Step::Ends(division, at)),
        Some(play @ Play { since: Some(since), .. }) => {
            let whole = length(division, at, Play { played: 0, ..play });
            ((since + whole).max(now + hall.game / 5), Step::Ends(division, at))
        }
        Some(play) => {
            (now.max(not_before(division, play.round).unwrap_or(now)), Step::IsReady(division, at))
        }
    };
    for (division, work) in all.iter().enumerate() {
        for (at, task) in work.tasks.iter().enumerate().filter(|(_, task)| task.after.is_empty()) {
            steps.push(Reverse(release(division, at, hall.now)));
            queues[division].at_tables +=
                usize::from(task.play.is_some_and(|play| play.since.is_some()));
        }
    }
    let mut awaited = None;
    while let Some(Reverse((now, step))) = steps.pop() {
        match step {
            Step::IsReady(division, at) => queues[division].ready.push(Reverse(at)),
            Step::Ends(division, at) => {
                let queue = &mut queues[division];
                times[division][at][1] = now;
                queue.at_tables -= usize::from(all[division].tasks[at].play.is_some());
                for next in std::mem::take(&mut queue.followers[at]) {
                    queue.waits[next] -= 1;
                    if queue.waits[next] == 0 {
                        steps.push(Reverse(release(division, next, now)));
                    }
                }
            }
            Step::BreakEnds => {}
        }
        if steps.peek().is_some_and(|Reverse((next, _))| *next == now) {
            continue;
        }
        let opens = hall.hours.next_start(now, hall.game);
        if opens > now {
            if awaited.replace(opens) != Some(opens) {
                steps.push(Reverse((opens, Step::BreakEnds)));
            }
            continue;
        }
        // The divisions take turns, each with its earliest match.
        for _ in queues.iter().map(|queue| queue.at_tables).sum()..hall.tables.max(1) {
            let waiting =
                queues.iter_mut().enumerate().filter(|(_, queue)| !queue.ready.is_empty());
            let Some((division, queue)) = waiting.min_by_key(|(_, queue)| queue.at_tables) else {
                break;
            };
            let Some(Reverse(at)) = queue.ready.pop() else { break };
            let Some(play) = all[division].tasks[at].play else { continue };
            times[division][at][0] = now;
            queue.at_tables += 1;
            steps.push(Reverse((now + length(division, at, play), Step::Ends(division, at))));
        }
    }
    times
}

/// A team's boards are played side by side, so its match lasts as long as the slowest.
fn duration(play: Play, game: TimeDelta, key: [usize; 3]) -> TimeDelta {
    let chance = |board: u32, turn: u32| {
        (FixedState::with_seed(0).hash_one((key, board, turn)) >> 11) as f64 / (1u64 << 53) as f64
    };
    let on_board = |board| {
        let most = play.length.games;
        let least = if play.length.burnt_houses { most } else { most / 2 + 1 };
        let games = least + (chance(board, 0) * f64::from(most - least + 1)) as u32;
        let games = 1..=games.saturating_sub(play.played).max(1);
        games.map(|turn| 1.0 + SPREAD * (2.0 * chance(board, turn) - 1.0)).sum::<f64>()
    };
    let slowest = (0..play.boards).map(on_board).fold(0.0, f64::max);
    TimeDelta::seconds((slowest * game.as_seconds_f64()) as i64)
}
