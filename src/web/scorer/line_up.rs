//! Choosing who plays on each board of a team match.

use super::voiding::{ask_consent, consent};
use crate::tournament::MemberId;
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

/// It holds the line-up that the page began with.
fn shown_field(team: &EntrantId) -> String {
    format!("team-{team}-shown")
}

pub async fn page(desk: Desk, Id(id): Id<MatchId>) -> Reply {
    show(&desk, id, Form::default()).await
}

#[derive(Deserialize)]
struct Pressed {
    team: EntrantId,
}

pub async fn save(Id(id): Id<MatchId>, Posted(desk, form): Posted) -> Reply {
    let view = desk.division(Role::Scorer, id).await?;
    let saved = async {
        let pressed = form.read::<Pressed>()?.team;
        let pair = view.progress.get(id).and_then(|state| state.pair()).into_iter().flatten();
        let mut teams = vec![(pressed, members(&view, pressed, &form)?)];
        // Either button also saves the other team, if this page changed it.
        for team in pair.filter(|team| *team != pressed && form.has(&shown_field(team))) {
            let chosen = members(&view, team, &form)?;
            if chosen != form.read_at::<Vec<MemberId>>(&shown_field(&team))? {
                teams.push((team, chosen));
            }
        }
        results::set_line_ups(&desk.actor, id, teams, &consent(&form)).await
    };
    match saved.await {
        Ok(()) => Ok(done(paths::DESK_MATCH.at(id), t("line-up-saved"))),
        Err(Error::WouldVoid(voids)) => {
            ask_consent(&desk, form, voids, paths::LINE_UP.at(id), paths::LINE_UP.at(id))
        }
        Err(error) => show(&desk, id, form.refused(error)?).await,
    }
}

fn members(view: &DivisionView, entrant: EntrantId, form: &Form) -> Result<Vec<MemberId>> {
    let fields = (1..=view.facts.settings.boards).map(|board| field(&entrant, &board));
    let chosen: Vec<Option<MemberId>> =
        fields.map(|field| form.read_at(&field)).collect::<Result<_>>()?;
    // Only the last boards can be left empty.
    let members: Vec<_> = chosen.iter().map_while(|&id| id).collect();
    if members.len() < chosen.iter().flatten().count() {
        return Err(Error::Conflict(t("line-up-members").count(chosen.len())));
    }
    Ok(members)
}

async fn show(desk: &Desk, id: MatchId, typed: Form) -> Reply {
    let found = &desk.match_view(Role::Scorer, id).await?;
    let view = &found.division;
    let pair = found.pair().filter(|_| view.facts.settings.has_teams());
    let teams: Vec<_> = pair.into_iter().flatten().collect();
    let mut stored = Form::default();
    for team in &teams {
        let line_up = view.line_up(id, *team);
        let shown: Vec<_> = line_up.iter().map(MemberId::to_string).collect();
        stored = stored.with(&shown_field(team), shown.join(","));
        for (board, member) in (1..).zip(line_up) {
            stored = stored.with(&field(team, &board), member);
        }
    }
    let form = &stored.overlaid(&typed);
    desk.show(form, &LineUpPage { desk, form, view, heading: MatchHeading::of(found), teams })
}
