//! What each entrant did in a stage, round by round.

use std::collections::{HashMap, HashSet};

use crate::game::Side;
use crate::tournament::progress::{MatchState, MatchStatus, Progress};
use crate::tournament::round_result::{Kind, RoundResult};
use crate::tournament::{Bye, EntrantId, Facts, Format, Leavers, Withdrawal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card(pub Vec<RoundResult>);

impl RoundResult {
    fn missed(round: u32) -> RoundResult {
        RoundResult {
            round,
            match_id: None,
            opponent: None,
            kind: Kind::Bye(Bye::Zero),
            halves: 0,
            board_halves: 0,
            shells: [0; 2],
            uncounted: false,
        }
    }

    fn new(state: &MatchState, side: Side, facts: &Facts) -> RoundResult {
        let kind = match (state.status, state.drawn.bye) {
            _ if state.cut_short => Kind::Pending,
            (_, Some(bye)) => Kind::Bye(bye),
            _ if state.forfeited => Kind::Forfeit,
            (MatchStatus::Done, _) => Kind::Played,
            (MatchStatus::Bye, _) => Kind::Rest,
            (
                MatchStatus::Waiting
                | MatchStatus::Ready
                | MatchStatus::Playing
                | MatchStatus::Held
                | MatchStatus::Unneeded,
                _,
            ) => Kind::Pending,
        };
        let mut result = RoundResult {
            match_id: Some(state.drawn.id),
            opponent: state.seats[side.other()].entrant(),
            kind,
            ..RoundResult::missed(state.drawn.round)
        };
        if !result.counts() {
            return result;
        }
        result.halves = state.points(side);
        result.board_halves = if state.pair().is_some() {
            state.halves[side]
        } else {
            result.halves * facts.settings.boards
        };
        let total = facts.settings.rules.counters();
        for entry in state.entries.iter().filter(|entry| !entry.report.ending.ends_match()) {
            match state.pair().and_then(|pair| entry.full_count(pair, total)) {
                Some(count) => {
                    result.shells[0] += u32::from(count[side]);
                    result.shells[1] += u32::from(count[side.other()]);
                }
                None => result.uncounted = true,
            }
        }
        result
    }

    /// Whether the round has a value yet.
    pub fn counts(&self) -> bool {
        !matches!(self.kind, Kind::Rest | Kind::Annulled | Kind::Pending)
    }

    /// A requested bye or a forfeit loss.
    pub fn is_voluntarily_unplayed(&self) -> bool {
        matches!(
            (self.kind, self.halves),
            (Kind::Bye(Bye::Half | Bye::Zero), _) | (Kind::Forfeit, 0)
        )
    }
}

impl Card {
    /// Points, doubled.
    pub fn halves(&self) -> u32 {
        self.0.iter().map(|result| result.halves).sum()
    }

    /// Whether some of its matches were given up, and fewer than half were played. Any against
    /// `later` entrants are left out.
    fn left_early(&self, later: &[EntrantId]) -> bool {
        let is_against =
            |result: &&RoundResult| result.opponent.is_some_and(|id| !later.contains(&id));
        let matches = || self.0.iter().filter(is_against);
        let played = matches().filter(|result| result.kind == Kind::Played).count();
        2 * played < matches().count() && matches().any(RoundResult::is_voluntarily_unplayed)
    }

    /// How many matches against an opponent were won, drawn and lost.
    pub fn record(&self) -> [usize; 3] {
        let met =
            self.0.iter().filter(|result| matches!(result.kind, Kind::Played | Kind::Forfeit));
        [2, 1, 0].map(|halves| met.clone().filter(|result| result.halves == halves).count())
    }
}

/// Each entrant of a stage, in order of seed, with their group and card.
pub(super) fn cards(facts: &Facts, progress: &Progress, stage: u32) -> Vec<(EntrantId, u32, Card)> {
    let field = facts.field(stage);
    let mut cards: Vec<_> = field.iter().map(|&entrant| (entrant, 1, Card::default())).collect();
    let index: HashMap<EntrantId, usize> = field.iter().copied().zip(0..).collect();
    for state in progress.of_stage(stage) {
        for side in Side::BOTH {
            if let Some(&at) = state.seats[side].entrant().and_then(|entrant| index.get(&entrant)) {
                cards[at].1 = state.drawn.group.unwrap_or(1);
                cards[at].2.0.push(RoundResult::new(state, side, facts));
            }
        }
    }
    if facts.stage(stage).format == Format::Swiss {
        let rounds = facts.rounds_drawn(stage);
        for (.., Card(results)) in &mut cards {
            for (at, round) in (1..=rounds).enumerate() {
                if results.get(at).is_none_or(|result| result.round != round) {
                    results.insert(at, RoundResult::missed(round));
                }
            }
        }
    }
    cards
}

/// Strikes out every match of a round robin's early leavers, if it is played so, and returns who they are.
pub(super) fn annul_leavers(
    facts: &Facts,
    stage: u32,
    cards: &mut [(EntrantId, u32, Card)],
) -> HashSet<EntrantId> {
    if facts.stage(stage).leavers == Leavers::Kept {
        return HashSet::new();
    }
    let (field, went_on) = (facts.field(stage), facts.field(stage + 1));
    let index: HashMap<_, _> = cards.iter().map(|(id, _, card)| (*id, card)).collect();
    let has_left_early = |out: &&Withdrawal| {
        // Neither a later stage nor a later entrant changes what a leaver had to play.
        let (then, size) =
            out.during.map_or((stage, field.len()), |during| (during.stage, during.entrants));
        let later = &field[size.min(field.len())..];
        then == stage
            && !went_on.contains(&out.entrant)
            && index.get(&out.entrant).is_some_and(|card| card.left_early(later))
    };
    let leavers: HashSet<_> =
        facts.withdrawals.iter().filter(has_left_early).map(|out| out.entrant).collect();
    for (id, _, Card(results)) in cards {
        let is_annulled = |opponent| leavers.contains(id) || leavers.contains(&opponent);
        for result in results {
            if result.opponent.is_some_and(is_annulled) {
                *result = RoundResult {
                    kind: Kind::Annulled,
                    match_id: result.match_id,
                    opponent: result.opponent,
                    ..RoundResult::missed(result.round)
                };
            }
        }
    }
    leavers
}
