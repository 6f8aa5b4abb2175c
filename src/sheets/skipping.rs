//! Telling a form's titles, totals, notes and signatures from its entrants.

use super::cells::{is_number, strip_list_mark};
use super::layout::{filled, is_date, is_full_name, is_sex, mostly};
use super::phrases::{
    awaits_a_signature, begins_a_legend, heads_entrants, heads_officials, is_letterhead, is_note,
    is_office, is_placeholder, is_role, is_row_of_totals, is_sign_off, is_signatory, is_subtitle,
    is_title, is_total,
};
use super::sections::Section;
use super::{Column, DivisionNames, Layout, Row, headings, sections};
use crate::people::delegation::is_place;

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
    /// It lacks what all the entrants have, and stands apart or over some of them.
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
    Titles,
    Letterhead,
    Officials,
    Totals,
    Signatures,
    Legend,
}

type Test = fn(&str) -> bool;

struct Table<'a> {
    layout: &'a Layout,
    purpose: &'a Purpose,
    /// The columns that mostly hold a row's number, a sex or a date, each with its test.
    typed: Vec<(usize, Test)>,
    is_numbered: bool,
    is_wide: bool,
    /// In a list of "1. Ana Uy", the number of its first such row.
    first_marked: Option<usize>,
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
    table.doubt_labels(body, &mut kinds);
    // Grades or schools that play one another are the entrants themselves.
    let are_entrants = |kind: &Kind| matches!(kind, Kind::Sections(_));
    if !has_begun && kinds.iter().filter(|kind| are_entrants(kind)).count() > 1 {
        for (kind, row) in kinds.iter_mut().zip(body).filter(|(kind, _)| are_entrants(kind)) {
            let name = table.name(row);
            if !name.is_empty() && !is_sex(&name) {
                *kind = Kind::Entrant;
            }
        }
    }
    kinds
}

impl<'a> Table<'a> {
    fn new(body: &[Row], layout: &'a Layout, purpose: &'a Purpose) -> Table<'a> {
        let test = |(at, column): (usize, &Column)| {
            let test: Test = match column {
                Column::Unused if at == 0 => is_number,
                Column::Gender => is_sex,
                Column::BirthDate => is_date,
                _ => return None,
            };
            (mostly(body, at, test) && filled(body, at).count() > 1).then_some((at, test))
        };
        let typed: Vec<_> = layout.columns.iter().enumerate().filter_map(test).collect();
        let marked = |number: &str| {
            let has_it = |row: &&Row| {
                row.cell(0).strip_prefix(number).is_some_and(|rest| rest.starts_with(['.', ')']))
            };
            body.iter().take(200).find(has_it).map(|row| row.number)
        };
        Table {
            first_marked: marked("2").and(marked("1")),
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
        let is_heading_again = |(at, column): (usize, &Column)| {
            column.names_someone()
                && !row.cell(at).is_empty()
                && row.cell(at) == self.layout.headings.cell(at)
        };
        // A heading that is merged downwards stands in each of its rows.
        if !has_begun && !is_alone && self.layout.columns.iter().enumerate().any(is_heading_again) {
            return Kind::Skipped(Skip::Headings);
        }
        if is_alone && let Some((opened, why)) = opens(first, *part, has_begun && !is_apart) {
            *part = opened;
            return Kind::Skipped(why);
        }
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
            *part = match *part {
                Part::List | Part::Totals if is_apart && !resumes => Part::Titles,
                Part::Totals | Part::Officials => Part::List,
                _ if resumes => Part::List,
                same @ (Part::List
                | Part::Titles
                | Part::Letterhead
                | Part::Signatures
                | Part::Legend) => same,
            };
            return Kind::Sections(sections);
        }
        // With a count or a remark beside it.
        if name.len() > 1
            && is_sex(&name)
            && !self.purpose.of_teams
            && !self.has_details(row, false)
        {
            return Kind::Sections(vec![Section::Category(name)]);
        }
        let fitting = self.typed.iter().filter(|(at, test)| test(row.cell(*at))).count();
        let is_plainly_entrant = !name.is_empty()
            && (fitting > usize::from(has_number && *part == Part::Legend)
                || *part == Part::Signatures
                    && self.has_school(row)
                    && !above.is_some_and(awaits_a_signature));
        match *part {
            Part::Officials => return Kind::Skipped(Skip::Official),
            Part::Signatures if !is_plainly_entrant => return Kind::Skipped(Skip::Signature),
            Part::Legend if !is_plainly_entrant => return Kind::Skipped(Skip::Note),
            Part::Totals if !is_plainly_entrant && (!self.typed.is_empty() || name.is_empty()) => {
                return Kind::Skipped(Skip::Note);
            }
            Part::List
            | Part::Titles
            | Part::Letterhead
            | Part::Totals
            | Part::Signatures
            | Part::Legend => *part = Part::List,
        }
        let filled = self.typed.iter().filter(|(at, _)| !row.cell(*at).is_empty());
        let misfits = filled.filter(|(at, test)| !test(row.cell(*at)));
        let is_unlike_the_rest = fitting == 0 && !self.typed.is_empty();
        let is_signed = !has_number
            && has_begun
            && (is_unlike_the_rest || is_apart || is_alone && below.len() == 1)
            && below.first().is_some_and(|next| {
                next.filled().all(is_signatory) && next.number == row.number + 1
            });
        let is_above_the_first = self.first_marked.is_some_and(|first| row.number < first);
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
            () if is_alone && !has_begun && is_above_the_first => Skip::Title,
            () if !has_number && is_note(first, is_alone) => Skip::Note,
            () if is_alone && is_unlike_the_rest && is_apart => return Kind::Doubtful,
            () => return Kind::Entrant,
        })
    }

    /// "Sampaguita", alone over pupils who all have two names and other details, may be their class.
    fn doubt_labels(&self, body: &[Row], kinds: &mut [Kind]) {
        let is_bare = |at: usize| body[at].filled().count() == 1;
        let entrants = || (0..body.len()).filter(|&at| kinds[at] == Kind::Entrant);
        let bare: Vec<_> = entrants().filter(|&at| is_bare(at)).collect();
        let is_like_a_label = |&at: &usize| {
            !is_full_name(&self.name(&body[at]))
                && kinds.get(at + 1) == Some(&Kind::Entrant)
                && !is_bare(at + 1)
        };
        let are_labels = !self.purpose.of_teams
            && (bare.len() > 1 || bare == [0])
            && bare.iter().all(is_like_a_label)
            && entrants().take(200).all(|at| is_bare(at) || is_full_name(&self.name(&body[at])));
        bare.into_iter().filter(|_| are_labels).for_each(|at| kinds[at] = Kind::Doubtful);
    }

    /// Whatever it has in the columns of names.
    fn name(&self, row: &Row) -> String {
        let cells = row.cells.iter().zip(&self.layout.columns);
        let names = cells.filter(|(_, column)| column.names_someone());
        let is_text = |cell: &&str| {
            cell.contains(char::is_alphanumeric) || !cell.is_ascii() && !cell.contains(['–', '—'])
        };
        names.map(|(cell, _)| strip_list_mark(cell)).filter(is_text).collect::<Vec<_>>().join(" ")
    }

    fn sections(&self, row: &Row, below: &[Row], is_alone: bool) -> Option<Vec<Section>> {
        let first = row.filled().next()?;
        let is_labelled = first.contains(':')
            || row.filled().count() == 2
                && self.is_wide
                && headings::is_heading(first)
                && is_place(row.filled().last()?);
        let labelled = if is_labelled { sections::labelled(row) } else { Vec::new() };
        if !labelled.is_empty() || !is_alone {
            return Some(labelled).filter(|all| !all.is_empty());
        }
        let column = self.layout.columns.get(row.cells.iter().position(|cell| cell == first)?)?;
        let is_division = |text: &str| self.purpose.divisions.exactly(text).is_some();
        let is_followed_by_a_blank = || {
            let under = below.first().zip(self.layout.find(*column));
            under.is_some_and(|(next, at)| next.cell(at).is_empty() && !self.name(next).is_empty())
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
                if !self.purpose.of_teams
                    || self.is_wide && self.is_member(below.first()?, &section) =>
            {
                section
            }
            _ => return None,
        };
        Some(vec![section])
    }

    /// Whether a row under the section is one person, and not another team.
    fn is_member(&self, row: &Row, section: &Section) -> bool {
        let name = self.name(row);
        let is_under_a_team = matches!(section, Section::Team(_))
            && row.filled().count() > 1
            && is_full_name(&name)
            && sections::alone(&name, |_| false, true).is_none();
        (is_under_a_team || self.typed.iter().any(|(at, test)| test(row.cell(*at))))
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
        let mut cells = row.cells.iter().zip(&self.layout.columns);
        let marked = name.split_once(['(', ':']).or_else(|| name.split_once(" - "));
        cells.any(|(cell, column)| !column.names_someone() && cell.len() < 20 && is_role(cell))
            || marked.is_some_and(|(before, after)| is_role(before) || is_role(after))
    }
}

/// The part that a cell begins or goes on with, when it is alone on its row.
fn opens(cell: &str, part: Part, follows_entrants: bool) -> Option<(Part, Skip)> {
    let is_titled = matches!(part, Part::Titles | Part::Letterhead);
    match () {
        () if heads_officials(cell) => Some((Part::Officials, Skip::Official)),
        () if matches!(part, Part::Signatures | Part::Legend) && !is_letterhead(cell) => None,
        () if heads_entrants(cell) => Some((Part::List, Skip::Headings)),
        () if is_letterhead(cell)
            || part == Part::Letterhead && is_office(cell) && !is_place(cell) =>
        {
            Some((Part::Letterhead, Skip::Title))
        }
        () if cell.contains(':') || strip_list_mark(cell) != cell => None,
        () if is_title(cell) && (is_titled || !follows_entrants)
            || is_titled && is_subtitle(cell) && !is_place(cell) =>
        {
            Some((Part::Titles, Skip::Title))
        }
        () => None,
    }
}

/// What a list is read for.
#[derive(Clone, Debug)]
pub struct Purpose {
    pub of_teams: bool,
    pub divisions: DivisionNames,
    pub this_year: i32,
}
