//! Examining scoresheets for a match without entering anything: replay, diagnosis, comparison, best play.

use crate::game::diagnosis::Mistake;
use crate::game::record::Terms;
use crate::game::{Play, Record, Side};
use crate::text::diagnosis::best_play;
use crate::text::game::Names;
use crate::tournament::Playing;
use crate::tournament::progress::set_up;
use crate::web::desk::prelude::*;
use crate::web::parts::checked::{Checked, Pasted};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::stories::Stories;

#[derive(Template)]
#[template(path = "arbiter/check.html")]
struct CheckPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    pair: [EntrantId; 2],
    may_solve: bool,
    findings: Option<Findings>,
}

struct Findings {
    checked: Checked,
    /// For each sheet that is faulty.
    stories: Vec<(Message, Stories)>,
    /// Each board that was solved, and the answer.
    advice: Vec<(Message, Message)>,
}

/// The game that the sheets are of: the entry's that the form names, or else the one that is due.
struct Examined {
    pair: [EntrantId; 2],
    names: Names,
    terms: Terms,
}

#[derive(Deserialize)]
struct Asked {
    entry: Lazy<EntryId>,
    south: Lazy<EntrantId>,
    solve: bool,
    at_move: Lazy<usize>,
}

pub async fn page(desk: Desk, Id(id): Id<MatchId>, query: Form) -> Reply {
    let view = &desk.match_view(Role::Scorer, id).await?;
    let asked = query.read::<Asked>()?.entry.ok();
    let version = view.entries().find(|version| Some(version.entry.id) == asked);
    let form = Form::default()
        .with_some("entry", version.map(|version| version.entry.id))
        .with_some("south", version.map(|version| version.entry.seats[0]))
        .with_some("record", version.and_then(|version| version.record()));
    show(&desk, view, form, None)
}

pub async fn check(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let view = &desk.match_view(Role::Scorer, id).await?;
    match examine(&desk, view, &form).await {
        Ok(findings) => show(&desk, view, form, Some(findings)),
        Err(error) => show(&desk, view, form.refused(error)?, None),
    }
}

fn show(desk: &Desk, view: &MatchView, form: Form, findings: Option<Findings>) -> Reply {
    let (division, pair) = (&view.division, Examined::of(view, &form)?.pair);
    let form = &Form::default().with("south", pair[0]).overlaid(&form);
    let may_solve = desk.actor.is(Role::Arbiter, division.event.id)
        && division.facts.settings.rules.game.is_solvable();
    let heading = MatchHeading::of(view);
    desk.show(form, &CheckPage { desk, form, view: division, heading, pair, may_solve, findings })
}

impl Examined {
    fn of(view: &MatchView, form: &Form) -> Result<Examined> {
        let Asked { entry, south, .. } = form.read()?;
        let asked = entry.ok();
        let entry = view.entries().find(|version| Some(version.entry.id) == asked);
        let playing = view.state().and_then(|state| Some((state, state.pair()?)));
        let pair = entry.map(|version| version.entry.seats).or(playing.map(|(_, pair)| pair));
        let pair @ [one, other] = pair.ok_or(Error::Conflict(t("match-not-played")))?;
        let seats = if south.ok() == Some(other) { [other, one] } else { pair };
        let (facts, rules) = (&view.division.facts, view.division.facts.settings.rules);
        let at = entry.map(|version| (version.entry.board, version.entry.game));
        let at = at.or(playing.and_then(|(state, _)| state.due())).unwrap_or((1, 1));
        let due = playing.map_or(rules.set_up(), |(state, _)| set_up(state, rules, at, seats));
        let owed = facts.owed_in(Playing { match_id: view.id, board: at.0, game: at.1, seats });
        let members = view.division.on_board(view.id, at.0, seats);
        let terms = match entry.filter(|_| seats == pair) {
            Some(version) => version.terms(),
            None => Terms { rules, set_up: due, owed },
        };
        Ok(Examined { pair, names: view.division.entrants.names(seats, members), terms })
    }
}

async fn examine(desk: &Desk, view: &MatchView, form: &Form) -> Result<Findings> {
    let (settings, event) = (&view.division.facts.settings, view.division.event.id);
    let Examined { names, terms, .. } = Examined::of(view, form)?;
    let pasted = Pasted::read(form, Some(terms))?;
    let titles = [t("sheet-first"), t("sheet-second")];
    let checked = Checked::new(&pasted, names.clone(), titles.clone(), settings.direction);
    let mut stories = Vec::new();
    for (title, record) in titles.into_iter().zip([Some(&pasted.record), pasted.other.as_ref()]) {
        let layout = &checked.replay_view.board_layout;
        let found = Stories::of(desk, event, record, &names, layout).await?;
        stories.extend(found.map(|found| (title, found)));
    }

    let mut advice = Vec::new();
    let Asked { solve, at_move, .. } = form.read()?;
    if solve {
        let asked = questions(desk, event, &pasted.record, at_move.optional()?, &names).await?;
        let (labels, boards): (Vec<_>, Vec<_>) = asked.into_iter().unzip();
        let answers = disputes::solve(&desk.actor, event, boards).await?;
        let answers = answers.into_iter().map(|answer| best_play(answer, &names));
        advice.extend(labels.into_iter().zip(answers));
    }
    Ok(Findings { checked, stories, advice })
}

/// The boards to solve. Two that differ by one move, or by one slip, show whether it changed the winner.
async fn questions(
    desk: &Desk,
    event: EventId,
    record: &Record,
    at_move: Option<usize>,
    names: &Names,
) -> Result<Vec<(Message, Play)>> {
    let after = |moves: usize| {
        let (play, played) = record.up_to(moves);
        (t("solve-after").count(played.moves().count()), play)
    };
    let replay = record.replay();
    let (played, mut boards) = (replay.moves, Vec::new());
    match at_move {
        Some(at) if (1..=played).contains(&at) => boards.extend([after(at - 1), after(at)]),
        Some(at) if at != played + 1 => {
            let why = t("ruling-move-range").with("limit", played + 1);
            return Err(Error::invalid("at_move", why));
        }
        _ if after(played).1.position().is_over() && replay.verdict.is_proof() => {
            return Err(Error::invalid("at_move", t("solve-over")));
        }
        _ => boards.push(after(played)),
    }
    let found = disputes::diagnose(&desk.actor, event, record).await?.unwrap_or_default().found;
    let slip = found.iter().find(|story| matches!(story.mistake, Mistake::Missown(..)));
    if at_move.is_none()
        && let Some(slip) = slip
        && let Some(place) = slip.place
    {
        let labels = [t("solve-sown-rightly"), t("solve-missown")]
            .map(|label| label.with("move", place.at_move));
        boards = labels.into_iter().zip(slip.boards).collect();
    }
    // Where the record leaves open who moves, there is an answer for each.
    let settled = boards.into_iter().flat_map(|(label, play)| match play.next() {
        None if !play.position().is_over() => Vec::from(Side::BOTH.map(|side| {
            let label =
                t("solve-to-move").nest("board", label.clone()).nest("name", names.of(side));
            (label, play.resumed(play.position(), side))
        })),
        _ => vec![(label, play)],
    });
    Ok(settled.collect())
}
