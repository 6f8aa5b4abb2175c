//! Making backups, choosing which to keep, and restoring one.

mod files;
pub mod restore;
pub(super) mod rotation;
pub(super) mod schedule;
mod second_folder;
pub(super) mod state;

pub use restore::{begin_restore, finish_restore, latest_restore};
pub use schedule::{
    back_up_now, backup_failure, backups, console_back_up, download_backup, keep_backed_up,
    set_second_folder,
};
