//! A season's best go on to the next level.

use serde_json::{Value, json};

use crate::support::school::{MINTAL, TORIL};
use crate::support::{Division, Person, Reply, World};

const PAGE: &str = "/desk/seasons/1/qualifiers";

/// A season of two schools' files, and an empty division for their qualifiers.
async fn district(settings: Value) -> (World, Person, Division) {
    let ((_schools, teacher), (world, admin)) = (World::start().await, World::start().await);
    admin.season().await;
    for (school, names) in [("Toril ES", TORIL), ("Mintal ES", MINTAL)] {
        admin.receive(teacher.school_meet(school, &names).await.file().await).await.is(201);
    }
    let meet = admin.division(0, settings).await;
    (world, admin, meet)
}

async fn qualify(meet: &Division, mut wanted: Value) -> Reply {
    (wanted["season"], wanted["division"]) = (json!(1), json!("Under 12"));
    meet.api.post(&meet.path("qualifiers"), wanted).await
}

#[tokio::test]
async fn the_best_of_each_event_are_seeded_once_and_traced_to_their_games() {
    let (world, admin, meet) = district(json!({"youth": true})).await;
    qualify(&meet, json!({"top": 0})).await.is(422);
    qualify(&meet, json!({"top": 1})).await.is(409).says("Ana Lihim, Ella Tago");
    qualify(&meet, json!({"top": 3, "per_event": true}))
        .await
        .is(409)
        .says("Cora Lihim, Dan Lihim");
    assert_eq!(meet.roll().await, [""; 0]);
    qualify(&meet, json!({"top": 3, "per_event": true, "take_tied": false})).await.is(201);
    let rows = world.log_rows().await;
    qualify(&meet, json!({"top": 2, "per_delegation": true})).await.is(200);
    assert_eq!(world.log_rows().await, rows);
    assert_eq!(
        meet.roll().await,
        [
            "Ana Lihim/Toril ES/1",
            "Ella Tago/Mintal ES/2",
            "Ben Lihim/Toril ES/3",
            "Fe Tago/Mintal ES/4"
        ]
    );
    assert!(meet.exported(&admin.browser).await.contains("2016-03-17"));

    let (visitor, link) = (world.visitor(), "/seasons/1/events/2/entrants-5.html");
    visitor
        .get("/entrants/2")
        .await
        .says("Qualified: Place 1 at Mintal ES Meet")
        .omits("Tago")
        .has_markup(link);
    visitor.get(link).await.says("Ella T.").says("60–38");
    let fingerprint = visitor
        .get("/seasons/1")
        .await
        .body
        .split("<code>")
        .nth(2)
        .unwrap()
        .split('<')
        .next()
        .unwrap()
        .to_owned();
    visitor.get("/events/1/log/1").await.says(&format!(
        "Ella T. qualified by place 1 in the event with the fingerprint {fingerprint}"
    ));
    world.audit(&meet).await;
    admin.browser.submit("/desk/seasons/1/settings", &[("remove", "yes")]).await;
    assert!(!visitor.get("/entrants/2").await.says("Mintal ES Meet").body.contains("/seasons/"));
}

#[tokio::test]
async fn one_step_fills_the_division_and_one_who_declines_passes_the_place_down() {
    let (world, admin, meet) = district(json!({"name": "Under 12", "youth": true})).await;
    let desk = &admin.browser;
    let press = async |typed: &[(&str, &str)]| {
        let page = desk.get(PAGE).await.is(200);
        desk.send(&page, PAGE, &[typed, &[("register", "yes")]].concat()).await
    };
    let list = desk
        .open(press(&[]).await.is(303).header("location"))
        .await
        .says("4 registered")
        .says("Place 2 at Toril ES Meet");
    desk.undo(&list, meet.event).await.says("Nobody is registered");
    press(&[]).await.is(303);

    press(&[("declines-1-2", "yes")])
        .await
        .is(409)
        .says("Cora Lihim, Dan Lihim")
        .says("Level at the cut");
    press(&[("declines-1-2", "yes"), ("take-1-4", "yes")]).await.is(303);
    let names = async || {
        meet.roll()
            .await
            .iter()
            .map(|one| one.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names().await, ["Ana", "Ella", "Fe", "Dan"]);
    // Ben stays out, and so does one who withdraws.
    meet.api.post("/entrants/8/withdrawal", json!({})).await.is(201);
    qualify(&meet, json!({"top": 2, "per_event": true, "take_tied": true})).await.is(201);
    assert_eq!(names().await, ["Ana", "Ella", "Fe", "Dan", "Cora", "Gil", "Hugo"]);
    world.audit(&meet).await;
    qualify(&meet.drawn().await, json!({"top": 2})).await.is(409);
}

#[tokio::test]
async fn qualifiers_go_through_the_admission_check_and_children_stay_short_named() {
    let (_world, _admin, open) = district(json!({})).await;
    qualify(&open, json!({"top": 2})).await.is(422).says("shows full names");
    let teams = open.sibling(json!({"name": "Teams", "youth": true, "boards": 3})).await;
    qualify(&teams, json!({"top": 2})).await.is(422).says("both be of teams");
    let small = open.sibling(json!({"name": "Under 8", "youth": true, "limits": {"max_age": 7, "age_on": "2027-01-01"}})).await;
    qualify(&small, json!({"top": 2})).await.is(422).says("exception");
    let small = small.with(&["ANA LIHIM/Toril Elementary"]).await;
    assert_eq!(
        qualify(&small, json!({"top": 2, "exception": "Agreed"})).await.is(201).json()["added"],
        1
    );
    assert_eq!(open.roll().await.len() + teams.roll().await.len(), 0);
}

#[tokio::test]
async fn namesakes_with_no_school_both_qualify_and_a_substitute_keeps_the_place() {
    let ((_schools, teacher), (world, admin)) = (World::start().await, World::start().await);
    admin.season().await;
    let contest = teacher.division(0, json!({"name": "Under 12", "youth": true})).await;
    let contest = contest.with(&["Maria Santos", "Maria Sy", "Ben Uy"]).await.drawn().await;
    contest.play_out().await;
    // In the public archive both are Maria S.
    let archive = teacher.api.get("/events/1/archive").await.body;
    admin.receive(archive.clone()).await.is(201);
    let meet = admin.division(0, json!({"youth": true})).await;
    let best_two = || qualify(&meet, json!({"top": 2, "per_delegation": true}));
    assert_eq!(best_two().await.is(201).json()["added"], 2);
    admin
        .browser
        .submit("/desk/entrants/2/substitute", &[("name", "Sub Uy")])
        .await
        .says("Substitute for a qualifier: Place 2");
    best_two().await.is(200);

    world.visitor().get("/entrants/1").await.has_markup("/seasons/1/events/1/");
    admin.browser.submit("/desk/seasons/1/events/1", &[("action", "remove")]).await;
    admin.receive(archive).await.is(201);
    world.visitor().get("/entrants/1").await.has_markup("/seasons/1/events/2/");
    admin
        .browser
        .submit("/desk/seasons/1/people/2/1", &[("erase", "yes")])
        .await
        .says("Anonymous 1")
        .omits("Anonymous 2");
}

#[tokio::test]
async fn schools_own_teams_stay_apart_and_a_corrected_file_shows_who_no_longer_qualifies() {
    let ((_schools, teacher), (_world, admin)) = (World::start().await, World::start().await);
    let (settings, mut last) = (json!({"name": "Under 12", "boards": 2}), None);
    admin.season().await;
    for [one, other] in [TORIL, MINTAL].map(|names| [[names[0], names[1]], [names[2], names[3]]]) {
        let mut contest = teacher.division(0, settings.clone()).await;
        for (name, members) in [("Team A", one), ("Team B", other)] {
            contest.register(json!({"name": name, "members": members})).await.is(201);
        }
        last.insert(contest.drawn().await).play_out().await;
        admin.receive(last.as_ref().unwrap().file().await).await.is(201);
    }
    assert_eq!(admin.api.list("/seasons/1/standings").await.len(), 4);
    admin.browser.get("/desk/seasons/1").await.says("No school is named");
    for (event, school) in [(1, "Toril ES"), (2, "Mintal ES")] {
        admin
            .browser
            .submit(
                &format!("/desk/seasons/1/events/{event}"),
                &[("action", "school"), ("school", school)],
            )
            .await;
    }
    let meet = admin.division(0, settings).await;
    qualify(&meet, json!({"top": 1, "per_delegation": true})).await.is(201);
    assert_eq!(
        meet.roll().await,
        ["Team A/Toril ES/1/Ana Lihim/Ben Lihim", "Team A/Mintal ES/2/Ella Tago/Fe Tago"]
    );

    teacher.api.post("/entrants/3/withdrawal", json!({"disqualified": true})).await.is(201);
    admin.receive(last.unwrap().file().await).await.is(200);
    admin
        .browser
        .get(&format!("{PAGE}?top=1"))
        .await
        .says("Team A (Mintal ES) is registered, but is no longer among");
}
