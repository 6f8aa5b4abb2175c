//! No file of the source needs, at any remove, a file that needs it.

use std::collections::{BTreeMap, BTreeSet};

use crate::project::files;

type Path = Vec<String>;

/// A file, with each name that its `use` lines bring in.
#[derive(Default)]
struct Module {
    names: BTreeMap<String, Path>,
    /// The paths that its own code has, which leaves out what it only passes on.
    paths: BTreeSet<Path>,
}

fn split(path: &str) -> Path {
    path.split("::")
        .map(str::trim)
        .filter(|part| !["", "self"].contains(part))
        .map(String::from)
        .collect()
}

/// The source has no `use` with braces inside braces.
fn imported(tree: &str) -> Vec<Path> {
    let (start, rest) = tree.split_once('{').unwrap_or(("", tree));
    let items = rest.trim_end_matches('}').split(',').filter(|item| !item.trim().is_empty());
    items.map(|item| split(&format!("{start}{item}"))).collect()
}

fn read(source: &str) -> Module {
    let lines = source.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let (mut module, mut lines) = (Module::default(), lines.map(String::from));
    while let Some(mut line) = lines.next() {
        let is_passed_on =
            line.starts_with("pub") && line.split(' ').take(3).any(|word| word == "use");
        if line.starts_with("use ") || is_passed_on {
            while !line.ends_with(';') {
                line += &lines.next().unwrap();
            }
            for path in imported(line.split_once("use ").unwrap().1.trim_end_matches(';')) {
                module.names.insert(path.last().unwrap().clone(), path.clone());
                module.paths.extend((!is_passed_on).then_some(path));
            }
        } else if !line.starts_with("pub(in ") || line.contains(") ") {
            let code =
                line.strip_prefix("pub(in ").map_or(&*line, |rest| rest.split_once(')').unwrap().1);
            let words = code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
            let is_path = |word: &&str| word.contains("::") || word.starts_with(char::is_uppercase);
            module.paths.extend(words.filter(is_path).map(split));
        }
    }
    module
}

/// The file that defines what `path` names in the file `from`. `None` for a module, or another crate.
fn definer(
    all: &BTreeMap<Path, Module>,
    from: &[String],
    path: &[String],
    is_first: bool,
) -> Option<Path> {
    let (name, rest) = path.split_first()?;
    let child = [from, std::slice::from_ref(name)].concat();
    match (name.as_str(), all[from].names.get(name)) {
        ("crate", _) => definer(all, &[], rest, false),
        ("super", _) => definer(all, from.split_last()?.1, rest, false),
        _ if all.contains_key(&child) && !rest.is_empty() => definer(all, &child, rest, false),
        (_, Some(full)) if full.len() > 1 => definer(all, from, &[full, rest].concat(), true),
        _ => (!is_first && !all.contains_key(&child)).then(|| from.to_vec()),
    }
}

#[test]
fn no_files_form_a_circle() {
    let module = |(name, source): (String, String)| {
        let name = name.replace('\\', "/");
        let name = name.rsplit_once("/src/").unwrap().1.trim_end_matches(".rs");
        let parts = name.split('/').filter(|part| !["mod", "lib"].contains(part));
        (parts.map(String::from).collect(), read(&source))
    };
    let all: BTreeMap<Path, Module> = files("src").into_iter().map(module).collect();
    let needs = |(own, module): (&Path, &Module)| {
        let found =
            module.paths.iter().filter_map(|path| Some((path, definer(&all, own, path, true)?)));
        // A glob brings in all that its file passes on.
        let found = found.flat_map(|(path, file)| {
            let passed_on = all[&file].names.values().filter(|_| path.last().unwrap() == "*");
            passed_on
                .filter_map(|path| definer(&all, &file, path, true))
                .chain([file.clone()])
                .collect::<Vec<_>>()
        });
        (own.join("/"), found.filter(|other| other != own).map(|other| other.join("/")).collect())
    };
    let mut left: BTreeMap<String, BTreeSet<String>> = all.iter().map(needs).collect();
    assert!(left["app/results/entries"].contains("tournament/judge"), "imports are read");
    // What needs nothing that is left, or is needed by nothing, is in no circle.
    loop {
        let (before, needed) =
            (left.clone(), left.values().flatten().cloned().collect::<BTreeSet<_>>());
        left.values_mut().for_each(|needs| needs.retain(|other| before.contains_key(other)));
        left.retain(|own, needs| needed.contains(own) && !needs.is_empty());
        if left == before {
            break;
        }
    }
    assert!(left.is_empty(), "{left:?}");
}
