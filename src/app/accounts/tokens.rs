//! An organiser's own API tokens. Each can do whatever its account can.

use crate::app::accounts::sessions::{console_credentials, console_revoke, issue};
use crate::app::prelude::*;
use crate::app::{Credential, Issued};

const MOST_TOKENS: usize = 20;

pub async fn own_tokens(actor: &Actor) -> Result<Vec<Issued>> {
    if !actor.organises() {
        return Err(Error::Forbidden(t("tokens-for-organisers")));
    }
    let mut all = console_credentials(&actor.app).await?;
    all.retain(|one| one.is_token && one.user == actor.id);
    Ok(all)
}

/// Returns its secret, which is not kept.
pub async fn create_token(actor: &Actor) -> Result<String> {
    if own_tokens(actor).await?.len() >= MOST_TOKENS {
        return Err(Error::Conflict(t("tokens-limit").with("limit", MOST_TOKENS)));
    }
    let mut db = actor.app.store.write().await?;
    let token = issue(&actor.app, &mut db, Credential::Token, actor.id).await?;
    db.commit().await?;
    Ok(token)
}

pub async fn revoke_token(actor: &Actor, id: i64) -> Result<()> {
    if own_tokens(actor).await?.iter().any(|one| one.id == id) {
        console_revoke(&actor.app, id).await?;
    }
    Ok(())
}
