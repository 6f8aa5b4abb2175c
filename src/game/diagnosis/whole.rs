//! Mistakes that run through a whole record, or a whole turn of it.

use super::mistake::Lead;
use super::search::Search;
use super::{Mistake, Place};
use crate::game::{Capture, Illegal, Rules, Side, Singles};

pub(super) fn search(search: &mut Search<'_>) {
    let record = search.record;
    let could_be_in_step =
        record.game().can_open_together() && record.simultaneous_turn().is_none();
    let guesses = [
        Mistake::ScoresSwapped,
        Mistake::SidesSwapped,
        Mistake::HouseRule(other_house_rule(record.rules)),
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
        search.try_mended(Lead { place, item, ..search.whole(Mistake::WrongSide) });
    }
}

fn other_house_rule(rules: Rules) -> Rules {
    let capture = match rules.capture {
        Capture::Standard => Capture::OppositeOnly,
        Capture::OppositeOnly => Capture::Standard,
    };
    let singles = match rules.singles {
        Singles::Total => Singles::Each,
        Singles::Each => Singles::Total,
    };
    Rules { capture, singles, ..rules }.normalised()
}
