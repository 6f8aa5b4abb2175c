//! Every path but the API's, spelled once for the router, the redirects and the templates.

use std::fmt;
use std::marker::PhantomData;

use super::pictures::{PictureKind, Shape};
use crate::game::Game;
use crate::text::word::word;
use crate::tournament::{
    DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, PlayerId, ProtestId, SeasonEventId,
    SeasonId, UserId,
};

/// A route's path, and the type of what goes into its gaps.
#[derive(Clone, Copy, PartialEq)]
pub struct Path<I = ()>(pub &'static str, PhantomData<I>);

pub const fn path<I>(pattern: &'static str) -> Path<I> {
    Path(pattern, PhantomData)
}

impl<I> Path<I> {
    pub fn at(&self, ids: impl Fills<I>) -> String {
        let mut pieces = self.0.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.zip(ids.words()).fold(start, |path, (piece, word)| {
            path + &word + piece.split_once('}').map_or("", |(_, after)| after)
        })
    }
}

impl<A, B> Path<(A, B)> {
    pub fn at_two(&self, first: impl Fills<A>, second: impl Fills<B>) -> String {
        self.at((first, second))
    }
}

impl<A, B, C> Path<(A, B, C)> {
    pub fn at_three(
        &self,
        first: impl Fills<A>,
        second: impl Fills<B>,
        third: impl Fills<C>,
    ) -> String {
        self.at((first, second, third))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// An `I` or, since templates pass those, a reference to one at any remove.
pub trait Fills<I> {
    fn words(&self) -> Vec<String>;
}

impl<I, T: Fills<I> + ?Sized> Fills<I> for &T {
    fn words(&self) -> Vec<String> {
        T::words(self)
    }
}

impl Fills<String> for str {
    fn words(&self) -> Vec<String> {
        vec![self.into()]
    }
}

macro_rules! fills_with_word {
    ($($kind:ty),*) => {$(
        impl Fills<$kind> for $kind {
            fn words(&self) -> Vec<String> {
                vec![word(self)]
            }
        }
    )*};
}

fills_with_word!(Game, PictureKind, Shape);

macro_rules! fills {
    ($($kind:ty),*; $(($($part:ident: $of:ident $at:tt),*)),*) => {
        $(impl Fills<$kind> for $kind {
            fn words(&self) -> Vec<String> {
                vec![self.to_string()]
            }
        })*
        $(impl<$($of, $part: Fills<$of>),*> Fills<($($of),*)> for ($($part),*) {
            fn words(&self) -> Vec<String> {
                <[Vec<String>]>::concat(&[$(self.$at.words()),*])
            }
        })*
    };
}

fills!(
    DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId, PlayerId, ProtestId, SeasonEventId, SeasonId, UserId, String,
    u32, usize; (), (X: A 0, Y: B 1), (X: A 0, Y: B 1, Z: C 2)
);

pub const HOME: Path = path("/");
pub const EVENT: Path<EventId> = path("/events/{id}");
pub const DIVISION: Path<DivisionId> = path("/divisions/{id}");
pub const STANDINGS: Path<DivisionId> = path("/divisions/{id}/standings");
pub const DRAW_PAGE: Path<DrawId> = path("/draws/{id}");
pub const ENTRANT_PAGE: Path<EntrantId> = path("/entrants/{id}");
pub const MATCH: Path<MatchId> = path("/matches/{id}");
pub const REPLAY: Path<EntryId> = path("/entries/{id}");
pub const RECORD: Path<EntryId> = path("/entries/{id}/record.txt");
pub const RULING_PAGE: Path<EntryId> = path("/rulings/{id}");
pub const LOG: Path<(EventId, usize)> = path("/events/{id}/log/{page}");
pub const OFFICIAL_LOG: Path<(EventId, UserId, usize)> =
    path("/events/{id}/officials/{user}/log/{page}");
pub const MATCH_LOG: Path<MatchId> = path("/matches/{id}/log");
pub const ARCHIVE: Path<EventId> = path("/events/{id}/archive.json");
pub const DIVISION_LESSON: Path<DivisionId> = path("/divisions/{id}/learn");
pub const RULES: Path<DivisionId> = path("/divisions/{id}/rules");
pub const WATCH: Path<MatchId> = path("/matches/{id}/watch");
pub const DRAW_PART: Path<(DrawId, usize)> = path("/draws/{id}/parts/{part}");
pub const BRACKET_PICTURE: Path<DrawId> = path("/draws/{id}/bracket.svg");
pub const DIVISION_PICTURE: Path<(DivisionId, PictureKind, Shape)> =
    path("/divisions/{id}/pictures/{kind}/{shape}");
pub const EVENT_PICTURE: Path<(EventId, PictureKind, Shape)> =
    path("/events/{id}/pictures/{kind}/{shape}");
pub const GAME_PICTURE: Path<(EntryId, Shape)> = path("/entries/{id}/pictures/{shape}");
pub const SEASON_PICTURE: Path<(SeasonId, usize, Shape)> =
    path("/seasons/{id}/pictures/{table}/{shape}");
pub const COVER: Path = path("/cover.png");
pub const FIND: Path<EventId> = path("/events/{id}/find");
pub const MEDALS: Path<EventId> = path("/events/{id}/medals");
/// It goes by the id of any of its entrants.
pub const DELEGATION: Path<EntrantId> = path("/delegations/{id}");
pub const REPORT: Path<EventId> = path("/events/{id}/report");
pub const SCREEN: Path<EventId> = path("/events/{id}/screen");
pub const EVENT_QR: Path<EventId> = path("/events/{id}/qr.svg");
pub const THEME: Path<EventId> = path("/events/{id}/theme.css");
pub const LOGO: Path<EventId> = path("/events/{id}/logo");
pub const EMBEDDED_MATCHES: Path<DivisionId> = path("/embed/divisions/{id}");
pub const EMBEDDED_STANDINGS: Path<DivisionId> = path("/embed/divisions/{id}/standings");
pub const LESSON: Path<Game> = path("/learn/{game}");
pub const PLAYER: Path<PlayerId> = path("/players/{id}");
pub const RANKING: Path<(Game, usize)> = path("/rankings/{game}/{page}");
pub const SIGN_UP: Path<DivisionId> = path("/divisions/{id}/sign-up");
pub const OWN_SIGN_UP: Path<String> = path("/sign-ups/{key}");
pub const COACH: Path<String> = path("/coaches/{key}");
pub const SEASON: Path<SeasonId> = path("/seasons/{id}");
pub const SEASON_RANKING: Path<(SeasonId, usize, usize)> =
    path("/seasons/{id}/rankings/{table}/{page}");
pub const SEASON_FILE: Path<(SeasonId, SeasonEventId, String)> =
    path("/seasons/{id}/events/{event}/{file}");
/// Short enough to type from a table card.
pub const CARD_SHORT: Path = path("/card");
pub const CHECK: Path = path("/check");
pub const PRACTICE: Path = path("/practice");
pub const PRACTICE_RECORDER: Path = path("/practice/recorder");
pub const ASSET: Path<String> = path("/static/{name}");
pub const HEALTH: Path = path("/healthz");

/// An event's officials find each of its public pages under this, published or not.
pub const PREVIEW: &str = "/desk/preview";

pub const SET_UP: Path<String> = path("/desk/set-up/{key}");
pub const DEMO: Path<String> = path("/desk/demo/{key}");
pub const SIGN_IN: Path = path("/desk/sign-in");
pub const LANGUAGE: Path = path("/desk/language");
pub const SIGN_OUT: Path = path("/desk/sign-out");
pub const PASSWORD: Path = path("/desk/password");
pub const ACCOUNTS: Path = path("/desk/accounts");
pub const RESET_PASSWORD: Path = path("/desk/accounts/password");

pub const CHANGE_ACCOUNT: Path = path("/desk/accounts/change");
pub const REVOKE: Path = path("/desk/accounts/revoke");
pub const TOKENS: Path = path("/desk/tokens");
pub const SIGN_OUT_ELSEWHERE: Path = path("/desk/sign-out-elsewhere");
pub const RESTORE: Path<String> = path("/desk/set-up/{key}/restore");
pub const STOP: Path = path("/desk/stop");
pub const BACKUPS: Path = path("/desk/backups");
pub const BACKUP_FILE: Path = path("/desk/backups/download");

pub const DESK: Path = path("/desk");
pub const QUICK: Path = path("/desk/quick");
pub const NEW_EVENT: Path = path("/desk/events/new");
pub const DESK_EVENT: Path<EventId> = path("/desk/events/{id}");
pub const EVENT_SETTINGS: Path<EventId> = path("/desk/events/{id}/settings");
pub const PUBLISH: Path<EventId> = path("/desk/events/{id}/publish");
pub const REMOVE_EVENT: Path<EventId> = path("/desk/events/{id}/remove");
pub const OFFICIALS: Path<EventId> = path("/desk/events/{id}/officials");
pub const DISMISS: Path<EventId> = path("/desk/events/{id}/officials/dismiss");
pub const NEW_DIVISION: Path<EventId> = path("/desk/events/{id}/divisions/new");

pub const DESK_DIVISION: Path<DivisionId> = path("/desk/divisions/{id}");
pub const DIVISION_SETTINGS: Path<DivisionId> = path("/desk/divisions/{id}/settings");
pub const OWN_RULES: Path<DivisionId> = path("/desk/divisions/{id}/own-rules");
pub const REMOVE_DIVISION: Path<DivisionId> = path("/desk/divisions/{id}/remove");
pub const ENTRANTS: Path<DivisionId> = path("/desk/divisions/{id}/entrants");
pub const EXPORT: Path<EventId> = path("/desk/events/{id}/export");
pub const EXPORT_FILE: Path<EventId> = path("/desk/events/{id}/export/file");
pub const IMPORT: Path<DivisionId> = path("/desk/divisions/{id}/import");
pub const UPLOAD_ENTRANTS: Path<DivisionId> = path("/desk/divisions/{id}/import/file");
pub const PASTE_ENTRANTS: Path<DivisionId> = path("/desk/divisions/{id}/entrants/paste");
pub const SEEDS: Path<DivisionId> = path("/desk/divisions/{id}/seeds");
pub const DRAW: Path<DivisionId> = path("/desk/divisions/{id}/draw");
pub const TAKE_BACK: Path<DivisionId> = path("/desk/divisions/{id}/draw/take-back");
pub const SWAP: Path<DivisionId> = path("/desk/divisions/{id}/draw/swap");
pub const TIE: Path<DivisionId> = path("/desk/divisions/{id}/tie");
pub const WITHDRAWALS: Path<DivisionId> = path("/desk/divisions/{id}/withdrawals");
pub const PENALTIES: Path<DivisionId> = path("/desk/divisions/{id}/penalties");
pub const BOOK_BYE: Path<DivisionId> = path("/desk/divisions/{id}/byes");
pub const AWARDS: Path<DivisionId> = path("/desk/divisions/{id}/awards");
pub const CLOSE: Path<DivisionId> = path("/desk/divisions/{id}/close");
pub const ENTRANT: Path<EntrantId> = path("/desk/entrants/{id}");
pub const REMOVE_ENTRANT: Path<EntrantId> = path("/desk/entrants/{id}/remove");

pub const RENAME_MEMBER: Path<EntrantId> = path("/desk/entrants/{id}/member");
pub const LATE_ENTRANT: Path<EntrantId> = path("/desk/entrants/{id}/late");
pub const MOVE_ENTRANT: Path<EntrantId> = path("/desk/entrants/{id}/move");
pub const DELEGATIONS: Path<EventId> = path("/desk/events/{id}/delegations");
pub const EVENT_SIGN_UPS: Path<EventId> = path("/desk/events/{id}/sign-ups");
pub const SIGN_UPS: Path<DivisionId> = path("/desk/divisions/{id}/sign-ups");
pub const ANSWER_SIGN_UPS: Path<DivisionId> = path("/desk/divisions/{id}/sign-ups/answer");
pub const POSTER: Path<DivisionId> = path("/desk/divisions/{id}/print/poster");
pub const CHECK_IN: Path<EventId> = path("/desk/events/{id}/check-in");
pub const WALK_IN: Path<EventId> = path("/desk/events/{id}/walk-in");
pub const UNDO: Path<EventId> = path("/desk/events/{id}/undo");
pub const ERASE: Path<EventId> = path("/desk/events/{id}/erase");
pub const PROFILES: Path = path("/desk/players");
pub const PROFILE: Path<PlayerId> = path("/desk/players/{id}");

pub const SHARE: Path<EventId> = path("/desk/events/{id}/share");
pub const LOOK: Path<EventId> = path("/desk/events/{id}/look");
pub const SET_LOGO: Path<EventId> = path("/desk/events/{id}/logo");
pub const STATIC_SITE: Path<EventId> = path("/desk/events/{id}/site.zip");
pub const PICTURES: Path<EventId> = path("/desk/events/{id}/pictures.zip");
pub const CERTIFICATES: Path<DivisionId> = path("/desk/divisions/{id}/print/certificates");

pub const DESK_DRAW_PART: Path<(DrawId, usize)> = path("/desk/draws/{id}/parts/{part}");
pub const DESK_MATCH: Path<MatchId> = path("/desk/matches/{id}");
pub const DESK_DRAW: Path<DrawId> = path("/desk/draws/{id}");
pub const LINE_UP: Path<MatchId> = path("/desk/matches/{id}/line-up");
pub const ENTRY: Path<EntryId> = path("/desk/entries/{id}");
pub const REMOVE_ENTRY: Path<EntryId> = path("/desk/entries/{id}/remove");

pub const CONNECT: Path = path("/desk/connect");
pub const CARD_CODE: Path = path("/desk/card");
pub const CARD: Path<String> = path("/desk/card/{code}");
pub const CARDS: Path<EventId> = path("/desk/events/{id}/cards");
pub const REVOKE_CARD: Path<EventId> = path("/desk/events/{id}/cards/revoke");
pub const APPROVE: Path<EventId> = path("/desk/events/{id}/cards/approve");
pub const PAUSE: Path<EventId> = path("/desk/events/{id}/pause");
pub const TABLES: Path<EventId> = path("/desk/events/{id}/tables");
pub const TABLE_RULES: Path<EventId> = path("/desk/events/{id}/table-rules");
pub const TABLE: Path<(EventId, u32)> = path("/desk/events/{id}/tables/{table}");
pub const TIMETABLE: Path<EventId> = path("/desk/events/{id}/times");
pub const TIMES: Path<DivisionId> = path("/desk/divisions/{id}/times");
pub const PAPER_RESULTS: Path<EventId> = path("/desk/events/{id}/paper-results");
pub const CALL: Path<MatchId> = path("/desk/matches/{id}/call");
pub const START: Path<MatchId> = path("/desk/matches/{id}/start");
pub const FOULS: Path<MatchId> = path("/desk/matches/{id}/fouls");
pub const STRIKE_FOUL: Path<MatchId> = path("/desk/matches/{id}/strike-foul");
pub const RECORDED_FOULS: Path<(MatchId, u32)> = path("/desk/matches/{id}/record/{board}/fouls");
pub const SUMMON: Path<MatchId> = path("/desk/matches/{id}/summon");
pub const RECORDER: Path<(MatchId, u32)> = path("/desk/matches/{id}/record/{board}");
pub const SUMMARY: Path<(MatchId, u32)> = path("/desk/matches/{id}/record/{board}/summary");
pub const CONFIRM: Path<EntryId> = path("/desk/entries/{id}/confirm");

pub const PRINT: Path<EventId> = path("/desk/events/{id}/print");
pub const EVENT_POSTER: Path<EventId> = path("/desk/events/{id}/print/poster");
pub const FULL_REPORT: Path<EventId> = path("/desk/events/{id}/print/report");
pub const PRINT_CARDS: Path<EventId> = path("/desk/events/{id}/print/cards");
pub const SCORESHEETS: Path<DivisionId> = path("/desk/divisions/{id}/print/scoresheets");
pub const PAIRINGS: Path<DivisionId> = path("/desk/divisions/{id}/print/pairings");
pub const PRINT_BRACKET: Path<DivisionId> = path("/desk/divisions/{id}/print/bracket");
pub const STRIPS: Path<DivisionId> = path("/desk/divisions/{id}/print/strips");

pub const QUEUE: Path<EventId> = path("/desk/events/{id}/queue");
pub const DESK_CHECK: Path<MatchId> = path("/desk/matches/{id}/check");
pub const REVIEW: Path<EntryId> = path("/desk/entries/{id}/review");
pub const FILE_PROTEST: Path<EntryId> = path("/desk/entries/{id}/protest");
pub const WITHDRAW_PROTEST: Path<ProtestId> = path("/desk/protests/{id}/withdraw");
pub const SUSPEND: Path<ProtestId> = path("/desk/protests/{id}/suspend");
pub const RULING: Path<EntryId> = path("/desk/entries/{id}/ruling");

pub const COPY_EVENT: Path = path("/desk/copy");
pub const UPLOAD_SETTINGS: Path = path("/desk/copy/file");
pub const COPY_DIVISION: Path<EventId> = path("/desk/events/{id}/divisions/copy");
pub const EVENT_FILE: Path<EventId> = path("/desk/events/{id}/file");
pub const SETTINGS_FILE: Path<EventId> = path("/desk/events/{id}/settings-file");
pub const COACHES: Path<EventId> = path("/desk/events/{id}/coaches");
pub const PRINT_COACHES: Path<EventId> = path("/desk/events/{id}/print/coaches");
pub const CHECKLIST: Path<EventId> = path("/desk/events/{id}/checklist");
pub const SUBSTITUTE: Path<EntrantId> = path("/desk/entrants/{id}/substitute");
pub const BADGES: Path<DivisionId> = path("/desk/divisions/{id}/print/badges");
pub const BADGE_CHECK_IN: Path<EntrantId> = path("/desk/entrants/{id}/check-in");
pub const PLANNER: Path<EventId> = path("/desk/events/{id}/plan");
pub const PRINT_TIMETABLE: Path<EventId> = path("/desk/events/{id}/print/timetable");

pub const SEASONS: Path = path("/desk/seasons");
pub const DESK_SEASON: Path<SeasonId> = path("/desk/seasons/{id}");
pub const SEASON_FILES: Path<SeasonId> = path("/desk/seasons/{id}/files");
pub const DESK_SEASON_EVENT: Path<(SeasonId, SeasonEventId)> =
    path("/desk/seasons/{id}/events/{event}");
pub const SEASON_PEOPLE: Path<SeasonId> = path("/desk/seasons/{id}/rankings");
/// They go by any of their results.
pub const SEASON_PERSON: Path<(SeasonId, SeasonEventId, EntrantId)> =
    path("/desk/seasons/{id}/people/{event}/{entrant}");
pub const QUALIFIERS: Path<SeasonId> = path("/desk/seasons/{id}/qualifiers");
pub const SEASON_SETTINGS: Path<SeasonId> = path("/desk/seasons/{id}/settings");
pub const PRINT_SEASON: Path<SeasonId> = path("/desk/seasons/{id}/print");
pub const SEASON_WORKBOOK: Path<SeasonId> = path("/desk/seasons/{id}/season.xlsx");
pub const SEASON_SITE: Path<SeasonId> = path("/desk/seasons/{id}/site.zip");
pub const PREVIEW_SEASON_FILE: Path<(SeasonId, SeasonEventId, String)> =
    path("/desk/preview/seasons/{id}/events/{event}/{file}");

pub const API: &str = "/api/";
pub const API_V1: &str = "/api/v1";
pub const OPENAPI: Path = path("/api/v1/openapi.json");
