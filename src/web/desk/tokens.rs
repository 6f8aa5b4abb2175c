//! Making and revoking one's own API tokens.

use super::prelude::*;
use crate::app::{DEFAULT_TIME_ZONE, Issued};
use crate::text::time::moment;
use crate::web::http::replies::Notice;

#[derive(Template)]
#[template(path = "desk/tokens.html")]
struct TokensPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    tokens: Vec<Issued>,
    /// The secret of the one that was just made.
    made: Option<&'a str>,
}

#[derive(Deserialize)]
struct TokenFields {
    made: bool,
    revoke: Lazy<i64>,
}

/// The secret travels as the notice, which is shown once and is in no address.
pub async fn page(desk: Desk, query: Form) -> Reply {
    let TokenFields { made, .. } = query.read()?;
    show(&desk, &Form::default(), desk.visitor.notice.as_deref().filter(|_| made)).await
}

pub async fn change(Posted(desk, form): Posted) -> Reply {
    let changed = async {
        Ok(match form.read::<TokenFields>()?.revoke.optional()? {
            Some(id) => {
                accounts::revoke_token(&desk.actor, id).await?;
                done(paths::TOKENS, t("credential-revoked"))
            }
            None => {
                let secret = accounts::create_token(&desk.actor).await?;
                done(format!("{}?made=yes", paths::TOKENS), Notice::secret(secret))
            }
        })
    };
    match changed.await {
        Ok(reply) => Ok(reply),
        Err(error) => show(&desk, &form.refused(error)?, None).await,
    }
}

async fn show(desk: &Desk, form: &Form, made: Option<&str>) -> Reply {
    let tokens = accounts::own_tokens(&desk.actor).await?;
    desk.show(form, &TokensPage { desk, form, tokens, made })
}
