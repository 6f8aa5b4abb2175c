//! What goes into each kind of picture, from the same rows and cards as the pages show.

use askama::Template;

use crate::app::{DivisionView, EventView, Result, awards};
use crate::game::{Direction, Position, Rules, Side};
use crate::text::tournament::round_name;
use crate::text::{Message, t};
use crate::tournament::Bracket as Branch;
use crate::tournament::progress::{self, MatchState, MatchStatus};
use crate::web::links::Links;
use crate::web::parts::blocks::Block;
use crate::web::parts::board::{BoardLayout, Pile};
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::ranking::RankingTable;
use crate::web::parts::table::{self, tables};
use crate::web::pictures::{
    Board, Body, Bracket, Column, Group, Placed, Player, Round, Row, Seat, Table,
};
use crate::web::render;

/// With a few words for the foot of the picture.
pub type Noted = (Body, Option<Message>);

#[derive(Template)]
#[template(path = "pictures/board.svg")]
struct Drawing {
    board_layout: BoardLayout,
    piles: Vec<Pile>,
    has_counts: bool,
}

pub fn podium(view: &DivisionView) -> Noted {
    let placed = awards::podium(view).into_iter().map(|award| {
        let entrant = view.entrants.get(award.entrant);
        let members: Vec<_> =
            view.entrants.roster(award.entrant).map(|member| member.name.as_str()).collect();
        let detail = if members.is_empty() {
            entrant.delegation.clone().unwrap_or_default()
        } else {
            members.join(", ")
        };
        Placed { place: award.place as usize, name: entrant.name.clone(), detail }
    });
    (Body::Podium(placed.collect()), Some(t("entrant-count").count(view.field_size())))
}

/// The closing rounds. Until half of their places are taken, the first section of the rounds before.
pub fn bracket(view: &DivisionView) -> Option<Noted> {
    let mut blocks = Block::all(view, view.facts.draws.last()?).into_iter();
    let mut main = blocks.next()?;
    let (finals, others): (Vec<_>, Vec<_>) = blocks
        .flat_map(|block| block.rounds)
        .filter(|round| round[0].status != MatchStatus::Unneeded)
        .partition(|round| round[0].drawn.bracket == Branch::Final);
    main.rounds.extend(finals);
    let for_third = others.into_iter().find(|round| {
        (round[0].drawn.bracket, round[0].drawn.winner_place) == (Branch::Placement, Some(3))
    });
    let is_reached = |round: &Vec<&MatchState>| {
        let seats = round.iter().flat_map(|state| state.seats);
        seats.filter(|seat| seat.entrant().is_some()).count() >= round.len()
    };
    let fitting = main.rounds.iter().position(|round| round.len() <= Bracket::MOST_MATCHES)?;
    let first = main.rounds[..=fitting].iter().rposition(is_reached).unwrap_or(0);
    let sections = main.rounds[first].len().div_ceil(Bracket::MOST_MATCHES);
    let note = match sections {
        1 => main.title.clone().or((first > 0).then(|| t("part-closing"))),
        _ => Some(t("part-section").with("number", 1)),
    };
    let cards = Cards::new(view, Links::PUBLIC, Audience::Public);
    let seats = |state: &&MatchState| {
        let lines = cards.card(state).lines;
        let is_decided = state.winner.is_some() || state.forfeited;
        Side::BOTH.map(|side| {
            let line = &lines[side];
            let withdrawal = line.entrant.and_then(|id| view.facts.withdrawal(id));
            let is_disqualified = withdrawal.is_some_and(|out| out.disqualified);
            let name = match (state.seats[side], &line.open) {
                // A picture has no match numbers to point to.
                (progress::Seat::Waiting(_), _) => "…".into(),
                (_, Some(open)) => open.to_string(),
                _ if is_disqualified => format!("{} ({})", line.name, t("disqualified")),
                _ => line.name.to_owned(),
            };
            Seat {
                is_open: line.open.is_some(),
                name,
                detail: line.delegation.unwrap_or_default().to_owned(),
                score: if is_decided { line.score.clone() } else { String::new() },
                has_won: line.won && !is_disqualified,
            }
        })
    };
    let round = |round: Vec<&MatchState>| Round {
        name: round_name(&round[0].drawn).to_string(),
        matches: round.iter().map(seats).collect(),
    };
    let rounds =
        main.branch(first..usize::MAX, 0, sections).rounds.into_iter().map(round).collect();
    let for_third = for_third.filter(|_| sections == 1).map(round);
    Some((Body::Bracket(Bracket { rounds, for_third }), note))
}

/// The overall places or, while there are groups, the top of each.
pub fn standings(view: &DivisionView) -> Option<Noted> {
    let mut all = tables(view);
    let is_league = all.first()?.is_league;
    all.truncate(if is_league { view.facts.stage(1).groups as usize } else { 1 });
    // Too many for a heading each are listed together. The others stand two abreast.
    let is_listed = all.len() > Table::MOST_GROUPS;
    let places =
        if all.len() == 1 || is_listed { all.len() } else { all.len().next_multiple_of(2) };
    let each = (Table::MOST_ROWS / places).max(1);
    let total = all.iter().map(|table| table.rows.len()).sum();
    let row = |group: Option<&Message>, row: &table::Row| {
        let details = [
            group.filter(|_| is_listed).map(Message::to_string),
            row.entrant.delegation.clone(),
            row.status.as_ref().map(Message::to_string),
            (is_league && row.has_bye).then(|| t("picture-had-bye").to_string()),
        ];
        let figures = [row.record.map(|count| count.to_string()).join("–"), row.points.clone()];
        Row {
            place: row.rank.map_or("–".into(), |rank| rank.to_string()),
            metal: row.rank.filter(|_| row.has_medal).map(|rank| rank as usize - 1),
            name: row.entrant.name.clone(),
            detail: details.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            figures: if is_league { figures.into() } else { Vec::new() },
        }
    };
    let groups = all.iter().map(|table| Group {
        title: table.title.as_ref().map(Message::to_string).unwrap_or_default(),
        rows: table.rows.iter().take(each).map(|one| row(table.title.as_ref(), one)).collect(),
    });
    let columns = match is_league {
        true => vec![column(t("won-drawn-lost"), None), column(t("points"), None)],
        false => Vec::new(),
    };
    let (body, cut) = if all.len() > 1 && !is_listed {
        let is_cut = all.iter().any(|table| table.rows.len() > each);
        let table = Table { columns, groups: groups.collect() };
        (Body::Table(table), is_cut.then(|| t("picture-first-of-each").with("shown", each)))
    } else {
        table(columns, groups.flat_map(|group| group.rows), total)
    };
    Some((body, cut.or((!view.is_finished()).then(|| t("picture-so-far")))))
}

pub fn tally(view: &EventView) -> Noted {
    let by_points = !view.event.branding.points.is_empty();
    let all = view.medallists();
    let rows = all.iter().map(|(rank, delegation, count)| {
        let figures = count.medals.iter().chain(by_points.then_some(&count.points));
        Row {
            place: rank.to_string(),
            metal: None,
            name: delegation.name.to_owned(),
            detail: String::new(),
            figures: figures.map(u32::to_string).collect(),
        }
    });
    let medals = [t("gold"), t("silver"), t("bronze")].into_iter().enumerate();
    let mut columns: Vec<_> = medals.map(|(metal, name)| column(name, Some(metal))).collect();
    columns.extend(by_points.then(|| column(t("points"), None)));
    let (body, cut) = table(columns, rows, all.len());
    let divisions = view.divisions.len();
    let finished = view.divisions.iter().filter(|one| one.is_finished()).count();
    let so_far = t("tally-finished").with("finished", finished).with("all", divisions);
    (body, if finished < divisions { Some(so_far) } else { cut })
}

pub fn ranking(ranking: &RankingTable) -> Noted {
    let rows = ranking.rows.iter().map(|row| Row {
        place: row.rank.to_string(),
        metal: (row.points > 0 && row.rank <= 3).then(|| row.rank as usize - 1),
        name: row.name.to_owned(),
        detail: row.delegation.unwrap_or_default().to_owned(),
        figures: vec![row.points.to_string()],
    });
    table(vec![column(t("points"), None)], rows, ranking.length)
}

pub fn board(
    rules: Rules,
    direction: Direction,
    position: &Position,
    players: Option<[Player; 2]>,
) -> Result<Body> {
    let mut board_layout = BoardLayout::new(rules, direction);
    board_layout.labels.clear();
    let piles = board_layout.piles(position, &[]);
    let extent = (42.0, board_layout.height as f32 - 80.0);
    let drawing = render(&Drawing { board_layout, piles, has_counts: players.is_some() })?;
    Ok(Body::Board(Board { drawing, extent, players }))
}

fn column(heading: Message, metal: Option<usize>) -> Column {
    Column { heading: heading.to_string(), metal }
}

fn table(columns: Vec<Column>, rows: impl Iterator<Item = Row>, total: usize) -> Noted {
    let rows: Vec<_> = rows.take(Table::MOST_ROWS).collect();
    let note = (rows.len() < total)
        .then(|| t("picture-first").with("shown", rows.len()).with("all", total));
    (Body::Table(Table { columns, groups: vec![Group { title: String::new(), rows }] }), note)
}
