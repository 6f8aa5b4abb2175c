//! Choosing who plays on each board of a team match.

use super::voiding::{ask_consent, consent};
use crate::tournament::{EntrantId, LineUp, MatchId, MemberId};
use crate::web::desk::prelude::*;
use crate::web::parts::heading::MatchHeading;

#[derive(Template)]
#[template(path = "scorer/line_up.html")]
struct LineUpPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
    heading: MatchHeading,
    teams: Vec<EntrantId>,
}

fn field(team: &EntrantId, board: &u32) -> String {
    format!("team-{team}-board-{board}")
}

pub async fn page(desk: Desk, Id(id): Id<MatchId>) -> Reply {
    show(&desk, id, Form::default()).await
}

pub async fn save(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let view = desk.app.division(desk.as_official(Role::Scorer), Subject::Match(id)).await?;
    let saved = async {
        let pressed: EntrantId = form.id("team")?;
        let pair = view.progress.get(id).and_then(|state| state.pair()).into_iter().flatten();
        let is_sent = |team: &EntrantId| form.fields().any(|(name, _)| *name == field(team, &1));
        let own = line_up(&view, id, pressed, &form)?;
        // Either button also saves what was changed for the other team.
        for team in pair.filter(|team| *team != pressed && is_sent(team)) {
            let other = line_up(&view, id, team, &form)?;
            if other.members != view.line_up(id, team) {
                desk.app.set_line_up(&desk.actor, other, &consent(&form)).await?;
            }
        }
        desk.app.set_line_up(&desk.actor, own, &consent(&form)).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DESK_MATCH.at(id), t("line-up-saved"))),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::LINE_UP.at(id), paths::LINE_UP.at(id))
        }
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

fn line_up(view: &DivisionView, id: MatchId, entrant: EntrantId, form: &Form) -> Result<LineUp> {
    let fields = (1..=view.facts.settings.boards).map(|board| field(&entrant, &board));
    let chosen: Vec<Option<i64>> =
        fields.map(|field| form.number(&field)).collect::<Result<_>>()?;
    // Only the last boards can be left empty.
    let members: Vec<_> = chosen.iter().map_while(|id| id.map(MemberId)).collect();
    if members.len() < chosen.iter().flatten().count() {
        return Err(Error::Conflict(t("line-up-members").count(chosen.len())));
    }
    Ok(LineUp { match_id: id, entrant, members })
}

async fn show(desk: &Desk, id: MatchId, typed: Form) -> Reply {
    let found = &desk.app.match_view(desk.as_official(Role::Scorer), id).await?;
    let view = &found.division;
    let pair =
        found.state().and_then(|state| state.pair()).filter(|_| view.facts.settings.has_teams());
    let teams: Vec<_> = pair.into_iter().flatten().collect();
    let mut stored = Form::default();
    for team in &teams {
        for (board, member) in (1..).zip(view.line_up(id, *team)) {
            stored = stored.with(&field(team, &board), member);
        }
    }
    let form = &stored.overlaid(&typed);
    desk.show(form, &LineUpPage { desk, form, view, heading: MatchHeading::of(found), teams })
}
