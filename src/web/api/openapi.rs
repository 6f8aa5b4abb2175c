//! The API's operations, each listed once for its route and for the description.

use axum::Json;
use axum::http::Method;
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn, PathItem};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, Required, ResponseBuilder};
use utoipa::{OpenApi, PartialSchema, openapi};
use utoipa_axum::router::UtoipaMethodRouter;

use super::{
    Problem, awards, byes, divisions, draws, entrants, events, fouls, games, import, matches,
    penalties, players, protests, rulings, seasons, stages, standings, withdrawals,
};

use crate::web::http::route::Route;
use crate::web::{Site, paths};

macro_rules! operations {
    ($($subject:ident: $($handler:ident),*;)*) => {
        vec![$($((stringify!($subject), utoipa_axum::routes!($subject::$handler))),*),*]
    };
}

/// Each has its method and path in the attribute on its handler.
fn operations() -> Vec<(&'static str, UtoipaMethodRouter<Site>)> {
    operations! {
        events: list, create, get, publish, archive, copy, file;
        divisions: list, create, edit, close, reopen;
        stages: presets;
        entrants: list, register, edit, remove, move_to, check_in, seed_by_rating;
        import: import;
        players: ranking;
        withdrawals: withdraw, reinstate;
        draws: draw, swap, take_back;
        matches: list, line_ups, set_line_up;
        standings: list, ties, settle;
        awards: list, grant;
        penalties: give, lift;
        byes: list, book;
        games: list, enter, forfeit, confirm, remove;
        fouls: list, note, strike;
        protests: list, file, withdraw, suspend;
        rulings: rule;
        seasons: list, create, add_event, receive, standings, delegations, qualify;
    }
}

pub fn routes() -> impl Iterator<Item = Route> {
    operations().into_iter().filter_map(|(_, (_, mut paths, handler))| {
        let (path, mut item) = paths.paths.pop_first()?;
        Some(Route { method: only(&mut item)?.0, path: paths::API_V1.to_owned() + &path, handler })
    })
}

fn only(item: &mut PathItem) -> Option<(Method, &mut Operation)> {
    let PathItem { get, post, put, delete, .. } = item;
    let methods = [Method::GET, Method::POST, Method::PUT, Method::DELETE];
    let mut all = methods.into_iter().zip([get, post, put, delete]);
    all.find_map(|(method, operation)| Some((method, operation.as_mut()?)))
}

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Sungkahan",
        description = "Writes need a token from `sungkahan token create`. Reads of a published event need none."
    ),
    servers((url = "/api/v1")),
    components(schemas(Problem))
)]
struct Api;

/// What all operations share is added here, and not repeated on each.
pub async fn description() -> Json<openapi::OpenApi> {
    let mut api = Api::openapi();
    api.info.license = None;
    let components = api.components.get_or_insert_default();
    components
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let problem = ResponseBuilder::new()
        .description("401, 403, 404, 409 (stale, or not possible now), 413 or 422 (invalid)")
        .content("application/problem+json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for (subject, (schemas, mut paths, _)) in operations() {
        for (path, item) in &mut paths.paths {
            let Some((method, operation)) = only(item) else { continue };
            add_ids(path, operation);
            let token = SecurityRequirement::new("token", Vec::<String>::new());
            let anonymous = method.is_safe().then(SecurityRequirement::default);
            operation.security = Some(anonymous.into_iter().chain([token]).collect());
            operation.responses.responses.insert("4XX".into(), problem.clone().into());
            operation.tags = Some(vec![subject.into()]);
            // Handlers of different subjects share names such as `list`.
            operation.operation_id =
                operation.operation_id.take().map(|name| format!("{subject}_{name}"));
        }
        components.schemas.extend(schemas);
        api.paths.merge(paths);
    }
    Json(api)
}

/// Whatever the path has in braces is an id, unless the handler says otherwise.
fn add_ids(path: &str, operation: &mut Operation) {
    let own = operation.parameters.take().unwrap_or_default();
    let is_own =
        |name: &str| own.iter().any(|one| matches!(one, RefOr::T(one) if one.name == name));
    let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let ids = names.filter(|name| !is_own(name)).map(|name| {
        let id = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path);
        id.required(Required::True).schema(Some(i64::schema())).build().into()
    });
    let all = [ids.collect(), own].concat();
    operation.parameters = (!all.is_empty()).then_some(all);
}
