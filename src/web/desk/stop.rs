//! Stopping a program that was started by a double click.

use super::prelude::*;

#[derive(Template)]
#[template(path = "desk/stop.html")]
struct StopPage<'a> {
    desk: &'a Desk,
    is_stopping: bool,
}

pub async fn page(desk: Desk) -> Reply {
    desk.actor.require_administrator()?;
    desk.show_plain(&StopPage { desk: &desk, is_stopping: false })
}

/// It answers with a page, since nothing would be left to follow a redirect to.
pub async fn stop(Posted(desk, _): Posted) -> Reply {
    desk.actor.require_administrator()?;
    desk.visitor.site.stop.as_ref().ok_or(Error::Conflict(t("stop-not-here")))?.notify_one();
    desk.show_plain(&StopPage { desk: &desk, is_stopping: true })
}
