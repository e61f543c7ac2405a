//! `fairdeal site`

use std::path::PathBuf;

use crate::exit::{Outcome, Status};
use crate::output;
use crate::page::Page;

/// Write the game as static files, for any host and sub-path
///
/// The folder is made if need be. An earlier copy of the game in it is updated, and no other file
/// is touched.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal site public
  fairdeal site public/patience --feedback mailto:cards@example.org")]
pub struct Args {
    /// The folder to write to
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    #[command(flatten)]
    page: Page,
}

pub fn run(args: Args) -> Outcome {
    let assets = args.page.assets();
    fairdeal_host::export(&assets, &args.dir)?;
    output::note(format_args!(
        "Wrote {} files to {}.",
        assets.len(),
        args.dir.display()
    ));
    Ok(Status::Done)
}
