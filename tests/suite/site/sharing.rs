//! An event's own look, embedding, and the static site.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::demo::stage_festival;
use sungkahan::internal::app::events;
use sungkahan::internal::archive::audit::audit;
use sungkahan::internal::web::routes;

use crate::support::{Browser, PNG, Reply, World, at};

async fn upload(desk: &Browser, file: &[u8]) -> Reply {
    desk.upload("/desk/events/1/logo", &[("token", &desk.token().await)], file).await
}

#[tokio::test]
async fn an_event_wears_its_logo_and_colour_and_a_logo_is_only_a_picture() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let (desk, phone) = (&admin.browser, world.visitor());
    upload(desk, b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>")
        .await
        .is(422)
        .says("SVG is not taken");
    upload(desk, &[PNG, &vec![0; 1 << 21]].concat()).await.is(413);
    upload(desk, &[PNG, b"<script>alert(1)</script>"].concat()).await.is(303);
    let logo = phone.get("/events/1/logo").await.is(200);
    assert_eq!(
        [logo.header("content-type"), logo.header("x-content-type-options")],
        ["image/png", "nosniff"]
    );

    for (field, value) in
        [("accent", "red;}"), ("address", "javascript:alert(1)"), ("points", "ten")]
    {
        desk.post("/desk/events/1/share", &[(field, value), ("announcements", "Kept")])
            .await
            .is(422)
            .says("Kept");
    }
    desk.submit(
        "/desk/events/1/share",
        &[
            ("accent", "#ffff00"),
            ("address", "https://cup.example/"),
            ("announcements", "<b>Lunch</b>"),
        ],
    )
    .await;
    let page = phone.get("/divisions/1").await.has_markup("/events/1/theme.css");
    page.has_markup("property=\"og:title\" content=\"Open: Matches\"")
        .has_markup("content=\"https://cup.example/divisions/1/pictures/bracket/wide.png");
    // Yellow cannot be read on paper, so it is darkened there.
    phone
        .get("/events/1/theme.css")
        .await
        .says("--band: #ffff00")
        .says("screen { :root { --accent: #6");
    phone.get("/events/1").await.has_markup("&#60;b&#62;Lunch");
}

#[tokio::test]
async fn only_the_two_embedded_pages_may_be_framed() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let mut framed = Vec::new();
    for route in routes::all().iter().filter(|route| route.method == Method::GET) {
        let reply = admin.browser.get(&at(route, "1")).await;
        if !reply.header("content-security-policy").ends_with("frame-ancestors 'none'") {
            framed.push(route.path.clone());
        }
    }
    assert_eq!(framed, ["/embed/divisions/{id}", "/embed/divisions/{id}/standings"]);
    world.visitor().get("/fil/embed/divisions/1").await.says("Player 2");
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    admin.browser.get("/desk/events/1/site.zip").await.is(409).says("draft");
}

#[tokio::test]
async fn the_static_site_has_every_file_that_it_links_to_and_nothing_else_to_reach() {
    let (world, admin) = World::start().await;
    let event = stage_festival(&world.app).await.unwrap().event;
    events::set_logo(&admin.actor, event, Some(PNG)).await.unwrap();
    admin.browser.submit("/desk/events/2/share", &[("accent", "#006644")]).await;
    admin.api.delete("/divisions/3/draw?reason=Again&void_later=true").await.is(204);
    let download =
        admin.browser.request(Method::GET, "/desk/events/2/site.zip").send().await.unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(download.bytes().await.unwrap())).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        files.insert(
            file.name().unwrap().strip_prefix("event-2-site/").unwrap().to_owned(),
            String::from_utf8_lossy(&bytes).into_owned(),
        );
    }
    for (name, page) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        for link in ["href=\"", "src=\"", "og:image\" content=\""]
            .iter()
            .flat_map(|start| page.split(start).skip(1))
        {
            let link = link.split(['"', '#']).next().unwrap();
            assert!(
                link.is_empty() || files.contains_key(link) && link != "live.js",
                "{name} links to {link}"
            );
        }
        assert!(
            !page.contains("Bulilit") && !page.contains("I think that I lifted"),
            "{name} has what is private"
        );
    }
    assert!(
        files["ceb-index.html"].contains("Asa ko modula?")
            && files["entries-11.html"].contains("replay.js")
    );
    assert_eq!(
        audit(&serde_json::from_str(&files["events-2-archive.json"]).unwrap(), &[]).flaws,
        []
    );
}
