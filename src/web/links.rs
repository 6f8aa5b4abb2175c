//! Builds the links of public pages, so that the same templates serve them in any language,
//! preview a draft, and make a static site.

use std::borrow::Borrow;

use chrono::{DateTime, Utc};

use super::http::form::word;
use super::http::language;
use super::page::Page;
use super::paths::Path;
use super::{assets, paths};
use crate::app::{DivisionView, Event, LogScope, Opening};
use crate::game::Game;
use crate::text::Language;
use crate::tournament::EventId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Links {
    pub mode: Mode,
    /// The page that the links are on, if it is one that can be cached.
    pub here: Option<Page>,
    /// When that page is made.
    pub now: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Public,
    Preview,
    /// The files of this event, side by side in one folder.
    Static(EventId),
}

type Id<'a> = &'a dyn std::fmt::Display;

macro_rules! by_id {
    ($($name:ident: $path:ident),* $(,)?) => {$(
        pub fn $name(self, id: Id) -> String {
            self.to(paths::$path, &[id])
        }
    )*};
}

impl Links {
    pub const PUBLIC: Links = Links { mode: Mode::Public, here: None, now: None };

    /// How an official gets to the public pages of this event.
    pub fn of(event: &Event) -> Links {
        Links { mode: if event.published { Mode::Public } else { Mode::Preview }, ..Links::PUBLIC }
    }

    pub fn is_preview(self) -> bool {
        self.mode == Mode::Preview
    }

    /// False in a static site, which has nothing live and nothing outside its event.
    pub fn is_served(self) -> bool {
        !matches!(self.mode, Mode::Static(_))
    }

    /// Whether to lead to a division's sign-up form.
    pub fn offers_sign_up(self, view: &DivisionView) -> bool {
        self.mode == Mode::Public && self.now.is_some_and(|now| view.opening(now) == Opening::Open)
    }

    pub fn is_embedded(self) -> bool {
        self.here.is_some_and(Page::is_embedded)
    }

    by_id! {
        event: EVENT, division: DIVISION, standings: STANDINGS, draw: DRAW_PAGE, entrant: ENTRANT_PAGE,
        match_page: MATCH, match_log: MATCH_LOG, replay: REPLAY, record: RECORD, ruling: RULING_PAGE,
        archive: ARCHIVE, rules: RULES, watch: WATCH, find: FIND, medals: MEDALS, delegation: DELEGATION,
        report: REPORT, screen: SCREEN, bracket_picture: BRACKET_PICTURE,
    }

    pub fn draw_part(self, id: Id, part: Id) -> String {
        self.to(paths::DRAW_PART, &[id, part])
    }

    pub fn log(self, scope: &LogScope, page: usize) -> String {
        self.page(Page::Log(*scope, page))
    }

    pub fn event_log(self, id: Id) -> String {
        self.to(paths::LOG, &[id, &1])
    }

    pub fn home(self) -> String {
        match self.mode {
            Mode::Static(event) => self.event(&event),
            _ => Links::PUBLIC.to(paths::HOME, &[]),
        }
    }

    pub fn lesson(self, game: impl Borrow<Game>) -> String {
        self.unpreviewed().page(Page::Lesson(*game.borrow()))
    }

    pub fn player(self, id: Id) -> String {
        Links::PUBLIC.to(paths::PLAYER, &[id])
    }

    pub fn ranking(self, game: &Game, page: usize) -> String {
        Links::PUBLIC.to(paths::RANKING, &[&word(game), &page])
    }

    pub fn rankings(self) -> String {
        self.ranking(&Game::default(), 1)
    }

    pub fn sign_up(self, id: Id) -> String {
        Links::PUBLIC.to(paths::SIGN_UP, &[id])
    }

    pub fn qr(self, id: Id) -> String {
        Links::PUBLIC.to(paths::EVENT_QR, &[id])
    }

    pub fn check(self) -> String {
        Links::PUBLIC.to(paths::CHECK, &[])
    }

    pub fn desk(self) -> Path {
        paths::DESK
    }

    pub fn asset(self, name: &str) -> String {
        if self.is_served() { assets::url(name) } else { name.to_owned() }
    }

    pub fn theme(self, event: &Event) -> Option<String> {
        event.branding.accent.map(|_| Language::English.speak(|| self.page(Page::Theme(event.id))))
    }

    pub fn logo(self, event: &Event) -> Option<String> {
        let file = event.branding.logo.as_ref()?;
        let served =
            || format!("{}?v={file}", Language::English.speak(|| self.page(Page::Logo(event.id))));
        Some(if self.is_served() { served() } else { format!("logo-{file}") })
    }

    /// A link in full, for other sites, if the organiser has said where the event is found.
    pub fn in_full(self, event: &Event, link: &str) -> Option<String> {
        Some(format!("{}/{}", event.branding.address.as_ref()?, link.trim_start_matches('/')))
    }

    pub fn own(self) -> String {
        self.here.map_or_else(|| self.home(), |page| self.page(page))
    }

    /// This page in each language.
    pub fn languages(self) -> Vec<(Language, String)> {
        let link = |language: Language| match self.mode {
            Mode::Preview => language::switching(language, &self.own()),
            _ => language.speak(|| self.own()),
        };
        Language::ALL.map(|language| (language, link(language))).into()
    }

    /// The same for a page that is not cached, by its path.
    pub fn languages_of(self, path: &str) -> Vec<(Language, String)> {
        Language::ALL.map(|language| (language, language::prefix(language) + path)).into()
    }

    pub fn page(self, page: Page) -> String {
        self.to_path(&page.path())
    }

    fn unpreviewed(self) -> Links {
        if self.is_preview() { Links::PUBLIC } else { self }
    }

    fn to(self, path: Path, ids: &[Id]) -> String {
        self.to_path(&path.at_each(ids))
    }

    fn to_path(self, path: &str) -> String {
        // A record or an archive is the same in every language.
        let is_neutral = path.ends_with(".txt") || path.ends_with(".json");
        let prefix = if is_neutral { String::new() } else { language::prefix(Language::current()) };
        match self.mode {
            Mode::Public => prefix + path,
            Mode::Preview => format!("{}{path}", paths::PREVIEW),
            Mode::Static(event) => {
                let path = if path == paths::EVENT.at(event) { "/index" } else { path };
                let extension = if path.contains('.') { "" } else { ".html" };
                format!("{prefix}{path}{extension}")[1..].replace('/', "-")
            }
        }
    }
}
