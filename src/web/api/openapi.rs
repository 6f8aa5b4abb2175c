//! The API's description of itself.

use axum::Json;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};
use utoipa::{OpenApi, openapi};

use super::{
    Problem, awards, byes, divisions, draws, entrants, events, games, import, matches, penalties,
    players, protests, rulings, stages, standings, withdrawals,
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Sungkahan",
        description = "Writes need a token from `sungkahan token create`. Reads of a published event need none."
    ),
    servers((url = "/api/v1")),
    paths(
        events::list, events::create, events::get, events::publish,
        divisions::list, divisions::create, divisions::edit, stages::presets,
        entrants::list, entrants::register, entrants::edit, entrants::remove, import::import,
        entrants::move_to, entrants::check_in, entrants::seed_by_rating, players::ranking,
        withdrawals::withdraw, withdrawals::reinstate,
        draws::draw, draws::swap, draws::take_back,
        matches::list, matches::line_ups, matches::set_line_up,
        standings::list, standings::ties, standings::settle,
        awards::list, awards::grant, divisions::close, divisions::reopen,
        penalties::give, penalties::lift, byes::list, byes::book,
        games::list, games::enter, games::forfeit, games::confirm,
        games::remove,
        protests::list,
        protests::file,
        protests::withdraw,
        protests::suspend,
        rulings::rule,
        events::archive,
    ),
    components(schemas(Problem))
)]
struct Api;

/// What all operations share is added here, and not repeated on each.
pub async fn description() -> Json<openapi::OpenApi> {
    let mut api = Api::openapi();
    api.info.license = None;
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let problem = ResponseBuilder::new()
        .description("401, 403, 404, 409 (stale, or not possible now), 413 or 422 (invalid)")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for item in api.paths.paths.values_mut() {
        let operations = [
            (&mut item.get, false),
            (&mut item.post, true),
            (&mut item.put, true),
            (&mut item.delete, true),
        ];
        for (operation, writes) in operations {
            let Some(operation) = operation else { continue };
            let token = SecurityRequirement::new("token", Vec::<String>::new());
            let anonymous = (!writes).then(SecurityRequirement::default);
            operation.security = Some(anonymous.into_iter().chain([token]).collect());
            operation.responses.responses.insert("4XX".into(), problem.clone().into());
            // Handlers of different subjects share names such as `list`.
            let subject = operation.tags.iter().flatten().next().cloned().unwrap_or_default();
            operation.operation_id =
                operation.operation_id.take().map(|name| format!("{subject}_{name}"));
        }
    }
    Json(api)
}
