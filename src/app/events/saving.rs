//! Storing and logging an event's details and a division's settings.

use crate::app::prelude::*;
use crate::app::registration::youth::give_public_names;
use crate::app::{Event, EventDetails};
use crate::store::divisions;
use crate::tournament::Settings;

pub async fn save_event(change: &mut Change, old: &Event, details: &EventDetails) -> Result<()> {
    if *details == old.details { Ok(()) } else { record_details(change, details).await }
}

pub async fn record_details(change: &mut Change, details: &EventDetails) -> Result<()> {
    let name = change.seal(&details.name).await?;
    let venue = change.seal_if_any(details.venue.as_deref()).await?;
    let EventDetails { starts_on, ends_on, time_zone, .. } = *details;
    change.record(Fact::Event { name, venue, starts_on, ends_on, time_zone }).await
}

/// `old` is the division that is edited, as it has been.
pub async fn save_division(
    change: &mut Change,
    old: Option<&DivisionView>,
    name: &str,
    settings: Settings,
) -> Result<DivisionId> {
    let name = change.seal(&input::name("name", name)?).await?;
    let division = match old {
        Some(old) => old.id,
        None => divisions::next_id(&mut change.db).await?,
    };
    change.record(Fact::Division { division, name, settings: settings.clone() }).await?;
    let kind = |settings: &Settings| (settings.youth, settings.has_teams());
    let has_turned = old.is_some_and(|old| kind(&old.facts.settings) != kind(&settings));
    give_public_names(change, division, &settings, has_turned).await?;
    Ok(division)
}
