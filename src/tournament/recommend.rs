//! Which format suits a field, and the tables and the time that it has.

use super::preset::Preset;
use super::{Format, Settings, fit};

/// Beyond this, everyone meeting everyone is tiring however long the day is.
const LARGEST_ROUND_ROBIN: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// `None` if everyone can play at once.
    pub tables: Option<usize>,
    /// Of all the divisions that share the tables.
    pub entrants: usize,
    pub minutes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub preset: Preset,
    /// The matches that even the weakest entrant plays.
    pub sure_matches: usize,
    pub minutes: usize,
}

impl Room {
    /// A division has a share of the tables by its size. One with less than a table waits its turns at one.
    fn minutes_for(self, settings: &Settings, entrants: usize) -> usize {
        let Some(tables) = self.tables else {
            return fit::estimate(settings, entrants, usize::MAX).minutes;
        };
        let share = tables.saturating_mul(entrants).max(1);
        let all = self.entrants.max(entrants).max(1);
        let minutes = fit::estimate(settings, entrants, share / all).minutes;
        if share < all {
            (minutes * all / share).next_multiple_of(fit::MINUTES_A_GAME)
        } else {
            minutes
        }
    }

    /// `None` if the preset cannot be played by so many.
    pub fn outlook(self, preset: Preset, entrants: usize) -> Option<Outlook> {
        let settings = preset.apply(Settings::default(), entrants);
        let first = &settings.stages[0];
        let sure_matches = match first.format {
            Format::SingleElimination => 1,
            Format::DoubleElimination => 2,
            Format::RoundRobin => (entrants / first.groups as usize).saturating_sub(1),
            Format::Swiss => first.swiss_rounds(entrants) as usize - entrants % 2,
        };
        if fit::misfit(&settings.stages, entrants).is_some() {
            return None;
        }
        Some(Outlook { preset, sure_matches, minutes: self.minutes_for(&settings, entrants) })
    }

    /// The format that gives everyone the most matches in the time, and the shortest of those. Failing any, a knockout.
    pub fn recommend(self, entrants: usize) -> Option<Outlook> {
        let leagues = match entrants {
            ..=LARGEST_ROUND_ROBIN => [Preset::RoundRobin, Preset::OneDaySwiss],
            _ => [Preset::GroupsThenPlayOff, Preset::OneDaySwiss],
        };
        let leagues = leagues.into_iter().filter_map(|preset| self.outlook(preset, entrants));
        let in_time = leagues.filter(|one| one.minutes <= self.minutes && one.sure_matches > 1);
        let best = in_time.min_by_key(|one| (std::cmp::Reverse(one.sure_matches), one.minutes));
        best.or_else(|| self.outlook(Preset::FestivalKnockout, entrants))
    }
}
