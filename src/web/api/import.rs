//! Importing entrants from a file.

use axum::extract::Request;

use super::prelude::*;
use crate::app::{ImportChoices, ImportPreview};
use crate::sheets::MAX_FILE;
use crate::text::t;
use crate::tournament::DivisionId;
use crate::web::extract;
use crate::web::form::Form;

#[derive(Serialize, ToSchema)]
pub struct Imported {
    added: usize,
    /// How many were registered already, and are left as they were.
    already: usize,
    /// The numbers of the rows that were taken for titles, totals or signatures.
    ignored_rows: Vec<usize>,
}

/// Register all the entrants of a CSV, TSV or XLSX file, or none
#[utoipa::path(post, path = "/divisions/{id}/entrants/import",
    params(
        ("id" = i64, Path),
        ("sheet" = Option<String>, Query, description = "The name of the workbook's sheet to read"),
        ("columns" = Option<String>, Query, description = "What each column holds, with commas between: \
            unused, name, first-name, middle-name, surname, suffix, delegation, team, members, seed, division, \
            birth-date, gender or contact"),
        ("dates" = Option<String>, Query, description = "day-first or month-first, where the file does not show it")),
    request_body(content = String, content_type = "application/octet-stream", description = "The file, whatever the content type"),
    responses(
        (status = CREATED, description = "Someone was added", body = Imported),
        (status = OK, description = "All were registered already", body = Imported)))]
pub async fn import(
    caller: Caller,
    Id(id): Id<DivisionId>,
    query: Form,
    request: Request,
) -> Reply<Created<Imported>> {
    let column = |word: &str| {
        serde_json::from_value(word.trim().into())
            .map_err(|cause| Error::invalid("columns", t("import-column").with("cause", cause)))
    };
    let columns = query
        .optional("columns")
        .map(|words| words.split(',').map(column).collect())
        .transpose()?;
    let choices = ImportChoices {
        sheet: query.optional("sheet"),
        columns,
        dates: query.choice("dates")?,
        ..ImportChoices::default()
    };
    let file = extract::body_within(request, MAX_FILE).await?;
    let ImportPreview { plan, reading, .. } =
        caller.app.import(caller.actor()?, id, file[..].into(), &choices, None).await?;
    let ignored_rows = reading.asides.iter().map(|aside| aside.row).collect();
    let added = plan.newcomers().count();
    let status = if added > 0 { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(Imported { added, already: plan.already(), ignored_rows })))
}
