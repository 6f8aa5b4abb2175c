//! Where a board's holes, counters and labels go in its SVG drawing.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::game::{Direction, Game, Hole, Position, Rules, Side, Spot};
use crate::text::{Message, t};

const WIDTH: i32 = 1000;
/// Larger piles are few on a page, and would take much room to keep for every board.
const LARGEST_KEPT: u8 = 64;

/// By hollow and count, since replays show each many times.
type Spirals = HashMap<(i32, i32, i32, u8), Arc<str>>;
static SPIRALS: LazyLock<Mutex<Spirals>> = LazyLock::new(Mutex::default);

/// The parts of the drawing that stay the same through a game.
pub struct BoardLayout {
    pub game: Game,
    pub height: i32,
    /// Whether its counts need smaller figures.
    pub is_crowded: bool,
    pub hollows: Vec<Hollow>,
    pub labels: Vec<(i32, i32, String)>,
}

#[derive(Clone, Copy)]
pub struct Hollow {
    hole: Hole,
    pub x: i32,
    pub y: i32,
    pub radius: i32,
    /// Where its count is written.
    pub count_at: (i32, i32),
}

/// What one hollow holds.
pub struct Pile {
    pub hollow: Hollow,
    /// `None` if it is burnt.
    pub count: Option<u8>,
    /// Points for a path that has a counter drawn at each.
    pub points: Arc<str>,
    /// The class of a ring around it.
    pub ring: Option<&'static str>,
}

/// A position, ready to be drawn on a board.
pub struct Picture {
    pub piles: Vec<Pile>,
    pub description: Message,
}

impl BoardLayout {
    pub fn new(rules: Rules, direction: Direction) -> BoardLayout {
        let (game, set_up) = (rules.game, rules.set_up());
        // A row of any length lies between the same two stores.
        let pitch = (630 / i32::from(rules.pits)).min(126);
        let direction =
            if game.players_choose_direction() { Direction::default() } else { direction };
        let height = 210 + 95 * game.rows();
        // North's half is South's, turned about the centre.
        let place = |side: Side, (x, y): (i32, i32)| {
            let (x, y) = [(x, y), (-x, -y)][side];
            (WIDTH / 2 + if direction == Direction::Clockwise { -x } else { x }, height / 2 + y)
        };
        let mut board_layout = BoardLayout {
            game,
            height,
            is_crowded: rules.pits > 8,
            hollows: Vec::new(),
            labels: Vec::new(),
        };
        for side in Side::BOTH {
            for spot in set_up.spots() {
                let hole = Hole { side, spot };
                let column = |number: u8, pitch: i32| {
                    (2 * i32::from(number) - 1 - i32::from(set_up.row_length())) * pitch / 2
                };
                let (centre, radius, label) = match spot {
                    Spot::Pit(number) => {
                        ((column(number, pitch), 47), (pitch * 4 / 9).min(40), Some(180))
                    }
                    Spot::Store => ((388, 0), 66, None),
                    Spot::Front(number) => ((column(number, 108), 64), 47, None),
                    Spot::Back(number) => ((column(number, 108), 174), 47, Some(276)),
                };
                let (x, y) = place(side, centre);
                let count_at = match spot {
                    Spot::Pit(_) => place(side, (centre.0, 116)),
                    Spot::Store => place(side, (centre.0 - 16, 94)),
                    Spot::Back(_) | Spot::Front(_) => (x + 32, y + 32),
                };
                board_layout.hollows.push(Hollow { hole, x, y, radius, count_at });
                let labels = [
                    label.map(|y| ((centre.0, y), hole.to_string())),
                    matches!(spot, Spot::Front(1)).then(|| ((-484, centre.1), "f".to_owned())),
                    matches!(spot, Spot::Back(1)).then(|| ((-484, centre.1), "b".to_owned())),
                ];
                for (at, text) in labels.into_iter().flatten() {
                    let (x, y) = place(side, at);
                    board_layout.labels.push((x, y, text));
                }
            }
        }
        board_layout
    }

    pub fn picture(&self, position: &Position, rings: &[(Hole, &'static str)]) -> Picture {
        Picture { piles: self.piles(position, rings), description: describe(position) }
    }

    /// A hole's place among the hollows.
    pub fn index(&self, hole: Hole) -> Option<usize> {
        self.hollows.iter().position(|hollow| hollow.hole == hole)
    }

    /// For the script: each hollow's centre and radius, and where its count goes.
    pub fn plan(&self) -> String {
        let plan = |at: &Hollow| json!([at.x, at.y, at.radius, at.count_at.0, at.count_at.1]);
        Value::from_iter(self.hollows.iter().map(plan)).to_string()
    }

    pub fn piles(&self, position: &Position, rings: &[(Hole, &'static str)]) -> Vec<Pile> {
        let mut spirals = SPIRALS.lock();
        let pile = |&hollow: &Hollow| {
            let count = position.count(hollow.hole);
            let ring = rings.iter().find(|(hole, _)| *hole == hollow.hole).map(|(_, class)| *class);
            let shown = count.unwrap_or(0);
            let key = (hollow.x, hollow.y, hollow.radius, shown);
            let laid = || spiral(hollow, shown).into();
            let points = if shown > LARGEST_KEPT {
                laid()
            } else {
                spirals.entry(key).or_insert_with(laid).clone()
            };
            Pile { hollow, count, points, ring }
        };
        self.hollows.iter().map(pile).collect()
    }
}

/// For a screen reader: each side's holes in the order of their numbers.
fn describe(position: &Position) -> Message {
    let side = |side: Side| {
        let count = |spot| match position.count(Hole { side, spot }) {
            Some(count) => count.to_string(),
            None => t("board-burnt").to_string(),
        };
        let counts: Vec<_> = position.spots().map(count).collect();
        let (first, rest) = counts.split_at(position.row_length().into());
        let words =
            if position.game().has_stores() { t("board-side") } else { t("board-side-katra") };
        words
            .with("pits", position.row_length())
            .with("first", first.join(", "))
            .with("rest", rest.join(", "))
    };
    t("board-sides").nest("south", side(Side::South)).nest("north", side(Side::North))
}

/// Counters lie as a sunflower's seeds do, and crowd together as the hollow fills.
/// `static/board.js` lays them the same way, so that none jumps when a move comes to rest.
fn spiral(hollow: Hollow, count: u8) -> String {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let spacing = (f64::from(hollow.radius - 13) / f64::from(count.max(1)).sqrt()).min(10.5);
    let mut points = String::new();
    // Each counter points along the path, so a scrambled order makes them lie every which way.
    let mut order: Vec<u8> = (0..count).collect();
    order.sort_by_key(|&index| u32::from(index).pow(3) * 31 % 101);
    for index in order.into_iter().map(f64::from) {
        let reach = spacing * (index + if count > 1 { 0.5 } else { 0.0 }).sqrt();
        let (sin, cos) = (index * GOLDEN_ANGLE + f64::from(hollow.x + hollow.y)).sin_cos();
        let (x, y) = (hollow.x + (reach * cos) as i32, hollow.y + (reach * sin) as i32);
        let _ = write!(points, "{x} {y} ");
    }
    // A path needs two points before its markers are drawn.
    if count == 1 { points.repeat(2) } else { points }
}
