use serde_json::json;
use sungkahan::internal::archive::Role;

use crate::support::{GAME, World, id, miscopied};

#[tokio::test]
async fn a_record_is_replayed_for_those_who_sat_there() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let entry = two.enter(2, 1, json!({"record": GAME})).await.is(201).json();
    assert_eq!((&entry["status"], &entry["verdict"]), (&json!("counted"), &json!("verified")));
    assert_eq!(entry["score"], json!([60, 38]));
    assert_eq!(two.ranks().await, [(2, 1), (1, 2)]);
}

#[tokio::test]
async fn a_record_that_names_the_other_seating_is_refused() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let record = format!("[South \"player 2\"] {GAME}");
    two.enter(1, 2, json!({"record": record})).await.is(422).says("Player 2 sat South");
    two.enter(2, 1, json!({"record": record})).await.is(201);
}

#[tokio::test]
async fn a_flagged_game_counts_keeps_every_move_and_reaches_the_arbiter() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let entry =
        two.enter(1, 2, json!({"record": miscopied(), "score": [60, 38]})).await.is(201).json();
    assert_eq!((&entry["status"], &entry["at_move"]), (&json!("flagged"), &json!(12)));
    assert!(entry["record"].as_str().unwrap().contains("25. S1-2-3-4-5-6-7"));
    assert_eq!(two.between(1, 2).await["winner"], two.seed(1));

    let replay = world.visitor().get(entry["url"].as_str().unwrap()).await.is(200);
    assert!(replay.body.contains("id=\"m11\"") && !replay.body.contains("id=\"m13\""));
    replay.says("Move 12 (turn 5): Player 1's pit 3 is empty.").says("25. S1 S2 S3");
    let desk = admin.browser.get(&format!("/desk/events/{}", two.event)).await;
    desk.says("Needs an arbiter").says("The moves don't add up");
}

#[tokio::test]
async fn nobody_advances_on_a_held_game_until_an_arbiter_rules() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let held =
        four.enter(1, 4, json!({"record": GAME, "winner": four.seed(4)})).await.is(201).json();
    assert_eq!(held["status"], "held");
    assert_eq!(four.between(1, 4).await["status"], "held");
    assert_eq!(four.matches().await[2]["south"], json!(null));
    four.enter(1, 4, json!({"winner": four.seed(1), "number": 2})).await.is(409).says("held");

    let arbiter = world.official(&admin, four.event, "Arbiter", Role::Arbiter).await;
    let path = format!("/desk/entries/{}/ruling", id(&held));
    arbiter.browser.get(&path).await.says("Entered as: Player 4 wins");
    let ruling =
        [("decision", "stands"), ("reason", "The sheet is of another game."), ("step", "confirm")];
    let page = arbiter.browser.submit(&path, &ruling).await;
    page.says("By ruling").says("Ruled by Arbiter").says("another game").omits("Verified");
    assert_eq!(four.matches().await[2]["south"], four.seed(4));
}

#[tokio::test]
async fn the_same_entry_sent_twice_is_one_entry() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let first = four.enter(1, 4, json!({"record": GAME})).await.is(201).json();
    let absent = json!({"absent": [four.seed(3)]});
    let forfeit = four.forfeit(2, 3, absent.clone()).await.is(201).json();
    assert_eq!((&forfeit["score"], &forfeit["winner"]), (&json!(null), &json!(four.seed(2))));

    let rows = world.log_rows().await;
    assert_eq!(
        four.enter(1, 4, json!({"record": GAME.to_lowercase()})).await.is(200).json(),
        first
    );
    assert_eq!(
        four.enter(1, 4, json!({"record": GAME, "score": [60, 38]})).await.is(200).json(),
        first
    );
    assert_eq!(four.forfeit(2, 3, absent).await.is(200).json(), forfeit);
    assert_eq!(world.log_rows().await, rows);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_two_different_entries_sent_at_once_one_counts_and_the_other_is_shown_it() {
    let (_world, admin) = World::start().await;
    let field = admin.knockout(16).await;
    for (one, other) in (1..=8).map(|seed| (seed, 17 - seed)) {
        let send = |score| field.enter(one, other, json!({"score": score}));
        let (first, second) = tokio::join!(send([58, 40]), send([40, 58]));
        let (counted, refused) =
            if first.status == 201 { (first, second) } else { (second, first) };
        let winner = field.seed_of(&counted.is(201).json()["winner"]);
        refused
            .is(409)
            .says(&format!("Admin has already entered this game: Player {winner} wins 58–40"));
    }
}

#[tokio::test]
async fn an_entry_for_others_than_the_matchs_entrants_is_refused() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let matches = four.matches().await;
    let rows = world.log_rows().await;
    let send = async |index: usize, south, north| {
        let body = json!({"south": four.seed(south), "north": four.seed(north), "score": [58, 40]});
        admin.api.post(&format!("/matches/{}/games", id(&matches[index])), body).await
    };
    send(0, 1, 2).await.is(409).says("now between Player 1 and Player 4");
    send(0, 1, 1).await.is(409);
    send(2, 1, 2).await.is(409).says("still waiting");
    four.forfeit(1, 4, json!({"absent": [four.seed(2)]})).await.is(409);
    four.forfeit(1, 4, json!({"absent": []})).await.is(422);
    four.enter(1, 4, json!({"score": [58, 40], "board": 2})).await.is(422);
    four.enter(1, 4, json!({"winner": four.seed(2)})).await.is(422);
    four.enter(1, 4, json!({"score": [58, 39]})).await.is(422).says("adds up to 97");
    four.enter(1, 4, json!({"score": [65535, 65535]})).await.is(422);
    four.enter(1, 4, json!({"score": [58, 40], "record": "S9"}))
        .await
        .is(422)
        .says("Line 1, column 2");
    assert_eq!(world.log_rows().await, rows);
}

#[tokio::test]
async fn a_resignation_loses_a_game_and_a_forfeit_the_match() {
    let (world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 5, "strict": true})).await.drawn().await;
    two.forfeit(1, 2, json!({"absent": [two.seed(2)], "ending": "resignation"})).await.is(201);
    two.forfeit(1, 2, json!({"absent": [two.seed(2)], "ending": "resignation"})).await.is(200);
    assert_eq!(two.between(1, 2).await["next_game"], 2);
    two.forfeit(1, 2, json!({"absent": [two.seed(1)], "ending": "disqualification"})).await.is(201);
    let page = world.visitor().get(two.between(1, 2).await["url"].as_str().unwrap()).await;
    page.says("Player 1 wins; Player 2 resigned").says("Player 2 wins; Player 1 is disqualified");
    assert_eq!(two.ranks().await, [(2, 1), (1, 2)]);
}
