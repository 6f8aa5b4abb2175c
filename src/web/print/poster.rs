//! A poster with the QR code of a division's sign-up form.

use crate::text;
use crate::tournament::DivisionId;
use crate::web::desk::prelude::*;
use crate::web::extract::Origin;
use crate::web::parts::qr::Qr;

#[derive(Template)]
#[template(path = "print/poster.html")]
struct PosterPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    link: String,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, origin: Origin) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Scorer), Subject::Division(id)).await?;
    let link = origin.address + &paths::SIGN_UP.at(id);
    desk.show(&Form::default(), &PosterPage { desk: &desk, view, link })
}
