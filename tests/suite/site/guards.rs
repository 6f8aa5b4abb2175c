//! Sessions and tokens, proxies, and users' text.

use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::{Credential, accounts};
use sungkahan::internal::archive::Role;
use sungkahan::internal::web::routes;

use crate::support::binary::Laptop;
use crate::support::{Browser, GAME, Reply, World, at};

#[tokio::test]
async fn a_session_or_a_token_can_be_revoked() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await;
    let lost = accounts::start_session(&world.app, scorer.actor.id).await.unwrap();
    scorer.browser.submit("/desk/sign-out-elsewhere", &[]).await;
    assert!(accounts::authenticate(&world.app, Credential::Session, &lost).await.is_err());
    for one in accounts::console_credentials(&world.app)
        .await
        .unwrap()
        .iter()
        .filter(|one| one.user_name == "Scorer")
    {
        admin.browser.submit("/desk/accounts/revoke", &[("credential", &one.id.to_string())]).await;
    }
    scorer.browser.get("/desk").await.is(303);
    assert_eq!(admin.browser.get("/desk/accounts").await.text().matches("This browser").count(), 1);
    scorer.api.get("/events").await.is(401);

    let laptop = Laptop::new();
    let (_server, api) = laptop.serve(&[]);
    assert!(laptop.run(&["token", "list"]).1.starts_with("1  "));
    api.get("/events").await.is(200);
    assert_eq!([(); 2].map(|()| laptop.run(&["token", "revoke", "1"]).0), [0, 1]);
    api.get("/events").await.is(401);
}

#[tokio::test]
async fn forwarded_addresses_and_tls_count_only_from_a_trusted_proxy() {
    for (options, is_trusted) in [(&[][..], false), (&["--trusted-proxy", "127.0.0.1"], true)] {
        let laptop = Laptop::new();
        let (server, _) = laptop.serve(options);
        let browser = Browser::new(server.link("/").0, None);
        let sign_in = Reply::to(
            Browser::new(server.link("/").0, None)
                .request(Method::GET, "/desk/sign-in")
                .header("x-forwarded-proto", "https"),
        )
        .await;
        assert_eq!(sign_in.header("set-cookie").contains("; Secure"), is_trusted);

        let token = browser.token().await;
        let guess = |from: String| {
            let form = [("token", &*token), ("name", "Robot"), ("password", "a wrong guess")];
            Reply::to(
                browser
                    .request(Method::POST, "/desk/sign-in")
                    .header("x-forwarded-for", from)
                    .form(&form),
            )
        };
        // The guesser writes the first address, and the proxy adds the true one.
        for claimed in 0..10 {
            guess(format!("192.0.2.{claimed}, 198.51.100.1")).await.is(422);
        }
        guess("192.0.2.99, 198.51.100.1".into()).await.is(429);
        guess("198.51.100.2".into()).await.is(if is_trusted { 422 } else { 429 });
    }
}

#[tokio::test]
async fn users_text_stays_text_in_every_reply() {
    const TEXT: &str = "=\"'></title><i>&x;\r\nSet-Cookie: x";
    let (world, _) = World::start().await;
    let admin = world.person(TEXT, true).await;
    let event = admin.api.post("/events", json!({"name": TEXT, "published": true})).await.is(201);
    assert_eq!(event.json()["id"], 1);
    admin
        .api
        .post(
            "/events/1/divisions",
            json!({"name": format!("{TEXT} 2"), "stages": [{"format": "single-elimination"}]}),
        )
        .await
        .is(201);
    for number in 1..=2 {
        let entrant =
            json!({"name": format!("{TEXT} {number}"), "delegation": TEXT, "contact": TEXT});
        admin.api.post("/divisions/1/entrants", entrant).await.is(201);
    }
    admin.api.post("/divisions/1/draw", json!({})).await.is(201);
    admin
        .api
        .post(
            "/matches/1/games",
            json!({"south": 1, "north": 2, "record": format!("{{{TEXT}}} {GAME}")}),
        )
        .await
        .is(201);
    admin.api.post("/entries/1/protests", json!({"entrant": 2, "statement": TEXT})).await.is(201);
    admin
        .api
        .post("/entries/1/ruling", json!({"decision": "stands", "reason": TEXT}))
        .await
        .is(201);
    admin
        .browser
        .submit("/desk/events/1/share", &[("announcements", TEXT), ("address", "https://x/\"><i>")])
        .await;
    let mut shown = 0;
    for route in routes::all().iter().filter(|route| route.method == Method::GET) {
        for id in ["1", "2", "sungka"] {
            let reply = admin.browser.get(&format!("{}?q=%22%3E%3Ci%3E", at(route, id))).await;
            assert!(!format!("{:?}", reply.headers).contains("<i>"), "{}", route.path);
            if ["html", "svg"].iter().any(|kind| reply.header("content-type").contains(kind)) {
                assert!(
                    !reply.body.contains("<i>") && !reply.body.contains("&x;"),
                    "{}",
                    route.path
                );
                shown += usize::from(reply.body.contains("&#60;i&#62;"));
            }
        }
    }
    assert!(shown > 60, "only {shown} pages had the text");
}
