//! Accepting connections, so that slow and idle ones cannot starve the rest.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{self, AbortHandle, JoinSet};
use tokio_io_timeout::TimeoutWriter;

use super::proxy::Client;

const MOST_OPEN: u64 = 2_000;
/// Left for the database, the backups and the venue's other listeners.
const SPARE_FILES: u64 = 64;
/// For the headers of a connection's first request.
const FIRST_TIME: Duration = Duration::from_secs(15);
/// For the next one's. Longer than a phone keeps an idle connection, since iOS does not send a form again if the
/// server closes it just then.
const IDLE_TIME: Duration = Duration::from_secs(120);
/// How long a reply may stay in memory with none of it being read.
const WRITE_TIME: Duration = Duration::from_secs(30);
const HEADER_BYTES: usize = 32 * 1024;
/// For the requests in flight, once the server is told to stop.
const STOPPING_TIME: Duration = Duration::from_secs(20);

struct Open {
    peer: IpAddr,
    /// When it was accepted or last sent a request, in milliseconds since the server started.
    heard: Arc<AtomicU64>,
    task: AbortHandle,
}

/// Serves until `stop` completes, then finishes the requests in flight.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    proxies: Arc<[IpAddr]>,
    stop: impl Future<Output = ()>,
) {
    // Windows has no limit to raise.
    let files = rlimit::increase_nofile_limit(8 * MOST_OPEN).unwrap_or(u64::MAX);
    let most = MOST_OPEN.min(files.saturating_sub(SPARE_FILES).max(SPARE_FILES)) as usize;
    let mut tasks = JoinSet::new();
    let mut open = HashMap::<task::Id, Open>::new();
    let mut stop = pin!(stop);
    let stopping = watch::Sender::new(());
    let started = Instant::now();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(ended) = tasks.join_next_with_id() => {
                open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
                continue;
            }
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                if open.len() >= most {
                    make_room(&mut open);
                }
                let heard = Arc::new(AtomicU64::new(0));
                let hear = {
                    let heard = heard.clone();
                    move || heard.store(started.elapsed().as_millis() as u64, Ordering::Relaxed)
                };
                hear();
                let task = tasks.spawn(converse(
                    stream,
                    peer.ip(),
                    router.clone(),
                    proxies.clone(),
                    hear,
                    stopping.subscribe(),
                ));
                open.insert(task.id(), Open { peer: peer.ip(), heard, task });
            }
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset
                ) => {}
            // Most likely out of file descriptors.
            Err(_) => {
                make_room(&mut open);
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    let finishing = async { while tasks.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(STOPPING_TIME, finishing).await;
}

/// Closes the longest-silent connection of the address that holds the most.
fn make_room(open: &mut HashMap<task::Id, Open>) {
    let mut held = HashMap::<IpAddr, usize>::new();
    open.values().for_each(|one| *held.entry(one.peer).or_default() += 1);
    let worst = open
        .iter()
        .max_by_key(|(_, one)| (held[&one.peer], Reverse(one.heard.load(Ordering::Relaxed))));
    if let Some(one) = worst.map(|(&id, _)| id).and_then(|id| open.remove(&id)) {
        one.task.abort();
    }
}

async fn converse(
    stream: TcpStream,
    peer: IpAddr,
    router: Router,
    proxies: Arc<[IpAddr]>,
    hear: impl Fn(),
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let has_asked = &AtomicBool::new(false);
    let answer = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        hear();
        has_asked.store(true, Ordering::Relaxed);
        let client = Client::of(peer, request.headers(), &proxies);
        request.extensions_mut().insert(client);
        let reply = router.call(request);
        async move {
            let Ok(mut reply) = reply.await;
            client.secure_cookies(reply.headers_mut());
            Ok::<_, Infallible>(reply)
        }
    });
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIME));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIME).max_buf_size(HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(Box::pin(stream)), answer));
    let stays_silent = async {
        tokio::time::sleep(FIRST_TIME).await;
        !has_asked.load(Ordering::Relaxed)
    };
    tokio::select! {
        _ = connection.as_mut() => return,
        true = stays_silent => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
