//! What a division plays, and in which formats.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tiebreak::Needs;
use super::{FoulCosts, MAX_ENTRANTS, Match, TieBreak};
use crate::game::{Direction, Opening, Rules, is_default};
use crate::people::{Limits, MAX_AGE};

const MAX_GAMES: u32 = 25;
const MAX_FOULS: u32 = 20;
const MAX_BOARDS: u32 = 20;
const MAX_SWISS_ROUNDS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: Rules,
    pub opening: Opening,
    /// How Sungka boards are drawn. It has no bearing on records.
    pub direction: Direction,
    /// Whether a result counts only if its record proves it.
    pub strict: bool,
    /// Whether each entry waits for a second official.
    #[serde(default)]
    pub confirmed: bool,
    pub length: Length,
    /// More than one makes the entrants teams.
    pub boards: u32,
    /// Whether the public sees only short names.
    #[serde(default)]
    pub youth: bool,
    #[serde(default)]
    pub limits: Limits,
    /// `None` if the pages do not offer to note any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fouls: Option<FoulCosts>,
    pub stages: Vec<Stage>,
}

/// How long a match is, on each of its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Length {
    pub games: u32,
    /// A burnt-house series of at most that many games, and not the best of them.
    pub burnt_houses: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub format: Format,
    /// Single elimination: how many places are played out.
    pub places: u32,
    /// Double elimination: whether the losers' side must win the grand final twice.
    pub second_final: bool,
    /// Single elimination with no match for third: the losing semifinalist with more shells takes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub third_by_shells: bool,
    /// Left out, it is the division's.
    pub length: Option<Length>,
    /// Knockouts: another length for the last rounds.
    pub finals: Option<Finals>,
    /// Round robin.
    pub groups: u32,
    pub twice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub leavers: Leavers,
    /// Swiss. Left out, it is as many as a knockout of the field would have.
    pub rounds: Option<u32>,
    /// How many of each group go on to the next stage.
    pub advance: Option<u32>,
    pub tiebreaks: Vec<TieBreak>,
}

/// What becomes of the results of someone who leaves a round robin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Leavers {
    /// They stand, and the remaining matches are walkovers.
    #[default]
    Kept,
    /// If fewer than half were played, none counts for anyone, and the leaver has no place.
    Annulled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finals {
    /// 1 for the final alone, 2 from the semifinals.
    pub rounds: u32,
    pub length: Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    SingleElimination,
    DoubleElimination,
    RoundRobin,
    Swiss,
}

/// What is wrong with some settings, whatever the field. Stages count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSettings {
    /// A number is not between 1 and `most`.
    Range {
        stage: Option<usize>,
        field: &'static str,
        most: u32,
    },
    Pits,
    AgeOrder,
    NoAgeDate,
    BurntKatra,
    BurntSingleGame,
    StageCount,
    Places(usize),
    KnockoutNotLast(usize),
    NoAdvance(usize),
    TieBreak(usize, TieBreak),
}

impl Format {
    pub fn is_knockout(self) -> bool {
        matches!(self, Format::SingleElimination | Format::DoubleElimination)
    }
}

impl Length {
    pub fn best_of(games: u32) -> Length {
        Length { games, burnt_houses: false }
    }
}

impl Stage {
    /// A stage with its format's usual options.
    pub fn new(format: Format) -> Stage {
        use TieBreak::*;
        let tiebreaks = match format {
            Format::Swiss => {
                vec![BuchholzCut1, Buchholz, SonnebornBerger, DirectEncounter, ShellDifference]
            }
            Format::RoundRobin => vec![DirectEncounter, ShellDifference, Wins, SonnebornBerger],
            Format::SingleElimination | Format::DoubleElimination => Vec::new(),
        };
        Stage {
            format,
            places: 2,
            second_final: true,
            third_by_shells: false,
            length: None,
            finals: None,
            groups: 1,
            twice: false,
            leavers: Leavers::Kept,
            rounds: None,
            advance: None,
            tiebreaks,
        }
    }

    pub fn knockout(places: u32) -> Stage {
        Stage { places, ..Stage::new(Format::SingleElimination) }
    }

    pub fn swiss_rounds(&self, entrants: usize) -> u32 {
        self.rounds.unwrap_or(entrants.next_power_of_two().ilog2().max(1))
    }

    /// Whether a draw made for `self` would also do for `other`.
    pub fn draws_like(&self, other: &Stage) -> bool {
        let shape = |s: &Stage| (s.format, s.places, s.second_final, s.groups, s.twice);
        shape(self) == shape(other)
    }

    /// The stage with only the options that its format and its place in the order have.
    fn normalised(self, is_last: bool) -> Stage {
        let Stage {
            format, places, second_final, finals, groups, twice, rounds, tiebreaks, ..
        } = self;
        let usual = Stage {
            advance: self.advance.filter(|_| !is_last),
            length: self.length,
            ..Stage::new(format)
        };
        match format {
            Format::SingleElimination => Stage {
                places,
                finals,
                third_by_shells: self.third_by_shells && places == 2,
                ..usual
            },
            Format::DoubleElimination => Stage { second_final, finals, ..usual },
            Format::RoundRobin => {
                Stage { groups, twice, leavers: self.leavers, tiebreaks, ..usual }
            }
            Format::Swiss => Stage { rounds, tiebreaks, ..usual },
        }
    }

    fn check(&self, index: usize, is_last: bool, has_teams: bool) -> Result<(), BadSettings> {
        let stage = Some(index);
        within(stage, "groups", Some(self.groups), MAX_ENTRANTS as u32 / 2)?;
        within(stage, "rounds", self.rounds, MAX_SWISS_ROUNDS)?;
        within(stage, "advance", self.advance, MAX_ENTRANTS as u32)?;
        within(stage, "best_of", self.length.map(|length| length.games), MAX_GAMES)?;
        within(stage, "finals.rounds", self.finals.map(|finals| finals.rounds), 14)?;
        within(stage, "finals.best_of", self.finals.map(|finals| finals.length.games), MAX_GAMES)?;
        if ![2, 4, 6, 8].contains(&self.places) {
            return Err(BadSettings::Places(index));
        }
        if !is_last && self.format.is_knockout() {
            return Err(BadSettings::KnockoutNotLast(index));
        }
        if !is_last && self.advance.is_none() {
            return Err(BadSettings::NoAdvance(index));
        }
        let unfit = self.tiebreaks.iter().enumerate().find(|&(at, tiebreak)| {
            self.tiebreaks[..at].contains(tiebreak)
                || match tiebreak.rule().needs {
                    Needs::Swiss => self.format != Format::Swiss,
                    Needs::Teams => !has_teams,
                    Needs::Nothing | Needs::FullCounts => false,
                }
        });
        unfit.map_or(Ok(()), |(_, &tiebreak)| Err(BadSettings::TieBreak(index, tiebreak)))
    }
}

fn within(
    stage: Option<usize>,
    field: &'static str,
    value: Option<u32>,
    most: u32,
) -> Result<(), BadSettings> {
    let fits = value.is_none_or(|value| (1..=most).contains(&value));
    if fits { Ok(()) } else { Err(BadSettings::Range { stage, field, most }) }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: Rules::default(),
            opening: Opening::default(),
            direction: Direction::default(),
            strict: false,
            confirmed: false,
            length: Length::best_of(1),
            boards: 1,
            youth: false,
            limits: Limits::default(),
            fouls: None,
            stages: vec![Stage::knockout(2)],
        }
    }
}

impl Settings {
    pub const MAX_STAGES: usize = 3;

    /// Checks the settings, and resets those that the chosen game and formats do not have.
    pub fn checked(mut self) -> Result<Settings, BadSettings> {
        let count = self.stages.len();
        if !(1..=Settings::MAX_STAGES).contains(&count) {
            return Err(BadSettings::StageCount);
        }
        within(None, "best_of", Some(self.length.games), MAX_GAMES)?;
        within(None, "boards", Some(self.boards), MAX_BOARDS)?;
        self.check_limits()?;
        for (index, stage) in self.stages.iter_mut().enumerate() {
            *stage = stage.clone().normalised(index + 1 == count);
            stage.check(index, index + 1 == count, self.boards > 1)?;
        }
        self.rules = self.rules.normalised();
        if !Rules::PITS.contains(&self.rules.pits) {
            return Err(BadSettings::Pits);
        }
        within(None, "shells", Some(self.rules.shells.into()), (*Rules::SHELLS.end()).into())?;
        let FoulCosts { shells, lose_at } = self.fouls.unwrap_or_default();
        within(None, "fouls.shells", shells, self.rules.counters().into())?;
        within(None, "fouls.lose_at", lose_at, MAX_FOULS)?;
        let game = self.rules.game;
        if self.has_burnt_houses() && !game.has_burnt_houses() {
            return Err(BadSettings::BurntKatra);
        }
        if self.burnt_lengths().any(|length| length.games == 1) {
            return Err(BadSettings::BurntSingleGame);
        }
        if !game.can_open_together() {
            self.opening = Opening::Alternating;
        }
        if game.players_choose_direction() {
            self.direction = Direction::default();
        }
        Ok(self)
    }

    fn check_limits(&mut self) -> Result<(), BadSettings> {
        let Limits { min_age, max_age, age_on, per_delegation, .. } = self.limits;
        within(None, "limits.min_age", min_age, MAX_AGE)?;
        within(None, "limits.max_age", max_age, MAX_AGE)?;
        within(None, "limits.per_delegation", per_delegation, MAX_ENTRANTS as u32)?;
        if max_age.is_some() && min_age > max_age {
            return Err(BadSettings::AgeOrder);
        }
        if !self.limits.has_age() {
            self.limits.age_on = None;
        } else if age_on.is_none() {
            return Err(BadSettings::NoAgeDate);
        }
        Ok(())
    }

    pub fn opens_together(&self) -> bool {
        self.rules.game.can_open_together() && self.opening == Opening::Simultaneous
    }

    pub fn has_teams(&self) -> bool {
        self.boards > 1
    }

    pub fn length_of(&self, stage: &Stage, drawn: &Match) -> Length {
        match (stage.finals, drawn.from_end) {
            (Some(finals), Some(round)) if round <= finals.rounds => finals.length,
            _ => self.length_in(stage),
        }
    }

    /// Of the stage's matches, but for any in its last rounds.
    pub fn length_in(&self, stage: &Stage) -> Length {
        stage.length.unwrap_or(self.length)
    }

    pub fn has_burnt_houses(&self) -> bool {
        self.burnt_lengths().next().is_some()
    }

    fn burnt_lengths(&self) -> impl Iterator<Item = Length> {
        let lengths = |stage: &Stage| [stage.length, stage.finals.map(|finals| finals.length)];
        let of_stages = self.stages.iter().flat_map(lengths);
        of_stages.flatten().chain([self.length]).filter(|length| length.burnt_houses)
    }
}
