//! Listening on the venue's networks while the server runs, and noticing the phones that get through.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use chrono::{DateTime, Utc};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::Site;
use super::proxy::Client;

#[derive(Clone, Debug)]
pub struct Network {
    pub name: String,
    /// This computer's address on it.
    pub address: Ipv4Addr,
}

/// The networks that a phone could share with this computer.
pub fn networks() -> Vec<Network> {
    let usable = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
        match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some(Network { name: interface.name, address })
            }
            _ => None,
        }
    });
    usable.collect()
}

pub(super) struct Venue {
    networks: Box<dyn Fn() -> Vec<Network> + Send + Sync>,
    doors: Mutex<Doors>,
}

struct Doors {
    /// Where the server was started.
    main: SocketAddr,
    networks: Vec<Network>,
    open: BTreeMap<Ipv4Addr, Door>,
    refused: BTreeMap<Ipv4Addr, String>,
    last_phone: Option<(IpAddr, DateTime<Utc>)>,
}

/// Dropping it stops the listener, once its requests in flight are answered.
struct Door {
    _stop: oneshot::Sender<()>,
    served: JoinHandle<()>,
}

/// How things stand, for a page.
pub(super) struct Access {
    /// Whether the command line opened every network, so that a page cannot close them.
    pub is_fixed: bool,
    /// Each network's name, with the address that phones can open.
    pub origins: Vec<(String, String)>,
    pub refused: Vec<(Ipv4Addr, String)>,
    pub last_phone: Option<(IpAddr, DateTime<Utc>)>,
}

impl Venue {
    pub fn new(networks: impl Fn() -> Vec<Network> + Send + Sync + 'static) -> Venue {
        let (open, refused) = (BTreeMap::new(), BTreeMap::new());
        let doors = Doors {
            main: (Ipv4Addr::LOCALHOST, 0).into(),
            networks: networks(),
            open,
            refused,
            last_phone: None,
        };
        Venue { networks: Box::new(networks), doors: Mutex::new(doors) }
    }

    pub fn set_main(&self, main: SocketAddr) {
        self.lock().main = main;
    }

    pub fn access(&self) -> Access {
        let doors = self.lock();
        let reached = doors
            .networks
            .iter()
            .filter(|at| doors.is_main(at.address) || doors.open.contains_key(&at.address));
        Access {
            is_fixed: doors.main.ip().is_unspecified(),
            origins: reached
                .map(|at| (at.name.clone(), format!("http://{}:{}", at.address, doors.main.port())))
                .collect(),
            refused: doors.refused.clone().into_iter().collect(),
            last_phone: doors.last_phone,
        }
    }

    pub async fn close(&self) {
        let open = std::mem::take(&mut self.lock().open);
        let serving: Vec<_> = open.into_values().map(|door| door.served).collect();
        for served in serving {
            let _ = served.await;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Doors> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Doors {
    fn is_main(&self, address: Ipv4Addr) -> bool {
        self.main.ip().is_unspecified() || self.main.ip() == address
    }
}

impl Access {
    /// Whether a card printed with this address leads nowhere now. A name cannot be checked from here.
    pub fn is_stale(&self, origin: &str) -> bool {
        let host = origin
            .split_once("://")
            .and_then(|(_, rest)| rest.split(':').next())
            .unwrap_or_default();
        (host == "localhost" || host.parse::<Ipv4Addr>().is_ok())
            && self.origins.iter().all(|(_, now)| now != origin)
    }
}

impl Site {
    /// Listens on each network that this computer is on now, or on none. Each has a listener of its
    /// own, because one for all of them could not share the port with the main one.
    pub(super) fn follow_networks(&self, on: bool) {
        let networks = (self.venue.networks)();
        let doors = &mut *self.venue.lock();
        let wanted: Vec<_> =
            networks.iter().map(|at| at.address).filter(|&at| on && !doors.is_main(at)).collect();
        // A phone on the network before proves nothing about this one.
        if doors.networks.iter().any(|old| networks.iter().all(|new| new.address != old.address)) {
            doors.last_phone = None;
        }
        doors.networks = networks;
        doors.open.retain(|address, _| wanted.contains(address));
        doors.refused.clear();
        for address in wanted {
            if doors.open.contains_key(&address) {
                continue;
            }
            match self.open_door((address, doors.main.port()).into()) {
                Ok(door) => drop(doors.open.insert(address, door)),
                Err(cause) => drop(doors.refused.insert(address, cause.to_string())),
            }
        }
    }

    fn open_door(&self, address: SocketAddr) -> std::io::Result<Door> {
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (stop, stopped) = oneshot::channel();
        let serving = self
            .clone()
            .listen(TcpListener::from_std(listener)?, async move { drop(stopped.await) });
        Ok(Door { _stop: stop, served: tokio::spawn(serving) })
    }
}

pub(super) async fn notice_phone(
    State(site): State<Site>,
    request: Request,
    next: Next,
) -> Response {
    let peer = request.extensions().get::<Client>().map(|client| client.address);
    if let Some(peer) = peer.filter(|&peer| peer != Ipv4Addr::LOCALHOST && peer.is_ipv4()) {
        let mut doors = site.venue.lock();
        // This computer's own browser proves nothing about its firewall.
        if doors.networks.iter().all(|own| own.address != peer) {
            doors.last_phone = Some((peer, site.app.now()));
        }
    }
    next.run(request).await
}
