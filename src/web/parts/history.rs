//! The entries of a match, each with who made it and what became of it.

use crate::app::{DivisionView, Fate, Filed, MatchView, ProtestStatus, Version};
use crate::game::Replay;
use crate::text::entry::{Mark, arithmetic, doubt, ruling};
use crate::text::game::{explain, named_score};
use crate::text::time::moment;
use crate::text::{Message, t};
use crate::tournament::progress::set_up;
use crate::tournament::{Action, Ruling};
use crate::web::links::Links;
use crate::web::paths;

pub struct Item {
    pub game: Message,
    pub result: Message,
    pub mark: Option<Mark>,
    /// What the replay found, and what follows from a flag or a hold.
    pub notes: Vec<Message>,
    pub made: Message,
    pub reason: Option<String>,
    /// `None` while it stands.
    pub fate: Option<Message>,
    /// Whether its result has been replaced or voided, and not merely upheld.
    pub is_struck: bool,
    pub replay: Option<String>,
    /// The protests that it closed; and while it stands, the others against its game.
    /// Only an official's view has their statements.
    pub protests: Vec<(Message, Option<String>)>,
    pub is_protested: bool,
    /// The ruling that made it or voided it, with a link.
    pub rulings: Vec<(Message, String)>,
    /// What an official can do with it, each with its link.
    pub actions: Vec<(String, Message)>,
    /// Where this official can confirm it, and their form token.
    pub confirm: Option<(String, String)>,
}

impl Item {
    pub fn new(view: &MatchView, version: &Version, links: Links) -> Item {
        let (division, entry) = (&view.division, &version.entry);
        let signed = |message: Message, by: &Version| {
            let time = moment(by.entered_at, division.event.details.time_zone);
            message.with("user", &by.user_name).nest("time", time)
        };
        let replay = version.record().map(|record| record.replay());
        let made = match entry.action {
            Action::Correct => t("entry-corrected-by"),
            Action::Rule => t("entry-ruled-by"),
            Action::Confirm => t("entry-confirmed-by"),
            Action::Enter | Action::Void => t("entry-entered-by"),
        };
        let fate = view.fate(version);
        let voiding = if let Fate::Voided(next) = fate { Some(next) } else { None };
        let (fate, is_struck) = match fate {
            Fate::Stands => (None, false),
            Fate::Replaced(next) if next.entry.ruling == Some(Ruling::Stands) => {
                (Some(signed(t("entry-upheld-by"), next)), false)
            }
            Fate::Replaced(next) if next.entry.action == Action::Confirm => {
                (Some(signed(t("entry-confirmed-by"), next)), false)
            }
            Fate::Replaced(next) => (Some(signed(t("entry-replaced-by"), next)), true),
            Fate::Voided(next) => {
                let voided = if next.entry.ruling.is_some() {
                    t("entry-replay-ordered-by")
                } else {
                    t("entry-voided-by")
                };
                let voided = signed(voided, next);
                let words = match &next.reason {
                    Some(reason) => {
                        t("entry-voided-for").nest("voided", voided).with("reason", reason)
                    }
                    None => voided,
                };
                (Some(words), true)
            }
        };
        let protests = view.protests.iter().filter(|filed| match filed.closed_by {
            Some(closer) => {
                closer == entry.id || voiding.is_some_and(|void| void.entry.id == closer)
            }
            None => version.stands && filed.protest.is_against(entry),
        });
        let rulings = [Some(version), voiding].into_iter().flatten().filter_map(|ruled| {
            Some((ruling(ruled.entry.ruling?), links.to(paths::RULING_PAGE.at(ruled.entry.id))))
        });
        let fragment =
            replay.and_then(|replay| replay.fault).map(|fault| format!("#m{}", fault.at_move));
        Item {
            game: division.words().game_name(entry.board, entry.game),
            result: division.words().result(entry),
            mark: Mark::shown(entry),
            notes: notes(view, version, replay),
            made: signed(made, version),
            reason: version.reason.clone(),
            is_struck,
            fate,
            replay: replay
                .map(|_| links.to(paths::REPLAY.at(entry.id)) + &fragment.unwrap_or_default()),
            protests: protests
                .map(|filed| (protest_summary(division, filed), filed.statement.clone()))
                .collect(),
            is_protested: version.stands && division.facts.is_protested(entry),
            rulings: rulings.collect(),
            actions: Vec::new(),
            confirm: None,
        }
    }
}

fn notes(view: &MatchView, version: &Version, replay: Option<Replay>) -> Vec<Message> {
    let Version { entry, evidence, .. } = version;
    let names = view.division.entrants.names(entry.seats, entry.members);
    let mut notes = Vec::new();
    if version.stands {
        if let Some(state) = view.state() {
            let due = set_up(state, evidence.rules, (entry.board, entry.game), entry.seats);
            notes.extend(
                (due.to_string() != evidence.set_up).then(|| t("set-up-no-longer-follows")),
            );
        }
        let fouls = view.division.facts.fouls_in(entry.playing());
        if fouls != [0; 2] {
            let fouls = named_score(fouls.map(|fouls| fouls as u16), &names);
            notes.push(t("fouls-of-both").nest("fouls", fouls));
        }
    }
    notes.extend(arithmetic(&entry.report, &names));
    notes.extend(replay.map(|replay| explain(&replay, &names)));
    if version.stands {
        let unconfirmed = entry.pending.map(|_| t("doubt-unconfirmed"));
        notes.extend(unconfirmed.or(doubt(entry.status, &entry.report, evidence.rules.counters())));
    }
    notes
}

/// The standing entries in order of play, then the earlier ones, newest first.
pub fn in_reading_order(view: &MatchView) -> Vec<&Version> {
    let mut versions: Vec<_> = view.entries().collect();
    versions.sort_by_key(|version| match version.stands {
        true => (0, version.entry.board, i64::from(version.entry.game)),
        false => (1, 0, -version.entry.id.0),
    });
    versions
}

/// All that is public of a protest.
pub fn protest_summary(division: &DivisionView, filed: &Filed) -> Message {
    let made = match filed.protest.at_move {
        Some(at) => t("protest-filed-at").with("move", at),
        None => t("protest-filed"),
    };
    let made = made
        .with("name", division.entrants.display_name(filed.protest.entrant))
        .with("user", &filed.user_name)
        .nest("time", moment(filed.filed_at, division.event.details.time_zone));
    match filed.status {
        ProtestStatus::Open => t("protest-is-open"),
        ProtestStatus::Suspending => t("protest-is-suspending"),
        ProtestStatus::Withdrawn => t("protest-is-withdrawn"),
        ProtestStatus::Closed => return made,
    }
    .nest("protest", made)
}
