//! Words for stages, rounds, matches and roles.

use super::{Message, t};
use crate::archive::Role;
use crate::tournament::draw::Next;
use crate::tournament::progress::MatchStatus;
use crate::tournament::schedule::RoundKey;
use crate::tournament::{Bracket, Bye, Facts, Format, Match, WHOLE_MATCH};

/// Half points as people write them: 0, ½, 1, 1½.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub fn match_name(drawn: &Match) -> Message {
    drawn.number.map_or(t("bye"), |number| t("match-number").with("number", number))
}

/// `board` is given for teams.
pub fn game_name(board: Option<u32>, game: u32) -> Message {
    match board {
        None => t("game-number").with("game", game),
        Some(WHOLE_MATCH) => t("whole-match"),
        Some(board) => t("board-and-game").with("board", board).with("game", game),
    }
}

pub fn round_name(drawn: &Match) -> Message {
    let numbered = |message: Message| message.with("number", drawn.round);
    match (drawn.bracket, drawn.winner_place, drawn.loser_place) {
        (Bracket::Placement, Some(3), _) => t("round-third-place"),
        (Bracket::Placement, Some(5), _) => t("round-fifth-place"),
        (Bracket::Placement, Some(_), _) => t("round-seventh-place"),
        (Bracket::Placement, None, _) => t("round-fifth-to-eighth"),
        (Bracket::Final, ..) if drawn.round == 1 => t("round-grand-final"),
        (Bracket::Final, ..) => t("round-second-final"),
        (Bracket::Losers, _, Some(3)) => t("round-losers-final"),
        (Bracket::Losers, ..) => numbered(t("round-losers")),
        (Bracket::Main, _, Some(2)) => t("round-final"),
        (Bracket::Main, _, Some(3)) => t("round-semifinals"),
        (Bracket::Main, _, Some(5)) => t("round-quarterfinals"),
        (Bracket::Main, _, None) if drawn.from_end == Some(2) => t("round-winners-final"),
        (Bracket::Main, ..) => numbered(t("round-number")),
    }
}

pub fn undrawn_round_name(RoundKey { bracket, round, .. }: RoundKey) -> Message {
    match bracket {
        Bracket::Main => t("round-number").with("number", round),
        Bracket::Losers => t("round-losers").with("number", round),
        Bracket::Placement => t("round-for-places"),
        Bracket::Final if round == 1 => t("round-grand-final"),
        Bracket::Final => t("round-second-final"),
    }
}

/// Groups go by letter while the letters last.
pub fn group_name(group: u32) -> Message {
    let letter = ('A'..='Z').nth(group as usize - 1);
    t("group-name").with("group", letter.map_or(group.to_string(), String::from))
}

pub fn stage_name(facts: &Facts, number: u32) -> Message {
    let (stage, stages) = (facts.stage(number), &facts.settings.stages);
    let name = if stage.format.is_knockout() && number > 1 {
        t("stage-play-off")
    } else if stage.groups > 1 {
        t("stage-groups")
    } else {
        super::settings::format_name(stage.format)
    };
    let has_twin = stages.iter().filter(|other| other.format == stage.format).count() > 1;
    if has_twin { t("stage-numbered").with("number", number).nest("name", name) } else { name }
}

/// What a draw is called: its Swiss round, or else its stage.
pub fn draw_name(facts: &Facts, Next { stage, round }: Next) -> Message {
    let round = t("round-number").with("number", round);
    match facts.stage(stage).format {
        Format::Swiss if stage > 1 => t("stage-numbered").with("number", stage).nest("name", round),
        Format::Swiss => round,
        Format::SingleElimination | Format::DoubleElimination | Format::RoundRobin => {
            stage_name(facts, stage)
        }
    }
}

/// The button that makes a draw: "Pair round 3".
pub fn pairing_action(facts: &Facts, Next { stage, round }: Next) -> Message {
    let stage = facts.stage(stage);
    match stage.format {
        Format::Swiss => t("pair-round").with("number", round),
        Format::SingleElimination | Format::DoubleElimination => t("make-bracket"),
        Format::RoundRobin if stage.groups > 1 => t("make-groups"),
        Format::RoundRobin => t("pair-everyone"),
    }
}

pub fn bye_name(bye: Bye) -> Message {
    match bye {
        Bye::Pairing => t("bye-pairing"),
        Bye::Half => t("bye-half"),
        Bye::Zero => t("bye-zero"),
    }
}

pub fn match_status(status: MatchStatus) -> Message {
    match status {
        MatchStatus::Waiting => t("status-waiting"),
        MatchStatus::Ready => t("status-ready"),
        MatchStatus::Playing => t("status-playing"),
        MatchStatus::Held => t("status-held"),
        MatchStatus::Done => t("status-done"),
        MatchStatus::Bye => t("status-bye"),
        MatchStatus::Unneeded => t("status-unneeded"),
    }
}

pub fn role_name(role: Role) -> Message {
    match role {
        Role::Scorer => t("role-scorer"),
        Role::Arbiter => t("role-arbiter"),
        Role::Organiser => t("role-organiser"),
    }
}
