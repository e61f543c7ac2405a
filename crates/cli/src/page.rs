//! The embedded page, for `serve` and `site`.

use fairdeal_host::{Asset, BadFeedback, Feedback};
use fairdeal_site::{BaseUrl, Options};
use fairdeal_words::BRAND;

const LONGEST_NAME: usize = 60;

/// `--name` and `--feedback`
#[derive(clap::Args)]
pub struct SiteOptions {
    /// What players see the site called, in place of Fairdeal
    #[arg(long, value_name = "NAME", env = "FAIRDEAL_NAME", default_value = "", hide_default_value = true, value_parser = name)]
    name: String,
    /// Show a feedback link to this https, http or mailto address
    // The full path makes clap take the `Option` from the parser.
    #[arg(long, value_name = "URL", env = "FAIRDEAL_FEEDBACK", default_value = "", hide_default_value = true, value_parser = feedback)]
    feedback: std::option::Option<Feedback>,
}

/// An empty value, as a CI variable that is not set gives, means no link.
fn feedback(text: &str) -> Result<Option<Feedback>, BadFeedback> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

/// An empty value means our own name.
fn name(text: &str) -> Result<String, String> {
    let name = text.trim();
    if name.chars().any(char::is_control) {
        return Err("a name is one line, with no tabs or control characters".into());
    }
    if name.chars().count() > LONGEST_NAME {
        return Err(format!("a name has at most {LONGEST_NAME} characters"));
    }
    Ok(if name.is_empty() { BRAND } else { name }.into())
}

impl SiteOptions {
    pub fn assets(&self, base_url: Option<&BaseUrl>) -> Vec<Asset> {
        let files = fairdeal_site::files(Options {
            name: &self.name,
            feedback: self.feedback.as_ref().map(Feedback::as_str),
            base_url,
        });
        let asset = |file: fairdeal_site::File| Asset {
            path: file.path.leak(),
            bytes: file.bytes,
            immutable: file.immutable,
        };
        files.into_iter().map(asset).collect()
    }
}
