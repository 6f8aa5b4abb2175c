//! A recording and its table, through whatever the desk does meanwhile.

use chrono::TimeDelta;
use serde_json::json;
use sungkahan::internal::app::tables;
use sungkahan::internal::tournament::EventId;
use sungkahan::internal::web::static_site;

use crate::support::{Browser, Division, Person, Phone, World, id, tap_log};

/// A knockout of eight at two tables, with a volunteer at the first.
async fn hall() -> (World, Person, Division, Browser) {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 2, true).await;
    let volunteer = world.visitor();
    volunteer.submit(&admin.print_cards(1).await[0], &[("name", "Vol")]).await;
    (world, admin, eight, volunteer)
}

#[tokio::test]
async fn a_result_over_a_recording_asks_first_and_undo_brings_back_the_game_and_its_table() {
    let (world, admin, eight, volunteer) = hall().await;
    let phone = Phone::open(&volunteer, "a").await;
    phone.send(5, &tap_log(5), "").await.is(200);

    let win = [("one", "1"), ("other", "8"), ("winner", "1"), ("game", "1")];
    let asked = admin.browser.post("/desk/matches/1", &win).await.is(409);
    let asked =
        asked.says("This stops a recording").says("recorded by Vol (volunteer). Taps so far: 5");
    assert_eq!(eight.between(1, 8).await["status"], "ready");
    admin.browser.send(&asked, "/desk/matches/1", &[]).await.is(303);
    assert_eq!(eight.tables().await, [0, 2, 1, 0]);
    phone.send(6, &tap_log(6), "").await.is(409).has_markup("saved once it is undone");

    admin.browser.submit("/desk/entries/1/remove", &[("removal", "Wrong match")]).await;
    assert_eq!(eight.tables().await, [1, 2, 0, 0]);
    assert_eq!(Phone::open(&volunteer, "a").await.start["kept"]["tape"], tap_log(5));
    assert_eq!(phone.send(7, &tap_log(7), "").await.is(200).json()["tape"], tap_log(7));
    world.audit(&eight).await;
}

#[tokio::test]
async fn a_phone_that_has_sent_nothing_yet_outlasts_a_result_and_its_undoing() {
    let (_world, admin, eight, volunteer) = hall().await;
    let phone = Phone::open(&volunteer, "a").await;
    let entry = eight.beat(1, 8).await;
    admin.api.delete(&format!("/entries/{entry}?reason=Wrong")).await.is(204);
    phone.send(9, &tap_log(9), "").await.is(200);
    assert_eq!(eight.tables().await, [1, 2, 0, 0]);
}

#[tokio::test]
async fn a_withdrawal_or_a_draw_taken_back_asks_about_the_recording_too() {
    let (_world, admin, eight, volunteer) = hall().await;
    let phone = Phone::open(&volunteer, "a").await;
    phone.send(5, &tap_log(5), "").await.is(200);
    let asked = admin.browser.post("/desk/divisions/1/draw/take-back", &[("draw", "1")]).await;
    asked.is(409).says("Player 1 against Player 8, recorded by").says("its moves will be lost");
    eight.withdraw(8).await;
    phone.send(6, &tap_log(6), "").await.is(409);
    eight.reinstate(8, "").await.is(200);
    assert_eq!(eight.tables().await, [1, 2, 0, 0]);
    phone.send(6, &tap_log(6), "").await.is(200);
}

#[tokio::test]
async fn a_phone_with_no_connection_keeps_its_game_through_a_pause_a_freed_table_and_a_move() {
    for story in [
        &[("events/1/pause", "paused", "yes")][..],
        &[("matches/1/call", "send_back", "yes")],
        &[("events/1/pause", "paused", "yes"), ("matches/1/call", "table", "2")],
    ] {
        let (_world, admin, eight, volunteer) = hall().await;
        let phone = Phone::open(&volunteer, "a").await;
        for (path, field, value) in story {
            admin.browser.submit(&format!("/desk/{path}"), &[(field, value)]).await;
        }
        assert_ne!(eight.tables().await[0], 1);
        phone.send(5, &tap_log(5), "").await.is(200);
        assert_eq!(eight.tables().await[0], 1, "{story:?}");
        volunteer.get("/desk/events/1/tables/1").await.says("Player 1 Player 8").says("Recording");
    }
}

#[tokio::test]
async fn a_raced_opening_keeps_its_table_and_a_pause_moves_nobody() {
    let (_world, admin, eight, volunteer) = hall().await;
    admin.set_tables(1, 3, true).await;
    let mut raced = tap_log(0);
    raced["start"] = json!("raced");
    Phone::open(&volunteer, "a").await.send(1, &raced, "").await.is(200);
    admin
        .browser
        .submit("/desk/matches/1/call", &[("send_back", "yes")])
        .await
        .says("so it keeps its table");

    eight.beat(4, 5).await;
    assert_eq!(eight.tables().await, [1, 0, 3, 2]);
    admin.browser.submit("/desk/events/1/pause", &[("paused", "yes")]).await;
    admin.browser.submit("/desk/events/1/pause", &[]).await;
    assert_eq!(eight.tables().await, [1, 0, 3, 2]);
}

#[tokio::test]
async fn removing_an_earlier_result_leaves_the_table_to_the_game_that_is_going_on() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let other = four.sibling(json!({"name": "Second"})).await.with(&["Ana", "Ben"]).await;
    let semifinal = four.beat(1, 4).await;
    four.beat(2, 3).await;
    admin.set_tables(1, 1, true).await;
    let phone = Phone::at(&admin.browser, "a", 3).await;
    phone.send(5, &tap_log(5), "").await.is(200);
    let other = other.drawn().await;

    admin.api.delete(&format!("/entries/{semifinal}?reason=Typo")).await.is(204);
    assert_eq!((four.tables().await, other.tables().await), (vec![0, 0], vec![0]));
    let desk = admin.browser.get("/desk/events/1").await;
    desk.says("Player 1 Player 2 An earlier result was changed")
        .says("Player 1 is playing at table 1");
    four.score(1, 4, [56, 42]).await;
    assert_eq!(four.tables().await, [0, 0, 1]);
    phone.send(6, &tap_log(6), "").await.is(200);
}

#[tokio::test]
async fn the_time_limit_reaches_the_recorder_once_it_starts_with_or_without_tables() {
    for tables in [0, 1] {
        let (world, admin) = World::start().await;
        admin.knockout(2).await;
        admin.set_tables(1, tables, true).await;
        admin.browser.submit("/desk/divisions/1/times", &[("minutes-1-main-1", "20")]).await;
        let phone = Phone::open(&admin.browser, "a").await;
        assert_eq!(phone.start["kept"]["deadline"], json!(null));
        let earliest = world.app.now() + TimeDelta::minutes(20);
        let deadline = phone.send(1, &tap_log(1), "").await.json()["deadline"].as_i64().unwrap();
        let latest = world.app.now() + TimeDelta::minutes(20);
        assert!((earliest.timestamp_millis()..=latest.timestamp_millis()).contains(&deadline));
        world.app.shift_clock(TimeDelta::minutes(5));
        assert_eq!(phone.send(2, &tap_log(2), "").await.json()["deadline"], deadline);
    }
}

#[tokio::test]
async fn nobody_is_called_to_a_suspended_match_and_its_countdown_starts_anew() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 2, true).await;
    let entry = four.beat(1, 4).await;
    four.beat(2, 3).await;
    world.visitor().get("/entrants/2").await.says("Come now");
    let protest = json!({"entrant": four.seed(4), "statement": "Miscounted"});
    let protest =
        id(&admin.api.post(&format!("/entries/{entry}/protests"), protest).await.is(201).json());
    let suspension = format!("/protests/{protest}/suspension");
    admin.api.put(&suspension, json!({"suspends": true})).await.is(200);
    world.app.shift_clock(TimeDelta::minutes(30));
    world.visitor().get("/entrants/2").await.omits("Come now");
    admin.browser.get("/desk/events/1").await.omits("Is it a forfeit?");
    admin.api.put(&suspension, json!({"suspends": false})).await.is(200);
    admin.browser.get("/desk/events/1").await.says("Forfeit possible in").omits("Is it a forfeit?");
}

#[tokio::test]
async fn an_event_calls_nobody_before_its_day_and_a_saved_site_never_does() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    admin.set_tables(1, 1, true).await;
    let mut pages = String::new();
    let add = |_: &str, bytes: &[u8]| {
        pages += &String::from_utf8_lossy(bytes);
        Ok(())
    };
    static_site::write(&world.app, EventId(1), add).await.unwrap();
    world.visitor().get("/entrants/1").await.says("Come now");
    assert!(
        pages.contains("Player 1") && !pages.contains("Come now") && !pages.contains("Table 1")
    );

    let day = (world.app.now() + TimeDelta::days(10)).date_naive().to_string();
    let settings = admin.browser.get("/desk/events/1/settings").await;
    admin.browser.send(&settings, "/desk/events/1/settings", &[("starts_on", &day)]).await.is(303);
    assert_eq!(two.tables().await, [0]);
    admin.browser.get("/desk/events/1").await.says("The event starts on").omits("Forfeit possible");
    let start = format!("{day}T09:00");
    admin
        .browser
        .submit(
            "/desk/divisions/1/times",
            &[("start-1-main-1", &start), ("minutes-1-main-1", "20")],
        )
        .await;
    assert_eq!(Phone::open(&admin.browser, "a").await.start["kept"]["deadline"], json!(null));

    admin.browser.submit("/desk/divisions/1/times", &[]).await;
    let before = world.app.now();
    world.app.shift_clock(TimeDelta::days(11));
    tables::call_started_rounds(&world.app, before).await.unwrap();
    assert_eq!(two.tables().await, [1]);
}

#[tokio::test]
async fn the_desk_lists_a_match_that_can_be_called_however_many_wait() {
    let (_world, admin) = World::start().await;
    let league = admin.staged(12, json!([{"format": "round-robin"}])).await;
    admin.set_tables(1, 9, false).await;
    let matches = league.matches().await;
    let free = matches.last().unwrap();
    let is_other = |one: &&serde_json::Value| {
        ["south", "north"]
            .iter()
            .all(|seat| one[seat] != free["south"] && one[seat] != free["north"])
    };
    for one in matches.iter().filter(is_other).filter(|one| one["round"] == free["round"]) {
        admin
            .browser
            .submit(&format!("/desk/matches/{}/call", id(one)), &[])
            .await
            .says("Called to");
    }
    admin.browser.get("/desk/events/1").await.has_markup(&format!("table-for-{}", id(free)));
}

#[tokio::test]
async fn a_volunteer_is_told_when_their_table_goes_and_can_hold_cards_in_two_events() {
    let (world, admin) = World::start().await;
    let volunteer = world.visitor();
    for event in [1, 2] {
        admin.knockout(2).await;
        admin.set_tables(event, 3, true).await;
        let cards = admin.print_cards(event).await;
        volunteer.submit(&cards[if event == 1 { 0 } else { 2 }], &[("name", "Vol")]).await;
    }
    volunteer.open("/desk").await.says("Back to table 1 · Sample Cup").says("Back to table 3");
    for page in ["/desk/events/1", "/desk/divisions/1"] {
        assert_eq!(volunteer.get(page).await.header("location"), "/desk/events/1/tables/1");
    }
    admin.set_tables(2, 2, true).await;
    volunteer.open("/desk/events/2").await.says("no longer in use");
    admin.browser.submit("/desk/events/1/cards/revoke", &[("card", "1")]).await;
    volunteer.open("/desk/events/1/tables/1").await.says("no longer scores that table");
}

#[tokio::test]
async fn undo_gives_back_a_call_as_it_was() {
    let (_world, admin, eight, _volunteer) = hall().await;
    let undo = async |entry: i64| {
        admin.api.delete(&format!("/entries/{entry}?reason=Wrong")).await.is(204)
    };
    undo(eight.beat(1, 8).await).await;
    assert_eq!(eight.tables().await, [1, 2, 0, 0]);
    admin.browser.submit("/desk/events/1/pause", &[("paused", "yes")]).await;
    assert_eq!(eight.tables().await, [0; 4], "nobody had sat down");
    undo(eight.beat(1, 8).await).await;
    assert_eq!(eight.tables().await, [0; 4]);
}

#[tokio::test]
async fn an_old_summary_does_not_finish_a_recording_that_has_gone_on() {
    let (_world, admin, _eight, volunteer) = hall().await;
    let mut ended = tap_log(5);
    ended["end"] = json!("north-resigned");
    Phone::open(&volunteer, "a").await.send(5, &ended, "").await.is(200);
    let summary = volunteer.get("/desk/matches/1/record/1/summary").await.is(200);
    Phone::open(&admin.browser, "b").await.send(9, &tap_log(9), "own").await.is(200);
    volunteer.send(&summary, "/desk/matches/1", &[]).await.is(409).says("Taps so far: 9");
}
