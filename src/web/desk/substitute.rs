//! Putting a substitute in an entrant's place.

use super::entrants::registration;
use super::prelude::*;
use crate::web::parts::entrant_input;
use crate::web::scorer::voiding::ask_consent;

#[derive(Template)]
#[template(path = "desk/substitute.html")]
struct SubstitutePage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    id: EntrantId,
}

pub async fn page(desk: Desk, Id(id): Id<EntrantId>) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let form = &Form::default().with_some("delegation", view.entrants.get(id).delegation.as_ref());
    desk.show(form, &SubstitutePage { desk: &desk, form, view, id })
}

pub async fn save(Id(id): Id<EntrantId>, Posted(desk, form): Posted) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let saved = async {
        let new = entrant_input::read(&form, desk.actor.app.today())?;
        registration::substitute(&desk.actor, id, &new, &registration(&form)).await?;
        let old = &view.entrants.get(id).name;
        Ok(t("done-substituted").with("new", new.details.name.trim()).with("old", old))
    };
    match saved.await {
        Ok(notice) => Ok(done(paths::ENTRANTS.at(view.id), notice)),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::SUBSTITUTE.at(id), paths::ENTRANT.at(id))
        }
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &SubstitutePage { desk: &desk, form, view, id })
        }
    }
}
