//! One check for every way in, and a sign-up that always agrees with its entrant.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Division, Person, Reply, World};

const ANA: [(&str, &str); 4] = [
    ("name", "Ana Uy"),
    ("delegation", "Toril ES"),
    ("born_on", "2015-04-13"),
    ("contact", "0900 1"),
];

/// A division that one player fills.
async fn full(settings: Value) -> (World, Person, Division) {
    let (world, admin) = World::start().await;
    let division = admin.division(1, settings).await;
    admin.browser.submit(&division.at_desk("sign-ups"), &[("on", "yes"), ("cap", "1")]).await;
    (world, admin, division)
}

/// Returns the private link.
async fn sign_up(world: &World, fields: &[(&str, &str)]) -> String {
    let sent =
        Reply::to(world.visitor().request(Method::POST, "/divisions/1/sign-up").form(fields)).await;
    sent.is(303).header("location").to_owned()
}

#[tokio::test]
async fn one_who_waits_and_is_added_in_any_way_is_that_sign_up() {
    for way in ["form", "paste", "walk-in", "api", "import", "edit"] {
        let (world, admin, mut division) = full(json!({})).await;
        let (link, desk) = (sign_up(&world, &ANA).await, &admin.browser);
        let typed = [("name", "UY, ANA"), ("delegation", "Toril E.S."), ("division", "1")];
        let body = json!({"name": "UY, ANA", "delegation": "Toril E.S."});
        match way {
            "form" => desk.submit(&division.at_desk("entrants"), &typed).await,
            "paste" => {
                desk.submit(
                    &division.at_desk("entrants/paste"),
                    &[("names", "UY, ANA\tToril E.S.")],
                )
                .await
            }
            "walk-in" => desk.submit("/desk/events/1/walk-in", &typed).await,
            "api" => division.register(body).await.is(201),
            "import" => division.import("Name;School\nUY, ANA;Toril E.S.", "").await.is(201),
            _ => admin.api.put("/entrants/1", body).await.is(200),
        };
        assert!(division.exported(desk).await.contains("\"2015-04-13\",\"0900 1\""), "{way}");
        desk.get(&division.at_desk("sign-ups")).await.omits("on the waiting list");
        world.visitor().get(&link).await.says("You have a place");
        Reply::to(world.visitor().request(Method::POST, &link)).await.is(303);
        assert!(division.roll().await.iter().all(|one| !one.contains("Toril")), "{way}");
        world.audit(&division).await;
    }
}

#[tokio::test]
async fn undoing_a_list_puts_one_who_waited_back_in_line() {
    let (world, admin, division) = full(json!({})).await;
    let link = sign_up(&world, &ANA).await;
    let page = admin
        .browser
        .submit(&division.at_desk("entrants/paste"), &[("names", "Ana Uy\tToril ES")])
        .await;
    admin.browser.undo(&page, 1).await;
    world.visitor().get(&link).await.says("number 1 on the waiting list");
}

#[tokio::test]
async fn a_namesake_with_another_birth_date_takes_over_nothing() {
    let (world, _, mut division) = full(json!({})).await;
    let link = sign_up(&world, &ANA).await;
    division
        .register(json!({"name": "Ana Uy", "delegation": "Toril ES", "born_on": "2011-01-20"}))
        .await
        .is(201);
    world.visitor().get(&link).await.says("number 1 on the waiting list");
}

#[tokio::test]
async fn a_walk_in_with_no_school_is_asked_about() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await.with(&["Ana Uy/Toril"]).await;
    let (desk, walk_in) = (&admin.browser, "/desk/events/1/walk-in");
    let typed = [("name", "ana uy"), ("division", "1"), ("contact", "0900 1")];
    let asked = desk
        .send(&desk.get("/desk/events/1/check-in").await, walk_in, &typed)
        .await
        .is(422)
        .says("may be Ana Uy (Toril)");
    desk.send(&asked, walk_in, &[("namesake", "no")]).await.is(303);
    let entrants = admin.api.list(&division.path("entrants")).await;
    assert_eq!((entrants.len(), &entrants[0]["present"]), (1, &json!(true)));
    assert!(division.exported(desk).await.contains("0900 1"));
    desk.send(&asked, walk_in, &[("namesake", "yes")]).await.is(303);
    desk.get(&division.at_desk("entrants")).await.says("2 entrants").omits("registered twice");
}

#[tokio::test]
async fn the_waiting_list_keeps_to_limits_that_were_set_later() {
    let (world, admin, division) = full(json!({})).await;
    let too_old = sign_up(&world, &[("name", "Ben Go"), ("born_on", "2010-01-01")]).await;
    sign_up(&world, &[("name", "Cita Li")]).await;
    sign_up(&world, &ANA).await;
    let limits = json!({"max_age": 11, "age_on": "2026-08-01"});
    admin
        .api
        .put(
            "/divisions/1",
            json!({"name": "Open", "stages": [{"format": "swiss"}], "limits": limits}),
        )
        .await
        .is(200);
    admin.api.delete("/entrants/1").await.is(204);
    assert_eq!(division.roll().await, ["Ana Uy/Toril ES"]);
    world.visitor().get(&too_old).await.says("yet to approve");
    let (desk, answer) = (&admin.browser, division.at_desk("sign-ups/answer"));
    desk.get(&division.at_desk("sign-ups"))
        .await
        .says("Ben Go is outside")
        .says("birth date of Cita Li is not known");
    let asked = desk
        .post(&answer, &[("sign_ups", "1"), ("answer", "admit")])
        .await
        .is(422)
        .says("Reason for an exception");
    desk.send(&asked, &answer, &[("answer", "admit"), ("exception", "In Grade 5")]).await.is(303);
    desk.submit(&answer, &[("sign_ups", "2"), ("answer", "approve")]).await;
    assert_eq!(division.roll().await, ["Ana Uy/Toril ES", "Ben Go", "Cita Li"]);
    world.visitor().get("/events/1/log/1").await.says("Let Ben Go in, as an exception");
}

#[tokio::test]
async fn the_cap_and_the_quota_are_named_and_give_way_to_a_reason() {
    let (world, admin, mut division) = full(json!({"limits": {"per_delegation": 1}})).await;
    let (desk, form) = (&admin.browser, division.at_desk("entrants"));
    desk.post(&form, &ANA).await.is(422).says("its cap is 1").says("Reason for an exception");
    desk.submit(&form, &[&ANA[..], &[("exception", "The host's team")]].concat()).await;
    division.register(json!({"name": "Past the cap"})).await.is(201);
    let mate = json!({"name": "Ben Go", "delegation": "Toril Elementary School"});
    division.register(mate.clone()).await.is(422).says("Toril ES already has as many");
    division.import("Name,School\nBen Go,Toril ES", "").await.is(422).says("already has as many");
    admin.api.put("/entrants/1", mate).await.is(422).says("already has as many");

    let link = sign_up(&world, &[("name", "Ben Go"), ("delegation", "Toril ES")]).await;
    sign_up(&world, &[("name", "Cita Li"), ("delegation", "Matina ES")]).await;
    desk.submit(&division.at_desk("sign-ups"), &[("on", "yes")]).await;
    assert_eq!(division.roll().await[3..], ["Cita Li/Matina ES"]);
    admin.api.post("/entrants/2/withdrawal", json!({})).await.is(201);
    world.visitor().get(&link).await.says("You have a place").says("Ben Go");
    world.audit(&division).await;
}

#[tokio::test]
async fn a_no_shows_place_is_offered_to_those_who_wait() {
    let (world, admin, division) = full(json!({})).await;
    let (division, desk) = (division.with(&["Ben Go"]).await, &admin.browser);
    sign_up(&world, &ANA).await;
    admin.api.put("/entrants/2/presence", json!({"present": true})).await.is(200);
    desk.get("/desk/events/1/check-in?q=ana")
        .await
        .says("Ana Uy (Toril ES) Number 1 on the waiting list")
        .omits("0900");
    let page = desk
        .get(&division.at_desk("draw"))
        .await
        .says("Signed up, with no place: 1")
        .says("give their places");
    desk.send(&page, &division.at_desk("sign-ups/answer"), &[("answer", "admit")]).await.is(303);
    division.draw(json!({"present_only": true})).await.is(201);
    world.visitor().get("/divisions/1").await.says("Ana Uy").says("2 entrants").omits("Player 1");
}

#[tokio::test]
async fn one_who_withdrew_before_the_draw_is_counted_nowhere() {
    let (world, admin) = World::start().await;
    let division = admin.division(3, json!({})).await;
    division.withdraw(3).await;
    for page in [
        "/events/1",
        "/divisions/1",
        "/desk/events/1",
        "/desk/divisions/1/entrants",
        "/desk/divisions/1/sign-ups",
    ] {
        admin.browser.get(page).await.says("2 entrants");
    }
    world.visitor().get("/divisions/1").await.omits("Player 3");
    admin.browser.get("/desk/events/1/check-in").await.says("0 of 2 here");
}

#[tokio::test]
async fn an_entrant_moves_with_all_their_details() {
    let (world, admin, from) = full(json!({"youth": true})).await;
    admin.api.delete("/entrants/1").await.is(204);
    let link = sign_up(&world, &[&ANA[..], &[("public_name", "Inday")]].concat()).await;
    sign_up(&world, &[("name", "Ben Go")]).await;
    admin.api.put("/entrants/2/presence", json!({"present": true})).await.is(200);
    let limits = json!({"max_age": 8, "age_on": "2026-08-01"});
    let to = from.sibling(json!({"name": "Under 9", "youth": true, "limits": limits})).await;
    let teams = from.sibling(json!({"name": "Teams", "boards": 2})).await;
    let elsewhere = admin.division(0, json!({})).await;
    for (division, refusal) in
        [(to.id, "give a reason"), (teams.id, "is for teams"), (elsewhere.id, "of the same event")]
    {
        admin
            .api
            .post("/entrants/2/move", json!({"division": division}))
            .await
            .is(422)
            .says(refusal);
    }
    let moved = admin
        .api
        .post("/entrants/2/move", json!({"division": to.id, "exception": "Small"}))
        .await
        .is(200)
        .json();
    assert_eq!(
        [&moved["division"], &moved["public_name"], &moved["present"]],
        [&json!(to.id), &json!("Inday"), &json!(true)]
    );
    assert!(
        to.exported(&admin.browser)
            .await
            .contains("\"Ana Uy\",\"Toril ES\",\"\",\"2015-04-13\",\"0900 1\"")
    );
    assert_eq!(from.roll().await, ["Ben Go"]);
    world.visitor().get(&link).await.says("You have a place in Under 9");

    let (open, action) = (
        from.sibling(json!({"name": "Adults"})).await,
        format!("/desk/entrants/{}/move", moved["id"]),
    );
    let asked = admin
        .browser
        .post(&action, &[("division", &open.id.to_string())])
        .await
        .is(422)
        .says("would see the full name");
    admin.browser.send(&asked, &action, &[("in_full", "yes")]).await.is(303);
    assert_eq!(open.roll().await, ["Ana Uy/Toril ES"]);
    world.audit(&to).await;
}

#[tokio::test]
async fn one_who_is_drawn_moves_only_until_they_have_a_result() {
    let (world, admin) = World::start().await;
    let from = admin.knockout(4).await;
    let to = from
        .sibling(json!({"name": "Other"}))
        .await
        .with(&["Ana", "Ben", "Cita"])
        .await
        .drawn()
        .await;
    from.beat(1, 4).await;
    let body = json!({"division": to.id});
    admin.api.post("/entrants/4/move", body.clone()).await.is(409).says("has begun to play");
    let player = admin.api.list(&from.path("entrants")).await[1]["player"].clone();
    assert_eq!(
        admin.api.post("/entrants/2/move", body.clone()).await.is(200).json()["player"],
        player
    );
    admin.api.post("/entrants/2/move", body).await.is(409).says("already registered");
    assert_eq!(from.between(1, 3).await["status"], "ready");
    assert_eq!(to.matches().await.iter().filter(|one| one["status"] == "ready").count(), 2);
    world.audit(&to).await;
}

#[tokio::test]
async fn a_repeat_is_counted_by_the_form_as_any_other_sign_up() {
    let (world, admin, division) = full(json!({})).await;
    sign_up(&world, &ANA).await;
    let repeat = sign_up(&world, &[("name", "Uy, Ana"), ANA[1]]).await;
    let next = sign_up(&world, &[("name", "Ben Go")]).await;
    world.visitor().get(&repeat).await.says("number 2 on");
    world.visitor().get(&next).await.says("number 3 on");
    admin.browser.submit(&division.at_desk("sign-ups"), &[("on", "yes"), ("cap", "9")]).await;
    world.visitor().get("/divisions/1/sign-up").await.says("Places left: 6");
    sign_up(&world, &[("name", "Go, Ben")]).await;
    world.visitor().get("/divisions/1/sign-up").await.says("Places left: 5");
}

#[tokio::test]
async fn one_who_withdrew_and_signs_up_again_is_reinstated_in_one_press() {
    let (world, admin, division) = full(json!({})).await;
    let division = division.with(&["Ana Uy/Toril ES"]).await;
    division.withdraw(2).await;
    let link = sign_up(&world, &ANA).await;
    admin.browser.get(&division.at_desk("sign-ups")).await.says("The same person: reinstate");
    for _ in 0..2 {
        let answer = [("sign_ups", "1"), ("answer", "reinstate")];
        admin
            .browser
            .submit(&division.at_desk("sign-ups/answer"), &answer)
            .await
            .says("2 entrants");
    }
    world.visitor().get(&link).await.says("You have a place");
    world.audit(&division).await;
}

#[tokio::test]
async fn a_list_publishes_nothing_of_a_sign_up_that_was_not_approved() {
    let (world, admin, division) = full(json!({"youth": true})).await;
    admin
        .browser
        .submit(&division.at_desk("sign-ups"), &[("on", "yes"), ("approval", "yes")])
        .await;
    sign_up(&world, &[ANA[0], ANA[1], ("public_name", "Rude Word")]).await;
    division.import("Name,School\nAna Uy,Toril ES", "").await.is(201);
    assert_eq!(division.by(&world.public()).roll().await[1], "Ana U./Toril ES");
}

#[tokio::test]
async fn anonymising_leaves_the_sign_up_of_one_who_is_only_perhaps_the_same() {
    let (world, admin, _) = full(json!({})).await;
    let link = sign_up(&world, &[("name", "Ana Clara Uy"), ANA[1]]).await;
    let elsewhere = admin.division(0, json!({})).await.with(&["Ana Uy"]).await;
    let player = admin.api.list(&elsewhere.path("entrants")).await[0]["player"].clone();
    admin.browser.submit(&format!("/desk/players/{player}"), &[("anonymise", "yes")]).await;
    world.visitor().get(&link).await.says("number 1 on the waiting list");
}
