//! Filling an empty database from an archive, so that its event can be read like any other.

use std::collections::HashMap;

use super::{Connection, Result, entrants, facts, teams, to_json};
use crate::archive::{Archive, Fact, Fingerprint, Row, Sealed};
use crate::people::EntrantDetails;
use crate::tournament::{EntrantId, MemberId};

/// What an archive leaves out, such as a child's full name, is left blank.
#[expect(clippy::wildcard_enum_match_arm, reason = "`apply` lists every fact")]
pub async fn fill(db: &mut Connection, archive: &Archive, rows: &[Row]) -> Result<()> {
    let Some(&Row { event, time, .. }) = rows.first() else { return Ok(()) };
    execute!(db, "INSERT INTO events (id, name, time_zone) VALUES (?, '', 'UTC')", event.0).await?;
    for official in &archive.officials {
        execute!(
            db,
            "INSERT OR IGNORE INTO users (id, name, folded_name, administrator, created_at) VALUES (?1, ?2, ?1, 0, ?3)",
            official.id.0,
            official.name,
            time
        )
        .await?;
    }
    let texts: HashMap<_, _> = archive.texts.iter().map(|text| (text.id, &*text.text)).collect();
    let open = |sealed: &Sealed| texts.get(&sealed.text).map(|&text| text.to_owned());
    execute!(
        db,
        "INSERT OR IGNORE INTO texts (id, event_id, salt, body) SELECT value ->> 'id', ?, value ->> 'salt', value ->> 'text' FROM json_each(?)",
        event.0,
        to_json(&archive.texts)?
    )
    .await?;
    for (row, body) in rows.iter().zip(&archive.log) {
        execute!(
            db,
            "INSERT OR IGNORE INTO texts (id, event_id) SELECT value, ? FROM json_tree(?) WHERE key = 'text' AND type = 'integer'",
            event.0,
            body
        )
        .await?;
        match &row.fact {
            Fact::Entrant { division, entrant, name, delegation, seed } => {
                execute!(
                    db,
                    "INSERT OR IGNORE INTO entrants (id, division_id, name) VALUES (?, ?, '')",
                    entrant.0,
                    division.0
                )
                .await?;
                let name = open(name).unwrap_or_default();
                let delegation = delegation.as_ref().and_then(open);
                let details = EntrantDetails { name, delegation, seed: *seed };
                entrants::update(db, *entrant, event, &details).await?;
                add_player(db, *entrant, None).await?;
            }
            Fact::Roster { entrant, members, .. } => {
                let named =
                    members.iter().map(|(id, name)| (Some(*id), open(name).unwrap_or_default()));
                let named: Vec<_> = named.collect();
                for id in teams::set_roster(db, *entrant, &named, row.time).await? {
                    add_player(db, *entrant, Some(id)).await?;
                }
            }
            fact => facts::apply(db, event, fact, row.actor, row.time).await?,
        }
        let hash = Fingerprint::of(row.number, body).hash;
        let division = row.fact.division().map(|id| id.0);
        execute!(
            db,
            "INSERT INTO log (event_id, number, body, hash, division_id) VALUES (?, ?, ?, ?, ?)",
            event.0,
            row.number,
            body,
            hash,
            division
        )
        .await?;
    }
    execute!(db, "UPDATE events SET published = 1, removed_at = NULL").await
}

/// An archive does not say who is the same player, so each is one of their own.
async fn add_player(
    db: &mut Connection,
    entrant: EntrantId,
    member: Option<MemberId>,
) -> Result<()> {
    let insert = sqlx::query!("INSERT INTO players DEFAULT VALUES");
    let player = insert.execute(&mut *db).await?.last_insert_rowid();
    let member = member.map(|id| id.0);
    execute!(
        db,
        "INSERT INTO appearances (entrant_id, member_id, player_id, name_key) SELECT ?1, ?2, ?3, ''
         WHERE NOT EXISTS (SELECT 1 FROM appearances WHERE entrant_id = ?1 AND member_id IS ?2)",
        entrant.0,
        member,
        player
    )
    .await
}
