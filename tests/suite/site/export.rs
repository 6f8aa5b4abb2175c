//! Lists and records, downloaded.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use reqwest::Method;
use serde_json::json;
use sungkahan::Records;

use crate::support::{GAME, Person, World};

async fn download(person: &Person, query: &str) -> Vec<u8> {
    let request =
        person.browser.request(Method::GET, &format!("/desk/events/1/export/file?{query}"));
    request.send().await.unwrap().error_for_status().unwrap().bytes().await.unwrap().into()
}

#[tokio::test]
async fn awkward_names_stay_text_and_import_back_unchanged() {
    let (_world, admin) = World::start().await;
    let mut open = admin.division(0, json!({})).await;
    let mut teams = open.sibling(json!({"name": "Teams", "boards": 2})).await;
    let names = [
        "=1+1",
        "'=2",
        "@Ana",
        "-",
        "'Ben",
        "007",
        "Total",
        "Name",
        "Male",
        "1. Cita",
        "Uy, \"Dan\"; Jr.",
        "_x0041_ Peña",
    ];
    for name in names {
        open.register(json!({"name": name})).await.is(201);
    }
    open.register(json!({"name": "Eva", "delegation": "+Toril", "seed": 3})).await.is(201);
    teams.register(json!({"name": "Stars", "members": ["Go, Fe"]})).await.is(201);

    let csv = String::from_utf8(download(&admin, "what=entrants&division=1").await).unwrap();
    assert!(
        csv.starts_with("\u{FEFF}\"No.\",\"Name\",\"Delegation\",\"Seed\"\r\n1,\"'=1+1\","),
        "{csv}"
    );
    let mut book = Xlsx::new(Cursor::new(download(&admin, "division=1").await)).unwrap();
    assert_eq!(book.worksheet_range("Entrants").unwrap()[(1, 1)], Data::String("=1+1".into()));
    assert!(book.worksheet_formula("Entrants").unwrap().is_empty());

    for query in ["what=entrants", "what=workbook", "what=entrants&division=1", "division=1"] {
        let file = download(&admin, query).await;
        open.import(&file, "").await.is(200);
        let copy = admin.division(0, json!({})).await;
        let copied_teams = copy.sibling(json!({"name": "Teams", "boards": 2})).await;
        copy.import(&file, "").await.is(201);
        assert_eq!(copy.roll().await, open.roll().await, "{query}");
        if !query.contains("division") {
            assert_eq!(copied_teams.roll().await, ["Stars///Go, Fe"]);
        }
    }
}

#[tokio::test]
async fn matches_standings_and_records_are_those_that_stand() {
    let (_world, admin) = World::start().await;
    let league = admin.staged(3, json!([{"format": "round-robin"}])).await;
    let wrong = league.enter(1, 2, json!({"record": GAME, "score": [60, 38]})).await.is(201).json();
    let correction =
        json!({"record": GAME, "score": [60, 38], "replaces": wrong["id"], "reason": "Sides"});
    league.enter(2, 1, correction).await.is(201);
    league.enter(2, 3, json!({"record": GAME, "score": [60, 38]})).await.is(201);
    league.score(1, 3, [49, 49]).await;

    let text =
        async |what| String::from_utf8(download(&admin, &format!("what={what}")).await).unwrap();
    let matches = text("matches").await;
    assert_eq!(matches.lines().count(), 4, "{matches}");
    assert_eq!(matches.matches(",\"Player 2 wins 60–38 (Verified)\"").count(), 2, "{matches}");
    assert!(matches.contains(",\"\",0.5,0.5,"), "{matches}");
    let standings = text("standings").await;
    assert!(
        standings.lines().nth(1).unwrap().contains(",1,\"\",\"Player 2\",\"\",2,"),
        "{standings}"
    );

    let records = text("records").await;
    assert_eq!(records.matches("[South \"Player 2\"]").count(), 2, "{records}");
    let verdicts: Vec<_> = Records::new(records.as_bytes())
        .unwrap()
        .map(|record| record.unwrap().unwrap().replay().verdict)
        .collect();
    assert_eq!(verdicts, [sungkahan::Verdict::Verified; 2]);
}
