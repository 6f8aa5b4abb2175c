//! What the crowd sees: where to play, large draws, medals, the big screen and the report.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::write::GzEncoder;
use serde_json::json;

use crate::support::{Division, GAME, Person, Reply, World, id};

async fn large(admin: &Person, entrants: usize, format: &str) -> Division {
    let mut division = admin.division(0, json!({"stages": [{"format": format}]})).await;
    let rows =
        (1..=entrants).map(|number| format!("Amihan Halimbawa {number},Barangay {}\n", number % 9));
    division.import(format!("Name,Delegation\n{}", rows.collect::<String>()), "").await.is(201);
    let all = admin.api.list(&division.path("entrants")).await;
    division.entrants = all.iter().map(id).collect();
    division.drawn().await
}

fn after<'a>(page: &'a Reply, start: &'a str) -> impl Iterator<Item = &'a str> {
    page.body.split(start).skip(1).map(|rest| rest.split('"').next().unwrap())
}

#[tokio::test]
async fn a_name_leads_to_the_next_table_opponent_and_time() {
    let (world, admin) = World::start().await;
    let cup =
        admin.division(0, json!({})).await.with(&["Ana/Toril", "Ben/Matina", "Cita/Toril"]).await;
    let phone = world.visitor();
    phone.get("/events/1/find").await.says("Ana Toril Open Waiting for the next pairings");
    let cup = cup.drawn().await;
    admin.browser.submit(&cup.at_desk("times"), &[("start-1-main-2", "2999-08-21T07:00")]).await;
    admin.set_tables(1, 2, true).await;
    phone
        .get("/events/1/find")
        .await
        .says("Table 1 Semifinals, against Cita (Toril)")
        .says("Final, against Winner of match 1 21 Aug 2999, 7:00 AM")
        .says("Times are in Asia/Manila time.");
    phone.get("/events/1").await.says("Playing now Table 1 Ben Matina Cita Toril");
    cup.beat(3, 2).await;
    phone.get("/entrants/2").await.says("Finished, in place 3").has_markup("/divisions/1#follow-2");
    phone.get("/delegations/3").await.says("Ana Final, against Cita (Toril)").omits("Ben");
}

#[tokio::test]
async fn every_match_of_a_large_draw_is_on_a_short_page_that_its_links_lead_to() {
    let (world, admin) = World::start().await;
    let phone = world.visitor();
    for (draw, (entrants, format)) in (1..).zip([
        (1024, "single-elimination"),
        (130, "double-elimination"),
        (300, "swiss"),
        (24, "round-robin"),
    ]) {
        let division = large(&admin, entrants, format).await;
        let matches = division.matches().await;
        let first = phone.get(&format!("/divisions/{draw}")).await;
        let (start, mut seen) = (format!("href=\"/draws/{draw}/parts/"), BTreeSet::new());
        let parts: Vec<_> = after(&first, &start).collect();
        for part in &parts {
            let page = phone.get(&format!("/draws/{draw}/parts/{part}")).await.is(200);
            let cards: Vec<i64> =
                after(&page, "id=\"match-").map(|id| id.parse().unwrap()).collect();
            assert!(cards.len() <= 128, "{} cards in part {part} of {format}", cards.len());
            seen.extend(cards);
        }
        assert_eq!(seen, matches.iter().map(id).collect(), "{format}");
        phone.get(&format!("/draws/{draw}/parts/{}", parts.len() + 1)).await.is(404);

        let last = id(matches.iter().rfind(|one| one["status"] == "ready").unwrap());
        let (page, anchor) =
            (admin.browser.get(&format!("/desk/matches/{last}")).await, format!("#match-{last}"));
        let back = after(&page, "href=\"").find(|link| link.ends_with(&anchor)).unwrap().to_owned();
        admin.browser.get(&back).await.has_markup(&format!("id=\"match-{last}\""));
    }
    let poster =
        phone.get("/draws/1/bracket.svg").await.says("Amihan Halimbawa 1024").says("Match 1023");
    assert_eq!(poster.header("content-type"), "image/svg+xml");
    phone.get("/draws/3/bracket.svg").await.is(404);
}

#[tokio::test]
async fn the_tally_counts_finished_divisions_by_gold_or_by_points() {
    let (world, admin) = World::start().await;
    let open = admin
        .division(0, json!({}))
        .await
        .with(&["Ana/Toril", "Ben/Matina", "Cita/Matina", "Dodong/matina"])
        .await
        .drawn()
        .await;
    let other = open
        .sibling(json!({"name": "Women"}))
        .await
        .with(&["Ela/Bucana", "Fe/Toril"])
        .await
        .drawn()
        .await;
    let (phone, desk) = (world.visitor(), &admin.browser);
    phone.get("/events/1/medals").await.says("as each division finishes");
    desk.get("/desk/divisions/1/print/certificates").await.says("none yet");
    open.play_out().await;
    phone
        .get("/events/1/medals")
        .await
        .says("1 Toril 1 0 0 2 Matina 0 1 2 – Bucana 0 0 0")
        .says("1 of 2");
    phone
        .get("/events/1/report")
        .await
        .says("Provisional")
        .says("Games played: 3. Proved by replay: 0.");
    desk.submit("/desk/events/1/share", &[("points", "5, 3 2")]).await;
    other.enter(1, 2, json!({"record": GAME})).await.is(201);
    phone.get("/events/1/medals").await.says("1 Toril 1 1 0 8 2 Matina 0 1 2 7 3 Bucana 1 0 0 5");
    let fingerprint = &world.archive(1).await.fingerprint[..7];
    phone
        .get("/events/1/report")
        .await
        .omits("Provisional")
        .says("Chief arbiter")
        .says(fingerprint);
    phone.get("/events/1/screen").await.says("Medal tally").says("Women Podium");

    let placers = desk
        .get("/desk/divisions/1/print/certificates")
        .await
        .says("Ana Toril as champion of Open");
    assert_eq!(placers.body.matches("for third place").count(), 2);
    desk.get("/desk/divisions/2/print/certificates?for=all")
        .await
        .says("Fe Toril for taking part in Women");
}

#[tokio::test]
async fn a_first_load_for_64_entrants_is_at_most_60_kb() {
    let (world, admin) = World::start().await;
    let knockout = large(&admin, 64, "double-elimination").await;
    let swiss = large(&admin, 64, "swiss").await;
    for seed in 1..=32 {
        knockout.enter(seed, 65 - seed, json!({"record": GAME})).await.is(201);
        swiss.beat(seed, 32 + seed).await;
    }
    let phone = world.visitor();
    let pages = "/ /divisions/1 /divisions/1/standings /divisions/2 /divisions/2/standings /events/1 /events/1/find /events/1/report \
                 /events/1/screen /events/1/log/1 /entries/1 /ceb/entries/1 /learn/katra-boaoaka /rankings/sungka/1";
    for path in pages.split_whitespace() {
        let mut bodies = vec![phone.get(path).await.is(200)];
        for asset in after(&bodies[0], "\"/static/").map(String::from).collect::<Vec<_>>() {
            bodies.push(phone.get(&format!("/static/{asset}")).await.is(200));
        }
        let packed = bodies.iter().map(|reply| {
            // The level at which the server packs them.
            let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::new(4));
            packer.write_all(reply.body.as_bytes()).unwrap();
            packer.finish().unwrap().len()
        });
        let weight: usize = packed.sum();
        println!("{path} {weight}");
        assert!(weight <= 60_000, "{path} is {weight} bytes");
    }
}

#[tokio::test]
async fn the_report_counts_matches_over_all_stages() {
    let (world, admin) = World::start().await;
    let cup = admin
        .staged(
            3,
            json!([{"format": "round-robin", "advance": 2}, {"format": "single-elimination"}]),
        )
        .await;
    cup.play_out().await;
    cup.drawn().await.play_out().await;
    world
        .visitor()
        .get("/events/1/report")
        .await
        .says("1 Player 1 Gold 3–0–0 2 Player 2 Silver 1–0–2 3 Player 3 Bronze 0–0–2");
}

#[tokio::test]
async fn the_tally_joins_spellings_of_a_school_and_names_whom_it_leaves_out() {
    let (world, admin) = World::start().await;
    let people = ["Ana", "Ben/Toril ES", "Cita/toril E.S."];
    let mut cup = admin.division(0, json!({})).await.with(&people).await;
    cup.register(json!({"name": "Ben", "delegation": "Toril E.S."})).await.is(200);
    cup.drawn().await.play_out().await;
    for page in ["/events/1/medals", "/events/1/report"] {
        world.visitor().get(page).await.says("Toril ES 0 1 1").says("not in the tally: Ana.");
    }
    world.visitor().get("/entrants/2").await.says("Lost 40–58");
    let champion = admin.browser.get("/desk/divisions/1/print/certificates?for=first").await;
    champion.says("Ana").omits("Ben");
    admin
        .browser
        .get_at("venue.test", "/desk/events/1/print/poster")
        .await
        .says("Asa ko modula?")
        .says("/events/1/find");
}

#[tokio::test]
async fn the_report_lists_a_ruling_even_once_its_game_is_replayed() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    let first = two.beat(1, 2).await;
    let ruling = json!({"decision": "replayed", "reason": "The board was spilled."});
    admin.api.post(&format!("/entries/{first}/ruling"), ruling).await.is(201);
    two.beat(2, 1).await;
    let report = world.visitor().get("/events/1/report").await;
    report
        .says("Settled by ruling: 1.")
        .says("Match 1, Game 1. The game is replayed from the start.")
        .omits("58–40");
}

#[tokio::test]
async fn a_swiss_says_how_many_rounds_are_left() {
    let (world, admin) = World::start().await;
    admin.staged(5, json!([{"format": "swiss"}])).await.play_out().await;
    world.visitor().get("/events/1").await.says("Round 1 of 3").has_markup("max=\"6\" value=\"2\"");
    world.visitor().get("/divisions/1/standings").await.says("0–0–0 + Bye");
}
