//! Checking in, drawing without the absent, and undoing bulk actions.

use serde_json::json;
use sungkahan::internal::archive::Role;

use crate::support::{Division, World};

const DOOR: &str = "/desk/events/1/check-in";
const PEOPLE: [&str; 4] =
    ["José Peñaflor/Toril", "Ana Uy/Toril", "Ben Go/Buhangin", "Cita Li/Buhangin"];

async fn present(division: &Division) -> Vec<bool> {
    let all = division.api.list(&division.path("entrants")).await;
    all.iter().map(|one| one["present"].as_bool().unwrap()).collect()
}

#[tokio::test]
async fn a_tap_checks_in_a_player_everywhere_and_a_delegation_can_be_undone() {
    let (world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await.with(&PEOPLE).await;
    let katra = open.sibling(json!({"name": "Katra"})).await.with(&["Penaflor, Jose/Toril"]).await;
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await.browser;
    let found = scorer
        .get(&format!("{DOOR}?q=PENAFLOR+jose"))
        .await
        .says("Open · Katra")
        .omits("Ana Uy")
        .omits("A walk-in");
    scorer
        .submit(DOOR, &[("in", &found.field("in")), ("q", "jose")])
        .await
        .says("1 of 4 here")
        .omits("Ana Uy");
    assert_eq!(
        (present(&open).await, present(&katra).await),
        (vec![true, false, false, false], vec![true])
    );

    let page = scorer.submit(DOOR, &[("delegation", "Toril")]).await.says("2 of 4 here");
    scorer.get(&format!("{DOOR}?absent=yes")).await.says("Ben Go").omits("Ana Uy");
    scorer.undo(&page, 1).await;
    assert_eq!(present(&open).await, [true, false, false, false]);
    scorer.post("/desk/events/1/undo", &[("batch", &page.field("batch"))]).await.is(409);
    scorer
        .undo(&scorer.submit(DOOR, &[("everyone", "out")]).await.says("0 of 4 here"), 1)
        .await
        .says("1 of 4 here");
    assert_eq!(world.public().list(&open.path("entrants")).await[0]["present"], json!(null));
}

#[tokio::test]
async fn the_draw_leaves_out_the_absent_until_they_come_or_it_is_taken_back() {
    let (world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await.with(&PEOPLE).await;
    admin.browser.submit(DOOR, &[("delegation", "Toril")]).await;
    let walk_in = [("division", "1"), ("name", "Dodong"), ("present", "yes"), ("is_team", "yes")];
    admin.browser.submit("/desk/events/1/walk-in", &walk_in).await.says("3 of 5 here");
    admin.browser.get(&open.at_desk("draw")).await.says("2 not checked in").says("Ben Go, Cita Li");

    assert_eq!(
        open.draw(json!({"present_only": true})).await.is(201).json()["seeds"],
        json!([1, 2, 5])
    );
    admin.browser.get(DOOR).await.says("left out of the pairings");
    open.reinstate(3, "").await.is(200);
    assert_eq!(open.ranks().await.len(), 4);
    admin.api.delete(&open.path("draw")).await.is(204);
    assert_eq!(open.draw(json!({})).await.is(201).json()["seeds"], json!([1, 2, 3, 4, 5]));
    world.audit(&open).await;
}

#[tokio::test]
async fn imports_seeds_and_withdrawals_are_undone_latest_first() {
    let (world, admin) = World::start().await;
    let open = admin.division(3, json!({})).await;
    let women = open.sibling(json!({"name": "Women"})).await;
    let desk = &admin.browser;
    open.import("Name,Division\nPlayer 1,Open\nBen,Open\nAna,Women", "").await.is(201);
    let page =
        desk.submit(&open.at_desk("seeds"), &[("seed-2", "1")]).await.says("Seeds changed: 1");
    let scorer = world.official(&admin, 1, "Scorer", Role::Scorer).await.browser;
    scorer.post("/desk/events/1/undo", &[("batch", &page.field("batch"))]).await.is(403);
    let page = desk.undo(&page, 1).await.says("2 registered from a list");
    desk.undo(&page, 1).await;
    assert_eq!(open.roll().await, ["Player 1", "Player 2", "Player 3"]);
    assert_eq!(women.roll().await, [""; 0]);

    let pasted = desk.submit(&open.at_desk("entrants/paste"), &[("names", "Cita")]).await;
    let open = open.drawn().await;
    desk.post("/desk/events/1/undo", &[("batch", &pasted.field("batch"))])
        .await
        .is(409)
        .says("who is paired");
    let page = desk
        .submit(&open.at_desk("withdrawals"), &[("entrant-1", "yes"), ("entrant-2", "yes")])
        .await;
    desk.undo(&page, 1).await.says("Withdraw").omits("Reinstate");
    world.audit(&open).await;
}
