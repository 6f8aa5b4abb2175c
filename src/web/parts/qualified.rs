//! Where an entrant qualified, in words and as a link.

use crate::app::{DivisionView, QualificationNote};
use crate::text::{Message, t};
use crate::tournament::EntrantId;
use crate::web::links::Links;
use crate::web::paths;

pub fn words(note: &QualificationNote) -> Message {
    let earned = t("qualified-place").with("place", note.place).with("event", &note.event);
    match &note.ranked {
        Some((season, rank)) => {
            t("qualified-rank").nest("earned", earned).with("rank", rank).with("season", season)
        }
        None => earned,
    }
}

/// With the link to their games there, while the season is published.
pub fn of(view: &DivisionView, id: &EntrantId, links: Links) -> Option<(Message, Option<String>)> {
    let one = view.entrants.qualification(*id)?;
    let link = one.source.filter(|_| links.is_served()).map(|ids| {
        Links::PUBLIC.in_season(ids, one.note.event_id, &paths::ENTRANT_PAGE.at(one.earned_by))
    });
    let whose = if one.note.is_handed_on { t("qualified-substitute") } else { t("qualified") };
    Some((whose.nest("how", words(&one.note)), link))
}
