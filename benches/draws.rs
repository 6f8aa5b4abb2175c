//! How long large draws take, from reading the division to the durable commit.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sungkahan::internal::app::{
    Actor, App, EventDetails, PastedList, VoidLater, accounts, draws, events, registration,
};
use sungkahan::internal::game::Opening;
use sungkahan::internal::tournament::draw::Plan;
use sungkahan::internal::tournament::{DivisionId, Draw, Format, Settings, Source, Stage};

mod report;

use report::report;

struct Bench {
    actor: Actor,
    division: DivisionId,
    folder: tempfile::TempDir,
}

impl Bench {
    async fn new(entrants: usize, stage: Stage) -> Bench {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(&folder.path().join("bench.db")).await.unwrap();
        let actor = accounts::console_add_account(&app, "Bench", None, true).await.unwrap();
        let event = events::create_event(&actor, EventDetails::named("Bench"), true).await.unwrap();
        // An alternating opening gives the pairing the most to weigh.
        let settings =
            Settings { stages: vec![stage], opening: Opening::Alternating, ..Settings::default() };
        let division = events::create_division(&actor, event.id, "Open", settings).await.unwrap();
        let text: String = (1..=entrants).map(|number| format!("Player {number}\n")).collect();
        registration::register_list(
            &actor,
            division,
            PastedList { text: &text, ..PastedList::default() },
        )
        .await
        .unwrap();
        Bench { actor, division, folder }
    }

    async fn draw(&self) -> (Draw, Duration) {
        let started = Instant::now();
        let draw = draws::draw(&self.actor, self.division, Plan::default(), None).await.unwrap();
        (draw, started.elapsed())
    }

    /// Random results, written straight to the table: entering them is not what is measured.
    async fn play(&mut self, draw: &Draw, dice: &mut StdRng) {
        let games = draw.matches.iter().filter_map(|drawn| {
            let [south, north] = drawn.sources.map(Source::entrant);
            let count = dice.random_range(39..=59);
            Some(serde_json::json!([
                drawn.id,
                south?,
                north?,
                count,
                sungkahan::Outcome::of([count, 98 - count])
            ]))
        });
        let games = serde_json::Value::from_iter(games).to_string();
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("bench.db"));
        let insert = "INSERT INTO entries (match_id, south_id, north_id, south_score, north_score, outcome, board, game,
                          version, action, status, ending, gaps, late_gaps, rules, set_up, user_id, entered_at)
                      SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, 98 - (value ->> 3), value ->> 4, 1, 1,
                          1, 'enter', 'counted', 'played', 0, 0, '{}', '', 1, '' FROM json_each(?)";
        sqlx::query(insert)
            .bind(games)
            .execute(&mut options.connect().await.unwrap())
            .await
            .unwrap();
        // What is cached follows the log, which does not have them.
        self.actor.app = App::open(&self.folder.path().join("bench.db")).await.unwrap();
    }
}

async fn swiss(entrants: usize, rounds: u32) -> Vec<Duration> {
    let mut bench =
        Bench::new(entrants, Stage { rounds: Some(rounds), ..Stage::new(Format::Swiss) }).await;
    let (mut dice, mut times) = (StdRng::seed_from_u64(1), Vec::new());
    for _ in 0..rounds {
        let (draw, time) = bench.draw().await;
        assert!(!draw.matches.iter().any(|drawn| drawn.is_rematch()));
        bench.play(&draw, &mut dice).await;
        times.push(time);
    }
    times
}

async fn double_elimination(entrants: usize, repeats: usize) -> Vec<Duration> {
    let bench = Bench::new(entrants, Stage::new(Format::DoubleElimination)).await;
    let mut times = Vec::new();
    for _ in 0..repeats {
        times.push(bench.draw().await.1);
        draws::take_back_draw(&bench.actor, bench.division, None, "", &VoidLater::No)
            .await
            .unwrap();
    }
    times
}

#[tokio::main]
async fn main() -> ExitCode {
    let met = [
        report("Swiss round, 1,000 entrants", swiss(1_000, 9).await, 100, 250),
        report("Swiss round, 10,000 entrants", swiss(10_000, 9).await, 100, 3_000),
        report("Double elimination, 1,024 entrants", double_elimination(1_024, 9).await, 100, 200),
    ];
    ExitCode::from(u8::from(met.contains(&false)))
}
