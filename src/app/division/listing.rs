//! What a division has beside its facts and its tables. It is shared until its stamp changes.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::app::{Entrant, Member, PrivateDetails, Qualification, Result, RoundTimes, Terms};
use crate::people::Identity;
use crate::store::{Connection, entrants, qualifications, sign_ups, table_settings, teams};
use crate::tournament::{DivisionId, EntrantId, MemberId};

#[derive(Debug, Default)]
pub(in crate::app) struct Listing {
    /// In order of id, removed ones included.
    pub entrants: Vec<Entrant>,
    /// By team, then in board order.
    pub members: Vec<Member>,
    pub times: Arc<RoundTimes>,
    pub terms: Terms,
    /// In order of entrant.
    pub qualifications: Vec<Qualification>,
    /// How many entrants bear each name.
    pub name_counts: OnceLock<HashMap<String, usize>>,
    /// The same with short names, for a division of players and for one of teams.
    pub redacted: [OnceLock<Arc<Listing>>; 2],
    pub identities: Mutex<HashMap<(EntrantId, Option<MemberId>), Identity>>,
}

impl Listing {
    pub async fn load(db: &mut Connection, id: DivisionId) -> Result<Listing> {
        Ok(Listing {
            entrants: entrants::of_division(db, id).await?,
            members: teams::members(db, id).await?,
            times: Arc::new(table_settings::times(db, id).await?),
            terms: sign_ups::terms(db, id).await?,
            qualifications: qualifications::of_division(db, id).await?,
            ..Listing::default()
        })
    }

    /// The identity of an entrant or a member, without private details. It is cached, since every result
    /// compares all who are at a table.
    pub fn identity(&self, entrant: &Entrant, member: Option<&Member>) -> Identity {
        let name = member.map_or(&entrant.details.name, |member| &member.name);
        let delegation = entrant.details.delegation.as_deref();
        let mut known = self.identities.lock();
        let known = known.entry((entrant.id, member.map(|member| member.id)));
        known.or_insert_with(|| Identity::new(name, delegation, &PrivateDetails::default())).clone()
    }
}
