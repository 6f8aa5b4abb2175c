//! The administrator's backups: where they are, a second folder, and a download.

use super::prelude::*;
use crate::app::{Backups, DEFAULT_TIME_ZONE};
use crate::text::time::moment;
use crate::web::http::downloads;

#[derive(Template)]
#[template(path = "desk/backups.html")]
struct BackupsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    backups: &'a Backups,
}

pub async fn page(desk: Desk) -> Reply {
    show(&desk, &Form::default()).await
}

#[derive(Deserialize)]
struct Change {
    action: Option<Action>,
    second_folder: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Now,
    Alone,
    Folder,
}

pub async fn change(Posted(desk, form): Posted) -> Reply {
    desk.actor.require_administrator()?;
    let (actor, Change { action, second_folder }) = (&desk.actor, form.read()?);
    let changed = match action.unwrap_or(Action::Now) {
        Action::Now => backups::back_up_now(actor, false).await,
        Action::Alone => backups::back_up_now(actor, true).await,
        Action::Folder => backups::set_second_folder(actor, second_folder.as_deref()).await,
    };
    match changed {
        Ok(()) => Ok(done(paths::BACKUPS, t("done-backup"))),
        Err(error) => show(&desk, &form.refused(error)?).await,
    }
}

pub async fn download(desk: Desk) -> Reply {
    let (name, bytes) = backups::download_backup(&desk.actor).await?;
    Ok(downloads::download(&name, "application/vnd.sqlite3", bytes))
}

async fn show(desk: &Desk, typed: &Form) -> Reply {
    let backups = &backups::backups(&desk.actor).await?;
    let form =
        &Form::default().with_some("second_folder", backups.second_folder.as_ref()).overlaid(typed);
    desk.show(form, &BackupsPage { desk, form, backups })
}
