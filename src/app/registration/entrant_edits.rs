//! Correcting an entrant, or one member of a team.

use crate::app::players::linking::{Unlinked, link_players};
use crate::app::prelude::*;
use crate::app::registration::admission::{
    self, AdmissionList, close_sign_ups_of_entrants, log_exception,
};
use crate::app::registration::delegations::record_delegation_name;
use crate::app::registration::entrant_input::{log_entrants, require_undrawn};
use crate::app::registration::teams::set_roster;
use crate::app::registration::youth::give_public_names;
use crate::app::{EntrantInput, Entrants, Person, PrivateList};
use crate::people::{Identification, Naming, Request, Way, delegation, is_respelling, unnumbered};
use crate::store::{entrants, fold};
use crate::tournament::MemberId;

#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub entrant_input: EntrantInput,
    /// Keep the members that the team has.
    pub keeps_roster: bool,
    /// Keep the private details and the public names that are not given.
    pub keeps_the_rest: bool,
    /// Members who are said to have been renamed, however unlike the new name is.
    pub renamed: Vec<(MemberId, String)>,
    /// Why they may stay against the division's rules.
    pub exception: Option<String>,
}

pub async fn edit_entrant(actor: &Actor, id: EntrantId, edit: &Edit) -> Result<DivisionId> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    save_entrant(&mut change, &view, id, edit).await?;
    change.commit(FollowUp::PlacesAndCalls).await?;
    Ok(view.id)
}

/// The games that they have played stay theirs.
pub async fn rename_member(
    actor: &Actor,
    id: EntrantId,
    member: MemberId,
    typed: &Person,
) -> Result<()> {
    let (mut change, view) = actor.change_division(Role::Organiser, id).await?;
    let mut entrant_input =
        PrivateList::of_division(&mut change.db, view.id).await?.entrant_input(&view, id);
    let at = view.entrants.roster(id).position(|one| one.id == member).ok_or(Error::NotFound)?;
    let (own, name) = (&mut entrant_input.roster[at], input::name("members", &typed.name)?);
    own.naming = Naming {
        public_name: Some(typed.naming.public_name.clone().unwrap_or_default()),
        ..Naming::default()
    };
    own.name = name.clone();
    let edit = Edit {
        entrant_input,
        keeps_the_rest: true,
        renamed: vec![(member, name)],
        ..Edit::default()
    };
    save_entrant(&mut change, &view, id, &edit).await?;
    change.commit(FollowUp::PlacesAndCalls).await
}

pub async fn save_entrant(
    change: &mut Change,
    view: &DivisionView,
    id: EntrantId,
    edit: &Edit,
) -> Result<()> {
    let private_list = PrivateList::of_division(&mut change.db, view.id).await?;
    let old = private_list.entrant_input(view, id);
    let (mut new, members) = edit.over(view, id, &private_list, change.actor.app.today())?;
    if new.details.seed != old.details.seed {
        require_undrawn(view)?;
    }
    // Another spelling of their own delegation corrects it for everyone in it.
    let respelling = new.details.delegation.clone().zip(old.details.delegation.as_ref());
    let respelling =
        respelling.filter(|(to, from)| to != *from && delegation::key(to) == delegation::key(from));
    new.details.delegation = require_still_admitted(change, view, id, &old, &new, edit).await?;
    if new.details != old.details {
        entrants::update(&mut change.db, id, change.event, &new.details).await?;
        log_entrants(change, view, &[id], &[&new.details]).await?;
    }
    let members = set_roster(change, view, id, &new.roster, &members).await?;
    let mut people = Unlinked::all(id, &members, &new, view.facts.settings.has_teams());
    people.retain_mut(|one| {
        let Some(was) = private_list.get(id, one.member) else { return true };
        if one.member.is_some() || is_respelling(&was.name, one.name) {
            (one.player, one.is_team) =
                (was.key.as_ref().map(|_| was.player), one.is_team && was.is_team);
        }
        was.key.is_some() || was.name != one.name
    });
    link_players(change, view, people).await?;
    give_public_names(change, view.id, &view.facts.settings, false).await?;
    if let Some((to, from)) = respelling {
        record_delegation_name(change, from, &to).await?;
    }
    close_sign_ups_of_entrants(change, view).await
}

/// Returns their delegation as the event spells it.
async fn require_still_admitted(
    change: &mut Change,
    view: &DivisionView,
    id: EntrantId,
    old: &EntrantInput,
    new: &EntrantInput,
    edit: &Edit,
) -> Result<Option<String>> {
    let list = AdmissionList::of_entrants(&mut change.db, view, &[id]).await?;
    let check = |entrant_input: &EntrantInput, has_exception| {
        let request =
            Request { way: Way::Api, identification: Some(Identification::Another), has_exception };
        list.admissions.check(entrant_input, request)
    };
    let admitted = check(new, true).map_err(|refusal| list.refuse(&refusal, new))?;
    let is_twin = |entrant_input: &EntrantInput| {
        check(entrant_input, true)
            .is_ok_and(|admitted| admitted.entrant_input.details.name != entrant_input.details.name)
    };
    if is_twin(new) && !is_twin(old) {
        return Err(Error::invalid("name", t("entrant-twin").with("name", new.details.label())));
    }
    let is_excepted = view.entrants.listed(id).is_some_and(|entrant| entrant.excepted);
    match (check(new, false), admission::exception(edit.exception.as_deref())?) {
        (Err(_), Some(reason)) if !is_excepted => log_exception(change, view, id, &reason).await?,
        // Rules that were set after they registered do not stop a name from being mended.
        (Err(refusal), None) if !is_excepted && check(old, false).is_ok() => {
            return Err(list.refuse(&refusal, new));
        }
        _ => {}
    }
    Ok(admitted.entrant_input.details.delegation)
}

impl Edit {
    /// The entrant after this edit, checked, with the id of each member who stays.
    fn over(
        &self,
        view: &DivisionView,
        id: EntrantId,
        private_list: &PrivateList,
        today: chrono::NaiveDate,
    ) -> Result<(EntrantInput, Vec<Option<MemberId>>)> {
        let (old, mut typed) = (private_list.entrant_input(view, id), self.entrant_input.clone());
        if self.keeps_roster {
            typed.roster = old.roster.clone();
        }
        typed.roster.retain(|member| !input::tidy(&member.name).is_empty());
        let mut new = typed.checked(today)?;
        let public_name =
            typed.naming.public_name.as_deref().or((!self.keeps_the_rest).then_some(""));
        new.naming = renamed(&old.details.name, &old.naming, &new.details.name, public_name);
        if self.keeps_the_rest {
            new.private_details = new.private_details.or(&old.private_details);
        }
        let members = self.identify_members(&view.entrants, id, private_list, &new.roster);
        for ((person, typed), member) in new.roster.iter_mut().zip(&typed.roster).zip(&members) {
            let Some(was) = member.and_then(|member| private_list.get(id, Some(member))) else {
                continue;
            };
            person.naming =
                renamed(&was.name, &was.naming, &person.name, typed.naming.public_name.as_deref());
            if self.keeps_the_rest {
                person.private_details = person.private_details.or(&was.private_details);
            }
        }
        Ok((new, members))
    }

    /// A name that the team has had keeps its member, and so does one that only corrects another.
    fn identify_members(
        &self,
        entrants: &Entrants,
        team: EntrantId,
        private_list: &PrivateList,
        roster: &[Person],
    ) -> Vec<Option<MemberId>> {
        let same_name = |person: &Person| {
            let said = self.renamed.iter().find(|(id, name)| {
                input::tidy(name) == person.name && entrants.member(team, *id).is_some()
            });
            let mut known = entrants.members_ever(team).iter().filter(|member| {
                fold(&member.name) == fold(&person.name)
                    && self.renamed.iter().all(|(id, _)| *id != member.id)
            });
            let current = known.clone().find(|member| !member.removed);
            said.map(|(id, _)| *id).or_else(|| Some(current.or_else(|| known.next())?.id))
        };
        let mut ids: Vec<Option<MemberId>> = Vec::new();
        for person in roster {
            ids.push(same_name(person).filter(|id| !ids.contains(&Some(*id))));
        }
        for (at, person) in roster.iter().enumerate() {
            let corrected = entrants.roster(team).find(|member| {
                let born_on = private_list.private_details(team, Some(member.id)).born_on;
                !ids.contains(&Some(member.id))
                    && is_respelling(&member.name, &person.name)
                    && born_on
                        .zip(person.private_details.born_on)
                        .is_none_or(|(was, now)| was == now)
            });
            ids[at] = ids[at].or(corrected.map(|member| member.id));
        }
        ids
    }
}

/// `typed` is the public name in the form, if it has that field. One that comes back as it was shown
/// is not taken for a choice, except that saving a name in doubt unchanged confirms it.
fn renamed(old_name: &str, old: &Naming, name: &str, typed: Option<&str>) -> Naming {
    let (kept, shown) = (old.after_change(old_name, name), old.public(old_name));
    let Some(typed) = typed.map(input::tidy) else { return kept };
    let is_untouched = old.public_name.is_none() && unnumbered(&typed) == shown.text;
    let is_proposal = is_untouched && (!shown.is_in_doubt || name != old_name);
    Naming { public_name: Some(typed).filter(|typed| !typed.is_empty() && !is_proposal), ..kept }
}
