//! Each language's catalogue, held in the binary and parsed when it is first needed.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use rust_embed::Embed;

use super::Language;

#[derive(Embed)]
#[folder = "locales"]
struct Files;

type Catalogue = FluentBundle<FluentResource>;

pub(super) fn of(language: Language) -> &'static Catalogue {
    static ALL: [OnceLock<Catalogue>; 3] = [const { OnceLock::new() }; 3];
    ALL[language as usize].get_or_init(|| parse(language))
}

/// The tests parse every language, so a faulty catalogue cannot be released.
fn parse(language: Language) -> Catalogue {
    let code = language.code();
    let mut catalogue = Catalogue::new_concurrent(vec![code.parse().expect("a language code")]);
    // Isolation marks would end up in terminals, JSON and page titles.
    catalogue.set_use_isolating(false);
    let names = Files::iter().filter(|name| name.starts_with(code) && name.ends_with(".ftl"));
    for file in names.filter_map(|name| Files::get(&name)) {
        let source = String::from_utf8_lossy(&file.data).into_owned();
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| errors);
        catalogue.add_resource(resource.expect("valid Fluent")).expect("no key twice");
    }
    catalogue
}
