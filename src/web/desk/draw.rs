//! The draw: its preview, making it, swapping in it, taking it back, and settling ties before it.

use std::collections::{BTreeMap, HashSet};

use super::prelude::*;
use crate::app::{Preview, Unplaced, draw_lots};
use crate::text::tournament::{draw_name, pairing_action};
use crate::tournament::draw::{Next, Plan};
use crate::tournament::progress::MatchStatus;
use crate::tournament::{Bye, DrawId, Format};
use crate::web::parts;
use crate::web::parts::card::{Audience, Cards};
use crate::web::parts::layout::{Extent, Layout};
use crate::web::scorer::voiding::{ask_consent, consent};

#[derive(Template)]
#[template(path = "desk/draw.html")]
struct DrawPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    next: Option<Coming<'a>>,
    /// The latest draw's name and entrants.
    latest: Option<(Message, Vec<&'a Entrant>)>,
    ties: Vec<Vec<EntrantId>>,
    played_off: Vec<Vec<EntrantId>>,
    /// Before the first draw: those who wait, or await approval.
    unplaced: Vec<Unplaced>,
}

impl DrawPage<'_> {
    fn has_delegations(&self) -> bool {
        self.view.entrants.iter().any(|entrant| entrant.details.delegation.is_some())
    }

    /// Whether the form came back from the fold, and not from a button outside it.
    fn is_adjusting(&self) -> bool {
        use Action::*;
        let action = self.form.read().ok().and_then(|typed: DrawFields| typed.action);
        matches!(action, Some(Draw | Swap | Again | Unswap | Preview))
    }

    fn is_booked(&self, entrant: EntrantId) -> bool {
        let Some(next) = self.view.next_draw() else { return false };
        let mut booked = self.view.facts.booked_byes.iter();
        booked.any(|one| (one.stage, one.round, one.entrant) == (next.stage, next.round, entrant))
    }
}

/// The draw that comes next.
struct Coming<'a> {
    name: Message,
    /// The label of the button that makes it.
    action: Message,
    is_first: bool,
    is_swiss: bool,
    /// Whether play has got far enough for it.
    is_due: bool,
    /// Whether a Swiss round waits only on held games.
    awaits_held: bool,
    /// Who could be in it, by name.
    field: Vec<&'a Entrant>,
    /// Who has not checked in, once anyone has.
    absent: Vec<&'a Entrant>,
    /// It, with its digest; or why it cannot be made.
    preview: Result<(Layout<'a>, &'a str), Message>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, &fresh(&desk, id).await?).await
}

#[derive(Deserialize)]
struct Booking {
    away: EntrantId,
    round: u32,
    kind: Option<Bye>,
}

pub async fn book_bye(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let booked = async {
        let Booking { away, round, kind } = form.read()?;
        draws::book_bye(&desk.actor, away, round, kind).await.map(|()| kind)
    };
    match booked.await {
        Ok(Some(_)) => Ok(done(paths::DRAW.at(id), t("done-bye-booked"))),
        Ok(None) => Ok(done(paths::DRAW.at(id), t("done-bye-cancelled"))),
        Err(error) => refuse(&desk, id, form, error, paths::BOOK_BYE).await,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Draw,
    Swap,
    Unswap,
    Again,
    Apart,
    Together,
    Present,
    Everyone,
    #[serde(other)]
    Preview,
}

#[derive(Deserialize)]
struct DrawFields {
    action: Option<Action>,
    digest: String,
    swap: Lazy<EntrantId>,
    swap_with: Lazy<EntrantId>,
    swaps: String,
}

pub async fn draw(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let DrawFields { action, digest, swap, swap_with, swaps } = form.read()?;
    // Two who are chosen but not yet swapped must not be dropped from the draw unseen.
    let action = if swap.is_blank() && swap_with.is_blank() {
        action.unwrap_or(Action::Preview)
    } else {
        Action::Swap
    };
    let unswapped = form.clone().with("swaps", "");
    let form = match action {
        Action::Draw => {
            let drawn = async { draws::draw(&desk.actor, id, plan(&form)?, Some(&digest)).await };
            match drawn.await {
                Ok(_) => return Ok(done(paths::DESK_DIVISION.at(id), t("done-paired"))),
                Err(error) => form.refused(error)?,
            }
        }
        Action::Swap => match swapped(swap, swap_with) {
            Ok([one, other]) => form.with("swaps", format!("{swaps} {one}-{other}")),
            Err(error) => form.refused(error)?,
        },
        Action::Preview => form,
        Action::Unswap => unswapped,
        Action::Again => unswapped.with("lots", draw_lots()),
        Action::Apart => unswapped.with("apart", "yes"),
        Action::Together => unswapped.with("apart", ""),
        Action::Present => unswapped.with("present_only", "yes"),
        Action::Everyone => unswapped.with("present_only", ""),
    };
    show(&desk, id, &form).await
}

#[derive(Deserialize)]
struct Swapping {
    draw: Option<DrawId>,
    change: Lazy<EntrantId>,
    change_with: Lazy<EntrantId>,
}

pub async fn swap(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let changed = async {
        let Swapping { draw, change, change_with } = form.read()?;
        draws::swap(&desk.actor, id, draw, swapped(change, change_with)?, &consent(&form)).await
    };
    match changed.await {
        Ok(()) => Ok(done(paths::DESK_DIVISION.at(id), t("done-swapped"))),
        Err(error) => refuse(&desk, id, form, error, paths::SWAP).await,
    }
}

#[derive(Deserialize)]
struct TakingBack {
    draw: DrawId,
    reason: String,
}

pub async fn take_back(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let taken = async {
        let TakingBack { draw, reason } = form.read()?;
        draws::take_back_draw(&desk.actor, id, Some(draw), &reason, &consent(&form)).await
    };
    match taken.await {
        Ok(()) => Ok(done(paths::DRAW.at(id), t("done-taken-back"))),
        Err(error) => refuse(&desk, id, form, error, paths::TAKE_BACK).await,
    }
}

#[derive(Deserialize)]
struct Settling {
    by_lots: bool,
    place: BTreeMap<EntrantId, Option<u32>>,
}

pub async fn settle_tie(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    let settled = async {
        let Settling { by_lots, place } = form.read_all(Form::read)?;
        let mut places: Vec<_> =
            place.into_iter().map(|(entrant, place)| (place, entrant)).collect();
        places.sort();
        let unclear = places.iter().any(|(place, _)| place.is_none())
            || places.windows(2).any(|pair| pair[0].0 == pair[1].0);
        if unclear && !by_lots {
            return Err(Error::Conflict(t("tie-places")));
        }
        let order = places.into_iter().map(|(_, entrant)| entrant).collect();
        draws::settle_tie(&desk.actor, id, order, by_lots).await
    };
    match settled.await {
        Ok(settlement) => {
            let view = desk.division(Role::Organiser, id).await?;
            let names = view.entrants.display_names(&settlement.order);
            Ok(done(paths::DRAW.at(id), t("done-tie").with("names", names)))
        }
        Err(error) => refuse(&desk, id, form, error, paths::TIE).await,
    }
}

async fn fresh(desk: &Desk, id: DivisionId) -> Result<Form> {
    let view = desk.division(Role::Arbiter, id).await?;
    let apart = view.facts.draws.last().is_some_and(|draw| draw.apart);
    Ok(Form::default().with("seeding", "lots").with("lots", draw_lots()).with_tick("apart", apart))
}

fn swapped(one: Lazy<EntrantId>, other: Lazy<EntrantId>) -> Result<[EntrantId; 2]> {
    let pair = [one.get()?, other.get()?];
    if pair[0] == pair[1] { Err(other.refuse(t("swap-same"))) } else { Ok(pair) }
}

#[derive(Deserialize)]
struct PlanFields {
    seeding: String,
    apart: bool,
    present_only: bool,
    provisional: bool,
    swaps: Vec<[EntrantId; 2]>,
    lots: Lazy<u32>,
    bye: BTreeMap<EntrantId, Option<Bye>>,
    pair: BTreeMap<EntrantId, Option<u32>>,
}

fn plan(form: &Form) -> Result<Plan> {
    let typed: PlanFields = form.read()?;
    Ok(Plan {
        lots: if typed.seeding == "lots" { typed.lots.optional()? } else { None },
        apart: Some(typed.apart),
        present_only: typed.present_only,
        swaps: typed.swaps,
        byes: typed.bye.into_iter().filter_map(|(entrant, bye)| Some((entrant, bye?))).collect(),
        pairings: pairings(typed.pair)?,
        wholly_by_hand: false,
        provisional: typed.provisional,
    })
}

/// Two entrants who are given the same number meet.
fn pairings(numbers: BTreeMap<EntrantId, Option<u32>>) -> Result<Vec<[EntrantId; 2]>> {
    let mut numbered: Vec<_> =
        numbers.into_iter().filter_map(|(entrant, number)| Some((number?, entrant))).collect();
    numbered.sort_unstable();
    let pairs = numbered.chunk_by(|one, next| one.0 == next.0).map(|same| match same {
        [(_, south), (_, north)] => Ok([*south, *north]),
        _ => Err(Error::invalid(
            format!("pair-{}", same[0].1),
            t("pairing-not-two").with("number", same[0].0).count(same.len()),
        )),
    });
    pairs.collect()
}

async fn refuse(
    desk: &Desk,
    id: DivisionId,
    form: Form,
    error: Error,
    action: paths::Path<DivisionId>,
) -> Reply {
    if let Error::WouldVoid(voids) = error {
        return ask_consent(desk, form, voids, action.at(id), paths::DRAW.at(id));
    }
    show(desk, id, &fresh(desk, id).await?.overlaid(&form).refused(error)?).await
}

async fn show(desk: &Desk, id: DivisionId, form: &Form) -> Reply {
    let view = &desk.division(Role::Arbiter, id).await?;
    desk.actor.require(draws::drawing_role(view), view.event.id)?;
    let preview = async { draws::preview_draw(&desk.actor, id, plan(form)?).await }.await;
    let unplaced = if view.is_drawn() {
        Vec::new()
    } else {
        let reader = desk.as_official(Role::Organiser);
        Unplaced::among(registration::sign_ups(&desk.actor.app, reader, id).await?.sign_ups)
    };
    let facts = &view.facts;
    let latest = facts.draws.last().map(|draw| {
        let drawn = Next { stage: draw.stage, round: facts.rounds_drawn(draw.stage) };
        (draw_name(facts, drawn), by_name(view, facts.field(draw.stage)))
    });
    let next = view.next_draw().map(|next| Coming::new(view, next, &preview));
    let ties = draws::open_ties(view);
    let played_off = draws::played_off(view);
    desk.show(form, &DrawPage { desk, form, view, next, latest, ties, played_off, unplaced })
}

impl<'a> Coming<'a> {
    fn new(view: &'a DivisionView, next: Next, preview: &'a Result<Preview>) -> Coming<'a> {
        let facts = &view.facts;
        let mut open = view.progress.matches.iter().filter(|state| !state.status.is_over());
        let awaits_held = next.round > 1
            && !view.progress.is_played_out()
            && open.all(|state| state.status == MatchStatus::Held);
        let registered: Vec<_> = view.entrants.iter().map(|entrant| entrant.id).collect();
        let drawn = preview.as_ref().map_or(facts, |preview| &preview.view.facts).field(next.stage);
        let mut field = by_name(view, if next.stage == 1 { &registered } else { drawn });
        field.retain(|entrant| facts.withdrawal(entrant.id).is_none());
        let preview =
            preview.as_ref().map_err(Error::message).and_then(|Preview { view, digest }| {
                let cards = Cards::new(view, Links::PUBLIC, Audience::Preview);
                let layout = Layout::new(view, None, Extent::Whole, &cards);
                Ok((layout.ok_or(t("draw-nothing-left"))?, digest.as_str()))
            });
        let checks_in = !view.is_drawn() && view.entrants.iter().any(|entrant| entrant.present);
        Coming {
            name: draw_name(facts, next),
            action: pairing_action(facts, next),
            is_first: !view.is_drawn(),
            is_swiss: facts.stage(next.stage).format == Format::Swiss,
            is_due: awaits_held || view.progress.is_played_out(),
            awaits_held,
            field,
            absent: view.absent().filter(|_| checks_in).collect(),
            preview,
        }
    }
}

fn by_name<'a>(view: &'a DivisionView, ids: &[EntrantId]) -> Vec<&'a Entrant> {
    let ids: HashSet<_> = ids.iter().collect();
    let mut entrants: Vec<_> =
        view.entrants.iter().filter(|entrant| ids.contains(&entrant.id)).collect();
    entrants.sort_by_cached_key(|entrant| entrant.details.name.to_lowercase());
    entrants
}
