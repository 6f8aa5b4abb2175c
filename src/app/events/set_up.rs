//! Making an event, or a division, together with its lists: all of it, or none.

use chrono::Datelike;

use crate::app::draws::drawing::make_draw;
use crate::app::draws::storing::store_draw;
use crate::app::events::details::begin_event;
use crate::app::events::divisions;
use crate::app::events::saving::save_division;
use crate::app::prelude::*;
use crate::app::registration::import_plan;
use crate::app::registration::lists::{may_name_a_child, read_list, register_pasted};
use crate::app::{EventDetails, PastedList, Reading, TableSettings};
use crate::people::Way;
use crate::sheets::{self, DivisionNames, Doubt, List, ListChoices, Purpose};
use crate::store::{self, table_settings};
use crate::tournament::Settings;
use crate::tournament::draw::Plan;

pub struct NewEvent<'a> {
    pub details: EventDetails,
    pub tables: u32,
    pub divisions: Vec<NewDivision<'a>>,
    pub published: bool,
}

pub struct NewDivision<'a> {
    /// What the names of its fields start with.
    pub prefix: String,
    pub name: &'a str,
    pub settings: Settings,
    pub list: Option<PastedList<'a>>,
    /// How to draw it at once, if it has a list.
    pub plan: Option<Plan>,
}

/// What a list seems to hold, before anyone is registered.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListSize {
    pub entrants: usize,
    pub has_delegations: bool,
}

pub fn list_size(app: &App, list: PastedList<'_>, of_teams: bool) -> ListSize {
    let Ok(sheet) = sheets::read_pasted(list.text, list.comma_separates, of_teams) else {
        return ListSize::default();
    };
    let purpose =
        Purpose { of_teams, divisions: DivisionNames::new([""], 0), this_year: app.today().year() };
    let rows = List::read(&sheet, &purpose, &ListChoices::default()).rows;
    let is_told = list.two_columns == Some(crate::app::TwoColumns::NameAndDelegation);
    ListSize {
        entrants: rows.len(),
        has_delegations: is_told || rows.iter().any(|row| !row.delegation.is_empty()),
    }
}

/// Returns the event, and each division with how its list was read. `faults` has any that its form has shown already.
pub async fn set_up_event(
    actor: &Actor,
    new: NewEvent<'_>,
    mut faults: Faults,
) -> Result<(EventId, Vec<(DivisionId, Option<Reading>)>)> {
    let details = faults.check(new.details.checked().map(Some))?;
    // With a fault in the details it goes on under any name, to find the other faults, and is rolled back.
    let details = details.unwrap_or_else(|| EventDetails::named("?"));
    let (mut change, event) = begin_event(actor, details, new.published).await?;
    faults.check(set_tables(&mut change, new.tables).await)?;
    let (mut made, is_alone) = (Vec::new(), new.divisions.len() == 1);
    for division in &new.divisions {
        // Pages show a division that is named as its event as if there were no divisions.
        let name = if is_alone && division.name.trim().is_empty() {
            &event.details.name
        } else {
            division.name
        };
        made.extend(faults.check(add(&mut change, name, division).await.map(Some))?);
    }
    faults.finish()?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok((event.id, made))
}

/// `tables` is for an event that has none yet. `first_name` renames the division of a quick bracket that is growing.
pub async fn add_division(
    actor: &Actor,
    event: EventId,
    new: NewDivision<'_>,
    tables: u32,
    first_name: Option<&str>,
    mut faults: Faults,
) -> Result<(DivisionId, Option<Reading>)> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    if let (Some(name), [(first, _)]) =
        (first_name, &store::divisions::of_event(&mut change.db, event).await?[..])
    {
        let view = change.division(*first).await?;
        let renamed =
            save_division(&mut change, Some(&view), name, view.facts.settings.clone()).await;
        faults.check(renamed.map(drop).map_err(|error| error.in_field("name", "first_name")))?;
    }
    faults.check(set_tables(&mut change, tables).await)?;
    let made = faults.check(add(&mut change, new.name, &new).await.map(Some))?;
    faults.finish()?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    made.ok_or(Error::NotFound)
}

async fn set_tables(change: &mut Change, tables: u32) -> Result<()> {
    let stored = table_settings::get(&mut change.db, change.event).await?;
    if tables > 0 && stored.tables == 0 {
        let settings = TableSettings { tables, ..stored }.checked()?;
        table_settings::save(&mut change.db, change.event, settings).await?;
    }
    Ok(())
}

async fn add(
    change: &mut Change,
    name: &str,
    new: &NewDivision<'_>,
) -> Result<(DivisionId, Option<Reading>)> {
    let mut faults = Faults::default();
    let added = async {
        let name = faults.check(input::name("name", name))?;
        let is_taken = !divisions::named(&mut change.db, change.event, &name).await?.is_empty();
        faults.add_if(is_taken, "name", t("division-name-taken").with("name", &name));
        let name = if name.is_empty() { "?" } else { &name };
        let id =
            save_division(change, None, name, divisions::checked(new.settings.clone())?).await?;
        let Some(list) = new.list else { return Ok((id, None)) };
        let reading = register(change, id, list).await?;
        if let Some(plan) = &new.plan {
            let filled = change.division(id).await?;
            if filled.field_size() < 2 {
                return Err(Error::invalid("names", t("list-too-short")));
            }
            let draw =
                make_draw(&filled, plan).map_err(|error| error.in_field("stages", "preset"))?;
            store_draw(change, id, draw).await?;
        }
        Ok((id, Some(reading)))
    };
    let added = added.await.map(Some);
    let added = faults.check(added)?;
    faults.finish().map_err(|error| error.with_fields(|field| format!("{}{field}", new.prefix)))?;
    added.ok_or(Error::NotFound)
}

async fn register(change: &mut Change, id: DivisionId, list: PastedList<'_>) -> Result<Reading> {
    let (reading, target) = read_list(change, id, list).await?;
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
    if let Some(stray) = plan.entrants.iter().find(|planned| planned.division != id) {
        return Err(stray.refusal(t("list-other-division")));
    }
    let settings = &target.event.divisions[target.home].facts.settings;
    if let Some(planned) = plan.entrants.iter().find(|one| may_name_a_child(settings, one)) {
        return Err(planned.refusal(t("list-team-of-none")));
    }
    register_pasted(change, &plan, &target).await?;
    Ok(reading)
}
