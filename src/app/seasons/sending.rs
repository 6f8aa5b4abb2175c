//! Writing the one file that a school sends to its district.

use crate::app::events;
use crate::app::prelude::*;
use crate::app::seasons::counting::roster_of;
use crate::app::work::{Lane, in_turn};
use crate::archive::event_file;

pub async fn event_file(actor: &Actor, id: EventId) -> Result<Vec<u8>> {
    actor.require(Role::Organiser, id)?;
    let own = actor.clone();
    let write = async move {
        let reader = Reader::Official(&own, Role::Organiser);
        let archive = events::archive(&own.app, reader, id, Vec::new()).await?;
        let mut db = own.app.store.read().await?;
        let view = EventView::read(&own.app, &mut db, reader, id).await?;
        let roster = roster_of(&mut db, &view).await?;
        event_file::write(t("event-file-notice").in_english(), roster, &archive)
            .map_err(Error::internal)
    };
    in_turn(&actor.app, Lane::Seasons, write).await?
}
