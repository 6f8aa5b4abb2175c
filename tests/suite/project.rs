//! Rules about the source itself.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The name and text of every file under a folder of the project.
fn files(folder: impl AsRef<Path>) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = entries.map(|entry| entry.unwrap().path()).flat_map(|path| match path.is_dir() {
        true => files(path),
        false => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    });
    read.collect()
}

#[test]
fn imports_run_one_way() {
    let layers = ["cli", "web", "app", "store", "text", "archive", "tournament", "game", "sheets"];
    let impure = ["sqlx", "axum", "tokio", "rand::", "::now()", "std::fs", "std::net"];
    for (depth, layer) in layers.iter().enumerate() {
        let mut barred: Vec<_> =
            layers[..depth].iter().map(|above| format!("crate::{above}")).collect();
        // A grouped import could hide any of them.
        barred.push("crate::{".into());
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
    let catalogue: String = files("locales/en").into_iter().map(|(_, text)| text).collect();
    let keys = catalogue.lines().filter(|line| line.starts_with(char::is_lowercase));
    let defined: BTreeSet<_> =
        keys.map(|line| line.split(' ').next().unwrap().to_owned()).collect();
    assert_eq!(used.difference(&defined).collect::<Vec<_>>(), [""; 0], "keys with no words");
    assert_eq!(defined.difference(&used).collect::<Vec<_>>(), [""; 0], "words that are never used");
}

#[test]
fn templates_never_spell_out_a_url() {
    for (name, template) in files("templates") {
        for attribute in ["href=\"/", "action=\"/", "src=\"/", "http:", "https:"] {
            assert!(!template.contains(attribute), "{name} has {attribute}");
        }
    }
}
