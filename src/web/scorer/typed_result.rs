//! What is typed of one game's result: its winner, its count, its moves, and the board after a raced opening.

use serde::Deserialize;

use crate::app::{Entrants, Error, Result};
use crate::game::{Outcome, Rules, Score};
use crate::text::t;
use crate::tournament::EntrantId;
use crate::web::http::lazy::Lazy;

#[derive(Default, Deserialize)]
pub struct TypedResult {
    pub one: Lazy<EntrantId>,
    pub other: Lazy<EntrantId>,
    /// An entrant, or `draw`.
    pub winner: Lazy<EntrantId>,
    pub score: Lazy<u16>,
    pub other_score: Lazy<u16>,
    pub record: Option<String>,
    opening_south: Lazy,
    opening_north: Lazy,
}

impl TypedResult {
    pub fn has_opening(&self) -> bool {
        !self.opening_south.is_blank() || !self.opening_north.is_blank()
    }

    pub fn has_any(&self) -> bool {
        let has_count = !self.score.is_blank() || !self.other_score.is_blank();
        self.has_opening() || has_count || !self.winner.is_blank() || self.record.is_some()
    }

    pub fn outcome(&self, [south, north]: [EntrantId; 2]) -> Result<Option<Outcome>> {
        if self.winner.text() == "draw" {
            return Ok(Some(Outcome::Draw));
        }
        match self.winner.optional()? {
            None => Ok(None),
            Some(id) if id == south => Ok(Some(Outcome::South)),
            Some(id) if id == north => Ok(Some(Outcome::North)),
            Some(_) => Err(self.winner.refuse(t("form-choose"))),
        }
    }

    pub fn count(&self, seats: [EntrantId; 2]) -> Result<Option<Score>> {
        let first = self.one.optional()?;
        match (self.score.optional()?, self.other_score.optional()?) {
            (None, None) => Ok(None),
            (Some(one), Some(other)) if first == Some(seats[0]) => Ok(Some([one, other])),
            (Some(one), Some(other)) => Ok(Some([other, one])),
            (Some(_), None) => Err(self.other_score.refuse(t("form-both-counts"))),
            (None, Some(_)) => Err(self.score.refuse(t("form-both-counts"))),
        }
    }

    /// After the position, if there is one.
    pub fn moves(&self, rules: Rules) -> Result<Option<String>> {
        if !self.has_opening() {
            return Ok(self.record.clone());
        }
        let counts = [side(&self.opening_south, rules)?, side(&self.opening_north, rules)?];
        let (found, total) = (counts.iter().flatten().flatten().sum::<u32>(), rules.counters());
        if found != u32::from(total) {
            let message = t("opening-total").with("found", found).with("total", total);
            return Err(Error::invalid(self.opening_south.name(), message));
        }
        let moves = self.record.as_ref().ok_or(Error::invalid("record", t("opening-no-moves")))?;
        let [south, north] = counts.map(|counts| {
            let written = |count: &Option<u32>| count.map_or("x".into(), |count| count.to_string());
            let mut pits: Vec<_> = counts.iter().map(written).collect();
            let store = pits.pop().unwrap_or_default();
            format!("{}/{store}", pits.join(","))
        });
        Ok(Some(format!("[Position \"{south} {north}\"]\n{moves}")))
    }

    /// To show again, when its game is no longer due. `None` if nothing was typed.
    pub fn as_lines(&self, entrants: &Entrants) -> Option<String> {
        let name = |who: &Lazy<EntrantId>| who.ok().map(|id| entrants.display_name(id));
        let count = |who, count: &Lazy<u16>| {
            name(who).filter(|_| !count.is_blank()).map(|name| format!("{name}: {}", count.text()))
        };
        let lines = [
            name(&self.winner).map(|winner| format!("{} {winner}", t("sheet-winner"))),
            count(&self.one, &self.score),
            count(&self.other, &self.other_score),
            self.opening_south.ok(),
            self.opening_north.ok(),
            self.record.clone(),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }
}

/// Its pits and then its store. A burnt pit is an x.
fn side(field: &Lazy, rules: Rules) -> Result<Vec<Option<u32>>> {
    let holes = usize::from(rules.pits) + 1;
    let words = field.text().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let read = |word: &str| match word {
        "x" | "X" => Some(None),
        _ => word.parse::<u8>().ok().map(|count| Some(count.into())),
    };
    let counts = words.map(read).collect::<Option<Vec<_>>>().filter(|counts| counts.len() == holes);
    counts.ok_or(field.refuse(t("opening-row").count(holes)))
}
