//! The files in `locales/`. Whoever corrects a translation reads these failures, so each gives its line.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;
use sungkahan::internal::text::Language;

use crate::project::files;

const COUNT: &str = "{ $count }";

/// The variables and the named choices of a text: those that it has whatever the count, and all.
#[derive(Default)]
struct Parts {
    always: BTreeSet<String>,
    ever: BTreeSet<String>,
    has_one: bool,
}

impl Parts {
    fn of(pattern: &Pattern<&str>) -> Parts {
        let mut parts = Parts::default();
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(shown) => parts.add(written(shown)),
                // Languages differ in which counts change their words.
                Expression::Select { selector, variants } if written(selector) == COUNT => {
                    let each: Vec<_> = variants.iter().map(|one| Parts::of(&one.value)).collect();
                    let is_in_all =
                        |part: &&String| each.iter().all(|one| one.always.contains(*part));
                    parts.always.extend(each[0].always.iter().filter(is_in_all).cloned());
                    parts.ever.extend(each.iter().flat_map(|one| one.ever.clone()));
                    parts.has_one |= each.iter().any(|one| one.has_one)
                        || variants.iter().any(|one| key(&one.key) == "one");
                    // Those that are not for a plural choose a month or a place.
                    let keys = variants.iter().map(|one| key(&one.key));
                    let numbers = keys.filter(|key| !["1", "one", "other"].contains(key));
                    numbers.for_each(|number| parts.add(format!("[{number}]")));
                }
                Expression::Select { selector, variants } => {
                    for variant in variants {
                        let line = format!("[{}] of {}", key(&variant.key), written(selector));
                        let inner = Parts::of(&variant.value);
                        parts
                            .always
                            .extend(inner.always.iter().map(|part| format!("{part} in {line}")));
                        parts
                            .ever
                            .extend(inner.ever.iter().map(|part| format!("{part} in {line}")));
                        parts.has_one |= inner.has_one;
                        parts.add(line);
                    }
                }
            }
        }
        parts
    }

    fn add(&mut self, part: String) {
        // A count of one is often spelt out.
        if part != COUNT {
            self.always.insert(part.clone());
        }
        self.ever.insert(part);
    }

    fn slips_against(&self, english: &Parts) -> Vec<String> {
        let lacking: BTreeSet<_> = english
            .always
            .difference(&self.always)
            .chain(english.ever.difference(&self.ever))
            .collect();
        let lacks = lacking.into_iter().map(|part| format!("lacks {part}"));
        let extra = self.ever.difference(&english.ever);
        let extra = extra.map(|part| format!("has {part}, which the English does not"));
        let one = self.has_one.then(|| "has [one], which covers 2 as well: use [1]".into());
        lacks.chain(extra).chain(one).collect()
    }
}

fn written(expression: &InlineExpression<&str>) -> String {
    match expression {
        InlineExpression::VariableReference { id } => format!("{{ ${} }}", id.name),
        _ => "braces without a $".into(),
    }
}

fn key<'a>(key: &VariantKey<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: text } | VariantKey::NumberLiteral { value: text }) = key;
    text
}

/// `build.rs` has refused any file that is not Fluent.
fn messages(source: &str) -> impl Iterator<Item = Message<&str>> {
    parse(source).unwrap().body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

fn slips(source: &str) -> Vec<String> {
    let mut found = Vec::new();
    let mut note = |offset: usize, slip: String| {
        found.push(format!("line {}: {slip}", source[..offset].matches('\n').count() + 1));
    };
    let offset = |name: &str| name.as_ptr().addr() - source.as_ptr().addr();
    for message in messages(source) {
        let name = message.id.name;
        let translations = message.attributes.iter().map(|one| one.id.name);
        let has: Vec<_> = message.value.iter().map(|_| "en").chain(translations).collect();
        let wanted = Language::ALL.map(Language::code);
        let Some(english) = message.value.as_ref().filter(|_| has == wanted) else {
            let (wanted, has) = (wanted.join(", "), has.join(", "));
            note(offset(name), format!("{name} needs {wanted} under one key, and has {has}"));
            continue;
        };
        for translation in &message.attributes {
            let language = translation.id.name;
            for slip in Parts::of(&translation.value).slips_against(&Parts::of(english)) {
                note(offset(language), format!("the .{language} of {name} {slip}"));
            }
        }
    }
    found
}

#[test]
fn every_translation_is_there_with_the_variables_and_choices_of_its_english() {
    let all = files("locales");
    let found = all.iter().flat_map(|(name, source)| {
        slips(source).into_iter().map(move |slip| format!("{name}, {slip}\n"))
    });
    let found: String = found.collect();
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn a_correctors_slips_are_found_at_their_lines() {
    let sound = "\
left = { $count } left for { $name }
    .fil = { $count } pa kay { $name }
    .ceb = { $count ->
            [1] Usa na lang kang { $name }
           *[other] { $count } pa kang { $name }
        }
month = { $which ->
        [3] Mar
       *[12] Dec
    }
    .fil = { $which ->
            [3] Mar
           *[12] Dis
        }
    .ceb = { $which ->
            [3] Marso
           *[12] Dis
        }
";
    assert_eq!(slips(sound), [""; 0]);
    for (right, wrong, first) in [
        ("kay { $name }", "kay", "line 2: the .fil of left lacks { $name }"),
        ("{ $count } pa kay", "Pa kay", "line 2: the .fil of left lacks { $count }"),
        ("lang kang { $name }", "lang", "line 3: the .ceb of left lacks { $name }"),
        ("pa kay", "{ $pa } kay", "line 2: the .fil of left has { $pa }, which the English"),
        ("pa kay", "{ pa } kay", "line 2: the .fil of left has braces without a $"),
        ("[1] Usa", "[2] Usa", "line 3: the .ceb of left has [2], which the English"),
        ("[1]", "[one]", "line 3: the .ceb of left has [one]"),
        ("$count ->", "$ihap ->", "line 3: the .ceb of left lacks"),
        ("[3] Marso", "", "line 15: the .ceb of month lacks [3] of { $which }"),
        (".fil = { $count } pa kay { $name }", "", "line 1: left needs en, fil, ceb"),
    ] {
        let found = slips(&sound.replace(right, wrong));
        assert!(found.first().is_some_and(|slip| slip.starts_with(first)), "{first}: {found:?}");
    }
}

#[test]
fn every_key_that_is_used_is_there_once_and_no_other() {
    let mut used = BTreeSet::new();
    for (_, source) in [files("src"), files("templates")].concat() {
        for (at, _) in source.match_indices("t(\"") {
            let is_call =
                !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '`');
            used.extend(is_call.then(|| source[at + 3..].split('"').next().unwrap().to_owned()));
        }
    }
    let mut defined = BTreeSet::new();
    for (name, source) in files("locales") {
        for key in messages(&source).map(|message| message.id.name) {
            assert!(defined.insert(key.to_owned()), "{key} is there twice, once in {name}");
        }
    }
    assert_eq!(used.difference(&defined).collect::<Vec<_>>(), [""; 0], "keys with no words");
    assert_eq!(defined.difference(&used).collect::<Vec<_>>(), [""; 0], "words that are never used");
}
