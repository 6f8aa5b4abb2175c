//! The real binary, killed, starved of disk, memory and connections, and told to stop.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use reqwest::Method;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use serde_json::{Value, json};
use sqlx::Executor;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::binary::{Laptop, Server, field};
use crate::support::{Api, Browser, Division, GAME, Reply, id};

async fn league(api: &Api) -> (Division, Vec<Value>) {
    let division = field(api, 16, json!({"format": "round-robin"})).await.drawn().await;
    let matches = division.matches().await;
    (division, matches)
}

fn entering(api: &Api, one: &Value) -> reqwest::RequestBuilder {
    let game = json!({"south": one["south"], "north": one["north"], "record": GAME});
    api.request(Method::POST, &format!("/matches/{}/games", id(one))).json(&game)
}

async fn connect(server: &Server) -> TcpStream {
    TcpStream::connect(server.link("/").0.trim_start_matches("http://")).await.unwrap()
}

/// `KILLS=100 cargo test killed` is the whole trial.
#[tokio::test]
async fn killed_at_random_moments_it_keeps_every_acknowledged_result() {
    let kills = std::env::var("KILLS").map_or(3, |kills| kills.parse().unwrap());
    let (laptop, mut dice, mut kept) =
        (Laptop::new(), rand::rngs::StdRng::seed_from_u64(8), Vec::new());
    for _ in 0..kills {
        let (server, api) = laptop.serve(&["--backup-seconds", "1"]);
        let (division, matches) = league(&api).await;
        let (acknowledge, mut acknowledged) = tokio::sync::mpsc::unbounded_channel();
        for share in matches.chunks(30) {
            let (api, share, acknowledge) = (api.clone(), share.to_vec(), acknowledge.clone());
            tokio::spawn(async move {
                for one in share {
                    let Ok(reply) =
                        async { entering(&api, &one).send().await?.json::<Value>().await }.await
                    else {
                        break;
                    };
                    acknowledge.send(id(&reply)).unwrap();
                }
            });
        }
        drop(acknowledge);
        let mut ids = Vec::new();
        for _ in 0..dice.random_range(1..20) {
            ids.push(acknowledged.recv().await.unwrap());
        }
        std::thread::sleep(Duration::from_micros(dice.random_range(0..30_000)));
        drop(server);
        while let Some(id) = acknowledged.recv().await {
            ids.push(id);
        }
        assert!(ids.len() < matches.len(), "the kill came after the last game");
        kept.push((division.event, ids));
    }
    for (event, acknowledged) in &kept {
        let stored = laptop.sound_games(*event).await;
        assert!(
            acknowledged.iter().all(|id| stored.contains(id)),
            "{acknowledged:?} against {stored:?}"
        );
    }
    println!("{kills} kills, {} results", kept.iter().map(|(_, ids)| ids.len()).sum::<usize>());
}

#[tokio::test]
async fn a_disk_that_takes_no_more_gives_a_clear_error_and_then_recovers() {
    let laptop = Laptop::new();
    let (server, api) = laptop.serve_after("trap '' XFSZ");
    let (_, matches) = league(&api).await;
    let limit = |current| {
        prlimit(
            Some(Pid::from_child(&server.child)),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
        .unwrap()
    };
    // Room for a part of the next write.
    limit(Some(std::fs::metadata(laptop.file("cup.db-wal")).unwrap().len() + 10_000));
    for one in &matches[..3] {
        Reply::to(entering(&api, one)).await.is(503).says("disk is full");
    }
    assert!(api.list("/matches/1/games").await.is_empty());
    limit(None);
    let entry = id(&Reply::to(entering(&api, &matches[0])).await.is(201).json());
    assert_eq!(laptop.sound_games(1).await, [entry]);
}

#[tokio::test]
async fn a_locked_database_gives_a_clear_error_and_then_recovers() {
    let laptop = Laptop::new();
    let (_server, api) = laptop.serve(&[]);
    let ((_, matches), mut other) = (league(&api).await, laptop.sql().await);
    other.execute("BEGIN IMMEDIATE").await.unwrap();
    let refusal =
        Reply::to(entering(&api, &matches[0])).await.is(503).says("locked by another program");
    assert_eq!(refusal.header("retry-after"), "5");
    api.get("/divisions/1/standings").await.is(200);
    other.execute("ROLLBACK").await.unwrap();
    Reply::to(entering(&api, &matches[0])).await.is(201);
    assert_eq!(laptop.sound_games(1).await.len(), 1);
}

#[tokio::test]
async fn sigterm_finishes_the_request_in_flight_and_backs_it_up() {
    let laptop = Laptop::new();
    let (mut server, api) = laptop.serve(&[]);
    let (_, matches) = league(&api).await;
    let body = json!({"south": matches[0]["south"], "north": matches[0]["north"], "record": GAME})
        .to_string();
    let (mut stream, mut reply) = (connect(&server).await, vec![0; 25]);
    let head = format!(
        "POST /api/v1/matches/{}/games HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        id(&matches[0]),
        laptop.token,
        body.len()
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    stream.read_exact(&mut reply).await.unwrap();
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    while api.request(Method::GET, "/events").send().await.is_ok() {}
    stream.write_all(body.as_bytes()).await.unwrap();
    stream.read_to_end(&mut reply).await.unwrap();
    assert!(reply.starts_with(b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 201"));
    assert!(server.child.wait().unwrap().success());

    let backup =
        std::fs::read_dir(laptop.file("cup-backups")).unwrap().next().unwrap().unwrap().path();
    let other = Laptop::bare();
    assert_eq!(other.run(&["restore", backup.to_str().unwrap()]).0, 0);
    assert_eq!(other.sound_games(1).await.len(), 1);
}

#[tokio::test]
async fn slow_and_idle_connections_do_not_starve_the_rest() {
    let laptop = Laptop::new();
    let (server, api) = laptop.serve_after("ulimit -n 200");
    let ((_, matches), mut held) = (league(&api).await, Vec::new());
    let starts = [
        "",
        "GET / HTTP/1.1\r\nHost:",
        "POST /check HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\nrecord=",
    ];
    for start in starts.iter().cycle().take(450) {
        let mut stream = connect(&server).await;
        stream.write_all(start.as_bytes()).await.unwrap();
        held.push(stream);
    }
    // Sooner than any of those would time out, and on a new connection.
    let fresh = Api::new(server.link("/").0, Some(&laptop.token));
    Reply::to(entering(&fresh, &matches[0]).timeout(Duration::from_secs(10))).await.is(201);
    assert_eq!(held[0].read(&mut [0]).await.unwrap(), 0, "the oldest is still open");
}

#[tokio::test]
async fn each_limit_is_named_under_a_cap_on_memory_and_processor_time() {
    let laptop = Laptop::new();
    let (server, api) = laptop.serve_after("ulimit -d 400000; ulimit -t 90");
    let two = field(&api, 2, json!({"format": "single-elimination"})).await;
    let lines =
        |count: usize| (0..count).map(|number| format!("Sample {number}\n")).collect::<String>();
    two.import(lines(20_002), "").await.is(422).says("20000 rows");
    two.import(lines(10_001), "").await.is(422).says("10000");
    two.import(vec![b'a'; (10 << 20) + 1], "").await.is(413).says("10 MiB");
    let mut bomb = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    bomb.start_file(
        "xl/workbook.xml",
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    std::io::Write::write_all(&mut bomb, &vec![0; 101 << 20]).unwrap();
    two.import(bomb.finish().unwrap().into_inner(), "").await.is(422).says("100 MiB");
    api.post(&two.path("entrants"), json!({"name": "ñ".repeat(201)})).await.is(422).says("200");
    api.post(&two.path("entrants"), json!({"name": "a".repeat(1 << 20)}))
        .await
        .is(413)
        .says("1 MiB");
    let form = Browser::new(server.link("/").0, None)
        .request(Method::POST, "/check")
        .body(vec![b'a'; (1 << 20) + 1]);
    Reply::to(form).await.is(413);

    two.draw(json!({})).await.is(201);
    for (record, limit) in
        [(format!("{{{}}} S1", "a".repeat(65_536)), "64 KiB"), ("S1 ".repeat(5_001), "5000")]
    {
        api.post(
            "/matches/1/games",
            json!({"south": 1, "north": 2, "winner": 1, "record": record}),
        )
        .await
        .is(422)
        .says(limit);
    }
    field(&api, 101, json!({"format": "round-robin"}))
        .await
        .draw(json!({}))
        .await
        .is(422)
        .says("100");
    field(&api, 2_100, json!({"format": "round-robin", "groups": 21}))
        .await
        .draw(json!({}))
        .await
        .is(422)
        .says("100000");
}

#[tokio::test]
async fn closing_its_terminal_makes_a_last_backup() {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    let (laptop, terminal) =
        (Laptop::new(), openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap());
    grantpt(&terminal).and_then(|()| unlockpt(&terminal)).unwrap();
    let screen = std::fs::File::create(ptsname(&terminal, []).unwrap().to_str().unwrap()).unwrap();
    let mut serving =
        crate::support::binary::command(&["serve", "--listen", "127.0.0.1:0", "--db", &laptop.db]);
    let mut server =
        Server { child: serving.stdout(screen).spawn().unwrap(), printed: String::new() };
    let terminal = std::fs::File::from(terminal);
    server.printed = crate::support::binary::greeting(&terminal);
    field(&Api::new(server.link("/").0, Some(&laptop.token)), 2, json!({"format": "swiss"})).await;
    kill_process(Pid::from_child(&server.child), Signal::HUP).unwrap();
    assert!(server.child.wait().unwrap().success());
    let newest = std::fs::read_dir(laptop.file("cup-backups"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .max()
        .unwrap();
    assert!(Laptop::bare().run(&["restore", newest.to_str().unwrap()]).1.contains("last changed"));
}

/// A full pipe blocks its writer as a Windows console does while text is selected in it.
#[tokio::test]
async fn a_console_that_takes_no_output_holds_nothing_up() {
    let (laptop, (_unread, mut console)) = (Laptop::new(), std::io::pipe().unwrap());
    std::io::Write::write_all(&mut console, &[b'.'; 65_536]).unwrap();
    // So each backup fails, and says so.
    std::fs::write(laptop.file("cup-backups"), "").unwrap();
    let mut serving =
        crate::support::binary::command(&["serve", "--backup-seconds", "1", "--db", &laptop.db]);
    let server = Server::start(serving.stderr(console));
    while std::fs::read_to_string(laptop.file("cup.db.log"))
        .unwrap_or_default()
        .matches("A backup failed")
        .count()
        < 2
    {
        let fresh = Api::new(server.link("/").0, Some(&laptop.token));
        Reply::to(
            fresh
                .request(Method::POST, "/events")
                .json(&json!({"name": "Cup"}))
                .timeout(Duration::from_secs(20)),
        )
        .await
        .is(201);
        tokio::time::sleep(Duration::from_millis(300)).await;
    }
}

#[tokio::test]
async fn the_last_backup_does_not_wait_for_a_request_in_flight() {
    let laptop = Laptop::new();
    let (mut server, api) = laptop.serve(&[]);
    let mut slow = connect(&server).await;
    slow.write_all(b"POST /check HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\nrecord=")
        .await
        .unwrap();
    field(&api, 2, json!({"format": "swiss"})).await;
    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    let backups = || std::fs::read_dir(laptop.file("cup-backups")).into_iter().flatten();
    while !backups().any(|file| file.unwrap().file_name().to_str().unwrap().starts_with("backup-"))
    {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    slow.write_all(&[b'x'; 93]).await.unwrap();
    assert!(slow.read(&mut [0]).await.unwrap() > 0, "the request was given up first");
    assert!(server.child.wait().unwrap().success());
}

#[tokio::test]
async fn a_connection_that_has_been_used_outlasts_one_that_never_speaks() {
    let laptop = Laptop::new();
    let (server, _) = &laptop.serve(&[]);
    let (mut used, request) =
        (connect(server).await, b"HEAD /static/icon.svg HTTP/1.1\r\nHost: x\r\n\r\n");
    used.write_all(request).await.unwrap();
    assert!(used.read(&mut [0; 4096]).await.unwrap() > 0);
    assert_eq!(connect(server).await.read(&mut [0]).await.unwrap(), 0);
    used.write_all(request).await.unwrap();
    assert!(used.read(&mut [0; 4096]).await.unwrap() > 0);
}
