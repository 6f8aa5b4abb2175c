//! HTTP: routes, sessions, pages and the API. Handlers are thin and call [`crate::app`].

mod api;
mod arbiter;
mod assets;
mod desk;
pub mod http;
mod links;
mod parts;
pub mod paths;
mod phones;
mod pictures;
mod print;
mod public;
mod rendering;
mod reply_headers;
pub mod routes;
mod scorer;
mod season_site;
mod server;
pub mod static_site;
pub mod venue;

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::Notify;

use crate::app::App;
use crate::app::tables::SharedHalls;
use crate::tournament::UserId;
use reply_headers::FRAMEABLE;

use rendering::{Words, render};

/// What every handler can reach.
#[derive(Clone)]
pub struct Site {
    app: App,
    cache: Arc<http::cache::PageCache>,
    /// Apart, since made-up queries can fill it.
    api_cache: Arc<http::cache::PageCache>,
    /// The demo's secret, and the account that it signs in to.
    demo: Option<(Arc<str>, UserId)>,
    halls: Arc<SharedHalls>,
    last_forms: Arc<http::last_forms::LastForms>,
    uploads: Arc<http::uploads::Uploads>,
    venue: Arc<venue::Venue>,
    /// The reverse proxies whose forwarding headers are believed.
    proxies: Arc<[IpAddr]>,
    /// This computer's name, if the site answers to no other.
    own_name: Option<String>,
    /// Set if its pages may stop it.
    stop: Option<Arc<Notify>>,
}

impl Site {
    pub fn new(app: App) -> Site {
        Site {
            app,
            cache: Arc::default(),
            api_cache: Arc::default(),
            demo: None,
            halls: Arc::default(),
            last_forms: Arc::default(),
            uploads: Arc::default(),
            proxies: Arc::default(),
            own_name: None,
            stop: None,
            venue: Arc::new(venue::Venue::new(venue::networks)),
        }
    }

    pub fn with_demo_key(self, key: &str, user: UserId) -> Site {
        Site { demo: Some((key.into(), user)), ..self }
    }

    pub fn behind(self, proxies: Vec<IpAddr>) -> Site {
        Site { proxies: proxies.into(), ..self }
    }

    /// It then answers only to this name, to localhost and to IP addresses, unless it is behind a proxy.
    pub fn named(self, name: &str) -> Site {
        Site { own_name: self.proxies.is_empty().then(|| name.to_lowercase()), ..self }
    }

    pub fn stoppable(self, is_so: bool) -> Site {
        Site { stop: is_so.then(Arc::default), ..self }
    }

    /// Completes once an administrator has asked for that in the pages.
    pub fn asked_to_stop(&self) -> impl Future<Output = ()> + use<> {
        let stop = self.stop.clone().unwrap_or_default();
        async move { stop.notified().await }
    }

    /// For tests, which must not listen on the machine's real networks.
    pub fn with_networks(
        self,
        networks: impl Fn() -> Vec<venue::Network> + Send + Sync + 'static,
    ) -> Site {
        Site { venue: Arc::new(venue::Venue::new(networks)), ..self }
    }
}
