//! The tie-breaks, each with its whole rule. `standings` applies them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::round_result::RoundResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    Buchholz,
    #[serde(rename = "buchholz-cut-1")]
    BuchholzCut1,
    SonnebornBerger,
    Wins,
    DirectEncounter,
    ShellDifference,
    Shells,
    BoardPoints,
    Lots,
}

pub(super) struct Rule {
    pub method: Method,
    pub needs: Needs,
    /// The round with the lowest value is left out.
    pub cuts_lowest: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Adds up what each round gives, in halves. `None` gives no line in the arithmetic.
    Own(fn(&RoundResult) -> Option<i64>),
    /// Adds up the opponents' points.
    Opponents,
    /// Adds up the opponents' points, each times what was scored against them.
    WeightedOpponents,
    Encounter,
    Lots,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    Swiss,
    Teams,
    /// It is passed over if one of those level has a game without a full count.
    FullCounts,
}

impl TieBreak {
    /// In the order in which a form offers them.
    pub const ALL: [TieBreak; 9] = {
        use TieBreak::*;
        [
            DirectEncounter,
            BuchholzCut1,
            Buchholz,
            SonnebornBerger,
            Wins,
            ShellDifference,
            Shells,
            BoardPoints,
            Lots,
        ]
    };

    pub(super) fn rule(self) -> Rule {
        let rule = |needs, method| Rule { method, needs, cuts_lowest: false };
        let own = |needs, adds| rule(needs, Method::Own(adds));
        match self {
            TieBreak::Buchholz => rule(Needs::Swiss, Method::Opponents),
            TieBreak::BuchholzCut1 => Rule { cuts_lowest: true, ..TieBreak::Buchholz.rule() },
            TieBreak::SonnebornBerger => rule(Needs::Nothing, Method::WeightedOpponents),
            TieBreak::Wins => own(Needs::Nothing, |round| (round.halves == 2).then_some(2)),
            TieBreak::DirectEncounter => rule(Needs::Nothing, Method::Encounter),
            TieBreak::ShellDifference => own(Needs::FullCounts, |round| {
                round.counted_shells().map(|[won, conceded]| 2 * (won - conceded))
            }),
            TieBreak::Shells => {
                own(Needs::FullCounts, |round| Some(2 * round.counted_shells()?[0]))
            }
            TieBreak::BoardPoints => own(Needs::Teams, |round| Some(round.board_halves.into())),
            TieBreak::Lots => rule(Needs::Nothing, Method::Lots),
        }
    }
}
