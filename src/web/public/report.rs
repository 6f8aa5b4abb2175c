//! The official report of an event, to print and sign.

use std::collections::HashMap;

use super::prelude::*;
use crate::app::{App, Delegation};
use crate::tournament::awards::Award;
use crate::tournament::medals::MedalCount;
use crate::tournament::{Action, Ending, Entry};
use crate::web::parts::news;
use crate::web::parts::table::Row;

#[derive(Template)]
#[template(path = "public/report.html")]
struct ReportPage<'a> {
    links: Links<'a>,
    view: &'a EventView,
    tally: Vec<(usize, Delegation<'a>, MedalCount)>,
    divisions: Vec<DivisionSection<'a>>,
    is_final: bool,
    /// Whether it has the full names of children.
    is_private: bool,
    for_emcee: Vec<Message>,
}
shows!(ReportPage: view);

struct DivisionSection<'a> {
    view: &'a DivisionView,
    is_final: bool,
    rows: Vec<(Row<'a>, Option<Award>)>,
    games: Message,
    /// Each with the game that it was on, and that game's result if the ruling's still stands.
    rulings: Vec<(EntryId, Message, Message)>,
}

pub async fn page(visit: Visit, id: EventId) -> Result<Rendered> {
    let (view, ruled) = events::event_and_rulings(&visit.app, visit.reader(), id).await?;
    of(&visit.app, &view, &ruled, visit.links()).await
}

pub async fn of(
    app: &App,
    view: &EventView,
    ruled: &[Entry],
    links: Links<'_>,
) -> Result<Rendered> {
    let for_emcee = news::for_emcee(view, &events::highlights(app, view).await?);
    let divisions: Vec<_> =
        view.divisions.iter().map(|division| section(division, ruled)).collect();
    let is_final = !divisions.is_empty() && divisions.iter().all(|section| section.is_final);
    let tally = view.medallists();
    let is_private = view.divisions.iter().any(|one| one.facts.settings.youth && !one.is_redacted);
    let page = ReportPage { links, view, tally, divisions, is_final, is_private, for_emcee };
    html(view.event.id, &page)
}

fn section<'a>(view: &'a DivisionView, ruled: &[Entry]) -> DivisionSection<'a> {
    let own = ruled.iter().filter(|entry| view.progress.get(entry.match_id).is_some());
    let rulings: Vec<_> = own
        .filter_map(|entry| {
            let ruling = text::entry::ruling(entry.ruling?);
            if view.facts.entries.iter().any(|standing| standing.id == entry.id) {
                return Some((entry.id, view.words().summary(entry), ruling));
            }
            let game = t("report-game")
                .nest("match", view.words().match_name(entry.match_id))
                .nest("game", view.words().game_name(entry.board, entry.game));
            if entry.action == Action::Void {
                return Some((entry.id, game, ruling));
            }
            Some((entry.id, game, t("report-changed-since").nest("ruling", ruling)))
        })
        .collect();
    let count = |test: fn(&&Entry) -> bool| view.facts.entries.iter().filter(test).count();
    let open = events::queue(view).count();
    let games = t("report-games")
        .with("played", count(|entry| !entry.report.ending.ends_match()))
        .with("proved", count(|entry| entry.report.is_proven()))
        .with("forfeits", count(|entry| entry.report.ending == Ending::Forfeit))
        .with("ruled", rulings.len())
        .with("open", open);
    // A place comes from an entrant's last stage, and their record from all of them.
    let mut records = HashMap::<_, [usize; 3]>::new();
    for stage in 1..=view.facts.current_stage() {
        for row in view.derived.stage_standings(stage).iter() {
            let sums = records.entry(row.entrant).or_default();
            sums.iter_mut().zip(row.card.record()).for_each(|(sum, more)| *sum += more);
        }
    }
    let awards: HashMap<_, _> =
        awards::list(view).iter().map(|&award| (award.entrant, award)).collect();
    let rows = view.derived.standings().iter().map(|standing| {
        let award = awards.get(&standing.entrant).copied();
        let row = Row {
            rank: award.map_or(standing.rank, |award| Some(award.place)),
            still_in: events::is_in_knockout(view) && !standing.settled && award.is_none(),
            record: records.get(&standing.entrant).copied().unwrap_or_default(),
            ..Row::new(view, standing, false)
        };
        (row, award)
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(row, _)| row.rank.unwrap_or(u32::MAX));
    let is_final =
        view.is_finished() && open == 0 && awards.values().all(|award| !award.provisional);
    DivisionSection { view, is_final, rows, games, rulings }
}
