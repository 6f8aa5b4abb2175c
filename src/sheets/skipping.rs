//! Telling a form's titles, totals, notes and signatures from its entrants.

use super::layout::{filled, is_date, is_number, is_sex, mostly};
use super::pasted::strip_list_mark;
use super::sections::{self, Section};
use super::{Column, Layout, Purpose, Row, headings};
use crate::people::delegation::is_place;
use crate::people::words::{has, says, words};

const SIGNING: &str = "prepared submitted noted approved checked verified attested received \
    endorsed reviewed signed certified inihanda giandam";
const TOTALS: &str = "total totals subtotal kabuuan kabuuang combined count bilang";
const COUNTED: &str = "grand sub of no number ng all overall male males female females boys girls \
    lalaki babae players pupils learners students participants entries entrants teams and";
const LEGENDS: &str =
    "legend legends key note notes nb codes instructions reminder reminders paalala";
const TITLES: &str = "list masterlist listahan entry entries form registration register tournament \
    championship intramurals";
const SIGNATORIES: &str = "coach coaches principal adviser advisor teacher head coordinator \
    supervisor signature chaperone trainer tagapagsanay lagda";
const BESIDE_SIGNATORIES: &str = "school class sports district assistant asst master in charge of \
    over printed name date and s i ii iii iv";
const OFFICIALS: &str = "coach adviser advisor chaperone trainer tagapagsanay";
const PLACEHOLDERS: &str = "bye byes tba tbd tbc vacant none na wala blank empty tofollow \
    tobeannounced tobedetermined noentry noplayer x xx xxx";

/// Why a row is no entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Title,
    Headings,
    Section,
    Total,
    Note,
    Signature,
    Official,
    /// BYE or TBA.
    Placeholder,
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Entrant,
    /// It stands apart, and lacks what all the entrants have.
    Doubtful,
    Sections(Vec<Section>),
    /// A sign-off, after which no section holds.
    End,
    Skipped(Skip),
}

/// What the rows that come next are taken for, until one is plainly an entrant.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    List,
    Totals,
    Signatures,
    Legend,
}

struct Table<'a> {
    layout: &'a Layout,
    purpose: &'a Purpose,
    /// The columns that mostly hold a row's number, a sex or a date, each with its test.
    typed: Vec<(usize, fn(&str) -> bool)>,
    is_numbered: bool,
    is_wide: bool,
}

/// One for each row under the headings.
pub fn classify(body: &[Row], layout: &Layout, purpose: &Purpose) -> Vec<Kind> {
    if layout.is_exported() {
        let is_named =
            |row: &Row| layout.find(Column::Name).is_some_and(|at| !row.cell(at).is_empty());
        if body.iter().all(is_named) {
            return vec![Kind::Entrant; body.len()];
        }
    }
    let table = Table::new(body, layout, purpose);
    let (mut kinds, mut part, mut has_begun) = (Vec::new(), Part::List, false);
    for (at, row) in body.iter().enumerate() {
        let above = at.checked_sub(1).map(|above| &body[above]);
        let kind = table.kind(row, above, &body[at + 1..], has_begun, &mut part);
        has_begun |= kind == Kind::Entrant;
        kinds.push(kind);
    }
    // Grades or schools that play one another are the entrants themselves.
    let are_entrants = |kind: &Kind| matches!(kind, Kind::Sections(_));
    if !has_begun && kinds.iter().filter(|kind| are_entrants(kind)).count() > 1 {
        let alone = kinds
            .iter_mut()
            .zip(body)
            .filter(|(kind, row)| are_entrants(kind) && !table.name(row).is_empty());
        alone
            .filter(|(_, row)| !is_sex(&table.name(row)))
            .for_each(|(kind, _)| *kind = Kind::Entrant);
    }
    kinds
}

impl<'a> Table<'a> {
    fn new(body: &[Row], layout: &'a Layout, purpose: &'a Purpose) -> Table<'a> {
        let test = |(at, column): (usize, &Column)| {
            let test: fn(&str) -> bool = match column {
                Column::Unused if at == 0 => is_number,
                Column::Gender => is_sex,
                Column::BirthDate => is_date,
                _ => return None,
            };
            (mostly(body, at, test) && filled(body, at).count() > 1).then_some((at, test))
        };
        let typed: Vec<_> = layout.columns.iter().enumerate().filter_map(test).collect();
        Table {
            is_numbered: layout.columns.first() == Some(&Column::Unused)
                && typed.first().is_some_and(|one| one.0 == 0),
            is_wide: layout.columns.len() > 1,
            layout,
            purpose,
            typed,
        }
    }

    fn kind(
        &self,
        row: &Row,
        above: Option<&Row>,
        below: &[Row],
        has_begun: bool,
        part: &mut Part,
    ) -> Kind {
        let name = self.name(row);
        let first = row.filled().next().unwrap_or_default();
        let is_alone = row.filled().all(|cell| cell == first);
        let has_number = self.is_numbered && is_number(row.cell(0));
        let is_apart = above.is_some_and(|above| above.number + 1 < row.number);
        if is_sign_off(first) || name.is_empty() && row.filled().any(is_sign_off) {
            *part = if has_begun { Part::Signatures } else { *part };
            return if has_begun { Kind::End } else { Kind::Skipped(Skip::Title) };
        }
        if is_total(&name) || is_row_of_totals(row) {
            *part = if *part == Part::List { Part::Totals } else { *part };
            return Kind::Skipped(Skip::Total);
        }
        if !has_number && let Some(is_all) = begins_a_legend(first) {
            *part = if is_all && has_begun { Part::Legend } else { *part };
            return Kind::Skipped(Skip::Note);
        }
        if row.filled().all(is_signatory) && (has_begun || !is_alone) {
            *part = Part::Signatures;
            return Kind::Skipped(Skip::Signature);
        }
        if let Some(sections) = self.sections(row, below, is_alone).filter(|_| !has_number) {
            // Under a signature stands the signatory's school.
            let resumes =
                !is_alone || first.contains(':') || matches!(sections[0], Section::Category(_));
            *part = if resumes || *part == Part::Totals { Part::List } else { *part };
            return Kind::Sections(sections);
        }
        let fitting = self.typed.iter().filter(|(at, test)| test(row.cell(*at))).count();
        let is_plainly_entrant = !name.is_empty()
            && (fitting > usize::from(has_number && *part == Part::Legend)
                || *part == Part::Signatures
                    && self.has_school(row)
                    && !above.is_some_and(awaits_a_signature));
        match *part {
            Part::Signatures if !is_plainly_entrant => return Kind::Skipped(Skip::Signature),
            Part::Legend if !is_plainly_entrant => return Kind::Skipped(Skip::Note),
            Part::Totals if !is_plainly_entrant && (!self.typed.is_empty() || name.is_empty()) => {
                return Kind::Skipped(Skip::Note);
            }
            _ => *part = Part::List,
        }
        let misfits = self
            .typed
            .iter()
            .filter(|(at, test)| !row.cell(*at).is_empty() && !test(row.cell(*at)));
        let is_unlike_the_rest = fitting == 0 && !self.typed.is_empty();
        let is_signed = below
            .first()
            .is_some_and(|next| next.filled().all(is_signatory) && next.number == row.number + 1)
            && !has_number
            && has_begun
            && (is_unlike_the_rest || is_apart || is_alone && below.len() == 1);
        Kind::Skipped(match () {
            () if is_signed => Skip::Signature,
            () if self.is_official(row, &name) => Skip::Official,
            () if is_placeholder(&name) => Skip::Placeholder,
            () if is_unlike_the_rest && misfits.count() > 1 => Skip::Note,
            () if name.is_empty() && !self.has_details(row, has_number) => {
                let is_blank =
                    has_number || !row.filled().any(|cell| cell.contains(char::is_alphabetic));
                if is_blank { Skip::Empty } else { Skip::Note }
            }
            () if is_alone && headings::is_heading(first) && is_heading_of_names(first) => {
                Skip::Headings
            }
            () if is_alone && (!has_begun || is_apart) && is_title(first) => Skip::Title,
            () if !has_number && is_note(first, is_alone) => Skip::Note,
            () if is_alone && is_unlike_the_rest && is_apart => return Kind::Doubtful,
            () => return Kind::Entrant,
        })
    }

    /// Whatever it has in the columns of names.
    fn name(&self, row: &Row) -> String {
        let cells = row.cells.iter().zip(&self.layout.columns);
        let names = cells
            .filter(|(_, column)| column.names_someone())
            .map(|(cell, _)| strip_list_mark(cell));
        names
            .filter(|cell| {
                cell.contains(char::is_alphanumeric)
                    || !cell.is_ascii() && !cell.contains(['–', '—'])
            })
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn sections(&self, row: &Row, below: &[Row], is_alone: bool) -> Option<Vec<Section>> {
        let first = row.filled().next()?;
        let is_labelled = first.contains(':')
            || headings::is_heading(first)
                && row.filled().count() == 2
                && self.is_wide
                && is_place(row.filled().last()?);
        let labelled = if is_labelled { sections::labelled(row) } else { Vec::new() };
        if !labelled.is_empty() || !is_alone {
            return Some(labelled).filter(|all| !all.is_empty());
        }
        let column = self.layout.columns.get(row.cells.iter().position(|cell| cell == first)?)?;
        let is_division = |text: &str| self.purpose.divisions.exactly(text).is_some();
        let is_followed_by_a_blank = || {
            let at = self.layout.find(*column);
            below
                .first()
                .zip(at)
                .is_some_and(|(next, at)| next.cell(at).is_empty() && !self.name(next).is_empty())
        };
        let section = match (column, sections::alone(first, is_division, self.purpose.of_teams)) {
            (_, Some(label @ Section::Category(_)))
                if !self.purpose.of_teams || self.is_wide || is_sex(first) =>
            {
                label
            }
            (Column::Delegation, _) if is_followed_by_a_blank() => {
                Section::School(first.to_owned())
            }
            (Column::Division, _) if is_followed_by_a_blank() => {
                Section::Category(first.to_owned())
            }
            // In a list of teams, a school or "Team A" is one of them.
            (Column::Team | Column::Delegation, _) => return None,
            (_, Some(section))
                if !self.purpose.of_teams || self.is_wide && self.is_person(below.first()?) =>
            {
                section
            }
            _ => return None,
        };
        Some(vec![section])
    }

    fn is_person(&self, row: &Row) -> bool {
        self.typed.iter().any(|(at, test)| test(row.cell(*at)))
            && self.layout.find(Column::Members).is_none()
    }

    fn has_school(&self, row: &Row) -> bool {
        self.layout.find(Column::Delegation).is_some_and(|at| is_place(row.cell(at)))
    }

    /// Whether a row with no name seems to have lost it. A blank form has its numbers and its school filled in.
    fn has_details(&self, row: &Row, has_number: bool) -> bool {
        row.cells.iter().zip(&self.layout.columns).any(|(cell, column)| match column {
            Column::Unused => false,
            Column::Delegation | Column::Division | Column::Gender if has_number => false,
            _ => cell.contains(char::is_alphanumeric) && !column.names_someone(),
        })
    }

    /// "Coach" as their role, or beside their name.
    fn is_official(&self, row: &Row, name: &str) -> bool {
        let is_role = |text: &str| is_signatory(text) && says(text, OFFICIALS);
        let mut cells = row.cells.iter().zip(&self.layout.columns);
        let marked = name.split_once(['(', ':']).or_else(|| name.split_once(" - "));
        cells.any(|(cell, column)| !column.names_someone() && cell.len() < 20 && is_role(cell))
            || marked.is_some_and(|(before, after)| is_role(before) || is_role(after))
    }
}

/// "Sungka Entry List"
pub fn is_title(cell: &str) -> bool {
    cell.contains(' ') && says(cell, TITLES)
}

pub fn is_placeholder(cell: &str) -> bool {
    let words = || words(cell).into_iter().filter(|word| !is_number(word));
    cell.len() < 24 && cell != "X" && has(PLACEHOLDERS, &words().collect::<String>())
}

fn is_heading_of_names(cell: &str) -> bool {
    // "Player" and "Kid" could be someone, but "Names" cannot.
    headings::meaning(cell) == Some(Column::Name) && !has("kid bata", cell)
}

fn is_sign_off(cell: &str) -> bool {
    match &words(cell)[..] {
        [verb, by, ..] if has(SIGNING, verb) && has("by ni correct true and", by) => true,
        [first, second, ..] if first == "nothing" && second == "follows" => true,
        words => {
            words.iter().take(3).any(|word| has("certify certifies", word))
                || words == ["certified"]
        }
    }
}

/// "Prepared by:", with the name yet to come.
fn awaits_a_signature(row: &Row) -> bool {
    row.filled().all(|cell| is_sign_off(cell) && words(cell).len() < 4)
}

/// "<-- TOTAL MALE" or "Total: 24".
fn is_total(cell: &str) -> bool {
    let words = words(cell);
    let is_known = |word: &String| has(TOTALS, word) || has(COUNTED, word) || is_number(word);
    words.iter().any(|word| has(TOTALS, word)) && words.iter().all(is_known)
}

/// Nothing but what is counted and how many: "Male | 12 | Female | 14".
fn is_row_of_totals(row: &Row) -> bool {
    let is_counted = |word: &String| has(TOTALS, word) || has(COUNTED, word);
    if !row.filled().all(|cell| words(cell).iter().all(|word| is_counted(word) || is_number(word)))
    {
        return false;
    }
    let all: Vec<_> =
        row.filled().flat_map(|cell| words(cell.split('(').next().unwrap_or(cell))).collect();
    all.iter().any(|word| has(TOTALS, word))
        || all.windows(2).any(|pair| is_counted(&pair[0]) && is_number(&pair[1]))
}

/// Whether the cell opens a legend or a note, and if so whether the rows below belong to it.
fn begins_a_legend(cell: &str) -> Option<bool> {
    let (label, rest) = cell.split_once(':').unwrap_or((cell, ""));
    let is_legend = match &words(label)[..] {
        [only] => has(LEGENDS, only),
        [first, second, rest @ ..] => {
            has(LEGENDS, first) && has("to of for on", second)
                || has("list", first)
                    && [second].into_iter().chain(rest).any(|word| has("code codes", word))
        }
        [] => false,
    };
    is_legend.then(|| rest.trim().is_empty())
}

/// What stands under a signature.
fn is_signatory(cell: &str) -> bool {
    let words = words(cell);
    words.iter().any(|word| has(SIGNATORIES, word))
        && words.iter().all(|word| has(SIGNATORIES, word) || has(BESIDE_SIGNATORIES, word))
}

/// "Venue: the gym", "T/O = transferred out", or a sentence.
fn is_note(cell: &str, is_alone: bool) -> bool {
    let is_words = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.chars().all(|c| c.is_alphabetic() || " ./'".contains(c))
    };
    let is_code =
        |code: &str| code.len() <= 4 && is_words(code) && !code.contains(char::is_lowercase);
    let is_labelled = cell
        .split_once(':')
        .is_some_and(|(label, rest)| is_words(label) && (rest.is_empty() || rest.starts_with(' ')));
    let is_explained = cell.split_once(" = ").is_some_and(|(code, _)| code.len() <= 4)
        || is_alone
            && cell.split_once(" - ").is_some_and(|(code, rest)| is_code(code) && !is_place(rest));
    let in_lower_case = cell.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    let is_sentence =
        cell.split(' ').count() > 5 && in_lower_case > 3 && !cell.starts_with(char::is_lowercase);
    let is_aside = cell.starts_with("# ")
        || cell.starts_with("```")
        || cell.starts_with('(') && cell.ends_with(')')
        || cell
            .strip_prefix('*')
            .is_some_and(|rest| rest.trim_start().starts_with(char::is_lowercase));
    is_explained || is_alone && (is_labelled || is_sentence || is_aside)
}
