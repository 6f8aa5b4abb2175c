//! An event or a division as files for other programs.

use serde::Deserialize;

use crate::app::PrivateList;
use crate::app::events::spreadsheets;
use crate::app::prelude::*;
use crate::sheets::{write_csv, write_xlsx};
use crate::store::entries;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    /// XLSX, with the three tables.
    #[default]
    Workbook,
    Entrants,
    Matches,
    Standings,
    /// Every standing record, as text.
    Records,
}

pub async fn export(
    actor: &Actor,
    id: EventId,
    only: Option<DivisionId>,
    what: Export,
) -> Result<Vec<u8>> {
    let mut db = actor.app.store.read().await?;
    let mut divisions = actor.read_event(&mut db, Role::Organiser, id).await?.divisions;
    if let Some(only) = only {
        divisions =
            vec![divisions.into_iter().find(|view| view.id == only).ok_or(Error::NotFound)?];
    }
    let private_list = PrivateList::of_event(&mut db, id).await?;
    // Results are passed on, so they name the young as the public pages do.
    let public: Vec<_> = divisions.iter().cloned().map(DivisionView::for_public).collect();
    if what == Export::Records {
        return records(&mut db, &public).await;
    }
    drop(db);
    let written = tokio::task::spawn_blocking(move || {
        let entrants = || spreadsheets::entrants(&divisions, &private_list);
        let matches = || spreadsheets::matches(&public);
        let standings = || spreadsheets::standings(&public);
        match what {
            Export::Entrants => write_csv(&entrants()).map_err(Error::internal),
            Export::Matches => write_csv(&matches()).map_err(Error::internal),
            Export::Standings => write_csv(&standings()).map_err(Error::internal),
            Export::Workbook | Export::Records => {
                write_xlsx(&[entrants(), matches(), standings()]).map_err(Error::internal)
            }
        }
    });
    written.await.map_err(Error::internal)?
}

async fn records(db: &mut Connection, divisions: &[DivisionView]) -> Result<Vec<u8>> {
    let mut records = Vec::new();
    for view in divisions {
        for state in &view.progress.matches {
            if state.entries.iter().all(|entry| entry.report.verdict.is_none()) {
                continue;
            }
            let mut history = entries::history(db, state.drawn.id).await?;
            history.iter_mut().for_each(|version| view.redact(version));
            for entry in &state.entries {
                let version = history.iter().find(|version| version.entry.id == entry.id);
                let record = version.and_then(|version| view.words().named_record(version));
                records.extend(record.map(|record| record.to_string()));
            }
        }
    }
    Ok(records.join("\n").into_bytes())
}
