use serde_json::{Value, json};

use crate::support::{DECIDED, GAME, Person, Reply, World, id, miscopied};

async fn rule(arbiter: &Person, entry: i64, mut ruling: Value) -> Reply {
    ruling["reason"] = json!("So found.");
    arbiter.api.post(&format!("/entries/{entry}/ruling"), ruling).await
}

#[tokio::test]
async fn a_result_that_stands_against_its_record_is_never_shown_as_verified() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    let games = [
        (1, 8, json!({"record": miscopied(), "score": [60, 38]}), json!({"decision": "stands"})),
        (4, 5, json!({"record": GAME, "score": [59, 39]}), json!({"decision": "stands"})),
        (
            2,
            7,
            json!({"record": format!("{GAME} 60-38")}),
            json!({"decision": "corrected", "winner": 7}),
        ),
        (3, 6, json!({"record": GAME}), json!({"decision": "forfeited", "absent": [3]})),
    ];
    for (south, north, game, ruling) in games {
        let entry = id(&eight.enter(south, north, game).await.is(201).json());
        let ruled = rule(&admin, entry, ruling).await.is(201).json();
        let page = world.visitor().get(ruled["url"].as_str().unwrap()).await.is(200);
        page.says("By ruling")
            .says("Reason: So found.")
            .says("25. S1-2-3-4-5-6-7")
            .says("fingerprint")
            .omits("Verified");
    }
    let bracket = world.visitor().get("/divisions/1").await.omits("Verified").says("forfeit");
    assert_eq!(bracket.text().matches("By ruling").count(), 4);
    assert_eq!(eight.pairs(1, 2).await, [(1, 4), (7, 6)]);
    admin.browser.get("/desk/events/1/queue").await.says("Nothing is waiting");
    world.audit(&eight).await;
}

#[tokio::test]
async fn a_protest_cannot_take_the_proof_from_a_proved_game() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"record": GAME})).await.is(201);
    rule(&admin, 1, json!({"decision": "stands"})).await.is(409).says("already stands");
    admin.api.post("/entries/1/protests", json!({"entrant": 2, "statement": "No"})).await.is(201);
    rule(&admin, 1, json!({"decision": "stands"})).await.is(201);
    rule(&admin, 1, json!({"decision": "replayed"})).await.is(409).says("already entered");
    let page = world.visitor().get("/matches/1").await;
    page.says("The result stands. Read the ruling")
        .says("Player 2 protested")
        .omits("By ruling")
        .omits("Under protest");
    world.visitor().get("/rulings/1").await.is(404);
}

#[tokio::test]
async fn a_ruling_previews_what_it_changes_and_voids_only_what_it_showed() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    let path = "/desk/entries/1/ruling";
    let form = [("decision", "corrected"), ("one", "1"), ("score", "40"), ("other_score", "58")];
    admin.browser.post(path, &form).await.is(422).says("Give a reason");

    let form = [
        &form[..],
        &[("common_corrected", "The shells were counted again."), ("common_stands", "Not this.")],
    ]
    .concat();
    let rows = world.log_rows().await;
    let preview = admin.browser.post(path, &form).await.is(200);
    preview
        .says("Before the ruling: Player 1 wins 58–40. After it: Player 4 wins 58–40. By ruling")
        .says("Match 3 Seed 4 Player 4 Seed 2 Player 2")
        .says("Player 1: place 3, instead of still in")
        .omits("Not this");
    assert_eq!(world.log_rows().await, rows);

    four.beat(1, 2).await;
    let confirming = [&form[..], &[("step", "confirm")]].concat();
    let again =
        admin.browser.post(path, &confirming).await.is(200).says("Match 3, Player 1 and Player 2");
    assert_eq!(four.ranks().await[0], (1, 1));
    let void = again.field("void");
    admin
        .browser
        .submit(path, &[&confirming[..], &[("void", &void)]].concat())
        .await
        .says("counted again");
    assert_eq!(four.between(4, 2).await["status"], "ready");
    world.visitor().get("/rulings/4").await.says("Voided with it: Match 3, Player 1 and Player 2");
    world.audit(&four).await;
}

#[tokio::test]
async fn a_game_is_replayed_from_a_move_with_the_moves_before_it_kept() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(2, 1, json!({"record": miscopied()})).await.is(201);
    rule(&admin, 1, json!({"decision": "stands"})).await.is(422).says("names no winner");
    for (from_move, complaint) in
        [(0, "from 1 to 12"), (13, "from 1 to 12"), (3, "inside the simultaneous turn")]
    {
        rule(&admin, 1, json!({"decision": "replayed", "from_move": from_move}))
            .await
            .is(422)
            .says(complaint);
    }
    rule(&admin, 1, json!({"decision": "replayed", "from_move": 12})).await.is(201);

    assert_eq!(two.between(1, 2).await["status"], "ready");
    world
        .visitor()
        .get("/matches/1")
        .await
        .says("Game 1, by ruling: The game is replayed from move 12.");
    world.visitor().get("/rulings/2").await.says("The board before move 12");
    let sheet = admin.browser.get("/desk/matches/1").await.says("with Player 2 to move");
    sheet
        .has_markup("3. S6-6-3 4. N3\n</textarea>")
        .has_markup("name=\"south\" value=\"2\" checked");

    two.enter(2, 1, json!({"record": DECIDED})).await.is(422).says("goes on from move 12");
    two.enter(1, 2, json!({"record": GAME})).await.is(422);
    two.enter(2, 1, json!({"record": GAME})).await.is(201);
    world
        .visitor()
        .get("/matches/1")
        .await
        .says("Verified")
        .says("Read the ruling")
        .omits("by ruling: The game");
    world.audit(&two).await;
}

#[tokio::test]
async fn a_game_with_no_record_is_replayed_only_from_the_start() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.beat(1, 2).await;
    rule(&admin, 1, json!({"decision": "replayed", "from_move": 5}))
        .await
        .is(422)
        .says("no record");
    rule(&admin, 1, json!({"decision": "corrected"})).await.is(422);
    rule(&admin, 1, json!({"decision": "forfeited", "absent": [9]})).await.is(422);
    rule(&admin, 1, json!({"decision": "replayed"})).await.is(201);
    world
        .visitor()
        .get("/rulings/2")
        .await
        .says("replayed from the start")
        .says("No moves were recorded");
    assert_eq!(world.public().list("/matches/1/games").await[0]["ruling_url"], "/rulings/2");
    two.beat(2, 1).await;
}

#[tokio::test]
async fn after_a_toss_the_game_resumes_with_whoever_won_it() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await.enter(1, 2, json!({"record": GAME})).await.is(201);
    rule(&admin, 1, json!({"decision": "replayed", "from_move": 5})).await.is(201);
    admin.browser.get("/desk/matches/1").await.says("with Player 2 to move");
}

#[tokio::test]
async fn the_preview_warns_when_a_later_burnt_game_was_set_up_from_the_count() {
    let (_world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 5, "burnt_houses": true})).await.drawn().await;
    two.beat(1, 2).await;
    two.beat(2, 1).await;
    let form = [("decision", "replayed"), ("reason", "Spilled")];
    admin
        .browser
        .post("/desk/entries/1/ruling", &form)
        .await
        .says("was set up from this game's count");
    admin.browser.post("/desk/entries/2/ruling", &form).await.is(200).omits("was set up from");
}
