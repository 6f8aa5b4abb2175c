//! The real binary.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Api, Division, id};

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sungkahan"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
pub fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    // It may have stopped without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// What a server prints until it is ready.
pub fn greeting(output: impl Read) -> String {
    let lines = BufReader::new(output).lines().map(Result::unwrap);
    lines.take_while(|line| !line.contains("Ctrl+C")).collect::<Vec<_>>().join("\n")
}

pub struct Server {
    pub child: Child,
    pub printed: String,
}

impl Server {
    pub fn start(command: &mut Command) -> Server {
        Server::start_as_it_is(command.args(["--listen", "127.0.0.1:0"]))
    }

    pub fn start_as_it_is(command: &mut Command) -> Server {
        let mut child = command.spawn().unwrap();
        Server { printed: greeting(child.stdout.take().unwrap()), child }
    }

    /// The origin and the path of the first printed link that holds `part`.
    pub fn link(&self, part: &str) -> (&str, &str) {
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
        // It may have been stopped already.
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

/// A folder with a database in it, and a token for its API.
pub struct Laptop {
    pub folder: TempDir,
    pub db: String,
    pub token: String,
}

impl Laptop {
    pub fn bare() -> Laptop {
        let folder = tempfile::tempdir().unwrap();
        Laptop {
            db: folder.path().join("cup.db").display().to_string(),
            folder,
            token: String::new(),
        }
    }

    pub fn new() -> Laptop {
        let mut laptop = Laptop::bare();
        laptop.token = laptop.run(&["token", "create", "Robot"]).1.trim().to_owned();
        laptop
    }

    pub fn file(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    pub fn run(&self, arguments: &[&str]) -> (i32, String, String) {
        run(&[arguments, &["--db", &self.db]].concat(), "")
    }

    pub fn serve(&self, options: &[&str]) -> (Server, Api) {
        self.start(command(&["serve"]).args(options))
    }

    /// The same, after a line of shell that sets its limits.
    #[cfg(target_os = "linux")]
    pub fn serve_after(&self, shell: &str) -> (Server, Api) {
        let mut wrapped = Command::new("sh");
        wrapped.args([
            "-c",
            &format!("{shell}; exec \"$0\" \"$@\""),
            env!("CARGO_BIN_EXE_sungkahan"),
            "serve",
        ]);
        self.start(wrapped.stdout(Stdio::piped()))
    }

    fn start(&self, command: &mut Command) -> (Server, Api) {
        let server = Server::start(command.args(["--db", &self.db]).stderr(Stdio::null()));
        let api = Api::new(server.link("/").0, Some(&self.token));
        (server, api)
    }

    pub async fn sql(&self) -> sqlx::SqliteConnection {
        sqlx::ConnectOptions::connect(&sqlx::sqlite::SqliteConnectOptions::new().filename(&self.db))
            .await
            .unwrap()
    }

    /// Checks the file and the event's audit, and returns the ids of the event's games.
    pub async fn sound_games(&self, event: i64) -> Vec<i64> {
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check")
            .fetch_one(&mut self.sql().await)
            .await
            .unwrap();
        assert_eq!(verdict, "ok");
        let archive = self.run(&["export", &event.to_string()]).1;
        std::fs::write(self.file("archive.json"), &archive).unwrap();
        let (code, printed, complaint) = run(&["audit", &self.file("archive.json")], "");
        assert_eq!(code, 0, "{printed}{complaint}");
        let archive: Value = serde_json::from_str(&archive).unwrap();
        let matches = archive["divisions"][0]["matches"].as_array().unwrap();
        matches.iter().flat_map(|one| one["games"].as_array().unwrap()).map(id).collect()
    }
}

/// An undrawn division of so many, registered in one request.
pub async fn field(api: &Api, entrants: usize, stage: Value) -> Division {
    let division = Division::create(api, 0, json!({"stages": [stage]})).await;
    division
        .import((0..entrants).map(|number| format!("Sample {number}\n")).collect::<String>(), "")
        .await
        .is(201);
    division
}
