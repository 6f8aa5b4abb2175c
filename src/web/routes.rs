//! All routes: those listed here, the cached pages that `public` lists, and the API's.

use axum::routing::MethodRouter;

use super::http::language;
pub use super::http::route::Route;
use super::http::route::{get, post};
use super::paths::*;
use super::{Site, api, arbiter, assets, desk, print, public, scorer};
use crate::text::Language;

pub fn all() -> Vec<Route> {
    let others = [
        get(PLAYER, public::player::page_or_redirect),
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
        get(DESK_EVENT, desk::today::page),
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
        post(FOULS, scorer::fouls::note),
        post(STRIKE_FOUL, scorer::fouls::strike),
        post(RECORDED_FOULS, scorer::recorded_fouls::sync),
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
        get(OPENAPI, api::description),
        // The organiser's
        get(SET_UP, desk::sign_in::set_up_page),
        post(SET_UP, desk::sign_in::set_up),
        get(ACCOUNTS, desk::accounts::list),
        post(ACCOUNTS, desk::accounts::add),
        post(RESET_PASSWORD, desk::accounts::reset_password),
        post(CHANGE_ACCOUNT, desk::accounts::change),
        get(QUICK, desk::quick::page),
        post(QUICK, desk::quick::create),
        get(NEW_EVENT, desk::event_new::page),
        post(NEW_EVENT, desk::event_new::create),
        post(PUBLISH, desk::events::publish),
        get(EVENT_SETTINGS, desk::event_settings::edit),
        post(EVENT_SETTINGS, desk::event_settings::save),
        post(REMOVE_EVENT, desk::event_settings::remove),
        get(OFFICIALS, desk::officials::list),
        post(OFFICIALS, desk::officials::appoint),
        post(DISMISS, desk::officials::dismiss),
        get(EXPORT, desk::export::page),
        get(EXPORT_FILE, desk::export::download),
        get(NEW_DIVISION, desk::division_new::page),
        post(NEW_DIVISION, desk::division_new::create),
        get(DIVISION_SETTINGS, desk::division_settings::edit),
        post(DIVISION_SETTINGS, desk::division_settings::save),
        get(OWN_RULES, desk::own_rules::page),
        post(OWN_RULES, desk::own_rules::save),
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
        get(EVENT_SIGN_UPS, desk::sign_ups::of_event),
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
        get(TIMETABLE, desk::times::of_event),
        get(TIMES, desk::times::page),
        post(TIMES, desk::times::save),
        get(CONNECT, desk::connect::page),
        post(CONNECT, desk::connect::switch),
        get(CARDS, desk::cards::page),
        post(CARDS, desk::cards::issue),
        post(REVOKE_CARD, desk::cards::revoke),
        post(REVOKE, desk::accounts::revoke),
        get(TOKENS, desk::tokens::page),
        post(TOKENS, desk::tokens::change),
        post(RESTORE, desk::sign_in::restore),
        get(BACKUPS, desk::backups::page),
        post(BACKUPS, desk::backups::change),
        get(BACKUP_FILE, desk::backups::download),
        get(SHARE, desk::share::page),
        get(LOOK, desk::look::page),
        post(SHARE, desk::look::save),
        post(SET_LOGO, desk::look::set_logo),
        get(STATIC_SITE, desk::share::download),
    ];
    let pages = public::pages().into_iter().flat_map(|page| page.routes);
    pages.chain(others).chain(api::routes()).collect()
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
