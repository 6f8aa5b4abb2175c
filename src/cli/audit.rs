//! `sungkahan audit`: check an archive against its own log.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::printable;
use crate::archive::audit::{Audit, audit};
use crate::archive::event_file::{self, Unreadable};
use crate::archive::{Archive, Fingerprint};
use crate::text;

const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// An archive or an event file; - is standard input
    archive: PathBuf,
    /// A fingerprint noted earlier, which the log must still have. It can be given more than once
    #[arg(long, env = "SUNGKAHAN_FINGERPRINT", value_parser = fingerprint)]
    fingerprint: Vec<Fingerprint>,
}

pub fn run(args: &Args) -> ExitCode {
    let archive = match read(&args.archive) {
        Ok(archive) => archive,
        Err(reason) => {
            eprintln!("Cannot audit {}: {}", args.archive.display(), printable(reason));
            return ExitCode::FAILURE;
        }
    };
    let found = audit(&archive, &args.fingerprint);
    let lines: Vec<_> = report(&archive, &found, &args.fingerprint).iter().map(printable).collect();
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    if found.flaws.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn fingerprint(text: &str) -> Result<Fingerprint, String> {
    let least = Fingerprint::LEAST_DIGITS;
    text.parse().map_err(|()| {
        format!("copy it as it is printed: the row's number, then at least {least} digits, such as 57-3f9a-0c1d-77e2-b5a0")
    })
}

fn read(path: &Path) -> Result<Archive, Box<dyn std::error::Error>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let opened = event_file::read(source).map_err(|fault| match fault {
        Unreadable::Foreign => "it is not a Sungkahan archive".to_owned(),
        Unreadable::Damaged(cause) => format!("it is not a whole Sungkahan archive ({cause})"),
        Unreadable::Later(version) => {
            format!("it has format version {version}, so it needs a newer Sungkahan")
        }
    });
    Ok(opened?.archive)
}

fn report(archive: &Archive, found: &Audit, noted: &[Fingerprint]) -> Vec<String> {
    let name = archive.event["name"].as_str().unwrap_or("The event");
    let (Some(last), []) = (&found.fingerprint, &found.flaws[..]) else {
        let mut lines = vec![format!("{name}: NOT consistent")];
        for flaw in found.flaws.iter().take(MOST_LISTED) {
            lines.push(format!("  {}", text::audit::flaw(flaw)));
        }
        if found.flaws.len() > MOST_LISTED {
            lines.push(format!("  And {} more.", found.flaws.len() - MOST_LISTED));
        }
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
