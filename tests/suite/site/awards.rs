//! Who gets which medal, and that every page says the same.

use serde_json::json;
use sungkahan::internal::archive::Role;

use crate::support::{Division, World, id, miscopied};

async fn protest(division: &Division, entry: i64, seed: usize, statement: &str) -> i64 {
    let body = json!({"entrant": division.seed(seed), "statement": statement});
    id(&division.api.post(&format!("/entries/{entry}/protests"), body).await.is(201).json())
}

#[tokio::test]
async fn a_finalist_is_disqualified_from_the_match_or_from_the_division() {
    let (world, admin) = World::start().await;
    let four = admin.staged(4, json!([{"format": "single-elimination", "places": 4}])).await;
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await;
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    four.beat(3, 4).await;
    assert_eq!(four.awards().await, [""; 0]);
    let form = "/desk/matches/4";
    let page = scorer
        .browser
        .get(form)
        .await
        .says("From this match only")
        .omits("From the whole division");
    scorer.browser.send(&page, form, &[("conceded", "expulsion:2")]).await.is(403);
    scorer.browser.send(&page, form, &[("conceded", "disqualification:2")]).await.is(303);
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver", "3 3 bronze", "4 4 -"]);

    let page = admin.browser.get("/desk/entries/4").await.says("From the whole division");
    let typed = [("conceded", "expulsion:2"), ("reason", "Helped")];
    let saved = admin.browser.send(&page, "/desk/entries/4", &typed).await.is(303);
    admin
        .browser
        .get(saved.header("location"))
        .await
        .says("out of the division")
        .says("whatever this result");
    assert_eq!(four.awards().await, ["1 1 gold", "3 2 silver", "4 3 bronze"]);
    admin
        .browser
        .get(&four.at_desk("print/certificates?for=all"))
        .await
        .says("Player 4")
        .omits("Player 2");
    world.audit(&four).await;
}

#[tokio::test]
async fn one_who_is_disqualified_from_the_division_plays_no_more() {
    let (_world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    let form = format!("/desk/matches/{}", id(&three.between(1, 2).await));
    let page = admin.browser.get(&form).await;
    let saved = admin.browser.send(&page, &form, &[("conceded", "expulsion:1")]).await.is(303);
    admin.browser.get(saved.header("location")).await.says("out of the division");
    assert_eq!(three.between(1, 3).await["status"], "bye");
}

#[tokio::test]
async fn those_who_never_came_get_nothing_unless_the_organiser_says_so() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.forfeit(1, 4, json!({"absent": [4]})).await.is(201);
    four.withdraw(3).await;
    four.beat(1, 2).await;
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver"]);
    for path in [
        "/events/1/medals",
        "/events/1/screen",
        "/desk/divisions/1/print/certificates",
        "/desk/divisions/1/print/certificates?for=all",
    ] {
        admin.browser.get(path).await.says("Player 2").omits("Player 3").omits("Player 4");
    }
    admin.browser.get("/events/1/report").await.says("Silver").omits("Bronze");
    assert!(!admin.browser.get("/divisions/1/standings").await.body.contains("place-3"));

    admin.browser.get(&four.at_desk("awards")).await.says("Player 4 Played no game");
    admin.browser.submit(&four.at_desk("awards"), &[("entrant", "4"), ("granted", "yes")]).await;
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver", "4 3 bronze"]);
    admin.api.put("/entrants/4/award", json!({"granted": false})).await.is(204);
    assert_eq!(four.awards().await.len(), 2);
    world.audit(&four).await;

    let two = admin.knockout(2).await;
    two.withdraw(1).await;
    assert_eq!(two.awards().await, ["2 1 gold"], "a champion by walkover");
}

#[tokio::test]
async fn an_award_is_provisional_only_while_something_could_change_it() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, json!([{"format": "single-elimination", "places": 4}])).await;
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    let third = four.beat(3, 4).await;
    let flagged =
        four.enter(1, 2, json!({"score": [60, 38], "record": miscopied()})).await.is(201).json();
    assert_eq!(four.awards().await, ["1 1 gold?", "2 2 silver?", "3 3 bronze", "4 4 -"]);
    let pages = [
        "/events/1/medals",
        "/events/1/report",
        "/events/1/screen",
        "/divisions/1/standings",
        "/desk/divisions/1",
        "/desk/divisions/1/print/certificates",
    ];
    for path in pages {
        admin.browser.get(path).await.says("Provisional");
    }
    let stands = json!({"decision": "stands", "reason": "Both agree"});
    admin.api.post(&format!("/entries/{}/ruling", id(&flagged)), stands).await.is(201);
    for path in pages {
        admin.browser.get(path).await.omits("Provisional");
    }
    protest(&four, third, 4, "Miscounted").await;
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver", "3 3 bronze?", "4 4 -?"]);

    let held = admin.division(2, json!({"strict": true})).await.drawn().await;
    held.beat(2, 1).await;
    assert_eq!(held.awards().await, ["2 1 gold?", "1 2 silver?"]);
}

#[tokio::test]
async fn a_tie_for_any_medal_is_provisional_until_it_is_settled_or_accepted() {
    let (_world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.beat(1, 2).await;
    three.beat(1, 3).await;
    three.score(2, 3, [49, 49]).await;
    three.withdraw(1).await;
    assert_eq!(three.awards().await, ["1 1 gold", "2 2 silver?", "3 2 silver?"]);
    admin
        .browser
        .get("/desk/divisions/1")
        .await
        .says("A medal is shared")
        .omits("First place is shared");
    assert!(three.api.list(&three.path("ties")).await.is_empty());
    assert_eq!(three.api.list(&three.path("ties?medals=true")).await.len(), 1);
    three.api.post(&three.path("close"), json!({})).await.is(201);
    assert_eq!(three.awards().await, ["1 1 gold", "2 2 silver", "3 2 silver"]);
    three.api.delete(&three.path("close")).await.is(200);
    three.api.post(&three.path("ties"), json!({"entrants": [3, 2]})).await.is(200);
    assert_eq!(three.awards().await, ["1 1 gold", "3 2 silver", "2 3 bronze"]);
}

#[tokio::test]
async fn third_place_goes_by_shells_if_every_game_has_a_count() {
    let (world, admin) = World::start().await;
    let stages = json!([{"format": "single-elimination", "third_by_shells": true}]);
    let four = admin.staged(4, stages.clone()).await;
    four.score(1, 4, [50, 48]).await;
    four.score(2, 3, [60, 38]).await;
    four.beat(1, 2).await;
    assert_eq!(four.awards().await, ["1 1 gold", "2 2 silver", "4 3 bronze", "3 4 -"]);
    world.audit(&four).await;
    let uncounted = admin.staged(4, stages).await;
    uncounted.enter(1, 4, json!({"winner": uncounted.seed(1)})).await.is(201);
    uncounted.play_out().await;
    assert_eq!(uncounted.awards().await[2..], ["3 3 bronze", "4 3 bronze"]);
}

#[tokio::test]
async fn settings_that_change_the_champion_ask_first() {
    let (_world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.score(1, 2, [90, 8]).await;
    three.score(2, 3, [60, 38]).await;
    three.score(3, 1, [50, 48]).await;
    let form = three.at_desk("settings");
    let (page, wins) = (admin.browser.get(&form).await, ("stages[0].tiebreaks[0]", "wins"));
    let asked = admin.browser.send(&page, &form, &[wins]).await.is(422);
    asked.says("from 1. Player 1, 2. Player 3, 3. Player 2 to 1. Player 1, 1. Player 2");
    assert_eq!(three.awards().await[1], "3 2 silver");
    admin.browser.send(&page, &form, &[wins, ("new_medals", "yes")]).await.is(303);
    let usual = json!({"name": "Open", "stages": [{"format": "round-robin"}]});
    admin.api.put("/divisions/1", usual).await.is(200).says("This changes the medals");
}

#[tokio::test]
async fn the_report_prints_no_cancelled_result_and_has_full_names_for_officials() {
    let (world, admin) = World::start().await;
    let two = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["Ana Kunwari", "Ben Gawagawa"])
        .await
        .drawn()
        .await;
    let entry = two.score(1, 2, [71, 27]).await;
    admin
        .api
        .post(
            &format!("/entries/{entry}/ruling"),
            json!({"decision": "replayed", "reason": "Bumped"}),
        )
        .await
        .is(201);
    let entry = two.beat(1, 2).await;
    let corrected = json!({"decision": "corrected", "score": [72, 26], "reason": "Recount"});
    let ruled =
        id(&admin.api.post(&format!("/entries/{entry}/ruling"), corrected).await.is(201).json());
    world.visitor().get("/events/1/report").await.says("72–26");
    two.enter(1, 2, json!({"score": [40, 58], "replaces": ruled, "reason": "Swapped"}))
        .await
        .is(201);
    let public = world.visitor().get("/events/1/report").await.omits("71–27").omits("72–26");
    public.says("changed since").omits("Kunwari").has_markup("live.js");
    admin
        .browser
        .get("/desk/events/1/print/report")
        .await
        .says("Ben Gawagawa Gold")
        .says("not to be posted");
}

#[tokio::test]
async fn a_protest_filed_during_a_rulings_preview_is_shown_and_can_be_read_afterwards() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let entry = two.beat(1, 2).await;
    let first = protest(&two, entry, 2, "A shell fell").await;
    let form = "/desk/entries/1/ruling";
    let preview =
        admin.browser.post(form, &[("decision", "stands"), ("reason", "It did not")]).await.is(200);
    protest(&two, entry, 1, "He was coached").await;
    let again = admin.browser.send(&preview, form, &[("step", "confirm")]).await;
    let again = again.says("Not saved yet").says("He was coached");
    let stale = json!({"decision": "stands", "reason": "No", "protests": [first]});
    admin.api.post("/entries/1/ruling", stale).await.is(409);
    assert_eq!(two.between(1, 2).await["protested"], true);
    admin.browser.send(&again, form, &[("step", "confirm")]).await.is(303);
    admin.browser.get("/desk/matches/1").await.says("A shell fell").says("He was coached");
    for path in ["/matches/1", "/desk/preview/matches/1", "/rulings/2"] {
        admin.browser.get(path).await.is(200).omits("A shell fell");
    }
    world.audit(&two).await;
}

#[tokio::test]
async fn no_undo_lifts_a_later_disqualification() {
    let (_world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    let bulk = [("entrant-7", "yes"), ("entrant-8", "yes"), ("action", "withdraw")];
    let page = admin.browser.submit(&eight.at_desk("withdrawals"), &bulk).await;
    admin.api.post("/entrants/8/withdrawal", json!({"disqualified": true})).await.is(201);
    admin.browser.undo(&page, 1).await;
    assert_eq!(eight.between(2, 7).await["status"], "ready");
    assert_eq!(eight.between(1, 8).await["status"], "bye");

    let four = admin.division(4, json!({})).await;
    for seed in [1, 2] {
        admin
            .api
            .put(&format!("/entrants/{}/presence", four.seed(seed)), json!({"present": true}))
            .await
            .is(200);
    }
    four.draw(json!({"present_only": true})).await.is(201);
    admin
        .api
        .post(&format!("/entrants/{}/withdrawal", four.seed(4)), json!({"disqualified": true}))
        .await
        .is(201);
    admin.api.delete(&four.path("draw")).await.is(204);
    assert_eq!(four.draw(json!({})).await.json()["seeds"], json!(four.entrants[..3]));
}

#[tokio::test]
async fn a_tie_in_one_group_leaves_those_below_it_in_the_other_provisional() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, json!([{"format": "round-robin", "groups": 2}])).await;
    four.score(1, 4, [49, 49]).await;
    four.beat(2, 3).await;
    assert_eq!(four.awards().await, ["1 1 gold?", "4 1 gold?", "2 1 gold", "3 4 -?"]);
}
