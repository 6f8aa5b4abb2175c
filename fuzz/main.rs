//! The three readers of files from strangers, for `scripts/fuzz`. A panic, a hang or a glut of
//! memory is a finding.

#![no_main]

use std::sync::LazyLock;

use sungkahan::internal::archive::audit::audit;
use sungkahan::internal::archive::{Archive, Fingerprint, Row};
use sungkahan::internal::sheets::{self, Layout};
use sungkahan::internal::tournament::names;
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
            let layout = Layout::guess(&sheet, of_teams);
            sheets::date_order(&sheet, &[0, 1], 2027);
            for row in sheets::list(&sheet, &layout).0 {
                sheets::read_date(&row.private.born_on, 2027);
                names::are_alike(&names::key(&row.name), &names::key(&names::short(&row.name)));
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
