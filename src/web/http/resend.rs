//! The pages that keep a form which came with no session, or with a stale token.

use askama::Template;
use axum::http::StatusCode;

use super::failure::{Failure, Reply};
use super::form::Form;
use super::session::Visitor;
use crate::app::accounts;
use crate::text::t;
use crate::web::links::Links;
use crate::web::{Words, paths};

#[derive(Template)]
#[template(path = "desk/sign_in.html")]
struct SignInPage<'a> {
    links: Links<'a>,
    visitor: &'a Visitor,
    form: &'a Form,
    needs_set_up: bool,
}

#[derive(Template)]
#[template(path = "desk/resend.html")]
pub struct ResendPage<'a> {
    pub links: Links<'a>,
    pub visitor: &'a Visitor,
    pub form: &'a Form,
    pub action: &'a str,
}

/// For a form sent after its session ended: the sign-in form carries what was typed, and sends it on.
pub async fn sign_in_to_resend(visitor: &Visitor, path: &str, typed: &Form) -> Reply {
    let kept = typed.fields().filter(|(name, _)| !is_secret(name));
    let unsent = form_urlencoded::Serializer::new(String::new()).extend_pairs(kept).finish();
    let form = Form::failed(Failure::new(StatusCode::FORBIDDEN, t("signed-out-meanwhile")))
        .with_some("next", (!unsent.is_empty()).then_some(path))
        .with("unsent", unsent);
    show_sign_in(visitor, &form).await
}

/// For a form that was made before this browser last signed in or out, or before it had its cookie.
pub async fn offer_to_resend(
    visitor: &Visitor,
    path: &str,
    typed: Form,
    failure: Failure,
) -> Reply {
    let mut form = typed.without(is_secret);
    form.failure = Some(failure);
    if path == paths::SIGN_IN.0 {
        return show_sign_in(visitor, &form).await;
    }
    visitor.show(&form, &ResendPage { links: Links::PUBLIC, visitor, form: &form, action: path })
}

fn is_secret(field: &str) -> bool {
    ["token", "current", "password", "new_password"].contains(&field)
}

pub async fn show_sign_in(visitor: &Visitor, form: &Form) -> Reply {
    let needs_set_up = accounts::needs_set_up(&visitor.site.app).await?;
    visitor.show(form, &SignInPage { links: Links::PUBLIC, visitor, form, needs_set_up })
}
