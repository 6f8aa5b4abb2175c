//! Builds the links of public pages, so that the same templates serve them in any language,
//! preview a draft, and make a static site.

use chrono::{DateTime, Utc};

use super::assets;
use super::http::language;
use super::paths::{self, Fills};
use crate::app::{DivisionView, Event, LogScope, Opening, Season, registration};
use crate::game::Game;
use crate::text::Language;
use crate::tournament::{DivisionId, EventId, PlayerId, SeasonEventId, SeasonId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Links<'a> {
    pub mode: Mode,
    /// The path of the page that the links are on, if it is one that can be cached.
    pub here: Option<&'a str>,
    /// When that page is made.
    pub now: Option<DateTime<Utc>>,
    pub season: Option<&'a InSeason>,
}

/// The season within which an event's files are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InSeason {
    pub id: SeasonId,
    pub name: String,
    /// The mode of the season's own pages.
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Public,
    Preview,
    /// The files of this event, side by side in one folder.
    Static(EventId),
    /// The same for a season's own pages, with a folder for each of its events.
    StaticSeason(SeasonId),
}

impl Links<'_> {
    pub const PUBLIC: Links<'static> =
        Links { mode: Mode::Public, here: None, now: None, season: None };
    pub const PREVIEW: Links<'static> = Links { mode: Mode::Preview, ..Links::PUBLIC };

    /// How an official gets to the public pages of this event.
    pub fn of(event: &Event) -> Links<'static> {
        if event.published { Links::PUBLIC } else { Links::PREVIEW }
    }

    pub fn of_season(season: &Season) -> Links<'static> {
        if season.details.published { Links::PUBLIC } else { Links::PREVIEW }
    }

    pub fn is_preview(self) -> bool {
        self.mode == Mode::Preview
    }

    /// False in a static site, which has nothing live and nothing outside its event.
    pub fn is_served(self) -> bool {
        matches!(self.mode, Mode::Public | Mode::Preview)
    }

    /// Whether to lead to a division's sign-up form.
    pub fn offers_sign_up(self, view: &DivisionView) -> bool {
        self.mode == Mode::Public
            && self.now.is_some_and(|now| registration::opening(view, now) == Opening::Open)
    }

    pub fn is_embedded(self) -> bool {
        self.here.is_some_and(|path| path.starts_with("/embed/"))
    }

    /// The link to a public page of the event, from its path.
    pub fn to(self, path: impl AsRef<str>) -> String {
        let path = path.as_ref();
        // A record or an archive is the same in every language.
        let is_neutral = path.ends_with(".txt") || path.ends_with(".json");
        let prefix = if is_neutral { String::new() } else { language::prefix(Language::current()) };
        let first_page = match self.mode {
            Mode::Public => return prefix + path,
            Mode::Preview if path == paths::COVER.0 => return prefix + path,
            Mode::Preview => return format!("{}{path}", paths::PREVIEW),
            Mode::Static(event) => paths::EVENT.at(event),
            Mode::StaticSeason(season) => paths::SEASON.at(season),
        };
        let path = if path == first_page { "/index" } else { path };
        let extension = if path.contains('.') { "" } else { ".html" };
        format!("{prefix}{path}{extension}")[1..].replace('/', "-")
    }

    /// To a page of one of a season's events. `own_id` and `path` are as the event's own database has them.
    pub fn in_season(
        self,
        (season, event): (SeasonId, SeasonEventId),
        own_id: EventId,
        path: &str,
    ) -> String {
        let file = Links { mode: Mode::Static(own_id), ..Links::PUBLIC }.to(path);
        match self.mode {
            Mode::Public => paths::SEASON_FILE.at((season, event, file)),
            Mode::Preview => paths::PREVIEW_SEASON_FILE.at((season, event, file)),
            Mode::Static(_) | Mode::StaticSeason(_) => format!("events/{event}/{file}"),
        }
    }

    /// Its name and its link, from a page of one of its events.
    pub fn back_to_season(self) -> Option<(String, String)> {
        let InSeason { id, name, mode } = self.season?;
        let links = Links { mode: *mode, ..Links::PUBLIC };
        let up = if links.is_served() { "" } else { "../../" };
        Some((name.clone(), up.to_owned() + &links.to(paths::SEASON.at(id))))
    }

    pub fn log(self, scope: &LogScope, page: usize) -> String {
        self.to(match *scope {
            LogScope::Event(id) => paths::LOG.at((id, page)),
            LogScope::Official(id, user) => paths::OFFICIAL_LOG.at((id, user, page)),
            LogScope::Match(id) => paths::MATCH_LOG.at(id),
        })
    }

    pub fn home(self) -> String {
        match self.mode {
            Mode::Static(event) => self.to(paths::EVENT.at(event)),
            Mode::StaticSeason(season) => self.to(paths::SEASON.at(season)),
            Mode::Public | Mode::Preview => Links::PUBLIC.to(paths::HOME.0),
        }
    }

    pub fn lesson(self, game: impl Fills<Game>) -> String {
        let links = if self.is_preview() { Links::PUBLIC } else { self };
        links.to(paths::LESSON.at(game))
    }

    pub fn player(self, id: impl Fills<PlayerId>) -> String {
        Links::PUBLIC.to(paths::PLAYER.at(id))
    }

    pub fn ranking(self, game: &Game, page: usize) -> String {
        Links::PUBLIC.to(paths::RANKING.at((*game, page)))
    }

    pub fn rankings(self) -> String {
        self.ranking(&Game::default(), 1)
    }

    pub fn sign_up(self, id: impl Fills<DivisionId>) -> String {
        Links::PUBLIC.to(paths::SIGN_UP.at(id))
    }

    pub fn qr(self, id: impl Fills<EventId>) -> String {
        Links::PUBLIC.to(paths::EVENT_QR.at(id))
    }

    pub fn check(self) -> String {
        Links::PUBLIC.to(paths::CHECK.0)
    }

    pub fn practice(self) -> String {
        Links::PUBLIC.to(paths::PRACTICE.0)
    }

    pub fn desk(self) -> &'static str {
        paths::DESK.0
    }

    pub fn asset(self, name: &str) -> String {
        if self.is_served() { assets::url(name) } else { name.to_owned() }
    }

    pub fn theme(self, event: &Event) -> Option<String> {
        let link = || Language::English.speak(|| self.to(paths::THEME.at(event.id)));
        event.branding.accent.is_some().then(link)
    }

    pub fn logo(self, event: &Event) -> Option<String> {
        let file = event.branding.logo.as_ref()?;
        if !self.is_served() {
            return Some(format!("logo-{file}"));
        }
        let link = Language::English.speak(|| self.to(paths::LOGO.at(event.id)));
        Some(format!("{link}?v={file}"))
    }

    /// A link in full, for other sites, if the organiser has said where the event is found.
    pub fn in_full(self, event: &Event, link: &str) -> Option<String> {
        Some(format!("{}/{}", event.branding.address.as_ref()?, link.trim_start_matches('/')))
    }

    pub fn own(self) -> String {
        self.here.map_or_else(|| self.home(), |path| self.to(path))
    }

    /// This page in each language.
    pub fn languages(self) -> Vec<(Language, String)> {
        let link = |language: Language| match self.mode {
            Mode::Preview => language::switching(language, &self.own()),
            Mode::Public | Mode::Static(_) | Mode::StaticSeason(_) => language.speak(|| self.own()),
        };
        Language::ALL.map(|language| (language, link(language))).into()
    }

    /// The same for a page that is not cached, by its path.
    pub fn languages_of(self, path: &str) -> Vec<(Language, String)> {
        Language::ALL.map(|language| (language, language::prefix(language) + path)).into()
    }
}
