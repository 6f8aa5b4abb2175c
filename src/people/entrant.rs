//! A player or a team as they are to be registered, by whatever way they came.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::private_details::PrivateDetails;
use super::{Breach, Identity, Limits, Name, Naming, Sameness, compare};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntrantDetails {
    pub name: String,
    pub delegation: Option<String>,
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntrantInput {
    pub details: EntrantDetails,
    #[serde(rename = "particulars")]
    pub private_details: PrivateDetails,
    #[serde(default)]
    pub naming: Naming,
    /// A team's members, in board order.
    pub roster: Vec<Person>,
}

/// A member of a team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    #[serde(rename = "particulars")]
    pub private_details: PrivateDetails,
    #[serde(default)]
    pub naming: Naming,
}

impl EntrantDetails {
    /// The name, with the delegation if there is one.
    pub fn label(&self) -> String {
        match &self.delegation {
            Some(delegation) => format!("{} ({delegation})", self.name),
            None => self.name.clone(),
        }
    }
}

impl Person {
    /// Among the members of one team.
    pub fn identity(&self) -> Identity {
        Identity::new(&self.name, None, &self.private_details)
    }
}

impl EntrantInput {
    pub fn identity(&self) -> Identity {
        Identity::new(&self.details.name, self.details.delegation.as_deref(), &self.private_details)
    }

    /// Of a team that goes by its own name in public: whether it has no members, and so may be a
    /// child, or has a word of a member's name.
    pub fn may_name_a_child(&self) -> bool {
        let own = Name::new(&self.details.name).words;
        let is_named =
            |member: &Person| Name::new(&member.name).words.iter().any(|word| own.contains(word));
        self.naming.public_name.is_none()
            && (self.roster.is_empty() || self.roster.iter().any(is_named))
    }

    /// A team that has a member's whole name takes their name in public.
    pub fn with_member_named_in_short(mut self) -> EntrantInput {
        let team = || Identity::new(&self.details.name, None, &PrivateDetails::default());
        let is_team = |member: &&Person| compare(&team(), &member.identity(), false).could_be();
        let member = self.roster.iter().find(is_team);
        let short = member.map(|member| member.naming.public(&member.name).text);
        self.naming.public_name = self.naming.public_name.or(short);
        self
    }

    /// With its blanks filled from another account of the same entrant. A team that is given
    /// members there has those.
    pub fn or(&self, other: &EntrantInput) -> EntrantInput {
        let (own, theirs) = (&self.details, &other.details);
        let known = |member: &Person| {
            let is_same = |own: &&Person| {
                compare(&own.identity(), &member.identity(), false) == Sameness::Same
            };
            self.roster.iter().find(is_same).map_or(member.clone(), |own| Person {
                private_details: own.private_details.or(&member.private_details),
                ..own.clone()
            })
        };
        EntrantInput {
            details: EntrantDetails {
                name: own.name.clone(),
                delegation: own.delegation.clone().or_else(|| theirs.delegation.clone()),
                seed: own.seed.or(theirs.seed),
            },
            private_details: self.private_details.or(&other.private_details),
            naming: self.naming.or(&other.naming),
            roster: match other.roster.is_empty() {
                true => self.roster.clone(),
                false => other.roster.iter().map(known).collect(),
            },
        }
    }

    /// The first of those who play who is outside the limits.
    pub fn breach(&self, limits: &Limits, is_team: bool) -> Option<(&str, Breach)> {
        self.players(is_team)
            .find_map(|(name, own)| Some((name, limits.breach(own.born_on, own.gender)?)))
    }

    /// The first of them about whom too little is known to check the limits.
    pub fn unchecked(&self, limits: &Limits, is_team: bool) -> Option<(&str, Breach)> {
        self.players(is_team)
            .find_map(|(name, own)| Some((name, limits.unchecked(own.born_on, own.gender)?)))
    }

    /// How many of its people are known to be under 18.
    pub fn children(&self, today: NaiveDate) -> usize {
        let ages = self.players(false).filter_map(|(_, own)| today.years_since(own.born_on?));
        ages.filter(|&age| age < 18).count()
    }

    /// The entrant, or a team's members.
    fn players(&self, is_team: bool) -> impl Iterator<Item = (&str, &PrivateDetails)> {
        let alone = (!is_team).then_some((&*self.details.name, &self.private_details));
        let members = self.roster.iter().map(|member| (&*member.name, &member.private_details));
        alone.into_iter().chain(members)
    }
}
