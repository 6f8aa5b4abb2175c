//! `sungkahan user`: accounts, for when nobody can sign in to manage them.

use std::io::{self, IsTerminal};

use super::database::Database;
use super::{Result, Stop};
use crate::app::{App, accounts};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add an account. The password is asked for, or read from standard input
    Add {
        name: String,
        /// Let the account do everything, in every event
        #[arg(long)]
        administrator: bool,
        #[command(flatten)]
        database: Database,
    },
    /// Give an account a new password, and sign it out everywhere
    ResetPassword {
        name: String,
        #[command(flatten)]
        database: Database,
    },
    /// List the accounts
    List {
        #[command(flatten)]
        database: Database,
    },
}

pub async fn run(command: Command) -> Result {
    let (Command::Add { database, .. }
    | Command::ResetPassword { database, .. }
    | Command::List { database }) = &command;
    let app = match command {
        Command::Add { .. } => database.open().await?,
        Command::ResetPassword { .. } | Command::List { .. } => database.open_existing().await?,
    };
    let ran = apply(&app, &command).await;
    app.close().await;
    ran
}

async fn apply(app: &App, command: &Command) -> Result {
    match command {
        Command::Add { name, administrator, .. } => {
            let password = read_password()?;
            let added =
                accounts::console_add_account(app, name, Some(&password), *administrator).await?;
            println!("{} can now sign in.", added.name);
        }
        Command::ResetPassword { name, .. } => {
            accounts::console_reset_password(app, name, &read_password()?).await?;
            println!("{name} has the new password.");
        }
        Command::List { .. } => {
            for user in accounts::console_accounts(app).await? {
                let mark = if user.administrator { "\tadministrator" } else { "" };
                println!("{}{mark}", user.name);
            }
        }
    }
    Ok(())
}

/// Never an argument, which other programs and the shell's history would see.
fn read_password() -> Result<String> {
    let cannot = |cause| Stop::because("Cannot read the password", cause);
    if !io::stdin().is_terminal() {
        return io::stdin().lines().next().unwrap_or(Ok(String::new())).map_err(cannot);
    }
    let password = rpassword::prompt_password("New password: ").map_err(cannot)?;
    if password != rpassword::prompt_password("Once more: ").map_err(cannot)? {
        return Err(Stop("The two passwords differ. Nothing was changed.".into()));
    }
    Ok(password)
}
