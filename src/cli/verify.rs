//! `sungkahan verify`: replay the records in some files.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::builder::FalseyValueParser;
use rayon::prelude::*;

use super::report::Report;
use crate::game::diagnosis::diagnose;
use crate::game::record::Unread;
use crate::game::solver::solve;
use crate::game::{Record, Records, Verdict};

const BATCH_RECORDS: usize = 2_000;
const BATCH_BYTES: usize = 512 * 1024;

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
    let mut records = Records::new(source).map_err(Failure::Input)?;
    // The solver's time limit and its memory are meant for one game at a time.
    let most = if args.solve { 1 } else { BATCH_RECORDS };
    let (mut next, mut failure) = batch(&mut records, most);
    let (mut proven, mut first) = (true, 1);
    while !next.is_empty() {
        let (unread, mut reports) = (std::mem::take(&mut next), Vec::new());
        // This thread cuts out the next batch while the others replay this one.
        rayon::in_place_scope(|scope| {
            let (unread, reports, name) = (&unread, &mut reports, &*name);
            let report = move |(at, one)| report(one, name, first + at, args);
            scope.spawn(move |_| {
                unread.par_iter().enumerate().map(report).collect_into_vec(reports)
            });
            if failure.is_none() {
                (next, failure) = batch(&mut records, most);
            }
        });
        first += unread.len();
        for (is_proof, printed) in reports {
            proven &= is_proof;
            printed.and_then(|printed| out.write_all(&printed)).map_err(Failure::Output)?;
        }
    }
    out.flush().map_err(Failure::Output)?;
    failure.map_or(Ok(proven), |error| Err(Failure::Input(error)))
}

/// The next records, and the error that ended the file after them, if any.
fn batch(records: &mut Records<impl Read>, most: usize) -> (Vec<Unread>, Option<io::Error>) {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < most && bytes < BATCH_BYTES {
        match records.next_unread() {
            Some(Ok(unread)) => {
                bytes += unread.size();
                batch.push(unread);
            }
            Some(Err(error)) => return (batch, Some(error)),
            None => break,
        }
    }
    (batch, None)
}

/// Whether the record proves its result, and what to print.
fn report(unread: &Unread, file: &str, number: usize, args: &Args) -> (bool, io::Result<Vec<u8>>) {
    let report = unread.read().map(|record| examine(record, args));
    let mut out = Vec::with_capacity(512);
    let printed = match args.json {
        true => Report::print_json(&report, &mut out),
        false => Report::print_words(&report, &format!("{file}, record {number}"), &mut out),
    };
    (report.is_ok_and(|report| report.replay.verdict.is_proof()), printed.map(|()| out))
}

fn examine(record: Record, args: &Args) -> Report {
    let replay = record.replay();
    let best_play = (args.solve && !replay.complete).then(|| {
        let (started, allowed) = (Instant::now(), Duration::from_secs(args.solve_seconds));
        let play = (replay.verdict != Verdict::Illegal).then(|| record.final_play())?;
        solve(&play, || started.elapsed() >= allowed)
    });
    let diagnoses = args.diagnose.then(|| diagnose(&record)).flatten();
    Report { record, replay, diagnoses, best_play }
}
