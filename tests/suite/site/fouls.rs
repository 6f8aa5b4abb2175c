use serde_json::{Value, json};
use sungkahan::internal::archive::Role;
use sungkahan::internal::archive::audit::{Flaw, audit};

use super::archive::chain_afresh;
use crate::support::{Division, GAME, Phone, Reply, World, id, miscopied, tap_log};

const MATCH: &str = "/desk/matches/1";
const FOULS: &str = "/desk/matches/1/fouls";

async fn foul(cup: &Division, seed: usize) -> Reply {
    cup.api
        .post("/matches/1/fouls", json!({"entrant": cup.seed(seed), "reason": "Dropped a shell"}))
        .await
}

async fn standing(cup: &Division) -> Vec<Value> {
    let all = cup.api.list("/matches/1/games").await;
    all.into_iter().filter(|entry| entry["standing"] == true).collect()
}

#[tokio::test]
async fn shells_are_paid_from_the_count_and_given_back_when_the_foul_is_struck_out() {
    let (world, admin) = World::start().await;
    let cup = admin.division(4, json!({"fouls": {"shells": 3}})).await.drawn().await;
    let first = id(&foul(&cup, 1).await.is(201).json());
    let entry = cup.enter(4, 1, json!({"score": [48, 50]})).await.is(201).json();
    assert_eq!(
        [&entry["score"], &entry["on_board"], &entry["winner"]],
        [&json!([51, 47]), &json!([48, 50]), &json!(4)]
    );
    cup.enter(4, 1, json!({"score": [48, 50]})).await.is(200);
    foul(&cup, 1).await.is(409);
    world
        .visitor()
        .get("/matches/1")
        .await
        .says("Player 1: 50–48 on the board, less 3: 47–51.")
        .omits("Dropped");
    assert_eq!(world.public().list("/matches/1/fouls").await[0]["reason"], json!(null));
    assert_eq!(admin.browser.get("/desk/entries/1").await.field("score"), "50");

    cup.beat(2, 3).await;
    cup.beat(4, 2).await;
    let strike = format!("/matches/1/fouls/{first}");
    admin.api.delete(&strike).await.is(409);
    admin.api.delete(&format!("{strike}?void_later=true")).await.is(204);
    assert_eq!(standing(&cup).await[0]["score"], json!([48, 50]));
    assert_eq!(cup.between(1, 2).await["status"], "ready");
    world.audit(&cup).await;
}

#[tokio::test]
async fn the_record_gets_the_penalty_and_the_audit_checks_it_against_the_fouls() {
    let (world, admin) = World::start().await;
    let cup = admin.division(2, json!({"fouls": {"shells": 2}})).await.drawn().await;
    cup.enter(1, 2, json!({"record": format!("[Penalty \"S2\"] {GAME}")}))
        .await
        .is(422)
        .says("Note the fouls first");
    for seed in [1, 1, 2] {
        foul(&cup, seed).await.is(201);
    }
    cup.enter(1, 2, json!({"record": format!("{GAME} 60-38"), "score": [60, 38]})).await.is(422);
    let entry = cup
        .enter(1, 2, json!({"record": format!("{GAME} 58-40"), "score": [60, 38]}))
        .await
        .is(201)
        .json();
    assert_eq!([&entry["verdict"], &entry["score"]], [&json!("verified"), &json!([58, 40])]);
    assert!(entry["record"].as_str().unwrap().contains("[Penalty \"S4 N2\"]"));
    world.audit(&cup).await;

    let mut forged = world.archive(1).await;
    forged.log.remove(forged.log.iter().position(|row| row.contains("\"foul\"")).unwrap());
    chain_afresh(&mut forged);
    assert!(matches!(audit(&forged, &[]).flaws[0], Flaw::Fouls { .. }));

    admin.api.delete("/matches/1/fouls/3").await.is(204);
    let again = &standing(&cup).await[0];
    assert_eq!([&again["verdict"], &again["score"]], [&json!("verified"), &json!([56, 42])]);
    world.audit(&cup).await;
}

#[tokio::test]
async fn the_losing_foul_asks_first_loses_one_game_and_is_undone_with_its_result() {
    let (world, admin) = World::start().await;
    let cup = admin.division(2, json!({"best_of": 3, "fouls": {"lose_at": 2}})).await.drawn().await;
    let scorer = world.official(&admin, 1, "Tita", Role::Scorer).await.browser;
    let note = async |page: &Reply, more: &[(&str, &str)]| {
        let shown = page.form(MATCH);
        let shown = shown.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        scorer
            .post(
                FOULS,
                &shown
                    .chain([("foul", "1:Miscount")])
                    .chain(more.iter().copied())
                    .collect::<Vec<_>>(),
            )
            .await
    };
    let blank = scorer.get(MATCH).await.says("Foul by Player 1 0");
    let kept = note(&blank, &[("score", "60")]).await.is(200).says("Foul by Player 1 1");
    assert_eq!(kept.field("score"), "60");
    note(&blank, &[]).await.is(303);
    assert_eq!(cup.api.list("/matches/1/fouls").await.len(), 1);

    Phone::open(&scorer, "a").await.send(1, &tap_log(2), "").await.is(200);
    let asked = note(&kept, &[])
        .await
        .is(200)
        .says("With this foul Player 1 loses the game")
        .says("This stops a recording");
    assert!(standing(&cup).await.is_empty());
    scorer.send(&asked, FOULS, &[]).await.is(303);
    scorer
        .get(MATCH)
        .await
        .says("Player 2 wins; Player 1 lost by fouls")
        .says("Foul by Player 1 0");
    assert_eq!(cup.between(1, 2).await["next_game"], 2);
    world.audit(&cup).await;

    scorer.submit("/desk/entries/1/remove", &[("removal", "A slip")]).await;
    scorer.get(MATCH).await.says("Foul by Player 1 1");
    foul(&cup, 1).await.is(201);
    scorer.post("/desk/matches/1/strike-foul", &[("strike", "1")]).await.is(403);
    admin.browser.submit("/desk/matches/1/strike-foul", &[("strike", "1")]).await;
    assert_eq!(cup.between(1, 2).await["next_game"], 1);
    admin.api.post("/matches/1/forfeit", json!({"absent": [1], "ending": "fouls"})).await.is(422);
    world.audit(&cup).await;
}

#[tokio::test]
async fn a_phone_may_send_its_fouls_again_and_again() {
    let (world, admin) = World::start().await;
    let cup = admin.division(2, json!({"fouls": {"lose_at": 2}})).await.drawn().await;
    let key = Phone::open(&admin.browser, "a").await.start["key"].as_str().unwrap().to_owned();
    let one = |mark, may_lose, is_taken_back| json!({"mark": mark, "player": 1, "reason": "Miscount", "may_lose": may_lose, "is_taken_back": is_taken_back});
    let send = async |all: Value| {
        admin
            .browser
            .post("/desk/matches/1/record/1/fouls", &[("key", &key), ("fouls", &all.to_string())])
            .await
            .is(200)
            .json()
    };
    for _ in 0..2 {
        assert_eq!(
            send(json!([one("a", false, false), one("b", false, false)])).await["counts"],
            json!([0, 1])
        );
    }
    assert_eq!(send(json!([one("a", false, true)])).await["counts"], json!([0, 0]));
    assert_eq!(
        send(json!([one("a", false, false), one("b", false, false)])).await["counts"],
        json!([0, 1])
    );
    assert_eq!(send(json!([one("c", true, false)])).await["leave"], MATCH);
    assert_eq!(cup.between(1, 2).await["winner"], 1);
    world.audit(&cup).await;
}

#[tokio::test]
async fn a_foul_stays_with_its_board_and_its_opponent_and_lapses_when_the_game_is_replayed() {
    let (world, admin) = World::start().await;
    let cup = admin.division(4, json!({"boards": 3, "fouls": {"shells": 1}})).await.drawn().await;
    admin.api.post("/matches/1/fouls", json!({"entrant": 2, "reason": "Miscount"})).await.is(422);
    admin
        .api
        .post("/matches/1/fouls", json!({"entrant": 1, "reason": "Miscount", "board": 2}))
        .await
        .is(201);
    for (board, score) in [(1, [60, 38]), (2, [59, 39])] {
        assert_eq!(
            cup.enter(1, 4, json!({"board": board, "score": [60, 38]})).await.is(201).json()["score"],
            json!(score)
        );
    }
    let dearer = json!({"name": "Open", "boards": 3, "fouls": {"shells": 2}, "stages": [{"format": "single-elimination"}]});
    admin.api.put("/divisions/1", dearer).await.is(409);
    admin
        .api
        .post("/entries/2/ruling", json!({"decision": "replayed", "reason": "Spilled"}))
        .await
        .is(201);
    assert!(cup.api.list("/matches/1/fouls").await.is_empty());
    world.audit(&cup).await;
}

#[tokio::test]
async fn a_division_with_the_defaults_sees_no_fouls() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    for page in [MATCH, "/desk/matches/1/record/1", "/desk/divisions/1/print/scoresheets"] {
        admin.browser.get(page).await.is(200).omits("Foul");
    }
    world.visitor().get("/divisions/1/rules").await.omits("Foul").has_markup("/learn/sungka");
}

#[tokio::test]
async fn no_game_is_due_with_the_foul_that_lost_it() {
    let (world, admin) = World::start().await;
    let cup = admin.division(2, json!({"best_of": 3, "fouls": {"lose_at": 1}})).await.drawn().await;
    cup.beat(1, 2).await;
    let second = cup.beat(2, 1).await;
    foul(&cup, 1).await.is(201);
    let correction =
        json!({"score": [60, 38], "replaces": second, "reason": "Miscopied", "void_later": true});
    cup.enter(1, 2, correction).await.is(201);
    assert!(cup.api.list("/matches/1/fouls").await.is_empty());
    world.audit(&cup).await;
}

#[tokio::test]
async fn striking_out_lifts_no_other_hold_and_makes_up_no_count() {
    let decided = r#"[Position "1,0,0,0,0,0,1/47 7,7,7,7,7,4,0/10"] S7"#;
    for (owing, record, before, after) in [
        (2, decided.to_owned(), "counted", "held"),
        (2, format!("{} 63-35", miscopied()), "held", "held"),
        (1, r#"[Result "0-98"] N3"#.to_owned(), "counted", "counted"),
    ] {
        let (world, admin) = World::start().await;
        let cup = admin.division(2, json!({"fouls": {"shells": 3}})).await.drawn().await;
        foul(&cup, owing).await.is(201);
        assert_eq!(
            cup.enter(1, 2, json!({"record": record})).await.is(201).json()["status"],
            before
        );
        admin.api.delete("/matches/1/fouls/1").await.is(204);
        let again = &standing(&cup).await[0];
        assert_eq!(again["status"], after, "{record}");
        assert!(owing == 2 || again["score"].is_null());
        world.audit(&cup).await;
    }
}

#[tokio::test]
async fn a_winner_who_has_lost_by_the_shells_for_fouls_is_refused_with_the_sums() {
    let (_world, admin) = World::start().await;
    let cup = admin.division(2, json!({"fouls": {"shells": 3}})).await.drawn().await;
    foul(&cup, 1).await.is(201);
    cup.enter(1, 2, json!({"score": [50, 48], "winner": 1}))
        .await
        .is(422)
        .says("50–48 on the board is 47–51");
}

#[tokio::test]
async fn the_reason_that_a_strike_out_stores_is_the_same_from_any_language() {
    let (world, admin) = World::start().await;
    let cup = admin.division(2, json!({"fouls": {"shells": 3}})).await.drawn().await;
    foul(&cup, 1).await.is(201);
    cup.enter(1, 2, json!({"score": [60, 38]})).await.is(201);
    admin.browser.open("/desk/language?to=fil&back=/desk").await;
    admin.browser.submit("/desk/matches/1/strike-foul", &[("strike", "1")]).await;
    let entries = world.public().list("/matches/1/games").await;
    assert_eq!(entries.last().unwrap()["reason"], "A foul was struck out.");
}
