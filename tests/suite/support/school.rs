//! Schools that play on one laptop, and a season that collects their files on another.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Division, GAME, Person, Reply, id};

impl Person {
    /// A finished knockout for children, called "Under 12", in which the names come in the order of their places.
    pub async fn school_meet(&self, school: &str, names: &[&str]) -> Division {
        let meet = self.unplayed_meet(school, names).await;
        meet.enter(1, names.len(), json!({"record": GAME})).await.is(201);
        meet.play_out().await;
        meet
    }

    pub async fn unplayed_meet(&self, school: &str, names: &[&str]) -> Division {
        let event = id(&self
            .api
            .post("/events", json!({"name": format!("{school} Meet"), "published": true}))
            .await
            .json());
        let parent = Division { api: self.api.clone(), event, id: 0, entrants: Vec::new() };
        let mut meet = parent.sibling(json!({"name": "Under 12", "youth": true})).await;
        for (seed, name) in (1..).zip(names) {
            meet.register(json!({"name": name, "delegation": school, "seed": seed, "born_on": "2016-03-17", "contact": "0917-555-0142"})).await.is(201);
        }
        meet.drawn().await
    }

    /// Published, with 10, 6 and 3 points.
    pub async fn season(&self) -> i64 {
        id(&self
            .api
            .post(
                "/seasons",
                json!({"name": "District Year", "points": [10, 6, 3], "published": true}),
            )
            .await
            .is(201)
            .json())
    }

    pub async fn receive(&self, file: impl Into<Vec<u8>>) -> Reply {
        Reply::to(self.api.request(Method::POST, "/seasons/1/files").body(file.into())).await
    }
}

impl Division {
    pub async fn file(&self) -> String {
        self.api.get(&format!("/events/{}/file", self.event)).await.is(200).body
    }
}

/// Each row as "rank name points".
pub fn ranks(rows: Vec<Value>) -> Vec<String> {
    rows.iter()
        .map(|row| format!("{} {} {}", row["rank"], row["name"].as_str().unwrap(), row["points"]))
        .collect()
}

pub const TORIL: [&str; 4] = ["Ana Lihim", "Ben Lihim", "Cora Lihim", "Dan Lihim"];
pub const MINTAL: [&str; 4] = ["Ella Tago", "Fe Tago", "Gil Tago", "Hugo Tago"];
