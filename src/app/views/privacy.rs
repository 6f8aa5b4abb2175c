//! What the public sees of a youth division.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::{DivisionView, Reader};
use crate::app::Version;
use crate::tournament::{EntrantId, MemberId, PlayerId, names};

impl DivisionView {
    pub(super) fn for_reader(self, reader: Reader<'_>) -> DivisionView {
        if reader.is_insider(self.event.id) { self } else { self.for_public() }
    }

    /// The same, with no full name of a young person left in it for a page to show.
    pub fn for_public(mut self) -> DivisionView {
        if !self.facts.settings.youth || self.withheld.is_some() {
            return self;
        }
        let (alone, mut withheld) = (!self.facts.settings.has_teams(), HashSet::new());
        let entrants = self
            .roll
            .iter_mut()
            .filter(|_| alone)
            .map(|one| (&mut one.details.name, &one.short_name));
        let members = self.members.iter_mut().map(|one| (&mut one.name, &one.short_name));
        for (name, short) in entrants.chain(members) {
            withheld.extend(names::withheld(name));
            *name = short.clone().unwrap_or_else(|| names::short(name));
        }
        DivisionView { withheld: Some(withheld), bearers: OnceLock::new(), ..self }
    }

    /// What an official typed, as this view's reader may see it.
    pub fn veil(&self, text: &str) -> String {
        self.withheld.as_ref().map_or_else(|| text.to_owned(), |hidden| names::veil(text, hidden))
    }

    /// A typed record's tags and comments can name anyone, so only its moves are shown.
    pub(in crate::app) fn veil_version(&self, version: &mut Version) {
        if self.withheld.is_some() {
            version.evidence.record = None;
            version.reason = version.reason.as_deref().map(|reason| self.veil(reason));
        }
    }

    /// The player whose public page this entrant, or this member of theirs, leads to.
    pub fn public_player(&self, entrant: EntrantId, member: Option<MemberId>) -> Option<PlayerId> {
        let settings = &self.facts.settings;
        let (player, anonymised) = match settings.has_teams() {
            true => self
                .members_ever(entrant)
                .iter()
                .find(|one| Some(one.id) == member)
                .map(|one| (one.player, one.anonymised))?,
            false => self.listed(entrant).map(|one| (one.player, one.anonymised))?,
        };
        (self.event.published && !settings.youth && !anonymised).then_some(player)
    }
}
