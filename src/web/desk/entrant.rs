//! One entrant: correcting them or a member of theirs, moving them to another division, and removing them.

use super::entrants::registration;
use super::prelude::*;
use crate::app::{Edit, EntrantView, Person, Registration};
use crate::people::Naming;
use crate::tournament::MemberId;
use crate::web::parts::entrant_input;
use crate::web::scorer::voiding::ask_consent;

#[derive(Template)]
#[template(path = "desk/entrant.html")]
struct EditPage<'a> {
    desk: &'a Desk,
    /// The form that was refused, if any.
    form: &'a Form,
    /// The page's three kinds of form, each with only its own values and error.
    details: &'a Form,
    member: &'a Form,
    moving: &'a Form,
    view: &'a DivisionView,
    all: &'a EntrantView,
    id: EntrantId,
}

/// Which of the page's forms was sent.
#[derive(PartialEq)]
enum Sent {
    Details,
    Member,
    Move,
    Other,
}

/// The query can open one of its folds.
pub async fn edit(desk: Desk, Id(id): Id<EntrantId>, query: Form) -> Reply {
    show(&desk, id, Sent::Other, query).await
}

#[derive(Deserialize)]
struct Editing {
    is_team: bool,
    exception: Option<String>,
}

pub async fn save(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let saved = async {
        let Editing { is_team, exception } = form.read()?;
        let edit = Edit {
            entrant_input: entrant_input::read(&form, desk.actor.app.today())?,
            keeps_roster: !is_team,
            exception,
            ..Edit::default()
        };
        registration::edit_entrant(&desk.actor, id, &edit).await
    };
    match saved.await {
        Ok(division) => Ok(done(paths::ENTRANTS.at(division), t("saved"))),
        Err(error) => show(&desk, id, Sent::Details, form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct MemberFields {
    member: MemberId,
    member_name: String,
    member_public_name: Option<String>,
}

pub async fn rename_member(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let renamed = async {
        let MemberFields { member, member_name, member_public_name } = form.read()?;
        let naming = Naming { public_name: member_public_name, parts: None };
        let typed = Person { name: member_name, naming, ..Person::default() };
        registration::rename_member(&desk.actor, id, member, &typed).await
    };
    match renamed.await {
        Ok(()) => Ok(done(paths::ENTRANT.at(id), t("saved"))),
        Err(error) => show(&desk, id, Sent::Member, form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Moving {
    division: DivisionId,
    /// That a child may be named in full there.
    in_full: bool,
}

pub async fn move_to(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let all = registration::entrant(&desk.actor, id).await?;
    let moved = async {
        let Moving { division: to, in_full } = form.read()?;
        if let Some(other) = all.alternatives.iter().find(|other| other.id == to)
            && all.division.facts.settings.youth
            && !other.youth
            && !in_full
        {
            return Err(Error::invalid("in_full", t("move-in-full").with("division", &other.name)));
        }
        registration::move_entrant(&desk.actor, id, to, &registration(&form)).await.map(|_| to)
    };
    match moved.await {
        Ok(to) => {
            let name = all.division.entrants.get(id).label();
            Ok(done(paths::ENTRANTS.at(to), t("done-moved").with("name", name)))
        }
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::MOVE_ENTRANT.at(id), paths::ENTRANT.at(id))
        }
        Err(error) => show(&desk, id, Sent::Move, form.refused(error)?).await,
    }
}

pub async fn change_lateness(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let Registration { lateness, void_later, .. } = registration(&form);
    match draws::change_lateness(&desk.actor, id, lateness, &void_later).await {
        Ok(()) => Ok(done(paths::ENTRANT.at(id), t("saved"))),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::LATE_ENTRANT.at(id), paths::ENTRANT.at(id))
        }
        Err(error) => show(&desk, id, Sent::Other, form.refused(error)?).await,
    }
}

pub async fn remove(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    match registration::remove_entrant(&desk.actor, id).await {
        Ok(division) => Ok(done(paths::ENTRANTS.at(division), t("done-entrant-removed"))),
        Err(error) => show(&desk, id, Sent::Other, form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: EntrantId, sent: Sent, form: Form) -> Reply {
    let all = &registration::entrant(&desk.actor, id).await?;
    let (view, blank) = (&all.division, &Form::default());
    let stored = entrant_input::filled(&all.private_list.entrant_input(view, id));
    let public_name = all.private_list.get(id, None).and_then(|one| {
        let is_proposed = view.facts.settings.youth && !one.is_team;
        is_proposed.then(|| one.public_name().text).or(one.naming.public_name.clone())
    });
    let stored = &stored.with_some("public_name", public_name);
    let own = |kind, otherwise| if sent == kind { &form } else { otherwise };
    let details = own(Sent::Details, stored);
    let (member, moving) = (own(Sent::Member, blank), own(Sent::Move, blank));
    desk.show(&form, &EditPage { desk, form: &form, details, member, moving, view, all, id })
}
