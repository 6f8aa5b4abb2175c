use reqwest::Method;
use serde_json::json;
use sungkahan::internal::web::routes;

use crate::support::{Api, Reply, World};

#[tokio::test]
async fn the_description_covers_every_route_and_changes_only_on_purpose() {
    let (world, _) = World::start().await;
    let description = world.public().get("/openapi.json").await.is(200).json();
    for route in routes::all() {
        if let Some(path) =
            route.path.strip_prefix("/api/v1").filter(|&path| path != "/openapi.json")
        {
            let operation = &description["paths"][path][route.method.as_str().to_lowercase()];
            assert!(operation.is_object(), "{} {path} is not described", route.method);
        }
    }
    insta::assert_json_snapshot!(description["components"]["schemas"]);
}

#[tokio::test]
async fn created_things_link_to_their_public_pages() {
    let (world, admin) = World::start().await;
    let event =
        admin.api.post("/events", json!({"name": "Cup", "published": true})).await.is(201).json();
    assert_eq!(event["time_zone"], "Asia/Manila");
    let body = json!({"name": "Visitors", "game": "katra-boaoaka", "stages": [{"format": "single-elimination"}]});
    let division = admin.api.post("/events/1/divisions", body).await.is(201).json();
    world.visitor().get(event["url"].as_str().unwrap()).await.says("Visitors");
    world.visitor().get(division["url"].as_str().unwrap()).await.says("Katra Boaoaka");
    assert_eq!(world.public().list("/events/1/divisions").await, [division]);
    assert_eq!(admin.api.post("/events", json!({"name": "Next"})).await.json()["published"], false);
}

#[tokio::test]
async fn the_token_is_checked_before_the_path_or_the_body() {
    let (world, admin) = World::start().await;
    for api in [world.public(), Api::new(&world.base, Some("wrong"))] {
        for path in ["/events", "/divisions/x/draw", "/nowhere"] {
            let reply = Reply::to(api.request(Method::POST, path).body("{")).await.is(401);
            assert_eq!(reply.header("content-type"), "application/problem+json");
        }
    }
    admin.api.post("/nowhere", json!({})).await.is(404);
    admin.api.post("/divisions/x/draw", json!({})).await.is(404);
}

#[tokio::test]
async fn a_bad_body_is_told_what_is_wrong_and_where() {
    let (world, admin) = World::start().await;
    let raw = |body: String| Reply::to(admin.api.request(Method::POST, "/events").body(body));
    raw("{\"name\": ".into()).await.is(422).says("line 1");
    raw("{\"name\": \"Cup\"} and more".into()).await.is(422);
    raw(" ".repeat(1024 * 1024 + 1)).await.is(413).says("1 MiB");
    admin.api.post("/events", json!({})).await.is(422).says("missing field `name`");
    admin
        .api
        .post("/events", json!({"name": "Cup", "publish": true}))
        .await
        .is(422)
        .says("published");
    admin
        .api
        .post("/events", json!({"name": "Cup", "time_zone": "Davao"}))
        .await
        .is(422)
        .says("time_zone");
    assert_eq!(world.log_rows().await, 0);

    let two = admin.knockout(2).await;
    let create =
        |stages| admin.api.post("/events/1/divisions", json!({"name": "Open", "stages": stages}));
    create(json!([])).await.is(422).says("stages");
    create(json!([{"format": "ladder"}])).await.is(422).says("stages[0].format");
    create(json!([{"format": "single-elimination", "places": 5}])).await.is(422).says("places");
    two.enter(1, 2, json!({"winner": "south"})).await.is(422).says("an entrant's id or \"draw\"");
    admin.api.get(&two.path("standings?stage=2")).await.is(422);
}
