//! `sungkahan verify`: replay the records in some files.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::diagram::diagram;
use crate::game::{ReadError, Record, Records, Score, Verdict};
use crate::text::game::explain;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each record
    #[arg(long, env = "SUNGKAHAN_JSON", value_parser = clap::builder::FalseyValueParser::new())]
    json: bool,
    /// Files of records; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Line {
    verdict: Verdict,
    message: String,
    position: Option<String>,
    score: Option<Score>,
    moves: usize,
    gaps: usize,
    at_move: Option<usize>,
}

enum Failure {
    Input(io::Error),
    Output(io::Error),
}

pub fn run(args: &Args) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = 0;
    for path in &args.files {
        match verify_file(path, args.json, &mut out) {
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
fn verify_file(path: &Path, json: bool, out: &mut impl Write) -> Result<bool, Failure> {
    let (source, name): (Box<dyn Read>, _) = if path == Path::new("-") {
        (Box::new(io::stdin()), "standard input".into())
    } else {
        (Box::new(File::open(path).map_err(Failure::Input)?), path.to_string_lossy())
    };
    let mut proven = true;
    for (number, read) in (1..).zip(Records::new(source).map_err(Failure::Input)?) {
        let read = read.map_err(Failure::Input)?;
        let verdict = if json {
            print_json(&read, out)
        } else {
            print_words(&read, &format!("{name}, record {number}"), out)
        };
        proven &= verdict.map_err(Failure::Output)?.is_proof();
    }
    out.flush().map_err(Failure::Output)?;
    Ok(proven)
}

fn print_json(read: &Result<Record, ReadError>, out: &mut impl Write) -> io::Result<Verdict> {
    let line = match read.as_ref().map(Record::replay) {
        Ok(replay) => Line {
            verdict: replay.verdict,
            message: replay.to_string(),
            position: Some(replay.position.to_string()),
            score: Some(replay.score),
            moves: replay.moves,
            gaps: replay.gaps,
            at_move: replay.fault.map(|fault| fault.at_move),
        },
        Err(error) => Line {
            verdict: Verdict::Unreadable,
            message: error.to_string(),
            position: None,
            score: None,
            moves: 0,
            gaps: 0,
            at_move: None,
        },
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)?;
    Ok(line.verdict)
}

fn print_words(
    read: &Result<Record, ReadError>,
    heading: &str,
    out: &mut impl Write,
) -> io::Result<Verdict> {
    let (verdict, words, board) = match read {
        Ok(record) => {
            let replay = record.replay();
            let marked = replay.fault.filter(|fault| !fault.simultaneous);
            let board = diagram(&replay.position, marked.and_then(|fault| fault.reason.hole()));
            let faulty = matches!(replay.verdict, Verdict::Illegal | Verdict::Mismatch);
            (replay.verdict, explain(&replay, &record.names()).to_string(), faulty.then_some(board))
        }
        Err(error) => (Verdict::Unreadable, error.to_string(), None),
    };
    // Names come from the file, and must not be able to steer the terminal.
    writeln!(out, "{heading}: {verdict}\n  {}", words.replace(char::is_control, " "))?;
    if let Some(board) = board {
        writeln!(out, "\n{board}")?;
    }
    Ok(verdict)
}
