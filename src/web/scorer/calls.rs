//! The buttons that call a match to a table, start it, and ask for the arbiter.

use crate::web::desk::prelude::*;

#[derive(Deserialize)]
struct Pressed {
    send_back: bool,
    table: Lazy<u32>,
    wanted: bool,
    /// The table whose page it was on.
    at_table: Lazy<u32>,
}

pub async fn call(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let Pressed { send_back, table, .. } = form.read()?;
    let called = if send_back {
        tables::send_back(&desk.actor, id).await.map(|()| t("call-sent-back"))
    } else {
        // No table is numbered 0, so one that cannot be read is refused as unknown.
        let called = tables::call(&desk.actor, id, table.optional().unwrap_or(Some(0))).await;
        called.map(|table| t("call-made").with("table", table))
    };
    redirect_with(&desk, id, &form, called).await
}

pub async fn start(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let started = tables::start_match(&desk.actor, id).await;
    redirect_with(&desk, id, &form, started.map(|()| t("call-started"))).await
}

pub async fn summon(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let Pressed { wanted, .. } = form.read()?;
    let notice = if wanted { t("summon-sent") } else { t("summon-answered") };
    let asked = tables::summon(&desk.actor, id, wanted).await;
    redirect_with(&desk, id, &form, asked.map(|()| notice)).await
}

/// A live page can be a moment behind, so a conflict is shown as a notice and not as an error.
async fn redirect_with(desk: &Desk, id: MatchId, form: &Form, outcome: Result<Message>) -> Reply {
    let notice = match outcome {
        Ok(notice) | Err(Error::Conflict(notice)) => notice,
        Err(error) => return Err(error.into()),
    };
    let event = desk.division(Role::Scorer, id).await?.event.id;
    let at_table = form.read::<Pressed>()?.at_table.ok();
    Ok(done(at_table.map_or(desk.home(event), |table| paths::TABLE.at_two(event, table)), notice))
}
