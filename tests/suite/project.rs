//! Rules about the source itself.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The name and text of every file under a folder of the project.
pub fn files(folder: impl AsRef<Path>) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = entries.map(|entry| entry.unwrap().path()).flat_map(|path| match path.is_dir() {
        true => files(path),
        false => {
            let name = path.display().to_string();
            let text = fs::read_to_string(path).unwrap_or_else(|cause| panic!("{name}: {cause}"));
            vec![(name, text)]
        }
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
