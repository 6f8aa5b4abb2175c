//! A stage's settings, and the presets.

use super::prelude::*;
use crate::text::settings::outlook;
use crate::tournament::fit::{estimate, misfit};
use crate::tournament::{self, Format, Leavers, Length, MAX_ENTRANTS, Settings, TieBreak, preset};

/// Options that the format does not have are ignored.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    format: Format,
    /// Single elimination: how many places are played out, 2 (the default), 4, 6 or 8.
    places: Option<u32>,
    /// Single elimination of 2 places: the losing semifinalist with more shells is third.
    third_by_shells: Option<bool>,
    /// Double elimination: whether the losers' side must win twice. The default is true.
    second_final: Option<bool>,
    /// Another match length for this stage. `burnt_houses` counts only with `best_of`.
    best_of: Option<u32>,
    burnt_houses: Option<bool>,
    finals: Option<Finals>,
    /// Round robin: how many groups, and whether everyone meets twice.
    groups: Option<u32>,
    twice: Option<bool>,
    /// Round robin. The default is `kept`.
    leavers: Option<Leavers>,
    /// Swiss. The default is as many as a knockout of the field would have.
    rounds: Option<u32>,
    /// How many of each group, or of the Swiss, go on to the next stage.
    advance: Option<u32>,
    tiebreaks: Option<Vec<TieBreak>>,
}

/// Another match length for the last rounds of a knockout.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Finals {
    /// 1 for the final alone, 2 from the semifinals.
    rounds: u32,
    best_of: u32,
    burnt_houses: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Preset {
    name: preset::Preset,
    /// These two can be sent as they are to create a division.
    boards: u32,
    stages: Vec<Stage>,
    /// These three are null if the preset cannot work for the field.
    rounds: Option<usize>,
    matches: Option<usize>,
    minutes: Option<usize>,
    summary: String,
}

impl From<&tournament::Stage> for Stage {
    fn from(stage: &tournament::Stage) -> Stage {
        let is = |format| stage.format == format;
        Stage {
            format: stage.format,
            places: is(Format::SingleElimination).then_some(stage.places),
            second_final: is(Format::DoubleElimination).then_some(stage.second_final),
            best_of: stage.length.map(|length| length.games),
            burnt_houses: stage.length.map(|length| length.burnt_houses),
            finals: stage.finals.map(|tournament::Finals { rounds, length }| Finals {
                rounds,
                best_of: length.games,
                burnt_houses: Some(length.burnt_houses),
            }),
            groups: is(Format::RoundRobin).then_some(stage.groups),
            twice: is(Format::RoundRobin).then_some(stage.twice),
            leavers: is(Format::RoundRobin).then_some(stage.leavers),
            third_by_shells: is(Format::SingleElimination).then_some(stage.third_by_shells),
            rounds: stage.rounds,
            advance: stage.advance,
            tiebreaks: (!stage.format.is_knockout()).then(|| stage.tiebreaks.clone()),
        }
    }
}

impl From<&Stage> for tournament::Stage {
    fn from(stage: &Stage) -> tournament::Stage {
        let usual = tournament::Stage::new(stage.format);
        tournament::Stage {
            format: stage.format,
            places: stage.places.unwrap_or(usual.places),
            second_final: stage.second_final.unwrap_or(usual.second_final),
            length: stage
                .best_of
                .map(|games| Length { games, burnt_houses: stage.burnt_houses.unwrap_or(false) }),
            finals: stage.finals.map(|Finals { rounds, best_of, burnt_houses }| {
                tournament::Finals {
                    rounds,
                    length: Length { games: best_of, burnt_houses: burnt_houses.unwrap_or(false) },
                }
            }),
            groups: stage.groups.unwrap_or(usual.groups),
            twice: stage.twice.unwrap_or(usual.twice),
            leavers: stage.leavers.unwrap_or(usual.leavers),
            third_by_shells: stage.third_by_shells.unwrap_or(usual.third_by_shells),
            rounds: stage.rounds,
            advance: stage.advance,
            tiebreaks: stage.tiebreaks.clone().unwrap_or(usual.tiebreaks),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Size {
    #[param(value_type = usize)]
    entrants: Lazy<usize>,
    #[param(value_type = usize)]
    tables: Lazy<usize>,
}

/// List the presets for a field, with how long each would take
#[utoipa::path(get, path = "/presets", params(Size),
    responses((status = OK, description = "The presets", body = [Preset])))]
pub async fn presets(query: Form) -> Reply<Json<Vec<Preset>>> {
    let number = |field: Lazy<usize>| {
        let number = field.optional()?.filter(|number| (1..=MAX_ENTRANTS).contains(number));
        number.ok_or_else(|| field.refuse(t("settings-range").with("limit", MAX_ENTRANTS)))
    };
    let size: Size = query.read()?;
    let (entrants, tables) = (number(size.entrants)?, number(size.tables)?);
    let presets = preset::Preset::ALL.map(|name| {
        let settings = name.apply(Settings::default(), entrants);
        let fits = misfit(&settings.stages, entrants).is_none();
        let found = fits.then(|| estimate(&settings, entrants, tables));
        Preset {
            name,
            boards: settings.boards,
            stages: settings.stages.iter().map(Stage::from).collect(),
            rounds: found.map(|found| found.rounds),
            matches: found.map(|found| found.matches),
            minutes: found.map(|found| found.minutes),
            summary: outlook(&settings, entrants, tables).to_string(),
        }
    });
    Ok(Json(presets.into()))
}
