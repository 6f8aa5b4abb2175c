//! One route. The compiler checks that its handler reads the type of id that its path has.

use axum::handler::Handler;
use axum::http::Method;
use axum::routing::{MethodFilter, MethodRouter, on};

use super::extract::Id;
use crate::web::Site;
use crate::web::paths::Path;

pub struct Route {
    pub method: Method,
    pub path: String,
    pub(in crate::web) handler: MethodRouter<Site>,
}

/// A handler's arguments, with `Id<I>` as the one numbered `AT`, or 0 for a path with no id.
pub trait Reads<I, const AT: u8> {}

impl<T> Reads<(), 0> for T {}

macro_rules! reads {
    ($(($($rest:ident),*)),*) => {$(
        impl<M, I, $($rest),*> Reads<I, 1> for (M, Id<I>, $($rest),*) {}
        impl<M, I, First, $($rest),*> Reads<I, 2> for (M, First, Id<I>, $($rest),*) {}
    )*};
}

reads!((), (A), (A, B), (A, B, C));

macro_rules! methods {
    ($($function:ident: $method:ident),*) => {$(
        pub fn $function<I, T: Reads<I, AT> + 'static, const AT: u8>(
            path: Path<I>,
            handler: impl Handler<T, Site>,
        ) -> Route {
            let handler = on(MethodFilter::$method, handler);
            Route { method: Method::$method, path: path.0.into(), handler }
        }
    )*};
}

methods!(get: GET, post: POST);
