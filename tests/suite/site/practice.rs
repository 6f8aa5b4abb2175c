//! The practice board and the practice recorder, by their links alone.

use serde_json::json;
use sungkahan::{Record, Verdict};

use crate::support::{Browser, GAME, Reply, World, tap_log};

fn unescaped(html: &str) -> String {
    html.replace("&#38;", "&").replace("&amp;", "&").replace("&#34;", "\"")
}

/// The address of the first link that has these words.
fn link(page: &Reply, words: &str) -> Option<String> {
    let own =
        page.body.split("<a ").find(|rest| rest.split("</a>").next().unwrap().contains(words))?;
    Some(unescaped(own.split_once("href=\"")?.1.split('"').next()?))
}

async fn follow(phone: &Browser, page: &Reply, words: &str) -> Reply {
    phone
        .get(&link(page, words).unwrap_or_else(|| panic!("no {words} in: {}", page.text())))
        .await
        .is(200)
}

fn board(page: &Reply) -> &str {
    page.body.split_once("aria-label=\"The board.").unwrap().1.split('"').next().unwrap()
}

#[tokio::test]
async fn a_game_against_the_computer_ends_in_a_record_and_stores_nothing() {
    let (world, _) = World::start().await;
    let (phone, before) =
        (world.visitor(), std::fs::read(world.database.with_extension("db-wal")).unwrap());
    for name in ["beginners&against=hard", "six-pits&against=medium", "katra-boaoaka"] {
        let mut page = phone.get(&format!("/practice?board={name}&seed=1")).await.is(200);
        while let Some(next) = link(&page, "<small>S").or_else(|| link(&page, "↺")) {
            page = phone.get(&next).await.is(200);
        }
        let record = unescaped(
            page.body.split_once("readonly>").unwrap().1.split("</textarea>").next().unwrap(),
        );
        assert_eq!(
            record.parse::<Record>().unwrap().replay().verdict,
            Verdict::Verified,
            "{record}"
        );
        assert_eq!(page.header("set-cookie"), "");
        follow(&phone, &page, "Play again").await.omits("Undo");
    }
    assert!(before == std::fs::read(world.database.with_extension("db-wal")).unwrap());
}

#[tokio::test]
async fn undo_takes_back_the_computers_answer_too_and_a_second_tap_changes_nothing() {
    let (world, _) = World::start().await;
    let phone = world.visitor();
    let start = phone.get("/practice?board=beginners").await.says("Your move");
    let (moved, again) =
        (follow(&phone, &start, "<small>S2").await, follow(&phone, &start, "<small>S2").await);
    assert!(moved.body == again.body && board(&moved) != board(&start));
    assert_eq!(board(&follow(&phone, &moved.says("Computer lifts"), "Undo").await), board(&start));
    follow(&phone, &start, "Hint").await.says("Try S").has_markup("class=\"hinted\"");

    let friends = phone.get("/practice?against=friend").await.says("South chooses a pit");
    let both = follow(
        &phone,
        &follow(&phone, &friends, "<small>S1").await.says("North chooses"),
        "<small>N1",
    )
    .await;
    follow(&phone, &both.says("South chooses"), "Filipino").await.says("Pipili ng bahay si South");
}

#[tokio::test]
async fn it_plays_on_from_a_replay_and_by_a_divisions_rules() {
    let (world, admin) = World::start().await;
    let phone = world.visitor();
    let division = admin.knockout(2).await;
    division
        .enter(1, 2, json!({"record": format!("[South \"Ana Lihim\"]\n{GAME} {{Secret}}")}))
        .await
        .is(201);
    let replay =
        phone.get("/entries/1").await.has_markup("form=\"play-on\" name=\"from\" value=\"7\"");
    let fields =
        replay.form("/practice").into_iter().map(|(name, value)| (name, unescaped(&value)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    assert!(!query.contains("Lihim") && !query.contains("Secret"), "{query}");
    let page = phone
        .get(&format!("/practice?{query}&from=10"))
        .await
        .says("Your move.")
        .says("You North")
        .omits("Undo");
    assert!(
        replay
            .body
            .split_once("id=\"m10\"")
            .unwrap()
            .1
            .split("</section>")
            .next()
            .unwrap()
            .contains(board(&page))
    );

    admin.division(2, json!({"pits": 5, "shells": 3, "opening": "alternating"})).await;
    let page =
        follow(&phone, &phone.get("/divisions/2/rules").await, "Practise with these rules").await;
    assert!(board(&page.says("Your move")).starts_with(" South: pits 1 to 5 hold 3, 3, 3, 3, 3;"));
}

#[tokio::test]
async fn an_address_that_was_tampered_with_is_refused() {
    let (world, _) = World::start().await;
    let endless = "0".repeat(5_000);
    for query in [
        "taps=7",
        "taps=~",
        "tap=99",
        "tap=x",
        "board=beginners&taps=11",
        "game=chess",
        "against=me",
        "board=x",
        "south=up",
        &format!("taps={endless}"),
    ] {
        world.visitor().get(&format!("/practice?{query}")).await.is(422);
    }
}

#[tokio::test]
async fn the_practice_recorder_reads_taps_back_and_judges_them() {
    let (world, _) = World::start().await;
    let phone = world.visitor();
    phone
        .get("/practice/recorder")
        .await
        .says("This game does not count")
        .omits("Call the arbiter");
    let send = async |tape: String| {
        phone
            .post("/practice/recorder", &[("phone", "one"), ("counter", "3"), ("tape", &tape)])
            .await
    };
    let kept = send(tap_log(7).to_string()).await.is(200).json();
    assert_eq!(
        (&kept["counter"], &kept["screen"]["status"]),
        (&json!(3), &json!("Sample Ana to move."))
    );
    let mut whole = tap_log(55);
    (whole["end"], whole["count"]) = (json!("played-out"), json!([58, 40]));
    let summary = send(whole.to_string()).await.json()["summary"].clone();
    phone
        .get(summary.as_str().unwrap())
        .await
        .says("Sample Ana 60, Sample Ben 38")
        .says("But the claim is");
    send("[".into()).await.is(422);
}
