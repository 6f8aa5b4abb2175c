//! All of an event's pictures, in one zip.

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::web::http::downloads::{Zip, file_name};
use crate::web::http::word::word;
use crate::web::parts::link_preview;
use crate::web::pictures::{PictureKind, Shape};
use crate::web::public::visit::Visit;
use crate::web::public::{Saved, pictures, saved_page};

pub async fn download(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let highlights = events::highlights(&desk.actor.app, view).await?;
    let name = file_name(&view.event.details.name, "pictures");
    let mut zip = Zip::new(&name)?;
    for (file, (path, make)) in Shape::BOTH
        .into_iter()
        .flat_map(|shape| files(view, highlights.iter().map(|one| one.entry.id).collect(), shape))
        .collect::<Vec<_>>()
    {
        // As a preview, so that children are short-named. One at a time, so that the public's get their turns.
        match in_turn(&desk.actor.app, Lane::Pictures, make(Visit::preview(&desk.actor, path)))
            .await?
        {
            Ok(picture) => zip.add(&file, &picture.into_bytes()).map_err(Error::internal)?,
            // Not every game has a record.
            Err(Error::NotFound) => {}
            Err(error) => return Err(error.into()),
        }
    }
    zip.download()
}

/// The games are the highlights, and the last of each finished knockout's final.
fn files(view: &EventView, highlights: Vec<EntryId>, shape: Shape) -> Vec<(String, Saved)> {
    let (kind, ending) =
        (link_preview::of_event(view), |what: String| format!("{what}-{}", word(shape)));
    let mut files = vec![(
        ending(word(kind)),
        saved_page(paths::EVENT_PICTURE, pictures::of_event, (view.event.id, kind, shape)),
    )];
    for (number, division) in (1..).zip(&view.divisions) {
        // Numbered, since two names can come out the same.
        let named = |what| format!("{number}-{}", file_name(&division.name, &ending(what)));
        let kinds = link_preview::of_division(division);
        for &kind in kinds.iter().filter(|&&kind| kind != PictureKind::Cover || kinds.len() == 1) {
            files.push((
                named(word(kind)),
                saved_page(
                    paths::DIVISION_PICTURE,
                    pictures::of_division,
                    (division.id, kind, shape),
                ),
            ));
        }
        let champion = awards::champion(division).filter(|_| events::is_in_knockout(division));
        let last_win = division
            .facts
            .entries
            .iter()
            .filter(|entry| champion.is_some() && entry.winner() == champion)
            .max_by_key(|entry| (entry.match_id, entry.game));
        for entry in division
            .facts
            .entries
            .iter()
            .filter(|&entry| highlights.contains(&entry.id) || Some(entry) == last_win)
        {
            files.push((
                named(if Some(entry) == last_win {
                    "final".into()
                } else {
                    format!("game-{}", entry.id)
                }),
                saved_page(paths::GAME_PICTURE, pictures::of_game, (entry.id, shape)),
            ));
        }
    }
    files
}
