//! The board after a raced opening, typed from a scoresheet as a row of numbers for each side.

use crate::game::Rules;
use crate::web::desk::prelude::*;

const FIELDS: [&str; 2] = ["opening_south", "opening_north"];

pub fn is_typed(form: &Form) -> bool {
    FIELDS.iter().any(|field| form.has(field))
}

/// The moves that were typed, after the position if there is one.
pub fn moves(form: &Form, rules: Rules) -> Result<Option<String>> {
    if !is_typed(form) {
        return Ok(form.optional("record"));
    }
    let counts = [side(form, FIELDS[0], rules)?, side(form, FIELDS[1], rules)?];
    let (found, total) = (counts.iter().flatten().flatten().sum::<u32>(), rules.counters());
    if found != u32::from(total) {
        return Err(Error::invalid(
            FIELDS[0],
            t("opening-total").with("found", found).with("total", total),
        ));
    }
    if !form.has("record") {
        return Err(Error::invalid("record", t("opening-no-moves")));
    }
    let [south, north] = counts.map(|counts| {
        let mut written: Vec<_> = counts
            .iter()
            .map(|count| count.map_or("x".into(), |count| count.to_string()))
            .collect();
        let store = written.pop().unwrap_or_default();
        format!("{}/{store}", written.join(","))
    });
    Ok(Some(format!("[Position \"{south} {north}\"]\n{}", form.get("record"))))
}

/// Its pits and then its store. A burnt pit is an x.
fn side(form: &Form, field: &str, rules: Rules) -> Result<Vec<Option<u32>>> {
    let holes = usize::from(rules.pits) + 1;
    let words =
        form.get(field).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let read = |word: &str| match word {
        "x" | "X" => Some(None),
        _ => word.parse::<u8>().ok().map(|count| Some(count.into())),
    };
    let counts = words.map(read).collect::<Option<Vec<_>>>().filter(|counts| counts.len() == holes);
    counts.ok_or(Error::invalid(field, t("opening-row").count(holes)))
}
