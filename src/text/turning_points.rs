//! Words for the turning points of a game.

use super::game::Names;
use super::{Message, t};
use crate::game::turning_points::{Kind, TurningPoint};

pub fn sentence(point: TurningPoint, names: &Names) -> Message {
    let words = match point.kind {
        Kind::LongestTurn(moves) => t("point-longest-turn").with("moves", moves),
        Kind::LongestMove(laps) => t("point-longest-move").with("laps", laps),
        Kind::LargestCapture(count) => t("point-capture").with("captured", count),
        Kind::WinCertain(held) => t("point-certain").with("held", held),
        Kind::ThrownAway => t("point-thrown-away"),
    }
    .nest("name", names.of(point.side))
    .with("move", point.at_move);
    if point.is_after_opening { t("point-after-opening").nest("point", words) } else { words }
}
