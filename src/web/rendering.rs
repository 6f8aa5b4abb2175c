//! Rendering a template, and what every template can call.

use askama::Template;

use crate::app::{Error, Event};
use crate::text::{Message, t};
use crate::web::parts::link_preview::LinkPreview;

/// Lets a template write `t("key")`.
pub(super) trait Words {
    fn t(&self, key: &'static str) -> Message {
        t(key)
    }

    /// The event whose logo and colour a public page wears. See `public::shows`.
    fn shown_event(&self) -> Option<&Event> {
        None
    }

    fn link_preview(&self) -> LinkPreview {
        LinkPreview::general()
    }
}

impl<T: Template> Words for T {}

pub(super) fn render(template: &impl Template) -> Result<String, Error> {
    template.render().map_err(Error::internal)
}
