//! What the engine can tell an official about a record. None of it changes anything.

use std::time::{Duration, Instant};

use crate::app::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::game::diagnosis::{self, Diagnoses};
use crate::game::solver::{self, OutOfReach};
use crate::game::{Play, Record, Score};

/// For all the boards of one question together.
const SOLVER_TIME: Duration = Duration::from_secs(10);

/// The count under perfect play; `None` if the board is not one that the solver takes.
pub type Advice = Option<std::result::Result<Score, OutOfReach>>;

/// `None` if the record is not faulty.
pub async fn diagnose(actor: &Actor, event: EventId, record: &Record) -> Result<Option<Diagnoses>> {
    actor.require(Role::Scorer, event)?;
    let record = record.clone();
    in_turn(&actor.app, Lane::Diagnosis, async move { diagnosis::diagnose(&record) }).await
}

/// For arbiters only, so that it cannot coach a game in play.
pub async fn solve(actor: &Actor, event: EventId, boards: Vec<Play>) -> Result<Vec<Advice>> {
    actor.require(Role::Arbiter, event)?;
    in_turn(&actor.app, Lane::Solver, async move {
        let share = SOLVER_TIME / boards.len().max(1) as u32;
        let advise = |play| {
            let started = Instant::now();
            solver::solve(play, || started.elapsed() >= share)
        };
        boards.iter().map(advise).collect()
    })
    .await
}
