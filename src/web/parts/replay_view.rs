//! A record as boards to step through, and as a list of turns that leads to them.

use super::board::{BoardLayout, Picture};
use super::chart::Chart;
use super::motion::ticks;
use super::practice_state::Beginning;
use crate::app::{DivisionView, Version};
use crate::game::record::{Item, Join, Move};
use crate::game::turning_points::ProvenGame;
use crate::game::{Action, Direction, Frame, Hole, Opening, Position, Record, Replay, Rules, Step};
use crate::text::game::{Names, direction_name, fault};
use crate::text::{self, Message, t};
use crate::web::links::Links;

/// Each is a few kilobytes of page. No real game has as many, but a made-up record can.
const MOST_STILLS: usize = 500;

/// One board of a replay.
pub struct Still {
    /// Its fragment: `m12` for move 12.
    pub id: String,
    pub title: Message,
    pub story: Vec<Message>,
    pub comments: Vec<String>,
    pub picture: Picture,
    /// The fragments of the other moves of a simultaneous turn, which lead here too.
    pub also: Vec<String>,
    /// How it comes from the still before, for the script.
    pub ticks: String,
    pub is_fault: bool,
    /// How many moves have been played, if the game can go on from here.
    pub open_after: Option<usize>,
}

pub struct Turn {
    /// A set position has none.
    pub number: Option<usize>,
    pub moves: Vec<Written>,
    pub comments: Vec<String>,
}

pub struct Written {
    pub text: String,
    /// Its number; of a simultaneous turn, its last move's. A set position has none.
    pub number: Option<usize>,
    /// The still that shows it. Moves after a fault have none.
    pub still: Option<String>,
    pub is_fault: bool,
}

pub struct ReplayView {
    pub board_layout: BoardLayout,
    pub names: Names,
    pub replay: Replay,
    /// Never empty. If there is a fault, it is the last.
    pub stills: Vec<Still>,
    pub turns: Vec<Turn>,
    pub chart: Option<Chart>,
    /// Which way Sungka is sown, as it is drawn.
    pub direction: Option<Message>,
    /// Each with its move.
    pub turning_points: Vec<(usize, Message)>,
    /// The form that takes the game to the practice board: its address and its fields.
    pub play_on: Option<(String, Vec<(&'static str, String)>)>,
    drawn: Direction,
}

impl ReplayView {
    pub fn new(record: &Record, names: Names, direction: Direction) -> ReplayView {
        let sown = (!record.game().players_choose_direction())
            .then(|| t("sown").nest("direction", direction_name(direction)));
        let mut replay_view = ReplayView {
            board_layout: BoardLayout::new(record.rules, direction),
            names,
            replay: record.replay(),
            stills: Vec::new(),
            turns: Vec::new(),
            chart: None,
            direction: sown,
            turning_points: Vec::new(),
            play_on: None,
            drawn: direction,
        };
        let written: Vec<_> = record.moves().collect();
        let mut scores = Vec::new();
        let mut frames = record.frames();
        for frame in frames.by_ref().take(MOST_STILLS) {
            scores.push(frame.position.score());
            let chosen = frame.moves.checked_sub(1).and_then(|last| written[last].direction);
            replay_view.add_frame(frame, chosen);
        }
        let shown = replay_view.stills.len();
        if let Some(last) = frames.last() {
            scores.push(last.position.score());
            replay_view.add_frame(Frame { steps: Vec::new(), ..last }, None);
            replay_view.stills[shown].story = vec![t("story-cut-short").with("limit", MOST_STILLS)];
        }
        replay_view.chart = Chart::new(record.rules, &scores);
        replay_view.add_fault();
        replay_view.add_unplayed(record);
        replay_view
    }

    pub fn of_entry(view: &DivisionView, version: &Version) -> Option<ReplayView> {
        let names = view.entrants.names(version.entry.seats, version.entry.members);
        Some(ReplayView::new(&version.record()?, names, view.facts.settings.direction))
    }

    /// `with_blunder` runs the solver.
    pub fn with_turning_points(self, record: &Record, with_blunder: bool) -> ReplayView {
        let Some(game) = ProvenGame::of(record) else { return self };
        let mut points = game.turning_points();
        points.extend(with_blunder.then(|| game.thrown_away()).flatten());
        points.sort_by_key(|point| point.at_move);
        let told = points
            .into_iter()
            .map(|point| (point.at_move, text::turning_points::sentence(point, &self.names)));
        ReplayView { turning_points: told.collect(), ..self }
    }

    /// Offers to play on from here on the practice board, which a static site does not have.
    pub fn with_play_on(self, record: &Record, opening: Opening, links: Links) -> ReplayView {
        if !links.is_served() {
            return self;
        }
        let beginning = Beginning { record: record.bare(), opening, direction: self.drawn };
        ReplayView { play_on: Some((links.practice(), beginning.fields())), ..self }
    }

    /// Only a board to look at.
    pub fn of_set_up(
        rules: Rules,
        set_up: Position,
        names: Names,
        direction: Direction,
    ) -> ReplayView {
        ReplayView::new(&Record::empty(rules, set_up), names, direction)
    }

    pub fn verdict(&self) -> Message {
        text::game::explain(&self.replay, &self.names)
    }

    /// The still to show first: the fault if there is one, or else the set-up.
    pub fn opening_still(&self) -> usize {
        if self.replay.fault.is_some() { self.stills.len() - 1 } else { 0 }
    }

    /// `chosen` is the direction that a Katra move is written with.
    fn add_frame(&mut self, frame: Frame, chosen: Option<Direction>) {
        let id = match frame.action {
            Action::SetPosition => format!("p{}", self.stills.len()),
            Action::SetUp | Action::Move(_) | Action::Together(_) => format!("m{}", frame.moves),
        };
        let mut rings = Vec::new();
        let mut list = |number: Option<usize>, text: String| {
            let written = Written {
                text,
                number: number.and(Some(frame.moves)),
                still: Some(id.clone()),
                is_fault: false,
            };
            self.list(number, written);
        };
        match &frame.action {
            Action::Move(hole) => {
                let way = chosen.map(|way| way.to_string()).unwrap_or_default();
                list(Some(frame.turn), format!("{hole}{way}"));
                let last_drop = frame.steps.iter().rev().find_map(|step| {
                    if let Step::Drop { hole, .. } = *step { Some((hole, "landed")) } else { None }
                });
                rings.extend([Some((*hole, "lifted")), last_drop].into_iter().flatten());
            }
            Action::Together(holes) => list(Some(frame.turn), together(holes)),
            Action::SetPosition => list(None, text::frame::title(&frame).to_string()),
            Action::SetUp => {}
        }
        if let Some(turn) = self.turns.last_mut() {
            turn.comments.extend(frame.comments.iter().cloned());
        }
        let together = if let Action::Together(holes) = &frame.action { holes.len() } else { 0 };
        self.stills.push(Still {
            id,
            title: text::frame::title(&frame),
            story: text::frame::story(&frame, &self.names),
            picture: self.board_layout.picture(&frame.position, &rings),
            also: (1..together).map(|number| format!("m{number}")).collect(),
            ticks: ticks(&self.board_layout, &frame.steps),
            comments: frame.comments,
            is_fault: false,
            open_after: (!frame.position.is_over()).then_some(frame.moves),
        });
    }

    fn add_fault(&mut self) {
        let Some(found) = self.replay.fault else { return };
        let ring = found.reason.hole().filter(|_| !found.simultaneous).map(|hole| (hole, "faulty"));
        self.stills.push(Still {
            id: format!("m{}", found.at_move),
            title: t("frame-fault").with("move", found.at_move),
            story: vec![fault(found, &self.names)],
            comments: Vec::new(),
            picture: self.board_layout.picture(&self.replay.position, ring.as_slice()),
            also: Vec::new(),
            ticks: ticks(&self.board_layout, &[]),
            is_fault: true,
            open_after: None,
        });
    }

    fn add_unplayed(&mut self, record: &Record) {
        let (fault, played) = (self.replay.fault, self.replay.moves);
        let (mut turn, mut number) = (fault.map_or(1, |fault| fault.turn), 0);
        for item in &record.items {
            number += usize::from(item.as_move().is_some());
            match (item, self.turns.last_mut()) {
                _ if number <= played => {}
                (Item::Comment(comment), Some(last)) => last.comments.push(comment.clone()),
                (Item::Move(written), _) => {
                    turn += usize::from(number > played + 1 && written.join == Join::NewTurn);
                    let is_fault = fault.is_some_and(|fault| fault.at_move == number);
                    let text = Move { join: Join::NewTurn, ..*written }.to_string();
                    let still = is_fault.then(|| format!("m{number}"));
                    self.list(Some(turn), Written { text, number: Some(number), still, is_fault });
                }
                _ => {}
            }
        }
    }

    fn list(&mut self, number: Option<usize>, written: Written) {
        match self.turns.last_mut() {
            Some(turn) if number.is_some() && turn.number == number => turn.moves.push(written),
            _ => self.turns.push(Turn { number, moves: vec![written], comments: Vec::new() }),
        }
    }
}

fn together(holes: &[Hole]) -> String {
    let halves = holes.chunk_by(|one, next| one.side == next.side).map(|half| {
        let later = half[1..].iter().map(|hole| format!("-{}", hole.spot));
        half[0].to_string() + &later.collect::<String>()
    });
    halves.collect::<Vec<_>>().join(" & ")
}
