//! What is shared between readers, what outdates it, and what strangers can hold up.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use sungkahan::internal::app::work::{Lane, in_turn};
use sungkahan::internal::app::{Error, Scope};
use sungkahan::internal::web::http::cache::{Content, PageCache, Rendered};
use tokio::sync::{oneshot, watch};

use crate::support::{Browser, Division, Reply, World};

/// Asks again as `live.js` does.
async fn poll(browser: &Browser, path: &str, last: &Reply) -> Reply {
    Reply::to(browser.request(Method::GET, path).header("if-none-match", last.header("etag"))).await
}

async fn beside(first: &Division, people: &[&str]) -> Division {
    first.sibling(json!({"name": "Seniors"})).await.with(people).await.drawn().await
}

#[tokio::test]
async fn a_page_is_made_once_however_many_ask_at_once() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let (cache, made) = (Arc::new(PageCache::default()), AtomicUsize::new(0));
    let ask = || {
        cache.get(&world.app, ("/events/1".into(), Lane::Pages), || {
            made.fetch_add(1, Ordering::Relaxed);
            async {
                Ok::<_, Error>(Rendered::new(Scope::Event(1.into()), Content::Plain(vec![], "")))
            }
        })
    };
    tokio::try_join!(ask(), ask(), ask(), ask()).unwrap();
    assert_eq!(made.load(Ordering::Relaxed), 1);
    two.beat(1, 2).await;
    tokio::try_join!(ask(), ask(), ask(), ask()).unwrap();
    assert_eq!(made.load(Ordering::Relaxed), 2);
    assert!(world.visitor().get("/events/1").await.header("cache-control").contains("s-maxage=1"));
}

#[tokio::test]
async fn a_division_is_unchanged_by_results_in_another_until_one_frees_its_table() {
    let (world, admin) = World::start().await;
    let first = admin.knockout(4).await;
    let other = beside(&first, &["Amihan", "Bayani", "Dalisay", "Gani"]).await;
    let (visitor, paths) =
        (world.visitor(), ["/divisions/1", "/divisions/1/standings", "/entrants/1", "/matches/1"]);
    let before = join_all(paths.map(|path| visitor.get(path))).await;
    other.beat(1, 4).await;
    other.beat(2, 3).await;
    for (path, before) in paths.iter().zip(&before) {
        poll(&visitor, path, before).await.is(304);
    }

    admin.set_tables(1, 2, true).await;
    let before = visitor.get("/divisions/1").await.omits("Table 2");
    other.beat(1, 2).await;
    poll(&visitor, "/divisions/1", &before).await.is(200).says("Table 2");
}

#[tokio::test]
async fn a_table_is_unchanged_until_its_own_match_is() {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 2, true).await;
    let (phone, path) = (world.visitor(), "/desk/events/1/tables/1");
    phone.post(&admin.print_cards(1).await[0], &[("name", "Tala")]).await.is(303);
    let before = phone.get(path).await.says("Player 8");

    eight.beat(4, 5).await;
    // Any accepted form gives later pages another token.
    admin.set_tables(1, 3, true).await;
    poll(&phone, path, &before).await.is(304);
    eight.beat(1, 8).await;
    let after = poll(&phone, path, &before).await.is(200).says("Player 1 wins");

    admin.browser.post("/desk/events/1/cards/revoke", &[("card", "1")]).await.is(303);
    poll(&phone, path, &after).await.is(303);
}

#[tokio::test]
async fn ratings_follow_a_change_to_an_event_long_past() {
    let (world, admin) = World::start().await;
    let mut all = Vec::new();
    for winner in [1, 2, 2, 1, 1, 1, 2, 1, 2, 2, 1, 2] {
        let two = admin
            .division(0, json!({}))
            .await
            .with(&["Amihan Halimbawa", "Bayani Bugtong"])
            .await
            .drawn()
            .await;
        all.push((two.beat(winner, 3 - winner).await, two));
        world.public().get("/rankings/sungka").await.is(200);
    }
    let compare = async |games| {
        let (kept, fresh) =
            (world.public().get("/rankings/sungka").await, world.with_empty_caches().await);
        assert_eq!(kept.body, fresh.get("/api/v1/rankings/sungka").await.body);
        let best = &kept.json()[0];
        assert_eq!(best["won"].as_u64().unwrap() + best["lost"].as_u64().unwrap(), games);
    };
    compare(12).await;
    admin.api.delete(&format!("/entries/{}?reason=Mistake", all[0].0)).await.is(204);
    compare(11).await;
    admin.api.put("/events/2/published", json!({"published": false})).await.is(200);
    compare(10).await;
    all[0].1.beat(2, 1).await;
    compare(11).await;
}

#[tokio::test]
async fn officials_work_while_strangers_hold_every_turn() {
    let (world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let (release, released) = watch::channel(());
    for lane in [Lane::Pages, Lane::Pages, Lane::Api, Lane::Logs, Lane::Forms, Lane::Records] {
        let (app, mut released, (begin, begun)) =
            (world.app.clone(), released.clone(), oneshot::channel());
        let hold = async move {
            begin.send(()).unwrap();
            released.changed().await.unwrap();
        };
        tokio::spawn(async move { in_turn(&app, lane, hold).await });
        begun.await.unwrap();
    }
    let paths = [
        "/divisions/1",
        "/events/1/archive.json",
        "/events/1/log/1",
        "/divisions/1/sign-up",
        "/players/1",
        "/api/v1/rankings/sungka",
        "/api/v1/divisions/1/matches",
        "/api/v1/events/1/archive",
    ];
    let strangers = paths.map(|path| {
        let visitor = world.visitor();
        tokio::spawn(async move { visitor.get(path).await })
    });

    assert_eq!(four.play_out().await, 3);
    admin.browser.get("/desk/events/1").await.is(200);
    assert!(strangers.iter().all(|waiting| !waiting.is_finished()));
    release.send(()).unwrap();
    for waiting in strangers {
        waiting.await.unwrap().is(200);
    }
}

#[tokio::test]
async fn shared_replies_of_the_api_are_what_each_caller_may_see() {
    let (world, admin) = World::start().await;
    let mut youth = admin.division(0, json!({"youth": true})).await;
    youth.register(json!({"name": "Amihan Halimbawa"})).await.is(201);
    let (public, path) = (world.public(), youth.path("entrants"));
    admin.api.get(&path).await.says("Halimbawa");
    let shared = public.get(&path).await.says("Amihan H.").omits("Halimbawa");
    assert_eq!(shared.header("cache-control"), "no-store");
    admin.api.get(&path).await.says("Halimbawa");

    youth.register(json!({"name": "Bayani Bugtong"})).await.is(201);
    assert_eq!(Reply::to(public.request(Method::HEAD, &path)).await.is(200).body, "");
    assert_eq!(public.list(&path).await.len(), 2);
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    for path in [&*path, "/events/1/archive"] {
        assert_eq!(
            public.get(path).await.is(404).header("content-type"),
            "application/problem+json"
        );
    }
}

#[tokio::test]
async fn a_long_reply_is_the_same_with_no_gzip() {
    let (world, admin) = World::start().await;
    admin.staged(20, json!([{"format": "round-robin"}])).await;
    let plain = world
        .public()
        .request(Method::GET, "/events/1/archive")
        .header("accept-encoding", "identity");
    let plain = Reply::to(plain).await.is(200);
    assert!(plain.body.len() > 100_000);
    assert_eq!(plain.header("content-length"), plain.body.len().to_string());
    assert_eq!(plain.body, world.visitor().get("/events/1/archive.json").await.body);
}

#[tokio::test]
async fn every_foreign_key_has_an_index() {
    let query = "SELECT t.name || '.' || k.\"from\", EXISTS (
            SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c
            LEFT JOIN sqlite_schema s ON s.name = i.name
            WHERE c.seqno = 0 AND c.name = k.\"from\" AND (NOT i.partial OR s.sql LIKE '%WHERE ' || c.name || ' IS NOT NULL')
        ) OR EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk = 1 AND name = k.\"from\")
        FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'";
    let world = World::empty().await;
    let mut keys: Vec<(String, bool)> =
        sqlx::query_as(query).fetch_all(&mut world.sql().await).await.unwrap();
    assert!(keys.len() > 70);
    keys.retain(|&(_, has_index)| !has_index);
    assert_eq!(keys, []);
}

#[tokio::test]
async fn sqlite_is_built_to_keep_its_compiled_statements() {
    let world = World::empty().await;
    let is_set = sqlx::query_scalar::<_, bool>("SELECT sqlite_compileoption_used('ENABLE_QPSG')");
    assert!(is_set.fetch_one(&mut world.sql().await).await.unwrap(), "see .cargo/config.toml");
}
