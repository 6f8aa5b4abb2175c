//! Slows the guessing of passwords and of table cards' codes, and floods of sign-ups.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::app::{Error, Result, secrets};

const TRIES_AT_ONCE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const TRIES_A_MINUTE: NonZeroU32 = NonZeroU32::new(2).unwrap();
/// A whole venue may sign in from behind one address.
const TRIES_A_MINUTE_BY_ADDRESS: NonZeroU32 = NonZeroU32::new(60).unwrap();

/// Enough for a whole venue that scans the poster at once, from behind one address.
const SIGN_UPS_AT_ONCE: NonZeroU32 = NonZeroU32::new(300).unwrap();
const SIGN_UPS_A_MINUTE: NonZeroU32 = NonZeroU32::new(30).unwrap();

/// Accounts are throttled by address too, so that a stranger cannot lock an official out.
pub(in crate::app) struct Throttle {
    by_account: DefaultKeyedRateLimiter<(IpAddr, String)>,
    by_address: DefaultKeyedRateLimiter<IpAddr>,
    sign_ups: DefaultKeyedRateLimiter<IpAddr>,
    /// The addresses that have tried too many wrong codes, each with when it may try again.
    barred: Mutex<HashMap<IpAddr, Instant>>,
}

impl Default for Throttle {
    fn default() -> Throttle {
        Throttle {
            by_account: RateLimiter::keyed(
                Quota::per_minute(TRIES_A_MINUTE).allow_burst(TRIES_AT_ONCE),
            ),
            barred: Mutex::default(),
            sign_ups: RateLimiter::keyed(
                Quota::per_minute(SIGN_UPS_A_MINUTE).allow_burst(SIGN_UPS_AT_ONCE),
            ),
            by_address: RateLimiter::keyed(Quota::per_minute(TRIES_A_MINUTE_BY_ADDRESS)),
        }
    }
}

impl Throttle {
    /// Only wrong codes count, since every card of a venue may be scanned from behind one address.
    /// But a barred address is not told even when it is right.
    pub fn try_code<T>(&self, address: IpAddr, found: Option<T>) -> Result<Option<T>> {
        let (mut barred, now) = (self.barred.lock(), Instant::now());
        let address = subscriber(address);
        barred.retain(|_, until| *until > now);
        if let Some(until) = barred.get(&address) {
            return Err(Error::Throttled { seconds: (*until - now).as_secs() + 1 });
        }
        if found.is_none()
            && let Err(Error::Throttled { seconds }) = self.admit(address, "")
        {
            barred.insert(address, now + Duration::from_secs(seconds));
        }
        Ok(found)
    }

    pub fn admit(&self, address: IpAddr, folded_name: &str) -> Result<()> {
        let address = subscriber(address);
        check(&self.by_address, &address)?;
        check(&self.by_account, &(address, secrets::hash(folded_name)))
    }

    pub fn admit_sign_up(&self, address: IpAddr) -> Result<()> {
        check(&self.sign_ups, &subscriber(address))
    }
}

fn check<K: Clone + Eq + Hash>(limiter: &DefaultKeyedRateLimiter<K>, key: &K) -> Result<()> {
    limiter.retain_recent();
    limiter.check_key(key).map_err(|refused| Error::Throttled {
        seconds: refused.wait_time_from(limiter.clock().now()).as_secs() + 1,
    })
}

/// One subscriber has a whole /64 of IPv6 addresses to choose from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
    }
}
