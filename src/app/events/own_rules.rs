//! The organiser's own paragraphs in a division's rules.

use crate::app::prelude::*;
use crate::store::divisions;

const MOST_CHARACTERS: usize = 5_000;

/// One on each line.
pub async fn own_rules(app: &App, view: &DivisionView) -> Result<String> {
    Ok(divisions::own_rules(&mut *app.store.read().await?, view.id).await?)
}

pub async fn set_own_rules(actor: &Actor, id: DivisionId, text: &str) -> Result<()> {
    let (mut change, _) = actor.change_division(Role::Organiser, id).await?;
    divisions::set_own_rules(&mut change.db, id, &checked_rules(text)?).await?;
    change.commit(FollowUp::Calls).await
}

pub(in crate::app) fn checked_rules(text: &str) -> Result<String> {
    let paragraphs: Vec<_> =
        text.lines().map(input::tidy).filter(|line| !line.is_empty()).collect();
    input::within("own_rules", paragraphs.join("\n"), MOST_CHARACTERS)
}
