//! Asking an arbiter before a change voids later results.

use crate::app::{VoidLater, Voiding};

use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "scorer/voiding.html")]
struct VoidingPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    voids: &'a [Voiding],
    action: String,
    back: String,
}

/// The consent that a form carries: to the entries that were shown, and no others.
pub fn consent(form: &Form) -> VoidLater {
    VoidLater::These(form.ids("void"))
}

/// Lists what would be lost, over a button that sends the same form to `action` with consent.
pub fn ask_consent(
    desk: &Desk,
    form: Form,
    voids: Vec<Voiding>,
    action: String,
    back: String,
) -> Reply {
    let ids: Vec<_> = voids.iter().map(|voiding| voiding.entry.id.to_string()).collect();
    let form = &form.with("void", ids.join(",")).refused(Error::WouldVoid(voids.clone()))?;
    desk.show(form, &VoidingPage { desk, form, voids: &voids, action, back })
}
