use serde_json::{Value, json};

use sungkahan::internal::game::tap_log::TapLog;

use crate::support::{GAME, Phone, World, tap_log};

const RECORDER: &str = "/desk/matches/1/record/1";

#[tokio::test]
async fn taps_are_kept_in_order_of_their_counter_and_are_watched_without_being_logged() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let (phone, rows) = (Phone::open(&admin.browser, "a").await, world.log_rows().await);
    world.visitor().get("/matches/1").await.omits("Watch the game");
    let screen = phone.send(6, &tap_log(5), "").await.is(200).json()["screen"].clone();
    assert_eq!((&screen["status"], &screen["next"]), (&json!("Player 2 to move."), &json!(1)));
    assert!(screen["story"].as_str().unwrap().ends_with("so Player 2 moves again."));
    world.visitor().get("/matches/1").await.says("Watch the game");
    world.visitor().get("/matches/1/watch").await.says("Game 1, move 5");

    assert_eq!(
        phone.send(3, &tap_log(2), "").await.json()["tape"],
        tap_log(5),
        "a late request undoes nothing"
    );
    admin
        .browser
        .get("/desk/events/1/paper-results?division=1&number=1")
        .await
        .says("being recorded on a phone");
    admin.set_tables(1, 1, false).await;
    admin.browser.submit("/desk/matches/1/call", &[]).await;
    admin
        .browser
        .submit("/desk/matches/1/call", &[("send_back", "yes")])
        .await
        .says("so it keeps its table");
    phone.send(7, &tap_log(11), "").await.is(200);
    world.visitor().get("/matches/1/watch").await.says("Game 1, move 11");
    assert_eq!(world.log_rows().await, rows);
}

#[tokio::test]
async fn the_engines_count_is_withheld_until_the_real_one_is_given() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let (phone, mut whole) = (Phone::open(&admin.browser, "a").await, tap_log(55));
    let screen = phone.send(1, &whole, "").await.json()["screen"].clone();
    assert_eq!(
        [&screen["over"], &screen["counts"][7], &screen["counts"][15]],
        [&json!(true), &Value::Null, &Value::Null]
    );
    let summary = format!("{RECORDER}/summary");
    admin.browser.get(&summary).await.is(303);
    assert!(
        !world.visitor().get("/matches/1/watch").await.says("being counted").body.contains("/60 ")
    );

    (whole["end"], whole["count"]) = (json!("played-out"), json!([59, 39]));
    phone.send(2, &whole, "").await.is(200);
    admin
        .browser
        .get(&summary)
        .await
        .says("the game ends Player 1 60, Player 2 38")
        .says("Count again first")
        .says("Save anyway, flagged");
    (whole["swapped"], whole["count"]) = (json!(true), json!([60, 38]));
    phone.send(3, &whole, "").await.is(200);
    admin.browser.get(&summary).await.says("Player 2 wins 60–38").says("Both agree");
}

#[tokio::test]
async fn one_phone_owns_a_game_and_old_taps_never_attach_to_another_playing_of_it() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let (first, second) =
        (Phone::open(&admin.browser, "a").await, Phone::open(&admin.browser, "b").await);
    first.send(9, &tap_log(8), "").await.is(200);
    let refused = second.send(20, &tap_log(1), "").await.json();
    assert_eq!((&refused["phone"], &refused["tape"]), (&json!("a"), &tap_log(8)));
    let taken = second.send(0, &tap_log(3), "theirs").await.json();
    assert_eq!(
        (&taken["phone"], &taken["tape"]),
        (&json!("b"), &tap_log(8)),
        "what it had seen was out of date"
    );
    assert_eq!(first.send(11, &tap_log(4), "").await.json()["tape"], tap_log(8));

    two.enter(1, 2, json!({"record": GAME})).await.is(201);
    second.send(11, &tap_log(10), "").await.is(409);
    admin
        .api
        .post(
            "/entries/1/ruling",
            json!({"decision": "replayed", "from_move": 12, "reason": "Spilled"}),
        )
        .await
        .is(201);
    second.send(12, &tap_log(10), "").await.is(409);
    assert_eq!(
        Phone::open(&admin.browser, "b").await.start["kept"]["tape"],
        tap_log(11),
        "it starts from the kept moves"
    );
}

#[tokio::test]
async fn taps_that_fit_no_board_are_shown_as_faults_and_too_many_are_refused() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await;
    let phone = Phone::open(&admin.browser, "a").await;
    for (counter, taps) in (1..).zip([json!([0, 99]), json!([0, 7]), json!([0, [255, 255]])]) {
        let mut bad = tap_log(0);
        (bad["start"], bad["taps"]) = (json!("alternating"), taps);
        assert_eq!(phone.send(counter, &bad, "").await.is(200).json()["screen"]["fault"], 1);
    }
    let mut long = tap_log(0);
    long["taps"] = json!(vec![0; 1001]);
    phone.send(9, &long, "").await.is(422);
}

#[tokio::test]
async fn a_recording_keeps_its_players_busy_only_until_it_is_discarded() {
    let (_world, admin) = World::start().await;
    let four = admin.staged(4, json!([{"format": "round-robin"}])).await;
    let phone = Phone::open(&admin.browser, "a").await;
    phone.send(1, &tap_log(3), "").await.is(200);
    admin.set_tables(1, 2, true).await;
    let called =
        async || four.matches().await.iter().filter(|found| found["table"].is_u64()).count();
    assert_eq!(called().await, 1);
    phone.send(2, &json!(TapLog::default()), "").await.is(200);
    assert_eq!(called().await, 2);
}

#[tokio::test]
async fn the_taps_of_a_game_wait_while_the_one_before_is_entered_again() {
    let (_world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 3, "burnt_houses": true})).await.drawn().await;
    two.beat(1, 2).await;
    let phone = Phone::open(&admin.browser, "a").await;
    phone.send(1, &tap_log(3), "").await.is(200);
    admin.api.delete("/entries/1?reason=Unplayed").await.is(204);
    two.beat(2, 1).await;
    phone.send(2, &tap_log(4), "").await.is(200);
    assert_eq!(Phone::open(&admin.browser, "a").await.start["kept"]["tape"], tap_log(4));
}
