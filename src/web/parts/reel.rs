//! A record as boards to step through, and as a list of turns that leads to them.

use super::board::{Pile, Wood};
use crate::game::record::Join;
use crate::game::{Action, Direction, Frame, Hole, Position, Record, Replay, Rules, Step};
use crate::text::game::{Names, fault};
use crate::text::{self, Message, t};

/// One board of a replay.
pub struct Still {
    /// Its fragment: `m12` for move 12.
    pub id: String,
    pub title: Message,
    pub story: Vec<Message>,
    pub comments: Vec<String>,
    pub piles: Vec<Pile>,
    pub description: Message,
    pub is_fault: bool,
}

pub struct Turn {
    /// A set position has none.
    pub number: Option<usize>,
    pub moves: Vec<Written>,
}

pub struct Written {
    pub text: String,
    /// The still that shows it. Moves after a fault have none.
    pub still: Option<String>,
    pub is_fault: bool,
}

pub struct Reel {
    pub wood: Wood,
    pub names: Names,
    pub replay: Replay,
    /// Never empty. If there is a fault, it is the last.
    pub stills: Vec<Still>,
    pub turns: Vec<Turn>,
}

impl Reel {
    pub fn new(record: &Record, names: Names, direction: Direction) -> Reel {
        let (wood, replay) = (Wood::new(record.game(), direction), record.replay());
        let mut reel = Reel { wood, names, replay, stills: Vec::new(), turns: Vec::new() };
        for frame in record.frames() {
            reel.add_frame(frame);
        }
        reel.add_fault();
        reel.add_unplayed(record);
        reel
    }

    /// Only a board to look at.
    pub fn of_set_up(rules: Rules, set_up: Position, names: Names, direction: Direction) -> Reel {
        let unplayed = Record {
            rules,
            set_up,
            time_called: false,
            claim: None,
            tags: Vec::new(),
            items: Vec::new(),
        };
        Reel::new(&unplayed, names, direction)
    }

    pub fn verdict(&self) -> Message {
        text::game::explain(&self.replay, &self.names)
    }

    /// The still to show first: the fault if there is one, or else the set-up.
    pub fn opening_still(&self) -> usize {
        if self.replay.fault.is_some() { self.stills.len() - 1 } else { 0 }
    }

    fn add_frame(&mut self, frame: Frame) {
        let id = match frame.action {
            Action::SetPosition => format!("p{}", self.stills.len()),
            _ => format!("m{}", frame.moves),
        };
        let mut rings = Vec::new();
        let mut list = |number, text: String| {
            let written = Written { text, still: Some(id.clone()), is_fault: false };
            self.list(number, written);
        };
        match &frame.action {
            Action::Move(hole) => {
                list(Some(frame.turn), hole.to_string());
                let last_drop = frame.steps.iter().rev().find_map(|step| match *step {
                    Step::Drop { hole, .. } => Some((hole, "landed")),
                    _ => None,
                });
                rings.extend([Some((*hole, "lifted")), last_drop].into_iter().flatten());
            }
            Action::Together(holes) => list(Some(frame.turn), together(holes)),
            Action::SetPosition => list(None, text::frame::title(&frame).to_string()),
            _ => {}
        }
        self.stills.push(Still {
            id,
            title: text::frame::title(&frame),
            story: text::frame::story(&frame, &self.names),
            piles: self.wood.piles(&frame.position, &rings),
            description: t("board-description").with("position", frame.position),
            comments: frame.comments,
            is_fault: false,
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
            piles: self.wood.piles(&self.replay.position, ring.as_slice()),
            description: t("board-description").with("position", self.replay.position),
            is_fault: true,
        });
    }

    fn add_unplayed(&mut self, record: &Record) {
        let fault = self.replay.fault;
        let mut turn = fault.map_or(1, |fault| fault.turn);
        for (index, written) in record.moves().enumerate().skip(self.replay.moves) {
            turn += usize::from(index > self.replay.moves && written.join == Join::NewTurn);
            let is_fault = fault.is_some_and(|fault| fault.at_move == index + 1);
            let text = match written.side {
                Some(side) => Hole { side, spot: written.spot }.to_string(),
                None => written.spot.to_string(),
            };
            let still = is_fault.then(|| format!("m{}", index + 1));
            self.list(Some(turn), Written { text, still, is_fault });
        }
    }

    fn list(&mut self, number: Option<usize>, written: Written) {
        match self.turns.last_mut() {
            Some(turn) if number.is_some() && turn.number == number => turn.moves.push(written),
            _ => self.turns.push(Turn { number, moves: vec![written] }),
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
