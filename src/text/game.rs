//! Words for games, faults and verdicts.

use std::fmt;

use super::{Message, t};
use crate::game::record::{MAX_BYTES, MAX_MOVES, PENALTY};
use crate::game::{
    BadPosition, Claim, Direction, Fault, Game, Hole, Illegal, Outcome, ReadError, Record, Replay,
    RuleSet, Rules, Score, Side, Spot, Unreadable, Verdict,
};

/// What to call the two sides: by name where the names are known.
#[derive(Clone, Debug)]
pub struct Names(pub [Message; 2]);

impl Names {
    pub fn new(names: [Option<&str>; 2]) -> Names {
        Names(Side::BOTH.map(|side| match names[side].filter(|name| !name.is_empty()) {
            Some(name) => t("name").with("name", name),
            None => side_name(side),
        }))
    }

    pub fn sides() -> Names {
        Names::new([None; 2])
    }

    pub fn are_sides(&self) -> bool {
        self.0 == Names::sides().0
    }

    pub fn of(&self, side: Side) -> Message {
        self.0[side].clone()
    }
}

pub fn side_name(side: Side) -> Message {
    match side {
        Side::South => t("south"),
        Side::North => t("north"),
    }
}

pub fn game_name(game: Game) -> Message {
    match game {
        Game::Sungka => t("game-sungka"),
        Game::KatraBoaoaka => t("game-katra"),
    }
}

pub fn rule_set_name(set: RuleSet) -> Message {
    match set {
        RuleSet::Usual => t("game-sungka"),
        RuleSet::SixPits => t("rule-set-six-pits"),
        RuleSet::Congkak => t("rule-set-congkak"),
        RuleSet::Beginners => t("rule-set-beginners"),
    }
}

pub fn direction_name(direction: Direction) -> Message {
    match direction {
        Direction::Counterclockwise => t("counterclockwise"),
        Direction::Clockwise => t("clockwise"),
    }
}

pub fn score([south, north]: Score) -> String {
    format!("{south}–{north}")
}

/// "Maria 60, Jose 38", which cannot be read the wrong way round.
pub fn named_score([south, north]: Score, names: &Names) -> Message {
    let message = t("named-score").with("south-count", south).with("north-count", north);
    message.nest("south", names.of(Side::South)).nest("north", names.of(Side::North))
}

pub fn spot_name(spot: Spot) -> Message {
    match spot {
        Spot::Pit(number) => t("spot-pit").with("number", number),
        Spot::Store => t("spot-store"),
        Spot::Back(_) | Spot::Front(_) => t("spot-hole").with("hole", spot),
    }
}

pub fn hole_name(hole: Hole, names: &Names) -> Message {
    t("hole").nest("name", names.of(hole.side)).nest("spot", spot_name(hole.spot))
}

pub fn outcome(outcome: Outcome, names: &Names) -> Message {
    match outcome.winner() {
        Some(side) => t("outcome-win").nest("name", names.of(side)),
        None => t("outcome-draw"),
    }
}

pub fn claim(claim: Claim, names: &Names) -> Message {
    match claim {
        Claim::Count(count) => named_score(count, names),
        Claim::Winner(winner) => match winner.winner() {
            Some(side) => t("claim-win").nest("name", names.of(side)),
            None => t("claim-draw"),
        },
    }
}

pub fn fault(fault: Fault, names: &Names) -> Message {
    let named = |message: Message, side: Side| message.nest("name", names.of(side));
    let reason = match fault.reason {
        Illegal::Empty(hole) => t("illegal-empty").nest("hole", hole_name(hole, names)),
        Illegal::Burnt(hole) => t("illegal-burnt").nest("hole", hole_name(hole, names)),
        Illegal::Endless(hole) => t("illegal-endless").nest("hole", hole_name(hole, names)),
        Illegal::WrongSide(hole) => {
            named(t("illegal-side"), hole.side.other()).nest("written", names.of(hole.side))
        }
        Illegal::NoDirection(side) => named(t("illegal-no-direction"), side),
        Illegal::WrongDirection(side, kept) => {
            named(t("illegal-direction"), side).nest("direction", direction_name(kept))
        }
        Illegal::GameOver => t("illegal-over"),
        Illegal::TooFewMoves(side) => named(t("illegal-too-few"), side),
        Illegal::TooManyMoves(side) => named(t("illegal-too-many"), side),
    };
    let place = if fault.simultaneous { t("fault-simultaneous") } else { t("fault") };
    place.with("move", fault.at_move).with("turn", fault.turn).nest("reason", reason)
}

/// A replay's verdict, explained in a sentence or two.
pub fn explain(replay: &Replay, names: &Names) -> Message {
    if let Some(found) = replay.fault {
        let message = fault(found, names);
        // A closing count that is off by one reads as more moves.
        let miscounted = found.reason == Illegal::GameOver && replay.claim.is_none();
        let total = replay.position.counters();
        return if miscounted {
            t("fault-or-count").nest("fault", message).with("total", total)
        } else {
            message
        };
    }
    let message = match (replay.verdict, replay.claim) {
        (Verdict::Verified, _) if replay.position.is_over() => t("replay-verified"),
        (Verdict::Verified, _) => t("replay-verified-on-time"),
        (Verdict::Decided, _) => t("replay-decided"),
        (Verdict::Mismatch, Some(Claim::Count([south, north])))
            if replay.score == [north, south] =>
        {
            t("replay-reversed")
        }
        (Verdict::Mismatch, Some(claimed)) if replay.complete => {
            t("replay-mismatch").nest("claim", claim(claimed, names))
        }
        (Verdict::Mismatch, Some(claimed)) => {
            t("replay-impossible").nest("claim", claim(claimed, names))
        }
        _ if replay.moves == 0 => t("replay-no-moves"),
        _ => t("replay-unfinished"),
    };
    let message = message
        .nest("score", named_score(replay.score, names))
        .nest("outcome", outcome(Outcome::of(replay.score), names))
        .count(replay.moves);
    let (payer, amount) = replay.owed.payment(replay.on_board());
    let message = match amount {
        0 => message,
        _ => t("replay-with-penalty")
            .nest("verdict", message)
            .nest("name", names.of(payer))
            .count(usize::from(amount)),
    };
    match (replay.late_gaps, replay.gaps) {
        (0, 0) => message,
        (0, _) if replay.verdict.is_proof() => t("replay-from-opening").nest("verdict", message),
        (0, _) => message,
        (late, _) => t("replay-with-gaps").nest("verdict", message).count(late),
    }
}

pub fn unreadable(error: &ReadError) -> Message {
    let expected_pit = |pits, found: &str| {
        unexpected(on_board(t("expected-sungka-move"), Rules { pits, ..Rules::default() }), found)
    };
    let reason = match &error.reason {
        Unreadable::Empty => t("unreadable-empty"),
        Unreadable::TooLong => t("unreadable-too-long").with("limit", MAX_BYTES / 1024),
        Unreadable::TooManyMoves => t("unreadable-too-many-moves").with("limit", MAX_MOVES),
        Unreadable::SecondRecord => t("unreadable-second-record"),
        Unreadable::ExpectedMove(Game::KatraBoaoaka, found) => {
            unexpected(t("expected-katra-move"), found)
        }
        Unreadable::ExpectedMove(Game::Sungka, found) => expected_pit(Rules::default().pits, found),
        Unreadable::ExpectedPit(pits, found) => expected_pit(*pits, found),
        Unreadable::OpenComment => t("unreadable-open-comment"),
        Unreadable::BadTag => t("unreadable-tag"),
        Unreadable::BadValue { tag, found, allowed } => {
            t("unreadable-value").with("tag", tag).with("found", found).with("allowed", allowed)
        }
        Unreadable::Repeated(tag) => t("unreadable-repeated").with("tag", tag),
        Unreadable::Contradicts { tag: PENALTY, .. } => t("unreadable-penalty"),
        Unreadable::Contradicts { tag, expected } => {
            t("unreadable-contradicts").with("tag", tag).with("expected", expected)
        }
        Unreadable::Position(bad) => bad_position(*bad),
        Unreadable::OtherBoard(game) => t("unreadable-other-board").nest("game", game_name(*game)),
        Unreadable::KatraMoves => t("unreadable-katra-moves"),
        Unreadable::OtherBurntPits => t("unreadable-burnt-pits"),
        Unreadable::MisplacedAmpersand => t("unreadable-ampersand"),
    };
    t("unreadable").with("line", error.line).with("column", error.column).nest("reason", reason)
}

fn unexpected(expected: Message, found: &str) -> Message {
    let message = if found.is_empty() { t("unreadable-end") } else { t("unreadable-word") };
    message.nest("expected", expected).with("found", found)
}

/// Gives a message the board's numbers, and a pit that its examples can name.
pub fn on_board(message: Message, rules: Rules) -> Message {
    let message = message.with("pits", rules.pits).with("shells", rules.shells);
    message.with("half", rules.counters() / 2).with("pit", rules.pits.min(6))
}

fn bad_position(bad: BadPosition) -> Message {
    match bad {
        BadPosition::Shape => t("position-shape"),
        BadPosition::Pits(pits) => t("position-pits-shape").with("pits", pits),
        BadPosition::Total { found, expected } => {
            t("position-total").with("found", found).with("expected", expected)
        }
    }
}

impl Record {
    /// The sides' names, from the `South` and `North` tags.
    pub(crate) fn names(&self) -> Names {
        Names::new([self.tag("South"), self.tag("North")])
    }
}

/// The verdict, explained in English.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        explain(self, &Names::sides()).fmt(f)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        unreadable(self).fmt(f)
    }
}

impl fmt::Display for BadPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        bad_position(*self).fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl std::error::Error for BadPosition {}

/// How moves are written on a scoresheet.
pub fn how_to_write(rules: Rules) -> Message {
    match rules.game {
        Game::Sungka => on_board(t("rules-writing"), rules),
        Game::KatraBoaoaka => t("rules-katra-writing"),
    }
}

/// How they are typed into a form.
pub fn how_to_type(rules: Rules) -> Message {
    match rules.game {
        Game::Sungka => on_board(t("sheet-moves-sungka"), rules),
        Game::KatraBoaoaka => t("sheet-moves-katra"),
    }
}
