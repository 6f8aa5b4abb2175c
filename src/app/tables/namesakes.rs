//! What is known to tell an event's namesakes apart.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::NaiveDate;
use parking_lot::Mutex;

use crate::app::Result;
use crate::store::stamps::{self, Stamp};
use crate::store::{Connection, appearances, players};
use crate::tournament::{EventId, PlayerId};

pub(in crate::app) struct Namesakes {
    pub births: HashMap<PlayerId, NaiveDate>,
    /// Each pair has the lower id first.
    pub told_apart: HashSet<[PlayerId; 2]>,
}

/// Those of each event that has been asked about since any person last changed.
#[derive(Default)]
pub(in crate::app) struct NamesakesCache(Mutex<HashMap<(Stamp, EventId), Arc<Namesakes>>>);

impl NamesakesCache {
    pub async fn get(&self, db: &mut Connection, event: EventId) -> Result<Arc<Namesakes>> {
        let stamp = stamps::of_people(db).await?;
        if let Some(kept) = self.0.lock().get(&(stamp, event)) {
            return Ok(kept.clone());
        }
        let births = appearances::births_of_namesakes(db, event).await?;
        let fresh = Arc::new(Namesakes { births, told_apart: players::told_apart(db).await? });
        let mut kept = self.0.lock();
        kept.retain(|(other, _), _| *other == stamp);
        kept.insert((stamp, event), fresh.clone());
        Ok(fresh)
    }
}
