fn main() {
    // These are embedded by macros, which do not notice a file being added.
    for folder in ["migrations", "locales", "static"] {
        println!("cargo:rerun-if-changed={folder}");
    }
}
