//! Words for why a draw cannot be made, and why a Swiss paired two entrants.

use super::tournament::points;
use super::{Message, settings, t};
use crate::tournament::draw::Obstacle;
use crate::tournament::draw::swiss::{Cause, Why};
use crate::tournament::{EntrantId, Match, Settings};

pub fn obstacle(obstacle: &Obstacle, of: &Settings, call: impl Fn(EntrantId) -> String) -> Message {
    let named = |message: Message, id: EntrantId| {
        let name = call(id);
        message.with("name", if name.is_empty() { format!("#{id}") } else { name })
    };
    match obstacle {
        Obstacle::NothingToDraw => t("draw-nothing-left"),
        Obstacle::Unplayed(matches) => t("draw-unplayed").count(matches),
        Obstacle::Held(matches) => t("draw-held").count(matches),
        Obstacle::TieAcrossCut(level) => t("draw-tie")
            .with("names", level.iter().map(|&id| call(id)).collect::<Vec<_>>().join(", ")),
        Obstacle::Misfit(stage, misfit) => settings::misfit(of, *stage, *misfit),
        Obstacle::Suspended => t("draw-suspended"),
        Obstacle::NotSwiss => t("draw-not-swiss"),
        Obstacle::NotInDraw(id) => named(t("draw-not-in"), *id),
        Obstacle::NamedTwice(id) => named(t("draw-named-twice"), *id),
        Obstacle::SitsOut(id) => named(t("draw-sits-out"), *id),
        Obstacle::LeftOut(id) => named(t("draw-left-out"), *id),
    }
}

/// A sentence or three.
pub fn why(drawn: &Match) -> Vec<Message> {
    let Some(Why { halves: [south, north], cause, repeat }) = drawn.why else { return Vec::new() };
    let is_bye = drawn.bye.is_some();
    let scores = if cause == Cause::ByHand {
        t("why-by-hand")
    } else if is_bye {
        t("why-bye").with("points", points(south))
    } else if south == north {
        t("why-level").with("points", points(south))
    } else {
        t("why-float")
            .with("higher", points(south.max(north)))
            .with("lower", points(south.min(north)))
    };
    let choice = match cause {
        _ if is_bye => None,
        Cause::ByHand => None,
        Cause::Natural if south == north => Some(t("why-halves")),
        Cause::Natural => Some(t("why-nearest")),
        Cause::Rematch => Some(t("why-rematch")),
        Cause::FirstMoves => Some(t("why-first-moves")),
        Cause::Float => Some(t("why-repeat-float")),
        Cause::Delegation => Some(t("why-delegation")),
        Cause::Others => Some(t("why-others")),
    };
    let warning = repeat.then(|| match (is_bye, cause) {
        (true, _) => t("why-second-bye"),
        (false, Cause::ByHand) => t("why-met-before"),
        (false, _) => t("why-forced-rematch"),
    });
    [Some(scores), choice, warning].into_iter().flatten().collect()
}
