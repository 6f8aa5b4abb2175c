//! Starting from last time: copying an event or a division, and the file of settings that schools share.

use chrono::{Datelike, Months, NaiveDate};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use crate::app::events::details::begin_event;
use crate::app::events::divisions::{checked, named};
use crate::app::events::event_view::events;
use crate::app::events::own_rules::checked_rules;
use crate::app::events::saving::save_division;
use crate::app::prelude::*;
use crate::app::registration::admission::{AdmissionList, Known, enrol};
use crate::app::{Branding, Event, EventDetails, PrivateList, TableSettings, Terms};
use crate::archive::event_file::{self, Unreadable};
use crate::people::{Identification, Request, Way};
use crate::store::{branding, divisions, sign_ups, table_settings};
use crate::text;
use crate::tournament::Settings;

const FORMAT: &str = "sungkahan-settings";
const VERSION: u32 = 1;
const MOST_DIVISIONS: usize = 200;

#[derive(Clone, Debug, Deserialize)]
pub struct NewCopy {
    pub name: String,
    pub starts_on: Option<NaiveDate>,
    pub entrants: bool,
}

/// What was made, and why each who could not come along was left out.
pub type Copied<T> = (T, Vec<Message>);

/// The file that schools share. It has no names of people.
#[derive(Serialize, Deserialize)]
struct SettingsFile {
    format: String,
    version: u32,
    time_zone: Tz,
    divisions: Vec<DivisionSettings>,
}

#[derive(Serialize, Deserialize)]
struct DivisionSettings {
    name: String,
    settings: Settings,
    own_rules: String,
}

pub async fn copy_event(actor: &Actor, id: EventId, new: &NewCopy) -> Result<Copied<Event>> {
    actor.require_administrator()?;
    let old = EventView::load(&actor.app, &mut *actor.app.store.read().await?, id).await?;
    let was = &old.event.details;
    let days = was.ends_on.zip(was.starts_on).map(|(last, first)| last - first);
    let ends_on = new.starts_on.zip(days).and_then(|(first, days)| first.checked_add_signed(days));
    let details =
        EventDetails { name: new.name.clone(), starts_on: new.starts_on, ends_on, ..was.clone() };
    let (mut change, event) = begin_event(actor, details, false).await?;
    // Announcements and the address are of that one event.
    let look = Branding { announcements: Vec::new(), address: None, ..old.event.branding.clone() };
    branding::set(&mut change.db, event.id, &look).await?;
    let logo = branding::logo(&mut change.db, id).await?;
    branding::set_logo(&mut change.db, event.id, logo.as_deref()).await?;
    // It may have been left paused at the end of its day.
    let tables =
        TableSettings { automatic: true, ..table_settings::get(&mut change.db, id).await? };
    table_settings::save(&mut change.db, event.id, tables).await?;
    let mut left_out = Vec::new();
    for division in &old.divisions {
        let name = if division.is_whole_event() && old.divisions.len() == 1 {
            &event.details.name
        } else {
            &division.name
        };
        left_out.extend(add_copy(&mut change, division, name, new).await?.1);
    }
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok((Event { branding: look, ..event }, left_out))
}

/// Those of each event that the actor organises, by id and name.
pub async fn divisions_to_copy(actor: &Actor) -> Result<Vec<(Event, Vec<(DivisionId, String)>)>> {
    let mut all = Vec::new();
    let mut events = events(&actor.app, Reader::Known(actor)).await?;
    events.retain(|event| actor.is(Role::Organiser, event.id));
    for event in events {
        let own = divisions::of_event(&mut *actor.app.store.read().await?, event.id).await?;
        all.extend((!own.is_empty()).then_some((event, own)));
    }
    Ok(all)
}

/// Into its own event or another. The date of `new` is not looked at.
pub async fn copy_division(
    actor: &Actor,
    from: DivisionId,
    to: EventId,
    new: &NewCopy,
) -> Result<Copied<DivisionId>> {
    let (mut change, event) = actor.change_event(Role::Organiser, to).await?;
    let old = actor.read_division(&mut change.db, Role::Organiser, from).await?;
    let name = input::optional_name("name", Some(&new.name))?.unwrap_or(old.name.clone());
    if !named(&mut change.db, to, &name).await?.is_empty() {
        return Err(Error::invalid("name", t("division-name-taken").with("name", name)));
    }
    let new = NewCopy { starts_on: event.details.starts_on, ..new.clone() };
    let copied = add_copy(&mut change, &old, &name, &new).await?;
    change.commit(FollowUp::PlacesAndCalls).await.map(|()| copied)
}

async fn add_copy(
    change: &mut Change,
    old: &DivisionView,
    name: &str,
    new: &NewCopy,
) -> Result<Copied<DivisionId>> {
    let mut copy =
        DivisionSettings { name: name.into(), ..DivisionSettings::of(&mut change.db, old).await? };
    let age_on = &mut copy.settings.limits.age_on;
    *age_on =
        age_on.map(|day| moved(day, old.event.details.starts_on, new.starts_on).unwrap_or(day));
    let id = copy.add(change).await?;
    let terms =
        Terms { cap: old.terms.cap, needs_approval: old.terms.needs_approval, ..Terms::default() };
    sign_ups::set_terms(&mut change.db, id, &terms).await?;
    if !new.entrants {
        return Ok((id, Vec::new()));
    }
    let view = change.division(id).await?;
    let private_list = PrivateList::of_division(&mut change.db, old.id).await?;
    let mut list = AdmissionList::load(&mut change.db, &view).await?;
    let mut admitted = Vec::new();
    let mut left_out = Vec::new();
    for (at, entrant) in old.entrants.iter().filter(|entrant| !entrant.anonymised).enumerate() {
        let mut input = private_list.entrant_input(old, entrant.id);
        let mut erased = old.entrants.roster(entrant.id).map(|member| member.anonymised);
        input.roster.retain(|_| erased.next() == Some(false));
        // They were told apart in the old division already.
        let request = Request {
            way: Way::Api,
            identification: Some(Identification::Another),
            has_exception: false,
        };
        match list.admissions.check(&input, request) {
            Ok(one) => list.admissions.admit(Known::Row((0, at)), admitted.push_mut(one)),
            Err(refusal) => left_out.push(list.explain(&refusal, &input)),
        }
    }
    enrol(change, &view, &admitted.iter().collect::<Vec<_>>(), None).await?;
    Ok((id, left_out))
}

/// Ages that were counted on the first day are counted on the new one. Any other day moves by whole years.
fn moved(age_on: NaiveDate, old: Option<NaiveDate>, new: Option<NaiveDate>) -> Option<NaiveDate> {
    let (old, new) = old.zip(new)?;
    let years = ((new - old).num_days() + 182).div_euclid(365);
    let is_sane = (1900..3000).contains(&new.year());
    match u32::try_from(years) {
        _ if age_on == old => Some(new),
        Ok(years) if is_sane => age_on.checked_add_months(Months::new(12 * years)),
        _ => None,
    }
}

pub async fn settings_file(actor: &Actor, id: EventId) -> Result<Vec<u8>> {
    let mut db = actor.app.store.read().await?;
    let view = actor.read_event(&mut db, Role::Organiser, id).await?;
    let mut divisions = Vec::new();
    for division in &view.divisions {
        divisions.push(DivisionSettings::of(&mut db, division).await?);
    }
    let file = SettingsFile {
        format: FORMAT.into(),
        version: VERSION,
        time_zone: view.event.details.time_zone,
        divisions,
    };
    serde_json::to_vec_pretty(&file).map_err(Error::internal)
}

/// A draft. Its age limits keep the file's day, so that every school counts ages alike.
pub async fn event_from_settings(actor: &Actor, file: &[u8], new: &NewCopy) -> Result<EventId> {
    actor.require_administrator()?;
    let file = read(file)?;
    let details = EventDetails { starts_on: new.starts_on, ..EventDetails::named(&new.name) };
    let (mut change, event) =
        begin_event(actor, EventDetails { time_zone: file.time_zone, ..details }, false).await?;
    for division in file.divisions {
        division.add(&mut change).await.map_err(|error| {
            if let Error::Invalid { .. } = error { bad_file(error) } else { error }
        })?;
    }
    change.commit(FollowUp::PlacesAndCalls).await.map(|()| event.id)
}

/// Each division's name and settings.
pub fn read_settings_file(file: &[u8]) -> Result<Vec<(String, Settings)>> {
    let divisions = read(file)?.divisions.into_iter();
    divisions.map(|one| Ok((one.name, checked(one.settings).map_err(bad_file)?))).collect()
}

fn bad_file(cause: Error) -> Error {
    Error::invalid("file", t("settings-file-bad").nest("reason", cause.message()))
}

fn read(file: &[u8]) -> Result<SettingsFile> {
    parse(file).map_err(|fault| match fault {
        Unreadable::Foreign => Error::invalid("file", t("settings-file-foreign")),
        fault @ (Unreadable::Damaged(_) | Unreadable::Later(_)) => {
            Error::invalid("file", text::audit::unreadable(&fault))
        }
    })
}

fn parse(file: &[u8]) -> Result<SettingsFile, Unreadable> {
    let json = event_file::text(file)?;
    let file: SettingsFile = match event_file::format_of(&json)? {
        (format, VERSION) if format == FORMAT => {
            serde_json::from_str(&json).map_err(event_file::damaged)?
        }
        (format, later @ 2..) if format == FORMAT => return Err(Unreadable::Later(later)),
        _ => return Err(Unreadable::Foreign),
    };
    (file.divisions.len() <= MOST_DIVISIONS).then_some(file).ok_or(Unreadable::Foreign)
}

impl DivisionSettings {
    /// Without the number of rounds that a draw gave a Swiss for its own field.
    async fn of(db: &mut Connection, view: &DivisionView) -> Result<DivisionSettings> {
        let mut settings = view.facts.settings.clone();
        for draw in &view.facts.draws {
            let stage = &mut settings.stages[draw.stage as usize - 1];
            stage.rounds.take_if(|rounds| Some(*rounds) == draw.rounds);
        }
        Ok(DivisionSettings {
            name: view.name.clone(),
            settings,
            own_rules: divisions::own_rules(db, view.id).await?,
        })
    }

    async fn add(self, change: &mut Change) -> Result<DivisionId> {
        let id = save_division(change, None, &self.name, checked(self.settings)?).await?;
        divisions::set_own_rules(&mut change.db, id, &checked_rules(&self.own_rules)?).await?;
        Ok(id)
    }
}
