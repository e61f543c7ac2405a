//! `fairdeal serve`

use std::io::{self, ErrorKind};

use anyhow::anyhow;
use fairdeal_host::Server;

use crate::exit::Outcome;
use crate::output::{self, Output};
use crate::page::SiteOptions;

/// Serve the game, and print its address
///
/// A browser keeps saved games for each address, so come back on the same host and port.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal serve --open
  fairdeal serve --host 0.0.0.0 --port 8080")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 5252)]
    port: u16,
    /// Open the game in a browser
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    site: SiteOptions,
}

pub fn run(args: Args) -> Outcome {
    let server = Server::bind(&args.host, args.port).map_err(|error| explain(&args, &error))?;
    let url = server.url();
    let mut out = Output::default();
    out.line(&url)?;
    out.flush()?;
    output::note("Fairdeal is ready at that address. Press Ctrl-C to stop.");
    if args.open {
        // Some launchers return only when the browser closes.
        std::thread::spawn(move || {
            if open::that(&url).is_err() {
                output::note(format_args!(
                    "No browser could be started: open {url} in one."
                ));
            }
        });
    }
    server.run(
        args.site.assets(None),
        fairdeal_site::content_security_policy(),
    )
}

fn explain(Args { host, port, .. }: &Args, error: &io::Error) -> anyhow::Error {
    let another = "choose another with `fairdeal serve --port N`, or any free one with --port 0";
    match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use, perhaps by another Fairdeal; {another}")
        }
        ErrorKind::PermissionDenied => {
            anyhow!("this user may not listen on port {port}; {another}")
        }
        ErrorKind::AddrNotAvailable => anyhow!("{host} is not an address of this machine"),
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    }
}
