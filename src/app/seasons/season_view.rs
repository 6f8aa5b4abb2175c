//! Reading seasons. The public has only the published ones, without their draft events.

use std::sync::Arc;

use crate::app::Season;
use crate::app::prelude::*;
use crate::app::seasons::counting;
use crate::app::seasons::ranking::SeasonView;
use crate::store::seasons;
use crate::tournament::SeasonId;

/// Newest first.
pub async fn list(app: &App, reader: Reader<'_>) -> Result<Vec<Season>> {
    let mut all = seasons::find(&mut *app.store.read().await?, None).await?;
    let sees_drafts = sees_drafts(reader)?;
    all.retain(|season| season.details.published || sees_drafts);
    Ok(all)
}

pub async fn view(app: &App, reader: Reader<'_>, id: SeasonId) -> Result<Arc<SeasonView>> {
    let sees_drafts = sees_drafts(reader)?;
    let in_full = sees_drafts && !matches!(reader, Reader::Preview(_));
    let view = load(app, &mut *app.store.read().await?, id, in_full).await?;
    (view.season.details.published || sees_drafts).then_some(view).ok_or(Error::NotFound)
}

fn sees_drafts(reader: Reader<'_>) -> Result<bool> {
    match reader {
        Reader::Official(actor, _) | Reader::Preview(actor) => {
            actor.require_administrator().map(|()| true)
        }
        Reader::Known(actor) => Ok(actor.administrator),
        Reader::Console => Ok(true),
        Reader::Public | Reader::Snapshot => Ok(false),
    }
}

pub(in crate::app) async fn find(db: &mut Connection, id: SeasonId) -> Result<Season> {
    seasons::find(db, Some(id)).await?.pop().ok_or(Error::NotFound)
}

/// `in_full` is with draft events, and with children's full names.
pub(in crate::app) async fn load(
    app: &App,
    db: &mut Connection,
    id: SeasonId,
    in_full: bool,
) -> Result<Arc<SeasonView>> {
    let (season, kept) = (find(db, id).await?, seasons::events(db, id).await?);
    let stamp = kept.iter().fold(season.stamp.to_string(), |stamp, event| stamp + &event.stamp);
    if let Some(same) = app.caches.season_views.get(&(id, in_full), &stamp) {
        return Ok(same);
    }
    let mut events = Vec::new();
    for event in &kept {
        events.push(counting::counted_event(app, db, event).await?);
    }
    events.retain(|event| in_full || !event.is_draft);
    Ok(app.caches.season_views.put((id, in_full), stamp, SeasonView::of(season, events, in_full)))
}
