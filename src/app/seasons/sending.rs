//! Writing the one file that a school sends to its district.

use crate::app::seasons::counted_event::roster_of;
use crate::app::work::{Lane, in_turn};
use crate::app::{Actor, App, Error, EventView, PrivateList, Reader, Result, events};
use crate::archive::{Role, event_file};
use crate::text::t;
use crate::tournament::EventId;

pub async fn event_file(app: &App, actor: &Actor, id: EventId) -> Result<Vec<u8>> {
    actor.require(Role::Organiser, id)?;
    let (own, actor) = (app.clone(), actor.clone());
    let write = async move {
        let reader = Reader::Official(&actor, Role::Organiser);
        let archive = events::archive(&own, reader, id, Vec::new()).await?;
        let mut db = own.store.read().await?;
        let view = EventView::read(&own, &mut db, reader, id).await?;
        let roster =
            roster_of(&view, &PrivateList::of_event(&mut db, id).await?).into_iter().collect();
        event_file::write(t("event-file-notice").in_english(), roster, &archive)
            .map_err(Error::internal)
    };
    in_turn(app, Lane::Seasons, write).await?
}
