//! `sungkahan token`: API tokens.

use super::database::Database;
use super::{Result, Stop, printable};
use crate::app::{App, Credential, accounts};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a new token for NAME, who is created as an administrator if there is no such account
    Create {
        name: String,
        #[command(flatten)]
        database: Database,
    },
    /// List the tokens by number. Their secrets are not stored
    List {
        #[command(flatten)]
        database: Database,
    },
    /// Make the token with this number stop working
    Revoke {
        number: i64,
        #[command(flatten)]
        database: Database,
    },
}

pub async fn run(command: Command) -> Result {
    let (Command::Create { database, .. }
    | Command::List { database }
    | Command::Revoke { database, .. }) = &command;
    let app = match command {
        Command::Create { .. } => database.open().await?,
        Command::List { .. } | Command::Revoke { .. } => database.open_existing().await?,
    };
    let done = match &command {
        Command::Create { name, .. } => create(&app, name).await,
        Command::List { .. } => list(&app).await,
        Command::Revoke { number, .. } => revoke(&app, *number).await,
    };
    app.close().await;
    done
}

async fn create(app: &App, name: &str) -> Result {
    let token = accounts::console_create_token(app, name).await?;
    if !accounts::authenticate(app, Credential::Token, &token).await?.administrator {
        eprintln!("{name} is not an administrator, so this token has only their roles.");
    }
    println!("{token}");
    Ok(())
}

async fn list(app: &App) -> Result {
    for token in accounts::console_credentials(app).await?.into_iter().filter(|one| one.is_token) {
        println!("{}  {}  {}", token.id, token.created_at.format("%F"), printable(token.user_name));
    }
    Ok(())
}

async fn revoke(app: &App, number: i64) -> Result {
    let credentials = accounts::console_credentials(app).await?;
    let is_token = credentials.iter().any(|one| one.is_token && one.id == number);
    if is_token && accounts::console_revoke(app, number).await? {
        Ok(())
    } else {
        Err(Stop(format!("There is no token {number}. See `sungkahan token list`.")))
    }
}
