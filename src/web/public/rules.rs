//! A division's own rules, on one page.

use super::prelude::*;
use crate::game::{Capture, CaptureAfter, Direction, Finish, Game, Rules, Singles};
use crate::text::fouls::costs;
use crate::text::game::{direction_name, how_to_write, on_board};
use crate::tournament::Leavers;
use crate::web::parts::grid::Grid;
use crate::web::parts::practice_state::Beginning;

#[derive(Template)]
#[template(path = "public/rules.html")]
struct RulesPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    grid: Grid,
    sections: Vec<(Message, Vec<Message>)>,
    own_rules: String,
    lesson: String,
}

shows!(RulesPage: view);

impl RulesPage<'_> {
    fn practice(&self) -> String {
        Beginning::of(&self.view.facts.settings).link(paths::PRACTICE)
    }
}

pub async fn page(visit: Visit, id: DivisionId) -> Result<Rendered> {
    let (view, links) = (&visit.division(Subject::Division(id)).await?, visit.links());
    let settings = &view.facts.settings;
    let rules = settings.rules;
    let mut sections = vec![(t("rules-play"), play(rules, settings.direction))];
    if settings.opens_together() {
        sections.push((t("rules-opening"), vec![t("rules-together"), t("rules-raced")]));
        let beats = vec![
            t("rules-beat"),
            t("rules-beat-laps"),
            t("rules-beat-stops"),
            t("rules-beat-bonus"),
            t("rules-beat-next"),
        ];
        sections.push((t("rules-in-step"), beats));
    } else {
        sections.push((t("rules-opening"), vec![t("rules-alternating")]));
    }
    if settings.has_burnt_houses() {
        let fouls = view.facts.foul_costs().shells.map(|_| t("rules-refill-fouls"));
        let lines = [t("rules-refill")].into_iter().chain(fouls).chain([t("rules-series-end")]);
        sections.push((t("rules-burnt"), lines.map(|line| on_board(line, rules)).collect()));
    }
    if settings.fouls.is_some() {
        sections.push((t("fouls"), costs(view.facts.foul_costs())));
    }
    let stages = &settings.stages;
    let conduct = [
        (true, how_to_write(rules)),
        (settings.strict, t("rules-strict")),
        (settings.confirmed, t("rules-confirmed")),
        (stages.iter().any(|stage| stage.leavers == Leavers::Annulled), t("rules-leavers")),
        (stages.iter().any(|stage| stage.third_by_shells), t("rules-third-by-shells")),
        (true, t("rules-dispute")),
    ];
    let conduct = conduct.into_iter().filter_map(|(applies, rule)| applies.then_some(rule));
    sections.push((t("rules-results"), conduct.collect()));

    let grid = Grid::new(&rules.set_up(), settings.direction);
    let own_rules = events::own_rules(&visit.app, view).await?;
    let lesson = match rules == Rules::usual(rules.game) {
        true => links.lesson(rules.game),
        false => links.to(paths::DIVISION_LESSON.at(id)),
    };
    visit.of_division(view, &RulesPage { links, view, grid, sections, own_rules, lesson })
}

/// How a turn is played, and how the game ends.
pub(super) fn play(rules: Rules, direction: Direction) -> Vec<Message> {
    match rules.game {
        Game::Sungka => {
            let capture = match rules.capture {
                Capture::Standard => t("rules-capture"),
                Capture::OppositeOnly => t("rules-capture-opposite"),
                Capture::Always => t("rules-capture-always"),
            };
            let (turns, end) = match rules.finish {
                Finish::AllStored => (t("rules-pass"), t("rules-end")),
                Finish::RowEmpty => (t("rules-no-pass"), t("rules-end-row-empty")),
            };
            let sowing = [
                t("rules-sow").nest("direction", direction_name(direction)),
                t("rules-lap"),
                t("rules-bonus"),
                capture,
            ];
            let round = (rules.capture_after == CaptureAfter::Round).then(|| t("rules-round"));
            sowing.into_iter().chain(round).chain([turns, on_board(end, rules)]).collect()
        }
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
