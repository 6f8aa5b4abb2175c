//! A page that teaches a game and its notation, on the board that the replays use.

use super::prelude::*;
use super::rules;
use crate::game::playout::play_out;
use crate::game::record::Item;
use crate::game::{Direction, Game, Opening, Record, Rules};
use crate::text::game::{Names, game_name, how_to_write, on_board};
use crate::web::parts::practice_state::Beginning;
use crate::web::parts::replay_view::ReplayView;

/// Its first turns have a bonus move, laps and a capture.
const SUNGKA: &str = "1. S1-4 2. N2";
const MOVES: usize = 6;

#[derive(Template)]
#[template(path = "public/lesson.html")]
struct LessonPage<'a> {
    links: Links<'a>,
    game: Game,
    division: Option<&'a DivisionView>,
    board: Message,
    rules: Vec<Message>,
    writing: Vec<Message>,
    replay_view: ReplayView,
    practice: String,
    record: String,
}

impl LessonPage<'_> {
    fn link_preview(&self) -> LinkPreview {
        LinkPreview { description: self.board.to_string(), ..LinkPreview::general() }
    }

    fn opens_together(&self) -> bool {
        self.division
            .map_or(self.game.can_open_together(), |view| view.facts.settings.opens_together())
    }
}

pub async fn page(visit: Visit, game: Game) -> Result<Rendered> {
    html(Scope::Everything, &lesson(visit.links(), Rules::usual(game), Direction::default(), None)?)
}

/// On the division's own board, by its own rules.
pub async fn of_division(visit: Visit, id: DivisionId) -> Result<Rendered> {
    let view = &visit.division(Subject::Division(id)).await?;
    let settings = &view.facts.settings;
    html(view, &lesson(visit.links(), settings.rules, settings.direction, Some(view))?)
}

fn lesson<'a>(
    links: Links<'a>,
    rules: Rules,
    direction: Direction,
    division: Option<&'a DivisionView>,
) -> Result<LessonPage<'a>> {
    let game = rules.game;
    let opening = division.map_or(Opening::default(), |view| view.facts.settings.opening);
    let (board, writing) = match game {
        Game::Sungka => (
            t("lesson-board"),
            vec![t("lesson-pits"), how_to_write(rules), t("lesson-laps"), t("lesson-count")],
        ),
        Game::KatraBoaoaka => (
            t("lesson-katra-board"),
            vec![t("lesson-katra-holes"), how_to_write(rules), t("lesson-laps")],
        ),
    };
    let mut record = match rules == Rules::default() {
        true => SUNGKA.parse::<Record>().map_err(|_| Error::NotFound)?,
        false => {
            let whole =
                play_out(rules, rules.set_up(), Opening::Alternating, |options| options / 3);
            whole.up_to(MOVES).1
        }
    };
    let written = record.to_string();
    record.items.insert(0, Item::Comment(t("lesson-press").to_string()));
    let (half, lead) = (rules.counters() / 2, rules.counters().div_ceil(9));
    let example = format!("{}-{}", half + lead, half - lead);
    let writing = writing.into_iter().map(|line| on_board(line, rules).with("example", &example));
    Ok(LessonPage {
        links,
        game,
        division,
        board: on_board(board, rules),
        rules: rules::play(rules, direction),
        writing: writing.collect(),
        replay_view: ReplayView::new(&record, Names::new([None, None]), direction)
            .with_play_on(&record, opening, links),
        practice: Beginning::new(rules, opening, direction).link(paths::PRACTICE),
        record: written,
    })
}
