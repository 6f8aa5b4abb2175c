//! An event or a division as files for other programs.

use serde::Deserialize;

use super::views::{DivisionView, EventView, Reader, spreadsheets};
use super::{Actor, App, Error, Result};
use crate::archive::Role;
use crate::sheets::{Table, write_csv, write_xlsx};
use crate::store::{Connection, entries};
use crate::tournament::{DivisionId, EventId};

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

impl App {
    pub async fn export(
        &self,
        actor: &Actor,
        id: EventId,
        only: Option<DivisionId>,
        what: Export,
    ) -> Result<Vec<u8>> {
        let mut db = self.store.read().await?;
        let mut divisions =
            EventView::read(&mut db, Reader::Official(actor, Role::Organiser), id).await?.divisions;
        if let Some(only) = only {
            divisions =
                vec![divisions.into_iter().find(|view| view.id == only).ok_or(Error::NotFound)?];
        }
        let tables: &[fn(&[DivisionView]) -> Table] = match what {
            Export::Records => return records(&mut db, &divisions).await,
            Export::Workbook => {
                &[spreadsheets::entrants, spreadsheets::matches, spreadsheets::standings]
            }
            Export::Entrants => &[spreadsheets::entrants],
            Export::Matches => &[spreadsheets::matches],
            Export::Standings => &[spreadsheets::standings],
        };
        drop(db);
        let written = tokio::task::spawn_blocking(move || {
            match &tables.iter().map(|table| table(&divisions)).collect::<Vec<_>>()[..] {
                [table] => write_csv(table).map_err(Error::internal),
                tables => write_xlsx(tables).map_err(Error::internal),
            }
        });
        written.await.map_err(Error::internal)?
    }
}

async fn records(db: &mut Connection, divisions: &[DivisionView]) -> Result<Vec<u8>> {
    let mut records = Vec::new();
    for view in divisions {
        for state in &view.progress.matches {
            if state.entries.iter().all(|entry| entry.report.verdict.is_none()) {
                continue;
            }
            let history = entries::history(db, state.drawn.id).await?;
            let standing = state
                .entries
                .iter()
                .filter_map(|entry| history.iter().find(|version| version.entry.id == entry.id));
            records.extend(
                standing
                    .filter_map(|version| view.named_record(version))
                    .map(|record| record.to_string()),
            );
        }
    }
    Ok(records.join("\n").into_bytes())
}
