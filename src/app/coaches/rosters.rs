//! A coach enters, replaces and takes out their own. After the deadline each of those becomes a request.

use crate::app::coaches::coach_view::by_key;
use crate::app::prelude::*;
use crate::app::registration::admission::{AdmissionList, Known, enrol};
use crate::app::registration::entrants::remove_entrants;
use crate::app::registration::import_outcome::{RowOutcome, refuse_line};
use crate::app::registration::import_reading::{ImportChoices, Reading};
use crate::app::registration::import_rows::gather;
use crate::app::registration::import_target::Target;
use crate::app::registration::substitutes::{admit_substitute, record_substitute};
use crate::app::{Coach, EntrantInput, PrivateList, Registration, RequestStatus, RosterChange};
use crate::people::delegation::Spellings;
use crate::people::{
    Gender, Identification, PrivateDetails, Refusal, Request, Sameness, Way, is_suffix,
};
use crate::store::coaches;

const MOST_AT_ONCE: usize = 200;
const MOST_REQUESTS: usize = 200;

#[derive(Clone, Debug)]
pub enum CoachAction {
    Enter(EntrantInput),
    Paste(String),
    Replace(EntrantId, EntrantInput),
    TakeOut(EntrantId),
}

/// Returns whether it was made at once, and not put to the organiser.
pub async fn change_roster(
    app: &App,
    key: &str,
    division: DivisionId,
    action: CoachAction,
) -> Result<bool> {
    let mut db = app.store.write().await?;
    let coach = by_key(&mut db, key).await?;
    let mut change = Change::new(db, &Actor::coach(app), coach.event);
    if !change.has(division).await? {
        return Err(Error::Conflict(t("coach-division-gone")));
    }
    let view = change.division(division).await?;
    let is_in_time = coaches::deadline(&mut change.db, coach.event)
        .await?
        .is_none_or(|deadline| change.now < deadline);
    let own = |mut input: EntrantInput| {
        (input.details.delegation, input.details.seed) = (Some(coach.delegation.clone()), None);
        // The organiser alone may show more of a child's name.
        let namings = input.roster.iter_mut().map(|member| &mut member.naming);
        namings.chain([&mut input.naming]).for_each(|naming| naming.public_name = None);
        let (input, settings) = (input.checked(app.today())?, &view.facts.settings);
        let boards = settings.boards as usize;
        if !settings.has_teams() && !input.roster.is_empty() {
            return Err(Error::invalid("name", t("roster-no-teams")));
        }
        if settings.has_teams() && input.roster.len() < boards {
            return Err(Error::invalid("members", t("sign-up-short-team").count(boards)));
        }
        Ok(input)
    };
    let is_made = match action {
        CoachAction::Enter(input) => {
            enter(&mut change, &coach, &view, vec![(None, own(input)?)], is_in_time).await?
        }
        CoachAction::Paste(text) => {
            let all = read(app, &view, &text)?.into_iter().map(|(line, input)| {
                Ok((Some(line), own(input).map_err(|error| refuse_line(line, error.message()))?))
            });
            enter(&mut change, &coach, &view, all.collect::<Result<_>>()?, is_in_time).await?
        }
        CoachAction::TakeOut(old)
            if view.entrants.listed(old).is_some_and(|entrant| entrant.removed) =>
        {
            true
        }
        CoachAction::Replace(old, input)
            if !view.entrants.is_registered(old)
                && is_entered(&mut change, &view, &own(input.clone())?).await? =>
        {
            true
        }
        CoachAction::Replace(old, _) | CoachAction::TakeOut(old)
            if !view.entrants.listed(old).is_some_and(|entrant| coach.has(entrant)) =>
        {
            return Err(Error::Conflict(t("coach-entrant-gone")));
        }
        CoachAction::Replace(old, input) => {
            let input = own(input)?;
            let identification =
                identification(&AdmissionList::load(&mut change.db, &view).await?, &input);
            let registration =
                Registration { way: Way::SignUp, identification, ..Registration::default() };
            // Bringing a withdrawn place back can void results, which is not for a coach to do.
            let is_made = is_in_time && (!view.is_drawn() || view.facts.withdrawal(old).is_none());
            if is_made {
                record_substitute(&mut change, &view, old, &input, &registration).await?;
            } else {
                admit_substitute(&mut change.db, &view, old, &input, &registration).await?;
                let wanted = RosterChange { division, leaves: Some(old), joins: Some(input) };
                ask(&mut change, &coach, wanted).await?;
            }
            is_made
        }
        CoachAction::TakeOut(old) if is_in_time && !view.is_drawn() => {
            remove_entrants(&mut change, &view, &[old]).await?;
            true
        }
        CoachAction::TakeOut(old) => {
            let wanted = RosterChange { division, leaves: Some(old), joins: None };
            ask(&mut change, &coach, wanted).await?;
            false
        }
    };
    change.commit(FollowUp::PlacesAndCalls).await.map(|()| is_made)
}

/// One who is like another delegation's only by their birth date is taken for someone else, or a coach could test dates.
fn identification(list: &AdmissionList, input: &EntrantInput) -> Option<Identification> {
    let is_known =
        |input: &EntrantInput| matches!(list.admissions.find(input), Some((Sameness::Same, _)));
    let undated = EntrantInput { private_details: PrivateDetails::default(), ..input.clone() };
    (is_known(input) && !is_known(&undated)).then_some(Identification::Another)
}

/// So that a form which is sent twice is not refused the second time.
async fn is_entered(
    change: &mut Change,
    view: &DivisionView,
    input: &EntrantInput,
) -> Result<bool> {
    Ok(AdmissionList::of_entrants(&mut change.db, view, &[]).await?.admissions.has_label(input))
}

/// All of them or none. Each comes with its line, if it was pasted.
async fn enter(
    change: &mut Change,
    coach: &Coach,
    view: &DivisionView,
    all: Vec<(Option<usize>, EntrantInput)>,
    is_in_time: bool,
) -> Result<bool> {
    let (mut list, mut admitted) = (AdmissionList::load(&mut change.db, view).await?, Vec::new());
    for (line, input) in all {
        let identification = identification(&list, &input);
        let request = Request { way: Way::SignUp, identification, has_exception: false };
        match list.admissions.check(&input, request) {
            Ok(one) => {
                list.admissions.admit(Known::Row((0, line.unwrap_or(0))), admitted.push_mut(one))
            }
            Err(Refusal::Registered(_)) => {}
            Err(refusal) => {
                let reason = list.explain(&refusal, &input);
                return Err(match line {
                    Some(line) => refuse_line(line, reason),
                    None => Error::invalid("name", reason),
                });
            }
        }
    }
    if admitted.is_empty() || is_in_time && !view.is_drawn() {
        return enrol(change, view, &admitted.iter().collect::<Vec<_>>(), None).await.map(|_| true);
    }
    for one in admitted {
        let wanted =
            RosterChange { division: view.id, leaves: None, joins: Some(one.entrant_input) };
        ask(change, coach, wanted).await?;
    }
    Ok(false)
}

async fn ask(change: &mut Change, coach: &Coach, wanted: RosterChange) -> Result<()> {
    let mut own = coaches::requests(&mut change.db, Some(coach.event)).await?;
    own.retain(|request| request.coach == coach.id && request.status == RequestStatus::Pending);
    if own.len() >= MOST_REQUESTS {
        return Err(Error::Conflict(t("coach-too-many").with("limit", MOST_REQUESTS)));
    }
    if own.iter().all(|request| request.change != wanted) {
        // A second thought about one entrant takes the place of the first.
        own.retain(|request| wanted.leaves.is_some() && request.change.leaves == wanted.leaves);
        for earlier in own {
            coaches::remove_request(&mut change.db, earlier.id).await?;
        }
        coaches::add_request(&mut change.db, coach.id, &wanted, change.now).await?;
    }
    Ok(())
}

/// Reads a pasted list as an import would, as if the event had only this division.
fn read(app: &App, view: &DivisionView, text: &str) -> Result<Vec<(usize, EntrantInput)>> {
    let event =
        EventView { event: view.event.clone(), divisions: vec![view.clone()], fingerprint: None };
    let target = Target {
        event,
        home: 0,
        private_list: PrivateList::default(),
        sign_ups: Vec::new(),
        spellings: Spellings::default(),
        today: app.today(),
    };
    let choices = ImportChoices { pasted: Some(false), ..ImportChoices::default() };
    if text.trim().is_empty() || text.lines().nth(10 * MOST_AT_ONCE).is_some() {
        return Err(Error::invalid("names", t("coach-list-size").with("limit", MOST_AT_ONCE)));
    }
    let is_typed = !text.contains('\t') && !view.facts.settings.has_teams();
    let text = if is_typed {
        text.lines().map(in_cells).collect::<Vec<_>>().join("\n")
    } else {
        text.to_owned()
    };
    let reading = Reading::of(text.as_bytes(), &choices, &target)
        .map_err(|error| error.in_field("file", "names"))?;
    if reading.question.is_some() {
        return Err(Error::invalid("names", t("coach-list-unclear")));
    }
    let all = gather(&reading, &choices, &target);
    if !(1..=MOST_AT_ONCE).contains(&all.len()) {
        return Err(Error::invalid("names", t("coach-list-size").with("limit", MOST_AT_ONCE)));
    }
    let lines = all.into_iter().map(|planned| match planned.problem() {
        Some(problem) if !matches!(planned.outcome, RowOutcome::Unchecked) => {
            Err(planned.refusal(problem))
        }
        _ if is_typed && has_more_than_a_name(&planned.entrant_input.details.name) => {
            Err(planned.refusal(t("coach-list-unclear")))
        }
        _ => Ok((planned.row().1, planned.entrant_input)),
    });
    lines.collect()
}

/// "Uy, Ana, 13 Apr 2016, F" as a spreadsheet would have it. Other commas are part of the name.
fn in_cells(line: &str) -> String {
    let parts: Vec<_> = line.split([',', ';']).collect();
    let is_detail =
        |part: &&str| Gender::read(part).is_some() || part.contains(|c: char| c.is_ascii_digit());
    let Some(last_of_name) = parts.iter().skip(1).position(is_detail) else { return line.into() };
    let (gender, date): (Vec<&str>, Vec<_>) =
        parts[last_of_name + 1..].iter().partition(|part| Gender::read(part).is_some());
    format!("{}\t{}\t{}", parts[..=last_of_name].join(","), date.join(","), gender.concat())
}

/// A grade, a number, or several people.
fn has_more_than_a_name(typed: &str) -> bool {
    typed.contains(|c: char| c.is_ascii_digit())
        || typed.split(',').filter(|part| !is_suffix(part)).count() > 2
}
