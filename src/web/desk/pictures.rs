//! All of an event's pictures, in one zip.

use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::text::word::word;
use crate::web::http::downloads::{Zip, file_name};
use crate::web::parts::link_preview;
use crate::web::pictures::{PictureKind, Shape};
use crate::web::public::visit::Visit;
use crate::web::public::{Saved, pictures, saved_page};

pub async fn download(desk: Desk, Id(id): Id<EventId>) -> Reply {
    let view = &desk.event(Role::Organiser, id).await?;
    let highlights = events::highlights(&desk.actor.app, view).await?;
    let highlights: Vec<_> = highlights.iter().map(|one| one.entry.id).collect();
    let mut zip = Zip::new(&file_name(&view.event.details.name, "pictures"))?;
    let all = Shape::BOTH.map(|shape| files(view, &highlights, shape));
    for (file, (path, make)) in all.into_iter().flatten() {
        // As a preview, so that children are short-named. One at a time, so that the public's get their turns.
        let visit = Visit::preview(&desk.actor, path);
        match in_turn(&desk.actor.app, Lane::Pictures, make(visit)).await? {
            Ok(picture) => zip.add(&file, &picture.into_bytes()).map_err(Error::internal)?,
            // Not every game has a record.
            Err(Error::NotFound) => {}
            Err(error) => return Err(error.into()),
        }
    }
    zip.download()
}

/// The games are the highlights, and the last of each finished knockout's final.
fn files(view: &EventView, highlights: &[EntryId], shape: Shape) -> Vec<(String, Saved)> {
    let ending = |what: String| format!("{what}-{}", word(shape));
    let kind = link_preview::of_event(view);
    let picture =
        saved_page(paths::EVENT_PICTURE, pictures::of_event, (view.event.id, kind, shape));
    let mut files = vec![(ending(word(kind)), picture)];
    for (number, division) in (1..).zip(&view.divisions) {
        // Numbered, since two names can come out the same.
        let named = |what| format!("{number}-{}", file_name(&division.name, &ending(what)));
        let kinds = link_preview::of_division(division);
        for &kind in kinds.iter().filter(|&&kind| kind != PictureKind::Cover || kinds.len() == 1) {
            let ids = (division.id, kind, shape);
            let picture = saved_page(paths::DIVISION_PICTURE, pictures::of_division, ids);
            files.push((named(word(kind)), picture));
        }
        let champion = awards::champion(division).filter(|_| events::is_in_knockout(division));
        let entries = &division.facts.entries;
        let wins = entries.iter().filter(|entry| champion.is_some() && entry.winner() == champion);
        let last_win = wins.max_by_key(|entry| (entry.match_id, entry.game));
        for entry in entries {
            let what = if Some(entry) == last_win {
                "final".into()
            } else if highlights.contains(&entry.id) {
                format!("game-{}", entry.id)
            } else {
                continue;
            };
            let picture = saved_page(paths::GAME_PICTURE, pictures::of_game, (entry.id, shape));
            files.push((named(what), picture));
        }
    }
    files
}
