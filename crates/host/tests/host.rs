//! The server, on a made-up bundle.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use fairdeal_host::{Asset, Feedback, Server};

const POLICY: &str = "default-src 'none'";
const PAGE: &[u8] = b"<title>Fairdeal</title>";
const WASM: &str = "app-1a2b.wasm";

fn wasm() -> Vec<u8> {
    (0..5_000u32)
        .flat_map(|n| (n * n % 999).to_le_bytes())
        .collect()
}

fn assets() -> Vec<Asset> {
    let small = [
        "index.html",
        "rules/canfield.html",
        "sw.js",
        "app.css",
        "app.webmanifest",
        "icon.svg",
        "icon.png",
        "easy.bin",
        "canfield/index.html",
        "sitemap.xml",
        "robots.txt",
        "odds.json",
    ];
    let files = small.map(|path| (path, PAGE.into())).into_iter();
    (files.chain([(WASM, wasm().into())]))
        .map(|(path, bytes)| Asset {
            path,
            bytes,
            immutable: path == WASM,
        })
        .collect()
}

/// Starts a server, and returns its `host:port`.
fn start() -> String {
    launch(Server::bind("127.0.0.1", 0).unwrap())
}

fn launch(server: Server) -> String {
    let address = server.url().replace("http:", "").replace('/', "");
    std::thread::spawn(|| server.run(assets(), POLICY));
    address
}

struct Reply {
    head: String,
    body: Vec<u8>,
}

impl Reply {
    fn read(mut stream: TcpStream) -> Reply {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|w| w == b"\r\n\r\n").unwrap();
        let body = bytes.split_off(end + 4);
        let head = String::from_utf8(bytes).unwrap();
        Reply { head, body }
    }

    fn status(&self) -> &str {
        &self.head[9..12]
    }

    fn header(&self, name: &str) -> Option<&str> {
        (self.head.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn decoded(&self) -> Vec<u8> {
        let mut reader: Box<dyn Read> = match self.header("content-encoding") {
            Some("br") => Box::new(brotli::Decompressor::new(&self.body[..], 4096)),
            Some("gzip") => Box::new(flate2::read::GzDecoder::new(&self.body[..])),
            _ => Box::new(&self.body[..]),
        };
        let mut plain = Vec::new();
        reader.read_to_end(&mut plain).unwrap();
        plain
    }
}

fn send(mut stream: &TcpStream, request: &str, header: &str) {
    let text = format!("{request} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}\r\n\r\n");
    stream
        .write_all(text.replace("\r\n\r\n\r\n", "\r\n\r\n").as_bytes())
        .unwrap();
}

fn ask(address: &str, request: &str, header: &str) -> Reply {
    let stream = TcpStream::connect(address).unwrap();
    send(&stream, request, header);
    Reply::read(stream)
}

#[test]
fn each_file_has_its_type_and_the_security_headers() {
    let server = start();
    for (path, content_type) in [
        ("", "text/html; charset=utf-8"),
        ("?from=home", "text/html; charset=utf-8"),
        ("rules/canfield.html", "text/html; charset=utf-8"),
        ("sw.js", "text/javascript; charset=utf-8"),
        ("app.css", "text/css; charset=utf-8"),
        ("app.webmanifest", "application/manifest+json"),
        ("icon.svg", "image/svg+xml"),
        ("icon.png", "image/png"),
        ("easy.bin", "application/octet-stream"),
        ("rules/canfield", "text/html; charset=utf-8"),
        ("canfield/", "text/html; charset=utf-8"),
        ("sitemap.xml", "text/xml; charset=utf-8"),
        ("robots.txt", "text/plain; charset=utf-8"),
        ("odds.json", "application/json"),
        (WASM, "application/wasm"),
        ("absent", "text/plain; charset=utf-8"),
    ] {
        let reply = ask(&server, &format!("GET /{path}"), "");
        assert_eq!(reply.header("content-type"), Some(content_type), "{path}");
        assert_eq!(reply.header("content-security-policy"), Some(POLICY));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("set-cookie"), None);
    }
}

#[test]
fn a_folder_without_its_slash_is_redirected() {
    let server = start();
    for (path, location) in [("canfield", "canfield/"), ("canfield?a=1", "canfield/?a=1")] {
        let reply = ask(&server, &format!("GET /{path}"), "");
        assert_eq!(
            (reply.status(), reply.header("location")),
            ("301", Some(location))
        );
    }
    for path in ["/rules", "//canfield", "/canfield//"] {
        assert_eq!(ask(&server, &format!("GET {path}"), "").status(), "404");
    }
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let server = Server::bind("127.0.0.1", 0).unwrap();
    let server = launch(server.with_timeout(Duration::from_millis(100)));
    let connect = || {
        let client = TcpStream::connect(&server).unwrap();
        let for_ever = Some(Duration::from_secs(60));
        client.set_read_timeout(for_ever).unwrap();
        client.set_write_timeout(for_ever).unwrap();
        client
    };
    for unfinished in [
        "",
        "GET / HTTP/1.1\r\n",
        "GET / HTTP/1.1\r\nContent-Length: 9\r\n\r\n",
    ] {
        let mut client = connect();
        client.write_all(unfinished.as_bytes()).unwrap();
        client.read_to_end(&mut Vec::new()).expect(unfinished);
    }
    // This one asks and asks, and never reads.
    let (mut client, request) = (connect(), format!("GET /{WASM} HTTP/1.1\r\n\r\n"));
    let end = std::iter::repeat_with(|| client.write_all(request.as_bytes())).find_map(Result::err);
    let end = end.unwrap().kind();
    assert!(
        !matches!(end, ErrorKind::WouldBlock | ErrorKind::TimedOut),
        "{end}"
    );
}

#[test]
fn compression_is_what_the_client_accepts_and_only_where_it_pays() {
    let server = start();
    for (accepted, chosen) in [
        ("gzip, deflate, br, zstd", Some("br")),
        ("GZIP", Some("gzip")),
        ("br;q=0, *", Some("gzip")),
        ("br; q=0.5, gzip; q=0.8", Some("gzip")),
        ("gzip;q=0", None),
        ("identity", None),
    ] {
        let reply = ask(
            &server,
            &format!("GET /{WASM}"),
            &format!("Accept-Encoding: {accepted}"),
        );
        assert_eq!(reply.header("content-encoding"), chosen, "{accepted}");
        assert_eq!(reply.header("vary"), Some("Accept-Encoding"));
        assert_eq!(reply.decoded(), wasm());
    }
    assert_eq!(ask(&server, "GET /", "Accept-Encoding: gzip").body, PAGE);
}

#[test]
fn the_best_brotli_replaces_the_quick_one() {
    let server = start();
    let fetch = || ask(&server, &format!("GET /{WASM}"), "Accept-Encoding: br");
    let quick = fetch();
    let mut later = (0..3000).map(|_| {
        std::thread::sleep(Duration::from_millis(20));
        fetch()
    });
    let best = later.find(|reply| reply.body.len() < quick.body.len());
    assert_eq!(best.expect("a smaller form arrives").decoded(), wasm());
}

#[test]
fn hashed_names_are_kept_for_good_and_the_rest_are_revalidated() {
    let server = start();
    let (page, code) = (
        ask(&server, "GET /", ""),
        ask(&server, &format!("HEAD /{WASM}"), ""),
    );
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    assert!(code.header("cache-control").unwrap().ends_with("immutable"));
    assert_eq!(
        (code.header("content-length"), code.body.len()),
        (Some("20000"), 0)
    );

    let again = |tag: Option<&str>| {
        ask(
            &server,
            "GET /",
            &format!("If-None-Match: \"x\", {}", tag.unwrap()),
        )
    };
    let unchanged = again(page.header("etag"));
    assert_eq!((unchanged.status(), unchanged.body.len()), ("304", 0));
    assert_eq!(again(code.header("etag")).body, PAGE);
}

#[test]
fn nothing_outside_the_bundle_is_served() {
    let server = start();
    // Tests run in the crate's folder, so these would all find a file on disk.
    for path in [
        "/Cargo.toml",
        "/../host/Cargo.toml",
        "/%2e%2e/host/Cargo.toml",
        "/rules/../Cargo.toml",
        "/src/",
        "//",
    ] {
        assert_eq!(
            ask(&server, &format!("GET {path}"), "").status(),
            "404",
            "{path}"
        );
    }
    let refusal = ask(&server, "PUT /index.html", "");
    assert_eq!(
        (refusal.status(), refusal.header("allow")),
        ("405", Some("GET, HEAD"))
    );
    assert_eq!(ask(&server, "no request at all", "").status(), "400");
    assert_eq!(ask(&server, "GET /", "").body, PAGE);
}

#[test]
fn two_hundred_clients_at_once_are_all_answered() {
    let server = start();
    let clients: Vec<_> = (0..200)
        .map(|_| TcpStream::connect(&server).unwrap())
        .collect();
    // The last to connect asks first, so the others' silence must hold nobody up.
    for (client, accepted) in clients
        .iter()
        .rev()
        .zip(["br", "gzip", "identity"].iter().cycle())
    {
        send(
            client,
            &format!("GET /{WASM}"),
            &format!("Accept-Encoding: {accepted}"),
        );
        client.peek(&mut [0]).unwrap();
    }
    for client in clients {
        assert_eq!(Reply::read(client).decoded(), wasm());
    }
}

#[test]
fn a_port_in_use_is_told_apart() {
    let port = start().rsplit(':').next().unwrap().parse().unwrap();
    assert_eq!(
        Server::bind("localhost", port).unwrap_err().kind(),
        ErrorKind::AddrInUse
    );
}

#[test]
fn feedback_goes_to_the_web_or_to_mail() {
    for good in [
        "https://example.org/a?b=1&c=2",
        "http://example.org",
        "mailto:cards@example.org",
    ] {
        assert_eq!(good.parse::<Feedback>().unwrap().as_str(), good);
    }
    for bad in [
        "javascript:alert(1)",
        "data:text/html,hi",
        "example.org",
        "https://",
        "https:example.org",
        "mailto:",
        "https://example.org/\"><b>",
        "https://example.org/a b",
    ] {
        assert!(bad.parse::<Feedback>().is_err(), "{bad}");
    }
}
