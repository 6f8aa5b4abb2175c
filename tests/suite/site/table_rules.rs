use serde_json::json;

use crate::support::World;

const RULES: &str = "/desk/events/1/table-rules";

#[tokio::test]
async fn an_entrant_is_kept_to_one_table_in_every_division() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 3, true).await;
    let page = admin.browser.submit(RULES, &[("entrant", "2"), ("table", "1")]).await;
    page.says("Player 2 always plays at table 1.");
    assert_eq!(four.tables().await, [1, 0], "the match that is there is not moved");
    admin.browser.get("/desk/events/1").await.says("It waits for table 1.");
    four.beat(1, 4).await;
    assert_eq!(four.tables().await, [0, 1]);
    four.beat(3, 2).await;
    assert_eq!(four.tables().await, [0, 0, 2], "others get that table last");
    let other = four.sibling(json!({"name": "Second"})).await.with(&["Ana", "Player 2"]).await;
    assert_eq!(other.drawn().await.tables().await, [1]);
    admin.browser.submit(RULES, &[("entrant", "2")]).await.omits("always plays");
}

#[tokio::test]
async fn a_final_is_pinned_to_the_stage_before_its_players_are_known() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 3, true).await;
    admin.browser.submit(RULES, &[("match", "3"), ("table", "4")]).await.says("no table 4");
    admin
        .browser
        .submit(RULES, &[("match", "3"), ("table", "3")])
        .await
        .says("Final, Match 3 is played at table 3.");
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    assert_eq!(four.tables().await, [0, 0, 3]);
    admin.browser.submit(RULES, &[("close", "3")]).await;
    admin.browser.get("/desk/events/1").await.says("kept to table 3, which is out of use");
    admin.browser.submit("/desk/matches/3/call", &[]).await.says("Called to table 1.");

    let elsewhere = admin.knockout(2).await;
    admin
        .browser
        .post(RULES, &[("entrant", &elsewhere.seed(1).to_string()), ("table", "1")])
        .await
        .is(404);
}

#[tokio::test]
async fn a_table_out_of_use_finishes_its_game_and_gets_no_other() {
    let (_world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 3, true).await;
    admin.browser.submit("/desk/matches/1/start", &[]).await;
    for table in ["1", "2"] {
        admin.browser.submit(RULES, &[("close", table)]).await;
    }
    assert_eq!(eight.tables().await, [1, 0, 3, 0]);
    eight.beat(1, 8).await;
    admin.browser.get("/desk/events/1").await.says("Table 1 Out of use");
    admin.browser.submit("/desk/matches/2/call", &[("table", "1")]).await.says("not free");
    admin.browser.submit(RULES, &[("open", "2")]).await;
    assert_eq!(eight.tables().await, [0, 2, 3, 0]);
}

#[tokio::test]
async fn a_call_by_hand_outlasts_a_rule_about_another_table() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 4, false).await;
    admin.browser.submit(RULES, &[("match", "1"), ("table", "3")]).await;
    admin.browser.submit("/desk/matches/1/call", &[("table", "1")]).await;
    admin.browser.submit(RULES, &[("close", "4")]).await;
    assert_eq!(four.tables().await, [1, 0]);
    admin.browser.submit(RULES, &[("close", "1")]).await;
    assert_eq!(four.tables().await, [0, 0]);
}
