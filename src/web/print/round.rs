//! One round on paper: its scoresheets, and its pairings by table and by name.

use unicode_normalization::UnicodeNormalization;

use crate::game::{Position, Rules};
use crate::text::tournament::{bye_name, match_name, round_name};
use crate::tournament::progress::{MatchState, Seat, set_up};
use crate::web::desk::prelude::*;
use crate::web::parts::grid::Grid;
use crate::web::parts::layout::round_time;

/// A browser takes long to lay out more, so further ones are a link away.
const MOST_SHEETS: usize = 100;
const FOUL_BOXES: u32 = 5;

#[derive(Template)]
#[template(path = "print/scoresheets.html")]
struct ScoresheetsPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    choices: Vec<(Message, String, bool)>,
    sheets: Vec<Scoresheet>,
    more: Option<String>,
    is_raced: bool,
    rules: Rules,
    /// How many fouls each player has a box for.
    foul_boxes: u32,
}

struct Scoresheet {
    /// Its round, match and game. A blank sheet has none.
    title: Vec<Message>,
    /// What to type under Paper results.
    number: String,
    table: Option<u32>,
    players: [String; 2],
    grid: Grid,
    /// Where it follows from the game before.
    set_up: Option<Position>,
}

#[derive(Template)]
#[template(path = "print/pairings.html")]
struct PairingsPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    choices: Vec<(Message, String, bool)>,
    title: Vec<Message>,
    by_table: Vec<Pairing>,
    by_name: Vec<Pairing>,
}

struct Pairing {
    table: Option<u32>,
    number: Option<u32>,
    players: [String; 2],
}

/// The rounds of the latest draw, and the matches of the one that is asked for. Unasked, that is
/// the first with a game to play.
struct Rounds<'a> {
    choices: Vec<(Message, String, bool)>,
    matches: Vec<&'a MatchState>,
    index: usize,
}

#[derive(Deserialize)]
struct Asked {
    round: Lazy<usize>,
    blank: bool,
    /// How many sheets the pages before this one had.
    after: Lazy<usize>,
}

impl<'a> Rounds<'a> {
    fn new(view: &'a DivisionView, asked: &Asked) -> Rounds<'a> {
        let latest = view.facts.draws.last().map(|draw| draw.id);
        let mut matches: Vec<_> =
            view.progress.matches.iter().filter(|state| Some(state.draw) == latest).collect();
        matches.sort_by_key(|state| {
            (state.round_key(), state.drawn.number.is_none(), state.drawn.number)
        });
        let rounds = matches.chunk_by(|one, next| one.round_key() == next.round_key());
        let rounds: Vec<_> =
            rounds.filter(|round| round.iter().any(|state| state.pair().is_some())).collect();
        let chosen = asked.round.ok().filter(|&index| index < rounds.len());
        let current =
            rounds.iter().position(|round| round.iter().any(|state| state.due().is_some()));
        let index = chosen.or(current).unwrap_or(rounds.len().saturating_sub(1));
        let choices = rounds.iter().enumerate().map(|(at, round)| {
            (round_name(&round[0].drawn), format!("?round={at}"), at == index && !asked.blank)
        });
        let matches = rounds.get(index).map(|round| round.to_vec()).unwrap_or_default();
        Rounds { choices: choices.collect(), matches, index }
    }
}

pub async fn scoresheets(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    let view = &desk.division(Role::Scorer, id).await?;
    let asked: Asked = query.read()?;
    let Rounds { mut choices, matches, index } = Rounds::new(view, &asked);
    let settings = &view.facts.settings;
    let due = matches.iter().filter(|_| !asked.blank).flat_map(|state| {
        (1..).zip(&state.boards).filter_map(move |(board, series)| {
            Some((*state, state.pair()?, board, series.next_game?))
        })
    });
    let skipped = asked.after.ok().unwrap_or(0);
    let mut due = due.skip(skipped);
    let sheets = due.by_ref().take(MOST_SHEETS).map(|(state, pair, board, game)| {
        let number = state.drawn.number.unwrap_or(0);
        let set_up = set_up(state, settings.rules, (board, game), pair);
        Scoresheet {
            title: vec![
                round_name(&state.drawn),
                match_name(&state.drawn),
                view.words().game_name(board, game),
            ],
            number: if settings.has_teams() {
                format!("{number}/{board}")
            } else {
                number.to_string()
            },
            table: view.tables.call_of(state.drawn.id).map(|call| call.table),
            players: view.players(state.drawn.id, board, pair),
            grid: Grid::new(&set_up, settings.direction),
            set_up: Some(set_up).filter(|&set_up| set_up != settings.rules.set_up()),
        }
    });
    let mut sheets: Vec<_> = sheets.collect();
    choices.push((t("sheet-blank"), "?blank=yes".into(), sheets.is_empty()));
    if sheets.is_empty() {
        let grid = Grid::new(&settings.rules.set_up(), settings.direction);
        sheets.push(Scoresheet {
            title: Vec::new(),
            number: String::new(),
            table: None,
            players: Default::default(),
            grid,
            set_up: None,
        });
    }

    let page = ScoresheetsPage {
        desk: &desk,
        view,
        choices,
        sheets,
        more: due.next().map(|_| format!("?round={index}&after={}", skipped + MOST_SHEETS)),
        is_raced: settings.opens_together(),
        rules: settings.rules,
        foul_boxes: settings
            .fouls
            .map_or(0, |costs| costs.lose_at.unwrap_or(FOUL_BOXES).min(2 * FOUL_BOXES)),
    };
    desk.show_plain(&page)
}

pub async fn pairings(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    // They are posted on a wall, so they name the young as the public pages do.
    let reader = Reader::Preview(&desk.actor);
    let view = &division::view(&desk.actor.app, reader, Subject::Division(id)).await?;
    let Rounds { choices, matches, .. } = Rounds::new(view, &query.read()?);
    let pairing = |state: &MatchState, seats: [Seat; 2]| Pairing {
        table: view.tables.call_of(state.drawn.id).map(|call| call.table),
        number: state.drawn.number,
        players: seats.map(|seat| match seat {
            Seat::Entrant(id) => view.entrants.get(id).label(),
            Seat::Waiting(_) => t("seat-open").to_string(),
            _ if state.drawn.group.is_some() => t("rest").to_string(),
            Seat::Bye | Seat::Nobody => state.drawn.bye.map_or(t("bye"), bye_name).to_string(),
        }),
    };
    let played = matches.iter().filter(|state| state.drawn.number.is_some());
    let mut by_table: Vec<_> = played.map(|state| pairing(state, state.seats)).collect();
    by_table.sort_by_key(|row| (row.table.is_none(), row.table));
    let seatings = matches.iter().flat_map(|state| {
        [state.seats, [state.seats[1], state.seats[0]]].map(|seats| (state, seats))
    });
    let mut by_name: Vec<_> = seatings
        .filter(|(_, seats)| seats[0].entrant().is_some())
        .map(|(state, seats)| pairing(state, seats))
        .collect();
    by_name.sort_by_cached_key(|row| row.players[0].to_lowercase().nfd().collect::<String>());
    let mut title = Vec::new();
    if let Some(first) = matches.first() {
        title.push(round_name(&first.drawn));
        title.extend(round_time(view, first));
    }
    desk.show_plain(&PairingsPage { desk: &desk, view, choices, title, by_table, by_name })
}
