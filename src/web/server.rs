//! Serving a site: its router, its layers, and what happens with no request.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Router, middleware};
use chrono::DateTime;
use tokio::net::TcpListener;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::csrf::CsrfLayer;

use super::http::failure::Failure;
use super::{Site, api, http, paths, reply_headers, routes};
use crate::app::{Error, tables};
use crate::text::t;

const TICK: Duration = Duration::from_secs(2);

impl Site {
    /// Serves until `stop` completes, then finishes the requests in flight.
    pub async fn serve(
        self,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        self.venue.lock().main = listener.local_addr()?;
        let (serving, keeping_time) = (self.clone().listen(listener, stop), self.keep_time());
        tokio::select! {
            () = serving => {}
            never = keeping_time => match never {},
        }
        self.venue.close().await;
        Ok(())
    }

    /// Only answers requests.
    pub async fn listen(
        self,
        listener: TcpListener,
        stop: impl Future<Output = ()> + Send + 'static,
    ) {
        let proxies = self.proxies.clone();
        http::connections::serve(listener, self.router(), proxies, stop).await;
    }

    /// What happens with no request: a round's time comes, the laptop joins another network, or a checkpoint is due.
    async fn keep_time(&self) -> Infallible {
        let mut since = DateTime::UNIX_EPOCH;
        loop {
            self.app.waking.tick(self.app.now());
            let done = async {
                self.follow_networks(tables::venue_access(&self.app).await?);
                let until = tables::call_started_rounds(&self.app, since).await?;
                self.app.checkpoint().await.map(|()| until)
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
        let shared = Arc::new(self.clone());
        // Outermost first. Added one by one, each would be boxed again for every path and method.
        let layers = (
            middleware::map_response(reply_headers::add),
            middleware::from_fn(http::request_log::log),
            middleware::from_fn_with_state(shared.clone(), super::phones::notice_phone),
            middleware::from_fn(http::language::choose),
            middleware::from_fn(http::explain::explain),
            CatchPanicLayer::custom(panicked),
            middleware::from_fn_with_state(shared.clone(), http::own_name::require),
            csrf,
            middleware::from_fn_with_state(shared.clone(), http::repeats::act_once),
            middleware::from_fn_with_state(shared.clone(), api::check_token),
            middleware::from_fn_with_state(shared, api::share_reads),
        );
        routes::all()
            .into_iter()
            .flat_map(routes::Route::in_each_language)
            .fold(Router::new(), |router, (path, handler)| router.route(&path, handler))
            .fallback(async || Failure::from(Error::NotFound))
            .method_not_allowed_fallback(async || {
                Failure::new(StatusCode::METHOD_NOT_ALLOWED, t("error-method"))
            })
            .layer(layers)
            .with_state(self)
    }
}
