//! A list pasted from a message, a document or a spreadsheet.

use super::{BadFile, MAX_ROWS, Row, Separator, Sheet, delimited, headings};

/// A line is a row, and tabs part its cells. A comma does so only under headings or on request,
/// because "Dela Cruz, Juan" is how class lists write a name. A team's line may end in a colon and
/// its members.
pub fn read_pasted(text: &str, comma_separates: bool, of_teams: bool) -> Result<Sheet, BadFile> {
    let mut sheet = lines(text, comma_separates, of_teams)?;
    sheet.clip_cells();
    Ok(sheet)
}

fn lines(text: &str, comma_separates: bool, of_teams: bool) -> Result<Sheet, BadFile> {
    let is_headed =
        |sheet: &Sheet| headings::find(&sheet.rows).is_some_and(|found| found.strength.1 > 1);
    let has_members = of_teams && text.contains(':');
    if let Some(mut table) = delimited::read(text, None).ok().filter(is_headed) {
        // No name holds a tab, so a cell past the last heading is only a column that has none.
        table
            .rows
            .iter_mut()
            .filter(|_| text.contains('\t'))
            .for_each(|row| row.written = usize::MAX);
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
    match () {
        () if rows.len() > MAX_ROWS + 1 => Err(BadFile::TooManyRows),
        () if rows.iter().any(|row| row.cells.len() > super::MAX_COLUMNS) => {
            Err(BadFile::TooManyColumns)
        }
        () if rows.iter().all(|row| row.number == 0) => Err(BadFile::Empty),
        () => Ok(Sheet { separator: Some(Separator::Tab), rows, ..Sheet::default() }),
    }
}

fn row(number: usize, cells: &[&str]) -> Row {
    let used = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    Row {
        number,
        cells: cells[..used].iter().map(|cell| cell.trim().to_owned()).collect(),
        written: usize::MAX,
    }
}
