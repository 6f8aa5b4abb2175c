use std::collections::HashMap;

use serde_json::json;
use sungkahan::internal::tournament::draw::knockout;
use sungkahan::internal::tournament::{Bracket, EntrantId, Format, Match, MatchId, Source, Stage};

use crate::support::World;

/// The first losers' round in which any results at all could bring two together again.
fn earliest_rematch(entrants: i64) -> u32 {
    let matches = knockout(
        &Stage::new(Format::DoubleElimination),
        &(0..entrants).map(EntrantId).collect::<Vec<_>>(),
    );
    let by_id: HashMap<MatchId, &Match> = matches.iter().map(|drawn| (drawn.id, drawn)).collect();
    // The winners' matches whose loser could be the one who comes from a source.
    fn origins(source: Source, by_id: &HashMap<MatchId, &Match>) -> Vec<MatchId> {
        match source {
            Source::Loser(id) => vec![id],
            Source::Winner(id) => {
                by_id[&id].sources.iter().flat_map(|&from| origins(from, by_id)).collect()
            }
            _ => Vec::new(),
        }
    }
    // The winner of a match, who has met its loser, can drop from any match further up.
    let above = |mut id: MatchId| {
        std::iter::from_fn(|| {
            id = matches
                .iter()
                .find(|m| m.bracket == Bracket::Main && m.sources.contains(&Source::Winner(id)))?
                .id;
            Some(id)
        })
        .collect::<Vec<_>>()
    };
    let could_repeat = |drawn: &&Match| {
        let [one, other] = drawn.sources.map(|source| origins(source, &by_id));
        let meets = |low: &[MatchId], high: &[MatchId]| {
            low.iter().any(|&id| above(id).iter().any(|up| high.contains(up)))
        };
        meets(&one, &other) || meets(&other, &one)
    };
    matches
        .iter()
        .filter(|drawn| drawn.bracket == Bracket::Losers)
        .find(could_repeat)
        .unwrap()
        .round
}

#[test]
fn the_wiring_puts_off_rematches() {
    assert_eq!([8, 16, 32, 64, 128, 256].map(earliest_rematch), [3, 4, 5, 7, 8, 8]);
}

#[tokio::test]
async fn seven_play_twelve_matches_and_a_loser_opposite_a_bye_moves_on() {
    let (world, admin) = World::start().await;
    let settings = json!({"best_of": 3, "stages": [{"format": "double-elimination"}]});
    let seven = admin.division(7, settings).await.drawn().await;
    seven.beat(4, 5).await;
    seven.beat(4, 5).await;
    let dropped = seven.between(5, 0).await;
    assert_eq!(
        (&dropped["bracket"], &dropped["round"], &dropped["status"]),
        (&json!("losers"), &json!(2), &json!("waiting"))
    );

    assert_eq!(seven.play_out().await, 11 * 2);
    let matches = seven.matches().await;
    assert_eq!(matches.iter().filter(|m| m["status"] == "done").count(), 12);
    assert_eq!(matches.last().unwrap()["status"], "unneeded");
    assert_eq!(seven.ranks().await, [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 5), (7, 7)]);
    world.visitor().get("/divisions/1").await.says("Losers' bracket").says("Champion Player 1");
}

#[tokio::test]
async fn a_second_final_is_played_only_if_the_losers_side_wins_the_first() {
    let (_world, admin) = World::start().await;
    for (second_final, after) in [(true, "ready"), (false, "done")] {
        let two = admin
            .staged(2, json!([{"format": "double-elimination", "second_final": second_final}]))
            .await;
        two.beat(1, 2).await;
        two.beat(2, 1).await;
        let last = two.between(1, 2).await;
        assert_eq!((&last["bracket"], &last["status"]), (&json!("final"), &json!(after)));
        two.play_out().await;
        assert_eq!(two.ranks().await[0], (if second_final { 1 } else { 2 }, 1));
    }
}
