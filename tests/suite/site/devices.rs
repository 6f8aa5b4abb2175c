//! What browsers, networks and laptops really do.

use chrono::TimeDelta;
use reqwest::Method;
use sungkahan::internal::app::{Credential, accounts, tables};

use crate::support::{Browser, Phone, Reply, World, tap_log};

#[tokio::test]
async fn headers_are_read_as_their_standards_say() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    let client = reqwest::Client::builder().no_proxy().no_gzip().build().unwrap();
    let ask = async |name: &str, value: &str| {
        Reply::to(client.get(format!("{}/divisions/1", world.base)).header(name, value)).await
    };
    for (accepted, used) in
        [("gzip;q=0.0", ""), ("gzip;q=0", ""), ("gzipped", ""), ("br, gzip;q=0.5", "gzip")]
    {
        assert_eq!(
            ask("accept-encoding", accepted).await.header("content-encoding"),
            used,
            "{accepted}"
        );
    }
    let etag = ask("accept", "*/*").await.header("etag").to_owned();
    for (sent, status) in
        [("*", 304), (&format!("\"other\", {etag}"), 304), (&etag.replace("/\"", "/\"x"), 200)]
    {
        ask("if-none-match", sent).await.is(status);
    }
    let desk = |name: &str, value: &str| {
        Reply::to(admin.browser.request(Method::GET, "/desk/events/1").header(name, value))
    };
    desk("if-none-match", "*").await.is(304);
    desk("accept-language", "en;q=0.2, fil;q=0, ceb;q=0.9").await.has_markup("<html lang=\"ceb\"");
}

#[tokio::test]
async fn a_laptop_that_slept_waits_for_the_players_again() {
    let (world, admin) = World::start().await;
    admin.knockout(4).await;
    admin.set_tables(1, 2, true).await;
    let offers_forfeits =
        async || admin.browser.get("/desk/events/1").await.body.contains("class=\"no-show\"");
    world.app.sleep_for(TimeDelta::minutes(70));
    assert!(!offers_forfeits().await);
    world.app.waking.tick(world.app.now());
    world.app.shift_clock(TimeDelta::minutes(4));
    assert!(!offers_forfeits().await);
    world.app.shift_clock(TimeDelta::minutes(2));
    assert!(offers_forfeits().await);
}

#[tokio::test]
async fn nothing_is_printed_with_an_address_that_no_phone_can_open() {
    let (_world, admin) = World::start().await;
    admin.knockout(2).await;
    for page in ["divisions/1/print/poster", "events/1/print/poster", "divisions/1/print/badges"] {
        let path = format!("/desk/{page}");
        let local = admin
            .browser
            .get(&path)
            .await
            .says("Phones cannot reach this computer yet")
            .omits("127.0.0.1");
        assert!(!local.body.contains("class=\"qr\""), "{page}");
        admin.browser.get_at("192.0.2.7:8080", &path).await.has_markup("class=\"qr\"");
    }
    admin.browser.get("/events/1/qr.svg").await.says("Connect phones first").omits("127.0.0.1");
}

#[tokio::test]
async fn after_a_change_of_address_a_volunteer_is_back_in_one_scan_and_only_once() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    admin.set_tables(1, 1, true).await;
    let (card, after, other) = (&admin.print_cards(1).await[0], world.visitor(), world.visitor());
    let before = took_at_an_old_address(&world, card, None).await;
    Phone::open(&Browser::new(&world.base, Some(&before)), "old")
        .await
        .send(1, &tap_log(7), "")
        .await
        .is(200);

    let user = after.get(card).await.says("Go on as Tala").field("resume");
    after.post(card, &[("resume", &user)]).await.is(303);
    after.open(card).await.says("Table 1").says("Player 2");
    assert_eq!(Phone::open(&after, "new").await.start["kept"]["tape"], tap_log(7));
    for host in ["192.0.2.7:8080", "192.0.2.9:8080", "localhost"] {
        other
            .post_at(host, card, ("resume", &user))
            .await
            .is(409)
            .says("Another phone has gone on");
    }
}

/// The secret of the volunteer's session.
async fn took_at_an_old_address(world: &World, card: &str, session: Option<&str>) -> String {
    let actor = match session {
        Some(secret) => accounts::authenticate(&world.app, Credential::Session, secret).await.ok(),
        None => None,
    };
    let (way, code) =
        (([127, 0, 0, 1].into(), "http://192.0.2.7:8080"), card.rsplit('/').next().unwrap());
    tables::take_card(&world.app, way, code, "Tala", actor.as_ref())
        .await
        .unwrap()
        .unwrap_or_default()
}

#[tokio::test]
async fn a_card_gives_nobody_the_place_of_a_volunteer_who_is_not_cut_off_or_has_moved() {
    let (world, admin) = World::start().await;
    admin.knockout(2).await;
    admin.set_tables(1, 4, true).await;
    let (cards, stranger) = (admin.print_cards(1).await, world.visitor());
    world.visitor().post(&cards[0], &[("name", "Ana")]).await.is(303);
    // As through a forwarded port.
    world.visitor().post_at("192.0.2.7:8080", &cards[1], ("name", "Ben")).await.is(303);
    let session = took_at_an_old_address(&world, &cards[2], None).await;
    took_at_an_old_address(&world, &cards[3], Some(&session)).await;
    for card in &cards[..3] {
        stranger.get(card).await.omits("Go on as");
        stranger.get_at("192.0.2.9:8080", card).await.omits("Go on as");
    }
    let user = stranger.get(&cards[3]).await.says("Go on as Tala").field("resume");
    stranger.post(&cards[2], &[("resume", &user)]).await.is(409);
}

/// Only Linux has other loopback addresses unasked.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_likeliest_network_comes_first_until_a_phone_comes_through_another() {
    let (world, admin) = World::start().await;
    let named = [("vEthernet (WSL)", 2), ("Ethernet", 3), ("Wi-Fi", 4)];
    *world.networks.lock().unwrap() = named
        .map(|(name, last)| sungkahan::internal::web::venue::Network {
            name: name.into(),
            address: [127, 0, 0, last].into(),
        })
        .into();
    let order = |page: Reply| {
        page.body
            .split("<h2>http://127.0.0.")
            .skip(1)
            .map(|rest| rest[..1].to_owned())
            .collect::<String>()
    };
    assert_eq!(order(admin.browser.submit("/desk/connect", &[("on", "yes")]).await), "432");
    let phone = reqwest::Client::builder()
        .no_proxy()
        .local_address(Some([127, 0, 0, 9].into()))
        .build()
        .unwrap();
    phone.get(world.base.replace("127.0.0.1", "127.0.0.3")).send().await.unwrap();
    assert_eq!(order(admin.browser.get("/desk/connect").await), "342");
}
