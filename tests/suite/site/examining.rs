use reqwest::Method;
use serde_json::{Value, json};
use sungkahan::internal::archive::Role;
use sungkahan::{Record, Verdict};

use crate::support::{GAME, Person, Reply, World, miscopied};

const ENDING: &str = "[Position \"0,0,0,0,0,2,1/47 0,0,0,0,0,0,1/47\"]";

/// Saves the correction form just as a story fills it in.
async fn adopt(official: &Person, entry: i64, story: usize) -> Reply {
    let path = format!("/desk/entries/{entry}");
    let page = official.browser.get(&format!("{path}?story={story}")).await.is(200);
    let record = page.body.split_once("&#10;").unwrap().1.split_once("</textarea>").unwrap().0;
    let record = record.replace("&#34;", "\"").replace("&#38;", "&");
    let names = ["one", "other", "board", "game", "score", "other_score", "reason"];
    let values = names.map(|name| page.field(name));
    let mut form: Vec<_> = names.into_iter().zip(values.iter().map(String::as_str)).collect();
    form.push(("record", &record));
    official.browser.submit(&path, &form).await
}

#[tokio::test]
async fn a_diagnosis_changes_nothing_until_an_official_adopts_it() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(2, 1, json!({"record": miscopied(), "score": [60, 38]})).await.is(201);
    let story = "If turn 5 was S1-7-7, not S3-7-7, every later move is legal and the game ends Player 2 60, Player 1 38, as claimed.";
    let scorer = world.official(&admin, two.event, "Scorer", Role::Scorer).await;
    scorer
        .browser
        .get("/desk/entries/1/review")
        .await
        .says(story)
        .omits("Use this as the correction");
    let review = admin
        .browser
        .get("/desk/entries/1/review")
        .await
        .says(story)
        .says("Use this as the correction");
    review.says("After move 12 (turn 5), as written").says("After move 12 (turn 5), as suggested");
    world.visitor().get("/entries/1").await.says("The moves don't add up").omits("If turn 5");

    let saved = adopt(&admin, 1, 0).await;
    saved
        .says("Player 2 wins 60–38 Verified")
        .says("The replay suggests that turn 5 was S1-7-7, not S3-7-7.");
}

#[tokio::test]
async fn a_missown_move_is_adopted_as_a_set_position_which_leaves_a_gap() {
    let (world, admin) = World::start().await;
    let case: Value =
        serde_json::from_str(include_str!("../../fixtures/slips.jsonl").lines().nth(3).unwrap())
            .unwrap();
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"record": case["record"]})).await.is(201);
    admin
        .browser
        .get("/desk/entries/1/review")
        .await
        .says("of move 4 (S3, in turn 3)")
        .says("Set this position");
    adopt(&admin, 1, 0).await.says("Player 1 wins 51–47 Replays with a gap");
    world.audit(&two).await;
}

#[tokio::test]
async fn a_review_leads_with_the_count_and_says_when_nothing_fits() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.enter(1, 4, json!({"record": GAME, "score": [38, 60]})).await.is(201);
    let review = admin.browser.get("/desk/entries/1/review").await;
    review.says("What would explain it The count may be wrong.").says(
        "Beware: then Player 4 wins, though not by the moves as written. The count may be wrong",
    );
    adopt(&admin, 1, 0).await.says("Player 1 wins 60–38 Verified");

    four.enter(
        2,
        3,
        json!({"record": miscopied().replace("10. N5-1", "10. N2-1"), "score": [60, 38]}),
    )
    .await
    .is(201);
    admin
        .browser
        .get("/desk/entries/3/review")
        .await
        .says("No single mistake explains this record.");
}

#[tokio::test]
async fn anyone_can_check_a_record_or_two_with_no_event() {
    let world = World::empty().await;
    let visitor = world.visitor();
    let check =
        |form: &[(&str, &str)]| Reply::to(visitor.request(Method::POST, "/check").form(form));
    visitor.get("/").await.says("Check a record");
    check(&[("record", GAME), ("claim", "60–38")])
        .await
        .is(200)
        .says("the game ends South 60, North 38");
    let faulty = format!("[South \"<i>Ana\"] {} {{<i>after the fault}}", miscopied());
    let page = check(&[("record", &faulty)]).await.says("pit 3 is empty").says("after the fault");
    assert!(!page.body.contains("<i>"));
    check(&[("record", "Sf3ccw Nb3cw")]).await.says("Counters on each side").omits("Sown");
    check(&[("record", "S1"), ("clockwise", "yes")]).await.says("Sown clockwise");

    let endless = "[Position \"7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0\"] S127713147 ".repeat(555);
    assert!(
        check(&[("record", &endless)]).await.says("Only the first 500 boards").body.len() < 3 << 20
    );

    check(&[("record", "S1 then some")])
        .await
        .is(422)
        .says("Line 1, column 4")
        .says("S1 then some");
    check(&[("record", GAME), ("claim", "lots")]).await.is(422).says("South first");
    check(&[("record", "S1 1-0"), ("claim", "0-1")])
        .await
        .is(422)
        .says("itself gives the result as 1-0");
    check(&[("record", GAME), ("other_record", "Sb3cw")]).await.is(422).says("Katra");

    let sheets = [
        ("record", GAME),
        ("claim", "38-60"),
        ("other_record", &miscopied()),
        ("other_claim", "40-58"),
    ];
    let page = check(&sheets).await.says("Neither sheet holds").says("They part at move 12");
    page.says("Fails: the moves give South 60, North 38").says("Fails: move 12 cannot be played");
    assert_eq!(world.log_rows().await, 0);
}

#[tokio::test]
async fn only_an_arbiter_is_told_the_best_play_and_it_decides_nothing() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let scorer = world.official(&admin, two.event, "Scorer", Role::Scorer).await;
    let (path, rows) = ("/desk/matches/1/check", world.log_rows().await);
    let form = [("record", ENDING), ("solve", "yes")];
    scorer.browser.get(path).await.is(200).omits("best play");
    scorer.browser.post(path, &form).await.is(403).omits("perfect play");
    Reply::to(world.visitor().request(Method::POST, "/check").form(&form))
        .await
        .omits("perfect play");

    let advice = admin.browser.post(path, &form).await.is(200);
    advice.says(
        "with Player 1 to move: With perfect play by both, the game ends Player 1 50, Player 2 48",
    );

    let slip = format!("{ENDING} S7-6 N7");
    let advice =
        admin.browser.post(path, &[("record", &slip), ("at_move", "2"), ("solve", "yes")]).await;
    advice.says("After move 1: With perfect play").says("After move 2: With perfect play");
    admin
        .browser
        .post(path, &[("record", &slip), ("at_move", "9"), ("solve", "yes")])
        .await
        .is(422);
    assert_eq!(world.log_rows().await, rows);
}

#[tokio::test]
async fn a_downloaded_record_names_its_players_and_verifies() {
    let (world, admin) = World::start().await;
    let mut two = admin.division(1, json!({})).await;
    two.register(json!({"name": "Ana \"Ace\"] [Result \"0-1"})).await.is(201);
    two.drawn()
        .await
        .enter(1, 2, json!({"record": format!("{GAME} {{Well played}}"), "score": [60, 38]}))
        .await
        .is(201);
    let file =
        world.visitor().get("/entries/1/record.txt").await.is(200).has_markup("{Well played}");
    assert_eq!(file.header("content-disposition"), "attachment; filename=\"game-1.txt\"");
    let record: Record = file.body.parse().unwrap();
    assert_eq!(
        (record.replay().verdict, record.tag("South")),
        (Verdict::Verified, Some("Player 1"))
    );
}
