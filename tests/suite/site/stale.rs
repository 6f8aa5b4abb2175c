//! Forms that come twice, or late.

use reqwest::Method;
use serde_json::json;

use crate::support::{Browser, PNG, Reply, World, id};

async fn send_with(browser: &Browser, token: &str, path: &str, fields: &[(&str, &str)]) -> Reply {
    let fields = [&[("token", token)], fields].concat();
    Reply::to(browser.request(Method::POST, path).form(&fields)).await
}

#[tokio::test]
async fn a_form_that_is_sent_twice_acts_once() {
    let (world, admin) = World::start().await;
    let (token, quick) = (admin.browser.token().await, [("name", "Cup"), ("names", "Ana\nBen")]);
    let send = || send_with(&admin.browser, &token, "/desk/quick", &quick);
    let (first, second) = tokio::join!(send(), send());
    assert_eq!(first.is(303).header("location"), second.is(303).header("location"));
    assert_eq!(admin.api.list("/events").await.len(), 1);
    admin.browser.submit("/desk/quick", &quick).await;
    assert_eq!(admin.api.list("/events").await.len(), 2, "from a new page it is meant");

    admin.set_tables(1, 1, true).await;
    let (card, phone) = (&admin.print_cards(1).await[0], world.visitor());
    let token = phone.token().await;
    for _ in 0..2 {
        send_with(&phone, &token, card, &[("name", "Vol")]).await.is(303);
    }
    phone.open(card).await.says("Record a game");
    admin.browser.get("/desk/events/1").await.omits("from another phone");
}

#[tokio::test]
async fn a_file_that_is_sent_twice_changes_no_more_than_once() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await;
    let token = admin.browser.token().await;
    let mut seen = Vec::new();
    for _ in 0..2 {
        let upload = async |path: &str, file: &[u8]| {
            admin.browser.upload(path, &[("token", &token)], file).await
        };
        upload("/desk/events/1/logo", PNG).await.is(303);
        upload("/desk/divisions/1/import/file", b"Name\nAna Uy\n").await.is(200).says("Ana Uy");
        seen.push((
            admin.api.list("/divisions/1/entrants").await,
            admin.browser.get("/events/1").await.body,
        ));
    }
    assert_eq!(seen[0], seen[1]);
}

#[tokio::test]
async fn a_form_from_before_signing_in_again_is_offered_back() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let old = world.visitor().token().await;
    let win = [("one", "1"), ("other", "2"), ("score", "58"), ("other_score", "40")];
    let offer =
        send_with(&admin.browser, &old, "/desk/matches/1", &win).await.is(403).omits("reload");
    assert_eq!(two.between(1, 2).await["status"], "ready");
    admin.browser.send(&offer, "/desk/matches/1", &[]).await.is(303);
    assert_eq!(two.between(1, 2).await["status"], "done");
}

#[tokio::test]
async fn a_result_for_other_players_comes_back_as_text_beside_the_form_for_the_present_ones() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let semifinal = four.beat(1, 4).await;
    four.beat(2, 3).await;
    let page = admin.browser.get("/desk/matches/3").await;
    let paper = admin.browser.get("/desk/events/1/paper-results?division=1&number=3").await;
    four.enter(1, 4, json!({"score": [40, 58], "replaces": semifinal, "reason": "Typo"}))
        .await
        .is(201);

    let count = [("score", "61"), ("other_score", "37")];
    let again = admin.browser.send(&paper, "/desk/events/1/paper-results", &count).await.is(409);
    again.says("Player 1: 61 Player 2: 37").says("Match number");
    let again = admin.browser.send(&page, "/desk/matches/3", &count).await.is(409);
    let again = again.says("now between Player 4 and Player 2").says("Player 1: 61 Player 2: 37");
    assert_eq!((again.field("one"), again.field("score")), ("4".into(), String::new()));
    admin.browser.send(&again, "/desk/matches/3", &count).await.is(303);
}

#[tokio::test]
async fn a_correction_of_an_entry_that_has_changed_comes_back_over_the_new_one() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let first = two.beat(1, 2).await;
    let page = admin.browser.get("/desk/entries/1").await;
    two.enter(1, 2, json!({"score": [57, 41], "replaces": first, "reason": "Typo"})).await.is(201);
    let typed = [("score", "56"), ("other_score", "42"), ("reason", "Recounted")];
    let again = admin.browser.send(&page, "/desk/entries/1", &typed).await.is(409).says("57–41");
    admin.browser.send(&again, "/desk/entries/2", &[]).await.is(303);
    admin.browser.get("/desk/matches/1").await.says("56–42");
}

#[tokio::test]
async fn saving_one_line_up_leaves_the_other_as_someone_else_has_since_set_it() {
    let (_world, admin) = World::start().await;
    let mut teams = admin.division(0, json!({"boards": 2})).await;
    for members in [["Ana", "Bea"], ["Carlo", "Dino"]] {
        teams.register(json!({"members": members})).await.is(201);
    }
    teams.drawn().await;
    let (page, path) = (admin.browser.get("/desk/matches/1/line-up").await, "/matches/1/line-ups");
    admin.api.post(path, json!({"entrant": 2, "members": [4, 3]})).await.is(200);
    let own = [("team", "1"), ("team-1-board-1", "2"), ("team-1-board-2", "1")];
    admin.browser.send(&page, "/desk/matches/1/line-up", &own).await.is(303);
    let both = admin.api.list(path).await;
    assert_eq!([&both[0]["members"], &both[1]["members"]], [&json!([2, 1]), &json!([4, 3])]);

    let page = admin.browser.get("/desk/matches/1/line-up").await;
    let half_wrong =
        [("team", "1"), ("team-1-board-2", "2"), ("team-2-board-1", "3"), ("team-2-board-2", "4")];
    admin.browser.send(&page, "/desk/matches/1/line-up", &half_wrong).await.is(422);
    assert_eq!(admin.api.list(path).await, both);
}

#[tokio::test]
async fn a_late_entrants_terms_can_be_changed_either_way() {
    let (world, admin) = World::start().await;
    let mut swiss = admin.staged(5, json!([{"format": "swiss", "rounds": 3}])).await;
    swiss.play_out().await;
    swiss.draw(json!({})).await.is(201);
    let before = swiss.pairs(1, 2).await;
    let holder = before.iter().find(|pair| pair.1 == 0).unwrap().0;
    swiss.register(json!({})).await.is(201);
    admin.browser.get("/desk/entrants/5").await.omits("They came late");
    admin.browser.post("/desk/entrants/5/late", &[("half_byes", "yes")]).await.is(409);
    admin
        .browser
        .get("/desk/entrants/6")
        .await
        .says("They came late")
        .says("Play whoever has the bye");
    let points = async || {
        let standings = admin.api.list(&swiss.path("standings")).await;
        standings.iter().find(|row| row["entrant"] == 6).unwrap()["points"].as_f64().unwrap()
    };
    admin.browser.submit("/desk/entrants/6/late", &[("half_byes", "yes")]).await;
    assert_eq!(points().await, 1.0);
    admin
        .browser
        .submit("/desk/entrants/6/late", &[("half_byes", "yes"), ("play_bye", "yes")])
        .await;
    assert_eq!((points().await, swiss.pairs(1, 2).await.len()), (0.5, 3));
    let entry = swiss.beat(6, holder).await;
    world.audit(&swiss).await;

    let asked = admin.browser.post("/desk/entrants/6/late", &[]).await.is(409);
    assert_eq!(asked.field("void"), entry.to_string());
    admin.browser.send(&asked, "/desk/entrants/6/late", &[]).await.is(303);
    assert_eq!((points().await, swiss.pairs(1, 2).await), (0.0, [before, vec![(6, 0)]].concat()));
    world.audit(&swiss).await;
}

#[tokio::test]
async fn the_board_after_a_raced_opening_is_typed_from_the_scoresheet() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await;
    let (path, rows) = ("/desk/events/1/paper-results", ["0 0 0 0 0 0 1 59", "0,0,0,0,0,0,0/38"]);
    let page =
        admin.browser.get(&format!("{path}?division=1&number=1")).await.says("raced opening");
    for ([south, north], moves, refusal) in [
        (["0 0 1 59", rows[1]], "S7", "Give 8 numbers"),
        (["0 0 0 0 0 0 1 58", rows[1]], "S7", "has 97 shells"),
        (rows, "", "Type the moves that followed"),
    ] {
        let typed = [("opening_south", south), ("opening_north", north), ("record", moves)];
        assert_eq!(
            admin
                .browser
                .send(&page, path, &typed)
                .await
                .is(422)
                .says(refusal)
                .field("opening_south"),
            south
        );
    }
    let typed = [
        ("opening_south", rows[0]),
        ("opening_north", rows[1]),
        ("record", "S7"),
        ("score", "60"),
        ("other_score", "38"),
    ];
    admin.browser.send(&page, path, &typed).await.is(303);
    let entry = &admin.api.list("/matches/1/games").await[0];
    assert_eq!((id(entry), &entry["verdict"]), (1, &json!("verified")));
}
