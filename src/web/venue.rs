//! The venue's networks, and which of them the server listens on.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use chrono::{DateTime, Utc};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

#[derive(Clone, Debug)]
pub struct Network {
    pub name: String,
    /// This computer's address on it.
    pub address: Ipv4Addr,
}

/// Parts of the names of adapters that lead to a VPN or a virtual machine, and so to no phone.
const VIRTUAL: [&str; 17] = [
    "vethernet",
    "virtualbox",
    "vbox",
    "vmware",
    "vmnet",
    "wsl",
    "docker",
    "virbr",
    "br-",
    "vpn",
    "tun",
    "tap",
    "wg",
    "wireguard",
    "tailscale",
    "zerotier",
    "bluetooth",
];
const WIRELESS: [&str; 4] = ["wi-fi", "wifi", "wireless", "wl"];
/// Where Windows puts its own hotspot.
const HOTSPOT: Ipv4Addr = Ipv4Addr::new(192, 168, 137, 1);

impl Network {
    /// The lowest is the likeliest to have phones on it.
    fn unlikeliness(&self) -> [bool; 4] {
        let name = self.name.to_lowercase();
        let is = |kinds: &[&str]| kinds.iter().any(|part| name.contains(part));
        [is(&VIRTUAL), !self.address.is_private(), self.address != HOTSPOT, !is(&WIRELESS)]
    }
}

/// The networks that a phone could share with this computer, the likeliest first.
pub fn networks() -> Vec<Network> {
    let usable = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        (!address.is_loopback() && !address.is_link_local())
            .then_some(Network { name: interface.name, address })
    });
    let mut usable: Vec<_> = usable.collect();
    usable.sort_by_key(Network::unlikeliness);
    usable
}

pub(super) struct Venue {
    pub networks: Box<dyn Fn() -> Vec<Network> + Send + Sync>,
    listeners: Mutex<Listeners>,
}

pub(super) struct Listeners {
    /// Where the server was started.
    pub main: SocketAddr,
    pub networks: Vec<Network>,
    pub open: BTreeMap<Ipv4Addr, Listener>,
    pub refused: BTreeMap<Ipv4Addr, String>,
    pub last_phone: Option<(IpAddr, DateTime<Utc>)>,
    /// This computer's addresses at which a phone has reached it.
    pub reached: BTreeSet<Ipv4Addr>,
}

/// Dropping it stops the listener, once its requests in flight are answered.
pub(super) struct Listener {
    pub _stop: oneshot::Sender<()>,
    pub served: JoinHandle<()>,
}

/// How things stand, for a page.
pub(super) struct Access {
    /// Whether the command line opened every network, so that a page cannot close them.
    pub is_fixed: bool,
    /// Each network's name, with the address that phones can open. The likeliest comes first.
    pub origins: Vec<(String, String)>,
    pub refused: Vec<(Ipv4Addr, String)>,
    pub last_phone: Option<(IpAddr, DateTime<Utc>)>,
}

impl Venue {
    pub fn new(networks: impl Fn() -> Vec<Network> + Send + Sync + 'static) -> Venue {
        let listeners = Listeners {
            main: (Ipv4Addr::LOCALHOST, 0).into(),
            networks: networks(),
            open: BTreeMap::new(),
            refused: BTreeMap::new(),
            last_phone: None,
            reached: BTreeSet::new(),
        };
        Venue { networks: Box::new(networks), listeners: Mutex::new(listeners) }
    }

    pub fn access(&self) -> Access {
        let listeners = self.lock();
        let is_open = |address| listeners.is_main(address) || listeners.open.contains_key(&address);
        let mut open: Vec<_> = listeners.networks.iter().filter(|at| is_open(at.address)).collect();
        open.sort_by_key(|at| (!listeners.reached.contains(&at.address), at.unlikeliness()));
        let origin = |at: &Network| format!("http://{}:{}", at.address, listeners.main.port());
        Access {
            is_fixed: listeners.main.ip().is_unspecified(),
            origins: open.into_iter().map(|at| (at.name.clone(), origin(at))).collect(),
            refused: listeners.refused.clone().into_iter().collect(),
            last_phone: listeners.last_phone,
        }
    }

    /// Whether the server itself listens there. The address of a proxy or a forwarded port is not its own.
    pub fn is_own(&self, origin: &str) -> bool {
        let main = format!("http://{}", self.lock().main);
        origin == main || self.access().origins.iter().any(|(_, own)| own == origin)
    }

    pub async fn close(&self) {
        let open = std::mem::take(&mut self.lock().open);
        let serving: Vec<_> = open.into_values().map(|listener| listener.served).collect();
        for served in serving {
            let _ = served.await;
        }
    }

    pub fn lock(&self) -> MutexGuard<'_, Listeners> {
        self.listeners.lock()
    }
}

impl Listeners {
    pub fn is_main(&self, address: Ipv4Addr) -> bool {
        self.main.ip().is_unspecified() || self.main.ip() == address
    }
}

impl Access {
    /// Whether a card printed with this address leads nowhere now. A name cannot be checked from here.
    pub fn is_stale(&self, origin: &str) -> bool {
        let authority = origin.split_once("://").map_or("", |(_, rest)| rest);
        let host = authority.split(':').next().unwrap_or_default();
        (host == "localhost" || host.parse::<Ipv4Addr>().is_ok())
            && self.origins.iter().all(|(_, now)| now != origin)
    }
}
