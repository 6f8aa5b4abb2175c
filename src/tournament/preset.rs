//! Ready-made formats, sized to the field.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::fit::MAX_GROUP;
use super::{Finals, Format, Leavers, Length, Settings, Stage, TieBreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PresetName)]
pub enum Preset {
    FestivalKnockout,
    GroupsThenPlayOff,
    OneDaySwiss,
    TeamEvent,
    RoundRobin,
}

impl Preset {
    pub const ALL: [Preset; 5] = [
        Preset::FestivalKnockout,
        Preset::GroupsThenPlayOff,
        Preset::OneDaySwiss,
        Preset::TeamEvent,
        Preset::RoundRobin,
    ];

    /// `rules` with this preset's formats, match lengths and boards, for two or more entrants.
    pub fn apply(self, rules: Settings, entrants: usize) -> Settings {
        let size = entrants.max(2) as u32;
        // One more round than a knockout needs, unless that would force the last pairings.
        let knockout = size.next_power_of_two().ilog2();
        let rounds = (size / 2).clamp(knockout, knockout + 1).min(9);
        let swiss = Stage { rounds: Some(rounds), ..Stage::new(Format::Swiss) };
        let round_robin = Stage { leavers: Leavers::Annulled, ..Stage::new(Format::RoundRobin) };
        let stages = match self {
            Preset::FestivalKnockout => vec![Stage::knockout(4)],
            Preset::GroupsThenPlayOff => {
                // A power of two gives a play-off with no byes, from groups of three to six.
                let groups = 1 << (size / 3).max(1).ilog2();
                let finals = Some(Finals { rounds: 1, length: Length::best_of(3) });
                vec![
                    Stage { groups, advance: Some(2), ..round_robin },
                    Stage { finals, ..Stage::knockout(4) },
                ]
            }
            Preset::OneDaySwiss => vec![swiss],
            // A field too large for one group is split into groups small enough for any field's matches.
            Preset::RoundRobin if entrants > MAX_GROUP => {
                vec![Stage { groups: size.div_ceil(20), ..round_robin }]
            }
            Preset::RoundRobin => vec![round_robin],
            Preset::TeamEvent => {
                let mut stage = if size <= 8 { round_robin } else { swiss };
                stage.tiebreaks.insert(0, TieBreak::BoardPoints);
                vec![stage]
            }
        };
        let boards = if self == Preset::TeamEvent { 3 } else { 1 };
        Settings { stages, boards, length: Length::best_of(1), ..rules }
    }
}
