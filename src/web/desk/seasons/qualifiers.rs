//! Filling an event's divisions with a season's best, after showing who they are.

use std::collections::BTreeMap;

use super::people::result_word;
use crate::app::{Basis, Qualifying, ResultId, SeasonView, Selection, Shortlist, Ties};
use crate::tournament::SeasonId;
use crate::web::desk::prelude::*;
use crate::web::parts::qualified;

const USUAL_TOP: usize = 2;

#[derive(Template)]
#[template(path = "desk/seasons/qualifiers.html")]
struct QualifiersPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a SeasonView,
    events: Vec<Event>,
    target: Option<&'a EventView>,
    lists: Vec<Shortlist>,
}

impl QualifiersPage<'_> {
    fn has_open_divisions(&self) -> bool {
        self.target
            .is_some_and(|target| target.divisions.iter().any(|division| !division.is_drawn()))
    }

    fn outcomes(&self) -> impl Iterator<Item = &Qualifying> {
        self.lists.iter().flat_map(|list| &list.candidates).map(|one| &one.outcome)
    }

    fn count_new(&self) -> usize {
        self.outcomes().filter(|outcome| matches!(outcome, Qualifying::New(_))).count()
    }

    fn has_refusals(&self) -> bool {
        self.outcomes().any(|outcome| matches!(outcome, Qualifying::Refused(_)))
    }
}

#[derive(Deserialize)]
struct Fields {
    basis: Basis,
    top: usize,
    exception: Option<String>,
    in_full: bool,
    /// For each division to fill, the name of the season's.
    from: BTreeMap<DivisionId, Option<String>>,
    /// Those whom the page listed, those of them who decline, and those taken from a tie.
    shown: BTreeMap<ResultId, bool>,
    declines: BTreeMap<ResultId, bool>,
    take: BTreeMap<ResultId, bool>,
}

#[derive(Deserialize)]
struct Asking {
    event: Lazy<EventId>,
    register: bool,
}

pub async fn page(desk: Desk, Id(id): Id<SeasonId>, query: Form) -> Reply {
    show(&desk, id, query).await
}

pub async fn register(Id(id): Id<SeasonId>, Posted(desk, form): Posted) -> Reply {
    let view = desk.season(id).await?;
    if !form.read::<Asking>()?.register {
        return show(&desk, id, form).await;
    }
    match async { seasons::qualify(&desk.actor, &read(&view, &form)?).await }.await {
        Ok(added) => {
            let count: usize = added.iter().map(|(_, ids)| ids.len()).sum();
            let first = added.iter().find(|(_, ids)| !ids.is_empty()).unwrap_or(&added[0]).0;
            Ok(done(paths::ENTRANTS.at(first), t("done-registered").count(count)))
        }
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

fn read(view: &SeasonView, form: &Form) -> Result<Selection> {
    let Fields { basis, top, exception, in_full, from, shown, declines, take } = form.read()?;
    let targets = from.into_iter().filter_map(|(division, name)| Some((name?, division))).collect();
    let declines = shown.into_keys().map(|id| (id, declines.get(&id) == Some(&true))).collect();
    Ok(Selection {
        season: view.season.id,
        targets,
        basis,
        top,
        declines,
        ties: Ties::Take(take.into_keys().collect()),
        exception,
        in_full,
    })
}

async fn show(desk: &Desk, id: SeasonId, typed: Form) -> Reply {
    let view = &desk.season(id).await?;
    let events = desk.events().await?;
    let asked = typed.read::<Asking>()?.event.optional()?;
    let uncounted = events.iter().find(|event| !view.counts(event.id));
    let chosen = asked.or(uncounted.map(|event| event.id));
    let target = match chosen {
        Some(event) => Some(desk.event(Role::Organiser, event).await?),
        None => None,
    };
    let has_schools = !view.delegations.is_empty();
    let usual = Form::default()
        .with_some("event", chosen)
        .with("top", USUAL_TOP)
        .with("basis", if has_schools { "each-delegation" } else { "each-event" });
    let divisions = target.iter().flat_map(|target| &target.divisions);
    let open: Vec<_> = divisions.filter(|division| !division.is_drawn()).collect();
    let only = view.divisions.first().filter(|_| view.divisions.len() == 1 && open.len() == 1);
    let usual = open.iter().fold(usual, |form, division| {
        let from = view.division(&division.name).or(only);
        form.with_some(&format!("from-{}", division.id), from.map(|from| &from.name))
    });
    let mut form = usual.overlaid(&typed);
    let previewed = async { seasons::preview_qualifiers(&desk.actor, &read(view, &form)?).await };
    let lists = match previewed.await {
        Ok(lists) => lists,
        Err(error) => {
            form = form.refused(error)?;
            Vec::new()
        }
    };
    let target = target.as_ref();
    desk.show(&form, &QualifiersPage { desk, form: &form, view, events, target, lists })
}
