use serde_json::{Value, json};
use sungkahan::internal::game::tap_log::TapLog;

use super::{Browser, GAME, Reply};

/// A browser on the recorder's page, sending what its script would.
pub struct Phone<'a> {
    browser: &'a Browser,
    name: &'a str,
    path: String,
    pub start: Value,
}

impl<'a> Phone<'a> {
    pub async fn open(browser: &'a Browser, name: &'a str) -> Phone<'a> {
        Phone::at(browser, name, 1).await
    }

    pub async fn at(browser: &'a Browser, name: &'a str, match_id: i64) -> Phone<'a> {
        let path = format!("/desk/matches/{match_id}/record/1");
        let page = browser.get(&path).await.is(200).body;
        let start = page.split_once("data-start=\"").unwrap().1.split('"').next().unwrap();
        let start = serde_json::from_str(&start.replace("&#34;", "\"")).unwrap();
        Phone { browser, name, path, start }
    }

    pub async fn send(&self, counter: u32, tap_log: &Value, take_over: &str) -> Reply {
        let (key, counter, tap_log) =
            (self.start["key"].as_str().unwrap(), counter.to_string(), tap_log.to_string());
        let form = [
            ("key", key),
            ("phone", self.name),
            ("counter", &counter),
            ("tape", &tap_log),
            ("take_over", take_over),
        ];
        self.browser.post(&self.path, &form).await
    }
}

/// The first taps of `GAME`.
pub fn tap_log(taps: usize) -> Value {
    let mut tap_log = TapLog::of(&GAME.parse().unwrap());
    tap_log.taps.truncate(taps);
    json!(tap_log)
}
