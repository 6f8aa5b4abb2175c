//! The real binary over HTTP. Name some parts to run only those.

use std::process::ExitCode;

mod crowd;
mod hall;
mod history;
mod large;
#[path = "../memory/mod.rs"]
mod memory;
mod one_division;
mod pastimes;
mod queries;
mod running;
mod season;
mod verdicts;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut misses = verdicts::Misses::default();
    let only: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    macro_rules! parts {
        ($($name:literal => $part:path),*) => {$(
            if only.is_empty() || only.iter().any(|name| name == $name) {
                println!("\n{}", $name);
                $part(&mut misses).await;
            }
        )*};
    }
    // Counting queries is last, since it turns logging on.
    parts!(
        "entering" => one_division::entering,
        "crowd" => one_division::crowd,
        "tenfold" => one_division::tenfold,
        "hall" => hall::run,
        "large" => large::entering,
        "late-swiss" => large::late_swiss,
        "archive" => large::archives,
        "site" => large::static_site,
        "history" => history::run,
        "season" => season::run,
        "queries" => queries::run
    );
    if misses.0 == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
