//! Making the draw, and taking it back.

use super::prelude::*;
use crate::app::Seeding;
use crate::tournament::DivisionId;
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/draw.html")]
struct DrawPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, &Form::default().with("seeding", "lots")).await
}

pub async fn draw(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let seeding = if form.holds("seeding", "lots") { Seeding::Lots } else { Seeding::Registration };
    match desk.app.draw(&desk.actor, id, seeding).await {
        Ok(_) => Ok(done(paths::DESK_DIVISION.at(id), "The draw is made.")),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn take_back(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let taken = async {
        desk.app
            .take_back_draw(&desk.actor, id, form.id("draw")?, form.get("reason"), &consent(&form))
            .await
    };
    match taken.await {
        Ok(()) => Ok(done(paths::ENTRANTS.at(id), "The draw is taken back.")),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::TAKE_BACK.at(id), paths::DRAW.at(id))
        }
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    desk.show(form, &DrawPage { desk, form, view })
}
