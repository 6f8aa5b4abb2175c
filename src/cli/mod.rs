mod diagram;
mod verify;
use clap::Parser;
#[derive(Parser)]
enum Cli {
    Verify(verify::Args),
}
pub fn main() -> std::process::ExitCode {
    let Cli::Verify(a) = Cli::parse();
    verify::run(&a)
}
