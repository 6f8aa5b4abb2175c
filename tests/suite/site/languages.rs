//! English, Filipino and Cebuano.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::demo::stage_festival;
use sungkahan::internal::text::{Language, catalogue, t};
use sungkahan::internal::web::routes;

use crate::support::{Reply, World, at, miscopied};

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
    desk.get("/desk/divisions/1/entrants").await.has_markup("<html lang=\"ceb\">");
    four.beat(1, 4).await;
    let swap = [("change", "1"), ("change_with", "2"), ("void", "1")];
    desk.submit("/desk/divisions/1/draw/swap", &swap).await.has_markup("<html lang=\"ceb\">");
    let archive = serde_json::to_string(&world.archive(1).await).unwrap();
    assert!(archive.contains("changed places"), "{archive}");
}

#[tokio::test]
async fn exports_are_in_english_whatever_the_desks_language() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await.beat(1, 2).await;
    let files = async || {
        let mut all = Vec::new();
        for what in ["entrants", "matches", "standings", "records"] {
            all.push(
                admin
                    .browser
                    .get(&format!("/desk/events/1/export/file?what={what}"))
                    .await
                    .is(200)
                    .body,
            );
        }
        all
    };
    let english = files().await;
    admin.browser.get("/desk/language?to=fil").await.is(303);
    assert_eq!(files().await, english);
}

#[test]
fn a_short_name_ends_a_sentence_with_one_full_stop() {
    for language in Language::ALL {
        let words = t("done-withdrawn").count(1).with("names", "Maria B.").in_language(language);
        assert!(words.ends_with(": Maria B."), "{words}");
        let nested =
            t("entry-saved").nest("result", t("name").with("name", "Ana U.")).in_language(language);
        assert!(nested.contains("Ana U.") && !nested.contains(".."), "{nested}");
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.chars().all(char::is_alphabetic) && word.chars().count() > 2)
        .map(str::to_lowercase)
}

/// What a person reads or hears: the text outside code, and the attributes that are spoken.
fn readable(html: &str) -> String {
    let mut text = String::new();
    for (tag, after) in html.split('<').filter_map(|piece| piece.split_once('>')) {
        for attribute in [" aria-label=\"", " alt=\"", " placeholder=\"", " title=\""] {
            text.extend(tag.split_once(attribute).and_then(|(_, rest)| rest.split('"').next()));
            text.push(' ');
        }
        let is_code =
            ["code", "pre", "script", "textarea"].iter().any(|name| tag.starts_with(name));
        // The poster and the switch name themselves in each language, and say which.
        if !is_code && !tag.contains("lang=") && !after.trim().starts_with("http") {
            text += after;
        }
    }
    text
}

/// `project::templates_have_no_words_of_their_own` covers the branches that the demo does not reach.
#[tokio::test]
async fn every_word_of_every_page_is_from_the_catalogue_or_from_a_user() {
    let world = World::empty().await;
    stage_festival(&world.app).await.unwrap();
    let admin = world.person("Ana", true).await;
    let typed: Vec<String> = sqlx::query_scalar("SELECT body FROM texts WHERE body IS NOT NULL UNION SELECT name FROM users UNION SELECT look FROM events UNION SELECT details ->> 'name' FROM seasons UNION SELECT roster FROM season_events UNION SELECT places FROM season_events")
        .fetch_all(&mut world.sql().await).await.unwrap();
    for language in ["fil", "ceb"] {
        let catalogue = catalogue::source(Language::of_tag(language).unwrap());
        let values = catalogue.lines().flat_map(|line| {
            line.split_once(" =").map_or(line, |(_, value)| value).split(['{', '}'])
        });
        let values = values.filter(|piece| !piece.trim_start().starts_with('$'));
        let names = ["Sungkahan English Filipino Cebuano Asia Manila"];
        let known: BTreeSet<_> =
            values.chain(names).chain(typed.iter().map(String::as_str)).flat_map(words).collect();
        admin.browser.get(&format!("/desk/language?to={language}")).await.is(303);
        let (mut pages, mut strange) = (0, BTreeSet::new());
        for route in routes::all().iter().filter(|route| route.method == Method::GET) {
            let is_desk = route.path.starts_with("/desk");
            if ["/api", "/desk/language", "/desk/preview"]
                .iter()
                .any(|start| route.path.starts_with(start))
                || route.path.ends_with(".zip")
            {
                continue;
            }
            for id in if route.path.contains("/seasons/") { &["1"][..] } else { &["2", "4", "5"] } {
                let path = at(route, if route.path.contains("{game}") { "sungka" } else { id });
                let reply = admin
                    .browser
                    .get(&if is_desk { path } else { format!("/{language}{path}") })
                    .await;
                if reply.header("content-type").starts_with("text/html") {
                    pages += usize::from(reply.status == 200);
                    strange.extend(
                        words(&readable(&reply.body))
                            .filter(|word| !known.contains(word))
                            .map(|word| format!("{word} on {}", route.path)),
                    );
                }
            }
        }
        assert_eq!(strange, BTreeSet::new(), "in {language}");
        assert!(pages > 150, "only {pages} pages were read");
    }
}
