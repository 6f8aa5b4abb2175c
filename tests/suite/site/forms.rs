use serde_json::json;

use crate::support::{GAME, World, at, id, miscopied};

#[tokio::test]
async fn a_quick_bracket_is_made_whole_or_not_at_all() {
    let (world, admin) = World::start().await;
    let refused =
        admin.browser.post("/desk/quick", &[("name", "Grade 5"), ("names", "Ana, Ben")]).await;
    assert_eq!(
        refused.is(422).says("each on its own line").says("Ana, Ben").field("name"),
        "Grade 5"
    );
    assert_eq!(world.log_rows().await, 0);

    let bracket = admin
        .browser
        .submit("/desk/quick", &[("name", "Grade 5"), ("names", "Ana\nBen\nCarla")])
        .await;
    bracket.says("Tap the winner").omits("stage").omits("elegation").omits("Katra");
    world.visitor().get("/events/1").await.says("Winner of match 1");
}

#[tokio::test]
async fn an_event_is_created_edited_and_removed() {
    let (_world, admin) = World::start().await;
    let mut fields = [
        ("name", "Cup"),
        ("venue", "Court 1"),
        ("starts_on", "2027-08-21"),
        ("ends_on", "2027-08-20"),
    ];
    let refused =
        admin.browser.post("/desk/events/new", &fields).await.is(422).says("cannot come before");
    assert_eq!(refused.field("venue"), "Court 1");
    fields[3].1 = "2027-08-22";
    admin
        .browser
        .submit("/desk/events/new", &fields)
        .await
        .says("This is a draft")
        .says("Add a division");

    let settings = "/desk/events/1/settings";
    admin
        .browser
        .post(settings, &[("name", "Cup"), ("time_zone", "Davao")])
        .await
        .is(422)
        .says("Asia/Manila");
    admin.browser.submit(settings, &[("name", "Bowl"), ("time_zone", "Indian/Antananarivo")]).await;
    assert_eq!(admin.api.get("/events/1").await.json()["time_zone"], "Indian/Antananarivo");
    admin.browser.submit("/desk/events/1/remove", &[]).await.omits("Bowl");
    admin.api.get("/events/1").await.is(404);
}

#[tokio::test]
async fn settings_freeze_once_they_govern_a_draw_or_an_entry() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    let path = format!("/desk/divisions/{}/settings", four.id);
    let save = async |name, change: (&str, &str)| {
        admin
            .browser
            .post(&path, &[("name", name), ("stages[0].format", "single-elimination"), change])
            .await
    };
    save("Open", ("game", "katra-boaoaka")).await.is(303);
    save("Open", ("game", "sungka")).await.is(303);
    save("Open", ("stages[0].places", "4")).await.is(409).says("Take the pairings back");
    four.beat(1, 4).await;
    for change in [
        ("capture", "opposite-only"),
        ("best_of", "3"),
        ("game", "katra-boaoaka"),
        ("stages[0].finals.rounds", "2"),
    ] {
        save("Open", change).await.is(409).says("cannot change");
    }
    save("Open", ("stages[0].finals.rounds", "1")).await.is(303);
    save("Women", ("direction", "clockwise")).await.is(303);
    admin.browser.post(&format!("/desk/divisions/{}/remove", four.id), &[]).await.is(409);
    admin
        .browser
        .post(&format!("/desk/events/{}/remove", four.event), &[])
        .await
        .is(409)
        .says("Women is paired");
}

#[tokio::test]
async fn the_result_form_shows_a_fault_first_and_keeps_what_was_typed() {
    let (_world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let path = format!("/desk/matches/{}", id(&two.between(1, 2).await));
    let [one, other] = [1, 2].map(|seed| two.seed(seed).to_string());
    let wrong = miscopied();
    let send = async |more: &[(&str, &str)]| {
        let seats = [("one", one.as_str()), ("other", &other), ("south", &other), ("game", "1")];
        admin.browser.post(&path, &[&seats, more].concat()).await
    };

    send(&[("score", "38")]).await.is(422).says("both counts");
    send(&[("score", "3 8"), ("other_score", "60")]).await.is(422).has_markup("value=\"3 8\"");
    send(&[("score", "38"), ("other_score", "59")])
        .await
        .is(422)
        .says("Keep it as a partial count");
    send(&[("record", "S5 N1 oops")]).await.is(422).says("column 7").says("S5 N1 oops");
    for (count, fault) in [("3 8", "digits only"), ("39", "99"), ("", "both counts")] {
        let both = send(&[("score", count), ("other_score", "60"), ("record", "S5 N1 oops")]).await;
        both.is(422).says(fault).says("column 7");
    }
    let typed = [("score", "38"), ("other_score", "60"), ("record", &wrong)];
    let warning =
        send(&typed).await.is(422).says("Player 2's pit 3 is empty").says("Save anyway, flagged");
    warning.says("25. S1-2-3-4-5-6-7");
    assert_eq!(two.between(1, 2).await["status"], "ready");

    send(&[typed[0], typed[1], typed[2], ("anyway", "yes")]).await.is(303);
    assert_eq!(two.between(1, 2).await["winner"], two.seed(2));
    send(&[("record", GAME)]).await.is(409).says("already entered").says("25. S1-2-3-4-5-6-7");
}

#[tokio::test]
async fn no_form_field_can_break_a_page() {
    let (_world, admin) = World::start().await;
    let four = admin.knockout(4).await;
    four.enter(1, 4, json!({"record": miscopied()})).await.is(201);
    admin.division(2, json!({})).await;
    let names = "name venue starts_on time_zone best_of game seed seed-5 one other south winner score other_score \
        record conceded reason void draw decision from_move at_move claim other_record entry solve tape counter phone key table card code address number match division no_show_minutes reissue removal role user names next account \
        entrants tables preset boards board lots swaps swap swap_with change change_with action bye-1 place-1 team \
        members entrant-1 stages[0].format stages[0].groups stages[0].rounds stages[0].advance";
    let routes = sungkahan::internal::web::routes::all();
    let posts =
        routes.iter().filter(|route| route.method == "POST" && !route.path.starts_with("/api"));
    for path in posts.map(|route| at(route, "1")).filter(|path| !path.contains("sign-")) {
        for value in [
            "",
            "-1",
            "0",
            "4",
            "4294967295",
            "99999999999999999999",
            "\0\r\n:<\u{202E}",
            &"ñ".repeat(3000),
        ] {
            let fields: Vec<_> = names.split(' ').map(|name| (name, value)).collect();
            let reply = admin.browser.post(&path, &fields).await;
            assert!(reply.status < 500, "{path} with {value:?}: {}", reply.text());
        }
    }
}
