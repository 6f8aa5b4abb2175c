//! Starting from last time.

use serde_json::{Value, json};
use sungkahan::internal::archive::Role;

use crate::support::{Api, World, id};

/// An event's divisions, less what is their own.
async fn settings(api: &Api, event: i64) -> Vec<Value> {
    let mut all = api.list(&format!("/events/{event}/divisions")).await;
    all.iter_mut().for_each(|one| {
        one.as_object_mut().unwrap().retain(|key, _| !["id", "url", "event"].contains(&&**key))
    });
    all
}

#[tokio::test]
async fn an_event_is_copied_as_a_draft_with_its_rules_and_no_results() {
    let (world, admin) = World::start().await;
    let (api, desk) = (&admin.api, &admin.browser);
    let mut young = admin
        .division(
            0,
            json!({"youth": true, "pits": 6, "limits": {"max_age": 11, "age_on": "2026-08-01"}}),
        )
        .await;
    for (name, born_on) in [("Ana Lihim", "2015-01-01"), ("Ben Lihim", "2017-01-01")] {
        young.register(json!({"name": name, "born_on": born_on})).await.is(201);
    }
    let mut teams =
        young.sibling(json!({"name": "Teams", "boards": 2, "stages": [{"format": "swiss"}]})).await;
    teams.register(json!({"name": "Toril", "members": ["Cora Uy", "Dan Uy"]})).await.is(201);
    desk.submit("/desk/events/1/settings", &[("name", "Sample Cup"), ("starts_on", "2026-08-20")])
        .await;
    desk.submit("/desk/divisions/1/own-rules", &[("own_rules", "Shake hands.")]).await;
    desk.submit("/desk/events/1/share", &[("accent", "#006644")]).await;
    admin.set_tables(1, 3, true).await;
    young.drawn().await.score(1, 2, [40, 32]).await;

    let bare = api.post("/events/1/copy", json!({"name": "Again"})).await.is(201).json();
    assert_eq!((id(&bare), &bare["published"]), (2, &json!(false)));
    assert_eq!(settings(api, 2).await, settings(api, 1).await);
    assert_eq!(
        api.list("/divisions/3/entrants").await.len()
            + api.list("/divisions/3/matches").await.len(),
        0
    );
    desk.get("/desk/preview/divisions/3/rules").await.says("Shake hands.");
    assert_eq!(desk.get("/desk/events/2/tables").await.field("tables"), "3");
    assert_eq!(desk.get("/desk/events/2/look").await.field("accent"), "#006644");

    let form =
        [("event", "1"), ("name", "Next year"), ("starts_on", "2027-08-19"), ("entrants", "yes")];
    desk.submit("/desk/copy", &form).await.says("Left out: 1").says("Ana Lihim");
    assert_eq!(api.list("/divisions/5/entrants").await[0]["name"], "Ben Lihim");
    assert_eq!(api.list("/divisions/6/entrants").await[0]["members"][1]["name"], "Dan Uy");
    api.post("/events/1/copy", json!({"name": " "})).await.is(422);

    let other = world.official(&admin, 2, "Other", Role::Organiser).await.browser;
    other
        .post(
            "/desk/events/2/divisions/copy",
            &[("division", "1"), ("name", "Theirs"), ("entrants", "yes")],
        )
        .await
        .is(403);
    other.post("/desk/events/2/divisions/copy", &[("division", "3")]).await.is(422);
    other
        .submit("/desk/events/2/divisions/copy", &[("division", "3"), ("name", "Girls")])
        .await
        .says("The copy is made");
    assert_eq!(settings(api, 2).await[2]["pits"], 6);
}

#[tokio::test]
async fn a_file_of_settings_gives_another_laptop_the_same_divisions_and_no_names() {
    let ((_district, admin), (_school, teacher)) = (World::start().await, World::start().await);
    let open = admin.division(2, json!({"best_of": 3, "fouls": {"shells": 1}})).await;
    open.sibling(json!({"name": "Under 12", "youth": true, "stages": [{"format": "round-robin"}]}))
        .await;
    let (file, desk) =
        (admin.browser.get("/desk/events/1/settings-file").await.is(200).body, &teacher.browser);
    assert!(!file.contains("Player"));
    let upload = async |file: &str| {
        desk.upload("/desk/copy/file", &[("token", &desk.token().await)], file.as_bytes()).await
    };
    upload(&open.file().await).await.is(422).says("not a file of settings");
    upload(&file.replace("\"version\": 1", "\"version\": 2")).await.is(422).says("later Sungkahan");
    upload(&file.replace("\"boards\": 1", "\"boards\": 0")).await.is(422).says("cannot be used");
    let page = desk.open(upload(&file).await.is(303).header("location")).await.says("Under 12");
    desk.send(&page, "/desk/copy", &[]).await.is(422).says("Enter a name").says("Under 12");
    desk.send(&page, "/desk/copy", &[("name", "Toril Meet")]).await.is(303);
    assert_eq!(settings(&teacher.api, 1).await, settings(&admin.api, 1).await);
}
