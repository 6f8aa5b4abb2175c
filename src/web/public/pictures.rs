//! The PNG pictures of an event, its divisions and its games, and of a season.

use super::prelude::*;
use super::theme;
use super::visit::file;
use crate::app::{Event, seasons};
use crate::game::{Direction, Rules, Side};
use crate::text::time::dates;
use crate::tournament::SeasonId;
use crate::web::parts::link_preview;
use crate::web::parts::picture_bodies::{self, Noted};
use crate::web::parts::picture_links::{has_picture, kind_name};
use crate::web::parts::ranking::RankingTable;
use crate::web::pictures::{Picture, Player, Table};

pub async fn of_division(
    visit: Visit,
    (id, kind, shape): (DivisionId, PictureKind, Shape),
) -> Result<Rendered> {
    let view = &visit.division(Subject::Division(id)).await?;
    let settings = &view.facts.settings;
    let noted = match kind {
        _ if !link_preview::of_division(view).contains(&kind) => None,
        PictureKind::Podium => Some(picture_bodies::podium(view)),
        PictureKind::Bracket => picture_bodies::bracket(view),
        PictureKind::Standings => picture_bodies::standings(view),
        PictureKind::Cover => Some(set_up(settings.rules, settings.direction)?),
        PictureKind::Tally => None,
    };
    let is_provisional = awards::has_provisional_medals(view)
        || kind == PictureKind::Bracket
            && awards::champion(view).is_some_and(|id| awards::is_in_doubt(view, id));
    let picture =
        picture(&view.name, kind_name(kind), noted.ok_or(Error::NotFound)?, is_provisional);
    png(view, in_look(&visit, &view.event, picture).await?, shape)
}

pub async fn of_event(
    visit: Visit,
    (id, kind, shape): (EventId, PictureKind, Shape),
) -> Result<Rendered> {
    let view = &visit.event(id).await?;
    let (noted, is_provisional) = match kind {
        PictureKind::Tally if link_preview::of_event(view) == kind => {
            (picture_bodies::tally(view), view.has_provisional_awards())
        }
        PictureKind::Cover => {
            let settings = view.divisions.first().map(|first| &first.facts.settings);
            let (rules, direction) =
                settings.map(|one| (one.rules, one.direction)).unwrap_or_default();
            (set_up(rules, direction)?, false)
        }
        PictureKind::Podium
        | PictureKind::Bracket
        | PictureKind::Standings
        | PictureKind::Tally => return Err(Error::NotFound),
    };
    let picture = picture(&view.event.details.name, kind_name(kind), noted, is_provisional);
    png(id, in_look(&visit, &view.event, picture).await?, shape)
}

pub async fn of_game(visit: Visit, (id, shape): (EntryId, Shape)) -> Result<Rendered> {
    let (view, version) = &visit.entry(id).await?;
    let (view, entry) = (&view.division, &version.entry);
    let record = version.record().filter(|_| has_picture(version)).ok_or(Error::NotFound)?;
    let replay = record.replay();
    let players = Side::BOTH.map(|side| Player {
        name: view.entrants.display_player(entry.seats[side], entry.members[side]),
        detail: view.entrants.get(entry.seats[side]).delegation.clone().unwrap_or_default(),
        score: entry.report.score.unwrap_or(replay.score)[side].to_string(),
        has_won: entry.winner() == Some(entry.seats[side]),
    });
    let direction = view.facts.settings.direction;
    let board = picture_bodies::board(record.rules, direction, &replay.position, Some(players))?;
    let round =
        view.progress.get(entry.match_id).map(|state| text::tournament::round_name(&state.drawn));
    let is_open = events::queue(view).any(|open| open.id == id);
    let picture = picture(&view.name, round, (board, Some(view.words().summary(entry))), is_open);
    png(view, in_look(&visit, &view.event, picture).await?, shape)
}

pub async fn of_season(
    visit: Visit,
    (id, number, shape): (SeasonId, usize, Shape),
) -> Result<Rendered> {
    let view = &seasons::view(&visit.app, visit.reader(), id).await?;
    let table = RankingTable::new(view, visit.links(), number, 0..Table::MOST_ROWS)
        .ok_or(Error::NotFound)?;
    let title = table.name.to_string();
    let noted = picture_bodies::ranking(&table);
    let picture = picture(&title, Some(t("picture-ranking")), noted, table.is_provisional);
    let lines =
        [view.season.details.name.clone(), t("event-count").count(view.events.len()).to_string()];
    png(Scope::Everything, Picture { lines, ..picture }, shape)
}

/// For the pages that are of no event.
pub async fn cover(_: Visit, (): ()) -> Result<Rendered> {
    let noted = set_up(Rules::default(), Direction::default())?;
    let picture = picture(&t("home-title").to_string(), None, noted, false);
    png(Scope::Everything, picture, Shape::Wide)
}

fn set_up(rules: Rules, direction: Direction) -> Result<Noted> {
    let board = picture_bodies::board(rules, direction, &rules.set_up(), None)?;
    Ok((board, Some(text::game::game_name(rules.game))))
}

fn picture(
    title: &str,
    label: Option<Message>,
    (body, note): Noted,
    is_provisional: bool,
) -> Picture {
    Picture {
        accent: theme::USUAL_ACCENT,
        light_band: None,
        logo: None,
        title: title.to_owned(),
        lines: Default::default(),
        label: label.map(|label| label.to_string()).unwrap_or_default(),
        warning: is_provisional.then(|| t("award-provisional").to_string()),
        note: note.map(|note| note.to_string()).unwrap_or_default(),
        body,
    }
}

/// With the event's name, dates, colour and logo.
async fn in_look(visit: &Visit, event: &Event, picture: Picture) -> Result<Picture> {
    let details = &event.details;
    let logo = match event.branding.logo {
        Some(_) => match events::logo(&visit.app, visit.reader(), event.id).await {
            // Of a draft, a volunteer may see only their own table's games.
            Err(Error::Forbidden { .. }) => None,
            logo => Some(logo?.1),
        },
        None => None,
    };
    let above = Some(details.name.clone()).filter(|name| *name != picture.title);
    let under = [
        dates(details.starts_on, details.ends_on).map(|dates| dates.to_string()),
        details.venue.clone(),
    ];
    let lines =
        [above.unwrap_or_default(), under.into_iter().flatten().collect::<Vec<_>>().join(" · ")];
    Ok(Picture {
        accent: event.branding.accent.map_or(picture.accent, theme::on_paper),
        light_band: event.branding.accent.filter(|&accent| theme::is_light(accent)),
        logo,
        lines,
        ..picture
    })
}

fn png(scope: impl Into<Scope>, picture: Picture, shape: Shape) -> Result<Rendered> {
    let bytes =
        picture.png(shape).ok_or_else(|| Error::internal("a picture could not be drawn"))?;
    Ok(file(scope, "image/png", bytes))
}
