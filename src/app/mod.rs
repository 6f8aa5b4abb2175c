//! The use cases, by subject. Pages, the API and commands all call these.
//!
//! Every write authorises, opens one transaction, decides, records its facts, and commits
//! with its follow-up: see [`change`] and [`follow_up`]. Every read takes a [`Reader`].

pub mod accounts;
mod actor;
pub mod awards;
pub mod backups;
mod change;
pub mod coaches;
pub mod disputes;
pub mod division;
pub mod draws;
mod error;
pub mod events;
mod faults;
mod follow_up;
mod input;
mod kept;
mod lanes;
mod opening;
pub mod players;
mod prelude;
mod reader;
pub mod registration;
pub mod results;
mod revisions;
pub mod seasons;
pub mod secrets;
pub mod tables;
mod waking;
pub mod work;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};

pub use accounts::sessions::SESSION_DAYS;
pub use actor::Actor;
pub use awards::tally::Delegation;
pub use backups::restore;
pub use backups::schedule::Backups;
pub use coaches::coach_view::{CoachView, OwnEntrant};
pub use coaches::links::CoachesView;
pub use coaches::rosters::CoachAction;
pub use disputes::advice::Advice;
pub use disputes::protests::Complaint;
pub use disputes::rulings::{Decision, Effects, Place};
pub use division::entrants::Entrants;
pub use division::view::DivisionView;
pub use draws::drawing::Preview;
pub use draws::storing::draw_lots;
pub use error::{Error, Result};
pub use events::copying::NewCopy;
pub use events::demo;
pub use events::details::{DEFAULT_TIME_ZONE, time_zone};
pub use events::event_view::{DivisionSummary, EventView};
pub use events::export::Export;
pub use events::highlights::Highlight;
pub use events::log_index::LogLine;
pub use events::log_view::{LogScope, LogView, ROWS_A_PAGE};
pub use events::set_up::{ListSize, NewDivision, NewEvent};
pub use faults::Faults;
pub use input::birth_date;
pub use players::history::Ranking;
pub use players::player_view::PlayerView;
pub use players::profiles_view::{Profile, ProfilesView};
pub use reader::Reader;
pub use registration::admission::{Known, RowId};
pub use registration::check_in::Party;
pub use registration::check_in_view::{Arrival, CheckInView, Unplaced};
pub use registration::entrant_edits::Edit;
pub use registration::entrants::{Registered, Registration};
pub use registration::entrants_view::{EntrantView, EntrantsView, PrivateList};
pub use registration::import::ImportPreview;
pub use registration::import_outcome::{Planned, RowOutcome};
pub use registration::import_reading::{ImportChoices, Reading, SheetReading};
pub use registration::lists::{PastedList, TwoColumns};
pub use registration::sign_ups_view::{Note, Opening, SignUpState, SignUpsView};
pub use registration::teams::MAX_ROSTER;
pub use registration::waiting_list::Answer;
pub use results::corrections::{may_change, may_confirm};
pub use results::due_game::DueGame;
pub use results::entries::{Correction, Receipt, Submission, Submitted};
pub use results::fouls::{FoulNoted, NewFoul, may_strike};
pub use results::losses::{Losses, Voiding};
pub use results::match_view::{Fate, MatchView, Resumed};
pub use results::recording::{Synced, TakeOver, Taps, recording_mark};
pub use results::voiding::VoidLater;
pub use revisions::{Revision, Revisions, Scope};
pub use seasons::counted_event::CountedEvent;
pub use seasons::qualifiers::{Basis, Qualifying, Selection, Shortlist, Ties};
pub use seasons::ranking::{EventPoints, Finish, Ranked, SeasonDivision, SeasonView};
pub use seasons::receiving::{FileArrival, Received};
pub use tables::cards::Shown;
pub use tables::hall_view::{Found, HallView, Wait};
pub use tables::pace::Pace;
pub use tables::rules::TableRule;
pub use tables::settings::MAX_MINUTES;
pub use tables::timetable::{MAX_BREAKS, MAX_DAYS, Remedy, Timetable};

pub use crate::people::{EntrantDetails, EntrantInput, Person, PrivateDetails};
pub use crate::store::appearances::Appearance;
pub use crate::store::batches::{Batch, BulkAction};
pub use crate::store::branding::Branding;
pub use crate::store::calls::{ArbiterRequest, Call};
pub use crate::store::cards::{Admission, Holder, TableCard};
pub use crate::store::checklist::{Checklist, ChecklistItem};
pub use crate::store::coaches::{Coach, CoachRequest, RequestStatus, RosterChange};
pub use crate::store::divisions::Outline;
pub use crate::store::entrants::Entrant;
pub use crate::store::entries::Version;
pub use crate::store::events::{Event, EventDetails, Subject};
pub use crate::store::fouls::NotedFoul;
pub use crate::store::officials::Official;
pub use crate::store::presence::Expected;
pub use crate::store::protests::{Filed, ProtestStatus};
pub use crate::store::qualifications::{Qualification, QualificationNote};
pub use crate::store::recordings::{Begun, Recording};
pub use crate::store::restores::Restore;
pub use crate::store::seasons::{ResultId, Season, SeasonDetails};
pub use crate::store::sign_ups::{SignUp, SignUpStatus, Terms};
pub use crate::store::table_rules::TableRules;
pub use crate::store::table_settings::{RoundTime, RoundTimes, TableSettings};
pub use crate::store::teams::Member;
pub use crate::store::timetables::DayPlan;
pub use crate::store::users::{Credential, Issued, User};

use crate::store::Store;
use crate::tournament::{DivisionId, Entry, EventId, SeasonEventId, SeasonId};
use kept::Kept;

/// A division's biggest, with how far behind its winner was.
type Comeback = Option<(u16, Entry)>;

/// A handle on the running application. Clones share everything.
#[derive(Clone)]
pub struct App {
    store: Store,
    backup_state: Arc<backups::state::BackupState>,
    pub revisions: Arc<Revisions>,
    passwords: Arc<accounts::passwords::Passwords>,
    throttle: Arc<accounts::throttle::Throttle>,
    lanes: Arc<lanes::Lanes>,
    known_credentials: Arc<accounts::known_credentials::KnownCredentials>,
    caches: Arc<Caches>,
    /// The secret of the set-up link. It lasts as long as the process.
    set_up_key: Arc<str>,
    pub waking: Arc<waking::Waking>,
    clock_shift: Arc<AtomicI64>,
}

/// Where a season's event is read from: this database, or one that a received file was unpacked into.
pub struct EventSource {
    pub app: App,
    pub event: EventId,
    _folder: Option<tempfile::TempDir>,
}

/// What is derived from the database, and can be dropped.
#[derive(Default)]
struct Caches {
    facts: division::facts_cache::FactsCache,
    namesakes: tables::namesakes::NamesakesCache,
    history: players::history::HistoryCache,
    log_indexes: events::log_index::LogIndexes,
    counted_events: Kept<SeasonEventId, CountedEvent, 4_000>,
    /// With `true`, as an administrator sees it.
    season_views: Kept<(SeasonId, bool), SeasonView, 8>,
    unpacked: Kept<SeasonEventId, EventSource, 16>,
    comebacks: Kept<DivisionId, Comeback, 1_000>,
    paces: Kept<EventId, Pace, 8>,
}

impl App {
    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint().await?)
    }

    pub fn now(&self) -> DateTime<Utc> {
        Utc::now() + TimeDelta::seconds(self.clock_shift.load(Ordering::Relaxed))
    }

    /// The date in the zone furthest ahead, so that no real birth date is refused as being in the future.
    pub fn today(&self) -> NaiveDate {
        (self.now() + TimeDelta::hours(14)).date_naive()
    }

    /// On the same database and clock, with nothing kept. Tests compare the caches with what it reads.
    pub fn with_empty_caches(&self) -> App {
        App { caches: Arc::default(), ..self.clone() }
    }

    /// Moves the clock, so that the demo and tests can play out a day in a moment.
    pub fn shift_clock(&self, by: TimeDelta) {
        // In the order that never leaves the clock ahead of its ticks.
        self.waking.keep_up(by.max(TimeDelta::zero()));
        self.sleep_for(by);
        self.waking.keep_up(by.min(TimeDelta::zero()));
    }

    /// The same, as if the computer had slept meanwhile.
    pub fn sleep_for(&self, by: TimeDelta) {
        self.clock_shift.fetch_add(by.num_seconds(), Ordering::Relaxed);
    }
}
