//! `serve` and `site`, with the real page. `fairdeal-host` tests the details of HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::run::{Running, command, fairdeal, feed};

const FEEDBACK: &str = "https://example.org/say";

fn front_page(url: &str) -> String {
    let address = url
        .trim()
        .strip_prefix("http://")
        .unwrap()
        .trim_end_matches('/');
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn serve_prints_its_address_first_and_works_from_any_folder() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = command("serve --port 0");
    let mut running = Running::start(
        serve
            .current_dir(&folder)
            .env("FAIRDEAL_FEEDBACK", FEEDBACK),
    );
    let url = running.line();
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    let reply = front_page(&url);
    assert!(reply.contains("content-security-policy: default-src") && reply.contains(FEEDBACK));
    #[cfg(unix)]
    assert_eq!(running.interrupt(), Some(130));
}

#[test]
#[cfg(target_os = "linux")]
fn serve_goes_on_without_a_browser() {
    let mut running = Running::start(command("serve --port 0 --open").env("PATH", "/absent"));
    let url = running.line();
    let mut notes = BufReader::new(running.child.stderr.as_mut().unwrap()).lines();
    assert!(notes.any(|line| line.unwrap().starts_with("No browser")));
    assert!(front_page(&url).contains("200 OK"));
}

#[test]
fn a_port_in_use_is_explained() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    fairdeal(&format!("serve --port {port}")).refused(&format!("port {port} is already in use"));
}

#[test]
fn site_writes_the_page_and_can_update_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = |args: &str| {
        feed(
            command(args)
                .current_dir(&folder)
                .env("FAIRDEAL_FEEDBACK", ""),
            "",
        )
    };
    let page = || std::fs::read_to_string(folder.path().join("a/b/index.html")).unwrap();
    site(&format!("site a/b --feedback {FEEDBACK}")).ok();
    assert!(page().contains(FEEDBACK));
    site("site a/b").ok();
    assert!(!page().contains(FEEDBACK));
    site("site a/b --base-url https://example.org/b").ok();
    assert!(page().contains(r#"<link rel="canonical" href="https://example.org/b/">"#));
    site("site a/b --base-url example.org").refused("starts with https://");
    site("site a/b --feedback javascript:alert(1)").refused("https://");
    site("site a/b/index.html").refused("cannot write");
}
