//! The quick bracket: a title and some names become a published, drawn knockout.

use super::views::DivisionView;
use super::{Actor, App, Error, EventDetails, PastedList, Result, divisions};
use crate::text::t;
use crate::tournament::draw::Plan;
use crate::tournament::{DivisionId, Settings};

impl App {
    pub async fn quick_bracket(
        &self,
        actor: &Actor,
        title: &str,
        list: PastedList<'_>,
        settings: Settings,
        lots: Option<u32>,
    ) -> Result<DivisionId> {
        let (mut change, event) = self.begin_event(actor, EventDetails::named(title), true).await?;
        // Pages show a division that is named as its event as if there were no divisions.
        let id =
            change.save_division(None, &event.details.name, divisions::checked(settings)?).await?;
        let empty = DivisionView::load(&mut change.db, id).await?;
        let (registered, _) = change.register_list(&empty, list).await?;
        if registered < 2 {
            return Err(Error::invalid("names", t("list-too-short")));
        }
        let filled = DivisionView::load(&mut change.db, id).await?;
        change.store_draw(id, filled.make_draw(&Plan { lots, ..Plan::default() })?).await?;
        change.commit().await?;
        Ok(id)
    }
}
