//! The most remarkable games of an event's finished divisions.

use std::cmp::Reverse;

use crate::app::Comeback;
use crate::app::prelude::*;
use crate::game::Record;
use crate::game::turning_points::ProvenGame;
use crate::store::entries;
use crate::tournament::{Ending, Entry};

pub struct Highlight {
    pub title: Message,
    pub words: Message,
    pub entry: Entry,
}

/// Of equals, the latest is chosen.
pub async fn highlights(app: &App, view: &EventView) -> Result<Vec<Highlight>> {
    let finished: Vec<_> =
        view.divisions.iter().filter(|division| division.is_finished()).collect();
    let all =
        || finished.iter().flat_map(|&division| wins(division).map(move |entry| (division, entry)));

    let margin = |division: &DivisionView, entry: &Entry| {
        let [south, north] =
            entry.full_count(entry.seats, division.facts.settings.rules.counters())?;
        Some(south.abs_diff(north))
    };
    let closest =
        all().filter_map(|(division, entry)| Some((margin(division, entry)?, division, entry)));
    let closest = closest.min_by_key(|&(margin, _, entry)| (margin, Reverse(entry.id)));
    let closest = closest.map(|(margin, division, entry)| {
        let words = t("highlight-closest-is").nest("margin", counters(division, margin));
        highlight(t("highlight-closest"), words, division, entry)
    });

    let comebacks = finished.iter().zip(comebacks(app, view, &finished).await?);
    let comebacks = comebacks.filter_map(|(division, comeback)| Some((division, comeback?)));
    let comeback = comebacks.max_by_key(|&(_, (behind, entry))| (behind, entry.id));
    let comeback = comeback.map(|(division, (behind, entry))| {
        let words = t("highlight-comeback-is").nest("behind", counters(division, behind));
        highlight(t("highlight-comeback"), words, division, &entry)
    });

    let upsets = finished.iter().filter_map(|division| Some((division, upset(division)?)));
    let upset = upsets.max_by_key(|&(_, (gap, _, entry))| (gap, entry.id));
    let upset = upset.map(|(division, (_, seed, entry))| {
        let words = if division.facts.settings.has_teams() {
            t("highlight-team-upset-is")
        } else {
            t("highlight-upset-is")
        };
        let entry = Entry { members: [None; 2], ..*entry };
        highlight(t("highlight-upset"), words.with("seed", seed), division, &entry)
    });
    Ok([closest, comeback, upset].into_iter().flatten().collect())
}

/// The games that were won on the board, and are not in dispute.
fn wins(view: &DivisionView) -> impl Iterator<Item = &Entry> {
    view.facts.entries.iter().filter(|entry| {
        view.facts.is_settled(entry)
            && entry.report.ending == Ending::Played
            && entry.winner().is_some()
    })
}

fn counters(view: &DivisionView, count: u16) -> Message {
    let has_shells = view.facts.settings.rules.game.has_stores();
    if has_shells { t("highlight-shells") } else { t("highlight-counters") }
        .count(usize::from(count))
}

fn highlight(title: Message, words: Message, view: &DivisionView, entry: &Entry) -> Highlight {
    let won = usize::from(entry.winner() == Some(entry.seats[1]));
    let [winner, loser] = [won, 1 - won]
        .map(|seat| view.entrants.display_player(entry.seats[seat], entry.members[seat]));
    Highlight {
        title,
        words: words.with("winner", winner).with("loser", loser).with("division", &view.name),
        entry: *entry,
    }
}

/// By the seeds that were given, since lots and the order of a list say nothing of strength. Returns how many
/// seeds apart the two were, the loser's seed, and the winner's last game of the match.
fn upset(view: &DivisionView) -> Option<(u32, u32, &Entry)> {
    let unseeded = view.entrants.iter().filter_map(|entrant| entrant.details.seed).max()? + 1;
    let seed = |id: EntrantId| view.entrants.get(id).seed.unwrap_or(unseeded);
    let upsets = wins(view).filter_map(|entry| {
        let state = view
            .progress
            .get(entry.match_id)
            .filter(|state| state.was_played() && state.winner == entry.winner())?;
        let loser = entry.seats.into_iter().find(|&id| Some(id) != state.winner)?;
        let gap = seed(state.winner?).checked_sub(seed(loser)).filter(|&gap| gap > 0)?;
        Some((gap, seed(loser), entry))
    });
    upsets.max_by_key(|&(gap, _, entry)| (gap, entry.id))
}

/// Finding one replays every record, so each division's is kept until its log grows.
async fn comebacks(
    app: &App,
    view: &EventView,
    divisions: &[&DivisionView],
) -> Result<Vec<Comeback>> {
    let (mut all, mut moves) = (Vec::new(), None);
    for division in divisions {
        let stamp = division.fingerprint.as_ref().map(ToString::to_string).unwrap_or_default();
        if let Some(kept) = app.caches.comebacks.get(&division.id, &stamp) {
            all.push(*kept);
            continue;
        }
        if moves.is_none() {
            moves =
                Some(entries::moves_of_event(&mut *app.store.read().await?, view.event.id).await?);
        }
        let behind = |entry: &Entry| {
            let record: Record = moves.as_ref()?.get(&entry.id)?.parse().ok()?;
            let (winner, behind) = ProvenGame::of(&record)?.comeback()?;
            (entry.winner() == Some(entry.seats[winner])).then_some((behind, *entry))
        };
        let biggest =
            wins(division).filter_map(behind).max_by_key(|&(behind, entry)| (behind, entry.id));
        all.push(*app.caches.comebacks.put(division.id, stamp, biggest));
    }
    Ok(all)
}
