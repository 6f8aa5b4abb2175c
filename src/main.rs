fn main() -> std::process::ExitCode {
    sungkahan::internal::main()
}
