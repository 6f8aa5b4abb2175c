use serde_json::json;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Opening, Rules};

use crate::support::{World, id};

const SETTINGS: &str = "/desk/divisions/1/settings";

const ENDING: &str = r#"[Result "49-49"] [Position "0,0,0,0,0,0,1/48 0,0,0,0,0,0,1/48"]"#;

fn game(rules: Rules) -> String {
    let text =
        play_out(rules, rules.set_up(), Opening::Simultaneous, |options| options / 2).to_string();
    text.lines()
        .filter(|line| !line.starts_with('[') || line.starts_with("[Result"))
        .collect::<Vec<_>>()
        .join("\n")
}

#[tokio::test]
async fn a_division_plays_counts_prints_and_teaches_on_its_own_board() {
    let (world, admin) = World::start().await;
    let settings =
        json!({"pits": 10, "capture": "always", "capture_after": "round", "finish": "row-empty"});
    let cup = admin.division(4, settings).await.drawn().await;
    cup.enter(1, 4, json!({"score": [58, 40]})).await.is(422).says("200");
    cup.score(1, 4, [120, 80]).await;
    let rules = serde_json::from_value(
        json!({"pits": 10, "shells": 10, "capture": "always", "capture_after": "round", "finish": "row-empty"}),
    );
    let record = game(rules.unwrap());
    cup.enter(2, 3, json!({"record": format!("[Pits \"7\"] {record}")})).await.is(422).says("Pits");
    let entry = cup.enter(2, 3, json!({"record": record})).await.is(201).json();
    assert_eq!(entry["verdict"], "verified");

    let visitor = world.visitor();
    visitor
        .get(entry["url"].as_str().unwrap())
        .await
        .says("S10")
        .says("Half: 100")
        .says("A row is empty");
    visitor
        .get("/divisions/1/rules")
        .await
        .says("100–100 is a tie")
        .says("Nobody passes")
        .omits("49–49")
        .has_markup("/divisions/1/learn");
    visitor.get("/fil/divisions/1/learn").await.is(200).says("10 na bahay");
    for page in ["scoresheets", "strips"] {
        admin.browser.get(&cup.at_desk(&format!("print/{page}"))).await.says("N10");
    }
    world.audit(&cup).await;
}

#[tokio::test]
async fn burnt_houses_and_a_raced_opening_follow_the_board() {
    let (world, admin) = World::start().await;
    let cup = admin
        .division(2, json!({"pits": 5, "shells": 4, "best_of": 3, "burnt_houses": true}))
        .await
        .drawn()
        .await;
    let typed = |north| {
        [
            ("one", "1"),
            ("other", "2"),
            ("game", "1"),
            ("opening_south", "0 0 0 0 1 12"),
            ("opening_north", north),
            ("record", "S5"),
        ]
    };
    admin
        .browser
        .post("/desk/matches/1", &typed("0 0 0 0 0 0 0 27"))
        .await
        .is(422)
        .says("Give 6 numbers");
    admin.browser.submit("/desk/matches/1", &typed("0 0 0 0 0 27")).await;
    assert_eq!(cup.between(1, 2).await["next_set_up"], "x,x,4,4,4/1 4,4,4,4,4/7");
    cup.score(1, 2, [3, 37]).await;
    assert_eq!(cup.between(1, 2).await["winner"], 2);
    world.audit(&cup).await;
}

#[tokio::test]
async fn one_choice_sets_the_rules_and_the_options_then_differ_from_it() {
    let (world, admin) = World::start().await;
    admin.division(2, json!({})).await;
    let (desk, stored) =
        (&admin.browser, || async { admin.api.list("/events/1/divisions").await.remove(0) });
    desk.send(&desk.get(SETTINGS).await, SETTINGS, &[("rule_set", "congkak")]).await.is(303);
    assert_eq!(
        [&stored().await["capture_after"], &stored().await["direction"]],
        ["round", "clockwise"]
    );
    desk.send(&desk.get(SETTINGS).await, SETTINGS, &[("pits", "9")]).await.is(303);
    assert_eq!([&stored().await["pits"], &stored().await["shells"]], [9, 7]);
    assert_eq!(desk.get(SETTINGS).await.field("shown_rule_set"), "");
    world
        .visitor()
        .get("/divisions/1")
        .await
        .says("9 pits of 7")
        .says("No capture before a full round");

    desk.send(&desk.get(SETTINGS).await, SETTINGS, &[("rule_set", "usual")]).await.is(303);
    desk.send(
        &desk.get(SETTINGS).await,
        SETTINGS,
        &[("rule_set", "beginners"), ("finish", "row-empty")],
    )
    .await
    .is(303);
    assert_eq!(
        [&stored().await["pits"], &stored().await["finish"]],
        [&json!(4), &json!("row-empty")]
    );

    // A program written before there were such rules does not undo them.
    let old = json!({"name": "Renamed", "stages": [{"format": "single-elimination"}]});
    assert_eq!(admin.api.put("/divisions/1", old.clone()).await.is(200).json()["pits"], 4);
    for (field, value) in [
        ("pits", json!(2)),
        ("pits", json!(700)),
        ("shells", json!(0)),
        ("fouls", json!({"lose_at": 0})),
    ] {
        let mut wrong = old.clone();
        wrong[field] = value;
        admin.api.put("/divisions/1", wrong).await.is(422).says(field);
    }
}

#[tokio::test]
async fn the_organisers_own_paragraphs_are_plain_text_in_the_rules() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    world.visitor().get("/divisions/1/rules").await.omits("From the organiser");
    let path = "/desk/divisions/1/own-rules";
    admin
        .browser
        .submit(path, &[("own_rules", "Shake <b>hands</b>.\r\n\r\nTen seconds a move.")])
        .await;
    world
        .visitor()
        .get("/divisions/1/rules")
        .await
        .has_markup("<p>Ten seconds a move.</p>")
        .has_markup("Shake &#60;b&#62;");
    admin
        .browser
        .post(path, &[("own_rules", &"long ".repeat(1_100))])
        .await
        .is(422)
        .has_markup("long long");
}

#[tokio::test]
async fn an_arbiter_is_told_that_the_table_played_to_another_finish() {
    let (_world, admin) = World::start().await;
    let cup = admin.division(2, json!({"finish": "row-empty"})).await.drawn().await;
    let entry = cup.enter(1, 2, json!({"record": format!("{ENDING} S7 N7")})).await.is(201).json();
    let review = admin.browser.get(&format!("/desk/entries/{}/review", id(&entry))).await;
    review.says("the players went on until every pit was empty");
}
