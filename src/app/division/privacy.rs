//! What the public sees of a youth division.

use super::tables::DivisionTables;
use crate::app::{Appearance, DivisionView, Reader, Version};
use crate::people::PublicName;
use crate::text::entry::is_stock_reason;
use crate::tournament::{EntrantId, MemberId, PlayerId};

impl DivisionView {
    pub(in crate::app) fn for_reader(mut self, reader: Reader<'_>) -> DivisionView {
        if matches!(reader, Reader::Snapshot) {
            self.tables = DivisionTables::empty(self.tables.times);
        }
        if reader.is_insider(self.event.id) { self } else { self.for_public() }
    }

    /// The same, with no full name of a young person left in it for a page to show.
    pub fn for_public(mut self) -> DivisionView {
        if !self.facts.settings.youth || self.is_redacted {
            return self;
        }
        self.entrants = self.entrants.redacted(self.facts.settings.has_teams());
        DivisionView { is_redacted: true, ..self }
    }

    /// Whether this view's reader may see a reason. Any typed text can name a child, in any
    /// spelling, so the public sees only those that the program itself offers.
    pub fn shows_reason(&self, reason: &str) -> bool {
        !self.is_redacted || is_stock_reason(reason)
    }

    /// A typed record's tags and comments can name anyone, so only its moves are shown.
    pub(in crate::app) fn redact(&self, version: &mut Version) {
        version.evidence.record.take_if(|_| self.is_redacted);
        version.reason.take_if(|reason| !self.shows_reason(reason));
    }

    /// The player whose public page this entrant, or this member of theirs, leads to.
    pub fn public_player(&self, entrant: EntrantId, member: Option<MemberId>) -> Option<PlayerId> {
        let settings = &self.facts.settings;
        let (player, anonymised) = if settings.has_teams() {
            self.entrants.member(entrant, member?).map(|one| (one.player, one.anonymised))?
        } else {
            self.entrants.listed(entrant).map(|one| (one.player, one.anonymised))?
        };
        (self.event.published && !settings.youth && !anonymised).then_some(player)
    }
}

impl Appearance {
    /// In a youth division, before any number is put after it.
    pub fn public_name(&self) -> PublicName {
        match &self.naming.public_name {
            None if self.is_team || self.key.is_none() => {
                PublicName { text: self.name.clone(), is_in_doubt: false }
            }
            _ => self.naming.public(&self.name),
        }
    }
}
