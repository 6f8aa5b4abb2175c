//! Slows the guessing of passwords.

use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Error, Result, secrets};

const TRIES_AT_ONCE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const TRIES_A_MINUTE: NonZeroU32 = NonZeroU32::new(2).unwrap();
/// A whole venue may sign in from behind one address.
const TRIES_A_MINUTE_BY_ADDRESS: NonZeroU32 = NonZeroU32::new(60).unwrap();

/// Accounts are throttled by address too, so that a stranger cannot lock an official out.
pub(super) struct Throttle {
    by_account: DefaultKeyedRateLimiter<(IpAddr, String)>,
    by_address: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Throttle {
    fn default() -> Throttle {
        Throttle {
            by_account: RateLimiter::keyed(
                Quota::per_minute(TRIES_A_MINUTE).allow_burst(TRIES_AT_ONCE),
            ),
            by_address: RateLimiter::keyed(Quota::per_minute(TRIES_A_MINUTE_BY_ADDRESS)),
        }
    }
}

impl Throttle {
    pub fn admit(&self, address: IpAddr, folded_name: &str) -> Result<()> {
        self.by_account.retain_recent();
        self.by_address.retain_recent();
        let wait = match self.by_address.check_key(&address) {
            Err(refused) => refused.wait_time_from(self.by_address.clock().now()),
            Ok(()) => match self.by_account.check_key(&(address, secrets::hash(folded_name))) {
                Err(refused) => refused.wait_time_from(self.by_account.clock().now()),
                Ok(()) => return Ok(()),
            },
        };
        Err(Error::Throttled { seconds: wait.as_secs() + 1 })
    }
}
