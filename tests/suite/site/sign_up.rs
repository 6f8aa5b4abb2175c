//! The public form, its waiting list, and the private link.

use chrono::TimeDelta;
use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::registration;

use crate::support::{Division, Person, Reply, World};

async fn open(terms: &[(&str, &str)], settings: serde_json::Value) -> (World, Person, Division) {
    let (world, admin) = World::start().await;
    let division = admin.division(0, settings).await;
    admin.browser.submit(&division.at_desk("sign-ups"), &[&[("on", "yes")], terms].concat()).await;
    (world, admin, division)
}

async fn send(world: &World, fields: &[(&str, &str)]) -> Reply {
    Reply::to(world.visitor().request(Method::POST, "/divisions/1/sign-up").form(fields)).await
}

/// Returns the private link.
async fn sign_up(world: &World, name: &str) -> String {
    send(world, &[("name", name)]).await.is(303).header("location").to_owned()
}

async fn withdraw(world: &World, link: &str) {
    Reply::to(world.visitor().request(Method::POST, link)).await.is(303);
}

#[tokio::test]
async fn the_waiting_list_moves_up_however_a_place_comes_free() {
    let (world, admin, division) = open(&[("cap", "2")], json!({})).await;
    let phone = world.visitor();
    phone.get("/divisions/1").await.has_markup("/divisions/1/sign-up");
    phone.get("/divisions/1/sign-up").await.says("Places left: 2").says("What will be public");
    let mut links = Vec::new();
    for name in ["Ana", "Ben", "Cita", "Dodong", "Ela", "Fe"] {
        links.push(sign_up(&world, name).await);
    }
    assert_eq!(division.roll().await, ["Ana", "Ben"]);
    phone.get("/divisions/1/sign-up").await.says("Ahead of you: 4");
    let page = phone.get(&links[3]).await.says("number 2 on the waiting list").omits("Cita");
    assert_eq!(page.header("cache-control"), "no-store");

    withdraw(&world, &links[0]).await;
    withdraw(&world, &links[0]).await;
    phone.get(&links[0]).await.says("You have withdrawn");
    assert_eq!(division.roll().await, ["Ben", "Cita"]);
    admin.api.delete("/entrants/2").await.is(204);
    phone.get(&links[1]).await.says("You do not have a place");
    phone.get(&links[3]).await.says("You have a place");
    admin.browser.submit(&division.at_desk("sign-ups"), &[("on", "yes"), ("cap", "3")]).await;
    assert_eq!(division.roll().await, ["Cita", "Dodong", "Ela"]);

    let division = division.drawn().await;
    phone.get(&links[5]).await.says("The pairings were made before");
    send(&world, &[("name", "Gina")]).await.is(409).says("closed").has_markup("value=\"Gina\"");
    withdraw(&world, &links[4]).await;
    assert_eq!(admin.api.list(&division.path("entrants")).await[2]["withdrawn"], true);
    admin
        .browser
        .submit(&division.at_desk("sign-ups/answer"), &[("sign_ups", "6"), ("answer", "admit")])
        .await;
    phone.get(&links[5]).await.says("Your matches");
    phone.get("/events/1/log/1").await.says("Sign-up form");
    phone.get("/sign-ups/guessed").await.is(404);
    world.audit(&division).await;
}

#[tokio::test]
async fn approval_comes_before_a_place_and_can_be_undone() {
    let (world, admin, division) = open(&[("cap", "1"), ("approval", "yes")], json!({})).await;
    let links =
        [sign_up(&world, "Ana").await, sign_up(&world, "Ben").await, sign_up(&world, "Spam").await];
    let (phone, answer) = (world.visitor(), division.at_desk("sign-ups/answer"));
    phone.get(&links[0]).await.says("yet to approve");
    phone.get("/divisions/1").await.omits("Ana");
    admin.browser.get("/desk/events/1").await.says("3 to approve");
    admin.browser.submit(&answer, &[("sign_ups", "3"), ("answer", "refuse")]).await;
    phone.get(&links[2]).await.says("do not have a place");

    let page = admin.browser.submit(&answer, &[("sign_ups", "1,2"), ("answer", "approve")]).await;
    assert_eq!(division.roll().await, ["Ana"]);
    admin.browser.undo(&page.says("1 on the waiting list"), 1).await.says("2 to approve");
    assert_eq!(division.roll().await, [""; 0]);
}

#[tokio::test]
async fn a_form_sent_twice_is_one_sign_up_and_a_stranger_gets_no_link() {
    let (world, _, division) = open(&[], json!({})).await;
    let nonce = world.visitor().get("/divisions/1/sign-up").await.field("nonce");
    let form = |delegation| {
        [("nonce", &*nonce), ("name", "Maria Santos"), ("delegation", delegation), ("seed", "1")]
    };
    let first = send(&world, &form("Toril")).await.is(303);
    assert_eq!(send(&world, &form("Toril")).await.header("location"), first.header("location"));
    assert_ne!(send(&world, &form("Buhangin")).await.header("location"), first.header("location"));
    let again = send(&world, &form("toril")[1..]).await.is(303);
    assert_ne!(again.header("location"), first.header("location"));
    withdraw(&world, again.header("location")).await;
    assert_eq!(division.roll().await, ["Maria Santos/Toril", "Maria Santos/Buhangin"]);
}

#[tokio::test]
async fn the_form_keeps_its_times_in_the_events_zone() {
    let (world, admin, division) =
        open(&[("opens_at", "2999-01-01T07:00"), ("closes_at", "2999-01-01T08:00")], json!({}))
            .await;
    let opens: chrono::DateTime<chrono::Utc> = "2998-12-31T23:00:00Z".parse().unwrap();
    world.visitor().get("/divisions/1/sign-up").await.says("opens on 1 Jan 2999").says("7:00 AM");
    world.app.shift_clock(opens - world.app.now() - TimeDelta::minutes(1));
    send(&world, &[("name", "Ana")]).await.is(409);
    world.app.shift_clock(TimeDelta::minutes(2));
    sign_up(&world, "Ben").await;
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    send(&world, &[("name", "Cita")]).await.is(404);
    admin.api.put("/events/1/published", json!({"published": true})).await.is(200);
    world.app.shift_clock(TimeDelta::hours(1));
    send(&world, &[("name", "Dodong")]).await.is(409);
    assert_eq!(division.roll().await, ["Ben"]);
}

#[tokio::test]
async fn every_member_of_a_team_must_be_within_the_limits() {
    let limits = json!({"max_age": 11, "age_on": "2026-08-01"});
    let (world, _, division) = open(&[], json!({"boards": 2, "limits": limits})).await;
    let team = |born| {
        [
            ("name", "Stars"),
            ("member-1", "Ana"),
            ("born_on-1", "2016-01-01"),
            ("member-2", "Ben"),
            ("born_on-2", born),
        ]
    };
    send(&world, &team("")[..3]).await.is(422).says("at least 2 players");
    send(&world, &team("")).await.is(422).says("birth date of Ben");
    send(&world, &team("2014-08-01"))
        .await
        .is(422)
        .says("Ben is outside")
        .says("11 or under on 1 Aug 2026");
    send(&world, &team("2014-08-02")).await.is(303);
    assert_eq!(division.roll().await, ["Stars///Ana/Ben"]);
}

#[tokio::test]
async fn a_venue_can_sign_up_from_one_address_and_a_flood_cannot() {
    let (world, _, _) = open(&[("approval", "yes")], json!({})).await;
    let (phone, mut sent) = (world.visitor(), 0);
    let refusal = loop {
        let name = [("name", format!("Player {sent}"))];
        let reply =
            Reply::to(phone.request(Method::POST, "/divisions/1/sign-up").form(&name)).await;
        if reply.status != 303 || sent > 600 {
            break reply.is(429);
        }
        sent += 1;
    };
    assert!(sent >= 300, "{sent}");
    refusal.has_markup(&format!("value=\"Player {sent}\""));
    let elsewhere = sungkahan::internal::app::EntrantInput::default();
    let asked =
        registration::sign_up(&world.app, [10, 0, 0, 2].into(), 1.into(), "", &elsewhere).await;
    assert!(matches!(asked, Err(sungkahan::internal::app::Error::Invalid { .. })));
}

#[tokio::test]
async fn a_lookalike_waits_for_the_organiser_and_a_walk_in_stops_waiting() {
    let (world, admin, division) = open(&[("cap", "1")], json!({})).await;
    sign_up(&world, "Niño Peña").await;
    sign_up(&world, "Pena, Nino").await;
    admin
        .browser
        .get(&division.at_desk("sign-ups"))
        .await
        .says("This may be Niño Peña, who is registered");
    let (link, desk) = (sign_up(&world, "Ana Uy").await, division.at_desk("entrants"));
    admin.browser.post(&desk, &[("name", "Nino Pena")]).await.is(422).says("another person");
    admin.browser.submit(&desk, &[("name", "Ana Uy")]).await;
    world.visitor().get(&link).await.says("You have a place");
}

#[tokio::test]
async fn the_form_tells_a_stranger_nothing_of_who_has_signed_up() {
    for terms in [&[][..], &[("cap", "1")], &[("approval", "yes")]] {
        let mut seen = Vec::new();
        // In one event the child has signed up, and in the other another with her initial.
        for first in ["Mutya Salawikain", "Mutya Sinag"] {
            let (world, _, _) = open(terms, json!({"youth": true})).await;
            send(&world, &[("name", first), ("delegation", "Toril ES")]).await.is(303);
            let sent = send(&world, &[("name", "Mutya Salawikain"), ("delegation", "toril e.s.")])
                .await
                .is(303);
            let link = sent.header("location");
            seen.push(
                world.visitor().get(link).await.text().replace(link, "").replace(&world.base, ""),
            );
        }
        assert_eq!(seen[0], seen[1]);
    }
}

#[tokio::test]
async fn the_organiser_says_whether_a_sign_up_repeats_another() {
    let (world, admin, division) = open(&[("cap", "2")], json!({})).await;
    let mut links = Vec::new();
    for name in ["Ana Uy", "Ana Uy", "ANA UY", "Ben Go"] {
        links.push(sign_up(&world, name).await);
    }
    let answer = division.at_desk("sign-ups/answer");
    admin
        .browser
        .submit(&answer, &[("sign_ups", "2,3"), ("answer", "approve")])
        .await
        .says("0 approved");
    admin.browser.submit(&answer, &[("sign_ups", "2"), ("answer", "refuse")]).await;
    world.visitor().get(&links[1]).await.says("no longer in use");
    // She was told that she had a place, so the cap does not stop her.
    admin.browser.submit(&answer, &[("sign_ups", "3"), ("answer", "approve")]).await;
    assert_eq!(division.roll().await, ["Ana Uy", "Ben Go", "ANA UY (2)"]);
}

#[tokio::test]
async fn a_parent_sees_and_chooses_the_name_in_public() {
    let (world, _, division) = open(&[], json!({"youth": true})).await;
    send(&world, &[("name", "Huwaran Maria C."), ("estimate", "yes")])
        .await
        .is(200)
        .says("the public sees “Maria H.”");
    let form = |public| [("name", "Mutya Salawikain"), ("public_name", public)];
    send(&world, &form("mutya salawikain")).await.is(422).says("leave the surname out");
    let sent = send(&world, &form("Inday")).await.is(303);
    world.visitor().get(sent.header("location")).await.says("Your name in public: Inday");
    assert_eq!(division.by(&world.public()).roll().await, ["Inday"]);
}

#[tokio::test]
async fn cached_pages_offer_sign_up_only_while_it_is_open() {
    let (world, _, _) =
        open(&[("opens_at", "2999-01-01T07:00"), ("closes_at", "2999-01-01T08:00")], json!({}))
            .await;
    let opens: chrono::DateTime<chrono::Utc> = "2998-12-31T23:00:00Z".parse().unwrap();
    for (minutes, is_open) in [(-1, false), (1, true), (61, false)] {
        world.app.shift_clock(opens - world.app.now() + TimeDelta::minutes(minutes));
        for (page, offer) in [("/events/1", "Sign up here"), ("/divisions/1", "/sign-up")] {
            assert_eq!(
                world.visitor().get(page).await.body.contains(offer),
                is_open,
                "{page} at {minutes}"
            );
        }
    }
}

#[tokio::test]
async fn a_lost_link_is_replaced() {
    let (world, admin, division) = open(&[], json!({})).await;
    let lost = sign_up(&world, "Ana Uy").await;
    admin.browser.get(&division.at_desk("sign-ups")).await.says("New private link");
    let new = admin
        .browser
        .post(&division.at_desk("sign-ups/answer"), &[("sign_ups", "1"), ("answer", "link")])
        .await
        .is(303);
    world.visitor().get(&lost).await.is(404);
    withdraw(&world, new.header("location")).await;
    assert_eq!(division.roll().await, [""; 0]);
}

#[tokio::test]
async fn a_withdrawal_that_meets_a_full_disk_says_so_and_can_be_tried_again() {
    let (world, admin, division) = open(&[], json!({})).await;
    let link = sign_up(&world, "Ana").await;
    sign_up(&world, "Ben").await;
    let division = division.drawn().await;
    // SQLite reports a table that has run out of ids as it does a full disk.
    let fill = "CREATE TABLE filled (id INTEGER PRIMARY KEY AUTOINCREMENT);
        INSERT INTO filled VALUES (9223372036854775807);
        CREATE TRIGGER fill BEFORE INSERT ON log BEGIN INSERT INTO filled VALUES (NULL); END";
    sqlx::raw_sql(fill).execute(&mut world.sql().await).await.unwrap();
    let refused = Reply::to(world.visitor().request(Method::POST, &link)).await;
    refused.is(503).says("disk is full").omits("arbiter");

    sqlx::raw_sql("DROP TRIGGER fill").execute(&mut world.sql().await).await.unwrap();
    withdraw(&world, &link).await;
    assert_eq!(admin.api.list(&division.path("entrants")).await[0]["withdrawn"], true);
}
