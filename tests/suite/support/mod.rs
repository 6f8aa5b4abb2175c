//! A real server on a real database, and the people who use it.

pub mod binary;
mod clients;
mod division;
mod phone;
pub mod school;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub use clients::{Api, Browser, Reply};
pub use division::Division;
pub use phone::{Phone, tap_log};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use sungkahan::internal::app::{self, Actor, App, Reader, Subject, accounts, backups, events};
use sungkahan::internal::archive::audit::audit;
use sungkahan::internal::archive::{Archive, Role, read_chain, rebuild};
use sungkahan::internal::tournament::{DivisionId, EventId};
use sungkahan::internal::web::Site;
use sungkahan::internal::web::routes::Route;
use sungkahan::internal::web::venue::Network;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

/// A whole game, which South wins 60–38 in 55 moves.
pub const GAME: &str = "1. S1-6 & N1-6 2. N6-7-6 3. S6-6-3 4. N3 5. S1-7-7 6. N4-7 7. S7 8. N3 9. S3 \
    10. N5-1 11. S6-3 12. N3 13. S2 14. N7 15. S2-4 16. N1 17. S2-1-3 18. N7-2 19. S5 20. N5-7-4 \
    21. S6 22. N6 23. S2 24. N3-7-1-5-3-5-7 25. S1-2-3-4-5-6-7";
/// South has 54 before North has moved.
pub const DECIDED: &str = "1. S1-2-7-7-1-3-1-4-7";

pub const PNG: &[u8] = include_bytes!("../../fixtures/logo.png");

/// `GAME` with a wrong pit in turn 5, so that move 12 is from an empty one.
pub fn miscopied() -> String {
    GAME.replace("5. S1-7-7", "5. S3-7-7")
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1933), failure_persistence: None, ..Config::default() }
}

pub fn id(object: &Value) -> i64 {
    object["id"].as_i64().unwrap_or_else(|| panic!("no id in {object}"))
}

/// A route's path, with `id` for its first parameter and 1 for any others.
pub fn at(route: &Route, id: &str) -> String {
    let mut ids = [id].into_iter().chain(std::iter::repeat("1"));
    let parts = route
        .path
        .split('/')
        .map(|part| if part.starts_with('{') { ids.next().unwrap() } else { part });
    parts.collect::<Vec<_>>().join("/")
}

pub struct World {
    pub app: App,
    pub base: String,
    pub database: PathBuf,
    /// What the server takes for the machine's networks. It never sees the real ones.
    pub networks: Arc<Mutex<Vec<Network>>>,
    /// Kept, so that a restart has the same port.
    socket: std::net::TcpListener,
    server: Server,
    _folder: TempDir,
}

/// Someone with an account, at both a browser and the API.
pub struct Person {
    pub actor: Actor,
    pub api: Api,
    pub browser: Browser,
}

pub struct SecondServer {
    visitor: Browser,
    _stop: oneshot::Sender<()>,
}

impl SecondServer {
    pub async fn get(&self, path: &str) -> Reply {
        self.visitor.get(path).await
    }
}

type Server = (oneshot::Sender<()>, JoinHandle<std::io::Result<()>>);

async fn shut_down(app: &App, (stop, stopped): Server) {
    stop.send(()).unwrap();
    stopped.await.unwrap().unwrap();
    app.close().await;
}

fn serve(app: &App, socket: &std::net::TcpListener, networks: &Arc<Mutex<Vec<Network>>>) -> Server {
    let (listener, seen) =
        (TcpListener::from_std(socket.try_clone().unwrap()).unwrap(), networks.clone());
    let site = Site::new(app.clone()).with_networks(move || seen.lock().unwrap().clone());
    let (stop, told) = oneshot::channel();
    (stop, tokio::spawn(site.serve(listener, async { drop(told.await) })))
}

impl World {
    /// With no account yet.
    pub async fn empty() -> World {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("test.db");
        let app = App::open(&database).await.unwrap();
        let socket = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        let base = format!("http://{}", socket.local_addr().unwrap());
        let networks = Arc::default();
        let server = serve(&app, &socket, &networks);
        World { app, base, database, networks, socket, server, _folder: folder }
    }

    pub async fn stop(self) {
        shut_down(&self.app, self.server).await;
    }

    /// Stops the server and starts another on the same database, at the same time of day.
    pub async fn restart(self) -> World {
        shut_down(&self.app, self.server).await;
        let app = App::open(&self.database).await.unwrap();
        app.shift_clock(self.app.now() - app.now());
        World { server: serve(&app, &self.socket, &self.networks), app, ..self }
    }

    pub async fn start() -> (World, Person) {
        let world = World::empty().await;
        let administrator = world.person("Admin", true).await;
        (world, administrator)
    }

    pub async fn person(&self, name: &str, administrator: bool) -> Person {
        let actor =
            accounts::console_add_account(&self.app, name, None, administrator).await.unwrap();
        let token = accounts::console_create_token(&self.app, name).await.unwrap();
        let session = accounts::start_session(&self.app, actor.id).await.unwrap();
        let browser = Browser::new(&self.base, Some(&session));
        Person { actor, api: Api::new(&self.base, Some(&token)), browser }
    }

    pub async fn official(&self, by: &Person, event: i64, name: &str, role: Role) -> Person {
        let person = self.person(name, false).await;
        accounts::appoint(&by.actor, EventId(event), name, None, role).await.unwrap();
        person
    }

    /// A visitor to a second server on the same database, which has nothing cached. It stops with them.
    pub async fn with_empty_caches(&self) -> SecondServer {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let visitor = Browser::new(&format!("http://{}", listener.local_addr().unwrap()), None);
        let site = Site::new(self.app.with_empty_caches());
        let (_stop, told) = oneshot::channel();
        tokio::spawn(site.listen(listener, async { drop(told.await) }));
        SecondServer { visitor, _stop }
    }

    /// Another laptop, on which this one's backup has been restored.
    pub async fn restored_elsewhere(&self, administrator: &Person) -> World {
        let (_, backup) = backups::download_backup(&administrator.actor).await.unwrap();
        let other = World::empty().await;
        let key = accounts::set_up_key(&other.app).await.unwrap().unwrap();
        other.visitor().upload(&format!("/desk/set-up/{key}/restore"), &[], &backup).await.is(303);
        other
    }

    pub fn public(&self) -> Api {
        Api::new(&self.base, None)
    }

    pub fn visitor(&self) -> Browser {
        Browser::new(&self.base, None)
    }

    /// A connection of the test's own, behind the application's back.
    pub async fn sql(&self) -> sqlx::SqliteConnection {
        let options = sqlx::sqlite::SqliteConnectOptions::new().filename(&self.database);
        sqlx::ConnectOptions::connect(&options).await.unwrap()
    }

    /// Checks that the log alone gives the division's facts, and that the event's archive passes its audit.
    pub async fn audit(&self, division: &Division) {
        let rows = read_chain(
            &events::log(&self.app, Reader::Public, EventId(division.event)).await.unwrap(),
        )
        .unwrap();
        let stored = app::division::view(
            &self.app,
            Reader::Public,
            Subject::Division(DivisionId(division.id)),
        )
        .await
        .unwrap();
        assert_eq!(rebuild(rows)[&stored.id], *stored.facts);
        assert_eq!(stored.progress.stranded, []);
        assert_eq!(audit(&self.archive(division.event).await, &[]).flaws, []);
    }

    pub async fn archive(&self, event: i64) -> Archive {
        serde_json::from_slice(
            &events::archive(&self.app, Reader::Console, EventId(event), Vec::new()).await.unwrap(),
        )
        .unwrap()
    }

    /// Whether these bytes are anywhere in the database's files.
    pub fn stores(&self, text: &str) -> bool {
        let files = std::fs::read_dir(self.database.parent().unwrap()).unwrap();
        let bytes: Vec<_> =
            files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
        String::from_utf8_lossy(&bytes).contains(text)
    }

    pub async fn log_rows(&self) -> i64 {
        sqlx::query_scalar("SELECT count(*) FROM log")
            .fetch_one(&mut self.sql().await)
            .await
            .unwrap()
    }
}

impl Person {
    pub async fn set_tables(&self, event: i64, tables: u32, automatic: bool) {
        let form = [
            ("tables", &*tables.to_string()),
            ("automatic", if automatic { "yes" } else { "" }),
            ("no_show_minutes", "5"),
        ];
        self.browser.submit(&format!("/desk/events/{event}/tables"), &form).await;
    }

    /// Makes the event's table cards, and returns the path on each.
    pub async fn print_cards(&self, event: i64) -> Vec<String> {
        self.browser
            .submit(&format!("/desk/events/{event}/cards"), &[("address", "venue.test:8080")])
            .await
            .card_paths()
    }

    /// A drawn knockout in a published event.
    pub async fn knockout(&self, entrants: usize) -> Division {
        self.division(entrants, json!({})).await.drawn().await
    }

    /// A drawn division with these stages.
    pub async fn staged(&self, entrants: usize, stages: Value) -> Division {
        self.division(entrants, json!({"stages": stages})).await.drawn().await
    }

    /// An undrawn division of "Player 1", "Player 2"…; `settings` override a plain knockout's.
    pub async fn division(&self, entrants: usize, settings: Value) -> Division {
        Division::create(&self.api, entrants, settings).await
    }
}

/// An XLSX file, from each sheet's name and its rows as CSV.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            for (column, cell) in (0..).zip(line.split(',')) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    book.save_to_buffer().unwrap()
}
