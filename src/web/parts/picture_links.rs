//! The buttons that download a picture.

use crate::app::{DivisionView, EventView, SeasonView, Version};
use crate::text::word::word;
use crate::text::{Message, t};
use crate::web::http::downloads::file_name;
use crate::web::links::Links;
use crate::web::parts::link_preview;
use crate::web::parts::ranking::RankingTable;
use crate::web::paths;
use crate::web::pictures::{PictureKind, Shape};

pub struct PictureLinks {
    pub name: Message,
    /// Each shape's name, link and file name. Empty if there is no such picture.
    pub shapes: Vec<(Message, String, String)>,
}

pub fn kind_name(kind: PictureKind) -> Option<Message> {
    match kind {
        PictureKind::Podium => Some(t("podium")),
        PictureKind::Bracket => Some(t("bracket")),
        PictureKind::Standings => Some(t("standings")),
        PictureKind::Tally => Some(t("tally-title")),
        PictureKind::Cover => None,
    }
}

/// A game has one while its entry stands and its record proves it.
pub fn has_picture(version: &Version) -> bool {
    version.stands && version.entry.report.verdict.is_some_and(crate::game::Verdict::is_proof)
}

impl PictureLinks {
    /// A static site has only wide pictures, and only if `is_saved`.
    fn new(
        links: Links,
        name: Message,
        [subject, kind]: [&str; 2],
        is_saved: bool,
        path: impl Fn(Shape) -> String,
    ) -> PictureLinks {
        let shapes = Shape::BOTH
            .into_iter()
            .filter(|&shape| links.is_served() || is_saved && shape == Shape::Wide);
        let link = |shape| {
            let called = if shape == Shape::Wide { t("picture-wide") } else { t("picture-square") };
            let file = file_name(subject, &format!("{kind}-{}", word(shape)));
            (called, links.to(path(shape)), file)
        };
        PictureLinks { name, shapes: shapes.map(link).collect() }
    }

    /// Those of these kinds that it has.
    pub fn of_division(
        view: &DivisionView,
        links: Links,
        wanted: &[PictureKind],
    ) -> Vec<PictureLinks> {
        let one = |kind| {
            let is_saved = link_preview::previewed(view).contains(&kind);
            let path = |shape| paths::DIVISION_PICTURE.at((view.id, kind, shape));
            let name = kind_name(kind)?;
            Some(PictureLinks::new(links, name, [&view.name, &word(kind)], is_saved, path))
        };
        let kinds = link_preview::of_division(view).into_iter();
        kinds.filter(|kind| wanted.contains(kind)).filter_map(one).collect()
    }

    pub fn of_tally(view: &EventView, links: Links) -> Vec<PictureLinks> {
        if link_preview::of_event(view) != PictureKind::Tally {
            return Vec::new();
        }
        let path = |shape| paths::EVENT_PICTURE.at((view.event.id, PictureKind::Tally, shape));
        let file = [&view.event.details.name, "tally"];
        vec![PictureLinks::new(links, t("tally-title"), file, true, path)]
    }

    pub fn of_game(view: &DivisionView, version: &Version, links: Links) -> Vec<PictureLinks> {
        if !has_picture(version) {
            return Vec::new();
        }
        let id = version.entry.id;
        let path = |shape| paths::GAME_PICTURE.at((id, shape));
        let game = format!("game-{id}");
        vec![PictureLinks::new(links, t("picture-board"), [&view.name, &game], false, path)]
    }

    pub fn of_ranking(view: &SeasonView, table: &RankingTable, links: Links) -> Vec<PictureLinks> {
        let path = |shape| paths::SEASON_PICTURE.at((view.season.id, table.number, shape));
        let name = table.name.to_string();
        vec![PictureLinks::new(links, table.name.clone(), [&name, "ranking"], true, path)]
    }
}
