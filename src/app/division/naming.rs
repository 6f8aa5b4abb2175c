//! What to call a division's entrants and results in a sentence.

use std::collections::HashMap;

use crate::app::{DivisionView, Version};
use crate::game::Record;
use crate::store::fold;
use crate::text::game::Names;
use crate::text::tournament::match_name;
use crate::text::{self, Message, t};
use crate::tournament::{EntrantId, Entry, MatchId, MemberId, Status};

impl DivisionView {
    /// What to call an entrant in a sentence: by name, with the delegation if a namesake needs it.
    pub fn display_name(&self, id: EntrantId) -> String {
        let entrant = self.entrant(id);
        let name_counts = self.listing.name_counts.get_or_init(|| {
            let mut name_counts = HashMap::new();
            self.entrants().for_each(|entrant| {
                *name_counts.entry(fold(&entrant.details.name)).or_default() += 1
            });
            name_counts
        });
        if name_counts.get(&fold(&entrant.name)) > Some(&1) {
            entrant.label()
        } else {
            entrant.name.clone()
        }
    }

    pub fn display_names(&self, ids: &[EntrantId]) -> String {
        ids.iter().map(|&id| self.display_name(id)).collect::<Vec<_>>().join(", ")
    }

    /// What to call whoever plays for an entrant: "Ana (Toril Stars)" in a team.
    pub fn display_player(&self, entrant: EntrantId, member: Option<MemberId>) -> String {
        match self.members_ever(entrant).iter().find(|known| Some(known.id) == member) {
            Some(member) => format!("{} ({})", member.name, self.display_name(entrant)),
            None => self.display_name(entrant),
        }
    }

    pub fn names(&self, seats: [EntrantId; 2], members: [Option<MemberId>; 2]) -> Names {
        let [south, north] = [0, 1].map(|side| self.display_player(seats[side], members[side]));
        Names::new([Some(&south), Some(&north)])
    }

    /// "Match 7", or words for one whose draw was taken back.
    pub fn match_name(&self, id: MatchId) -> Message {
        self.progress.get(id).map_or(t("match-earlier"), |state| match_name(&state.drawn))
    }

    /// "Game 2", with its board in a team match.
    pub fn game_name(&self, board: u32, game: u32) -> Message {
        text::tournament::game_name(self.facts.settings.has_teams().then_some(board), game)
    }

    /// "Maria wins 58–40".
    pub fn result(&self, entry: &Entry) -> Message {
        let result = self.bare_result(entry);
        let unsettled = entry.status == Status::Held && entry.report.outcome.is_some();
        if unsettled { t("result-claimed").nest("result", result) } else { result }
    }

    /// The result as entered, whether or not it is held.
    pub fn bare_result(&self, entry: &Entry) -> Message {
        text::entry::result(&entry.report, &self.names(entry.seats, entry.members))
    }

    /// The result, with the match and game that it belongs to.
    pub fn summary(&self, entry: &Entry) -> Message {
        let state = self.progress.get(entry.match_id);
        let several = entry.game > 1
            || self.facts.settings.has_teams()
            || state.is_some_and(|state| state.entries.len() > 1 || state.length.games > 1);
        let [south, north] = entry.seats.map(|entrant| self.display_name(entrant));
        if several { t("entry-summary-game") } else { t("entry-summary") }
            .nest("match", self.match_name(entry.match_id))
            .nest("game", self.game_name(entry.board, entry.game))
            .with("south", south)
            .with("north", north)
            .nest("result", self.bare_result(entry))
    }

    /// A version's record, tagged with where it was played and by whom.
    pub fn named_record(&self, version: &Version) -> Option<Record> {
        let (mut record, entry) = (version.record()?, &version.entry);
        let [south, north] = self.names(entry.seats, entry.members).0.map(|name| name.to_string());
        let known = [
            ("Event", self.event.details.name.clone()),
            ("Division", self.name.clone()),
            ("Match", self.match_name(entry.match_id).to_string()),
            ("South", south),
            ("North", north),
        ];
        record
            .tags
            .retain(|(name, _)| known.iter().all(|(tag, _)| !tag.eq_ignore_ascii_case(name)));
        // A bracket after a quote would end the tag.
        let tags =
            known.map(|(tag, value)| (tag.to_owned(), value.replace('[', "(").replace(']', ")")));
        record.tags.splice(..0, tags);
        Some(record)
    }
}
