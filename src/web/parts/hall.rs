//! A match as the desk and a table see it.

use chrono::{DateTime, TimeDelta, Utc};

use crate::app::{DivisionView, HallView, Wait};
use crate::text::time::{clock, date, moment};
use crate::text::tournament::match_name;
use crate::text::{Message, t};
use crate::tournament::progress::MatchState;
use crate::tournament::{EntrantId, MatchId};

pub struct TableMatch<'a> {
    pub id: MatchId,
    pub division: &'a str,
    pub name: Message,
    pub players: Vec<(EntrantId, String)>,
    pub table: Option<u32>,
    /// How it stands: called, playing for so long, or what it waits for.
    pub state: Option<Message>,
    /// What is counting down, and to when, in milliseconds of Unix time.
    pub countdown: Option<(Message, i64)>,
    pub is_waiting: bool,
    pub is_no_show: bool,
    pub is_overdue: bool,
    pub is_summoned: bool,
    pub is_recorded: bool,
    /// Whether a player is in another match, so that it cannot be called.
    pub is_blocked: bool,
    /// Each board with a game due, and that game's name.
    pub due: Vec<(u32, Message)>,
    pub has_teams: bool,
    /// The game that is due, if naming its winner is enough.
    pub winner_of: Option<u32>,
}

impl<'a> TableMatch<'a> {
    pub fn at_table(view: &'a HallView, table: u32) -> Option<TableMatch<'a>> {
        let Some((found @ (division, _), call)) = view.interrupted_at(table) else {
            return view.at_table(table).map(|(found, _)| TableMatch::new(view, found, None));
        };
        Some(TableMatch {
            players: players(division, call.pair),
            table: Some(table),
            state: Some(t("table-interrupted")),
            ..TableMatch::new(view, found, None)
        })
    }

    pub fn new(
        view: &HallView,
        (division, state): (&'a DivisionView, &MatchState),
        wait: Option<Wait>,
    ) -> TableMatch<'a> {
        let (id, zone) = (state.drawn.id, division.event.details.time_zone);
        let call = division.tables.call_of(id);
        let minutes =
            |since: DateTime<Utc>| usize::try_from((view.now - since).num_minutes()).unwrap_or(0);
        let is_waiting =
            state.due().is_some() && call.is_some_and(|call| call.started_at.is_none());
        let no_show = call.filter(|_| is_waiting).map(|call| {
            call.called_at.max(view.awake_since.unwrap_or(call.called_at))
                + TimeDelta::minutes(view.table_settings.no_show_minutes.into())
        });
        let deadline = division.tables.deadline(state).filter(|_| state.due().is_some());
        let running = |words: Message, until: Option<DateTime<Utc>>| {
            Some((words, until.filter(|&until| until > view.now)?.timestamp_millis()))
        };
        let due = (1..).zip(&state.boards).filter_map(|(board, series)| {
            Some((board, division.words().game_name(board, series.next_game?)))
        });
        let has_teams = division.facts.settings.has_teams();
        TableMatch {
            id,
            division: &division.name,
            name: match_name(&state.drawn),
            players: state.pair().map(|pair| players(division, pair)).unwrap_or_default(),
            table: call.map(|call| call.table),
            is_blocked: matches!(wait, Some(Wait::Busy { .. })),
            state: match (call, wait) {
                (Some(_), _) if state.suspended => Some(t("match-is-suspended")),
                (Some(_), _) if state.due().is_none() => Some(t("table-held")),
                (Some(call), _) => Some(match call.started_at {
                    Some(started) => t("playing-for").count(minutes(started)),
                    None => t("called-at").nest("time", clock(call.called_at, zone)),
                }),
                (None, wait) => wait.map(|wait| match wait {
                    Wait::Busy { name, at } => view.busy_words(&name, at),
                    Wait::Until(start) => t("wait-until").nest("time", moment(start, zone)),
                    Wait::Day(day) => t("wait-day").nest("date", date(day)),
                    Wait::Table(table) if view.is_in_use(table) => {
                        t("wait-table").with("table", table)
                    }
                    Wait::Table(table) => t("wait-table-closed").with("table", table),
                    Wait::SentBack => t("wait-sent-back"),
                    Wait::Begun => t("wait-begun"),
                }),
            },
            countdown: running(t("countdown-no-show"), no_show)
                .or(running(t("countdown-time"), deadline)),
            is_waiting,
            is_no_show: no_show.is_some_and(|until| until <= view.now),
            is_overdue: deadline.is_some_and(|until| until <= view.now),
            is_summoned: view.arbiter_requests.iter().any(|request| request.match_id == id),
            is_recorded: division.tables.is_recorded(id),
            due: due.collect(),
            has_teams,
            winner_of: state.next_game(1).filter(|_| !has_teams && !state.length.burnt_houses),
        }
    }
}

fn players(division: &DivisionView, pair: [EntrantId; 2]) -> Vec<(EntrantId, String)> {
    pair.map(|entrant| (entrant, division.entrants.display_name(entrant))).into()
}
