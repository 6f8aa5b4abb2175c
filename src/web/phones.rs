//! Listening on the venue's networks, and noticing the phones that get through.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use headers::{HeaderMapExt, Host};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::Site;
use super::http::proxy::Client;
use super::venue::Listener;

impl Site {
    /// Listens on each network that this computer is on now, or on none. Each has a listener of its
    /// own, because one for all of them could not share the port with the main one.
    pub(super) fn follow_networks(&self, on: bool) {
        let networks = (self.venue.networks)();
        let listeners = &mut *self.venue.lock();
        let addresses: Vec<_> = networks.iter().map(|network| network.address).collect();
        // A phone on the network before proves nothing about this one.
        if listeners.networks.iter().any(|old| !addresses.contains(&old.address)) {
            listeners.last_phone = None;
            listeners.reached.retain(|old| addresses.contains(old));
        }
        let mut wanted = addresses;
        wanted.retain(|&address| on && !listeners.is_main(address));
        listeners.networks = networks;
        listeners.open.retain(|address, _| wanted.contains(address));
        listeners.refused.clear();
        for address in wanted {
            if listeners.open.contains_key(&address) {
                continue;
            }
            match self.open_listener((address, listeners.main.port()).into()) {
                Ok(listener) => drop(listeners.open.insert(address, listener)),
                Err(cause) => drop(listeners.refused.insert(address, cause.to_string())),
            }
        }
    }

    fn open_listener(&self, address: SocketAddr) -> std::io::Result<Listener> {
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (stop, stopped) = oneshot::channel();
        let stopped = async move { drop(stopped.await) };
        let serving = self.clone().listen(TcpListener::from_std(listener)?, stopped);
        Ok(Listener { _stop: stop, served: tokio::spawn(serving) })
    }
}

pub(super) async fn notice_phone(
    State(site): State<Arc<Site>>,
    request: Request,
    next: Next,
) -> Response {
    let peer = request.extensions().get::<Client>().map(|client| client.address);
    if let Some(peer) = peer.filter(|&peer| peer != Ipv4Addr::LOCALHOST && peer.is_ipv4()) {
        let mut listeners = site.venue.lock();
        // This computer's own browser proves nothing about its firewall.
        if listeners.networks.iter().all(|own| own.address != peer) {
            listeners.last_phone = Some((peer, site.app.now()));
            let asked: Option<Ipv4Addr> =
                request.headers().typed_get::<Host>().and_then(|host| host.hostname().parse().ok());
            let own =
                asked.filter(|&asked| listeners.networks.iter().any(|own| own.address == asked));
            listeners.reached.extend(own);
        }
    }
    next.run(request).await
}
