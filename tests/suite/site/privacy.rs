//! What the public never sees, and what can be erased.

use reqwest::Method;
use serde_json::json;
use sungkahan::internal::archive::Role;
use sungkahan::internal::web::routes;

use crate::support::{Division, GAME, Person, Reply, World, at};

const PRIVATE: [&str; 3] = ["2015-04-13", "13 Apr 2015", "0917 555"];

/// Everything that this reader can get with ids 1 to 3, through the page cache too.
async fn all_pages(world: &World, as_outsider: Option<&Person>) -> String {
    let mut pages = String::new();
    for route in routes::all()
        .iter()
        .filter(|route| route.method == Method::GET && !route.path.contains("openapi"))
    {
        for id in ["1", "2", "3", "sungka"] {
            let path = at(route, id);
            pages += &match (path.strip_prefix("/api/v1"), as_outsider) {
                (Some(path), Some(person)) => person.api.get(path).await.body,
                _ => world.visitor().get(&path).await.body,
            };
        }
    }
    pages
}

/// Maria beats Ben, with her name in the record, a protest and a ruling.
async fn disputed(world: &World, admin: &Person, settings: serde_json::Value) -> Division {
    let mut division = admin.division(0, settings).await;
    admin.browser.submit(&division.at_desk("sign-ups"), &[("on", "yes")]).await;
    let form =
        [("name", "Maria Salawikan"), ("born_on", "2015-04-13"), ("contact", "0917 555 0000")];
    Reply::to(world.visitor().request(Method::POST, "/divisions/1/sign-up").form(&form))
        .await
        .is(303);
    division.entrants.push(1);
    admin.api.put("/entrants/1", json!({"name": "Maria Salawikain"})).await.is(200);
    let division = division.with(&["Ben Bugtong", "Maria Sinag"]).await;
    division.withdraw(3).await;
    let division = division.drawn().await;
    let record = format!("[Player \"Maria Salawikain\"]\n{{Salawikain starts}} {GAME}");
    division.enter(1, 2, json!({"record": record})).await.is(201);
    admin
        .api
        .post("/entries/1/protests", json!({"entrant": 2, "statement": "Salawikain missowed"}))
        .await
        .is(201);
    admin
        .api
        .post(
            "/entries/1/ruling",
            json!({"decision": "stands", "reason": "Maria salawikain's sheet is right."}),
        )
        .await
        .is(201);
    division
}

#[tokio::test]
async fn a_youth_division_shows_short_names_everywhere() {
    let (world, admin) = World::start().await;
    let division = disputed(&world, &admin, json!({})).await;
    let before = all_pages(&world, None).await;
    assert!(before.contains("Salawikain") && PRIVATE.iter().all(|text| !before.contains(text)));

    let mut settings =
        json!({"name": "Open", "stages": [{"format": "single-elimination"}], "youth": true});
    admin.api.put("/divisions/1", settings.clone()).await.is(200);
    settings["youth"].take();
    admin.api.put("/divisions/1", settings).await.is(200);
    let mut shown = all_pages(&world, Some(&world.person("Outsider", false).await)).await;
    for path in [
        "preview/divisions/1",
        "preview/rulings/2",
        "divisions/1/print/pairings",
        "divisions/1/print/bracket",
    ] {
        shown += &admin.browser.get(&format!("/desk/{path}")).await.is(200).body;
    }
    for what in ["matches", "standings", "records"] {
        shown += &admin.browser.get(&format!("/desk/events/1/export/file?what={what}")).await.body;
    }
    for hidden in ["alawik", "Bugtong", "Sinag", "/players/"].iter().chain(&PRIVATE) {
        assert_eq!(shown.find(hidden).map(|at| &shown[at - 80..at + 40]), None);
    }
    world.visitor().get("/rulings/2").await.says("Maria S.'s sheet is right.");
    assert_eq!(division.by(&world.public()).roll().await, ["Maria S.", "Ben B.", "Maria S. (2)"]);
    assert_eq!(world.archive(1).await.divisions[0]["entrants"][2]["name"], "Maria S. (2)");
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await;
    assert_eq!(division.by(&scorer.api).roll().await[0], "Maria Salawikain");
    world.audit(&division).await;
}

#[tokio::test]
async fn a_youth_team_keeps_its_name_and_its_members_do_not() {
    let (world, admin) = World::start().await;
    let mut teams = admin.division(0, json!({"boards": 2, "youth": true})).await;
    teams.register(json!({"name": "Toril Stars", "members": ["Ana Alamat", "Ben Bugtong"]})).await;
    admin
        .api
        .put(
            "/entrants/1",
            json!({"name": "Toril Stars", "members": ["Ana Alamat", "Cita Kunwari"]}),
        )
        .await
        .is(200);
    assert_eq!(teams.by(&world.public()).roll().await, ["Toril Stars///Ana A./Cita K."]);
    let shown = all_pages(&world, None).await;
    assert!(["Alamat", "Bugtong", "Kunwari"].iter().all(|surname| !shown.contains(surname)));
    world.audit(&teams).await;
}

#[tokio::test]
async fn erased_details_leave_the_database_file() {
    let (world, admin) = World::start().await;
    let division = disputed(&world, &admin, json!({})).await;
    let ranks = division.ranks().await;
    assert!(world.stores(PRIVATE[0]) && world.stores(PRIVATE[2]));
    admin.browser.submit("/desk/events/1/erase", &[]).await;
    assert!(!PRIVATE.iter().any(|text| world.stores(text)));
    assert_eq!(division.ranks().await, ranks);
    world.audit(&division).await;
}

#[tokio::test]
async fn an_anonymised_player_keeps_their_results_and_the_chain() {
    for youth in [false, true] {
        let (world, admin) = World::start().await;
        let division = disputed(&world, &admin, json!({"youth": youth})).await;
        let (ranks, log) = (division.ranks().await, world.archive(1).await.log);
        all_pages(&world, None).await;
        admin.browser.submit("/desk/players/1", &[("anonymise", "yes")]).await.says("Anonymous 1");
        assert!(!["alawik"].iter().chain(&PRIVATE).any(|text| world.stores(text)));
        assert!(!all_pages(&world, None).await.contains("alawik"));
        world.visitor().get("/players/1").await.is(404);
        world.visitor().get("/entries/2").await.is(200).says("Anonymous 1");

        let archive = world.archive(1).await;
        assert_eq!(archive.divisions[0]["entrants"][0]["name"], "Anonymous 1");
        assert_eq!((division.ranks().await, &archive.log[..log.len()]), (ranks, &log[..]));
        assert_eq!(division.roll().await[1..], ["Ben Bugtong", "Maria Sinag"]);
        world.audit(&division).await;
    }
}
