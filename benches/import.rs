//! How long a full division takes to preview and then import.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sungkahan::internal::app::{App, EventDetails, ImportChoices, accounts, events, registration};
use sungkahan::internal::sheets::{Cell, Table, write_csv, write_xlsx};
use sungkahan::internal::tournament::Settings;

mod report;

use report::report;

const ROWS: usize = 10_000;

async fn preview_and_import(file: &Arc<[u8]>) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(&folder.path().join("bench.db")).await.unwrap();
    let actor = accounts::console_add_account(&app, "Bench", None, true).await.unwrap();
    let event = events::create_event(&actor, EventDetails::named("Bench"), true).await.unwrap();
    let id = events::create_division(&actor, event.id, "Open", Settings::default()).await.unwrap();
    let (choices, started) = (ImportChoices::default(), Instant::now());
    registration::preview_import(&actor, id, file.clone(), &choices).await.unwrap();
    let done = registration::import(&actor, id, file.clone(), &choices).await.unwrap();
    assert_eq!(done.plan.admitted().count(), ROWS);
    started.elapsed()
}

/// A made-up word for each number.
fn word(number: usize) -> String {
    const SOUNDS: [&str; 10] = ["ba", "ki", "du", "ga", "hi", "lo", "mu", "pa", "ri", "to"];
    [100, 10, 1].map(|place| SOUNDS[number / place % 10]).concat()
}

/// 200 schools, each spelt four ways. Every name is borne in ten of them.
fn row(number: usize) -> Vec<Cell> {
    let (given, surname) = (word(number % 1_000 / 40), word(100 + number % 40));
    let school = word(500 + (number / 1_000 * 20 + number % 20));
    let kind = ["ES", "E.S.", "Elementary School", "Elem. School"][number / 20 % 4];
    vec![
        Cell::Text(format!("{surname}, {given} Likha").to_uppercase()),
        Cell::Text(format!("{school} {kind}")),
    ]
}

#[tokio::main]
async fn main() -> ExitCode {
    let table = Table {
        name: "List".into(),
        headings: vec!["Name".into(), "School".into()],
        rows: (0..ROWS).map(row).collect(),
    };
    let mut is_met = true;
    for (kind, file) in
        [("CSV", write_csv(&table).unwrap()), ("XLSX", write_xlsx(&[table]).unwrap())]
    {
        let (file, mut times) = (file.into(), Vec::new());
        for _ in 0..9 {
            times.push(preview_and_import(&file).await);
        }
        is_met &= report(&format!("10,000 rows of {kind}"), times, 50, 1_000);
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
