//! Accounts, and the sessions and tokens that stand for them.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::{Connection, Result, fold};
use crate::tournament::UserId;

#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub administrator: bool,
    pub password_hash: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credential {
    Session,
    Token,
}

impl Credential {
    fn word(self) -> &'static str {
        match self {
            Credential::Session => "session",
            Credential::Token => "token",
        }
    }
}

pub async fn insert(
    db: &mut Connection,
    name: &str,
    password_hash: Option<&str>,
    administrator: bool,
    now: DateTime<Utc>,
) -> Result<UserId> {
    let folded = fold(name);
    let insert = sqlx::query!(
        "INSERT INTO users (name, folded_name, password_hash, administrator, created_at)
         VALUES (?, ?, ?, ?, ?)",
        name,
        folded,
        password_hash,
        administrator,
        now
    );
    Ok(insert.execute(db).await?.last_insert_rowid().into())
}

pub async fn all(db: &mut Connection) -> Result<Vec<User>> {
    sqlx::query_as!(
        User,
        r#"SELECT id AS "id!", name, administrator AS "administrator: bool", password_hash
           FROM users WHERE NOT volunteer AND removed_at IS NULL ORDER BY folded_name"#
    )
    .fetch_all(db)
    .await
}

pub async fn by_name(db: &mut Connection, name: &str) -> Result<Option<User>> {
    let folded = fold(name);
    sqlx::query_as!(
        User,
        r#"SELECT id AS "id!", name, administrator AS "administrator: bool", password_hash
           FROM users WHERE folded_name = ? AND NOT volunteer"#,
        folded
    )
    .fetch_optional(db)
    .await
}

pub async fn by_credential(
    db: &mut Connection,
    kind: Credential,
    hash: &str,
    now: DateTime<Utc>,
) -> Result<Option<User>> {
    let kind = kind.word();
    sqlx::query_as!(
        User,
        r#"SELECT u.id, u.name, u.administrator AS "administrator: bool", u.password_hash
           FROM credentials c JOIN users u ON u.id = c.user_id
           WHERE c.hash = ? AND c.kind = ? AND (c.expires_at IS NULL OR c.expires_at > ?)"#,
        hash,
        kind,
        now
    )
    .fetch_optional(db)
    .await
}

pub async fn has_administrator_with_password(db: &mut Connection) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT 1 FROM users WHERE administrator AND password_hash IS NOT NULL)
           AS "found!: bool""#
    )
    .fetch_one(db)
    .await
}

pub async fn set_administrator(
    db: &mut Connection,
    user: UserId,
    administrator: bool,
) -> Result<()> {
    execute!(db, "UPDATE users SET administrator = ? WHERE id = ?", administrator, user.0).await
}

/// The row stays for the log to name, with no way in, and its name is free for another account.
pub async fn remove(db: &mut Connection, user: UserId, now: DateTime<Utc>) -> Result<()> {
    execute!(
        db,
        "UPDATE users SET removed_at = ?, folded_name = char(10) || id, password_hash = NULL, administrator = 0
         WHERE id = ?",
        now,
        user.0
    )
    .await?;
    execute!(db, "DELETE FROM credentials WHERE user_id = ?", user.0).await
}

/// Also ends the user's sessions, since whoever knew the old password may hold one.
pub async fn set_password(db: &mut Connection, user: UserId, hash: &str) -> Result<()> {
    execute!(db, "UPDATE users SET password_hash = ? WHERE id = ?", hash, user.0).await?;
    execute!(db, "DELETE FROM credentials WHERE user_id = ? AND kind = 'session'", user.0).await
}

/// Also clears away the credentials that have expired.
pub async fn insert_credential(
    db: &mut Connection,
    kind: Credential,
    hash: &str,
    user: UserId,
    now: DateTime<Utc>,
    expires: Option<DateTime<Utc>>,
) -> Result<()> {
    let kind = kind.word();
    execute!(db, "DELETE FROM credentials WHERE expires_at <= ?", now).await?;
    execute!(
        db,
        "INSERT INTO credentials (hash, kind, user_id, created_at, expires_at) VALUES (?, ?, ?, ?, ?)",
        hash,
        kind,
        user.0,
        now,
        expires
    )
    .await
}

pub async fn delete_credential(db: &mut Connection, hash: &str) -> Result<()> {
    execute!(db, "DELETE FROM credentials WHERE hash = ?", hash).await
}

pub async fn names(db: &mut Connection) -> Result<BTreeMap<UserId, String>> {
    let rows = sqlx::query!("SELECT id, name FROM users").fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (row.id.into(), row.name)).collect())
}

/// `key` stands in for the folded name, which must be unique.
pub async fn insert_volunteer(
    db: &mut Connection,
    name: &str,
    key: &str,
    now: DateTime<Utc>,
) -> Result<UserId> {
    let insert = sqlx::query!(
        "INSERT INTO users (name, folded_name, administrator, volunteer, created_at) VALUES (?, ?, 0, 1, ?)",
        name,
        key,
        now
    );
    Ok(insert.execute(db).await?.last_insert_rowid().into())
}

pub async fn is_volunteer(db: &mut Connection, user: UserId) -> Result<bool> {
    sqlx::query_scalar!(r#"SELECT volunteer AS "volunteer: bool" FROM users WHERE id = ?"#, user.0)
        .fetch_one(db)
        .await
}

/// A session or a token that is still good.
#[derive(Clone, Debug)]
pub struct Issued {
    pub id: i64,
    pub user: UserId,
    pub user_name: String,
    pub is_token: bool,
    /// Of its secret.
    pub hash: String,
    pub created_at: DateTime<Utc>,
}

pub async fn credentials(db: &mut Connection, now: DateTime<Utc>) -> Result<Vec<Issued>> {
    sqlx::query_as!(
        Issued,
        r#"SELECT c.id AS "id!", c.user_id AS user, u.name AS user_name, c.kind = 'token' AS "is_token!: bool", c.hash,
                  c.created_at AS "created_at: DateTime<Utc>"
           FROM credentials c JOIN users u ON u.id = c.user_id
           WHERE c.expires_at IS NULL OR c.expires_at > ? ORDER BY u.name, c.id"#,
        now
    )
    .fetch_all(db)
    .await
}

/// Returns whether there was one.
pub async fn revoke(db: &mut Connection, id: i64) -> Result<bool> {
    let delete = sqlx::query!("DELETE FROM credentials WHERE id = ?", id);
    Ok(delete.execute(db).await?.rows_affected() > 0)
}

pub async fn end_other_sessions(db: &mut Connection, user: UserId, kept_hash: &str) -> Result<()> {
    execute!(
        db,
        "DELETE FROM credentials WHERE user_id = ? AND kind = 'session' AND hash <> ?",
        user.0,
        kept_hash
    )
    .await
}
