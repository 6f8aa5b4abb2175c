//! Standings as tables that explain themselves, and a round robin's cross-table.

use std::collections::HashMap;

use crate::app::{DivisionView, EntrantDetails, awards, events};
use crate::text::standings::{decider, figure, term, tiebreak};
use crate::text::tournament::{group_name, points, stage_name};
use crate::text::{Message, t};
use crate::tournament::awards::Award;
use crate::tournament::standings::{Kind, Standing, Working};
use crate::tournament::{Bye, EntrantId, Format, MatchId, TieBreak};

/// In a longer table the arithmetic is left to each entrant's own page.
const MOST_EXPLAINED: usize = 200;

pub struct Table<'a> {
    pub title: Option<Message>,
    /// Whether it has points, draws and tie-breaks.
    pub is_league: bool,
    /// Each tie-break's name, heading and meaning.
    pub tiebreaks: Vec<[Message; 3]>,
    pub rows: Vec<Row<'a>>,
    /// For each row, against each row, every meeting and its result.
    pub cross: Vec<Vec<Vec<(MatchId, String)>>>,
    pub notes: Vec<Message>,
}

pub struct Row<'a> {
    pub id: EntrantId,
    pub entrant: &'a EntrantDetails,
    pub rank: Option<u32>,
    pub still_in: bool,
    pub has_medal: bool,
    pub status: Option<Message>,
    pub record: [usize; 3],
    /// Whether some of the points are from a bye, which the record leaves out.
    pub has_bye: bool,
    pub points: String,
    pub penalty: Option<Message>,
    pub sums: Vec<Sum>,
    /// Which tie-break decided the place, if one did.
    pub decided: Option<Message>,
}

/// One tie-break's arithmetic.
pub struct Sum {
    pub name: Message,
    pub value: String,
    pub decided: bool,
    pub skipped: bool,
    /// Each term's source and value, and whether it is left out.
    pub terms: Vec<(Message, String, bool)>,
}

/// The overall places if they differ from the last stage's own, then each league, latest first.
pub fn tables(view: &DivisionView) -> Vec<Table<'_>> {
    let (facts, current) = (&view.facts, view.facts.current_stage());
    let (mut tables, podium) = (Vec::new(), awards::podium(view));
    let has_medal = |row: &Standing| has_medal(&podium, row);
    if view.is_drawn() && (events::is_in_knockout(view) || current > 1) {
        let rows = view.derived.standings().iter().map(|row| Row {
            still_in: events::is_in_knockout(view) && !row.settled,
            has_medal: has_medal(row),
            sums: Vec::new(),
            decided: row.decider.filter(|_| row.workings.is_empty()).map(decider),
            ..Row::new(view, row, false)
        });
        let mut notes =
            vec![if current > 1 { t("standings-overall") } else { t("standings-knockout") }];
        notes.extend(facts.stage(current).third_by_shells.then(|| t("rules-third-by-shells")));
        tables.push(Table {
            title: (current > 1).then(|| t("overall-places")),
            is_league: false,
            tiebreaks: Vec::new(),
            rows: rows.collect(),
            cross: Vec::new(),
            notes,
        });
    }
    for number in (1..=current).rev().filter(|&number| !facts.stage(number).format.is_knockout()) {
        let all = view.derived.stage_standings(number);
        let explain = all.len() <= MOST_EXPLAINED;
        let groups = all.chunk_by(|one, next| one.group == next.group);
        tables.extend(groups.map(|group| league(view, number, group, explain, &podium)));
    }
    tables
}

fn league<'a>(
    view: &'a DivisionView,
    number: u32,
    group: &[Standing],
    explain: bool,
    podium: &[Award],
) -> Table<'a> {
    let (facts, stage) = (&view.facts, view.facts.stage(number));
    let title = match stage.groups {
        1 => (facts.settings.stages.len() > 1).then(|| stage_name(facts, number)),
        _ => Some(group_name(group[0].group)),
    };
    let rows = group.iter().map(|standing| {
        let row = Row::new(view, standing, explain);
        let went_on = facts.field(number + 1).contains(&row.id).then(|| t("went-on"));
        Row {
            has_medal: facts.current_stage() == 1 && has_medal(podium, standing),
            status: went_on.or(row.status),
            ..row
        }
    });
    let mut notes = Vec::new();
    if let Some(advance) = stage.advance
        && (!facts.closed || number < facts.current_stage())
    {
        let advance = advance as usize;
        let rank_at = |at: usize| group.get(at).and_then(|row| row.rank);
        let is_tied = group[0].settled
            && number == facts.current_stage()
            && rank_at(advance - 1) == rank_at(advance);
        notes.push(if is_tied { t("cut-is-tied") } else { t("cut") }.count(advance));
    }
    if group.iter().flat_map(|row| &row.card.0).any(|result| result.kind == Kind::Annulled) {
        notes.push(t("rules-leavers"));
    }
    Table {
        title,
        is_league: true,
        tiebreaks: stage.tiebreaks.iter().map(|&which| tiebreak(which)).collect(),
        rows: rows.collect(),
        cross: if stage.format == Format::RoundRobin { cross(group) } else { Vec::new() },
        notes,
    }
}

pub fn has_medal(podium: &[Award], row: &Standing) -> bool {
    podium.iter().any(|award| (award.entrant, Some(award.place)) == (row.entrant, row.rank))
}

fn cross(group: &[Standing]) -> Vec<Vec<Vec<(MatchId, String)>>> {
    let column: HashMap<_, usize> = group.iter().map(|row| row.entrant).zip(0..).collect();
    let rows = group.iter().map(|row| {
        let mut cells = vec![Vec::new(); group.len()];
        for result in &row.card.0 {
            let at = result.opponent.and_then(|id| column.get(&id));
            if let Some((&at, id)) = at.zip(result.match_id) {
                let shown = if result.counts() { points(result.halves) } else { "·".into() };
                cells[at].push((id, shown));
            }
        }
        cells
    });
    rows.collect()
}

impl Table<'_> {
    pub fn has_skipped(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.sums).any(|sum| sum.skipped)
    }
}

impl<'a> Row<'a> {
    pub fn new(view: &'a DivisionView, standing: &Standing, explain: bool) -> Row<'a> {
        let sum = |working: &Working| {
            let terms = working.terms.iter().filter(|_| explain).map(|one| {
                let opponent = one.opponent.map(|id| view.entrants.display_name(id));
                (term(one, opponent), figure(one.value()), one.cut)
            });
            let [name, ..] = tiebreak(working.tiebreak);
            let is_blank = working.terms.is_empty() && working.tiebreak != TieBreak::Wins;
            Sum {
                name,
                value: if is_blank { "–".into() } else { figure(working.value()) },
                decided: working.separated,
                skipped: working.skipped,
                terms: terms.collect(),
            }
        };
        let withdrawal = view.facts.withdrawal(standing.entrant);
        let sign = if standing.halves() < 0 { "−" } else { "" };
        Row {
            id: standing.entrant,
            entrant: view.entrants.get(standing.entrant),
            rank: standing.rank,
            still_in: false,
            has_medal: false,
            status: withdrawal
                .map(|out| if out.disqualified { t("disqualified") } else { t("withdrawn") }),
            record: standing.card.record(),
            has_bye: standing.card.0.iter().any(|round_result| {
                matches!(round_result.kind, Kind::Bye(Bye::Pairing | Bye::Half))
            }),
            points: format!("{sign}{}", points(standing.halves().unsigned_abs() as u32)),
            penalty: (standing.penalty > 0)
                .then(|| t("penalty").with("points", points(standing.penalty))),
            sums: standing.workings.iter().map(sum).collect(),
            decided: standing.decider.map(decider),
        }
    }

    pub fn has_arithmetic(&self) -> bool {
        self.sums.iter().any(|sum| !sum.terms.is_empty())
    }
}
