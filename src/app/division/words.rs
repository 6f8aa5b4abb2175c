//! A division's matches and results, put into sentences.

use super::tables::is_due;
use crate::app::prelude::*;
use crate::app::{Begun, Entrant, Version};
use crate::game::Record;
use crate::text;
use crate::text::tournament::match_name;
use crate::tournament::progress::Progress;
use crate::tournament::{Entry, Status};

#[derive(Clone, Copy)]
pub struct DivisionWords<'a>(&'a DivisionView);

impl DivisionView {
    pub fn words(&self) -> DivisionWords<'_> {
        DivisionWords(self)
    }
}

impl DivisionWords<'_> {
    /// "Match 7", or words for one whose draw was taken back.
    pub fn match_name(self, id: MatchId) -> Message {
        self.0.progress.get(id).map_or(t("match-earlier"), |state| match_name(&state.drawn))
    }

    /// "Game 2", with its board in a team match.
    pub fn game_name(self, board: u32, game: u32) -> Message {
        text::tournament::game_name(self.0.facts.settings.has_teams().then_some(board), game)
    }

    /// "Maria wins 58–40".
    pub fn result(self, entry: &Entry) -> Message {
        let result = self.bare_result(entry);
        let unsettled = entry.status == Status::Held && entry.report.outcome.is_some();
        if unsettled { t("result-claimed").nest("result", result) } else { result }
    }

    /// The result as entered, whether or not it is held.
    pub fn bare_result(self, entry: &Entry) -> Message {
        text::entry::result(&entry.report, &self.0.entrants.names(entry.seats, entry.members))
    }

    /// The result, with the match and game that it belongs to.
    pub fn summary(self, entry: &Entry) -> Message {
        let state = self.0.progress.get(entry.match_id);
        let several = entry.game > 1
            || self.0.facts.settings.has_teams()
            || state.is_some_and(|state| state.entries.len() > 1 || state.length.games > 1);
        let [south, north] = entry.seats.map(|entrant| self.0.entrants.display_name(entrant));
        if several { t("entry-summary-game") } else { t("entry-summary") }
            .nest("match", self.match_name(entry.match_id))
            .nest("game", self.game_name(entry.board, entry.game))
            .with("south", south)
            .with("north", north)
            .nest("result", self.bare_result(entry))
    }

    /// A version's record, tagged with where it was played and by whom.
    pub fn named_record(self, version: &Version) -> Option<Record> {
        let (mut record, entry) = (version.record()?, &version.entry);
        let [south, north] =
            self.0.entrants.names(entry.seats, entry.members).0.map(|name| name.to_string());
        let known = [
            ("Event", self.0.event.details.name.clone()),
            ("Division", self.0.name.clone()),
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

    /// What the organiser should know before the first draw.
    pub fn warning(self) -> Option<Message> {
        let settings = Some(&self.0.facts.settings).filter(|_| !self.0.is_drawn())?;
        text::settings::warning(settings, self.0.field_size()).or_else(|| {
            let is_short = |team: &&Entrant| {
                self.0.entrants.roster(team.id).count() < settings.boards as usize
            };
            let short = self.0.entrants.iter().filter(|_| settings.has_teams()).find(is_short)?;
            let name = short.details.label();
            Some(t("warn-short-team").with("name", name).with("boards", settings.boards))
        })
    }

    /// Each match whose recording would have no game to go on with.
    pub(in crate::app) fn recordings_stopped_by(self, after: &Progress) -> Vec<(MatchId, Message)> {
        let recordings = self.0.tables.recordings.iter();
        let stopped =
            recordings.filter(|one| !is_due(after, one.match_id, one.pair, (one.board, one.game)));
        let describe = |recording: &Begun| {
            let [one, other] = recording.pair.map(|id| self.0.entrants.display_name(id));
            let words = t("recording-of")
                .with("one", one)
                .with("other", other)
                .with("user", &recording.user_name);
            (recording.match_id, words.count(recording.taps))
        };
        stopped.map(describe).collect()
    }
}
