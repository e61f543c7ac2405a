//! Listens and accepts connections.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio_io_timeout::TimeoutStream;

use crate::Asset;
use crate::respond::Bundle;

/// How many connections may wait to be accepted. The usual 128 drops part of a burst.
const BACKLOG: u32 = 1024;

/// A bound socket. Clients may connect at once, and are answered from [`Server::run`] on.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    runtime: Runtime,
    timeout: Duration,
}

impl Server {
    /// `host` is a name or an IP address. Port 0 picks a free port.
    pub fn bind(host: &str, port: u16) -> io::Result<Server> {
        let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
        let address = addresses.min_by_key(SocketAddr::is_ipv6);
        let address = address.ok_or(io::ErrorKind::AddrNotAvailable)?;
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let socket = match address {
            SocketAddr::V4(_) => TcpSocket::new_v4()?,
            SocketAddr::V6(_) => TcpSocket::new_v6()?,
        };
        // On Unix this allows a prompt restart. On Windows it would take a port that is in use.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = runtime.block_on(async { socket.listen(BACKLOG) })?;
        Ok(Server {
            address: listener.local_addr()?,
            listener,
            runtime,
            timeout: Duration::from_secs(30),
        })
    }

    /// How long a client may take over a request, or go without reading, before it is dropped.
    /// The default is 30 seconds.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Server {
        Server { timeout, ..self }
    }

    /// The address for a browser on this machine.
    pub fn url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(match address {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
            });
        }
        format!("http://{address}/")
    }

    /// Serves `assets` under a content security `policy`, until the process ends.
    pub fn run(self, assets: Vec<Asset>, policy: &'static str) -> ! {
        let bundle = Arc::new(Bundle::new(assets, policy));
        self.runtime.block_on(async {
            loop {
                match self.listener.accept().await {
                    Ok((stream, _)) => {
                        tokio::spawn(converse(stream, bundle.clone(), self.timeout));
                    }
                    // Most likely out of file descriptors, which passes as connections close.
                    Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
                }
            }
        })
    }
}

async fn converse(stream: TcpStream, bundle: Arc<Bundle>, timeout: Duration) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(timeout));
    let service = service_fn(|request| {
        let (bundle, (request, _)) = (&bundle, request.into_parts());
        async move { bundle.respond(&request).await }
    });
    // A connection's failure is that client's alone, and is usually a closed tab.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .half_close(true)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .await;
}
