//! Creating, editing and removing divisions.

use std::collections::BTreeSet;

use crate::app::EventDetails;
use crate::app::awards::awards_view::podium;
use crate::app::events::saving::{save_division, save_event};
use crate::app::prelude::*;
use crate::people::Way;
use crate::store::{divisions, fold};
use crate::text::settings::{bad_settings, misfit};
use crate::tournament::{Facts, Settings, Stage, fit};

pub async fn create_division(
    actor: &Actor,
    event: EventId,
    name: &str,
    settings: Settings,
) -> Result<DivisionId> {
    let (mut change, _) = actor.change_event(Role::Organiser, event).await?;
    let id = save_division(&mut change, None, name, checked(settings)?).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(id)
}

pub async fn edit_division(
    actor: &Actor,
    id: DivisionId,
    name: &str,
    settings: Settings,
    way: Way,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let settings = checked(settings)?;
    if let Some(reason) = frozen(&view, &settings) {
        return Err(Error::Conflict(reason));
    }
    if input::tidy(name) == view.name && settings == view.facts.settings {
        return Ok(());
    }
    save_division(&mut change, Some(&view), name, settings).await?;
    // In the pages, a quick bracket's event is renamed with its division.
    if way == Way::Desk
        && view.is_whole_event()
        && divisions::of_event(&mut change.db, change.event).await?.len() == 1
    {
        let details = EventDetails { name: input::tidy(name), ..view.event.details.clone() };
        save_event(&mut change, &view.event, &details).await?;
    }
    change.commit(FollowUp::PlacesAndCalls).await
}

/// For the pages, in which two of one name could not be told apart. The API has always allowed it.
pub async fn require_free_name(
    actor: &Actor,
    event: EventId,
    own: Option<DivisionId>,
    name: &str,
) -> Result<()> {
    actor.require(Role::Organiser, event)?;
    let name = input::tidy(name);
    let namesakes = named(&mut *actor.app.store.read().await?, event, &name).await?;
    if namesakes.is_empty() || own.is_some_and(|own| namesakes.contains(&own)) {
        return Ok(());
    }
    Err(Error::invalid("name", t("division-name-taken").with("name", name)))
}

/// The event's divisions that have this name, however it is written.
pub(super) async fn named(
    db: &mut Connection,
    event: EventId,
    name: &str,
) -> Result<Vec<DivisionId>> {
    let all = divisions::of_event(db, event).await?.into_iter();
    Ok(all.filter(|(_, other)| fold(other) == fold(name)).map(|(id, _)| id).collect())
}

/// Removes a division that is not drawn, and returns the event that it was in.
pub async fn remove_division(actor: &Actor, id: DivisionId) -> Result<EventId> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    if view.is_drawn() {
        return Err(Error::Conflict(t("division-is-drawn")));
    }
    change.record(Fact::DivisionRemoved { division: id }).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(view.event.id)
}

/// What to ask before saving these settings, if they would change who has which medal.
pub fn medals_changed_by(view: &DivisionView, settings: &Settings) -> Option<Message> {
    let settings = settings.clone().checked().ok().filter(|new| frozen(view, new).is_none())?;
    let after = view.clone().supposing(Facts { settings, ..view.facts.as_ref().clone() });
    let [before, after] = [view, &after].map(|view| {
        let medals = podium(view).into_iter().map(|award| (award.place, award.entrant));
        medals.collect::<BTreeSet<_>>()
    });
    let list = |medals: &BTreeSet<(u32, EntrantId)>| {
        let names: Vec<_> = medals
            .iter()
            .map(|&(place, id)| format!("{place}. {}", view.entrants.display_name(id)))
            .collect();
        names.join(", ")
    };
    let words =
        if after.is_empty() { t("settings-undo-medals") } else { t("settings-change-medals") };
    (before != after && !before.is_empty())
        .then(|| words.with("before", list(&before)).with("after", list(&after)))
}

/// Why the division cannot take these settings: they would alter what governs a draw or an entry.
fn frozen(view: &DivisionView, new: &Settings) -> Option<Message> {
    let (facts, old) = (&view.facts, &view.facts.settings);
    let current = facts.current_stage();
    for number in 1..=current {
        let (was, field) = (facts.stage(number), facts.field(number).len());
        let Some(now) = new.stages.get(number as usize - 1).filter(|now| now.draws_like(was))
        else {
            return Some(t("division-format-frozen"));
        };
        let ranking = |stage: &Stage| {
            (stage.swiss_rounds(field), stage.advance, stage.leavers, stage.tiebreaks.clone())
        };
        if number < current && ranking(now) != ranking(was) {
            return Some(t("division-stage-over"));
        }
        let paired = facts.draws_of(number).count();
        if (now.swiss_rounds(field) as usize) < paired {
            return Some(t("division-rounds-paired").count(paired));
        }
    }
    // The draw checked these against the field, and will not do so again.
    let from_current = current
        .checked_sub(1)
        .map(|index| &new.stages[index as usize..])
        .filter(|_| new.stages != old.stages);
    if let Some((index, found)) =
        from_current.and_then(|stages| fit::misfit(stages, facts.field(current).len()))
    {
        return Some(misfit(new, current + index as u32, found));
    }
    let mut begun = view.progress.matches.iter().filter(|state| !state.entries.is_empty());
    let relengthened = begun.any(|state| {
        new.length_of(&new.stages[state.stage as usize - 1], &state.drawn) != state.length
    });
    let replayed = !facts.entries.is_empty()
        && (old.rules, old.opening, old.boards) != (new.rules, new.opening, new.boards);
    if !facts.fouls.is_empty() && facts.foul_costs() != new.fouls.unwrap_or_default() {
        return Some(t("division-fouls-frozen"));
    }
    if old.rules.set_up() != new.rules.set_up() && view.tables.being_recorded().next().is_some() {
        return Some(t("division-board-frozen"));
    }
    (relengthened || replayed).then(|| t("division-rules-frozen"))
}

/// What is wrong with a division's name and settings, if anything.
pub fn check_division(name: &str, settings: &Settings) -> Result<()> {
    let mut faults = Faults::default();
    faults.check(input::name("name", name))?;
    faults.check(checked(settings.clone()))?;
    faults.finish()
}

pub(in crate::app) fn checked(settings: Settings) -> Result<Settings> {
    settings.checked().map_err(|bad| {
        let (field, message) = bad_settings(bad);
        Error::invalid(field, message)
    })
}
