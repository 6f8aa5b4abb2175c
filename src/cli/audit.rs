//! `sungkahan audit`: check an archive against its own log.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;

use super::printable;
use crate::archive::audit::{Audit, audit};
use crate::archive::{Archive, FORMAT, Fingerprint, VERSION};
use crate::text;

const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// A file from `sungkahan export` or from an event's page; - is standard input
    archive: PathBuf,
    /// A fingerprint noted earlier, which the log must still have. It can be given more than once
    #[arg(long, env = "SUNGKAHAN_FINGERPRINT", value_parser = fingerprint)]
    fingerprint: Vec<Fingerprint>,
}

pub fn run(args: &Args) -> ExitCode {
    let (words, consistent) = match read(&args.archive) {
        Ok(archive) => {
            let found = audit(&archive, &args.fingerprint);
            (report(&archive, &found, &args.fingerprint), found.flaws.is_empty())
        }
        Err(reason) => {
            eprintln!("Cannot audit {}: {}", args.archive.display(), printable(reason));
            return ExitCode::FAILURE;
        }
    };
    let _ =
        writeln!(io::stdout(), "{}", words.iter().map(printable).collect::<Vec<_>>().join("\n"));
    ExitCode::from(u8::from(!consistent))
}

fn fingerprint(text: &str) -> Result<Fingerprint, String> {
    let least = Fingerprint::LEAST_DIGITS;
    text.parse().map_err(|()| {
        format!("copy it as it is printed: the row's number, then at least {least} digits, such as 57-3f9a-0c1d-77e2-b5a0")
    })
}

fn read(path: &Path) -> Result<Archive, Box<dyn std::error::Error>> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<u32>,
    }

    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut json = String::new();
    // PowerShell's `>` writes UTF-16.
    DecodeReaderBytesBuilder::new().strip_bom(true).build(source).read_to_string(&mut json)?;
    let damaged = |cause| format!("it is not a whole Sungkahan archive ({cause})");
    let heading: Heading = serde_json::from_str(&json).map_err(damaged)?;
    match (heading.format.as_deref(), heading.version) {
        (Some(FORMAT), Some(VERSION)) => Ok(serde_json::from_str(&json).map_err(damaged)?),
        (Some(FORMAT), Some(later @ 2..)) => {
            Err(format!("it has format version {later}, so it needs a newer Sungkahan").into())
        }
        _ => Err("it is not a Sungkahan archive".into()),
    }
}

fn report(archive: &Archive, found: &Audit, noted: &[Fingerprint]) -> Vec<String> {
    let name = archive.event["name"].as_str().unwrap_or("The event");
    let (Some(last), []) = (&found.fingerprint, &found.flaws[..]) else {
        let mut lines = vec![format!("{name}: NOT consistent")];
        lines.extend(
            found
                .flaws
                .iter()
                .take(MOST_LISTED)
                .map(|flaw| format!("  {}", text::audit::flaw(flaw))),
        );
        lines.extend(
            (found.flaws.len() > MOST_LISTED)
                .then(|| format!("  And {} more.", found.flaws.len() - MOST_LISTED)),
        );
        return lines;
    };
    let mut lines = vec![
        format!("{name}: consistent"),
        format!("  Log rows chained: {}", last.number),
        format!("  Records replayed: {}", found.replayed),
        format!("  Divisions recomputed: {}", found.divisions),
        format!("  Fingerprint: {last}"),
    ];
    lines.extend(noted.iter().map(|noted| {
        format!("  Rows 1 to {} are as they were when {noted} was noted.", noted.number)
    }));
    if noted.is_empty() {
        lines.push("  A log rewritten as a whole would pass too. To rule that out, give --fingerprint one noted earlier.".into());
    }
    lines
}
