use std::collections::HashSet;

use serde_json::{Value, json};
use sungkahan::internal::archive::Role;

use crate::support::{GAME, World};

fn swiss(rounds: u32) -> Value {
    json!([{"format": "swiss", "rounds": rounds}])
}

#[tokio::test]
async fn the_top_half_meets_the_bottom_half_and_each_pairing_says_why() {
    let (world, admin) = World::start().await;
    let eight = admin.staged(8, swiss(3)).await;
    assert_eq!(eight.pairs(1, 1).await, [(1, 5), (2, 6), (3, 7), (4, 8)]);
    eight.play_out().await;
    eight.draw(json!({})).await.is(201);
    assert_eq!(eight.pairs(1, 2).await, [(1, 3), (2, 4), (5, 7), (6, 8)]);
    let reason = "Both had 1. The top half of that score meets the bottom half, in order.";
    assert_eq!(eight.between(1, 3).await["reason"], reason);
    world.visitor().get("/entrants/3").await.says("Round 1 Player 7").says(reason).says("To play");
}

#[tokio::test]
async fn five_rounds_of_seven_give_five_different_byes_and_no_rematch() {
    let (world, admin) = World::start().await;
    let seven = admin.division(7, json!({"stages": swiss(5)})).await;
    let (mut byes, mut met) = (HashSet::new(), HashSet::new());
    for round in 1..=5 {
        seven.draw(json!({})).await.is(201);
        for (south, north) in seven.pairs(1, round).await {
            assert!(if north == 0 {
                byes.insert(south)
            } else {
                met.insert((south.min(north), south.max(north)))
            });
        }
        seven.play_out().await;
    }
    assert_eq!(byes.len(), 5);
    seven.draw(json!({})).await.is(409);
    world.visitor().get("/divisions/1").await.says("Champion Player 1");
}

#[tokio::test]
async fn an_eighth_plays_the_bye_holder_or_starts_in_round_two() {
    let (world, admin) = World::start().await;
    for (lateness, last, points) in [
        (json!({"play_bye": true}), vec![(7, 8)], 0.0),
        (json!({}), vec![(7, 0), (8, 0)], 0.0),
        (json!({"half_byes": true}), vec![(7, 0), (8, 0)], 0.5),
    ] {
        let mut seven = admin.staged(7, swiss(3)).await;
        seven.register(lateness).await.is(201);
        assert_eq!(seven.pairs(1, 1).await, [vec![(1, 4), (2, 5), (3, 6)], last].concat());
        seven.play_out().await;
        let table = admin.api.list(&seven.path("standings")).await;
        assert_eq!(
            table.iter().find(|row| row["entrant"] == seven.seed(8)).unwrap()["points"],
            points
        );
        seven.draw(json!({})).await.is(201);
        assert!(seven.pairs(1, 2).await.iter().all(|&(_, north)| north > 0));
        world.audit(&seven).await;
    }
}

#[tokio::test]
async fn requested_byes_and_withdrawals_are_left_out_of_a_round() {
    let (_world, admin) = World::start().await;
    let six = admin.division(6, json!({"stages": swiss(3)})).await;
    six.draw(json!({"byes": [{"entrant": six.seed(1), "kind": "half"}]})).await.is(201);
    assert_eq!(six.pairs(1, 1).await, [(2, 4), (3, 5), (6, 0), (1, 0)]);
    six.withdraw(4).await;
    assert_eq!(six.between(2, 4).await["status"], "bye");
    six.play_out().await;
    six.draw(json!({})).await.is(201);
    assert!(six.pairs(1, 2).await.iter().all(|&(south, north)| south != 4 && north != 4));
}

#[tokio::test]
async fn pairings_by_hand_must_name_everyone_once_and_a_rematch_is_flagged() {
    let (world, admin) = World::start().await;
    let four = admin.division(4, json!({"stages": swiss(3)})).await;
    let by_hand = |pairings| four.draw(json!({"pairings": pairings}));
    by_hand(json!([[1, 2]])).await.is(422).says("Player 3 has neither");
    by_hand(json!([[1, 2], [2, 3]])).await.is(422).says("Player 2 is named twice");
    by_hand(json!([[1, 1], [2, 3]])).await.is(422);
    by_hand(json!([[1, 2], [3, 99]])).await.is(422).says("#99 is not in these pairings");
    by_hand(json!([[2, 1], [3, 4]])).await.is(201);
    four.play_out().await;
    by_hand(json!([[1, 2], [3, 4]])).await.is(201);
    assert_eq!(four.between(1, 2).await["rematch"], true);
    world.visitor().get("/divisions/1").await.says("Rematch");
    admin.api.post(&four.path("draw/swap"), json!({"entrants": [2, 3]})).await.is(204);
    world.visitor().get("/divisions/1").await.omits("Rematch");
}

#[tokio::test]
async fn a_correction_leaves_paired_rounds_alone_and_the_standings_follow() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, swiss(2)).await;
    let first = four.beat(1, 3).await;
    four.play_out().await;
    four.draw(json!({})).await.is(201);
    four.beat(1, 2).await;
    four.beat(3, 4).await;
    four.enter(1, 3, json!({"score": [40, 58], "replaces": first, "reason": "Swapped"}))
        .await
        .is(201);
    assert_eq!(four.pairs(1, 2).await, [(1, 2), (3, 4)]);
    assert_eq!(four.ranks().await[0], (3, 1));
}

#[tokio::test]
async fn an_arbiter_may_pair_the_next_round_on_a_held_games_provisional_result() {
    let (world, admin) = World::start().await;
    let four = admin.staged(4, swiss(3)).await;
    let arbiter = world.official(&admin, four.event, "Arbiter", Role::Arbiter).await;
    four.beat(2, 4).await;
    four.enter(1, 3, json!({"record": GAME, "winner": four.seed(3)})).await.is(201);
    four.draw(json!({})).await.is(409).says("1 match is held");
    arbiter.browser.get("/desk/divisions/1/draw").await.is(200).says("Pair on the held games");
    four.by(&arbiter.api).draw(json!({"provisional": true})).await.is(201);
    assert_eq!(four.pairs(1, 2).await, [(2, 3), (1, 4)]);
    assert_eq!(four.between(1, 3).await["status"], "held");
}

#[tokio::test]
async fn a_swiss_leads_into_a_play_off_and_balances_first_moves_on_the_way() {
    let (_world, admin) = World::start().await;
    let stages = json!([{"format": "swiss", "rounds": 2, "advance": 2, "tiebreaks": ["lots"]}, {"format": "double-elimination"}]);
    let eight = admin.division(8, json!({"opening": "alternating", "stages": stages})).await;
    let mut first_moves = Vec::new();
    for round in 1..=2 {
        eight.draw(json!({})).await.is(201);
        first_moves.extend(eight.pairs(1, round).await.into_iter().map(|(south, _)| south));
        eight.play_out().await;
    }
    first_moves.sort();
    assert_eq!(first_moves, [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(eight.ranks().await, eight.ranks().await, "lots give the same order every time");
    assert_eq!(eight.draw(json!({})).await.is(201).json()["stage"], 2);
    eight.play_out().await;
    assert_eq!(
        eight.ranks().await.iter().map(|(_, rank)| *rank).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
}

#[tokio::test]
async fn a_page_pairs_some_by_hand_and_the_rest_as_usual() {
    let (_world, admin) = World::start().await;
    let six = admin.division(6, json!({"stages": swiss(3)})).await;
    let path = "/desk/divisions/1/draw";
    let odd = admin.browser.post(path, &[("action", "preview"), ("pair-2", "7")]).await;
    odd.says("7 is given to 1").has_markup("value=\"7\"");
    let pair = [("pair-2", "7"), ("pair-3", "7")];
    let digest = admin.browser.post(path, &pair).await.field("digest");
    admin.browser.submit(path, &[pair[0], pair[1], ("action", "draw"), ("digest", &digest)]).await;
    assert_eq!(six.pairs(1, 1).await, [(2, 3), (1, 5), (4, 6)]);
}

#[tokio::test]
async fn a_swiss_under_way_keeps_its_limits() {
    let (_world, admin) = World::start().await;
    let mut four = admin.division(4, json!({"stages": swiss(1)})).await;
    four.draw(json!({"byes": [{"entrant": 1, "kind": "half"}]})).await.is(201);
    admin
        .api
        .post(&four.path("draw/swap"), json!({"entrants": [2, 1]}))
        .await
        .is(422)
        .says("Player 1 asked to sit");
    four.register(json!({"half_byes": true})).await.is(409).says("would have no game");

    let set_rounds =
        |rounds| admin.api.put("/divisions/1", json!({"name": "Open", "stages": swiss(rounds)}));
    set_rounds(4).await.is(409).says("more than the 3 opponents");
    set_rounds(2).await.is(200);
    four.register(json!({"half_byes": true})).await.is(201);
}

#[tokio::test]
async fn a_late_entrant_neither_adds_a_round_nor_plays_a_withdrawn_bye_holder() {
    let (world, admin) = World::start().await;
    let mut three = admin.staged(3, json!([{"format": "swiss"}])).await;
    three.withdraw(3).await;
    three.register(json!({"play_bye": true})).await.is(201);
    three.register(json!({})).await.is(201);
    assert_eq!(three.pairs(1, 1).await, [(1, 2), (3, 0), (4, 0), (5, 0)]);
    assert_eq!(admin.api.list("/events/1/divisions").await[0]["stages"][0]["rounds"], 2);
    world.audit(&three).await;
}

#[tokio::test]
async fn a_swap_from_the_page_of_an_earlier_round_changes_nothing() {
    let (_world, admin) = World::start().await;
    let four = admin.division(4, json!({"stages": swiss(3)})).await.drawn().await;
    let stale = admin.browser.get(&four.at_desk("draw")).await;
    four.play_out().await;
    four.draw(json!({})).await.is(201);
    let (before, swap) = (four.pairs(1, 2).await, [("change", "1"), ("change_with", "4")]);
    let refused = admin.browser.send(&stale, &four.at_desk("draw/swap"), &swap).await.is(409);
    assert_eq!(four.pairs(1, 2).await, before);
    admin
        .browser
        .send(&refused.says("earlier pairings"), &four.at_desk("draw/swap"), &swap)
        .await
        .is(303);
    assert_ne!(four.pairs(1, 2).await, before);
}
