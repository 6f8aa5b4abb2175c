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
        .says("Won 2, drawn 0, lost 0");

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
    phone.get("/players/3").await.says("Won 2").says("Ben Go (Toril)").says("Ben Go (Matina)");
    assert_eq!(ranking(&world).await.len(), 3);

    let appearance = desk.get("/desk/players/1").await.field("separate");
    desk.submit("/desk/players/1", &[("separate", &appearance)]).await;
    assert_eq!(ranking(&world).await.len(), 4);
    assert_eq!(archives().await, before);
}
