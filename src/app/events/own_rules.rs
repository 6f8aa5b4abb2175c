//! The organiser's own paragraphs in a division's rules.

use crate::app::follow_up::FollowUp;
use crate::app::{Actor, App, DivisionView, Error, Result, Subject, input};
use crate::archive::Role;
use crate::store::divisions;
use crate::text::t;
use crate::tournament::DivisionId;

const MOST_CHARACTERS: usize = 5_000;

/// One on each line.
pub async fn own_rules(app: &App, view: &DivisionView) -> Result<String> {
    Ok(divisions::own_rules(&mut *app.store.read().await?, view.id).await?)
}

pub async fn set_own_rules(app: &App, actor: &Actor, id: DivisionId, text: &str) -> Result<()> {
    let (mut change, _) =
        app.change_division(actor, Role::Organiser, Subject::Division(id)).await?;
    let paragraphs: Vec<_> =
        text.lines().map(input::tidy).filter(|line| !line.is_empty()).collect();
    let text = paragraphs.join("\n");
    let length = text.chars().count();
    if length > MOST_CHARACTERS {
        return Err(Error::invalid(
            "own_rules",
            t("too-long").with("length", length).with("limit", MOST_CHARACTERS),
        ));
    }
    divisions::set_own_rules(&mut change.db, id, &text).await?;
    change.commit(FollowUp::Calls).await
}
