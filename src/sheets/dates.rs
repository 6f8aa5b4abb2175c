//! Dates, as people and spreadsheets spell them.

use chrono::{Datelike, Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::Sheet;
use super::headings::words;

/// How the months' names start in English, Filipino, Cebuano and French.
const MONTHS: [&str; 12] = [
    "jan ene",
    "feb peb fev",
    "mar",
    "apr abr avr",
    "may mai",
    "jun hun juin",
    "jul hul juil",
    "aug ago aou",
    "sep set",
    "oct okt",
    "nov nob",
    "dec dis",
];

/// Whether 03/04/2012 is in April or in March.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dated {
    Plain(NaiveDate),
    /// It is a date in only this order, which is a clue to those round it.
    Only(DateOrder, NaiveDate),
    /// With the day first, and with the month first.
    Either(NaiveDate, NaiveDate),
}

impl Dated {
    /// `None` if it could be either and no order is given.
    pub fn in_order(self, order: Option<DateOrder>) -> Option<NaiveDate> {
        match self {
            Dated::Plain(date) | Dated::Only(_, date) => Some(date),
            Dated::Either(one, other) => {
                Some(if order? == DateOrder::DayFirst { one } else { other })
            }
        }
    }
}

/// A year of two digits is the latest that is not after `this_year`. A time of day is ignored.
pub fn read_date(cell: &str, this_year: i32) -> Option<Dated> {
    let date =
        cell.split_once(':').map_or(cell, |(date, _)| date.trim_end_matches(char::is_numeric));
    let (mut numbers, mut month) = (Vec::new(), None);
    for word in words(date) {
        let (digits, letters) =
            word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
        if !digits.is_empty() {
            numbers.push((digits.parse::<u32>().ok()?, digits.len()));
        }
        // The last, since a weekday comes first and "Martes" starts as March does.
        let is_named = |starts: &&str| starts.split(' ').any(|start| letters.starts_with(start));
        month = MONTHS.iter().position(is_named).map(|index| index as u32 + 1).or(month);
    }
    let on = |(year, length): (u32, usize), month, day| {
        let year = match length {
            4 => year as i32,
            2 => this_year - (this_year - year as i32).rem_euclid(100),
            _ => return None,
        };
        NaiveDate::from_ymd_opt(year, month, day)
    };
    match (month, &numbers[..]) {
        (Some(month), &[year @ (_, 4), (day, _)] | &[(day, _), year]) => {
            on(year, month, day).map(Dated::Plain)
        }
        (None, &[year @ (_, 4), (month, _), (day, _)]) => on(year, month, day).map(Dated::Plain),
        (None, &[(one, _), (other, _), year]) => match (on(year, other, one), on(year, one, other))
        {
            (Some(date), Some(_)) if one == other => Some(Dated::Plain(date)),
            (Some(day_first), Some(month_first)) => Some(Dated::Either(day_first, month_first)),
            (Some(date), None) => Some(Dated::Only(DateOrder::DayFirst, date)),
            (None, date) => date.map(|date| Dated::Only(DateOrder::MonthFirst, date)),
        },
        (None, &[(digits, 8)]) => {
            let year_first = on((digits / 10_000, 4), digits / 100 % 100, digits % 100);
            let year_last =
                || format!("{}/{}/{}", digits / 1_000_000, digits / 10_000 % 100, digits % 10_000);
            let plausible = year_first.filter(|date| (1900..=this_year).contains(&date.year()));
            plausible.map(Dated::Plain).or_else(|| read_date(&year_last(), this_year))
        }
        // A spreadsheet's own count of days, from a cell that has lost its format.
        (None, &[(days, 5)] | &[(days, 5), (0, _)]) => NaiveDate::from_ymd_opt(1899, 12, 30)?
            .checked_add_days(Days::new(days.into()))
            .map(Dated::Plain),
        _ => None,
    }
}

/// The order that these dates show; failing that, their headings; failing that, the sheet's other
/// dates, such as a form's timestamps. Dates that disagree show none.
pub(super) fn date_order(
    dates: &[&str],
    headings: &[&str],
    sheet: &Sheet,
    this_year: i32,
) -> Option<DateOrder> {
    let clue = |cell: &str| match read_date(cell, this_year) {
        Some(Dated::Only(order, _)) => Some(order),
        _ => None,
    };
    let hint = |cell: &&str| {
        let cell = cell.to_lowercase();
        let spelt = [["dd", "mm", "yy"], ["day", "month", "year"]];
        let [day, month, _] =
            spelt.into_iter().find(|parts| parts.iter().all(|part| cell.contains(part)))?;
        Some(if cell.rfind(day) < cell.rfind(month) {
            DateOrder::DayFirst
        } else {
            DateOrder::MonthFirst
        })
    };
    let mut clues: Vec<_> = dates.iter().filter_map(|cell| clue(cell)).collect();
    if clues.is_empty() {
        clues.extend(headings.iter().filter_map(hint));
    }
    if clues.is_empty() {
        let others =
            sheet.rows.iter().flat_map(|row| row.filled()).filter(|cell| cell.contains('/'));
        clues.extend(others.filter_map(clue));
    }
    clues.first().copied().filter(|first| clues.iter().all(|order| order == first))
}

/// The order in which a workbook's dates were typed, if the spreadsheet seems to have expected the
/// other. It then leaves 25/04/2012 as text, and silently takes 03/04/2012 for the wrong day.
pub(super) fn typed_against_the_spreadsheet(dates: &[&str], this_year: i32) -> Option<DateOrder> {
    let (stored, texts): (Vec<&str>, Vec<&str>) =
        dates.iter().partition(|cell| stored_date(cell).is_some());
    let stored: Vec<_> = stored.into_iter().filter_map(stored_date).collect();
    let orders = texts.into_iter().filter_map(|cell| match read_date(cell, this_year)? {
        Dated::Only(order, _) => Some(Some(order)),
        Dated::Either(..) => Some(None),
        Dated::Plain(_) => None,
    });
    let orders: Vec<_> = orders.collect();
    let could_be_swapped = stored.iter().all(|date| date.day() <= 12)
        && stored.iter().any(|date| date.day() != date.month());
    (*orders.first()?)
        .filter(|&first| could_be_swapped && orders.iter().all(|&order| order == Some(first)))
}

/// A stored date as it was typed, by someone who wrote in `order` where the other was expected.
pub(super) fn as_typed(cell: &str, order: DateOrder) -> Option<String> {
    let written = if order == DateOrder::DayFirst { "%m/%d/%Y" } else { "%d/%m/%Y" };
    Some(stored_date(cell)?.format(written).to_string())
}

/// A bare count of days from 1904, as the count from 1900 that [`read_date`] takes.
pub(super) fn from_1904(cell: &str) -> Option<String> {
    let days = cell.parse::<u32>().ok().filter(|_| cell.len() == 5)?;
    Some((days + 1462).to_string())
}

/// One cell from three. The month is spelt out, so that the order is never in doubt.
pub(super) fn joined(day: &str, month: &str, year: &str) -> String {
    let number = month.parse::<usize>().ok().and_then(|number| MONTHS.get(number.checked_sub(1)?));
    format!("{day} {} {year}", number.map_or(month, |names| &names[..3])).trim().to_owned()
}

/// A workbook's date cells are read in this form.
fn stored_date(cell: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(cell, "%Y-%m-%d").ok().filter(|_| cell.len() == 10)
}
