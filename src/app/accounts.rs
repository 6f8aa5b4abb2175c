//! Making accounts and setting passwords.
//!
//! Those named `console_` ask for no actor: whoever can open the database file owns it.

use std::net::IpAddr;

use super::{Actor, App, Credential, Error, Result, User, input, secrets};
use crate::store::{Connection, users};
use crate::text::t;

impl App {
    /// Whether nobody could sign in as administrator yet.
    pub async fn needs_set_up(&self) -> Result<bool> {
        Ok(!users::has_administrator_with_password(&mut *self.store.read().await?).await?)
    }

    /// The secret of the set-up link, while it is needed.
    pub async fn set_up_key(&self) -> Result<Option<&str>> {
        Ok(self.needs_set_up().await?.then_some(&self.set_up_key))
    }

    pub async fn check_set_up_key(&self, key: &str) -> Result<()> {
        match self.set_up_key().await? {
            Some(expected) if secrets::equal(key, expected) => Ok(()),
            Some(_) => Err(Error::Forbidden(t("set-up-wrong-link"))),
            None => Err(Error::Forbidden(t("set-up-done"))),
        }
    }

    /// Makes the first administrator, and returns a session for them.
    pub async fn set_up(&self, key: &str, name: &str, password: &str) -> Result<String> {
        self.check_set_up_key(key).await?;
        let name = input::name("name", name)?;
        let hash = self.passwords.hash(password).await?;
        let mut db = self.store.write().await?;
        if users::has_administrator_with_password(&mut db).await? {
            return Err(Error::Forbidden(t("set-up-done")));
        }
        let user = match users::by_name(&mut db, &name).await? {
            Some(user) => user.id,
            None => users::insert(&mut db, &name, None, true, self.now()).await?,
        };
        users::make_administrator(&mut db, user).await?;
        users::set_password(&mut db, user, &hash).await?;
        let session = self.issue(&mut db, Credential::Session, user).await?;
        db.commit().await?;
        Ok(session)
    }

    pub async fn accounts(&self, actor: &Actor) -> Result<Vec<User>> {
        actor.require_administrator()?;
        self.console_accounts().await
    }

    pub async fn add_account(
        &self,
        actor: &Actor,
        name: &str,
        password: &str,
        administrator: bool,
    ) -> Result<Actor> {
        actor.require_administrator()?;
        self.console_add_account(name, Some(password), administrator).await
    }

    pub async fn reset_password(&self, actor: &Actor, name: &str, password: &str) -> Result<()> {
        actor.require_administrator()?;
        self.console_reset_password(name, password).await
    }

    /// Ends all of the actor's sessions, and returns a new one.
    pub async fn change_password(
        &self,
        actor: &Actor,
        from: IpAddr,
        current: &str,
        new: &str,
    ) -> Result<String> {
        if self.check_password(from, &actor.name, current).await?.is_none() {
            return Err(Error::invalid("current", t("password-wrong")));
        }
        self.console_reset_password(&actor.name, new).await?;
        self.start_session(actor.id).await
    }

    pub async fn console_accounts(&self) -> Result<Vec<User>> {
        Ok(users::all(&mut *self.store.read().await?).await?)
    }

    pub async fn console_add_account(
        &self,
        name: &str,
        password: Option<&str>,
        administrator: bool,
    ) -> Result<Actor> {
        let name = input::name("name", name)?;
        let hash = match password {
            Some(password) => Some(self.passwords.hash(password).await?),
            None => None,
        };
        let mut db = self.store.write().await?;
        let user = self.insert_account(&mut db, name, hash, administrator).await?;
        let actor = Actor::load(&mut db, user).await?;
        db.commit().await?;
        Ok(actor)
    }

    pub async fn console_reset_password(&self, name: &str, password: &str) -> Result<()> {
        let hash = self.passwords.hash(password).await?;
        let mut db = self.store.write().await?;
        let user = users::by_name(&mut db, &input::tidy(name)).await?;
        let user =
            user.ok_or_else(|| Error::invalid("name", t("account-unknown").with("name", name)))?;
        users::set_password(&mut db, user.id, &hash).await?;
        Ok(db.commit().await?)
    }

    /// A new API token for the account, which is created as an administrator if there is none.
    pub async fn console_create_token(&self, name: &str) -> Result<String> {
        let name = input::name("name", name)?;
        let mut db = self.store.write().await?;
        let user = match users::by_name(&mut db, &name).await? {
            Some(user) => user,
            None => self.insert_account(&mut db, name, None, true).await?,
        };
        let token = self.issue(&mut db, Credential::Token, user.id).await?;
        db.commit().await?;
        Ok(token)
    }

    pub(super) async fn insert_account(
        &self,
        db: &mut Connection,
        name: String,
        password_hash: Option<String>,
        administrator: bool,
    ) -> Result<User> {
        if users::by_name(db, &name).await?.is_some() {
            return Err(Error::invalid("name", t("account-exists").with("name", name)));
        }
        let id =
            users::insert(db, &name, password_hash.as_deref(), administrator, self.now()).await?;
        Ok(User { id, name, administrator, password_hash })
    }
}
