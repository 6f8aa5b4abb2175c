//! Asking before a change voids later results, or stops a recording.

use crate::app::{Losses, VoidLater};
use crate::tournament::Entry;
use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "scorer/voiding.html")]
struct VoidingPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    title: Message,
    lost: &'a Losses,
    action: String,
    back: String,
}

#[derive(Default, Deserialize)]
struct Consent {
    void: Vec<EntryId>,
    recordings: Vec<MatchId>,
}

/// The consent that a form carries: to what was shown, and nothing else.
pub fn consent(form: &Form) -> VoidLater {
    let Consent { void: entries, recordings } = form.read_or_default();
    VoidLater::These { entries, recordings }
}

pub fn with_consent(form: Form, entries: &[Entry], recordings: &[(MatchId, Message)]) -> Form {
    let entries: Vec<_> = entries.iter().map(|entry| entry.id.to_string()).collect();
    let recordings: Vec<_> = recordings.iter().map(|(id, _)| id.to_string()).collect();
    form.with("void", entries.join(",")).with("recordings", recordings.join(","))
}

/// Lists what would be lost, over a button that sends the same form to `action` with consent.
pub fn ask_consent(desk: &Desk, form: Form, lost: Losses, action: String, back: String) -> Reply {
    let entries: Vec<_> = lost.results.iter().map(|voiding| voiding.entry).collect();
    let title = if entries.is_empty() { t("stopping-title") } else { t("voiding-title") };
    let form =
        &with_consent(form, &entries, &lost.recordings).refused(Error::WouldVoid(lost.clone()))?;
    desk.show(form, &VoidingPage { desk, form, title, lost: &lost, action, back })
}
