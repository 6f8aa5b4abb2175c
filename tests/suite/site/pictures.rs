//! Pictures to share, link previews, and highlights.

use std::io::Cursor;

use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::events;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::turning_points::ProvenGame;
use sungkahan::internal::game::{Opening, Rules};

use crate::support::school::TORIL;
use crate::support::{Browser, DECIDED, Division, GAME, PNG, Person, Reply, World, id};

async fn bytes(browser: &Browser, path: &str) -> Vec<u8> {
    let reply = browser.request(Method::GET, path).send().await.unwrap();
    assert_eq!(reply.status(), 200, "{path}");
    reply.bytes().await.unwrap().into()
}

fn size(file: &[u8]) -> (u32, u32) {
    png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().size()
}

fn meta(page: &Reply, name: &str) -> String {
    let (_, after) = page.body.split_once(&format!("property=\"og:{name}\" content=\"")).unwrap();
    after.split('"').next().unwrap().to_owned()
}

/// The podium of a final that `winner` has won.
async fn podium(admin: &Person, world: &World, winner: &str, youth: bool) -> Vec<u8> {
    let division = admin
        .division(0, json!({"youth": youth}))
        .await
        .with(&[winner, "Ben Halimbawa"])
        .await
        .drawn()
        .await;
    division.beat(1, 2).await;
    bytes(&world.visitor(), &division.path("pictures/podium/wide.png")).await
}

#[tokio::test]
async fn a_link_shows_the_fitting_picture_and_says_the_news() {
    let (world, admin) = World::start().await;
    let (phone, mut seen) = (world.visitor(), Vec::new());
    let division = admin
        .division(0, json!({"name": "Under 12", "youth": true}))
        .await
        .with(&["Mutya Sikreto/Toril", "Ben Lihim/Mintal"])
        .await;
    let mut look = async |path: &str| {
        let page = phone.get(path).await.is(200);
        assert_eq!(size(&bytes(&phone, &meta(&page, "image")).await), (1200, 630));
        seen.push(format!("{} {}", meta(&page, "image"), meta(&page, "description")));
    };
    look("/divisions/1").await;
    division.draw(json!({})).await.is(201);
    look("/divisions/1").await;
    division.enter(1, 2, json!({"record": GAME})).await.is(201);
    for path in ["/events/1", "/ceb/entrants/2", "/matches/1", "/entries/1", "/"] {
        look(path).await;
    }
    division.sibling(json!({"name": "Open"})).await;
    admin
        .api
        .post("/entries/1/protests", json!({"entrant": 2, "statement": "A slip"}))
        .await
        .is(201);
    look("/events/1/medals").await;
    assert_eq!(
        seen,
        [
            "/divisions/1/pictures/cover/wide.png Sample Cup",
            "/divisions/1/pictures/bracket/wide.png See who plays whom in Under 12. Sample Cup",
            "/divisions/1/pictures/podium/wide.png Mutya S. of Toril wins Under 12. Sample Cup",
            "/ceb/divisions/1/pictures/podium/wide.png Kampeon si Mutya S. sa Toril sa Under 12. Sample Cup",
            "/divisions/1/pictures/podium/wide.png Under 12, Match 1, Mutya S. and Ben L.: Mutya S. wins 60–38. Sample Cup",
            "/entries/1/pictures/wide.png Under 12, Match 1, Mutya S. and Ben L.: Mutya S. wins 60–38. Sample Cup",
            "/cover.png Brackets, standings and move-by-move replays of Sungka tournaments.",
            "/events/1/pictures/tally/wide.png Provisional: Mutya S. of Toril wins Under 12. Sample Cup",
        ]
    );
}

#[tokio::test]
async fn a_picture_has_all_of_a_name_but_only_a_childs_short_one() {
    let (world, admin) = World::start().await;
    let differ = async |one: &str, other: &str, youth| {
        podium(&admin, &world, one, youth).await != podium(&admin, &world, other, youth).await
    };
    assert!(!differ("Ana Lihim", "Ana Lingid", true).await);
    assert!(differ("Niño <Lihim> & Co", "Nino <Lihim> & Co", false).await);
    for long in ["Halimbawa ".repeat(19), "W".repeat(190)] {
        assert!(differ(&format!("{long}a\u{FFFF}"), &format!("{long}e\u{FFFF}"), false).await);
    }
    // As empty boxes these two would look the same.
    let mut fonts = resvg::usvg::fontdb::Database::new();
    fonts.load_system_fonts();
    let has_greek = |id| {
        fonts.with_face_data(id, |file, at| {
            skrifa::FontRef::from_index(file, at)
                .is_ok_and(|font| skrifa::MetadataProvider::charmap(&font).map('Λ').is_some())
        })
    };
    assert_eq!(
        differ("Λδφ", "Ψξω", false).await,
        fonts.faces().any(|face| has_greek(face.id) == Some(true))
    );
}

#[tokio::test]
async fn a_picture_follows_protests_corrections_the_language_and_the_look() {
    let (world, admin) = World::start().await;
    let (division, phone) = (admin.knockout(2).await, world.visitor());
    let path = "/divisions/1/pictures/podium/square.png";
    phone.get(path).await.is(404);
    division.enter(1, 2, json!({"record": GAME})).await.is(201);
    let settled = bytes(&phone, path).await;
    assert_eq!(size(&settled), (1080, 1080));
    phone
        .get("/divisions/1")
        .await
        .has_markup(&format!("href=\"{path}\" download=\"open-podium-square.png\""));
    assert!(bytes(&phone, &format!("/fil{path}")).await != settled);
    admin
        .api
        .post("/entries/1/protests", json!({"entrant": 2, "statement": "A slip"}))
        .await
        .is(201);
    assert!(bytes(&phone, path).await != settled, "it does not say that it is provisional");
    admin.api.delete("/protests/1").await;
    assert!(bytes(&phone, path).await == settled);

    events::set_logo(&admin.actor, 1.into(), Some(&PNG[..40])).await.unwrap();
    assert!(bytes(&phone, path).await == settled, "a damaged logo is left out");
    events::set_logo(&admin.actor, 1.into(), Some(PNG)).await.unwrap();
    let with_logo = bytes(&phone, path).await;
    admin.browser.submit("/desk/events/1/share", &[("accent", "#006644")]).await;
    assert!(with_logo != settled && bytes(&phone, path).await != with_logo);

    bytes(&phone, "/entries/1/pictures/square.png").await;
    let zip = bytes(&admin.browser, "/desk/events/1/pictures.zip").await;
    assert!(String::from_utf8_lossy(&zip).contains("1-open-final-wide.png"));
    division.enter(1, 2, json!({"winner": 2, "replaces": 1, "reason": "Recounted"})).await.is(201);
    phone.get("/entries/1/pictures/square.png").await.is(404);
    assert_eq!(
        meta(&phone.get("/entries/1").await, "description"),
        "Player 2 wins Open. Sample Cup"
    );
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    phone.get(path).await.is(404);
    bytes(&admin.browser, &format!("/desk/preview{path}")).await;
}

#[tokio::test]
async fn a_bracket_shows_the_match_for_third() {
    let (world, admin) = World::start().await;
    let division = admin.staged(4, json!([{"format": "single-elimination", "places": 4}])).await;
    division.beat(1, 4).await;
    division.beat(2, 3).await;
    let path = "/divisions/1/pictures/bracket/wide.png";
    let before = bytes(&world.visitor(), path).await;
    division.beat(3, 4).await;
    assert!(bytes(&world.visitor(), path).await != before);
}

#[tokio::test]
async fn every_format_and_size_has_its_pictures() {
    let (world, admin) = World::start().await;
    let formats = [
        (3, json!({"format": "double-elimination"})),
        (70, json!({"format": "single-elimination"})),
        (30, json!({"format": "round-robin", "groups": 15})),
        (15, json!({"format": "round-robin", "groups": 5})),
    ];
    for (entrants, stage) in formats {
        let mut division = Division::create(&admin.api, 0, json!({"stages": [stage]})).await;
        division
            .import(
                (0..entrants).map(|number| format!("Sample {number}\n")).collect::<String>(),
                "",
            )
            .await
            .is(201);
        division.entrants =
            admin.api.list(&division.path("entrants")).await.iter().map(id).collect();
        let division = division.drawn().await;
        let due =
            division.matches().await.into_iter().find(|one| one["status"] == "ready").unwrap();
        division.beat(division.seed_of(&due["south"]), division.seed_of(&due["north"])).await;
        let picture =
            meta(&world.visitor().get(&format!("/divisions/{}", division.id)).await, "image");
        assert!(!picture.contains("cover"), "{picture}");
        assert_eq!(size(&bytes(&world.visitor(), &picture).await), (1200, 630));
    }
}

#[tokio::test]
async fn the_zip_has_every_picture_with_children_short_named_and_a_season_has_its_own() {
    let (world, admin) = World::start().await;
    admin.school_meet("Toril", &TORIL).await;
    let mut zip = zip::ZipArchive::new(Cursor::new(
        bytes(&admin.browser, "/desk/events/1/pictures.zip").await,
    ))
    .unwrap();
    let mut names: Vec<_> =
        (0..zip.len()).map(|at| zip.by_index(at).unwrap().name().unwrap().into_owned()).collect();
    names.retain(|name| name.ends_with("square.png"));
    let expected = [
        "tally",
        "1-under-12-podium",
        "1-under-12-bracket",
        "1-under-12-standings",
        "1-under-12-game-1",
    ];
    assert_eq!(names, expected.map(|name| format!("toril-meet-pictures/{name}-square.png")));
    let mut podium = Vec::new();
    std::io::copy(
        &mut zip.by_name("toril-meet-pictures/1-under-12-podium-wide.png").unwrap(),
        &mut podium,
    )
    .unwrap();
    assert!(podium == bytes(&world.visitor(), "/divisions/1/pictures/podium/wide.png").await);

    admin
        .api
        .post(&format!("/seasons/{}/events", admin.season().await), json!({"event": 1}))
        .await
        .is(201);
    let page = world.visitor().get("/seasons/1").await;
    assert_eq!(
        meta(&page, "description"),
        "Ana L. leads the ranking of Under 12, on 10. District Year"
    );
    assert_eq!(size(&bytes(&world.visitor(), &meta(&page, "image")).await), (1200, 630));
}

#[tokio::test]
async fn highlights_come_from_settled_games_of_finished_divisions() {
    let (world, admin) = World::start().await;
    let (meet, phone) = (admin.unplayed_meet("Toril", &TORIL).await, world.visitor());
    meet.enter(1, 4, json!({"record": GAME})).await.is(201);
    meet.score(3, 2, [50, 48]).await;
    phone.get("/events/1/screen").await.omits("Highlights");
    meet.score(3, 1, [70, 28]).await;
    let (closest, upset) = (
        "Cora L. beat Ben L. by 2 shells in Under 12.",
        "Cora L. beat seed 1, Ana L., in Under 12.",
    );
    for page in ["", "/medals", "/screen", "/report"] {
        phone
            .get(&format!("/events/1{page}"))
            .await
            .says(closest)
            .says(upset)
            .says("behind Dan L. in Under 12, and won.")
            .omits("Lihim");
    }
    phone.get("/events/1/report").await.says("Cora L. of Toril wins Under 12. Congratulations");
    admin.browser.get("/desk/events/1/print/report").await.says("Cora Lihim of Toril wins");
    admin
        .api
        .post("/entries/2/protests", json!({"entrant": 2, "statement": "Miscounted"}))
        .await
        .is(201);
    phone.get("/events/1").await.omits(closest).says("Ana L. beat Dan L. by 22");
    meet.sibling(json!({"name": "Open"})).await;
    phone.get("/events/1").await.omits("Highlights");
    phone.get("/events/1/screen").await.says(upset);
}

#[tokio::test]
async fn a_replay_tells_its_story_but_not_a_childs_blunder() {
    let (world, admin) = World::start().await;
    let rules = Rules { pits: 3, shells: 2, ..Rules::default() };
    let games = (1..20).map(|step| {
        play_out(rules, rules.set_up(), Opening::Alternating, |options| step % options)
    });
    let record =
        games.into_iter().find(|one| ProvenGame::of(one).unwrap().thrown_away().is_some()).unwrap();
    for (id, youth) in [(1, false), (2, true)] {
        let division =
            admin.division(2, json!({"youth": youth, "pits": 3, "shells": 2})).await.drawn().await;
        division.enter(1, 2, json!({"record": record.to_string()})).await.is(201);
        let page =
            world.visitor().get(&format!("/entries/{id}")).await.says("makes the win certain");
        assert_eq!(page.text().contains("lets the game slip"), !youth);
    }
    admin.knockout(2).await.enter(1, 2, json!({"record": DECIDED})).await.is(201);
    world
        .visitor()
        .get("/entries/3")
        .await
        .has_markup("href=\"#m9\">Move 9 makes the win certain: Player 1 has 54 in the store.");
}

#[tokio::test]
async fn neither_a_picture_nor_a_preview_tells_more_than_has_happened() {
    let (world, admin) = World::start().await;
    let (division, phone) = (admin.knockout(2).await, world.visitor());
    division.beat(1, 2).await;
    let path = "/divisions/1/pictures/bracket/wide.png";
    let won = bytes(&phone, path).await;
    admin
        .api
        .post("/entrants/1/withdrawal", json!({"disqualified": true, "void_later": true}))
        .await;
    assert!(bytes(&phone, path).await != won, "it does not say who is disqualified");

    let stages = json!({"stages": [{"format": "single-elimination", "best_of": 3}]});
    admin.division(2, stages).await.drawn().await.beat(1, 2).await;
    let description = meta(&phone.get("/matches/2").await, "description");
    assert_eq!(description, "Open is under way, with one game played. Sample Cup");
}
