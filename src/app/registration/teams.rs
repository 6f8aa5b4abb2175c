//! Teams' rosters, and who plays on which board.

use chrono::NaiveDate;

use crate::app::change::Change;
use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, DivisionView, Error, Person, Result, Subject, VoidLater, input};
use crate::archive::{Fact, Role};
use crate::store::{fold, teams};
use crate::text::t;
use crate::tournament::{EntrantId, LineUp, MatchId, MemberId, Report};

pub const MAX_ROSTER: usize = 40;

impl App {
    /// Any official may set line-ups, all of one match. Only an arbiter can agree to the voiding of a game by it.
    pub async fn set_line_ups(
        &self,
        actor: &Actor,
        id: MatchId,
        teams: Vec<(EntrantId, Vec<MemberId>)>,
        consent: &VoidLater,
    ) -> Result<()> {
        let (mut change, view) =
            self.change_division(actor, Role::Scorer, Subject::Match(id)).await?;
        let line_ups =
            teams.into_iter().map(|(entrant, members)| LineUp { match_id: id, entrant, members });
        let (line_ups, mut after) = (line_ups.collect::<Vec<_>>(), view.facts.as_ref().clone());
        for line_up in &line_ups {
            check_line_up(&view, line_up)?;
            after.set_line_up(line_up.clone());
        }
        change.rewrite(&view, &after, &t("reason-line-up").in_english(), consent).await?;
        for line_up in line_ups {
            change.record(Fact::LineUp { division: view.id, line_up }).await?;
        }
        change.commit(FollowUp::PlacesAndCalls).await
    }
}

impl DivisionView {
    /// Those of two teams whose line-up stops short of this board. One with no named members fills them all.
    pub(in crate::app) fn teams_absent_from(
        &self,
        id: MatchId,
        board: u32,
        teams: [EntrantId; 2],
    ) -> Vec<EntrantId> {
        let draw = self
            .facts
            .draws
            .iter()
            .find(|draw| self.progress.get(id).is_some_and(|state| state.draw == draw.id));
        let applies = draw.is_some_and(|draw| draw.edition >= 1);
        teams
            .into_iter()
            .filter(|&team| applies && (1..board as usize).contains(&self.line_up(id, team).len()))
            .collect()
    }

    pub(in crate::app) fn require_empty_board_lost(
        &self,
        absent: &[EntrantId],
        seats: [EntrantId; 2],
        report: &Report,
    ) -> Result<()> {
        let winner = report.outcome.and_then(|outcome| outcome.winner()).map(|side| seats[side]);
        let has_lost = |team: EntrantId| {
            winner.map_or(absent.len() == 2 && report.ending.ends_match(), |winner| winner != team)
        };
        match absent.iter().find(|&&team| !has_lost(team)) {
            Some(&team) => {
                Err(Error::Conflict(t("board-is-empty").with("name", self.display_name(team))))
            }
            None => Ok(()),
        }
    }
}

fn check_line_up(view: &DivisionView, line_up: &LineUp) -> Result<()> {
    let pair = view.progress.get(line_up.match_id).and_then(|state| state.pair());
    if !view.facts.settings.has_teams() || pair.is_none_or(|pair| !pair.contains(&line_up.entrant))
    {
        return Err(Error::Conflict(t("line-up-not-playing")));
    }
    let (members, boards) = (&line_up.members, view.facts.settings.boards as usize);
    let current = view.line_up(line_up.match_id, line_up.entrant);
    let is_eligible = |id: &MemberId| {
        current.contains(id) || view.roster(line_up.entrant).any(|member| member.id == *id)
    };
    let is_once = |(at, id): (usize, &MemberId)| !members[..at].contains(id);
    if !(1..=boards).contains(&members.len())
        || !members.iter().all(is_eligible)
        || !members.iter().enumerate().all(is_once)
    {
        return Err(Error::invalid("members", t("line-up-members").count(boards)));
    }
    Ok(())
}

impl Change<'_> {
    /// Sets a team's checked members, in board order. `known` says which member each is already, if any.
    pub async fn set_roster(
        &mut self,
        view: &DivisionView,
        entrant: EntrantId,
        people: &[Person],
        known: &[Option<MemberId>],
    ) -> Result<Vec<MemberId>> {
        let roster: Vec<_> =
            known.iter().copied().zip(people.iter().map(|person| person.name.clone())).collect();
        if view
            .roster(entrant)
            .map(|member| (Some(member.id), member.name.clone()))
            .eq(roster.iter().cloned())
        {
            return Ok(view.roster(entrant).map(|member| member.id).collect());
        }
        if !view.facts.settings.has_teams() {
            return Err(Error::invalid("members", t("roster-no-teams")));
        }
        let ids = teams::set_roster(&mut self.db, entrant, &roster, self.now).await?;
        let names =
            self.seal_names(people.iter().map(|person| person.name.as_str()).collect()).await?;
        let members = ids.iter().copied().zip(names).collect();
        self.record(Fact::Roster { division: view.id, entrant, members }).await?;
        Ok(ids)
    }

    /// Stores the line-ups that a match's first entry assumes, so that editing a roster cannot change them.
    /// Returns the division with them, if it lacked any.
    pub async fn fix_line_ups(
        &mut self,
        view: &DivisionView,
        match_id: MatchId,
        pair: [EntrantId; 2],
    ) -> Result<Option<DivisionView>> {
        let mut facts = None;
        for entrant in
            pair.into_iter().filter(|&entrant| view.facts.line_up(match_id, entrant).is_none())
        {
            let line_up = LineUp { match_id, entrant, members: view.line_up(match_id, entrant) };
            if !line_up.members.is_empty() {
                facts
                    .get_or_insert_with(|| view.facts.as_ref().clone())
                    .set_line_up(line_up.clone());
                self.record(Fact::LineUp { division: view.id, line_up }).await?;
            }
        }
        Ok(facts.map(|facts| view.clone().supposing(facts)))
    }
}

/// The names tidied, less the blank ones.
pub(in crate::app) fn checked_roster(people: &[Person], today: NaiveDate) -> Result<Vec<Person>> {
    let mut roster: Vec<Person> = Vec::new();
    for Person { name, private_details, naming } in people {
        let Some(name) = input::optional_name("members", Some(name))? else { continue };
        if roster.len() == MAX_ROSTER {
            return Err(Error::invalid("members", t("roster-limit").with("limit", MAX_ROSTER)));
        }
        if roster.iter().any(|other| fold(&other.name) == fold(&name)) {
            return Err(Error::invalid("members", t("roster-twin").with("name", name)));
        }
        let private_details =
            private_details.checked(today).map_err(|error| error.in_field("born_on", "members"))?;
        let naming = naming.checked().map_err(|error| error.in_field("public_name", "members"))?;
        roster.push(Person { name, private_details, naming });
    }
    Ok(roster)
}
