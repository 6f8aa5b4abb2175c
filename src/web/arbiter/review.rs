//! All that is known of a disputed game: its fault, what would explain it, and the protests.

use super::{item_for, moved_on};
use crate::app::may_change;
use crate::text::game::{Names, explain};
use crate::tournament::Protest;
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::board::BoardLayout;
use crate::web::parts::checked::Sheets;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, protest_summary};
use crate::web::parts::stories::Stories;

#[derive(Template)]
#[template(path = "arbiter/review.html")]
struct ReviewPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    heading: MatchHeading,
    id: EntryId,
    item: Item,
    board_layout: &'a BoardLayout,
    names: &'a Names,
    stories: Option<Stories>,
    /// The page whose form a story fills in, if this official can use it.
    adopt_at: Option<String>,
    protests: Vec<Open<'a>>,
    is_arbiter: bool,
}

/// A protest that awaits a ruling.
struct Open<'a> {
    protest: Protest,
    summary: Message,
    statement: &'a str,
    /// The protester's record as typed, with its verdict.
    sheet: Option<(&'a str, Message)>,
    sheets: Option<Sheets>,
    stories: Option<Stories>,
}

pub async fn page(desk: Desk, Id(id): Id<EntryId>) -> Reply {
    let (view, version) = &desk.entry(Role::Scorer, id).await?;
    if !version.stands {
        return Ok(moved_on(view));
    }
    let (division, entry, record) = (&view.division, &version.entry, version.record());
    let (event, names) = (division.event.id, &division.entrants.names(entry.seats, entry.members));
    let board_layout = &BoardLayout::new(version.evidence.rules, division.facts.settings.direction);
    let stories = Stories::of(&desk, event, record.as_ref(), names, board_layout).await?;

    let mut protests = Vec::new();
    let open = view.protests.iter().filter(|filed| filed.is_open());
    for filed in open.filter(|filed| filed.protest.is_against(entry)) {
        let sheet = filed.sheet();
        let protester = division.entrants.display_name(filed.protest.entrant);
        let titles = [t("sheet-entered"), t("sheet-of").with("name", protester)];
        let both = record.as_ref().zip(sheet.as_ref());
        let typed = filed.record.as_deref().or(filed.moves.as_deref());
        protests.push(Open {
            protest: filed.protest,
            summary: protest_summary(division, filed),
            statement: filed.statement.as_deref().unwrap_or_default(),
            sheet: typed.zip(sheet.as_ref().map(|sheet| explain(&sheet.replay(), names))),
            sheets: both.map(|both| Sheets::new(both.into(), titles, names, board_layout)),
            stories: Stories::of(&desk, event, sheet.as_ref(), names, board_layout).await?,
        });
    }

    let mut item = item_for(&desk, view, version);
    item.actions.retain(|(to, _)| *to != paths::REVIEW.at(id));
    item.protests.retain(|(summary, _)| protests.iter().all(|open| open.summary != *summary));
    // A correction would leave a protest open, and a ruling closes it.
    let adopt_at = if protests.is_empty() { paths::ENTRY } else { paths::RULING };
    let can_change = may_change(&desk.actor, division, version, desk.actor.app.now()).is_ok();
    let page = ReviewPage {
        desk: &desk,
        view: division,
        heading: MatchHeading::of(view),
        id,
        item,
        board_layout,
        names,
        stories,
        adopt_at: can_change.then(|| adopt_at.at(id)),
        protests,
        is_arbiter: desk.actor.is(Role::Arbiter, event),
    };
    desk.show_plain(&page)
}
