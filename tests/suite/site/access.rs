//! Every route, walked by every role.

use reqwest::Method;
use serde_json::{Value, json};
use sungkahan::internal::app::{Credential, accounts, events, tables};
use sungkahan::internal::archive::Role;
use sungkahan::internal::web::routes::{self, Route};

use crate::support::{GAME, PNG, Person, Reply, World, at};

/// Who is asking, in order of what they may do in the event under test.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Who {
    Visitor,
    /// The organiser of another event.
    Outsider,
    /// A volunteer with the card of a table that the match under test is not at.
    OtherTable,
    /// The same, with the card of its table.
    OwnTable,
    Scorer,
    Arbiter,
    Organiser,
    Administrator,
    /// The organiser of this event or of another, or an administrator.
    AnyOrganiser,
    /// Nobody gets in without the link's secret.
    KeyHolder,
}

/// The least that each route needs while the event is a draft. A new route must be added here.
fn needed(route: &Route) -> Who {
    use Who::*;
    match (route.method.as_str(), route.path.as_str()) {
        (
            "GET",
            "/"
            | "/healthz"
            | "/static/{name}"
            | "/api/v1/openapi.json"
            | "/api/v1/presets"
            | "/api/v1/events"
            | "/api/v1/seasons",
        )
        | ("GET" | "POST", "/desk/sign-in") => Visitor,
        ("POST", "/desk/set-up/{key}/restore")
        | ("GET" | "POST", "/desk/set-up/{key}")
        | ("GET", "/desk/demo/{key}") => KeyHolder,
        ("GET" | "POST", "/check" | "/practice/recorder" | "/desk/card" | "/desk/card/{code}")
        | ("GET", "/card") => Visitor,
        (
            "GET",
            "/learn/{game}"
            | "/practice"
            | "/cover.png"
            | "/desk/language"
            | "/events/{id}/qr.svg"
            | "/rankings/{game}/{page}"
            | "/api/v1/rankings/{game}",
        ) => Visitor,
        ("POST", "/divisions/{id}/sign-up" | "/sign-ups/{key}") => KeyHolder,
        ("GET" | "POST", "/desk/events/{id}/check-in")
        | ("POST", "/desk/events/{id}/undo")
        | ("PUT", "/api/v1/entrants/{id}/presence") => Scorer,
        ("GET" | "POST", "/desk/divisions/{id}/sign-ups" | "/desk/events/{id}/delegations")
        | (
            "POST",
            "/desk/divisions/{id}/sign-ups/answer"
            | "/desk/events/{id}/walk-in"
            | "/desk/events/{id}/pause"
            | "/desk/events/{id}/table-rules"
            | "/desk/entrants/{id}/late"
            | "/desk/events/{id}/erase"
            | "/desk/entrants/{id}/member"
            | "/desk/entrants/{id}/move"
            | "/api/v1/entrants/{id}/move"
            | "/api/v1/divisions/{id}/seeds/by-rating",
        ) => Organiser,
        (
            "GET",
            "/desk/events/{id}/sign-ups" | "/desk/events/{id}/times" | "/desk/events/{id}/look",
        ) => Organiser,
        ("DELETE", "/api/v1/matches/{id}/fouls/{foul}") => Arbiter,
        ("GET" | "POST", "/desk/divisions/{id}/own-rules") => Organiser,
        (_, path)
            if path.starts_with("/desk") && path.contains("/seasons")
                || path.starts_with("/api/v1/seasons") =>
        {
            Administrator
        }
        (
            _,
            "/desk/copy"
            | "/desk/copy/file"
            | "/api/v1/events/{id}/copy"
            | "/api/v1/divisions/{id}/qualifiers",
        ) => Administrator,
        (
            _,
            "/desk/events/{id}/divisions/copy"
            | "/desk/events/{id}/file"
            | "/api/v1/events/{id}/file"
            | "/desk/events/{id}/settings-file"
            | "/desk/events/{id}/coaches"
            | "/desk/events/{id}/print/coaches"
            | "/desk/events/{id}/checklist"
            | "/desk/events/{id}/plan"
            | "/desk/entrants/{id}/substitute",
        ) => Organiser,
        (_, "/desk/entrants/{id}/check-in" | "/desk/events/{id}/print/timetable") => Scorer,
        (_, "/coaches/{key}") => KeyHolder,
        ("GET" | "POST", "/desk/tokens") => AnyOrganiser,
        ("GET", "/desk/players") | ("GET" | "POST", "/desk/players/{id}") => Administrator,
        // These only lead a volunteer to their own table.
        (
            "GET",
            "/desk/events/{id}"
            | "/desk/divisions/{id}"
            | "/desk/draws/{id}"
            | "/desk/draws/{id}/parts/{part}",
        ) => OtherTable,
        // What the API shows of a draft is what the public will read, so any of its officials may.
        ("GET", path) if path.starts_with("/api/v1/") && path.contains("{id}") => OtherTable,
        (
            "GET",
            "/desk/preview/matches/{id}"
            | "/desk/preview/matches/{id}/watch"
            | "/desk/preview/entries/{id}"
            | "/desk/preview/entries/{id}/record.txt"
            | "/desk/preview/entries/{id}/pictures/{shape}"
            | "/desk/preview/rulings/{id}"
            | "/desk/entries/{id}"
            | "/desk/entries/{id}/review"
            | "/desk/events/{id}/tables/{table}"
            | "/desk/matches/{id}/record/{board}/summary",
        )
        | (
            "GET" | "POST",
            "/desk/matches/{id}"
            | "/desk/matches/{id}/line-up"
            | "/desk/matches/{id}/check"
            | "/desk/entries/{id}/protest"
            | "/desk/matches/{id}/record/{board}",
        )
        | (
            "POST",
            "/desk/matches/{id}/start"
            | "/desk/matches/{id}/summon"
            | "/desk/matches/{id}/fouls"
            | "/desk/matches/{id}/strike-foul"
            | "/desk/matches/{id}/record/{board}/fouls"
            | "/api/v1/matches/{id}/fouls"
            | "/desk/entries/{id}/confirm"
            | "/desk/protests/{id}/withdraw"
            | "/api/v1/matches/{id}/line-ups"
            | "/api/v1/matches/{id}/games"
            | "/api/v1/matches/{id}/forfeit"
            | "/api/v1/entries/{id}/protests"
            | "/api/v1/entries/{id}/confirmation",
        )
        | ("DELETE", "/api/v1/protests/{id}") => OwnTable,
        // Public pages read no session, so nobody sees a draft through them.
        ("GET", path) if !path.starts_with("/desk") && !path.starts_with("/api") => KeyHolder,
        ("GET", path) if path.starts_with("/desk/preview/") => Scorer,
        ("GET", "/desk")
        | ("GET" | "POST", "/desk/password")
        | ("POST", "/desk/sign-out" | "/desk/sign-out-elsewhere") => Outsider,
        (
            "GET",
            "/desk/events/{id}/queue"
            | "/desk/events/{id}/print"
            | "/desk/events/{id}/print/poster",
        )
        | ("GET" | "POST", "/desk/events/{id}/paper-results")
        | ("POST", "/desk/matches/{id}/call") => Scorer,
        ("GET", path) if path.starts_with("/desk/divisions/{id}/print/") => Scorer,
        ("GET", "/desk/events/{id}/print/report") => Scorer,
        ("POST", "/desk/events/{id}/cards/approve" | "/desk/divisions/{id}/penalties")
        | ("POST" | "DELETE", "/api/v1/entrants/{id}/penalty") => Arbiter,
        ("GET" | "POST", "/desk/divisions/{id}/awards")
        | ("POST", "/desk/divisions/{id}/close" | "/desk/divisions/{id}/byes")
        | ("POST" | "DELETE", "/api/v1/divisions/{id}/close")
        | ("PUT", "/api/v1/entrants/{id}/award" | "/api/v1/entrants/{id}/bye") => Organiser,
        (
            "GET" | "POST",
            "/desk/events/{id}/tables" | "/desk/events/{id}/cards" | "/desk/divisions/{id}/times",
        )
        | (
            "GET",
            "/desk/events/{id}/print/cards"
            | "/desk/events/{id}/export"
            | "/desk/events/{id}/export/file",
        )
        | ("POST", "/desk/events/{id}/cards/revoke") => Organiser,
        ("GET" | "POST", "/desk/events/{id}/share")
        | ("POST", "/desk/events/{id}/logo")
        | ("GET", "/desk/events/{id}/site.zip" | "/desk/events/{id}/pictures.zip") => Organiser,
        ("GET" | "POST", "/desk/connect" | "/desk/backups" | "/desk/stop")
        | ("GET", "/desk/backups/download")
        | ("POST", "/desk/accounts/revoke" | "/desk/accounts/change") => Administrator,
        ("GET" | "POST", "/desk/divisions/{id}/withdrawals" | "/desk/entries/{id}/ruling")
        | ("POST", "/desk/protests/{id}/suspend" | "/api/v1/entries/{id}/ruling")
        | ("PUT", "/api/v1/protests/{id}/suspension")
        | ("POST" | "DELETE", "/api/v1/entrants/{id}/withdrawal") => Arbiter,
        // The entry under test is the administrator's, so no scorer may change it.
        ("POST", "/desk/entries/{id}" | "/desk/entries/{id}/remove")
        | ("DELETE", "/api/v1/entries/{id}") => Arbiter,
        (
            "GET" | "POST",
            "/desk/events/{id}/settings"
            | "/desk/events/{id}/officials"
            | "/desk/events/{id}/divisions/new"
            | "/desk/divisions/{id}/settings"
            | "/desk/divisions/{id}/entrants"
            | "/desk/divisions/{id}/import"
            | "/desk/divisions/{id}/draw"
            | "/desk/entrants/{id}",
        )
        | (
            "POST",
            "/desk/events/{id}/publish"
            | "/desk/events/{id}/remove"
            | "/desk/events/{id}/officials/dismiss"
            | "/desk/divisions/{id}/remove"
            | "/desk/divisions/{id}/entrants/paste"
            | "/desk/divisions/{id}/import/file"
            | "/api/v1/divisions/{id}/entrants/import"
            | "/desk/divisions/{id}/seeds"
            | "/desk/divisions/{id}/draw/take-back"
            | "/desk/divisions/{id}/draw/swap"
            | "/desk/divisions/{id}/tie"
            | "/api/v1/divisions/{id}/draw/swap"
            | "/api/v1/divisions/{id}/ties"
            | "/desk/entrants/{id}/remove"
            | "/api/v1/events/{id}/divisions"
            | "/api/v1/divisions/{id}/entrants"
            | "/api/v1/divisions/{id}/draw",
        )
        | ("PUT", "/api/v1/events/{id}/published" | "/api/v1/divisions/{id}")
        | ("DELETE", "/api/v1/divisions/{id}/draw")
        | ("PUT" | "DELETE", "/api/v1/entrants/{id}") => Organiser,
        ("GET" | "POST", "/desk/accounts" | "/desk/quick" | "/desk/events/new")
        | ("POST", "/desk/accounts/password" | "/api/v1/events") => Administrator,
        (method, path) => panic!("who may {method} {path}? Add it to this table."),
    }
}

/// A body that gets as far as the question of permission, and if allowed leaves the fixture usable.
fn api_body(route: &Route) -> Value {
    match route.path.rsplit('/').next().unwrap() {
        "award" => json!({"granted": true}),
        "bye" => json!({"round": 1}),
        "penalty" if route.method == "POST" => json!({"points": 1, "reason": "Late"}),
        _ if route.method == Method::DELETE => json!({}),
        _ if route.path == "/api/v1/divisions/{id}" => json!({"name": "Open", "stages": []}),
        "swap" | "ties" => json!({"entrants": [1, 1]}),
        "fouls" => json!({"entrant": 1, "reason": "Miscount"}),
        "line-ups" => json!({"entrant": 1, "members": []}),
        "seasons" => json!({"name": "Year", "points": [1]}),
        "qualifiers" => json!({"season": 1, "division": "Open", "top": 1}),
        "events" if route.path.contains("/seasons") => json!({"event": 2}),
        "events" | "copy" => json!({"name": "Player 1"}),
        "entrants" | "{id}" => json!({"name": "Player 1", "delegation": "Toril"}),
        "move" => json!({"division": 1}),
        "presence" => json!({"present": true}),
        "published" => json!({"published": false}),
        "divisions" => json!({"name": "Women", "stages": [{"format": "single-elimination"}]}),
        "games" => json!({"south": 1, "north": 2, "winner": 2}),
        "protests" => json!({"entrant": 1, "statement": ""}),
        "suspension" => json!({"suspends": false}),
        "ruling" => json!({"decision": "replayed", "reason": ""}),
        "forfeit" => json!({"absent": [1]}),
        _ => json!({}),
    }
}

const FORM: [(&str, &str); 7] = [
    ("action", "reinstate"),
    ("one", "1"),
    ("other", "2"),
    ("winner", "2"),
    ("user", "99"),
    ("draw", "99"),
    ("entrant-2", "yes"),
];

async fn ask(route: &Route, world: &World, person: Option<&Person>) -> Reply {
    let id = match route.path.as_str() {
        path if path.starts_with("/static") => "style.css",
        path if path.contains("{game}") => "sungka",
        // Nobody but the draft has this player.
        "/players/{id}" => "5",
        path if ["/entries/", "/rulings/", "/protests/"].iter().any(|of| path.contains(of)) => "2",
        _ => "1",
    };
    let path = at(route, id);
    let path = if route.path.ends_with("{file}") {
        format!("{}index.html", &path[..path.len() - 1])
    } else if route.path.ends_with("{shape}") {
        let path = format!("{}wide.png", &path[..path.len() - 1]);
        if route.path.contains("{kind}") {
            path.replace("pictures/1", "pictures/cover")
        } else {
            path
        }
    } else {
        path
    };
    if let Some(path) = path.strip_prefix("/api/v1") {
        let api = person.map_or(world.public(), |person| person.api.clone());
        return Reply::to(api.request(route.method.clone(), path).json(&api_body(route))).await;
    }
    // A fresh session each time, because one of the routes signs out.
    let browser = match person {
        Some(person) => {
            let session = accounts::start_session(&world.app, person.actor.id).await.unwrap();
            crate::support::Browser::new(&world.base, Some(&session))
        }
        None => world.visitor(),
    };
    if route.method == Method::GET {
        browser.get(&path).await
    } else {
        browser.post(&path, &FORM).await
    }
}

#[tokio::test]
async fn every_route_admits_exactly_the_roles_that_it_should() {
    let (world, admin) = World::start().await;
    let two = admin.knockout(2).await;
    admin.set_tables(1, 2, true).await;
    admin.api.put("/entrants/1", json!({"name": "Player 1", "delegation": "Toril"})).await.is(200);
    admin.browser.submit("/desk/events/1/share", &[("accent", "#006644")]).await;
    events::set_logo(&admin.actor, 1.into(), Some(PNG)).await.unwrap();
    let mut volunteers = Vec::new();
    for card in admin.print_cards(1).await {
        let secret = tables::take_card(
            &world.app,
            ([127, 0, 0, 1].into(), &world.base),
            &card[11..],
            "Volunteer",
            None,
        )
        .await
        .unwrap()
        .unwrap();
        volunteers.push(Person {
            actor: accounts::authenticate(&world.app, Credential::Session, &secret).await.unwrap(),
            api: world.public(),
            browser: world.visitor(),
        });
    }
    admin.api.post("/matches/1/fouls", json!({"entrant": 1, "reason": "Miscount"})).await.is(201);
    two.enter(1, 2, json!({"winner": 1, "record": GAME})).await.is(201);
    admin
        .api
        .post("/entries/1/protests", json!({"entrant": 2, "statement": "A slip"}))
        .await
        .is(201);
    admin
        .api
        .post("/entries/1/ruling", json!({"decision": "stands", "reason": "Agreed"}))
        .await
        .is(201);
    admin
        .api
        .post("/entries/2/protests", json!({"entrant": 2, "statement": "Not agreed"}))
        .await
        .is(201);
    admin.api.put("/events/1/published", json!({"published": false})).await.is(200);
    let other_event = admin.knockout(2).await.event;
    let hidden = two.sibling(json!({"name": "Hidden"})).await;
    hidden.with(&["Player A", "Player B", "Player C"]).await;
    let (_school, teacher) = World::start().await;
    admin.api.post("/seasons", json!({"name": "Draft Year", "points": [1]})).await.is(201);
    admin
        .receive(teacher.school_meet("Toril ES", &["Player X", "Player Y"]).await.file().await)
        .await
        .is(201);
    let people = [
        (Who::Visitor, None),
        (
            Who::Outsider,
            Some(world.official(&admin, other_event, "Outsider", Role::Organiser).await),
        ),
        (Who::OtherTable, volunteers.pop()),
        (Who::OwnTable, volunteers.pop()),
        (Who::Scorer, Some(world.official(&admin, two.event, "Scorer", Role::Scorer).await)),
        (Who::Arbiter, Some(world.official(&admin, two.event, "Arbiter", Role::Arbiter).await)),
        (
            Who::Organiser,
            Some(world.official(&admin, two.event, "Organiser", Role::Organiser).await),
        ),
        (Who::Administrator, Some(admin)),
    ];

    for route in routes::all() {
        for (who, person) in &people {
            // A volunteer can have no token.
            if route.path.starts_with("/api") && matches!(who, Who::OtherTable | Who::OwnTable) {
                continue;
            }
            let rows = world.log_rows().await;
            let reply = ask(&route, &world, person.as_ref()).await;
            let turned_away = [401, 403, 404].contains(&reply.status)
                || reply.header("location").starts_with("/desk/sign-in");
            let case = format!("{who:?}: {} {} gave {}", route.method, route.path, reply.status);
            assert!(reply.status < 500, "{case}");
            let may = match needed(&route) {
                Who::AnyOrganiser => *who == Who::Outsider || *who >= Who::Organiser,
                least => *who >= least,
            };
            assert_eq!(turned_away, !may, "{case}");
            if turned_away {
                assert_eq!(world.log_rows().await, rows, "{case}, and wrote");
                assert!(
                    *who > Who::Outsider || !reply.body.contains("Player"),
                    "{case}, and showed a draft"
                );
            }
        }
    }
}
