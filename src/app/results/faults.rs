//! What is wrong in the parts of a result that do not depend on each other.

use crate::app::prelude::*;
use crate::app::results::entries::refuse;
use crate::tournament::Playing;
use crate::tournament::judge::{Played, Refusal, judge};
use crate::tournament::progress::set_up;

/// Adds the faults of the count, the moves and a correction's reason, each taken alone, to the one that refused them.
pub fn with_other_faults(
    first: Error,
    view: &DivisionView,
    playing: Playing,
    played: Option<Played>,
    reason: Option<&str>,
) -> Error {
    let mut all = vec![first];
    if let Some((state, played)) = view.progress.get(playing.match_id).zip(played) {
        let (settings, at) = (&view.facts.settings, (playing.board, playing.game));
        let set_up = set_up(state, settings.rules, at, playing.seats);
        let refusal = |part| judge(&part, settings, set_up, view.facts.owed_in(playing)).err();
        let of_moves = refusal(Played { record: played.record.clone(), ..Played::default() });
        let of_count = played.count.and_then(|_| refusal(Played { record: None, ..played }));
        let of_moves = of_moves.filter(|refusal| matches!(refusal, Refusal::Unreadable(_)));
        all.extend(of_count.into_iter().chain(of_moves).map(refuse));
    }
    all.extend(reason.and_then(|reason| input::reason(reason).err()));
    Faults::join(all)
}
