//! Results as sentences, for a link's description and for an emcee.

use crate::app::{DivisionView, Entrants, EventView, Highlight, awards};
use crate::text::{Message, t};
use crate::tournament::EntrantId;
use crate::web::parts::ranking::RankingTable;

/// "Mutya S. of Toril".
fn introduced(entrants: &Entrants, id: EntrantId) -> String {
    let entrant = entrants.get(id);
    match &entrant.delegation {
        Some(delegation) if !entrant.name.starts_with(delegation) => {
            t("news-of").with("name", &entrant.name).with("delegation", delegation).to_string()
        }
        _ => entrant.name.clone(),
    }
}

fn marked(news: Message, is_provisional: bool) -> Message {
    if is_provisional { t("news-provisional").nest("news", news) } else { news }
}

pub fn of_champion(view: &DivisionView) -> Option<Message> {
    let firsts: Vec<_> =
        awards::podium(view).into_iter().filter(|award| award.place == 1).collect();
    let names: Vec<_> =
        firsts.iter().map(|award| introduced(&view.entrants, award.entrant)).collect();
    let news = match names.split_last()? {
        (only, []) if view.facts.settings.has_teams() => t("news-team-wins").with("name", only),
        (only, []) => t("news-wins").with("name", only),
        (last, others) => {
            let names = t("news-and").with("others", others.join(", ")).with("last", last);
            t("news-share").with("name", names)
        }
    };
    Some(marked(news.with("division", &view.name), firsts.iter().any(|award| award.provisional)))
}

pub fn of_division(view: &DivisionView) -> Option<Message> {
    of_champion(view).or_else(|| {
        let is_in_play = view.is_drawn() && !view.facts.closed && !view.is_finished();
        let words = match view.facts.entries.len() {
            0 => t("news-paired"),
            games => t("news-played").count(games),
        };
        is_in_play.then(|| words.with("division", &view.name))
    })
}

/// `None` while first place is shared.
pub fn of_ranking(table: &RankingTable) -> Option<Message> {
    let first =
        table.rows.first().filter(|_| table.rows.get(1).is_none_or(|second| second.rank > 1))?;
    let news = t("news-leads")
        .with("name", first.name)
        .nest("ranking", table.name.clone())
        .with("points", first.points);
    Some(marked(news, table.is_provisional))
}

/// Empty until a division has a champion.
pub fn for_emcee(view: &EventView, highlights: &[Highlight]) -> Vec<Message> {
    let champions: Vec<_> = view.divisions.iter().filter_map(of_champion).collect();
    if champions.is_empty() {
        return champions;
    }
    let mut firsts = view.medallists();
    firsts.retain(|(rank, ..)| *rank == 1);
    let is_over = view.divisions.iter().all(DivisionView::is_finished);
    let tally = (firsts.len() == 1 && view.divisions.len() > 1).then(|| {
        let news = if is_over { t("news-tops-tally") } else { t("news-leads-tally") };
        marked(news.with("name", firsts[0].1.name), view.has_provisional_awards())
    });
    let told = highlights.iter().map(|one| {
        t("emcee-highlight").nest("title", one.title.clone()).nest("words", one.words.clone())
    });
    let mut script = vec![t("emcee-opening").with("event", &view.event.details.name)];
    script.extend(told.chain(champions).chain(tally));
    script.push(t("emcee-closing"));
    script
}
