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

    fn lacking(&self, (_, entrants): &Group, item: &ChecklistItem) -> Vec<String> {
        let lacking = entrants.iter().filter(|(_, one)| !self.is_done(one, item));
        lacking.map(|(_, one)| one.id.to_string()).collect()
    }

    fn is_done(&self, entrant: &Entrant, item: &ChecklistItem) -> bool {
        self.done.contains(&(entrant.id, *item))
    }
}

#[derive(Deserialize)]
struct Opened {
    /// Any of a delegation's entrants.
    of: Lazy<EntrantId>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let done = registration::checklist(&desk.actor, id).await?;
    let mut groups: Vec<Group> =
        view.delegations().into_iter().map(|one| (Some(one.name), one.entrants)).collect();
    let is_alone = |(division, entrant): &(&DivisionView, &Entrant)| {
        awards::delegation_of(division, entrant.id).is_none()
    };
    let alone: Vec<_> = view.entrants().filter(is_alone).collect();
    groups.extend((!alone.is_empty()).then_some((None, alone)));
    let of = query.read::<Opened>()?.of.ok();
    let open = groups
        .iter()
        .find(|(_, own)| groups.len() == 1 || own.iter().any(|(_, one)| Some(one.id) == of));
    desk.show_plain(&ChecklistPage { desk: &desk, view, done, groups: &groups, open })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Ticks {
    papers: Vec<EntrantId>,
    not_papers: Vec<EntrantId>,
    fee: Vec<EntrantId>,
    not_fee: Vec<EntrantId>,
}

/// Each button says whom it is for and what it sets, so that two desks never undo each other.
pub async fn tick(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let Ticks { papers, not_papers, fee, not_fee } = form.read()?;
    let mut here = paths::CHECKLIST.at(id);
    for (entrants, item, is_done) in [
        (papers, ChecklistItem::Papers, true),
        (not_papers, ChecklistItem::Papers, false),
        (fee, ChecklistItem::Fee, true),
        (not_fee, ChecklistItem::Fee, false),
    ] {
        if let Some(first) = entrants.first() {
            registration::tick_off(&desk.actor, id, &entrants, item, is_done).await?;
            here = format!("{}?of={first}#entrant-{first}", paths::CHECKLIST.at(id));
        }
    }
    Ok(redirect(here))
}
