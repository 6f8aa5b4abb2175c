//! Importing entrants from a file.

use axum::extract::Request;

use super::prelude::*;
use crate::app::{ImportChoices, ImportPreview};
use crate::people::{NameOrder, Way};
use crate::sheets::{DateOrder, ListChoices, MAX_FILE};
use crate::web::http::extract;

#[derive(Serialize, ToSchema)]
pub struct Imported {
    added: usize,
    /// How many were registered already, and are left as they were.
    already: usize,
    /// The numbers of the rows that were taken for titles, totals, notes or signatures.
    ignored_rows: Vec<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choices {
    /// The name of the workbook's one sheet to read, or * for all that list names
    sheet: Option<String>,
    /// What each column holds, with commas between: unused, name, first-name, middle-name, surname, suffix, delegation, team, members, seed, division, birth-date, birth-month, birth-day, birth-year, gender or contact
    columns: Option<String>,
    /// The number of the row of headings, or 0 for none
    heading: Option<usize>,
    /// Whether an empty cell among the delegations means the one above
    #[param(value_type = Option<bool>)]
    fill_down: Lazy,
    /// surname-first or given-first, for names that have no comma
    #[param(value_type = Option<String>)]
    name_order: Option<NameOrder>,
    /// Why rows that are outside a division's limits may enter
    exception: Option<String>,
    /// day-first or month-first, where the file does not show it
    #[param(value_type = Option<String>)]
    dates: Option<DateOrder>,
}

/// Register all the entrants of a CSV, TSV, XLSX, XLS or ODS file, or none
#[utoipa::path(post, path = "/divisions/{id}/entrants/import", params(Choices),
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
    let Choices { sheet, columns, heading, fill_down, name_order, exception, dates } =
        query.read()?;
    let columns = columns.map(|words| words.split(',').map(column).collect()).transpose()?;
    let every_list = ListChoices {
        heading,
        columns: columns.map(|columns| (0, columns)).into_iter().collect(),
        fills_down: true_or_false(&fill_down)?,
        name_order,
        ..ListChoices::default()
    };
    let choices = ImportChoices {
        way: Way::Api,
        sheet,
        exception,
        every_list,
        dates,
        ..ImportChoices::default()
    };
    let file = extract::body_within(request, MAX_FILE).await?;
    let ImportPreview { plan, reading, .. } =
        registration::import(caller.actor()?, id, file[..].into(), &choices).await?;
    let skipped = reading.sheets.iter().flat_map(|sheet| &sheet.list.skipped);
    let ignored_rows =
        skipped.filter(|one| one.text.contains(char::is_alphabetic)).map(|one| one.row).collect();
    let added = plan.admitted().count();
    let status = created_if(added > 0);
    Ok((status, Json(Imported { added, already: plan.already(), ignored_rows })))
}
