//! Each language's catalogue, held in the binary and parsed when it is first needed.
//!
//! A message's translations are its attributes, `.fil` and `.ceb`, so that new words go into one file.

use std::mem;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use rust_embed::Embed;

use super::Language;

#[derive(Embed)]
#[folder = "locales"]
struct Files;

type Catalogue = FluentBundle<FluentResource>;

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
    for source in sources(language) {
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| errors);
        catalogue.add_resource(resource.expect("valid Fluent")).expect("no key twice");
    }
    catalogue
}

/// Each file in this language alone, so that the others take no memory.
pub fn sources(language: Language) -> impl Iterator<Item = String> {
    let names = Files::iter().filter(|name| name.ends_with(".ftl"));
    names.filter_map(|name| Some((Files::get(&name)?, name))).map(move |(file, name)| {
        let source = String::from_utf8_lossy(&file.data);
        let Ok(mut resource) = parser::parse_runtime(&*source) else {
            panic!("locales/{name} has a slip, which `cargo test locales::` finds");
        };
        resource.body.retain_mut(|entry| {
            let Entry::Message(message) = entry else { return true };
            let mut translations = mem::take(&mut message.attributes).into_iter();
            if language != Language::English {
                let wanted = translations.find(|one| one.id.name == language.code());
                message.value = wanted.map(|one| one.value);
            }
            message.value.is_some()
        });
        serializer::serialize(&resource)
    })
}
