//! Tidying and bounding what people type.

use std::borrow::Cow;

use chrono::{Datelike, NaiveDate};
use unicode_normalization::UnicodeNormalization;

use super::{Error, Result};
use crate::sheets::{DateOrder, read_date};
use crate::text::{Message, t};

const MAX_NAME: usize = 200;
const MAX_REASON: usize = 500;
const MAX_STATEMENT: usize = 2_000;

/// One line of NFC, with single spaces and nothing that could hide or reorder the text near it.
pub fn tidy(text: &str) -> String {
    let is_invisible = |c: &char| matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}');
    let visible = match text.is_ascii() {
        true => Cow::Borrowed(text),
        false => text.chars().filter(|c| !is_invisible(c)).nfc().collect(),
    };
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn name(field: &str, text: &str) -> Result<String> {
    optional_name(field, Some(text))?.ok_or_else(|| Error::invalid(field, t("name-missing")))
}

pub fn optional_name(field: &str, text: Option<&str>) -> Result<Option<String>> {
    bounded(field, text.unwrap_or_default(), MAX_NAME)
}

pub fn reason(text: &str) -> Result<String> {
    bounded("reason", text, MAX_REASON)?
        .ok_or_else(|| Error::invalid("reason", t("reason-missing")))
}

pub fn statement(text: &str) -> Result<String> {
    bounded("statement", text, MAX_STATEMENT)?
        .ok_or_else(|| Error::invalid("statement", t("statement-missing")))
}

/// In any usual spelling. With no `order`, 03/04/2012 is refused.
pub fn birth_date(
    field: &str,
    text: &str,
    order: Option<DateOrder>,
    today: NaiveDate,
) -> Result<Option<NaiveDate>> {
    let Some(text) = optional_name(field, Some(text))? else { return Ok(None) };
    let refuse = |message: Message| Error::invalid(field, message.with("found", &text));
    let dated = read_date(&text, today.year()).ok_or_else(|| refuse(t("birth-unreadable")))?;
    dated.in_order(order).map(Some).ok_or_else(|| refuse(t("birth-ambiguous")))
}

fn bounded(field: &str, text: &str, limit: usize) -> Result<Option<String>> {
    Ok(Some(within(field, tidy(text), limit)?).filter(|text| !text.is_empty()))
}

pub fn within(field: &str, text: String, limit: usize) -> Result<String> {
    match text.chars().count() {
        length if length > limit => {
            Err(Error::invalid(field, t("too-long").with("length", length).with("limit", limit)))
        }
        _ => Ok(text),
    }
}
