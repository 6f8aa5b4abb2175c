use serde_json::{Value, json};
use sungkahan::internal::tournament::draw::berger;

use crate::support::{World, id};

fn groups_then_knockout(groups: u32, advance: u32) -> Value {
    json!([{"format": "round-robin", "groups": groups, "advance": advance}, {"format": "single-elimination"}])
}

#[test]
fn the_berger_tables_are_the_published_ones() {
    let published: Value =
        serde_json::from_str(include_str!("../../fixtures/berger.json")).unwrap();
    for players in (4..=16).step_by(2) {
        assert_eq!(json!(berger(players)), published["tables"][players.to_string()], "{players}");
    }
}

#[tokio::test]
async fn a_round_robin_is_ready_at_once_can_go_twice_round_and_allows_draws() {
    let (world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin", "twice": true}])).await;
    assert_eq!(three.matches().await.iter().filter(|m| m["status"] == "ready").count(), 6);
    assert_eq!(
        (three.pairs(1, 1).await, three.pairs(1, 4).await),
        (vec![(1, 0), (2, 3)], vec![(0, 1), (3, 2)])
    );
    three.score(2, 3, [49, 49]).await;
    let drawn = three.between(2, 3).await;
    assert_eq!((&drawn["status"], &drawn["winner"]), (&json!("done"), &json!(null)));
    let points: Vec<_> = admin
        .api
        .list(&three.path("standings"))
        .await
        .iter()
        .map(|row| row["points"].clone())
        .collect();
    assert_eq!(points, [0.5, 0.5, 0.0], "a rest is worth nothing");
    world.visitor().get("/divisions/1/standings").await.says("Cross-table").says("Player 2 · ½");
}

#[tokio::test]
async fn groups_are_snaked_and_their_best_are_kept_apart_in_the_play_off() {
    let (world, admin) = World::start().await;
    let twelve = admin.staged(12, groups_then_knockout(4, 2)).await;
    twelve.draw(json!({})).await.is(409).says("12 matches are still to be played");
    twelve.play_out().await;
    let table = admin.api.list(&twelve.path("standings?stage=1")).await;
    let seeds: Vec<_> = table.iter().map(|row| twelve.seed_of(&row["entrant"])).collect();
    assert_eq!(seeds, [1, 8, 9, 2, 7, 10, 3, 6, 11, 4, 5, 12]);

    twelve.draw(json!({})).await.is(201);
    for half in twelve.pairs(2, 1).await.chunks(2) {
        let mut groups: Vec<_> =
            half.iter().flat_map(|&(winner, second)| [winner, 9 - second]).collect();
        groups.sort();
        assert_eq!(
            groups,
            [1, 2, 3, 4],
            "a winner meets a runner-up, and group mates only in the final"
        );
    }
    twelve.play_out().await;
    let ranks: Vec<_> = twelve.ranks().await.into_iter().map(|(_, rank)| rank).collect();
    assert_eq!(ranks, [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9]);
    twelve.draw(json!({})).await.is(409).says("Everything is paired");
    world.visitor().get("/draws/1").await.says("Group D");
    world.audit(&twelve).await;
}

#[tokio::test]
async fn a_typo_in_a_group_needs_the_play_off_taken_back_only_if_it_changes_who_went_on() {
    let (world, admin) = World::start().await;
    let six = admin.staged(6, groups_then_knockout(2, 2)).await;
    let typo = six.beat(4, 5).await;
    six.play_out().await;
    six.draw(json!({})).await.is(201);
    let correct = |score, replaces| {
        six.enter(4, 5, json!({"score": score, "replaces": replaces, "reason": "Typo"}))
    };
    let harmless = id(&correct([57, 41], typo).await.is(201).json());
    correct([41, 57], harmless).await.is(409).says("Take that stage's pairings back first");
    admin.api.delete(&format!("/entries/{harmless}?reason=Typo")).await.is(409);

    admin.api.delete(&six.path("draw")).await.is(204);
    correct([41, 57], harmless).await.is(201);
    six.draw(json!({})).await.is(201);
    assert_eq!(six.pairs(2, 1).await, [(1, 3), (2, 5)]);
    world.audit(&six).await;
}

#[tokio::test]
async fn a_tie_across_the_cut_is_settled_before_the_draw() {
    let (world, admin) = World::start().await;
    let six = admin.staged(6, groups_then_knockout(2, 1)).await;
    for (winner, loser) in [(1, 4), (4, 5), (5, 1), (2, 3), (3, 6), (6, 2)] {
        six.beat(winner, loser).await;
    }
    six.draw(json!({})).await.is(409).says("Player 1, Player 4, Player 5");
    world.visitor().get("/divisions/1/standings").await.says("must settle it");
    let ties = admin.api.list(&six.path("ties")).await;
    admin
        .api
        .post(&six.path("ties"), json!({"entrants": [six.seed(1), six.seed(4)]}))
        .await
        .is(409);
    let lots = admin
        .api
        .post(&six.path("ties"), json!({"entrants": ties[1]["entrants"], "by_lots": true}))
        .await
        .is(200)
        .json();

    let place = |one, four, five| [("place-1", one), ("place-4", four), ("place-5", five)];
    admin
        .browser
        .post("/desk/divisions/1/tie", &place("1", "1", "3"))
        .await
        .is(409)
        .says("a different place");
    admin
        .browser
        .submit("/desk/divisions/1/tie", &place("1", "2", "3"))
        .await
        .says("Correct a play-off's order");
    admin.browser.submit("/desk/divisions/1/tie", &place("3", "2", "1")).await;
    admin
        .api
        .post(&six.path("ties"), json!({"entrants": ties[1]["entrants"], "by_lots": true}))
        .await
        .is(409);
    six.draw(json!({})).await.is(201);
    assert_eq!(six.pairs(2, 1).await, [(5, six.seed_of(&lots["entrants"][0]))]);
    world
        .visitor()
        .get("/divisions/1/standings")
        .await
        .says("Decided by a play-off")
        .says("Decided by lots");
    world.audit(&six).await;
}

#[tokio::test]
async fn a_withdrawn_qualifiers_place_passes_down_until_the_play_off_is_drawn() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, groups_then_knockout(1, 2)).await;
    four.play_out().await;
    four.withdraw(2).await;
    four.draw(json!({})).await.is(201);
    assert_eq!(four.pairs(2, 1).await, [(1, 3)]);
    four.reinstate(2, "").await.is(409).says("who went on");

    let groups = admin.api.list(&four.path("standings?stage=1")).await;
    four.withdraw(1).await;
    assert_eq!(admin.api.list(&four.path("standings?stage=1")).await, groups);
    assert_eq!(four.ranks().await, [(3, 1), (1, 2), (2, 3), (4, 4)]);
}

#[tokio::test]
async fn a_tie_that_includes_a_withdrawn_entrant_is_settled_among_the_rest() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, groups_then_knockout(1, 2)).await;
    for (winner, loser) in [(1, 2), (1, 3), (1, 4), (2, 3), (3, 4), (4, 2)] {
        four.beat(winner, loser).await;
    }
    four.withdraw(4).await;
    admin.api.post(&four.path("ties"), json!({"entrants": [3, 2]})).await.is(200);
    assert_eq!(four.drawn().await.pairs(2, 1).await, [(1, 3)]);
}

#[tokio::test]
async fn disqualifying_the_last_of_a_group_leaves_the_others_in_order() {
    let (world, admin) = World::start().await;
    let four = admin.staged(4, groups_then_knockout(1, 2)).await;
    for (winner, loser, count) in
        [(1, 2, 50), (1, 3, 50), (1, 4, 50), (2, 3, 50), (3, 4, 70), (4, 2, 51)]
    {
        four.score(winner, loser, [count, 98 - count]).await;
    }
    let four = four.drawn().await;
    four.withdraw(4).await;
    admin.api.post("/entrants/4/withdrawal", json!({"disqualified": true})).await.is(201);
    assert_eq!(four.ranks().await, [(1, 1), (3, 1), (2, 3), (4, 0)]);
    world.audit(&four).await;
}

#[tokio::test]
async fn a_tie_names_the_match_whose_count_would_settle_it() {
    let (world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.score(1, 2, [70, 28]).await;
    three.score(2, 3, [50, 48]).await;
    let bare = three.enter(3, 1, json!({"winner": three.seed(3)})).await.is(201).json();
    let number = &three.between(1, 3).await["number"];
    admin
        .browser
        .get(&three.at_desk("draw"))
        .await
        .says(&format!("add it as a correction: Match {number}"));
    world.visitor().get("/divisions/1/standings").await.has_markup("<s>42</s>");
    let counted = json!({"score": [50, 48], "replaces": bare["id"], "reason": "Counted."});
    three.enter(3, 1, counted).await.is(201);
    admin.browser.get(&three.at_desk("draw")).await.omits("A tie to settle");
}
