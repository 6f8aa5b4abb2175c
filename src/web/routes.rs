//! All routes, in one table.

use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::from_fn;
use axum::routing::{MethodFilter, MethodRouter, on};
use serde::de::DeserializeOwned;

use super::http::language;
use super::page::Page;
use super::paths::*;
use super::{Site, api, arbiter, assets, desk, print, public, scorer};
use crate::app::LogScope;
use crate::text::Language;

pub struct Route {
    pub method: Method,
    pub path: String,
    pub(super) handler: MethodRouter<Site>,
}

pub fn all() -> Vec<Route> {
    let pages = [
        page(EVENT, Page::Event),
        page(DIVISION, Page::Division),
        page(STANDINGS, Page::Standings),
        page(DRAW_PAGE, |id| Page::Draw(id, None)),
        page(DRAW_PART, |(id, part)| Page::Draw(id, Some(part))),
        page(BRACKET_PICTURE, Page::BracketPicture),
        page(FIND, Page::Find),
        page(MEDALS, Page::Medals),
        page(DELEGATION, Page::Delegation),
        page(REPORT, Page::Report),
        page(SCREEN, Page::Screen),
        page(THEME, Page::Theme),
        page(LOGO, Page::Logo),
        page(ENTRANT_PAGE, Page::Entrant),
        page(MATCH, Page::Match),
        page(REPLAY, Page::Replay),
        page(RECORD, Page::Record),
        page(RULING_PAGE, Page::Ruling),
        page(LOG, |(id, page)| Page::Log(LogScope::Event(id), page)),
        page(OFFICIAL_LOG, |(id, user, page)| Page::Log(LogScope::Official(id, user), page)),
        page(MATCH_LOG, |id| Page::Log(LogScope::Match(id), 1)),
        page(ARCHIVE, Page::Archive),
        page(RULES, Page::Rules),
        page(WATCH, |id| Page::Watch(id, 0)),
    ];
    let others = [
        get(HOME, public::home),
        get(PLAYER, public::player),
        unpreviewed(RANKING, |(game, page)| Page::Ranking(game, page)),
        unpreviewed(LESSON, Page::Lesson),
        unpreviewed(EMBEDDED_MATCHES, Page::EmbeddedMatches),
        unpreviewed(EMBEDDED_STANDINGS, Page::EmbeddedStandings),
        get(EVENT_QR, public::screen::qr),
        get(SIGN_UP, public::sign_up::page),
        post(SIGN_UP, public::sign_up::send),
        get(OWN_SIGN_UP, public::sign_up::own),
        post(OWN_SIGN_UP, public::sign_up::withdraw),
        get(CHECK, public::check::page),
        post(CHECK, public::check::check),
        get(ASSET, assets::serve),
        get(HEALTH, api::health),
        // Accounts
        get(DEMO, desk::sign_in::enter_demo),
        get(SIGN_IN, desk::sign_in::sign_in_page),
        post(SIGN_IN, desk::sign_in::sign_in),
        post(SIGN_OUT, desk::sign_in::sign_out),
        get(LANGUAGE, language::switch),
        post(SIGN_OUT_ELSEWHERE, desk::accounts::sign_out_elsewhere),
        get(PASSWORD, desk::accounts::password_page),
        post(PASSWORD, desk::accounts::change_password),
        // Events
        get(DESK, desk::events::list),
        get(DESK_EVENT, desk::events::overview),
        // Registration
        get(POSTER, print::poster::page),
        get(EVENT_POSTER, print::poster::of_event),
        get(CHECK_IN, desk::check_in::page),
        post(CHECK_IN, desk::check_in::tap),
        post(WALK_IN, desk::check_in::walk_in),
        post(UNDO, desk::undo::undo),
        // Results
        get(DESK_DIVISION, scorer::matches::latest),
        get(DESK_DRAW, scorer::matches::of_draw),
        get(DESK_DRAW_PART, scorer::matches::of_part),
        get(LINE_UP, scorer::line_up::page),
        post(LINE_UP, scorer::line_up::save),
        get(DESK_MATCH, scorer::game::page),
        post(DESK_MATCH, scorer::game::submit),
        get(ENTRY, scorer::entry::page),
        post(ENTRY, scorer::entry::correct),
        post(REMOVE_ENTRY, scorer::entry::remove),
        post(CONFIRM, scorer::entry::confirm),
        get(PAPER_RESULTS, scorer::paper::page),
        post(PAPER_RESULTS, scorer::paper::enter),
        get(RECORDER, scorer::recorder::page),
        post(RECORDER, scorer::recorder::sync),
        get(SUMMARY, scorer::summary::page),
        // Tables
        get(TABLE, scorer::table::page),
        post(CALL, scorer::calls::call),
        post(START, scorer::calls::start),
        post(SUMMON, scorer::calls::summon),
        post(APPROVE, desk::cards::approve),
        get(CARD_SHORT, scorer::card::shortcut),
        get(CARD_CODE, scorer::card::code_page),
        post(CARD_CODE, scorer::card::enter_code),
        get(CARD, scorer::card::page),
        post(CARD, scorer::card::take),
        // Paper
        get(PRINT, print::index),
        get(FULL_REPORT, print::full_report),
        get(PRINT_CARDS, print::cards::page),
        get(SCORESHEETS, print::round::scoresheets),
        get(PAIRINGS, print::round::pairings),
        get(PRINT_BRACKET, print::bracket::page),
        get(STRIPS, print::strips::page),
        get(CERTIFICATES, print::certificates::page),
        // Disputes
        get(QUEUE, arbiter::queue::page),
        get(DESK_CHECK, arbiter::check::page),
        post(DESK_CHECK, arbiter::check::check),
        get(REVIEW, arbiter::review::page),
        get(FILE_PROTEST, arbiter::protest::page),
        post(FILE_PROTEST, arbiter::protest::file),
        post(WITHDRAW_PROTEST, arbiter::protest::withdraw),
        post(SUSPEND, arbiter::protest::suspend),
        get(RULING, arbiter::ruling::page),
        post(RULING, arbiter::ruling::rule),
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
        post(Path("/api/v1/divisions/{id}/entrants/import"), api::import::import),
        put(Path("/api/v1/entrants/{id}"), api::entrants::edit),
        delete(Path("/api/v1/entrants/{id}"), api::entrants::remove),
        post(Path("/api/v1/entrants/{id}/move"), api::entrants::move_to),
        put(Path("/api/v1/entrants/{id}/presence"), api::entrants::check_in),
        post(Path("/api/v1/divisions/{id}/seeds/by-rating"), api::entrants::seed_by_rating),
        get(Path("/api/v1/rankings/{game}"), api::players::ranking),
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
        get(Path("/api/v1/divisions/{id}/awards"), api::awards::list),
        put(Path("/api/v1/entrants/{id}/award"), api::awards::grant),
        post(Path("/api/v1/divisions/{id}/close"), api::divisions::close),
        delete(Path("/api/v1/divisions/{id}/close"), api::divisions::reopen),
        post(Path("/api/v1/entrants/{id}/penalty"), api::penalties::give),
        delete(Path("/api/v1/entrants/{id}/penalty"), api::penalties::lift),
        get(Path("/api/v1/divisions/{id}/byes"), api::byes::list),
        put(Path("/api/v1/entrants/{id}/bye"), api::byes::book),
        get(Path("/api/v1/matches/{id}/games"), api::games::list),
        post(Path("/api/v1/matches/{id}/games"), api::games::enter),
        post(Path("/api/v1/matches/{id}/forfeit"), api::games::forfeit),
        post(Path("/api/v1/entries/{id}/confirmation"), api::games::confirm),
        delete(Path("/api/v1/entries/{id}"), api::games::remove),
        get(Path("/api/v1/matches/{id}/protests"), api::protests::list),
        post(Path("/api/v1/entries/{id}/protests"), api::protests::file),
        delete(Path("/api/v1/protests/{id}"), api::protests::withdraw),
        put(Path("/api/v1/protests/{id}/suspension"), api::protests::suspend),
        post(Path("/api/v1/entries/{id}/ruling"), api::rulings::rule),
        get(Path("/api/v1/events/{id}/archive"), api::events::archive),
    ];
    // The organiser's pages, which are only in English.
    let english = [
        get(SET_UP, desk::sign_in::set_up_page),
        post(SET_UP, desk::sign_in::set_up),
        get(ACCOUNTS, desk::accounts::list),
        post(ACCOUNTS, desk::accounts::add),
        post(RESET_PASSWORD, desk::accounts::reset_password),
        post(CHANGE_ACCOUNT, desk::accounts::change),
        get(QUICK, desk::quick::page),
        post(QUICK, desk::quick::create),
        get(NEW_EVENT, desk::event_settings::new),
        post(NEW_EVENT, desk::event_settings::create),
        post(PUBLISH, desk::events::publish),
        get(EVENT_SETTINGS, desk::event_settings::edit),
        post(EVENT_SETTINGS, desk::event_settings::save),
        post(REMOVE_EVENT, desk::event_settings::remove),
        get(OFFICIALS, desk::officials::list),
        post(OFFICIALS, desk::officials::appoint),
        post(DISMISS, desk::officials::dismiss),
        get(EXPORT, desk::export::page),
        get(EXPORT_FILE, desk::export::download),
        get(NEW_DIVISION, desk::division_settings::new),
        post(NEW_DIVISION, desk::division_settings::create),
        get(DIVISION_SETTINGS, desk::division_settings::edit),
        post(DIVISION_SETTINGS, desk::division_settings::save),
        post(REMOVE_DIVISION, desk::division_settings::remove),
        get(ENTRANTS, desk::entrants::list),
        post(ENTRANTS, desk::entrants::register),
        post(PASTE_ENTRANTS, desk::entrants::paste),
        get(IMPORT, desk::import::page),
        post(IMPORT, desk::import::register),
        post(UPLOAD_ENTRANTS, desk::import::upload),
        post(SEEDS, desk::entrants::seed),
        get(ENTRANT, desk::entrant::edit),
        post(ENTRANT, desk::entrant::save),
        post(REMOVE_ENTRANT, desk::entrant::remove),
        post(RENAME_MEMBER, desk::entrant::rename_member),
        post(LATE_ENTRANT, desk::entrant::change_lateness),
        post(MOVE_ENTRANT, desk::entrant::move_to),
        get(DELEGATIONS, desk::delegations::page),
        post(DELEGATIONS, desk::delegations::change),
        get(DRAW, desk::draw::page),
        post(DRAW, desk::draw::draw),
        post(TAKE_BACK, desk::draw::take_back),
        post(SWAP, desk::draw::swap),
        post(TIE, desk::draw::settle_tie),
        get(WITHDRAWALS, desk::withdrawals::page),
        post(WITHDRAWALS, desk::withdrawals::change),
        post(PENALTIES, desk::withdrawals::penalise),
        post(BOOK_BYE, desk::draw::book_bye),
        get(AWARDS, desk::awards::page),
        post(AWARDS, desk::awards::grant),
        post(CLOSE, desk::awards::close),
        get(SIGN_UPS, desk::sign_ups::page),
        post(SIGN_UPS, desk::sign_ups::save),
        post(ANSWER_SIGN_UPS, desk::sign_ups::answer),
        post(ERASE, desk::event_settings::erase),
        get(PROFILES, desk::players::list),
        get(PROFILE, desk::players::page),
        post(PROFILE, desk::players::change),
        get(TABLES, desk::tables::page),
        post(TABLES, desk::tables::save),
        post(TABLE_RULES, desk::tables::set_rule),
        post(PAUSE, desk::tables::pause),
        get(TIMES, desk::times::page),
        post(TIMES, desk::times::save),
        get(CONNECT, desk::connect::page),
        post(CONNECT, desk::connect::switch),
        get(CARDS, desk::cards::page),
        post(CARDS, desk::cards::issue),
        post(REVOKE_CARD, desk::cards::revoke),
        post(REVOKE, desk::accounts::revoke),
        post(RESTORE, desk::sign_in::restore),
        get(BACKUPS, desk::backups::page),
        post(BACKUPS, desk::backups::change),
        get(BACKUP_FILE, desk::backups::download),
        get(SHARE, desk::share::page),
        post(SHARE, desk::share::save),
        post(SET_LOGO, desk::share::set_logo),
        get(STATIC_SITE, desk::share::download),
    ];
    let english = english.map(|route| Route {
        handler: route.handler.layer(from_fn(language::keep_english)),
        ..route
    });
    pages.into_iter().flatten().chain(others).chain(english).collect()
}

/// A public page, and its preview for officials.
fn page<T: DeserializeOwned + Send + 'static>(path: Path, page: fn(T) -> Page) -> [Route; 2] {
    let preview = get(path, move |desk, id| public::preview(desk, id, page));
    [unpreviewed(path, page), Route { path: format!("{PREVIEW}{path}"), ..preview }]
}

fn unpreviewed<T: DeserializeOwned + Send + 'static>(path: Path, page: fn(T) -> Page) -> Route {
    get(path, move |site, id, headers| public::serve(site, id, headers, page))
}

impl Route {
    /// A public page is also under the prefix of each other language.
    pub(super) fn in_each_language(self) -> Vec<(String, MethodRouter<Site>)> {
        let is_public =
            ![DESK.0, API, HEALTH.0, ASSET.0].iter().any(|start| self.path.starts_with(start));
        let languages = Language::ALL
            .into_iter()
            .filter(|&language| is_public || language == Language::English);
        let mut paths: Vec<_> =
            languages.map(|language| language::prefix(language) + &self.path).collect();
        if self.path == HOME.0 {
            paths.extend(
                Language::ALL.map(language::prefix).into_iter().filter(|bare| !bare.is_empty()),
            );
        }
        paths.into_iter().map(|path| (path, self.handler.clone())).collect()
    }
}

macro_rules! methods {
    ($($function:ident: $method:ident),*) => {$(
        fn $function<H: Handler<T, Site>, T: 'static>(path: Path, handler: H) -> Route {
            Route { method: Method::$method, path: path.0.into(), handler: on(MethodFilter::$method, handler) }
        }
    )*};
}

methods!(get: GET, post: POST, put: PUT, delete: DELETE);
