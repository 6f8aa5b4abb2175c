//! One's own password, and the administrator's list of accounts.

use super::prelude::*;
use crate::app::{DEFAULT_TIME_ZONE, Issued, User, secrets};
use crate::text::time::moment;
use crate::tournament::UserId;

#[derive(Template)]
#[template(path = "desk/password.html")]
struct PasswordPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "desk/accounts.html")]
struct AccountsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    users: Vec<User>,
    credentials: Vec<Issued>,
    /// The hash of the session that is looking.
    own: String,
}

pub async fn password_page(desk: Desk) -> Reply {
    let form = &Form::default();
    desk.show(form, &PasswordPage { desk: &desk, form })
}

#[derive(Deserialize)]
struct NewPassword {
    current: String,
    password: String,
}

pub async fn change_password(Posted(desk, form): Posted) -> Reply {
    let NewPassword { current, password } = &form.read()?;
    match accounts::change_password(&desk.actor, desk.visitor.address, current, password).await {
        Ok(session) => {
            Ok(desk.visitor.with_session(Some(&session), done(paths::DESK, t("password-changed"))))
        }
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &PasswordPage { desk: &desk, form })
        }
    }
}

pub async fn list(desk: Desk) -> Reply {
    show(&desk, &Form::default()).await
}

#[derive(Deserialize)]
struct NewAccount {
    name: String,
    password: String,
    administrator: bool,
}

pub async fn add(Posted(desk, form): Posted) -> Reply {
    let NewAccount { name, password, administrator } = &form.read()?;
    match accounts::add_account(&desk.actor, name, password, *administrator).await {
        Ok(added) => Ok(done(paths::ACCOUNTS, t("done-account").with("name", added.name))),
        Err(error) => show(&desk, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Reset {
    account: String,
    new_password: String,
}

pub async fn reset_password(Posted(desk, form): Posted) -> Reply {
    let Reset { account: name, new_password } = &form.read()?;
    match accounts::reset_password(&desk.actor, name, new_password).await {
        Ok(()) => Ok(done(paths::ACCOUNTS, t("done-password").with("name", name))),
        Err(error) => {
            let error = error.in_field("name", "account").in_field("password", "new_password");
            show(&desk, &form.refused(error)?).await
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    Remove,
    Promote,
    Demote,
}

#[derive(Deserialize)]
struct Changing {
    user: UserId,
    change: Change,
}

pub async fn change(Posted(desk, form): Posted) -> Reply {
    let actor = &desk.actor;
    actor.require_administrator()?;
    let changed = async {
        let Changing { user, change } = form.read()?;
        let (notice, name) = match change {
            Change::Remove => {
                (t("done-account-removed"), accounts::remove_account(actor, user).await?)
            }
            Change::Promote => {
                (t("done-promoted"), accounts::set_administrator(actor, user, true).await?)
            }
            Change::Demote => {
                (t("done-demoted"), accounts::set_administrator(actor, user, false).await?)
            }
        };
        Ok(notice.with("name", name))
    };
    match changed.await {
        Ok(notice) => Ok(done(paths::ACCOUNTS, notice)),
        Err(error) => show(&desk, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Revoking {
    credential: i64,
}

pub async fn revoke(Posted(desk, form): Posted) -> Reply {
    desk.actor.require_administrator()?;
    accounts::revoke(&desk.actor, form.read::<Revoking>()?.credential).await?;
    Ok(done(paths::ACCOUNTS, t("credential-revoked")))
}

pub async fn sign_out_elsewhere(Posted(desk, _): Posted) -> Reply {
    accounts::sign_out_elsewhere(&desk.actor, &desk.visitor.secret).await?;
    Ok(done(paths::PASSWORD, t("sessions-ended")))
}

async fn show(desk: &Desk, form: &Form) -> Reply {
    let users = accounts::accounts(&desk.actor).await?;
    let credentials = accounts::credentials(&desk.actor).await?;
    let own = secrets::hash(&desk.visitor.secret);
    desk.show(form, &AccountsPage { desk, form, users, credentials, own })
}
