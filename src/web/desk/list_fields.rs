//! The box for a pasted list, with the questions and the format that follow from what is in it.

use super::prelude::*;
use crate::app::{App, ListSize, PastedList, TwoColumns, draw_lots};
use crate::sheets::{ends_in_delegations, lists_teams};
use crate::text::settings::{reason, warning};
use crate::tournament::draw::Plan;
use crate::tournament::preset::Preset;
use crate::tournament::recommend::Room;
use crate::tournament::{MAX_ENTRANTS, Settings};
use crate::web::http::fields::within;

pub const USUAL_HOURS: usize = 4;
/// A value of the field `preset`.
pub const RECOMMENDED: &str = "recommended";

/// One list of a form.
pub struct ListFields<'a> {
    form: &'a Form,
    /// What its fields are within, if the form has several lists.
    group: String,
    pub size: ListSize,
    pub is_of_teams: bool,
    /// Whether what follows the commas is taken for schools unless the organiser says otherwise.
    pub ends_in_schools: bool,
    pub typed: TypedList,
}

#[derive(Default, Deserialize)]
pub struct TypedList {
    pub names: String,
    pub comma: bool,
    keep_commas: bool,
    first_line: Option<String>,
    two_columns: Lazy<TwoColumns>,
    apart: bool,
    /// These three are those of its division.
    pub name: String,
    pub youth: bool,
    pub preset: Lazy<Preset>,
}

#[derive(Deserialize)]
pub struct TypedHall {
    pub tables: Lazy<u32>,
    /// It may have a fraction.
    hours: Lazy,
}

impl TypedList {
    pub fn pasted(&self) -> Result<PastedList<'_>> {
        Ok(PastedList {
            text: &self.names,
            comma_separates: self.comma,
            starts_with_headings: self.first_line.as_ref().map(|answer| answer == "headings"),
            two_columns: self.two_columns.optional()?,
        })
    }
}

impl<'a> ListFields<'a> {
    pub fn new(app: &App, form: &'a Form, group: &str) -> ListFields<'a> {
        let typed: TypedList = form.read_at(group).unwrap_or_default();
        let is_open = typed.preset.is_blank() || typed.preset.text() == RECOMMENDED;
        let is_of_teams =
            typed.preset.ok() == Some(Preset::TeamEvent) || is_open && lists_teams(&typed.names);
        let ends_in_schools = !is_of_teams && ends_in_delegations(&typed.names);
        let size = ListSize::default();
        let mut fields =
            ListFields { form, group: group.into(), size, is_of_teams, ends_in_schools, typed };
        if let Ok(Some(list)) = fields.list() {
            fields.size = events::list_size(app, list, is_of_teams);
        }
        fields
    }

    pub fn field(&self, name: &str) -> String {
        within(&self.group, name)
    }

    pub fn is_asked(&self, name: &str) -> bool {
        self.form.has(&self.field(name)) || self.form.error(&self.field(name)).is_some()
    }

    pub fn has_commas(&self) -> bool {
        self.is_asked("comma") || !self.size.has_delegations && self.typed.names.contains(',')
    }

    /// `None` if the box is empty.
    pub fn list(&self) -> Result<Option<PastedList<'_>>> {
        let mut list = self.typed.pasted()?;
        list.comma_separates |= self.ends_in_schools && !self.typed.keep_commas;
        Ok(Some(list).filter(|list| !list.text.trim().is_empty()))
    }

    pub fn recommended(&self, room: Room, entrants: usize) -> Preset {
        if self.is_of_teams { Preset::TeamEvent } else { recommended(room, entrants) }
    }

    pub fn plan(&self, by_lots: bool) -> Plan {
        let apart = self.typed.apart.then_some(true);
        Plan { lots: by_lots.then(draw_lots), apart, ..Plan::default() }
    }
}

pub fn room(form: &Form, tables: u32, entrants: usize) -> Result<Room> {
    let typed = form.read::<TypedHall>()?.hours;
    let hours = typed.parse(t("form-hours"))?.unwrap_or(USUAL_HOURS as f64);
    if !(0.25..=1_000.0).contains(&hours) {
        return Err(typed.refuse(t("form-hours")));
    }
    Ok(Room {
        tables: (tables > 0).then_some(tables as usize),
        entrants,
        minutes: (hours * 60.0) as usize,
    })
}

/// With no list to go by, it is a knockout.
pub fn recommended(room: Room, entrants: usize) -> Preset {
    room.recommend(entrants.min(MAX_ENTRANTS))
        .map_or(Preset::FestivalKnockout, |outlook| outlook.preset)
}

/// One sentence on the format that is chosen, or else on the one that is recommended.
pub fn advice(room: Room, entrants: usize, chosen: Option<Preset>) -> Option<Message> {
    let entrants = entrants.min(MAX_ENTRANTS);
    let preset = chosen.unwrap_or_else(|| recommended(room, entrants));
    match room.outlook(preset, entrants) {
        Some(outlook) => Some(reason(outlook, room, chosen.is_none())),
        None => warning(&preset.apply(Settings::default(), entrants), entrants),
    }
}
