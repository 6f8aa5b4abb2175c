//! All routes, in one table.

use axum::handler::Handler;
use axum::http::Method;
use axum::routing::{MethodFilter, MethodRouter, on};

use super::paths::*;
use super::public::{self, Page};
use super::{Site, api, assets, desk, scorer};

pub struct Route {
    pub method: Method,
    pub path: Path,
    pub(super) handler: MethodRouter<Site>,
}

pub fn all() -> Vec<Route> {
    vec![
        get(HOME, public::home),
        get(EVENT, |site, id, headers| public::serve(site, id, headers, Page::Event)),
        get(DIVISION, |site, id, headers| public::serve(site, id, headers, Page::Division)),
        get(STANDINGS, |site, id, headers| public::serve(site, id, headers, Page::Standings)),
        get(DRAW_PAGE, |site, id, headers| public::serve(site, id, headers, Page::Draw)),
        get(ENTRANT_PAGE, |site, id, headers| public::serve(site, id, headers, Page::Entrant)),
        get(MATCH, |site, id, headers| public::serve(site, id, headers, Page::Match)),
        get(REPLAY, |site, id, headers| public::serve(site, id, headers, Page::Replay)),
        get(ASSET, assets::serve),
        get(HEALTH, api::health),
        // Previews
        get(PREVIEW_EVENT, |desk, id| public::preview(desk, id, Page::Event)),
        get(PREVIEW_DIVISION, |desk, id| public::preview(desk, id, Page::Division)),
        get(PREVIEW_STANDINGS, |desk, id| public::preview(desk, id, Page::Standings)),
        get(PREVIEW_DRAW, |desk, id| public::preview(desk, id, Page::Draw)),
        get(PREVIEW_ENTRANT, |desk, id| public::preview(desk, id, Page::Entrant)),
        get(PREVIEW_MATCH, |desk, id| public::preview(desk, id, Page::Match)),
        get(PREVIEW_REPLAY, |desk, id| public::preview(desk, id, Page::Replay)),
        // Accounts
        get(SET_UP, desk::door::set_up_page),
        post(SET_UP, desk::door::set_up),
        get(DEMO, desk::door::enter_demo),
        get(SIGN_IN, desk::door::sign_in_page),
        post(SIGN_IN, desk::door::sign_in),
        post(SIGN_OUT, desk::door::sign_out),
        get(PASSWORD, desk::accounts::password_page),
        post(PASSWORD, desk::accounts::change_password),
        get(ACCOUNTS, desk::accounts::list),
        post(ACCOUNTS, desk::accounts::add),
        post(RESET_PASSWORD, desk::accounts::reset_password),
        // Events
        get(DESK, desk::events::list),
        get(QUICK, desk::quick::page),
        post(QUICK, desk::quick::create),
        get(NEW_EVENT, desk::event_settings::new),
        post(NEW_EVENT, desk::event_settings::create),
        get(DESK_EVENT, desk::events::overview),
        post(PUBLISH, desk::events::publish),
        get(EVENT_SETTINGS, desk::event_settings::edit),
        post(EVENT_SETTINGS, desk::event_settings::save),
        post(REMOVE_EVENT, desk::event_settings::remove),
        get(OFFICIALS, desk::officials::list),
        post(OFFICIALS, desk::officials::appoint),
        post(DISMISS, desk::officials::dismiss),
        // Divisions
        get(NEW_DIVISION, desk::division_settings::new),
        post(NEW_DIVISION, desk::division_settings::create),
        get(DIVISION_SETTINGS, desk::division_settings::edit),
        post(DIVISION_SETTINGS, desk::division_settings::save),
        post(REMOVE_DIVISION, desk::division_settings::remove),
        get(ENTRANTS, desk::entrants::list),
        post(ENTRANTS, desk::entrants::register),
        post(PASTE_ENTRANTS, desk::entrants::paste),
        post(SEEDS, desk::entrants::seed),
        get(ENTRANT, desk::entrants::edit),
        post(ENTRANT, desk::entrants::save),
        post(REMOVE_ENTRANT, desk::entrants::remove),
        get(DRAW, desk::draw::page),
        post(DRAW, desk::draw::draw),
        post(TAKE_BACK, desk::draw::take_back),
        post(SWAP, desk::draw::swap),
        post(TIE, desk::draw::settle_tie),
        get(WITHDRAWALS, desk::withdrawals::page),
        post(WITHDRAWALS, desk::withdrawals::change),
        // Results
        get(DESK_DIVISION, scorer::matches::latest),
        get(DESK_DRAW, scorer::matches::of_draw),
        get(LINE_UP, scorer::line_up::page),
        post(LINE_UP, scorer::line_up::save),
        get(DESK_MATCH, scorer::game::page),
        post(DESK_MATCH, scorer::game::submit),
        get(ENTRY, scorer::entry::page),
        post(ENTRY, scorer::entry::correct),
        post(REMOVE_ENTRY, scorer::entry::remove),
        post(RULING, scorer::entry::rule),
        // API
        get(Path("/api/v1/openapi.json"), api::description),
        get(Path("/api/v1/events"), api::events::list),
        post(Path("/api/v1/events"), api::events::create),
        get(Path("/api/v1/events/{id}"), api::events::get),
        put(Path("/api/v1/events/{id}/published"), api::events::publish),
        get(Path("/api/v1/events/{id}/divisions"), api::divisions::list),
        post(Path("/api/v1/events/{id}/divisions"), api::divisions::create),
        put(Path("/api/v1/divisions/{id}"), api::divisions::edit),
        get(Path("/api/v1/presets"), api::stages::presets),
        get(Path("/api/v1/divisions/{id}/entrants"), api::entrants::list),
        post(Path("/api/v1/divisions/{id}/entrants"), api::entrants::register),
        put(Path("/api/v1/entrants/{id}"), api::entrants::edit),
        delete(Path("/api/v1/entrants/{id}"), api::entrants::remove),
        post(Path("/api/v1/entrants/{id}/withdrawal"), api::withdrawals::withdraw),
        delete(Path("/api/v1/entrants/{id}/withdrawal"), api::withdrawals::reinstate),
        post(Path("/api/v1/divisions/{id}/draw"), api::draws::draw),
        delete(Path("/api/v1/divisions/{id}/draw"), api::draws::take_back),
        post(Path("/api/v1/divisions/{id}/draw/swap"), api::draws::swap),
        get(Path("/api/v1/divisions/{id}/matches"), api::matches::list),
        get(Path("/api/v1/matches/{id}/line-ups"), api::matches::line_ups),
        post(Path("/api/v1/matches/{id}/line-ups"), api::matches::set_line_up),
        get(Path("/api/v1/divisions/{id}/ties"), api::standings::ties),
        post(Path("/api/v1/divisions/{id}/ties"), api::standings::settle),
        get(Path("/api/v1/divisions/{id}/standings"), api::standings::list),
        get(Path("/api/v1/matches/{id}/games"), api::games::list),
        post(Path("/api/v1/matches/{id}/games"), api::games::enter),
        post(Path("/api/v1/matches/{id}/forfeit"), api::games::forfeit),
        delete(Path("/api/v1/entries/{id}"), api::games::remove),
    ]
}

macro_rules! methods {
    ($($function:ident: $method:ident),*) => {$(
        fn $function<H: Handler<T, Site>, T: 'static>(path: Path, handler: H) -> Route {
            Route { method: Method::$method, path, handler: on(MethodFilter::$method, handler) }
        }
    )*};
}

methods!(get: GET, post: POST, put: PUT, delete: DELETE);
