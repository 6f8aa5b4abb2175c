//! The practice board's opponent, by alpha-beta search over whole turns, with a bound on its work.

use serde::{Deserialize, Serialize};

use super::step::Observer;
use super::{Direction, Hole, Play, Side, Spot, Step};

/// A hole to lift and, for a first move in Katra, a direction.
pub type Choice = (Spot, Option<Direction>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Mostly moves at random.
    Easy,
    /// Mostly takes the move that gains most at once.
    Medium,
    /// Plans whole turns, and the answers to them.
    Hard,
}

/// The work that one search may take, in lifts and drops.
const MOST_STEPS: u32 = 600_000;
/// What trying a move costs beside its steps.
const STEPS_A_MOVE: u32 = 20;
const MOST_TURNS: u32 = 16;
/// Bonus moves make too many turns to try. So many are followed, at the first turn and at later ones.
const FIRST_WIDTH: usize = 100;
const LATER_WIDTH: usize = 16;
/// Beyond any estimate.
const UNBOUNDED: i32 = 1_000_000;

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Easy, Strength::Medium, Strength::Hard];

    /// The next moves of `side`: one, or a whole turn. Empty if it has no legal move. `pick(n)` chooses among `n`
    /// options at random.
    pub fn choose(
        self,
        play: &Play,
        side: Side,
        mut pick: impl FnMut(usize) -> usize,
    ) -> Vec<Choice> {
        let mut search = Search { steps_left: MOST_STEPS };
        let careless_in_100 = match self {
            Strength::Easy => 78,
            Strength::Medium => 5,
            Strength::Hard => return search.best_turn(play, side),
        };
        let mut lines =
            search.extended(&Line { moves: Vec::new(), after: *play, estimate: 0 }, side);
        if pick(100) >= careless_in_100 {
            let most = lines.iter().map(|line| line.estimate).max();
            lines.retain(|line| Some(line.estimate) == most);
        }
        if lines.is_empty() { Vec::new() } else { lines.swap_remove(pick(lines.len())).moves }
    }
}

/// Some moves by one side, and the game after them.
struct Line {
    moves: Vec<Choice>,
    after: Play,
    /// To that side.
    estimate: i32,
}

struct Search {
    steps_left: u32,
}

impl Observer for Search {
    fn see(&mut self, _: Step) {
        self.steps_left = self.steps_left.saturating_sub(1);
    }
}

impl Search {
    /// The line with each legal move added.
    fn extended(&mut self, line: &Line, side: Side) -> Vec<Line> {
        let with = |choice @ (spot, direction): Choice| {
            let mut after = line.after;
            self.steps_left = self.steps_left.saturating_sub(STEPS_A_MOVE);
            after.play(Hole { side, spot }, direction, self).ok()?;
            let moves = [&line.moves[..], &[choice]].concat();
            Some(Line { moves, after, estimate: estimate(&after, side) })
        };
        line.after.choices(side).into_iter().filter_map(with).collect()
    }

    /// The most promising whole turns, best first.
    fn turns(&mut self, play: &Play, side: Side, width: usize) -> Vec<Line> {
        let keep_best = |lines: &mut Vec<Line>| {
            lines.sort_by_key(|line| -line.estimate);
            lines.truncate(width);
        };
        let mut open = vec![Line { moves: Vec::new(), after: *play, estimate: 0 }];
        let mut whole = Vec::new();
        while !open.is_empty() {
            let longer = open.iter().flat_map(|line| self.extended(line, side));
            let (going_on, ended): (Vec<_>, Vec<_>) =
                longer.partition(|line| line.after.next() == Some(side));
            open = going_on;
            whole.extend(ended);
            keep_best(&mut open);
        }
        keep_best(&mut whole);
        whole
    }

    /// Looks one turn further each time, until the work runs out.
    fn best_turn(&mut self, play: &Play, side: Side) -> Vec<Choice> {
        let mut turns = self.turns(play, side, FIRST_WIDTH);
        for depth in 1..MOST_TURNS {
            let mut least = -UNBOUNDED;
            for at in 0..turns.len() {
                let Some(worth) = self.worth(&turns[at].after, side, depth, [least, UNBOUNDED])
                else {
                    break;
                };
                if worth > least {
                    least = worth;
                    turns[..=at].rotate_right(1);
                }
            }
        }
        turns.into_iter().next().map(|turn| turn.moves).unwrap_or_default()
    }

    /// To `side`, as far as it lies between the two bounds. `None` once the work has run out.
    fn worth(
        &mut self,
        play: &Play,
        side: Side,
        depth: u32,
        [mut least, mut most]: [i32; 2],
    ) -> Option<i32> {
        if self.steps_left == 0 {
            return None;
        }
        let Some(mover) = play.next().filter(|_| depth > 0) else {
            return Some(estimate(play, side));
        };
        for turn in self.turns(play, mover, LATER_WIDTH) {
            let worth = self.worth(&turn.after, side, depth - 1, [least, most])?;
            if mover == side {
                least = least.max(worth);
            } else {
                most = most.min(worth);
            }
            if least >= most {
                break;
            }
        }
        Some(if mover == side { least } else { most })
    }
}

/// The lead of `side` in sixteenths of a shell, with a little for the shells in its row and for having the move.
fn estimate(play: &Play, side: Side) -> i32 {
    let position = play.position();
    let [held, in_all] =
        [position.score(), position.score_on_time()].map(|count| count.map(i32::from));
    let lead = |count: [i32; 2]| count[side] - count[side.other()];
    let in_play = in_all[0] + in_all[1] - held[0] - held[1];
    let tempo = play.next().map_or(0, |next| if next == side { in_play } else { -in_play });
    16 * lead(held) + 2 * (lead(in_all) - lead(held)) + tempo
}
