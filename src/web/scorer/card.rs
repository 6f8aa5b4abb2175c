//! Signing in by a table card.

use axum::response::Response;

use crate::app::{Actor, Admission, Credential, Holder, Shown};
use crate::tournament::UserId;
use crate::web::desk::prelude::*;
use crate::web::http::origin::Origin;
use crate::web::http::session::Visitor;

#[derive(Template)]
#[template(path = "scorer/card_code.html")]
struct CodePage<'a> {
    /// The tables that this phone already scores.
    seats: Vec<(Event, u32)>,
    links: Links<'a>,
    visitor: &'a Visitor,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "scorer/card.html")]
struct CardPage<'a> {
    links: Links<'a>,
    visitor: &'a Visitor,
    form: &'a Form,
    shown: &'a Shown,
    /// Its scorers who were cut off by a change of the server's address.
    cut_off: Vec<&'a Holder>,
}

pub async fn shortcut() -> Response {
    redirect(paths::CARD_CODE)
}

pub async fn code_page(visitor: Visitor) -> Reply {
    show_code(&visitor, &Form::default()).await
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

pub async fn enter_code(Posted(visitor, form): Posted<Visitor>) -> Reply {
    let Code { code } = form.read()?;
    match tables::show_card(&visitor.site.app, visitor.address, &code, None).await {
        Ok(shown) => Ok(redirect(paths::CARD.at(shown.card.code))),
        Err(error) => show_code(&visitor, &form.refused(error)?).await,
    }
}

/// Opening the link binds nothing, since a camera app or a chat may fetch it unasked.
pub async fn page(visitor: Visitor, Id(code): Id<String>) -> Reply {
    let actor = signed_in(&visitor).await?;
    show(&visitor, &code, actor.as_ref(), &Form::default()).await
}

#[derive(Deserialize)]
struct Taking {
    resume: Option<UserId>,
    name: String,
}

pub async fn take(
    Id(code): Id<String>,
    origin: Origin,
    Posted(visitor, form): Posted<Visitor>,
) -> Reply {
    let (app, actor) = (&visitor.site.app, signed_in(&visitor).await?);
    let card = match tables::show_card(app, visitor.address, &code, None).await {
        Err(Error::Invalid { message, .. }) => return Ok(done(paths::CARD_CODE, message)),
        shown => paths::CARD.at(shown?.card.code),
    };
    // Only an address of the server's own can be known to have gone.
    let own = Some(origin.used.as_str()).filter(|used| visitor.site.venue.is_own(used));
    let way = (visitor.address, own.unwrap_or_default());
    let Taking { resume, name } = form.read()?;
    let taken = match resume {
        Some(user) => {
            tables::resume_card(app, way, &code, user, |old| is_gone(&visitor, old)).await.map(Some)
        }
        None => tables::take_card(app, way, &code, &name, actor.as_ref()).await,
    };
    match taken {
        Ok(Some(session)) => {
            accounts::sign_out(app, &visitor.secret).await?;
            Ok(visitor.with_session(Some(&session), redirect(card)))
        }
        Ok(None) => Ok(redirect(card)),
        Err(error) => show(&visitor, &code, actor.as_ref(), &form.refused(error)?).await,
    }
}

fn is_gone(visitor: &Visitor, address: &str) -> bool {
    !address.is_empty() && !visitor.site.venue.is_own(address)
}

async fn show_code(visitor: &Visitor, form: &Form) -> Reply {
    let mut seats = Vec::new();
    if let Some(actor) = &signed_in(visitor).await? {
        for event in events::events(&visitor.site.app, Reader::Known(actor)).await? {
            seats.extend(actor.table(event.id).map(|table| (event, table)));
        }
    }
    visitor.show(form, &CodePage { links: Links::PUBLIC, visitor, form, seats })
}

async fn signed_in(visitor: &Visitor) -> Result<Option<Actor>> {
    match accounts::authenticate(&visitor.site.app, Credential::Session, &visitor.secret).await {
        Err(Error::Unauthenticated) => Ok(None),
        actor => actor.map(Some),
    }
}

async fn show(visitor: &Visitor, code: &str, actor: Option<&Actor>, form: &Form) -> Reply {
    let shown = &match tables::show_card(&visitor.site.app, visitor.address, code, actor).await {
        // The redirect also stops a waiting phone from polling with a revoked code.
        Err(Error::Invalid { message, .. }) => return Ok(done(paths::CARD_CODE, message)),
        shown => shown?,
    };
    let (event, table) = (shown.card.event, shown.card.table);
    let may_score = |actor: &Actor| {
        actor.is(Role::Scorer, event) && actor.table(event).is_none_or(|own| own == table)
    };
    if actor.is_some_and(may_score) && form.failure.is_none() {
        return Ok(redirect(paths::TABLE.at_two(event, table)));
    }
    let cut_off = shown.scorers.iter().filter(|one| is_gone(visitor, &one.address)).collect();
    visitor.show(form, &CardPage { links: Links::PUBLIC, visitor, form, shown, cut_off })
}
