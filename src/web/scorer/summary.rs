//! A recorded game's summary, for both players to check before it is entered.

use super::sheet::{self, Doubtful, Warning};
use crate::app::recording_mark;
use crate::game::tap_log::End;
use crate::game::{Outcome, Side, Verdict};
use crate::text::entry::{arithmetic, refusal, result};
use crate::tournament::judge::{Played, judge};
use crate::tournament::{Ending, Report, Status};
use crate::web::desk::prelude::*;
use crate::web::parts::heading::MatchHeading;

#[derive(Template)]
#[template(path = "scorer/summary.html")]
struct SummaryPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    heading: MatchHeading,
    board: u32,
    game: Message,
    /// The ordinary result form, filled in. Saving a recording is entering a game like any other.
    form: Form,
    /// The result; or why it cannot be entered.
    result: Result<Message, Message>,
    arithmetic: Option<Message>,
    status: Status,
    warning: Warning,
}

pub async fn page(desk: Desk, Id((id, board)): Id<(MatchId, u32)>) -> Reply {
    let view = &desk.match_view(Role::Scorer, id).await?;
    let Some(due_game) = &view.due_game(board) else {
        return Ok(redirect(paths::DESK_MATCH.at(id)));
    };
    // Until the real board is counted, this page would give the count away.
    let recording = due_game.recording.as_ref();
    let ended = recording.and_then(|one| Some((&one.tap_log, one.tap_log.end?)));
    let resignations = [End::SouthResigned, End::NorthResigned];
    let resigner = |end| Side::BOTH.into_iter().find(|&side| resignations[side] == end);
    let Some((tap_log, end)) =
        ended.filter(|&(tap_log, end)| tap_log.count.is_some() || resigner(end).is_some())
    else {
        return Ok(redirect(paths::RECORDER.at_two(id, board)));
    };
    let (division, settings) = (&view.division, &view.division.facts.settings);
    let (seats, total) = (due_game.seats(tap_log.swapped), settings.rules.counters());
    let (reading, names) = view.read_tap_log(due_game, tap_log);
    let mut page = SummaryPage {
        desk: &desk,
        view: division,
        heading: MatchHeading::of(view),
        board,
        game: division.words().game_name(board, due_game.game),
        form: sheet::blank(seats, (board, due_game.game)).with("recorded", recording_mark(tap_log)),
        result: Err(t("tap-unfit")),
        arithmetic: None,
        status: Status::Counted,
        warning: Warning::default(),
    };
    if let Some(side) = resigner(end) {
        let won = [Outcome::North, Outcome::South][side];
        page.result = Ok(result(&Report::bare(Ending::Resignation, Some(won)), &names));
        page.form = page.form.with("conceded", format!("resignation:{}", seats[side]));
        return desk.show_plain(&page);
    }

    let owed = division.facts.owed_in(due_game.playing(tap_log.swapped));
    let record = (end != End::CountOnly && !reading.record.items.is_empty())
        .then(|| reading.record.to_string());
    let partial = tap_log.count.is_some_and(|[south, north]| south.saturating_add(north) < total);
    let played = Played { winner: None, count: tap_log.count, partial, record };
    match judge(&played, settings, due_game.set_up(tap_log.swapped), owed) {
        _ if played.record.is_some() && reading.unfit.is_some() => {}
        Err(refused) => page.result = Err(refusal(&refused)),
        Ok(judged) => {
            page.result = Ok(result(&judged.report, &names));
            page.arithmetic = arithmetic(&judged.report, &names);
            page.status = judged.status;
            let doubtful = Doubtful::new(&desk, division.event.id, judged).await?;
            page.warning = doubtful.warning(names, settings);
        }
    }
    page.form = (page.form.with_some("score", tap_log.count.map(|count| count[0])))
        .with_some("other_score", tap_log.count.map(|count| count[1]))
        .with_tick("partial", partial)
        .with_tick("anyway", page.status != Status::Counted)
        .with_some("record", played.record);
    desk.show_plain(&page)
}
