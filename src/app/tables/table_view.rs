//! The hall as it is polled. A hundred phones ask for their tables each second, so they share one reading.

use std::collections::HashMap;
use std::num::NonZero;

use lru::LruCache;
use tokio::sync::Mutex;

use crate::app::prelude::*;
use crate::app::{HallView, Revision, Scope};
use crate::store::calls;

const MOST_HALLS: NonZero<usize> = NonZero::new(4).unwrap();

pub struct SharedHalls(Mutex<LruCache<EventId, SharedHall>>);

struct SharedHall {
    /// The revision before it was read.
    revision: Revision,
    view: HallView,
    /// The match that last left each table that has been asked about.
    last: HashMap<u32, Option<MatchId>>,
}

impl Default for SharedHalls {
    fn default() -> SharedHalls {
        SharedHalls(Mutex::new(LruCache::new(MOST_HALLS)))
    }
}

/// The hall, and the match that last left this table. The table's volunteer may see them too.
pub async fn table(
    shared: &SharedHalls,
    actor: &Actor,
    event: EventId,
    table: u32,
) -> Result<(HallView, Option<MatchId>)> {
    let app = &actor.app;
    if actor.table(event) != Some(table) {
        actor.require_throughout(Role::Scorer, event)?;
    }
    let asked = app.revisions.current();
    let mut halls = shared.0.lock().await;
    let hall = current(app, &mut halls, event, asked).await?;
    if !(1..=hall.view.table_settings.tables).contains(&table) && actor.table(event).is_none() {
        return Err(Error::NotFound);
    }
    let last = match hall.last.get(&table) {
        Some(&last) => last,
        None => calls::last_ended(&mut *app.store.read().await?, event, table).await?,
    };
    hall.last.insert(table, last);
    Ok((hall.view.as_of_now(app), last))
}

/// For the event's own page, which every official's laptop polls.
pub async fn shared_hall(shared: &SharedHalls, actor: &Actor, event: EventId) -> Result<HallView> {
    let app = &actor.app;
    actor.require_throughout(Role::Scorer, event)?;
    let asked = app.revisions.current();
    Ok(current(app, &mut *shared.0.lock().await, event, asked).await?.view.as_of_now(app))
}

async fn current<'a>(
    app: &App,
    halls: &'a mut LruCache<EventId, SharedHall>,
    event: EventId,
    asked: Revision,
) -> Result<&'a mut SharedHall> {
    let is_current =
        |hall: &SharedHall| app.revisions.is_fresh(Scope::Event(event), hall.revision, asked);
    if !halls.peek(&event).is_some_and(is_current) {
        let revision = app.revisions.current();
        let view = HallView::load(app, &mut *app.store.read().await?, event, app.now()).await?;
        halls.put(event, SharedHall { revision, view, last: HashMap::new() });
    }
    halls.get_mut(&event).ok_or(Error::NotFound)
}
