//! The real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Api, Browser, DECIDED, GAME, miscopied};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sungkahan"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    // It may have stopped without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

struct Server {
    child: Child,
    printed: String,
}

impl Server {
    fn start(command: &mut Command) -> Server {
        let mut child = command.args(["--listen", "127.0.0.1:0"]).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let printed =
            lines.take_while(|line| !line.contains("Ctrl+C")).collect::<Vec<_>>().join("\n");
        Server { child, printed }
    }

    /// The origin and the path of the first printed link that holds `part`.
    fn link(&self, part: &str) -> (&str, &str) {
        let link = self
            .printed
            .split_whitespace()
            .find(|word| word.starts_with("http") && word.contains(part));
        let link = link.unwrap_or_else(|| panic!("no link with {part} in: {}", self.printed));
        link.split_at(7 + link[7..].find('/').unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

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
