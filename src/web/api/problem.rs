//! Errors as `application/problem+json`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::text::t;
use crate::web::http::failure::Failure;

#[derive(Serialize, ToSchema)]
pub struct Problem {
    title: &'static str,
    status: u16,
    /// What went wrong and what to do about it.
    detail: String,
    /// The field at fault, if it is one field.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// The results that the change would void.
    #[serde(skip_serializing_if = "Option::is_none")]
    voids: Option<Vec<Voided>>,
}

#[derive(Serialize, ToSchema)]
struct Voided {
    /// The entry's id.
    id: i64,
    #[serde(rename = "match")]
    match_id: i64,
    summary: String,
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Problem {
        let voids = failure.voids.iter().map(|voiding| Voided {
            id: voiding.entry.id.0,
            match_id: voiding.entry.match_id.0,
            summary: voiding.summary.to_string(),
        });
        let voids: Vec<_> = voids.collect();
        let detail = match &failure.field {
            Some(field) => t("api-field").with("field", field).nest("message", failure.message),
            None if voids.is_empty() => failure.message,
            None => {
                let summaries: Vec<_> =
                    voids.iter().map(|voided| voided.summary.as_str()).collect();
                t("api-would-void")
                    .nest("message", failure.message)
                    .with("results", summaries.join("; "))
            }
        };
        Problem {
            title: failure.status.canonical_reason().unwrap_or_default(),
            status: failure.status.as_u16(),
            detail: detail.to_string(),
            field: failure.field,
            voids: Some(voids).filter(|voids| !voids.is_empty()),
        }
    }
}
