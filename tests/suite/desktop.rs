//! The program as a double click starts it, and as a shell on Windows uses it.

use serde_json::json;

use crate::support::binary::{Laptop, Server, command, run};
use crate::support::{Browser, Division};

fn double_click(laptop: &Laptop) -> std::process::Command {
    let mut program = command(&[]);
    program.env("SUNGKAHAN_DB", &laptop.db);
    program
}

#[tokio::test]
async fn a_last_backup_that_fails_is_reported_before_the_window_closes() {
    let laptop = Laptop::bare();
    std::fs::write(laptop.file("cup-backups"), "in the folder's way").unwrap();
    let mut server = Server::start_as_it_is(&mut double_click(&laptop));
    let (origin, set_up) = server.link("set-up");
    let desk = Browser::new(origin, None);
    desk.submit(set_up, &[("name", "Ana"), ("password", "seven shells")]).await;
    desk.post("/desk/stop", &[]).await.is(200);
    let complaint = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(complaint.lines().last().unwrap().contains("cup-backups"), "{complaint}");
    assert_eq!(server.child.wait().unwrap().code(), Some(1));
}

#[tokio::test]
async fn a_second_start_finds_the_first_which_its_pages_can_stop() {
    let laptop = Laptop::bare();
    let mut server = Server::start_as_it_is(&mut double_click(&laptop));
    let (origin, set_up) = server.link("set-up");
    let desk = Browser::new(origin, None);
    desk.submit(set_up, &[("name", "Ana"), ("password", "seven shells")])
        .await
        .says("Stop Sungkahan");

    let second = double_click(&laptop).output().unwrap();
    assert!(second.status.success());
    assert_eq!(
        String::from_utf8(second.stdout).unwrap(),
        format!("Sungkahan is already running at {origin}{set_up}\n")
    );
    desk.open(set_up).await.says("Your events");

    let own = gethostname::gethostname().into_string().unwrap();
    for (host, status) in [
        ("localhost:8080", 200),
        ("[::1]", 200),
        ("192.0.2.7", 200),
        (&own, 200),
        ("rebound.example", 421),
        (&format!("{own}.example"), 421),
    ] {
        desk.get_at(host, "/").await.is(status);
    }

    desk.post("/desk/stop", &[]).await.is(200).says("is stopping");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(laptop.file("cup-backups")).unwrap().count(), 1);
    assert!(!std::path::Path::new(&laptop.file("cup.db.link")).exists());
}

#[tokio::test]
async fn a_demo_beside_the_real_thing_has_a_cookie_of_its_own() {
    let demo = Server::start(&mut command(&["demo"]));
    let (origin, path) = demo.link("/desk/demo");
    let desk = Browser::new(origin, None);
    assert!(desk.get(path).await.header("set-cookie").starts_with("sungkahan_demo_session="));
    desk.get("/desk").await.is(200).omits("Stop Sungkahan");
    desk.post("/desk/stop", &[]).await.is(409);
}

#[tokio::test]
async fn an_export_is_ascii_and_can_be_written_to_a_file() {
    let laptop = Laptop::new();
    let (_server, api) = laptop.serve(&[]);
    Division::create(&api, 0, json!({})).await.with(&["Niño 𝕏", "Ben"]).await;
    let (file, printed) = (laptop.file("cup.json"), laptop.run(&["export", "1"]).1);
    assert!(printed.is_ascii() && printed.contains("Ni\\u00f1o \\ud835\\udd4f"));
    assert_eq!(laptop.run(&["export", "1", "--output", &file]), (0, String::new(), String::new()));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), printed);
    assert_eq!(run(&["audit", &file], "").0, 0);
    assert!(laptop.run(&["export", "1", "--output", &laptop.db]).2.contains("already exists"));
}
