//! The JSON API. A snapshot test of its description keeps it from changing by accident.

mod anonymous;
mod awards;
mod byes;
mod divisions;
mod draws;
mod entrants;
mod events;
mod fouls;
mod games;
mod import;
mod matches;
mod openapi;
mod penalties;
mod players;
mod prelude;
mod problem;
mod protests;
mod request;
mod rulings;
mod seasons;
mod stages;
mod standings;
mod withdrawals;

use axum::extract::State;

pub use anonymous::share_reads;
pub use openapi::{description, routes};
pub use problem::Problem;
pub use request::check_token;

use super::Site;
use super::http::failure::Reply;
use crate::app::accounts;

pub async fn health(State(site): State<Site>) -> Reply<&'static str> {
    // Any read shows that the database answers.
    accounts::needs_set_up(&site.app).await?;
    Ok("ok\n")
}
