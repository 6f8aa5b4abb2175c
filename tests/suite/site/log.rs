use serde_json::json;
use sungkahan::Record;
use sungkahan::internal::app::demo::stage_festival;
use sungkahan::internal::app::{Reader, Subject, division, events};
use sungkahan::internal::archive::{Fact, Role, read_chain, rebuild, salted_hash};
use sungkahan::internal::tournament::EventId;
use sungkahan::internal::tournament::progress::Progress;
use sungkahan::internal::tournament::standings::overall;

use crate::support::{GAME, World};

#[tokio::test]
async fn the_demos_standings_are_rebuilt_from_its_log_alone() {
    let world = World::empty().await;
    let demo = stage_festival(&world.app).await.unwrap();
    let rows =
        read_chain(&events::log(&world.app, Reader::Public, demo.event).await.unwrap()).unwrap();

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
        events::event(&world.app, Reader::Public, demo.event).await.unwrap().divisions.len()
    );
    for (id, facts) in rebuilt {
        let served =
            division::view(&world.app, Reader::Public, Subject::Division(id)).await.unwrap();
        assert_eq!(facts, *served.facts);
        assert!(served.derived.standings().len() >= 4 || served.terms.is_on);
        assert_eq!(overall(&facts, &Progress::of(&facts)), served.derived.standings());
    }
}

#[tokio::test]
async fn the_log_reads_in_words_for_an_event_a_match_and_an_official() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let scorer = world.official(&admin, four.event, "Scorer", Role::Scorer).await;
    four.by(&scorer.api).beat(1, 4).await;
    four.beat(2, 3).await;
    four.enter(1, 4, json!({"score": [57, 41], "replaces": 1, "reason": "<i>Recounted"}))
        .await
        .is(201);

    let entered = "Entered Match 1, Player 1 and Player 4: Player 1 wins 58–40. Scorer · Open";
    let page = world
        .visitor()
        .get("/events/1/log/1")
        .await
        .says(entered)
        .says("Appointed Scorer: Scorer.");
    assert!(!page.body.contains("<i>"));
    page.says("1 Created the event. Admin").says("Registered Player 3.").says("Recounted");
    world
        .visitor()
        .get("/matches/1/log")
        .await
        .says(entered)
        .says("Made the pairings")
        .omits("Match 2")
        .omits("Registered");
    let own = format!("/events/1/officials/{}/log/1", scorer.actor.id);
    world.visitor().get(&own).await.says(entered).omits("Corrected");
    let stranger = world.person("Stranger", false).await.actor.id;
    world.visitor().get(&format!("/events/1/officials/{stranger}/log/1")).await.is(404);
}

#[tokio::test]
async fn a_long_log_comes_in_pages() {
    let world = World::empty().await;
    stage_festival(&world.app).await.unwrap();
    world
        .visitor()
        .get("/events/2/log/1")
        .await
        .says("Older")
        .says("filed a protest")
        .omits("Created the event");
    world.visitor().get("/events/2/log/2").await.says("Newer").says("Created the event");
    for page in ["0", "9", "18446744073709551615"] {
        world.visitor().get(&format!("/events/2/log/{page}")).await.is(404);
    }
}

#[tokio::test]
async fn typed_text_enters_the_log_only_as_a_salted_hash() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let record = format!("[South \"Player 1\"] {GAME} {{Player 2 wept}}");
    two.enter(1, 2, json!({"record": record})).await.is(201);
    let log = events::log(&world.app, Reader::Public, EventId(two.event)).await.unwrap().concat();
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
