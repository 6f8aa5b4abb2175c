//! `sungkahan verify`: replay the records in some files.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::builder::FalseyValueParser;

use super::report::Report;
use crate::game::diagnosis::diagnose;
use crate::game::solver::solve;
use crate::game::{Record, Records, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each record
    #[arg(long, env = "SUNGKAHAN_JSON", value_parser = FalseyValueParser::new())]
    json: bool,
    /// Look for the single mistake that would explain a faulty record
    #[arg(long, env = "SUNGKAHAN_DIAGNOSE", value_parser = FalseyValueParser::new())]
    diagnose: bool,
    /// Give the score under perfect play of a Sungka game that stops early
    #[arg(long, env = "SUNGKAHAN_SOLVE", value_parser = FalseyValueParser::new())]
    solve: bool,
    /// How long to try to solve each game
    #[arg(long, env = "SUNGKAHAN_SOLVE_SECONDS", value_name = "SECONDS", default_value_t = 10)]
    solve_seconds: u64,
    /// Files of records; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

enum Failure {
    Input(io::Error),
    Output(io::Error),
}

pub fn run(args: &Args) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = 0;
    for path in &args.files {
        match verify_file(path, args, &mut out) {
            Ok(proven) => status = status.max(u8::from(!proven)),
            Err(Failure::Input(error)) => {
                eprintln!("Cannot read {}: {error}", path.display());
                status = 2;
            }
            Err(Failure::Output(error)) => {
                // A closed pipe, as with `| head`, needs no comment.
                if error.kind() != io::ErrorKind::BrokenPipe {
                    eprintln!("Cannot write the verdicts: {error}");
                }
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::from(status)
}

/// Returns whether every record proves its result.
fn verify_file(path: &Path, args: &Args, out: &mut impl Write) -> Result<bool, Failure> {
    let (source, name): (Box<dyn Read>, _) = if path == Path::new("-") {
        (Box::new(io::stdin()), "standard input".into())
    } else {
        (Box::new(File::open(path).map_err(Failure::Input)?), path.to_string_lossy())
    };
    let mut proven = true;
    for (number, read) in (1..).zip(Records::new(source).map_err(Failure::Input)?) {
        let report = read.map_err(Failure::Input)?.map(|record| examine(record, args));
        proven &= report.as_ref().is_ok_and(|report| report.replay.verdict.is_proof());
        if args.json {
            Report::print_json(&report, out)
        } else {
            Report::print_words(&report, &format!("{name}, record {number}"), out)
        }
        .map_err(Failure::Output)?;
    }
    out.flush().map_err(Failure::Output)?;
    Ok(proven)
}

fn examine(record: Record, args: &Args) -> Report {
    let replay = record.replay();
    let stops_early = !replay.complete && replay.verdict != Verdict::Illegal;
    let best_play = (args.solve && !replay.complete).then(|| {
        let (started, allowed) = (Instant::now(), Duration::from_secs(args.solve_seconds));
        let play = stops_early.then(|| record.up_to(usize::MAX).0)?;
        solve(&play, || started.elapsed() >= allowed)
    });
    let diagnoses = args.diagnose.then(|| diagnose(&record)).flatten();
    Report { record, replay, diagnoses, best_play }
}
