//! When the laptop dies at noon.

use std::fs;

use chrono::TimeDelta;
use serde_json::json;

use crate::support::binary::{Laptop, Server, field, run};
use crate::support::{Api, Browser, GAME, Phone, World, tap_log};

const ANA: [(&str, &str); 2] = [("name", "Ana"), ("password", "seven shells")];

async fn first_account(server: &Server) -> Browser {
    let (origin, set_up) = server.link("set-up");
    let desk = Browser::new(origin, None);
    desk.submit(set_up, &ANA).await;
    desk
}

async fn print_cards(desk: &Browser, address: &str) -> Vec<String> {
    desk.submit("/desk/events/1/cards", &[("address", address)]).await.card_paths()
}

/// The drill of docs/running.md, by the pages alone.
#[tokio::test]
async fn the_stick_goes_into_another_laptop_and_the_event_goes_on() {
    let (first, second, stick) = (Laptop::bare(), Laptop::bare(), tempfile::tempdir().unwrap());
    let (server, _) = first.serve(&[]);
    let (desk, volunteer) = (first_account(&server).await, Browser::new(server.link("/").0, None));
    desk.submit("/desk/quick", &[("name", "Noon Cup"), ("names", "Ana\nBen\nCora\nDan")]).await;
    desk.submit(
        "/desk/events/1/tables",
        &[("tables", "2"), ("automatic", "yes"), ("no_show_minutes", "5")],
    )
    .await;
    let cards = print_cards(&desk, server.link("/").0).await;
    volunteer.submit(&cards[0], &[("name", "Tala")]).await;
    Phone::open(&volunteer, "phone").await.send(1, &tap_log(7), "").await.is(200);
    desk.submit(
        "/desk/backups",
        &[("action", "folder"), ("second_folder", stick.path().to_str().unwrap())],
    )
    .await;
    let lost = [
        ("one", "2"),
        ("other", "3"),
        ("board", "1"),
        ("game", "1"),
        ("winner", "2"),
        ("tapped", "yes"),
    ];
    desk.submit("/desk/matches/2", &lost).await.says("Ben wins");

    // It is started before the first dies, so that it has another address.
    let (spare, _) = second.serve(&[]);
    drop(server);
    let (origin, set_up) = spare.link("set-up");
    let (desk, volunteer) = (Browser::new(origin, None), Browser::new(origin, None));
    let files =
        fs::read_dir(stick.path().join("cup-backups")).unwrap().map(|file| file.unwrap().path());
    let newest = files.filter(|file| file.extension().unwrap() == "db").max().unwrap();
    desk.upload(&format!("{set_up}/restore"), &[], &fs::read(newest).unwrap()).await.is(303);
    desk.submit("/desk/sign-in", &ANA).await;
    desk.get("/desk/events/1")
        .await
        .says("Restored from a backup on")
        .says("Enter again every result since")
        .says("does not reach this computer");
    assert_eq!(print_cards(&desk, origin).await, cards);

    let user = volunteer.get(&cards[0]).await.says("Go on as Tala").field("resume");
    volunteer.submit(&cards[0], &[("resume", &user)]).await.says("Table 1");
    assert_eq!(Phone::open(&volunteer, "phone").await.start["kept"]["tape"], tap_log(7));
    desk.submit("/desk/matches/2", &lost).await.says("Ben wins");
    assert_eq!(second.sound_games(1).await, [1]);
}

#[tokio::test]
async fn a_restore_revives_no_token_or_card_that_was_revoked_since() {
    let laptop = Laptop::new();
    let kept_token = laptop.run(&["token", "create", "Other"]).1.trim().to_owned();
    assert_eq!(
        run(&["user", "add", "Ana", "--administrator", "--db", &laptop.db], "seven shells\n").0,
        0
    );
    let (server, api) = laptop.serve(&[]);
    let origin = server.link("/").0.to_owned();
    let (desk, volunteer) = (Browser::new(&origin, None), Browser::new(&origin, None));
    field(&api, 4, json!({"format": "single-elimination"})).await.draw(json!({})).await.is(201);
    desk.submit("/desk/sign-in", &ANA).await;
    desk.submit(
        "/desk/events/1/tables",
        &[("tables", "2"), ("automatic", "yes"), ("no_show_minutes", "5")],
    )
    .await;
    let cards = print_cards(&desk, "venue.test").await;
    let session = volunteer
        .post(&cards[0], &[("name", "Tala")])
        .await
        .header("set-cookie")
        .split(['=', ';'])
        .nth(1)
        .unwrap()
        .to_owned();
    assert_eq!(laptop.run(&["backup", &laptop.file("noon.db")]).0, 0);
    desk.submit("/desk/events/1/cards/revoke", &[("card", "1")]).await;
    assert_eq!(laptop.run(&["token", "revoke", "1"]).0, 0);
    drop(server);

    // The second restore replaces a database that knows only what the first passed on.
    for _ in 0..2 {
        assert_eq!(laptop.run(&["restore", &laptop.file("noon.db")]).0, 0);
    }
    let (server, revoked) = laptop.serve(&[]);
    let origin = server.link("/").0;
    let game = json!({"south": 1, "north": 4, "record": GAME});
    revoked.post("/matches/1/games", game.clone()).await.is(401);
    Api::new(origin, Some(&kept_token)).post("/matches/1/games", game).await.is(201);
    Browser::new(origin, Some(&session)).open("/desk/events/1/tables/1").await.says("Sign in");
    Browser::new(origin, None).open(&cards[0]).await.omits("Table 1");
    Browser::new(origin, None).open(&cards[1]).await.says("Table 2");
}

#[tokio::test]
async fn another_stick_at_the_same_letter_is_left_alone() {
    let ((world, admin), stick) = (World::start().await, tempfile::tempdir().unwrap());
    let (desk, folder) = (&admin.browser, stick.path().join("test-backups"));
    let choose = [("action", "folder"), ("second_folder", stick.path().to_str().unwrap())];
    let back_up = async || {
        world.app.shift_clock(TimeDelta::seconds(5));
        desk.post("/desk/backups", &[("action", "now")]).await
    };
    desk.submit("/desk/backups", &choose).await;
    fs::remove_dir_all(&folder).unwrap();
    back_up().await.is(503).says("is not the stick that was chosen");
    assert!(!folder.exists());

    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("sungkahan-mark.txt"), "another laptop's").unwrap();
    back_up().await.is(503);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    // As 0.1.0 left it.
    fs::remove_file(folder.join("sungkahan-mark.txt")).unwrap();
    sqlx::query("UPDATE installation SET second_mark = NULL")
        .execute(&mut world.sql().await)
        .await
        .unwrap();
    back_up().await.is(303);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[tokio::test]
async fn when_both_folders_fail_it_is_this_computer_that_is_reported() {
    let ((world, admin), stick) = (World::start().await, tempfile::tempdir().unwrap());
    let choose = [("action", "folder"), ("second_folder", stick.path().to_str().unwrap())];
    admin.browser.submit("/desk/backups", &choose).await;
    let own = world.database.with_file_name("test-backups");
    fs::remove_dir_all(&own).unwrap();
    fs::write(&own, "in the way").unwrap();
    fs::remove_dir_all(stick.path().join("test-backups")).unwrap();
    let refused = admin.browser.post("/desk/backups", &[("action", "now")]).await.is(503);
    refused.says("test-backups").omits("is not the stick that was chosen");
}
