//! Rows that say something of all the rows below them: "BOYS", "Grade 5", "School: Toril ES".

use super::{Column, LONGEST_COPY, Row, clip, headings, phrases};
use crate::people::category::Category;
use crate::people::delegation::{self, is_place};
use crate::people::words::{has, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Section {
    School(String),
    Team(String),
    /// A gender, an age, a grade or a division.
    Category(String),
}

/// What the sections so far say of the next row.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub school: String,
    pub team: String,
    level: String,
    gender: String,
}

impl Context {
    pub fn enter(&mut self, mut section: Section) {
        let (Section::School(text) | Section::Team(text) | Section::Category(text)) = &mut section;
        clip(text, LONGEST_COPY);
        match section {
            Section::School(school) => (self.school, self.team) = (school, String::new()),
            Section::Team(team) => self.team = team,
            Section::Category(label) if Category::new(&label).is_gender_alone() => {
                self.gender = label
            }
            Section::Category(label) => (self.level, self.gender) = (label, String::new()),
        }
    }

    /// "Grade 5 BOYS"
    pub fn category(&self) -> String {
        format!("{} {}", self.level, self.gender).trim().to_owned()
    }
}

/// "BOYS", "Elementary Girls", "Grade 5 - Rosal" or "VI-Rizal".
pub fn is_label(cell: &str) -> bool {
    let label = bare(cell);
    let start: Vec<_> = label.split_whitespace().take(2).collect();
    let starts_with_level =
        Category::new(&start.join(" ")).is_label() && Category::new(label).has_level();
    let is_class = match (label.split_once('-'), &start[..]) {
        (_, [first, _]) if has("section seksyon pangkat", first) => true,
        (Some((grade, name)), _) => {
            grade.trim().chars().all(|c| "IVX".contains(c))
                && grade.trim().len() > 1
                && !name.trim().contains(' ')
        }
        _ => false,
    };
    // People are called these too.
    !has("boy girl junior kid bata", label)
        && !is_code(label)
        && (starts_with_level || is_class || Category::new(label).is_label())
}

/// "BOYS" and "GIRLS", side by side.
pub fn heads_several_lists(row: &Row) -> bool {
    row.filled().filter(|cell| is_label(cell)).count() > 1
        && row.filled().all(|cell| is_label(cell) || headings::is_heading(cell))
}

/// "G2" or "U1" may be what a player goes by. "U12" is an age.
fn is_code(label: &str) -> bool {
    let number = |letters: [char; 2]| label.strip_prefix(letters)?.parse::<u32>().ok();
    number(['G', 'g']).is_some() || number(['U', 'u']).is_some_and(|age| age < 6)
}

/// The section that a cell is, when it stands alone on its row.
pub fn alone(cell: &str, is_division: impl Fn(&str) -> bool, of_teams: bool) -> Option<Section> {
    let text = bare(cell);
    if is_label(cell) || is_division(text) {
        Some(Section::Category(text.to_owned()))
    } else if is_place(text)
        && !text.contains([',', ':'])
        && !phrases::is_title(text)
        && !phrases::is_letterhead(text)
        && ends_as_a_place(text)
    {
        Some(Section::School(text.to_owned()))
    } else if of_teams && words(text).first().is_some_and(|word| word == "team") {
        Some(Section::Team(text.to_owned()))
    } else {
        None
    }
}

/// Those that a row gives as a label and a value, in one cell or in two.
pub fn labelled(row: &Row) -> Vec<Section> {
    let cells: Vec<_> = row.filled().collect();
    let section = |(at, cell): (usize, &&str)| {
        let (label, own) = cell.split_once(':').unwrap_or((cell, ""));
        let next = cells.get(at + 1).copied();
        let next = next.filter(|next| !next.contains(':') && !headings::is_heading(next));
        // "Toril ES   District: Toril"
        let own = own.split_once(':').map_or(own, |(both, _)| {
            both.trim().split_once("  ").or(both.rsplit_once(' ')).map_or(both, |(own, _)| own)
        });
        let value =
            Some(own.trim()).filter(|own| !own.is_empty()).or(next)?.trim_matches(['_', ' ', ',']);
        match headings::meaning(label).filter(|_| headings::is_heading(label))? {
            // One that is left blank ends the school of the form above.
            Column::Delegation => {
                Some(Section::School(delegation::key(value).map_or("", |_| value).to_owned()))
            }
            _ if value.is_empty() => None,
            Column::Team => Some(Section::Team(value.to_owned())),
            Column::Gender => Some(Section::Category(value.to_owned())),
            Column::Division => Some(Section::Category(graded(label, value))),
            _ => None,
        }
    };
    cells.iter().enumerate().filter_map(section).collect()
}

/// Under "Grade", a 5 is "Grade 5".
pub fn graded(heading: &str, cell: &str) -> String {
    let is_bare = headings::says(heading, "grade baitang") && !Category::new(cell).has_level();
    if is_bare { format!("Grade {cell}") } else { cell.to_owned() }
}

/// Without the "A." before it, or the count after it.
fn bare(cell: &str) -> &str {
    let label = cell.split('(').next().unwrap_or(cell);
    let is_mark = |mark: &str| mark.len() == 1 || has("ii iii iv", mark);
    let marked = label.split_once(". ").filter(|(mark, _)| is_mark(mark) && is_label_like(label));
    let label = marked.map_or(label, |(_, rest)| rest);
    label.trim_matches(|c: char| c.is_whitespace() || ":-–—=*#".contains(c))
}

/// "J. P. Laurel ES" keeps its initials.
fn is_label_like(text: &str) -> bool {
    !is_place(text) || Category::new(text).gender().is_some()
}

/// Not "Karl Bugtong - Toril ES", which is a pupil with their school.
fn ends_as_a_place(text: &str) -> bool {
    let first = text.split(['-', '–', '/']).next().unwrap_or(text);
    first == text || !first.ends_with(' ') || is_place(first)
}
