//! The three readers of files from strangers, for `scripts/fuzz`. A panic, a hang or a glut of
//! memory is a finding.

#![no_main]

use std::sync::LazyLock;

use sungkahan::internal::archive::audit::audit;
use sungkahan::internal::archive::{Archive, Fingerprint, Row};
use sungkahan::internal::people::{Naming, is_respelling};
use sungkahan::internal::sheets::{self, DivisionNames, List, ListChoices, Purpose};
use sungkahan::{Record, Records};

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("record") => record,
    Ok("import") => import,
    Ok("archive") => archive,
    _ => panic!("set READER to record, import or archive"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

fn record(bytes: &[u8]) {
    for record in Records::new(bytes).into_iter().flatten().flatten().flatten() {
        let replay = record.replay();
        record.frames().for_each(drop);
        let again: Record = record.to_string().parse().expect("the clean form reads back");
        assert_eq!(again.replay().verdict, replay.verdict);
    }
}

fn import(bytes: &[u8]) {
    for sheet in sheets::read_file(bytes, None).unwrap_or_default() {
        for of_teams in [false, true] {
            let divisions = DivisionNames::new(["Open", "Under 12"], 0);
            let purpose = Purpose { of_teams, divisions, this_year: 2027 };
            for row in List::read(&sheet, &purpose, &ListChoices::default()).rows {
                sheets::read_date(&row.private.born_on, 2027);
                let public = Naming { parts: row.parts, public_name: None }.public(&row.name);
                is_respelling(&row.name, &public.text);
            }
        }
    }
}

/// A changed row would only break the chain, so the rows are chained afresh, as a forger would.
fn archive(bytes: &[u8]) {
    let Ok(mut archive) = serde_json::from_slice::<Archive>(bytes) else { return };
    let mut previous = None;
    for (number, stored) in (1..).zip(&mut archive.log) {
        let Ok(row) = serde_json::from_str::<Row>(stored) else { break };
        *stored = serde_json::to_string(&Row { number, previous, ..row }).unwrap();
        previous = Some(Fingerprint::of(number, stored).hash);
    }
    audit(&archive, &[]);
}
