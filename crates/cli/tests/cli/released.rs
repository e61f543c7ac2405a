//! Every command still prints what the first release did: `fixtures/released/commands.txt`.
//!
//! Times, state counts and the particular winning line may change. Tags after a command's `#`:
//!
//! | Tag | Means |
//! |---|---|
//! | `random` | cards and deal numbers differ from run to run |
//! | `help` | words may be added |
//! | `status` | only the exit status was recorded |
//! | `page`, `unix` | it needs that feature, or that system's messages |

use regex_lite::Regex;

use crate::run::{Run, command, feed};

/// Values that the release refused, and that now have a meaning.
const NOW_READ: [&str; 2] = ["--memory=1Mi", "--memory=1P"];

const MAY_CHANGE: [(&str, &str); 6] = [
    (r#""(seconds|states)":[-0-9.e]+"#, "$1"),
    (r"\d+\.\d+ s\)", "seconds)"),
    (r"\d+ states?(, \d+ moves)?", "states"),
    (r#""winnable","moves":\["[^\]]+\]"#, "winnable, a line"),
    (r"winnable in \d+ moves", "winnable in some moves"),
    (r"(?m)(^ *\d+\.( (\w\w-\w|draw(×\d+)?))+\n)+", "a line\n"),
];
const RANDOM: [(&str, &str); 3] = [
    (r"\b[2-9TJQKA][CDHS]\b", "card"),
    (r"Base: \w", "base"),
    (r#"(deal |"number":)\d+"#, "$1"),
];

fn masker(masks: &[(&str, &'static str)]) -> impl Fn(&str) -> String {
    let compile = |&(pattern, mask)| (Regex::new(pattern).unwrap(), mask);
    let masks: Vec<_> = masks.iter().map(compile).collect();
    move |text| {
        (masks.iter()).fold(text.into(), |text, (pattern, mask)| {
            pattern.replace_all(&text, *mask).into()
        })
    }
}

fn run_pipe(pipe: &str) -> Run {
    let stage = |before: Option<Run>, stage: &str| {
        let input = before.map(|run| run.stdout).unwrap_or_default();
        let args = shlex::split(stage).unwrap();
        Some(feed(command("").args(args).env_remove("COLUMNS"), input))
    };
    pipe.split(" | ").fold(None, stage).unwrap()
}

/// The lines of a record that bear `mark`, without it.
fn marked(record: &str, mark: char) -> String {
    let lines = record.lines().filter_map(|line| line.strip_prefix(mark));
    (lines.flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"])).collect()
}

fn keeps_every_word(old: &str, new: &str) -> bool {
    let mut new = new.split_whitespace();
    (old.split_whitespace()).all(|word| new.any(|other| other == word))
}

#[test]
fn commands_print_what_the_release_did() {
    let records = std::fs::read_to_string(fairdeal_cases::path("released/commands.txt")).unwrap();
    let (steady, unshuffled) = (masker(&MAY_CHANGE), masker(&RANDOM));
    let (mut compared, mut changes) = (0, String::new());
    for record in records.split("\n$ ").skip(1) {
        let (heading, record) = record.split_once('\n').unwrap();
        let (pipe, tags) = heading.split_once(" # ").unwrap_or((heading, ""));
        let has = |tag| tags.contains(tag);
        if has("page") && !cfg!(feature = "page") || has("unix") && !cfg!(unix) {
            continue;
        }
        let run = run_pipe(pipe);
        if NOW_READ.iter().any(|value| pipe.ends_with(value)) {
            run.ok();
            continue;
        }
        let agree = |mark, new: &str| {
            let (old, new) = (
                marked(record, mark),
                new.replace("fairdeal.exe", "fairdeal"),
            );
            has("status")
                || old == new
                || has("help") && keeps_every_word(&old, &new)
                || steady(&old) == steady(&new)
                || has("random") && unshuffled(&old) == unshuffled(&new)
        };
        let status = format!("{}\n", run.status);
        if !(marked(record, '=') == status && agree('>', &run.stdout) && agree('!', &run.stderr)) {
            changes += &format!(
                "$ {heading}\n{record}now:\n{}{}= {status}\n",
                run.stdout, run.stderr
            );
        }
        compared += 1;
    }
    assert!(changes.is_empty(), "{changes}");
    assert!(compared > 250, "{compared}");
}
