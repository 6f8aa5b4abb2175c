//! The quick bracket: a title and some names become a published, drawn knockout.

use crate::app::draws::drawing::make_draw;
use crate::app::draws::storing::store_draw;
use crate::app::events::details::begin_event;
use crate::app::events::divisions;
use crate::app::events::saving::save_division;
use crate::app::follow_up::FollowUp;
use crate::app::registration::import_plan;
use crate::app::registration::lists::{read_list, register_pasted};
use crate::app::{Actor, App, Error, EventDetails, PastedList, Reading, Result};
use crate::people::Way;
use crate::sheets::Doubt;
use crate::text::t;
use crate::tournament::draw::Plan;
use crate::tournament::{DivisionId, Settings};

/// Also returns how the list was read.
pub async fn quick_bracket(
    app: &App,
    actor: &Actor,
    title: &str,
    list: PastedList<'_>,
    settings: Settings,
    lots: Option<u32>,
) -> Result<(DivisionId, Reading)> {
    let (mut change, event) = begin_event(app, actor, EventDetails::named(title), true).await?;
    // Pages show a division that is named as its event as if there were no divisions.
    let id = save_division(&mut change, None, &event.details.name, divisions::checked(settings)?)
        .await?;
    let (reading, target) = read_list(&mut change, id, list).await?;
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
    register_pasted(&mut change, &plan, &target).await?;
    if plan.entrant_inputs().count() < 2 {
        return Err(Error::invalid("names", t("list-too-short")));
    }
    let filled = change.division(id).await?;
    store_draw(&mut change, id, make_draw(&filled, &Plan { lots, ..Plan::default() })?).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok((id, reading))
}
