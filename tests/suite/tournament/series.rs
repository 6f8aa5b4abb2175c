//! Burnt houses, and teams on several boards.

use serde_json::{Value, json};
use sungkahan::internal::app::{division, results};

use crate::support::{Division, GAME, Person, World, id};

async fn burnt(admin: &Person, games: u32) -> Division {
    admin.division(2, json!({"best_of": games, "burnt_houses": true})).await.drawn().await
}

async fn teams(admin: &Person, boards: u32, format: &str) -> Division {
    let mut division =
        admin.division(0, json!({"boards": boards, "stages": [{"format": format}]})).await;
    for team in ["A", "B"] {
        division
            .register(json!({"members": (1..=4).map(|n| format!("{team}{n}")).collect::<Vec<_>>()}))
            .await
            .is(201);
    }
    division.drawn().await
}

async fn on_board(division: &Division, board: u32, score: [u16; 2]) -> Value {
    division.enter(1, 2, json!({"board": board, "score": score})).await.is(201).json()
}

#[tokio::test]
async fn each_burnt_game_is_set_up_from_the_last_and_the_last_count_decides() {
    let (_world, admin) = World::start().await;
    let two = burnt(&admin, 3).await;
    two.enter(1, 2, json!({"winner": two.seed(1)})).await.is(422).says("full count");
    two.score(1, 2, [37, 61]).await;
    assert_eq!(two.between(1, 2).await["next_set_up"], "x,x,7,7,7,7,7/2 7,7,7,7,7,7,7/12");
    admin
        .browser
        .get("/desk/matches/1")
        .await
        .says("Set the board up like this")
        .has_markup("class=\"count burnt\"");

    let swapped = two
        .enter(2, 1, json!({"number": 2, "record": "N1", "score": [70, 28]}))
        .await
        .is(201)
        .json();
    assert_eq!(swapped["set_up"], "7,7,7,7,7,7,7/12 x,x,7,7,7,7,7/2");
    assert_eq!(swapped["message"], "Move 1 (turn 1): Player 1's pit 1 is burnt.");
    two.score(1, 2, [50, 48]).await;
    assert_eq!(two.ranks().await[0], (1, 1), "two games to one, but fewer shells at the end");
}

#[tokio::test]
async fn a_burnt_series_ends_when_a_player_cannot_fill_a_pit_and_goes_on_when_level() {
    let (_world, admin) = World::start().await;
    let routed = burnt(&admin, 5).await;
    routed.score(1, 2, [7, 91]).await;
    routed.score(1, 2, [6, 92]).await;
    assert_eq!(routed.between(1, 2).await["winner"], routed.seed(2));

    let level = burnt(&admin, 2).await;
    level.beat(1, 2).await;
    level.score(1, 2, [49, 49]).await;
    level.enter(2, 1, json!({"number": 3, "record": GAME})).await.is(201);
    assert_eq!(level.between(1, 2).await["winner"], level.seed(2));
}

#[tokio::test]
async fn after_a_correction_later_burnt_games_stand_but_are_marked() {
    let (world, admin) = World::start().await;
    let two = burnt(&admin, 3).await;
    let first = two.score(1, 2, [37, 61]).await;
    two.score(1, 2, [40, 58]).await;
    world.visitor().get("/matches/1").await.omits("no longer follows");
    two.enter(1, 2, json!({"score": [61, 37], "replaces": first, "reason": "Swapped"}))
        .await
        .is(201);
    assert_eq!(two.between(1, 2).await["next_game"], 3);
    world.visitor().get("/matches/1").await.says("no longer follows");
}

#[tokio::test]
async fn a_level_team_match_is_a_draw_in_a_league_and_goes_to_the_highest_board_in_a_knockout() {
    let (world, admin) = World::start().await;
    for (format, winner) in [("round-robin", 0), ("single-elimination", 2)] {
        let two = teams(&admin, 3, format).await;
        on_board(&two, 3, [60, 38]).await;
        on_board(&two, 1, [49, 49]).await;
        assert_eq!(two.between(1, 2).await["status"], "playing");
        on_board(&two, 2, [40, 58]).await;
        let done = two.between(1, 2).await;
        assert_eq!((&done["status"], two.seed_of(&done["winner"])), (&json!("done"), winner));
        world
            .visitor()
            .get(done["url"].as_str().unwrap())
            .await
            .says("B2 (Player 2) wins 58–40")
            .says("1½");
    }
}

#[tokio::test]
async fn a_knockout_with_every_board_drawn_plays_on_at_board_one() {
    let (_world, admin) = World::start().await;
    let two = teams(&admin, 2, "single-elimination").await;
    on_board(&two, 1, [49, 49]).await;
    on_board(&two, 2, [49, 49]).await;
    two.enter(1, 2, json!({"board": 2, "number": 2, "score": [58, 40]})).await.is(409);
    two.beat(2, 1).await;
    assert_eq!(two.ranks().await[0], (2, 1));
}

#[tokio::test]
async fn an_entry_belongs_to_the_two_members_who_played() {
    let (world, admin) = World::start().await;
    let two = teams(&admin, 3, "round-robin").await;
    let line_up = |members, agreed| {
        admin.api.post(
            "/matches/1/line-ups",
            json!({"entrant": 1, "members": members, "void_later": agreed}),
        )
    };
    for wrong in [json!([1, 1, 2]), json!([1, 2, 5]), json!([1, 2, 3, 4]), json!([])] {
        line_up(wrong, false).await.is(422);
    }
    line_up(json!([4, 2, 3]), false).await.is(200);
    assert_eq!(on_board(&two, 1, [58, 40]).await["members"], json!([4, 5]));

    admin
        .api
        .put("/entrants/2", json!({"name": "Player 2", "members": ["B4", "B3", "B2"]}))
        .await
        .is(200);
    assert_eq!(
        on_board(&two, 2, [58, 40]).await["members"],
        json!([2, 6]),
        "a roster's change leaves a begun match alone"
    );
    line_up(json!([4, 2, 1]), false).await.is(200);
    line_up(json!([3, 2, 1]), false).await.is(409).says("A4 (Player 1) wins");
    line_up(json!([3, 2, 1]), true).await.is(200);
    assert_eq!(two.between(1, 2).await["next_board"], 1);
    world.audit(&two).await;
}

#[tokio::test]
async fn a_team_forfeits_one_board_or_the_whole_match() {
    let (world, admin) = World::start().await;
    let two = teams(&admin, 3, "round-robin").await;
    two.forfeit(1, 2, json!({"absent": [two.seed(2)], "board": 3})).await.is(201);
    assert_eq!(two.between(1, 2).await["status"], "playing");
    two.forfeit(1, 2, json!({"absent": [two.seed(1)]})).await.is(409).says("would void");
    let whole = two
        .forfeit(1, 2, json!({"absent": [two.seed(1)], "void_later": true}))
        .await
        .is(201)
        .json();
    assert_eq!(two.ranks().await, [(2, 1), (1, 2)]);
    admin
        .browser
        .get(&format!("/desk/entries/{}", id(&whole)))
        .await
        .is(200)
        .says("The whole match");
    admin.api.delete(&format!("/entries/{}?reason=They+came", id(&whole))).await.is(204);
    assert_eq!(two.between(1, 2).await["status"], "ready");
    world.audit(&two).await;
}

#[tokio::test]
async fn a_team_with_too_few_members_is_pointed_out() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(0, json!({"boards": 2})).await;
    division.register(json!({"members": ["Ana", "Ben"]})).await.is(201);
    division.register(json!({"members": ["Carla"]})).await.is(201);
    admin
        .browser
        .get("/desk/divisions/1/draw")
        .await
        .says("Player 2 has fewer members than the 2 boards");
}

#[tokio::test]
async fn a_ruling_with_no_count_cannot_end_a_burnt_series() {
    let (_world, admin) = World::start().await;
    let two = burnt(&admin, 5).await;
    let held = two.enter(1, 2, json!({"record": GAME, "winner": 2})).await.is(201).json();
    let path = format!("/desk/entries/{}/ruling", id(&held));
    let corrected =
        [("decision", "corrected"), ("winner", "1"), ("record", "S1"), ("reason", "Spilled")];
    admin.browser.post(&path, &corrected).await.is(422).says("full count");
    admin
        .browser
        .post(&path, &[("decision", "stands"), ("reason", "Spilled")])
        .await
        .is(409)
        .says("full count");
}

#[tokio::test]
async fn groups_a_play_off_and_its_final_can_each_have_their_own_length() {
    let (world, admin) = World::start().await;
    let finals = json!({"rounds": 1, "best_of": 2, "burnt_houses": true});
    let stages = json!([{"format": "round-robin", "advance": 4}, {"format": "single-elimination", "best_of": 3, "finals": finals}]);
    let four = admin.division(4, json!({"stages": stages})).await.drawn().await;
    assert_eq!(four.play_out().await, 6);
    four.draw(json!({})).await.is(201);
    for (winner, loser) in [(1, 4), (2, 3)] {
        four.score(winner, loser, [60, 38]).await;
        assert_eq!(four.between(winner, loser).await["next_game"], 2);
        four.score(winner, loser, [60, 38]).await;
    }
    four.enter(1, 2, json!({"winner": four.seed(1)})).await.is(422).says("full count");
    admin.browser.get("/desk/divisions/1").await.says("Open a match to enter its games");
    world.visitor().get("/divisions/1").await.says("Knockout (Best of 3)");
    world.audit(&four).await;
}

#[tokio::test]
async fn saving_one_line_up_keeps_what_was_chosen_for_the_other() {
    let (_world, admin) = World::start().await;
    teams(&admin, 2, "round-robin").await;
    let page = admin.browser.get("/desk/matches/1/line-up").await;
    let chosen = [("team-1-board-1", "3"), ("team-2-board-2", "8"), ("team", "1")];
    admin.browser.send(&page, "/desk/matches/1/line-up", &chosen).await.is(303);
    let stored = admin.browser.get("/desk/matches/1/line-up").await;
    stored.has_markup("value=\"3\" selected").has_markup("value=\"8\" selected");
}

#[tokio::test]
async fn game_two_still_shows_when_game_one_is_removed() {
    let (world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 3})).await.drawn().await;
    let first = two.beat(1, 2).await;
    two.beat(2, 1).await;
    admin.api.delete(&format!("/entries/{first}?reason=Wrong")).await.is(204);
    assert_eq!(two.between(1, 2).await["next_game"], 1);
    world.visitor().get("/divisions/1").await.says("Player 1 0").says("Player 2 1");
}

#[tokio::test]
async fn a_count_cannot_be_less_than_its_store_began_with() {
    let (_world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 3, "burnt_houses": true})).await.drawn().await;
    two.score(1, 2, [70, 28]).await;
    two.enter(1, 2, json!({"number": 2, "score": [5, 93]})).await.is(422).says("began with 21");
    two.enter(2, 1, json!({"number": 2, "score": [78, 20]})).await.is(422);
    two.score(1, 2, [21, 77]).await;
}

#[tokio::test]
async fn a_team_that_withdraws_keeps_the_boards_that_are_decided() {
    let (world, admin) = World::start().await;
    let four = admin.division(4, json!({"boards": 3})).await.drawn().await;
    four.beat(4, 1).await;
    four.beat(4, 1).await;
    four.withdraw(4).await;
    assert_eq!(four.between(1, 4).await["winner"], 4);
    world.visitor().get("/divisions/1").await.says("Player 1 1").says("Player 4 2");
    four.play_out().await;
    assert_eq!(four.ranks().await[..2], [(2, 1), (4, 2)]);
    world.audit(&four).await;

    // A stage that 0.1.0 drew keeps the places that it had.
    let subject = sungkahan::internal::app::Subject::Division(four.id.into());
    let view = division::view(&world.app, sungkahan::internal::app::Reader::Public, subject)
        .await
        .unwrap();
    let mut facts = view.facts.as_ref().clone();
    std::sync::Arc::make_mut(&mut facts.draws[0]).edition = 0;
    assert_eq!(
        sungkahan::internal::tournament::progress::Progress::of(&facts).matches[0].winner,
        Some(1.into())
    );
}

#[tokio::test]
async fn a_board_with_nobody_on_it_is_lost() {
    let (world, admin) = World::start().await;
    let mut teams = admin.division(0, json!({"boards": 3})).await;
    teams.register(json!({"members": ["Ana", "Ben"]})).await.is(201);
    teams.register(json!({"members": ["Carla", "Dino", "Ella"]})).await.is(201);
    let teams = teams.drawn().await;
    for winner in [json!(1), json!("draw")] {
        teams
            .enter(1, 2, json!({"board": 3, "winner": winner}))
            .await
            .is(409)
            .says("nobody on this board");
    }
    let (phone, form) = (
        "/desk/matches/1/record/3",
        [("one", "1"), ("other", "2"), ("board", "1"), ("winner", "1")],
    );
    let key = results::match_view(&world.app, sungkahan::internal::app::Reader::Public, 1.into())
        .await
        .unwrap()
        .due_game(3)
        .unwrap()
        .key;
    let taps = crate::support::tap_log(3).to_string();
    admin
        .browser
        .post(phone, &[("key", &key), ("phone", "a"), ("counter", "3"), ("tape", &taps)])
        .await
        .is(200);
    admin.browser.post("/desk/matches/1", &form).await.is(409).says("stops a recording");
    teams.beat(1, 2).await;
    teams.beat(2, 1).await;
    assert_eq!(teams.between(1, 2).await["winner"], 2);
    teams.enter(1, 2, json!({"board": 3, "winner": 2})).await.is(201);
    world.audit(&teams).await;
}
