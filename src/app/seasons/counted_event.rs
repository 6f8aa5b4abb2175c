//! One event as a season counts it, whether it is this database's or came as a file.

use crate::archive::places::{DivisionPlaces, EventPlaces, Placed};
use crate::people::{
    EntrantDetails, EntrantInput, Identity, Naming, Person, delegation, unnumbered,
};
use crate::store::seasons::KeptRoster;
use crate::text::t;
use crate::tournament::SeasonEventId;

#[derive(Debug, PartialEq)]
pub struct CountedEvent {
    pub id: SeasonEventId,
    pub origin: String,
    /// Whether it is this database's own.
    pub is_own: bool,
    pub is_draft: bool,
    /// False of a public archive.
    pub has_roster: bool,
    /// The fingerprint from its signed report, once that has been checked.
    pub confirmed: Option<String>,
    /// Whom all its entrants stand for, if the organiser has said.
    pub school: Option<String>,
    pub places: EventPlaces,
    /// For each division, in the order of its places.
    pub(in crate::app) people: Vec<Vec<Entered>>,
}

/// One who has a place, with what is private.
#[derive(Debug, PartialEq)]
pub(in crate::app) struct Entered {
    pub input: EntrantInput,
    pub identity: Identity,
    pub name_key: String,
    pub delegation_key: Option<String>,
    /// Whether only a child's short name is known.
    pub is_short: bool,
    pub is_erased: bool,
}

impl CountedEvent {
    /// Whether its signed report vouches for the whole of its log.
    pub fn is_signed(&self) -> bool {
        self.confirmed == Some(self.places.fingerprint.to_string())
    }

    pub fn is_finished(&self) -> bool {
        !self.places.divisions.iter().any(DivisionPlaces::is_unfinished)
    }

    /// As in a school's own contest.
    pub fn names_no_school(&self) -> bool {
        let mut placed =
            self.places.divisions.iter().flat_map(|division| &division.placed).peekable();
        placed.peek().is_some() && placed.all(|one| one.delegation.is_none())
    }
}

impl Entered {
    /// The audit covers the archive, so its names and delegations outrank the roster's.
    pub(super) fn new(division: &DivisionPlaces, placed: &Placed, roster: &KeptRoster) -> Entered {
        let short = |name: &str| Naming {
            public_name: division.youth.then(|| unnumbered(name).into()),
            parts: None,
        };
        let listed = roster.entrants.get(&placed.entrant);
        let is_erased = roster.erased.contains(&placed.entrant) && !division.has_teams;
        let mut input = listed.cloned().unwrap_or_else(|| EntrantInput {
            naming: short(&placed.name),
            roster: placed
                .members
                .iter()
                .map(|name| Person { name: name.clone(), naming: short(name), ..Person::default() })
                .collect(),
            ..EntrantInput::default()
        });
        let name = match listed.filter(|_| division.youth) {
            _ if is_erased => t("anonymous").with("number", placed.entrant).in_english(),
            Some(listed) => unnumbered(&listed.details.name).to_owned(),
            None => unnumbered(&placed.name).to_owned(),
        };
        input.details = EntrantDetails { name, delegation: placed.delegation.clone(), seed: None };
        let identity = input.identity();
        Entered {
            name_key: identity.name.key(),
            delegation_key: sent_by(division, placed).and_then(delegation::key),
            is_short: division.youth && listed.is_none(),
            identity,
            input,
            is_erased,
        }
    }
}

/// A team without a delegation is its own.
pub(in crate::app) fn sent_by<'a>(
    division: &DivisionPlaces,
    placed: &'a Placed,
) -> Option<&'a str> {
    placed.delegation.as_deref().or(division.has_teams.then_some(&placed.name))
}
