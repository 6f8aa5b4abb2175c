//! Recording a game by tapping: the page, and the one request by which its script keeps in step.

use axum::Json;
use axum::response::IntoResponse;
use serde_json::json;

use super::recorded_fouls::KeptFouls;
use crate::app::{DueGame, Recording, Synced, TakeOver, Taps};
use crate::game::tap_log::TapLog;
use crate::web::desk::prelude::*;
use crate::web::http::failure::Failure;
use crate::web::parts::grid::Grid;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::recorder::{Kept, Recorder};
use crate::web::parts::recording::Screen;

#[derive(Template)]
#[template(path = "scorer/recorder.html")]
struct RecorderPage<'a> {
    desk: &'a Desk,
    recorder: Recorder,
}

fn kept<'a>(
    desk: &Desk,
    view: &MatchView,
    due_game: &DueGame,
    recording: Option<&'a Recording>,
    tap_log: &'a TapLog,
) -> Kept<'a> {
    let (reading, names) = view.read_tap_log(due_game, tap_log);
    Kept {
        phone: recording.map_or("", |recording| &recording.phone),
        holder: recording
            .map(|recording| t("recorded-by").with("user", &recording.user_name).to_string())
            .unwrap_or_default(),
        counter: recording.map_or(0, |recording| recording.counter),
        tap_log,
        screen: Screen::new(&reading, &names),
        deadline: view.deadline(desk.actor.app.now()).map(|at| at.timestamp_millis()),
        summary: None,
    }
}

pub async fn page(desk: Desk, Id((id, board)): Id<(MatchId, u32)>) -> Reply {
    let view = &desk.match_view(Role::Scorer, id).await?;
    let Some(due_game) = &view.due_game(board) else {
        return Ok(done(paths::DESK_MATCH.at(id), t("match-nothing-to-enter")));
    };
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let (recording, first) = (due_game.recording.as_ref(), view.first_tap_log(due_game));
    let players = division.players(id, board, due_game.pair);
    let data = json!({
        "key": due_game.key, "token": desk.token(), "players": players, "total": settings.rules.counters(),
        "setUps": ([false, true].map(|swapped| due_game.set_up(swapped).counts())),
        "kept": kept(&desk, view, due_game, recording, recording.map_or(&first, |recording| &recording.tap_log)),
        "sync": paths::RECORDER.at_two(id, board), "summary": paths::SUMMARY.at_two(id, board),
        "summon": paths::SUMMON.at(id),
        "fouls": settings.fouls.map(|costs| json!({
            "sync": paths::RECORDED_FOULS.at_two(id, board), "loseAt": costs.lose_at, "kept": KeptFouls::of(view, Some(due_game)),
        })),
    });
    let recorder = Recorder {
        back: (paths::DESK_MATCH.at(id), MatchHeading::of(view).name),
        game: Some(division.words().game_name(board, due_game.game)),
        rules: settings.rules,
        fouls: settings.fouls,
        grid: Grid::new(&due_game.set_up(false), settings.direction),
        players,
        is_simultaneous: settings.opens_together(),
        data,
    };
    desk.show_plain(&RecorderPage { desk: &desk, recorder })
}

#[derive(Deserialize)]
struct SyncFields {
    key: String,
    phone: String,
    counter: u32,
    /// The tap log, as JSON.
    tape: String,
    take_over: Option<TakeOver>,
}

pub async fn sync(Id((id, board)): Id<(MatchId, u32)>, Posted(desk, form): Posted) -> Reply {
    let synced = async {
        let SyncFields { key, phone, counter, tape, take_over } = form.read()?;
        let Ok(tap_log) = serde_json::from_str(&tape) else {
            // Those who may not record are told that first.
            desk.match_view(Role::Scorer, id).await?;
            return Err(Error::invalid("tape", t("error-cut-off")));
        };
        let taps = Taps { board, key, phone, counter, tap_log, take_over };
        results::keep_taps(&desk.actor, id, taps).await
    };
    Ok(match synced.await {
        Ok(Synced { view, due_game, recording }) => {
            Json(kept(&desk, &view, &due_game, Some(&recording), &recording.tap_log))
                .into_response()
        }
        Err(error) => {
            let has_no_card = matches!(error, Error::Forbidden(_)) && desk.actor.seats().is_empty();
            let Failure { status, message, .. } = error.into();
            let message = if has_no_card { t("taps-no-card") } else { message };
            (status, Json(json!({"refusal": message.to_string()}))).into_response()
        }
    })
}
