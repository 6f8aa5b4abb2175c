//! The desk's tabs, and the pages under each.

use crate::app::{Actor, DivisionView, Event};
use crate::archive::Role;
use crate::text::{Message, t};
use crate::tournament::{EventId, SeasonId};
use crate::web::links::Links;
use crate::web::paths::{self, Path};

/// Each link has its words, and whether it is the present one.
pub struct Navigation {
    pub tabs: Vec<(String, Message, bool)>,
    /// Of the present tab, if it has several.
    pub pages: Vec<(String, Message, bool)>,
}

/// Who may open it, its link and its name.
type Page = (Role, String, Message);

impl Navigation {
    /// A page that is not listed, such as the paper results, is under the first tab.
    pub fn of_event(actor: &Actor, event: &Event, here: &str) -> Navigation {
        let (id, anyone, organiser) = (event.id, Role::Scorer, Role::Organiser);
        let tabs = vec![
            (t("tab-today"), vec![(anyone, paths::DESK_EVENT.at(id), t("tab-today"))]),
            (
                t("tab-people"),
                vec![
                    (anyone, paths::CHECK_IN.at(id), t("check-in")),
                    (organiser, paths::EVENT_SIGN_UPS.at(id), t("tab-sign-ups")),
                    (organiser, paths::DELEGATIONS.at(id), t("delegations")),
                    (organiser, paths::OFFICIALS.at(id), t("officials")),
                    (organiser, paths::CARDS.at(id), t("cards-title")),
                ],
            ),
            (
                t("tab-print"),
                vec![
                    (anyone, paths::PRINT.at(id), t("print")),
                    (organiser, paths::SHARE.at(id), t("share")),
                    (organiser, paths::EXPORT.at(id), t("export")),
                    (anyone, Links::of(event).to(paths::LOG.at((id, 1))), t("log-title")),
                ],
            ),
            (
                t("settings"),
                vec![
                    (organiser, paths::EVENT_SETTINGS.at(id), t("tab-details")),
                    (organiser, paths::TABLES.at(id), t("tables")),
                    (organiser, paths::TIMETABLE.at(id), t("timetable")),
                    (organiser, paths::LOOK.at(id), t("tab-look")),
                ],
            ),
        ];
        Navigation::new(actor.role(id), tabs, here)
    }

    pub fn of_division(actor: &Actor, view: &DivisionView, here: &str) -> Navigation {
        let (id, organiser) = (view.id, Role::Organiser);
        let pairings = (organiser, paths::DRAW.at(id), t("pairings"));
        let matches = match view.is_drawn() {
            true => vec![
                (Role::Scorer, paths::DESK_DIVISION.at(id), t("results")),
                pairings,
                (organiser, paths::AWARDS.at(id), t("awards")),
            ],
            false => vec![pairings],
        };
        let tabs = vec![
            (t("matches"), matches),
            (
                t("entrants"),
                vec![
                    (organiser, paths::ENTRANTS.at(id), t("tab-list")),
                    (organiser, paths::SIGN_UPS.at(id), t("tab-sign-ups")),
                    (Role::Arbiter, paths::WITHDRAWALS.at(id), t("withdrawals")),
                ],
            ),
            (
                t("settings"),
                vec![
                    (organiser, paths::DIVISION_SETTINGS.at(id), t("tab-format")),
                    (organiser, paths::TIMES.at(id), t("timetable")),
                    (organiser, paths::OWN_RULES.at(id), t("own-rules")),
                ],
            ),
        ];
        Navigation::new(actor.role(view.event.id), tabs, here)
    }

    fn new(role: Option<Role>, mut tabs: Vec<(Message, Vec<Page>)>, here: &str) -> Navigation {
        tabs.iter_mut().for_each(|(_, pages)| pages.retain(|(least, ..)| role >= Some(*least)));
        tabs.retain(|(_, pages)| !pages.is_empty());
        let holds_here = |pages: &[Page]| pages.iter().any(|(_, to, _)| to == here);
        let present = tabs.iter().position(|(_, pages)| holds_here(pages)).unwrap_or(0);
        let mut navigation = Navigation { tabs: Vec::new(), pages: Vec::new() };
        for (at, (name, pages)) in tabs.iter().enumerate() {
            if tabs.len() > 1 {
                navigation.tabs.push((pages[0].1.clone(), name.clone(), at == present));
            }
            if at == present && pages.len() > 1 {
                let links =
                    pages.iter().map(|(_, to, name)| (to.clone(), name.clone(), to == here));
                navigation.pages = links.collect();
            }
        }
        navigation
    }
}

pub fn season_tabs(id: SeasonId, here: Path<SeasonId>) -> Vec<(String, Message, bool)> {
    let tabs = [
        (paths::DESK_SEASON, t("events")),
        (paths::SEASON_PEOPLE, t("rankings")),
        (paths::QUALIFIERS, t("qualifiers")),
        (paths::SEASON_SETTINGS, t("settings")),
    ];
    tabs.map(|(path, name)| (path.at(id), name, path == here)).into()
}

pub fn delegation_pages(id: EventId, here: Path<EventId>) -> Vec<(String, Message, bool)> {
    let pages = [
        (paths::DELEGATIONS, t("tab-list")),
        (paths::COACHES, t("coaches")),
        (paths::CHECKLIST, t("checklist")),
    ];
    pages.map(|(path, name)| (path.at(id), name, path == here)).into()
}
