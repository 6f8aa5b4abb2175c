//! Taking an event file into a season: it is audited first, and a refusal changes nothing.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::app::Revisions;
use crate::app::prelude::*;
use crate::app::seasons::counting::{counted_event, for_roster};
use crate::app::seasons::details::{begin, require_room};
use crate::app::seasons::season_view::find;
use crate::app::work::{Lane, in_turn};
use crate::archive::audit::audit;
use crate::archive::event_file::{self, Opened, Roster};
use crate::archive::places::{EventPlaces, Relation, origin, relation};
use crate::archive::{Archive, Fingerprint};
use crate::people::unnumbered;
use crate::store::log;
use crate::store::seasons::{self, KeptRoster, SeasonEvent};
use crate::text;
use crate::tournament::{SeasonEventId, SeasonId};

#[derive(Clone, Debug)]
pub struct Received {
    pub id: SeasonEventId,
    pub arrival: FileArrival,
    pub places: EventPlaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileArrival {
    New,
    /// It has a longer log, or another roster.
    Replaces,
    Repeat,
}

pub async fn receive(
    actor: &Actor,
    id: SeasonId,
    file: impl AsRef<[u8]> + Send + 'static,
) -> Result<Received> {
    actor.require_administrator()?;
    let own = actor.clone();
    // One at a time, so that no other file can come between comparing this one and storing it.
    in_turn(&actor.app, Lane::Seasons, async move { take(&own, id, file).await }).await?
}

async fn take(actor: &Actor, id: SeasonId, file: impl AsRef<[u8]>) -> Result<Received> {
    let app = &actor.app;
    find(&mut *app.store.read().await?, id).await?;
    let refuse = |message| Error::invalid("file", message);
    let Opened { archive, json, roster } =
        event_file::read(file.as_ref()).map_err(|fault| refuse(text::audit::unreadable(&fault)))?;
    drop(file);
    let flaws = audit(&archive, &[]).flaws;
    if let Some(first) = flaws.first() {
        let flaw = text::audit::flaw(first);
        return Err(refuse(t("file-fails-audit").nest("flaw", flaw).count(flaws.len())));
    }
    let places = EventPlaces::of(&archive).ok_or(refuse(t("file-foreign")))?;
    let (origin, mut roster) = (origin(&archive.log[0]), checked(app, roster, &places)?);

    let mut db = app.store.read().await?;
    let all = seasons::events(&mut db, id).await?;
    let arrival = match all.iter().find(|known| known.origin == origin) {
        None => require_room(all.len()).map(|()| FileArrival::New)?,
        Some(known) => match compare(&mut db, known, &archive, &mut roster).await? {
            FileArrival::Repeat => {
                return Ok(Received { id: known.id, arrival: FileArrival::Repeat, places });
            }
            arrival @ (FileArrival::New | FileArrival::Replaces) => arrival,
        },
    };
    drop((db, archive));
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    let packed = packed
        .write_all(json.as_bytes())
        .and_then(|()| packed.finish())
        .map_err(Error::internal)?;

    let mut db = begin(actor, id).await?;
    let all = seasons::events(&mut db, id).await?;
    if let Some(known) = all.iter().find(|known| known.origin == origin) {
        if known.event.is_some() {
            return Err(Error::Conflict(t("file-is-own")));
        }
        roster.keep_erasures(seasons::contents(&mut db, known.id).await?.1);
    }
    let saved = seasons::save_file(&mut db, (id, &origin), &places, &roster, &packed).await?;
    app.commit(db, Revisions::raise_everywhere).await?;
    // Read now, so that the first ranking after a pile of files has only to add up.
    let mut db = app.store.read().await?;
    for kept in seasons::events(&mut db, id).await?.iter().filter(|kept| kept.id == saved) {
        counted_event(app, &mut db, kept).await?;
    }
    Ok(Received { id: saved, arrival, places })
}

/// Only those who have a place are kept.
fn checked(app: &App, mut roster: Roster, places: &EventPlaces) -> Result<KeptRoster> {
    let placed = places.divisions.iter().flat_map(|division| &division.placed);
    let refuse =
        |error: Error| Error::invalid("file", t("file-bad-roster").nest("reason", error.message()));
    let people =
        placed.clone().flat_map(|one| one.members.iter().chain(&one.delegation).chain([&one.name]));
    for name in
        places.divisions.iter().map(|division| &division.name).chain([&places.name]).chain(people)
    {
        input::name("file", unnumbered(name)).map_err(refuse)?;
    }
    let entrants = placed
        .filter_map(|one| roster.remove_entry(&one.entrant))
        .map(|(id, input)| Ok((id, for_roster(input.checked(app.today()).map_err(refuse)?))));
    Ok(KeptRoster { entrants: entrants.collect::<Result<_>>()?, erased: BTreeSet::new() })
}

async fn compare(
    db: &mut Connection,
    known: &SeasonEvent,
    new: &Archive,
    roster: &mut KeptRoster,
) -> Result<FileArrival> {
    let (log, is_corrected) = match known.event {
        Some(event) => (log::rows(db, event).await?, false),
        None => {
            let log = stored_archive(db, known.id).await?.log;
            let (_, kept) = seasons::contents(db, known.id).await?;
            // A public archive of later play does not take away the names that came before.
            if roster.entrants.is_empty() {
                roster.entrants = kept.entrants.clone();
            }
            roster.keep_erasures(kept.clone());
            (log, *roster != kept)
        }
    };
    match relation(&log, &new.log) {
        Relation::Same if !is_corrected => Ok(FileArrival::Repeat),
        Relation::Same | Relation::Longer => Ok(FileArrival::Replaces),
        Relation::Older(row) => {
            Err(Error::Conflict(t("file-older").with("row", row).with("rows", log.len())))
        }
        Relation::Branched(row) => Err(Error::Conflict(t("file-branched").with("row", row))),
    }
}

impl KeptRoster {
    /// Whoever has been erased stays as erasing left them.
    fn keep_erasures(&mut self, mut before: KeptRoster) {
        self.entrants.retain(|id, _| !before.erased.contains(id));
        before.entrants.retain(|id, _| before.erased.contains(id));
        self.entrants.extend(before.entrants);
        self.erased = before.erased;
    }
}

pub(in crate::app) async fn stored_archive(
    db: &mut Connection,
    id: SeasonEventId,
) -> Result<Archive> {
    let packed = seasons::archive(db, id).await?;
    let opened = event_file::read(GzDecoder::new(&packed[..]));
    Ok(opened.map_err(|_| Error::internal("a stored archive cannot be read"))?.archive)
}

/// Checks a file against the fingerprint on its school's signed report.
pub async fn confirm_fingerprint(
    actor: &Actor,
    id: SeasonId,
    event: SeasonEventId,
    typed: &str,
) -> Result<()> {
    actor.require_administrator()?;
    let mut db = actor.app.store.read().await?;
    let is_its_file = |kept: &SeasonEvent| kept.id == event && kept.event.is_none();
    if !seasons::events(&mut db, id).await?.iter().any(is_its_file) {
        return Err(Error::NotFound);
    }
    let refuse = |message| Error::invalid("fingerprint", message);
    let noted: Fingerprint = typed.parse().map_err(|()| refuse(t("fingerprint-unreadable")))?;
    let log = stored_archive(&mut db, event).await?.log;
    drop(db);
    let row = usize::try_from(noted.number).ok().and_then(|number| log.get(number.checked_sub(1)?));
    let row = row.ok_or(refuse(t("fingerprint-later").with("rows", log.len())))?;
    let found = Fingerprint::of(noted.number, row);
    if !found.hash.starts_with(&noted.hash) {
        return Err(refuse(t("fingerprint-differs").with("found", found)));
    }
    let mut db = begin(actor, id).await?;
    seasons::confirm(&mut db, event, &found.to_string()).await?;
    actor.app.commit(db, Revisions::raise_beyond_events).await
}
