//! The sign-up form, and the private page that it leads to. Neither is cached or reads a session.

use std::net::IpAddr;

use axum::body::Bytes;
use axum::extract::{Request, State};
use serde::Deserialize;

use super::page::with_form_status;
use super::prelude::*;
use crate::app::work::{Lane, in_turn};
use crate::app::{
    MAX_ROSTER, Opening, Reader, SignUp, SignUpState, SignUpsView, registration, secrets,
};
use crate::people::{Naming, unnumbered};
use crate::web::Site;
use crate::web::http::extract::{Id, Peer, strangers_body};
use crate::web::http::failure::Reply;
use crate::web::http::form::Form;
use crate::web::http::origin::Origin;
use crate::web::http::replies::redirect;
use crate::web::http::request_log::in_this_request;
use crate::web::parts::entrant_input;
use crate::web::parts::qr::Qr;

const RESERVES: usize = 2;

#[derive(Template)]
#[template(path = "public/sign_up.html")]
struct FormPage<'a> {
    links: Links<'a>,
    form: &'a Form,
    view: &'a SignUpsView,
    /// How many members a team may name.
    members: usize,
}

shows!(FormPage: view.division);

#[derive(Template)]
#[template(path = "public/own_sign_up.html")]
struct OwnPage<'a> {
    links: Links<'a>,
    form: &'a Form,
    view: &'a SignUpsView,
    own: &'a SignUp,
    link: String,
    key: &'a str,
}

shows!(OwnPage: view.division);

impl FormPage<'_> {
    /// What the public would see of the name in this field, as it is typed so far.
    fn proposal(&self, field: &str) -> Message {
        match self.form.read_at::<Option<String>>(field).unwrap_or_default() {
            Some(name) => t("sign-up-public-proposed")
                .with("name", Naming::default().public(name.trim()).text),
            None => t("sign-up-public-hint"),
        }
    }
}

impl OwnPage<'_> {
    /// A child's short name, without the number that tells namesakes apart, since a possible duplicate has none.
    fn public_name(&self) -> Option<String> {
        let (division, entrant_input) = (&self.view.division, &self.own.entrant_input);
        let entrant = self.own.entrant.and_then(|id| division.entrants.listed(id));
        let name = match entrant.and_then(|entrant| entrant.short_name.as_deref()) {
            Some(stored) => unnumbered(stored).to_owned(),
            None => entrant_input.naming.public(&entrant_input.details.name).text,
        };
        (division.facts.settings.youth && !division.facts.settings.has_teams()).then_some(name)
    }
}

pub async fn page(State(site): State<Site>, Id(id): Id<DivisionId>) -> Reply {
    let app = site.app.clone();
    let form = Form::default().with("nonce", secrets::random());
    in_turn(&app, Lane::Forms, async move { show_form(&site, id, &form).await }).await?
}

pub async fn send(
    State(site): State<Site>,
    Id(id): Id<DivisionId>,
    Peer(address): Peer,
    request: Request,
) -> Reply {
    let body = strangers_body(request).await?;
    in_turn(&site.app.clone(), Lane::Forms, in_this_request(take(site, id, address, body))).await?
}

#[derive(Deserialize)]
struct Sent {
    nonce: String,
    estimate: bool,
}

async fn take(site: Site, id: DivisionId, address: IpAddr, body: Bytes) -> Reply {
    let form = Form::parse(&body);
    let Sent { nonce, estimate } = form.read()?;
    // The link's secret is made from it, so a short one could be guessed.
    let nonce = if nonce.len() < 32 { secrets::random() } else { nonce };
    let form = form.with("nonce", &nonce);
    if estimate {
        return show_form(&site, id, &form).await;
    }
    let sent = async {
        let mut entrant_input = entrant_input::read(&form, site.app.today())?;
        entrant_input.details.seed = None;
        registration::sign_up(&site.app, address, id, &nonce, &entrant_input).await
    };
    match sent.await {
        Ok(key) => Ok(redirect(own_link(&key))),
        Err(error) => show_form(&site, id, &form.refused(error)?).await,
    }
}

pub async fn own(State(site): State<Site>, Id(key): Id<String>, origin: Origin) -> Reply {
    let app = site.app.clone();
    in_turn(&app, Lane::Forms, async move { show_own(&site, &key, origin, &Form::default()).await })
        .await?
}

pub async fn withdraw(State(site): State<Site>, Id(key): Id<String>, origin: Origin) -> Reply {
    let app = site.app.clone();
    let withdrawn = async move {
        match registration::withdraw_sign_up(&site.app, &key).await {
            Ok(()) => Ok(redirect(own_link(&key))),
            Err(error) => show_own(&site, &key, origin, &Form::default().refused(error)?).await,
        }
    };
    in_turn(&app, Lane::Forms, in_this_request(withdrawn)).await?
}

async fn show_form(site: &Site, id: DivisionId, form: &Form) -> Reply {
    let view = &registration::sign_ups(&site.app, Reader::Public, id).await?;
    let members = (view.division.facts.settings.boards as usize + RESERVES).min(MAX_ROSTER);
    with_form_status(form, &FormPage { links: Links::PUBLIC, form, view, members })
}

async fn show_own(site: &Site, key: &str, origin: Origin, form: &Form) -> Reply {
    let (view, own) = &registration::own_sign_up(&site.app, key).await?;
    let link = origin.address + &own_link(key);
    with_form_status(form, &OwnPage { links: Links::PUBLIC, form, view, own, link, key })
}

fn own_link(key: &str) -> String {
    Links::PUBLIC.to(paths::OWN_SIGN_UP.at(key))
}
