use std::sync::Arc;

use reqwest::cookie::Jar;
use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder, redirect};
use serde_json::Value;

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Reply {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Reply { status, headers, body: response.text().await.unwrap() }
    }

    #[track_caller]
    pub fn is(self, status: u16) -> Reply {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Reply {
        assert!(self.text().contains(words), "no {words:?} in: {}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Reply {
        assert!(!self.text().contains(words), "{words:?} is in: {}", self.text());
        self
    }

    #[track_caller]
    pub fn has_markup(self, markup: &str) -> Reply {
        assert!(self.body.contains(markup), "no {markup:?} in: {}", self.body);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.body))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The value of the form field with this name.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        let (_, after) = self.body.split_once(&format!("name=\"{name}\"")).expect("no such field");
        after.split_once("value=\"").unwrap().1.split('"').next().unwrap().to_owned()
    }

    /// What a browser would send from the form with this action, before anything is typed or pressed.
    pub fn form(&self, action: &str) -> Vec<(String, String)> {
        let (_, after) =
            self.body.split_once(&format!("action=\"{action}\"")).expect("no such form");
        let (mut fields, mut select) = (Vec::new(), None);
        for tag in after.split("</form>").next().unwrap().split('<') {
            let tag = tag.split('>').next().unwrap();
            let get = |name: &str| {
                Some(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?.to_owned())
            };
            let is_choice = tag.contains("type=\"checkbox\"") || tag.contains("type=\"radio\"");
            if tag.starts_with("select") {
                select = get("name");
                fields.push((get("name").unwrap(), String::new()));
            } else if tag.starts_with("option") && tag.contains(" selected") {
                fields.push((select.clone().unwrap(), get("value").unwrap()));
            } else if tag.starts_with("input") && (!is_choice || tag.contains(" checked")) {
                fields.push((get("name").unwrap(), get("value").unwrap_or_default()));
            }
        }
        fields
    }

    pub fn card_paths(&self) -> Vec<String> {
        self.body
            .split("class=\"code\">")
            .skip(1)
            .map(|rest| format!("/desk/card/{}", &rest[..9]))
            .collect()
    }

    /// A page's words without its markup, or a problem's detail.
    pub fn text(&self) -> String {
        if self.header("content-type").contains("problem") {
            return self.json()["detail"].as_str().unwrap().to_owned();
        }
        let words =
            self.body.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
        let words: Vec<_> = words.flat_map(str::split_whitespace).collect();
        words.join(" ").replace("&#39;", "'").replace("&#38;", "&").replace("&#34;", "\"")
    }
}

#[derive(Clone)]
pub struct Api {
    client: Client,
    base: String,
    token: Option<String>,
}

impl Api {
    pub fn new(base: &str, token: Option<&str>) -> Api {
        let client = Client::builder().no_proxy().build().unwrap();
        Api { client, base: format!("{base}/api/v1"), token: token.map(String::from) }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}{path}", self.base));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn list(&self, path: &str) -> Vec<Value> {
        self.get(path).await.is(200).json().as_array().unwrap().clone()
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).await
    }
}

/// Keeps cookies, and follows no redirect unless asked.
pub struct Browser {
    client: Client,
    base: String,
}

impl Browser {
    pub fn new(base: &str, session: Option<&str>) -> Browser {
        let jar = Jar::default();
        if let Some(session) = session {
            jar.add_cookie_str(
                &format!("sungkahan_session={session}; Path=/desk"),
                &base.parse().unwrap(),
            );
        }
        let client = Client::builder().no_proxy().redirect(redirect::Policy::none());
        Browser {
            client: client.cookie_provider(Arc::new(jar)).build().unwrap(),
            base: base.into(),
        }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.base))
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn token(&self) -> String {
        self.get("/desk/sign-in").await.field("token")
    }

    pub async fn post(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let token = self.token().await;
        let fields = [&[("token", token.as_str())], fields].concat();
        Reply::to(self.request(Method::POST, path).form(&fields)).await
    }

    /// As a device that has the server under this address, as is the next.
    pub async fn get_at(&self, host: &str, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path).header("host", host)).await
    }

    pub async fn post_at(&self, host: &str, path: &str, field: (&str, &str)) -> Reply {
        let token = self.token().await;
        Reply::to(
            self.request(Method::POST, path)
                .header("host", host)
                .form(&[("token", token.as_str()), field]),
        )
        .await
    }

    /// Gets a page, following redirects.
    pub async fn open(&self, path: &str) -> Reply {
        let mut reply = self.get(path).await;
        while reply.status == 303 {
            reply = self.get(reply.header("location")).await;
        }
        reply
    }

    /// Sends a form whose last field is a file.
    pub async fn upload(&self, path: &str, fields: &[(&str, &str)], file: &[u8]) -> Reply {
        let part =
            |name: &str| format!("--x-x-x\r\nContent-Disposition: form-data; name={name}\r\n\r\n");
        let fields = fields
            .iter()
            .map(|(name, value)| format!("{}{value}\r\n", part(&format!("\"{name}\""))));
        let head = fields.collect::<String>() + &part("\"file\"; filename=\"file\"");
        let request = self
            .request(Method::POST, path)
            .header("content-type", "multipart/form-data; boundary=x-x-x");
        Reply::to(request.body([head.as_bytes(), file, b"\r\n--x-x-x--\r\n"].concat())).await
    }

    /// Sends a form as the page has it, with these fields typed over it.
    pub async fn send(&self, page: &Reply, action: &str, typed: &[(&str, &str)]) -> Reply {
        let shown = page.form(action);
        let shown = shown.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        self.post(action, &shown.chain(typed.iter().copied()).collect::<Vec<_>>()).await
    }

    /// Presses the first Undo on a page.
    pub async fn undo(&self, page: &Reply, event: i64) -> Reply {
        let fields = [("batch", &*page.field("batch")), ("division", &*page.field("division"))];
        self.submit(&format!("/desk/events/{event}/undo"), &fields).await
    }

    /// Posts a form that must be accepted, and returns the page that it leads to.
    pub async fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let reply = self.post(path, fields).await.is(303);
        self.open(reply.header("location")).await.is(200)
    }
}
