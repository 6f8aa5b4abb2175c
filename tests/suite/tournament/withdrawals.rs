use serde_json::json;

use crate::support::World;

#[tokio::test]
async fn a_walkover_and_a_win_stand_after_their_winner_withdraws_too() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    eight.withdraw(1).await;
    eight.enter(1, 8, json!({"score": [58, 40]})).await.is(409).says("walkover");
    eight.beat(4, 5).await;
    eight.beat(8, 4).await;
    eight.withdraw(8).await;
    let (walkover, win) = (eight.between(1, 8).await, eight.between(8, 4).await);
    assert_eq!((&walkover["status"], &walkover["winner"]), (&json!("bye"), &json!(eight.seed(8))));
    assert_eq!((&win["status"], &win["winner"]), (&json!("done"), &json!(eight.seed(8))));
    eight.play_out().await;
    assert_eq!(eight.ranks().await[..2], [(2, 1), (8, 2)]);
    world.audit(&eight).await;
}

#[tokio::test]
async fn eleven_withdrawn_by_mistake_are_reinstated_with_their_results() {
    let (world, admin) = World::start().await;
    let twelve = admin.staged(12, json!([{"format": "round-robin"}])).await;
    for seed in 1..=6 {
        twelve.beat(seed, 13 - seed).await;
    }
    let before = (twelve.matches().await, admin.api.list(&twelve.path("standings")).await);
    let names: Vec<_> = (1..=11).map(|seed| format!("entrant-{}", twelve.seed(seed))).collect();
    let send = async |action| {
        let fields: Vec<_> =
            names.iter().map(|name| (name.as_str(), "yes")).chain([("action", action)]).collect();
        admin.browser.submit("/desk/divisions/1/withdrawals", &fields).await
    };
    send("withdraw").await.says("11 withdrawn: Player 1, ");
    assert!(twelve.matches().await.iter().all(|m| m["status"] != "ready"));
    send("reinstate").await.says("11 reinstated: Player");
    assert_eq!((twelve.matches().await, admin.api.list(&twelve.path("standings")).await), before);
    world.audit(&twelve).await;
}

#[tokio::test]
async fn reinstating_voids_what_rested_on_the_walkover_after_a_warning() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.withdraw(1).await;
    four.play_out().await;
    four.reinstate(1, "").await.is(409).says("Match 3");
    assert_eq!(four.reinstate(1, "?void_later=true").await.is(200).json()["withdrawn"], false);
    assert_eq!(four.between(1, 4).await["status"], "ready");
}

#[tokio::test]
async fn one_who_withdrew_before_the_draw_is_left_out_and_can_come_back_late() {
    let (_world, admin) = World::start().await;
    let four = admin.division(4, json!({})).await;
    four.withdraw(2).await;
    let four = four.drawn().await;
    assert_eq!(four.pairs(1, 1).await, [(1, 0), (3, 4)]);
    four.reinstate(2, "").await.is(200);
    assert_eq!(four.pairs(1, 1).await, [(1, 2), (3, 4)]);
}

#[tokio::test]
async fn a_disqualified_entrant_has_no_place_and_their_games_stand() {
    let (world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.play_out().await;
    admin.api.post("/entrants/1/withdrawal", json!({"disqualified": true})).await.is(201);
    admin.api.post("/entrants/1/withdrawal", json!({"disqualified": true})).await.is(200);
    assert_eq!(three.ranks().await, [(2, 1), (3, 2), (1, 0)]);
    assert_eq!(three.between(1, 2).await["winner"], three.seed(1));
    world
        .visitor()
        .get("/divisions/1/standings")
        .await
        .says("Champion Player 2")
        .says("Player 1 Disqualified");
}

#[tokio::test]
async fn a_disqualified_champions_title_passes_down() {
    let (_world, admin) = World::start().await;
    let five = admin.knockout(5).await;
    five.play_out().await;
    admin.api.post("/entrants/1/withdrawal", json!({"disqualified": true})).await.is(201);
    assert_eq!(five.ranks().await, [(2, 1), (3, 2), (4, 2), (5, 4), (1, 0)]);
}
