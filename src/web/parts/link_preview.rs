//! Which pictures there are of a division or an event, and what a link to one of its pages shows.

use crate::app::{CoachView, DivisionView, Event, EventView, SeasonView, awards, events};
use crate::text::time::outline;
use crate::text::{Message, t};
use crate::web::links::Links;
use crate::web::parts::news;
use crate::web::parts::ranking::{self, RankingTable};
use crate::web::paths;
use crate::web::pictures::{PictureKind, Shape};

pub struct LinkPreview {
    /// The path of a wide picture.
    pub picture: String,
    pub description: String,
}

/// The most fitting first.
pub fn of_division(view: &DivisionView) -> Vec<PictureKind> {
    let is_knockout = view.is_drawn() && events::is_in_knockout(view);
    let has_podium = !awards::podium(view).is_empty();
    let kinds = [
        (PictureKind::Podium, has_podium),
        (PictureKind::Bracket, is_knockout),
        (PictureKind::Standings, has_podium || !is_knockout && !view.facts.entries.is_empty()),
        (PictureKind::Cover, true),
    ];
    kinds.into_iter().filter_map(|(kind, is_there)| is_there.then_some(kind)).collect()
}

/// The pictures that its pages use as link previews. The standings page uses the last, and the others the first.
pub fn previewed(view: &DivisionView) -> Vec<PictureKind> {
    let kinds = of_division(view);
    let has_league_table = kinds[0] == PictureKind::Podium && !events::is_in_knockout(view);
    [kinds[0]].into_iter().chain(has_league_table.then_some(PictureKind::Standings)).collect()
}

pub fn of_event(view: &EventView) -> PictureKind {
    let is_tallied = |division: &DivisionView| {
        awards::podium(division)
            .iter()
            .any(|award| awards::delegation_of(division, award.entrant).is_some())
    };
    if view.divisions.iter().any(is_tallied) { PictureKind::Tally } else { PictureKind::Cover }
}

impl LinkPreview {
    pub fn general() -> LinkPreview {
        LinkPreview { picture: paths::COVER.to_string(), description: t("home-lead").to_string() }
    }

    pub fn telling(
        picture: String,
        news: impl IntoIterator<Item = Message>,
        event: &Event,
    ) -> LinkPreview {
        let details = &event.details;
        let outline =
            outline(&details.name, details.starts_on, details.ends_on, details.venue.as_deref());
        let parts: Vec<_> =
            news.into_iter().map(|news| news.to_string()).chain([outline]).collect();
        LinkPreview { picture, description: parts.join(" ") }
    }

    /// With none given, of its first ranking.
    pub fn of_season(view: &SeasonView, number: Option<usize>) -> LinkPreview {
        let number = number.or_else(|| Some(ranking::listed(view).first()?.0));
        let table = number.and_then(|number| RankingTable::new(view, Links::PUBLIC, number, 0..2));
        let Some(table) = table else { return LinkPreview::general() };
        let picture = paths::SEASON_PICTURE.at((view.season.id, table.number, Shape::Wide));
        let name = &view.season.details.name;
        let description = match news::of_ranking(&table) {
            Some(news) => format!("{news} {name}"),
            None => name.clone(),
        };
        LinkPreview { picture, description }
    }
}

impl DivisionView {
    pub(in crate::web) fn link_preview(&self) -> LinkPreview {
        let picture = paths::DIVISION_PICTURE.at((self.id, of_division(self)[0], Shape::Wide));
        LinkPreview::telling(picture, news::of_division(self), &self.event)
    }
}

impl EventView {
    pub(in crate::web) fn link_preview(&self) -> LinkPreview {
        if let [only] = self.divisions.as_slice() {
            return only.link_preview();
        }
        let picture = paths::EVENT_PICTURE.at((self.event.id, of_event(self), Shape::Wide));
        let champions = self.divisions.iter().filter_map(news::of_champion).take(3);
        LinkPreview::telling(picture, champions, &self.event)
    }
}

impl CoachView {
    pub(in crate::web) fn link_preview(&self) -> LinkPreview {
        let picture = if self.event.published {
            paths::EVENT_PICTURE.at((self.event.id, PictureKind::Cover, Shape::Wide))
        } else {
            paths::COVER.to_string()
        };
        LinkPreview::telling(picture, None, &self.event)
    }
}
