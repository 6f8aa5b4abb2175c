//! A result that was typed for a game that is no longer due. It is shown again, and never lent to another.

use super::sheet::GameFields;
use crate::tournament::progress::MatchState;
use crate::web::desk::prelude::*;

/// Whether a form is for a game that is due in this match, between the two whom it names.
pub fn is_current(form: &Form, state: Option<&MatchState>) -> bool {
    let fits = |state: &MatchState| {
        let named: GameFields = form.read().ok()?;
        let game = state.next_game(named.board.unwrap_or(1))?;
        let is_theirs = state.pair()?.iter().all(|id| named.pair().contains(id));
        Some(is_theirs && named.game.is_none_or(|named| named == game))
    };
    state.and_then(fits).unwrap_or(false)
}

/// What was typed, as lines of text; `None` if nothing was.
pub fn typed(form: &Form, view: &DivisionView) -> Option<String> {
    let name = |field| form.field(field).ok().map(|id| view.entrants.display_name(id));
    let count = |who, field| Some(format!("{}: {}", name(who)?, form.optional(field)?));
    let lines = [
        name("winner").map(|winner| format!("{} {winner}", t("sheet-winner"))),
        count("one", "score"),
        count("other", "other_score"),
        form.optional("opening_south"),
        form.optional("opening_north"),
        form.optional("record"),
    ];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
