//! The games of a match that are being recorded now. The match's page polls this one.

use askama::Template;

use crate::app::{DivisionView, MatchView, Result};
use crate::game::tape::End;
use crate::text::game::Names;
use crate::text::{Message, t};
use crate::web::links::Links;
use crate::web::parts::board::{Picture, Wood};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::recording::Screen;
use crate::web::{Words, render};

#[derive(Template)]
#[template(path = "public/watch.html")]
struct WatchPage<'a> {
    links: Links,
    view: &'a DivisionView,
    heading: MatchHeading,
    wood: &'a Wood,
    games: Vec<Live>,
}

shows!(WatchPage: view.event);

struct Live {
    title: Message,
    names: Names,
    /// `None` while the real board is being counted, which the engine's count must not sway.
    picture: Option<Picture>,
    words: String,
}

pub fn page(view: &MatchView, links: Links) -> Result<String> {
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let wood = &Wood::new(settings.rules.game, settings.direction);
    let games = division.drafts_of(view.id).filter_map(|draft| {
        let (reading, names) = view.read_tape(&view.sitting(draft.board)?, &draft.tape);
        let (screen, replay) = (Screen::new(&reading, &names), reading.record.replay());
        let is_counted = screen.over
            || matches!(draft.tape.end, Some(End::PlayedOut | End::TimeCalled | End::CountOnly));
        Some(Live {
            title: t("watch-game")
                .nest("game", division.game_name(draft.board, draft.game))
                .count(replay.moves),
            picture: (!is_counted).then(|| wood.picture(&replay.position, &[])),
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
    render(&WatchPage {
        links,
        view: division,
        heading: MatchHeading::of(view),
        wood,
        games: games.collect(),
    })
}
