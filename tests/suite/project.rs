//! Rules about the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use sungkahan::internal::text::{Language, catalogue};

/// The name and text of every file under a folder of the project.
pub fn files(folder: impl AsRef<Path>) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = entries.map(|entry| entry.unwrap().path()).flat_map(|path| match path.is_dir() {
        true => files(path),
        false => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    });
    read.collect()
}

#[test]
fn imports_run_one_way() {
    let layers =
        ["cli", "web", "app", "store", "text", "archive", "tournament", "game", "sheets", "people"];
    let impure = ["sqlx", "axum", "tokio", "rand::", "::now()", "std::fs", "std::net"];
    for (depth, layer) in layers.iter().enumerate() {
        let mut barred: Vec<_> =
            layers[..depth].iter().map(|above| format!("crate::{above}")).collect();
        // A grouped import could hide any of them.
        barred.push("crate::{".into());
        // Cargo.toml does not look for tests in the source.
        barred.push("cfg(test)".into());
        // Only a command holds the database, and so needs no role.
        barred.extend((*layer == "web").then(|| "Reader::Console".into()));
        match *layer {
            "cli" | "web" => barred.extend(["crate::store".into(), "sqlx".into()]),
            "app" => barred.push("sqlx".into()),
            "store" => {}
            _ => barred.extend(impure.map(String::from)),
        }
        for (name, source) in files(format!("src/{layer}")) {
            for barred in &barred {
                assert!(!source.contains(barred), "{name} uses {barred}");
            }
        }
    }
}

/// Each key of a language, with its words.
fn entries(language: Language) -> BTreeMap<String, String> {
    let (mut entries, mut key) = (BTreeMap::new(), String::new());
    for line in catalogue::sources(language).collect::<String>().lines() {
        if line.starts_with(char::is_lowercase) {
            key = line.split(' ').next().unwrap().to_owned();
            assert!(entries.insert(key.clone(), String::new()).is_none(), "{key} is there twice");
        }
        entries.get_mut(&key).unwrap().push_str(line);
    }
    entries
}

#[test]
fn the_catalogue_has_every_key_that_is_used_and_no_other() {
    let mut used = BTreeSet::new();
    for (_, source) in [files("src"), files("templates")].concat() {
        for (at, _) in source.match_indices("t(\"") {
            let is_call =
                !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '`');
            used.extend(is_call.then(|| source[at + 3..].split('"').next().unwrap().to_owned()));
        }
    }
    let defined: BTreeSet<_> = entries(Language::English).into_keys().collect();
    assert_eq!(used.difference(&defined).collect::<Vec<_>>(), [""; 0], "keys with no words");
    assert_eq!(defined.difference(&used).collect::<Vec<_>>(), [""; 0], "words that are never used");
}

#[test]
fn each_message_has_its_english_and_one_of_each_translation() {
    for (name, source) in files("locales") {
        let parsed = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
            let line = source[..errors[0].pos.start].matches('\n').count() + 1;
            panic!("{name}, line {line}: {}", errors[0])
        });
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let translations = message.attributes.iter().map(|one| one.id.name);
            let has: Vec<_> = message.value.iter().map(|_| "en").chain(translations).collect();
            assert_eq!(has, Language::ALL.map(Language::code), "{} in {name}", message.id.name);
        }
    }
}

#[test]
fn each_translation_shows_the_same_variables() {
    let variables = |words: &str| -> BTreeSet<String> {
        let named = words.split("{ $").skip(1).filter_map(|rest| rest.split_once(' '));
        named.filter(|(_, after)| after.starts_with('}')).map(|(name, _)| name.into()).collect()
    };
    let english = entries(Language::English);
    for language in [Language::Filipino, Language::Cebuano] {
        let translated = entries(language);
        for (key, original) in &english {
            let words = translated.get(key).unwrap_or_else(|| panic!("no {key} in {language:?}"));
            assert!(!words.contains("[one]"), "{key}: `one` covers 2 as well, so use [1]");
            assert_eq!(variables(words), variables(original), "{key} in {language:?}");
        }
    }
}

/// The text with everything from each `open` to its `close` taken out, and those pieces.
fn take_out(text: &str, open: &str, close: &str) -> (String, Vec<String>) {
    let (mut kept, mut taken, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, (inside, after))) =
        rest.split_once(open).and_then(|(before, after)| Some((before, after.split_once(close)?)))
    {
        kept += &format!("{before} ");
        taken.push(inside.to_owned());
        rest = after;
    }
    (kept + rest, taken)
}

fn own_words(template: &str) -> Vec<String> {
    let (text, _) = take_out(template, "{#", "#}");
    let (text, statements) = take_out(&text, "{%", "%}");
    let (text, expressions) = take_out(&text, "{{", "}}");
    // Keys, field names and markup start in lower case, and a label does not.
    let literals =
        statements.iter().chain(&expressions).flat_map(|code| code.split('"').skip(1).step_by(2));
    let mut found: Vec<_> =
        literals.filter(|text| text.starts_with(char::is_uppercase)).map(String::from).collect();
    for spoken in [" aria-label=\"", " alt=\"", " placeholder=\"", " title=\""] {
        found.extend(take_out(&text, spoken, "\"").1);
    }
    let text = [("<pre>", "</pre>"), ("<code>", "</code>"), ("<", ">")]
        .iter()
        .fold(text, |text, (open, close)| take_out(&text, open, close).0);
    // A macro or a block can hold attributes alone.
    found.extend(
        text.split_whitespace()
            .filter(|word| !word.contains(['=', '"']) && *word != "autofocus")
            .map(String::from),
    );
    found.retain(|words| {
        words.chars().filter(|c| c.is_alphabetic()).count() > 1 && words != "Sungkahan"
    });
    found
}

#[test]
fn templates_have_no_words_of_their_own() {
    let sample = r#"<p title="Tip">Hello {{ t("name") }}</p>{{ f::input(form, "name", "Label") }}"#;
    assert_eq!(own_words(sample), ["Label", "Tip", "Hello"]);
    for (name, template) in files("templates") {
        assert_eq!(own_words(&template), [""; 0], "in {name}");
    }
}

#[test]
fn templates_never_spell_out_a_url() {
    for (name, template) in files("templates") {
        for attribute in ["href=\"/", "action=\"/", "src=\"/", "http:", "https:"] {
            assert!(!template.contains(attribute), "{name} has {attribute}");
        }
    }
}

/// The stylesheets are served as one, so a class that two of them claim gets both looks.
#[test]
fn no_class_starts_a_rule_in_two_stylesheets() {
    let mut owners = BTreeMap::new();
    for (name, source) in files("static").iter().filter(|(name, _)| name.ends_with(".css")) {
        let selectors =
            source.lines().filter_map(|line| line.strip_prefix('.')?.strip_suffix(" {"));
        for class in selectors.filter(|selector| !selector.contains([' ', ',', ':'])) {
            let owner = owners.entry(class.to_owned()).or_insert(name.clone());
            assert_eq!(owner, name, "both style .{class}");
        }
    }
    assert!(owners.len() > 50);
}

#[test]
fn handlers_read_forms_as_structs() {
    for (name, source) in files("src/web")
        .iter()
        .filter(|(name, _)| !name.ends_with("form.rs") || name.ends_with("_form.rs"))
    {
        let source: String = source.split_whitespace().collect();
        for call in [".get(\"", ".has(\"", ".holds(\"", ".read_at(\""] {
            assert!(!source.contains(call), "{name} reads a field by its name");
        }
    }
}

/// The names in forms of the fields of each struct that a source deserialises.
fn form_fields(source: &str) -> Vec<&str> {
    let items =
        source.split("Deserialize)]\n").skip(1).filter_map(|rest| Some(rest.split_once("\n}")?.0));
    // Those that are renamed as a whole have names which their template puts together.
    let items = items.filter(|item| !item.starts_with("#[serde(rename_all"));
    let structs = items.filter(|item| {
        item.lines().take(2).any(|line| line.contains("struct ") && line.ends_with('{'))
    });
    let (mut names, mut renamed) = (Vec::new(), None);
    for line in structs.flat_map(str::lines).map(str::trim).filter(|line| !line.starts_with("//")) {
        if let Some(rest) = line.strip_prefix("#[serde(rename = \"") {
            renamed = rest.split('"').next();
        } else if let Some((name, _)) = line.split_once(": ") {
            names.push(
                renamed.take().unwrap_or(name.trim_start_matches("pub ").trim_start_matches("r#")),
            );
        }
    }
    names
}

/// A field that nothing sends reads as blank, so a slip in its name would go unseen.
#[test]
fn something_sends_each_field_that_a_handler_reads() {
    let handlers = files("src/web");
    let quoted = |(_, source): &(String, String)| {
        let lines = source.lines().filter(|line| !line.contains("#[serde("));
        lines.flat_map(|line| line.split('"').skip(1).step_by(2)).collect::<Vec<_>>().join("\"")
    };
    let templates = files("templates").into_iter().map(|(_, text)| text);
    let senders: Vec<_> = templates.chain(handlers.iter().map(quoted)).collect();
    let scripts: String = files("static")
        .into_iter()
        .filter(|(name, _)| name.ends_with(".js"))
        .map(|(_, text)| text)
        .collect();
    let (senders, mut unsent, mut count) = (senders.join("\""), Vec::new(), 0);
    for (file, source) in
        handlers.iter().filter(|(name, _)| !name.replace('\\', "/").contains("/api/"))
    {
        for field in form_fields(source) {
            let is_named = |start| {
                ["\"", "=", "-", "."]
                    .iter()
                    .any(|end| senders.contains(&format!("{start}{field}{end}")))
            };
            let is_in_script =
                ["\"", ":", ",", " }"].iter().any(|end| scripts.contains(&format!("{field}{end}")));
            if !["\"", "?", "&", "&amp;", "."].into_iter().any(is_named) && !is_in_script {
                unsent.push((file, field));
            }
            count += 1;
        }
    }
    assert!(count > 300, "only {count} fields were found");
    assert_eq!(unsent, []);
}
