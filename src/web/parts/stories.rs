//! A diagnosis as an official sees it.

use super::board::{BoardLayout, Picture};
use crate::app::{Result, disputes};
use crate::game::diagnosis::{Diagnosis, Mistake};
use crate::game::record::Move;
use crate::game::{Hole, Record};
use crate::text::diagnosis::{captions, story, summary};
use crate::text::game::Names;
use crate::text::{Message, t};
use crate::tournament::EventId;
use crate::web::http::session::Desk;

/// With more, the likeliest would be hard to find.
const MOST_SHOWN: usize = 4;

pub struct Stories {
    pub all: Vec<Story>,
    pub summary: Option<Message>,
}

pub struct Story {
    pub words: Message,
    pub changes_winner: bool,
    /// As written and as suggested, where they differ.
    pub boards: Option<[(Message, Picture); 2]>,
    /// What adopting it would be called, if a correction can.
    pub adoption: Option<Message>,
}

impl Stories {
    /// `None` unless there is a record and it is faulty.
    pub async fn of(
        desk: &Desk,
        event: EventId,
        record: Option<&Record>,
        names: &Names,
        board_layout: &BoardLayout,
    ) -> Result<Option<Stories>> {
        let Some(record) = record else { return Ok(None) };
        let Some(found) = disputes::diagnose(&desk.actor, event, record).await? else {
            return Ok(None);
        };
        let told = found.found.iter().take(MOST_SHOWN).map(|one| Story {
            words: story(one, record, names),
            changes_winner: one.changes_winner,
            boards: boards(one, board_layout),
            adoption: match one.mistake {
                // A division's rules bind every entry, so only a ruling can let this one stand.
                Mistake::HouseRule(_) => None,
                Mistake::Miscount => one.replay.verdict.is_proof().then(|| t("adopt-count")),
                Mistake::ScoresSwapped
                | Mistake::SidesSwapped
                | Mistake::WrongEnd(_)
                | Mistake::InStep
                | Mistake::WrongSide
                | Mistake::MissingMove(_)
                | Mistake::WrongPit { .. }
                | Mistake::ExtraMove(_)
                | Mistake::Missown(..)
                | Mistake::Raced => Some(if one.mistake.is_on_board() {
                    t("adopt-position")
                } else {
                    t("adopt-correction")
                }),
            },
        });
        let has_more = found.found.len() > MOST_SHOWN;
        let summary = has_more.then(|| t("diagnosis-many")).or(summary(&found));
        Ok(Some(Stories { all: told.collect(), summary }))
    }
}

fn boards(found: &Diagnosis, board_layout: &BoardLayout) -> Option<[(Message, Picture); 2]> {
    let positions =
        Some(found.boards.map(|play| play.position())).filter(|[one, other]| one != other)?;
    let lifted =
        |written: Move| written.side.map(|side| (Hole { side, spot: written.spot }, "lifted"));
    let rings = match found.mistake {
        Mistake::WrongPit { written, played } => [lifted(written), lifted(played)],
        Mistake::MissingMove(played) => [None, lifted(played)],
        Mistake::ExtraMove(written) => [lifted(written), None],
        Mistake::Missown(_, slip) => [None, Some((slip.hole, "faulty"))],
        Mistake::Miscount
        | Mistake::ScoresSwapped
        | Mistake::SidesSwapped
        | Mistake::WrongEnd(_)
        | Mistake::HouseRule(_)
        | Mistake::InStep
        | Mistake::Raced
        | Mistake::WrongSide => [None; 2],
    };
    let captions = captions(found);
    Some([0, 1].map(|index| {
        (captions[index].clone(), board_layout.picture(&positions[index], rings[index].as_slice()))
    }))
}
