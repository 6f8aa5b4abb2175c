//! The server's log file, with the real binary.

use std::fs;

use serde_json::json;

use crate::support::Browser;
use crate::support::binary::{Laptop, field};

#[tokio::test]
async fn each_write_and_failure_has_a_line_with_nothing_private_in_a_file_of_limited_size() {
    let laptop = Laptop::new();
    let log = format!("{}.log", laptop.db);
    fs::write(&log, "An old line.\n".repeat(200_000)).unwrap();
    let (server, api) = laptop.serve(&[]);
    let two = field(&api, 2, json!({"format": "single-elimination"})).await;
    let written = api.put("/entrants/2", json!({"name": "Ana Lihim"})).await.is(200);
    two.matches().await;
    let visitor = Browser::new(server.link("http").0, None);
    let failed = visitor.get("/sign-ups/12345678?q=Lihim").await.is(404);
    visitor.get("/Lihim").await.is(404);

    let lines = fs::read_to_string(&log).unwrap();
    let line = |id: &str| lines.lines().find(|line| line.contains(&format!("id={id}}}"))).unwrap();
    assert!(line(written.header("x-request-id")).contains("PUT /api/v1/entrants/2 200"));
    assert!(line(failed.header("x-request-id")).contains("GET /sign-ups/{key} 404"));
    assert!(failed.body.contains(failed.header("x-request-id")));
    for absent in ["Lihim", "12345678", &laptop.token, "/matches", "An old line"] {
        assert!(!lines.contains(absent), "{absent} is in: {lines}");
    }
    assert!(fs::exists(log + ".1").unwrap());
}
