//! A practice game as its address holds it. The server keeps nothing.

use serde::Deserialize;

use crate::app::{Error, Result};
use crate::game::computer::Strength;
use crate::game::practice::Practice;
use crate::game::{Direction, Opening, Record, Rules, Side};
use crate::text::game::unreadable;
use crate::text::t;
use crate::text::word::word;
use crate::tournament::Settings;
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;
use crate::web::links::Links;
use crate::web::paths::{self, Path};

/// A tap is one digit of this base.
const HOLES: u32 = 32;
const DIRECTIONS: [&str; 2] = ["south", "north"];

/// Where a game begins.
#[derive(Clone)]
pub struct Beginning {
    /// Its rules, its set-up, and any moves that are taken from a replay.
    pub record: Record,
    pub opening: Opening,
    /// How a Sungka board is drawn.
    pub direction: Direction,
}

#[derive(Clone)]
pub struct PracticeState {
    pub beginning: Beginning,
    pub practice: Practice,
    /// `None` for two people.
    pub computer: Option<Strength>,
    /// The side of whoever holds the phone.
    pub own: Side,
    /// For the computer's choices, so that loading a page again shows the same.
    pub seed: u32,
}

#[derive(Deserialize)]
struct BeginningFields {
    game: Option<String>,
    /// How many of its moves are played.
    from: Lazy<usize>,
    opening: Lazy<Opening>,
    direction: Lazy<Direction>,
}

impl Beginning {
    pub fn new(rules: Rules, opening: Opening, direction: Direction) -> Beginning {
        Beginning { record: Record::empty(rules, rules.set_up()), opening, direction }
    }

    pub fn of(settings: &Settings) -> Beginning {
        Beginning::new(settings.rules, settings.opening, settings.direction)
    }

    /// `None` if the query has no game.
    pub fn read(query: &Form) -> Result<Option<Beginning>> {
        let BeginningFields { game, from, opening, direction } = query.read()?;
        let Some(game) = game else { return Ok(None) };
        let (from, opening, direction) =
            (from.optional()?, opening.optional()?, direction.optional()?);
        let refuse = |error| {
            Error::invalid("game", t("refused-unreadable").nest("reason", unreadable(&error)))
        };
        let record = game.parse::<Record>().map_err(refuse)?.bare();
        let moves = from.unwrap_or(usize::MAX).min(crate::game::practice::MOST_MOVES);
        Ok(Some(Beginning {
            record: Record { owed: Default::default(), ..record.up_to(moves).1 },
            opening: opening.unwrap_or_default(),
            direction: direction.unwrap_or_default(),
        }))
    }

    pub fn fields(&self) -> Vec<(&'static str, String)> {
        vec![
            ("game", self.record.to_string()),
            ("opening", word(self.opening)),
            ("direction", word(self.direction)),
        ]
    }

    pub fn link(&self, path: Path) -> String {
        link(path, &self.fields())
    }
}

#[derive(Deserialize)]
struct PlayFields {
    own: String,
    taps: String,
    seed: Option<u32>,
    against: Lazy<Strength>,
}

impl PracticeState {
    /// `None` if its moves cannot be played.
    pub fn read(beginning: Beginning, query: &Form) -> Result<Option<PracticeState>> {
        let mut practice = Practice::new(&beginning.record, beginning.opening);
        let due = practice.turn().movers.first().copied();
        let PlayFields { own, taps, seed, against } = query.read()?;
        let own = match own.as_str() {
            "N" => Side::North,
            "S" => Side::South,
            _ => due.unwrap_or(Side::South),
        };
        for side in Side::BOTH {
            practice.set_direction(side, query.read_at(DIRECTIONS[side])?);
        }
        let taps: Option<Vec<_>> =
            taps.chars().map(|digit| digit.to_digit(HOLES).map(|at| at as usize)).collect();
        let computer = match against.text() {
            "friend" => None,
            _ => Some(against.optional()?.unwrap_or(Strength::Easy)),
        };
        let seed = seed.unwrap_or_else(rand::random);
        let practice = taps.and_then(|taps| practice.with_taps(taps));
        Ok(practice.map(|practice| PracticeState { beginning, practice, computer, own, seed }))
    }

    pub fn against(&self) -> String {
        self.computer.map_or("friend".into(), word)
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        let taps = self.practice.taps().filter_map(|at| char::from_digit(at as u32, HOLES));
        let mut fields = self.beginning.fields();
        fields.extend([
            ("against", self.against()),
            ("own", self.own.letter().into()),
            ("seed", self.seed.to_string()),
            ("taps", taps.collect()),
        ]);
        for side in Side::BOTH {
            fields.extend(self.practice.direction(side).map(|way| (DIRECTIONS[side], word(way))));
        }
        fields
    }

    pub fn link(&self) -> String {
        link(paths::PRACTICE, &self.fields())
    }

    /// To this game after one more choice, which the page there shows being played.
    pub fn link_tapping(&self, at: usize) -> String {
        format!("{}&tap={at}", self.link())
    }
}

pub fn link(path: Path, fields: &[(&str, String)]) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("{}?{query}", Links::PUBLIC.to(path.0))
}
