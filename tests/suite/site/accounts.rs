use chrono::TimeDelta;
use reqwest::Method;
use sungkahan::internal::app::accounts;

use crate::support::{Browser, Reply, World};

const ANA: [(&str, &str); 2] = [("name", "Ana Ñino"), ("password", "seven shells")];

async fn with_ana() -> World {
    let world = World::empty().await;
    accounts::console_add_account(&world.app, ANA[0].1, Some(ANA[1].1), true).await.unwrap();
    world
}

async fn signed_in(world: &World, fields: &[(&str, &str)]) -> Browser {
    let browser = world.visitor();
    browser.submit("/desk/sign-in", fields).await.says("Your events");
    browser
}

#[tokio::test]
async fn the_set_up_link_works_once() {
    let world = World::empty().await;
    let link = format!("/desk/set-up/{}", accounts::set_up_key(&world.app).await.unwrap().unwrap());
    let browser = world.visitor();
    browser.get("/desk/sign-in").await.says("no administrator yet");
    browser.post("/desk/set-up/guess", &ANA).await.is(403);
    let short =
        browser.post(&link, &[ANA[0], ("password", "short")]).await.is(422).says("8 to 200");
    assert_eq!(short.field("name"), "Ana Ñino");
    browser.submit(&link, &ANA).await.says("Quick bracket");

    world.visitor().post(&link, &[("name", "Ben"), ANA[1]]).await.is(403).says("has been used");
    assert_eq!(accounts::set_up_key(&world.app).await.unwrap(), None);
}

#[tokio::test]
async fn only_hashes_of_secrets_are_stored() {
    let world = with_ana().await;
    let reply = world.visitor().post("/desk/sign-in", &ANA).await.is(303);
    let cookie = reply.header("set-cookie");
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"));
    let session = cookie.split(['=', ';']).nth(1).unwrap();
    let token = accounts::console_create_token(&world.app, ANA[0].1).await.unwrap();

    let query = "SELECT password_hash || group_concat(hash) FROM users JOIN credentials ON user_id = users.id";
    let stored: String = sqlx::query_scalar(query).fetch_one(&mut world.sql().await).await.unwrap();
    assert!(stored.starts_with("$argon2id$"));
    assert!(!stored.contains(session) && !stored.contains(&token));
    Browser::new(&world.base, Some(&token)).get("/desk").await.is(303);
}

#[tokio::test]
async fn a_session_ends_by_signing_out_by_age_and_by_a_new_password() {
    let world = with_ana().await;
    let session =
        accounts::sign_in(&world.app, [127, 0, 0, 1].into(), "ANA ñino", ANA[1].1).await.unwrap();
    Browser::new(&world.base, Some(&session)).post("/desk/sign-out", &[]).await.is(303);
    Browser::new(&world.base, Some(&session)).get("/desk").await.is(303);

    let (here, elsewhere) = (signed_in(&world, &ANA).await, signed_in(&world, &ANA).await);
    here.post("/desk/password", &[("current", "wrong"), ("password", "eight shells")])
        .await
        .is(422);
    here.submit("/desk/password", &[("current", ANA[1].1), ("password", "eight shells")]).await;
    elsewhere.get("/desk").await.is(303);

    world.app.shift_clock(TimeDelta::days(15));
    here.get("/desk").await.is(303);
}

#[tokio::test]
async fn guessing_is_throttled() {
    let world = with_ana().await;
    let browser = world.visitor();
    for _ in 0..10 {
        browser
            .post("/desk/sign-in", &[ANA[0], ("password", "guess")])
            .await
            .is(422)
            .says("do not match");
    }
    browser.post("/desk/sign-in", &ANA).await.is(429).says("Too many tries");
    assert!(
        accounts::sign_in(&world.app, [127, 0, 0, 2].into(), ANA[0].1, ANA[1].1).await.is_ok(),
        "from another address"
    );
}

#[tokio::test]
async fn signing_in_leads_back_only_into_the_desk() {
    let world = with_ana().await;
    assert_eq!(
        world.visitor().get("/desk/quick").await.header("location"),
        "/desk/sign-in?next=%2Fdesk%2Fquick"
    );
    for (next, expected) in
        [("/desk/quick", "/desk/quick"), ("//example.org", "/desk"), ("/desk\r\nX: y", "/desk")]
    {
        let reply = world.visitor().post("/desk/sign-in", &[ANA[0], ANA[1], ("next", next)]).await;
        assert_eq!(reply.header("location"), expected);
    }
}

#[tokio::test]
async fn a_form_needs_its_token_and_our_origin() {
    let (world, admin) = World::start().await;
    let send = |token: &str| {
        admin
            .browser
            .request(Method::POST, "/desk/events/new")
            .form(&[("name", "Cup"), ("token", token)])
    };
    let token = admin.browser.token().await;
    Reply::to(send("")).await.is(403);
    Reply::to(send(&world.visitor().token().await)).await.is(403);
    Reply::to(send(&token).header("origin", "http://elsewhere.test"))
        .await
        .is(403)
        .says("another site");
    Reply::to(send(&token).header("sec-fetch-site", "cross-site")).await.is(403);
    assert_eq!(world.log_rows().await, 0);
    Reply::to(send(&token).header("origin", &world.base)).await.is(303);
}

#[tokio::test]
async fn an_organiser_appoints_and_dismisses_but_never_sets_an_existing_password() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let path = "/desk/events/1/officials";
    admin.browser.post(path, &[ANA[0], ("role", "organiser")]).await.is(422).says("no account yet");
    admin
        .browser
        .submit(path, &[ANA[0], ANA[1], ("role", "organiser")])
        .await
        .says("Ana Ñino Organiser");

    let ana = signed_in(&world, &ANA).await;
    ana.post(path, &[("name", "Admin"), ANA[1]]).await.is(422).says("already has an account");
    ana.post(path, &[ANA[0], ("role", "scorer")]).await.is(409).says("your own role");
    admin.browser.submit(&format!("{path}/dismiss"), &[("user", "2")]).await;
    ana.get("/desk/events/1").await.is(403);
}

#[tokio::test]
async fn an_administrator_adds_accounts_and_resets_passwords() {
    let (world, admin) = World::start().await;
    admin.browser.submit("/desk/accounts", &ANA).await;
    admin.browser.post("/desk/accounts", &ANA).await.is(422).says("already an account");
    let reset = |account| [("account", account), ("new_password", "nine shells")];
    admin
        .browser
        .post("/desk/accounts/password", &reset("Nobody"))
        .await
        .is(422)
        .says("no account named Nobody");
    admin.browser.submit("/desk/accounts/password", &reset(ANA[0].1)).await;
    signed_in(&world, &[ANA[0], ("password", "nine shells")])
        .await
        .get("/desk/accounts")
        .await
        .is(403);
}

#[tokio::test]
async fn a_form_sent_while_signed_out_survives_signing_in() {
    let world = with_ana().await;
    let browser = world.visitor();
    let door =
        browser.post("/desk/quick", &[("name", "Cup"), ("names", "Ben\nCarla")]).await.is(403);
    let (next, unsent) = (door.field("next"), door.field("unsent").replace("&#38;", "&"));
    let back = browser
        .post("/desk/sign-in", &[ANA[0], ANA[1], ("next", &next), ("unsent", &unsent)])
        .await;
    let back = back.is(200).has_markup("action=\"/desk/quick\"");
    assert_eq!(
        (back.field("names"), back.field("token")),
        ("Ben\nCarla".into(), browser.token().await)
    );
    assert_eq!(world.log_rows().await, 0);
}

#[tokio::test]
async fn an_account_is_demoted_or_removed_by_another_administrator() {
    let (world, admin) = World::start().await;
    let (other, division) = (world.person("Cita", true).await, admin.knockout(4).await);
    let change = async |user: i64, change| {
        admin
            .browser
            .post("/desk/accounts/change", &[("user", &user.to_string()), ("change", change)])
            .await
    };
    change(admin.actor.id.0, "demote").await.is(409).says("Only another administrator");
    accounts::appoint(
        &admin.actor,
        1.into(),
        "Cita",
        None,
        sungkahan::internal::archive::Role::Scorer,
    )
    .await
    .unwrap();
    change(other.actor.id.0, "demote").await.is(303);
    other.browser.get("/desk/accounts").await.is(403);
    division.by(&other.api).beat(1, 4).await;
    change(other.actor.id.0, "remove").await.is(303);
    change(other.actor.id.0, "remove").await.is(409).says("removed already");
    other.api.get("/events").await.is(401);
    other.browser.get("/desk").await.is(303);
    admin.browser.get("/desk/events/1/officials").await.omits("Cita");
    world.visitor().get("/events/1/log/1").await.says("Dismissed Cita");
    assert_ne!(world.person("Cita", false).await.actor.id, other.actor.id);
    world.audit(&division).await;
}
