//! Setting an event up on one page, growing a quick bracket, and what Today then says.

use serde_json::json;
use sungkahan::internal::archive::Role;

use crate::support::World;

const NEW: &str = "/desk/events/new";

fn names(count: usize, surname: &str, schools: &[&str]) -> String {
    let given =
        "Ana Ben Cita Dodo Ella Fe Gino Hana Ivo Jun Kaye Lito Mara Nilo Ole Pia".split(' ');
    let lines = given.take(count).enumerate().map(|(at, given)| match schools {
        [] => format!("{given} {surname}"),
        _ => format!("{given} {surname}\t{}", schools[at * schools.len() / count]),
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[tokio::test]
async fn one_form_makes_the_divisions_the_tables_and_the_pairings() {
    let (world, admin) = World::start().await;
    let (small, large) = (names(4, "Uy", &[]), names(16, "Go", &["Toril ES", "Bago ES"]));
    let typed = [
        ("name", "Palaro"),
        ("tables", "4"),
        ("hours", "1.5"),
        ("divisions", "3"),
        ("division-1.name", "Grade 5"),
        ("division-1.names", &small),
        ("division-1.youth", "yes"),
        ("division-2.name", "Open"),
        ("division-2.names", &large),
        ("division-2.apart", "yes"),
    ];
    let asked =
        admin.browser.post(NEW, &[&typed[..], &[("estimate", "yes")]].concat()).await.is(200);
    assert_eq!(asked.body.matches("Keep schools apart").count(), 1);
    asked.says("Format for 16").says("Recommended: Festival knockout");
    assert_eq!(world.log_rows().await, 0);

    let today = admin.browser.submit(NEW, &[&typed[..], &[("start", "yes")]].concat()).await;
    today.says("Grade 5").says("0 of 16 played").says("Table 4").omits("Table 5").omits("draft");
    world.visitor().get("/divisions/1").await.says("Ana U.").omits("Uy");
    let first_round = admin.api.list("/divisions/2/matches").await;
    let entrants = admin.api.list("/divisions/2/entrants").await;
    let school = |id| &entrants.iter().find(|one| one["id"] == id).unwrap()["delegation"];
    for one in &first_round[..8] {
        assert_ne!(school(one["south"].clone()), school(one["north"].clone()), "{one}");
    }
    admin.api.get("/divisions/3/entrants").await.is(404);
}

#[tokio::test]
async fn a_draft_is_private_and_unpaired_and_a_lone_list_needs_no_division_name() {
    let (world, admin) = World::start().await;
    let typed = [("name", "Palaro"), ("division-1.names", &names(6, "Uy", &[]))];
    admin
        .browser
        .submit(NEW, &typed)
        .await
        .says("6 entrants")
        .says("Pair everyone")
        .says("This is a draft");
    world.visitor().get("/events/1").await.is(404);
    assert_eq!(admin.api.list("/events/1/divisions").await[0]["name"], "Palaro");
}

#[tokio::test]
async fn every_fault_of_the_set_up_is_shown_at_once_and_nothing_is_made() {
    let (world, admin) = World::start().await;
    let typed = [
        ("name", " "),
        ("tables", "four"),
        ("divisions", "3"),
        ("start", "yes"),
        ("division-1.name", "Open"),
        ("division-1.names", "Ana Uy\nAna Uy"),
        ("division-2.name", "open"),
        ("division-2.names", "Ben Go\nCita Li"),
        ("division-3.names", "Dodo Sy"),
    ];
    let mut page = admin.browser.post(NEW, &typed).await.is(422).has_markup("Cita Li");
    for field in [
        "name",
        "tables",
        "division-1.names",
        "division-2.name",
        "division-3.name",
        "division-3.names",
    ] {
        page = page.has_markup(&format!("<a href=\"#{field}\">"));
    }
    assert_eq!(world.log_rows().await, 0);
}

#[tokio::test]
async fn other_forms_show_all_their_faults_too() {
    let (_world, admin) = World::start().await;
    admin.division(2, json!({})).await;
    let forms: [(&str, &[(&str, &str)]); 7] = [
        ("events/1/settings", &[("name", ""), ("starts_on", "soon"), ("time_zone", "Mars")]),
        ("events/1/tables", &[("tables", "many"), ("no_show_minutes", "0")]),
        ("events/1/share", &[("accent", "pink"), ("address", "nowhere"), ("featured_table", "x")]),
        ("divisions/1/entrants", &[("name", ""), ("born_on", "long ago")]),
        ("divisions/1/sign-ups", &[("opens_at", "now"), ("cap", "0")]),
        ("divisions/1/seeds", &[("seed-1", "top"), ("seed-2", "0")]),
        ("accounts", &[("name", ""), ("password", "short")]),
    ];
    for (path, typed) in forms {
        let page = admin.browser.post(&format!("/desk/{path}"), typed).await.is(422);
        for (field, _) in typed {
            assert!(page.body.contains(&format!("<a href=\"#{field}\">")), "{path}: {field}");
        }
    }
}

#[tokio::test]
async fn a_quick_bracket_grows_into_an_event_and_keeps_its_results() {
    let (world, admin) = World::start().await;
    let quick = [("name", "Cup"), ("names", &names(4, "Uy", &[])), ("youth", "yes")];
    admin.browser.submit("/desk/quick", &quick).await.has_markup("/desk/events/1/divisions/new");
    admin.browser.submit("/desk/matches/1", &[("one", "1"), ("other", "4"), ("winner", "1")]).await;

    let page = admin
        .browser
        .get("/desk/events/1/divisions/new")
        .await
        .says("It becomes a division of Cup.");
    let typed = [
        ("first_name", "Grade 5"),
        ("name", "Grade 6"),
        ("names", &names(5, "Go", &[])),
        ("tables", "2"),
    ];
    admin.browser.send(&page, "/desk/events/1/divisions/new", &typed).await.is(303);
    admin
        .browser
        .get("/desk/events/1")
        .await
        .says("Grade 6 5 entrants Pair everyone")
        .says("Grade 5 1 of 3 played")
        .says("Table 2");
    world.visitor().get("/events/1").await.says("Cup").says("Playing now").says("Ana U. wins");
    world.visitor().get("/divisions/2").await.says("Ana G.").omits("Ana Go");
    admin.browser.get("/desk/events/1/divisions/new").await.omits("It becomes").omits("Tables");
}

#[tokio::test]
async fn today_puts_first_the_divisions_that_wait_for_this_official() {
    let (world, admin) = World::start().await;
    let over = admin.knockout(2).await;
    over.beat(1, 2).await;
    over.sibling(json!({"name": "Playing"})).await.with(&["Ana Uy", "Ben Go"]).await.drawn().await;
    let swiss = json!({"name": "Swiss", "stages": [{"format": "swiss", "rounds": 2}]});
    let swiss = over
        .sibling(swiss)
        .await
        .with(&["Cita Li", "Dodo Sy", "Ella Co", "Fe Yu"])
        .await
        .drawn()
        .await;
    for (winner, loser) in swiss.pairs(1, 1).await {
        swiss.beat(winner, loser).await;
    }
    over.sibling(json!({"name": "Empty"})).await;
    let text = admin.browser.get("/desk/events/1").await.text();
    let places = ["Pair round 2", "Register entrants", "Enter results", "Champion: Player 1"]
        .map(|words| text.find(words));
    assert!(places[0].is_some() && places.is_sorted(), "{text}");

    let scorer = world.official(&admin, over.event, "Sam", Role::Scorer).await;
    scorer
        .browser
        .get("/desk/events/1")
        .await
        .says("Waits for the organiser")
        .omits("Pair round")
        .omits("Settings");
}

#[tokio::test]
async fn a_winner_is_tapped_at_a_table_and_undone_there() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    admin.set_tables(1, 1, true).await;
    let today = admin.browser.get("/desk/events/1").await.says("Player 4 wins");
    let tapped = admin.browser.send(&today, "/desk/matches/1", &[("winner", "4")]).await.is(303);
    let today = admin
        .browser
        .get(tapped.header("location"))
        .await
        .says("Saved. Player 4 wins")
        .says("Player 2 wins");
    let undone = admin
        .browser
        .send(&today, "/desk/entries/1/remove", &[("removal", "Entered by mistake")])
        .await
        .is(303);
    assert_eq!(undone.header("location"), "/desk/events/1");
    assert_eq!(four.between(1, 4).await["status"], "ready");
}

#[tokio::test]
async fn an_organiser_makes_a_token_sees_it_once_and_revokes_only_their_own() {
    let (world, admin) = World::start().await;
    let event = admin.knockout(2).await.event;
    let olga = world.official(&admin, event, "Olga", Role::Organiser).await;
    let made = olga.browser.submit("/desk/tokens", &[]).await;
    let secret = made.body.split_once("id=\"token\">").unwrap().1.split('<').next().unwrap();
    let api = crate::support::Api::new(&world.base, Some(secret));
    api.put("/events/1/published", json!({"published": false})).await.is(200);
    api.post("/events", json!({"name": "Mine"})).await.is(403);
    olga.browser.get("/desk/tokens?made=yes").await.omits(secret);

    let others = admin.browser.get("/desk/tokens").await.field("revoke");
    olga.browser.submit("/desk/tokens", &[("revoke", &others)]).await;
    admin.api.get("/events/1").await.is(200);
    let newest =
        made.body.rsplit_once("name=\"revoke\" value=\"").unwrap().1.split('"').next().unwrap();
    olga.browser.submit("/desk/tokens", &[("revoke", newest)]).await.says("It no longer works.");
    api.get("/events/1").await.is(401);
}

#[tokio::test]
async fn schools_that_repeat_after_commas_are_schools_unless_the_organiser_says_not() {
    let (_world, admin) = World::start().await;
    let schools = "Pedro Garcia, Toril\nAna Uy, Toril\nBen Go, Bago\nCita Sy, Bago";
    let register = "Garcia, Pedro\nUy, Ana\nGo, Ben\nSy, Ana";
    for (division, list, keeps, expected) in [
        (1, schools, "", "Pedro Garcia"),
        (2, schools, "yes", "Pedro Garcia, Toril"),
        (3, register, "", "Garcia, Pedro"),
    ] {
        let name = format!("Palaro {division}");
        let typed =
            [("name", &*name), ("division-1.names", list), ("division-1.keep_commas", keeps)];
        admin.browser.submit(NEW, &typed).await;
        let all = admin.api.list(&format!("/divisions/{division}/entrants")).await;
        assert_eq!(all[0]["name"], expected);
    }
}

#[tokio::test]
async fn a_list_of_teams_makes_a_team_event_and_a_childs_name_is_never_taken_for_a_teams() {
    let (world, admin) = World::start().await;
    let typed = |list, preset| {
        [
            ("name", "Palaro"),
            ("division-1.names", list),
            ("division-1.preset", preset),
            ("division-1.youth", "yes"),
            ("start", "yes"),
        ]
    };
    let children = typed("Maria Bautista\nJose Dizon", "team-event");
    admin.browser.post(NEW, &children).await.is(422).says("needs its members");
    admin.browser.post(NEW, &typed("", "")).await.is(422).says("Enter the names");
    let teams = "Stars: Ana Uy, Ben Go, Cita Sy\nMoons: Dan Uy, Ela Go, Fe Sy";
    admin.browser.submit(NEW, &typed(teams, "")).await;
    world.visitor().get("/divisions/1").await.says("Stars").omits("Ana Uy");
    assert_eq!(admin.api.list("/events/1/divisions").await[0]["boards"], 3);
}

#[tokio::test]
async fn a_new_division_shows_the_faults_of_its_name_list_and_tables_together() {
    let (_world, admin) = World::start().await;
    admin.browser.submit(NEW, &[("name", "Palaro")]).await;
    let typed = [("preset", "recommended"), ("names", "Ana Uy\nAna Uy"), ("tables", "99999")];
    let refused = admin.browser.post("/desk/events/1/divisions/new", &typed).await.is(422);
    refused
        .has_markup(r##"href="#name""##)
        .has_markup(r##"href="#names""##)
        .has_markup(r##"href="#tables""##);
}
