//! A page that teaches a game and its notation, on the board that the replays use.

use super::prelude::*;
use super::rules;
use crate::game::playout::play_out;
use crate::game::record::Item;
use crate::game::{Direction, Game, Opening, Position, Record, Rules};
use crate::text::game::{Names, game_name};
use crate::web::parts::replay_view::ReplayView;

/// Its first turns have a bonus move, laps and a capture.
const SUNGKA: &str = "1. S1-4 2. N2";
const KATRA_MOVES: usize = 6;

#[derive(Template)]
#[template(path = "public/lesson.html")]
struct LessonPage<'a> {
    links: Links<'a>,
    game: Game,
    board: Message,
    rules: Vec<Message>,
    writing: Vec<Message>,
    replay_view: ReplayView,
    record: String,
}

pub async fn page(visit: Visit, game: Game) -> Result<Rendered> {
    let rules = Rules { game, ..Rules::default() };
    let (board, writing, mut record) = match game {
        Game::Sungka => (
            t("lesson-board"),
            vec![t("lesson-pits"), t("rules-writing"), t("lesson-laps"), t("lesson-count")],
            SUNGKA.parse::<Record>().map_err(|_| Error::NotFound)?,
        ),
        Game::KatraBoaoaka => (
            t("lesson-katra-board"),
            vec![t("lesson-katra-holes"), t("rules-katra-writing"), t("lesson-laps")],
            play_out(rules, Position::set_up(game), Opening::Alternating, |options| options / 3)
                .up_to(KATRA_MOVES)
                .1,
        ),
    };
    let written = record.to_string();
    record.items.insert(0, Item::Comment(t("lesson-press").to_string()));
    let replay_view = ReplayView::new(&record, Names::new([None, None]), Direction::default());
    html(
        Scope::Everything,
        &LessonPage {
            links: visit.links(),
            game,
            board,
            rules: rules::play(rules, Direction::default()),
            writing,
            replay_view,
            record: written,
        },
    )
}
