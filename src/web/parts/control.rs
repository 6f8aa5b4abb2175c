//! A form's controls and faults. As macros, each use would be compiled again.

use std::fmt::Display;

use askama::Template;

use crate::web::Words;
use crate::web::http::form::Form;
use crate::web::http::request_log::request_id;

#[derive(Template)]
#[template(path = "parts/control.html", blocks = ["notes", "named", "input", "lines", "tick"])]
pub struct Control<'a> {
    form: &'a Form,
    name: &'a str,
    label: String,
    hint: String,
    /// Markup from a template, never from a user.
    extra: String,
}

#[derive(Template)]
#[template(path = "parts/problem.html")]
pub struct Problem<'a> {
    form: &'a Form,
}

pub fn of<'a>(
    form: &'a Form,
    name: &'a str,
    label: impl Display,
    hint: impl Display,
    extra: impl Display,
) -> Control<'a> {
    Control {
        form,
        name,
        label: label.to_string(),
        hint: hint.to_string(),
        extra: extra.to_string(),
    }
}

pub fn problem(form: &Form) -> Problem<'_> {
    Problem { form }
}
