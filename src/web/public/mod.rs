//! Pages that are the same for everyone. Each is made from a `Visit`, with no request.

/// Says which division or event a page is of, so that it wears that event's logo and colour, and has a link
/// preview: that view's, or the one that the method named after it gives.
macro_rules! shows {
    ($page:ident: $($field:ident).+ $(, $preview:ident)?) => {
        impl $page<'_> {
            fn shown_event(&self) -> Option<&crate::app::Event> {
                Some(&self.$($field).+.event)
            }

            fn link_preview(&self) -> crate::web::parts::link_preview::LinkPreview {
                let preview = self.$($field).+.link_preview();
                $(let preview = self.$preview(preview);)?
                preview
            }
        }
    };
}

mod bracket_svg;
pub mod check;
pub mod coach;
mod delegation;
mod division;
mod entrant;
mod event;
mod find;
mod game;
pub mod lesson;
pub mod log;
mod medals;
mod page;
pub mod pictures;
pub mod player;
pub mod practice;
pub mod practice_recorder;
mod prelude;
pub mod report;
mod rules;
mod ruling;
pub mod saved;
pub mod screen;
pub mod season;
pub mod sign_up;
mod theme;
pub mod visit;
mod watch;

use page::{Page, page, page_in};
pub use page::{Saved, preview, saved_page, serve};

use super::paths::*;
use crate::app::work::Lane;

/// Every cached page: its path, what makes it, and the ids for which a static site has it.
pub fn pages() -> Vec<Page> {
    vec![
        page(HOME, event::home, saved::never).without_preview(),
        page(LESSON, lesson::page, saved::games).without_preview(),
        page(RANKING, player::ranking, saved::never).without_preview(),
        page(SEASON, season::page, saved::never),
        page(SEASON_RANKING, season::ranking, saved::never),
        page(EVENT, event::page, saved::event),
        page(FIND, find::page, saved::event),
        page(MEDALS, medals::page, saved::event),
        page(REPORT, report::page, saved::event),
        page(SCREEN, screen::page, saved::never),
        page(THEME, theme::sheet, saved::event),
        page(LOGO, theme::logo, saved::event),
        page_in(Lane::Logs, ARCHIVE, log::archive, saved::event),
        page_in(Lane::Logs, LOG, log::of_event, saved::log_pages),
        page_in(Lane::Logs, OFFICIAL_LOG, log::of_official, saved::officials_log_pages),
        page_in(Lane::Logs, MATCH_LOG, log::of_match, saved::matches),
        page(DELEGATION, delegation::page, saved::delegations),
        page(DIVISION, division::page, saved::divisions),
        page(STANDINGS, division::standings, saved::divisions),
        page(EMBEDDED_MATCHES, division::page, saved::never).without_preview(),
        page(EMBEDDED_STANDINGS, division::standings, saved::never).without_preview(),
        page(DIVISION_LESSON, lesson::of_division, saved::divisions_with_house_rules),
        page(RULES, rules::page, saved::divisions),
        page(DRAW_PAGE, division::of_draw, saved::draws),
        page(DRAW_PART, division::of_part, saved::draw_parts),
        page(BRACKET_PICTURE, bracket_svg::bracket, saved::draws),
        page_in(Lane::Pictures, DIVISION_PICTURE, pictures::of_division, saved::division_pictures),
        page_in(Lane::Pictures, EVENT_PICTURE, pictures::of_event, saved::event_picture),
        page_in(Lane::Pictures, GAME_PICTURE, pictures::of_game, saved::never),
        page_in(Lane::Pictures, SEASON_PICTURE, pictures::of_season, saved::never),
        page_in(Lane::Pictures, COVER, pictures::cover, saved::once).without_preview(),
        page(ENTRANT_PAGE, entrant::page, saved::entrants),
        page(MATCH, game::match_page, saved::matches),
        page(WATCH, watch::page, saved::never),
        page(REPLAY, game::replay, saved::records),
        page(RECORD, game::record, saved::records),
        page(RULING_PAGE, ruling::page, saved::rulings),
    ]
}
