//! The use cases, by subject. Pages, the API and commands all call these.
//!
//! Every write authorises, opens one transaction, decides, writes the change with its log row,
//! and commits: see [`change`]. Reads are in [`views`].

mod accounts;
mod actor;
mod admission;
mod advice;
mod awards;
mod backups;
mod byes;
mod calling;
mod calls;
mod cards;
mod change;
mod check_in;
mod closing;
mod corrections;
mod delegations;
pub mod demo;
mod divisions;
mod drafts;
mod draws;
mod entrant_edits;
mod entrants;
mod entries;
mod erasure;
mod error;
mod events;
mod export;
mod floors;
mod import;
mod import_plan;
mod import_reading;
mod import_rows;
mod input;
mod late;
mod linking;
mod lists;
mod looks;
mod newcomers;
mod officials;
mod passwords;
mod past;
mod penalties;
mod players;
mod protests;
mod quick;
pub mod restore;
mod revisions;
mod rotation;
mod rulings;
pub mod secrets;
mod seeds;
mod sessions;
mod sign_ups;
mod table_rules;
mod teams;
mod throttle;
mod ties;
mod undo;
mod upgrade;
pub mod views;
mod waiting_list;
mod withdrawals;
mod youth;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};

pub use actor::Actor;
pub use admission::{Known, RowId};
pub use advice::Advice;
pub use backups::Backups;
pub use cards::Shown;
pub use check_in::Party;
pub use corrections::{may_change, may_confirm};
pub use drafts::{Synced, Taps, recording_mark};
pub use draws::{Preview, draw_lots};
pub use entrant_edits::Edit;
pub use entrants::{Registered, Registration};
pub use entries::{Correction, Receipt, Submission, Submitted};
pub use error::{Error, Result};
pub use events::{DEFAULT_TIME_ZONE, time_zone};
pub use export::Export;
pub use floors::MAX_MINUTES;
pub use import::ImportPreview;
pub use import_plan::{Planned, Prospect};
pub use import_reading::{ImportChoices, Reading, SheetReading};
pub use input::birth_date;
pub use lists::{PastedList, TwoColumns};
pub use past::{Losses, VoidLater, Voiding};
pub use protests::Complaint;
pub use revisions::{Revision, Revisions};
pub use rulings::{Decision, Effects, Place};
pub use sessions::SESSION_DAYS;
pub use table_rules::TableRule;
pub use teams::MAX_ROSTER;
pub use waiting_list::Answer;

pub use crate::people::{EntrantDetails, Newcomer, Particulars, Person};
pub use crate::store::appearances::Appearance;
pub use crate::store::batches::{Batch, Deed};
pub use crate::store::calls::{Call, Summons};
pub use crate::store::cards::{Admission, Holder, TableCard};
pub use crate::store::divisions::Outline;
pub use crate::store::drafts::Draft;
pub use crate::store::entrants::Entrant;
pub use crate::store::entries::Version;
pub use crate::store::events::{Event, EventDetails, Subject};
pub use crate::store::floors::{Floor, RoundTime, RoundTimes};
pub use crate::store::looks::Look;
pub use crate::store::officials::Official;
pub use crate::store::presence::Expected;
pub use crate::store::protests::{Filed, ProtestStatus};
pub use crate::store::sign_ups::{SignUp, SignUpStatus, Terms};
pub use crate::store::table_rules::TableRules;
pub use crate::store::teams::Member;
pub use crate::store::users::{Credential, Issued, User};

use crate::store::Store;
use crate::store::copies::{self, Kind};

/// A handle on the running application. Clones share everything.
#[derive(Clone)]
pub struct App {
    store: Store,
    keeper: Arc<backups::Keeper>,
    pub revisions: Arc<Revisions>,
    passwords: Arc<passwords::Passwords>,
    throttle: Arc<throttle::Throttle>,
    workbench: Arc<advice::Workbench>,
    /// The secret of the set-up link. It lasts as long as the process.
    set_up_key: Arc<str>,
    clock_shift: Arc<AtomicI64>,
}

impl App {
    /// Opens the database at `path`, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<App> {
        let kind = restore::require_usable(copies::kind(path, false).await?)?;
        let app = App {
            store: Store::open(path).await?,
            keeper: Arc::new(backups::Keeper::beside(path)),
            revisions: Arc::default(),
            passwords: Arc::default(),
            throttle: Arc::default(),
            workbench: Arc::default(),
            set_up_key: secrets::random().into(),
            clock_shift: Arc::default(),
        };
        if kind == Kind::Older {
            app.back_up_before_upgrade().await?;
        }
        app.store.migrate().await?;
        app.upgrade_names().await?;
        Ok(app)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Succeeds if the database answers.
    pub async fn check_health(&self) -> Result<()> {
        self.needs_set_up().await.map(drop)
    }

    pub fn now(&self) -> DateTime<Utc> {
        Utc::now() + TimeDelta::seconds(self.clock_shift.load(Ordering::Relaxed))
    }

    /// In the zone furthest ahead, so that nobody is born tomorrow.
    pub fn today(&self) -> NaiveDate {
        (self.now() + TimeDelta::hours(14)).date_naive()
    }

    /// Moves the clock, so that the demo and tests can play out a day in a moment.
    pub fn shift_clock(&self, by: TimeDelta) {
        self.clock_shift.fetch_add(by.num_seconds(), Ordering::Relaxed);
    }
}
