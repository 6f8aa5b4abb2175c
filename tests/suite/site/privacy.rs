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
    world.visitor().get("/rulings/2").await.says("The result stands").omits("sheet is right");
    admin.browser.get("/desk/matches/1").await.says("Maria salawikain's sheet is right.");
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

/// The whole of what a stranger can read, and that the archive still passes its audit.
async fn assert_hides(world: &World, division: &Division, surnames: &[&str]) {
    let shown = all_pages(world, None).await.to_lowercase();
    for surname in surnames {
        assert_eq!(shown.find(&surname.to_lowercase()).map(|at| &shown[at - 60..at + 40]), None);
    }
    world.audit(division).await;
}

#[tokio::test]
async fn a_childs_name_stays_short_whatever_becomes_of_the_boards() {
    for changes in [
        &[(true, 2), (true, 1), (true, 2)][..],
        &[(false, 2), (true, 2)],
        &[(true, 1), (false, 2), (true, 2)],
    ] {
        let (world, admin) = World::start().await;
        let division = admin
            .division(0, json!({}))
            .await
            .with(&["Mutya Salawikan/Toril", "Ben Bugtong"])
            .await;
        for &(youth, boards) in changes {
            let settings = json!({"name": "Open", "stages": [{"format": "swiss"}], "youth": youth, "boards": boards});
            admin.api.put("/divisions/1", settings).await.is(200);
            if youth {
                assert_hides(&world, &division, &["alawik", "Bugtong"]).await;
            }
        }
        admin
            .api
            .put("/entrants/1", json!({"name": "Mutya Salawikain", "delegation": "Toril ES"}))
            .await
            .is(200);
        admin
            .api
            .put("/entrants/2", json!({"name": "Toril Stars", "members": ["Ben Bugtong"]}))
            .await
            .is(200);
        assert_eq!(
            division.by(&world.public()).roll().await,
            ["Mutya S./Toril ES", "Toril Stars///Ben B."]
        );
        assert_eq!(world.archive(1).await.divisions[0]["entrants"][1]["name"], "Toril Stars");
        assert_hides(&world, &division, &["alawik", "Bugtong"]).await;
    }
}

#[tokio::test]
async fn a_child_who_became_a_team_keeps_the_short_name_in_another_division() {
    let (world, admin) = World::start().await;
    let division = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["Mutya Salawikan", "Ben Bugtong"])
        .await;
    let teams =
        |name| json!({"name": name, "stages": [{"format": "swiss"}], "youth": true, "boards": 2});
    admin.api.put("/divisions/1", teams("Open")).await.is(200);
    admin.api.post("/events/1/divisions", teams("Teams")).await.is(201);
    admin.api.post("/entrants/1/move", json!({"division": 2})).await.is(200);
    let archive = world.archive(1).await;
    assert_eq!(archive.divisions[1]["entrants"][0]["name"], "Mutya S.");
    assert_hides(&world, &division, &["alawik"]).await;
}

#[tokio::test]
async fn nothing_that_is_typed_about_a_childs_result_is_public() {
    let (world, admin) = World::start().await;
    let division = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["Mutya Salawikan", "Ben Bugtong"])
        .await
        .drawn()
        .await;
    let first = division.beat(1, 2).await;
    let correction =
        |replaces, reason| json!({"score": [60, 38], "replaces": replaces, "reason": reason});
    let second = division
        .enter(1, 2, correction(first, "Salawikan's aunt, Mrs Huwaran, counted again"))
        .await
        .is(201)
        .json();
    admin.api.put("/entrants/1", json!({"name": "Mutya Salawikain"})).await.is(200);
    let mut stock = correction(second["id"].as_i64().unwrap(), "The shells were counted again.");
    stock["score"] = json!([62, 36]);
    division.enter(1, 2, stock).await.is(201);
    assert_hides(&world, &division, &["alawik", "Huwaran", "aunt"]).await;
    world
        .visitor()
        .get("/events/1/log/1")
        .await
        .says("Corrected")
        .says("The shells were counted again.");
    admin.browser.get("/desk/entries/3").await.says("only officials can read");
    admin.browser.get("/desk/matches/1").await.says("Mrs Huwaran");
}

#[tokio::test]
async fn a_public_name_is_marked_when_in_doubt_and_can_be_set() {
    let (world, admin) = World::start().await;
    let mut division = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["BUGTONG JUAN", "Huwaran Maria C."])
        .await;
    let chosen = division
        .register(json!({"name": "Mutya Salawikain", "public_name": "Inday S."}))
        .await
        .is(201)
        .json();
    assert_eq!(
        (&chosen["name"], &chosen["public_name"]),
        (&json!("Mutya Salawikain"), &json!("Inday S."))
    );
    let (public, desk) = (division.by(&world.public()), &admin.browser);
    assert_eq!(public.roll().await, ["B. J.", "Maria H.", "Inday S."]);
    desk.get(&division.at_desk("entrants")).await.says("In public: B. J. Check the name in public");
    for (id, typed) in [(1, ("public_name", "Juan B.")), (2, ("name", "Imbento Maria C."))] {
        let path = format!("/desk/entrants/{id}");
        desk.send(&desk.get(&path).await, &path, &[typed]).await.is(303);
    }
    admin.api.put("/entrants/3", json!({"name": "Mutya C. Salawikain"})).await.is(200);
    assert_eq!(public.roll().await, ["Juan B.", "Maria I.", "Inday S."]);
    desk.get(&division.at_desk("entrants")).await.omits("Check the name");
    admin
        .api
        .put("/entrants/3", json!({"name": "Mutya C. Salawikain", "public_name": ""}))
        .await
        .is(200);
    assert_eq!(public.roll().await[2], "Mutya S.");
    assert_hides(&world, &division, &["Bugtong", "Huwaran", "Imbento", "alawik"]).await;
}

#[tokio::test]
async fn the_pages_take_a_childrens_division_for_one_and_ask_before_they_stop() {
    let (world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await;
    let (desk, new) = (&admin.browser, "/desk/events/1/divisions/new");
    let is_youth =
        async |at: usize| admin.api.list("/events/1/divisions").await[at]["youth"] == true;
    desk.send(&desk.get(new).await, new, &[("name", "Under 12")]).await.is(303);
    let limited = [("name", "Sigay"), ("limits.max_age", "15"), ("limits.age_on", "2027-01-01")];
    desk.send(&desk.get(new).await, new, &limited).await.is(303);
    let shown = desk
        .send(&desk.get(new).await, new, &[("name", "Juniors of 1990"), ("estimate", "yes")])
        .await;
    assert!(shown.form(new).contains(&("youth".into(), "yes".into())));
    desk.send(&shown, new, &[("youth", "")]).await.is(303);
    assert_eq!([is_youth(1).await, is_youth(2).await, is_youth(3).await], [true, true, false]);
    desk.get("/desk/divisions/4/entrants").await.says("the public sees full names");

    let settings = "/desk/divisions/2/settings";
    let asked = desk
        .send(&desk.get(settings).await, settings, &[("youth", "")])
        .await
        .is(422)
        .says("full names");
    assert!(is_youth(1).await);
    desk.send(&asked, settings, &[("in_full", "yes")]).await.is(303);
    assert!(!is_youth(1).await);

    let quick = [("name", "Class Cup"), ("names", "Mutya Salawikain\nBen Bugtong")];
    desk.send(&desk.get("/desk/quick").await, "/desk/quick", &quick).await.is(303);
    admin.api.post("/matches/1/games", json!({"south": 1, "north": 2, "winner": 1})).await.is(201);
    world.visitor().get("/events/2").await.says("Mutya S.");
    assert_hides(&world, &open, &["alawik", "Bugtong"]).await;
}

#[tokio::test]
async fn anonymising_reaches_every_sign_up_of_the_player_and_no_namesakes() {
    let (world, admin) = World::start().await;
    let sign_up = async |division: &Division, born: &str| {
        let form = [
            ("name", "Mutya Salawikain"),
            ("born_on", born),
            ("contact", &format!("phone of {born}")),
        ];
        let sent =
            Reply::to(world.visitor().request(Method::POST, &division.path("sign-up")).form(&form))
                .await;
        sent.is(303).header("location").to_owned()
    };
    let (playing, full) = (admin.division(0, json!({})).await, admin.division(1, json!({})).await);
    admin.browser.submit(&playing.at_desk("sign-ups"), &[("on", "yes")]).await;
    admin.browser.submit(&full.at_desk("sign-ups"), &[("on", "yes"), ("cap", "1")]).await;
    for division in [&playing, &full] {
        let link = sign_up(division, "2015-04-13").await;
        Reply::to(world.visitor().request(Method::POST, &link)).await.is(303);
        sign_up(division, "2015-04-13").await;
    }
    let namesake = sign_up(&full, "2011-01-20").await;
    let player = admin.api.list(&playing.path("entrants")).await[0]["player"].clone();
    admin.browser.submit(&format!("/desk/players/{player}"), &[("anonymise", "yes")]).await;
    assert!(!world.stores("2015-04-13"));
    world.visitor().get(&namesake).await.says("number 1 on the waiting list");
    let answer = full.at_desk("sign-ups/answer");
    admin
        .browser
        .submit(&answer, &[("sign_ups", "5"), ("answer", "refuse")])
        .await
        .says("Erase for good");
    admin.browser.submit(&answer, &[("sign_ups", "5"), ("answer", "erase")]).await;
    assert!(!world.stores("alawik") && !world.stores("phone of"));
    world.audit(&playing).await;
}

#[tokio::test]
async fn erasing_is_not_called_done_while_a_reader_keeps_the_old_pages() {
    let (world, admin) = World::start().await;
    admin.division(0, json!({})).await.with(&["Mutya Salawikain"]).await;
    let mut reader = world.sql().await;
    sqlx::raw_sql("BEGIN; SELECT * FROM entrants").execute(&mut reader).await.unwrap();
    let erase = async || admin.browser.post("/desk/players/1", &[("anonymise", "yes")]).await;
    erase().await.is(503).says("a copy is still in").says("Erase again");
    assert!(world.stores("alawik"));
    sqlx::raw_sql("COMMIT").execute(&mut reader).await.unwrap();
    erase().await.is(303);
    assert!(!world.stores("alawik"));
}

#[tokio::test]
async fn a_youth_team_that_may_be_a_child_is_pointed_out() {
    let (world, admin) = World::start().await;
    let division = admin.division(0, json!({"youth": true, "boards": 2})).await;
    let paste = division.at_desk("entrants/paste");
    admin
        .browser
        .post(&paste, &[("names", "Mia Bugtong\nTala Haka")])
        .await
        .says("read as teams with no members");
    assert!(division.roll().await.is_empty());
    let list =
        admin.browser.submit(&paste, &[("names", "Mia Bugtong: Mia Bugtong, Tala Haka")]).await;
    list.omits("Check the name in public");
    division
        .import("Name,School\nTeam Sigay\nAna Paslit,Toril ES\nBen Paslit,Toril ES", "")
        .await
        .is(201);
    assert_eq!(
        division.by(&world.public()).roll().await,
        ["Mia B.///Mia B./Tala H.", "Team Sigay/Toril ES//Ana P./Ben P."]
    );
    assert_hides(&world, &division, &["Bugtong", "Haka", "Paslit"]).await;
    let list = admin.browser.submit(&paste, &[("names", "Team Likha: Jo Likha, Ka Likha")]).await;
    list.says("Check the name in public");
}

#[tokio::test]
async fn a_child_who_also_enters_an_open_division_is_pointed_out_there() {
    let (_world, admin) = World::start().await;
    let young = admin.division(0, json!({"youth": true})).await.with(&["Mia Bugtong/Toril"]).await;
    let open = young.sibling(json!({"name": "Blitz"})).await.with(&["Ben Go/Toril"]).await;
    admin.browser.get(&open.at_desk("entrants")).await.omits("named in full here");
    let open = open.with(&["Mia Bugtong/Toril"]).await;
    admin.browser.get(&open.at_desk("entrants")).await.says("named in full here");
}
