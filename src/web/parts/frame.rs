//! What surrounds every page. In the base templates, it would be compiled again for each.

use askama::Template;

use crate::app::{Event, backups};
use crate::text::Language;
use crate::web::http::session::Desk;
use crate::web::links::Links;
use crate::web::parts::link_preview::LinkPreview;
use crate::web::{Words, paths};

#[derive(Template)]
#[template(path = "desk/frame.html", blocks = ["head", "masthead", "menu", "warning"])]
pub struct DeskFrame<'a> {
    desk: &'a Desk,
}

#[derive(Template)]
#[template(path = "public/frame.html", blocks = ["head", "masthead", "notices", "footer"])]
pub struct PublicFrame<'a> {
    links: &'a Links<'a>,
    /// Whose logo and colour it wears.
    event: Option<&'a Event>,
}

#[derive(Template)]
#[template(path = "public/preview.html")]
pub struct Preview<'a> {
    links: &'a Links<'a>,
    event: Option<&'a Event>,
    preview: LinkPreview,
}

#[derive(Template)]
#[template(path = "parts/languages.html", blocks = ["menu", "alternates"])]
pub struct Languages<'a> {
    all: &'a [(Language, String)],
}

pub fn desk(desk: &Desk) -> DeskFrame<'_> {
    DeskFrame { desk }
}

pub fn public<'a>(links: &'a Links<'a>, event: Option<&'a Event>) -> PublicFrame<'a> {
    PublicFrame { links, event }
}

pub fn preview<'a>(
    links: &'a Links<'a>,
    event: Option<&'a Event>,
    preview: LinkPreview,
) -> Preview<'a> {
    Preview { links, event, preview }
}

pub fn languages(all: &[(Language, String)]) -> Languages<'_> {
    Languages { all }
}
