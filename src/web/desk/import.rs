//! Importing entrants: choosing a file, checking how it was understood, and registering it.

use axum::extract::Request;

use super::prelude::*;
use crate::app::{ImportChoices, ImportPreview, Newcomer, Planned, Prospect};
use crate::sheets::{Column, MAX_FILE};
use crate::text;
use crate::tournament::DivisionId;
use crate::web::extract;
use crate::web::form::word;
use crate::web::parts::newcomer;

/// How many of each kind a preview lists: rows with a problem, other rows, texts that name a division.
const LISTED: usize = 200;

#[derive(Template)]
#[template(path = "desk/import.html")]
struct FilePage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

#[derive(Template)]
#[template(path = "desk/import_preview.html")]
struct PreviewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    preview: &'a ImportPreview,
}

impl PreviewPage<'_> {
    /// Each column that holds anything: its field, its label, and its first cells.
    fn columns(&self) -> Vec<(String, String, String)> {
        let reading = &self.preview.reading;
        let (rows, heading) = (&reading.sheet.rows, reading.layout.heading);
        let headings = reading.layout.headings(&reading.sheet).unwrap_or_default();
        let column = |index: usize| {
            let cells = rows[heading.map_or(0, |row| row + 1)..].iter().map(|row| row.cell(index));
            let first: Vec<_> = cells.filter(|cell| !cell.is_empty()).take(2).map(short).collect();
            let label = Some(short(headings.cell(index))).filter(|label| !label.is_empty());
            let label = label.unwrap_or_else(|| format!("Column {}", index + 1));
            (!first.is_empty()).then(|| (format!("column-{index}"), label, first.join(" · ")))
        };
        (0..reading.layout.columns.len()).filter_map(column).collect()
    }

    /// Those that need a decision, or have had one.
    fn marked(&self) -> Vec<&Planned> {
        let all = || self.preview.plan.entrants.iter();
        self.preview
            .plan
            .problems()
            .take(LISTED)
            .chain(all().filter(|planned| matches!(planned.prospect, Prospect::LeftOut)))
            .collect()
    }

    fn sound(&self) -> impl Iterator<Item = &Planned> {
        let all = self.preview.plan.entrants.iter();
        all.filter(|planned| matches!(planned.prospect, Prospect::New | Prospect::Already))
    }

    /// What else there is to say of an entrant than their name and delegation.
    fn facts(&self, planned: &Planned) -> String {
        let mut divisions = self.preview.event.divisions.iter();
        let division = divisions
            .find(|view| view.id == planned.division && !self.preview.reading.labels.is_empty());
        let facts = [
            division.map(|view| view.name.clone()),
            planned.newcomer.details.seed.map(|seed| format!("Seed {seed}")),
            Some(newcomer::lines(&planned.newcomer).join(", ")).filter(|lines| !lines.is_empty()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, Form::default()).await
}

pub async fn upload(desk: Desk, Id(id): Id<DivisionId>, request: Request) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    let (form, file) = match extract::upload(request, MAX_FILE).await {
        Ok(upload) => upload,
        Err(failure) => {
            let mut form = Form::default();
            form.failure = Some(failure);
            return desk.show(&form, &FilePage { desk: &desk, form: &form, view });
        }
    };
    desk.visitor.require_token(&form)?;
    let file = if file.is_empty() { form.get("cells").as_bytes().into() } else { file[..].into() };
    let held = desk.visitor.site.uploads.hold(desk.actor.id, file);
    // Pasted cells that are refused are shown again; a redirect would lose them.
    show(&desk, id, Form::default().with("held", held).with("cells", form.get("cells"))).await
}

pub async fn register(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let file = desk.visitor.site.uploads.get(desk.actor.id, form.get("held"));
    let Some(file) = file.filter(|_| form.has("register")) else {
        return show(&desk, id, form).await;
    };
    let imported = async {
        desk.app.import(&desk.actor, id, file, &choices(&form)?, Some(form.get("shown"))).await
    };
    match imported.await {
        Ok(ImportPreview { plan, .. }) => {
            let elsewhere = plan.newcomers().filter(|planned| planned.division != id).count();
            let mut notice = format!("{} registered", plan.newcomers().count());
            if elsewhere > 0 {
                notice += &format!(", {elsewhere} of them in other divisions");
            }
            if plan.already() > 0 {
                notice += &format!("; {} already on the list", plan.already());
            }
            Ok(done(paths::ENTRANTS.at(id), notice + "."))
        }
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

/// The preview if there is a file that can be read, and otherwise the page that asks for one.
async fn show(desk: &Desk, id: DivisionId, form: Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Organiser), Subject::Division(id)).await?;
    if !form.has("held") {
        return desk.show(&form, &FilePage { desk, form: &form, view });
    }
    let previewed = async {
        let file = desk.visitor.site.uploads.get(desk.actor.id, form.get("held"));
        let file = file.ok_or_else(|| Error::invalid("file", t("import-expired")))?;
        desk.app.preview_import(&desk.actor, id, file, &choices(&form)?).await
    };
    match previewed.await {
        Ok(preview) => {
            let form = &filled(form, &preview);
            desk.show(form, &PreviewPage { desk, form, view, preview: &preview })
        }
        Err(error) => {
            let form = &form.refused(error)?;
            desk.show(form, &FilePage { desk, form, view })
        }
    }
}

/// Choices of rows and columns are dropped when those that they were made under change.
fn choices(form: &Form) -> Result<ImportChoices> {
    let mut choices = ImportChoices {
        separator: form.choice("separator")?,
        sheet: form.optional("sheet"),
        dates: form.choice("dates")?,
        ..ImportChoices::default()
    };
    if !form.holds("was_grid", grid(form)) {
        return Ok(choices);
    }
    choices.heading = Some(form.number("heading")?.unwrap_or(0));
    if !form.holds("was_heading", form.get("heading")) {
        return Ok(choices);
    }
    let column = |index| Ok(form.choice(&format!("column-{index}"))?.unwrap_or(Column::Unused));
    choices.columns = Some((0..crate::sheets::MAX_COLUMNS).map(column).collect::<Result<_>>()?);
    for index in 0..LISTED {
        if let Some(division) = form.number::<i64>(&format!("division-{index}"))? {
            choices
                .divisions
                .insert(form.get(&format!("label-{index}")).to_owned(), division.into());
        }
    }
    choices.left_out =
        form.fields().filter_map(|(name, _)| name.strip_prefix("leave-")?.parse().ok()).collect();
    Ok(choices)
}

fn grid(form: &Form) -> String {
    format!("{}/{}", form.get("separator"), form.get("sheet"))
}

/// The form with everything as it was understood.
fn filled(mut form: Form, ImportPreview { reading, plan, .. }: &ImportPreview) -> Form {
    let heading = reading.layout.heading.map(|row| reading.sheet.rows[row].number.to_string());
    let heading = heading.unwrap_or_default();
    form = form
        .with("separator", reading.sheet.separator.map(word).unwrap_or_default())
        .with("sheet", if reading.sheet_names.len() > 1 { &reading.sheet.name } else { "" })
        .with("heading", &heading)
        .with("was_heading", &heading)
        .with("shown", plan.digest())
        .with_choice("dates", reading.dates);
    for (index, column) in reading.layout.columns.iter().enumerate() {
        form = form.with_choice(&format!("column-{index}"), column);
    }
    for (index, division) in reading.labels.values().take(LISTED).enumerate() {
        form = form.with(
            &format!("division-{index}"),
            division.map(|id| id.to_string()).unwrap_or_default(),
        );
    }
    let grid = grid(&form);
    form.with("was_grid", grid)
}

fn leave_out(Planned { row, newcomer: Newcomer { details, .. }, .. }: &Planned) -> String {
    format!(
        "Leave out row {row}{}{}",
        if details.name.is_empty() { "" } else { ": " },
        short(&details.name)
    )
}

fn short(cell: &str) -> String {
    let kept: String = cell.chars().take(40).collect();
    if kept.len() < cell.len() { kept + "…" } else { kept }
}
