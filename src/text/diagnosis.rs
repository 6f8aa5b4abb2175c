//! Words for the mistakes that would explain a faulty record, and for the solver's answer.

use super::game::{Names, hole_name, named_score, outcome, score};
use super::{Message, t};
use crate::game::diagnosis::{Diagnoses, Diagnosis, Mistake, Place, SlipKind};
use crate::game::record::{Join, Move};
use crate::game::solver::OutOfReach;
use crate::game::{Capture, CaptureAfter, Claim, Finish, Outcome, Record, Rules, Score, Singles};

/// "If turn 9 was N5, not N4, every later move is legal and the game ends 52–46 as claimed."
pub fn story(found: &Diagnosis, written: &Record, names: &Names) -> Message {
    let replay = &found.replay;
    let end = match (replay.complete, written.claim()) {
        (true, Some(Claim::Count(count))) if count == replay.score && names.are_sides() => {
            t("mended-as-claimed")
        }
        (true, Some(Claim::Count(count))) if count == replay.score => t("mended-named-as-claimed"),
        (true, _) => t("mended-ends"),
        (false, _) => t("mended-stops"),
    };
    let end =
        end.with("count", score(replay.score)).nest("score", named_score(replay.score, names));
    let story = match (found.mistake, found.place) {
        (Mistake::Miscount, _) if replay.complete => t("story-miscount"),
        (Mistake::Miscount, _) => t("story-miscount-early"),
        (_, Some(_)) => t("story-from-there"),
        (_, None) => t("story-throughout"),
    };
    let story = story
        .nest("guess", guess(found, written, names))
        .nest("end", end)
        .nest("score", named_score(replay.score, names));
    match (found.changes_winner, found.mistake) {
        (false, _) => story,
        (true, Mistake::Miscount) => t("story-changes-claimed-winner").nest("story", story),
        (true, _) => {
            let won = replay.proven_outcome().or(found.mended.claim().map(Claim::outcome));
            let warning = if won == written.claim().map(Claim::outcome) {
                t("story-against-moves")
            } else {
                t("story-against-claim")
            };
            warning
                .nest("story", story)
                .nest("outcome", won.map_or(t("story-undecided"), |won| outcome(won, names)))
        }
    }
}

/// "turn 9 was N5, not N4". It is also the reason offered for the correction.
pub fn guess(found: &Diagnosis, record: &Record, names: &Names) -> Message {
    let Place { at_move, turn } = found.place.unwrap_or(Place { at_move: 1, turn: 1 });
    let guess = match found.mistake {
        Mistake::Miscount => t("guess-miscount"),
        Mistake::ScoresSwapped => t("guess-scores-swapped"),
        Mistake::SidesSwapped => t("guess-sides-swapped"),
        Mistake::WrongEnd(None) => t("guess-wrong-end"),
        Mistake::WrongEnd(Some(side)) => t("guess-wrong-end-of").nest("name", names.of(side)),
        Mistake::HouseRule(rules) => other_rules(record.rules, rules),
        Mistake::InStep => t("guess-in-step"),
        Mistake::Raced => t("guess-raced"),
        Mistake::WrongSide => t("guess-wrong-side"),
        Mistake::MissingMove(played) => match (played.join, at_move > record.moves().count()) {
            (Join::NewTurn, true) => t("guess-missing-at-end"),
            (Join::Hyphen, _) => t("guess-missing-after").with("before", at_move - 1),
            _ => t("guess-missing"),
        }
        .with("played", alone(played)),
        Mistake::ExtraMove(written) => t("guess-extra").with("written", alone(written)),
        Mistake::WrongPit { written, played } => {
            let (message, [written, played]) = match in_its_turn(record, at_move, played) {
                Some(turns) => (t("guess-wrong-turn"), turns),
                None => (t("guess-wrong-move"), [written, played].map(alone)),
            };
            message.with("written", written).with("played", played)
        }
        Mistake::Missown(from, slip) => {
            let what = match slip.kind {
                SlipKind::Skipped => t("slip-skipped"),
                SlipKind::GotTwo => t("slip-got-two"),
                SlipKind::LeftBehind => t("slip-left-behind"),
            };
            let what = what.nest("hole", hole_name(slip.hole, names));
            t("guess-missown").nest("slip", what).with("written", from).with("lap", slip.lap)
        }
    };
    guess.with("move", at_move).with("turn", turn)
}

/// Each way in which the rules that were played differ from those that were due.
fn other_rules(due: Rules, played: Rules) -> Message {
    let capture = match played.capture {
        Capture::Standard => t("guess-capture-standard"),
        Capture::OppositeOnly => t("guess-capture-opposite-only"),
        Capture::Always => t("guess-capture-always"),
    };
    let capture_after = match played.capture_after {
        CaptureAfter::Any => t("guess-capture-any"),
        CaptureAfter::Round => t("guess-capture-round"),
    };
    let finish = match played.finish {
        Finish::AllStored => t("guess-finish-all-stored"),
        Finish::RowEmpty => t("guess-finish-row-empty"),
    };
    let singles = match played.singles {
        Singles::Total => t("guess-singles-total"),
        Singles::Each => t("guess-singles-each"),
    };
    let ways = [
        (due.capture != played.capture, capture),
        (due.capture_after != played.capture_after, capture_after),
        (due.finish != played.finish, finish),
        (due.singles != played.singles, singles),
    ];
    let ways = ways.into_iter().filter_map(|(differs, words)| differs.then_some(words));
    let all = ways.reduce(|one, other| t("guess-both").nest("one", one).nest("other", other));
    all.unwrap_or(t("guess-miscount"))
}

/// For the board as written, and the board as suggested.
pub fn captions(found: &Diagnosis) -> [Message; 2] {
    let Some(Place { at_move, turn }) = found.place else {
        return [t("board-end-as-written"), t("board-end-as-suggested")];
    };
    let captions = match found.mistake {
        Mistake::MissingMove(_) => [t("board-without-move"), t("board-with-move")],
        Mistake::ExtraMove(_) => [t("board-with-move"), t("board-without-move")],
        Mistake::Raced => [t("board-in-step"), t("board-raced")],
        Mistake::Miscount
        | Mistake::ScoresSwapped
        | Mistake::SidesSwapped
        | Mistake::WrongEnd(_)
        | Mistake::HouseRule(_)
        | Mistake::InStep
        | Mistake::WrongSide
        | Mistake::WrongPit { .. }
        | Mistake::Missown(..) => [t("board-as-written"), t("board-as-suggested")],
    };
    captions.map(|caption| caption.with("move", at_move).with("turn", turn))
}

/// What to say of the search as a whole, if anything.
pub fn summary(all: &Diagnoses) -> Option<Message> {
    let stories = all.found.iter().filter(|found| found.mistake != Mistake::Miscount).count();
    match (stories, all.found.len()) {
        (0, _) if all.cut_short => Some(t("diagnosis-cut-short")),
        (0, 0) if all.looks_raced => Some(t("diagnosis-looks-raced")),
        (0, 0) => Some(t("diagnosis-nothing")),
        (0, _) => Some(t("diagnosis-only-count")),
        _ if all.has_more => Some(t("diagnosis-many")),
        _ => None,
    }
}

pub fn best_play(solved: Option<Result<Score, OutOfReach>>, names: &Names) -> Message {
    match solved {
        Some(Ok(count)) => t("best-play")
            .nest("score", named_score(count, names))
            .nest("outcome", outcome(Outcome::of(count), names)),
        Some(Err(OutOfReach)) => t("best-play-out-of-reach"),
        None => t("best-play-none"),
    }
}

/// A move with its side's letter, wherever it stands in a turn.
pub fn alone(written: Move) -> String {
    Move { join: Join::NewTurn, ..written }.to_string()
}

/// The turn that holds a move, as written and with `played` in that move's place. Without side
/// letters the paper does not show where turns begin.
fn in_its_turn(record: &Record, at_move: usize, played: Move) -> Option<[String; 2]> {
    let mut moves: Vec<Move> = record.moves().copied().collect();
    let start = moves[..at_move].iter().rposition(|written| written.join == Join::NewTurn)?;
    let length =
        1 + moves[start + 1..].iter().take_while(|next| next.join != Join::NewTurn).count();
    let spell = |moves: &[Move]| -> String {
        let spelled = moves[start..start + length].iter().map(|written| match written.join {
            Join::NewTurn => written.to_string(),
            Join::Hyphen => format!("-{written}"),
            Join::Ampersand => format!(" & {written}"),
        });
        spelled.collect()
    };
    let written = moves[at_move - 1].side.map(|_| spell(&moves))?;
    moves[at_move - 1] = played;
    Some([written, spell(&moves)])
}
