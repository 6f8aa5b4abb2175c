//! Many connections that each ask for one page, again and again.

use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;

const CONNECTIONS: usize = 64;

/// The time of every request, and the size of the last body. A client library would be slower than the server.
pub async fn press(address: &str, path: &str, span: Duration) -> (Vec<Duration>, usize) {
    let (mut crowd, until) = (JoinSet::new(), Instant::now() + span);
    for _ in 0..CONNECTIONS {
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nAccept-Encoding: gzip\r\n\r\n");
        let mut stream =
            BufReader::with_capacity(1 << 16, TcpStream::connect(address).await.unwrap());
        crowd.spawn(async move {
            let (mut times, mut line, mut body) = (Vec::new(), String::new(), Vec::new());
            while Instant::now() < until {
                let started = Instant::now();
                stream.write_all(request.as_bytes()).await.unwrap();
                line.clear();
                while !line.ends_with("\r\n\r\n") {
                    assert!(stream.read_line(&mut line).await.unwrap() > 0);
                }
                assert!(line.starts_with("HTTP/1.1 200") && line.contains("gzip"), "{line}");
                let length =
                    line.lines().find_map(|header| header.strip_prefix("content-length: "));
                body.resize(length.unwrap().parse().unwrap(), 0);
                stream.read_exact(&mut body).await.unwrap();
                times.push(started.elapsed());
            }
            (times, body.len())
        });
    }
    let all = crowd.join_all().await;
    let size = all[0].1;
    (all.into_iter().flat_map(|(times, _)| times).collect(), size)
}
