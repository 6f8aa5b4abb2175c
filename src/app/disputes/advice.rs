//! What the engine can tell an official about a record. None of it changes anything.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use crate::app::{Actor, App, Error, Result};
use crate::archive::Role;
use crate::game::diagnosis::{self, Diagnoses};
use crate::game::solver::{self, OutOfReach};
use crate::game::{Play, Record, Score};
use crate::text::Language;
use crate::tournament::EventId;

/// For all the boards of one question together.
const SOLVER_TIME: Duration = Duration::from_secs(10);

/// The count under perfect play; `None` if the board is not one that the solver takes.
pub type Advice = Option<std::result::Result<Score, OutOfReach>>;

/// `None` if the record is not faulty.
pub async fn diagnose(
    app: &App,
    actor: &Actor,
    event: EventId,
    record: &Record,
) -> Result<Option<Diagnoses>> {
    actor.require(Role::Scorer, event)?;
    let record = record.clone();
    in_turn(&app.work_limits.diagnosis, move || diagnosis::diagnose(&record)).await
}

/// For arbiters only, so that it cannot coach a game in play.
pub async fn solve(
    app: &App,
    actor: &Actor,
    event: EventId,
    boards: Vec<Play>,
) -> Result<Vec<Advice>> {
    actor.require(Role::Arbiter, event)?;
    in_turn(&app.work_limits.solver, move || {
        let share = SOLVER_TIME / boards.len().max(1) as u32;
        let advise = |play| {
            let started = Instant::now();
            solver::solve(play, || started.elapsed() >= share)
        };
        boards.iter().map(advise).collect()
    })
    .await
}

/// Runs work on a whole log, off the async threads.
pub(in crate::app) async fn with_log<T: Send + 'static>(
    app: &App,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    in_turn(&app.work_limits.logs, work).await
}

/// Runs work on a record that anyone can send, off the async threads.
pub async fn for_the_public<T: Send + 'static>(
    app: &App,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    in_turn(&app.work_limits.public, work).await
}

async fn in_turn<T: Send + 'static>(
    turns: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let turn = turns.clone().acquire_owned().await.map_err(Error::internal)?;
    // The turn goes with the work, which carries on if the asker hangs up.
    let language = Language::current();
    let task = tokio::task::spawn_blocking(move || (language.speak(work), turn).0);
    task.await.map_err(Error::internal)
}
