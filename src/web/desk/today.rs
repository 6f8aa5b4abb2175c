//! What to do now in an event: each division's next step, what needs an arbiter, and the tables.

use std::sync::Arc;

use super::next_step::NextStep;
use super::prelude::*;
use crate::app::{Admission, Found, HallView, Holder, Pace, Restore, SignUpStatus, Wait, coaches};
use crate::text::time::{clock, moment};
use crate::text::tournament::round_name;
use crate::web::parts;
use crate::web::parts::hall::TableMatch;
use crate::web::parts::queue::{Waiting, queue};
use crate::web::scorer::sheet::{just_entered, saved_words};

/// A whole round robin is ready at once.
const MOST_READY: usize = 12;
const RESTORE_NEWS_HOURS: i64 = 12;

#[derive(Template)]
#[template(path = "desk/today.html")]
struct TodayPage<'a> {
    desk: &'a Desk,
    event: &'a Event,
    /// Those that wait for a decision come first, and those that are over last.
    divisions: Vec<(&'a DivisionView, NextStep)>,
    queue: Vec<Waiting<'a>>,
    hall: &'a HallView,
    tables: Vec<(u32, Option<TableMatch<'a>>)>,
    /// Each with the tables that it could be called to.
    ready: Vec<(TableMatch<'a>, Vec<u32>)>,
    more_ready: usize,
    /// Each with who asked, and when.
    arbiter_requests: Vec<(TableMatch<'a>, Message)>,
    knocking: Vec<Holder>,
    cards_are_stale: bool,
    restore: Option<Restore>,
    coach_requests: usize,
    pace: Option<Arc<Pace>>,
    /// The entry just made, offered for undoing.
    entered: Option<(EntryId, Message)>,
}

impl TodayPage<'_> {
    fn is_over(&self) -> bool {
        !self.divisions.is_empty() && self.divisions.iter().all(|(_, step)| step.is_over)
    }

    /// What to say of a restore, and whether it is recent.
    fn restored(&self) -> Option<(Message, bool)> {
        let Restore { restored_at, changed_at } = self.restore?;
        let zone = self.event.details.time_zone;
        let words = t("today-restored")
            .nest("restored", moment(restored_at, zone))
            .nest("changed", moment(changed_at, zone));
        let is_recent = (self.hall.now - restored_at).num_hours() < RESTORE_NEWS_HOURS;
        (is_recent || !self.is_over()).then_some((words, is_recent))
    }

    fn is_running_late(&self) -> bool {
        self.pace.as_ref().is_some_and(|pace| pace.forecast.end > pace.closes_at)
    }

    fn about(&self, id: &MatchId) -> Option<Message> {
        let pace = self.pace.as_ref()?;
        Some(pace.about(*pace.forecast.starts.get(id)?))
    }

    /// The first that has yet to start.
    fn next_round(&self, division: &DivisionView) -> Option<Message> {
        let pace = self.pace.as_ref()?;
        let coming = pace.rounds(division.id)?.values().filter(|span| span.start > self.hall.now);
        let next = coming.min_by_key(|span| span.start)?;
        let round = round_name(&next.first);
        Some(t("part-of-group").nest("page", round).nest("group", pace.about(next.start)))
    }

    fn no_show(&self) -> Option<u32> {
        self.tables.iter().find_map(|(table, taken)| taken.as_ref()?.is_no_show.then_some(*table))
    }

    /// Whether a table and a match are both waiting for someone to call it.
    fn can_call(&self) -> bool {
        self.ready
            .iter()
            .any(|(one, tables)| !one.is_blocked && one.state.is_none() && !tables.is_empty())
    }
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    if let Some(table) = desk.to_own_table(Some(id)) {
        return Ok(table);
    }
    let (app, actor) = (&desk.actor.app, &desk.actor);
    let hall = &tables::shared_hall(&desk.visitor.site.halls, actor, id).await?;
    let (view, busy) = (&hall.event, hall.busy());
    let mut knocking = tables::holders(actor, id).await?;
    knocking.retain(|holder| holder.status == Admission::Waiting);
    let wait = |(division, state): Found| hall.wait(&busy, division, state);
    let table_match = |found| TableMatch::new(hall, found, wait(found));
    let arbiter_requests = hall.arbiter_requests.iter().filter_map(|request| {
        let asked = t("summoned-by")
            .with("user", &request.user_name)
            .nest("time", clock(request.asked_at, view.event.details.time_zone));
        let found = hall.find(request.match_id)?;
        Some((TableMatch { table: request.table, ..table_match(found) }, asked))
    });
    let (cards, pending, coach_requests) = match actor.is(Role::Organiser, id) {
        true => (
            tables::cards(actor, id).await?,
            registration::count_sign_ups(actor, id, SignUpStatus::Pending).await?,
            coaches::count_requests(actor, id).await?,
        ),
        false => Default::default(),
    };
    let step =
        |one: &DivisionView| NextStep::of(&desk, one, pending.get(&one.id).copied().unwrap_or(0));
    let mut divisions: Vec<_> = view.divisions.iter().map(|one| (one, step(one))).collect();
    divisions.sort_by_key(|(_, step)| (step.is_over, !step.is_blocking || step.action.is_none()));
    let entered = just_entered(&query).and_then(|id| view.entry(id));
    let entered = entered
        .map(|(division, entry)| (entry.id, saved_words(entry, division.words().result(entry))));
    let access = desk.visitor.site.venue.access();
    let restore = backups::latest_restore(actor, id).await?;
    let (pace, _) = tables::pace(app, id).await?;
    let page = TodayPage {
        desk: &desk,
        event: &view.event,
        divisions,
        queue: queue(&view.divisions),
        hall,
        tables: (1..=hall.table_settings.tables)
            .map(|table| (table, TableMatch::at_table(hall, table)))
            .collect(),
        ready: first_ready(hall, wait)
            .into_iter()
            .map(|found| (table_match(found), hall.tables_for(found.0, found.1)))
            .collect(),
        more_ready: hall.uncalled().count().saturating_sub(MOST_READY),
        arbiter_requests: arbiter_requests.collect(),
        knocking,
        cards_are_stale: cards.iter().any(|card| access.is_stale(&card.address)),
        restore,
        coach_requests,
        pace: pace.filter(|pace| pace.forecast.rounds.iter().any(|rounds| !rounds.is_empty())),
        entered,
    };
    desk.show_live(&page)
}

/// Those that can be called come before those that wait.
fn first_ready(hall: &HallView, wait: impl Fn(Found) -> Option<Wait>) -> Vec<Found<'_>> {
    let mut kinds = [const { Vec::new() }; 3];
    for found in hall.uncalled() {
        let kind = match wait(found) {
            None | Some(Wait::SentBack) => 0,
            Some(Wait::Busy { .. }) => 2,
            Some(_) => 1,
        };
        kinds[kind].push(found);
        if kinds[0].len() == MOST_READY {
            break;
        }
    }
    kinds.into_iter().flatten().take(MOST_READY).collect()
}
