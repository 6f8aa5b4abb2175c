//! How an event is shown to the public.

use serde::{Deserialize, Serialize};

use super::{Connection, Result, to_json};
use crate::tournament::EventId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Branding {
    /// Red, green and blue.
    pub accent: Option<[u8; 3]>,
    /// A hash of the picture, with its extension.
    pub logo: Option<String>,
    /// Where the public finds its pages, with no slash at the end.
    pub address: Option<String>,
    pub announcements: Vec<String>,
    /// What each place is worth in the tally, from first. With none, it goes by gold medals.
    pub points: Vec<u32>,
    /// The table whose game the big screen prefers.
    pub featured_table: Option<u32>,
}

pub async fn set(db: &mut Connection, event: EventId, branding: &Branding) -> Result<()> {
    execute!(db, "UPDATE events SET look = ? WHERE id = ?", to_json(branding)?, event.0).await
}

pub async fn set_logo(db: &mut Connection, event: EventId, bytes: Option<&[u8]>) -> Result<()> {
    match bytes {
        Some(bytes) => {
            execute!(db, "INSERT OR REPLACE INTO logos VALUES (?, ?)", event.0, bytes).await
        }
        None => execute!(db, "DELETE FROM logos WHERE event_id = ?", event.0).await,
    }
}

pub async fn logo(db: &mut Connection, event: EventId) -> Result<Option<Vec<u8>>> {
    sqlx::query_scalar!("SELECT bytes FROM logos WHERE event_id = ?", event.0)
        .fetch_optional(db)
        .await
}
