//! Downloading an event's lists and records.

use super::prelude::*;
use crate::app::Export;
use crate::text::Language;
use crate::web::http::downloads::{self, XLSX};

#[derive(Template)]
#[template(path = "desk/export.html")]
struct ExportPage<'a> {
    desk: &'a Desk,
    view: &'a EventView,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    desk.show_plain(&ExportPage { desk: &desk, view })
}

#[derive(Deserialize)]
struct Wanted {
    what: Option<Export>,
    division: Option<DivisionId>,
}

pub async fn download(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    const CSV: &str = "text/csv; charset=utf-8";
    let Wanted { what, division } = query.read()?;
    let what = what.unwrap_or_default();
    // In English always, since programs and the import read the headings.
    let file =
        Language::English.speak_through(events::export(&desk.actor, id, division, what)).await?;
    let (name, kind) = match what {
        Export::Workbook => ("results.xlsx", XLSX),
        Export::Entrants => ("entrants.csv", CSV),
        Export::Matches => ("matches.csv", CSV),
        Export::Standings => ("standings.csv", CSV),
        Export::Records => ("records.txt", "text/plain; charset=utf-8"),
    };
    let of = division.map_or(format!("event-{id}"), |id| format!("division-{id}"));
    Ok(downloads::download(&format!("{of}-{name}"), kind, file))
}

fn kinds() -> [(&'static str, Message); 5] {
    [
        ("workbook", t("export-workbook")),
        ("entrants", t("entrants")),
        ("matches", t("matches")),
        ("standings", t("standings")),
        ("records", t("export-records")),
    ]
}
