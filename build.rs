fn main() {
    // These are embedded by macros, which do not notice a file being added.
    for folder in ["migrations", "locales", "static", "assets"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/sungkahan.ico");
        resource.set("ProductName", "Sungkahan").set("FileDescription", "Sungkahan");
        resource.compile().expect("a resource compiler: rc.exe, or MinGW's windres");
    }
}
