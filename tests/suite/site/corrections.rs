use chrono::TimeDelta;
use serde_json::{Value, json};
use sungkahan::internal::archive::Role;

use crate::support::{World, id};

fn correction(score: [u16; 2], replaces: i64) -> Value {
    json!({"score": score, "replaces": replaces, "reason": "Recounted"})
}

fn consenting(mut correction: Value) -> Value {
    correction["void_later"] = json!(true);
    correction
}

#[tokio::test]
async fn a_semifinal_is_corrected_with_and_without_voiding_the_final() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let semifinal = four.beat(1, 4).await;
    four.beat(2, 3).await;
    let last = four.beat(1, 2).await;

    let recounted = id(&four.enter(1, 4, correction([56, 42], semifinal)).await.is(201).json());
    assert_eq!(four.between(1, 2).await["status"], "done");
    four.enter(1, 4, correction([56, 42], semifinal)).await.is(200);
    four.enter(1, 4, correction([57, 41], semifinal)).await.is(409).says("Player 1 wins 56–42");
    four.enter(1, 4, json!({"score": [57, 41], "replaces": recounted}))
        .await
        .is(422)
        .says("Give a reason");

    let warning = four.enter(1, 4, correction([40, 58], recounted)).await.is(409).says("Match 3");
    assert_eq!(warning.json()["voids"][0]["id"], last);
    assert_eq!(four.ranks().await[0], (1, 1));

    let reversed =
        id(&four.enter(1, 4, consenting(correction([40, 58], recounted))).await.is(201).json());
    assert_eq!(four.between(4, 2).await["status"], "ready");

    four.enter(1, 4, correction([58, 40], reversed)).await.is(201);
    let final_match = four.between(1, 2).await;
    assert_eq!(final_match["status"], "ready", "a voided entry never revives");
    let voided = admin.api.list(&format!("/matches/{}/games", id(&final_match))).await;
    assert_eq!((voided.len(), &voided[0]["voided"]), (1, &json!(true)));
    let versions =
        admin.api.list(&format!("/matches/{}/games", id(&four.between(1, 4).await))).await;
    assert_eq!(
        versions.iter().map(|entry| entry["standing"] == true).collect::<Vec<_>>(),
        [false, false, false, true]
    );
}

#[tokio::test]
async fn a_game_that_is_no_longer_needed_is_voided_after_a_warning() {
    let (_world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 3})).await.drawn().await;
    two.beat(1, 2).await;
    let second = two.beat(2, 1).await;
    two.beat(2, 1).await;
    two.enter(2, 1, correction([40, 58], second)).await.is(409).says("Game 3");
    two.enter(2, 1, consenting(correction([40, 58], second))).await.is(201);
    assert_eq!(two.ranks().await, [(1, 1), (2, 2)]);
}

#[tokio::test]
async fn a_forfeit_and_a_game_correct_each_other() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let game = two.beat(1, 2).await;
    two.forfeit(1, 2, json!({"absent": [two.seed(1)]})).await.is(409).says("already entered");
    let body = json!({"absent": [two.seed(1)], "replaces": game, "reason": "Wrong table"});
    let forfeit = id(&two.forfeit(1, 2, body).await.is(201).json());
    assert_eq!(two.ranks().await[0], (2, 1));
    two.enter(1, 2, correction([50, 48], forfeit)).await.is(201);
    assert_eq!(two.ranks().await[0], (1, 1));
}

#[tokio::test]
async fn a_scorer_may_replace_only_their_own_fresh_entry_that_nothing_rests_on() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let scorer = four.by(&world.official(&admin, four.event, "Scorer", Role::Scorer).await.api);
    let arbiter = four.by(&world.official(&admin, four.event, "Arbiter", Role::Arbiter).await.api);

    let theirs = arbiter.beat(2, 3).await;
    scorer.enter(2, 3, correction([50, 48], theirs)).await.is(403).says("someone else");
    let own = scorer.beat(4, 1).await;
    let own = id(&scorer.enter(1, 4, correction([58, 40], own)).await.is(201).json());
    let last = scorer.beat(1, 2).await;
    scorer.enter(1, 4, correction([57, 41], own)).await.is(403).says("rest on this one");

    world.app.shift_clock(TimeDelta::seconds(301));
    scorer.enter(1, 2, correction([57, 41], last)).await.is(403).says("5 minutes");
    arbiter.enter(1, 2, correction([57, 41], last)).await.is(201);
}

#[tokio::test]
async fn consent_on_a_page_covers_only_the_results_that_it_showed() {
    let (_world, admin) = World::start().await;
    let four = admin
        .division(4, json!({"stages": [{"format": "single-elimination", "places": 4}]}))
        .await
        .drawn()
        .await;
    let path = format!("/desk/entries/{}/remove", four.beat(1, 4).await);
    four.beat(2, 3).await;
    four.beat(3, 4).await;
    let shown =
        admin.browser.post(&path, &[("removal", "Not played")]).await.is(409).says("Player 3 wins");

    four.beat(1, 2).await;
    let again = admin
        .browser
        .post(&path, &[("removal", "Not played"), ("void", &shown.field("void"))])
        .await;
    let again = again.is(409).says("2 results");
    admin.browser.submit(&path, &[("removal", "Not played"), ("void", &again.field("void"))]).await;
    let statuses: Vec<_> = four.matches().await.iter().map(|m| m["status"].clone()).collect();
    assert_eq!(statuses, ["ready", "done", "waiting", "waiting"]);
}

#[tokio::test]
async fn taking_a_draw_back_voids_its_results_and_keeps_their_history() {
    let (world, admin) = World::start().await;
    let mut four = admin.knockout(4).await;
    let played = four.between(1, 4).await;
    four.beat(1, 4).await;
    let draw = admin.browser.get(&format!("/desk/divisions/{}/draw", four.id)).await.field("draw");
    let path = format!("/desk/divisions/{}/draw/take-back", four.id);
    let fields = [("draw", draw.as_str()), ("reason", "A name was left out.")];
    let void = admin.browser.post(&path, &fields).await.is(409).field("void");
    admin.browser.submit(&path, &[fields[0], fields[1], ("void", &void)]).await;

    four.register(json!({})).await.is(201);
    let five = four.drawn().await;
    admin.browser.post(&path, &fields).await.is(409).says("already been taken back");
    assert!(five.matches().await.iter().all(|m| m["status"] != "done"));
    world
        .visitor()
        .get(played["url"].as_str().unwrap())
        .await
        .is(200)
        .says("voided by Admin")
        .says("left out");
    let stale = json!({"south": five.seed(1), "north": five.seed(4), "score": [58, 40]});
    admin
        .api
        .post(&format!("/matches/{}/games", id(&played)), stale)
        .await
        .is(409)
        .says("taken back");
}
