//! Entrants, matches and standings as tables.

use std::collections::BTreeSet;

use crate::app::{DivisionView, Entrant, PrivateDetails, PrivateList};
use crate::people::PrivateText;
use crate::sheets::{Cell, Table};
use crate::text::entry::Mark;
use crate::text::people::private_text;
use crate::text::settings::gender_name;
use crate::text::standings::{decider, tiebreak_name};
use crate::text::tournament::{group_name, match_status, round_name, stage_name};
use crate::text::{Message, t};
use crate::tournament::progress::MatchState;
use crate::tournament::standings::Standing;

/// Each private column's heading, and what this person has in it.
fn private_columns(own: &PrivateDetails) -> Vec<(Message, Cell)> {
    let texts =
        PrivateText::ALL.iter().map(|&text| (private_text(text), Cell::text(own.text(text))));
    let birth = (t("column-birth-date"), Cell::text(own.born_on));
    let gender = (t("column-gender"), Cell::text(own.gender.map(gender_name)));
    [birth, gender].into_iter().chain(texts).collect()
}

/// Which of those columns any of these people fills.
fn filled<'a>(all: impl Iterator<Item = &'a PrivateDetails>) -> BTreeSet<usize> {
    let cells = all.flat_map(|own| private_columns(own).into_iter().enumerate());
    cells.filter(|(_, (_, cell))| *cell != Cell::Empty).map(|(at, _)| at).collect()
}

fn only(wanted: &BTreeSet<usize>, own: &PrivateDetails) -> impl Iterator<Item = (Message, Cell)> {
    let columns = private_columns(own).into_iter().enumerate();
    columns.filter(|(at, _)| wanted.contains(at)).map(|(_, column)| column)
}

/// In the shape that an import reads back. A private column is there only if someone fills it.
pub fn entrants(divisions: &[DivisionView], private_list: &PrivateList) -> Table {
    let everyone = divisions
        .iter()
        .flat_map(|view| view.entrants.iter().map(|one| private_list.entrant_input(view, one.id)));
    let everyone: Vec<_> = everyone.collect();
    let own = filled(everyone.iter().map(|one| &one.private_details));
    let members = everyone.iter().flat_map(|one| &one.roster);
    let of_members = filled(members.map(|one| &one.private_details));
    let blank = PrivateDetails::default();
    let rows = |view: &DivisionView| {
        let row = |(number, entrant): (u32, &Entrant)| {
            let one = private_list.entrant_input(view, entrant.id);
            let mut row = vec![
                Cell::Number(number.into()),
                Cell::Text(one.details.name),
                Cell::text(one.details.delegation),
                Cell::number(one.details.seed),
            ];
            row.extend(only(&own, &one.private_details).map(|(_, cell)| cell));
            for member in one.roster {
                row.push(Cell::Text(member.name));
                row.extend(only(&of_members, &member.private_details).map(|(_, cell)| cell));
            }
            row
        };
        (1..).zip(view.entrants.iter()).map(row).collect()
    };
    // A lone column of members would be read as lists, and divided at their commas.
    let most = everyone.iter().map(|one| one.roster.len()).max().filter(|&most| most > 0);
    let mut headings =
        vec![t("export-number"), t("column-name"), t("column-delegation"), t("column-seed")];
    headings.extend(only(&own, &blank).map(|(heading, _)| heading));
    for number in 1..=most.map_or(0, |most| most.max(2)) {
        headings.push(t("export-member").with("number", number));
        headings.extend(only(&of_members, &blank).map(|(heading, _)| {
            t("export-of-member").with("number", number).nest("column", heading)
        }));
    }
    table(t("export-entrants"), headings, divisions, rows)
}

/// Byes are left out.
pub fn matches(divisions: &[DivisionView]) -> Table {
    let rows = |view: &DivisionView| {
        let played = view.progress.matches.iter().filter(|state| state.drawn.number.is_some());
        played.map(|state| match_row(view, state)).collect()
    };
    let headings = vec![
        t("export-match"),
        t("export-stage"),
        t("export-group"),
        t("export-round"),
        t("export-first"),
        t("export-second"),
        t("export-status"),
        t("export-winner"),
        t("export-score").with("number", 1),
        t("export-score").with("number", 2),
        t("export-games"),
    ];
    table(t("export-matches"), headings, divisions, rows)
}

fn match_row(view: &DivisionView, state: &MatchState) -> Vec<Cell> {
    let [first, second] =
        state.seats.map(|seat| Cell::text(seat.entrant().map(|id| view.entrants.display_name(id))));
    let score = |seat: usize| {
        Cell::number((!state.entries.is_empty()).then(|| f64::from(state.halves[seat]) / 2.0))
    };
    // Programs read these files, so they keep the words of the first release.
    let games = state.entries.iter().map(|entry| {
        let result = view
            .words()
            .result(entry)
            .replacing(t("result-draw"), t("export-draw"))
            .replacing(t("result-draw-count"), t("export-draw-count"));
        match Mark::of(entry) {
            Some(Mark::Flagged) => format!("{result} ({})", t("export-flagged")),
            Some(mark) => format!("{result} ({})", mark.words()),
            None => result.to_string(),
        }
    });
    vec![
        Cell::number(state.drawn.number),
        Cell::Text(stage_name(&view.facts, state.stage).to_string()),
        Cell::text(state.drawn.group.map(group_name)),
        Cell::Text(round_name(&state.drawn).to_string()),
        first,
        second,
        Cell::Text(match_status(state.status).to_string()),
        Cell::text(state.winner.map(|id| view.entrants.display_name(id))),
        score(0),
        score(1),
        Cell::Text(games.collect::<Vec<_>>().join("; ")),
    ]
}

/// Each stage that is drawn, after the overall places if there are several.
pub fn standings(divisions: &[DivisionView]) -> Table {
    let mut tiebreaks = Vec::new();
    let listed: Vec<_> = divisions.iter().map(|view| (view.id, places(view))).collect();
    for working in
        listed.iter().flat_map(|(_, places)| places).flat_map(|(.., standing)| &standing.workings)
    {
        if !tiebreaks.contains(&working.tiebreak) {
            tiebreaks.push(working.tiebreak);
        }
    }
    let rows = |view: &DivisionView| {
        let places = listed.iter().filter(|(id, _)| *id == view.id).flat_map(|(_, places)| places);
        let row = |(stage, has_groups, standing): &(Message, bool, &Standing)| {
            let entrant = view.entrants.get(standing.entrant);
            let mut row = vec![
                Cell::Text(stage.to_string()),
                Cell::text(has_groups.then(|| group_name(standing.group))),
                Cell::number(standing.rank),
                Cell::text((!standing.settled).then(|| t("export-unsettled"))),
                Cell::Text(entrant.name.clone()),
                Cell::text(entrant.delegation.as_ref()),
                Cell::Number(standing.points()),
                Cell::text(standing.decider.map(decider)),
            ];
            for &which in &tiebreaks {
                let working = standing.workings.iter().find(|working| working.tiebreak == which);
                row.push(Cell::number(working.map(|working| working.value())));
            }
            row
        };
        places.map(row).collect()
    };
    let mut headings = vec![
        t("export-stage"),
        t("export-group"),
        t("export-place"),
        t("export-status"),
        t("column-name"),
        t("column-delegation"),
        t("export-points"),
        t("export-decider"),
    ];
    headings.extend(tiebreaks.iter().copied().map(tiebreak_name));
    table(t("export-standings"), headings, divisions, rows)
}

/// Each place with the name of its stage, and whether that has groups.
fn places(view: &DivisionView) -> Vec<(Message, bool, &Standing)> {
    let stages = view.facts.current_stage();
    let overall = if stages > 1 { view.derived.standings() } else { &[] };
    let mut places: Vec<_> =
        overall.iter().map(|standing| (t("export-overall"), false, standing)).collect();
    for stage in 1..=stages {
        let standings = view.derived.stage_standings(stage);
        let has_groups = standings.iter().any(|standing| standing.group > 1);
        places.extend(
            standings.iter().map(|standing| (stage_name(&view.facts, stage), has_groups, standing)),
        );
    }
    places
}

/// One division's table has no column of divisions, so that its list can be imported into any other.
fn table(
    name: Message,
    mut headings: Vec<Message>,
    divisions: &[DivisionView],
    rows: impl Fn(&DivisionView) -> Vec<Vec<Cell>>,
) -> Table {
    let several = divisions.len() > 1;
    headings.splice(..0, several.then(|| t("column-division")));
    let rows = divisions.iter().flat_map(|view| {
        let division = several.then(|| Cell::Text(view.name.clone()));
        rows(view).into_iter().map(move |row| division.clone().into_iter().chain(row).collect())
    });
    Table {
        name: name.to_string(),
        headings: headings.iter().map(ToString::to_string).collect(),
        rows: rows.collect(),
    }
}
