//! What happens to round robins and Swisses on a real day: leavers, penalties, byes and late entrants.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use sungkahan::internal::game::Outcome;
use sungkahan::internal::tournament::draw::{Candidate, Plan, make};
use sungkahan::internal::tournament::progress::Progress;
use sungkahan::internal::tournament::standings::qualifiers;
use sungkahan::internal::tournament::*;

use crate::support::{World, id};

fn drawn(stages: Vec<Stage>, entrants: usize) -> (Facts, Vec<Candidate>) {
    let candidate = |id| Candidate { id: EntrantId(id), seed: None, delegation: None };
    let candidates: Vec<_> = (1..=entrants as i64).map(candidate).collect();
    let mut facts =
        Facts { settings: Settings { stages, ..Settings::default() }, ..Facts::default() };
    facts.draws.push(make(&facts, &candidates, &Plan::default()).unwrap().into());
    (facts, candidates)
}

#[test]
fn group_mates_are_spread_evenly_over_every_part_of_the_bracket() {
    let mut dice = StdRng::seed_from_u64(1933);
    for (groups, advance, _) in
        (2..=9).flat_map(|g| (1..=6).flat_map(move |a| (0..4).map(move |n| (g, a, n))))
    {
        let first = Stage {
            groups,
            advance: Some(advance),
            tiebreaks: vec![TieBreak::Lots],
            ..Stage::new(Format::RoundRobin)
        };
        let size = groups * advance.max(2) + dice.random_range(0..=groups);
        let (mut facts, candidates) = drawn(vec![first, Stage::knockout(2)], size as usize);
        for state in &Progress::of(&facts).matches {
            let outcome = Some([Outcome::South, Outcome::North][dice.random_range(0..2)]);
            facts.entries.extend(state.pair().map(|seats| Entry {
                id: EntryId(0),
                match_id: state.drawn.id,
                board: 1,
                game: 1,
                action: Action::Enter,
                seats,
                members: [None; 2],
                status: Status::Counted,
                pending: None,
                report: Report::bare(Ending::Played, outcome),
                ruling: None,
            }));
        }
        let through = qualifiers(&facts, &Progress::of(&facts), 1).unwrap();
        let of = |source: Source| through.iter().find(|one| Some(one.entrant) == source.entrant());
        let bracket = make(&facts, &candidates, &Plan::default()).unwrap().matches;
        let slots: Vec<_> = bracket
            .iter()
            .filter(|drawn| drawn.round == 1)
            .flat_map(|drawn| drawn.sources.map(of))
            .collect();
        let seeds: Vec<_> = through.iter().map(|one| one.entrant).collect();
        let plain = draw::knockout(&Stage::knockout(2), &seeds);
        for (slot, unmoved) in
            slots.iter().zip(plain.iter().flat_map(|drawn| drawn.sources.map(of)))
        {
            assert_eq!(
                slot.map(|one| one.place),
                unmoved.map(|one| one.place),
                "only equal places change slots"
            );
        }
        for part in (1..slots.len().ilog2()).flat_map(|level| slots.chunks(1 << level)) {
            let count = |group| part.iter().flatten().filter(|one| one.group == group).count();
            let counts: Vec<_> = (1..=groups).map(count).collect();
            assert!(
                counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1,
                "{groups} groups of {advance}: {counts:?}"
            );
        }
    }
}

#[test]
fn nobody_has_one_seat_three_times_running_in_a_double_round_robin() {
    for size in 2..=20 {
        let (facts, _) = drawn(vec![Stage { twice: true, ..Stage::new(Format::RoundRobin) }], size);
        let mut seats = HashMap::<_, Vec<usize>>::new();
        for drawn in facts.draws[0].matches.iter().filter(|drawn| drawn.number.is_some()) {
            (0..2).for_each(|seat| seats.entry(drawn.sources[seat]).or_default().push(seat));
        }
        for own in seats.values() {
            assert_eq!(own.iter().sum::<usize>(), size - 1);
            assert!(own.windows(3).all(|run| run != [0; 3] && run != [1; 3]), "{size}: {own:?}");
        }
    }
}

#[tokio::test]
async fn an_early_leavers_matches_count_for_nobody_if_they_are_annulled() {
    let (world, admin) = World::start().await;
    for (leavers, champion) in [(json!(null), 2), (json!("annulled"), 1)] {
        let six = admin.staged(6, json!([{"format": "round-robin", "leavers": leavers}])).await;
        six.beat(6, 1).await;
        six.beat(5, 6).await;
        six.withdraw(6).await;
        six.score(1, 2, [49, 49]).await;
        six.score(1, 3, [90, 8]).await;
        six.play_out().await;
        let ranks = six.ranks().await;
        assert_eq!((ranks[0], ranks[5] == (6, 0)), ((champion, 1), champion == 1));
        world.audit(&six).await;
    }
    world.visitor().get("/divisions/2/standings").await.says("none of their matches counts");
    let half = admin.staged(5, json!([{"format": "round-robin", "leavers": "annulled"}])).await;
    half.beat(5, 1).await;
    half.beat(5, 2).await;
    half.withdraw(5).await;
    assert_eq!(half.ranks().await[0], (5, 1), "half of the matches are enough");
    let presets = admin.api.list("/presets?entrants=12&tables=4").await;
    assert_eq!(presets[1]["stages"][0]["leavers"], "annulled");
}

#[tokio::test]
async fn unequal_groups_are_compared_per_match_and_a_correction_can_outdate_the_seeding() {
    let (_world, admin) = World::start().await;
    let stages = json!([{"format": "round-robin", "groups": 2, "advance": 2}, {"format": "single-elimination"}]);
    let seven = admin.staged(7, stages).await;
    seven.score(2, 7, [49, 49]).await;
    let entry = seven.beat(1, 4).await;
    seven.play_out().await;
    assert_eq!(
        seven.draw(json!({})).await.json()["seeds"],
        json!([1, 2, 3, 4]),
        "2 of 2 is more than 2½ of 3"
    );
    admin.browser.get("/desk/divisions/1").await.omits("no longer follows");
    seven
        .enter(1, 4, json!({"score": [40, 58], "replaces": entry, "reason": "Swapped"}))
        .await
        .is(201);
    for path in ["/desk/divisions/1", &format!("/desk/matches/{}", id(&seven.between(1, 5).await))]
    {
        admin.browser.get(path).await.says("no longer follows").says("Pair again");
    }
    admin.api.get("/events/1/divisions").await.says("no longer follows");
}

#[tokio::test]
async fn a_late_entrant_joins_an_even_group_and_every_result_stays() {
    let (world, admin) = World::start().await;
    let mut group = admin.staged(4, json!([{"format": "round-robin", "twice": true}])).await;
    group.beat(1, 4).await;
    group.register(json!({})).await.is(201);
    group.register(json!({})).await.is(201);
    for due in group.matches().await.iter().filter(|one| one["status"] == "ready") {
        let winner = due["south"].as_i64().min(due["north"].as_i64());
        let game = json!({"south": due["south"], "north": due["north"], "winner": winner});
        admin.api.post(&format!("/matches/{}/games", id(due)), game).await.is(201);
    }
    assert_eq!(group.ranks().await, [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)]);
    world.visitor().get("/divisions/1").await.says("Match 30");
    world.audit(&group).await;
}

#[tokio::test]
async fn a_penalty_shows_in_the_table_and_leaves_opponents_tie_breaks_alone() {
    let (world, admin) = World::start().await;
    let swiss = admin.staged(4, json!([{"format": "swiss"}])).await;
    swiss.play_out().await;
    let row = async |seed: i64| {
        swiss
            .api
            .list(&swiss.path("standings"))
            .await
            .into_iter()
            .find(|row| row["entrant"] == seed)
            .unwrap()
    };
    let before = row(3).await["tiebreaks"]["buchholz"].clone();
    for points in [0.0, -1.0, 0.3, 1e9] {
        admin
            .api
            .post("/entrants/1/penalty", json!({"points": points, "reason": "Late"}))
            .await
            .is(422);
    }
    for status in [201, 200] {
        admin
            .api
            .post("/entrants/1/penalty", json!({"points": 1.5, "reason": "Threw shells"}))
            .await
            .is(status);
    }
    assert_eq!((&row(1).await["points"], &row(1).await["rank"]), (&json!(-0.5), &json!(4)));
    assert_eq!(row(3).await["tiebreaks"]["buchholz"], before);
    for path in ["/divisions/1/standings", "/events/1/log/1", "/events/1/archive.json"] {
        world.visitor().get(path).await.is(200).omits("Threw");
    }
    world.visitor().get("/divisions/1/standings").await.says("Penalty −1½ −½");
    admin.browser.get(&swiss.at_desk("withdrawals")).await.says("Threw shells");
    world.audit(&swiss).await;
    admin.browser.submit(&swiss.at_desk("penalties"), &[("lift", "1")]).await;
    admin
        .browser
        .submit(
            &swiss.at_desk("penalties"),
            &[("penalised", "2"), ("points", "½"), ("reason", "Late")],
        )
        .await;
    assert_eq!((&row(1).await["points"], &row(2).await["points"]), (&json!(1.0), &json!(0.5)));
    let knockout = admin.knockout(2).await;
    admin
        .api
        .post(
            &format!("/entrants/{}/penalty", knockout.seed(1)),
            json!({"points": 1, "reason": "Late"}),
        )
        .await
        .is(409);
}

#[tokio::test]
async fn the_bye_passes_over_one_who_has_won_by_forfeit() {
    let (_world, admin) = World::start().await;
    let swiss = admin.staged(3, json!([{"format": "swiss"}])).await;
    swiss.forfeit(1, 2, json!({"absent": [1]})).await.is(201);
    admin.api.post("/entrants/2/penalty", json!({"points": 1, "reason": "Late"})).await.is(201);
    assert_eq!(swiss.drawn().await.pairs(1, 2).await, [(3, 2), (1, 0)]);
}

#[tokio::test]
async fn a_swiss_keeps_delegations_apart_in_every_round() {
    let (_world, admin) = World::start().await;
    let people = [
        "A/Toril",
        "B/Agdao",
        "C/Toril",
        "D/Agdao",
        "E/Baguio",
        "F/Bunawan",
        "G/Calinan",
        "H/Talomo",
    ];
    let swiss =
        admin.division(0, json!({"stages": [{"format": "swiss"}]})).await.with(&people).await;
    swiss.draw(json!({"keep_apart": true})).await.is(201);
    swiss.play_out().await;
    admin.browser.get(&swiss.at_desk("draw")).await.says("Schools are kept apart");
    let together = swiss.draw(json!({"keep_apart": false, "preview": true})).await.json();
    assert_eq!(together["pairings"][0], json!([1, 3]));
    assert_eq!(swiss.drawn().await.pairs(1, 2).await[..2], [(1, 4), (2, 3)]);
}

#[tokio::test]
async fn a_bye_is_booked_for_a_later_round() {
    let (world, admin) = World::start().await;
    let swiss = admin.staged(6, json!([{"format": "swiss"}])).await;
    for (round, kind) in [(1, "half"), (4, "half"), (2, "pairing")] {
        admin.api.put("/entrants/1/bye", json!({"round": round, "kind": kind})).await.is(422);
    }
    admin.api.put("/entrants/2/bye", json!({"round": 2, "kind": "zero"})).await.is(204);
    let page = admin
        .browser
        .submit(&swiss.at_desk("byes"), &[("away", "1"), ("round", "3"), ("kind", "half")])
        .await;
    admin
        .browser
        .send(&page.says("Player 1 sits out round 3, for ½"), &swiss.at_desk("byes"), &[])
        .await
        .is(303);
    assert_eq!(
        swiss.api.list(&swiss.path("byes")).await,
        [json!({"entrant": 1, "round": 3, "kind": "half"})]
    );
    for _ in 0..2 {
        swiss.play_out().await;
        swiss.draw(json!({})).await.is(201);
    }
    let byes = swiss
        .matches()
        .await
        .into_iter()
        .filter(|one| one["bye"] == "half" || one["bye"] == "zero");
    assert_eq!(
        byes.map(|one| json!([one["south"], one["round"]])).collect::<Vec<_>>(),
        [json!([1, 3])]
    );
    world.audit(&swiss).await;
}

#[tokio::test]
async fn a_swiss_that_is_taken_back_works_out_its_rounds_again() {
    let (world, admin) = World::start().await;
    let mut swiss = admin.staged(4, json!([{"format": "swiss"}])).await;
    admin.api.delete(&swiss.path("draw")).await.is(204);
    for _ in 0..28 {
        swiss.register(json!({})).await.is(201);
    }
    swiss.draw(json!({})).await.is(201);
    assert_eq!(admin.api.list("/events/1/divisions").await[0]["stages"][0]["rounds"], 5);
    world.audit(&swiss).await;
}

#[tokio::test]
async fn a_match_that_a_reinstatement_reopens_is_on_the_pages() {
    let (_world, admin) = World::start().await;
    let swiss = admin.staged(6, json!([{"format": "swiss"}])).await;
    swiss.withdraw(4).await;
    swiss.play_out().await;
    swiss.draw(json!({})).await.is(201);
    swiss.reinstate(4, "").await.is(200);
    for path in ["/desk/divisions/1", "/divisions/1"] {
        admin.browser.get(path).await.says("from an earlier round: Match 1");
    }
}

#[tokio::test]
async fn a_leaver_is_judged_as_things_stood_when_they_left() {
    let (world, admin) = World::start().await;
    let mut five = admin.staged(5, json!([{"format": "round-robin", "leavers": "annulled"}])).await;
    five.beat(4, 1).await;
    five.beat(4, 2).await;
    five.withdraw(4).await;
    five.register(json!({})).await.is(201);
    assert!(!five.ranks().await.contains(&(4, 0)), "two of four, whoever came later");
    world.audit(&five).await;

    let stages = json!([{"format": "round-robin", "leavers": "annulled", "advance": 2}, {"format": "single-elimination"}]);
    let four = admin.staged(4, stages).await;
    for other in [1, 2] {
        four.forfeit(other, 4, json!({"absent": [four.seed(4)]})).await.is(201);
    }
    four.play_out().await;
    four.draw(json!({})).await.is(201);
    let before = four.api.list(&four.path("standings?stage=1")).await;
    four.withdraw(4).await;
    assert_eq!(four.api.list(&four.path("standings?stage=1")).await, before);
}
