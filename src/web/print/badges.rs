//! Name badges, eight to a page. They are worn in public, so they have the public names.

use crate::web::desk::prelude::*;
use crate::web::http::origin::Origin;
use crate::web::parts::qr::Qr;

const ON_A_PAGE: usize = 8;

#[derive(Template)]
#[template(path = "print/badges.html")]
struct BadgesPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    origin: &'a Origin,
    /// Each wearer's name, with their entrant. A delegation's are together.
    badges: Vec<(&'a str, &'a Entrant)>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, origin: Origin) -> Reply {
    let view = &desk.division(Role::Scorer, id).await?.for_public();
    let mut badges = Vec::new();
    for entrant in view.field() {
        let mut names: Vec<_> =
            view.entrants.roster(entrant.id).map(|member| &*member.name).collect();
        if names.is_empty() {
            names.push(&entrant.details.name);
        }
        badges.extend(names.into_iter().map(|name| (name, entrant)));
    }
    badges.sort_by_key(|(_, entrant)| (&entrant.details.delegation, &entrant.details.name));
    desk.show_plain(&BadgesPage { desk: &desk, view, origin: &origin, badges })
}
