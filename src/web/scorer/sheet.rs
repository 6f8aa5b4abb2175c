//! The form for one game's result, shared by entering and correcting.
//!
//! It speaks of the two entrants by name, as `one` and `other`. Only the moves need to know who sat South.

use axum::response::Response;

use super::typed_result::TypedResult;
use super::voiding::consent;
use crate::app::{Correction, Receipt, Resumed, Submission, Submitted, Version};
use crate::game::diagnosis::{Diagnoses, Diagnosis};
use crate::game::{Claim, Record, Rules, Verdict};
use crate::text::diagnosis::{guess, story};
use crate::text::entry::{arithmetic, doubt};
use crate::text::game::Names;
use crate::tournament::judge::{Judged, Played};
use crate::tournament::progress::{MatchState, set_up};
use crate::tournament::{Ending, Entry, Playing, Settings, Status, WHOLE_MATCH};
use crate::web::desk::prelude::*;
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::replay_view::ReplayView;

/// What the form's template needs beyond what was typed.
pub struct Sheet {
    pub title: Message,
    pub players: [(EntrantId, String); 2],
    pub event: EventId,
    pub rules: Rules,
    pub needs_count: bool,
    pub may_be_raced: bool,
    /// The board to start from, where it follows from the game before or from a ruling.
    pub set_up: Option<(Message, ReplayView)>,
    pub warning: Option<Warning>,
    /// Whether a count will have shells for fouls taken from it.
    pub has_shells_owed: bool,
}

/// Shown before a game is saved as flagged or held.
#[derive(Default)]
pub struct Warning {
    pub replay_view: Option<ReplayView>,
    pub consequence: Option<Message>,
    pub held: bool,
    /// Where to look on the paper. Only a saved entry can adopt one, so that it leaves a trace.
    pub hints: Vec<Message>,
}

/// A game that is not saved yet, so that any fault in it can be shown first.
pub struct Doubtful {
    judged: Judged,
    diagnoses: Option<Diagnoses>,
}

/// The hidden fields that say which game the form is for.
#[derive(Deserialize)]
pub struct GameFields {
    one: EntrantId,
    other: EntrantId,
    south: Option<EntrantId>,
    pub board: Option<u32>,
    pub game: Option<u32>,
}

#[derive(Deserialize)]
struct ResultFields {
    /// An ending and who loses by it, such as `forfeit:12` or `forfeit:both`.
    conceded: String,
    partial: bool,
    reason: String,
    anyway: bool,
    recorded: Option<String>,
}

/// Which page sent the form.
#[derive(Default, Deserialize)]
struct SentFrom {
    conceded: String,
    paper: bool,
    at_desk: bool,
    #[serde(rename = "reason")]
    correction: bool,
    #[serde(rename = "recorded")]
    recorder: bool,
    /// By a tap on the winner's name.
    tapped: bool,
}

impl GameFields {
    pub fn pair(&self) -> [EntrantId; 2] {
        [self.one, self.other]
    }

    pub fn seats(&self) -> [EntrantId; 2] {
        if self.south == Some(self.other) { [self.other, self.one] } else { self.pair() }
    }

    pub fn playing(&self, match_id: MatchId) -> Playing {
        let (board, game) = self.board_and_game();
        Playing { match_id, board, game, seats: self.pair() }
    }

    pub fn board_and_game(&self) -> (u32, u32) {
        (self.board.unwrap_or(WHOLE_MATCH), self.game.unwrap_or(1))
    }
}

impl Doubtful {
    pub async fn new(desk: &Desk, event: EventId, judged: Judged) -> Result<Doubtful> {
        // A legal record gets no hints: it is as likely right as the count, and must not be changed to fit.
        let is_illegal = judged.report.verdict == Some(Verdict::Illegal);
        let diagnoses = match judged.record.as_ref().filter(|_| is_illegal) {
            Some(record) => disputes::diagnose(&desk.actor, event, record).await?,
            None => None,
        };
        Ok(Doubtful { judged, diagnoses })
    }

    pub fn warning(&self, names: Names, settings: &Settings) -> Warning {
        let Judged { status, report, record } = &self.judged;
        let hints = record.iter().zip(&self.diagnoses).flat_map(|(record, all)| {
            all.found.iter().take(2).map(|found| story(found, record, &names))
        });
        Warning {
            hints: hints.collect(),
            replay_view: record
                .as_ref()
                .map(|record| ReplayView::new(record, names, settings.direction)),
            consequence: doubt(*status, report, settings.rules.counters()),
            held: *status == Status::Held,
        }
    }
}

impl Sheet {
    /// `None` if the form is for no game.
    pub fn new(found: &MatchView, form: &Form, doubtful: Option<&Doubtful>) -> Option<Sheet> {
        let (view, settings) = (&found.division, &found.division.facts.settings);
        let fields: GameFields = form.read().ok()?;
        let (pair, seats) = (fields.pair(), fields.seats());
        let at @ (board, game) = fields.board_and_game();
        let names = || view.entrants.names(seats, view.on_board(found.id, board, seats));
        let burnt = found.state().filter(|state| state.length.burnt_houses);
        let set_up = match found.to_replay(board, game).and_then(Version::resumed) {
            Some(Resumed { position, mover, .. }) => {
                Some((t("sheet-resume").nest("name", names().of(mover)), position))
            }
            None => burnt
                .filter(|_| game > 1)
                .map(|state| (t("sheet-set-up"), set_up(state, settings.rules, at, seats))),
        };
        let players = view.players(found.id, board, pair);
        Some(Sheet {
            title: view.words().game_name(board, game),
            players: [0, 1].map(|side| (pair[side], players[side].clone())),
            event: view.event.id,
            rules: settings.rules,
            needs_count: burnt.is_some(),
            may_be_raced: settings.opens_together(),
            set_up: set_up.map(|(words, set_up)| {
                (words, ReplayView::of_set_up(settings.rules, set_up, names(), settings.direction))
            }),
            warning: doubtful.map(|doubtful| doubtful.warning(names(), settings)),
            has_shells_owed: !view.facts.owed_in(fields.playing(found.id)).is_nothing(),
        })
    }
}

pub fn blank([one, other]: [EntrantId; 2], (board, game): (u32, u32)) -> Form {
    let form =
        Form::default().with("one", one).with("other", other).with("south", one).with("game", game);
    form.with_some("board", Some(board).filter(|&board| board != WHOLE_MATCH))
}

/// The form filled in with a standing entry.
pub fn filled(version: &Version, pair: [EntrantId; 2]) -> Form {
    let entry = &version.entry;
    let played = entry.report.ending == Ending::Played;
    // A count already says who won, and would contradict a winner left ticked when it is changed.
    let outcome = entry.report.outcome.filter(|_| played && entry.report.score.is_none());
    let winner = outcome.map(|_| entry.winner().map_or("draw".into(), |id| id.to_string()));
    let total = version.evidence.rules.counters();
    let is_partial = entry.report.score.is_some_and(|[south, north]| south + north < total);
    let on_board = |entrant| Some(entry.report.on_board()?[usize::from(entry.seats[0] != entrant)]);
    blank(pair, (entry.board, entry.game))
        .with("south", entry.seats[0])
        .with_some("winner", winner)
        .with_some("score", on_board(pair[0]))
        .with_some("other_score", on_board(pair[1]))
        .with_tick("partial", is_partial)
        .with_some("record", version.evidence.record.as_ref().or(version.evidence.moves.as_ref()))
}

#[derive(Default, Deserialize)]
struct Query {
    /// The explanation to adopt.
    story: Lazy<usize>,
    entered: Lazy<EntryId>,
}

/// The entry that was saved just before this page, which offers to undo it.
pub fn just_entered(query: &Form) -> Option<EntryId> {
    query.read_or_default::<Query>().entered.ok()
}

/// The form as it would be if the story that `query` chooses were true. Only saving it adopts the story.
pub async fn adopting(
    desk: &Desk,
    view: &MatchView,
    version: &Version,
    query: &Form,
) -> Result<Option<Form>> {
    let (Some(index), Some(written)) = (query.read::<Query>()?.story.ok(), version.record()) else {
        return Ok(None);
    };
    let division = &view.division;
    let all =
        disputes::diagnose(&desk.actor, division.event.id, &written).await?.unwrap_or_default();
    let Some(found @ Diagnosis { mended, .. }) = all.found.get(index) else { return Ok(None) };
    let entry = &version.entry;
    let names = division.entrants.names(entry.seats, entry.members);
    let form = blank(entry.seats, (entry.board, entry.game))
        .with("record", Record { claim: None, ..mended.clone() })
        .with("reason", t("reason-adopted").nest("guess", guess(found, &written, &names)));
    Ok(Some(match mended.claim {
        Some(Claim::Count(count)) => {
            let [south, north] = mended.owed.unpaid(count);
            let is_partial = south.saturating_add(north) < mended.rules.counters();
            form.with("score", south).with("other_score", north).with_tick("partial", is_partial)
        }
        Some(Claim::Winner(won)) => {
            let winner = won.winner().map_or("draw".into(), |side| entry.seats[side].to_string());
            form.with("winner", winner)
        }
        None => form,
    }))
}

/// The form for a game that is due. One that is replayed from a move starts with the moves that are kept.
pub fn due(view: &MatchView, pair: [EntrantId; 2], (board, game): (u32, u32)) -> Form {
    let form = blank(pair, (board, game));
    match view.to_replay(board, game).and_then(Version::resumed) {
        Some(Resumed { seats, kept, .. }) => form.with("south", seats[0]).with("record", kept),
        None => form,
    }
}

/// Whether a form is for a game that is due in this match, between the two whom it names.
/// If not, what was typed is shown again, and never saved as another game's result.
pub fn is_current(form: &Form, state: Option<&MatchState>) -> bool {
    let fits = |state: &MatchState| {
        let named: GameFields = form.read().ok()?;
        let game = state.next_game(named.board.unwrap_or(1))?;
        let is_theirs = state.pair()?.iter().all(|id| named.pair().contains(id));
        Some(is_theirs && named.game.is_none_or(|named| named == game))
    };
    state.and_then(fits).unwrap_or(false)
}

pub async fn submit(
    desk: &Desk,
    form: &Form,
    id: MatchId,
    replaces: Option<EntryId>,
) -> Result<Receipt> {
    // Only a typed position needs the division's rules, which would be slow to read for every result.
    let rules = match form.read::<TypedResult>()?.has_opening() {
        true => desk.division(Role::Scorer, id).await?.facts.settings.rules,
        false => Rules::default(),
    };
    let submitted = async {
        let submission = form.read_all(|form| submission(form, rules, replaces))?;
        results::submit(&desk.actor, id, &submission).await
    };
    match submitted.await {
        Err(first @ Error::Invalid { .. }) => {
            let view = desk.division(Role::Scorer, id).await?;
            Err(with_other_faults(first, &view, id, form, replaces))
        }
        submitted => submitted,
    }
}

/// One fault stops a submission, but the form shows those of its other parts too.
fn with_other_faults(
    first: Error,
    view: &DivisionView,
    id: MatchId,
    form: &Form,
    replaces: Option<EntryId>,
) -> Error {
    let (Ok(game), Ok(typed)) = (form.read::<GameFields>(), form.read::<ResultFields>()) else {
        return first;
    };
    let (seats, is_played) = (game.seats(), typed.conceded.is_empty());
    let result: TypedResult = form.read_or_default();
    let played = is_played.then(|| Played {
        winner: result.outcome(seats).unwrap_or_default(),
        count: result.count(seats).unwrap_or_default(),
        partial: typed.partial,
        record: result.moves(view.facts.settings.rules).unwrap_or(result.record),
    });
    let playing = Playing { seats, ..game.playing(id) };
    results::with_other_faults(first, view, playing, played, replaces.map(|_| &*typed.reason))
}

fn submission(form: &Form, rules: Rules, replaces: Option<EntryId>) -> Result<Submission> {
    let game: GameFields = form.read()?;
    let ResultFields { conceded, partial, reason, anyway, recorded } = form.read()?;
    let result: TypedResult = form.read()?;
    let seats = game.seats();
    let submitted = match conceded.split_once(':') {
        Some((ending, who)) => {
            let ending = match ending {
                "resignation" => Ending::Resignation,
                "disqualification" | "expulsion" => Ending::Disqualification,
                _ => Ending::Forfeit,
            };
            let losers = seats.into_iter().filter(|id| who == "both" || who == id.to_string());
            Submitted::Conceded(ending, losers.collect())
        }
        None => Submitted::Played(Played {
            winner: result.outcome(seats)?,
            count: result.count(seats)?,
            partial,
            record: result.moves(rules)?,
        }),
    };
    Ok(Submission {
        correction: replaces.map(|replaces| Correction { replaces, reason }),
        void_later: consent(form),
        warn: !anyway,
        recording: recorded,
        from_division: conceded.starts_with("expulsion:"),
        board: game.board,
        ..Submission::new(Some(seats), game.game, submitted)
    })
}

/// Where to go once a result is saved: on to what needs doing next.
pub fn saved(
    desk: &Desk,
    found: &MatchView,
    form: &Form,
    Receipt { version: Version { entry, .. }, .. }: Receipt,
) -> Response {
    let view = &found.division;
    let notice = saved_words(&entry, view.words().result(&entry));
    let sums = arithmetic(&entry.report, &view.entrants.names(entry.seats, entry.members));
    let from: SentFrom = form.read_or_default();
    let (event, match_page) = (view.event.id, paths::DESK_MATCH.at(found.id));
    // Undo would remove the result, and leave the disqualification.
    if from.conceded.starts_with("expulsion:") {
        return done(match_page, t("entry-saved-expelled").nest("saved", notice));
    }
    if from.paper {
        let page = paths::PAPER_RESULTS.at(event);
        return redirect(format!("{page}?division={}&entered={}", view.id, entry.id));
    }
    let goes_home = from.at_desk || (desk.actor.table(event).is_some() && !from.correction);
    if let Some(sums) = sums {
        return done(if goes_home { desk.home(event) } else { match_page }, vec![notice, sums]);
    }
    if from.at_desk && from.tapped {
        return redirect(format!("{}?entered={}#tables", desk.home(event), entry.id));
    }
    if goes_home {
        return done(desk.home(event), notice);
    }
    let more_games = found.state().is_some_and(|state| state.due().is_some());
    if entry.status != Status::Counted
        || from.correction
        || from.recorder
        || (more_games && !from.tapped)
    {
        return done(match_page, notice);
    }
    // The champion is named at the top of the page.
    let has_champion = awards::champion(view).is_some();
    let place = if has_champion { String::new() } else { format!("#match-{}", found.id) };
    redirect(format!("{}?entered={}{place}", MatchHeading::of(found).at_desk(view), entry.id))
}

pub fn saved_words(entry: &Entry, result: Message) -> Message {
    if entry.pending.is_some() { t("entry-saved-unconfirmed") } else { t("entry-saved") }
        .nest("result", result)
}

/// Splits off the judgement of a doubtful game, which the page shows in full.
pub async fn refused(
    desk: &Desk,
    event: EventId,
    form: Form,
    error: Error,
) -> Reply<(Form, Option<Doubtful>)> {
    let mut doubtful = None;
    if let Error::Doubtful(judged) = &error {
        doubtful = Some(Doubtful::new(desk, event, Judged::clone(judged)).await?);
    }
    Ok((form.refused(error)?, doubtful))
}
