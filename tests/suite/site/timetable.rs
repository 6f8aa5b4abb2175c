//! Planning the day, adopting the plan, and following the real pace.

use chrono::{DateTime, Utc};
use serde_json::json;
use sungkahan::internal::app::tables;

use crate::support::{Person, Reply, World};

pub const PLAN: &str = "/desk/events/1/plan";

/// Sets the clock to this time in Manila, on the day of the plans here.
pub fn set_clock(world: &World, time: &str) {
    world.app.shift_clock(
        format!("2027-01-15T{time}:01+08:00").parse::<DateTime<Utc>>().unwrap() - world.app.now(),
    );
}

async fn start_at(time: &str) -> (World, Person) {
    let world = World::empty().await;
    set_clock(&world, time);
    let admin = world.person("Admin", true).await;
    (world, admin)
}

fn query(tables: u32, to: &str, more: &str) -> String {
    format!(
        "{PLAN}?tables={tables}&minutes=20&day-1.date=2027-01-15&day-1.from=08:00&day-1.to={to}&{more}"
    )
}

fn end(page: Reply) -> String {
    page.text().split("at about ").nth(1).unwrap().split('.').next().unwrap().to_owned()
}

#[tokio::test]
async fn a_day_is_planned_before_the_draw_and_says_what_would_help() {
    let (_world, admin) = start_at("06:00").await;
    let (desk, _) = (&admin.browser, admin.division(0, json!({"best_of": 3})).await);
    desk.get(PLAN).await.is(200).says("Quarterfinals").says("It fits");
    let late = desk
        .get(&query(2, "14:00", "expected-1=16"))
        .await
        .says("It does not fit")
        .says("Single games until the semifinals, in Open");
    let more: u32 = late
        .text()
        .replace("One more table", "1 more table")
        .split(" more table")
        .next()
        .unwrap()
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    desk.get(&query(2 + more, "14:00", "expected-1=16")).await.says("It fits");
    desk.get(&query(1 + more, "14:00", "expected-1=16")).await.says("It does not fit");

    // A final alone waits out a break, and what does not fit today goes to the next day.
    desk.get(&query(1, "12:00", "expected-1=2&break-1.from=08:00&break-1.to=09:30"))
        .await
        .says("Final 9:30 AM");
    let two_days =
        query(2, "10:00", "expected-1=16&day-3.date=2027-01-16&day-3.from=09:00&day-3.to=17:00");
    assert!(end(desk.get(&two_days).await.says("It fits")).starts_with("16 Jan 2027"));
    let faults = desk.get(&query(0, "07:00", "break-2.from=12:00&break-2.to=11:00")).await.is(422);
    faults
        .has_markup("href=\"#tables\"")
        .has_markup("href=\"#day-1.to\"")
        .has_markup("href=\"#break-2.to\"");
    desk.get(&query(2, "noon", "")).await.is(422).says("is not a time");
    desk.get(&query(2, "12:00", "break-1.from=07:00&break-1.to=13:00"))
        .await
        .is(422)
        .says("no time to play");
    desk.get(&query(2, "12:00", "expected-1=1")).await.says("left out");
}

#[tokio::test]
async fn an_adopted_timetable_sets_the_times_prints_slips_and_follows_the_pace() {
    let (world, admin) = start_at("07:00").await;
    let names = ["Ana Uy/Toril", "Ben Uy/Toril", "Cora Uy/Mintal", "Dan Uy/Mintal"];
    let (desk, visitor, four) =
        (&admin.browser, world.visitor(), admin.division(0, json!({})).await.with(&names).await);
    desk.get("/desk/events/1/print/timetable").await.is(409);
    desk.send(&desk.get(&query(1, "09:30", "")).await, PLAN, &[]).await.is(303);
    desk.get(PLAN).await.says("This timetable is in use");
    desk.get("/desk/divisions/1/times").await.has_markup("value=\"2027-01-15T08:00\"");
    desk.get("/desk/events/1/print/timetable")
        .await
        .says("Mintal Arrive by 15 Jan 2027, 7:30 AM Open starts at 8:00 AM");
    visitor.get("/entrants/1").await.says("about 8:00 AM");

    let four = four.drawn().await;
    assert_eq!(four.tables().await, [0, 0]);
    let before = world.app.now();
    set_clock(&world, "08:00");
    tables::call_started_rounds(&world.app, before).await.unwrap();
    assert_eq!(four.tables().await, [1, 0]);
    visitor.get("/entrants/2").await.says("about 8:20 AM");
    // The page changes with the clock alone, as the first game runs over.
    set_clock(&world, "08:56");
    visitor.get("/events/1/find").await.says("about 9:00 AM");
    visitor.get("/entrants/2").await.says("about 9:00 AM");
    // An hour would give exactly 28 minutes, and the clock is only set to the second.
    set_clock(&world, "09:01");
    four.beat(1, 4).await;
    desk.get("/desk/events/1")
        .await
        .says("At 28 minutes a game")
        .says("What would help?")
        .says("Final: about 9:");

    desk.submit(PLAN, &[("drop", "yes")]).await.omits("is in use");
    visitor.get("/entrants/1").await.omits("about");
    desk.get("/desk/events/1").await.omits("minutes a game");
}
