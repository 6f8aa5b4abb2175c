//! Closing a division as it stands.

use serde_json::json;

use crate::support::{Phone, World, tap_log};

#[tokio::test]
async fn a_table_is_final_as_it_is_until_it_is_reopened() {
    let (world, admin) = World::start().await;
    let mut four = admin.staged(4, json!([{"format": "round-robin"}])).await;
    admin.set_tables(1, 2, true).await;
    four.beat(1, 4).await;
    four.score(2, 3, [50, 48]).await;
    four.beat(1, 2).await;
    admin
        .browser
        .get(&four.at_desk("awards"))
        .await
        .says("will not be played: 3")
        .says("more matches than others");
    four.api.post(&four.path("close"), json!({})).await.is(201);
    four.api.post(&four.path("close"), json!({})).await.is(200);
    assert_eq!(four.between(3, 4).await["status"], "unneeded");
    assert_eq!(four.tables().await, [0; 6]);
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver", "3 3 bronze", "4 4 -"]);
    world
        .visitor()
        .get("/divisions/1/standings")
        .await
        .says("closed as it stood")
        .says("more matches");

    four.enter(3, 4, json!({"score": [58, 40]})).await.is(409).says("closed");
    admin.api.post("/entrants/3/withdrawal", json!({})).await.is(409).says("closed");
    four.register(json!({})).await.is(409).says("closed");
    admin.api.delete(&four.path("draw?reason=Rain&void_later=true")).await.is(409);
    world.audit(&four).await;
    admin.browser.submit(&four.at_desk("close"), &[]).await.says("open again");
    assert_eq!(four.awards().await, [""; 0]);
    assert_eq!(four.play_out().await, 3);
}

#[tokio::test]
async fn those_still_in_a_knockout_share_first_place_and_two_get_medals() {
    let (_world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    for [winner, loser] in [[1, 8], [4, 5], [2, 7], [3, 6], [1, 4]] {
        eight.beat(winner, loser).await;
    }
    eight.api.post(&eight.path("close"), json!({})).await.is(201);
    assert_eq!(eight.awards().await[..5], ["1 1 -", "2 1 -", "3 1 -", "4 4 -", "5 5 -"]);
    eight.api.delete(&eight.path("close")).await.is(200);
    eight.beat(2, 3).await;
    eight.api.post(&eight.path("close"), json!({})).await.is(201);
    assert_eq!(eight.awards().await[..4], ["1 1 gold", "2 1 gold", "3 3 bronze", "4 3 bronze"]);
}

#[tokio::test]
async fn closing_a_swiss_drops_its_later_rounds_and_asks_about_a_recording() {
    let (_world, admin) = World::start().await;
    let swiss = admin.division(6, json!({"stages": [{"format": "swiss"}]})).await;
    swiss.api.post(&swiss.path("close"), json!({})).await.is(409);
    let swiss = swiss.drawn().await;
    swiss.beat(2, 5).await;
    let phone = Phone::open(&admin.browser, "a").await;
    phone.send(3, &tap_log(3), "").await.is(200);
    let asked = admin.browser.post(&swiss.at_desk("close"), &[("closed", "yes")]).await.is(409);
    admin
        .browser
        .send(&asked.says("stops a recording"), &swiss.at_desk("close"), &[])
        .await
        .is(303);
    swiss.draw(json!({})).await.is(409).says("closed");
    assert_eq!(swiss.awards().await[0], "2 1 gold");
    swiss.api.delete(&swiss.path("close")).await.is(200);
    phone.send(4, &tap_log(4), "").await.is(200);
}

#[tokio::test]
async fn the_bye_of_a_round_that_nobody_played_is_worth_nothing() {
    let (_world, admin) = World::start().await;
    let swiss = admin.staged(5, json!([{"format": "swiss"}])).await;
    swiss.score(1, 3, [60, 38]).await;
    swiss.beat(2, 4).await;
    swiss.draw(json!({})).await.is(201);
    admin
        .browser
        .get(&swiss.at_desk("awards"))
        .await
        .says("The medals would be")
        .omits("Gold: Player 4");
    swiss.api.post(&swiss.path("close"), json!({})).await.is(201);
    let table = swiss.api.list(&swiss.path("standings")).await;
    assert_eq!(table.iter().map(|row| row["points"].as_f64().unwrap()).sum::<f64>(), 3.0);
}

#[tokio::test]
async fn a_team_that_cannot_be_caught_wins_and_a_held_game_stays_held() {
    let (_world, admin) = World::start().await;
    let teams = admin.division(2, json!({"boards": 3})).await.drawn().await;
    teams.beat(2, 1).await;
    teams.beat(2, 1).await;
    teams.api.post(&teams.path("close"), json!({})).await.is(201);
    assert_eq!(teams.awards().await, ["2 1 gold", "1 2 silver"]);
    let held = admin.division(2, json!({"strict": true})).await.drawn().await;
    held.beat(2, 1).await;
    held.api.post(&held.path("close"), json!({})).await.is(201);
    assert_eq!(held.between(1, 2).await["status"], "held");
    assert_eq!(held.awards().await, ["2 1 gold?", "1 2 silver?"]);
}

#[tokio::test]
async fn closing_does_not_let_an_earlier_stage_lose_a_result() {
    let (_world, admin) = World::start().await;
    let four = admin
        .staged(
            4,
            json!([{"format": "round-robin", "advance": 2}, {"format": "single-elimination"}]),
        )
        .await;
    let entry = four.beat(3, 4).await;
    four.play_out().await;
    four.draw(json!({})).await.is(201);
    four.api.post(&four.path("close"), json!({})).await.is(201);
    four.api.delete(&format!("/entries/{entry}?reason=Wrong")).await.is(409);
    four.api.delete(&four.path("close")).await.is(200);
}
