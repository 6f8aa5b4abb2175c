use serde_json::json;

use crate::support::{Person, Reply, World, miscopied};

const PAPER: &str = "/desk/events/1/paper-results";

async fn type_in(official: &Person, number: &str, typed: &[(&str, &str)]) -> Reply {
    let page = official.browser.get(&format!("{PAPER}?division=1&number={number}")).await.is(200);
    let names = ["division", "match", "one", "other", "board", "game"];
    let values = names.map(|name| page.field(name));
    let form: Vec<_> = names
        .into_iter()
        .zip(values.iter().map(String::as_str))
        .chain(typed.iter().copied())
        .collect();
    official.browser.post(PAPER, &form).await
}

#[tokio::test]
async fn paper_results_are_typed_by_match_number() {
    let (world, admin) = World::start().await;
    let field = admin.knockout(16).await;
    for (number, one, other, result) in [
        ("1", "40", "58", "Player 16 wins 58–40"),
        ("2", "", "W", "Player 9 wins"),
        ("3", "a", "", "Player 13 wins by forfeit"),
        ("4", "w", "r", "Player 12 resigned"),
        ("5", "a", "a", "Both forfeit"),
        ("6", "d", "", "A tie"),
    ] {
        let saved =
            type_in(&admin, number, &[("score", one), ("other_score", other)]).await.is(303);
        admin.browser.get(saved.header("location")).await.says("Match number").says(result);
    }
    type_in(&admin, "7", &[("score", "w"), ("other_score", "w")]).await.is(422);
    type_in(&admin, "7", &[("score", "w"), ("other_score", "40")]).await.is(422);
    type_in(&admin, "7", &[("score", "58"), ("other_score", "39")])
        .await
        .is(422)
        .says("adds up to 97")
        .has_markup("value=\"39\"");
    let doubtful =
        type_in(&admin, "7", &[("score", "60"), ("other_score", "38"), ("record", &miscopied())])
            .await;
    doubtful.says("If turn 5 was S1-7-7").has_markup("name=\"paper\" value=\"yes\"");
    for (number, complaint) in
        [("1", "already entered"), ("15", "no game to enter now"), ("x", "has no match x")]
    {
        admin
            .browser
            .get(&format!("{PAPER}?division=1&number={number}"))
            .await
            .is(422)
            .says(complaint);
        let refused = admin.browser.get(&format!("{PAPER}?division=1&number={number}")).await;
        assert_eq!(refused.field("number"), "");
    }
    world.audit(&field).await;
}

#[tokio::test]
async fn a_slip_of_a_series_that_comes_twice_is_asked_about_and_can_be_undone() {
    for slip in [
        [("score", "58"), ("other_score", "40")],
        [("score", ""), ("other_score", "w")],
        [("score", ""), ("other_score", "r")],
        [("score", ""), ("record", crate::support::GAME)],
    ] {
        let (world, admin) = World::start().await;
        let series = admin.division(2, json!({"best_of": 3})).await.drawn().await;
        type_in(&admin, "1", &slip).await.is(303);
        type_in(&admin, "1", &slip).await.is(422).says("may be a slip that is already entered");
        let saved =
            type_in(&admin, "1", &[slip[0], slip[1], ("another_game", "yes")]).await.is(303);
        let page = admin.browser.get(saved.header("location")).await;
        let undone =
            admin.browser.send(&page, "/desk/entries/2/remove", &[("removal", "A slip")]).await;
        assert_eq!(undone.is(303).header("location"), format!("{PAPER}?division=1"));
        type_in(&admin, "1", &[("score", "50"), ("other_score", "48")]).await.is(303);
        world.audit(&series).await;
    }
}

#[tokio::test]
async fn a_board_of_a_team_match_has_its_own_number_and_scoresheet() {
    let (_world, admin) = World::start().await;
    admin.division(2, json!({"boards": 3})).await.drawn().await;
    type_in(&admin, "1/2", &[("score", "w")]).await.is(303);
    admin
        .browser
        .get("/desk/divisions/1/print/scoresheets")
        .await
        .says("1/1")
        .omits("1/2")
        .says("1/3");
}

#[tokio::test]
async fn this_rounds_paper_is_filled_in() {
    let (_world, admin) = World::start().await;
    let five = admin.staged(5, json!([{"format": "round-robin"}])).await;
    admin.set_tables(1, 1, true).await;
    let sheets = admin
        .browser
        .get("/desk/divisions/1/print/scoresheets")
        .await
        .says("Round 1 · Match 1 · Game 1 Table 1");
    assert_eq!(sheets.body.matches("leaf scoresheet").count(), 2);
    admin
        .browser
        .get("/desk/divisions/1/print/pairings")
        .await
        .says("1 1 Player 2 Player 5")
        .says("Player 1 Rests")
        .says("fingerprint");
    five.beat(2, 5).await;
    five.beat(3, 4).await;
    admin.browser.get("/desk/divisions/1/print/scoresheets").await.says("Round 2 · Match 3");
    admin.browser.get("/desk/divisions/1/print/scoresheets?blank=yes").await.omits("Player 1");
}

#[tokio::test]
async fn a_printed_bracket_has_every_match_once_in_pieces_that_fit_a_page() {
    let (_world, admin) = World::start().await;
    for (entrants, format) in
        [(5, "single-elimination"), (100, "single-elimination"), (70, "double-elimination")]
    {
        let division = admin.staged(entrants, json!([{"format": format}])).await;
        let page =
            admin.browser.get(&format!("/desk/divisions/{}/print/bracket", division.id)).await.body;
        for found in division.matches().await {
            assert_eq!(page.matches(&format!("id=\"match-{}\"", found["id"])).count(), 1);
        }
        for piece in page.split("class=\"piece").skip(1) {
            let rounds: Vec<_> = piece.split("<section class=\"round").skip(1).collect();
            assert!(
                rounds.len() <= 4
                    && rounds
                        .iter()
                        .all(|round| (1..=8).contains(&round.matches("class=\"slot\"").count()))
            );
        }
    }
}

#[tokio::test]
async fn the_rules_sheet_and_the_strips_follow_the_division() {
    let (world, admin) = World::start().await;
    admin.division(2, json!({})).await;
    admin.division(2, json!({"capture": "opposite-only", "opening": "alternating", "direction": "clockwise", "best_of": 3, "burnt_houses": true})).await;
    admin.division(2, json!({"game": "katra-boaoaka", "singles": "each"})).await;
    world
        .visitor()
        .get("/divisions/1/rules")
        .await
        .says("The opening in step")
        .says("those and your last shell")
        .omits("refill");
    world
        .visitor()
        .get("/divisions/2/rules")
        .await
        .says("your last shell stays")
        .says("follows, clockwise")
        .says("refill")
        .omits("The opening in step");
    world.visitor().get("/divisions/3/rules").await.says("one counter each").omits("store");
    admin
        .browser
        .get("/desk/divisions/1/print/strips")
        .await
        .says("South S1 S2")
        .says("North N1 N2");
    admin
        .browser
        .get("/desk/divisions/2/print/strips?pitch=75")
        .await
        .says("South S7 S6")
        .has_markup("width=\"75mm\"");
}
