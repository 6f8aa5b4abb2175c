use serde_json::json;
use sungkahan::internal::tournament::Settings;
use sungkahan::internal::tournament::fit::{misfit, round_robin_fits_better};
use sungkahan::internal::tournament::preset::Preset;
use sungkahan::internal::tournament::recommend::Room;

use crate::support::World;

#[test]
fn every_preset_suits_every_field() {
    for preset in Preset::ALL {
        for entrants in (2..=300).chain([1_000, 4_097, 10_000]) {
            let settings = preset.apply(Settings::default(), entrants).checked().unwrap();
            assert_eq!(misfit(&settings.stages, entrants), None, "{preset:?} for {entrants}");
            assert!(
                !round_robin_fits_better(&settings.stages, entrants),
                "{preset:?} for {entrants}"
            );
        }
    }
}

#[tokio::test]
async fn a_preset_has_as_many_matches_as_it_says() {
    let (world, admin) = World::start().await;
    for preset in world.public().list("/presets?entrants=7&tables=2").await {
        let division = admin
            .division(7, json!({"stages": preset["stages"], "boards": preset["boards"]}))
            .await;
        while division.draw(json!({})).await.status == 201 {
            division.play_out().await;
        }
        let played = division.matches().await.iter().filter(|m| m["status"] == "done").count();
        assert_eq!(played, preset["matches"], "{}", preset["name"]);
    }
    // Three quarterfinals take two sittings; the semifinals one; the last two matches one.
    let knockout = &world.public().list("/presets?entrants=7&tables=2").await[0];
    assert_eq!(knockout["summary"], "3 rounds, 7 matches, about 1\u{A0}h.");
}

#[tokio::test]
async fn settings_that_cannot_work_are_warned_of_at_set_up_and_refused_at_the_draw() {
    let (_world, admin) = World::start().await;
    let play_off = json!({"format": "single-elimination"});
    for (stages, reason) in [
        (json!([{"format": "swiss", "rounds": 6}]), "6 rounds are more than the 5 opponents"),
        (
            json!([{"format": "round-robin", "groups": 2, "advance": 4}, play_off]),
            "4 cannot go on from a group of 3",
        ),
        (json!([{"format": "round-robin", "groups": 4}]), "cannot fill 4 groups"),
        (json!([{"format": "swiss", "advance": 1}, play_off]), "Let more go on"),
    ] {
        let six = admin.division(6, json!({"stages": stages})).await;
        admin.browser.get(&format!("/desk/divisions/{}/entrants", six.id)).await.says(reason);
        assert!(six.draw(json!({})).await.says(reason).status >= 409);
        assert!(six.matches().await.is_empty());
    }

    let fields = [
        ("name", "Small"),
        ("entrants", "6"),
        ("stages[0].format", "swiss"),
        ("stages[0].rounds", "5"),
    ];
    let path = "/desk/events/1/divisions/new";
    admin.browser.post(path, &fields).await.is(422).says("A round robin fits better");
    admin.browser.submit(path, &[&fields[..], &[("anyway", "yes")]].concat()).await;
}

#[tokio::test]
async fn settings_that_can_never_work_are_refused_at_once() {
    let (_world, admin) = World::start().await;
    admin.division(0, json!({})).await;
    let knockout = json!({"format": "single-elimination"});
    for (mut body, reason) in [
        (json!({"stages": [knockout], "burnt_houses": true}), "at least two games"),
        (json!({"stages": [knockout, knockout]}), "has to be the last stage"),
        (json!({"stages": [{"format": "swiss"}, knockout]}), "stages[0].advance"),
        (
            json!({"stages": [{"format": "round-robin", "tiebreaks": ["buchholz"]}]}),
            "only for a Swiss",
        ),
        (json!({"stages": [{"format": "swiss", "tiebreaks": ["board-points"]}]}), "only for teams"),
        (json!({"stages": [{"format": "round-robin", "groups": 0}]}), "stages[0].groups"),
        (
            json!({"stages": [knockout], "game": "katra-boaoaka", "burnt_houses": true}),
            "belong to Sungka",
        ),
    ] {
        body["name"] = json!("Open");
        admin.api.post("/events/1/divisions", body).await.is(422).says(reason);
    }
}

#[test]
fn the_swiss_preset_has_enough_rounds_for_one_winner() {
    let rounds = |entrants| {
        Preset::OneDaySwiss.apply(Settings::default(), entrants).stages[0].rounds.unwrap()
    };
    assert_eq!([2, 3, 5, 8, 16, 1_000].map(rounds), [1, 2, 3, 4, 5, 9]);
}

#[tokio::test]
async fn forms_offer_every_tie_break_that_the_api_takes() {
    let description = World::empty().await.public().get("/openapi.json").await.is(200).json();
    let taken = description["components"]["schemas"]["TieBreak"]["enum"].clone();
    let mut offered = sungkahan::internal::tournament::TieBreak::ALL;
    offered.sort();
    assert_eq!(json!(offered), taken);
}

#[test]
fn the_recommendation_gives_the_most_matches_that_fit() {
    let pick = |entrants, all, tables, hours: usize| {
        let room = Room { tables, entrants: all, minutes: 60 * hours };
        room.recommend(entrants)
            .map(|outlook| (outlook.preset, outlook.sure_matches, outlook.minutes))
    };
    assert_eq!(pick(1, 1, None, 4), None);
    assert_eq!(pick(2, 2, None, 4), Some((Preset::FestivalKnockout, 1, 15)));
    // Five rounds of three matches, on three tables and on one.
    assert_eq!(pick(6, 6, Some(3), 4), Some((Preset::RoundRobin, 5, 75)));
    assert_eq!(pick(6, 6, Some(1), 3), Some((Preset::OneDaySwiss, 3, 135)));
    // Five rounds of eight matches on four tables, and on the two that are its share.
    assert_eq!(pick(16, 16, Some(4), 4), Some((Preset::OneDaySwiss, 5, 150)));
    assert_eq!(pick(16, 32, Some(4), 4), Some((Preset::FestivalKnockout, 1, 120)));
    // With half a table, eight sittings take twice their two hours.
    assert_eq!(pick(8, 16, Some(1), 1), Some((Preset::FestivalKnockout, 1, 240)));
}

#[test]
fn every_tie_break_has_its_own_words_in_every_language() {
    use sungkahan::internal::text::{Language, standings};
    for which in sungkahan::internal::tournament::TieBreak::ALL {
        for (language, words) in Language::ALL
            .into_iter()
            .flat_map(|one| standings::tiebreak(which).map(|words| (one, words)))
        {
            assert_ne!(
                json!(words.in_language(language)),
                json!(which),
                "{words:?} in {language:?}"
            );
        }
    }
}
