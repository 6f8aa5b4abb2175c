fn main() -> std::process::ExitCode {
    sungkahan::cli::main()
}
