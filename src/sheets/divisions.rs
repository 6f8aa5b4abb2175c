//! Which of an event's divisions a list means by "U12", "GIRLS" or the name of a sheet.

use std::collections::HashSet;

use super::layout::filled;
use super::{Column, Layout, Row, headings, listed};
use crate::people::Gender;
use crate::people::category::Category;
use crate::people::words::words;

/// An event's divisions, which go by their index here.
#[derive(Clone, Debug)]
pub struct DivisionNames {
    letters: Vec<String>,
    categories: Vec<Category>,
    /// The one that the list is given to.
    pub home: usize,
}

impl DivisionNames {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>, home: usize) -> DivisionNames {
        let read = names.into_iter().map(|name| (words(name).concat(), Category::new(name)));
        let (letters, categories) = read.unzip();
        DivisionNames { letters, categories, home }
    }

    /// The same, for a list that is given to another.
    pub fn with_home(&self, home: usize) -> DivisionNames {
        DivisionNames { home, ..self.clone() }
    }

    pub fn count(&self) -> usize {
        self.letters.len()
    }

    /// "UNDER-12" is "Under 12".
    pub fn exactly(&self, label: &str) -> Option<usize> {
        let letters = Some(words(label).concat()).filter(|letters| !letters.is_empty())?;
        [self.home].into_iter().chain(0..self.count()).find(|&at| self.letters[at] == letters)
    }

    /// What a cell in the column of divisions means.
    pub fn of_cell(&self, label: &str) -> Option<usize> {
        self.exactly(label).or_else(|| Category::new(label).closest(&self.categories))
    }

    /// Whether a cell is worth asking about, as "Girls" is where there is an "Elementary Girls".
    fn could_mean(&self, label: &str) -> bool {
        let category = Category::new(label);
        self.of_cell(label).is_some()
            || self.count() > 1
                && self.categories.iter().any(|division| category.is_part_of(division))
    }

    /// What a section or a sheet means. Unlike a cell, it need not be about divisions at all, so a
    /// class's girls go to another only where its boys have one too.
    pub fn of_section(&self, label: &str) -> Option<usize> {
        let (category, home) = (Category::new(label), &self.categories[self.home]);
        let by_gender = |word| {
            let found = Category::new(word).within(home).closest(&self.categories);
            found.filter(|&at| self.categories[at].gender().is_some())
        };
        let of_gender = || {
            let (girls, boys) = (by_gender("girls")?, by_gender("boys")?);
            Some(if category.gender()? == Gender::Female { girls } else { boys })
        };
        match self.of_cell(label) {
            found if found == Some(self.home) => found,
            _ if category.is_gender_alone() => of_gender(),
            Some(at) if self.categories[at].is_gender_alone() => of_gender(),
            _ if category.is_part_of(home) => Some(self.home),
            found => found,
        }
    }

    /// "U12" with a row's gender, where the divisions are "U12 Boys" and "U12 Girls".
    pub fn with_gender(&self, label: &str, gender: Option<Gender>) -> String {
        let word = match gender {
            Some(Gender::Female) => "Girls",
            Some(Gender::Male) => "Boys",
            _ => return label.to_owned(),
        };
        let fuller = format!("{label} {word}");
        let is_needed = Category::new(label).gender().is_none()
            && self.of_cell(label).is_none()
            && self.of_cell(&fuller).is_some_and(|at| !self.categories[at].is_gender_alone());
        if is_needed { fuller } else { label.to_owned() }
    }
}

/// Keeps the first column of divisions that speaks of the event's own. On a school's form,
/// "Division" is the schools division that it belongs to.
pub fn keep_true_divisions(layout: &mut Layout, body: &[Row], divisions: &DivisionNames) {
    let is_true = |&at: &usize| {
        let is_plain = headings::is_plainly_divisions(layout.headings.cell(at));
        let cells: HashSet<_> = body.iter().map(|row| listed::division(row, layout, at)).collect();
        let is_home = |cell: &str| divisions.of_cell(cell) == Some(divisions.home);
        cells.iter().any(|cell| (is_plain || !is_home(cell)) && divisions.could_mean(cell))
    };
    let mut all: Vec<_> = layout.find_all(Column::Division).collect();
    all.sort_by_key(|&at| !headings::is_plainly_divisions(layout.headings.cell(at)));
    let kept = all.iter().copied().find(is_true);
    for at in all.into_iter().filter(|&at| Some(at) != kept) {
        layout.columns[at] = Column::Unused;
    }
    // Or each has a column of its own, for a tick.
    let is_for_ticks = |&at: &usize| {
        divisions.of_cell(layout.headings.cell(at)).is_some()
            && filled(body, at).all(listed::is_tick)
    };
    let ticked: Vec<_> = (0..layout.columns.len()).filter(is_for_ticks).collect();
    if kept.is_none() && ticked.len() > 1 {
        ticked.into_iter().for_each(|at| layout.columns[at] = Column::Division);
    }
}
