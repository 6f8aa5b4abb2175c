use serde_json::{Value, json};

use crate::support::{Division, World};

fn seed(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

async fn enter(division: &Division, game: &Value) {
    let (south, north) = (seed(&game["south"]), seed(&game["north"]));
    let absent = |seeds: &[usize]| json!({"absent": seeds.iter().map(|&s| division.seed(s)).collect::<Vec<_>>()});
    let reply = match game["result"].as_str().unwrap() {
        "1-0" => division.enter(south, north, json!({"winner": division.seed(south)})).await,
        "0-1" => division.enter(south, north, json!({"winner": division.seed(north)})).await,
        "draw" => division.enter(south, north, json!({"winner": "draw"})).await,
        "forfeit 1-0" => division.forfeit(south, north, absent(&[north])).await,
        "forfeit 0-1" => division.forfeit(south, north, absent(&[south])).await,
        _ => division.forfeit(south, north, absent(&[south, north])).await,
    };
    reply.is(201);
}

#[tokio::test]
async fn every_reference_event_gets_its_points_tiebreaks_and_ranks() {
    let (_world, admin) = World::start().await;
    let cases = include_str!("../../fixtures/tiebreaks.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 49);
    for case in cases {
        let list = |key: &str| case[key].as_array().unwrap().clone();
        let stages = json!([{"format": case["system"], "rounds": case["rounds"], "tiebreaks": case["tiebreaks"]}]);
        let division = admin.division(list("players").len(), json!({"stages": stages})).await;
        for round in 1..=seed(&case["rounds"]) {
            let of_round = |key| list(key).into_iter().filter(move |row| row["round"] == round);
            let entrant = |value: &Value| division.seed(seed(value));
            if case["system"] == "swiss" {
                let pairings: Vec<_> = of_round("games")
                    .map(|game| [entrant(&game["south"]), entrant(&game["north"])])
                    .collect();
                let byes: Vec<_> = of_round("byes")
                    .map(|bye| json!({"entrant": entrant(&bye["player"]), "kind": bye["kind"]}))
                    .collect();
                division.draw(json!({"pairings": pairings, "byes": byes})).await.is(201);
            } else if round == 1 {
                division.draw(json!({})).await.is(201);
            }
            for game in of_round("games") {
                enter(&division, &game).await;
            }
        }

        let table = admin.api.list(&division.path("standings")).await;
        for expected in list("expected") {
            let row = table
                .iter()
                .find(|row| division.seed_of(&row["entrant"]) == expected["player"])
                .unwrap();
            for (key, value) in
                expected.as_object().unwrap().iter().filter(|(key, _)| *key != "player")
            {
                let found = row.get(key).unwrap_or(&row["tiebreaks"][key]);
                assert_eq!(
                    found.as_f64(),
                    value.as_f64(),
                    "case {}, player {}: {key}",
                    case["name"],
                    expected["player"]
                );
            }
        }
    }
}

#[tokio::test]
async fn shells_decide_and_show_their_arithmetic_unless_a_count_is_missing() {
    let (world, admin) = World::start().await;
    let three = admin
        .staged(3, json!([{"format": "round-robin", "tiebreaks": ["shell-difference", "shells"]}]))
        .await;
    three.score(1, 2, [50, 48]).await;
    three.score(2, 3, [70, 28]).await;
    let last = three.score(3, 1, [60, 38]).await;
    let table = admin.api.list(&three.path("standings")).await;
    assert_eq!(table[0]["tiebreaks"], json!({"shell-difference": 40.0, "shells": 118.0}));
    assert_eq!(table[0]["decided_by"], "shell-difference");
    assert_eq!(three.ranks().await, [(2, 1), (1, 2), (3, 2)]);
    let page = world.visitor().get("/divisions/1/standings").await;
    page.says("Decided by Shell difference Shell difference ★ 40 Round 1, Player 3 42 Round 2, Player 1 −2");

    three
        .enter(3, 1, json!({"winner": three.seed(3), "replaces": last, "reason": "Count lost"}))
        .await
        .is(201);
    assert_eq!(three.ranks().await, [(1, 1), (2, 1), (3, 1)]);
    world.visitor().get("/entrants/2").await.says("Passed over").omits("Champion");
}

#[tokio::test]
async fn board_points_separate_teams() {
    let (_world, admin) = World::start().await;
    let settings =
        json!({"boards": 3, "stages": [{"format": "round-robin", "tiebreaks": ["board-points"]}]});
    let three = admin.division(3, settings).await.drawn().await;
    for (winner, loser) in [(1, 2), (1, 2), (2, 1), (2, 3), (2, 3), (2, 3), (3, 1), (3, 1), (1, 3)]
    {
        three.beat(winner, loser).await;
    }
    let table = admin.api.list(&three.path("standings")).await;
    let rows: Vec<_> = table
        .iter()
        .map(|row| {
            (three.seed_of(&row["entrant"]), row["tiebreaks"]["board-points"].as_f64().unwrap())
        })
        .collect();
    assert_eq!(rows, [(2, 4.0), (1, 3.0), (3, 2.0)]);
}
