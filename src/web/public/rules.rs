//! A division's own rules, on one page.

use super::prelude::*;
use crate::game::{Capture, Direction, Game, Position, Rules, Singles};
use crate::text::game::{direction_name, how_to_write};
use crate::tournament::Leavers;
use crate::web::parts::grid::Grid;

#[derive(Template)]
#[template(path = "public/rules.html")]
struct RulesPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    grid: Grid,
    sections: Vec<(Message, Vec<Message>)>,
}

shows!(RulesPage: view.event);

pub async fn page(visit: Visit, id: DivisionId) -> Result<Rendered> {
    let (view, links) = (&visit.division(Subject::Division(id)).await?, visit.links());
    let settings = &view.facts.settings;
    let rules = settings.rules;
    let together = settings.opens_together();

    let conduct = [
        (true, how_to_write(rules.game)),
        (settings.strict, t("rules-strict")),
        (settings.confirmed, t("rules-confirmed")),
        (
            settings.stages.iter().any(|stage| stage.leavers == Leavers::Annulled),
            t("rules-leavers"),
        ),
        (settings.stages.iter().any(|stage| stage.third_by_shells), t("rules-third-by-shells")),
        (true, t("rules-dispute")),
    ];
    let sections = [
        (true, t("rules-play"), play(rules, settings.direction)),
        (!together, t("rules-opening"), vec![t("rules-alternating")]),
        (together, t("rules-opening"), vec![t("rules-together"), t("rules-raced")]),
        (
            together,
            t("rules-in-step"),
            vec![
                t("rules-beat"),
                t("rules-beat-laps"),
                t("rules-beat-stops"),
                t("rules-beat-bonus"),
                t("rules-beat-next"),
            ],
        ),
        (
            settings.has_burnt_houses(),
            t("rules-burnt"),
            vec![t("rules-refill"), t("rules-series-end")],
        ),
        (
            true,
            t("rules-results"),
            conduct.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect(),
        ),
    ];
    let sections = sections
        .into_iter()
        .filter_map(|(applies, title, rules)| applies.then_some((title, rules)));
    let grid = Grid::new(&Position::set_up(rules.game), settings.direction);
    visit.of_division(view, &RulesPage { links, view, grid, sections: sections.collect() })
}

/// How a turn is played, and how the game ends.
pub(super) fn play(rules: Rules, direction: Direction) -> Vec<Message> {
    match rules.game {
        Game::Sungka => vec![
            t("rules-sow").nest("direction", direction_name(direction)),
            t("rules-lap"),
            t("rules-bonus"),
            if rules.capture == Capture::Standard {
                t("rules-capture")
            } else {
                t("rules-capture-opposite")
            },
            t("rules-pass"),
            t("rules-end"),
        ],
        Game::KatraBoaoaka => vec![
            t("rules-katra-sow"),
            t("rules-katra-capture"),
            if rules.singles == Singles::Total {
                t("rules-katra-total")
            } else {
                t("rules-katra-each")
            },
            t("rules-katra-lap"),
            t("rules-katra-end"),
        ],
    }
}
