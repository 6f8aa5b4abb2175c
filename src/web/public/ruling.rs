//! A ruling with its evidence, made to be printed on one page.

use super::prelude::*;
use crate::game::comparison::parting;
use crate::game::{Record, Side};
use crate::text::game::Names;
use crate::text::time::moment;
use crate::tournament::Ruling;
use crate::web::parts;
use crate::web::parts::board::{BoardLayout, Picture};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, protest_summary};

#[derive(Template)]
#[template(path = "public/ruling.html")]
struct RulingPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    heading: MatchHeading,
    decision: Message,
    /// The entry that was ruled on, and the ruling as an entry.
    before: Item,
    ruled: Item,
    has_result: bool,
    was: Message,
    voided: Vec<Message>,
    protests: Vec<Message>,
    board_layout: BoardLayout,
    names: Names,
    seats: Message,
    exhibits: Vec<Exhibit>,
    /// The board on which the ruling turns, with its caption.
    board: Option<(Message, Picture)>,
}

shows!(RulingPage: view);

struct Exhibit {
    title: Message,
    record: String,
    notes: Vec<Message>,
}

pub async fn page(visit: Visit, id: EntryId) -> Result<Rendered> {
    let (view, links) = (&results::match_of(&visit.app, visit.reader(), id).await?, visit.links());
    let voided = results::voided_with(&visit.app, visit.reader(), id).await?;
    let [before, ruled] = view.ruling(id).ok_or(Error::NotFound)?;
    let (division, ruling) = (&view.division, ruled.entry.ruling.ok_or(Error::NotFound)?);
    let names = division.entrants.names(ruled.entry.seats, ruled.entry.members);
    let protests: Vec<_> =
        view.protests.iter().filter(|filed| filed.closed_by == Some(id)).collect();

    let entered = before.record().map(|record| record.bare());
    let corrected = ruled
        .record()
        .map(|record| record.bare())
        .filter(|record| Some(&record.items) != entered.as_ref().map(|old| &old.items));
    let sheets = protests.iter().filter_map(|filed| {
        let name = division.entrants.display_name(filed.protest.entrant);
        Some((t("sheet-of").with("name", name), filed.sheet()?))
    });
    let others = sheets.chain(corrected.map(|record| (t("sheet-corrected"), record)));
    let exhibit = |(title, record): (Message, Record)| {
        let sheets = [t("sheet-entered"), title.clone()];
        let differs = entered.as_ref().filter(|_| title != sheets[0]).map(|entered| {
            text::comparison::parting(parting([entered, &record]).as_ref(), &sheets)
        });
        let mut notes = vec![text::game::explain(&record.replay(), &names)];
        notes.extend(differs);
        Exhibit { title, record: one_paragraph(&record), notes }
    };
    let exhibits =
        entered.clone().map(|record| (t("sheet-entered"), record)).into_iter().chain(others);

    let board_layout = BoardLayout::new(ruled.evidence.rules, division.facts.settings.direction);
    let at_move = match ruling {
        Ruling::Replayed { from_move } if from_move > 1 => Some(from_move),
        Ruling::Stands | Ruling::Corrected | Ruling::Replayed { .. } | Ruling::Forfeited => {
            protests.iter().find_map(|filed| filed.protest.at_move)
        }
    };
    let board = entered.as_ref().and_then(|record| {
        let at_move = at_move.or(record.replay().fault.map(|fault| fault.at_move))?;
        let (play, played) = record.up_to(at_move - 1);
        let caption = t("board-before-move").with("move", played.moves().count() + 1);
        Some((caption, board_layout.picture(&play.position(), &[])))
    });
    let zone = division.event.details.time_zone;
    let made = t("entry-ruled-by")
        .with("user", &ruled.user_name)
        .nest("time", moment(ruled.entered_at, zone));
    let page = RulingPage {
        links,
        view: division,
        heading: MatchHeading::of(view),
        decision: text::entry::ruling(ruling),
        before: Item::new(view, before, links),
        ruled: Item { made, ..Item::new(view, ruled, links) },
        has_result: !matches!(ruling, Ruling::Replayed { .. }),
        was: division.words().bare_result(&before.entry),
        voided: voided.iter().map(|entry| division.words().summary(entry)).collect(),
        protests: protests.iter().map(|filed| protest_summary(division, filed)).collect(),
        seats: t("seats").nest("south", names.of(Side::South)).nest("north", names.of(Side::North)),
        exhibits: exhibits.map(exhibit).collect(),
        board_layout,
        names,
        board,
    };
    html(division.event.id, &page)
}

/// Line breaks would cost room on the page, and may not part a turn from its number.
fn one_paragraph(record: &Record) -> String {
    record.to_string().split_whitespace().collect::<Vec<_>>().join(" ").replace(". ", ".\u{A0}")
}
