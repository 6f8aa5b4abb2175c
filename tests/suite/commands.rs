//! The real binary.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::binary::{Server, command, run};
use crate::support::{Api, Browser, DECIDED, GAME, World, miscopied};

#[test]
fn verify_draws_the_board_at_a_fault() {
    let (code, printed, _) = run(&["verify", "-"], &format!("[South \"Ana\"] {}", miscopied()));
    assert_eq!(code, 1);
    insta::assert_snapshot!(printed);
}

#[test]
fn verify_prints_a_line_of_json_for_each_record() {
    let (code, printed, _) =
        run(&["verify", "--json", "-"], &format!("S9\n[Game \"Sungka\"] {GAME}"));
    let lines: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((code, &lines[0]["verdict"]), (1, &json!("unreadable")));
    let verified = json!({
        "verdict": "verified", "message": "Every move is legal, and the game ends South 60, North 38.",
        "position": "0,0,0,0,0,0,0/60 0,0,0,0,0,0,0/38", "score": [60, 38], "moves": 55, "gaps": 0, "at_move": null,
    });
    assert_eq!(lines[1..], [verified]);
}

fn line(arguments: &[&str], record: &str) -> Value {
    serde_json::from_str(&run(&[&["verify", "--json", "-"], arguments].concat(), record).1).unwrap()
}

#[test]
fn verify_diagnoses_a_faulty_record() {
    let slip = format!("{} 60-38", miscopied());
    let first = &line(&["--diagnose"], &slip)["diagnoses"][0];
    assert_eq!((&first["kind"], &first["at_move"]), (&json!("wrong-pit"), &json!(12)));
    assert_eq!(line(&[], first["record"].as_str().unwrap())["verdict"], "verified");
    assert_eq!(line(&["--diagnose"], &format!("{GAME} 59-39"))["diagnoses"][0]["kind"], "miscount");
    assert_eq!(line(&["--diagnose"], GAME).get("diagnoses"), None);
    insta::assert_snapshot!(run(&["verify", "--diagnose", "-"], &slip).1);
}

#[test]
fn verify_solves_a_game_that_stops_early_or_says_that_it_cannot() {
    let stopped = GAME.split(" 22.").next().unwrap();
    let best = line(&["--solve"], stopped)["best_play"].clone();
    assert_eq!(best[0].as_u64().unwrap() + best[1].as_u64().unwrap(), 98);
    assert!(
        run(&["verify", "--solve", "-"], stopped)
            .1
            .contains(&format!("the game ends South {}", best[0]))
    );

    let hurried = ["--solve", "--solve-seconds", "0"];
    assert_eq!(line(&hurried, "S5").get("best_play"), Some(&Value::Null));
    assert!(run(&[&["verify", "-"], &hurried[..]].concat(), "S5").1.contains("out of reach"));
    for unsolvable in [GAME, "Sb3cw", &miscopied()] {
        assert_eq!(line(&["--solve"], unsolvable).get("best_play"), None);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_event_is_exported_while_it_is_served_and_audited_with_no_database() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.enter(1, 4, json!({"record": GAME})).await.is(201);
    let page = world.visitor().get("/events/1/log/1").await.text();
    let noted = page.split_once("fingerprint: ").unwrap().1.split(' ').next().unwrap();
    four.play_out().await;

    let db = world.database.to_str().unwrap();
    let (code, archive, _) = run(&["export", "1", "--db", db], "");
    assert_eq!((code, &archive), (0, &world.visitor().get("/events/1/archive.json").await.body));
    let (code, _, complaint) = run(&["export", "7", "--db", db], "");
    assert!(code == 1 && complaint.contains("1  Sample Cup"), "{complaint}");

    let says = |arguments: &[&str], archive: &str, status: i32, words: &str| {
        let (code, printed, complaint) = run(&[&["audit", "-"], arguments].concat(), archive);
        assert!(
            code == status && (printed.clone() + &complaint).contains(words),
            "{code}: {printed}{complaint}"
        );
    };
    says(&["--fingerprint", noted], &archive, 0, "Rows 1 to 9 are as they were");
    says(&["--fingerprint", "9-0000-0000-0000-0000"], &archive, 1, "has been rewritten");
    says(&["--fingerprint", "9-0000"], &archive, 2, "at least 16 digits");
    says(
        &[],
        &archive.replacen("\"rank\": 2", "\"rank\": 1", 1),
        1,
        "rank: the archive says 1, but its log gives 2",
    );
    says(&[], &archive[..900], 1, "not a whole Sungkahan archive");
    says(&[], "{}", 1, "not a Sungkahan archive");
    says(&[], &archive.replace("\"version\": 1", "\"version\": 2"), 1, "newer Sungkahan");

    let mut saved = tempfile::NamedTempFile::new().unwrap();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{archive}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    saved.write_all(&utf16).unwrap();
    assert_eq!(run(&["audit", saved.path().to_str().unwrap()], "").0, 0);
}

#[test]
fn verify_exits_by_the_worst_that_it_met() {
    assert_eq!(run(&["verify", "-"], DECIDED).0, 0);
    assert_eq!(run(&["verify", "-"], "S5").0, 1);
    let (code, printed, complaint) = run(&["verify", "no-such-file", "-"], GAME);
    assert_eq!(code, 2);
    assert!(printed.contains("verified") && complaint.contains("no-such-file"));
}

#[tokio::test]
async fn accounts_and_tokens_are_made_while_the_server_runs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder").join("cup #1.db");
    let db = path.to_str().unwrap();
    let server = Server::start(command(&[]).env("SUNGKAHAN_DB", db));
    let (origin, set_up) = server.link("set-up");
    assert!(server.printed.contains(db));

    let (code, token, _) = run(&["token", "create", "Robot", "--db", db], "");
    assert_eq!((code, token.lines().count()), (0, 1));
    Api::new(origin, Some(token.trim())).post("/events", json!({"name": "Cup"})).await.is(201);
    let browser = Browser::new(origin, None);
    browser.get(set_up).await.is(200);

    assert_eq!(run(&["user", "add", "Ana", "--administrator", "--db", db], "short\n").0, 1);
    assert_eq!(run(&["user", "add", "Ana", "--administrator", "--db", db], "seven shells\n").0, 0);
    assert_eq!(run(&["user", "reset-password", "ana", "--db", db], "eight shells\n").0, 0);
    assert_eq!(
        run(&["user", "list", "--db", db], "").1,
        "Ana\tadministrator\nRobot\tadministrator\n"
    );
    browser
        .submit("/desk/sign-in", &[("name", "Ana"), ("password", "eight shells")])
        .await
        .says("Cup");

    let (code, _, complaint) = run(&["serve", "--db", db, "--listen", "127.0.0.1:0"], "");
    assert!(code == 1 && complaint.contains("already running"), "{complaint}");
    drop(server);
    assert!(!Server::start(&mut command(&["serve", "--db", db])).printed.contains("set-up"));
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let essay = "My summer holiday. ".repeat(100);
    file.write_all(essay.as_bytes()).unwrap();
    let (code, _, complaint) = run(&["user", "list", "--db", file.path().to_str().unwrap()], "");
    assert!(code == 1 && complaint.contains("Cannot open"), "{complaint}");
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), essay);
}

#[tokio::test]
async fn the_demo_prints_a_link_that_signs_in() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(command(&["demo"]).env("TMPDIR", folder.path()));
    let (origin, link) = server.link("demo");
    let browser = Browser::new(origin, None);
    browser.get("/desk/demo/guess").await.is(404);
    browser.get(link).await.is(303);
    browser.get("/desk").await.says("Sample Harvest Festival");
}

#[test]
fn a_mistyped_database_is_not_made_by_a_command_that_only_reads() {
    let laptop = crate::support::binary::Laptop::bare();
    let other = laptop.file("other");
    let reading: [&[&str]; 6] = [
        &["export", "1"],
        &["publish", "1", &other],
        &["backup", &other],
        &["token", "list"],
        &["token", "revoke", "1"],
        &["user", "list"],
    ];
    for command in reading {
        assert!(laptop.run(command).2.contains("There is no database"), "{command:?}");
    }
    assert_eq!(std::fs::read_dir(&laptop.folder).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_new_database_is_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let laptop = crate::support::binary::Laptop::new();
    assert_eq!(std::fs::metadata(&laptop.db).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn verify_keeps_the_order_of_a_long_file() {
    let is_faulty = |number: usize| number.is_multiple_of(7);
    let record = |number| {
        format!(
            "[Game \"Sungka\"]\n{}\n",
            if is_faulty(number) { "1. S1-1" } else { crate::support::DECIDED }
        )
    };
    let mut file = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut file, (1..=4_500).map(record).collect::<String>().as_bytes())
        .unwrap();
    let run = |flags: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sungkahan"));
        String::from_utf8(
            command.arg("verify").args(flags).arg(file.path()).output().unwrap().stdout,
        )
        .unwrap()
    };
    let json = run(&["--json"]);
    assert!(json.lines().map(|line| line.contains("illegal")).eq((1..=4_500).map(is_faulty)));
    let words = run(&[]);
    let numbers = words
        .split(", record ")
        .skip(1)
        .map(|rest| rest.split(':').next().unwrap().parse::<usize>().unwrap());
    assert!(numbers.eq(1..=4_500));
}
