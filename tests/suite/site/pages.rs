use chrono::{DateTime, Utc};
use reqwest::Method;
use serde_json::json;

use crate::support::{GAME, Reply, World, at, id};

#[tokio::test]
async fn a_draft_is_private_even_after_its_pages_were_cached() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"record": GAME})).await.is(201);
    let pages = [
        "/draws/1",
        "/entrants/1",
        "/events/1",
        "/divisions/1",
        "/divisions/1/standings",
        "/matches/1",
        "/entries/1",
    ];
    for page in pages {
        world.visitor().get(page).await.is(200);
    }
    world.visitor().get("/").await.says("Sample Cup");

    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    for page in pages {
        admin.browser.get(page).await.is(404);
        let preview =
            admin.browser.get(&format!("/desk/preview{page}")).await.is(200).says("preview");
        assert_eq!(preview.header("cache-control"), "no-store");
    }
    world.visitor().get("/").await.omits("Sample Cup");
    assert!(world.public().list("/events").await.is_empty());
}

#[tokio::test]
async fn a_public_page_is_the_same_for_all_and_unchanged_until_its_event_changes() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let first = world.visitor().get("/divisions/1").await;
    assert_eq!(first.body, admin.browser.get("/divisions/1").await.body);
    assert_eq!(first.header("set-cookie"), "");
    let visitor = world.visitor();
    let poll = || {
        Reply::to(
            visitor
                .request(Method::GET, "/divisions/1")
                .header("if-none-match", first.header("etag")),
        )
    };

    admin.knockout(2).await;
    poll().await.is(304);
    two.beat(1, 2).await;
    poll().await.is(200).says("Champion");
    let plain = visitor.request(Method::GET, "/divisions/1").header("accept-encoding", "identity");
    Reply::to(plain).await.says("Champion");
}

#[tokio::test]
async fn users_text_stays_text_on_every_page() {
    let (world, _) = World::start().await;
    let trap = "<i>\"'{ $name }&";
    let admin = world.person(trap, true).await;
    admin
        .api
        .post("/events", json!({"name": trap, "venue": trap, "published": true}))
        .await
        .is(201);
    let stages = json!([{"format": "single-elimination"}]);
    admin
        .api
        .post("/events/1/divisions", json!({"name": format!("{trap}!"), "stages": stages}))
        .await
        .is(201);
    for delegation in [trap, "Toril"] {
        admin
            .api
            .post("/divisions/1/entrants", json!({"name": trap, "delegation": delegation}))
            .await
            .is(201);
    }
    admin.api.post("/divisions/1/draw", json!({})).await.is(201);
    let game = json!({"south": 1, "north": 2, "winner": 1, "record": "[Note \"<i>\"] S1 {<i>} N1"});
    admin.api.post("/matches/1/games", game).await.is(201);

    let mut shown = 0;
    for route in
        sungkahan::internal::web::routes::all().iter().filter(|route| route.method == "GET")
    {
        let page = admin.browser.get(&at(route, "1")).await;
        if page.header("content-type").starts_with("text/html") {
            assert!(!page.body.contains("<i>"), "{} lets markup through", route.path);
            assert!(
                !page.body.contains(" style="),
                "{} has a style that the policy blocks",
                route.path
            );
            assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
            shown += usize::from(page.body.contains("&#60;i&#62;&#34;&#39;{ $name }&#38;"));
        }
    }
    assert!(shown >= 25, "only {shown} pages showed the text");
}

#[tokio::test]
async fn times_are_given_in_the_events_zone() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let late_evening: DateTime<Utc> = "2027-08-20T23:00:05Z".parse().unwrap();
    world.app.shift_clock(late_evening - world.app.now());
    two.beat(1, 2).await;
    let page = world.visitor().get(&format!("/matches/{}", id(&two.between(1, 2).await))).await;
    page.says("Entered by Admin, 21 Aug 2027, 7:00 AM.").says("Times are in Asia/Manila time.");
}

#[tokio::test]
async fn a_replay_tells_each_move_and_notes_the_other_opening() {
    let (world, admin) = World::start().await;
    let two = admin.division(2, json!({"opening": "alternating"})).await.drawn().await;
    let entry = two
        .enter(1, 2, json!({"record": GAME.replace("4. N3", "4. N3 {after a long think}")}))
        .await
        .json();
    let page = world.visitor().get(entry["url"].as_str().unwrap()).await;
    let page = page
        .says("Player 1 lifts pits 1, 6.")
        .says("moves again")
        .says("and passes")
        .says("The game is over.");
    page.says("after a long think").says("though in this division one player starts");
}

#[tokio::test]
async fn what_is_not_there_says_so() {
    let (world, _) = World::start().await;
    for path in
        ["/nowhere", "/events/9", "/events/x", "/events/99999999999999999999", "/static/none.js"]
    {
        world.visitor().get(path).await.is(404).says("There is nothing at this address");
    }
    Reply::to(world.visitor().request(Method::DELETE, "/")).await.is(405);
    world.visitor().get("/healthz").await.is(200);
}
