//! How a file or a pasted list is understood: which sheets are read, and where their rows go.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::Datelike;

use crate::app::prelude::*;
use crate::app::registration::admission::RowId;
use crate::app::registration::import_target::Target;
use crate::people::category::Category;
use crate::people::{Identification, Way};
use crate::sheets::{
    self, BadFile, DateOrder, Dated, DivisionNames, List, ListChoices, Listed, Purpose, Separator,
    Sheet,
};
use crate::text;

/// What the organiser has said about a file. The rest is guessed.
#[derive(Clone, Debug, Default)]
pub struct ImportChoices {
    pub way: Way,
    /// For text from the box of names: whether a comma starts the delegation.
    pub pasted: Option<bool>,
    pub separator: Option<Separator>,
    /// The name of the one sheet to read, or `*` for all that list names.
    pub sheet: Option<String>,
    /// Where each sheet goes, by its index. One that goes nowhere is not read.
    pub sheets: BTreeMap<usize, Option<DivisionId>>,
    pub lists: BTreeMap<usize, ListChoices>,
    /// For a sheet that has none of its own.
    pub every_list: ListChoices,
    /// Where rows go whose column of divisions, or whose section, has this text.
    pub divisions: BTreeMap<String, DivisionId>,
    pub dates: Option<DateOrder>,
    pub left_out: BTreeSet<RowId>,
    pub identified: BTreeMap<RowId, Identification>,
    pub public_names: BTreeMap<RowId, String>,
    /// Why those who break a division's rules may enter all the same.
    pub exception: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub sheets: Vec<SheetReading>,
    /// Each text that may name a division, and the division that it means.
    pub labels: BTreeMap<String, Option<DivisionId>>,
    /// What could not be guessed safely.
    pub question: Option<Message>,
    date_question: Option<Message>,
}

#[derive(Clone, Debug)]
pub struct SheetReading {
    pub name: String,
    pub separator: Option<Separator>,
    /// `None` if it is not read.
    pub division: Option<DivisionId>,
    pub list: List,
    /// As it was chosen, or as the file shows.
    pub dates: Option<DateOrder>,
    /// For each of the list's rows, its text among the reading's labels.
    pub(in crate::app) labels: Vec<Option<String>>,
}

impl Reading {
    pub(in crate::app) fn of(
        file: &[u8],
        choices: &ImportChoices,
        target: &Target,
    ) -> Result<Reading> {
        let divisions = &target.event.divisions;
        let names = DivisionNames::new(divisions.iter().map(|view| &*view.name), target.home);
        let purpose = |home: usize| Purpose {
            of_teams: divisions[home].facts.settings.has_teams(),
            divisions: names.with_home(home),
            this_year: target.today.year(),
        };
        let all = match choices.pasted {
            Some(comma) => {
                let text = String::from_utf8_lossy(file);
                sheets::read_pasted(&text, comma, purpose(target.home).of_teams)
                    .map(|sheet| vec![sheet])
            }
            None => sheets::read_file(file, choices.separator),
        };
        let all = all.map_err(unreadable)?;
        let (homes, question) = choose_sheets(&all, choices, target, &purpose(target.home))?;
        let mut reading =
            Reading { sheets: Vec::new(), labels: BTreeMap::new(), question, date_question: None };
        for (index, (sheet, home)) in all.into_iter().zip(homes).enumerate() {
            let own = choices.lists.get(&index).unwrap_or(&choices.every_list);
            let purpose = purpose(home.unwrap_or(target.home));
            let list = home.map(|_| List::read(&sheet, &purpose, own)).unwrap_or_default();
            let labels = reading.label(&list.rows, &purpose.divisions, choices, target);
            let division = home.map(|home| divisions[home].id);
            let dates = choices.dates.or(list.dates);
            reading.sheets.push(SheetReading {
                name: sheet.name,
                separator: sheet.separator,
                division,
                list,
                dates,
                labels,
            });
        }
        let shown = reading.sheets.iter().find_map(|sheet| sheet.dates);
        for sheet in reading.sheets.iter_mut().filter(|sheet| !sheet.list.has_swapped_dates) {
            sheet.dates = sheet.dates.or(shown);
        }
        let date_question =
            reading.read_sheets().find_map(|(_, sheet)| sheet.ambiguous_date(target.today.year()));
        reading.date_question = date_question;
        reading.question = reading.what_to_ask();
        Ok(reading)
    }

    /// Those that are read, each with its index.
    pub fn read_sheets(&self) -> impl Iterator<Item = (usize, &SheetReading)> {
        self.sheets.iter().enumerate().filter(|(_, sheet)| sheet.division.is_some())
    }

    pub fn has_dates(&self) -> bool {
        self.read_sheets()
            .flat_map(|(_, sheet)| &sheet.list.layouts)
            .any(|(layout, _)| layout.has_dates())
    }

    /// Whether a birth date could be read two ways, which no look at the preview can settle.
    pub fn awaits_date_order(&self) -> bool {
        self.date_question.is_some()
    }

    /// "Row 7", with its sheet if several are read.
    pub fn place(&self, (sheet, row): RowId) -> Message {
        match self.read_sheets().count() {
            0 | 1 => t("import-place").with("row", row),
            _ => t("import-place-in").with("row", row).with("sheet", &self.sheets[sheet].name),
        }
    }

    /// A cell that names no division has to be asked about. So has a section, but only where others name theirs.
    fn label(
        &mut self,
        rows: &[Listed],
        names: &DivisionNames,
        choices: &ImportChoices,
        target: &Target,
    ) -> Vec<Option<String>> {
        let mut known = HashMap::new();
        let sections: BTreeSet<_> = rows.iter().map(|row| row.section.as_str()).collect();
        let are_divisions = sections.iter().any(|section| {
            Category::new(section).has_level()
                && names.of_section(section).is_some_and(|at| at != names.home)
        });
        let mut work_out = |row: &Listed| {
            let is_cell = !row.division.is_empty();
            let written = if is_cell { &row.division } else { &row.section };
            let label = names.with_gender(written, row.private.gender);
            let found = if is_cell { names.of_cell(&label) } else { names.of_section(&label) };
            let found = found.map(|at| target.event.divisions[at].id);
            let meaning = choices.divisions.get(&label).copied().or(found);
            (is_cell || meaning.is_some() || names.count() > 1).then(|| {
                let home = target.event.divisions[names.home].id;
                let is_asked = is_cell || are_divisions && Category::new(&label).has_level();
                self.labels.entry(label.clone()).or_insert(meaning.or((!is_asked).then_some(home)));
                label
            })
        };
        let mut label = |row: &Listed| {
            let gender = row.private.gender.map(|gender| gender as u8);
            let key = (row.division.clone(), row.section.clone(), gender);
            known.entry(key).or_insert_with(|| work_out(row)).clone()
        };
        rows.iter()
            .map(|row| (!row.division.is_empty() || !row.section.is_empty()).then(|| label(row))?)
            .collect()
    }

    fn what_to_ask(&self) -> Option<Message> {
        let lists = || self.read_sheets().map(|(_, sheet)| &sheet.list);
        if self.question.is_some() {
            self.question.clone()
        } else if lists().any(|list| !list.has_names()) {
            Some(t("import-no-names"))
        } else if lists().all(|list| list.rows.is_empty()) {
            Some(t("import-empty"))
        } else {
            let doubt = lists().find_map(List::doubt).map(text::sheets::doubt);
            doubt.or(self.date_question.clone())
        }
    }
}

impl SheetReading {
    /// Asks about the first birth date that could be read two ways.
    fn ambiguous_date(&self, year: i32) -> Option<Message> {
        let rows = self.list.rows.iter().filter(|_| self.dates.is_none());
        let mut cells = rows.flat_map(|row| row.birth_dates().map(|cell| (row.row, cell)));
        cells.find_map(|(row, cell)| {
            let Dated::Either(one, other) = sheets::read_date(cell, year)? else { return None };
            let [one, other] = [one, other].map(text::time::date);
            let is_swapped = self.list.has_swapped_dates;
            let question = if is_swapped { t("import-dates-swapped") } else { t("import-dates") };
            Some(
                question.with("row", row).with("found", cell).nest("one", one).nest("other", other),
            )
        })
    }
}

/// The index of the division that each sheet goes to, and what to ask if that is not plain.
fn choose_sheets(
    all: &[Sheet],
    choices: &ImportChoices,
    target: &Target,
    purpose: &Purpose,
) -> Result<(Vec<Option<usize>>, Option<Message>)> {
    let only = |one: usize| (0..all.len()).map(|at| (at == one).then_some(target.home)).collect();
    let called = |name: &str| all.iter().position(|sheet| sheet.name == name);
    if let Some(asked) = choices.sheet.as_deref().filter(|&asked| asked != "*") {
        let found = called(asked)
            .ok_or_else(|| Error::invalid("sheet", t("import-no-sheet").with("sheet", asked)))?;
        return Ok((only(found), None));
    }
    if all.len() == 1 {
        return Ok((only(0), None));
    }
    if !choices.sheets.is_empty() {
        let index = |id| target.event.divisions.iter().position(|view| view.id == id);
        return Ok(((0..all.len()).map(|at| index((*choices.sheets.get(&at)?)?)).collect(), None));
    }
    let named: Vec<_> = all.iter().map(|sheet| purpose.divisions.of_section(&sheet.name)).collect();
    let has_own =
        all.iter().any(|sheet| purpose.divisions.exactly(&sheet.name) == Some(target.home));
    if let Some(exported) = called(&t("export-entrants").in_english()).filter(|_| !has_own) {
        return Ok((only(exported), None));
    }
    let is_list = |&at: &usize| {
        named[at].is_some()
            || !sheets::heads_officials(&all[at].name)
                && List::read(&all[at], purpose, &ListChoices::default()).is_headed()
    };
    let mut lists: Vec<_> = (0..all.len()).filter(is_list).collect();
    if lists.is_empty() {
        lists.extend(0..all.len());
    }
    let takes_all = choices.sheet.is_some() || lists.iter().all(|&at| named[at].is_none());
    let home = |at| lists.contains(&at).then(|| named[at].or(takes_all.then_some(target.home)))?;
    let unnamed: Vec<_> =
        lists.iter().filter(|&&at| named[at].is_none()).map(|&at| &*all[at].name).collect();
    let is_plain = unnamed.is_empty() || lists.len() == 1 || has_own || choices.sheet.is_some();
    let question = (!is_plain).then(|| t("import-sheets").with("sheets", unnamed.join(", ")));
    Ok(((0..all.len()).map(home).collect(), question))
}

pub(in crate::app) fn unreadable(bad: BadFile) -> Error {
    Error::invalid("file", text::sheets::bad_file(bad))
}
