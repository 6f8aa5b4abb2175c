//! Ruling on a game: the form, the preview of what it changes, and saving it.

use super::moved_on;
use crate::app::{Decision, Effects, Place, Version};
use crate::text::entry::Mark;
use crate::tournament::judge::Played;
use crate::tournament::{Action, ProtestId};
use crate::web::desk::prelude::*;
use crate::web::parts;
use crate::web::parts::card::{Audience, Card, Cards};
use crate::web::parts::heading::MatchHeading;
use crate::web::parts::history::{Item, protest_summary};
use crate::web::parts::replay_view::ReplayView;
use crate::web::scorer::sheet;
use crate::web::scorer::typed_result::TypedResult;
use crate::web::scorer::voiding::{consent, with_consent};

/// A large league can shift hundreds of places by one.
const MOST_PLACES: usize = 12;

#[derive(Template)]
#[template(path = "arbiter/ruling.html")]
struct RulingPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    id: EntryId,
    item: Item,
    players: [(EntrantId, String); 2],
    replay_view: Option<ReplayView>,
    /// Each protester's record that could be taken as the correction.
    sheets: Vec<(Message, String)>,
}

#[derive(Template)]
#[template(path = "arbiter/preview.html")]
struct PreviewPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    id: EntryId,
    decision: Option<Message>,
    reason: String,
    before: Message,
    /// `None` if the game is to be replayed.
    after: Option<(Message, Option<Mark>)>,
    voids: Vec<Message>,
    recordings: &'a [(MatchId, Message)],
    protests_closed: usize,
    /// Those of them that are against this match, each with its statement.
    protests: Vec<(Message, &'a str)>,
    /// Whether it is shown again because something came in after the arbiter last saw it.
    is_renewed: bool,
    /// Whether later games of a burnt-house series were set up from the count that changes.
    unsettles_series: bool,
    cards: Vec<Card<'a>>,
    places: Vec<Message>,
}

/// Whose record is to be the correction.
#[derive(Deserialize)]
struct Adopting {
    protest: Lazy<ProtestId>,
}

pub async fn page(desk: Desk, Id(id): Id<EntryId>, query: Form) -> Reply {
    let (view, version) = &desk.entry(Role::Arbiter, id).await?;
    if !version.stands {
        return Ok(moved_on(view));
    }
    let asked = query.read::<Adopting>()?.protest.ok();
    let protest = view.protests.iter().find(|filed| Some(filed.protest.id) == asked);
    let adopted = match protest.and_then(|filed| filed.moves.as_ref()) {
        Some(moves) => Some(Form::default().with("record", moves)),
        None => sheet::adopting(&desk, view, version, &query).await?,
    };
    let form = adopted.map(|form| form.with("decision", "corrected"));
    show(&desk, view, version, form.unwrap_or_default())
}

#[derive(Deserialize)]
struct Steps {
    step: Option<Step>,
    decision: String,
    reason: String,
    previewed: bool,
    /// Those that the preview showed.
    protests: Vec<ProtestId>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    Edit,
    Confirm,
    #[serde(other)]
    Preview,
}

enum Ruled {
    Saved(EntryId),
    Previewed(Box<Effects>),
}

/// The first sending only previews. The preview's own form then confirms, or goes back to edit.
pub async fn rule(Id(id): Id<EntryId>, Posted(desk, form): Posted) -> Reply {
    let (view, version) = &desk.entry(Role::Arbiter, id).await?;
    let Steps { step, decision: chosen, reason, previewed, protests } = form.read()?;
    if step == Some(Step::Edit) {
        return show(&desk, view, version, form);
    }
    let reason = format!("{} {reason}", form.get(&format!("common_{chosen}")));
    let ruled = async {
        let decision = form.read_all(|form| decision(form, version.entry.seats))?;
        if step == Some(Step::Confirm) {
            let (seen, consent) = (previewed.then_some(&protests[..]), &consent(&form));
            match disputes::rule(&desk.actor, id, &decision, &reason, consent, seen).await {
                // A result or a protest has come in since the preview, so it is shown afresh.
                Err(Error::WouldVoid(_) | Error::Conflict(_)) => {}
                ruled => return Ok(Ruled::Saved(ruled?.id)),
            }
        }
        let effects = disputes::preview_ruling(&desk.actor, id, &decision, &reason).await?;
        Ok(Ruled::Previewed(Box::new(effects)))
    };
    match ruled.await {
        Ok(Ruled::Saved(ruling)) => {
            let to = format!("{}?ruled={ruling}", paths::DESK_MATCH.at(view.id));
            Ok(done(to, t("ruling-saved")))
        }
        Ok(Ruled::Previewed(effects)) => preview(&desk, view, version, form, reason, &effects),
        Err(error) => {
            // If the entry was corrected meanwhile, the same ruling can be made on the new one.
            let present =
                view.standing(&version.entry).filter(|now| now.entry.seats == version.entry.seats);
            show(&desk, view, present.unwrap_or(version), form.refused(error)?)
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DecisionName {
    Stands,
    Corrected,
    Replayed,
    Forfeited,
}

#[derive(Deserialize)]
struct DecisionFields {
    decision: DecisionName,
    partial: bool,
    /// An entrant's id, or `both`.
    absent: String,
    from_move: Lazy<usize>,
}

fn decision(form: &Form, seats: [EntrantId; 2]) -> Result<Decision> {
    let DecisionFields { decision, partial, absent, from_move } = form.read()?;
    let typed: TypedResult = form.read()?;
    Ok(match decision {
        DecisionName::Stands => Decision::Stands,
        DecisionName::Corrected => Decision::Corrected(Played {
            winner: typed.outcome(seats)?,
            count: typed.count(seats)?,
            partial,
            record: typed.record,
        }),
        DecisionName::Replayed => {
            Decision::Replayed { from_move: from_move.optional()?.unwrap_or(1) }
        }
        DecisionName::Forfeited => {
            let loses = |id: &EntrantId| absent == "both" || absent == id.to_string();
            Decision::Forfeited(seats.into_iter().filter(loses).collect())
        }
    })
}

fn show(desk: &Desk, view: &MatchView, version: &Version, form: Form) -> Reply {
    let (division, entry) = (&view.division, &version.entry);
    let protests =
        view.protests.iter().filter(|filed| filed.is_open() && filed.protest.is_against(entry));
    let sheets = protests.filter(|filed| filed.moves.is_some()).map(|filed| {
        let words = t("ruling-use-sheet")
            .with("name", division.entrants.display_name(filed.protest.entrant));
        (words, format!("{}?protest={}", paths::RULING.at(entry.id), filed.protest.id))
    });
    let form = &form.with("one", entry.seats[0]);
    let name =
        |side: usize| division.entrants.display_player(entry.seats[side], entry.members[side]);
    let page = RulingPage {
        desk,
        form,
        view: division,
        heading: MatchHeading::of(view),
        id: entry.id,
        item: Item::new(view, version, Links::of(&division.event)),
        players: [0, 1].map(|side| (entry.seats[side], name(side))),
        sheets: sheets.collect(),
        replay_view: ReplayView::of_entry(division, version),
    };
    desk.show(form, &page)
}

fn preview(
    desk: &Desk,
    view: &MatchView,
    version: &Version,
    form: Form,
    reason: String,
    effects: &Effects,
) -> Reply {
    let (division, entry) = (&view.division, &effects.entry);
    let is_renewed = form.read::<Steps>()?.step == Some(Step::Confirm);
    let closed: Vec<_> = effects.protests_closed.iter().map(ToString::to_string).collect();
    let form = with_consent(form, &effects.voids, &effects.recordings).with("step", "");
    let form = &form.with("previewed", "yes").with("protests", closed.join(","));
    let protests =
        view.protests.iter().filter(|filed| effects.protests_closed.contains(&filed.protest.id));
    let protests = protests.map(|filed| {
        (protest_summary(division, filed), filed.statement.as_deref().unwrap_or_default())
    });
    let cards = Cards::new(&effects.after, Links::PUBLIC, Audience::Preview);
    let place = |place: Place| match place {
        Place::Ranked(rank) => t("effect-ranked").with("rank", rank),
        Place::StillIn => t("effect-still-in"),
        Place::Unplaced => t("effect-unplaced"),
    };
    let places = effects.places.iter().take(MOST_PLACES).map(|&(entrant, [old, new])| {
        t("effect-place")
            .with("name", division.entrants.display_name(entrant))
            .nest("old", place(old))
            .nest("new", place(new))
    });
    let more = effects.places.len().saturating_sub(MOST_PLACES);
    let numbered = effects.matches.iter().filter(|state| state.drawn.number.is_some());
    let page = PreviewPage {
        desk,
        form,
        view: division,
        heading: MatchHeading::of(view),
        id: version.entry.id,
        decision: entry.ruling.map(text::entry::ruling),
        reason,
        before: division.words().bare_result(&version.entry),
        after: (entry.action != Action::Void)
            .then(|| (division.words().result(entry), Mark::shown(entry))),
        voids: effects.voids.iter().map(|lost| division.words().summary(lost)).collect(),
        recordings: &effects.recordings,
        protests_closed: closed.len(),
        protests: protests.collect(),
        is_renewed,
        unsettles_series: effects.unsettles_series,
        cards: numbered.map(|state| cards.card(state)).collect(),
        places: places.chain((more > 0).then(|| t("and-more").count(more))).collect(),
    };
    desk.show(form, &page)
}
