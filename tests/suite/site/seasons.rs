//! Seasons: files from other laptops, their audit, and the rankings that they make.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use reqwest::Method;
use serde_json::{Value, json};
use sungkahan::internal::archive::Role;

use crate::support::school::{MINTAL, TORIL, ranks};
use crate::support::{Person, Reply, World, id};

const RANKING: &str = "/seasons/1/standings?division=under%2012";

/// The schools' laptop, and the district's with a season.
async fn laptops() -> ((World, Person), (World, Person)) {
    let (schools, district) = (World::start().await, World::start().await);
    district.1.season().await;
    (schools, district)
}

fn links(page: &str) -> impl Iterator<Item = &str> {
    ["href=\"", "src=\""]
        .into_iter()
        .flat_map(|start| page.split(start).skip(1))
        .filter_map(|rest| rest.split(['"', '#']).next())
        .filter(|to| !to.is_empty())
}

#[tokio::test]
async fn files_rank_players_and_schools_and_each_figure_leads_to_its_games() {
    let ((_schools, teacher), (world, admin)) = laptops().await;
    let file = teacher.school_meet("Toril ES", &TORIL).await.file().await;
    assert!(
        file.contains("Ana Lihim")
            && file.contains("2016-03-17")
            && file.contains("Private")
            && !file.contains("0917")
    );
    admin.receive(file).await.is(201);
    admin.receive(teacher.school_meet("Mintal ES", &MINTAL).await.file().await).await.is(201);
    // The same school, spelt another way, on the district's own laptop.
    let own = admin.school_meet("Toril Elementary School", &["Ben Lihim", "Ana Lihim"]).await;
    admin.api.post("/seasons/1/events", json!({"event": own.event})).await.is(201);
    admin.api.post("/seasons/1/events", json!({"event": own.event})).await.is(200);

    assert_eq!(
        ranks(world.public().list(RANKING).await)[..4],
        ["1 Ana L. 16", "1 Ben L. 16", "3 Ella T. 10", "4 Fe T. 6"]
    );
    assert_eq!(ranks(admin.api.list(RANKING).await)[0], "1 Ana Lihim 16");
    assert_eq!(
        ranks(world.public().list("/seasons/1/delegations").await),
        ["1 Toril ES 38", "2 Mintal ES 22"]
    );
    assert_eq!(admin.api.list("/events").await.len(), 1, "a file is not merged into the tables");

    let visitor = world.visitor();
    visitor.get("/").await.says("District Year");
    let page = visitor
        .get("/seasons/1")
        .await
        .is(200)
        .omits("Lihim")
        .has_markup("/seasons/1/events/1/entrants-1.html")
        .has_markup("\"/entrants/2\"");
    let (mut seen, mut next): (HashSet<_>, Vec<_>) = (
        HashSet::new(),
        links(&page.body)
            .filter(|to| to.starts_with("/seasons/1/events/1/"))
            .map(String::from)
            .collect(),
    );
    while let Some(path) = next.pop() {
        if seen.insert(path.clone()) {
            let page = visitor.get(&path).await.is(200);
            assert!(!page.body.contains("Lihim") && !page.body.contains("2016"), "{path}");
            let own = links(&page.body).filter(|to| {
                path.ends_with(".html")
                    && !to.starts_with(['/'])
                    && !to.starts_with("fil-")
                    && !to.starts_with("ceb-")
            });
            next.extend(own.map(|to| format!("/seasons/1/events/1/{to}")));
        }
    }
    visitor
        .get("/seasons/1/events/1/entries-1.html")
        .await
        .says("Verified")
        .says("Part of District Year");
    assert!(
        seen.contains("/seasons/1/events/1/entries-1.html")
            && seen.contains("/seasons/1/events/1/style.css")
    );
    visitor.get("/seasons/1/events/1/fil-index.html").await.has_markup("href=\"/fil/seasons/1\"");

    admin
        .browser
        .submit(
            "/desk/seasons/1/settings",
            &[("name", "District Year"), ("points", "10 6"), ("best", "1"), ("published", "yes")],
        )
        .await;
    assert_eq!(
        ranks(world.public().list(RANKING).await)[..4],
        ["1 Ana L. 10", "1 Ben L. 10", "1 Ella T. 10", "4 Fe T. 6"]
    );
    // A correction on this laptop shows at once.
    admin.api.delete("/entries/1?reason=Wrong%20match").await;
    assert_eq!(
        ranks(world.public().list(RANKING).await)[..3],
        ["1 Ana L. 10", "1 Ella T. 10", "3 Ben L. 6"]
    );
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let ((_schools, teacher), (world, admin)) = laptops().await;
    let file = teacher.school_meet("Toril ES", &TORIL).await.file().await;
    let edited = |edit: fn(&mut Value)| {
        let mut json: Value = serde_json::from_str(&file).unwrap();
        edit(&mut json);
        json.to_string()
    };
    let settings = teacher.browser.get("/desk/events/1/settings-file").await.body;
    for (bad, words) in [
        (file[..file.len() / 2].to_owned(), "damaged"),
        (String::new(), "damaged"),
        ("Name,School\nAna,Toril".into(), "damaged"),
        (settings, "not an event file"),
        (edited(|json| json["version"] = json!(2)), "later Sungkahan"),
        (edited(|json| json["archive"]["version"] = json!(7)), "later Sungkahan"),
        (file.replace("[58,40]", "[40,58]"), "fails its audit"),
        (file.replace("\"Ana L.\"", "\"Zed L.\""), "fails its audit"),
        (edited(|json| json["archive"]["log"] = json!([])), "fails its audit"),
        (
            edited(|json| json["roster"]["1"]["details"]["name"] = json!("x".repeat(300))),
            "list of names",
        ),
    ] {
        assert_ne!(bad, file, "{words}");
        admin.receive(bad).await.is(422).says(words);
    }
    assert!(!world.stores("Toril"));
    let as_notepad_saves: Vec<u8> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    admin.receive(as_notepad_saves).await.is(201);
    admin.receive(file).await.is(200);
}

#[tokio::test]
async fn a_longer_log_replaces_a_shorter_and_an_older_or_branched_one_is_refused() {
    let ((schools, teacher), (world, admin)) = laptops().await;
    let meet = teacher.unplayed_meet("Toril ES", &TORIL[..2]).await;
    let (early, rows) = (meet.file().await, schools.log_rows().await);
    let other = schools.restored_elsewhere(&teacher).await;
    let twin = meet.by(&other.person("Twin", true).await.api);
    twin.beat(2, 1).await;
    meet.beat(1, 2).await;

    admin.receive(early.clone()).await.is(201);
    admin.browser.get("/desk/seasons/1").await.says("Not all finished");
    // A public archive has only short names, until the file with its roster comes.
    admin.receive(teacher.api.get("/events/1/archive").await.body).await.is(200);
    assert_eq!(ranks(admin.api.list(RANKING).await), ["1 Ana L. 10", "2 Ben L. 6"]);
    admin.receive(meet.file().await).await.is(200);
    admin.receive(early).await.is(409).says(&format!("before row {}", rows + 1));
    admin.receive(twin.file().await).await.is(409).says(&format!("part at row {}", rows + 1));
    assert_eq!(ranks(admin.api.list(RANKING).await), ["1 Ana Lihim 10", "2 Ben Lihim 6"]);
    world.visitor().get("/seasons/1/events/1/index.html").await.says("Ana L.");
}

#[tokio::test]
async fn many_files_are_dropped_at_once_and_a_signed_report_vouches_for_one() {
    let ((_schools, teacher), (_world, admin)) = laptops().await;
    teacher.school_meet("Toril <ES>", &TORIL).await;
    let sent = teacher.browser.get("/desk/events/1/file").await.is(200);
    assert_eq!(
        sent.header("content-disposition"),
        "attachment; filename=\"toril-es-meet-event.json\""
    );
    let (desk, other) =
        (&admin.browser, teacher.school_meet("Mintal ES", &MINTAL).await.file().await);
    let drop_all = async |token: &str| {
        let file = |name: &str, body: &str| {
            format!(
                "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{body}\r\n"
            )
        };
        let head =
            format!("--x\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\n{token}\r\n");
        let body = [
            head,
            file("a.json", &sent.body),
            file("<b>.jpg", "JFIF"),
            file("c.json", &other),
            file("again.json", &other),
            "--x--\r\n".into(),
        ];
        Reply::to(
            desk.request(Method::POST, "/desk/seasons/1/files")
                .header("content-type", "multipart/form-data; boundary=x")
                .body(body.concat()),
        )
        .await
    };
    drop_all("wrong").await.is(403);
    let page = drop_all(&desk.token().await)
        .await
        .is(422)
        .says("Mintal ES Meet : It passed its audit, and is added")
        .says("You have it already");
    page.says("&#60;b&#62;.jpg : This file is damaged")
        .says("2 events")
        .says("cannot show who made a file");

    let report = teacher.browser.get("/desk/events/1/print/report").await.body;
    let signed = report.split("<code>").nth(1).unwrap().split('<').next().unwrap();
    let confirm = |fingerprint| [("action", "confirm"), ("fingerprint", fingerprint)];
    desk.post("/desk/seasons/1/events/2", &confirm(signed))
        .await
        .is(422)
        .says("not this file's fingerprint");
    desk.post("/desk/seasons/1/events/1", &confirm("57")).await.is(422).says("as it is printed");
    desk.submit("/desk/seasons/1/events/1", &confirm(signed))
        .await
        .says("Matches the signed report");
    teacher
        .api
        .put("/entrants/1", json!({"name": "Ana Lihim", "delegation": "Bago ES", "seed": 1}))
        .await
        .is(200);
    admin.receive(teacher.api.get("/events/1/file").await.body).await.is(200);
    desk.get("/desk/seasons/1/events/1")
        .await
        .says("Changed since the signed report")
        .omits("Matches the signed");
}

#[tokio::test]
async fn the_coordinator_corrects_which_divisions_and_people_are_the_same() {
    let ((_schools, teacher), (_world, admin)) = laptops().await;
    admin
        .receive(teacher.school_meet("Toril ES", &["Anabel Lihim", "Ben Lihim"]).await.file().await)
        .await
        .is(201);
    let second = teacher.school_meet("Toril ES", &["Annabel Lihim", "Ben Lihim"]).await;
    let renamed =
        json!({"name": "U12", "youth": true, "stages": [{"format": "single-elimination"}]});
    teacher.api.put("/divisions/2", renamed).await.is(200);
    admin.receive(second.file().await).await.is(201);
    let desk = &admin.browser;
    desk.get("/desk/seasons/1").await.says("Only one event has");
    admin.api.get("/seasons/1/standings").await.is(422).says("Under 12, U12");
    desk.submit("/desk/seasons/1/events/2", &[("action", "name"), ("counts-as-2", "under 12")])
        .await;
    assert_eq!(
        ranks(admin.api.list(RANKING).await),
        ["1 Ben Lihim 12", "2 Anabel Lihim 10", "2 Annabel Lihim 10"]
    );

    desk.get("/desk/seasons/1/rankings").await.says("Are these the same person?");
    desk.post("/desk/seasons/1/people/1/1", &[("same", "1-2")])
        .await
        .is(409)
        .says("cannot be one person");
    desk.submit("/desk/seasons/1/people/1/1", &[("same", "2-3")]).await.omits("the same person?");
    desk.submit("/desk/seasons/1/people/1/2", &[("apart", "2-4")]).await.omits("the same person?");
    assert_eq!(
        ranks(admin.api.list(RANKING).await),
        ["1 Annabel Lihim 20", "2 Ben Lihim 6", "2 Ben Lihim 6"]
    );
    desk.submit("/desk/seasons/1/events/2", &[("action", "remove")]).await.says("1 event");
    assert_eq!(ranks(admin.api.list(RANKING).await), ["1 Anabel Lihim 10", "2 Ben Lihim 6"]);
}

#[tokio::test]
async fn erasing_a_child_reaches_received_rosters_and_outlasts_a_longer_file() {
    let ((_schools, teacher), (world, admin)) = laptops().await;
    let meet = teacher.school_meet("Toril ES", &TORIL).await;
    admin.receive(meet.file().await).await.is(201);
    admin.unplayed_meet("Toril ES", &[TORIL[0], "Zed Iba"]).await;
    admin.browser.submit("/desk/players/1", &[("anonymise", "yes")]).await;
    admin.browser.submit("/desk/seasons/1/people/1/2", &[("erase", "yes")]).await;
    meet.sibling(json!({"name": "Open"})).await;
    admin.receive(meet.file().await).await.is(200);
    assert!(!world.stores("Ana Lihim") && !world.stores("Ben Lihim") && world.stores("Cora Lihim"));
    assert_eq!(
        ranks(admin.api.list(RANKING).await)[..3],
        ["1 Anonymous 1 10", "2 Anonymous 2 6", "3 Cora Lihim 3"]
    );

    let other = world.restored_elsewhere(&admin).await;
    other.visitor().get("/seasons/1").await.says("Anonymous 1").says("Cora L.");
    other.visitor().get("/seasons/1/events/1/entries-1.html").await.says("Verified");
}

#[tokio::test]
async fn a_season_is_printed_exported_and_saved_as_a_site_whose_links_all_work() {
    let ((_schools, teacher), (world, admin)) = laptops().await;
    admin.receive(teacher.school_meet("Toril ES", &TORIL[..2]).await.file().await).await.is(201);
    admin
        .api
        .post(
            "/seasons/1/events",
            json!({"event": admin.school_meet("Mintal ES", &MINTAL[..2]).await.event}),
        )
        .await
        .is(201);
    admin
        .browser
        .get("/desk/seasons/1/print")
        .await
        .says("Ana L.")
        .says("Mintal ES")
        .omits("Lihim");
    let unzipped = async |path: &str| {
        let bytes =
            admin.browser.request(Method::GET, path).send().await.unwrap().bytes().await.unwrap();
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let count = zip.len();
        let read = |at| {
            let (mut file, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            let text = String::from_utf8_lossy(&bytes).into_owned();
            (file.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/"), text)
        };
        (0..count).map(read).collect::<std::collections::HashMap<_, _>>()
    };
    assert!(
        unzipped("/desk/seasons/1/season.xlsx").await["xl/sharedStrings.xml"].contains("Ana Lihim")
    );
    let site = unzipped("/desk/seasons/1/site.zip").await.into_iter();
    let site: std::collections::HashMap<_, _> = site
        .map(|(name, text)| (name.strip_prefix("district-year-site/").unwrap().to_owned(), text))
        .collect();
    assert!(site["ceb-index.html"].contains("events/2/ceb-entrants-1.html"));
    for (name, page) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(!page.contains("Lihim") && !page.contains("Tago"), "{name}");
        let folder = name.rfind('/').map_or("", |at| &name[..=at]);
        for to in links(page) {
            let target = to.strip_prefix("../../").map_or(format!("{folder}{to}"), String::from);
            assert!(site.contains_key(&target), "{name} leads to {to}");
        }
    }

    admin
        .browser
        .submit("/desk/seasons/1/settings", &[("name", "District Year"), ("points", "1")])
        .await;
    for path in [
        "/seasons/1",
        "/seasons/1/rankings/1/1",
        "/seasons/1/events/1/index.html",
        "/api/v1/seasons/1/standings",
    ] {
        world.visitor().get(path).await.is(404);
    }
    admin
        .browser
        .get("/desk/preview/seasons/1/events/1/index.html")
        .await
        .is(200)
        .has_markup("/desk/preview/seasons/1\"");
    let arbiter = world.official(&admin, 1, "Arbiter", Role::Arbiter).await;
    arbiter.api.get("/events/1/file").await.is(403);
}

#[tokio::test]
async fn a_corrected_roster_is_taken_and_a_file_that_names_children_in_full_is_not_shown() {
    let ((_schools, teacher), (world, admin)) = laptops().await;
    let meet = teacher.school_meet("Toril ES", &TORIL[..2]).await;
    admin.receive(meet.file().await).await.is(201);
    teacher.api.put("/entrants/1", json!({"name": "Ana Lihim", "delegation": "Toril ES", "seed": 1, "born_on": "2015-02-03"})).await.is(200);
    admin.receive(meet.file().await).await.is(200);
    assert!(world.stores("2015-02-03"));

    let unmarked = teacher
        .division(0, json!({"name": "Under 12"}))
        .await
        .with(&MINTAL[..2])
        .await
        .drawn()
        .await;
    unmarked.play_out().await;
    let event = id(&admin.receive(unmarked.file().await).await.is(201).json());
    assert!(
        !world
            .visitor()
            .get("/seasons/1")
            .await
            .says("Ella T.")
            .omits("Tago")
            .body
            .contains(&format!("/events/{event}/"))
    );
    world
        .visitor()
        .get(&format!("/seasons/1/events/{event}/index.html"))
        .await
        .is(409)
        .omits("Tago");
    admin
        .browser
        .get(&format!("/desk/seasons/1/events/{event}"))
        .await
        .says("did not mark a division as for children");
    admin.browser.get("/desk/seasons/1/site.zip").await.is(200);
}
