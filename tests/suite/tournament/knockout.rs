use serde_json::{Value, json};

use crate::support::{World, id};

fn with_third_place() -> Value {
    json!({"stages": [{"format": "single-elimination", "places": 4}]})
}

#[tokio::test]
async fn six_entrants_give_the_top_two_byes() {
    let (_world, admin) = World::start().await;
    let six = admin.knockout(6).await;
    assert_eq!(six.pairs(1, 1).await, [(1, 0), (4, 5), (2, 0), (3, 6)]);
    let matches = six.matches().await;
    let statuses: Vec<_> = matches.iter().map(|m| m["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["bye", "ready", "bye", "ready", "waiting", "waiting", "waiting"]);
    assert_eq!(
        matches.iter().filter_map(|m| m["number"].as_u64()).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5]
    );
}

#[tokio::test]
async fn an_open_place_names_the_match_that_it_waits_for() {
    let (world, admin) = World::start().await;
    let five = admin.knockout(5).await;
    assert_eq!(five.between(4, 5).await["number"], 1);
    world
        .visitor()
        .get(&format!("/divisions/{}", five.id))
        .await
        .says("1 Player 1 Winner of match 1");
}

#[tokio::test]
async fn every_field_from_two_plays_out_to_the_standard_places() {
    let (_world, admin) = World::start().await;
    for size in (2..=9).chain([13, 17]) {
        let division = admin.knockout(size).await;
        assert_eq!(division.play_out().await, size - 1);
        let places = [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9, 9, 9, 9, 17];
        assert_eq!(division.ranks().await, (1..=size).zip(places).collect::<Vec<_>>());
    }
}

#[tokio::test]
async fn of_three_the_semifinals_loser_is_third() {
    let (_world, admin) = World::start().await;
    let three = admin.division(3, with_third_place()).await.drawn().await;
    three.beat(3, 2).await;
    three.beat(3, 1).await;
    assert_eq!(three.ranks().await, [(3, 1), (1, 2), (2, 3)]);
    assert!(three.matches().await.iter().all(|m| m["status"] == "done" || m["status"] == "bye"));
}

#[tokio::test]
async fn third_place_before_the_final_leaves_the_final_open() {
    let (world, admin) = World::start().await;
    let four = admin.division(4, with_third_place()).await.drawn().await;
    four.beat(1, 4).await;
    four.beat(2, 3).await;
    four.beat(4, 3).await;
    assert_eq!(four.between(1, 2).await["status"], "ready");
    let standings = format!("/divisions/{}/standings", four.id);
    world.visitor().get(&standings).await.says("Still in Player 1").omits("Champion");
    four.beat(2, 1).await;
    assert_eq!(four.ranks().await, [(2, 1), (1, 2), (4, 3), (3, 4)]);
    world.visitor().get(&standings).await.says("Champion Player 2");
}

#[tokio::test]
async fn a_double_forfeit_sends_nobody_on() {
    let (world, admin) = World::start().await;
    let four = admin.division(4, with_third_place()).await.drawn().await;
    four.forfeit(1, 4, json!({"absent": [four.seed(1), four.seed(4)]})).await.is(201);
    four.beat(3, 2).await;
    assert_eq!(four.ranks().await, [(3, 1), (2, 3), (1, 4), (4, 4)]);
    world
        .visitor()
        .get(&format!("/divisions/{}", four.id))
        .await
        .says("Champion Player 3")
        .says("Nobody");

    let two = admin.knockout(2).await;
    two.forfeit(1, 2, json!({"absent": two.entrants})).await.is(201);
    assert_eq!(two.ranks().await, [(1, 2), (2, 2)]);
}

#[tokio::test]
async fn a_drawn_game_leads_to_another() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    two.enter(1, 2, json!({"score": [49, 49]})).await.is(201);
    two.enter(2, 1, json!({"winner": "draw", "number": 2})).await.is(201);
    assert_eq!(two.between(1, 2).await["status"], "playing");
    two.enter(1, 2, json!({"winner": two.seed(2), "number": 4})).await.is(409).says("game 3");
    two.beat(2, 1).await;
    assert_eq!(two.between(1, 2).await["winner"], two.seed(2));
}

#[tokio::test]
async fn a_best_of_three_ends_when_one_cannot_be_caught() {
    let (_world, admin) = World::start().await;
    let two = admin.division(2, json!({"best_of": 3})).await.drawn().await;
    two.beat(1, 2).await;
    two.enter(1, 2, json!({"winner": "draw", "number": 2})).await.is(201);
    assert_eq!(two.between(1, 2).await["status"], "playing", "1½–½ can still be levelled");
    two.beat(2, 1).await;
    assert_eq!(two.between(1, 2).await["next_game"], 4);
    two.beat(2, 1).await;
    assert_eq!(two.ranks().await, [(2, 1), (1, 2)]);
}

#[tokio::test]
async fn seeds_come_first_and_lots_can_be_repeated() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(8, json!({})).await;
    division.register(json!({"seed": 2})).await.is(201);
    division.register(json!({"seed": 1})).await.is(201);
    let draw =
        admin.api.post(&division.path("draw"), json!({"by_lots": true})).await.is(201).json();
    assert!(id(&draw) > 0);

    let mut expected = division.entrants[..8].to_vec();
    expected
        .sort_by_key(|id| <sha2::Sha256 as sha2::Digest>::digest(format!("{}:{id}", draw["lots"])));
    expected.splice(0..0, [division.seed(10), division.seed(9)]);
    assert_eq!(draw["seeds"], json!(expected));
}

#[tokio::test]
async fn places_are_played_out_to_sixth_and_eighth() {
    let (world, admin) = World::start().await;
    for (entrants, places, games, ranks) in [
        (9, 8, 13, vec![1, 2, 3, 4, 5, 6, 7, 8, 9]),
        (8, 6, 11, vec![1, 2, 3, 4, 5, 6, 7, 7]),
        (7, 8, 9, vec![1, 2, 3, 4, 5, 6, 7]),
        (5, 8, 5, vec![1, 2, 3, 4, 5]),
    ] {
        let division = admin
            .staged(entrants, json!([{"format": "single-elimination", "places": places}]))
            .await;
        assert_eq!(division.play_out().await, games);
        assert_eq!(division.ranks().await, (1..).zip(ranks).collect::<Vec<_>>());
    }
    world
        .visitor()
        .get("/divisions/1")
        .await
        .says("Places 5 to 8")
        .says("Fifth place")
        .says("Seventh place");
}

#[tokio::test]
async fn matches_get_longer_from_the_semifinals() {
    let (_world, admin) = World::start().await;
    let eight = admin
        .staged(8, json!([{"format": "single-elimination", "finals": {"rounds": 2, "best_of": 3}}]))
        .await;
    assert_eq!(eight.play_out().await, 4 + 3 * 2);
}
