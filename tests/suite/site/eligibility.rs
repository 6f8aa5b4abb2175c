//! Birth dates, limits, exceptions and namesakes, at the desk and in files.

use serde_json::json;

use crate::support::World;

#[tokio::test]
async fn one_outside_the_limits_needs_a_logged_exception() {
    let (world, admin) = World::start().await;
    let limits = json!({"max_age": 11, "age_on": "2026-08-01", "gender": "female"});
    let mut girls = admin.division(1, json!({"limits": limits})).await;
    girls
        .register(json!({"name": "Ben", "gender": "male"}))
        .await
        .is(422)
        .says("Female players only");
    girls
        .register(json!({"name": "Ana", "born_on": "2012-04-13"}))
        .await
        .is(422)
        .says("give a reason");
    girls
        .register(json!({"name": "Ana", "born_on": "2099-04-13"}))
        .await
        .is(422)
        .says("Check the year");
    girls.import("Name,Birthday\nAna,13 Apr 2012", "").await.is(422).says("Row 2").says("outside");
    girls.register(json!({"name": "Ana", "born_on": "2012-04-13", "exception": "Born in 2012, but in Grade 5"})).await.is(201);
    admin.api.put("/entrants/1", json!({"name": "Player 1", "gender": "male"})).await.is(422);
    admin.api.put("/entrants/2", json!({"name": "Ana Uy"})).await.is(200);

    admin.browser.get(&girls.at_desk("entrants")).await.says("Exception").says("No birth date");
    admin.browser.get("/desk/entrants/2").await.says("but in Grade 5").has_markup("2012-04-13");
    world
        .visitor()
        .get("/events/1/log/1")
        .await
        .says("Let Ana Uy in, as an exception")
        .omits("Grade 5");
    let body = |limits| json!({"name": "Open", "stages": [{"format": "swiss"}], "limits": limits});
    admin.api.put("/divisions/1", body(json!({"max_age": 11}))).await.is(422).says("which day");
    admin.api.put("/divisions/1", body(json!({"min_age": 12, "max_age": 11}))).await.is(422);
    world.audit(&girls).await;
}

#[tokio::test]
async fn an_ambiguous_birth_date_is_settled_by_a_clue_or_asked_about() {
    let (_world, admin) = World::start().await;
    for (file, query, born) in [
        ("Name,Birthday\nAna,03/04/2012\nBen,13/04/2012", "", "2012-04-03"),
        ("Name,Petsa ng kapanganakan\nAna,03/04/2012\nBen,04/13/2012", "", "2012-03-04"),
        ("Name,Date of birth (dd/mm/yyyy)\nAna,03/04/2012", "", "2012-04-03"),
        ("Timestamp,Name,Birthdate\n8/21/2026 9:00:00,Ana,3/4/2012", "", "2012-03-04"),
        ("Name,Place of birth,DOB\nAna,Toril,03/04/2012", "?dates=day-first", "2012-04-03"),
        ("Ana Uy,Toril,F,3 Apr 2012\nBen Go,Toril,M,4 Apr 2012", "", "2012-04-03"),
    ] {
        let division = admin.division(0, json!({})).await;
        division.import(file, query).await.is(201);
        assert!(division.exported(&admin.browser).await.contains(born), "{file}");
    }
    let division = admin.division(0, json!({})).await;
    for file in [
        "Name,Birthday\nAna,03/04/2012",
        "Name,Birthday\nAna,03/04/2012\nBen,13/04/2012\nCita,04/13/2012",
    ] {
        division
            .import(file, "")
            .await
            .is(422)
            .says("“03/04/2012” in row 2 could be 3 Apr 2012 or 4 Mar 2012");
    }
    division
        .import("Name,Birthday\nAna,31 Feb 2012", "")
        .await
        .is(422)
        .says("Row 2")
        .says("not a birth date");
    assert_eq!(division.roll().await, [""; 0]);
}

#[tokio::test]
async fn namesakes_of_one_delegation_are_numbered() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(0, json!({})).await;
    let file = "Name,School,Born\nMaria Santos,Toril,2012-04-13\nMaria Santos,Toril,2013-01-20";
    division.import(file, "").await.is(201);
    assert_eq!(division.import(file, "").await.is(200).json()["already"], 2);
    division.register(json!({"name": "Maria Santos", "delegation": "Toril"})).await.is(200);
    let form = [("name", "Maria Santos"), ("delegation", "Toril"), ("namesake", "yes")];
    admin
        .browser
        .post(&division.at_desk("entrants"), &form[..2])
        .await
        .is(422)
        .says("another person");
    admin.browser.submit(&division.at_desk("entrants"), &form).await.omits("registered twice");
    assert_eq!(
        division.roll().await,
        ["Maria Santos/Toril", "Maria Santos (2)/Toril", "Maria Santos (3)/Toril"]
    );

    let division = division.with(&["José Peñaflor/Toril", "Penaflor, Jose"]).await;
    admin
        .browser
        .get(&division.at_desk("entrants"))
        .await
        .says("registered twice? José Peñaflor (Toril) · Penaflor, Jose");
}

#[tokio::test]
async fn private_details_come_back_from_an_export() {
    let (_world, admin) = World::start().await;
    let players =
        "Name,Sex,Birthday,Parent's phone\nAna Uy,Babae,13 Apr 2012,+63 917 000 0001\nBen Go,,,";
    let teams = "Team,Name,Birthday,Gender,Email\nStars,Ana Uy,13 Apr 2012,F,a@example.org\nStars,Ben Go,,M,";
    for (boards, file, kept) in [
        (1, players, "\"2012-04-13\",\"Female\",\"'+63 917"),
        (2, teams, "\"Ana Uy\",\"2012-04-13\",\"Female\",\"Ben Go\",\"\",\"Male\""),
    ] {
        let first = admin.division(0, json!({"boards": boards, "youth": true})).await;
        first.import(file, "").await.is(201);
        let list = first.exported(&admin.browser).await;
        assert!(list.contains(kept), "{list}");
        let second = admin.division(0, json!({"boards": boards})).await;
        second.import(&list, "").await.is(201);
        assert_eq!(second.exported(&admin.browser).await, list);
    }
}
