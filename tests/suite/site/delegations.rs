//! One school, however it is spelt.

use serde_json::json;

use crate::support::{Division, World};

const PAGE: &str = "/desk/events/1/delegations";

/// Each entrant's delegation, on which the API and the archive must agree.
async fn delegations(world: &World, division: &Division) -> Vec<String> {
    let served = world.public().list(&division.path("entrants")).await;
    let archived = world.archive(1).await.divisions[0]["entrants"].as_array().unwrap().clone();
    let [served, archived] = [served, archived].map(|all| {
        all.iter()
            .map(|one| one["delegation"].as_str().unwrap_or("-").to_owned())
            .collect::<Vec<_>>()
    });
    assert_eq!(served, archived);
    world.audit(division).await;
    served
}

#[tokio::test]
async fn spellings_are_one_delegation_and_nothing_is_none() {
    let (world, admin) = World::start().await;
    let mut division =
        admin.division(0, json!({})).await.with(&["Ana/Sto. Niño E.S.", "Ben/Sto Nino ES"]).await;
    division.register(json!({"name": "Cita", "delegation": "N/A"})).await.is(201);
    let division = division.with(&["Dan/Santo Niño Elementary School"]).await.drawn().await;
    assert_eq!(
        delegations(&world, &division).await,
        ["Sto. Niño E.S.", "Sto. Niño E.S.", "-", "Sto. Niño E.S."]
    );
    division.play_out().await;
    world.visitor().get("/events/1/medals").await.says("Sto. Niño E.S. 1 1 1").omits("N/A");
    admin
        .api
        .put("/entrants/2", json!({"name": "Ben", "delegation": "Santo Niño ES"}))
        .await
        .is(200);
    assert_eq!(
        delegations(&world, &division).await,
        ["Santo Niño ES", "Santo Niño ES", "-", "Santo Niño ES"]
    );
}

#[tokio::test]
async fn delegations_are_renamed_and_merged_and_a_list_still_finds_them() {
    let (world, admin) = World::start().await;
    let division = admin
        .division(0, json!({"youth": true}))
        .await
        .with(&["Ana Uy/SNES", "Ana Ulan/Sto. Niño ES", "Cita Li/Toril"])
        .await;
    let desk = &admin.browser;
    desk.submit(PAGE, &[("from", "Toril"), ("to", "Toril Central")]).await;
    let merge = [("from", "SNES"), ("to", "sto nino es")];
    desk.submit(PAGE, &merge).await;
    let page = desk.submit(PAGE, &merge).await.says("Sto. Niño ES 2");
    assert_eq!(
        delegations(&world, &division).await,
        ["Sto. Niño ES", "Sto. Niño ES", "Toril Central"]
    );
    assert_eq!(
        division.by(&world.public()).roll().await[..2],
        ["Ana U./Sto. Niño ES", "Ana U. (2)/Sto. Niño ES"]
    );
    division.import("Name,School\nAna Uy,SNES\nCita Li,Toril", "").await.is(200);
    desk.undo(&page, 1).await;
    assert_eq!(delegations(&world, &division).await, ["SNES", "Sto. Niño ES", "Toril Central"]);

    let division = division.with(&["Cita Li/SNES"]).await;
    desk.post(PAGE, &[("from", "SNES"), ("to", "Toril Central")])
        .await
        .is(422)
        .says("Both have a Cita Li in Open");
    desk.post(PAGE, &[("from", "SNES"), ("to", "n/a")]).await.is(422).says("means no delegation");
    assert_eq!(delegations(&world, &division).await[0], "SNES");
}

#[tokio::test]
async fn a_spelling_that_was_undone_is_forgotten() {
    let (world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await;
    let page = admin
        .browser
        .submit(&division.at_desk("entrants/paste"), &[("names", "Ana Uy\ttoril es")])
        .await;
    admin.browser.undo(&page, 1).await;
    assert_eq!(delegations(&world, &division.with(&["Ana Uy/Toril ES"]).await).await, ["Toril ES"]);
}

#[tokio::test]
async fn a_name_that_one_delegation_has_given_up_is_free_for_another() {
    let (world, admin) = World::start().await;
    let division =
        admin.division(0, json!({})).await.with(&["Ana/Toril ES", "Ben/Mintal ES"]).await;
    for (from, to) in [("Toril ES", "Other"), ("Mintal ES", "Toril ES"), ("Other", "Mintal ES")] {
        admin.browser.submit(PAGE, &[("from", from), ("to", to)]).await;
    }
    let division = division.with(&["Cita/Toril E.S."]).await;
    assert_eq!(delegations(&world, &division).await, ["Mintal ES", "Toril ES", "Toril ES"]);
}
