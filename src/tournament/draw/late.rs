//! Changing the terms on which a late entrant joined a Swiss.

use super::numbering::{last_number, number};
use super::swiss::Why;
use super::{Bracket, Bye, Draw, Match, Source};
use crate::tournament::{Amendment, EntrantId, Facts, Format, MatchId};

/// An entrant who joined when `round` rounds had been paired.
#[derive(Clone, Copy, Debug)]
pub struct Latecomer {
    pub entrant: EntrantId,
    pub round: u32,
}

/// The terms as they stand.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub lateness: Lateness,
    /// Only while the round in which they came is the latest, and has or had a bye.
    pub can_change_play: bool,
}

impl Latecomer {
    /// `None` outside a Swiss.
    pub fn terms(self, facts: &Facts) -> Option<Terms> {
        let last = self.rounds(facts).last().filter(|_| facts.stage(1).format == Format::Swiss)?;
        let own = self.own(last)?;
        let mut missed = self.rounds(facts).filter_map(|draw| self.own(draw)?.bye);
        let lateness =
            Lateness { half_byes: missed.any(|bye| bye == Bye::Half), play_bye: own.bye.is_none() };
        let has_partner = lateness.play_bye || own.is_sat_out() && holder(facts, last).is_some();
        let can_change_play = has_partner
            && facts.withdrawal(self.entrant).is_none()
            && facts.draws.len() == self.round as usize;
        Some(Terms { lateness, can_change_play })
    }

    pub fn change(self, facts: &Facts, wanted: Lateness, next_id: MatchId) -> Vec<Amendment> {
        let Some(terms) = self.terms(facts) else { return Vec::new() };
        let worth = Some(wanted.bye());
        let changes_play = terms.can_change_play && wanted.play_bye != terms.lateness.play_bye;
        let amend = |(round, draw): (u32, &Draw)| {
            let own = *self.own(draw)?;
            let mut amendment = Amendment::empty(draw.id);
            let late = Source::Entrant(self.entrant);
            if changes_play && round == self.round && wanted.play_bye {
                let bye = *holder(facts, draw)?;
                let why = Some(Why::by_hand(false));
                let sources = [bye.sources[0], late];
                amendment.matches.push(Match { sources, bye: None, why, ..bye });
                number(&mut amendment.matches, last_number(facts));
                amendment.drops = Some(own.id);
            } else if changes_play && round == self.round {
                let other = own.sources.into_iter().find(|&source| source != late)?;
                let (sources, bye) = ([other, Source::Nobody], Some(Bye::Pairing));
                amendment.matches.push(Match { sources, number: None, bye, why: None, ..own });
                let sources = [late, Source::Nobody];
                let missed = Match::add(&mut amendment.matches, Bracket::Main, round, sources);
                (missed.id, missed.bye) = (next_id, worth);
            } else if own.is_sat_out() && own.bye != worth {
                amendment.matches.push(Match { bye: worth, ..own });
            }
            (!amendment.matches.is_empty()).then_some(amendment)
        };
        (1..).zip(self.rounds(facts)).filter_map(amend).collect()
    }

    fn rounds(self, facts: &Facts) -> impl Iterator<Item = &Draw> {
        facts.draws_of(1).take(self.round as usize)
    }

    fn own(self, draw: &Draw) -> Option<&Match> {
        draw.matches.iter().find(|drawn| drawn.names(self.entrant))
    }
}

/// The pairing's own bye, if whoever has it is still here.
pub(super) fn holder<'a>(facts: &Facts, draw: &'a Draw) -> Option<&'a Match> {
    let is_here =
        |drawn: &Match| drawn.sources[0].entrant().is_some_and(|id| facts.withdrawal(id).is_none());
    draw.matches.iter().find(|drawn| drawn.bye == Some(Bye::Pairing) && is_here(drawn))
}

/// How a late entrant joins a Swiss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Lateness {
    /// Give ½ for each round missed, and not 0.
    pub half_byes: bool,
    /// Play whoever has the bye in the latest round, if anyone has.
    pub play_bye: bool,
}

impl Lateness {
    /// What each missed round is worth.
    pub(super) fn bye(self) -> Bye {
        if self.half_byes { Bye::Half } else { Bye::Zero }
    }
}
