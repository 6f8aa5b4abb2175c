use crate::support::{Browser, Division, Person, World};
use sungkahan::internal::app::accounts;

async fn with_cards() -> (World, Person, Division, Vec<String>) {
    let (world, admin) = World::start().await;
    let eight = admin.knockout(8).await;
    admin.set_tables(1, 2, true).await;
    let cards = admin.print_cards(1).await;
    (world, admin, eight, cards)
}

async fn phone(world: &World, card: &str, name: &str) -> Browser {
    let phone = world.visitor();
    phone.submit(card, &[("name", name)]).await;
    phone
}

const WIN: [(&str, &str); 3] = [("one", "1"), ("other", "8"), ("winner", "1")];

#[tokio::test]
async fn a_card_makes_a_volunteer_the_scorer_of_its_table_alone() {
    let (world, admin, eight, cards) = with_cards().await;
    let phone = world.visitor();
    phone.open("/card").await.says("The code on the card");
    let typed = cards[0][11..].to_lowercase().replace('-', " ");
    phone.submit("/desk/card", &[("code", &typed)]).await.says("Table 1").says("Your name");
    phone.post(&cards[0], &[("name", " ")]).await.is(422);
    phone
        .submit(&cards[0], &[("name", "Admin")])
        .await
        .says("Player 1 Player 8")
        .says("Record a game");

    phone
        .post("/desk/matches/2", &[("one", "4"), ("other", "5"), ("winner", "4")])
        .await
        .is(403)
        .says("table 1 alone");
    phone
        .submit("/desk/matches/1", &WIN)
        .await
        .says("Player 2 Player 7")
        .says("The last match here");
    phone.submit("/desk/entries/1/remove", &[("removal", "Wrong name")]).await;
    phone.open("/desk").await.says("Table 1");
    phone.open(&cards[0]).await.says("Record a game");

    world.visitor().get("/events/1/log/1").await.says("the scorer of table 1, by its card");
    assert_eq!(
        accounts::accounts(&admin.actor).await.unwrap().len(),
        1,
        "a volunteer has no account"
    );
    phone.get("/desk/accounts").await.is(403);
    world.audit(&eight).await;
}

#[tokio::test]
async fn a_photo_of_a_card_gives_nothing_without_the_desk() {
    let (world, admin, _, cards) = with_cards().await;
    world.visitor().get(&cards[0]).await.says("This phone will enter");
    phone(&world, &cards[0], "Ana").await;
    let (second, third) =
        (phone(&world, &cards[0], "Ben").await, phone(&world, &cards[0], "Carla").await);
    second.get(&cards[0]).await.says("has been asked to approve");
    second.submit(&cards[0], &[("name", "Ben")]).await.says("has been asked to approve");
    second.post("/desk/matches/1", &WIN).await.is(403);

    let desk =
        admin.browser.get("/desk/events/1").await.says("Ben (volunteer) asks to score table 1");
    let (card, ben) = (desk.field("card"), desk.field("user"));
    let desk = admin
        .browser
        .submit(
            "/desk/events/1/cards/approve",
            &[("card", &card), ("user", &ben), ("approved", "yes")],
        )
        .await;
    admin
        .browser
        .submit("/desk/events/1/cards/approve", &[("card", &card), ("user", &desk.field("user"))])
        .await;
    third.submit(&cards[0], &[("name", "Someone else")]).await.says("has not let this phone");
    third.post("/desk/matches/1", &WIN).await.is(403);
    second.submit("/desk/matches/1", &WIN).await;
    world.visitor().get("/matches/1").await.says("Entered by Ben");
}

#[tokio::test]
async fn reissuing_a_card_ends_the_old_one_and_printing_again_does_not() {
    let (world, admin, _, cards) = with_cards().await;
    let (first, other) =
        (phone(&world, &cards[0], "Ana").await, phone(&world, &cards[1], "Ben").await);
    assert_eq!(admin.print_cards(1).await, cards);
    let new = admin
        .browser
        .submit("/desk/events/1/cards/revoke", &[("card", "1"), ("reissue", "1")])
        .await
        .card_paths();
    assert!(new.len() == 1 && new[0] != cards[0]);

    first.post("/desk/matches/1", &WIN).await.is(403);
    first.open(&cards[0]).await.says("not the code of a valid card");
    other.get("/desk/matches/2").await.is(200);
    phone(&world, &new[0], "Carla").await.get("/desk/matches/1").await.is(200);
    admin
        .browser
        .submit("/desk/events/1/cards/revoke", &[("card", "2")])
        .await
        .says("It has no card.");
    other.get("/desk/matches/2").await.is(403);
}

#[tokio::test]
async fn guessing_codes_is_throttled_and_scanning_right_ones_is_not() {
    let (world, _, _, cards) = with_cards().await;
    let guesser = world.visitor();
    for _ in 0..30 {
        guesser.get(&cards[0]).await.is(200);
    }
    for guess in 0..11 {
        guesser.post("/desk/card", &[("code", &format!("AAAA{guess}"))]).await.is(422);
    }
    guesser.get("/desk/card/BBBBBBBB").await.is(429);
    guesser.get(&cards[0]).await.is(429);
}

#[tokio::test]
async fn a_phone_cannot_take_a_second_name_to_confirm_its_own_entry() {
    let (world, admin) = World::start().await;
    admin.division(2, serde_json::json!({"confirmed": true})).await.drawn().await;
    admin.set_tables(1, 1, true).await;
    let card = &admin.print_cards(1).await[0];
    let phone = phone(&world, card, "Ana").await;
    phone.submit("/desk/matches/1", &[("one", "1"), ("other", "2"), ("winner", "1")]).await;
    phone.submit(card, &[("name", "Ben")]).await.omits("Ben");
    phone.post("/desk/entries/1/confirm", &[]).await.is(409);
}
