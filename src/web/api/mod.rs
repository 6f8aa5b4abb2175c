//! The JSON API. A snapshot test of its description keeps it from changing by accident.

pub mod awards;
pub mod byes;
pub mod divisions;
pub mod draws;
pub mod entrants;
pub mod events;
pub mod games;
pub mod import;
pub mod matches;
mod openapi;
pub mod penalties;
pub mod players;
mod prelude;
mod problem;
pub mod protests;
mod request;
pub mod rulings;
pub mod stages;
pub mod standings;
pub mod withdrawals;

use axum::extract::State;

pub use openapi::description;
pub use problem::Problem;
pub use request::check_token;

use super::Site;
use super::http::failure::Reply;

pub async fn health(State(site): State<Site>) -> Reply<&'static str> {
    site.app.check_health().await?;
    Ok("ok\n")
}
