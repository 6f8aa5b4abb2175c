//! The timetable's forecast against days that are played on a real server. `FORECAST_DAYS=40` plays more.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, TimeDelta, Utc};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use sungkahan::internal::app::{Reader, tables};
use sungkahan::internal::tournament::MatchId;

use super::timetable::{PLAN, set_clock};
use crate::support::{Division, World};

const PLANNED_MINUTES: f64 = 20.0;

/// In minutes, by what was forecast.
type Errors = BTreeMap<&'static str, Vec<i64>>;

/// Log-normal, unlike the even spread that the forecast assumes: nine games in ten take 0.5 to 1.7 times the mean.
fn length(dice: &mut StdRng, mean: f64) -> TimeDelta {
    let normal = (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0;
    TimeDelta::seconds((60.0 * mean * (0.35 * normal - 0.06).exp()) as i64)
}

async fn set_up(world: &World, dice: &mut StdRng) -> Vec<Division> {
    let admin = world.person("Admin", true).await;
    let first = admin.division(0, json!({"best_of": dice.random_range(0..2) * 2 + 1})).await;
    let swiss =
        first.sibling(json!({"name": "Swiss", "stages": [{"format": "swiss", "rounds": 3}]})).await;
    let groups = json!([{"format": "round-robin", "groups": 2, "advance": 2, "tiebreaks": ["shell-difference", "lots"]}, {"format": "single-elimination"}]);
    let all = vec![first.sibling(json!({"name": "Groups", "stages": groups})).await, swiss, first];
    for division in &all {
        let names = (0..dice.random_range(7..=10))
            .map(|number| format!("Player {}-{number}\n", division.id));
        division.import(format!("Name\n{}", names.collect::<String>()), "").await.is(201);
    }
    let tables = dice.random_range(4..=8).to_string();
    let plan = [
        ("tables", &*tables),
        ("minutes", "20"),
        ("day-1.date", "2027-01-15"),
        ("day-1.from", "08:00"),
        ("day-1.to", "18:00"),
    ];
    admin.browser.submit(PLAN, &plan).await;
    all
}

/// `slowness` is how much longer than planned the games really are.
async fn play(seed: u64, slowness: f64, errors: &mut Errors) {
    let (world, mut dice) = (World::empty().await, StdRng::seed_from_u64(seed));
    set_clock(&world, "07:50");
    let (app, divisions) = (&world.app, set_up(&world, &mut dice).await);
    let pace = async || tables::pace(app, 1.into()).await.unwrap().0.unwrap();
    let first_end = pace().await.forecast.end;
    let (mut ends, mut told) = (HashMap::<MatchId, DateTime<Utc>>::new(), HashMap::new());
    let (mut paired_at, mut later_end, mut since) = (HashMap::new(), None, app.now());
    loop {
        since = tables::call_started_rounds(app, since).await.unwrap();
        let (views, now) = (
            tables::hall(app, Reader::Console, 1.into()).await.unwrap().event.divisions,
            app.now(),
        );
        if views.iter().all(|view| view.is_finished()) {
            break;
        }
        let forecast = &pace().await.forecast;
        let soon = forecast.starts.iter().filter(|&(_, &start)| {
            start - now <= TimeDelta::hours(1) && start - now >= TimeDelta::minutes(15)
        });
        for (&id, &start) in soon {
            told.entry(id).or_insert(start);
        }
        later_end =
            later_end.or((forecast.end - now <= TimeDelta::hours(2)).then_some(forecast.end));
        let (mut next, mut has_acted) = (now + TimeDelta::minutes(5), false);
        for view in &views {
            let division = divisions.iter().find(|one| one.id == view.id.0).unwrap();
            if view.next_draw().is_some() && view.derived.due().next().is_none() {
                let at = *paired_at
                    .entry((view.id, view.facts.draws.len()))
                    .or_insert(now + TimeDelta::minutes(dice.random_range(1..=5)));
                next = next.min(at);
                if at <= now {
                    has_acted =
                        division.draw(json!({"lots": seed + 1})).await.is(201).status == 201;
                }
            }
            for call in &view.tables.calls {
                errors.entry("A match's start, told 15 to 60 minutes ahead").or_default().extend(
                    told.remove(&call.match_id).map(|start| (call.called_at - start).num_minutes()),
                );
                let end = *ends
                    .entry(call.match_id)
                    .or_insert_with(|| now + length(&mut dice, PLANNED_MINUTES * slowness));
                next = next.min(end);
                if end <= now {
                    let (count, number) = (
                        dice.random_range(10..=48) + 40 * dice.random_range(0..2),
                        view.progress.get(call.match_id).unwrap().next_game(1),
                    );
                    let game = json!({"south": call.pair[0].0, "north": call.pair[1].0, "score": [count, 98 - count], "number": number});
                    division
                        .api
                        .post(&format!("/matches/{}/games", call.match_id), game)
                        .await
                        .is(201);
                    has_acted = ends.remove(&call.match_id).is_some();
                }
            }
            next = view
                .tables
                .times
                .values()
                .filter_map(|time| time.starts_at)
                .filter(|&start| start > now)
                .fold(next, DateTime::min);
        }
        if !has_acted {
            app.shift_clock(next - now + TimeDelta::seconds(1));
        }
    }
    for (what, told) in [
        ("The end, told before play", first_end),
        ("The end, told two hours ahead", later_end.unwrap()),
    ] {
        errors.entry(what).or_default().push((app.now() - told).num_minutes());
    }
    errors
        .entry("(The day's length)")
        .or_default()
        .push((app.now() - "2027-01-15T00:00:00Z".parse::<DateTime<Utc>>().unwrap()).num_minutes());
}

#[tokio::test]
async fn the_forecast_is_near_what_happens_with_games_of_uneven_length() {
    let days = std::env::var("FORECAST_DAYS").map_or(1, |days| days.parse().unwrap());
    for slowness in [1.0, 1.3] {
        let mut errors = Errors::new();
        for seed in 0..days {
            play(seed, slowness, &mut errors).await;
        }
        for (what, mut all) in errors {
            let mean = all.iter().sum::<i64>() / all.len() as i64;
            all.iter_mut().for_each(|error| *error = error.abs());
            all.sort();
            let [median, most] = [5, 9].map(|tenths| all[all.len() * tenths / 10]);
            println!(
                "At {slowness} times the planned length. {what}: {median} min, 9 in 10 within {most}, late by {mean} on average, of {}",
                all.len()
            );
            let most_median = match what {
                "(The day's length)" => continue,
                "The end, told before play" if slowness > 1.0 => continue,
                "A match's start, told 15 to 60 minutes ahead" => 15,
                _ => 45,
            };
            assert!(median <= most_median, "{what}: {median}");
        }
    }
}
