//! `sungkahan serve`: run the tournament manager.

use std::net::IpAddr;
use std::time::Duration;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::database::{Database, lock};
use super::listen::Listen;
use super::{Result, desktop};
use crate::app::{Error, accounts, backups, tables};
use crate::web::venue::networks;
use crate::web::{Site, paths};

const NO_NETWORK: &str = "\nThis computer is on no network. Join the venue's Wi-Fi or a hotspot, then see Connect phones.\n";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    listen: Listen,
    /// Let phones on the venue's network connect, and print the address for them
    #[arg(long, env = "SUNGKAHAN_LAN", value_parser = clap::builder::FalseyValueParser::new())]
    lan: bool,
    /// The address of a reverse proxy whose X-Forwarded-For and X-Forwarded-Proto are to be believed
    #[arg(long, env = "SUNGKAHAN_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
    /// How often to back up, if anything has changed
    #[arg(long, env = "SUNGKAHAN_BACKUP_SECONDS", value_name = "SECONDS", default_value_t = 180, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    backup_seconds: u64,
}

pub async fn run(args: Args, is_bare: bool) -> Result {
    let path = args.database.path()?;
    let _held_while_serving = match (lock(&path), desktop::running_link(&path)) {
        (Err(_), Some(link)) if is_bare => {
            println!("Sungkahan is already running at {link}");
            desktop::open_browser(&link);
            return Ok(());
        }
        (locked, _) => locked?,
    };
    let _logging = super::logging::beside(&path);
    let app = args.database.open().await?;
    let listening = args.listen.bind(args.lan).await?;

    let mut words = format!("Sungkahan is running at {}\n", listening.link(paths::HOME));
    words += &format!("Its data is in {}\n", path.display());
    if args.lan || tables::venue_access(&app).await? {
        words += &venue_addresses(listening.address.port());
    }
    let start = match accounts::set_up_key(&app).await? {
        Some(key) => {
            let link = listening.link(paths::SET_UP.at(key));
            words +=
                &format!("\nTo make the first account, open this link. It works once:\n  {link}\n");
            link
        }
        None => listening.link(paths::DESK),
    };
    let _link = desktop::leave_link(&path, &start);
    if is_bare {
        std::thread::spawn(move || desktop::open_browser(&start));
    }
    // Windows ends the program five seconds after its window is closed, so a backup is made before the wait for
    // the requests in flight, and another after it.
    let (back_up_now, asked) = tokio::sync::mpsc::unbounded_channel();
    let site = Site::new(app.clone()).behind(args.trusted_proxy).stoppable(is_bare);
    let serve = async {
        let (until_the_last_request, on_stop) = (back_up_now.clone(), back_up_now);
        let served =
            listening.serve(site, words, move || on_stop.send(()).unwrap_or_default()).await;
        drop(until_the_last_request);
        served
    };
    let back_up = backups::keep_backed_up(&app, Duration::from_secs(args.backup_seconds), asked);
    let (served, backed_up) = tokio::join!(serve, back_up);
    // Its window would otherwise close as if the last backup had been made.
    let failure = backups::backup_failure(&app).filter(|_| is_bare);
    app.close().await;
    served?;
    backed_up?;
    failure.map_or(Ok(()), |why| Err(Error::Unavailable(why).into()))
}

fn venue_addresses(port: u16) -> String {
    let described = networks().into_iter().map(|interface| {
        let link = format!("http://{}:{port}/", interface.address);
        // Light on dark, as most terminals are; phone cameras read either way round.
        let code = QrCode::new(&link).map(|code| {
            code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        });
        let code = code.unwrap_or_default();
        format!("\nPhones on the network of {} can open {link}\n{code}\n", interface.name)
    });
    let words: String = described.collect();
    if words.is_empty() { NO_NETWORK.into() } else { words }
}
