//! Builds the links of public pages, so that the same templates can also preview a draft.

use super::assets;
use super::form::word;
use super::paths::{self, Path};
use crate::app::Event;
use crate::app::views::LogScope;
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    Public,
    Preview,
}

type Id<'a> = &'a dyn std::fmt::Display;

impl Links {
    /// How an official gets to the public pages of this event.
    pub fn of(event: &Event) -> Links {
        if event.published { Links::Public } else { Links::Preview }
    }

    pub fn is_preview(self) -> bool {
        self == Links::Preview
    }

    pub fn home(self) -> Path {
        paths::HOME
    }

    pub fn desk(self) -> Path {
        paths::DESK
    }

    pub fn asset(self, name: &str) -> String {
        assets::url(name)
    }

    pub fn player(self, id: Id) -> String {
        paths::PLAYER.at(id)
    }

    pub fn ranking(self, game: &Game, page: usize) -> String {
        paths::RANKING.at_two(word(game), page)
    }

    pub fn rankings(self) -> String {
        self.ranking(&Game::default(), 1)
    }

    pub fn sign_up(self, id: Id) -> String {
        paths::SIGN_UP.at(id)
    }

    pub fn check(self) -> Path {
        paths::CHECK
    }

    pub fn event(self, id: Id) -> String {
        self.to(paths::EVENT, &[id])
    }

    pub fn division(self, id: Id) -> String {
        self.to(paths::DIVISION, &[id])
    }

    pub fn standings(self, id: Id) -> String {
        self.to(paths::STANDINGS, &[id])
    }

    pub fn draw(self, id: Id) -> String {
        self.to(paths::DRAW_PAGE, &[id])
    }

    pub fn entrant(self, id: Id) -> String {
        self.to(paths::ENTRANT_PAGE, &[id])
    }

    pub fn match_page(self, id: Id) -> String {
        self.to(paths::MATCH, &[id])
    }

    pub fn replay(self, id: Id) -> String {
        self.to(paths::REPLAY, &[id])
    }

    pub fn record(self, id: Id) -> String {
        self.to(paths::RECORD, &[id])
    }

    pub fn ruling(self, id: Id) -> String {
        self.to(paths::RULING_PAGE, &[id])
    }

    pub fn archive(self, id: Id) -> String {
        self.to(paths::ARCHIVE, &[id])
    }

    pub fn rules(self, id: Id) -> String {
        self.to(paths::RULES, &[id])
    }

    pub fn watch(self, id: Id) -> String {
        self.to(paths::WATCH, &[id])
    }

    pub fn log(self, scope: &LogScope, page: usize) -> String {
        match scope {
            LogScope::Event(id) => self.to(paths::LOG, &[id, &page]),
            LogScope::Official(id, user) => self.to(paths::OFFICIAL_LOG, &[id, user, &page]),
            LogScope::Match(id) => self.to(paths::MATCH_LOG, &[id]),
        }
    }

    pub fn event_log(self, id: Id) -> String {
        self.to(paths::LOG, &[id, &1])
    }

    pub fn match_log(self, id: Id) -> String {
        self.to(paths::MATCH_LOG, &[id])
    }

    fn to(self, path: Path, ids: &[Id]) -> String {
        format!("{}{}", if self.is_preview() { paths::PREVIEW } else { "" }, path.at_each(ids))
    }
}
