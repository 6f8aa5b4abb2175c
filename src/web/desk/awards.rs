//! A division's awards, those who get none, and closing it as it stands.

use super::prelude::*;
use crate::tournament::awards::{Award, Exclusion};
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/awards.html")]
struct AwardsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    podium: Vec<Award>,
    /// Each with why, and whether the organiser has given the award anyway.
    excluded: Vec<(&'a Entrant, Exclusion, bool)>,
    undecided: usize,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

#[derive(Deserialize)]
struct Granting {
    entrant: EntrantId,
    granted: bool,
}

pub async fn grant(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let granted = async {
        let Granting { entrant, granted } = form.read()?;
        awards::grant_award(&desk.actor, entrant, granted).await
    };
    match granted.await {
        Ok(()) => Ok(done(paths::AWARDS.at(id), t("saved"))),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Closing {
    closed: bool,
}

pub async fn close(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let (Closing { closed }, back) = (form.read()?, paths::AWARDS.at(id));
    match results::set_closed(&desk.actor, id, closed, &consent(&form)).await {
        Ok(_) if closed => Ok(done(back, t("done-closed"))),
        Ok(_) => Ok(done(back, t("done-reopened"))),
        Err(Error::WouldVoid(lost)) => ask_consent(&desk, form, lost, paths::CLOSE.at(id), back),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let attendance = awards::attendance(view);
    let excluded = view.entrants.iter().filter_map(|entrant| {
        Some((entrant, attendance.exclusion(entrant.id)?, attendance.earns_award(entrant.id)))
    });
    let overview = events::overview(view);
    let page = AwardsPage {
        desk,
        form,
        view,
        podium: awards::podium(view),
        excluded: excluded.collect(),
        undecided: overview.matches - overview.played,
    };
    desk.show(form, &page)
}
