//! Making accounts and setting passwords.
//!
//! Those named `console_` ask for no actor: whoever can open the database file owns it.

use std::net::IpAddr;

use crate::app::accounts::passwords::check_length;
use crate::app::accounts::sessions::{check_password, issue, start_session};
use crate::app::prelude::*;
use crate::app::work::{Lane, turn};
use crate::app::{Credential, Revisions, User, secrets};
use crate::store::{Transaction, officials, users};
use crate::tournament::UserId;

/// Whether nobody could sign in as administrator yet.
pub async fn needs_set_up(app: &App) -> Result<bool> {
    let _turn = turn(app, Lane::Lookups).await?;
    Ok(!users::has_administrator_with_password(&mut *app.store.read().await?).await?)
}

/// The secret of the set-up link, while it is needed.
pub async fn set_up_key(app: &App) -> Result<Option<&str>> {
    Ok(needs_set_up(app).await?.then_some(&app.set_up_key))
}

pub async fn check_set_up_key(app: &App, key: &str) -> Result<()> {
    match set_up_key(app).await? {
        Some(expected) if secrets::equal(key, expected) => Ok(()),
        Some(_) => Err(Error::Forbidden(t("set-up-wrong-link"))),
        None => Err(Error::Forbidden(t("set-up-done"))),
    }
}

/// Whether this is the set-up link's key, and it has been used.
pub async fn is_set_up_with(app: &App, key: &str) -> Result<bool> {
    Ok(secrets::equal(key, &app.set_up_key) && set_up_key(app).await?.is_none())
}

/// Makes the first administrator, and returns a session for them.
pub async fn set_up(app: &App, key: &str, name: &str, password: &str) -> Result<String> {
    check_set_up_key(app, key).await?;
    let (name, hash) = app.passwords.name_and_hash(name, Some(password)).await?;
    let mut db = app.store.write().await?;
    if users::has_administrator_with_password(&mut db).await? {
        return Err(Error::Forbidden(t("set-up-done")));
    }
    let user = match users::by_name(&mut db, &name).await? {
        Some(user) => user.id,
        None => users::insert(&mut db, &name, None, true, app.now()).await?,
    };
    users::set_administrator(&mut db, user, true).await?;
    users::set_password(&mut db, user, &hash.unwrap_or_default()).await?;
    let session = issue(app, &mut db, Credential::Session, user).await?;
    db.commit().await?;
    Ok(session)
}

pub async fn accounts(actor: &Actor) -> Result<Vec<User>> {
    actor.require_administrator()?;
    console_accounts(&actor.app).await
}

pub async fn add_account(
    actor: &Actor,
    name: &str,
    password: &str,
    administrator: bool,
) -> Result<Actor> {
    actor.require_administrator()?;
    console_add_account(&actor.app, name, Some(password), administrator).await
}

pub async fn reset_password(actor: &Actor, name: &str, password: &str) -> Result<()> {
    actor.require_administrator()?;
    console_reset_password(&actor.app, name, password).await
}

/// Their roles in events stay as they are. Returns their name.
pub async fn set_administrator(actor: &Actor, id: UserId, administrator: bool) -> Result<String> {
    let (mut db, user) = other_account(actor, id).await?;
    users::set_administrator(&mut db, id, administrator).await?;
    db.commit().await?;
    Ok(user.name)
}

/// Ends its sessions, tokens and roles. What it has done stays in the logs, under its name.
pub async fn remove_account(actor: &Actor, id: UserId) -> Result<String> {
    let (mut db, user) = other_account(actor, id).await?;
    let events: Vec<_> = officials::roles_of(&mut db, id).await?.into_keys().collect();
    for &event in &events {
        let mut change = Change::new(db, actor, event);
        change.record(Fact::Official { user: id, role: None, table: None }).await?;
        db = change.db;
    }
    users::remove(&mut db, id, actor.app.now()).await?;
    let raise = |revisions: &Revisions| events.into_iter().for_each(|event| revisions.raise(event));
    actor.app.commit(db, raise).await?;
    Ok(user.name)
}

/// Nobody changes their own, so there is always an administrator left.
async fn other_account(actor: &Actor, id: UserId) -> Result<(Transaction, User)> {
    actor.require_administrator()?;
    let mut db = actor.app.store.write().await?;
    let all = users::all(&mut db).await?;
    // Another administrator may have demoted this one a moment ago.
    if id == actor.id || !all.iter().any(|user| user.id == actor.id && user.administrator) {
        return Err(Error::Conflict(t("account-own")));
    }
    let user = all.into_iter().find(|user| user.id == id);
    Ok((db, user.ok_or(Error::Conflict(t("account-gone")))?))
}

/// Ends all of the actor's sessions, and returns a new one.
pub async fn change_password(
    actor: &Actor,
    from: IpAddr,
    current: &str,
    new: &str,
) -> Result<String> {
    let app = &actor.app;
    let mut faults = Faults::default();
    let is_wrong = check_password(app, from, &actor.name, current).await?.is_none();
    faults.add_if(is_wrong, "current", t("password-wrong"));
    faults.check(check_length(new))?;
    faults.finish()?;
    console_reset_password(app, &actor.name, new).await?;
    start_session(app, actor.id).await
}

pub async fn console_accounts(app: &App) -> Result<Vec<User>> {
    Ok(users::all(&mut *app.store.read().await?).await?)
}

pub async fn console_add_account(
    app: &App,
    name: &str,
    password: Option<&str>,
    administrator: bool,
) -> Result<Actor> {
    let (name, hash) = app.passwords.name_and_hash(name, password).await?;
    create_account(app, name, hash, administrator).await
}

/// An administrator whose password matches nothing. Once there is one, the set-up link is not offered.
pub(in crate::app) async fn add_locked_administrator(app: &App, name: &str) -> Result<Actor> {
    create_account(app, name.into(), Some("locked".into()), true).await
}

async fn create_account(
    app: &App,
    name: String,
    hash: Option<String>,
    administrator: bool,
) -> Result<Actor> {
    let mut db = app.store.write().await?;
    let user = insert_account(app, &mut db, name, hash, administrator).await?;
    let actor = Actor::load(app, &mut db, user).await?;
    db.commit().await?;
    Ok(actor)
}

pub async fn console_reset_password(app: &App, name: &str, password: &str) -> Result<()> {
    let hash = app.passwords.hash(password).await?;
    let mut db = app.store.write().await?;
    let user = users::by_name(&mut db, &input::tidy(name)).await?;
    let user =
        user.ok_or_else(|| Error::invalid("name", t("account-unknown").with("name", name)))?;
    users::set_password(&mut db, user.id, &hash).await?;
    Ok(db.commit().await?)
}

/// A new API token for the account, which is created as an administrator if there is none.
pub async fn console_create_token(app: &App, name: &str) -> Result<String> {
    let name = input::name("name", name)?;
    let mut db = app.store.write().await?;
    let user = match users::by_name(&mut db, &name).await? {
        Some(user) => user,
        None => insert_account(app, &mut db, name, None, true).await?,
    };
    let token = issue(app, &mut db, Credential::Token, user.id).await?;
    db.commit().await?;
    Ok(token)
}

pub(in crate::app) async fn insert_account(
    app: &App,
    db: &mut Connection,
    name: String,
    password_hash: Option<String>,
    administrator: bool,
) -> Result<User> {
    if users::by_name(db, &name).await?.is_some() {
        return Err(Error::invalid("name", t("account-exists").with("name", name)));
    }
    let id = users::insert(db, &name, password_hash.as_deref(), administrator, app.now()).await?;
    Ok(User { id, name, administrator, password_hash })
}
