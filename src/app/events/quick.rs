//! The quick bracket: a title and some names become a published, drawn knockout.

use crate::app::events::divisions;
use crate::app::follow_up::FollowUp;
use crate::app::registration::import_plan;
use crate::app::{Actor, App, DivisionView, Error, EventDetails, PastedList, Reading, Result};
use crate::people::Way;
use crate::sheets::Doubt;
use crate::text::t;
use crate::tournament::draw::Plan;
use crate::tournament::{DivisionId, Settings};

impl App {
    /// Also returns how the list was read.
    pub async fn quick_bracket(
        &self,
        actor: &Actor,
        title: &str,
        list: PastedList<'_>,
        settings: Settings,
        lots: Option<u32>,
    ) -> Result<(DivisionId, Reading)> {
        let (mut change, event) = self.begin_event(actor, EventDetails::named(title), true).await?;
        // Pages show a division that is named as its event as if there were no divisions.
        let id =
            change.save_division(None, &event.details.name, divisions::checked(settings)?).await?;
        let (reading, target) = change.read_list(id, list).await?;
        match (reading.sheets[0].list.doubt(), &reading.question) {
            (Some(Doubt::UnknownHeadings { row }), _) => {
                return Err(Error::invalid("first_line", t("list-headings").with("line", row)));
            }
            (Some(Doubt::SplitName), _) => {
                return Err(Error::invalid("two_columns", t("list-two-columns")));
            }
            (_, Some(question)) => return Err(Error::invalid("names", question.clone())),
            _ => {}
        }
        // Two lines of one list are two players, unless they are the very same.
        let plan = import_plan::Plan::of(&reading, &list.choices(Way::Api), &target);
        change.register_list(&plan, &target).await?;
        if plan.entrant_inputs().count() < 2 {
            return Err(Error::invalid("names", t("list-too-short")));
        }
        let filled = DivisionView::load(&mut change.db, id).await?;
        change.store_draw(id, filled.make_draw(&Plan { lots, ..Plan::default() })?).await?;
        change.commit(FollowUp::PlacesAndCalls).await?;
        Ok((id, reading))
    }
}
