//! Working out a table that has no headings, or none in a language that is known.

use std::collections::HashSet;

use super::cells::{is_number, strip_list_mark};
use super::layout::{filled, is_date, is_full_name, is_sex, is_wordy, mostly};
use super::{Column, Doubt, Layout, Row, phrases, sections};
use crate::people::could_be_surname;
use crate::people::delegation::is_place;
use crate::people::words::{has, says, words};

/// "Name" and "participant" in other languages. They show that a row is headings, but not what the
/// other columns hold.
const FOREIGN: &str = "nama peserta pemain nombre nombres jugador participante nome naam noms \
    joueur participants anarana mpilalao jina imie teilnehmer vorname spieler имя фио 姓名 名前 氏名";

/// "School", which is a heading only when it is the whole cell.
const FOREIGN_SCHOOL: &str = "sekolah escuela colegio escola scuola schule sekoly shule truong";

impl Layout {
    pub(super) fn by_content(headings: Row, body: &[Row], of_teams: bool) -> Layout {
        let mut layout = Layout::blank(headings, body);
        let width = layout.columns.len();
        let mut wordy: Vec<_> = (0..width).filter(|&at| mostly(body, at, is_wordy)).collect();
        // A column that only a few labels stand in holds no names.
        let most = wordy.iter().map(|&at| filled(body, at).count()).max().unwrap_or(0);
        let first_full =
            wordy.iter().position(|&at| filled(body, at).count() * 2 > most).unwrap_or(0);
        let mut others = wordy.split_off(first_full);
        let school = others.iter().chain(&wordy).copied().find(|&at| mostly(body, at, is_place));
        let name = others.iter().copied().find(|&at| of_teams || Some(at) != school).or(school);
        let Some(name) = name.or((width == 1).then_some(0)) else { return layout };
        others.retain(|&at| at != name);
        layout.columns[name] = Column::Name;
        if of_teams && others.len() > 1 {
            others.iter().for_each(|&at| layout.columns[at] = Column::Members);
        } else if let Some(at) = school.filter(|&at| at != name).or(others.first().copied()) {
            layout.columns[at] = Column::Delegation;
        }
        let could_be_the_rest = |&next: &usize| {
            let cells: Vec<_> = filled(body, next).collect();
            Some(next) != school
                && cells.len() * 4 > body.len() * 3 - usize::from(body.len() > 2) * 3
                && cells.iter().collect::<HashSet<_>>().len() * 4 > cells.len() * 3
        };
        if !of_teams
            && mostly(body, name, |cell| could_be_surname(strip_list_mark(cell)))
            && others.first().is_some_and(could_be_the_rest)
        {
            layout.doubt = Some(Doubt::SplitName);
        }
        let holds_others = |&next: &usize| {
            let cells: HashSet<_> = filled(body, next).collect();
            let is_numbered_again =
                next > name + 1 && name > 0 && mostly(body, next - 1, is_number);
            Some(next) != school
                && cells.len() == filled(body, next).count()
                && cells.iter().all(|cell| is_full_name(cell) && !says(cell, "club team"))
                && (cells.len() > 2 || is_numbered_again)
        };
        if !of_teams && others.first().is_some_and(holds_others) {
            layout.doubt = layout.doubt.or(Some(Doubt::SeveralNames));
        }
        // Ages and row numbers are numbers too, but ages have no 1 and row numbers come first.
        let are_seeds = |at: usize| {
            let seeds: Option<HashSet<u32>> =
                filled(body, at).map(|cell| cell.parse().ok()).collect();
            seeds.is_some_and(|seeds| seeds.contains(&1) && seeds.len() == filled(body, at).count())
        };
        for at in name + 1..width {
            let column = match () {
                () if !of_teams && mostly(body, at, is_date) => Column::BirthDate,
                () if !of_teams && mostly(body, at, is_sex) => Column::Gender,
                () if are_seeds(at) => Column::Seed,
                () => continue,
            };
            if layout.find(column).is_none() {
                layout.columns[at] = column;
            }
        }
        layout
    }
}

/// The index of a first row that is unlike those below it, with what to ask about it.
pub(super) fn unknown_headings(rows: &[Row]) -> Option<(usize, Doubt)> {
    let is_wide = rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len();
    let at = rows.iter().position(|row| match is_wide {
        true => row.filled().count() > 1 && sections::labelled(row).is_empty(),
        false => !row.filled().all(|cell| {
            phrases::is_title(cell) || phrases::is_letterhead(cell) || sections::is_label(cell)
        }),
    })?;
    let (row, body) = (&rows[at], &rows[at + 1..]);
    if sections::heads_several_lists(row) {
        return Some((at, Doubt::SeveralNames));
    }
    let all = |column, test: fn(&str) -> bool| {
        filled(body, column).next().is_some() && filled(body, column).take(200).all(test)
    };
    let is_unlike = |(column, cell): (usize, &String)| {
        let is_text = !cell.is_empty() && !cell.contains(char::is_numeric) && !is_sex(cell);
        let typed: [fn(&str) -> bool; 4] = [is_number, is_date, is_sex, |cell| cell.contains('@')];
        is_text
            && !cell.contains('@')
            && !phrases::is_placeholder(cell)
            && typed.into_iter().any(|test| all(column, test))
    };
    let is_foreign = |cell: &str| says(cell, FOREIGN) || has(FOREIGN_SCHOOL, &words(cell).concat());
    let is_one_word = |(column, cell): (usize, &String)| {
        !cell.is_empty()
            && !cell.contains([' ', ','])
            && strip_list_mark(cell) == cell
            && !phrases::is_placeholder(cell)
            && filled(body, column).count() > 1
            && all(column, is_full_name)
    };
    let first_words = row.cells.iter().enumerate().find(|(_, cell)| is_wordy(cell));
    let are_headings = row.cells.iter().enumerate().any(is_unlike)
        || first_words.is_some_and(is_one_word)
        || row.filled().any(is_foreign)
            && !body.iter().take(20).any(|row| row.filled().any(is_foreign));
    (are_headings && !body.is_empty()).then_some((at, Doubt::UnknownHeadings { row: row.number }))
}
