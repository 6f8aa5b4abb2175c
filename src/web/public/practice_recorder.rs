//! The recorder on a game that does not count. The phone keeps the taps, and the server only reads them back.

use axum::Json;
use axum::extract::{Request, State};
use axum::response::{Html, IntoResponse};
use serde::Deserialize;
use serde_json::json;

use super::practice::beginning;
use super::prelude::*;
use crate::app::secrets;
use crate::app::work::{Lane, in_turn};
use crate::game::tap_log::{MAX_TAPS, TapLog};
use crate::game::{Claim, Direction, Opening, Record};
use crate::text::Language;
use crate::text::game::Names;
use crate::text::word::word;
use crate::web::http::extract;
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::parts::grid::Grid;
use crate::web::parts::practice_state::{Beginning, link};
use crate::web::parts::recorder::{Kept, Recorder};
use crate::web::parts::recording::Screen;
use crate::web::{Site, render};

#[derive(Template)]
#[template(path = "public/practice_recorder.html")]
struct RecorderPage<'a> {
    links: Links<'a>,
    languages: Vec<(Language, String)>,
    recorder: Recorder,
}

pub async fn page(State(site): State<Site>, query: Form) -> Reply {
    let html = in_turn(&site.app, Lane::Practice, async move { show(&query) }).await??;
    Ok(Html(html).into_response())
}

#[derive(Deserialize)]
struct Sent {
    tape: String,
    counter: u32,
    phone: String,
}

pub async fn sync(State(site): State<Site>, query: Form, request: Request) -> Reply {
    let body = extract::strangers_body(request).await?;
    let answer = async move {
        let Sent { tape, counter, phone } = Form::parse(&body).read()?;
        let tap_log =
            serde_json::from_str::<TapLog>(&tape).ok().filter(|sent| sent.taps.len() <= MAX_TAPS);
        let tap_log =
            tap_log.ok_or(Error::invalid("tape", t("taps-limit").with("limit", MAX_TAPS)))?;
        let kept = kept(&unplayed(&query)?, &tap_log);
        Ok(Json(Kept { phone: &phone, counter, ..kept }).into_response())
    };
    in_turn(&site.app, Lane::Practice, answer).await?
}

fn unplayed(query: &Form) -> Result<Beginning> {
    let Beginning { record, opening, direction } = beginning(query)?;
    Ok(Beginning::new(record.rules, opening, direction))
}

fn players() -> [String; 2] {
    [t("practice-first-player"), t("practice-second-player")].map(|name| name.to_string())
}

fn show(query: &Form) -> Result<String> {
    let beginning = &unplayed(query)?;
    let Record { rules, set_up, .. } = beginning.record;
    let here = || beginning.link(paths::PRACTICE_RECORDER);
    let data = json!({
        "key": format!("practice-{}", &secrets::hash(&beginning.record.to_string())[..8]), "token": "", "players": players(),
        "total": rules.counters(), "setUps": [set_up.counts(), set_up.counts()], "kept": kept(beginning, &TapLog::default()),
        "sync": here(), "summary": "", "summon": "", "fouls": null,
    });
    let recorder = Recorder {
        back: (beginning.link(paths::PRACTICE), t("practice")),
        game: None,
        rules,
        fouls: None,
        grid: Grid::new(&set_up, beginning.direction),
        players: players(),
        is_simultaneous: beginning.opening == Opening::Simultaneous
            && rules.game.can_open_together(),
        data,
    };
    let languages = Language::ALL.map(|language| (language, language.speak(here))).into();
    render(&RecorderPage { links: Links::PUBLIC, languages, recorder })
}

fn kept<'a>(beginning: &Beginning, tap_log: &'a TapLog) -> Kept<'a> {
    let reading = tap_log.read(beginning.record.rules, beginning.record.set_up);
    let mut players = players();
    players.rotate_left(usize::from(tap_log.swapped));
    let screen = Screen::new(&reading, &Names::new([Some(&players[0]), Some(&players[1])]));
    let tags = ["South", "North"].map(String::from).into_iter().zip(players).collect();
    let record = Record { claim: tap_log.count.map(Claim::Count), tags, ..reading.record };
    let clockwise = if beginning.direction == Direction::Clockwise { "yes" } else { "" };
    let summary = tap_log.end.map(|_| {
        let fields = [
            ("record", record.to_string()),
            ("clockwise", clockwise.into()),
            ("practised", word(beginning.opening)),
        ];
        link(paths::CHECK, &fields)
    });
    Kept { phone: "", holder: String::new(), counter: 0, tap_log, screen, deadline: None, summary }
}
