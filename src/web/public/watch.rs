//! The games of a match that are being recorded now. The match's page polls this one.

use super::prelude::*;
use crate::game::tap_log::End;
use crate::text::game::Names;
use crate::web::parts::board::{BoardLayout, Picture};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::recording::Screen;

#[derive(Template)]
#[template(path = "public/watch.html")]
struct WatchPage<'a> {
    links: Links<'a>,
    view: &'a DivisionView,
    heading: MatchHeading,
    board_layout: &'a BoardLayout,
    games: Vec<Live>,
}

shows!(WatchPage: view);

struct Live {
    title: Message,
    names: Names,
    /// `None` while the real board is being counted, which the engine's count must not sway.
    picture: Option<Picture>,
    words: String,
}

pub async fn page(visit: Visit, id: MatchId) -> Result<Rendered> {
    let taps = Some((id, visit.app.revisions.taps(id)));
    let (view, links) = (&visit.match_view(id).await?, visit.links());
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let board_layout = &BoardLayout::new(settings.rules, settings.direction);
    let games = division.tables.recordings_of(view.id).filter_map(|begun| {
        let due_game = view.due_game(begun.board)?;
        let recording = due_game.recording.as_ref()?;
        let (reading, names) = view.read_tap_log(&due_game, &recording.tap_log);
        let (screen, replay) = (Screen::new(&reading, &names), reading.record.replay());
        let end = recording.tap_log.end;
        let is_counted =
            screen.over || matches!(end, Some(End::PlayedOut | End::TimeCalled | End::CountOnly));
        Some(Live {
            title: t("watch-game")
                .nest("game", division.words().game_name(recording.board, recording.game))
                .count(replay.moves),
            picture: (!is_counted).then(|| board_layout.picture(&replay.position, &[])),
            words: match screen.fault {
                _ if is_counted => t("watch-counting").to_string(),
                Some(_) => t("watch-checking").to_string(),
                None if reading.choosing.is_some() || reading.record.items.is_empty() => {
                    t("watch-opening").to_string()
                }
                None => format!("{} {}", screen.story, screen.status),
            },
            names,
        })
    });
    let heading = MatchHeading::of(view);
    let page = WatchPage { links, view: division, heading, board_layout, games: games.collect() };
    let mut page = html(division, &page)?;
    page.lasts.taps = taps;
    Ok(page)
}
