//! Previews, swaps, delegations kept apart, and late entrants.

use serde_json::{Value, json};

use crate::support::{Division, Person, World};

async fn of_four_delegations(admin: &Person, entrants: usize, stage: Value) -> Division {
    let mut division = admin.division(0, json!({"stages": [stage]})).await;
    for index in 0..entrants {
        division
            .register(json!({"delegation": format!("Barangay {}", index * 4 / entrants)}))
            .await
            .is(201);
    }
    division
}

#[tokio::test]
async fn a_preview_stores_nothing_and_its_lots_repeat() {
    let (world, admin) = World::start().await;
    let division = admin.division(12, json!({})).await;
    let rows = world.log_rows().await;
    let preview = division.draw(json!({"by_lots": true, "preview": true})).await.is(200).json();
    assert_eq!(world.log_rows().await, rows);
    assert_eq!(
        division.draw(json!({"lots": preview["lots"]})).await.is(201).json()["pairings"],
        preview["pairings"]
    );
}

#[tokio::test]
async fn a_page_makes_only_the_draw_that_it_showed() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(4, json!({})).await;
    let path = format!("/desk/divisions/{}/draw", division.id);
    let shown = admin
        .browser
        .post(&path, &[("action", "swap"), ("swap", "4"), ("swap_with", "2")])
        .await
        .is(200);
    let make = async |page: &crate::support::Reply| {
        admin
            .browser
            .post(
                &path,
                &[
                    ("action", "draw"),
                    ("swaps", &page.field("swaps")),
                    ("digest", &page.field("digest")),
                ],
            )
            .await
    };
    division.register(json!({})).await.is(201);
    let again = make(&shown).await.is(409).says("no longer those that were previewed");
    make(&again).await.is(303);
    assert_eq!(division.pairs(1, 1).await, [(1, 0), (2, 5), (4, 0), (3, 0)]);
}

#[tokio::test]
async fn delegations_meet_as_late_as_they_can() {
    let (_world, admin) = World::start().await;
    for lots in 1..=5 {
        let knockout =
            of_four_delegations(&admin, 16, json!({"format": "single-elimination"})).await;
        knockout.draw(json!({"lots": lots, "keep_apart": true})).await.is(201);
        for quarter in knockout.pairs(1, 1).await.chunks(2) {
            let mut delegations: Vec<_> =
                quarter.iter().flat_map(|&(a, b)| [(a - 1) / 4, (b - 1) / 4]).collect();
            delegations.sort();
            assert_eq!(delegations, [0, 1, 2, 3], "lots {lots}");
        }
    }
    for stage in [json!({"format": "round-robin", "groups": 3}), json!({"format": "swiss"})] {
        let league = of_four_delegations(&admin, 12, stage).await;
        league.draw(json!({"lots": 1, "keep_apart": true})).await.is(201);
        for found in league.matches().await {
            let [south, north] =
                ["south", "north"].map(|seat| (league.seed_of(&found[seat]) - 1) / 3);
            assert_ne!(south, north);
        }
    }
}

#[tokio::test]
async fn a_swap_in_a_standing_draw_voids_what_it_must() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    eight.beat(1, 8).await;
    eight.beat(2, 7).await;
    let swap = |one, other, agreed| {
        let body = json!({"entrants": [eight.seed(one), eight.seed(other)], "void_later": agreed});
        admin.api.post("/divisions/1/draw/swap", body)
    };
    swap(5, 6, false).await.is(204);
    swap(8, 3, false).await.is(409).says("Player 1 wins");
    swap(8, 3, true).await.is(204);
    assert_eq!(eight.pairs(1, 1).await, [(1, 3), (4, 6), (2, 7), (8, 5)]);
    assert_eq!(eight.between(2, 7).await["status"], "done");
    world.visitor().get("/divisions/1").await.says("were swapped");
    world.audit(&eight).await;
}

#[tokio::test]
async fn a_late_entrant_takes_a_bye_that_voids_nothing_if_there_is_one() {
    let (world, admin) = World::start().await;
    let mut six = admin.staged(6, json!([{"format": "double-elimination"}])).await;
    six.beat(3, 6).await;
    six.beat(2, 3).await;
    six.register(json!({})).await.is(201);
    assert_eq!(six.between(1, 7).await["status"], "ready");
    six.register(json!({})).await.is(409).says("Player 2 wins");
    six.register(json!({"void_later": true})).await.is(201);
    six.register(json!({})).await.is(409).says("no bye");

    let mut numbers: Vec<_> =
        six.matches().await.iter().map(|m| m["number"].as_u64().unwrap()).collect();
    numbers.sort();
    assert_eq!(numbers, (1..=15).collect::<Vec<_>>());
    six.play_out().await;
    assert_eq!(six.ranks().await.len(), 8);
    world.audit(&six).await;
}

#[tokio::test]
async fn a_late_entrant_takes_the_rests_of_an_odd_round_robin() {
    let (world, admin) = World::start().await;
    let mut three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.beat(2, 3).await;
    three.register(json!({})).await.is(201);

    assert_eq!(three.play_out().await, 5);
    assert_eq!(three.ranks().await, [(1, 1), (2, 2), (3, 3), (4, 4)]);
    world.audit(&three).await;
}
