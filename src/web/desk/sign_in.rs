//! First-run set-up, signing in and signing out.

use axum::extract::Request;

use super::prelude::*;
use crate::app::secrets;
use crate::text::time::moment;
use crate::web::http::extract;
use crate::web::http::failure::Failure;
use crate::web::http::resend::{ResendPage, show_sign_in};
use crate::web::http::session::Visitor;

const MAX_BACKUP: usize = 2 << 30;

#[derive(Template)]
#[template(path = "desk/set_up.html")]
struct SetUpPage<'a> {
    links: Links<'a>,
    visitor: &'a Visitor,
    form: &'a Form,
    key: &'a str,
}

pub async fn set_up_page(visitor: Visitor, Id(key): Id<String>) -> Reply {
    // A second start of the program opens the same link as the first did.
    if visitor.site.stop.is_some() && accounts::is_set_up_with(&visitor.site.app, &key).await? {
        return Ok(redirect(paths::DESK));
    }
    show_set_up(&visitor, &key, &Form::default()).await
}

#[derive(Deserialize)]
struct Credentials {
    name: String,
    password: String,
    /// Where to go on to, and a form that waits to be sent there.
    next: String,
    unsent: Option<String>,
}

pub async fn set_up(Id(key): Id<String>, Posted(visitor, form): Posted<Visitor>) -> Reply {
    let Credentials { name, password, .. } = form.read()?;
    match accounts::set_up(&visitor.site.app, &key, &name, &password).await {
        Ok(session) => Ok(visitor.with_session(Some(&session), redirect(paths::QUICK))),
        Err(error) => show_set_up(&visitor, &key, &form.refused(error)?).await,
    }
}

/// The link's secret is what guards it, so the form's token is not looked for.
pub async fn restore(visitor: Visitor, Id(key): Id<String>, request: Request) -> Reply {
    let app = &visitor.site.app;
    let restored = async {
        let staging = backups::begin_restore(app, &key).await?;
        extract::upload_to(request, &staging.file(), MAX_BACKUP).await?;
        Ok::<_, Failure>(backups::finish_restore(app, &key, staging).await?)
    };
    match restored.await {
        Ok(contents) => {
            let latest =
                contents.iter().max_by_key(|(_, changed)| changed).map(|(event, changed)| {
                    t("restored-until").nest("time", moment(*changed, event.details.time_zone))
                });
            let notice = [Some(t("restored")), latest, Some(t("restored-sign-in"))];
            Ok(done(paths::SIGN_IN, notice.into_iter().flatten().collect::<Vec<_>>()))
        }
        // It was sent twice, and the first sending has done it.
        Err(_) if accounts::is_set_up_with(app, &key).await? => {
            Ok(done(paths::SIGN_IN, t("set-up-done")))
        }
        Err(failure) => {
            show_set_up(&visitor, &key, &Form::failed(failure).with("restoring", "yes")).await
        }
    }
}

async fn show_set_up(visitor: &Visitor, key: &str, form: &Form) -> Reply {
    accounts::check_set_up_key(&visitor.site.app, key).await?;
    visitor.show(form, &SetUpPage { links: Links::PUBLIC, visitor, form, key })
}

pub async fn enter_demo(visitor: Visitor, Id(key): Id<String>) -> Reply {
    let demo = visitor.site.demo.as_ref().filter(|(expected, _)| secrets::equal(&key, expected));
    let session =
        accounts::start_session(&visitor.site.app, demo.ok_or(Error::NotFound)?.1).await?;
    Ok(visitor.with_session(Some(&session), redirect(paths::DESK)))
}

pub async fn sign_in_page(visitor: Visitor, query: Form) -> Reply {
    show_sign_in(&visitor, &Form::default().with("next", query.read::<Credentials>()?.next)).await
}

pub async fn sign_in(Posted(visitor, form): Posted<Visitor>) -> Reply {
    let app = &visitor.site.app;
    let Credentials { name, password, next, unsent } = form.read()?;
    match accounts::sign_in(app, visitor.address, &name, &password).await {
        Ok(session) => {
            accounts::sign_out(app, &visitor.secret).await?;
            let action = within_desk(&next);
            let Some(unsent) = unsent else {
                return Ok(visitor.with_session(Some(&session), redirect(action)));
            };
            let visitor = &Visitor { secret: session, is_new: true, ..visitor };
            let form = &Form::parse(unsent.as_bytes());
            visitor.show(form, &ResendPage { links: Links::PUBLIC, visitor, form, action })
        }
        Err(error) => show_sign_in(&visitor, &form.refused(error)?).await,
    }
}

/// Anyone can write a `next` into a link, so it may lead only to a page of the desk.
fn within_desk(next: &str) -> &str {
    let plain = next.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(&byte));
    if plain && next.starts_with(paths::DESK.0) { next } else { paths::DESK.0 }
}

pub async fn sign_out(Posted(desk, _): Posted) -> Reply {
    accounts::sign_out(&desk.actor.app, &desk.visitor.secret).await?;
    Ok(desk.visitor.with_session(None, redirect(paths::HOME)))
}
