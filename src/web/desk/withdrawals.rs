//! Withdrawing, disqualifying and reinstating entrants, any number at once.

use super::prelude::*;
use super::undo;
use crate::app::{Batch, Deed};
use crate::tournament::DivisionId;
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/withdrawals.html")]
struct WithdrawalsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    batch: Option<Batch>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

pub async fn change(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let (app, actor, within, consent) =
        (&desk.app, &desk.actor, Subject::Division(id), &consent(&form));
    let ticked: Vec<_> = form.each("entrant").map(|(entrant, _)| entrant).collect();
    let changed = match form.get("action") {
        _ if ticked.is_empty() => Err(Error::Conflict(t("tick-someone"))),
        "reinstate" => {
            app.reinstate(actor, within, &ticked, consent).await.map(|count| (count, "reinstated"))
        }
        "disqualify" => app
            .withdraw(actor, within, &ticked, true, consent)
            .await
            .map(|count| (count, "disqualified")),
        _ => app
            .withdraw(actor, within, &ticked, false, consent)
            .await
            .map(|count| (count, "withdrawn")),
    };
    let here = paths::WITHDRAWALS.at(id);
    match changed {
        Ok((count, what)) => {
            let view = app.division(desk.as_official(Role::Arbiter), within).await?;
            Ok(done(here, format!("{count} {what}: {}.", view.call_all(&ticked))))
        }
        Err(Error::WouldVoid(voids)) => ask_consent(&desk, form, voids, here.clone(), here),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Arbiter), Subject::Division(id)).await?;
    let batch =
        undo::latest(desk, view, |deed| matches!(deed, Deed::Withdrawn(..) | Deed::LeftOut(..)))
            .await?;
    desk.show(form, &WithdrawalsPage { desk, form, view, batch })
}
