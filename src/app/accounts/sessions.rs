//! Signing in and out, and knowing who holds a session or a token.

use std::net::IpAddr;

use chrono::TimeDelta;

use crate::app::{Actor, App, Credential, Error, Issued, Result, input, secrets};
use crate::store::{Connection, fold, users};
use crate::text::t;
use crate::tournament::UserId;

pub const SESSION_DAYS: i64 = 14;

impl App {
    /// Returns the secret of a new session.
    pub async fn sign_in(&self, from: IpAddr, name: &str, password: &str) -> Result<String> {
        let user = self.check_password(from, name, password).await?;
        self.start_session(user.ok_or_else(|| Error::invalid("password", t("sign-in-wrong")))?)
            .await
    }

    pub async fn sign_out(&self, session: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        users::delete_credential(&mut db, &secrets::hash(session)).await?;
        Ok(db.commit().await?)
    }

    pub async fn sign_out_elsewhere(&self, actor: &Actor, session: &str) -> Result<()> {
        let mut db = self.store.write().await?;
        users::end_other_sessions(&mut db, actor.id, &secrets::hash(session)).await?;
        Ok(db.commit().await?)
    }

    pub async fn credentials(&self, actor: &Actor) -> Result<Vec<Issued>> {
        actor.require_administrator()?;
        self.console_credentials().await
    }

    pub async fn revoke(&self, actor: &Actor, id: i64) -> Result<bool> {
        actor.require_administrator()?;
        self.console_revoke(id).await
    }

    pub async fn console_credentials(&self) -> Result<Vec<Issued>> {
        Ok(users::credentials(&mut *self.store.read().await?, self.now()).await?)
    }

    /// Returns whether there was such a session or token.
    pub async fn console_revoke(&self, id: i64) -> Result<bool> {
        let mut db = self.store.write().await?;
        let found = users::revoke(&mut db, id).await?;
        db.commit().await?;
        Ok(found)
    }

    pub async fn authenticate(&self, kind: Credential, secret: &str) -> Result<Actor> {
        let mut db = self.store.read().await?;
        let user = users::by_credential(&mut db, kind, &secrets::hash(secret), self.now()).await?;
        Actor::load(&mut db, user.ok_or(Error::Unauthenticated)?).await
    }

    /// Signs a user in with no questions asked.
    pub async fn start_session(&self, user: UserId) -> Result<String> {
        let mut db = self.store.write().await?;
        let session = self.issue(&mut db, Credential::Session, user).await?;
        db.commit().await?;
        Ok(session)
    }

    pub(in crate::app) async fn check_password(
        &self,
        from: IpAddr,
        name: &str,
        password: &str,
    ) -> Result<Option<UserId>> {
        let name = input::tidy(name);
        self.throttle.admit(from, &fold(&name))?;
        let user = users::by_name(&mut *self.store.read().await?, &name).await?;
        let hash = user.as_ref().and_then(|user| user.password_hash.as_deref());
        let right = self.passwords.verify(password, hash).await?;
        Ok(user.filter(|_| right).map(|user| user.id))
    }

    pub(in crate::app) async fn issue(
        &self,
        db: &mut Connection,
        kind: Credential,
        user: UserId,
    ) -> Result<String> {
        let (secret, now) = (secrets::random(), self.now());
        let expires = (kind == Credential::Session).then(|| now + TimeDelta::days(SESSION_DAYS));
        users::insert_credential(db, kind, &secrets::hash(&secret), user, now, expires).await?;
        Ok(secret)
    }
}
