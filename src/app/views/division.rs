//! A division, with everything that follows from its facts.

use super::Reader;
use crate::app::{App, Entrant, EntrantDetails, Error, Event, Member, Result, Subject};
use crate::store::{Connection, divisions, entrants, events, teams};
use crate::text::game::Names;
use crate::text::tournament::match_name;
use crate::text::{self, Message, t};
use crate::tournament::draw::{self, Next};
use crate::tournament::progress::Progress;
use crate::tournament::standings::{Standing, overall};
use crate::tournament::{DivisionId, DrawId, EntrantId, Entry, Facts, MatchId, MemberId, Status};

#[derive(Clone, Debug)]
pub struct DivisionView {
    pub event: Event,
    pub id: DivisionId,
    pub name: String,
    pub facts: Facts,
    pub progress: Progress,
    /// In order of id, removed ones included.
    roll: Vec<Entrant>,
    /// By team, then in board order.
    members: Vec<Member>,
}

impl App {
    /// The division that `subject` lies in.
    pub async fn division(&self, reader: Reader<'_>, subject: Subject) -> Result<DivisionView> {
        DivisionView::read(&mut *self.store.read().await?, reader, subject).await
    }
}

impl DivisionView {
    pub(super) async fn read(
        db: &mut Connection,
        reader: Reader<'_>,
        subject: Subject,
    ) -> Result<DivisionView> {
        let (event, id) = events::locate(db, subject).await?.ok_or(Error::NotFound)?;
        reader.admit(&events::get(db, event).await?.ok_or(Error::NotFound)?)?;
        DivisionView::load(db, id).await
    }

    pub(in crate::app) async fn load(db: &mut Connection, id: DivisionId) -> Result<DivisionView> {
        let divisions::Division { event, name, facts } = divisions::load(db, id).await?;
        let event = events::get(db, event).await?.ok_or(Error::NotFound)?;
        let roll = entrants::of_division(db, id).await?;
        let members = teams::members(db, id).await?;
        Ok(DivisionView { event, id, name, progress: Progress::of(&facts), facts, roll, members })
    }

    pub fn is_drawn(&self) -> bool {
        !self.facts.draws.is_empty()
    }

    /// Whether it goes by its event's name, as a quick bracket does.
    pub fn is_whole_event(&self) -> bool {
        self.name == self.event.details.name
    }

    /// In order of registration.
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.roll.iter().filter(|entrant| !entrant.removed)
    }

    pub fn entrant(&self, id: EntrantId) -> &EntrantDetails {
        static STRANGER: EntrantDetails =
            EntrantDetails { name: String::new(), delegation: None, seed: None };
        let found = self.roll.binary_search_by_key(&id, |entrant| entrant.id);
        found.map_or(&STRANGER, |index| &self.roll[index].details)
    }

    pub fn is_registered(&self, id: EntrantId) -> bool {
        self.roll
            .binary_search_by_key(&id, |entrant| entrant.id)
            .is_ok_and(|index| !self.roll[index].removed)
    }

    /// Everyone who is or has been in a team.
    pub fn members_ever(&self, team: EntrantId) -> &[Member] {
        let start = self.members.partition_point(|member| member.entrant < team);
        &self.members[start..self.members.partition_point(|member| member.entrant <= team)]
    }

    /// A team's members, in board order.
    pub fn roster(&self, team: EntrantId) -> impl Iterator<Item = &Member> {
        self.members_ever(team).iter().filter(|member| !member.removed)
    }

    /// Who plays a match for a team. Until a line-up is set, it is the top of the roster.
    pub fn line_up(&self, match_id: MatchId, team: EntrantId) -> Vec<MemberId> {
        let boards =
            if self.facts.settings.has_teams() { self.facts.settings.boards as usize } else { 0 };
        let usual = || self.roster(team).take(boards).map(|member| member.id).collect();
        self.facts.line_up(match_id, team).map_or_else(usual, |line_up| line_up.members.clone())
    }

    pub fn on_board(
        &self,
        match_id: MatchId,
        board: u32,
        teams: [EntrantId; 2],
    ) -> [Option<MemberId>; 2] {
        teams
            .map(|team| self.line_up(match_id, team).get((board as usize).checked_sub(1)?).copied())
    }

    /// How many the first stage has, or would have if it were drawn now.
    pub fn field_size(&self) -> usize {
        let coming = || {
            self.entrants().filter(|entrant| self.facts.withdrawal(entrant.id).is_none()).count()
        };
        if self.is_drawn() { self.facts.field(1).len() } else { coming() }
    }

    /// What the organiser should know before the first draw.
    pub fn warning(&self) -> Option<Message> {
        text::settings::warning(&self.facts.settings, self.field_size())
            .filter(|_| !self.is_drawn())
    }

    pub fn has_results_in(&self, draw: DrawId) -> bool {
        self.progress.matches.iter().any(|state| state.draw == draw && !state.entries.is_empty())
    }

    pub fn next_draw(&self) -> Option<Next> {
        draw::next(&self.facts, &self.progress)
    }

    pub fn is_finished(&self) -> bool {
        draw::is_finished(&self.facts, &self.progress)
    }

    /// The division's overall places.
    pub fn standings(&self) -> Vec<Standing> {
        overall(&self.facts, &self.progress)
    }

    /// What to call an entrant in a sentence: by name, with the delegation if a namesake needs it.
    pub fn call(&self, id: EntrantId) -> String {
        let entrant = self.entrant(id);
        let is_namesake = |other: &Entrant| {
            other.id != id && other.details.name.eq_ignore_ascii_case(&entrant.name)
        };
        if self.entrants().any(is_namesake) { entrant.label() } else { entrant.name.clone() }
    }

    /// What to call whoever plays for an entrant: "Ana (Toril Stars)" in a team.
    pub fn call_player(&self, entrant: EntrantId, member: Option<MemberId>) -> String {
        match self.members_ever(entrant).iter().find(|known| Some(known.id) == member) {
            Some(member) => format!("{} ({})", member.name, self.call(entrant)),
            None => self.call(entrant),
        }
    }

    pub fn names(&self, seats: [EntrantId; 2], members: [Option<MemberId>; 2]) -> Names {
        let [south, north] = [0, 1].map(|side| self.call_player(seats[side], members[side]));
        Names::new([Some(&south), Some(&north)])
    }

    /// "Game 2", with its board in a team match.
    pub fn game_name(&self, board: u32, game: u32) -> Message {
        text::tournament::game_name(self.facts.settings.has_teams().then_some(board), game)
    }

    /// "Maria wins 58–40".
    pub fn result(&self, entry: &Entry) -> Message {
        let result = text::entry::result(&entry.report, &self.names(entry.seats, entry.members));
        let unsettled = entry.status == Status::Held && entry.report.outcome.is_some();
        if unsettled { t("result-claimed").nest("result", result) } else { result }
    }

    /// The result, with the match and game that it belongs to.
    pub fn summary(&self, entry: &Entry) -> Message {
        let state = self.progress.get(entry.match_id);
        let several = entry.game > 1
            || self.facts.settings.has_teams()
            || state.is_some_and(|state| state.entries.len() > 1);
        let [south, north] = entry.seats.map(|entrant| self.call(entrant));
        if several { t("entry-summary-game") } else { t("entry-summary") }
            .nest("match", state.map_or(t("match-earlier"), |state| match_name(&state.drawn)))
            .nest("game", self.game_name(entry.board, entry.game))
            .with("south", south)
            .with("north", north)
            .nest("result", self.result(entry))
    }
}
