//! HTTP: routes, sessions, pages and the API. Handlers are thin and call [`crate::app`].

mod api;
mod arbiter;
mod assets;
pub mod cache;
mod connections;
mod desk;
mod extract;
mod failure;
mod form;
mod language;
mod links;
mod parts;
pub mod paths;
mod print;
mod proxy;
mod public;
mod repeats;
mod request_log;
pub mod routes;
mod scorer;
mod session;
pub mod static_site;
mod uploads;
pub mod venue;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Router, middleware};
use chrono::DateTime;
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::app::{App, Error, Event};
use crate::text::{Message, t};
use crate::tournament::UserId;
use failure::Failure;
pub use public::{Page, Rendered};

const TICK: Duration = Duration::from_secs(2);

/// All but who may frame the page.
macro_rules! policy {
    ($framers:literal) => {
        concat!(
            "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
             connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ",
            $framers
        )
    };
}

const FRAMEABLE: &str = policy!("*");

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, policy!("'none'")),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer` browsers send `Origin: null`, and our own forms would be refused.
    (header::REFERRER_POLICY, "same-origin"),
    // Only public pages and static files say otherwise.
    (header::CACHE_CONTROL, "no-store"),
];

/// What every handler can reach.
#[derive(Clone)]
pub struct Site {
    app: App,
    cache: Arc<cache::PageCache>,
    /// The demo's secret, and the account that it signs in to.
    demo: Option<(Arc<str>, UserId)>,
    last_forms: Arc<repeats::LastForms>,
    uploads: Arc<uploads::Uploads>,
    venue: Arc<venue::Venue>,
    /// The reverse proxies whose forwarding headers are believed.
    proxies: Arc<[IpAddr]>,
}

impl Site {
    pub fn new(app: App) -> Site {
        Site {
            app,
            cache: Arc::default(),
            demo: None,
            last_forms: Arc::default(),
            uploads: Arc::default(),
            proxies: Arc::default(),
            venue: Arc::new(venue::Venue::new(venue::networks)),
        }
    }

    pub fn with_demo_key(self, key: &str, user: UserId) -> Site {
        Site { demo: Some((key.into(), user)), ..self }
    }

    pub fn behind(self, proxies: Vec<IpAddr>) -> Site {
        Site { proxies: proxies.into(), ..self }
    }

    /// For tests, which must not listen on the machine's real networks.
    pub fn with_networks(
        self,
        networks: impl Fn() -> Vec<venue::Network> + Send + Sync + 'static,
    ) -> Site {
        Site { venue: Arc::new(venue::Venue::new(networks)), ..self }
    }

    /// Serves until `stop` completes, then finishes the requests in flight.
    pub async fn serve(
        self,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        self.venue.set_main(listener.local_addr()?);
        let (serving, keeping_time) = (self.clone().listen(listener, stop), self.keep_time());
        tokio::select! {
            () = serving => {}
            never = keeping_time => match never {},
        }
        self.venue.close().await;
        Ok(())
    }

    async fn listen(self, listener: TcpListener, stop: impl Future<Output = ()> + Send + 'static) {
        let proxies = self.proxies.clone();
        connections::serve(listener, self.router(), proxies, stop).await;
    }

    /// What happens with no request: a round's time comes, or the laptop joins another network.
    async fn keep_time(&self) -> Infallible {
        let mut since = DateTime::UNIX_EPOCH;
        loop {
            let done = async {
                self.follow_networks(self.app.venue_access().await?);
                self.app.call_started_rounds(since).await
            };
            match done.await {
                Ok(until) => since = until,
                Err(error) => error.log(),
            }
            tokio::time::sleep(TICK).await;
        }
    }

    fn router(self) -> Router {
        let cross_site =
            |_| Failure::new(StatusCode::FORBIDDEN, t("error-cross-site")).into_response();
        let csrf = CsrfLayer::new()
            .with_insecure_bypass(|_, uri| uri.path().starts_with(paths::API))
            .with_rejection_response(cross_site);
        let panicked = |_| Failure::from(Error::internal("a handler panicked")).into_response();
        let routes = routes::all().into_iter();
        let router = routes
            .flat_map(routes::Route::in_each_language)
            .fold(Router::new(), |router, (path, handler)| router.route(&path, handler))
            .fallback(async || Failure::from(Error::NotFound))
            .method_not_allowed_fallback(async || {
                Failure::new(StatusCode::METHOD_NOT_ALLOWED, t("error-method"))
            })
            .layer(middleware::from_fn_with_state(self.clone(), api::check_token))
            .layer(middleware::from_fn_with_state(self.last_forms.clone(), repeats::act_once))
            .layer(csrf)
            .layer(CatchPanicLayer::custom(panicked))
            .layer(middleware::from_fn(failure::explain))
            .layer(middleware::from_fn(language::choose))
            .layer(middleware::from_fn_with_state(self.clone(), venue::notice_phone))
            .layer(middleware::from_fn(request_log::log));
        let with_header = |router: Router<Site>, (name, value)| {
            router.layer(SetResponseHeaderLayer::if_not_present(
                name,
                HeaderValue::from_static(value),
            ))
        };
        HEADERS.into_iter().fold(router, with_header).with_state(self)
    }
}

/// Lets a template write `t("key")`.
trait Words {
    fn t(&self, key: &'static str) -> Message {
        t(key)
    }

    /// The event whose logo and colour a public page wears. See `public::shows`.
    fn shown_event(&self) -> Option<&Event> {
        None
    }
}

impl<T: Template> Words for T {}

fn render(template: &impl Template) -> Result<String, Error> {
    template.render().map_err(Error::internal)
}
