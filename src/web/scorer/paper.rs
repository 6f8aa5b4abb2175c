//! Typing in a pile of scoresheets from the keyboard: a match's number, its two counts, Enter.

use super::sheet::GameFields;
use super::typed_result::TypedResult;
use super::{game, sheet};
use crate::game::{Owed, Rules};
use crate::text::tournament::match_name;
use crate::tournament::judge::{Judged, Played, judge};
use crate::tournament::progress::MatchState;
use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "scorer/paper.html")]
struct PaperPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    view: &'a EventView,
    found: Option<Found>,
    /// What was typed for a game that is no longer due.
    unsaved: Option<String>,
    /// The entry just made, offered for undoing.
    entered: Option<(EntryId, Message)>,
}

struct Found {
    title: [Message; 2],
    division: String,
    is_recorded: bool,
    may_be_raced: bool,
    rules: Rules,
    /// Where its fouls are noted, if the division has any.
    fouls: Option<String>,
    players: [(String, String); 2],
}

#[derive(Deserialize)]
struct Sought {
    division: Lazy<DivisionId>,
    number: Lazy,
    r#match: Lazy<MatchId>,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>, query: Form) -> Reply {
    let view = &desk.event(Role::Scorer, id).await?;
    let sought: Sought = query.read()?;
    let form = match (!sought.number.is_blank()).then(|| look_up(view, &sought)) {
        Some(Ok(form)) => form,
        // The message has the number. In the field, the next slip's would be typed onto it.
        Some(Err(error)) => query.with("number", "").refused(error)?,
        None => query,
    };
    show(&desk, view, &form)
}

pub async fn enter(Id(id): Id<EventId>, Posted(desk, typed): Posted) -> Reply {
    let view = &desk.event(Role::Scorer, id).await?;
    let read = typed.read::<Sought>()?.r#match.get().and_then(|id| {
        let form = as_sheet(&typed)?;
        require_new_slip(view, id, &form)?;
        Ok((id, form))
    });
    let (id, form): (MatchId, Form) = match read {
        Ok(read) => read,
        Err(error) => return show(&desk, view, &typed.refused(error)?),
    };
    match sheet::submit(&desk, &form, id, None).await {
        Ok(receipt) => {
            Ok(sheet::saved(&desk, &desk.match_view(Role::Scorer, id).await?, &form, receipt))
        }
        // The full form shows the fault on the board, and then leads back here.
        Err(Error::Doubtful(_) | Error::WouldVoid(_)) => {
            game::submit(Id(id), Posted(desk, form)).await
        }
        Err(error) => show(&desk, view, &typed.refused(error.in_field("winner", "score"))?),
    }
}

/// The form for the game that is due in the match with a number such as `12`, or `12/2` for a board.
fn look_up(view: &EventView, sought: &Sought) -> Result<Form> {
    let division = sought.division.ok().and_then(|id| view.division(id));
    let division = division.ok_or(sought.division.refuse(t("form-choose")))?;
    let refuse = |message| sought.number.refuse(message);
    let parts = sought.number.text().split(['/', '.', '-', ' ']).filter(|part| !part.is_empty());
    let mut parts = parts.map(str::parse::<u32>);
    let number = parts.next().and_then(Result::ok).ok_or(refuse(t("paper-unknown")))?;
    let board = parts.next().transpose().map_err(|_| refuse(t("paper-unknown")))?;
    let state = division.progress.matches.iter().find(|state| state.drawn.number == Some(number));
    let state = state.ok_or(refuse(t("paper-unknown")))?;
    let due = board.map_or(state.due(), |board| Some((board, state.next_game(board)?)));
    let Some((pair, due)) = state.pair().zip(due) else {
        let last =
            state.entries.iter().rfind(|entry| board.is_none_or(|board| board == entry.board));
        return Err(refuse(last.map_or(t("paper-not-due"), |entry| {
            t("paper-entered").nest("summary", division.words().summary(entry))
        })));
    };
    Ok(sheet::blank(pair, due).with("match", state.drawn.id).with("division", division.id))
}

/// In place of a count, a letter can say that its player won, tied (or drew), was absent or resigned.
fn as_sheet(typed: &Form) -> Result<Form> {
    let mut form = typed.clone().with("paper", "yes");
    let TypedResult { one, other, score, other_score, .. } = typed.read()?;
    let fields = [(score.name(), one.text()), (other_score.name(), other.text())];
    let letters = [&score, &other_score].map(|count| count.text().trim().to_lowercase());
    for (index, (field, entrant)) in fields.into_iter().enumerate() {
        let (name, value) = match (&*letters[index], &*letters[1 - index]) {
            ("a", "a") => ("conceded", "forfeit:both".into()),
            ("w", "" | "a" | "r") => ("winner", entrant.into()),
            ("t" | "d", "" | "t" | "d") => ("winner", "draw".into()),
            ("a", "" | "w") => ("conceded", format!("forfeit:{entrant}")),
            ("r", "" | "w") => ("conceded", format!("resignation:{entrant}")),
            (count, _) if count.bytes().all(|byte| byte.is_ascii_digit()) => continue,
            _ => return Err(Error::invalid(field, t("paper-unclear"))),
        };
        form = form.with(field, "").with(name, value);
    }
    Ok(form)
}

#[derive(Deserialize)]
struct Slip {
    winner: String,
    conceded: String,
    record: Option<String>,
    /// Whether the typist has said that it is not a repeat.
    another_game: bool,
}

/// In a series, a slip that is typed twice would be taken for the next game's.
fn require_new_slip(view: &EventView, id: MatchId, form: &Form) -> Result<()> {
    let Some((division, state)) = view.find_match(id) else { return Ok(()) };
    let fields: GameFields = form.read()?;
    let ((board, game), seats) = (fields.board_and_game(), fields.seats());
    let count = form.read::<TypedResult>()?.count(seats)?;
    let settings = &division.facts.settings;
    let Slip { winner, conceded, record, another_game } = form.read()?;
    let played = Played { record, ..Played::default() };
    let judged = judge(&played, settings, settings.rules.set_up(), Owed::default()).ok();
    let replayed = judged
        .and_then(|Judged { report, .. }| Some((report.verdict?, report.outcome, report.score)));
    let twin = state.entries.iter().find(|entry| {
        let (report, won) = (entry.report, entry.winner());
        let loser = seats.into_iter().find(|&id| won.is_some_and(|winner| winner != id));
        let is_same = match count {
            Some(_) => entry.count(seats) == count,
            None if played.record.is_some() && winner.is_empty() => report
                .verdict
                .is_some_and(|verdict| replayed == Some((verdict, report.outcome, report.score))),
            None => {
                report.score.is_none()
                    && (winner == won.map_or("draw".into(), |id| id.to_string())
                        || loser.is_some_and(|id| conceded == format!("resignation:{id}")))
            }
        };
        entry.board == board && entry.game < game && is_same
    });
    match twin.filter(|_| !another_game) {
        Some(entry) => Err(Error::invalid(
            "another_game",
            t("paper-repeated").nest("summary", division.words().summary(entry)),
        )),
        None => Ok(()),
    }
}

fn show(desk: &Desk, view: &EventView, form: &Form) -> Reply {
    let describe = |division: &DivisionView, state: &MatchState| {
        let fields: GameFields = form.read().ok()?;
        let (board, game, pair) = (fields.board?, fields.game?, fields.pair());
        let (id, settings) = (state.drawn.id, &division.facts.settings);
        let players = division.players(id, board, pair);
        let full_form = format!("{}?board={board}&paper=yes", paths::DESK_MATCH.at(id));
        Some(Found {
            division: division.name.clone(),
            rules: settings.rules,
            fouls: settings.fouls.map(|_| full_form),
            may_be_raced: settings.opens_together(),
            is_recorded: division.tables.recordings_of(id).any(|one| one.board == board),
            title: [match_name(&state.drawn), division.words().game_name(board, game)],
            players: [0, 1].map(|side| (pair[side].to_string(), players[side].clone())),
        })
    };
    let sought = form.read::<Sought>()?.r#match.ok().and_then(|id| view.find_match(id));
    let found = sought
        .filter(|(_, state)| sheet::is_current(form, Some(state)))
        .and_then(|(division, state)| describe(division, state));
    let typed: TypedResult = form.read()?;
    let unsaved = sought
        .filter(|_| found.is_none())
        .and_then(|(division, _)| typed.as_lines(&division.entrants));
    let entered = sheet::just_entered(form).and_then(|id| view.entry(id));
    let entered = entered.map(|(division, entry)| {
        (entry.id, sheet::saved_words(entry, division.words().summary(entry)))
    });
    desk.show(form, &PaperPage { desk, form, event: &view.event, view, found, unsaved, entered })
}
