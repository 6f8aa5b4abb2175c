//! Every path, spelled once for the router, the redirects and the templates.

use std::fmt;

/// A route's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(pub &'static str);

impl Path {
    pub fn at(self, parameter: impl fmt::Display) -> String {
        self.at_each(&[&parameter])
    }

    pub fn at_two(self, first: impl fmt::Display, second: impl fmt::Display) -> String {
        self.at_each(&[&first, &second])
    }

    pub fn at_each(self, parameters: &[&dyn fmt::Display]) -> String {
        let mut pieces = self.0.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.zip(parameters).fold(start, |path, (piece, parameter)| {
            format!("{path}{parameter}{}", piece.split_once('}').map_or("", |(_, after)| after))
        })
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

pub const HOME: Path = Path("/");
pub const EVENT: Path = Path("/events/{id}");
pub const DIVISION: Path = Path("/divisions/{id}");
pub const STANDINGS: Path = Path("/divisions/{id}/standings");
pub const DRAW_PAGE: Path = Path("/draws/{id}");
pub const ENTRANT_PAGE: Path = Path("/entrants/{id}");
pub const MATCH: Path = Path("/matches/{id}");
pub const REPLAY: Path = Path("/entries/{id}");
pub const RECORD: Path = Path("/entries/{id}/record.txt");
pub const RULING_PAGE: Path = Path("/rulings/{id}");
pub const LOG: Path = Path("/events/{id}/log/{page}");
pub const OFFICIAL_LOG: Path = Path("/events/{id}/officials/{user}/log/{page}");
pub const MATCH_LOG: Path = Path("/matches/{id}/log");
pub const ARCHIVE: Path = Path("/events/{id}/archive.json");
pub const RULES: Path = Path("/divisions/{id}/rules");
pub const WATCH: Path = Path("/matches/{id}/watch");
pub const DRAW_PART: Path = Path("/draws/{id}/parts/{part}");
pub const BRACKET_PICTURE: Path = Path("/draws/{id}/bracket.svg");
pub const FIND: Path = Path("/events/{id}/find");
pub const MEDALS: Path = Path("/events/{id}/medals");
/// It goes by the id of any of its entrants.
pub const DELEGATION: Path = Path("/delegations/{id}");
pub const REPORT: Path = Path("/events/{id}/report");
pub const SCREEN: Path = Path("/events/{id}/screen");
pub const EVENT_QR: Path = Path("/events/{id}/qr.svg");
pub const THEME: Path = Path("/events/{id}/theme.css");
pub const LOGO: Path = Path("/events/{id}/logo");
pub const EMBEDDED_MATCHES: Path = Path("/embed/divisions/{id}");
pub const EMBEDDED_STANDINGS: Path = Path("/embed/divisions/{id}/standings");
pub const LESSON: Path = Path("/learn/{game}");
pub const PLAYER: Path = Path("/players/{id}");
pub const RANKING: Path = Path("/rankings/{game}/{page}");
pub const SIGN_UP: Path = Path("/divisions/{id}/sign-up");
pub const OWN_SIGN_UP: Path = Path("/sign-ups/{key}");
/// Short enough to type from a table card.
pub const CARD_SHORT: Path = Path("/card");
pub const CHECK: Path = Path("/check");
pub const ASSET: Path = Path("/static/{name}");
pub const HEALTH: Path = Path("/healthz");

/// An event's officials find each of its public pages under this, published or not.
pub const PREVIEW: &str = "/desk/preview";

pub const SET_UP: Path = Path("/desk/set-up/{key}");
pub const DEMO: Path = Path("/desk/demo/{key}");
pub const SIGN_IN: Path = Path("/desk/sign-in");
pub const LANGUAGE: Path = Path("/desk/language");
pub const SIGN_OUT: Path = Path("/desk/sign-out");
pub const PASSWORD: Path = Path("/desk/password");
pub const ACCOUNTS: Path = Path("/desk/accounts");
pub const RESET_PASSWORD: Path = Path("/desk/accounts/password");

pub const CHANGE_ACCOUNT: Path = Path("/desk/accounts/change");
pub const REVOKE: Path = Path("/desk/accounts/revoke");
pub const SIGN_OUT_ELSEWHERE: Path = Path("/desk/sign-out-elsewhere");
pub const RESTORE: Path = Path("/desk/set-up/{key}/restore");
pub const BACKUPS: Path = Path("/desk/backups");
pub const BACKUP_FILE: Path = Path("/desk/backups/download");

pub const DESK: Path = Path("/desk");
pub const QUICK: Path = Path("/desk/quick");
pub const NEW_EVENT: Path = Path("/desk/events/new");
pub const DESK_EVENT: Path = Path("/desk/events/{id}");
pub const EVENT_SETTINGS: Path = Path("/desk/events/{id}/settings");
pub const PUBLISH: Path = Path("/desk/events/{id}/publish");
pub const REMOVE_EVENT: Path = Path("/desk/events/{id}/remove");
pub const OFFICIALS: Path = Path("/desk/events/{id}/officials");
pub const DISMISS: Path = Path("/desk/events/{id}/officials/dismiss");
pub const NEW_DIVISION: Path = Path("/desk/events/{id}/divisions/new");

pub const DESK_DIVISION: Path = Path("/desk/divisions/{id}");
pub const DIVISION_SETTINGS: Path = Path("/desk/divisions/{id}/settings");
pub const REMOVE_DIVISION: Path = Path("/desk/divisions/{id}/remove");
pub const ENTRANTS: Path = Path("/desk/divisions/{id}/entrants");
pub const EXPORT: Path = Path("/desk/events/{id}/export");
pub const EXPORT_FILE: Path = Path("/desk/events/{id}/export/file");
pub const IMPORT: Path = Path("/desk/divisions/{id}/import");
pub const UPLOAD_ENTRANTS: Path = Path("/desk/divisions/{id}/import/file");
pub const PASTE_ENTRANTS: Path = Path("/desk/divisions/{id}/entrants/paste");
pub const SEEDS: Path = Path("/desk/divisions/{id}/seeds");
pub const DRAW: Path = Path("/desk/divisions/{id}/draw");
pub const TAKE_BACK: Path = Path("/desk/divisions/{id}/draw/take-back");
pub const SWAP: Path = Path("/desk/divisions/{id}/draw/swap");
pub const TIE: Path = Path("/desk/divisions/{id}/tie");
pub const WITHDRAWALS: Path = Path("/desk/divisions/{id}/withdrawals");
pub const PENALTIES: Path = Path("/desk/divisions/{id}/penalties");
pub const BOOK_BYE: Path = Path("/desk/divisions/{id}/byes");
pub const AWARDS: Path = Path("/desk/divisions/{id}/awards");
pub const CLOSE: Path = Path("/desk/divisions/{id}/close");
pub const ENTRANT: Path = Path("/desk/entrants/{id}");
pub const REMOVE_ENTRANT: Path = Path("/desk/entrants/{id}/remove");

pub const RENAME_MEMBER: Path = Path("/desk/entrants/{id}/member");
pub const LATE_ENTRANT: Path = Path("/desk/entrants/{id}/late");
pub const MOVE_ENTRANT: Path = Path("/desk/entrants/{id}/move");
pub const DELEGATIONS: Path = Path("/desk/events/{id}/delegations");
pub const SIGN_UPS: Path = Path("/desk/divisions/{id}/sign-ups");
pub const ANSWER_SIGN_UPS: Path = Path("/desk/divisions/{id}/sign-ups/answer");
pub const POSTER: Path = Path("/desk/divisions/{id}/print/poster");
pub const CHECK_IN: Path = Path("/desk/events/{id}/check-in");
pub const WALK_IN: Path = Path("/desk/events/{id}/walk-in");
pub const UNDO: Path = Path("/desk/events/{id}/undo");
pub const ERASE: Path = Path("/desk/events/{id}/erase");
pub const PROFILES: Path = Path("/desk/players");
pub const PROFILE: Path = Path("/desk/players/{id}");

pub const SHARE: Path = Path("/desk/events/{id}/share");
pub const SET_LOGO: Path = Path("/desk/events/{id}/logo");
pub const STATIC_SITE: Path = Path("/desk/events/{id}/site.zip");
pub const CERTIFICATES: Path = Path("/desk/divisions/{id}/print/certificates");

pub const DESK_DRAW_PART: Path = Path("/desk/draws/{id}/parts/{part}");
pub const DESK_MATCH: Path = Path("/desk/matches/{id}");
pub const DESK_DRAW: Path = Path("/desk/draws/{id}");
pub const LINE_UP: Path = Path("/desk/matches/{id}/line-up");
pub const ENTRY: Path = Path("/desk/entries/{id}");
pub const REMOVE_ENTRY: Path = Path("/desk/entries/{id}/remove");

pub const CONNECT: Path = Path("/desk/connect");
pub const CARD_CODE: Path = Path("/desk/card");
pub const CARD: Path = Path("/desk/card/{code}");
pub const CARDS: Path = Path("/desk/events/{id}/cards");
pub const REVOKE_CARD: Path = Path("/desk/events/{id}/cards/revoke");
pub const APPROVE: Path = Path("/desk/events/{id}/cards/approve");
pub const PAUSE: Path = Path("/desk/events/{id}/pause");
pub const TABLES: Path = Path("/desk/events/{id}/tables");
pub const TABLE_RULES: Path = Path("/desk/events/{id}/table-rules");
pub const TABLE: Path = Path("/desk/events/{id}/tables/{table}");
pub const TIMES: Path = Path("/desk/divisions/{id}/times");
pub const PAPER_RESULTS: Path = Path("/desk/events/{id}/paper-results");
pub const CALL: Path = Path("/desk/matches/{id}/call");
pub const START: Path = Path("/desk/matches/{id}/start");
pub const SUMMON: Path = Path("/desk/matches/{id}/summon");
pub const RECORDER: Path = Path("/desk/matches/{id}/record/{board}");
pub const SUMMARY: Path = Path("/desk/matches/{id}/record/{board}/summary");
pub const CONFIRM: Path = Path("/desk/entries/{id}/confirm");

pub const PRINT: Path = Path("/desk/events/{id}/print");
pub const EVENT_POSTER: Path = Path("/desk/events/{id}/print/poster");
pub const FULL_REPORT: Path = Path("/desk/events/{id}/print/report");
pub const PRINT_CARDS: Path = Path("/desk/events/{id}/print/cards");
pub const SCORESHEETS: Path = Path("/desk/divisions/{id}/print/scoresheets");
pub const PAIRINGS: Path = Path("/desk/divisions/{id}/print/pairings");
pub const PRINT_BRACKET: Path = Path("/desk/divisions/{id}/print/bracket");
pub const STRIPS: Path = Path("/desk/divisions/{id}/print/strips");

pub const QUEUE: Path = Path("/desk/events/{id}/queue");
pub const DESK_CHECK: Path = Path("/desk/matches/{id}/check");
pub const REVIEW: Path = Path("/desk/entries/{id}/review");
pub const FILE_PROTEST: Path = Path("/desk/entries/{id}/protest");
pub const WITHDRAW_PROTEST: Path = Path("/desk/protests/{id}/withdraw");
pub const SUSPEND: Path = Path("/desk/protests/{id}/suspend");
pub const RULING: Path = Path("/desk/entries/{id}/ruling");

pub const API: &str = "/api/";
