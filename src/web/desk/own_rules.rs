//! The organiser's own paragraphs in a division's rules.

use super::prelude::*;

#[derive(Template)]
#[template(path = "desk/own_rules.html")]
struct OwnRulesPage<'a> {
    desk: &'a Desk,
    form: &'a Form,
    view: &'a DivisionView,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>) -> Reply {
    show(&desk, id, &Form::default()).await
}

#[derive(Deserialize)]
struct RulesFields {
    own_rules: String,
}

pub async fn save(Id(id): Id<DivisionId>, Posted(desk, form): Posted) -> Reply {
    match events::set_own_rules(&desk.actor, id, &form.read::<RulesFields>()?.own_rules).await {
        Ok(()) => Ok(done(paths::OWN_RULES.at(id), t("saved"))),
        Err(error) => show(&desk, id, &form.refused(error)?).await,
    }
}

async fn show(desk: &Desk, id: DivisionId, typed: &Form) -> Reply {
    let view = &desk.division(Role::Organiser, id).await?;
    let form = &Form::default()
        .with("own_rules", events::own_rules(&desk.actor.app, view).await?)
        .overlaid(typed);
    desk.show(form, &OwnRulesPage { desk, form, view })
}
