//! Signing in and out, and knowing who holds a session or a token.

use std::net::IpAddr;

use chrono::TimeDelta;

use crate::app::prelude::*;
use crate::app::work::{Lane, turn};
use crate::app::{Credential, Issued, secrets};
use crate::store::{fold, users};
use crate::tournament::UserId;

pub const SESSION_DAYS: i64 = 14;

/// Returns the secret of a new session.
pub async fn sign_in(app: &App, from: IpAddr, name: &str, password: &str) -> Result<String> {
    let user = check_password(app, from, name, password).await?;
    start_session(app, user.ok_or_else(|| Error::invalid("password", t("sign-in-wrong")))?).await
}

pub async fn sign_out(app: &App, session: &str) -> Result<()> {
    let mut db = app.store.write().await?;
    users::delete_credential(&mut db, &secrets::hash(session)).await?;
    Ok(db.commit().await?)
}

pub async fn sign_out_elsewhere(actor: &Actor, session: &str) -> Result<()> {
    let mut db = actor.app.store.write().await?;
    users::end_other_sessions(&mut db, actor.id, &secrets::hash(session)).await?;
    Ok(db.commit().await?)
}

pub async fn credentials(actor: &Actor) -> Result<Vec<Issued>> {
    actor.require_administrator()?;
    console_credentials(&actor.app).await
}

pub async fn revoke(actor: &Actor, id: i64) -> Result<bool> {
    actor.require_administrator()?;
    console_revoke(&actor.app, id).await
}

pub async fn console_credentials(app: &App) -> Result<Vec<Issued>> {
    Ok(users::credentials(&mut *app.store.read().await?, app.now()).await?)
}

/// Returns whether there was such a session or token.
pub async fn console_revoke(app: &App, id: i64) -> Result<bool> {
    let mut db = app.store.write().await?;
    let found = users::revoke(&mut db, id).await?;
    db.commit().await?;
    Ok(found)
}

pub async fn authenticate(app: &App, kind: Credential, secret: &str) -> Result<Actor> {
    let hash = secrets::hash(secret);
    let _turn = app.known_credentials.turn(&hash).await;
    let mut db = app.store.read_credentials().await?;
    let user = users::by_credential(&mut db, kind, &hash, app.now()).await?;
    app.known_credentials.note(hash, user.is_some());
    Actor::load(app, &mut db, user.ok_or(Error::Unauthenticated)?).await
}

/// Whether the session was good when it was last checked, which costs no query.
pub async fn seems_signed_in(app: &App, session: &str) -> bool {
    app.known_credentials.has(&secrets::hash(session))
        || authenticate(app, Credential::Session, session).await.is_ok()
}

/// Signs a user in without checking a password.
pub async fn start_session(app: &App, user: UserId) -> Result<String> {
    let mut db = app.store.write().await?;
    let session = issue(app, &mut db, Credential::Session, user).await?;
    db.commit().await?;
    Ok(session)
}

pub(in crate::app) async fn check_password(
    app: &App,
    from: IpAddr,
    name: &str,
    password: &str,
) -> Result<Option<UserId>> {
    let name = input::tidy(name);
    app.throttle.admit(from, &fold(&name))?;
    let turn = turn(app, Lane::Lookups).await?;
    let user = users::by_name(&mut *app.store.read().await?, &name).await?;
    drop(turn);
    let hash = user.as_ref().and_then(|user| user.password_hash.as_deref());
    let right = app.passwords.verify(password, hash).await?;
    Ok(user.filter(|_| right).map(|user| user.id))
}

pub(in crate::app) async fn issue(
    app: &App,
    db: &mut Connection,
    kind: Credential,
    user: UserId,
) -> Result<String> {
    let (secret, now) = (secrets::random(), app.now());
    let expires = (kind == Credential::Session).then(|| now + TimeDelta::days(SESSION_DAYS));
    users::insert_credential(db, kind, &secrets::hash(&secret), user, now, expires).await?;
    Ok(secret)
}
