//! Whatever is kept between requests must equal a fresh load.

use sungkahan::internal::app::{App, HallView, Reader, Wait, events, players, seasons, tables};
use sungkahan::internal::game::Game;

use super::day::Day;
use super::state::{EVENT, State};
use super::{Checked, require};

const CHECK: &str = "each cache equals a fresh load";

pub async fn views(day: &Day) -> Checked {
    let (app, fresh) = (&day.world.app, &day.world.app.with_empty_caches());
    let (kept, loaded) =
        (&day.state.hall, &tables::hall(fresh, Reader::Console, EVENT).await.unwrap());
    for (kept, loaded) in kept.event.divisions.iter().zip(&loaded.event.divisions) {
        let id = kept.id;
        require!(
            CHECK,
            (&kept.facts, &kept.name) == (&loaded.facts, &loaded.name),
            "the facts of {id}"
        );
        require!(CHECK, kept.progress == loaded.progress, "the progress of {id}");
        require!(
            CHECK,
            (&kept.tables.times, kept.terms) == (&loaded.tables.times, loaded.terms),
            "the times or terms of {id}"
        );
        require!(
            CHECK,
            kept.derived.standings() == loaded.derived.standings(),
            "the standings of {id}"
        );
        let public = [kept, loaded].map(|view| view.clone().for_public());
        for [kept, loaded] in [[kept, loaded], public.each_ref()] {
            let is_same = kept.entrants.iter().eq(loaded.entrants.iter())
                && kept.entrants.iter().all(|one| {
                    kept.entrants.members_ever(one.id) == loaded.entrants.members_ever(one.id)
                        && kept.entrants.display_name(one.id)
                            == loaded.entrants.display_name(one.id)
                });
            require!(CHECK, is_same, "the entrants of {id}");
        }
    }
    require!(CHECK, clashes(kept) == clashes(loaded), "who is busy");

    let (shared, _) = tables::table(&day.halls, &day.admin.actor, EVENT, 1).await.unwrap();
    for (shared, loaded) in shared.event.divisions.iter().zip(&loaded.event.divisions) {
        let is_same = (&shared.fingerprint, &shared.tables.calls, &shared.tables.times)
            == (&loaded.fingerprint, &loaded.tables.calls, &loaded.tables.times)
            && shared.tables.being_recorded().eq(loaded.tables.being_recorded());
        require!(CHECK, is_same, "the tables' hall, in {}", shared.id);
    }
    let rest =
        |hall: &HallView| (hall.table_settings, hall.rules.clone(), hall.arbiter_requests.len());
    require!(CHECK, rest(&shared) == rest(loaded), "the tables' hall");

    let ranking =
        async |app: &App| format!("{:?}", players::ranking(app, Game::Sungka).await.unwrap());
    require!(CHECK, ranking(app).await == ranking(fresh).await, "the ranking");
    let highlights = async |app: &App| {
        Vec::from_iter(
            events::highlights(app, &kept.event).await.unwrap().into_iter().map(|one| one.words),
        )
    };
    require!(CHECK, highlights(app).await == highlights(fresh).await, "the highlights");
    let season = seasons::view(fresh, Reader::Console, 1.into()).await.unwrap();
    require!(CHECK, day.state.season == season, "the season");
    Ok(())
}

fn clashes(hall: &HallView) -> Vec<Option<String>> {
    let busy = hall.busy();
    let waits = hall.uncalled().take(8).map(|(division, state)| hall.wait(&busy, division, state));
    waits
        .map(|wait| if let Some(Wait::Busy { name, .. }) = wait { Some(name) } else { None })
        .collect()
}

/// Fills the page cache, before a step.
pub async fn warm_pages(day: &Day) -> Vec<String> {
    let paths = watched(&day.state);
    for path in &paths {
        day.visitor().get(path).await;
    }
    paths
}

pub async fn pages(day: &Day, paths: &[String]) -> Checked {
    let fresh = day.world.with_empty_caches().await;
    for path in paths {
        let (kept, made) = (day.visitor().get(path).await, fresh.get(path).await);
        require!(
            CHECK,
            kept.status == made.status && (kept.status != 200 || kept.body == made.body),
            "{path}"
        );
    }
    Ok(())
}

fn watched(state: &State) -> Vec<String> {
    let mut paths = vec!["/events/1/log/1".into(), "/api/v1/divisions/1/matches".into()];
    for view in state.divisions() {
        paths.push(format!("/divisions/{}", view.id));
        paths.extend(view.derived.due().next().map(|state| format!("/matches/{}", state.drawn.id)));
    }
    paths
}
