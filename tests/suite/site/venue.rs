//! Other loopback addresses stand in for the venue's networks, and only Linux has those unasked.
#![cfg(target_os = "linux")]

use std::net::{IpAddr, Ipv4Addr};

use sungkahan::internal::web::venue::Network;

use crate::support::World;

async fn gets_through(origin: &str, from: [u8; 4]) -> bool {
    let client =
        reqwest::Client::builder().no_proxy().local_address(IpAddr::from(from)).build().unwrap();
    client.get(origin).send().await.is_ok_and(|reply| reply.status() == 200)
}

#[tokio::test]
async fn phone_access_is_turned_on_from_a_page_and_follows_the_network() {
    let (world, admin) = World::start().await;
    let join = |last| {
        *world.networks.lock().unwrap() =
            vec![Network { name: "wifi".into(), address: Ipv4Addr::new(127, 0, 0, last) }]
    };
    let [first, second] =
        ["127.0.0.2", "127.0.0.3"].map(|address| world.base.replace("127.0.0.1", address));
    let (phone, on) = ([127, 0, 0, 9], [("on", "yes")]);
    admin.browser.submit("/desk/connect", &on).await.says("on no network");
    join(2);
    admin.browser.submit("/desk/connect", &[]).await.says("Only this computer");
    assert!(!gets_through(&first, phone).await);

    admin.browser.submit("/desk/connect", &on).await.says(&first).has_markup("class=\"qr\"");
    assert!(gets_through(&first, [127, 0, 0, 2]).await);
    admin.browser.get("/desk/connect").await.says("No phone has got through yet");
    assert!(gets_through(&first, phone).await);
    admin.browser.get("/desk/connect").await.says("A phone got through").says("127.0.0.9");

    admin.knockout(2).await;
    admin.set_tables(1, 1, true).await;
    assert_eq!(admin.browser.get("/desk/events/1/cards").await.field("address"), first);
    admin.browser.submit("/desk/events/1/cards", &[("address", &first)]).await;
    admin.browser.get("/desk/events/1").await.omits("does not reach");

    join(3);
    for tries in 0.. {
        if gets_through(&second, [127, 0, 0, 3]).await {
            break;
        }
        assert!(tries < 300, "the server never noticed the new network");
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    for page in ["/desk/connect", "/desk/events/1", "/desk/events/1/cards"] {
        admin.browser.get(page).await.says("does not reach this computer now");
    }
    admin.browser.get("/desk/connect").await.says("No phone has got through yet");
    assert!(!gets_through(&first, phone).await);
}
