//! `fairdeal site`

use std::path::PathBuf;

use fairdeal_site::BaseUrl;

use crate::exit::{Outcome, Status};
use crate::output;
use crate::page::SiteOptions;

/// Write the game as static files, for any host and sub-path
///
/// The folder is made if need be. An earlier copy of the game in it is updated, and no other file
/// is touched.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairdeal site public
  fairdeal site public --base-url https://example.org/
  fairdeal site public/patience --name 'Card Room' --feedback mailto:cards@example.org")]
pub struct Args {
    /// The folder to write to
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    /// The address that the folder will have; adds a sitemap, canonical links and share previews
    #[arg(long, value_name = "URL", value_hint = clap::ValueHint::Url)]
    base_url: Option<BaseUrl>,
    #[command(flatten)]
    site: SiteOptions,
}

pub fn run(args: Args) -> Outcome {
    let assets = args.site.assets(args.base_url.as_ref());
    fairdeal_host::export(&assets, &args.dir)?;
    output::note(format_args!(
        "Wrote {} files to {}.",
        assets.len(),
        args.dir.display()
    ));
    Ok(Status::Done)
}
