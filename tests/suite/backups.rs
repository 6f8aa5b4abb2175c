//! Backing up and restoring, with the real binary.

use std::fs;
use std::time::Duration;

use chrono::TimeDelta;
use serde_json::json;
use sqlx::{Connection, Executor};

use crate::support::binary::{Laptop, field, run};
use crate::support::{Api, Browser, GAME, World};

fn files(folder: impl AsRef<std::path::Path>) -> Vec<String> {
    let all = fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<_> =
        all.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != "sungkahan-mark.txt");
    names.sort();
    names
}

/// With one game, and a backup of it as `good.db`.
async fn played() -> Laptop {
    let laptop = Laptop::new();
    let (_server, api) = laptop.serve(&[]);
    field(&api, 2, json!({"format": "single-elimination"})).await.draw(json!({})).await.is(201);
    api.post("/matches/1/games", json!({"south": 1, "north": 2, "record": GAME})).await.is(201);
    assert_eq!(
        run(&["user", "add", "Ana", "--administrator", "--db", &laptop.db], "seven shells\n").0,
        0
    );
    assert_eq!(laptop.run(&["backup", &laptop.file("good.db")]).0, 0);
    laptop
}

/// A copy of `good.db` with this done to it.
async fn altered(laptop: &Laptop, sql: &'static str) -> Vec<u8> {
    let copy = Laptop::bare();
    fs::copy(laptop.file("good.db"), &copy.db).unwrap();
    let mut db = copy.sql().await;
    db.execute(sql).await.unwrap();
    db.close().await.unwrap();
    fs::read(&copy.db).unwrap()
}

async fn bad_files(laptop: &Laptop) -> Vec<(Vec<u8>, &'static str)> {
    let good = fs::read(laptop.file("good.db")).unwrap();
    let newer = "INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, 1, checksum, 0 FROM _sqlx_migrations LIMIT 1";
    vec![
        (good[..good.len() - 4096].to_vec(), "damaged or cut short"),
        (good[..good.len() - 100].to_vec(), "damaged or cut short"),
        (good[..1000].to_vec(), "damaged or cut short"),
        (Vec::new(), "not a Sungkahan database"),
        (b"Name,School\n".repeat(100), "not a Sungkahan database"),
        (altered(laptop, "PRAGMA application_id = 7").await, "not a Sungkahan database"),
        (altered(laptop, newer).await, "newer"),
    ]
}

#[tokio::test]
async fn a_backup_taken_during_writes_restores_whole_on_another_machine() {
    let (laptop, other) = (Laptop::new(), Laptop::bare());
    let (_server, api) = laptop.serve(&["--backup-seconds", "1"]);
    let league = field(&api, 30, json!({"format": "round-robin"})).await.drawn().await;
    let (matches, (played, mut count)) = (league.matches().await, tokio::sync::watch::channel(0));
    let writing = tokio::spawn(async move {
        for one in matches {
            let game = json!({"south": one["south"], "north": one["north"], "record": GAME});
            api.post(&format!("/matches/{}/games", one["id"]), game).await.is(201);
            played.send_modify(|count| *count += 1);
        }
    });
    count.wait_for(|&count| count >= 5).await.unwrap();
    let arguments =
        ["backup".to_owned(), other.file("stick.db"), "--db".to_owned(), laptop.db.clone()];
    let backing_up =
        tokio::task::spawn_blocking(move || run(&arguments.each_ref().map(String::as_str), ""));
    assert_eq!(backing_up.await.unwrap().0, 0);
    assert!(!writing.is_finished());
    while !files(laptop.file("cup-backups")).iter().any(|name| name.starts_with("backup-")) {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    writing.abort();
    assert!(laptop.run(&["restore", &other.file("stick.db")]).2.contains("already running"));
    assert_eq!(other.run(&["restore", &other.file("stick.db")]).0, 0);
    assert!(other.sound_games(1).await.len() >= 5);
}

#[tokio::test]
async fn a_bad_file_is_refused_and_a_good_one_replaces_even_a_ruined_database() {
    let laptop = played().await;
    let data = || ["cup.db", "cup.db-wal"].map(|name| fs::read(laptop.file(name)).ok());
    let before = data();
    for (bytes, words) in bad_files(&laptop).await {
        fs::write(laptop.file("bad.db"), bytes).unwrap();
        let (code, _, complaint) = laptop.run(&["restore", &laptop.file("bad.db")]);
        assert!(code == 1 && complaint.contains(words), "{words}: {complaint}");
        assert!(data() == before);
    }
    for taken in [laptop.db.clone(), laptop.file("good.db"), laptop.file("")] {
        assert!(laptop.run(&["backup", &taken]).2.contains("already exists"));
    }
    assert_eq!(Laptop::bare().run(&["backup", &laptop.file("none.db")]).0, 1);
    fs::write(&laptop.db, "ruined").unwrap();
    let said = laptop.run(&["restore", &laptop.file("good.db")]).1;
    assert!(said.contains("before-restore") && said.contains(", last changed "), "{said}");
    assert_eq!(laptop.sound_games(1).await, [1]);
}

#[tokio::test]
async fn a_fresh_install_restores_from_its_first_page() {
    let (old, new) = (played().await, Laptop::bare());
    let (server, _) = new.serve(&[]);
    let (origin, set_up) = server.link("set-up");
    let (browser, restore, good) = (
        Browser::new(origin, None),
        format!("{set_up}/restore"),
        fs::read(old.file("good.db")).unwrap(),
    );
    browser.get(set_up).await.says("Restore a backup");
    browser.get("/").await.omits("Sample Cup");
    browser.upload("/desk/set-up/guess/restore", &[], b"").await.is(403);
    for (bytes, words) in bad_files(&old).await {
        browser.upload(&restore, &[], &bytes).await.is(422).says(words);
    }
    browser
        .upload(&restore, &[], &fs::read(&old.db).unwrap())
        .await
        .is(422)
        .says("working database");
    browser.upload(&restore, &[], &good).await.is(303);
    browser.get("/desk/sign-in").await.says("Its last change was at");
    let again = browser.upload(&restore, &[], &good).await;
    assert_eq!(again.is(303).header("location"), "/desk/sign-in", "sent twice, it acts once");
    browser.get(set_up).await.is(403);
    browser.get("/").await.says("Sample Cup");
    browser
        .submit("/desk/sign-in", &[("name", "Ana"), ("password", "seven shells")])
        .await
        .says("Sample Cup");
    assert_eq!(new.run(&["export", "1"]).1, old.run(&["export", "1"]).1);
    let correction =
        json!({"south": 1, "north": 2, "winner": 2, "replaces": 1, "reason": "Recounted"});
    Api::new(origin, Some(&old.token)).post("/matches/1/games", correction).await.is(201);
    assert_eq!(new.sound_games(1).await, [2]);
}

#[tokio::test]
async fn an_older_database_is_backed_up_before_it_is_migrated() {
    let laptop = Laptop::bare();
    let mut db = sqlx::ConnectOptions::connect(
        &sqlx::sqlite::SqliteConnectOptions::new().filename(&laptop.db).create_if_missing(true),
    )
    .await
    .unwrap();
    sqlx::migrate!().run_to(1, &mut db).await.unwrap();
    db.close().await.unwrap();
    assert_eq!(laptop.run(&["user", "list"]).0, 0);
    assert_eq!(laptop.run(&["user", "list"]).0, 0);
    let [kept] = &files(laptop.file("cup-backups"))[..] else { panic!("not one backup") };
    assert!(kept.starts_with("before-upgrade-"));
    let other = Laptop::bare();
    assert_eq!(other.run(&["restore", &laptop.file(&format!("cup-backups/{kept}"))]).0, 0);
    let applied: i64 = sqlx::query_scalar("SELECT count(*) FROM _sqlx_migrations")
        .fetch_one(&mut other.sql().await)
        .await
        .unwrap();
    assert_eq!(applied as usize, sqlx::migrate!().iter().len());
}

#[tokio::test]
async fn backups_rotate_in_both_folders_and_a_missing_stick_is_reported() {
    let (world, admin) = World::start().await;
    let (desk, stick) = (&admin.browser, tempfile::tempdir().unwrap());
    let (own, second) =
        (world.database.with_file_name("test-backups"), stick.path().join("test-backups"));
    for unfit in ["nowhere", own.parent().unwrap().to_str().unwrap()] {
        desk.post("/desk/backups", &[("action", "folder"), ("second_folder", unfit)]).await.is(422);
    }
    desk.submit(
        "/desk/backups",
        &[("action", "folder"), ("second_folder", stick.path().to_str().unwrap())],
    )
    .await;
    // One every five minutes of an old day, from 00:00 to 02:55, and a file that is not ours.
    let old = (0..36).map(|at| format!("backup-2020-01-01-{:02}{:02}00Z.db", at / 12, at % 12 * 5));
    old.chain(["notes.txt".into()]).for_each(|name| fs::write(second.join(name), "").unwrap());
    world.app.shift_clock(TimeDelta::seconds(5));
    desk.submit("/desk/backups", &[]).await.says("2 kept").says("14 kept");
    assert_eq!(
        files(&second)[..3],
        [
            "backup-2020-01-01-005500Z.db",
            "backup-2020-01-01-015500Z.db",
            "backup-2020-01-01-021000Z.db"
        ]
    );
    desk.submit("/desk/backups", &[("action", "alone")]).await;
    assert_eq!([files(&own).len(), files(&second).len()], [1, 2]);
    assert!(desk.get("/desk/backups/download").await.is(200).body.starts_with("SQLite format 3"));

    fs::remove_dir_all(stick.path()).unwrap();
    world.app.shift_clock(TimeDelta::seconds(5));
    desk.post("/desk/backups", &[("action", "alone")])
        .await
        .is(503)
        .says("is missing, or is not the stick that was chosen")
        .omits("Nothing was changed");
    desk.get("/desk").await.says("The last backup failed");
    assert_eq!((files(&own).len(), stick.path().exists()), (2, false));
}

#[tokio::test]
async fn what_a_restore_puts_aside_is_whole_in_one_file_and_never_overwritten() {
    let (crashed, other) = (Laptop::new(), Laptop::bare());
    assert_eq!(crashed.run(&["backup", &crashed.file("empty.db")]).0, 0);
    let (server, api) = crashed.serve(&[]);
    field(&api, 2, json!({"format": "single-elimination"})).await.draw(json!({})).await.is(201);
    api.post("/matches/1/games", json!({"south": 1, "north": 2, "record": GAME})).await.is(201);
    drop(server);
    for _ in 0..3 {
        assert_eq!(crashed.run(&["restore", &crashed.file("empty.db")]).0, 0);
    }
    let kept = files(crashed.file("cup-backups"));
    assert_eq!(kept.len(), 3, "{kept:?}");
    fs::copy(crashed.file(&format!("cup-backups/{}", kept[0])), &other.db).unwrap();
    assert_eq!(other.sound_games(1).await, [1]);
}
