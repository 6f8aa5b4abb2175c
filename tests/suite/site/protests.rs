use serde_json::{Value, json};
use sungkahan::internal::archive::Role;
use sungkahan::internal::web::routes;

use crate::support::{Division, GAME, World, at, id, miscopied};

async fn protest(division: &Division, entry: i64, seed: usize) -> i64 {
    let body = json!({"entrant": division.seed(seed), "statement": "They counted for me."});
    id(&division.api.post(&format!("/entries/{entry}/protests"), body).await.is(201).json())
}

async fn suspend(division: &Division, protest: i64, suspends: bool) {
    division
        .api
        .put(&format!("/protests/{protest}/suspension"), json!({"suspends": suspends}))
        .await
        .is(200);
}

async fn statuses(division: &Division) -> Vec<Value> {
    division.matches().await.iter().map(|found| found["status"].clone()).collect()
}

#[tokio::test]
async fn a_protest_marks_the_match_changes_no_result_and_can_be_withdrawn() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let scorer = world.official(&admin, four.event, "Scorer", Role::Scorer).await;
    four.by(&scorer.api).enter(1, 4, json!({"record": GAME})).await.is(201);
    four.beat(2, 3).await;

    let sheet = format!("{} 38-60", miscopied());
    let form =
        [("entrant", "4"), ("at_move", "12"), ("statement", "I lifted pit 3."), ("record", &sheet)];
    let review = scorer.browser.submit("/desk/entries/1/protest", &form).await;
    review
        .says("I lifted pit 3.")
        .says("Only the entered record holds, and it shows that Player 1 wins.")
        .says("They part at move 12: the entered record has S1, and Player 4's sheet has S3.")
        .omits("Suspend what depends");
    scorer.browser.submit("/desk/entries/1/protest", &form).await;
    assert_eq!(world.public().list("/matches/1/protests").await.len(), 1, "sent twice, it is one");

    world.visitor().get("/divisions/1").await.says("Under protest");
    world.visitor().get("/matches/1").await.says("Player 4 protested move 12. Filed by Scorer");
    admin.browser.get("/desk/events/1/queue").await.says("Player 1 wins 60–38 Under protest");
    assert_eq!(statuses(&four).await, ["done", "done", "ready"]);
    scorer.api.delete("/entries/1?reason=Gone").await.is(403).says("under protest");
    world.audit(&four).await;

    scorer.browser.submit("/desk/protests/1/withdraw", &[]).await.says("It was withdrawn.");
    world.visitor().get("/divisions/1").await.omits("Under protest");
    admin.browser.get("/desk/events/1/queue").await.says("Nothing is waiting");
    scorer.api.delete("/protests/1").await.is(409).says("no longer open");
    world.audit(&four).await;
}

#[tokio::test]
async fn a_bad_protest_is_refused_with_all_that_was_typed() {
    let (world, admin) = World::start().await;
    admin.knockout(4).await.enter(1, 4, json!({"record": GAME})).await.is(201);
    let rows = world.log_rows().await;
    for (field, value, complaint) in [
        ("entrant", "2", "one of the two"),
        ("at_move", "57", "from 1 to 56"),
        ("at_move", "0", "from 1 to 56"),
        ("record", "S9", "Line 1, column 2"),
    ] {
        let form = [("entrant", "4"), ("statement", "A long story"), (field, value)];
        admin
            .browser
            .post("/desk/entries/1/protest", &form)
            .await
            .is(422)
            .says(complaint)
            .says("A long story");
    }
    admin.api.post("/entries/1/protests", json!({"entrant": 4, "statement": " "})).await.is(422);
    assert_eq!(world.log_rows().await, rows);
}

#[tokio::test]
async fn a_statement_is_in_no_public_page_archive_or_api_reply() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await.enter(1, 2, json!({"record": GAME})).await.is(201);
    let complaint =
        json!({"entrant": 2, "statement": "SECRET", "record": "[Note \"SECRET\"] S1 {SECRET}"});
    let filed = admin.api.post("/entries/1/protests", complaint.clone()).await.is(201);
    assert!(!filed.body.contains("SECRET"));
    admin
        .api
        .post("/entries/1/ruling", json!({"decision": "stands", "reason": "Proved"}))
        .await
        .is(201);
    admin.api.post("/entries/2/protests", complaint).await.is(201);

    let mut shown = 0;
    for route in routes::all().iter().filter(|route| route.method == "GET") {
        for path in ["1", "2"].map(|id| at(route, id)) {
            let reply = match path.strip_prefix("/api/v1") {
                Some(path) => admin.api.get(path).await,
                None => admin.browser.get(&path).await,
            };
            let is_entitled = [
                "/desk/matches/1",
                "/desk/entries/2",
                "/desk/entries/2/review",
                "/desk/entries/2/protest",
                "/desk/entries/2/ruling",
                "/desk/backups/download",
            ]
            .contains(&&*path);
            assert_eq!(reply.body.contains("SECRET"), is_entitled, "{path}");
            shown += usize::from(reply.status == 200);
        }
    }
    assert!(shown > 50);
}

#[tokio::test]
async fn a_suspension_stops_only_what_depends_on_the_game() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    let scorer = world.official(&admin, eight.event, "Scorer", Role::Scorer).await;
    let disputed = eight.beat(1, 8).await;
    for (winner, loser) in [(4, 5), (2, 7), (3, 6)] {
        eight.beat(winner, loser).await;
    }
    let filed = protest(&eight, disputed, 8).await;
    suspend(&eight, filed, true).await;
    assert_eq!(statuses(&eight).await[4..], ["held", "ready", "waiting"]);
    eight.enter(1, 4, json!({"score": [58, 40]})).await.is(409).says("suspended");
    world.visitor().get("/divisions/1").await.says("Suspended");
    scorer.api.delete(&format!("/protests/{filed}")).await.is(403);
    eight.beat(2, 3).await;

    // It reaches through a match that has been played meanwhile.
    suspend(&eight, filed, false).await;
    eight.beat(1, 4).await;
    suspend(&eight, filed, true).await;
    assert_eq!(statuses(&eight).await[4..], ["done", "done", "held"]);
    eight.withdraw(2).await;
    world.visitor().get("/divisions/1").await.omits("Champion");
    eight.reinstate(2, "").await.is(200);
    world.audit(&eight).await;

    let ruling = json!({"decision": "stands", "reason": "Recounted"});
    admin.api.post(&format!("/entries/{disputed}/ruling"), ruling).await.is(201);
    assert_eq!(statuses(&eight).await[6], "ready");
    world.audit(&eight).await;
}

#[tokio::test]
async fn a_suspension_stops_the_next_game_of_a_series_and_the_next_draw() {
    let (world, admin) = World::start().await;
    let series = admin.division(2, json!({"best_of": 3})).await.drawn().await;
    suspend(&series, protest(&series, series.beat(1, 2).await, 2).await, true).await;
    series.enter(1, 2, json!({"score": [58, 40], "number": 2})).await.is(409).says("suspended");

    let swiss = admin.staged(4, json!([{"format": "swiss", "rounds": 2}])).await;
    let filed = protest(&swiss, swiss.beat(1, 3).await, 3).await;
    suspend(&swiss, filed, true).await;
    swiss.beat(2, 4).await;
    swiss.draw(json!({})).await.is(409).says("suspended");
    world.visitor().get(&swiss.path("standings")).await.says("suspended until the ruling");
    suspend(&swiss, filed, false).await;
    swiss.draw(json!({})).await.is(201);
}

#[tokio::test]
async fn a_protest_outlasts_a_correction_and_ends_with_a_voiding() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let semifinal = four.beat(1, 4).await;
    four.beat(2, 3).await;
    let last = four.beat(1, 2).await;
    protest(&four, last, 2).await;
    four.enter(1, 2, json!({"score": [50, 48], "replaces": last, "reason": "Recounted"}))
        .await
        .is(201);
    assert_eq!(four.matches().await[2]["protested"], true);

    admin
        .api
        .delete(&format!("/entries/{semifinal}?reason=Unplayed&void_later=true"))
        .await
        .is(204);
    assert_eq!(four.matches().await[2]["protested"], false);
    assert_eq!(world.public().list("/matches/3/protests").await[0]["status"], "closed");
    world.audit(&four).await;
}
