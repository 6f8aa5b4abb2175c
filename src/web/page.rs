//! Every public page that can be cached, and its path.

use chrono::{DateTime, Utc};

use super::http::form::word;
use super::paths;
use crate::app::LogScope;
use crate::game::Game;
use crate::tournament::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    Lesson(Game),
    Player(PlayerId),
    Ranking(Game, usize),
    Event(EventId),
    Find(EventId),
    Medals(EventId),
    Report(EventId),
    Screen(EventId),
    Theme(EventId),
    Logo(EventId),
    Archive(EventId),
    Log(LogScope, usize),
    Delegation(EntrantId),
    Division(DivisionId),
    Standings(DivisionId),
    EmbeddedMatches(DivisionId),
    EmbeddedStandings(DivisionId),
    Rules(DivisionId),
    /// With one of its parts, from 1.
    Draw(DrawId, Option<usize>),
    BracketPicture(DrawId),
    Entrant(EntrantId),
    Match(MatchId),
    /// With how far its taps had got, since those raise no revision.
    Watch(MatchId, u64),
    Replay(EntryId),
    Record(EntryId),
    Ruling(EntryId),
}

pub struct Rendered {
    pub body: Vec<u8>,
    pub content_type: &'static str,
    /// `None` if it can show any.
    pub event: Option<EventId>,
    /// When the clock alone outdates it.
    pub until: Option<DateTime<Utc>>,
}

impl Page {
    pub fn path(self) -> String {
        match self {
            Page::Home => paths::HOME.to_string(),
            Page::Lesson(game) => paths::LESSON.at(word(game)),
            Page::Player(id) => paths::PLAYER.at(id),
            Page::Ranking(game, page) => paths::RANKING.at_two(word(game), page),
            Page::Event(id) => paths::EVENT.at(id),
            Page::Find(id) => paths::FIND.at(id),
            Page::Medals(id) => paths::MEDALS.at(id),
            Page::Report(id) => paths::REPORT.at(id),
            Page::Screen(id) => paths::SCREEN.at(id),
            Page::Theme(id) => paths::THEME.at(id),
            Page::Logo(id) => paths::LOGO.at(id),
            Page::Archive(id) => paths::ARCHIVE.at(id),
            Page::Log(LogScope::Event(id), page) => paths::LOG.at_two(id, page),
            Page::Log(LogScope::Official(id, user), page) => {
                paths::OFFICIAL_LOG.at_each(&[&id, &user, &page])
            }
            Page::Log(LogScope::Match(id), _) => paths::MATCH_LOG.at(id),
            Page::Delegation(id) => paths::DELEGATION.at(id),
            Page::Division(id) => paths::DIVISION.at(id),
            Page::Standings(id) => paths::STANDINGS.at(id),
            Page::EmbeddedMatches(id) => paths::EMBEDDED_MATCHES.at(id),
            Page::EmbeddedStandings(id) => paths::EMBEDDED_STANDINGS.at(id),
            Page::Rules(id) => paths::RULES.at(id),
            Page::Draw(id, None) => paths::DRAW_PAGE.at(id),
            Page::Draw(id, Some(part)) => paths::DRAW_PART.at_two(id, part),
            Page::BracketPicture(id) => paths::BRACKET_PICTURE.at(id),
            Page::Entrant(id) => paths::ENTRANT_PAGE.at(id),
            Page::Match(id) => paths::MATCH.at(id),
            Page::Watch(id, _) => paths::WATCH.at(id),
            Page::Replay(id) => paths::REPLAY.at(id),
            Page::Record(id) => paths::RECORD.at(id),
            Page::Ruling(id) => paths::RULING_PAGE.at(id),
        }
    }

    /// Only these may be framed by other sites.
    pub fn is_embedded(self) -> bool {
        matches!(self, Page::EmbeddedMatches(_) | Page::EmbeddedStandings(_))
    }

    /// For a download, the name of its file.
    pub fn file_name(self) -> Option<String> {
        match self {
            Page::Record(id) => Some(format!("game-{id}.txt")),
            Page::Archive(id) => Some(format!("event-{id}-archive.json")),
            Page::BracketPicture(id) => Some(format!("bracket-{id}.svg")),
            _ => None,
        }
    }
}
