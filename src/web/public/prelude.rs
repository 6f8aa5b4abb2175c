//! What nearly every public page, and its template, needs in scope.

pub use askama::Template;

pub use super::visit::{Visit, html};
pub use crate::app::{DivisionView, Error, EventView, Result, Scope, Subject};
pub(crate) use crate::app::{awards, events, players, results};
pub(crate) use crate::text::{self, Message, t};
pub use crate::tournament::{DivisionId, DrawId, EntrantId, EntryId, EventId, MatchId};
pub(in crate::web) use crate::web::Words;
pub use crate::web::http::cache::Rendered;
pub use crate::web::links::Links;
pub use crate::web::parts::link_preview::LinkPreview;
pub use crate::web::parts::picture_links::PictureLinks;
pub use crate::web::paths;
pub use crate::web::pictures::{PictureKind, Shape};
