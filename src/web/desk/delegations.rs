//! An event's delegations: renaming one, and merging one into another.

use super::prelude::*;
use crate::app::{Batch, BulkAction};

#[derive(Template)]
#[template(path = "desk/delegations.html")]
struct DelegationsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a EventView,
    /// Each with how many entrants it has. A team that stands for itself is renamed as an entrant.
    all: Vec<(&'a str, usize)>,
    batch: Option<Batch>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

#[derive(Deserialize)]
struct Renaming {
    from: String,
    to: String,
}

pub async fn change(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let Renaming { from, to } = form.read()?;
    match registration::rename_delegation(&desk.actor, id, &from, &to).await {
        Ok(name) => {
            let notice = t("done-renamed").with("old", from).with("name", name);
            Ok(done(paths::DELEGATIONS.at(id), notice))
        }
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let all = view.delegations().into_iter().filter_map(|delegation| {
        let entrants = &delegation.entrants;
        let name = entrants.iter().find_map(|(_, one)| one.details.delegation.as_deref())?;
        Some((name, entrants.len()))
    });
    let mut batches = registration::batches(&desk.actor, id).await?.into_iter();
    let batch = batches.find(|batch| matches!(batch.bulk_action, BulkAction::Renamed { .. }));
    desk.show(form, &DelegationsPage { desk, form, view, all: all.collect(), batch })
}
