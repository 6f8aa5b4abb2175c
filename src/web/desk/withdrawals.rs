//! Withdrawing, disqualifying and reinstating entrants, any number at once; and penalty points.

use std::collections::BTreeMap;

use super::prelude::*;
use super::undo;
use crate::app::{Batch, BulkAction};
use crate::text::tournament::points;
use crate::tournament::Penalty;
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

#[derive(Deserialize)]
struct Change {
    action: Option<Action>,
    from_list: bool,
    entrant: BTreeMap<EntrantId, bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Withdraw,
    Disqualify,
    Reinstate,
}

pub async fn change(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let (actor, within, consent) = (&desk.actor, Subject::Division(id), &consent(&form));
    let Change { action, from_list, entrant } = form.read()?;
    let ticked: Vec<_> = entrant.into_keys().collect();
    let withdraw = |disqualify| draws::withdraw(actor, within, &ticked, disqualify, consent);
    let (changed, what) = match action.unwrap_or(Action::Withdraw) {
        _ if ticked.is_empty() => (Err(Error::Conflict(t("tick-someone"))), t("done-withdrawn")),
        Action::Withdraw => (withdraw(false).await, t("done-withdrawn")),
        Action::Disqualify => (withdraw(true).await, t("done-disqualified")),
        Action::Reinstate => {
            (draws::reinstate(actor, within, &ticked, consent).await, t("done-reinstated"))
        }
    };
    let here = paths::WITHDRAWALS.at(id);
    let back = if from_list { paths::ENTRANTS.at(id) } else { here.clone() };
    match changed {
        Ok(count) => {
            let view = desk.division(Role::Arbiter, within).await?;
            Ok(done(back, what.count(count).with("names", view.entrants.display_names(&ticked))))
        }
        Err(Error::WouldVoid(voids)) => ask_consent(&desk, form, voids, here, back),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct PenaltyFields {
    lift: Option<EntrantId>,
    penalised: Lazy<EntrantId>,
    points: String,
    reason: String,
}

pub async fn penalise(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let changed = async {
        let PenaltyFields { lift, penalised, points, reason } = form.read()?;
        if let Some(entrant) = lift {
            results::lift_penalties(&desk.actor, entrant).await?;
            return Ok(t("done-points-back"));
        }
        let points = points.trim().replace('½', ".5").replace(',', ".").parse().unwrap_or(0.0);
        let is_new = results::penalise(&desk.actor, penalised.get()?, points, &reason).await?;
        Ok(if is_new { t("done-points-taken") } else { t("penalty-already") })
    };
    match changed.await {
        Ok(notice) => Ok(done(paths::WITHDRAWALS.at(id), notice)),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.division(Role::Arbiter, id).await?;
    let can_be_undone = |bulk_action: &BulkAction| {
        matches!(bulk_action, BulkAction::Withdrawn(..) | BulkAction::LeftOut(..))
    };
    let batch = undo::latest(desk, view, can_be_undone).await?;
    let penalties = results::penalties(&desk.actor, id).await?;
    desk.show(form, &WithdrawalsPage { desk, form, view, batch, penalties })
}
