//! Since when the server has been running without a break. Nobody is late for a time in which it was asleep or off.

use chrono::{DateTime, TimeDelta, Utc};
use parking_lot::Mutex;

/// Between two ticks of the server's clock, which come every few seconds.
const LONGEST_GAP: TimeDelta = TimeDelta::seconds(60);

/// It has no ticks unless a server is running.
#[derive(Default)]
pub struct Waking(Mutex<Option<Ticks>>);

#[derive(Clone, Copy)]
struct Ticks {
    first: DateTime<Utc>,
    last: DateTime<Utc>,
}

impl Waking {
    pub fn tick(&self, now: DateTime<Utc>) {
        let first = self.awake_since(now).unwrap_or(now);
        *self.0.lock() = Some(Ticks { first, last: now });
    }

    /// On waking, a request can come before the next tick.
    pub fn awake_since(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        self.0.lock().map(|ticks| if now - ticks.last > LONGEST_GAP { now } else { ticks.first })
    }

    /// The running server has only now been given its events.
    pub(super) fn begin_again(&self, now: DateTime<Utc>) {
        *self.0.lock() = Some(Ticks { first: now, last: now });
    }

    /// As if it had been ticking while the clock was moved.
    pub(super) fn keep_up(&self, by: TimeDelta) {
        self.0.lock().iter_mut().for_each(|ticks| ticks.last += by);
    }
}
