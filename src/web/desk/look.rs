//! How an event looks to the public: its announcements, colour and logo.

use axum::extract::Request;

use super::prelude::*;
use crate::app::Branding;
use crate::web::http::extract::{self, MAX_BODY};

const USUAL_ACCENT: &str = "#a8214f";

#[derive(Template)]
#[template(path = "desk/look.html")]
struct LookPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
}

pub async fn page(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

pub async fn save(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let saved = async {
        events::set_branding(&desk.actor, id, form.read_all(|form| read(form)?.checked())?).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::LOOK.at(id), t("saved"))),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct LogoFields {
    remove: bool,
}

pub async fn set_logo(desk: Desk, Id(id): Id<EventId>, request: Request) -> Reply {
    desk.actor.require(Role::Organiser, id)?;
    let (form, file) = match extract::upload(request, MAX_BODY).await {
        Ok(upload) => upload,
        Err(failure) => return show(&desk, id, &Form::failed(failure)).await,
    };
    desk.visitor.require_token(&form)?;
    let LogoFields { remove } = form.read()?;
    match events::set_logo(&desk.actor, id, (!remove).then_some(&file[..])).await {
        Ok(()) => Ok(done(paths::LOOK.at(id), t("saved"))),
        Err(error) => show(&desk, id, &Form::default().refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct LookFields {
    accent: Option<String>,
    address: Option<String>,
    announcements: String,
    featured_table: Option<u32>,
    points: Lazy<Vec<u32>>,
}

fn read(form: &Form) -> Result<Branding> {
    let LookFields { accent, address, announcements, featured_table, points } = form.read()?;
    let accent = accent.filter(|accent| !accent.eq_ignore_ascii_case(USUAL_ACCENT)).map(|accent| {
        let bytes = hex::decode(accent.trim().trim_start_matches('#')).ok();
        let bytes = bytes.and_then(|bytes| bytes.try_into().ok());
        bytes.ok_or_else(|| Error::invalid("accent", t("look-accent")))
    });
    Ok(Branding {
        accent: accent.transpose()?,
        logo: None,
        address,
        announcements: announcements.lines().map(String::from).collect(),
        points: points.get()?,
        featured_table,
    })
}

async fn show(desk: &Desk, id: EventId, typed: &Form) -> Reply {
    let event = &desk.event_alone(Role::Organiser, id).await?;
    let branding = &event.branding;
    let accent = branding.accent.map(|accent| format!("#{}", hex::encode(accent)));
    let stored = Form::default()
        .with("accent", accent.as_deref().unwrap_or(USUAL_ACCENT))
        .with_some("address", branding.address.as_ref())
        .with("announcements", branding.announcements.join("\n"))
        .with("points", branding.points.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
        .with_some("featured_table", branding.featured_table);
    let form = &stored.overlaid(typed);
    desk.show(form, &LookPage { desk, form, event })
}
