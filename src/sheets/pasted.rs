//! A list pasted from a message, a document or a spreadsheet.

use std::collections::HashSet;

use super::{BadFile, MAX_ROWS, Row, Separator, Sheet, delimited, headings};

/// A line is a row, and tabs part its cells. A comma does so only under headings or on request,
/// because "Dela Cruz, Juan" is how class lists write a name. A team's line may end in a colon and
/// its members.
pub fn read_pasted(text: &str, comma_separates: bool, of_teams: bool) -> Result<Sheet, BadFile> {
    let mut sheet = lines(text, comma_separates, of_teams)?;
    sheet.clip_cells();
    Ok(sheet)
}

/// Whether every line is a name, a colon and several members.
pub fn lists_teams(text: &str) -> bool {
    let has_members = |line: &str| line.split_once(':').is_some_and(|(_, rest)| rest.contains(','));
    filled_lines(text).next().is_some() && filled_lines(text).all(has_members)
}

/// Whether every line has a comma, and what follows it comes again and again, as schools do and given names do not.
pub fn ends_in_delegations(text: &str) -> bool {
    let ends = filled_lines(text).map(|line| Some(line.rsplit_once(',')?.1.trim().to_lowercase()));
    let ends: Vec<_> = ends.collect::<Option<_>>().unwrap_or_default();
    // "Santos, Maria, B." ends in an initial, and "Juan Uy, Jr." in a suffix.
    let is_word = |end: &String| end.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let different = ends.iter().collect::<HashSet<_>>().len();
    !text.contains('\t')
        && ends.len() >= 4
        && ends.iter().all(is_word)
        && 3 * different <= 2 * ends.len()
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty())
}

fn lines(text: &str, comma_separates: bool, of_teams: bool) -> Result<Sheet, BadFile> {
    let is_headed =
        |sheet: &Sheet| headings::find(&sheet.rows).is_some_and(|found| found.strength.1 > 1);
    let has_members = of_teams && text.contains(':');
    if let Some(mut table) = delimited::read(text, None).ok().filter(is_headed) {
        // No name holds a tab, so a cell past the last heading is only a column that has none.
        if text.contains('\t') {
            table.rows.iter_mut().for_each(|row| row.written = usize::MAX);
        }
        return Ok(table);
    }
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let rows = lines.map(|(number, line)| {
        let mut cells: Vec<_> = line.split('\t').collect();
        let mut members = None;
        if has_members {
            let (team, rest) = cells[0].split_once(':').unwrap_or((cells[0], ""));
            (cells[0], members) = (team, Some(rest));
        }
        if let Some((name, delegation)) =
            cells[0].rsplit_once(',').filter(|_| comma_separates && cells.len() == 1)
        {
            cells = vec![name, delegation];
        }
        if let Some(members) = members {
            cells.resize(2, "");
            cells.push(members);
        }
        row(number, &cells)
    });
    let given = match (has_members, comma_separates && !text.contains('\t')) {
        (true, _) => Some(row(0, &["Team", "Delegation", "Members"])),
        (false, true) => Some(row(0, &["Name", "Delegation"])),
        (false, false) => None,
    };
    let rows: Vec<_> = given.into_iter().chain(rows).collect();
    if rows.len() > MAX_ROWS + 1 {
        Err(BadFile::TooManyRows)
    } else if rows.iter().any(|row| row.cells.len() > super::MAX_COLUMNS) {
        Err(BadFile::TooManyColumns)
    } else if rows.iter().all(|row| row.number == 0) {
        Err(BadFile::Empty)
    } else {
        Ok(Sheet { separator: Some(Separator::Tab), rows, ..Sheet::default() })
    }
}

fn row(number: usize, cells: &[&str]) -> Row {
    let used = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    let cells = cells[..used].iter().map(|cell| cell.trim().to_owned()).collect();
    Row { number, cells, written: usize::MAX }
}
