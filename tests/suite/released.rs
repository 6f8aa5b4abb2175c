//! What a release stored opens whole in every later one. Never change these files: add new ones.

use std::fs;

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::support::binary::{Laptop, run};
use crate::support::{Browser, id};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released/0.1.0");

fn file(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

fn note(name: &str) -> String {
    let notes: Value = serde_json::from_slice(&fs::read(file("notes.json")).unwrap()).unwrap();
    notes[name].as_str().unwrap().to_owned()
}

/// Later versions may add fields, but must keep each one that there was.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().for_each(|(key, old)| assert_kept(old, &new[key], &format!("{path}.{key}")))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).for_each(|at| assert_kept(&old[at], &new[at], &format!("{path}[{at}]")))
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn assert_gives_the_archive(laptop: &Laptop) {
    let mut old: Value = serde_json::from_slice(&fs::read(file("archive.json")).unwrap()).unwrap();
    old.as_object_mut().unwrap().remove("version");
    let new = serde_json::from_str(&laptop.run(&["export", "1"]).1).unwrap();
    assert_kept(&old, &new, "archive");
}

fn installed() -> Laptop {
    let laptop = Laptop { token: note("token"), ..Laptop::bare() };
    fs::write(&laptop.db, fs::read(file("festival.db")).unwrap()).unwrap();
    laptop
}

#[test]
fn its_archive_passes_the_audit() {
    let (code, printed, complaint) =
        run(&["audit", &file("archive.json"), "--fingerprint", &note("fingerprint")], "");
    assert_eq!(code, 0, "{printed}{complaint}");
}

#[test]
fn its_database_restores_as_a_backup() {
    let (old, new) = (installed(), Laptop::bare());
    assert_eq!(new.run(&["restore", &old.db]).0, 0);
    assert_gives_the_archive(&new);
}

#[tokio::test]
async fn opening_its_database_drops_no_row() {
    let (laptop, untouched) = (installed(), installed());
    assert_gives_the_archive(&laptop);
    let (mut new, mut old) = (laptop.sql().await, untouched.sql().await);
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&mut old).await.unwrap() {
        let count =
            || sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("SELECT count(*) FROM {table}")));
        let before = count().fetch_one(&mut old).await.unwrap();
        assert!(before > 0, "the fixture has no {table}");
        assert!(count().fetch_one(&mut new).await.unwrap() >= before, "{table}");
    }
}

#[tokio::test]
async fn its_accounts_and_private_details_are_there_and_play_goes_on() {
    let laptop = installed();
    let (server, api) = laptop.serve(&[]);
    let desk = Browser::new(server.link("/").0, None);
    desk.submit("/desk/sign-in", &[("name", "Teacher Ana"), ("password", &note("password"))]).await;
    let entrant = desk.get("/desk/entrants/1").await;
    assert_eq!(
        [entrant.field("born_on"), entrant.field("contact")],
        ["2016-06-13", "0900 000 0001"]
    );
    desk.get("/desk/events/1/queue").await.says("Under protest");
    desk.get("/desk/events/1/cards").await.says("Tita Vol");
    desk.get("/events/1").await.says("Lunch is at noon.");
    assert_eq!(laptop.run(&["publish", "1", &laptop.file("site")]).0, 0);

    let matches = api.list("/divisions/1/matches").await;
    let due = matches.iter().find(|one| one["status"] == "ready").unwrap();
    let game = json!({"south": due["south"], "north": due["north"], "score": [58, 40]});
    let entered = api.post(&format!("/matches/{}/games", id(due)), game).await.is(201).json();
    assert!(laptop.sound_games(1).await.contains(&id(&entered)));
}

/// It has a school spelt four ways, and children whom that version named wrongly or in full.
#[tokio::test]
async fn its_names_come_under_the_present_rules_once() {
    assert_eq!(run(&["audit", &file("names-archive.json")], "").0, 0);
    let laptop =
        Laptop { token: "5925e5ac3cafb496e6f0201a846da531052bdc73".into(), ..Laptop::bare() };
    fs::write(&laptop.db, fs::read(file("names.db")).unwrap()).unwrap();
    let text = laptop.run(&["export", "1"]).1;
    assert_eq!(laptop.run(&["export", "1"]).1, text);
    fs::write(laptop.file("archive.json"), &text).unwrap();
    assert_eq!(run(&["audit", &laptop.file("archive.json")], "").0, 0);
    assert!(["Huwaran", "BUGTONG", "Salawikain"].iter().all(|surname| !text.contains(surname)));

    let new: Value = serde_json::from_str(&text).unwrap();
    let old: Value =
        serde_json::from_slice(&fs::read(file("names-archive.json")).unwrap()).unwrap();
    assert_eq!(new["divisions"][0]["standings"], old["divisions"][0]["standings"]);
    let all = |division: usize, field: &str| -> Value {
        new["divisions"][division]["entrants"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one[field].clone())
            .collect()
    };
    assert_eq!(all(0, "name"), json!(["Maria H.", "B. J.", "Tala P.", "Ulan B.", "Sinag A."]));
    assert_eq!(
        all(0, "delegation"),
        json!(["Sto. Niño ES", "Sto. Niño ES", "Sto. Niño ES", "Sto. Niño ES", null])
    );
    assert_eq!(all(1, "name"), json!(["Mutya S.", "Sigay Stars"]));

    let (_server, api) = laptop.serve(&[]);
    let again = json!({"name": "Halimbawa, Amihan", "delegation": "Santo Nino Elementary School"});
    let entrant = api.post("/divisions/4/entrants", again).await.is(201).json();
    assert_eq!(entrant["delegation"], "Sto. Niño ES");
    assert_eq!(entrant["player"], api.list("/divisions/3/entrants").await[0]["player"]);
}

#[tokio::test]
async fn its_database_opens_though_a_row_of_the_log_is_damaged() {
    let laptop = installed();
    let damage = "DROP TRIGGER log_is_never_changed; UPDATE log SET body = substr(body, 1, 40)";
    sqlx::raw_sql(damage).execute(&mut laptop.sql().await).await.unwrap();
    assert_eq!(laptop.run(&["token", "create", "Robot"]).0, 0);
}
