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
        registration::substitute(
            &desk.actor,
            id,
            &entrant_input::read(&form, desk.actor.app.today())?,
            &registration(&form),
        )
        .await
    };
    match saved.await {
        Ok(()) => Ok(done(
            paths::ENTRANTS.at(view.id),
            t("done-substituted")
                .with("new", form.get("name").trim())
                .with("old", &view.entrants.get(id).name),
        )),
        Err(Error::WouldVoid(lost)) => {
            ask_consent(&desk, form, lost, paths::SUBSTITUTE.at(id), paths::ENTRANT.at(id))
        }
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &SubstitutePage { desk: &desk, form, view, id })
        }
    }
}
