//! Listening, and serving until told to stop.

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use tokio::net::TcpListener;

use super::{Result, Stop};
use crate::web::Site;

const USUAL_PORTS: std::ops::Range<u16> = 8080..8180;

#[derive(clap::Args)]
pub struct Listen {
    /// The address to listen on [default: 127.0.0.1:8080, or the next free port]
    #[arg(long, env = "SUNGKAHAN_LISTEN", value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
}

fn address(text: &str) -> std::result::Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("expected an address and a port, such as 127.0.0.1:8080")
}

pub struct Listening {
    listener: TcpListener,
    pub address: SocketAddr,
    /// Whether the address was left to the program.
    is_usual: bool,
}

impl Listen {
    /// With `lan`, on every interface.
    pub async fn bind(&self, lan: bool) -> Result<Listening> {
        let local = self.listen.map_or(Ipv4Addr::LOCALHOST.into(), |address| address.ip());
        let host: IpAddr = if lan { Ipv4Addr::UNSPECIFIED.into() } else { local };
        let addresses: Vec<_> = match self.listen {
            Some(address) => vec![SocketAddr::new(host, address.port())],
            None => USUAL_PORTS.map(|port| SocketAddr::new(host, port)).collect(),
        };
        let bound = TcpListener::bind(&addresses[..]).await;
        let listening = bound.and_then(|listener| {
            let address = listener.local_addr()?;
            Ok(Listening { listener, address, is_usual: self.listen.is_none() })
        });
        listening.map_err(|cause| {
            if cause.kind() == ErrorKind::AddrInUse {
                Stop(format!("{} is in use. Choose another port with --listen.", addresses[0]))
            } else {
                Stop::because(format!("Cannot listen on {}", addresses[0]), cause)
            }
        })
    }
}

impl Listening {
    /// A link that works on this computer.
    pub fn link(&self, path: impl std::fmt::Display) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{address}{path}")
    }

    /// `words` are printed once the signals are being listened for. `on_stop` runs before the wait for the requests in
    /// flight.
    pub async fn serve(
        self,
        site: Site,
        words: String,
        on_stop: impl FnOnce() + Send + 'static,
    ) -> Result {
        let failed = |cause| Stop::because("The server stopped", cause);
        let (signal, asked) = (stop_signal().map_err(failed)?, site.asked_to_stop());
        // The server is of use even if nobody reads its output, or the console is not taking any.
        std::thread::spawn(move || writeln!(std::io::stdout(), "{words}\nPress Ctrl+C to stop."));
        let site = if self.is_usual {
            site.named(&gethostname::gethostname().to_string_lossy())
        } else {
            site
        };
        let stop = async {
            tokio::select! {
                () = signal => {}
                () = asked => {}
            }
            on_stop();
        };
        site.serve(self.listener, stop).await.map_err(failed)
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Closing its window hangs up. Under `nohup` there is no terminal, and that must stay ignored.
    let closing = if std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        SignalKind::hangup()
    } else {
        SignalKind::terminate()
    };
    let mut close = signal(closing)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = close.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    let (mut pause, mut shut_down) = (ctrl_break()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = shut_down.recv() => {}
            _ = close.recv() => {}
        }
    })
}
