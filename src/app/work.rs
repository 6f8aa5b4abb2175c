//! Work that is slow, or that a stranger can ask for. It runs off the threads that answer requests, and takes turns.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, oneshot};
use tracing::Instrument;

pub use super::lanes::Lane;
use super::{App, Error, Result};
use crate::text::Language;

/// For a read too short to need a thread of its own.
pub async fn turn(app: &App, lane: Lane) -> Result<OwnedSemaphorePermit> {
    app.lanes.0[lane as usize].clone().acquire_owned().await.map_err(Error::internal)
}

/// Work that has begun keeps its turn and carries on if the asker hangs up. Work that is waiting is dropped.
pub async fn in_turn<T: Send + 'static>(
    app: &App,
    lane: Lane,
    work: impl Future<Output = T> + Send + 'static,
) -> Result<T> {
    let (send, answer) = oneshot::channel();
    run(app, lane, work.map(|made| drop(send.send(made))).boxed()).boxed().await?;
    answer.await.map_err(Error::internal)
}

/// Not generic, so that the program holds one copy of it.
async fn run(app: &App, lane: Lane, work: BoxFuture<'static, ()>) -> Result<()> {
    let turn = turn(app, lane).await?;
    let runtime = Handle::current();
    let work = Language::current().speak_through(work).in_current_span();
    let task = tokio::task::spawn_blocking(move || {
        runtime.block_on(work);
        drop(turn);
    });
    task.await.map_err(Error::internal)
}
