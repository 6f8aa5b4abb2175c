//! The commands, a file for each.

mod audit;
mod backup;
mod database;
mod demo;
mod desktop;
mod diagram;
mod export;
mod listen;
mod logging;
mod publish;
mod report;
mod serve;
mod stop;
mod token;
mod user;
mod verify;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use stop::{Result, Stop, printable};

/// A tournament manager for Sungka and Katra Boaoaka that proves results by replay
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the tournament manager (the default)
    Serve(serve::Args),
    /// Show a sample festival in mid-play, keeping nothing
    Demo(demo::Args),
    /// Replay game records and judge their claims
    Verify(verify::Args),
    /// Write an event's public archive to standard output, or to a file
    Export(export::Args),
    /// Write an event's public pages as a static site
    Publish(publish::Args),
    /// Check an archive, with no database
    Audit(audit::Args),
    /// Write a consistent copy of the database, even while the server runs
    Backup(backup::Args),
    /// Check a backup, and make it the database
    Restore(backup::Args),
    /// Make, list and revoke API tokens
    #[command(subcommand)]
    Token(token::Command),
    /// Add accounts and reset forgotten passwords
    #[command(subcommand)]
    User(user::Command),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let is_bare = std::env::args_os().len() == 1;
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    if !matches!(command, Command::Serve(_) | Command::Demo(_)) {
        logging::to_terminal();
    }
    let ran = match command {
        Command::Verify(args) => return verify::run(&args),
        Command::Serve(args) => block_on(serve::run(args, is_bare)),
        Command::Demo(args) => block_on(demo::run(args)),
        Command::Export(args) => block_on(export::run(args)),
        Command::Publish(args) => block_on(publish::run(args)),
        Command::Backup(args) => block_on(backup::back_up(args)),
        Command::Restore(args) => block_on(backup::restore(args)),
        Command::Audit(args) => return audit::run(&args),
        Command::Token(command) => block_on(token::run(command)),
        Command::User(command) => block_on(user::run(command)),
    };
    let Err(Stop(reason)) = ran else { return ExitCode::SUCCESS };
    eprintln!("{reason}");
    // A window that a double-click opened would close before this could be read.
    if is_bare && std::io::stdin().is_terminal() {
        eprintln!("\nPress Enter to close.");
        let _ = std::io::stdin().read_line(&mut String::new());
    }
    ExitCode::FAILURE
}

fn block_on(command: impl Future<Output = Result>) -> Result {
    let runtime = tokio::runtime::Runtime::new();
    runtime.map_err(|cause| Stop::because("Cannot start", cause))?.block_on(command)
}
