//! Each language's catalogue, which `build.rs` makes from `locales/`. It is parsed when it is first needed.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::Language;

type Catalogue = FluentBundle<FluentResource>;

pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        Language::Filipino => include_str!(concat!(env!("OUT_DIR"), "/fil.ftl")),
        Language::Cebuano => include_str!(concat!(env!("OUT_DIR"), "/ceb.ftl")),
    }
}

pub(super) fn of(language: Language) -> &'static Catalogue {
    static ALL: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    ALL[language as usize].get_or_init(|| parse(language))
}

/// The tests parse every language, so a faulty catalogue cannot be released.
fn parse(language: Language) -> Catalogue {
    let code = language.code().parse().expect("a language code");
    let mut catalogue = Catalogue::new_concurrent(vec![code]);
    // Isolation marks would end up in terminals, JSON and page titles.
    catalogue.set_use_isolating(false);
    let resource = FluentResource::try_new(source(language).into()).map_err(|(_, errors)| errors);
    catalogue.add_resource(resource.expect("valid Fluent")).expect("no key twice");
    catalogue
}
