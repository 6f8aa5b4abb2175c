//! Players across events: finding one, merging duplicates, separating namesakes, and anonymising.

use super::prelude::*;
use crate::app::{Profile, ProfilesView};
use crate::tournament::{AppearanceId, PlayerId};
use crate::web::parts::entrant_input;

const LISTED: usize = 60;

#[derive(Template)]
#[template(path = "desk/players.html")]
struct ListPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a ProfilesView,
    found: Vec<&'a Profile>,
}

#[derive(Template)]
#[template(path = "desk/player.html")]
struct PlayerPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a ProfilesView,
    id: PlayerId,
    profile: &'a Profile,
    /// Those whom they could be merged with.
    found: Vec<&'a Profile>,
}

#[derive(Deserialize)]
struct Search {
    q: String,
}

pub async fn list(desk: Desk, form: Form) -> Reply {
    let view = &players::profiles(&desk.actor).await?;
    let found = view.search(&form.read::<Search>()?.q);
    desk.show(&form, &ListPage { desk: &desk, form: &form, view, found })
}

pub async fn page(desk: Desk, Id(id): Id<PlayerId>, query: Form) -> Reply {
    show(&desk, id, &query).await
}

#[derive(Deserialize)]
struct Change {
    apart: Option<PlayerId>,
    separate: Option<AppearanceId>,
    anonymise: bool,
    merge: Lazy<PlayerId>,
    from_list: bool,
}

pub async fn change(Id(id): Id<PlayerId>, Posted(desk, form): Posted) -> Reply {
    let actor = &desk.actor;
    actor.require_administrator()?;
    let changed = async {
        Ok(match form.read()? {
            Change { apart: Some(other), .. } => {
                players::tell_players_apart(actor, [id, other]).await?;
                (id, t("done-two-players"))
            }
            Change { separate: Some(appearance), .. } => {
                players::separate_player(actor, id, appearance).await?;
                (id, t("done-separated"))
            }
            Change { anonymise: true, .. } => {
                players::anonymise(actor, id).await?;
                (id, t("done-anonymised"))
            }
            Change { merge, .. } => {
                (players::merge_players(actor, [id, merge.get()?]).await?, t("done-merged"))
            }
        })
    };
    match changed.await {
        Ok((_, notice)) if form.read::<Change>()?.from_list => Ok(done(paths::PROFILES, notice)),
        Ok((id, notice)) => Ok(done(paths::PROFILE.at(id), notice)),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: PlayerId, form: &Form) -> Reply {
    let view = &players::profiles(&desk.actor).await?;
    let id = match players::merged_into(&desk.actor.app, id).await? {
        Some(other) if form.failure.is_none() => return Ok(redirect(paths::PROFILE.at(other))),
        other => other.unwrap_or(id),
    };
    let profile = view.profiles.get(&id).ok_or(Error::NotFound)?;
    let likely = view.duplicates.iter().filter(|pair| pair.contains(&id)).flatten();
    let Search { q } = form.read()?;
    let mut found = match q.trim() {
        "" => likely.filter_map(|id| view.profiles.get(id)).collect(),
        _ => view.search(&q),
    };
    found.retain(|other| other.latest().player != id);
    desk.show(form, &PlayerPage { desk, form, view, id, profile, found })
}
