use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sungkahan::Verdict;
use sungkahan::internal::app::demo::stage_festival;
use sungkahan::internal::archive::audit::{Flaw, audit};
use sungkahan::internal::archive::{Archive, BrokenChain, Fingerprint};
use sungkahan::internal::tournament::EntryId;

use crate::support::{GAME, World};

/// Rows 8 to 10 are the three games.
async fn finished() -> (World, Archive) {
    let (world, admin) = World::start().await;
    let three = admin.staged(3, json!([{"format": "round-robin"}])).await;
    three.enter(1, 2, json!({"record": GAME})).await.is(201);
    three.play_out().await;
    let download = world.visitor().get("/events/1/archive.json").await.is(200);
    let archive = serde_json::from_str(&download.body).unwrap();
    (world, archive)
}

fn flaws(archive: &Archive, alter: impl FnOnce(&mut Archive)) -> Vec<Flaw> {
    let mut altered = archive.clone();
    alter(&mut altered);
    audit(&altered, &[]).flaws
}

fn places(flaws: Vec<Flaw>) -> Vec<String> {
    flaws
        .into_iter()
        .map(|flaw| if let Flaw::Differs(found) = flaw { found.place } else { panic!("{flaw:?}") })
        .collect()
}

fn replace(archive: &mut Archive, row: usize, from: &str, to: &str) {
    assert!(archive.log[row - 1].contains(from), "{}", archive.log[row - 1]);
    archive.log[row - 1] = archive.log[row - 1].replace(from, to);
}

/// What a forger would do after changing a row.
pub fn chain_afresh(archive: &mut Archive) {
    let mut previous = None;
    for (number, text) in (1..).zip(&mut archive.log) {
        let mut row: Value = serde_json::from_str(text).unwrap();
        (row["number"], row["previous"]) = (json!(number), json!(previous));
        *text = row.to_string();
        previous = Some(Fingerprint::of(number, text).hash);
    }
    archive.fingerprint = format!("{}-{}", archive.log.len(), previous.unwrap());
}

fn recorded_game(archive: &mut Archive) -> &mut Value {
    let matches = archive.divisions[0]["matches"].as_array_mut().unwrap();
    &mut matches.iter_mut().find(|found| found["games"][0]["id"] == 1).unwrap()["games"][0]
}

#[tokio::test]
async fn an_altered_score_move_rank_or_name_is_named() {
    let (_world, archive) = finished().await;
    let clean = audit(&archive, &[]);
    assert_eq!((clean.flaws, clean.replayed, clean.divisions), (vec![], 1, 1));

    let score = flaws(&archive, |it| recorded_game(it)["score"] = json!([59, 39]));
    assert_eq!(places(score), ["division 1 (Open), match 4, entry 1, score"]);
    let moved = flaws(&archive, |it| {
        let record = &mut recorded_game(it)["record"];
        *record = json!(record.as_str().unwrap().replace("5. S1-7-7", "5. S3-7-7"));
    });
    assert_eq!(places(moved), ["division 1 (Open), match 4, entry 1, record"]);
    let rank = flaws(&archive, |it| it.divisions[0]["standings"][1]["rank"] = json!(1));
    assert_eq!(places(rank), ["division 1 (Open), standing of entrant 2, rank"]);
    let order =
        flaws(&archive, |it| it.divisions[0]["standings"].as_array_mut().unwrap().swap(0, 1));
    assert_eq!(places(order), ["division 1 (Open), order of standings"]);
    let dropped =
        flaws(&archive, |it| drop(it.divisions[0]["standings"].as_array_mut().unwrap().remove(0)));
    assert_eq!(places(dropped), ["division 1 (Open), standing of entrant 1"]);
    let name = flaws(&archive, |it| it.divisions[0]["entrants"][0]["name"] = json!("Somebody"));
    assert_eq!(places(name), ["division 1 (Open), entrant 1 (Player 1), name"]);

    let both = flaws(&archive, |it| {
        it.event["name"] = json!("Another Cup");
        it.texts[0].text = "Another Cup".into();
    });
    assert_eq!(both, [Flaw::Text(archive.texts[0].id)]);
    let clipped = flaws(&archive, |it| {
        it.event["name"] = json!("Cup");
        (it.texts[0].salt, it.texts[0].text) = (it.texts[0].salt.clone() + "Sample ", "Cup".into());
    });
    assert_eq!(clipped, both);
}

#[tokio::test]
async fn an_altered_or_dropped_log_row_is_named() {
    let (_world, archive) = finished().await;
    let altered = flaws(&archive, |it| replace(it, 9, "[58,40]", "[57,41]"));
    assert_eq!(altered, [Flaw::Chain(BrokenChain::WrongHash { number: 10 })]);
    let dropped = flaws(&archive, |it| drop(it.log.remove(4)));
    assert_eq!(dropped[0], Flaw::Chain(BrokenChain::OutOfOrder { number: 5 }));

    // Nothing follows the last row to vouch for it, but the archive's own fingerprint does.
    assert_eq!(
        flaws(&archive, |it| replace(it, 10, "\"actor\":1", "\"actor\":2")),
        [Flaw::Ending { rows: 10 }]
    );
    assert_eq!(flaws(&archive, |it| drop(it.log.pop()))[0], Flaw::Ending { rows: 9 });
    assert_eq!(flaws(&archive, |it| it.log.clear()), [Flaw::Ending { rows: 0 }]);
}

#[tokio::test]
async fn a_log_that_is_chained_afresh_is_caught_by_replay_or_by_a_noted_fingerprint() {
    let (world, archive) = finished().await;
    for (from, to, verdict) in
        [("[60,38]", "[59,39]", Verdict::Verified), ("S1-7-7", "S3-7-7", Verdict::Illegal)]
    {
        let forged = flaws(&archive, |it| {
            replace(it, 8, from, to);
            chain_afresh(it);
        });
        assert_eq!(forged[0], Flaw::Replay { row: 8, entry: EntryId(1), verdict });
    }

    for (from, to) in [("standard", "opposite-only"), ("7,7,7,7,7,7,7/0 7", "0,7,7,7,7,7,7/7 7")] {
        let forged = flaws(&archive, |it| {
            replace(it, 9, from, to);
            chain_afresh(it);
        });
        assert_eq!(forged, [Flaw::Terms { row: 9, entry: EntryId(2) }]);
    }

    let shown = audit(&archive, &[]).fingerprint.unwrap().to_string();
    for page in [
        "/events/1",
        "/divisions/1",
        "/divisions/1/standings",
        "/matches/4",
        "/entries/1",
        "/entrants/1",
    ] {
        world
            .visitor()
            .get(page)
            .await
            .omits(&shown)
            .says("Check these results")
            .has_markup("/events/1/log/1");
    }
    world.visitor().get("/events/1/log/1").await.says(&shown).says("Download the archive");
    let noted = [
        shown.to_uppercase().replace('-', " ").parse().unwrap(),
        Fingerprint::of(8, &archive.log[7]),
    ];
    assert_eq!(audit(&archive, &noted).flaws, []);

    let mut forged = archive.clone();
    replace(&mut forged, 9, "\"actor\":1", "\"actor\":2");
    chain_afresh(&mut forged);
    assert_eq!(
        audit(&forged, &noted[1..]).flaws,
        [],
        "the chain cannot speak for rows after the note"
    );
    assert!(matches!(audit(&forged, &noted).flaws[..], [Flaw::Rewritten { .. }]));
    forged.log.pop();
    assert!(audit(&forged, &noted).flaws.iter().any(|flaw| matches!(flaw, Flaw::TooShort { .. })));
}

#[tokio::test]
async fn tables_that_were_changed_behind_the_log_fail_the_audit() {
    let (world, _) = finished().await;
    let forge = "DROP TRIGGER entries_are_never_changed; UPDATE entries SET south_score = 57, north_score = 41 WHERE id = 2";
    sqlx::raw_sql(forge).execute(&mut world.sql().await).await.unwrap();
    assert!(places(audit(&world.archive(1).await, &[]).flaws)[0].ends_with("entry 2, score"));
}

#[tokio::test]
async fn erased_and_removed_names_are_left_out_and_the_archive_still_passes() {
    let (world, admin) = World::start().await;
    let three = admin.division(3, json!({})).await;
    admin.api.delete("/entrants/3").await.is(204);
    admin.api.put("/entrants/2", json!({"name": "Renamed"})).await.is(200);
    sqlx::query("UPDATE texts SET salt = NULL, body = NULL WHERE body = 'Player 1'")
        .execute(&mut world.sql().await)
        .await
        .unwrap();
    let archive = world.public().get("/events/1/archive").await.is(200).has_markup("Renamed");
    assert!(!archive.body.contains("Player"));
    world
        .visitor()
        .get("/events/1/log/1")
        .await
        .says("since been removed")
        .omits("Player 3")
        .omits("Player 2");
    world.audit(&three).await;
}

#[tokio::test]
async fn nothing_is_accepted_that_would_not_read_back_as_it_was_judged() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"score": [1, 0], "partial": true, "record": "S1"}))
        .await
        .is(422)
        .says("of shells");
    let swelling =
        "1 ".repeat(4900) + &"[Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"] ".repeat(800);
    two.enter(1, 2, json!({"score": [50, 48], "record": swelling})).await.is(422).says("64 KiB");
    two.enter(1, 2, json!({"record": "[Result \"01-00\"] S1"})).await.is(201);
    admin
        .api
        .post("/entries/1/protests", json!({"entrant": 2, "statement": "No", "record": swelling}))
        .await
        .is(422);
    world.audit(&two).await;
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Number(_) => found.push(value),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        _ => {}
    }
}

#[tokio::test]
async fn the_demo_passes_and_no_forged_number_makes_the_audit_panic() {
    let world = World::empty().await;
    let archive = world.archive(stage_festival(&world.app).await.unwrap().event.0).await;
    assert_eq!(audit(&archive, &[]).flaws, []);

    let rows: Vec<Value> =
        archive.log.iter().map(|row| serde_json::from_str(row).unwrap()).collect();
    let (mut dice, mut caught) = (StdRng::seed_from_u64(8), 0);
    for _ in 0..150 {
        // One division at a time keeps it quick.
        let division = dice.random_range(1..=7);
        let is_its = |row: &&Value| {
            row["fact"].as_object().unwrap().values().any(|fact| fact["division"] == division)
        };
        let mut rows: Vec<_> = rows.iter().filter(is_its).cloned().collect();
        let mut found = Vec::new();
        rows.iter_mut().for_each(|row| numbers(&mut row["fact"], &mut found));
        for _ in 0..3 {
            let at = dice.random_range(0..found.len());
            *found[at] = json!([0, 1, 2, 3, 40, 65_535, u32::MAX][dice.random_range(0..7)]);
        }
        let mut forged =
            Archive { log: rows.iter().map(Value::to_string).collect(), ..archive.clone() };
        chain_afresh(&mut forged);
        caught += usize::from(
            audit(&forged, &[]).flaws.iter().any(|flaw| matches!(flaw, Flaw::Impossible(_))),
        );
    }
    assert!(caught > 10);
}

#[tokio::test]
async fn play_in_a_division_that_was_never_made_fails_the_audit() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let mut forged = world.archive(1).await;
    let mut draw: Value = serde_json::from_str(forged.log.last().unwrap()).unwrap();
    draw["fact"]["draw"]["division"] = json!(9);
    forged.log.push(draw.to_string());
    chain_afresh(&mut forged);
    let flaws = audit(&forged, &[]).flaws;
    assert!(flaws.iter().any(|flaw| matches!(flaw, Flaw::Differs(_))), "{flaws:?}");
}
