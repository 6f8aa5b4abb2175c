//! The practice board. Every move is a link, so it needs no script, and Back and a second tap do no harm.

use axum::extract::State;
use axum::http::HeaderMap;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::game::computer::Strength;
use crate::game::practice::{Practice, Turn};
use crate::game::{Direction, Frame, Game, Hole, Opening, Outcome, RuleSet, Rules, Side, Step};
use crate::text::Language;
use crate::text::game::{Names, direction_name, game_name, named_score, rule_set_name};
use crate::text::word::word;
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;
use crate::web::http::packed::{NO_STORE, Packed};
use crate::web::parts::board::{BoardLayout, Hollow, Picture};
use crate::web::parts::grid::{Cell, Grid};
use crate::web::parts::motion::ticks;
use crate::web::parts::practice_state::{Beginning, PracticeState};
use crate::web::{Site, render};

const KATRA: &str = "katra-boaoaka";

#[derive(Template)]
#[template(path = "public/practice.html")]
struct PracticePage<'a> {
    links: Links<'a>,
    state: &'a PracticeState,
    names: Names,
    board_layout: BoardLayout,
    picture: Picture,
    status: Message,
    /// What has just been played, in words, and for the script.
    story: Vec<Message>,
    ticks: String,
    /// The holes of those who may choose, each with its link if it can be lifted.
    rows: Vec<Vec<(Cell, Option<String>)>>,
    targets: Vec<(Hollow, String)>,
    hint: Option<Hole>,
    /// Asked in place of a first move in Katra.
    directions: Vec<(Message, String)>,
    undo: Option<String>,
    /// Of a finished game.
    record: Option<String>,
}

impl PracticePage<'_> {
    /// Each with its link, and whether it is the one.
    fn opponents(&self) -> Vec<(Message, String, bool)> {
        let all = Strength::ALL.map(Some).into_iter().chain([None]);
        all.map(|computer| {
            let link = PracticeState { computer, ..self.state.clone() }.link();
            (opponent_name(computer), link, computer == self.state.computer)
        })
        .collect()
    }

    fn other_side(&self) -> String {
        PracticeState { own: self.state.own.other(), ..self.state.clone() }.link()
    }

    fn boards(&self) -> Vec<(Message, String)> {
        let sungka = RuleSet::ALL.map(|set| (rule_set_name(set), word(set)));
        sungka.into_iter().chain([(game_name(Game::KatraBoaoaka), KATRA.into())]).collect()
    }

    fn again(&self) -> String {
        let (link, own) = (self.state.beginning.link(paths::PRACTICE), self.state.own.letter());
        format!("{link}&against={}&own={own}", self.state.against())
    }

    fn languages(&self) -> Vec<(Language, String)> {
        Language::ALL.map(|language| (language, language.speak(|| self.state.link()))).into()
    }
}

#[derive(Deserialize)]
struct Asked {
    board: Lazy<RuleSet>,
    tap: Lazy<usize>,
    hint: bool,
}

pub async fn page(State(site): State<Site>, headers: HeaderMap, query: Form) -> Reply {
    let html = in_turn(&site.app, Lane::Practice, async move { play(&query) }).await??;
    Ok(Packed::new(html.as_bytes(), "text/html; charset=utf-8").respond(&headers, NO_STORE))
}

/// From a record, or else from the name of a board.
pub fn beginning(query: &Form) -> Result<Beginning> {
    if let Some(given) = Beginning::read(query)? {
        return Ok(given);
    }
    let Asked { board, .. } = query.read()?;
    if board.text() == KATRA {
        let rules = Rules::usual(Game::KatraBoaoaka);
        return Ok(Beginning::new(rules, Opening::Alternating, Direction::default()));
    }
    let set = board.optional()?.unwrap_or(RuleSet::Usual);
    Ok(Beginning::new(set.rules(), set.opening(), set.direction()))
}

fn play(query: &Form) -> Result<String> {
    let illegal = || Error::invalid("taps", t("practice-illegal"));
    let mut state = PracticeState::read(beginning(query)?, query)?.ok_or_else(illegal)?;
    let Asked { tap, hint, .. } = query.read()?;
    let before = state.practice.turn();
    state.practice = state.practice.with_taps(tap.optional()?).ok_or_else(illegal)?;
    if let Some(strength) = state.computer {
        let seed = u64::from(state.seed) << 16 | state.practice.taps().count() as u64;
        let mut dice = SmallRng::seed_from_u64(seed);
        state.practice.answer(state.own.other(), strength, |options| dice.random_range(0..options));
    }
    render(&show(&state, &before, hint))
}

fn show<'a>(state: &'a PracticeState, before: &Turn, wants_hint: bool) -> PracticePage<'a> {
    let PracticeState { beginning, practice, computer, own, .. } = state;
    let turn = practice.turn();
    let link_to = |practice: Practice| PracticeState { practice, ..state.clone() }.link();
    let mut names = Names::sides();
    if computer.is_some() {
        names.0[own.other()] = t("practice-computer");
    }
    // "You" would not fit the sentences of the story.
    let mut labels = names.clone();
    if computer.is_some() {
        labels.0[*own] = t("practice-you");
    }
    let movers: Vec<_> =
        turn.movers.iter().copied().filter(|side| computer.is_none() || side == own).collect();
    let undirected = movers.first().copied().filter(|&side| practice.needs_direction(side));
    let directed = |side, direction| {
        let mut practice = practice.clone();
        practice.set_direction(side, Some(direction));
        (direction_name(direction), link_to(practice))
    };
    // In Katra the first to choose a direction is the one who starts.
    let mut lifters = movers;
    lifters.retain(|&side| undirected.is_none() && !practice.needs_direction(side));
    let hinted = lifters.first().filter(|_| wants_hint);
    let hint = hinted.and_then(|&side| Some(Hole { side, spot: practice.hint(side)?.0 }));

    let board_layout = BoardLayout::new(beginning.record.rules, beginning.direction);
    let rows = rows(state, &turn, &lifters);
    let targets = rows.iter().flatten().filter_map(|(cell, link)| {
        Some((board_layout.hollows[board_layout.index(cell.hole)?], link.clone()?))
    });
    let (frames, steps) = since(before, &turn);
    let ticks: Vec<_> = steps.iter().map(|steps| ticks(&board_layout, steps)).collect();
    let directions = undirected.into_iter().flat_map(|side| {
        [Direction::Counterclockwise, Direction::Clockwise].map(|way| directed(side, way))
    });
    PracticePage {
        links: Links::PUBLIC,
        status: status(state, &turn, &lifters, undirected, &labels),
        story: story(&frames, &names),
        ticks: format!("[{}]", ticks.join(",")),
        picture: board_layout.picture(&turn.position, hint.map(|hole| (hole, "lifted")).as_slice()),
        targets: targets.collect(),
        directions: directions.collect(),
        undo: practice.undone(computer.map(|_| own.other())).map(link_to),
        record: turn.finished().map(|record| record.to_string()),
        state,
        names: labels,
        board_layout,
        rows,
        hint,
    }
}

/// Of a player's repeated passes, only the last is told.
fn story(frames: &[Frame], names: &Names) -> Vec<Message> {
    let mut all = Vec::new();
    for sentence in frames.iter().flat_map(|frame| text::frame::story(frame, names)) {
        if Side::BOTH.into_iter().any(|side| sentence == text::frame::pass(side, names)) {
            all.retain(|earlier| *earlier != sentence);
        }
        all.push(sentence);
    }
    all
}

/// As they lie on the screen.
fn rows(state: &PracticeState, turn: &Turn, sides: &[Side]) -> Vec<Vec<(Cell, Option<String>)>> {
    let linked = |cell: Cell| {
        let link = turn.can_lift(cell.hole).then(|| state.link_tapping(cell.index));
        (cell, link)
    };
    let rows =
        Grid::new(&turn.position, state.beginning.direction).rows.into_iter().map(|(_, row)| row);
    let mut rows: Vec<Vec<_>> = rows
        .filter(|row| sides.contains(&row[0].hole.side))
        .map(|row| row.into_iter().map(linked).collect())
        .collect();
    if state.own == Side::North {
        rows.reverse();
        rows.iter_mut().for_each(|row| row.reverse());
    }
    rows
}

/// The moves that have been completed since `before`, and each one's steps that have not been shown.
fn since(before: &Turn, now: &Turn) -> (Vec<Frame>, Vec<Vec<Step>>) {
    let shown = before.reading.choosing.map_or(0, |_| before.reading.opening.len());
    if now.reading.choosing.is_some() {
        return (Vec::new(), vec![now.reading.opening.get(shown..).unwrap_or_default().to_vec()]);
    }
    let frames: Vec<_> =
        now.reading.record.frames().skip(before.reading.record.frames().count()).collect();
    let steps = frames.iter().enumerate().map(|(at, frame)| {
        frame.steps.get(if at == 0 { shown } else { 0 }..).unwrap_or_default().to_vec()
    });
    let steps = steps.collect();
    (frames, steps)
}

fn status(
    state: &PracticeState,
    turn: &Turn,
    lifters: &[Side],
    undirected: Option<Side>,
    names: &Names,
) -> Message {
    let (count, is_alone) = (turn.position.score_on_time(), state.computer.is_some());
    let by = |words: Message, side| words.nest("name", names.of(side));
    match (lifters, undirected) {
        (_, Some(_)) if is_alone => t("practice-your-direction"),
        (_, Some(side)) => by(t("practice-direction"), side),
        ([], None) => match Outcome::of(count).winner() {
            Some(side) if is_alone && side == state.own => t("practice-you-win"),
            Some(side) => by(t("practice-wins"), side),
            None => t("practice-tie"),
        }
        .nest("score", named_score(count, names)),
        ([_], None) if is_alone && turn.reading.choosing.is_none() => t("practice-your-move"),
        ([_], None) if is_alone && turn.reading.opening.is_empty() => t("practice-together"),
        ([_], None) if is_alone => t("practice-bonus"),
        ([side], None) if turn.reading.choosing.is_some() => by(t("to-choose"), *side),
        ([side], None) => by(t("to-move"), *side),
        (_, None) => t("either-to-move"),
    }
}

fn opponent_name(computer: Option<Strength>) -> Message {
    match computer {
        Some(Strength::Easy) => t("practice-easy"),
        Some(Strength::Medium) => t("practice-medium"),
        Some(Strength::Hard) => t("practice-hard"),
        None => t("practice-friend"),
    }
}
