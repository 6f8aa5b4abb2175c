use sungkahan::Record;
use sungkahan::internal::app::Subject;
use sungkahan::internal::app::demo::stage_festival;
use sungkahan::internal::app::views::Reader;
use sungkahan::internal::archive::{BrokenChain, Fact, read_chain, rebuild, salted_hash};
use sungkahan::internal::tournament::EventId;
use sungkahan::internal::tournament::progress::Progress;
use sungkahan::internal::tournament::standings::overall;

use crate::support::{GAME, World};

#[tokio::test]
async fn the_demos_standings_are_rebuilt_from_its_log_alone() {
    let world = World::empty().await;
    let demo = stage_festival(&world.app).await.unwrap();
    let rows = read_chain(&world.app.log(Reader::Public, demo.event).await.unwrap()).unwrap();

    let mut replayed = 0;
    for row in &rows {
        if let Fact::Entry { entry, moves: Some(moves), .. } = &row.fact {
            assert_eq!(
                Some(moves.parse::<Record>().unwrap().replay().verdict),
                entry.report.verdict
            );
            replayed += 1;
        }
    }
    assert!(replayed >= 15, "only {replayed} games have moves");

    let rebuilt = rebuild(rows);
    assert_eq!(
        rebuilt.len(),
        world.app.event(Reader::Public, demo.event).await.unwrap().divisions.len()
    );
    for (id, facts) in rebuilt {
        let served = world.app.division(Reader::Public, Subject::Division(id)).await.unwrap();
        assert_eq!(facts, served.facts);
        assert!(served.standings().len() >= 4);
        assert_eq!(overall(&facts, &Progress::of(&facts)), served.standings());
    }
}

#[tokio::test]
async fn an_altered_or_dropped_row_breaks_the_chain() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    let rows = world.app.log(Reader::Public, EventId(four.event)).await.unwrap();
    let last = rows.len();

    let mut altered = rows.clone();
    altered[last - 2] = altered[last - 2].replace("[58,40]", "[57,41]");
    assert_eq!(read_chain(&altered), Err(BrokenChain::WrongHash { number: last as i64 }));
    let mut dropped = rows;
    dropped.remove(2);
    assert_eq!(read_chain(&dropped), Err(BrokenChain::OutOfOrder { number: 3 }));
}

#[tokio::test]
async fn typed_text_enters_the_log_only_as_a_salted_hash() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let record = format!("[South \"Player 1\"] {GAME} {{Player 2 wept}}");
    two.enter(1, 2, serde_json::json!({"record": record})).await.is(201);
    let log = world.app.log(Reader::Public, EventId(two.event)).await.unwrap().concat();
    assert!(log.contains("S1-6 & N1-6"));

    let texts: Vec<(String, String)> = sqlx::query_as("SELECT salt, body FROM texts")
        .fetch_all(&mut world.sql().await)
        .await
        .unwrap();
    assert_eq!(texts.len(), 5);
    for (salt, body) in texts {
        assert!(
            log.contains(&salted_hash(&salt, &body))
                && !log.contains(&body)
                && !log.contains(&salt)
        );
    }
    assert!(!log.contains("Player"));

    sqlx::query("UPDATE texts SET salt = NULL, body = NULL")
        .execute(&mut world.sql().await)
        .await
        .unwrap();
    world.visitor().get("/entries/1").await.says("Every move is legal").omits("wept");
}

#[tokio::test]
async fn the_database_itself_refuses_to_rewrite_entries_or_the_log() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await.beat(1, 2).await;
    let mut sql = world.sql().await;
    for statement in [
        "UPDATE entries SET game = 2",
        "DELETE FROM entries",
        "UPDATE log SET body = ''",
        "DELETE FROM log",
    ] {
        let error = sqlx::query(statement).execute(&mut sql).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{statement}: {error}");
    }
}
