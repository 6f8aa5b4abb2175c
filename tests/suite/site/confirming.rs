use serde_json::json;
use sungkahan::internal::archive::Role;

use crate::support::{GAME, World, id, miscopied};

#[tokio::test]
async fn an_entry_counts_only_once_a_second_official_has_confirmed_it() {
    let (world, admin) = World::start().await;
    let four = admin.division(4, json!({"confirmed": true})).await.drawn().await;
    let scorer = world.official(&admin, four.event, "Scorer", Role::Scorer).await;
    let second = world.official(&admin, four.event, "Second", Role::Scorer).await;
    let entry = four.by(&scorer.api).enter(1, 4, json!({"record": GAME})).await.is(201).json();
    assert_eq!((&entry["status"], &entry["unconfirmed"]), (&json!("held"), &json!(true)));
    four.by(&scorer.api).enter(1, 4, json!({"record": GAME})).await.is(200);
    assert_eq!(four.matches().await[2]["south"], json!(null));
    world.visitor().get("/divisions/1").await.says("To be confirmed").omits("Verified");

    scorer.browser.get("/desk/matches/1").await.omits("Confirm this result");
    scorer.api.post("/entries/1/confirmation", json!({})).await.is(409).says("Another official");
    second.browser.get("/desk/entries/1/review").await.says("Confirm this result");
    second.browser.submit("/desk/entries/1/confirm", &[]).await;
    world
        .visitor()
        .get("/matches/1")
        .await
        .says("Verified")
        .says("Confirmed by Second")
        .says("Entered by Scorer");
    second.api.delete("/entries/2?reason=Mine").await.is(403);

    let faulty = id(&four
        .by(&scorer.api)
        .enter(2, 3, json!({"record": miscopied(), "score": [60, 38]}))
        .await
        .is(201)
        .json());
    assert_eq!(
        second.api.post(&format!("/entries/{faulty}/confirmation"), json!({})).await.is(201).json()
            ["status"],
        "flagged"
    );
    let corrected = four
        .enter(1, 4, json!({"score": [59, 39], "replaces": 2, "reason": "Recounted"}))
        .await
        .is(201)
        .json();
    assert_eq!(corrected["status"], "counted");
    world.audit(&four).await;
}

#[tokio::test]
async fn a_whole_teams_forfeit_waits_too() {
    let (world, admin) = World::start().await;
    let teams = admin.division(2, json!({"confirmed": true, "boards": 2})).await.drawn().await;
    teams.forfeit(1, 2, json!({"absent": [2]})).await.is(201);
    assert_eq!(teams.between(1, 2).await["status"], "held");
    let scorer = world.official(&admin, teams.event, "Scorer", Role::Scorer).await;
    scorer.api.post("/entries/1/confirmation", json!({})).await.is(201);
    assert_eq!(teams.between(1, 2).await["winner"], 1);
}
