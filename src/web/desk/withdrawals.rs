//! Withdrawing, disqualifying and reinstating entrants, any number at once; and penalty points.

use super::prelude::*;
use super::undo;
use crate::app::{Batch, BulkAction};
use crate::text::tournament::points;
use crate::tournament::{DivisionId, Penalty};
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/withdrawals.html")]
struct WithdrawalsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    batch: Option<Batch>,
    penalties: Vec<(Penalty, Option<String>)>,
}

/// The query can choose whom to penalise.
pub async fn page(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    show(&desk, id, &query).await
}

pub async fn change(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let (app, actor, within, consent) =
        (&desk.app, &desk.actor, Subject::Division(id), &consent(&form));
    let ticked: Vec<_> = form.each("entrant").map(|(entrant, _)| entrant).collect();
    let changed = match form.get("action") {
        _ if ticked.is_empty() => Err(Error::Conflict(t("tick-someone"))),
        "reinstate" => draws::reinstate(app, actor, within, &ticked, consent)
            .await
            .map(|count| (count, t("done-reinstated"))),
        "disqualify" => draws::withdraw(app, actor, within, &ticked, true, consent)
            .await
            .map(|count| (count, t("done-disqualified"))),
        _ => draws::withdraw(app, actor, within, &ticked, false, consent)
            .await
            .map(|count| (count, t("done-withdrawn"))),
    };
    let here = paths::WITHDRAWALS.at(id);
    let back = if form.has("from_list") { paths::ENTRANTS.at(id) } else { here.clone() };
    match changed {
        Ok((count, what)) => {
            let view = division::view(app, desk.as_official(Role::Arbiter), within).await?;
            Ok(done(back, what.count(count).with("names", view.display_names(&ticked))))
        }
        Err(Error::WouldVoid(voids)) => ask_consent(&desk, form, voids, here, back),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

pub async fn penalise(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let changed = async {
        if form.has("lift") {
            return results::lift_penalties(&desk.app, &desk.actor, form.field("lift")?)
                .await
                .map(|()| t("done-points-back"));
        }
        let typed = form.get("points").trim().replace('½', ".5").replace(',', ".");
        let (entrant, points) = (form.field("penalised")?, typed.parse().unwrap_or(0.0));
        let is_new =
            results::penalise(&desk.app, &desk.actor, entrant, points, form.get("reason")).await?;
        Ok(if is_new { t("done-points-taken") } else { t("penalty-already") })
    };
    match changed.await {
        Ok(notice) => Ok(done(paths::WITHDRAWALS.at(id), notice)),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view =
        &division::view(&desk.app, desk.as_official(Role::Arbiter), Subject::Division(id)).await?;
    let batch = undo::latest(desk, view, |bulk_action| {
        matches!(bulk_action, BulkAction::Withdrawn(..) | BulkAction::LeftOut(..))
    })
    .await?;
    let penalties = results::penalties(&desk.app, &desk.actor, id).await?;
    desk.show(form, &WithdrawalsPage { desk, form, view, batch, penalties })
}
