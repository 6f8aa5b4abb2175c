//! An event's officials.

use super::prelude::*;
use crate::app::Official;
use crate::tournament::UserId;

#[derive(Template)]
#[template(path = "desk/officials.html")]
struct OfficialsPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    event: &'a Event,
    officials: Vec<Official>,
}

pub async fn list(desk: Desk, Id(id): Id<EventId>) -> Reply {
    show(&desk, id, &Form::default().with_choice("role", Role::Scorer)).await
}

#[derive(Deserialize)]
struct Appointment {
    name: String,
    password: Option<String>,
    role: Option<Role>,
}

pub async fn appoint(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let appointed = async {
        let Appointment { name, password, role } = form.read()?;
        let role = role.unwrap_or(Role::Scorer);
        accounts::appoint(&desk.actor, id, &name, password.as_deref(), role).await.map(|()| name)
    };
    match appointed.await {
        Ok(name) => {
            Ok(done(paths::OFFICIALS.at(id), t("done-appointed").with("name", name.trim())))
        }
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

#[derive(Deserialize)]
struct Dismissal {
    user: UserId,
}

pub async fn dismiss(Id(id): Id<EventId>, Posted(desk, form): Posted) -> Reply {
    let saved = async { accounts::dismiss(&desk.actor, id, form.read::<Dismissal>()?.user).await };
    match saved.await {
        Ok(()) => Ok(done(paths::OFFICIALS.at(id), t("done-dismissed"))),
        Err(error) => {
            show(&desk, id, &form.with_choice("role", Role::Scorer).refused(error)?).await
        }
    }
}

async fn show(desk: &Desk, id: EventId, form: &Form) -> Reply {
    let event = &desk.event_alone(Role::Organiser, id).await?;
    let officials = accounts::officials(&desk.actor, id).await?;
    desk.show(form, &OfficialsPage { desk, form, event, officials })
}
