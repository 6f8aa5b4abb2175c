//! Importing entrants: choosing a file, checking how it was understood, and registering it.

use axum::extract::Request;

use super::import_form::{choices, digest, filled};
use super::import_preview::PreviewPage;
use super::prelude::*;
use crate::app::{ImportPreview, PastedList, Reading};
use crate::sheets::{MAX_FILE, Skip};
use crate::web::http::extract;

#[derive(Template)]
#[template(path = "desk/import.html")]
struct FilePage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, Form::default()).await
}

pub async fn upload(desk: Desk, Id(id): Id<DivisionId>, request: Request) -> Reply {
    desk.division(Role::Organiser, id).await?;
    let (form, file) = match extract::upload(request, MAX_FILE).await {
        Ok(upload) => upload,
        Err(failure) => return show(&desk, id, Form::failed(failure)).await,
    };
    desk.visitor.require_token(&form)?;
    let Importing { cells, .. } = form.read()?;
    let file = if file.is_empty() { cells.as_bytes().into() } else { file[..].into() };
    let held = desk.visitor.site.uploads.hold(desk.actor.id, file);
    // Pasted cells that are refused are shown again; a redirect would lose them.
    show(&desk, id, Form::default().with("held", held).with("cells", cells)).await
}

/// For a list from the box of names, when something in it has to be asked.
pub async fn preview_pasted(desk: &Desk, id: DivisionId, list: PastedList<'_>) -> Reply {
    let held = desk.visitor.site.uploads.hold(desk.actor.id, list.text.as_bytes().into());
    let form = Form::default().with("held", held).with("cells", list.text);
    show(desk, id, form.with("pasted", list.comma_separates)).await
}

#[derive(Deserialize)]
struct Importing {
    /// The key of the uploaded file.
    held: String,
    register: bool,
    /// The digest of the choices that the preview had.
    shown: String,
    /// What was pasted in place of a file.
    cells: String,
}

pub async fn register(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let Importing { held, register, shown, .. } = form.read()?;
    let file = desk.visitor.site.uploads.get(desk.actor.id, &held);
    let Some(file) = file.filter(|_| register) else {
        return show(&desk, id, form).await;
    };
    let imported = async {
        let choices = choices(&form)?;
        // If the choices have changed how the file is read, the organiser must see the new preview first.
        if shown != digest(&choices) {
            return Err(Error::Conflict(t("import-changed")));
        }
        registration::import(&desk.actor, id, file, &choices).await
    };
    match imported.await {
        Ok(imported) => Ok(done(paths::ENTRANTS.at(id), notice(&imported, id))),
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

pub fn notice(ImportPreview { plan, .. }: &ImportPreview, id: DivisionId) -> Vec<Message> {
    let elsewhere = plan.admitted().filter(|planned| planned.division != id).count();
    let all = [
        Some(t("done-registered").count(plan.admitted().count())),
        (elsewhere > 0).then(|| t("import-elsewhere").count(elsewhere)),
        (plan.already() > 0).then(|| t("import-already").count(plan.already())),
    ];
    all.into_iter().flatten().collect()
}

/// The lines of pasted lists that were not taken for entrants, since they have no preview to show them.
pub fn skipped_lines<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Option<Message> {
    let sheets = readings.into_iter().flat_map(|reading| &reading.sheets);
    let skipped = sheets.flat_map(|sheet| &sheet.list.skipped).filter(|one| one.why != Skip::Empty);
    let lines: Vec<_> = skipped.map(|one| format!("“{}”", one.text)).collect();
    (!lines.is_empty()).then(|| t("list-skipped").with("lines", lines.join(", ")))
}

/// The preview if there is a file that can be read, and otherwise the page that asks for one.
async fn show(desk: &Desk, id: DivisionId, form: Form) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let Importing { held, .. } = form.read()?;
    if held.is_empty() {
        return desk.show(&form, &FilePage { desk, form: &form, view });
    }
    let previewed = async {
        let file = desk.visitor.site.uploads.get(desk.actor.id, &held);
        let file = file.ok_or_else(|| Error::invalid("file", t("import-expired")))?;
        registration::preview_import(&desk.actor, id, file, &choices(&form)?).await
    };
    match previewed.await {
        Ok(preview) => {
            let form = &filled(form, &preview)?;
            desk.show(form, &PreviewPage { desk, form, view, preview: &preview })
        }
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &FilePage { desk, form, view })
        }
    }
}
