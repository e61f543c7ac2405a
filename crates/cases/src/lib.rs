//! The reference positions in `fixtures/`, for tests and benchmarks.

use std::path::{Path, PathBuf};

/// One position's text, with its right answers in `# key: value` comments.
pub struct Case {
    pub text: String,
}

impl Case {
    /// The value of the `# key:` comment.
    pub fn note(&self, key: &str) -> &str {
        let prefix = format!("# {key}:");
        let value = self.text.lines().find_map(|l| l.strip_prefix(&prefix));
        value
            .unwrap_or_else(|| panic!("no {key} in\n{}", self.text))
            .trim()
    }
}

/// The path of a file in `fixtures/`.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../fixtures")
        .join(name)
}

/// Every case in a file of `fixtures/`.
pub fn cases(name: &str) -> Vec<Case> {
    let text = std::fs::read_to_string(path(name)).expect("the fixture is readable");
    let bodies = text.split("Game:").skip(1);
    bodies
        .map(|body| Case {
            text: format!("Game:{body}"),
        })
        .collect()
}

/// The text of a named position in `scenes.txt`.
pub fn scene(name: &str) -> String {
    let found = (cases("scenes.txt").into_iter()).find(|case| case.note("scene") == name);
    found.expect("the scene exists").text
}
