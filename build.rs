use std::path::PathBuf;
use std::{env, fs, io, mem};

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

fn main() -> io::Result<()> {
    // The macros that embed files do not notice one being added.
    for folder in ["migrations", "locales", "static", "assets"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/sungkahan.ico");
        resource.set("ProductName", "Sungkahan").set("FileDescription", "Sungkahan");
        resource.compile().expect("a resource compiler: rc.exe, or MinGW's windres");
    }
    split_locales()
}

/// Writes a catalogue for each language, so that the program loads only those that are asked for.
/// In `locales/`, a message's value is its English, and its attributes are its translations.
fn split_locales() -> io::Result<()> {
    let mut paths: Vec<_> =
        fs::read_dir("locales")?.map(|file| Ok(file?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "ftl"));
    paths.sort();
    let mut catalogues = ["en", "fil", "ceb"].map(|code| (code, String::new()));
    for path in paths {
        let name = path.display();
        let source = fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{name}: {cause}"));
        let resource = parser::parse_runtime(source.as_str()).unwrap_or_else(|(sound, errors)| {
            for error in errors {
                let before = &source[..error.slice.unwrap_or(error.pos).start];
                let line = before.matches('\n').count() + 1;
                println!("cargo::error={name}, line {line}: check the braces and the indentation from here on");
            }
            sound
        });
        for (code, catalogue) in &mut catalogues {
            let mut own = resource.clone();
            own.body.retain_mut(|entry| {
                let Entry::Message(message) = entry else { return true };
                let mut translations = mem::take(&mut message.attributes).into_iter();
                if *code != "en" {
                    message.value =
                        translations.find(|one| one.id.name == *code).map(|one| one.value);
                }
                message.value.is_some()
            });
            *catalogue += &serializer::serialize(&own);
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("set by Cargo"));
    catalogues
        .iter()
        .try_for_each(|(code, text)| fs::write(folder.join(format!("{code}.ftl")), text))
}
