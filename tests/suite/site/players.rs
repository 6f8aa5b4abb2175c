//! One person across divisions and events.

use serde_json::{Value, json};

use crate::support::{Division, Person, World};

async fn cup(admin: &Person, people: &[&str]) -> Division {
    admin.division(0, json!({})).await.with(people).await
}

async fn players(division: &Division) -> Vec<i64> {
    let all = division.api.list(&division.path("entrants")).await;
    all.iter().map(|one| one["player"].as_i64().unwrap()).collect()
}

async fn ranking(world: &World) -> Vec<String> {
    let row = |row: &Value| {
        format!("{} {:.0}", row["name"].as_str().unwrap(), row["rating"].as_f64().unwrap())
    };
    world.public().list("/rankings/sungka").await.iter().map(row).collect()
}

#[tokio::test]
async fn a_name_with_its_delegation_or_birth_date_is_one_player() {
    let (_world, admin) = World::start().await;
    let mut first = cup(&admin, &["Maria Santos/Toril", "Maria Santos/Buhangin"]).await;
    first
        .register(json!({"name": "José Uy", "delegation": "Toril", "born_on": "2001-08-13"}))
        .await;
    let mut second = cup(&admin, &["SANTOS, MARIA/buhangin", "Maria Santos/Matina"]).await;
    second
        .register(json!({"name": "Jose Uy", "delegation": "Toril", "born_on": "1970-01-01"}))
        .await;
    second
        .register(json!({"name": "Jose Uy", "delegation": "Matina", "born_on": "2001-08-13"}))
        .await;
    assert_eq!(players(&second).await, [2, 4, 5, 3]);

    let mut teams = admin.division(0, json!({"boards": 2})).await;
    let team =
        teams.register(json!({"name": "Toril", "members": ["Maria Santos", "Ben"]})).await.json();
    assert_eq!((&team["player"], &team["members"][0]["player"]), (&json!(null), &json!(1)));

    admin
        .api
        .put("/entrants/4", json!({"name": "Maria C. Santos", "delegation": "Buhangin"}))
        .await
        .is(200);
    admin.api.put("/entrants/7", json!({"name": "Someone Else"})).await.is(200);
    assert_eq!(players(&second).await, [2, 4, 5, 8]);
}

#[tokio::test]
async fn ratings_follow_corrections_and_leave_out_what_was_not_played() {
    let (world, admin) = World::start().await;
    let first = cup(&admin, &["Ana", "Ben", "Cita", "Dodong"]).await.drawn().await;
    let entry = first.beat(1, 4).await;
    first.forfeit(2, 3, json!({"absent": [3]})).await.is(201);
    assert_eq!(ranking(&world).await, ["Ana 1662", "Dodong 1338"]);
    let phone = world.visitor();
    phone.get("/rankings/sungka/1").await.says("Ana 1662");
    phone.get("/rankings/katra-boaoaka/1").await.says("Nobody has a rating");
    first
        .enter(1, 4, json!({"winner": 4, "replaces": entry, "reason": "Wrong name"}))
        .await
        .is(201);
    phone.get("/rankings/sungka/1").await.says("Dodong 1662");
    first.beat(4, 2).await;
    phone.get("/entrants/4").await.has_markup("/players/4");
    phone
        .get("/players/4")
        .await
        .says("Place 1")
        .says("Ana Won")
        .says("Ben 1 0 0")
        .says("Won 2, tied 0, lost 0");

    let second = cup(&admin, &["New", "Ana", "Dodong"]).await;
    admin.api.post(&second.path("seeds/by-rating"), json!({})).await.is(200);
    assert_eq!(second.roll().await, ["New", "Ana//2", "Dodong//1"]);
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    phone.get("/players/2").await.is(404);
    phone.get("/players/4").await.omits("Ben");
    admin.api.post(&second.path("seeds/by-rating"), json!({})).await.is(409);
}

#[tokio::test]
async fn a_teams_games_rate_the_members_who_played() {
    let (world, admin) = World::start().await;
    let mut teams = admin.division(0, json!({"boards": 2})).await;
    teams.register(json!({"name": "Stars", "members": ["Ana", "Ben"]})).await;
    teams.register(json!({"name": "Moons", "members": ["Cita", "Dodong"]})).await;
    teams.drawn().await.beat(2, 1).await;
    assert_eq!(ranking(&world).await, ["Cita 1662", "Ana 1338"]);
}

#[tokio::test]
async fn duplicates_are_merged_and_separated_with_no_result_changed() {
    let (world, admin) = World::start().await;
    for people in
        [["Maria Peñaflor/Toril", "Ben Go/Toril"], ["Maria C. Penaflor/Toril", "Ben Go/Matina"]]
    {
        cup(&admin, &people).await.drawn().await.beat(1, 2).await;
    }
    let archives =
        async || serde_json::to_string(&[world.archive(1).await, world.archive(2).await]).unwrap();
    let (before, desk, phone) = (archives().await, &admin.browser, world.visitor());
    phone.get("/entrants/3").await.has_markup("/players/3");
    assert_eq!(desk.get("/desk/players").await.body.matches("Two people").count(), 2);

    desk.submit("/desk/players/2", &[("apart", "4")]).await;
    desk.submit("/desk/players/3", &[("merge", "1"), ("from_list", "yes")])
        .await
        .omits("Two people");
    phone.get("/entrants/3").await.has_markup("/players/1");
    assert_eq!(phone.get("/fil/players/3").await.header("location"), "/fil/players/1");
    assert_eq!(desk.get("/desk/players/3").await.header("location"), "/desk/players/1");
    phone.open("/players/3").await.says("Won 2").says("Ben Go (Toril)").says("Ben Go (Matina)");
    assert_eq!(ranking(&world).await.len(), 3);

    let appearance = desk.get("/desk/players/1").await.field("separate");
    desk.submit("/desk/players/1", &[("separate", &appearance)]).await;
    assert_eq!(ranking(&world).await.len(), 4);
    assert_eq!(archives().await, before);
}

#[tokio::test]
async fn two_who_have_met_or_were_born_on_different_days_cannot_be_merged() {
    let (_world, admin) = World::start().await;
    cup(&admin, &["Ana Uy/Toril", "Ana Uy"]).await.drawn().await.beat(1, 2).await;
    for born in ["2001-08-13", "2002-08-13"] {
        cup(&admin, &[]).await.register(json!({"name": "Ben Go", "born_on": born})).await.is(201);
    }
    admin.browser.get("/desk/players").await.omits("One person");
    admin
        .browser
        .post("/desk/players/2", &[("merge", "1")])
        .await
        .is(409)
        .says("have played each other");
    admin
        .browser
        .post("/desk/players/3", &[("merge", "4")])
        .await
        .is(409)
        .says("different birth dates");
}

#[tokio::test]
async fn a_members_corrected_name_reaches_their_games_and_a_substitutes_does_not() {
    let (world, admin) = World::start().await;
    let mut teams = admin.division(0, json!({"boards": 2})).await;
    teams.register(json!({"name": "Stars", "members": ["Ana Alamt", "Ben Go"]})).await;
    teams.register(json!({"name": "Moons", "members": ["Cita Li", "Dodong"]})).await;
    let teams = teams.drawn().await;
    teams.play_out().await;
    admin
        .api
        .put("/entrants/1", json!({"name": "Stars", "members": ["Ana Alamat", "Eva Haka"]}))
        .await
        .is(200);
    admin
        .api
        .put(
            "/entrants/2",
            json!({"name": "Moons", "members": [{"id": 3, "name": "Teresita Lim"}, "Dodong"]}),
        )
        .await
        .is(200);
    admin
        .browser
        .submit("/desk/entrants/2/member", &[("member", "4"), ("member_name", "Rodolfo Sy")])
        .await;
    let page = world
        .visitor()
        .get("/matches/1")
        .await
        .says("Ana Alamat (Stars) wins")
        .says("Ben Go (Stars) wins");
    page.says("Teresita Lim").says("Rodolfo Sy").omits("Eva").omits("Alamt").omits("Dodong");
    assert_eq!(ranking(&world).await, ["Ana Alamat 1662", "Teresita Lim 1338", "Rodolfo Sy 1338"]);
    world.audit(&teams).await;
}

#[tokio::test]
async fn a_child_in_two_divisions_is_one_card() {
    let (world, admin) = World::start().await;
    let young = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["Mutya Salawikain/Toril ES", "Mutya Sinag/Toril ES"])
        .await;
    young
        .sibling(json!({"name": "Katra", "youth": true}))
        .await
        .with(&["SALAWIKAIN, MUTYA/Toril E.S."])
        .await;
    let page = world.visitor().get("/events/1/find").await.says("Katra");
    assert_eq!(page.body.matches("data-words").count(), 2);
}

#[tokio::test]
async fn namesakes_are_called_at_once_only_when_known_to_be_two_people() {
    for (second, tables) in [
        (json!({"name": "UY, ANA", "delegation": "Toril E.S."}), 1),
        (json!({"name": "Ana B. Uy"}), 1),
        (json!({"name": "Ana Uy", "delegation": "Toril ES", "born_on": "2013-01-20"}), 2),
    ] {
        let (world, admin) = World::start().await;
        let mut one = cup(&admin, &["Ben Go"]).await;
        one.register(json!({"name": "Ana Uy", "delegation": "Toril ES", "born_on": "2012-04-13"}))
            .await;
        let mut other = one.sibling(json!({"name": "Katra"})).await.with(&["Cita Li"]).await;
        other.register(second.clone()).await.is(201);
        one.drawn().await;
        other.drawn().await;
        admin.set_tables(1, 2, true).await;
        assert_eq!(
            world.visitor().get("/events/1").await.body.matches("id=\"table-").count(),
            tables,
            "{second}"
        );
    }
}
