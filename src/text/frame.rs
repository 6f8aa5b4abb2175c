//! Words for what happens in one frame of a replay.

use super::game::{Names, spot_name};
use super::{Message, t};
use crate::game::{Action, Frame, Side, Spot, Step};

pub fn title(frame: &Frame) -> Message {
    match frame.action {
        Action::SetUp => t("frame-set-up"),
        Action::SetPosition if frame.moves == 0 => t("frame-opening-position"),
        Action::SetPosition => t("frame-position"),
        Action::Together(_) => t("frame-together").with("move", frame.moves),
        Action::Move(_) => t("frame-move").with("move", frame.moves).with("turn", frame.turn),
    }
}

/// A few short sentences.
pub fn story(frame: &Frame, names: &Names) -> Vec<Message> {
    let by = |message: Message, side: Side| message.nest("name", names.of(side));
    let mut story = match &frame.action {
        Action::SetUp => vec![t("story-set-up")],
        Action::SetPosition if frame.moves == 0 => vec![t("story-raced")],
        Action::SetPosition => vec![t("story-gap")],
        Action::Move(hole) => {
            let laps = frame.steps.iter().filter(|step| matches!(step, Step::Lift { .. })).count();
            vec![by(t("story-lift"), hole.side).nest("spot", spot_name(hole.spot)).count(laps)]
        }
        Action::Together(holes) => {
            let lifts = Side::BOTH.map(|side| {
                let own = holes.iter().filter(|hole| hole.side == side);
                let pits: Vec<_> = own.map(|hole| hole.spot.to_string()).collect();
                by(t("story-together"), side).with("pits", pits.join(", ")).count(pits.len())
            });
            lifts.to_vec()
        }
    };
    for side in Side::BOTH {
        let mut taken = 0_usize;
        for &step in frame.steps.iter().take_while(|&&step| step != Step::Finish) {
            if let Step::Capture { to, count, .. } = step
                && to.side == side
            {
                taken += usize::from(count);
            }
        }
        story.extend((taken > 0).then(|| by(t("story-capture"), side).count(taken)));
    }
    story.extend(frame.steps.contains(&Step::Finish).then(|| t("story-row-empty")));
    if frame.position.is_over() {
        story.push(t("story-over"));
    } else if let (Action::Move(hole), Some(next)) = (&frame.action, frame.next) {
        let bonus =
            matches!(frame.steps.last(), Some(Step::Drop { hole, .. }) if hole.spot == Spot::Store);
        let due = if bonus { hole.side } else { hole.side.other() };
        if next != due && frame.position.game().has_stores() {
            story.push(pass(due, names));
        } else if bonus {
            story.push(by(t("story-bonus"), next));
        }
    }
    story
}

pub fn pass(side: Side, names: &Names) -> Message {
    t("story-pass").nest("name", names.of(side))
}
