//! The embedded page, for `serve` and `site`.

use fairdeal_host::{Asset, BadFeedback, Feedback};
use fairdeal_site::{BaseUrl, Options};

/// `--feedback`
#[derive(clap::Args)]
pub struct SiteOptions {
    /// Show a feedback link to this https, http or mailto address
    // The full path makes clap take the `Option` from the parser.
    #[arg(long, value_name = "URL", env = "FAIRDEAL_FEEDBACK", default_value = "", hide_default_value = true, value_parser = feedback)]
    feedback: std::option::Option<Feedback>,
}

/// An empty value, as a CI variable that is not set gives, means no link.
fn feedback(text: &str) -> Result<Option<Feedback>, BadFeedback> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

impl SiteOptions {
    pub fn assets(&self, base_url: Option<&BaseUrl>) -> Vec<Asset> {
        let feedback = self.feedback.as_ref().map(Feedback::as_str);
        let files = fairdeal_site::files(Options { feedback, base_url });
        let asset = |file: fairdeal_site::File| Asset {
            path: file.path.leak(),
            bytes: file.bytes,
            immutable: file.immutable,
        };
        files.into_iter().map(asset).collect()
    }
}
