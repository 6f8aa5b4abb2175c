//! All that the event holds at one moment, for choosing a step and for checking it.

use std::collections::BTreeMap;
use std::sync::Arc;

use sungkahan::internal::app::{
    Actor, Batch, Coach, CoachRequest, CoachesView, DivisionView, HallView, Reader, SeasonView,
    SignUp, accounts, coaches, events, players, recording_mark, registration, results, seasons,
    tables,
};
use sungkahan::internal::archive::Role;
use sungkahan::internal::tournament::{DivisionId, EventId, MatchId};

pub const EVENT: EventId = EventId(1);

pub struct State {
    pub hall: HallView,
    pub sign_ups: BTreeMap<DivisionId, Vec<SignUp>>,
    pub batches: Vec<Batch>,
    pub season: Arc<SeasonView>,
    pub coaches: Vec<Coach>,
    pub requests: Vec<CoachRequest>,
    /// The coaches' deadline, the checklist and the timetable.
    arrangements: String,
    /// How many birth dates are stored.
    births: usize,
    holders: usize,
    own_rules: Vec<String>,
    /// How many events and API tokens there are.
    beyond_event: (usize, usize),
    /// The [`recording_mark`] of each game that is being recorded, by match and board.
    pub marks: BTreeMap<(MatchId, u32), String>,
}

impl State {
    pub async fn read(admin: &Actor) -> State {
        let app = &admin.app;
        let hall = tables::hall(app, Reader::Console, EVENT).await.unwrap();
        let (mut sign_ups, mut own_rules) = (BTreeMap::new(), Vec::new());
        for view in &hall.event.divisions {
            let own =
                registration::sign_ups(app, Reader::Official(admin, Role::Organiser), view.id)
                    .await
                    .unwrap();
            sign_ups.insert(view.id, own.sign_ups);
            own_rules.push(events::own_rules(app, view).await.unwrap());
        }
        let profiles = players::profiles(admin).await.unwrap().profiles;
        let births = profiles
            .values()
            .flat_map(|profile| &profile.0)
            .filter(|one| one.private_details.born_on.is_some())
            .count();
        let mut marks = BTreeMap::new();
        for view in &hall.event.divisions {
            for id in view.tables.being_recorded() {
                let whole = results::match_view(app, Reader::Console, id).await.unwrap();
                for board in view.tables.recordings_of(id).map(|begun| begun.board) {
                    let recording = whole.due_game(board).unwrap().recording.unwrap();
                    marks.insert((id, board), recording_mark(&recording.tap_log));
                }
            }
        }
        let CoachesView { coaches, requests, deadline, .. } =
            coaches::coaches(admin, EVENT).await.unwrap();
        let (checklist, plan) =
            (registration::checklist(admin, EVENT).await, tables::day_plan(admin, EVENT).await);
        State {
            season: seasons::view(app, Reader::Console, 1.into()).await.unwrap(),
            coaches,
            requests,
            arrangements: format!("{:?}", (deadline, checklist.unwrap(), plan.unwrap())),
            marks,
            own_rules,
            beyond_event: (
                events::events(app, Reader::Console).await.unwrap().len(),
                accounts::console_credentials(app)
                    .await
                    .unwrap()
                    .iter()
                    .filter(|one| one.is_token)
                    .count(),
            ),
            holders: tables::holders(admin, EVENT).await.unwrap().len(),
            hall,
            sign_ups,
            births,
            batches: registration::batches(admin, EVENT).await.unwrap(),
        }
    }

    pub fn divisions(&self) -> &[DivisionView] {
        &self.hall.event.divisions
    }

    pub fn division(&self, id: DivisionId) -> Option<&DivisionView> {
        self.divisions().iter().find(|view| view.id == id)
    }

    /// Equal if nothing has changed, logged or not.
    pub fn summary(&self) -> String {
        let unlogged = |view: &DivisionView| {
            let present: Vec<_> =
                view.entrants.iter().map(|entrant| (entrant.present, entrant.player)).collect();
            format!("{present:?} {:?} {:?} {:?}", view.tables.calls, view.terms, view.tables.times)
        };
        let divisions: Vec<_> = self.divisions().iter().map(unlogged).collect();
        let HallView { event, table_settings, rules, arbiter_requests, .. } = &self.hall;
        let counts = (
            arbiter_requests.len(),
            self.holders,
            self.batches.len(),
            self.births,
            self.beyond_event,
            &self.own_rules,
            (&self.requests, &self.arrangements),
            (self.season.events.len(), &self.season.season.corrections),
        );
        format!(
            "{:?} {table_settings:?} {rules:?} {counts:?} {divisions:?} {:?}",
            event.fingerprint, self.sign_ups
        )
    }
}
