//! Everything that can happen in an event, as the log holds it.

use chrono::NaiveDate;
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::game::Rules;
use crate::tournament::{
    Amendment, BookedBye, DivisionId, Draw, DrawId, EntrantId, Entry, Foul, LineUp, MemberId,
    Penalty, Protest, ProtestId, Settings, Settlement, TextId, UserId, Withdrawal,
};

/// Typed text, which stays outside the log so that it can be erased with the chain left whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub text: TextId,
    pub hash: String,
}

/// Of an entrant, or of one member of a team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Renaming {
    pub entrant: EntrantId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
    pub name: Sealed,
}

/// What an official may do in an event. Each role may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Scorer,
    Arbiter,
    Organiser,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The event was created or edited.
    Event {
        name: Sealed,
        venue: Option<Sealed>,
        starts_on: Option<NaiveDate>,
        ends_on: Option<NaiveDate>,
        time_zone: Tz,
    },
    Published(bool),
    EventRemoved,
    /// An official was appointed, or dismissed if there is no role.
    Official {
        user: UserId,
        role: Option<Role>,
        /// Set for a volunteer who scores one table.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<u32>,
    },
    /// The division was created or edited.
    Division {
        division: DivisionId,
        name: Sealed,
        settings: Settings,
    },
    DivisionRemoved {
        division: DivisionId,
    },
    /// The entrant was registered or edited.
    Entrant {
        division: DivisionId,
        entrant: EntrantId,
        name: Sealed,
        delegation: Option<Sealed>,
        seed: Option<u32>,
    },
    EntrantRemoved {
        division: DivisionId,
        entrant: EntrantId,
    },
    /// The entrant was let in outside the division's limits. The reason is private.
    Exception {
        division: DivisionId,
        entrant: EntrantId,
        reason: Sealed,
    },
    /// The entrant earned their place in another event, whose log begins with the hash `origin`.
    Qualified {
        division: DivisionId,
        entrant: EntrantId,
        origin: String,
        fingerprint: Fingerprint,
        /// Their entrant in that event.
        earned_by: EntrantId,
        place: u32,
    },
    /// What the public calls these people of a youth division.
    ShortNames {
        division: DivisionId,
        names: Vec<Renaming>,
    },
    /// Their earlier names were erased, and these stand in.
    Anonymised {
        division: DivisionId,
        names: Vec<Renaming>,
    },
    Seeds {
        division: DivisionId,
        seeds: Vec<(EntrantId, Option<u32>)>,
    },
    Draw {
        division: DivisionId,
        draw: Draw,
    },
    DrawTakenBack {
        division: DivisionId,
        draw: DrawId,
    },
    Amendment {
        division: DivisionId,
        amendment: Amendment,
    },
    Settlement {
        division: DivisionId,
        settlement: Settlement,
    },
    Withdrawal {
        division: DivisionId,
        withdrawal: Withdrawal,
    },
    Reinstated {
        division: DivisionId,
        entrant: EntrantId,
    },
    /// A team's members, in board order.
    Roster {
        division: DivisionId,
        entrant: EntrantId,
        members: Vec<(MemberId, Sealed)>,
    },
    LineUp {
        division: DivisionId,
        line_up: LineUp,
    },
    /// A new version of a game's entry.
    Entry {
        division: DivisionId,
        entry: Entry,
        rules: Rules,
        set_up: String,
        /// The record in the clean form, less its comments and descriptive tags.
        moves: Option<String>,
        /// The record as it was typed.
        record: Option<Sealed>,
        reason: Option<Sealed>,
    },
    Protest {
        division: DivisionId,
        protest: Protest,
        statement: Sealed,
        /// The other side's record, as in an entry.
        moves: Option<String>,
        record: Option<Sealed>,
    },
    /// An arbiter stopped the play that depends on a protested game, or let it go on.
    Suspension {
        division: DivisionId,
        protest: ProtestId,
        suspends: bool,
    },
    ProtestWithdrawn {
        division: DivisionId,
        protest: ProtestId,
    },
    /// The reason is private.
    Penalty {
        division: DivisionId,
        penalty: Penalty,
        reason: Sealed,
    },
    /// All of an entrant's in the stage that began with this draw.
    PenaltiesLifted {
        division: DivisionId,
        draw: DrawId,
        entrant: EntrantId,
    },
    /// The reason is private.
    Foul {
        division: DivisionId,
        foul: Foul,
        reason: Sealed,
    },
    FoulStruck {
        division: DivisionId,
        foul: Foul,
    },
    BookedBye {
        division: DivisionId,
        booking: BookedBye,
    },
    /// An organiser gave an award against the rules, or took that back.
    AwardGranted {
        division: DivisionId,
        entrant: EntrantId,
        granted: bool,
    },
    /// The division was closed as it stood, or reopened.
    Closed {
        division: DivisionId,
        closed: bool,
    },
}

impl Fact {
    /// The names that it gives to entrants and members.
    pub fn names(&self) -> Vec<Renaming> {
        let named =
            |entrant, member, name: &Sealed| Renaming { entrant, member, name: name.clone() };
        match self {
            Fact::Entrant { entrant, name, .. } => vec![named(*entrant, None, name)],
            Fact::Roster { entrant, members, .. } => {
                members.iter().map(|(member, name)| named(*entrant, Some(*member), name)).collect()
            }
            Fact::ShortNames { names, .. } | Fact::Anonymised { names, .. } => names.clone(),
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. }
            | Fact::Division { .. }
            | Fact::DivisionRemoved { .. }
            | Fact::EntrantRemoved { .. }
            | Fact::Exception { .. }
            | Fact::Qualified { .. }
            | Fact::Seeds { .. }
            | Fact::Draw { .. }
            | Fact::DrawTakenBack { .. }
            | Fact::Amendment { .. }
            | Fact::Settlement { .. }
            | Fact::Withdrawal { .. }
            | Fact::Reinstated { .. }
            | Fact::LineUp { .. }
            | Fact::Entry { .. }
            | Fact::Protest { .. }
            | Fact::Suspension { .. }
            | Fact::ProtestWithdrawn { .. }
            | Fact::Penalty { .. }
            | Fact::PenaltiesLifted { .. }
            | Fact::Foul { .. }
            | Fact::FoulStruck { .. }
            | Fact::BookedBye { .. }
            | Fact::AwardGranted { .. }
            | Fact::Closed { .. } => Vec::new(),
        }
    }

    /// `None` if it is about the event as a whole.
    pub fn division(&self) -> Option<DivisionId> {
        match *self {
            Fact::Event { .. }
            | Fact::Published(_)
            | Fact::EventRemoved
            | Fact::Official { .. } => None,
            Fact::Division { division, .. }
            | Fact::DivisionRemoved { division }
            | Fact::Entrant { division, .. }
            | Fact::EntrantRemoved { division, .. }
            | Fact::Seeds { division, .. }
            | Fact::Exception { division, .. }
            | Fact::Qualified { division, .. }
            | Fact::ShortNames { division, .. }
            | Fact::Anonymised { division, .. }
            | Fact::Draw { division, .. }
            | Fact::DrawTakenBack { division, .. }
            | Fact::Amendment { division, .. }
            | Fact::Settlement { division, .. }
            | Fact::Withdrawal { division, .. }
            | Fact::Reinstated { division, .. }
            | Fact::Roster { division, .. }
            | Fact::LineUp { division, .. }
            | Fact::Entry { division, .. }
            | Fact::Protest { division, .. }
            | Fact::Suspension { division, .. }
            | Fact::Penalty { division, .. }
            | Fact::PenaltiesLifted { division, .. }
            | Fact::Foul { division, .. }
            | Fact::FoulStruck { division, .. }
            | Fact::BookedBye { division, .. }
            | Fact::AwardGranted { division, .. }
            | Fact::Closed { division, .. }
            | Fact::ProtestWithdrawn { division, .. } => Some(division),
        }
    }
}

/// What the log holds only as SHA-256 of the salt and the text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    pub id: TextId,
    pub salt: String,
    pub text: String,
}
