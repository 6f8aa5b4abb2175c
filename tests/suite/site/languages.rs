//! English, Filipino and Cebuano.

use reqwest::Method;
use serde_json::json;

use crate::support::{Reply, World, miscopied};

#[tokio::test]
async fn a_public_page_goes_by_its_path_and_keeps_its_links_in_the_language() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"winner": 1, "record": miscopied()})).await.is(201);
    let phone = world.visitor();
    let english =
        phone.get("/entries/1").await.says("is empty").has_markup("href=\"/ceb/entries/1\"");
    for (code, find) in [("fil", "Saan ako lalaro?"), ("ceb", "Asa ko modula?")] {
        let page = phone
            .get(&format!("/{code}/divisions/1"))
            .await
            .says(find)
            .has_markup(&format!("<html lang=\"{code}\">"));
        page.has_markup(&format!("href=\"/{code}/matches/1\""))
            .has_markup("href=\"/divisions/1\" lang=\"en\"");
        phone.get(&format!("/{code}/entries/1")).await.is(200).omits("is empty");
        phone.get(&format!("/{code}")).await.is(200);
        phone
            .get(&format!("/{code}/nowhere"))
            .await
            .is(404)
            .has_markup(&format!("<html lang=\"{code}\">"));
        let checked =
            phone.request(Method::POST, &format!("/{code}/check")).form(&[("record", miscopied())]);
        Reply::to(checked).await.is(200).omits("is empty");
    }
    let asked = phone.request(Method::GET, "/entries/1").header("accept-language", "ceb");
    assert_eq!(Reply::to(asked).await.body, english.body);
}

#[tokio::test]
async fn the_desk_goes_by_choice_and_stores_english() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let desk = &admin.browser;
    let browsing = desk
        .request(Method::GET, "/desk/matches/1")
        .header("accept-language", "de, tl-PH;q=0.8, en;q=0.5");
    Reply::to(browsing).await.has_markup("<html lang=\"fil\">");
    desk.open("/desk/language?to=ceb&back=/desk/matches/1")
        .await
        .has_markup("<html lang=\"ceb\">")
        .says("Filipino");
    assert_eq!(
        desk.get("/desk/language?to=ceb&back=//elsewhere.test").await.header("location"),
        "/desk"
    );
    desk.get("/desk/divisions/1/entrants").await.has_markup("<html lang=\"en\">").omits("Cebuano");
    four.beat(1, 4).await;
    let swap = [("change", "1"), ("change_with", "2"), ("void", "1")];
    desk.submit("/desk/divisions/1/draw/swap", &swap).await.has_markup("<html lang=\"ceb\">");
    let archive = serde_json::to_string(&world.archive(1).await).unwrap();
    assert!(archive.contains("changed places"), "{archive}");
}
