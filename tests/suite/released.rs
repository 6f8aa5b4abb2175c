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
