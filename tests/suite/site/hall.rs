use chrono::{DateTime, TimeDelta};
use serde_json::json;
use sungkahan::internal::app::tables;

use crate::support::{Division, Person, World, id};

async fn another_division(
    admin: &Person,
    settings: serde_json::Value,
    entrants: &[serde_json::Value],
) -> Division {
    let mut body = json!({"name": "Second", "stages": [{"format": "single-elimination"}]});
    body.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    let made = id(&admin.api.post("/events/1/divisions", body).await.is(201).json());
    let mut division =
        Division { api: admin.api.clone(), event: 1, id: made, entrants: Vec::new() };
    for entrant in entrants {
        division.register(entrant.clone()).await.is(201);
    }
    division.drawn().await
}

#[tokio::test]
async fn matches_are_called_to_tables_as_those_come_free() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 3, true).await;
    assert_eq!(eight.tables().await, [1, 2, 3, 0]);
    world.visitor().get("/divisions/1").await.says("Match 2 Table 2");
    eight.beat(4, 5).await;
    assert_eq!(eight.tables().await, [1, 0, 3, 2]);
    admin
        .browser
        .get("/desk/events/1/tables/2")
        .await
        .says("Player 3 Player 6")
        .says("Player 4 wins 58–40");

    // Undoing a result takes away the match that it fed, and frees that table too.
    let first = eight.beat(1, 8).await;
    assert_eq!(eight.tables().await, [0, 0, 3, 2, 1]);
    admin.api.delete(&format!("/entries/{first}?reason=Wrong")).await.is(204);
    assert_eq!(eight.tables().await, [1, 0, 3, 2]);
    admin
        .browser
        .post("/desk/events/1/tables", &[("tables", "2"), ("no_show_minutes", "5")])
        .await
        .is(422)
        .says("Table 3 has a match");
    world.audit(&eight).await;
}

#[tokio::test]
async fn nobody_is_called_who_is_playing_in_any_division() {
    let (_world, admin) = World::start().await;
    let mut first = admin.division(0, json!({"stages": [{"format": "round-robin"}]})).await;
    for (name, delegation) in [("Ana", "Toril"), ("Ben", "Toril"), ("Carla", "Toril")] {
        first.register(json!({"name": name, "delegation": delegation})).await.is(201);
    }
    let first = first.drawn().await;
    admin.set_tables(1, 9, true).await;
    assert_eq!(first.tables().await, [1, 0, 0], "Ben and Carla play, so neither can meet Ana");

    let same =
        another_division(&admin, json!({}), &[json!({"name": "BEN"}), json!({"name": "Dino"})])
            .await;
    let team = |name, members| json!({"name": name, "members": members});
    let teams = another_division(
        &admin,
        json!({"boards": 2}),
        &[team("Stars", ["Carla", "Eva"]), team("Moons", ["Fe", "Gil"])],
    )
    .await;
    let namesake = another_division(
        &admin,
        json!({}),
        &[json!({"name": "Ben", "delegation": "Buhangin"}), json!({"name": "Hana"})],
    )
    .await;
    assert_eq!(
        [same.tables().await, teams.tables().await, namesake.tables().await],
        [[0], [0], [2]]
    );

    admin.browser.get("/desk/events/1").await.says("Carla is playing at table 1 (Open).");
    let by_hand = format!("/desk/matches/{}/call", id(&same.matches().await[0]));
    admin.browser.submit(&by_hand, &[]).await.says("BEN is playing at table 1");
    assert_eq!(same.tables().await, [0]);
}

#[tokio::test]
async fn by_hand_a_match_is_called_moved_and_sent_back() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 2, false).await;
    admin.browser.get("/desk/events/1").await.says("Call the ready matches");
    admin
        .browser
        .submit("/desk/matches/2/call", &[("table", "2")])
        .await
        .says("Called to table 2.");
    admin
        .browser
        .submit("/desk/matches/1/call", &[("table", "2")])
        .await
        .says("Table 2 is not free");
    admin.browser.submit("/desk/matches/3/call", &[]).await.says("no game to play now");
    admin.browser.submit("/desk/matches/2/call", &[("table", "1")]).await;
    assert_eq!(four.tables().await, [0, 1]);

    admin.set_tables(1, 2, true).await;
    admin
        .browser
        .submit("/desk/matches/2/call", &[("send_back", "yes")])
        .await
        .says("called only by hand");
    assert_eq!(four.tables().await, [2, 0]);
}

#[tokio::test]
async fn the_forfeit_is_offered_once_the_time_to_come_is_over() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 2, true).await;
    admin
        .browser
        .submit("/desk/matches/2/start", &[])
        .await
        .says("Forfeit possible in:")
        .omits("is absent");
    world.app.shift_clock(TimeDelta::seconds(301));
    admin
        .browser
        .get("/desk/events/1")
        .await
        .says("Player 4 is absent")
        .omits("Player 3 is absent")
        .says("Playing for 5 min");
    assert_eq!(four.between(1, 4).await["status"], "ready");
    let forfeit = [("one", "1"), ("other", "4"), ("conceded", "forfeit:4"), ("at_desk", "yes")];
    admin
        .browser
        .submit("/desk/matches/1", &forfeit)
        .await
        .says("Player 1 wins by forfeit")
        .says("Table 1 Free");
}

#[tokio::test]
async fn a_round_waits_for_its_start_and_runs_out_of_time() {
    let (world, admin) = World::start().await;
    let swiss = admin.staged(4, json!([{"format": "swiss", "rounds": 2}])).await;
    let start = DateTime::parse_from_rfc3339("2999-08-21T07:00:00+08:00").unwrap().to_utc();
    let times =
        |start| [("start-1-main-1", start), ("minutes-1-main-1", "20"), ("minutes-1-main-2", "25")];
    admin
        .browser
        .post("/desk/divisions/1/times", &times("seven"))
        .await
        .is(422)
        .says("not a date and time");
    admin
        .browser
        .submit("/desk/divisions/1/times", &times("2999-08-21T07:00"))
        .await
        .has_markup("value=\"25\"");
    admin.set_tables(1, 2, true).await;
    world.visitor().get("/divisions/1").await.says("21 Aug 2999, 7:00 AM, 20 min");
    assert_eq!(swiss.tables().await, [0, 0]);

    let before = world.app.now();
    world.app.shift_clock(start - before + TimeDelta::seconds(2));
    tables::call_started_rounds(&world.app, before).await.unwrap();
    assert_eq!(swiss.tables().await, [1, 2]);
    let admin = world.person("Later", true).await;
    admin.browser.submit("/desk/matches/1/start", &[]).await.says("Time left:").omits("Time is up");
    world.app.shift_clock(TimeDelta::minutes(21));
    admin.browser.get("/desk/events/1").await.says("Time is up");
}

#[tokio::test]
async fn the_desk_sees_who_has_asked_for_the_arbiter() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await;
    admin.set_tables(1, 1, true).await;
    admin
        .browser
        .submit("/desk/matches/1/summon", &[("wanted", "yes")])
        .await
        .says("The arbiter is needed at table 1.")
        .says("Admin asked at");
    admin.browser.submit("/desk/matches/1/summon", &[]).await.omits("The arbiter is needed");
}

#[tokio::test]
async fn teams_that_only_share_a_name_play_at_once() {
    let (_world, admin) = World::start().await;
    admin.division(0, json!({})).await;
    admin.set_tables(1, 2, true).await;
    for (table, members) in [(1, ["Ana", "Bea"]), (2, ["Carlo", "Dino"])] {
        let teams = [
            json!({"name": "Toril", "members": [members[0]]}),
            json!({"name": "Buhangin", "members": [members[1]]}),
        ];
        assert_eq!(
            another_division(&admin, json!({"boards": 2}), &teams).await.tables().await,
            [table]
        );
    }
}

#[tokio::test]
async fn a_series_keeps_its_table_while_a_game_awaits_a_second_official() {
    let (_world, admin) = World::start().await;
    let four = admin.division(4, json!({"best_of": 3, "confirmed": true})).await.drawn().await;
    admin.set_tables(1, 1, true).await;
    four.beat(1, 4).await;
    assert_eq!(four.tables().await, [1, 0]);
    admin.browser.get("/desk/events/1/tables/1").await.says("waits to be confirmed");
}

#[tokio::test]
async fn a_pause_takes_back_the_unanswered_calls_so_that_nobody_forfeits_overnight() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 3, true).await;
    admin.browser.submit("/desk/matches/2/start", &[]).await;
    world.visitor().get("/entrants/1").await.says("Come now");
    world.visitor().get("/entrants/4").await.says("Table 2").omits("Come now");
    admin.browser.submit("/desk/events/1/pause", &[("paused", "yes")]).await;
    assert_eq!(eight.tables().await, [0, 2, 0, 0]);
    world.app.shift_clock(TimeDelta::hours(14));
    admin.browser.submit("/desk/events/1/pause", &[]).await.omits("Is it a forfeit?");
    assert_eq!(eight.tables().await, [1, 2, 3, 0]);
}

#[tokio::test]
async fn the_arbiter_can_be_called_to_a_table_whose_match_is_over() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    admin.set_tables(1, 1, true).await;
    two.beat(1, 2).await;
    admin.browser.get("/desk/events/1/tables/1").await.says("Call the arbiter");
    let desk = admin.browser.submit("/desk/matches/1/summon", &[("wanted", "yes")]).await;
    desk.says("The arbiter is needed at table 1.");
    admin.browser.get("/desk/events/1/tables/1").await.says("The arbiter is no longer needed");
}
