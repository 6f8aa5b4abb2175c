//! Coaches' links, substitutes, the checklist and badges.

use chrono::TimeDelta;
use serde_json::{Value, json};
use sungkahan::internal::app::{Reader, Subject, coaches, division};
use sungkahan::internal::archive::Role;

use crate::support::{Division, Person, World};

const DESK: &str = "/desk/events/1/coaches";

/// A division for children with a quota of two, a deadline tomorrow, and the links of Toril and Mintal.
async fn meet(mut settings: Value) -> (World, Person, Division, [String; 2]) {
    let (world, admin) = World::start().await;
    settings["youth"] = json!(true);
    let division = admin.division(0, settings).await;
    admin
        .browser
        .submit(DESK, &[("delegations", "1. Toril ES\n2. Mintal ES\n\ntoril elementary school")])
        .await
        .says("New links: 2");
    let deadline = (world.app.now() + TimeDelta::days(1)).format("%Y-%m-%dT%H:%M").to_string();
    admin
        .browser
        .submit(DESK, &[("terms", "yes"), ("deadline", &deadline), ("quota-1", "2")])
        .await;
    let all = coaches::coaches(&admin.actor, 1.into()).await.unwrap().coaches;
    (world, admin, division, [0, 1].map(|at| format!("/coaches/{}", all[at].key)))
}

fn paste(names: &str) -> [(&str, &str); 3] {
    [("division", "1"), ("paste", "yes"), ("names", names)]
}

fn replace<'a>(entrant: &'a str, name: &'a str) -> [(&'a str, &'a str); 3] {
    [("division", "1"), ("entrant", entrant), ("name", name)]
}

#[tokio::test]
async fn a_coach_enters_a_roster_within_the_quota_and_sees_only_their_own_in_full() {
    let (world, admin, division, [toril, mintal]) =
        meet(json!({"limits": {"max_age": 12, "age_on": "2027-01-01"}})).await;
    let phone = world.visitor();
    let two = "Ana Lihim, 13 Apr 2016, F\nBen Lihim; May 2, 2016";
    phone.post(&toril, &paste("Ana Lihim")).await.is(422).says("Line 1").says("birth");
    phone
        .post(&toril, &paste(&format!("{two}\nCora Lihim, 3 May 2016, F")))
        .await
        .is(422)
        .says("Line 3")
        .says("Cora Lihim");
    for unclear in ["Juan Cruz, Pedro Reyes, Ana Uy", "Ana Uy - Grade 5", "Ana Uy, 05/06/2016, F"] {
        phone.post(&toril, &paste(unclear)).await.is(422).says("one whole name on each line");
    }
    assert_eq!(division.roll().await, [""; 0]);
    for _ in 0..2 {
        phone
            .submit(&toril, &paste(two))
            .await
            .says("Ana Lihim")
            .says("2 of 2")
            .omits("Enter players");
    }
    phone
        .submit(&mintal, &paste("Name\tSchool\tBirth date\nElla Tago\tToril ES\t2016-05-14"))
        .await
        .omits("Lihim");
    phone
        .submit(
            &mintal,
            &[
                ("division", "1"),
                ("name", "Fe Tago"),
                ("born_on", "2016-01-02"),
                ("delegation", "Toril ES"),
                ("seed", "1"),
            ],
        )
        .await;
    assert_eq!(
        division.roll().await,
        ["Ana Lihim/Toril ES", "Ben Lihim/Toril ES", "Ella Tago/Mintal ES", "Fe Tago/Mintal ES"]
    );
    phone
        .post(&mintal, &[("division", "1"), ("entrant", "1"), ("take_out", "yes")])
        .await
        .is(409)
        .omits("Lihim");
    for guess in ["13 Apr 2016", "14 Apr 2016"] {
        phone
            .post(&mintal, &paste(&format!("Ana Lihim, {guess}")))
            .await
            .is(422)
            .says("already has as many");
    }
    phone.get(&format!("{mintal}?division=1&entrant=1")).await.is(409).omits("Lihim");

    admin.set_tables(1, 1, true).await;
    let division = Division { entrants: vec![1, 2, 3, 4], ..division }.drawn().await;
    phone.get(&toril).await.says("Table 1").says("Fe T.").omits("Tago");
    admin.browser.submit("/desk/matches/1/start", &[]).await;
    phone.post(&toril, &replace("1", "Cora Lihim")).await.is(409).says("has begun to play");
    division.beat(1, 4).await;
    phone.get(&format!("/fil{toril}")).await.says("58–40").omits("Tago");
    world.visitor().get("/events/1/log/1").await.says("Coach").omits("Lihim");
    admin
        .browser
        .submit("/desk/events/1/delegations", &[("from", "Toril ES"), ("to", "Toril Central")])
        .await;
    phone.get(&toril).await.says("Toril Central").says("Ben Lihim");
    admin.browser.submit(DESK, &[("reissue", "1")]).await;
    phone.get(&toril).await.is(404);
    phone.post(&toril, &paste(two)).await.is(404);
    world.audit(&division).await;
}

#[tokio::test]
async fn after_the_deadline_a_change_is_a_request_and_a_substitute_takes_the_place_in_the_draw() {
    let (world, admin, division, [toril, mintal]) = meet(json!({})).await;
    let (phone, desk) = (world.visitor(), &admin.browser);
    phone.submit(&toril, &paste("Ana Lihim\nBen Lihim")).await;
    phone.submit(&mintal, &paste("Ella Tago\nFe Tago")).await;
    admin.set_tables(1, 2, true).await;
    let division = Division { entrants: (1..=7).collect(), ..division }.drawn().await;
    for _ in 0..2 {
        phone.submit(&toril, &replace("1", "Cora Lihim")).await.says("Cora Lihim").omits("Ana");
    }
    assert_eq!(
        (division.pairs(1, 1).await, division.tables().await),
        (vec![(5, 4), (2, 3)], vec![1, 2])
    );

    world.app.shift_clock(TimeDelta::days(2));
    phone.get(&toril).await.says("deadline has passed");
    for (old, new) in
        [("2", "Dan Lihim"), ("2", "Dan Lihim"), ("5", "Eva Lihim"), ("5", "Eli Lihim")]
    {
        phone.submit(&toril, &replace(old, new)).await.says("Awaits approval");
    }
    assert_eq!(division.pairs(1, 1).await, [(5, 4), (2, 3)]);
    desk.get("/desk/events/1").await.says("Coaches have 2 requests");
    desk.submit(DESK, &[("request", "1"), ("approve", "yes")])
        .await
        .says("Replace Cora Lihim with Eli Lihim");
    assert_eq!(division.pairs(1, 1).await, [(5, 4), (6, 3)]);
    division.beat(5, 4).await;
    desk.post(DESK, &[("request", "3"), ("approve", "yes")])
        .await
        .is(409)
        .says("has begun to play");
    phone.post(&toril, &replace("5", "Gil Lihim")).await.is(409).says("has begun to play");
    desk.submit(DESK, &[("request", "3")]).await;
    phone
        .get(&toril)
        .await
        .says("Replace Ben Lihim with Dan Lihim Approved")
        .says("about Cora Lihim Refused");
    assert!(!desk.get(DESK).await.body.contains("Eli"));

    phone.submit(&mintal, &[("division", "1"), ("entrant", "3"), ("take_out", "yes")]).await;
    desk.submit(DESK, &[("request", "4"), ("approve", "yes")]).await;
    assert_eq!(division.pairs(1, 2).await, [(5, 6)]);
    world.audit(&division).await;
}

#[tokio::test]
async fn a_substitute_takes_over_in_every_format_and_brings_a_withdrawn_place_back() {
    let (world, admin) = World::start().await;
    for format in ["round-robin", "swiss", "double-elimination"] {
        let mut five = admin.staged(5, json!([{"format": format}])).await;
        let before = five.pairs(1, 1).await;
        five.withdraw(4).await;
        let path = format!("/desk/entrants/{}/substitute", five.seed(4));
        admin.browser.post(&path, &[("name", "Player 2")]).await.is(422);
        admin
            .browser
            .submit(&path, &[("name", "Sub Uy")])
            .await
            .says("Sub Uy takes the place of Player 4")
            .says("5 entrants");
        five.entrants[3] = five.seed(5) + 1;
        assert_eq!(five.pairs(1, 1).await, before, "{format}");
        five.play_out().await;
        assert!(five.ranks().await.iter().all(|&(seed, _)| seed > 0), "{format}");
        admin
            .browser
            .post(&format!("/desk/entrants/{}/substitute", five.seed(4)), &[("name", "Late Uy")])
            .await
            .is(409);
        world.audit(&five).await;
    }
}

#[tokio::test]
async fn a_coach_enters_teams_and_erasure_reaches_a_request() {
    let (world, admin, division, [toril, _]) = meet(json!({"boards": 2})).await;
    let phone = world.visitor();
    phone
        .submit(&toril, &paste("Toril A: Ana Lihim, Ben Lihim"))
        .await
        .says("Ana Lihim, Ben Lihim");
    phone.post(&toril, &[("division", "1"), ("name", "Toril B")]).await.is(422);
    phone.post(&toril, &replace("1", "Cora Lihim")).await.is(422);
    world.app.shift_clock(TimeDelta::days(2));
    phone
        .submit(
            &toril,
            &[
                ("division", "1"),
                ("entrant", "1"),
                ("name", "Toril A"),
                ("members", "Ana Lihim\nCora Lihim; 2016-03-17"),
            ],
        )
        .await;
    let view =
        division::view(&world.app, Reader::Console, Subject::Division(1.into())).await.unwrap();
    let ana = view.entrants.roster(1.into()).next().unwrap().player;
    admin.browser.submit(&format!("/desk/players/{ana}"), &[("anonymise", "yes")]).await;
    admin.browser.submit("/desk/events/1/erase", &[]).await;
    assert!(!world.stores("Ana Lihim") && !world.stores("2016-03-17"));
    admin.browser.submit(DESK, &[("request", "1"), ("approve", "yes")]).await;
    assert_eq!(division.roll().await, ["Toril A/Toril ES//Cora Lihim"]);
    assert_eq!(world.public().list("/divisions/1/entrants").await[0]["name"], "Toril A");
}

#[tokio::test]
async fn papers_and_fees_are_ticked_off_and_a_badge_checks_its_wearer_in() {
    let (world, admin, division, [toril, _]) = meet(json!({})).await;
    let division = division.with(&["Ana Lihim/Toril ES", "Ben Lihim/Toril ES", "Zed Iba"]).await;
    let other = division
        .sibling(json!({"name": "Katra", "youth": true}))
        .await
        .with(&["Ana Lihim/Toril ES"])
        .await;
    let (desk, list) = (&admin.browser, "/desk/events/1/checklist");
    world.visitor().get(&toril).await.omits("Papers");
    desk.submit(list, &[("papers", "1,2,4")])
        .await
        .says("Toril ES 3/3 0/3")
        .says("No delegation 0/1");
    desk.submit(list, &[("fee", "2")]).await;
    desk.submit(list, &[("not-papers", "1")]).await;
    admin.api.post("/entrants/2/move", json!({"division": other.id})).await;
    desk.get(list).await.says("Toril ES 2/3 1/3");
    world
        .visitor()
        .get(&toril)
        .await
        .says("Ana Lihim Replace : Ana Lihim Papers: not yet")
        .says("Fee: done");

    desk.get_at("venue.test", "/desk/divisions/1/print/badges")
        .await
        .says("Ana L.")
        .omits("Lihim")
        .has_markup("class=\"qr\"");
    world.visitor().get("/entrants/1").await.has_markup("href=\"/desk/entrants/1/check-in\"");
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await.browser;
    scorer.get("/desk/entrants/1/check-in").await.says("Ana Lihim").omits("Checked in");
    scorer.submit("/desk/entrants/1/check-in", &[("present", "yes")]).await.says("Checked in");
    scorer.get("/desk/entrants/4/check-in").await.says("Checked in");
    scorer.get("/desk/entrants/3/check-in").await.omits("Checked in");
}
