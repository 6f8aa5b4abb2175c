//! Builds the links of public pages, so that the same templates can also preview a draft.

use super::assets;
use super::paths::{self, Path};
use crate::app::Event;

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

    pub fn event(self, id: Id) -> String {
        self.choose(paths::EVENT, paths::PREVIEW_EVENT).at(id)
    }

    pub fn division(self, id: Id) -> String {
        self.choose(paths::DIVISION, paths::PREVIEW_DIVISION).at(id)
    }

    pub fn standings(self, id: Id) -> String {
        self.choose(paths::STANDINGS, paths::PREVIEW_STANDINGS).at(id)
    }

    pub fn draw(self, id: Id) -> String {
        self.choose(paths::DRAW_PAGE, paths::PREVIEW_DRAW).at(id)
    }

    pub fn entrant(self, id: Id) -> String {
        self.choose(paths::ENTRANT_PAGE, paths::PREVIEW_ENTRANT).at(id)
    }

    pub fn match_page(self, id: Id) -> String {
        self.choose(paths::MATCH, paths::PREVIEW_MATCH).at(id)
    }

    pub fn replay(self, id: Id) -> String {
        self.choose(paths::REPLAY, paths::PREVIEW_REPLAY).at(id)
    }

    fn choose(self, public: Path, preview: Path) -> Path {
        if self.is_preview() { preview } else { public }
    }
}
