//! Whole events in every format, with everything that can go wrong on the day.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sungkahan::Outcome;
use sungkahan::internal::tournament::draw::amend::admit;
use sungkahan::internal::tournament::draw::late::Lateness;
use sungkahan::internal::tournament::draw::{Candidate, Obstacle, Plan, is_finished, make};
use sungkahan::internal::tournament::progress::{MatchStatus, Progress};
use sungkahan::internal::tournament::standings::overall;
use sungkahan::internal::tournament::*;

struct Day {
    facts: Facts,
    candidates: Vec<Candidate>,
    dice: StdRng,
    next_id: i64,
}

fn settings(kind: usize, entrants: usize, dice: &mut StdRng) -> Settings {
    let size = entrants as u32;
    let groups = dice.random_range(size.div_ceil(6)..=size / 2);
    let league = |format| Stage { groups, rounds: Some((size - 1).min(4)), ..Stage::new(format) };
    let knockout = Stage::knockout(*[2, 4, 6, 8].choose(dice).unwrap());
    let double = Stage { second_final: dice.random(), ..Stage::new(Format::DoubleElimination) };
    let stages = match kind {
        0 => vec![knockout],
        1 => vec![double],
        2 => vec![Stage { twice: entrants < 20 && dice.random(), ..league(Format::RoundRobin) }],
        3 => vec![league(Format::Swiss)],
        4 => vec![Stage { advance: Some(2), ..league(Format::RoundRobin) }, knockout],
        _ => vec![
            Stage { advance: Some(dice.random_range(2..=size.min(9))), ..league(Format::Swiss) },
            double,
        ],
    };
    let (games, boards) =
        *[(1, 1), (1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3)].choose(dice).unwrap();
    let length = Length { games, burnt_houses: games > 1 && dice.random() };
    Settings { stages, length, boards, ..Settings::default() }.checked().unwrap()
}

impl Day {
    fn ids(&mut self, count: usize) -> i64 {
        self.next_id += count as i64;
        self.next_id - count as i64
    }

    fn register(&mut self) -> EntrantId {
        let (id, delegation) =
            (EntrantId(self.ids(1)), Some(self.dice.random_range(0..5).to_string()));
        self.candidates.push(Candidate { id, seed: None, delegation });
        id
    }

    fn report(&mut self) -> Report {
        let south = *[49, 3, 30, 45, 50, 60, 95].choose(&mut self.dice).unwrap();
        let score = [south, 98 - south];
        match self.dice.random_range(0..30) {
            0 => Report::bare(Ending::Forfeit, None),
            1 | 2 => Report::bare(Ending::Forfeit, Some(Outcome::North)),
            3 => Report::bare(Ending::Resignation, Some(Outcome::South)),
            _ => Report {
                score: Some(score),
                ..Report::bare(Ending::Played, Some(Outcome::of(score)))
            },
        }
    }

    /// Enters a game in about half of the matches that have one due.
    fn play(&mut self, progress: &Progress) {
        for state in &progress.matches {
            if let (Some((board, game)), Some(mut seats), true) =
                (state.due(), state.pair(), self.dice.random_bool(0.6))
            {
                seats.rotate_left(self.dice.random_range(0..2));
                let (id, report) = (EntryId(self.ids(1)), self.report());
                let (action, status, members) = (Action::Enter, Status::Counted, [None; 2]);
                self.facts.enter(Entry {
                    id,
                    match_id: state.drawn.id,
                    board,
                    game,
                    action,
                    seats,
                    members,
                    status,
                    report,
                    pending: None,
                    ruling: None,
                });
            }
        }
    }

    /// A correction, a withdrawal, a reinstatement or a late entry, in the latest stage.
    fn upset(&mut self, progress: &Progress) {
        let stage = self.facts.current_stage();
        let entries: Vec<Entry> =
            progress.of_stage(stage).flat_map(|state| state.entries.clone()).collect();
        let entrant = *self.facts.field(stage).choose(&mut self.dice).unwrap();
        match (self.dice.random_range(0..6), entries.choose(&mut self.dice)) {
            (0 | 1, Some(&entry)) => {
                let report = self.report();
                self.enter_checked(Entry { report, ..entry });
            }
            (2, Some(&entry)) => self.enter_checked(Entry { action: Action::Void, ..entry }),
            (3 | 4, _) if self.facts.withdrawal(entrant).is_some() => self.facts.reinstate(entrant),
            (3 | 4, _) => self.facts.withdrawals.push(Withdrawal {
                entrant,
                disqualified: self.dice.random_bool(0.2),
                during: None,
            }),
            _ => {
                let lateness =
                    Lateness { half_byes: self.dice.random(), play_bye: self.dice.random() };
                let (late, first) = (self.register(), MatchId(self.ids(30)));
                for amendment in admit(&self.facts, late, lateness, first).unwrap_or_default() {
                    self.facts.amend(&amendment);
                }
            }
        }
    }

    /// What the application does after every write.
    /// Working out only what the entry reaches must give the same as working out everything.
    fn enter_checked(&mut self, entry: Entry) {
        let before = Progress::of(&self.facts);
        self.facts.enter(entry);
        assert!(before.after_change_in(entry.match_id, &self.facts) == Progress::of(&self.facts));
    }

    fn void_the_stranded(&mut self) {
        for entry in Progress::of(&self.facts).stranded {
            self.enter_checked(Entry { action: Action::Void, ..entry });
        }
    }

    fn draw(&mut self) {
        let plan = Plan {
            lots: Some(self.dice.random()),
            apart: Some(self.dice.random_bool(0.2)),
            ..Plan::default()
        };
        match make(&self.facts, &self.candidates, &plan) {
            Ok(draw) => {
                let first = self.ids(draw.matches.len());
                self.facts.draws.push(draw.with_ids(DrawId(first), MatchId(first)).into());
            }
            Err(Obstacle::TieAcrossCut(order)) => {
                let draw = self.facts.draws[0].id;
                self.facts.settlements.push(Settlement { draw, order, lots: None });
            }
            Err(obstacle) => panic!("cannot draw: {obstacle:?}"),
        }
    }

    fn check(&self, progress: &Progress) {
        assert_eq!(progress.stranded, [], "voiding strands nothing more");
        let mut busy = HashSet::new();
        for state in &progress.matches {
            let pair = state.pair();
            assert!(pair.is_none_or(|[south, north]| south != north), "someone meets themselves");
            assert!(
                state.entries.iter().all(|entry| pair.is_some_and(|pair| entry.is_between(pair)))
            );
            let in_play = matches!(state.status, MatchStatus::Ready | MatchStatus::Playing);
            assert!(!in_play || state.drawn.number.is_some(), "a match to play has no number");
            if in_play && self.facts.stage(state.stage).format.is_knockout() {
                assert!(
                    pair.unwrap().iter().all(|&entrant| busy.insert(entrant)),
                    "someone is in two matches"
                );
            }
        }
        let kept: usize = progress.matches.iter().map(|state| state.entries.len()).sum();
        assert_eq!(kept, self.facts.entries.len());
    }

    fn check_places(&self, progress: &Progress) {
        let table = overall(&self.facts, progress);
        let listed: HashSet<_> = table.iter().map(|row| row.entrant).collect();
        assert_eq!(
            (table.len(), listed),
            (self.facts.field(1).len(), self.facts.field(1).iter().copied().collect())
        );
        for row in &table {
            let disqualified =
                self.facts.withdrawal(row.entrant).is_some_and(|out| out.disqualified);
            assert!(row.settled && row.rank.is_none() == disqualified, "{row:?}");
            assert!(
                row.rank.is_none_or(|rank| (1..=table.len()).contains(&(rank as usize))),
                "{row:?}"
            );
        }
        assert!(table.iter().filter_map(|row| row.rank).is_sorted());
    }
}

/// One event for each size of field. Each is seeded by its size, which a failure prints.
fn run(kind: usize) {
    for entrants in 2..=70 {
        print!("{entrants} ");
        let mut dice = StdRng::seed_from_u64((100 * kind + entrants) as u64);
        let facts = Facts { settings: settings(kind, entrants, &mut dice), ..Facts::default() };
        let mut day = Day { facts, candidates: Vec::new(), dice, next_id: 1 };
        for _ in 0..entrants {
            day.register();
        }
        day.draw();
        let mut upsets = 8;
        for step in 0.. {
            assert!(step < 1_000, "the event never finishes");
            day.void_the_stranded();
            let progress = Progress::of(&day.facts);
            day.check(&progress);
            if upsets > 0 && day.dice.random_bool(0.25) {
                upsets -= 1;
                day.upset(&progress);
            } else if is_finished(&day.facts, &progress) {
                day.check_places(&progress);
                break;
            } else if progress.matches.iter().all(|state| state.status.is_over()) {
                day.draw();
            } else {
                day.play(&progress);
            }
        }
    }
}

#[test]
fn single_eliminations_finish() {
    run(0);
}

#[test]
fn double_eliminations_finish() {
    run(1);
}

#[test]
fn round_robins_finish() {
    run(2);
}

#[test]
fn swisses_finish() {
    run(3);
}

#[test]
fn groups_into_a_play_off_finish() {
    run(4);
}

#[test]
fn swisses_into_a_play_off_finish() {
    run(5);
}
