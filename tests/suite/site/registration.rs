use serde_json::json;

use crate::support::{World, id};

#[tokio::test]
async fn namesakes_are_two_entrants_and_a_form_sent_twice_is_one() {
    let (world, admin) = World::start().await;
    let mut division = admin.division(0, json!({})).await;
    let maria = |delegation| json!({"name": "Maria Santos", "delegation": delegation});
    let first = division.register(maria("Toril")).await.is(201).json();
    assert_eq!(division.register(maria(" toril")).await.is(200).json(), first);
    division.register(maria("Buhangin")).await.is(201);

    let division = division.drawn().await;
    division.beat(2, 1).await;
    let page = world.visitor().get(division.between(1, 2).await["url"].as_str().unwrap()).await;
    page.says("Maria Santos Toril").says("Maria Santos (Buhangin) wins");
}

#[tokio::test]
async fn names_are_tidied_and_bounded() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(0, json!({})).await;
    let tidied =
        division.register(json!({"name": " Jose\u{301}\u{A0} Pen\u{303}aflor\u{202E}\n"})).await;
    assert_eq!(tidied.json()["name"], "José Peñaflor");
    division.register(json!({"name": "ñ".repeat(200)})).await.is(201);
    division.register(json!({"name": "ñ".repeat(201)})).await.is(422).says("200");
    division.register(json!({"name": " \u{200B}"})).await.is(422).says("Enter a name");
    division.register(json!({"seed": 0})).await.is(422).says("seed");
}

#[tokio::test]
async fn a_pasted_list_is_all_or_nothing_and_can_be_pasted_again() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await;
    let path = format!("/desk/divisions/{}/entrants/paste", division.id);
    let refused = admin.browser.post(&path, &[("names", "Ana\nBen\n\nana")]).await.is(422);
    refused.says("Line 4: ana is also on line 1").has_markup("Ana\nBen\n\nana</textarea>");
    assert!(admin.api.list(&division.path("entrants")).await.is_empty());

    admin.browser.submit(&path, &[("names", "Ana\tToril\nBen")]).await.says("2 registered.");
    admin
        .browser
        .submit(&path, &[("names", "Ana\tToril\nBen\nCarla")])
        .await
        .says("1 registered. 2 already");
    let too_many: String = (0..9_998).map(|number| format!("Player {number}\n")).collect();
    admin.browser.post(&path, &[("names", &too_many)]).await.is(422).says("at most 10000");
}

#[tokio::test]
async fn entrants_are_edited_seeded_and_removed_until_the_draw() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(4, json!({})).await;
    let entrant = |seed| format!("/entrants/{}", division.seed(seed));
    let (first, second) = (entrant(1), entrant(2));
    admin.api.put(&first, json!({"name": "Player 2"})).await.is(422).says("already registered");
    admin.api.delete(&second).await.is(204);
    admin.api.delete(&second).await.is(404);

    let (seeds, field) =
        (format!("/desk/divisions/{}/seeds", division.id), format!("seed-{}", division.seed(4)));
    admin
        .browser
        .post(&seeds, &[("seeding", "yes"), (&field, "one")])
        .await
        .is(422)
        .has_markup("value=\"one\"");
    admin.browser.submit(&seeds, &[("seeding", "yes"), (&field, "1")]).await;
    let draw = admin.api.post(&division.path("draw"), json!({})).await.is(201).json();
    assert_eq!(draw["seeds"], json!([4, 1, 3].map(|seed| division.seed(seed))));

    admin.api.post(&division.path("draw"), json!({})).await.is(409);
    admin.api.delete(&first).await.is(409).says("Take the pairings back");
    admin.api.put(&first, json!({"name": "Player 1", "seed": 2})).await.is(409);
    assert_eq!(
        id(&admin.api.put(&first, json!({"name": "Ana"})).await.is(200).json()),
        division.seed(1)
    );
    division.register(json!({})).await.is(201);
    division.register(json!({})).await.is(409).says("no bye");
}

#[tokio::test]
async fn a_draw_needs_two() {
    let (_world, admin) = World::start().await;
    let alone = admin.division(1, json!({})).await;
    admin.api.post(&alone.path("draw"), json!({})).await.is(409).says("at least two");
}

#[tokio::test]
async fn a_comma_gives_a_team_its_delegation_only_on_request() {
    let (_world, admin) = World::start().await;
    let teams = admin.division(0, serde_json::json!({"boards": 2})).await;
    let list = [("names", "Stars, Toril High: Ana, Ben"), ("comma", "yes")];
    admin.browser.submit(&teams.at_desk("entrants/paste"), &list).await;
    assert_eq!(teams.roll().await, ["Stars/Toril High//Ana/Ben"]);
    let singles = teams.sibling(serde_json::json!({"name": "Singles"})).await;
    let pasted =
        admin.browser.submit(&singles.at_desk("entrants/paste"), &[("names", "Ana, Toril")]).await;
    pasted.says("The commas were kept in the names");
}

#[tokio::test]
async fn two_divisions_cannot_be_given_one_name_in_the_pages() {
    let (_world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await;
    let (women, desk) = (open.sibling(json!({"name": "Women"})).await, &admin.browser);
    for path in ["/desk/events/1/divisions/new", &women.at_desk("settings")] {
        desk.send(&desk.get(path).await, path, &[("name", " OPEN")])
            .await
            .is(422)
            .says("already has a division called OPEN");
    }
    let twin = open.sibling(json!({"name": "Open"})).await.at_desk("settings");
    desk.send(&desk.get(&twin).await, &twin, &[("best_of", "3")]).await.is(303);
}

#[tokio::test]
async fn a_quick_bracket_has_one_title_wherever_it_is_renamed() {
    let (world, admin) = World::start().await;
    let desk = &admin.browser;
    desk.submit("/desk/quick", &[("name", "First"), ("names", "Ana\nBen")]).await;
    for (path, name) in
        [("/desk/events/1/settings", "Second"), ("/desk/divisions/1/settings", "Third")]
    {
        desk.send(&desk.get(path).await, path, &[("name", name)]).await.is(303);
        let archive = world.archive(1).await;
        assert_eq!([&archive.event["name"], &archive.divisions[0]["name"]], [name; 2]);
    }
}
