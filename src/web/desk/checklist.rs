//! Ticking off papers seen and fees paid, one delegation at a time.

use super::prelude::*;
use crate::app::{Checklist, ChecklistItem};

/// A delegation's entrants, or with no name those who have none.
type Group<'a> = (Option<&'a str>, Vec<(&'a DivisionView, &'a Entrant)>);

#[derive(Template)]
#[template(path = "desk/checklist.html")]
struct ChecklistPage<'a> {
    desk: &'a Desk,
    view: &'a EventView,
    done: Checklist,
    groups: &'a [Group<'a>],
    open: Option<&'a Group<'a>>,
}

impl ChecklistPage<'_> {
    /// Each with its word in the form, and its name.
    fn items(&self) -> [(ChecklistItem, &'static str, Message); 2] {
        [
            (ChecklistItem::Papers, "papers", t("checklist-papers")),
            (ChecklistItem::Fee, "fee", t("checklist-fee")),
        ]
    }

    fn lacking(&self, group: &Group, item: &ChecklistItem) -> Vec<String> {
        group
            .1
            .iter()
            .filter(|(_, one)| !self.is_done(one, item))
            .map(|(_, one)| one.id.to_string())
            .collect()
    }

    fn is_done(&self, entrant: &Entrant, item: &ChecklistItem) -> bool {
        self.done.contains(&(entrant.id, *item))
    }
}

/// The query names a delegation by any of its entrants.
pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    let (view, done) =
        (&desk.event(Role::Organiser, id).await?, registration::checklist(&desk.actor, id).await?);
    let mut groups: Vec<Group> =
        view.delegations().into_iter().map(|one| (Some(one.name), one.entrants)).collect();
    let all = view
        .divisions
        .iter()
        .flat_map(|division| division.entrants.iter().map(move |entrant| (division, entrant)));
    let alone: Vec<_> = all
        .filter(|(division, entrant)| awards::delegation_of(division, entrant.id).is_none())
        .collect();
    groups.extend((!alone.is_empty()).then_some((None, alone)));
    let open = groups
        .iter()
        .find(|(_, own)| groups.len() == 1 || own.iter().any(|(_, one)| query.holds("of", one.id)));
    desk.show(&Form::default(), &ChecklistPage { desk: &desk, view, done, groups: &groups, open })
}

/// Each button says whom it is for and what it sets, so that two desks never undo each other.
pub async fn tick(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let (papers, fee, mut here) =
        (ChecklistItem::Papers, ChecklistItem::Fee, paths::CHECKLIST.at(id));
    for (field, item, is_done) in [
        ("papers", papers, true),
        ("not-papers", papers, false),
        ("fee", fee, true),
        ("not-fee", fee, false),
    ] {
        let entrants: Vec<EntrantId> = form.field(field)?;
        if let Some(first) = entrants.first() {
            registration::tick_off(&desk.actor, id, &entrants, item, is_done).await?;
            here = format!("{}?of={first}#entrant-{first}", paths::CHECKLIST.at(id));
        }
    }
    Ok(redirect(here))
}
