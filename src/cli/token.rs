//! `sungkahan token`: API tokens.

use super::Result;
use super::database::Database;
use crate::app::Credential;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a new token for NAME, who is created as an administrator if there is no such account
    Create {
        name: String,
        #[command(flatten)]
        database: Database,
    },
}

pub async fn run(Command::Create { name, database }: Command) -> Result {
    let app = database.open().await?;
    let token = app.console_create_token(&name).await?;
    let administrator = app.authenticate(Credential::Token, &token).await?.administrator;
    app.close().await;
    if !administrator {
        eprintln!("{name} is not an administrator, so this token has only their roles.");
    }
    println!("{token}");
    Ok(())
}
