//! An event file: the archive, with a private roster beside it. Reading one, or an archive alone.

use std::collections::BTreeMap;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Archive, FORMAT, VERSION};
use crate::people::EntrantInput;
use crate::tournament::EntrantId;

const EVENT_FORMAT: &str = "sungkahan-event";
const EVENT_VERSION: u32 = 1;
pub const MAX_EVENT_FILE: usize = 200 << 20;

/// Full names, birth dates and genders. The audit does not cover it.
pub type Roster = BTreeMap<EntrantId, EntrantInput>;

#[derive(Serialize, Deserialize)]
struct EventFile<'a> {
    format: String,
    version: u32,
    notice: String,
    roster: Roster,
    #[serde(borrow)]
    archive: &'a RawValue,
}

pub struct Opened {
    pub archive: Archive,
    /// The archive's text, as it came.
    pub json: String,
    /// Empty for a public archive.
    pub roster: Roster,
}

#[derive(Debug)]
pub enum Unreadable {
    Foreign,
    Damaged(String),
    /// It has this format version.
    Later(u32),
}

pub fn write(notice: String, roster: Roster, archive: &[u8]) -> serde_json::Result<Vec<u8>> {
    let (format, archive) = (EVENT_FORMAT.into(), serde_json::from_slice(archive)?);
    let file = EventFile { format, version: EVENT_VERSION, notice, roster, archive };
    serde_json::to_vec_pretty(&file)
}

/// Takes an event file or an archive.
pub fn read(source: impl Read) -> Result<Opened, Unreadable> {
    let json = text(source)?;
    match format_of(&json)? {
        (format, EVENT_VERSION) if format == EVENT_FORMAT => {
            let file: EventFile = serde_json::from_str(&json).map_err(damaged)?;
            let archive = file.archive.get();
            Ok(Opened { roster: file.roster, ..read_archive(format_of(archive)?, archive.into())? })
        }
        (format, later @ 2..) if format == EVENT_FORMAT => Err(Unreadable::Later(later)),
        heading => read_archive(heading, json),
    }
}

fn read_archive(heading: (String, u32), json: String) -> Result<Opened, Unreadable> {
    match heading {
        (format, VERSION) if format == FORMAT => {
            let archive = serde_json::from_str(&json).map_err(damaged)?;
            Ok(Opened { archive, json, roster: Roster::new() })
        }
        (format, later @ 2..) if format == FORMAT => Err(Unreadable::Later(later)),
        _ => Err(Unreadable::Foreign),
    }
}

/// Notepad adds a byte-order mark, and PowerShell's `>` writes UTF-16.
pub fn text(source: impl Read) -> Result<String, Unreadable> {
    let mut text = String::new();
    let mut decoded =
        DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(false).build(source);
    decoded.read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

/// The name and version that any of our JSON files opens with.
pub fn format_of(json: &str) -> Result<(String, u32), Unreadable> {
    #[derive(Deserialize)]
    struct Heading {
        format: Option<String>,
        version: Option<u32>,
    }
    let Heading { format, version } = serde_json::from_str(json).map_err(damaged)?;
    format.zip(version).ok_or(Unreadable::Foreign)
}

pub fn damaged(cause: impl ToString) -> Unreadable {
    Unreadable::Damaged(cause.to_string())
}
