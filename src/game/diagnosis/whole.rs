//! Mistakes that run through a whole record, or a whole turn of it.

use super::mistake::Guess;
use super::search::Search;
use super::{Mistake, Place};
use crate::game::{Capture, CaptureAfter, Finish, Illegal, Record, Rules, Side, Singles, Verdict};

pub(super) fn search(search: &mut Search<'_>) {
    let record = search.record;
    let could_be_in_step =
        record.game().can_open_together() && record.simultaneous_turn().is_none();
    house_rules(search);
    let guesses = [
        Mistake::ScoresSwapped,
        Mistake::SidesSwapped,
        Mistake::WrongEnd(None),
        Mistake::WrongEnd(Some(Side::South)),
        Mistake::WrongEnd(Some(Side::North)),
    ];
    for mistake in guesses.into_iter().chain(could_be_in_step.then_some(Mistake::InStep)) {
        search.try_mended(search.whole(mistake));
    }

    if let Some(fault) =
        search.written.fault.filter(|fault| matches!(fault.reason, Illegal::WrongSide(_)))
    {
        let mut moves =
            record.items.iter().enumerate().filter(|(_, item)| item.as_move().is_some());
        let item = moves.nth(fault.at_move - 1).map_or(0, |(index, _)| index);
        let place = Some(Place { at_move: fault.at_move, turn: fault.turn });
        search.try_mended(Guess { place, item, ..search.whole(Mistake::WrongSide) });
    }
}

/// Tries the rules that differ in one way, then in two, then in three, until some prove the record.
fn house_rules(search: &mut Search<'_>) {
    let record = search.record;
    let proves = |rules| Record { rules, ..record.clone() }.replay().verdict == Verdict::Verified;
    for ways in 1..=3 {
        for rules in
            variants(record.rules).filter(|&rules| differences(rules, record.rules) == ways)
        {
            // Several differences are too much to suppose of a game that stops early.
            if ways == 1 || proves(rules) {
                search.try_mended(search.whole(Mistake::HouseRule(rules)));
            }
        }
        if search.has_proof() {
            return;
        }
    }
}

/// Every way to play this game on this board.
fn variants(rules: Rules) -> impl Iterator<Item = Rules> {
    [Capture::Standard, Capture::OppositeOnly, Capture::Always]
        .map(|capture| Rules { capture, ..rules })
        .into_iter()
        .flat_map(|rules| {
            [CaptureAfter::Any, CaptureAfter::Round]
                .map(|capture_after| Rules { capture_after, ..rules })
        })
        .flat_map(|rules| {
            [Finish::AllStored, Finish::RowEmpty].map(|finish| Rules { finish, ..rules })
        })
        .flat_map(|rules| [Singles::Total, Singles::Each].map(|singles| Rules { singles, ..rules }))
        .filter(|rules| *rules == rules.normalised())
}

fn differences(one: Rules, other: Rules) -> usize {
    let differ = [
        one.capture != other.capture,
        one.capture_after != other.capture_after,
        one.finish != other.finish,
        one.singles != other.singles,
    ];
    differ.into_iter().filter(|&differs| differs).count()
}
