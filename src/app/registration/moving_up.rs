//! Giving free places to those who wait, after any change that can free one.

use crate::app::Actor;
use crate::app::change::Change;
use crate::app::registration::admission::{AdmissionList, Known, enrol};
use crate::app::registration::sign_ups_view::places_left;
use crate::app::{Result, SignUp, SignUpStatus};
use crate::people::{Admitted, Refusal};
use crate::store::sign_ups;

/// Gives each free place in an undrawn division to whoever has waited longest and may have it.
/// One who is outside the limits, as they are now, goes back to the organiser.
pub async fn move_waiting_lists(change: &mut Change) -> Result<()> {
    change.actor = Actor::sign_up_form(&change.actor.app);
    for (id, _) in sign_ups::count(&mut change.db, change.event, SignUpStatus::Waiting).await? {
        let view = change.division(id).await?;
        if places_left(&view) == 0 {
            continue;
        }
        let mut list = AdmissionList::of_entrants(&mut change.db, &view, &[]).await?;
        let (mut admitted, mut changed) = (Vec::new(), Vec::new());
        let all = sign_ups::list(&mut change.db, change.event, Some(id)).await?.into_iter();
        for mut sign_up in all.filter(|sign_up| sign_up.status == SignUpStatus::Waiting) {
            // The division may have stopped being one of teams.
            sign_up.entrant_input.roster.retain(|_| view.facts.settings.has_teams());
            match list.admissions.check(&sign_up.entrant_input, sign_up.request()) {
                Ok(one) => {
                    list.admissions.admit(Known::Waiting(sign_up.id), &one);
                    admitted
                        .push(Admitted { was_waiting: Some(Known::Waiting(sign_up.id)), ..one });
                    continue;
                }
                Err(Refusal::Cap(_) | Refusal::Full(_)) => break,
                Err(Refusal::Quota { .. }) => continue,
                Err(Refusal::Registered(_) | Refusal::Perhaps(_)) => {
                    sign_up.told = Some(SignUpStatus::Pending)
                }
                Err(Refusal::Outside(..) | Refusal::Unchecked(..)) => {}
            }
            changed.push(SignUp { status: SignUpStatus::Pending, ..sign_up });
        }
        sign_ups::update(&mut change.db, &changed).await?;
        enrol(change, &view, &admitted.iter().collect::<Vec<_>>(), None).await?;
    }
    Ok(())
}
