//! A frame's steps as the script plays them. It only moves counters about, and knows no rule.

use super::board::BoardLayout;
use crate::game::Step;

/// A list of ticks. A tick is the transfers that happen at once, each `[side, from, to, count]`,
/// where a place is a hollow's index or null for that side's hand.
pub fn ticks(board_layout: &BoardLayout, steps: &[Step]) -> String {
    let mut ticks: Vec<Vec<_>> = Vec::new();
    let together = steps.contains(&Step::Beat);
    let mut last = Step::Beat;
    for &step in steps {
        let joins = match (last, step) {
            (Step::Capture { .. }, Step::Capture { .. }) => true,
            (Step::Drop { .. }, Step::Drop { .. }) | (Step::Lift { .. }, Step::Lift { .. }) => {
                together
            }
            _ => false,
        };
        last = step;
        let transfer = match step {
            Step::Lift { by, hole, count } => (by as u8, board_layout.index(hole), None, count),
            Step::Drop { by, hole } => (by as u8, None, board_layout.index(hole), 1),
            Step::Capture { from, to, count } => {
                (to.side as u8, board_layout.index(from), board_layout.index(to), count)
            }
            Step::Beat | Step::Finish => continue,
        };
        match ticks.last_mut().filter(|_| joins) {
            Some(tick) => tick.push(transfer),
            None => ticks.push(vec![transfer]),
        }
    }
    serde_json::to_string(&ticks).unwrap_or_default()
}
