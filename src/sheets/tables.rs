//! Finding a sheet's tables, each under its own headings.

use super::unheaded::unknown_headings;
use super::{Column, Doubt, Row, headings};
use crate::people::words::has;

pub struct Table<'a> {
    pub headings: Row,
    /// The rows that they stand in.
    pub above: &'a [Row],
    pub body: &'a [Row],
}

/// The rows above the first headings; the tables; and what to ask if those headings are not known.
pub fn tables(rows: &[Row], chosen: Option<usize>) -> (&[Row], Vec<Table<'_>>, Option<Doubt>) {
    let known = headings::find(rows).map(|found| found.row);
    let unknown = unknown_headings(rows).filter(|_| known.is_none());
    let first = match chosen {
        Some(number) => rows.iter().position(|row| row.number == number),
        None => known.or(unknown.map(|(at, _)| at)),
    };
    let doubt = unknown.filter(|&(at, _)| Some(at) == first).map(|(_, doubt)| doubt);
    let (start, mut table) = match first {
        Some(at) => {
            let is_stacked = at > 0 && headings::stacked(&rows[at - 1], &rows[at]).is_some();
            let start = if is_stacked { at - 1 } else { at };
            (start, Table::at(&rows[start..]))
        }
        None => (0, Table { headings: Row::default(), above: &[], body: rows }),
    };
    let (mut tables, top) = (Vec::new(), table.above.first());
    let starts_another = |(at, row): (usize, &Row), body: &[Row]| {
        let says_officials =
            |cell: &str| has("coach coaches officials", cell.trim_end_matches(':'));
        let is_of_officials = at > 0 && body[at - 1].filled().all(says_officials);
        let kinds = row.filled().filter_map(headings::meaning);
        let is_repeated = top.is_some_and(|top| are_the_same(top, row));
        !is_of_officials
            && (is_repeated
                || row.filled().take(3).any(headings::is_heading)
                    && headings::heads_a_form(row)
                    && kinds.filter(|&column| column != Column::Unused).count() > 1)
    };
    while let Some(end) =
        table.body.iter().enumerate().position(|row| starts_another(row, table.body))
    {
        let (body, rest) = table.body.split_at(end);
        tables.push(Table { body, ..table });
        table = Table::at(rest);
    }
    tables.push(table);
    (&rows[..start], tables, doubt)
}

impl<'a> Table<'a> {
    /// With its headings in the first of these rows, or the first two.
    fn at(rows: &'a [Row]) -> Table<'a> {
        let stacked = rows.get(1).and_then(|lower| headings::stacked(&rows[0], lower));
        let (above, body) = rows.split_at(1 + usize::from(stacked.is_some()));
        Table { headings: stacked.unwrap_or_else(|| rows[0].clone()), above, body }
    }
}

pub fn are_the_same(one: &Row, other: &Row) -> bool {
    one.cells.len() == other.cells.len()
        && one.cells.iter().zip(&other.cells).all(|(one, other)| one.eq_ignore_ascii_case(other))
}
